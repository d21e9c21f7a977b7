//! Fills of mapped memory, and opaque addresses.

use vkscope_capture_format::Record;
use vkscope_registry::vk::{self, ObjectType, Pointer, Structure};
use vkscope_registry::{Args, args};

use crate::Map;
use crate::blocks::{Block, Data, Fields};
use crate::error::Fault;
use crate::linear_layouts::note_unknown_pitches;
use crate::objects::Ids;
use crate::output::Output;

const PIECE_BYTES: u64 = 4 << 20;

#[derive(Default)]
pub struct Allocations {
    /// Where the latest mapping of each allocation starts.
    mappings: Map<vk::DeviceMemoryId, u64>,
    /// By GFXReconstruct's id of an object that is about to be made.
    opaque_addresses: Map<u64, u64>,
}

impl Allocations {
    /// `created` is GFXReconstruct's id of what the call made.
    pub fn follow(&mut self, out: &mut Output, args: Args, created: u64) -> Result<(), Fault> {
        let Self { mappings, opaque_addresses } = self;
        match args {
            Args::MapMemory(a) => drop(mappings.insert(a.memory, a.offset)),
            Args::MapMemory2(a) => mappings.extend(a.memory_map_info.get().map(|info| (info.memory, info.offset))),
            Args::FreeMemory(a) => drop(mappings.remove(&a.memory)),
            Args::CreateBuffer(&args::CreateBuffer { device, buffer, .. }) => {
                if let (Some(&buffer), Some(result)) = (buffer.get(), opaque_addresses.remove(&created)) {
                    let info = vk::BufferDeviceAddressInfo { buffer, ..Structure::empty() };
                    // SAFETY: the info outlives the query.
                    unsafe {
                        out.query(args::GetBufferOpaqueCaptureAddress {
                            device,
                            info: Pointer::from_raw(&info),
                            result,
                        })
                    }?;
                }
            }
            Args::AllocateMemory(&args::AllocateMemory { device, memory, .. }) => {
                if let (Some(&memory), Some(result)) = (memory.get(), opaque_addresses.remove(&created)) {
                    let info = vk::DeviceMemoryOpaqueCaptureAddressInfo { memory, ..Structure::empty() };
                    // SAFETY: the info outlives the query.
                    unsafe {
                        out.query(args::GetDeviceMemoryOpaqueCaptureAddress {
                            device,
                            info: Pointer::from_raw(&info),
                            result,
                        })
                    }?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn opaque_address(&mut self, mut block: Block) -> Result<(), Fault> {
        let (_device, object, address) = (block.u64()?, block.u64()?, block.u64()?);
        self.opaque_addresses.insert(object, address);
        Ok(())
    }

    pub fn fill(&self, out: &mut Output, ids: &Ids, mut block: Block) -> Result<(), Fault> {
        let (memory, offset, size) = (block.u64()?, block.u64()?, block.u64()?);
        let id = vk::DeviceMemoryId(ids.of(ObjectType::DEVICE_MEMORY, memory));
        let Some(allocation) = out.state().memory(id) else {
            return out.note(format!(
                "writes to object {memory} were left out: it is no Vulkan memory, and may be an Android hardware buffer"
            ));
        };
        let start = self.mappings.get(&id).unwrap_or(&0).saturating_add(offset);
        if start.saturating_add(size) > allocation.size {
            return Err(Fault::Damaged(format!("it writes past the {} bytes of memory {memory}", allocation.size)));
        }
        note_unknown_pitches(out, id, start..start + size)?;
        write_memory(out, id, start, block.data(size)?)
    }
}

pub fn write_memory(out: &mut Output, memory: vk::DeviceMemoryId, start: u64, data: Data) -> Result<(), Fault> {
    in_pieces(data, |offset, data| {
        out.record(Record::MemoryWrite { memory: memory.0, offset: start.saturating_add(offset), data })
    })
}

pub fn in_pieces(mut data: Data, mut write: impl FnMut(u64, &[u8]) -> Result<(), Fault>) -> Result<(), Fault> {
    let (mut piece, mut offset) = (Vec::new(), 0);
    while data.left() > 0 {
        data.next(data.left().min(PIECE_BYTES), &mut piece)?;
        write(offset, &piece)?;
        offset += piece.len() as u64;
    }
    data.finish()
}
