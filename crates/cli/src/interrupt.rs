//! Ctrl-C and its like, for the stretches of a run that have something to clean up.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Once};

use signal_hook::consts::TERM_SIGNALS;

pub(crate) static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on Ctrl-C, Ctrl-\, `kill` and a closed terminal only set [`FLAG`]. The work in hand
/// must notice, and unwind.
pub(crate) fn defer() {
    static REGISTERED: Once = Once::new();
    REGISTERED.call_once(|| {
        let signals = TERM_SIGNALS.iter();
        #[cfg(unix)]
        let signals = signals.chain(&[signal_hook::consts::SIGHUP]);
        for &signal in signals {
            // If it fails, the signal ends the program as usual.
            signal_hook::flag::register(signal, Arc::clone(&FLAG)).ok();
        }
    });
}

pub(crate) fn happened() -> bool {
    FLAG.load(Ordering::Relaxed)
}
