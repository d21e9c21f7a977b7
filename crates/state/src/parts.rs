//! The parts of a draw: each command of a multi-draw or an indirect draw, and each sequence of generated commands.
//!
//! A part is given as the plain commands that it amounts to, so that all that is known of plain draws holds for it.

use vkscope_capture_format::CallIndex;
use vkscope_registry::vk::{self, CommandBufferId};
use vkscope_registry::{Arena, Args, Call, Error, args};

use crate::generated_commands::Sequences;
use crate::{
    BufferRange, DrawIndex, Indirect, IndirectCommand, Recorded, ResourceBindings, Role, State, Step, VertexArguments,
};

/// Whether the device makes the commands of this call, with their own pipelines and bindings.
pub fn is_generated(call: &Call) -> bool {
    matches!(call.args(), Args::CmdExecuteGeneratedCommandsEXT(_))
}

/// Where the device finds a draw's parts. A multi-draw needs neither buffer.
#[derive(Default)]
pub struct PartBuffers {
    pub commands: Option<BufferRange>,
    pub count: Option<BufferRange>,
}

impl PartBuffers {
    pub fn of(bindings: &ResourceBindings) -> Self {
        let find = |role| bindings.arguments.iter().find(|of| of.role == role)?.target.buffer_range();
        Self { commands: find(Role::Indirect), count: find(Role::Count) }
    }
}

/// One part, as commands that have the draw's own call index.
pub struct Part {
    /// What a generated sequence binds and pushes first.
    pub state_commands: Vec<Recorded>,
    pub action: Recorded,
}

impl Part {
    /// Decodes one of its commands. Only the action is a `draw`.
    pub fn step<'a>(command: &Recorded, draw: Option<DrawIndex>, arena: &'a Arena) -> Result<Step<'a>, Error> {
        let call = Call::decode(command.command().id, command.arguments(), arena)?;
        Ok(Step { recorded: command.clone(), call, draw, starts_command_buffer: false, begins: None, ends_pass: false })
    }
}

enum Source {
    Given { all: Vec<VertexArguments>, is_indexed: bool },
    Indirect(Indirect),
    Generated(Sequences),
}

/// The parts of one draw. They count from 0, as `gl_DrawID` does.
pub struct Parts {
    call: CallIndex,
    command_buffer: CommandBufferId,
    source: Source,
    count: u32,
    /// The indirect commands, or the sequences.
    pub bytes: Vec<u8>,
}

impl Parts {
    /// `None` for a command that has no parts. Their bytes are yet to be [read](Self::read).
    pub fn of(state: &State, at: CallIndex, call: &Call) -> Option<Self> {
        let source = match call.args() {
            Args::CmdDrawMultiEXT(_) => Source::Given { all: VertexArguments::all_of(call.args())?, is_indexed: false },
            Args::CmdDrawMultiIndexedEXT(_) => {
                Source::Given { all: VertexArguments::all_of(call.args())?, is_indexed: true }
            }
            Args::CmdExecuteGeneratedCommandsEXT(a) => {
                Source::Generated(Sequences::of(state, a.generated_commands_info.get()?)?)
            }
            other => Source::Indirect(Indirect::of(other).filter(|_| call.command.name.starts_with("vkCmdDraw"))?),
        };
        let count = if let Source::Given { all, .. } = &source { all.len() as u32 } else { 0 };
        Some(Self { call: at, command_buffer: CommandBufferId(call.dispatchable()), source, count, bytes: Vec::new() })
    }

    /// `read` gives what a range holds just before the draw.
    pub fn read<E>(
        &mut self,
        buffers: &PartBuffers,
        mut read: impl FnMut(BufferRange) -> Result<Vec<u8>, E>,
    ) -> Result<(), E> {
        let Some(commands) = buffers.commands else { return Ok(()) };
        let word = buffers.count.map(&mut read).transpose()?;
        let counted = word.map(|bytes| bytes.first_chunk().copied().map_or(0, u32::from_le_bytes));
        let (count, step) = match &self.source {
            Source::Given { .. } => return Ok(()),
            Source::Indirect(indirect) => (indirect.count(counted), indirect.step()),
            Source::Generated(sequences) => (sequences.count(counted), sequences.step()),
        };
        self.bytes = read(BufferRange { size: commands.size.min(u64::from(count) * step as u64), ..commands })?;
        self.count = count.min(self.bytes.len().div_ceil(step) as u32);
        Ok(())
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    /// How its commands lie in [`bytes`](Self::bytes), if it is an indirect draw.
    pub fn indirect(&self) -> Option<Indirect> {
        if let Source::Indirect(indirect) = self.source { Some(indirect) } else { None }
    }

    /// Empty unless each part is a draw of vertices with the same bindings.
    pub fn vertex_arguments(&self) -> Vec<VertexArguments> {
        match &self.source {
            Source::Given { all, .. } => all.clone(),
            Source::Indirect(of) => {
                of.commands(&self.bytes, None).iter().filter_map(IndirectCommand::vertex_arguments).collect()
            }
            Source::Generated(_) => Vec::new(),
        }
    }

    pub fn get(&self, state: &State, number: u32) -> Result<Part, Error> {
        let own = OwnCommands { at: self.call, command_buffer: self.command_buffer };
        let action = match &self.source {
            Source::Given { all, is_indexed } => {
                own.draw(*all.get(number as usize).ok_or_else(|| outside(number))?, *is_indexed)
            }
            Source::Indirect(of) => own.action(&of.command(&self.bytes, number).ok_or_else(|| outside(number))?),
            Source::Generated(sequences) => return sequences.part(state, own, &self.bytes, number),
        };
        Ok(Part { state_commands: Vec::new(), action: action? })
    }
}

pub(crate) fn outside(number: u32) -> Error {
    Error::Arguments { command: "an indirect command", cause: format!("its part {number} lies outside its buffer") }
}

/// Makes the commands of one draw's parts.
#[derive(Clone, Copy)]
pub(crate) struct OwnCommands {
    pub at: CallIndex,
    pub command_buffer: CommandBufferId,
}

impl OwnCommands {
    fn draw(self, of: VertexArguments, is_indexed: bool) -> Result<Recorded, Error> {
        let (
            Self { at, command_buffer },
            VertexArguments { first, count, vertex_offset, first_instance, instances: instance_count },
        ) = (self, of);
        match is_indexed {
            true => Recorded::own(
                at,
                args::CmdDrawIndexed {
                    command_buffer,
                    index_count: count,
                    instance_count,
                    first_index: first,
                    vertex_offset,
                    first_instance,
                },
            ),
            false => Recorded::own(
                at,
                args::CmdDraw {
                    command_buffer,
                    vertex_count: count,
                    instance_count,
                    first_vertex: first,
                    first_instance,
                },
            ),
        }
    }

    /// The plain command that does what an indirect one asks for.
    pub fn action(self, command: &IndirectCommand) -> Result<Recorded, Error> {
        let (Self { at, command_buffer }, word) = (self, |name| command.word(name).unwrap_or(0));
        if let Some(arguments) = command.vertex_arguments() {
            self.draw(arguments, command.word("indexCount").is_some())
        } else if let Some(task_count) = command.word("taskCount") {
            Recorded::own(at, args::CmdDrawMeshTasksNV { command_buffer, task_count, first_task: word("firstTask") })
        } else if let Some(group_count_x) = command.word("groupCountX") {
            let [group_count_y, group_count_z] = ["groupCountY", "groupCountZ"].map(word);
            Recorded::own(at, args::CmdDrawMeshTasksEXT { command_buffer, group_count_x, group_count_y, group_count_z })
        } else if let Some(group_count_x) = command.word("x") {
            let [group_count_y, group_count_z] = ["y", "z"].map(word);
            Recorded::own(at, args::CmdDispatch { command_buffer, group_count_x, group_count_y, group_count_z })
        } else {
            self.trace_rays(command)
        }
    }

    fn trace_rays(self, command: &IndirectCommand) -> Result<Recorded, Error> {
        let region = |table: &str| {
            let [device_address, size, stride] =
                ["Address", "Size", "Stride"].map(|part| command.member(&format!("{table}{part}")));
            let (device_address, size) = (device_address.unwrap_or(0), size.unwrap_or(0));
            vk::StridedDeviceAddressRegionKHR { device_address, size, stride: stride.unwrap_or(size) }
        };
        let regions =
            ["raygenShaderRecord", "missShaderBindingTable", "hitShaderBindingTable", "callableShaderBindingTable"]
                .map(region);
        let [raygen, miss, hit, callable] = regions.each_ref().map(crate::own_calls::one);
        let [width, height, depth] = ["width", "height", "depth"].map(|side| command.word(side).unwrap_or(0));
        let trace = args::CmdTraceRaysKHR {
            command_buffer: self.command_buffer,
            raygen_shader_binding_table: raygen,
            miss_shader_binding_table: miss,
            hit_shader_binding_table: hit,
            callable_shader_binding_table: callable,
            width,
            height,
            depth,
        };
        Recorded::own(self.at, trace)
    }
}
