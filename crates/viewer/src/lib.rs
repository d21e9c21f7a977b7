//! Shows frames: in a browser, and in a window.

#![forbid(unsafe_code)]

pub mod page;
pub mod server;
pub mod window;
