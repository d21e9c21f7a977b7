//! Shows a replay's frames in a window, on X11 or Wayland.
//!
//! The replay stays headless: its images are read back and drawn by the processor, so any device will do. The window
//! system's libraries are loaded at run time, and only when a window is asked for.

mod controls;
mod display;
mod events;
mod frame_image;
mod playback;
mod surface;

pub use playback::{Played, play};
pub use surface::Window;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot open a window: there is no display, since neither WAYLAND_DISPLAY nor DISPLAY is set")]
    NoDisplay,
    #[error("cannot open a window on {display}: {cause}")]
    Open { display: String, cause: String },
    #[error("the window failed: {0}")]
    Failed(String),
}
