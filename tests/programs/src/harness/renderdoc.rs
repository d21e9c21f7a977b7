//! Calls RenderDoc's in-application interface around the presents that the options name.

use std::ffi::c_void;
use std::ptr::{self, null_mut};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use anyhow::{Result, ensure};
use libloading::os::unix::{Library, RTLD_NOW};

use super::options;

const RTLD_NOLOAD: i32 = 4;
/// Places in `RENDERDOC_API_1_0_0`.
const TRIGGER_CAPTURE: usize = 15;
const START_FRAME_CAPTURE: usize = 19;
const END_FRAME_CAPTURE: usize = 21;

unsafe fn function<F: Copy>(place: usize) -> Result<F> {
    let library = Library::open(Some("librenderdoc.so"), RTLD_NOW | RTLD_NOLOAD)?;
    let (get_api, mut table) =
        (library.get::<extern "C" fn(i32, &mut *const F) -> i32>(b"RENDERDOC_GetAPI")?, ptr::null());
    ensure!(get_api(10000, &mut table) == 1, "RenderDoc's interface is not there");
    Ok(*table.add(place))
}

pub unsafe fn around_present(present: impl FnOnce() -> Result<()>) -> Result<()> {
    static PRESENTS: AtomicU32 = AtomicU32::new(0);
    let number = Some(PRESENTS.fetch_add(1, Relaxed) + 1);
    if number == options().end_before {
        let end = function::<extern "C" fn(*mut c_void, *mut c_void) -> u32>(END_FRAME_CAPTURE)?;
        ensure!(end(null_mut(), null_mut()) == 1, "the capture failed");
    }
    present()?;
    if number == options().start_after {
        function::<extern "C" fn(*mut c_void, *mut c_void)>(START_FRAME_CAPTURE)?(null_mut(), null_mut());
    }
    if number == options().trigger_after {
        function::<extern "C" fn()>(TRIGGER_CAPTURE)?();
    }
    Ok(())
}
