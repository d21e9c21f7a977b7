//! The kinds of metadata block.

use crate::blocks::{Block, Fields};
use crate::error::Fault;
use crate::importer::Importer;

const MEMORY_FILL: u16 = 2;
const SWAPCHAIN_STATE: u16 = 4;
pub const BUFFER_CONTENTS: u16 = 7;
pub const IMAGE_CONTENTS: u16 = 8;
const DEVICE_PROPERTIES: u16 = 11;
const MEMORY_PROPERTIES: u16 = 12;
const OPAQUE_ADDRESS: u16 = 14;
pub const EXECUTABLE: u16 = 18;
const STRUCTURE_BUILDS: u16 = 28;
const STRUCTURE_COPIES: u16 = 29;
const ASSET_BLOCKS: u16 = 34;

/// What a replay of ours has no use for.
const UNNEEDED: &[u16] = &[
    1, EXECUTABLE, 21, 22, 26, 32, // a message; the executable, adapter, driver, runtime and environment
    3, 13, // the size of a window, which its swapchain tells too
    5, 6, // the start and end of contents
    9, 10, 24, 35, // Android hardware buffers; a fill of one is noted
    15, 37, // shader group handles and descriptors that only the captured driver takes back
    27, 30, // which structures a top-level one holds, and the size that one could be compacted to
];

impl Importer<'_> {
    pub fn metadata(&mut self, mut block: Block) -> Result<(), Fault> {
        let kind = block.id()?.number;
        let read = match kind {
            // These two have no thread.
            STRUCTURE_BUILDS => return self.build_structures(block),
            STRUCTURE_COPIES => return self.copy_structures(block),
            MEMORY_FILL => Self::fill_memory,
            SWAPCHAIN_STATE => Self::swapchain_state,
            BUFFER_CONTENTS => Self::buffer_contents,
            IMAGE_CONTENTS => Self::image_contents,
            DEVICE_PROPERTIES => Self::device_properties,
            MEMORY_PROPERTIES => Self::memory_properties,
            OPAQUE_ADDRESS => Self::opaque_address,
            ASSET_BLOCKS => Self::include,
            _ if UNNEEDED.contains(&kind) => return Ok(()),
            _ => return Err(Fault::Unknown(format!("metadata of kind {kind}, which vkscope does not know"))),
        };
        let _thread = block.u64()?;
        read(self, block)
    }
}
