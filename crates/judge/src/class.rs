//! A class's homework, student by student.
//!
//! A platform's export says whose each file is. Each student's files are copied to a folder of their
//! own, under the names that they gave them, and make one piece of [`Work`]. Elsewhere a folder may
//! be one student's or a whole section's, so every solution in it is a piece of work.

use std::cmp::Reverse;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use dungeon_problems::Problem;
use tempfile::TempDir;

use crate::folder::{self, PassedOver, has_extension};
use crate::platform::{Student, Upload};
use crate::solutions::{Owners, Solutions, USED_BY_ANOTHER, is_code};
use crate::workspace::temporary_folder;
use crate::{JudgeError, Submission, archive};

/// Someone may hand in a folder with every problem that they ever solved.
const MOST_CANDIDATES: usize = 5;
/// Among loose files, these are nobody's homework.
const DATA: [&str; 7] = ["csv", "json", "xlsx", "h", "hpp", "class", "pyc"];

/// What gets one mark.
#[derive(Default)]
pub struct Work {
    pub student: Student,
    /// A relative path that no other work has.
    pub label: PathBuf,
    /// A file of it in the class's folder, to show if there is no candidate.
    pub file: PathBuf,
    /// The files that may be the solution, the likeliest first.
    pub candidates: Vec<Candidate>,
    /// Whether the student handed in more than one.
    pub has_several: bool,
    pub is_late: bool,
    /// Why something that they handed in could not be opened.
    pub refusal: Option<String>,
}

pub struct Candidate {
    /// In the class's folder. The path may go on inside a zip.
    pub file: PathBuf,
    among: Arc<Solutions>,
    path: PathBuf,
}

pub struct Class {
    pub works: Vec<Work>,
    pub passed_over: PassedOver,
    /// The folder or the zip.
    origin: PathBuf,
    /// The folder, or where the zip is unpacked.
    root: PathBuf,
    problem: Problem,
    /// The teacher's own files and folders, such as the marks.
    private: Vec<PathBuf>,
    scratch: TempDir,
    /// How many students' folders are in there.
    copies: usize,
}

impl Class {
    /// Looks through a folder or a zip. No code is run, and no solution is given what is `private`.
    pub fn find(path: &Path, problem: Problem, private: &[&Path]) -> Result<Self, JudgeError> {
        let (mut class, files) = Self::open(path, problem, private)?;
        let (exported, others) = by_student(files);
        for (student, uploads) in exported {
            class.add_uploads(student, uploads);
        }
        class.add_others(&others);
        class.works.sort_by(|a, b| a.label.cmp(&b.label));
        class.passed_over.sort();
        Ok(class)
    }

    /// The same where all is one student's. It has exactly one work.
    pub fn of_one(path: &Path, problem: Problem, private: &[&Path]) -> Result<Self, JudgeError> {
        let (mut class, files) = Self::open(path, problem, private)?;
        let mut work = class.copy(files.into_iter().map(|it| (it.clone(), it)).collect());
        work.candidates.truncate(MOST_CANDIDATES);
        class.works.push(work);
        Ok(class)
    }

    /// A candidate, with the files that belong to it.
    pub fn submission(&self, candidate: &Candidate) -> Result<Submission, JudgeError> {
        candidate.among.submission(&candidate.path, &self.origin, &self.private)
    }

    fn open(
        path: &Path,
        problem: Problem,
        private: &[&Path],
    ) -> Result<(Self, Vec<PathBuf>), JudgeError> {
        let unreadable = |cause| JudgeError::Unreadable { path: path.into(), cause };
        let origin = path.canonicalize().map_err(unreadable)?;
        let scratch = temporary_folder().map_err(JudgeError::Folder)?;
        let root = if origin.is_file() { scratch.path().join("class") } else { origin.clone() };
        if origin.is_file() {
            let unpacked = archive::unpack(&origin, &root, archive::OF_A_CLASS);
            unpacked.map_err(|cause| unreadable(io::Error::other(cause)))?;
        }
        fs::read_dir(&root).map_err(unreadable)?;
        let place = |path: &&Path| path.canonicalize().or_else(|_| std::path::absolute(path));
        let private: Vec<_> = private.iter().flat_map(place).collect();
        let (mut files, passed_over) = folder::list(&root);
        // Code counts even there, in case reports were sent to a student's folder.
        files.retain(|file| {
            is_code(file) || !private.iter().any(|it| root.join(file).starts_with(it))
        });
        let works = Vec::new();
        Ok((Self { works, passed_over, origin, root, problem, private, scratch, copies: 0 }, files))
    }

    /// Of two uploads with one name, the later is taken.
    fn add_uploads(&mut self, student: Student, mut uploads: Vec<Exported>) {
        uploads.sort_by_key(|it| Reverse(it.upload.number));
        let (mut files, mut is_late) = (BTreeMap::new(), false);
        for Exported { file, own_path, upload } in uploads {
            if let Entry::Vacant(place) = files.entry(own_path) {
                place.insert(file);
                is_late |= upload.is_late;
            } else {
                self.passed_over.push((file, "an earlier attempt"));
            }
        }
        let id = student.id.as_ref().map(|(_, id)| format!("_{id}")).unwrap_or_default();
        let label = format!("{}{id}", student.name).into();
        let mut work = Work { student, label, is_late, ..self.copy(files) };
        work.candidates.truncate(MOST_CANDIDATES);
        self.works.push(work);
    }

    /// Each file or folder at the top is a student's, and is named after them.
    fn add_others(&mut self, files: &[PathBuf]) {
        let plain = files.iter().filter(|it| !is_a_zip(it)).cloned().collect();
        let (candidates, passed_over) = self.sort_out(&self.root, plain, Owners::Many);
        let zips: Vec<_> = files.iter().filter(|it| is_a_zip(it)).collect();
        let has_several = candidates.len() + zips.len() + self.works.len() > 1;
        let top = if has_several { common_folder(files) } else { Path::new("") };
        let is_loose = |file: &Path| file.parent().is_some_and(|it| top.starts_with(it));
        let name_of = |file: &Path| {
            let first = file.strip_prefix(top).unwrap_or(file).iter().next();
            let name = if is_loose(file) { file.file_stem() } else { first };
            name.unwrap_or_default().to_string_lossy().into_owned()
        };

        let mut students = BTreeMap::<String, Vec<Candidate>>::new();
        let mut without_code = BTreeMap::new();
        for candidate in candidates {
            students.entry(name_of(&candidate.file)).or_default().push(candidate);
        }
        for zip in zips {
            let work = self.copy([("work.zip".into(), zip.clone())].into());
            students.entry(name_of(zip)).or_default().extend(work.candidates);
            without_code.insert(name_of(zip), (zip.clone(), work.refusal));
        }
        let used = passed_over.iter().filter(|(_, reason)| *reason == USED_BY_ANOTHER);
        let libraries: HashSet<_> = used.map(|(file, _)| name_of(file)).collect();
        for (file, _) in &passed_over {
            let is_an_extra = is_loose(file) && (is_code(file) || has_extension(file, &DATA));
            if !is_an_extra && !libraries.contains(&name_of(file)) {
                students.entry(name_of(file)).or_default();
                without_code.entry(name_of(file)).or_insert((file.clone(), None));
            }
        }
        for (name, candidates) in students {
            let (file, refusal) = without_code.remove(&name).unwrap_or_default();
            let (student, has_several) = (Student { name, id: None }, candidates.len() > 1);
            let work = |file: PathBuf, candidates| Work {
                student: student.clone(),
                label: file.clone(),
                file,
                candidates,
                has_several,
                is_late: false,
                refusal: refusal.clone(),
            };
            if candidates.is_empty() {
                self.works.push(work(file, Vec::new()));
            }
            self.works.extend(candidates.into_iter().map(|it| work(it.file.clone(), vec![it])));
        }
        self.passed_over.extend(passed_over);
    }

    /// Puts one student's files in a new folder. They are given by the paths that they get there.
    fn copy(&mut self, files: BTreeMap<PathBuf, PathBuf>) -> Work {
        self.copies += 1;
        let home = self.scratch.path().join(self.copies.to_string());
        let mut work = Work::default();
        for (own_path, file) in &files {
            if let Err(cause) = copy_or_unpack(&self.root.join(file), &home.join(own_path)) {
                fs::remove_dir_all(home.join(own_path)).ok();
                let name = file.file_name().unwrap_or_default().display();
                work.refusal = Some(format!("cannot open {name}: {cause}"));
            }
        }
        let (copies, mut passed_over) = folder::list(&home);
        let (mut candidates, others) = self.sort_out(&home, copies, Owners::One);
        passed_over.extend(others);
        let paths = passed_over.iter_mut().map(|(path, _)| path);
        for path in paths.chain(candidates.iter_mut().map(|it| &mut it.file)) {
            if let Some((own, file)) = path.ancestors().find_map(|it| files.get_key_value(it)) {
                *path = file.iter().chain(path.iter().skip(own.iter().count())).collect();
            }
        }
        self.passed_over.extend(passed_over);
        let file = files.into_values().next().unwrap_or_default();
        Work { file, has_several: candidates.len() > 1, candidates, ..work }
    }

    fn sort_out(
        &self,
        root: &Path,
        files: Vec<PathBuf>,
        owners: Owners,
    ) -> (Vec<Candidate>, PassedOver) {
        let (solutions, passed_over) = Solutions::among(root, files, owners, self.problem);
        let among = Arc::new(solutions);
        let candidate = |path: &PathBuf| Candidate {
            file: path.clone(),
            among: Arc::clone(&among),
            path: path.clone(),
        };
        (among.likeliest_first().map(candidate).collect(), passed_over)
    }
}

/// A file in a platform's export. It is an upload, or lies in one.
struct Exported {
    file: PathBuf,
    own_path: PathBuf,
    upload: Upload,
}

/// The files that a platform has named, and the others.
fn by_student(files: Vec<PathBuf>) -> (BTreeMap<Student, Vec<Exported>>, Vec<PathBuf>) {
    let depth = common_folder(&files).iter().count();
    let (mut students, mut others) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
    for file in files {
        let mut steps = file.iter();
        match steps.by_ref().take(depth + 1).find_map(|it| Upload::named(&it.to_string_lossy())) {
            Some(upload) => {
                let name = Path::new(&upload.own_name).file_name();
                let own_path = name.into_iter().chain(steps).collect();
                let uploads = students.entry(upload.student.clone()).or_default();
                uploads.push(Exported { file, own_path, upload });
            }
            None => others.push(file),
        }
    }
    // No two files on Canvas have one number, so `hw_3_2024_a.py` and `hw_3_2024_b.py` are not from there.
    students.retain(|_, uploads| {
        let mut seen = HashSet::new();
        let is_real = uploads.iter().filter_map(|it| it.upload.number).all(|it| seen.insert(it));
        others.extend(uploads.iter().filter(|_| !is_real).map(|it| it.file.clone()));
        is_real
    });
    (students, others)
}

/// An export often lies in a folder of its own, perhaps with a gradebook beside that.
fn common_folder(files: &[PathBuf]) -> &Path {
    let homework = || files.iter().filter(|it| !has_extension(it, &DATA));
    let mut folders = homework().next().into_iter().flat_map(|it| it.ancestors().skip(1));
    folders.find(|folder| homework().all(|it| it.starts_with(folder))).unwrap_or(Path::new(""))
}

fn is_a_zip(path: &Path) -> bool {
    has_extension(path, &["zip"])
}

/// A zip becomes a folder of the same name.
fn copy_or_unpack(file: &Path, copy: &Path) -> io::Result<()> {
    if !file.symlink_metadata()?.is_file() {
        return Err(io::Error::other("it is a link, or not a plain file"));
    }
    fs::create_dir_all(copy.with_file_name(""))?;
    if is_a_zip(file) {
        archive::unpack(file, copy, archive::OF_A_STUDENT).map_err(io::Error::other)
    } else {
        fs::copy(file, copy).map(drop)
    }
}
