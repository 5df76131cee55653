//! Landlock decides which files a process can open. [`calls`] takes away what Landlock leaves.

use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{fs, io, thread};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use nix::sys::{prctl, signal::Signal};

use super::{Allowed, calls};

/// That of Linux 6.2. Before it, a file that can be read can also be emptied.
const LEAST: ABI = ABI::V3;

/// Programs, libraries, and the facts about the machine that runtimes ask for. All of `/proc` would
/// show other commands' arguments, such as a teacher's seed.
const SYSTEM: &str = "/bin /lib /lib32 /lib64 /usr/bin /usr/include /usr/lib /usr/lib32 /usr/lib64 \
    /usr/libexec /usr/share /usr/local/bin /usr/local/include /usr/local/lib /usr/local/lib64 \
    /usr/local/libexec /usr/local/share /nix/store /gnu/store /snap /home/linuxbrew/.linuxbrew \
    /dev/random /dev/urandom /dev/zero /proc/cgroups /proc/cpuinfo /proc/meminfo /proc/stat \
    /proc/sys/vm /sys/devices/system /sys/fs/cgroup /sys/kernel/mm";

/// How the names of the settings in `/etc` begin that compilers and runtimes read.
const SETTINGS: [&str; 9] = [
    "ld.so",
    "ld-musl",
    "localtime",
    "timezone",
    "java",
    "jvm",
    "python",
    "clang",
    "crypto-policies",
];

/// Why no process can be confined here. It is found by confining a thread that does nothing else.
pub fn why_not() -> Option<&'static str> {
    static WORKS: LazyLock<bool> = LazyLock::new(|| {
        let attempt = || {
            let filters = calls::filters(false).ok()?;
            ruleset().ok()?.restrict_self().ok()?;
            filters.iter().try_for_each(|filter| seccompiler::apply_filter(filter)).ok()
        };
        thread::spawn(attempt).join().is_ok_and(|done| done.is_some())
    });
    (!*WORKS).then_some("that needs Linux 6.2 or later, with Landlock switched on")
}

fn ruleset() -> Result<RulesetCreated, RulesetError> {
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(LEAST))?
        // From Linux 6.12 on, it cannot signal other processes either.
        .set_compatibility(CompatLevel::BestEffort)
        .scope(Scope::Signal)?
        .create()
}

fn readable(allowed: &Allowed) -> Vec<PathBuf> {
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten().filter(|entry| {
        SETTINGS
            .iter()
            .any(|start| entry.file_name().as_encoded_bytes().starts_with(start.as_bytes()))
    });
    let system = SYSTEM.split(' ').map(PathBuf::from).chain(settings.map(|entry| entry.path()));
    let private: Vec<_> = allowed.private.iter().flat_map(fs::canonicalize).collect();
    let holds_nothing_private = |path: &PathBuf| !private.iter().any(|it| it.starts_with(path));
    system
        .chain(allowed.readable.clone())
        .flat_map(fs::canonicalize)
        .filter(holds_nothing_private)
        .collect()
}

/// Makes the command confine itself as it starts. If it cannot, it does not start.
pub(crate) fn confine(command: &mut Command, allowed: &Allowed) -> io::Result<()> {
    // Node.js does not start if it is refused OpenSSL's settings, which may lie anywhere.
    command.env("OPENSSL_CONF", "/dev/null");
    let read = AccessFs::from_read(LEAST);
    // With no links and no devices, nothing that it leaves behind can lead us outside.
    let write =
        AccessFs::from_all(LEAST) & !(AccessFs::MakeSym | AccessFs::MakeChar | AccessFs::MakeBlock);
    let writable = allowed.writable.iter().map(PathBuf::as_path).chain([Path::new("/dev/null")]);
    let rules = ruleset()
        .and_then(|it| it.add_rules(path_beneath_rules(readable(allowed), read)))
        .and_then(|it| it.add_rules(path_beneath_rules(writable, write)));
    let mut rules = Some(rules.map_err(io::Error::other)?);
    let filters = calls::filters(allowed.may_change_modes).map_err(io::Error::other)?;

    let in_the_child = move || {
        // Even if we are killed outright, it does not run on.
        prctl::set_pdeathsig(Signal::SIGKILL)?;
        // Sanitizers, and Rust's report of a stack overflow, need the process's own memory map.
        let rules = rules.take().ok_or(io::ErrorKind::InvalidInput)?;
        let own = rules.add_rules(path_beneath_rules(["/proc/self"], read));
        own.and_then(RulesetCreated::restrict_self).map_err(|_| io::Error::last_os_error())?;
        let applied = filters.iter().try_for_each(|filter| seccompiler::apply_filter(filter));
        applied.map_err(|_| io::Error::last_os_error())
    };
    #[expect(
        unsafe_code,
        reason = "only between fork and exec does the child have its own /proc/self and its own \
                  process group, which it must not leave"
    )]
    // SAFETY: the closure makes system calls on values that are ready. It takes no lock, and
    // allocates nothing.
    unsafe {
        command.pre_exec(in_the_child);
    }
    Ok(())
}
