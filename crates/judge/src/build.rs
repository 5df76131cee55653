//! A solution and its driver in a temporary folder, and the drafts that are built beside them.

use std::process::Command;
use std::thread;
use std::time::Duration;

use dungeon_source::{Fix, Form, Language, OPTIONAL};

use crate::JudgeError;
use crate::files::Files;
use crate::languages::{Job, Target, Toolchain};
use crate::launch::{Launcher, Role};
use crate::workspace::Workspace;

const LIMIT: Duration = Duration::from_mins(3);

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
    /// Compiles the code in the first of `ways` that works. Nothing, if that takes too long.
    pub(crate) fn new(
        builder: &Builder,
        files: &Files,
        (form, fix): (&Form, &Fix),
        ways: std::ops::Range<usize>,
    ) -> Result<Option<Self>, JudgeError> {
        let workspace = Workspace::new(files).map_err(JudgeError::Folder)?;
        let mut build = Self { workspace, way: 0, log: String::new(), is_runnable: false };
        for way in ways {
            build.way = way;
            let job = build.job(builder, form);
            builder.toolchain.write(job, &form.text(fix)).map_err(JudgeError::Folder)?;
            let finished = match builder.toolchain.compile(job) {
                Some(command) => {
                    builder.launcher.finish(Role::Compiler(job.workspace), command, LIMIT)?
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
    ) -> Result<Vec<Option<usize>>, JudgeError> {
        let mut places = vec![None; drafts.len()];
        let parts = builder
            .toolchain
            .parts(thread::available_parallelism().map_or(1, |it| it.get().min(4)));
        if parts == 0 || form.is_program() && form.language() != Language::Python {
            return Ok(places);
        }
        let job = self.job(builder, form);
        if let Some(command) = builder.toolchain.prepare_drafts(job) {
            builder.launcher.finish(Role::Compiler(job.workspace), command, LIMIT)?;
        }
        // The longest go first, each to the part that has least so far.
        let mut numbered: Vec<_> = drafts.iter().cloned().enumerate().collect();
        numbered.sort_by_key(|(_, code)| std::cmp::Reverse(code.len()));
        let mut shares = vec![(0, Vec::new()); parts];
        for draft in numbered {
            let (bytes, share) = shares.iter_mut().min_by_key(|it| it.0).expect("there are parts");
            *bytes += draft.1.len();
            share.push(draft);
        }
        thread::scope(|scope| {
            let start =
                |(part, (_, drafts))| scope.spawn(move || build_part(builder, job, part, drafts));
            let threads: Vec<_> = shares.into_iter().enumerate().map(start).collect();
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

/// Many edits do not compile. The optional lines that the compiler names are taken out, and so are the
/// drafts in which it names another line, until the rest compiles.
fn build_part(
    builder: &Builder,
    job: Job,
    part: usize,
    mut drafts: Vec<(usize, String)>,
) -> Result<Vec<usize>, JudgeError> {
    drafts.sort_unstable();
    while !drafts.is_empty() {
        let command =
            builder.toolchain.compile_drafts(job, part, &drafts).map_err(JudgeError::Folder)?;
        let Some(command) = command else { break };
        let finished = builder.launcher.finish(Role::Compiler(job.workspace), command, LIMIT)?;
        let (succeeded, log) = finished.unwrap_or_default();
        if succeeded {
            break;
        }
        let faults: Vec<_> = log.lines().filter_map(fault).collect();
        let size = |drafts: &[(usize, String)]| drafts.iter().map(|it| it.1.len()).sum::<usize>();
        let before = size(&drafts);
        drafts.retain_mut(|(number, code)| {
            let mut lines: Vec<_> = code.lines().collect();
            let named = faults.iter().filter(|(draft, _)| draft == number);
            let is_optional =
                |line: usize| lines.get(line).is_some_and(|it| it.starts_with(OPTIONAL));
            let named: Vec<_> = named.map(|(_, line)| (line - 1, is_optional(line - 1))).collect();
            for &(line, _) in named.iter().filter(|(_, is_optional)| *is_optional) {
                lines[line] = "";
            }
            *code = lines.join("\n") + "\n";
            // The first error may be the cause of the others.
            named.first().is_none_or(|(_, is_optional)| *is_optional)
        });
        if size(&drafts) >= before {
            drafts.clear();
        }
    }
    Ok(drafts.into_iter().map(|(number, _)| number).collect())
}

/// The draft and the line that a compiler's message blames, as in `draft7.cpp:12:5: error`.
fn fault(message: &str) -> Option<(usize, usize)> {
    let blames = ["error", "required from", "requested here"].iter().any(|it| message.contains(it));
    let mut parts =
        message.trim_start_matches("./").strip_prefix("draft").filter(|_| blames)?.split(':');
    let draft = parts.next()?.split(['.', '/', '\\']).next()?.parse().ok()?;
    Some((draft, parts.next()?.parse().ok().filter(|&line| line > 0)?))
}
