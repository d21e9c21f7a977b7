//! RenderDoc's in-application interface, up to version 1.6.0, which many engines and libraries already call.
//!
//! Programs look for a loaded library named `librenderdoc.so`, and `capture --on-demand=app` preloads the layer under
//! that name. A capture holds all devices and windows of the process, so the arguments that choose one are ignored.
//! The functions for RenderDoc's overlay, options and user interface have nothing to act on, and report that.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::ptr;
use std::sync::Mutex;

use crate::intercept::guard;
use crate::lock::lock;
use crate::recorder::Recorder;
use crate::trim_point::regions;

/// Each is `major * 10000 + minor * 100 + patch`. A later version only adds to the end of the table.
const VERSIONS: RangeInclusive<c_int> = 10000..=10600;

type Handle = *mut c_void;

/// `RENDERDOC_API_1_6_0`.
#[repr(C)]
struct Functions {
    get_api_version: extern "C" fn(Option<&mut c_int>, Option<&mut c_int>, Option<&mut c_int>),
    set_capture_option_u32: extern "C" fn(c_int, u32) -> c_int,
    set_capture_option_f32: extern "C" fn(c_int, f32) -> c_int,
    get_capture_option_u32: extern "C" fn(c_int) -> u32,
    get_capture_option_f32: extern "C" fn(c_int) -> f32,
    set_focus_toggle_keys: extern "C" fn(*const c_int, c_int),
    set_capture_keys: extern "C" fn(*const c_int, c_int),
    get_overlay_bits: extern "C" fn() -> u32,
    mask_overlay_bits: extern "C" fn(u32, u32),
    remove_hooks: extern "C" fn(),
    unload_crash_handler: extern "C" fn(),
    set_capture_file_path_template: extern "C" fn(*const c_char),
    get_capture_file_path_template: extern "C" fn() -> *const c_char,
    get_num_captures: extern "C" fn() -> u32,
    get_capture: unsafe extern "C" fn(u32, *mut c_char, Option<&mut u32>, Option<&mut u64>) -> u32,
    trigger_capture: extern "C" fn(),
    is_target_control_connected: extern "C" fn() -> u32,
    launch_replay_ui: extern "C" fn(u32, *const c_char) -> u32,
    set_active_window: extern "C" fn(Handle, Handle),
    start_frame_capture: extern "C" fn(Handle, Handle),
    is_frame_capturing: extern "C" fn() -> u32,
    end_frame_capture: extern "C" fn(Handle, Handle) -> u32,
    trigger_multi_frame_capture: extern "C" fn(u32),
    set_capture_file_comments: extern "C" fn(*const c_char, *const c_char),
    discard_frame_capture: extern "C" fn(Handle, Handle) -> u32,
    show_replay_ui: extern "C" fn() -> u32,
    set_capture_title: unsafe extern "C" fn(*const c_char),
}

/// A function that ignores its arguments, and returns a constant if anything.
macro_rules! inert {
    (($($argument:ty),*) $(-> $result:ty = $value:expr)?) => {{
        extern "C" fn inert($(_: $argument),*) $(-> $result)? {
            $($value)?
        }
        inert
    }};
}

static FUNCTIONS: Functions = Functions {
    get_api_version,
    // These are the answers for an option that does not exist.
    set_capture_option_u32: inert!((c_int, u32) -> c_int = 0),
    set_capture_option_f32: inert!((c_int, f32) -> c_int = 0),
    get_capture_option_u32: inert!((c_int) -> u32 = u32::MAX),
    get_capture_option_f32: inert!((c_int) -> f32 = -f32::MAX),
    set_focus_toggle_keys: inert!((*const c_int, c_int)),
    set_capture_keys: inert!((*const c_int, c_int)),
    get_overlay_bits: inert!(() -> u32 = 0),
    mask_overlay_bits: inert!((u32, u32)),
    remove_hooks: inert!(()),
    unload_crash_handler: inert!(()),
    // The user's `-o` names the files.
    set_capture_file_path_template: inert!((*const c_char)),
    get_capture_file_path_template,
    get_num_captures,
    get_capture,
    trigger_capture,
    is_target_control_connected: inert!(() -> u32 = 0),
    launch_replay_ui: inert!((u32, *const c_char) -> u32 = 0),
    set_active_window: inert!((Handle, Handle)),
    start_frame_capture,
    is_frame_capturing,
    end_frame_capture,
    trigger_multi_frame_capture,
    set_capture_file_comments: inert!((*const c_char, *const c_char)),
    discard_frame_capture,
    show_replay_ui: inert!(() -> u32 = 0),
    set_capture_title,
};

#[unsafe(export_name = "RENDERDOC_GetAPI")]
extern "C" fn get_api(version: c_int, functions: Option<&mut *const Functions>) -> c_int {
    let Some(functions) = functions.filter(|_| VERSIONS.contains(&version)) else { return 0 };
    *functions = &FUNCTIONS;
    1
}

/// Gives the default unless the program's regions are being recorded.
fn with<T: Default>(recorder: Option<&Recorder>, work: impl FnOnce(&Recorder) -> T) -> T {
    let mut result = T::default();
    if let Some(recorder) = recorder.filter(|recorder| recorder.plan().obeys_program && recorder.is_recording()) {
        guard(recorder, || result = work(recorder));
    }
    result
}

extern "C" fn get_api_version(major: Option<&mut c_int>, minor: Option<&mut c_int>, patch: Option<&mut c_int>) {
    let newest = *VERSIONS.end();
    for (place, value) in [(major, newest / 10000), (minor, newest / 100 % 100), (patch, newest % 100)] {
        if let Some(place) = place {
            *place = value;
        }
    }
}

extern "C" fn get_capture_file_path_template() -> *const c_char {
    static TEMPLATE: Mutex<Option<CString>> = Mutex::new(None);
    let read = || {
        CString::new(
            vkscope_capture_format::ring_buffer::output_of(&vkscope_capture_format::ring_buffer::find()?).ok()?,
        )
        .ok()
    };
    lock(&TEMPLATE).get_or_insert_with(|| read().unwrap_or_default()).as_ptr()
}

extern "C" fn get_num_captures() -> u32 {
    Recorder::existing().map_or(0, |recorder| recorder.saved_files().into_iter().flatten().count() as u32)
}

/// # Safety
/// `path` is null, or has room for the length that an earlier call gave.
unsafe extern "C" fn get_capture(
    index: u32,
    path: *mut c_char,
    length: Option<&mut u32>,
    time: Option<&mut u64>,
) -> u32 {
    let saved = Recorder::existing().and_then(|it| it.saved_files().into_iter().flatten().nth(index as usize));
    let Some(mut saved) = saved else { return 0 };
    saved.path.push(0);
    if !path.is_null() {
        // SAFETY: by the contract above.
        unsafe { ptr::copy_nonoverlapping(saved.path.as_ptr(), path.cast(), saved.path.len()) };
    }
    if let Some(length) = length {
        *length = saved.path.len() as u32;
    }
    if let Some(time) = time {
        *time = saved.time;
    }
    1
}

extern "C" fn trigger_capture() {
    trigger_multi_frame_capture(1);
}

extern "C" fn trigger_multi_frame_capture(frames: u32) {
    if let Some(frames) = NonZeroU32::new(frames) {
        with(Recorder::of_this_process(), |recorder| recorder.model().schedule.trigger(frames));
    }
}

extern "C" fn start_frame_capture(_: Handle, _: Handle) {
    with(Recorder::of_this_process(), regions::start);
}

extern "C" fn is_frame_capturing() -> u32 {
    with(Recorder::existing(), |recorder| recorder.model().schedule.is_open()).into()
}

/// Returns once the file is saved, so that the program can ask for its path.
extern "C" fn end_frame_capture(_: Handle, _: Handle) -> u32 {
    let is_saved = |recorder: &Recorder| recorder.saved_files().last().is_some_and(Option::is_some);
    with(Recorder::existing(), |recorder| regions::end(recorder, false) && is_saved(recorder)).into()
}

extern "C" fn discard_frame_capture(_: Handle, _: Handle) -> u32 {
    with(Recorder::existing(), |recorder| regions::end(recorder, true)).into()
}

/// # Safety
/// `title` is null or a string.
unsafe extern "C" fn set_capture_title(title: *const c_char) {
    // SAFETY: by the contract above.
    let title = (!title.is_null()).then(|| unsafe { CStr::from_ptr(title) }.to_string_lossy());
    with(Recorder::existing(), |recorder| regions::set_title(recorder, title.as_deref().unwrap_or_default()));
}
