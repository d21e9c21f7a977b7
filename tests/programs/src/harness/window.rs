//! An X11 window. libxcb is loaded at run time, so that building needs no headers and offscreen scenes need no X.

use std::ffi::{c_char, c_int, c_void};
use std::ptr;

use libloading::Library;

use super::*;

type Connection = *mut c_void;

/// `xcb_screen_iterator_t`. A screen starts with its root window.
#[repr(C)]
struct Screens {
    root: *const u32,
    remaining: c_int,
    index: c_int,
}

/// Calls a function of libxcb, given each argument's type and the result's.
macro_rules! xcb {
    ($library:expr, $name:ident($($value:expr => $type:ty),*) -> $result:ty) => {
        $library.get::<unsafe extern "C" fn($($type),*) -> $result>(stringify!($name).as_bytes())?($($value),*)
    };
}

/// It stays open until the process ends.
pub struct Window {
    xcb: &'static Library,
    pub connection: Connection,
    pub id: u32,
}

impl Window {
    pub unsafe fn open(extent: vk::Extent2D) -> Result<Self> {
        const COPY_FROM_PARENT: u8 = 0;
        const INPUT_OUTPUT: u16 = 1;
        let xcb: &Library = Box::leak(Box::new(Library::new("libxcb.so.1")?));
        let connection =
            xcb!(xcb, xcb_connect(ptr::null() => *const c_char, ptr::null_mut() => *mut c_int) -> Connection);
        let error = xcb!(xcb, xcb_connection_has_error(connection => Connection) -> c_int);
        ensure!(error == 0, "this scene presents, and there is no X display; run it under xvfb-run");
        let setup = xcb!(xcb, xcb_get_setup(connection => Connection) -> *const c_void);
        let root = *xcb!(xcb, xcb_setup_roots_iterator(setup => *const c_void) -> Screens).root;
        let id = xcb!(xcb, xcb_generate_id(connection => Connection) -> u32);
        xcb!(xcb, xcb_create_window(
            connection => Connection, COPY_FROM_PARENT => u8, id => u32, root => u32,
            0 => i16, 0 => i16, extent.width as u16 => u16, extent.height as u16 => u16, 0 => u16,
            INPUT_OUTPUT => u16, COPY_FROM_PARENT.into() => u32, 0 => u32, ptr::null() => *const u32
        ) -> u32);
        xcb!(xcb, xcb_map_window(connection => Connection, id => u32) -> u32);
        Ok(Self { xcb, connection, id })
    }

    /// The driver asks for the size over the same connection, so it sees the new one.
    pub unsafe fn resize(&self, extent: vk::Extent2D) -> Result<()> {
        const WIDTH_AND_HEIGHT: u16 = 4 | 8;
        let size = [extent.width, extent.height];
        xcb!(self.xcb, xcb_configure_window(
            self.connection => Connection, self.id => u32, WIDTH_AND_HEIGHT => u16, size.as_ptr() => *const u32
        ) -> u32);
        Ok(())
    }
}
