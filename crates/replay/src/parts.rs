//! Runs some of the commands of a multi-draw or an indirect draw alone.
//!
//! The program's own command is issued with fewer parts. Where a shader can see `gl_DrawID`, empty commands take the
//! place of the earlier ones, so that each part keeps its number.

use std::ops::Range;

use ash::vk::{self as raw, BufferUsageFlags as Usage, Handle as _};
use gpu_allocator::MemoryLocation;
use vkscope_capture_format::CallIndex;
use vkscope_registry::{Arena, Call, args, vk};
use vkscope_state::{BufferRange, PartBuffers, Parts, PipelineState, ResourceBindings, State};

use crate::memory::OwnBuffer;
use crate::recorder::Recorder;
use crate::{Draw, Error, Probe};

/// In a private indirect buffer, the commands follow their count.
const FIRST_COMMAND: usize = 16;
/// Of one command buffer.
const MAX_EMPTY_COMMANDS: u64 = 1 << 19;

/// What one call of the program is narrowed to.
pub struct NarrowedDraw {
    call: CallIndex,
    parts: Range<u32>,
    /// How many empty commands come first.
    empty: u32,
    /// How many vertices the first of those has, in a multi-draw.
    first_count: u32,

    /// For an indirect draw, with the stride of its commands.
    buffer: Option<(OwnBuffer, u32)>,
}

impl NarrowedDraw {
    /// Does nothing to other calls than its own.
    ///
    /// # Safety
    /// `call` was decoded for this device into `arena`, and nothing else is reading it.
    pub unsafe fn apply<'a>(&self, index: CallIndex, call: &Call<'a>, arena: &'a Arena) {
        if index != self.call {
            return;
        }
        let count = self.empty + self.parts.len() as u32;
        let own =
            self.buffer.as_ref().map(|(own, stride)| (vk::BufferId(own.buffer.get::<raw::Buffer>().as_raw()), *stride));
        let first_vertices = vk::MultiDrawInfoEXT { first_vertex: 0, vertex_count: self.first_count };
        let first_indices =
            vk::MultiDrawIndexedInfoEXT { first_index: 0, index_count: self.first_count, vertex_offset: 0 };
        // The commands of each group have the same field names.
        macro_rules! narrow {
            ($($command:ident),* => |$a:ident| $change:expr) => {
                // SAFETY: by the contract above.
                $(if let Some($a) = unsafe { call.raw().arguments::<args::$command>() } { $change })*
            };
        }
        narrow!(CmdDrawMultiEXT => |a| {
            (a.vertex_info, a.draw_count) = (self.among(first_vertices, a.vertex_info, arena), count);
            a.stride = size_of::<vk::MultiDrawInfoEXT>() as u32;
        });
        narrow!(CmdDrawMultiIndexedEXT => |a| {
            (a.index_info, a.draw_count) = (self.among(first_indices, a.index_info, arena), count);
            a.stride = size_of::<vk::MultiDrawIndexedInfoEXT>() as u32;
        });
        let Some((buffer, stride)) = own else { return };
        narrow!(CmdDrawIndirect, CmdDrawIndexedIndirect, CmdDrawMeshTasksIndirectEXT, CmdDrawMeshTasksIndirectNV => |a| {
            (a.buffer, a.offset, a.stride, a.draw_count) = (buffer, FIRST_COMMAND as u64, stride, count);
        });
        narrow!(CmdDrawIndirectCount, CmdDrawIndexedIndirectCount, CmdDrawMeshTasksIndirectCountEXT, CmdDrawMeshTasksIndirectCountNV => |a| {
            (a.buffer, a.offset, a.stride, a.max_draw_count) = (buffer, FIRST_COMMAND as u64, stride, count);
            (a.count_buffer, a.count_buffer_offset) = (buffer, 0);
        });
    }

    fn among<'a, T: vk::Structure<'a>>(&self, first: T, all: vk::Array<'a, T>, arena: &'a Arena) -> vk::Array<'a, T> {
        let own = all.iter().copied().take(self.parts.end as usize).skip(self.parts.start as usize);
        let empty = [first].into_iter().chain(std::iter::repeat(T::empty())).take(self.empty as usize);
        arena.array(&Vec::from_iter(empty.chain(own)))
    }
}

impl Recorder<'_> {
    /// Waits for the device, unless the call itself has the parts. `None` if it has none.
    pub fn read_parts(&mut self, state: &State, draw: &Draw) -> Result<Option<Parts>, Error> {
        let Some(mut parts) = Parts::of(state, draw.call_index, &draw.call) else { return Ok(None) };
        parts.read(&PartBuffers::of(&draw.bindings), |range: BufferRange| {
            self.read_ranges(state, &[range]).map(|all| all.concat())
        })?;
        Ok(Some(parts))
    }

    /// From now on, the draw's call stands for these of its parts.
    pub fn narrow(&mut self, draw: &Draw, all: &Parts, parts: Range<u32>) -> Result<(), Error> {
        let empty = if sees_draw_id(&draw.bindings) { parts.start } else { 0 };
        // Empty commands add up to the square of the parts, so they must not all be held at once.
        self.empty_commands += u64::from(empty);
        if self.empty_commands > MAX_EMPTY_COMMANDS {
            self.empty_commands = 0;
            self.flush()?;
        }
        let mut buffer = None;

        if let Some(step) = all.indirect().map(|indirect| indirect.step()) {
            let (count, first) = (empty as usize + parts.len(), FIRST_COMMAND + empty as usize * step);
            let commands = all.bytes.get(parts.start as usize * step..).unwrap_or_default();
            let (commands, size) =
                (&commands[..commands.len().min(parts.len() * step)], (FIRST_COMMAND + count * step) as u64);
            let own = OwnBuffer::new(&self.gpu.objects.device, size, Usage::INDIRECT_BUFFER, MemoryLocation::CpuToGpu)?;
            own.allocation.change(0..size, |room| {
                room.fill(0);
                room[..size_of::<u32>()].copy_from_slice(&(count as u32).to_le_bytes());
                room[first..][..commands.len()].copy_from_slice(commands);
            });
            buffer = Some((own, step as u32));
        }
        // Lavapipe skips all of a multi-draw whose first command is empty. One vertex makes no line or triangle either.
        let is_lavapipe = self.gpu.objects.device.physical.driver == raw::DriverId::MESA_LLVMPIPE;
        let first_count = u32::from(is_lavapipe && empty > 0 && buffer.is_none());
        if first_count > 0 && draws_lone_vertices(&draw.bindings) {
            let (index, frame) = (draw.index, draw.frame);
            return Err(Error::Device(format!(
                "draw {index} of frame {frame} is a multi-draw of points that sees gl_DrawID, whose parts lavapipe cannot run alone"
            )));
        }
        self.widen();
        self.narrowed = Some(NarrowedDraw { call: draw.call_index, parts, empty, first_count, buffer });
        Ok(())
    }

    /// Undoes [`narrow`](Self::narrow).
    pub fn widen(&mut self) {
        if let Some(buffer) = self.narrowed.take().and_then(|narrowed| narrowed.buffer) {
            self.gpu.submissions.keep(buffer);
        }
    }
}

fn draws_lone_vertices(bindings: &ResourceBindings) -> bool {
    let Some(PipelineState::Graphics(state)) = &bindings.state else { return false };
    match state.input_assembly.topology {
        vk::PrimitiveTopology::PATCH_LIST => state.input_assembly.patch_control_points == 1,
        other => other == vk::PrimitiveTopology::POINT_LIST,
    }
}

fn sees_draw_id(bindings: &ResourceBindings) -> bool {
    bindings.shaders.iter().any(|shader| shader.code.module().map_or(true, vkscope_spirv::Module::has_draw_index))
}

impl Probe<'_, '_> {
    /// The parts of the current draw, for which it may wait for the device. `None` if the command has none.
    pub fn parts(&mut self, draw: &Draw) -> Result<Option<Parts>, Error> {
        self.recorder.read_parts(self.state, draw)
    }
}
