//! The copies that one command buffer makes of its builds' inputs.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use ash::vk::{self as raw, Handle};
use vkscope_capture_format::{MAX_BUFFER_CONTENTS_BYTES, Record};
use vkscope_registry::args::CmdBuildAccelerationStructuresKHR;
use vkscope_registry::vk;
use vkscope_state::{BuildCommand, BuildInput, Recording, State};

use crate::dispatch::Table;
use crate::recorder::Recorder;
use crate::staging::{self, Error, Staging};

/// A command buffer's first block has this size, and each later one twice that of the one before.
const MIN_BLOCK_BYTES: u64 = 256 << 10;
const MAX_BLOCK_BYTES: u64 = 64 << 20;
const MAX_SPARE_BYTES: u64 = 64 << 20;

/// One device's blocks that no command buffer is using.
pub struct Pool {
    table: Arc<Table>,
    functions: Arc<ash::Device>,
    spare: Vec<Staging>,
}

impl Pool {
    pub fn new(table: &Table) -> Self {
        Self { table: table.share(), functions: staging::functions(table), spare: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.spare.clear();
    }

    pub fn take_back(&mut self, mut copies: Copies) {
        self.spare.append(&mut copies.blocks);
        while self.spare.iter().map(|block| block.size).sum::<u64>() > MAX_SPARE_BYTES {
            self.spare.remove(0);
        }
    }

    fn block(&mut self, size: u64) -> Result<Staging, Error> {
        match self.spare.iter().position(|block| block.size == size) {
            Some(position) => Ok(self.spare.remove(position)),
            None => Staging::new(&self.functions, &self.table, size),
        }
    }
}

/// Where the bytes of a range of addresses are copied to.
#[derive(Clone, Copy)]
struct Piece {
    address: u64,
    size: u64,
    block: usize,
    offset: u64,
}

#[derive(Default)]
struct Copied {
    pieces: Vec<Piece>,
    /// The latest run of the command, until its bytes are logged. It lives while a structure needs it.
    run: Weak<BuildCommand>,
}

pub struct Copies {
    /// The serial number of the device.
    pub device: u64,
    functions: Arc<ash::Device>,
    blocks: Vec<Staging>,
    /// How much of the last block is used.
    used: u64,
    /// The build commands, by their position in the command buffer.
    commands: BTreeMap<usize, Copied>,
    /// By address and size, the copies since the last command that could write. Many builds name one large buffer.
    unchanged: BTreeMap<(u64, u64), Piece>,
    /// Buffers of ours on the program's memory.
    aliases: Vec<raw::Buffer>,
}

impl Copies {
    pub fn new(pool: &Pool) -> Self {
        Self {
            device: pool.table.scope.device,
            functions: pool.functions.clone(),
            blocks: Vec::new(),
            used: 0,
            commands: BTreeMap::new(),
            unchanged: BTreeMap::new(),
            aliases: Vec::new(),
        }
    }

    pub fn bytes(&self) -> u64 {
        self.blocks.iter().map(|block| block.size).sum()
    }

    pub fn is_needed(&self) -> bool {
        self.commands.values().any(|copied| copied.run.strong_count() > 0)
    }

    /// Records the copies for `build`, which is the last command of `recording`.
    ///
    /// # Safety
    /// `commands` is the real handle of that command buffer, which is recording outside a render pass on this thread.
    pub unsafe fn record(
        &mut self,
        recorder: &Recorder,
        state: &State,
        pool: &mut Pool,
        commands: u64,
        recording: &Recording,
        build: &CmdBuildAccelerationStructuresKHR,
    ) -> Result<(), Error> {
        let (commands, position) = (raw::CommandBuffer::from_raw(commands), recording.command_count() - 1);
        if self.commands.last_key_value().is_some_and(|(last, _)| !recording.keeps_build_inputs(*last..position)) {
            self.unchanged.clear();
        }
        let (mut pieces, mut copies) = (Vec::new(), Vec::new());
        for input in state.build_inputs(build) {
            let source = self.source(recorder, state, &pool.table, &input)?;
            for skipped in (0..input.range.size).step_by(MAX_BUFFER_CONTENTS_BYTES) {
                let size = (input.range.size - skipped).min(MAX_BUFFER_CONTENTS_BYTES as u64);
                let address = input.address + skipped;
                if let Some(piece) = self.unchanged.get(&(address, size)) {
                    pieces.push(*piece);
                    continue;
                }
                let piece = self.place(pool, address, size)?;
                pieces.push(piece);
                copies.push((source, input.range.offset + skipped, piece));
            }
        }
        self.commands.insert(position, Copied { pieces, run: Weak::new() });
        if copies.is_empty() {
            return Ok(());
        }
        // SAFETY: by the contract above. Each source is readable and holds its range, and each piece has its room.
        unsafe {
            staging::barrier(&self.functions, commands);
            for (source, src_offset, piece) in copies {
                let region = raw::BufferCopy { src_offset, dst_offset: piece.offset, size: piece.size };
                self.functions.cmd_copy_buffer(commands, source, self.blocks[piece.block].buffer, &[region]);
                self.unchanged.insert((piece.address, piece.size), piece);
            }
            staging::barrier(&self.functions, commands);
        }
        Ok(())
    }

    /// Of several buffers on the same bytes, the program may destroy all but one before it submits. So there the copy
    /// reads through a buffer of ours.
    fn source(
        &mut self,
        recorder: &Recorder,
        state: &State,
        table: &Table,
        input: &BuildInput,
    ) -> Result<raw::Buffer, Error> {
        let id = input.range.buffer;
        let handle = recorder.ids.handle(id.0).filter(|handle| !table.readable.lacks(vk::BufferId(*handle)));
        let handle = handle.ok_or(Error::Impossible("the device cannot copy from their buffer"))?;
        let placed = state.placement(id.0).and_then(|at| Some((recorder.ids.handle(at.memory.0)?, at)));
        let Some((memory, at)) = placed.filter(|_| input.is_ambiguous) else {
            return Ok(raw::Buffer::from_raw(handle));
        };
        let info = raw::BufferCreateInfo::default().size(at.size).usage(raw::BufferUsageFlags::TRANSFER_SRC);
        // SAFETY: `drop` frees the buffer. With less usage than the program's, it fits wherever that one does.
        unsafe {
            let alias = self.functions.create_buffer(&info, None)?;
            self.aliases.push(alias);
            self.functions.bind_buffer_memory(alias, raw::DeviceMemory::from_raw(memory), at.offset)?;
            Ok(alias)
        }
    }

    fn place(&mut self, pool: &mut Pool, address: u64, size: u64) -> Result<Piece, Error> {
        let last = self.blocks.last().map_or(0, |block| block.size);
        if self.used + size > last {
            let wanted = (2 * last).max(size.next_power_of_two()).clamp(MIN_BLOCK_BYTES, MAX_BLOCK_BYTES);
            self.blocks.push(pool.block(wanted)?);
            self.used = 0;
        }
        let piece = Piece { address, size, block: self.blocks.len() - 1, offset: self.used };
        self.used += size.next_multiple_of(16);
        Ok(piece)
    }

    /// The command is about to run, and to overwrite what its previous run copied. `is_idle` if that run is over.
    pub fn submit(&mut self, recorder: &Recorder, run: &Arc<BuildCommand>, is_idle: bool) {
        let Some(copied) = self.commands.get_mut(&run.position) else { return };
        if is_idle {
            // SAFETY: the previous run is over.
            unsafe { copied.log(recorder, &mut self.blocks) };
        }
        copied.run = Arc::downgrade(run);
    }

    /// # Safety
    /// The command buffer is not running.
    pub unsafe fn log_all(&mut self, recorder: &Recorder) {
        // SAFETY: by the contract above.
        self.commands.values_mut().for_each(|copied| unsafe { copied.log(recorder, &mut self.blocks) });
    }
}

impl Copied {
    /// # Safety
    /// Its latest run is over.
    unsafe fn log(&mut self, recorder: &Recorder, blocks: &mut [Staging]) {
        let Some(run) = std::mem::take(&mut self.run).upgrade() else { return };
        for &Piece { address, size, block, offset } in &self.pieces {
            // SAFETY: the copies have run, and so has the barrier after them.
            if let Ok(bytes) = unsafe { blocks[block].bytes() } {
                let data = &bytes[offset as usize..][..size as usize];
                recorder.append(&Record::BuildInput { build: run.number, address, data }, &[]);
            }
        }
    }
}

impl Drop for Copies {
    fn drop(&mut self) {
        // SAFETY: they are ours, and the command buffer that used them will not run again.
        self.aliases.iter().for_each(|alias| unsafe { self.functions.destroy_buffer(*alias, None) });
    }
}
