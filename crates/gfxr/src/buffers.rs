//! The contents of buffers.

use std::path::Path;

use vkscope_capture_format::Record;
use vkscope_registry::vk::{self, ObjectType};
use vkscope_state::{Buffer, Memory, State};

use crate::blocks::{Block, Blocks, Data, Fields};
use crate::error::Fault;
use crate::memory::{in_pieces, write_memory};
use crate::objects::Ids;
use crate::output::Output;

pub struct Buffers<'p> {
    path: &'p Path,
    /// A snapshot may tell the addresses of its buffers after their contents, and ours must make all objects first.
    postponed: Vec<(BlockLocation, u64)>,
}

pub struct BlockLocation {
    /// `None` for the capture's own file.
    pub assets: Option<Box<Path>>,
    pub index: u64,
    pub offset: u64,
}

impl<'p> Buffers<'p> {
    pub fn new(path: &'p Path) -> Self {
        Self { path, postponed: Vec::new() }
    }

    pub fn contents(&mut self, out: &mut Output, ids: &Ids, at: BlockLocation, mut block: Block) -> Result<(), Fault> {
        let (_device, buffer) = (block.u64()?, block.u64()?);
        let buffer = match ids.of(ObjectType::BUFFER, buffer) {
            0 => {
                return out.note(format!("the contents of buffer {buffer} were left out: there is no such buffer"));
            }
            ours => ours,
        };
        if ids.in_snapshot.is_none() {
            return write_imported(out, buffer, block);
        }
        self.postponed.push((at, buffer));
        Ok(())
    }

    pub fn write_postponed(&mut self, out: &mut Output) -> Result<(), Fault> {
        /// The block's id, the thread, the device and the buffer.
        const BEFORE_SIZE_BYTES: usize = 4 + 3 * 8;
        let postponed = std::mem::take(&mut self.postponed);
        for neighbours in postponed.chunk_by(|first, second| first.0.assets == second.0.assets) {
            let path = neighbours[0].0.assets.as_deref().unwrap_or(self.path);
            let mut blocks = Blocks::open(path)?;
            for &(BlockLocation { index, offset, .. }, buffer) in neighbours {
                let mut write = || {
                    blocks.seek(offset)?;
                    let mut block = blocks.next()?.ok_or_else(|| Fault::damaged("it changed while it was read"))?;
                    block.array::<BEFORE_SIZE_BYTES>()?;
                    let data = buffer_data(out.state(), buffer, block)?;
                    in_pieces(data, |offset, data| out.record(Record::BufferContents { buffer, offset, data }))
                };
                write().map_err(|fault| fault.at(path, index, offset))?;
            }
        }
        Ok(())
    }

    pub fn end_snapshot(&mut self, out: &mut Output) -> Result<(), Fault> {
        let has_address = |buffer: &Buffer| buffer.usage.intersects(vk::BufferUsageFlags2::SHADER_DEVICE_ADDRESS);
        if out.state().addressed_buffers().next().is_none()
            && out.state().objects().any(|(id, _)| out.state().buffer(vk::BufferId(id)).is_some_and(has_address))
        {
            out.note("the snapshot does not tell the addresses of its buffers, so a replay cannot translate them")?;
        }
        self.write_postponed(out)
    }
}

/// Outside a snapshot, contents are what a buffer found in memory that the program imported.
fn write_imported(out: &mut Output, buffer: u64, block: Block) -> Result<(), Fault> {
    let is_mappable = |memory: &Memory| memory.properties.intersects(vk::MemoryPropertyFlags::HOST_VISIBLE);
    match out.state().placement(buffer).filter(|at| out.state().memory(at.memory).is_some_and(is_mappable)) {
        Some(at) => {
            let data = buffer_data(out.state(), buffer, block)?;
            write_memory(out, at.memory, at.offset, data)
        }
        None => out.note(format!("what buffer {buffer} held when its memory was imported is left out")),
    }
}

fn buffer_data<'b>(state: &State, buffer: u64, mut block: Block<'b>) -> Result<Data<'b>, Fault> {
    let size = block.u64()?;
    let room = state.buffer(vk::BufferId(buffer)).map_or(0, |buffer| buffer.size);
    if size > room {
        return Err(Fault::Damaged(format!("it has {size} bytes for buffer {buffer}, which holds {room}")));
    }
    block.data(size)
}
