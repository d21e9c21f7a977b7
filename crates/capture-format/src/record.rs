//! The records that a capture consists of.

use std::borrow::Cow;
use std::fmt;

use bincode::config::{Configuration, Limit, LittleEndian, Varint};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The most bytes that the arguments or data of one record may have.
pub const MAX_RECORD_BYTES: usize = 1 << 30;
/// The most that compressed bytes may claim to grow. It is the most that zstd can reach, as cleared memory does.
pub const MAX_COMPRESSION_RATIO: u64 = 1 << 15;
/// The most bytes that a writer puts in one [`Record::BufferContents`].
pub const MAX_BUFFER_CONTENTS_BYTES: usize = 16 << 20;

/// The data of each [`Record::ImageContents`] of one aspect of a subresource.
pub fn image_pieces(texels: &[u8]) -> impl Iterator<Item = &[u8]> {
    let size = if texels.len() > MAX_RECORD_BYTES { MAX_BUFFER_CONTENTS_BYTES } else { MAX_RECORD_BYTES };
    texels.chunks(size).chain(texels.is_empty().then_some(texels))
}

/// A position among the [`Record::Call`]s of a capture, from 1. It is 0 before the first call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CallIndex(pub u64);

impl fmt::Display for CallIndex {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The physical device behind a `VkDevice` of the captured program.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceInfo {
    pub name: String,
    pub vendor_id: u32,
    pub device_id: u32,
    pub api_version: u32,
    pub driver_version: u32,
    pub driver_name: String,
    pub driver_info: String,
}

/// One entry of a capture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record<'a> {
    /// A call that the program made.
    Call { thread: u32, command: u32, arguments: &'a [u8] },
    /// A call that the layer made itself to learn a fact. It has no call index.
    Query { command: u32, arguments: &'a [u8] },
    /// The thread's previous call was logged before it ran, and did not return `VK_SUCCESS`.
    Outcome { thread: u32, result: i32 },
    /// Bytes that the program wrote to mapped memory.
    MemoryWrite { memory: u64, offset: u64, data: &'a [u8] },
    /// The previous call ended a frame.
    FrameEnd,
    /// The program made a device on this physical device.
    Device(DeviceInfo),
    /// Something that the layer hid or could not record, worded for the user.
    Note(&'a str),
    /// All before it only restores the initial state. The frame that follows had this number in the whole run.
    SnapshotEnd { frame: u32 },
    /// What a range of a buffer held at the trim point, in pieces of at most [`MAX_BUFFER_CONTENTS_BYTES`].
    BufferContents { buffer: u64, offset: u64, data: &'a [u8] },
    /// What one aspect of a subresource held at the trim point, tightly packed, and its `VkImageLayout`. `aspect` is
    /// one `VkImageAspectFlagBits`. Empty data sets only the layout. More than [`MAX_RECORD_BYTES`] come in several
    /// records, one straight after another: see [`image_pieces`].
    ImageContents { image: u64, aspect: u32, mip: u32, layer: u32, layout: i32, data: &'a [u8] },
    /// The hash of an image that is presented, before the present's record, or of one that a frame boundary names.
    FrameHash { image: u64, blake3: [u8; 32] },
    /// The hash of bytes that the device wrote, at the time when the program could read them.
    MemoryHash { memory: u64, offset: u64, size: u64, blake3: [u8; 32] },
    /// The next call came from this block of a GFXReconstruct file, and the later calls of its frame from the next
    /// ones.
    SourceBlock { index: u64 },
    /// What a build of acceleration structures found at a device address. `build` counts build commands in GPU order.
    /// It only travels to whoever writes a snapshot, and stands in no file.
    BuildInput { build: u64, address: u64, data: &'a [u8] },
    /// Several [`Record::MemoryWrite`]s, as a [`WriteBatcher`](crate::WriteBatcher) joins them. The reader of a file
    /// gives them one by one.
    MemoryWrites { memory: u64, offset: u64, runs: &'a [u8] },
}

/// The part of a record that has a small, bounded size. The rest is its body.
///
/// The order of the variants and of their fields is part of the file format.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Head {
    Call { thread: u32, command: u32 },
    Query { command: u32 },
    Outcome { thread: u32, result: i32 },
    MemoryWrite { memory: u64, offset: u64 },
    FrameEnd,
    Device,
    Note,
    SnapshotEnd { frame: u32 },
    BufferContents { buffer: u64, offset: u64 },
    ImageContents { image: u64, aspect: u32, mip: u32, layer: u32, layout: i32 },
    FrameHash { image: u64, blake3: [u8; 32] },
    MemoryHash { memory: u64, offset: u64, size: u64, blake3: [u8; 32] },
    SourceBlock { index: u64 },
    BuildInput { build: u64, address: u64 },
    MemoryWrites { memory: u64, offset: u64 },
}

impl Head {
    /// Whether the body is bytes of a resource, and nothing else.
    #[cfg(feature = "file")]
    pub(crate) fn has_contents(self) -> bool {
        matches!(self, Self::MemoryWrite { .. } | Self::BufferContents { .. } | Self::ImageContents { .. })
    }
}

impl<'a> Record<'a> {
    pub(crate) fn split(&self) -> (Head, Cow<'a, [u8]>) {
        match *self {
            Self::Call { thread, command, arguments } => (Head::Call { thread, command }, arguments.into()),
            Self::Query { command, arguments } => (Head::Query { command }, arguments.into()),
            Self::Outcome { thread, result } => (Head::Outcome { thread, result }, Cow::default()),
            Self::MemoryWrite { memory, offset, data } => (Head::MemoryWrite { memory, offset }, data.into()),
            Self::FrameEnd => (Head::FrameEnd, Cow::default()),
            Self::Device(ref device) => (Head::Device, encode_to_vec(device).into()),
            Self::Note(text) => (Head::Note, text.as_bytes().into()),
            Self::SnapshotEnd { frame } => (Head::SnapshotEnd { frame }, Cow::default()),
            Self::BufferContents { buffer, offset, data } => (Head::BufferContents { buffer, offset }, data.into()),
            Self::ImageContents { image, aspect, mip, layer, layout, data } => {
                (Head::ImageContents { image, aspect, mip, layer, layout }, data.into())
            }
            Self::FrameHash { image, blake3 } => (Head::FrameHash { image, blake3 }, Cow::default()),
            Self::MemoryHash { memory, offset, size, blake3 } => {
                (Head::MemoryHash { memory, offset, size, blake3 }, Cow::default())
            }
            Self::SourceBlock { index } => (Head::SourceBlock { index }, Cow::default()),
            Self::BuildInput { build, address, data } => (Head::BuildInput { build, address }, data.into()),
            Self::MemoryWrites { memory, offset, runs } => (Head::MemoryWrites { memory, offset }, runs.into()),
        }
    }

    /// The inverse of [`Self::split`], or `None` if the body does not suit the head.
    pub(crate) fn join(head: Head, mut body: &'a [u8]) -> Option<Self> {
        Some(match head {
            Head::Call { thread, command } => Self::Call { thread, command, arguments: body },
            Head::Query { command } => Self::Query { command, arguments: body },
            Head::Outcome { thread, result } => Self::Outcome { thread, result },
            Head::MemoryWrite { memory, offset } => Self::MemoryWrite { memory, offset, data: body },
            Head::FrameEnd => Self::FrameEnd,
            Head::Device => Self::Device(decode(&mut body)?),
            Head::Note => Self::Note(str::from_utf8(body).ok()?),
            Head::SnapshotEnd { frame } => Self::SnapshotEnd { frame },
            Head::BufferContents { buffer, offset } => Self::BufferContents { buffer, offset, data: body },
            Head::ImageContents { image, aspect, mip, layer, layout } => {
                Self::ImageContents { image, aspect, mip, layer, layout, data: body }
            }
            Head::FrameHash { image, blake3 } => Self::FrameHash { image, blake3 },
            Head::MemoryHash { memory, offset, size, blake3 } => Self::MemoryHash { memory, offset, size, blake3 },
            Head::SourceBlock { index } => Self::SourceBlock { index },
            Head::BuildInput { build, address } => Self::BuildInput { build, address, data: body },
            Head::MemoryWrites { memory, offset } => Self::MemoryWrites { memory, offset, runs: body },
        })
    }
}

/// The limit stops bincode from allocating whatever a damaged string length asks for.
pub(crate) const ENCODING: Configuration<LittleEndian, Varint, Limit<{ 64 << 20 }>> =
    bincode::config::standard().with_limit();

pub(crate) fn encode(value: &impl Serialize, bytes: &mut Vec<u8>) {
    bincode::serde::encode_into_std_write(value, bytes, ENCODING).expect("plain data always encodes into a vector");
}

pub(crate) fn encode_to_vec(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    encode(value, &mut bytes);
    bytes
}

/// Takes one value off the front of `bytes`.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &mut &[u8]) -> Option<T> {
    let (value, length) = bincode::serde::decode_from_slice(bytes, ENCODING).ok()?;
    *bytes = &bytes[length..];
    Some(value)
}
