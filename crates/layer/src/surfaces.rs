//! Tells `vkscope capture` of the program's X11 windows, in which it listens for the capture key.

use std::env;

use vkscope_capture_format::ring_buffer::{ChosenFrames, Mark, X11Window};
use vkscope_registry::Args;

use crate::recorder::Recorder;

pub fn announce(recorder: &Recorder, args: Args) -> Option<()> {
    let id = match args {
        _ if recorder.plan().frames != ChosenFrames::OnDemand => return None,
        Args::CreateXcbSurfaceKHR(a) => a.create_info.get()?.window,
        Args::CreateXlibSurfaceKHR(a) => u32::try_from(a.create_info.get()?.window).ok()?,
        _ => return None,
    };
    let window = X11Window { id, display: env::var("DISPLAY").ok(), authority: env::var_os("XAUTHORITY") };
    recorder.mark(&Mark::Window(window));
    Some(())
}
