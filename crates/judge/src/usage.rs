//! The processor time and memory that a process and its children use.

use std::fs;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Asking the system more often than this would cost more than the solution does.
const INTERVAL: Duration = Duration::from_millis(5);
/// Finding the children means listing every process, so that is done more rarely still.
const FAMILY_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(crate) time: Duration,
    /// Resident bytes: memory that is reserved and never touched costs nothing.
    pub(crate) memory: u64,
}

pub(crate) struct Meter {
    /// Where the system cannot be asked, only the clock limits a solution.
    system: Option<System>,
    /// The process, and then the children that were last seen.
    family: Vec<Pid>,
    last: Option<(Instant, Usage)>,
    last_listed: Instant,
    peak: u64,
}

impl Meter {
    pub(crate) fn new(id: u32) -> Self {
        Self {
            system: System::new().ok(),
            family: vec![Pid::from_u32(id)],
            last: None,
            last_listed: Instant::now(),
            peak: 0,
        }
    }

    /// The usage at most a few milliseconds ago.
    pub(crate) fn read(&mut self) -> Usage {
        if let Some((_, usage)) = self.last.filter(|(when, _)| when.elapsed() < INTERVAL) {
            return usage;
        }
        let Some(system) = &mut self.system else { return Usage::default() };
        let what = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.family), true, what);
        let mut usage = Usage::default();
        for process in self.family.iter().filter_map(|&id| system.process(id)) {
            usage.time += Duration::from_millis(process.accumulated_cpu_time());
            usage.memory += process.memory();
        }
        self.peak = self.peak.max(usage.memory);
        self.last = Some((Instant::now(), usage));
        usage
    }

    /// The most memory that it has held. Linux keeps that figure; elsewhere it is only the most seen.
    pub(crate) fn peak(&mut self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.family[0]));
        let kib = status.unwrap_or_default().lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<u64>().ok()
        });
        if kib.is_none() {
            self.last = None;
            self.read();
        }
        self.peak = self.peak.max(kib.unwrap_or(0) << 10);
        self.peak
    }

    /// From now on, the peak starts at what it holds.
    pub(crate) fn reset_peak(&mut self) {
        fs::write(format!("/proc/{}/clear_refs", self.family[0]), "5").ok();
        (self.peak, self.last) = (0, None);
    }

    /// Counts the children too from now on, since a command may be a script that starts the real one.
    pub(crate) fn look_for_children(&mut self) {
        let is_due = self.last_listed.elapsed() > FAMILY_INTERVAL;
        let Some(system) = self.system.as_mut().filter(|_| is_due) else { return };
        let what = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, what);
        self.family.truncate(1);
        let mut done = 0;
        while let Some(&parent) = self.family.get(done) {
            // On Windows an orphan still names its parent, whose id a newer process may now have.
            let born = system.process(parent).map_or(u64::MAX, sysinfo::Process::start_time);
            let children: Vec<_> = system
                .processes()
                .values()
                .filter(|it| it.parent() == Some(parent) && it.start_time() >= born)
                .map(sysinfo::Process::pid)
                .filter(|it| !self.family.contains(it))
                .collect();
            self.family.extend(children);
            done += 1;
        }
        self.last_listed = Instant::now();
    }
}
