//! A solution and its driver in a temporary folder, and the drafts that are built beside them.

use std::path::{self, Path};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, io, thread};

use dungeon_source::{Edit, Form, Language};
use tempfile::TempDir;

use crate::JudgeError;
use crate::languages::{Job, Target, Toolchain};
use crate::process::{Interrupt, Process};

pub(crate) fn temporary_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("dungeon-").tempdir_in(path::absolute(env::temp_dir())?)
}

/// What every build of one file shares.
pub(crate) struct Site<'a> {
    pub(crate) toolchain: Box<dyn Toolchain>,
    /// The folder that the user's file is in.
    pub(crate) home: path::PathBuf,
    /// The file, as the user named it.
    pub(crate) name: String,
    /// If it is built for speed: the flags of the user.
    pub(crate) speed: Option<Vec<String>>,
    pub(crate) interrupt: Interrupt<'a>,
}

pub(crate) struct Build {
    folder: TempDir,
    way: usize,
    /// What the compiler printed.
    pub(crate) log: String,
    pub(crate) is_runnable: bool,
}

impl Build {
    /// Compiles the code in the first of `ways` that works. Nothing, if that takes over `limit`.
    pub(crate) fn new(
        site: &Site,
        (form, edit): (&Form, Option<&Edit>),
        ways: std::ops::Range<usize>,
        limit: Duration,
    ) -> Result<Option<Self>, JudgeError> {
        let folder = temporary_folder().map_err(JudgeError::Folder)?;
        let mut build = Self { folder, way: 0, log: String::new(), is_runnable: false };
        for way in ways {
            build.way = way;
            let job = build.job(site, form);
            site.toolchain.write(job, &form.text(edit)).map_err(JudgeError::Folder)?;
            let finished = match site.toolchain.compile(job) {
                Some(command) => Process::finish(command, limit, site.interrupt)?,
                None => Some((true, String::new())),
            };
            let Some(finished) = finished else { return Ok(None) };
            (build.is_runnable, build.log) = finished;
            if build.is_runnable {
                break;
            }
        }
        Ok(Some(build))
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn way(&self) -> usize {
        self.way
    }

    fn job<'a>(&'a self, site: &'a Site, form: &'a Form) -> Job<'a> {
        Job {
            form,
            folder: self.folder(),
            home: &site.home,
            way: self.way,
            speed: site.speed.as_deref(),
        }
    }

    pub(crate) fn command(&self, site: &Site, form: &Form, target: Target, memory: u64) -> Command {
        site.toolchain.run(self.job(site, form), target, memory >> 20)
    }

    /// For each draft, the part that it is in, if it could be built.
    pub(crate) fn drafts(
        &self,
        site: &Site,
        form: &Form,
        drafts: &[String],
        limit: Duration,
    ) -> Result<Vec<Option<usize>>, JudgeError> {
        let mut places = vec![None; drafts.len()];
        let parts =
            site.toolchain.parts(thread::available_parallelism().map_or(1, |it| it.get().min(4)));
        if parts == 0 || form.is_program() && form.language() != Language::Python {
            return Ok(places);
        }
        let (job, end) = (self.job(site, form), Instant::now() + limit);
        let numbered: Vec<_> = drafts.iter().map(String::as_str).enumerate().collect();
        thread::scope(|scope| {
            let chunks = numbered.chunks(drafts.len().div_ceil(parts)).enumerate();
            let threads: Vec<_> = chunks
                .map(|(part, drafts)| {
                    scope.spawn(move || build_part(site, job, part, drafts.to_vec(), end))
                })
                .collect();
            for (part, thread) in threads.into_iter().enumerate() {
                let built =
                    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
                for number in built {
                    places[number] = Some(part);
                }
            }
            Ok(places)
        })
    }
}

/// Many edits do not compile. Those that the compiler names are left out, until the rest do.
fn build_part(
    site: &Site,
    job: Job,
    part: usize,
    mut drafts: Vec<(usize, &str)>,
    end: Instant,
) -> Result<Vec<usize>, JudgeError> {
    while !drafts.is_empty() {
        let command =
            site.toolchain.compile_drafts(job, part, &drafts).map_err(JudgeError::Folder)?;
        let Some(command) = command else { break };
        let left = end.saturating_duration_since(Instant::now());
        let (succeeded, log) = Process::finish(command, left, site.interrupt)?.unwrap_or_default();
        if succeeded {
            break;
        }
        let number = |line: &str| {
            line.trim_start_matches("./")
                .strip_prefix("draft")?
                .split(['.', '/', '\\'])
                .next()?
                .parse()
                .ok()
        };
        let faulty: Vec<usize> = log
            .lines()
            .filter(|line| {
                line.contains("error")
                    || line.contains("required from")
                    || line.contains("requested here")
            })
            .filter_map(number)
            .collect();
        let before = drafts.len();
        drafts.retain(|(number, _)| !faulty.contains(number));
        if drafts.len() == before {
            drafts.clear();
        }
    }
    Ok(drafts.into_iter().map(|(number, _)| number).collect())
}
