//! Fills of mapped memory, and the contents of buffers.

mod images;

use std::path::Path;

use vkscope_capture_format::Record;
use vkscope_registry::vk::{self, ObjectType, Pointer, Structure};
use vkscope_registry::{Args, args};
use vkscope_state::{Buffer, Memory};

use crate::blocks::{Block, Blocks, Data, Fields};
use crate::error::Fault;
use crate::importer::Importer;
use crate::{Map, Set};

const PIECE_BYTES: u64 = 4 << 20;

#[derive(Default)]
pub struct Contents {
    /// Where the latest mapping of each allocation starts.
    mappings: Map<vk::DeviceMemoryId, u64>,
    /// By GFXReconstruct's id of an object that is about to be made.
    opaque_addresses: Map<u64, u64>,
    /// A snapshot may tell the addresses of its buffers after their contents, and ours must make all objects first.
    postponed: Vec<Postponed>,
    /// The images of the snapshot that have been given a layout.
    placed: Set<vk::ImageId>,
}

struct Postponed {
    assets: Option<Box<Path>>,
    block: u64,
    offset: u64,
    buffer: u64,
}

impl Importer<'_> {
    /// `created` is GFXReconstruct's id of what the call made.
    pub fn follow_memory(&mut self, args: Args, created: u64) -> Result<(), Fault> {
        let Contents { mappings, opaque_addresses, .. } = &mut self.contents;
        match args {
            Args::MapMemory(a) => drop(mappings.insert(a.memory, a.offset)),
            Args::MapMemory2(a) => mappings.extend(a.memory_map_info.get().map(|info| (info.memory, info.offset))),
            Args::FreeMemory(a) => drop(mappings.remove(&a.memory)),
            Args::CreateImage(a) => self.tell_layouts(a, created)?,
            Args::CreateBuffer(&args::CreateBuffer { device, buffer, .. }) => {
                if let (Some(&buffer), Some(result)) = (buffer.get(), opaque_addresses.remove(&created)) {
                    let info = vk::BufferDeviceAddressInfo { buffer, ..Structure::empty() };
                    // SAFETY: the info outlives the query.
                    unsafe {
                        self.query(args::GetBufferOpaqueCaptureAddress {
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
                        self.query(args::GetDeviceMemoryOpaqueCaptureAddress {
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
        self.contents.opaque_addresses.insert(object, address);
        Ok(())
    }

    pub fn fill_memory(&mut self, mut block: Block) -> Result<(), Fault> {
        let (memory, offset, size) = (block.u64()?, block.u64()?, block.u64()?);
        let id = vk::DeviceMemoryId(self.ids.of(ObjectType::DEVICE_MEMORY, memory));
        let Some(allocation) = self.state.memory(id) else {
            return self.out.note(format!(
                "writes to object {memory} were left out: it is no Vulkan memory, and may be an Android hardware buffer"
            ));
        };
        let start = self.contents.mappings.get(&id).unwrap_or(&0).saturating_add(offset);
        if start.saturating_add(size) > allocation.size {
            return Err(Fault::Damaged(format!("it writes past the {} bytes of memory {memory}", allocation.size)));
        }
        self.note_unknown_pitches(id, start..start + size)?;
        self.write_memory(id, start, block.data(size)?)
    }

    fn write_memory(&mut self, memory: vk::DeviceMemoryId, start: u64, data: Data) -> Result<(), Fault> {
        in_pieces(data, |offset, data| {
            self.out.record(Record::MemoryWrite { memory: memory.0, offset: start.saturating_add(offset), data })
        })
    }

    pub fn buffer_contents(&mut self, mut block: Block) -> Result<(), Fault> {
        let (_device, buffer) = (block.u64()?, block.u64()?);
        let buffer = match self.ids.of(ObjectType::BUFFER, buffer) {
            0 => {
                return self
                    .out
                    .note(format!("the contents of buffer {buffer} were left out: there is no such buffer"));
            }
            ours => ours,
        };
        if self.ids.in_snapshot.is_none() {
            return self.write_imported(buffer, block);
        }
        let (assets, offset) = (self.assets.clone(), block.offset);
        self.contents.postponed.push(Postponed { assets, block: self.block, offset, buffer });
        Ok(())
    }

    /// Outside a snapshot, contents are what a buffer found in memory that the program imported.
    fn write_imported(&mut self, buffer: u64, block: Block) -> Result<(), Fault> {
        let is_mappable = |memory: &Memory| memory.properties.intersects(vk::MemoryPropertyFlags::HOST_VISIBLE);
        match self.state.placement(buffer).filter(|at| self.state.memory(at.memory).is_some_and(is_mappable)) {
            Some(at) => self.write_memory(at.memory, at.offset, self.buffer_data(buffer, block)?),
            None => self.out.note(format!("what buffer {buffer} held when its memory was imported is left out")),
        }
    }

    fn buffer_data<'b>(&self, buffer: u64, mut block: Block<'b>) -> Result<Data<'b>, Fault> {
        let size = block.u64()?;
        let room = self.state.buffer(vk::BufferId(buffer)).map_or(0, |buffer| buffer.size);
        if size > room {
            return Err(Fault::Damaged(format!("it has {size} bytes for buffer {buffer}, which holds {room}")));
        }
        block.data(size)
    }

    pub fn write_postponed(&mut self) -> Result<(), Fault> {
        /// The block's id, the thread, the device and the buffer.
        const BEFORE_SIZE_BYTES: usize = 4 + 3 * 8;
        let postponed = std::mem::take(&mut self.contents.postponed);
        for neighbours in postponed.chunk_by(|first, second| first.assets == second.assets) {
            let path = neighbours[0].assets.as_deref().unwrap_or(self.path);
            let mut blocks = Blocks::open(path)?;
            for &Postponed { block: index, offset, buffer, .. } in neighbours {
                let mut write = || {
                    blocks.seek(offset)?;
                    let mut block = blocks.next()?.ok_or_else(|| Fault::damaged("it changed while it was read"))?;
                    block.array::<BEFORE_SIZE_BYTES>()?;
                    let data = self.buffer_data(buffer, block)?;
                    in_pieces(data, |offset, data| self.out.record(Record::BufferContents { buffer, offset, data }))
                };
                write().map_err(|fault| fault.at(path, index, offset))?;
            }
        }
        Ok(())
    }

    /// At the end of a snapshot.
    pub fn end_contents(&mut self) -> Result<(), Fault> {
        self.contents.placed.clear();
        let has_address = |buffer: &Buffer| buffer.usage.intersects(vk::BufferUsageFlags2::SHADER_DEVICE_ADDRESS);
        if self.state.addressed_buffers().next().is_none()
            && self.state.objects().any(|(id, _)| self.state.buffer(vk::BufferId(id)).is_some_and(has_address))
        {
            self.out
                .note("the snapshot does not tell the addresses of its buffers, so a replay cannot translate them")?;
        }
        self.write_postponed()
    }
}

fn in_pieces(mut data: Data, mut write: impl FnMut(u64, &[u8]) -> Result<(), Fault>) -> Result<(), Fault> {
    let (mut piece, mut offset) = (Vec::new(), 0);
    while data.left() > 0 {
        data.next(data.left().min(PIECE_BYTES), &mut piece)?;
        write(offset, &piece)?;
        offset += piece.len() as u64;
    }
    data.finish()
}
