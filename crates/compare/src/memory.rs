//! Peak heap memory, measured at the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, AtomicIsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};

static COUNTING: AtomicBool = AtomicBool::new(false);
static LIVE: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);
static LAST_WORDS: OnceLock<fn(usize) -> !> = OnceLock::new();

/// The system's allocator, able to count. A program installs it to have memory measured:
///
/// ```
/// #[global_allocator]
/// static ALLOCATOR: dungeon_compare::CountingAllocator = dungeon_compare::CountingAllocator;
/// ```
///
/// It counts only during a measurement, and never while anything is timed. It counts every thread,
/// so that a solver's workers are included; keep the program's other threads quiet meanwhile.
#[derive(Clone, Copy, Debug)]
pub struct CountingAllocator;

impl CountingAllocator {
    /// When the system refuses a number of bytes, `end` is called with it, where Rust would abort.
    /// It must not allocate or panic. Only the first one given is kept.
    pub fn when_refused(self, end: fn(usize) -> !) {
        LAST_WORDS.get_or_init(|| end);
    }
}

#[inline]
fn granted(block: *mut u8, bytes: usize) -> *mut u8 {
    if block.is_null()
        && let Some(end) = LAST_WORDS.get()
    {
        end(bytes);
    }
    block
}

#[inline]
fn count(freed: usize, taken: usize) {
    if COUNTING.load(Relaxed) {
        let change = taken.cast_signed() - freed.cast_signed();
        PEAK.fetch_max(LIVE.fetch_add(change, Relaxed) + change, Relaxed);
    }
}

// SAFETY: every call goes to `System` with its arguments unchanged, and nothing here allocates.
#[expect(unsafe_code, reason = "an allocator is the only place where the heap can be measured")]
unsafe impl GlobalAlloc for CountingAllocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(0, layout.size());
        granted(unsafe { System.alloc(layout) }, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(0, layout.size());
        granted(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(layout.size(), size);
        granted(unsafe { System.realloc(block, layout, size) }, size)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(layout.size(), 0);
        unsafe { System.dealloc(block, layout) }
    }
}

/// Runs `work`, and gives the most heap that it held at once, if the allocator is installed.
pub(crate) fn peak_of<T>(work: impl FnOnce() -> T) -> (T, Option<u64>) {
    struct Stop;
    impl Drop for Stop {
        fn drop(&mut self) {
            COUNTING.store(false, Relaxed);
        }
    }
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    let _stop = Stop;

    PEAK.store(0, Relaxed);
    LIVE.store(0, Relaxed);
    COUNTING.store(true, Relaxed);
    drop(std::hint::black_box(Box::new(0_u8)));
    let installed = PEAK.swap(0, Relaxed) > 0;
    let result = work();
    (result, installed.then(|| PEAK.load(Relaxed).unsigned_abs() as u64))
}
