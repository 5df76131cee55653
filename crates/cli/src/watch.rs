//! Doing something again each time that a file is saved.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::Context;

use crate::files::length_and_time;
use crate::{interrupt, output};

const GLANCE: Duration = Duration::from_millis(100);

/// Runs `work` now and after each save, until it fails or Ctrl-C. The flag that it is given is set
/// when it should stop, because the file has changed again or because of Ctrl-C.
pub(crate) fn each_save(
    file: &Path,
    mut work: impl FnMut(&AtomicBool) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let name = output::printable(&file.to_string_lossy());
    let mut seen = length_and_time(file).with_context(|| format!("cannot read {name}"))?;
    loop {
        let is_stale = AtomicBool::new(false);
        thread::scope(|scope| {
            scope.spawn(|| {
                seen = next_save(file, seen, &is_stale);
                is_stale.store(true, Ordering::Relaxed);
            });
            let result = work(&is_stale);
            if result.is_err() {
                is_stale.store(true, Ordering::Relaxed);
            } else if !is_stale.load(Ordering::Relaxed) {
                output::note(&format!("\nWaiting for you to save {name}. Ctrl-C stops."));
            }
            result
        })?;
        if interrupt::happened() {
            return Ok(());
        }
        output::note(&format!("\n──── {name} was saved ────\n"));
    }
}

/// Waits for a change that stays for a moment, so that half a save is not checked. The file is looked
/// up by name, since many editors save by putting a new file in the old one's place.
fn next_save(file: &Path, seen: (u64, SystemTime), stop: &AtomicBool) -> (u64, SystemTime) {
    let mut last = seen;
    while !interrupt::happened() && !stop.load(Ordering::Relaxed) {
        thread::sleep(GLANCE);
        match length_and_time(file) {
            Ok(now) if now == last && now != seen => break,
            Ok(now) => last = now,
            Err(_) => {}
        }
    }
    last
}
