//! Ctrl-C, for the stretches of a run that have something to clean up.

use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) static FLAG: AtomicBool = AtomicBool::new(false);

/// From now on an interrupt only sets [`FLAG`]. The work in hand must notice, and unwind.
pub(crate) fn defer() {
    // It fails if it was called before, which is no harm.
    ctrlc::set_handler(|| FLAG.store(true, Ordering::Relaxed)).ok();
}

pub(crate) fn happened() -> bool {
    FLAG.load(Ordering::Relaxed)
}
