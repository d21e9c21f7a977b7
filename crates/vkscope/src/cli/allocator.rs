//! Notes an allocation that failed, so that the abort which follows it can be told from a crash.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, Ordering};

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

struct Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;

pub fn has_failed() -> bool {
    HAS_FAILED.load(Ordering::Relaxed)
}

fn noted(room: *mut u8) -> *mut u8 {
    if room.is_null() {
        HAS_FAILED.store(true, Ordering::Relaxed);
    }
    room
}

// SAFETY: every call goes to the system's allocator as it came.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's contract is the same.
        noted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        noted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, room: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        noted(unsafe { System.realloc(room, layout, size) })
    }

    unsafe fn dealloc(&self, room: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(room, layout) }
    }
}
