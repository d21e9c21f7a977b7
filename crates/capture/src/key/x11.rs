//! Listens for the capture key on a connection of our own to the program's X server.
//!
//! Raw XInput 2 events reach us even while a game has grabbed the keyboard, and take nothing away from it. They come
//! for the whole screen, so a press counts only if the keyboard's focus is in one of the program's windows.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::error::Error;
use std::num::NonZeroU32;
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use vkscope_capture_format::ring_buffer::X11Window;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{ConnectionExt as _, InputFocus, Window};
use x11rb::reexports::x11rb_protocol::parse_display::parse_display;
use x11rb::rust_connection::{DefaultStream, RustConnection};

use super::{CaptureKey, Trigger};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub fn listen(key: CaptureKey, windows: &Receiver<X11Window>, trigger: &Trigger) {
    let mut displays = HashMap::<_, Display>::new();
    loop {
        match windows.recv_timeout(POLL_INTERVAL) {
            Ok(window) => match displays.entry(window.display.clone()) {
                Entry::Occupied(known) => known.into_mut().windows.push(window.id),
                Entry::Vacant(new) => match Display::open(&window) {
                    Ok(display) => drop(new.insert(display)),
                    Err(cause) => tracing::warn!("cannot listen for {key} in the program's window: {cause}"),
                },
            },
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if take_presses(&mut displays, key) {
            // The recording itself reports the file, or the failure.
            let _ = trigger.pull(NonZeroU32::MIN);
            // The program stands still during a snapshot, which tempts people to press again.
            take_presses(&mut displays, key);
        }
    }
}

/// Forgets the displays whose servers have gone.
fn take_presses(displays: &mut HashMap<Option<String>, Display>, key: CaptureKey) -> bool {
    let mut was_pressed = false;
    displays.retain(|_, display| display.take_presses(key).map(|pressed| was_pressed |= pressed).is_ok());
    was_pressed
}

struct Display {
    connection: RustConnection,
    windows: Vec<Window>,
}

impl Display {
    fn open(window: &X11Window) -> Result<Self> {
        let connection = match RustConnection::connect(window.display.as_deref()) {
            Ok((connection, _)) => connection,
            Err(error) => connect_as_the_program(window).ok_or(error)?,
        };
        // Before version 2.1, a grab also takes the raw events.
        connection.xinput_xi_query_version(2, 2)?.reply()?;
        let deviceid = xinput::Device::ALL_MASTER.into();
        let presses = [xinput::EventMask { deviceid, mask: vec![xinput::XIEventMask::RAW_KEY_PRESS] }];
        for screen in &connection.setup().roots {
            connection.xinput_xi_select_events(screen.root, &presses)?.check()?;
        }
        Ok(Self { connection, windows: vec![window.id] })
    }

    fn take_presses(&self, key: CaptureKey) -> Result<bool> {
        let mut was_pressed = false;
        while let Some(event) = self.connection.poll_for_event()? {
            if let Event::XinputRawKeyPress(press) = event
                && let Ok(code) = u8::try_from(press.detail)
            {
                let mapping = self.connection.get_keyboard_mapping(code, 1)?.reply();
                was_pressed |= mapping.is_ok_and(|it| it.keysyms.first() == Some(&key.keysym)) && self.has_focus();
            }
        }
        Ok(was_pressed)
    }

    /// Toolkits often draw into a child of the window that has the focus, so top-level windows are compared.
    fn has_focus(&self) -> bool {
        let focused = self.focused().ok();
        focused.is_some() && self.windows.iter().any(|window| self.top_level(*window).ok() == focused)
    }

    fn focused(&self) -> Result<Window> {
        let (focus, screens) = (self.connection.get_input_focus()?.reply()?.focus, &self.connection.setup().roots);
        if focus != u32::from(InputFocus::POINTER_ROOT) && screens.iter().all(|screen| screen.root != focus) {
            return self.top_level(focus);
        }
        // With no window manager, keys go to the window under the pointer.
        let pointer = self.connection.query_pointer(screens.first().ok_or("no screen")?.root)?.reply()?;
        Ok(self.connection.query_pointer(pointer.root)?.reply()?.child)
    }

    fn top_level(&self, mut window: Window) -> Result<Window> {
        loop {
            let tree = self.connection.query_tree(window)?.reply()?;
            if tree.parent == tree.root || window == tree.root {
                return Ok(window);
            }
            window = tree.parent;
        }
    }
}

/// For a server that a wrapper has started, whose cookie is only in the file that the wrapper gave the program.
fn connect_as_the_program(window: &X11Window) -> Option<RustConnection> {
    let display = parse_display(window.display.as_deref()).ok()?;
    let file = vkscope_system::read_regular(Path::new(window.authority.as_ref()?)).ok()?;
    let (mut rest, number) = (&file[..], display.display.to_string());
    let (stream, (family, address)) = display.connect_instruction().find_map(|to| DefaultStream::connect(&to).ok())?;
    let entry = std::iter::from_fn(|| Authority::take(&mut rest)).find(|entry| {
        (entry.family == Authority::ANY_HOST || family == entry.family.into() && entry.address == address)
            && (entry.display.is_empty() || entry.display == number.as_bytes())
    })?;
    let screen = display.screen.into();
    RustConnection::connect_to_stream_with_auth_info(stream, screen, entry.protocol.into(), entry.cookie.into()).ok()
}

/// One entry of an `Xauthority` file.
struct Authority<'f> {
    family: u16,
    address: &'f [u8],
    display: &'f [u8],
    protocol: &'f [u8],
    cookie: &'f [u8],
}

impl<'f> Authority<'f> {
    const ANY_HOST: u16 = u16::MAX;

    /// An entry is the family and four counted strings, with numbers in 16 big-endian bits.
    fn take(file: &mut &'f [u8]) -> Option<Self> {
        let number = |file: &mut &[u8]| Some(u16::from_be_bytes(file.split_off(..2)?.try_into().ok()?));
        let family = number(file)?;
        let mut string = || number(file).and_then(|length| file.split_off(..usize::from(length)));
        Some(Self { family, address: string()?, display: string()?, protocol: string()?, cookie: string()? })
    }
}
