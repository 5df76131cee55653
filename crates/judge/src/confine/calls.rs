//! The system calls that could do harm although no file is opened.

use std::env::consts::ARCH;

use nix::libc;
use seccompiler::{BackendError, BpfProgram, SeccompAction, SeccompFilter};

/// These are newer than `libc`'s list. They have the same numbers on every processor.
const FCHMODAT2: libc::c_long = 452;
const SETXATTRAT: libc::c_long = 463;
const REMOVEXATTRAT: libc::c_long = 466;

const REFUSED: &[libc::c_long] = &[
    // Every kind of network, and the sockets of services on this machine.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // The user's keys, and objects that outlive a process.
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_semget,
    libc::SYS_msgget,
    // The owner, times and attributes of any file.
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

/// A process that stays in its group is ended with it.
const LEAVING_THE_GROUP: &[libc::c_long] = &[libc::SYS_setsid, libc::SYS_setpgid];

const CHANGING_MODES: &[libc::c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
];

/// One filter refuses calls. The other lets calls succeed and do nothing, since harmless code makes
/// them too, as when it copies a file of its own.
pub(super) fn filters(may_change_modes: bool) -> Result<[BpfProgram; 2], BackendError> {
    let ignored = [LEAVING_THE_GROUP, if may_change_modes { &[] } else { CHANGING_MODES }].concat();
    Ok([failing_with(libc::EACCES, REFUSED)?, failing_with(0, &ignored)?])
}

fn failing_with(error: i32, calls: &[libc::c_long]) -> Result<BpfProgram, BackendError> {
    #[allow(clippy::useless_conversion, reason = "a long has 32 bits on some processors")]
    let rules = calls.iter().map(|&call| (i64::from(call), Vec::new())).collect();
    let outcome = SeccompAction::Errno(error.cast_unsigned());
    SeccompFilter::new(rules, SeccompAction::Allow, outcome, ARCH.try_into()?)?.try_into()
}
