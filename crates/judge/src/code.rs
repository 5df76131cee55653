//! A file of code that has been built, and which version of it is being run.

use std::process::Command;
use std::rc::Rc;

use dungeon_diagnosis::Version;
use dungeon_diagnosis::messages::Translator;
use dungeon_source::Form;

use crate::JudgeError;
use crate::build::{Build, Builder};
use crate::languages::Target;
use crate::workspace::Workspace;

pub(crate) struct Code<'a> {
    builder: Rc<Builder<'a>>,
    pub(crate) form: Form,
    pub(crate) original: Build,
    /// For each draft, the part that it is in.
    drafts: Vec<Option<usize>>,
    current: Current,
}

enum Current {
    Original,
    Draft(usize),
    Edited(Build),
}

impl<'a> Code<'a> {
    pub(crate) fn new(builder: Rc<Builder<'a>>, form: Form, original: Build) -> Self {
        Self { builder, form, original, drafts: Vec::new(), current: Current::Original }
    }

    pub(crate) fn is_original(&self) -> bool {
        matches!(self.current, Current::Original)
    }

    /// The number of the draft that is being run, if one is.
    pub(crate) fn draft(&self) -> Option<usize> {
        if let Current::Draft(number) = self.current { Some(number) } else { None }
    }

    /// The part that a version is in. All drafts of one part run in one process.
    pub(crate) fn part(&self, version: Version) -> Option<usize> {
        if let Version::Draft(number) = version { self.drafts[number] } else { None }
    }

    pub(crate) fn current_part(&self) -> Option<usize> {
        self.drafts[self.draft()?]
    }

    pub(crate) fn workspace(&self) -> &Workspace {
        &self.build().workspace
    }

    fn build(&self) -> &Build {
        if let Current::Edited(build) = &self.current { build } else { &self.original }
    }

    pub(crate) fn command(&self, memory: u64) -> Command {
        let target = self.current_part().map_or(Target::Solution, Target::Drafts);
        self.build().command(&self.builder, &self.form, target, memory)
    }

    /// The compiler or the runtime, with its flags for speed.
    pub(crate) fn method(&self) -> String {
        let (tool, flags) = self.builder.toolchain.for_speed(self.original.way());
        let own = self.builder.speed.iter().flatten().map(String::as_str);
        [&*tool.name()].into_iter().chain(flags).chain(own).collect::<Vec<_>>().join(" ")
    }

    /// The bytes that its runtime may come to take beyond its idle size.
    pub(crate) fn overhead(&self) -> u64 {
        self.builder.toolchain.overhead() << 20
    }

    pub(crate) fn translator(&self) -> Translator<'_> {
        let workspace = self.workspace();
        Translator {
            form: &self.form,
            folders: vec![workspace.build.clone(), workspace.home(), workspace.copy()],
            own_name: &self.builder.name,
        }
    }

    pub(crate) fn build_drafts(&mut self, drafts: &[String]) -> Result<Vec<bool>, JudgeError> {
        self.drafts = self.original.drafts(&self.builder, &self.form, drafts)?;
        self.current = Current::Original;
        Ok(self.drafts.iter().map(Option::is_some).collect())
    }

    /// Whether the version could be built. If not, nothing changes.
    pub(crate) fn switch(&mut self, version: Version) -> Result<bool, JudgeError> {
        let next = match version {
            Version::Original => Some(Current::Original),
            Version::Draft(number) => self.drafts[number].map(|_| Current::Draft(number)),
            Version::Edited(fix) => {
                let (way, files) = (self.original.way(), &self.original.workspace.files);
                let build = Build::new(&self.builder, files, (&self.form, fix), way..way + 1)?;
                build.filter(|build| build.is_runnable).map(Current::Edited)
            }
        };
        Ok(next.map(|next| self.current = next).is_some())
    }
}
