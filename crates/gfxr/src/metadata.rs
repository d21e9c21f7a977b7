//! The kinds of metadata block.

pub const MEMORY_FILL: u16 = 2;
pub const SWAPCHAIN_STATE: u16 = 4;
pub const BUFFER_CONTENTS: u16 = 7;
pub const IMAGE_CONTENTS: u16 = 8;
pub const DEVICE_PROPERTIES: u16 = 11;
pub const MEMORY_PROPERTIES: u16 = 12;
pub const OPAQUE_ADDRESS: u16 = 14;
pub const EXECUTABLE: u16 = 18;
pub const STRUCTURE_BUILDS: u16 = 28;
pub const STRUCTURE_COPIES: u16 = 29;
pub const ASSET_BLOCKS: u16 = 34;

/// What a replay of ours has no use for.
pub const UNNEEDED: &[u16] = &[
    1, EXECUTABLE, 21, 22, 26, 32, // a message; the executable, adapter, driver, runtime and environment
    3, 13, // the size of a window, which its swapchain tells too
    5, 6, // the start and end of contents
    9, 10, 24, 35, // Android hardware buffers; a fill of one is noted
    15, 37, // shader group handles and descriptors that only the captured driver takes back
    27, 30, // which structures a top-level one holds, and the size that one could be compacted to
];
