//! The one way in which a process is started. What it is for decides what it may see and change.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::JudgeError;
use crate::confine::{self, Allowed};
use crate::process::{Bounds, Event, Interrupt, Process};
use crate::workspace::Workspace;

/// Variables without which a system's programs do not start, or a compiler does not find its parts.
const OF_THE_SYSTEM: &str = "PATH SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT PROGRAMDATA PROGRAMFILES \
    PROGRAMFILES(X86) LIB INCLUDE DEVELOPER_DIR SDKROOT";

/// Variables that list folders of installed libraries. Those folders can be read.
const OF_LIBRARIES: [&str; 5] =
    ["LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

#[derive(Clone, Copy)]
pub(crate) enum Role<'a> {
    /// A command that the user typed, or a question to a tool. No solution file has a part in it.
    Trusted,
    /// It reads a solution, and runs none of it.
    Compiler(&'a Workspace),
    Solution(&'a Workspace),
}

/// What a toolchain needs of the machine.
#[derive(Clone, Default)]
pub(crate) struct Installation {
    pub(crate) readable: Vec<PathBuf>,
    pub(crate) variables: Vec<(&'static str, OsString)>,
    /// Where its compiler keeps what it has built before.
    pub(crate) cache: Option<PathBuf>,
}

#[derive(Clone, Default)]
pub(crate) struct Launcher<'a> {
    pub(crate) interrupt: Interrupt<'a>,
    pub(crate) is_confining: bool,
    pub(crate) installation: Installation,
    /// The folder that the solution came from.
    pub(crate) origin: PathBuf,
}

impl Launcher<'_> {
    pub(crate) fn start(&self, role: Role, mut command: Command) -> Result<Process, JudgeError> {
        match role {
            Role::Trusted => {}
            Role::Compiler(workspace) => {
                let Workspace { build, own, .. } = workspace;
                self.set_up(&mut command, build, build);
                let writable = [build].into_iter().chain(&self.installation.cache).cloned();
                self.confine(&mut command, own, writable.collect(), true)?;
            }
            Role::Solution(workspace) => {
                let Workspace { build, own, pipes, .. } = workspace;
                workspace.refill().map_err(JudgeError::Folder)?;
                self.set_up(&mut command, &workspace.home(), &workspace.temporary());
                self.confine(&mut command, build, vec![own.clone(), pipes.clone()], false)?;
            }
        }
        Process::spawn(command)
    }

    /// Runs it to its end: whether it succeeded, and all that it printed. Nothing if it is late.
    pub(crate) fn finish(
        &self,
        role: Role,
        mut command: Command,
        limit: Duration,
    ) -> Result<Option<(bool, String)>, JudgeError> {
        command.stdin(Stdio::null());
        let mut process = self.start(role, command)?;
        let Event::Exited(status) = process.wait(None, Bounds::clock(limit), self.interrupt)?
        else {
            return Ok(None);
        };
        Ok(Some((status.success(), process.output() + &process.errors())))
    }

    /// Clears the environment, apart from what the command was given on purpose.
    fn set_up(&self, command: &mut Command, folder: &Path, temporary: &Path) {
        let given =
            command.get_envs().filter_map(|(name, value)| Some((name.into(), value?.into())));
        let given: Vec<(OsString, OsString)> = given.collect();
        let kept = OF_THE_SYSTEM.split_whitespace().chain(OF_LIBRARIES);
        command
            .current_dir(folder)
            .env_clear()
            .envs(kept.filter_map(|name| Some((name, env::var_os(name)?))))
            .envs(["HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary)))
            .envs([("LANG", "C.UTF-8"), ("NO_COLOR", "1"), ("ONLINE_JUDGE", "true")])
            .envs(self.installation.variables.clone())
            .envs(given);
    }

    fn confine(
        &self,
        command: &mut Command,
        also_readable: &Path,
        writable: Vec<PathBuf>,
        may_change_modes: bool,
    ) -> Result<(), JudgeError> {
        if !self.is_confining {
            return Ok(());
        }
        let mut readable = self.installation.readable.clone();
        readable.push(also_readable.into());
        for list in OF_LIBRARIES.into_iter().filter_map(env::var_os) {
            readable.extend(env::split_paths(&list).filter(|folder| folder.is_absolute()));
        }
        let private = [self.origin.clone(), env::temp_dir()].into_iter().chain(env::home_dir());
        let allowed = Allowed { readable, writable, private: private.collect(), may_change_modes };
        confine::confine(command, &allowed).map_err(JudgeError::Confinement)
    }
}
