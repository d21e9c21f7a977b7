//! Messages between a worker and its parent. Each is its length, in eight bytes, and then its bytes.

use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::{Mutex, OnceLock, PoisonError};

use crate::platform;

/// The worker's end.
pub struct Channel {
    reader: Mutex<File>,
    writer: File,
}

impl Channel {
    /// The one that this process was started with. It stays open until the process ends.
    pub fn inherited() -> io::Result<&'static Self> {
        static CHANNEL: OnceLock<Option<Channel>> = OnceLock::new();
        let open = || platform::take_channel().map(|(reader, writer)| Self { reader: reader.into(), writer });
        CHANNEL.get_or_init(open).as_ref().ok_or_else(|| io::Error::other("the worker has no channel to its parent"))
    }

    pub fn send(&self, message: &[u8]) -> io::Result<()> {
        self.send_joined(message, &[])
    }

    /// Sends both as one message, and does not copy the second.
    pub(super) fn send_joined(&self, head: &[u8], tail: &[u8]) -> io::Result<()> {
        write(&mut &self.writer, head, tail)
    }

    pub fn receive(&self) -> io::Result<Vec<u8>> {
        read(&mut *self.reader.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

pub(super) fn write(out: &mut impl Write, head: &[u8], tail: &[u8]) -> io::Result<()> {
    let length = head.len() as u64 + tail.len() as u64;
    out.write_all(&[&length.to_le_bytes(), head].concat()).and_then(|()| out.write_all(tail))
}

/// Beyond a first part, it allocates only for bytes that arrive, whatever length the other side claims.
pub(super) fn read(from: &mut impl Read) -> io::Result<Vec<u8>> {
    const TRUSTED_BYTES: u64 = 64 << 20;
    let mut length = [0; 8];
    from.read_exact(&mut length)?;
    let length = u64::from_le_bytes(length);
    let mut message = Vec::with_capacity(length.min(TRUSTED_BYTES) as usize);
    let count = from.take(length).read_to_end(&mut message)?;
    if count as u64 == length { Ok(message) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}
