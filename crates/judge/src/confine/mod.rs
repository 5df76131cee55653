//! Keeping a process, and all that it starts, to the files that it is allowed.

#[cfg(target_os = "linux")]
mod calls;
#[cfg(target_os = "linux")]
mod linux;

use std::path::PathBuf;

#[cfg(not(target_os = "linux"))]
pub(crate) use elsewhere::confine;
#[cfg(not(target_os = "linux"))]
pub use elsewhere::why_not;
#[cfg(target_os = "linux")]
pub(crate) use linux::confine;
#[cfg(target_os = "linux")]
pub use linux::why_not;

/// What a process may reach, beside the system's own folders.
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux confines"))]
pub(crate) struct Allowed {
    pub(crate) readable: Vec<PathBuf>,
    pub(crate) writable: Vec<PathBuf>,
    /// No folder that holds one of these is made readable, whoever asks.
    pub(crate) private: Vec<PathBuf>,
    /// A linker must make its program executable.
    pub(crate) may_change_modes: bool,
}

/// What runtimes say when confinement refuses them a file or the network.
const REFUSALS: [&str; 7] = [
    "ermission denied",
    "peration not permitted",
    "PermissionDenied",
    "AccessDeniedException",
    "EACCES",
    "name resolution",
    "UnknownHostException",
];

pub(crate) const REFUSED: &str = "A solution is confined: it has no network, and no files but a copy \
    of its own and those of its language. This one was refused something. If you trust it, add \
    --no-confine.";

pub(crate) fn was_refused(message: &str) -> bool {
    REFUSALS.iter().any(|words| message.contains(words))
}

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use std::io;
    use std::process::Command;

    pub fn why_not() -> Option<&'static str> {
        Some("that needs Linux")
    }

    pub(crate) fn confine(_: &mut Command, _: &super::Allowed) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
