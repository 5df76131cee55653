//! Putting one dungeon to a solution.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};
use std::{fs, path};

use dungeon_game::Dungeon;
use dungeon_game::io::FileType;
use tempfile::TempDir;

use crate::language::{Language, Tool};
use crate::process::{Event, Process};
use crate::{Answer, JudgeError, Solution};

const BUILD_LIMIT: Duration = Duration::from_mins(1);
/// Starting an interpreter or a virtual machine is not charged to the first dungeon.
const START_LIMIT: Duration = Duration::from_secs(10);
const LONGEST_SOURCE: u64 = 1 << 20;
const FLOOD: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Answer(Answer),
    Crash(String),
    TimedOut { flooding: bool },
}

pub(crate) struct Runner<'a> {
    /// The driver, between dungeons. It comes first, so that it ends before its folder is removed.
    process: Option<Process>,
    kind: Kind<'a>,
    interrupt: Option<&'a AtomicBool>,
}

enum Kind<'a> {
    Driven(Workshop),
    Command(&'a [OsString]),
}

/// A temporary folder with a solution and its driver in it.
struct Workshop {
    folder: TempDir,
    language: &'static Language,
    own_name: String,
}

impl<'a> Runner<'a> {
    /// Builds and starts the solution. The inner error is the compiler's message.
    pub(crate) fn prepare(
        solution: &'a Solution,
        interrupt: Option<&'a AtomicBool>,
    ) -> Result<Result<Self, String>, JudgeError> {
        let workshop = match solution {
            Solution::Command(words) => {
                return Ok(Ok(Self { process: None, kind: Kind::Command(words), interrupt }));
            }
            Solution::File(path) => Workshop::new(path)?,
        };
        if let Some(tool) = workshop.language.build {
            let mut compiler = workshop.spawn(tool)?;
            compiler.close_input();
            match compiler.wait(BUILD_LIMIT, interrupt)? {
                Event::Exited(status) if status.success() => {}
                Event::TimedOut => {
                    return Ok(Err("the compiler was still running after a minute".into()));
                }
                _ => return Ok(Err(workshop.in_own_terms(&compiler.output().errors()))),
            }
        }
        let started = workshop.start(interrupt)?;
        Ok(started.map(|process| Self {
            process: Some(process),
            kind: Kind::Driven(workshop),
            interrupt,
        }))
    }

    /// Whether many dungeons go through one process.
    pub(crate) fn is_driven(&self) -> bool {
        matches!(self.kind, Kind::Driven(_))
    }

    /// Gives the next dungeon a fresh process.
    pub(crate) fn restart(&mut self) {
        self.process = None;
    }

    /// The solution's reply, and how long it took.
    pub(crate) fn ask(
        &mut self,
        dungeon: &Dungeon,
        limit: Duration,
    ) -> Result<(Reply, Duration), JudgeError> {
        let mut process = match (self.process.take(), &self.kind) {
            (Some(process), _) => process,
            (None, Kind::Command(words)) => spawn_command(words)?,
            (None, Kind::Driven(workshop)) => match workshop.start(self.interrupt)? {
                Ok(process) => process,
                Err(message) => return Ok((Reply::Crash(message), Duration::ZERO)),
            },
        };
        let mut input = Vec::new();
        FileType::Txt.write(&mut input, dungeon).expect("memory is writable");
        let start = Instant::now();
        process.send(input);
        if !self.is_driven() {
            process.close_input();
        }

        let event = process.wait(limit, self.interrupt)?;
        let (elapsed, output) = (start.elapsed(), process.output());
        let reply = match (event, &self.kind) {
            (Event::TimedOut, _) => Reply::TimedOut { flooding: output.bytes > FLOOD },
            (Event::Marked(answer), kind) => {
                self.process = matches!(kind, Kind::Driven(_)).then_some(process);
                Reply::Answer(Answer::parse(&answer))
            }
            (Event::Exited(status), Kind::Command(_)) if status.success() => {
                Reply::Answer(Answer::parse(&output.last_line))
            }
            (Event::Exited(status), Kind::Command(_)) => {
                Reply::Crash(last_words(&output.errors(), status))
            }
            (Event::Exited(status), Kind::Driven(workshop)) => {
                Reply::Crash(last_words(&workshop.in_own_terms(&output.errors()), status))
            }
        };
        Ok((reply, elapsed))
    }
}

/// What it said, and how it ended, unless that is just the 1 which follows an error message.
fn last_words(errors: &str, status: ExitStatus) -> String {
    let ending = format!("(it ended with {status})");
    let trapped = ending.contains("SIGILL") || ending.contains("SIGTRAP");
    let lines = [
        (!errors.is_empty(), errors),
        (errors.is_empty() || status.code() != Some(1), &ending),
        (
            trapped,
            "In C++ that is usually a signed overflow, such as arithmetic on INT_MAX, or a missing return.",
        ),
        (errors.contains("__n < this->size()"), "An index is outside a vector."),
    ];
    lines
        .iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, line)| *line)
        .collect::<Vec<_>>()
        .join("\n")
}

fn spawn_command(words: &[OsString]) -> Result<Process, JudgeError> {
    let program = words.first().cloned().unwrap_or_default();
    let mut command = Command::new(&program);
    command.args(words.iter().skip(1));
    Process::spawn(command).map_err(|cause| unstartable(&program.to_string_lossy(), cause))
}

fn unstartable(program: &str, cause: io::Error) -> JudgeError {
    match cause.kind() {
        io::ErrorKind::NotFound => JudgeError::Missing { program: program.into() },
        _ => JudgeError::Unstartable { program: program.into(), cause },
    }
}

impl Workshop {
    fn new(path: &Path) -> Result<Self, JudgeError> {
        let source = read_source(path)
            .map_err(|cause| JudgeError::Unreadable { path: path.into(), cause })?;
        let language =
            Language::of(path).ok_or_else(|| JudgeError::UnknownLanguage { path: path.into() })?;
        let furnish = || {
            let folder = tempfile::Builder::new()
                .prefix("dungeon-")
                .tempdir_in(path::absolute(std::env::temp_dir())?)?;
            fs::write(folder.path().join(language.solution), language.adapt(&source))?;
            for (name, text) in language.driver {
                let file = folder.path().join(name);
                file.parent().map_or(Ok(()), fs::create_dir_all)?;
                fs::write(file, text)?;
            }
            Ok(folder)
        };
        let own_name = path.display().to_string().replace(char::is_control, "\u{fffd}");
        Ok(Self { folder: furnish().map_err(JudgeError::Folder)?, language, own_name })
    }

    fn spawn(&self, (names, arguments): Tool) -> Result<Process, JudgeError> {
        let folder = self.folder.path();
        for name in names {
            let mut command =
                Command::new(name.strip_prefix("./").map_or(name.into(), |file| folder.join(file)));
            // A compiler's own temporary files go here too, lest they outlast an interrupt.
            command
                .args(arguments)
                .current_dir(folder)
                .env("TMPDIR", folder)
                .env("RUST_BACKTRACE", "0");
            match Process::spawn(command) {
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
                started => return started.map_err(|cause| unstartable(name, cause)),
            }
        }
        Err(JudgeError::Missing { program: names[0].into() })
    }

    /// A driver that is ready for a dungeon, or why the solution did not load.
    fn start(&self, interrupt: Option<&AtomicBool>) -> Result<Result<Process, String>, JudgeError> {
        let mut process = self.spawn(self.language.run)?;
        Ok(match process.wait(START_LIMIT, interrupt)? {
            Event::Marked(_) => Ok(process),
            Event::Exited(status) => Err(last_words(&self.in_own_terms(&process.output().errors()), status)),
            Event::TimedOut => Err("the file was still loading after 10 s: code outside the function loops, or waits for input.\nTo check a program that reads standard input, use `dungeon check -- COMMAND...`".into()),
        })
    }

    /// A message with the user's file name in it, and without the lines that are about the driver.
    fn in_own_terms(&self, message: &str) -> String {
        let Language { solution, preamble, driver, .. } = self.language;
        let scenery = |line: &str| {
            let frame = line.trim_start().starts_with("at ")
                && (driver.iter().any(|(name, _)| line.contains(name)) || line.contains("node:"));
            frame || line.starts_with("In file included from driver")
        };
        let mut lines: Vec<_> = message.lines().filter(|line| !scenery(line)).collect();
        // The caret under a first line must move left as far as that line does.
        for index in 0..lines.len() {
            if let Some(own) = lines[index].strip_prefix(preamble).filter(|_| !preamble.is_empty())
            {
                lines[index] = own;
                if let Some(caret) = lines.get_mut(index + 1) {
                    *caret = caret.get(preamble.len()..).unwrap_or(caret);
                }
            }
        }
        let folder = format!("{}{}", self.folder.path().display(), path::MAIN_SEPARATOR);
        lines.join("\n").replace(&folder, "").replace(solution, &self.own_name)
    }
}

fn read_source(path: &Path) -> io::Result<Vec<u8>> {
    let mut source = Vec::new();
    if fs::File::open(path)?.take(LONGEST_SOURCE + 1).read_to_end(&mut source)? as u64
        > LONGEST_SOURCE
    {
        return Err(io::Error::other("it is past the limit of 1 MiB of source"));
    }
    Ok(source)
}
