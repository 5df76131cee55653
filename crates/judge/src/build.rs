//! A solution and its driver in a temporary folder, and the drafts that are built beside them.

use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use dungeon_source::{Edit, Form, Language};

use crate::JudgeError;
use crate::files::Files;
use crate::languages::{Job, Target, Toolchain};
use crate::launch::{Launcher, Role};
use crate::workspace::Workspace;

pub(crate) struct Builder<'a> {
    pub(crate) toolchain: Box<dyn Toolchain>,
    pub(crate) launcher: Launcher<'a>,
    /// The file, as the user named it.
    pub(crate) name: String,
    /// If it is built for speed: the flags of the user.
    pub(crate) speed: Option<Vec<String>>,
}

pub(crate) struct Build {
    pub(crate) workspace: Workspace,
    way: usize,
    pub(crate) log: String,
    pub(crate) is_runnable: bool,
}

impl Build {
    /// Compiles the code in the first of `ways` that works. Nothing, if that takes over `limit`.
    pub(crate) fn new(
        builder: &Builder,
        files: &Files,
        (form, edit): (&Form, Option<&Edit>),
        ways: std::ops::Range<usize>,
        limit: Duration,
    ) -> Result<Option<Self>, JudgeError> {
        let workspace = Workspace::new(files).map_err(JudgeError::Folder)?;
        let mut build = Self { workspace, way: 0, log: String::new(), is_runnable: false };
        for way in ways {
            build.way = way;
            let job = build.job(builder, form);
            builder.toolchain.write(job, &form.text(edit)).map_err(JudgeError::Folder)?;
            let finished = match builder.toolchain.compile(job) {
                Some(command) => {
                    builder.launcher.finish(Role::Compiler(job.workspace), command, limit)?
                }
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

    pub(crate) fn way(&self) -> usize {
        self.way
    }

    fn job<'a>(&'a self, builder: &'a Builder, form: &'a Form) -> Job<'a> {
        Job { form, workspace: &self.workspace, way: self.way, speed: builder.speed.as_deref() }
    }

    pub(crate) fn command(
        &self,
        builder: &Builder,
        form: &Form,
        target: Target,
        memory: u64,
    ) -> Command {
        builder.toolchain.run(self.job(builder, form), target, memory >> 20)
    }

    /// For each draft, the part that it is in, if it could be built.
    pub(crate) fn drafts(
        &self,
        builder: &Builder,
        form: &Form,
        drafts: &[String],
        limit: Duration,
    ) -> Result<Vec<Option<usize>>, JudgeError> {
        let mut places = vec![None; drafts.len()];
        let parts = builder
            .toolchain
            .parts(thread::available_parallelism().map_or(1, |it| it.get().min(4)));
        if parts == 0 || form.is_program() && form.language() != Language::Python {
            return Ok(places);
        }
        let (job, end) = (self.job(builder, form), Instant::now() + limit);
        let numbered: Vec<_> = drafts.iter().map(String::as_str).enumerate().collect();
        thread::scope(|scope| {
            let chunks = numbered.chunks(drafts.len().div_ceil(parts)).enumerate();
            let threads: Vec<_> = chunks
                .map(|(part, drafts)| {
                    scope.spawn(move || build_part(builder, job, part, drafts.to_vec(), end))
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
    builder: &Builder,
    job: Job,
    part: usize,
    mut drafts: Vec<(usize, &str)>,
    end: Instant,
) -> Result<Vec<usize>, JudgeError> {
    while !drafts.is_empty() {
        let command =
            builder.toolchain.compile_drafts(job, part, &drafts).map_err(JudgeError::Folder)?;
        let Some(command) = command else { break };
        let left = end.saturating_duration_since(Instant::now());
        let (succeeded, log) = builder
            .launcher
            .finish(Role::Compiler(job.workspace), command, left)?
            .unwrap_or_default();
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
