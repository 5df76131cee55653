//! A mark that says "this is an output of that kind, and nobody has changed it".
//!
//! Scripts read our files, and most have no room for a comment. So the mark is in the time of the
//! file's last change: its digits below a hundredth of a second are set to a checksum. Any edit sets
//! the time anew, and another file has the right digits once in 100,000 times. A disk that keeps no
//! such digits, as FAT does not, loses the stamp, and that can only lead to a refusal.

use std::fs::File;
use std::hash::Hasher;
use std::io::{self, Read};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use fnv::FnvHasher;

use super::Kind;

/// The finest time that Windows keeps.
const TICK: Duration = Duration::from_nanos(100);
const TICKS: u32 = 100_000;
/// The part of a time that holds the stamp. The system's own times for files are about this coarse.
const SPAN: Duration = TICK.saturating_mul(TICKS);
/// A dungeon may have gigabytes, so only its start and its length go into the checksum.
const BYTES_CHECKED: u64 = 1 << 20;

/// Stamps a file that has just been written. Its time moves back a little, and never ahead.
pub(super) fn put_on(file: &File, path: &Path, kind: Kind) -> io::Result<()> {
    let time = file.metadata()?.modified()? - SPAN;
    file.set_modified(time - last_digits(time) + checksum(path, kind)?)
}

pub(super) fn is_on(path: &Path, kind: Kind) -> bool {
    let time = path.metadata().and_then(|it| it.modified());
    time.is_ok_and(|time| checksum(path, kind).is_ok_and(|it| it == last_digits(time)))
}

fn last_digits(time: SystemTime) -> Duration {
    let nanoseconds = time.duration_since(UNIX_EPOCH).unwrap_or_default().subsec_nanos();
    Duration::new(0, nanoseconds % SPAN.subsec_nanos())
}

/// It is never 0, which is what a disk with coarse times gives for every file.
fn checksum(path: &Path, kind: Kind) -> io::Result<Duration> {
    let file = File::open(path)?;
    let mut bytes = format!("{kind:?} {} ", file.metadata()?.len()).into_bytes();
    file.take(BYTES_CHECKED).read_to_end(&mut bytes)?;
    let mut hasher = FnvHasher::default();
    hasher.write(&bytes);
    let ticks = 1 + hasher.finish() % u64::from(TICKS - 1);
    Ok(TICK * u32::try_from(ticks).expect("it is below TICKS"))
}
