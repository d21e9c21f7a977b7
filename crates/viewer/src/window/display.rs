//! What a window needs of the system.

use winit::event_loop::{EventLoop, EventLoopBuilder};

use crate::window::Error;
use crate::window::events::Message;

/// The name of the display, if a window can be opened on it.
#[cfg(target_os = "linux")]
pub fn find() -> Result<String, Error> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty()).map(|value| (name, value));
    let found = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET", "DISPLAY"].into_iter().find_map(set);
    let (variable, value) = found.ok_or(Error::NoDisplay)?;
    let display = format!("{variable}={value}");
    // winit panics without these.
    let missing = if xkbcommon_dl::xkbcommon_option().is_none() {
        "libxkbcommon.so.0"
    } else if variable == "DISPLAY" && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        "libxkbcommon-x11.so.0"
    } else {
        return Ok(display);
    };
    Err(Error::Open { display, cause: format!("{missing} is not installed") })
}

#[cfg(not(target_os = "linux"))]
pub fn find() -> Result<String, Error> {
    let (display, cause) = ("this desktop".into(), "macOS allows windows only on the thread that replays".into());
    if cfg!(windows) { Ok(display) } else { Err(Error::Open { display, cause }) }
}

/// For a thread other than the main one.
#[cfg_attr(target_os = "macos", expect(unused_mut, clippy::let_and_return))]
pub fn event_loop() -> EventLoopBuilder<Message> {
    let mut builder = EventLoop::with_user_event();
    // The setting holds for Wayland too.
    #[cfg(target_os = "linux")]
    winit::platform::x11::EventLoopBuilderExtX11::with_any_thread(&mut builder, true);
    #[cfg(windows)]
    winit::platform::windows::EventLoopBuilderExtWindows::with_any_thread(&mut builder, true);
    builder
}
