//! The key that triggers a capture in the program's window.

#[cfg(target_os = "linux")]
mod x11;

use std::fmt;
use std::str::FromStr;
use std::sync::mpsc::{self, Sender};

use vkscope_capture_format::ring_buffer::X11Window;

use super::Trigger;

/// Each name with its X11 keysym.
const NAMED: [(&str, u32); 8] = [
    ("Print", 0xff61),
    ("Pause", 0xff13),
    ("ScrollLock", 0xff14),
    ("Insert", 0xff63),
    ("Home", 0xff50),
    ("End", 0xff57),
    ("PageUp", 0xff55),
    ("PageDown", 0xff56),
];
/// The other function keys follow it.
const F1: u32 = 0xffbe;
const FUNCTION_KEYS: u32 = 24;

/// A key of the keyboard, parsed from a name such as `F12` or `Pause`. The default is F12.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CaptureKey {
    keysym: u32,
}

impl Default for CaptureKey {
    fn default() -> Self {
        Self { keysym: F1 + 11 }
    }
}

fn names() -> impl Iterator<Item = (String, u32)> {
    let function_keys = (0..FUNCTION_KEYS).map(|index| (format!("F{}", index + 1), F1 + index));
    function_keys.chain(NAMED.map(|(name, keysym)| (name.into(), keysym)))
}

impl FromStr for CaptureKey {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = names().find(|(name, _)| name.eq_ignore_ascii_case(text)).map(|(_, keysym)| Self { keysym });
        found.ok_or_else(|| format!("give F1 to F{FUNCTION_KEYS}, or one of {}", NAMED.map(|it| it.0).join(", ")))
    }
}

impl fmt::Display for CaptureKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        names().filter(|(_, keysym)| *keysym == self.keysym).try_for_each(|(name, _)| formatter.write_str(&name))
    }
}

/// Listens in each window that it is sent, until the sender is dropped.
///
/// It has a thread of its own, since an X server may keep it waiting while the program's records must be read.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub(super) fn listen(key: CaptureKey, trigger: Trigger) -> Sender<X11Window> {
    let (sender, windows) = mpsc::channel();
    #[cfg(target_os = "linux")]
    std::thread::spawn(move || x11::listen(key, &windows, &trigger));
    sender
}
