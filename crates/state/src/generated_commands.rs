//! Device-generated commands (`VK_EXT_device_generated_commands`): their layouts, their execution sets, and the plain
//! commands that one sequence amounts to.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;
use vkscope_registry::table::Layout;
use vkscope_registry::vk::{self, IndirectCommandsTokenTypeEXT as Kind, Structure};
use vkscope_registry::{Arena, Args, Call, Error, args};

use crate::bound::Bound;
use crate::draws::Gatherer;
use crate::own_calls::one;
use crate::parts::{OwnCommands, outside};
use crate::pipelines::Program;
use crate::{ActivePass, Indirect, IndirectCommand, Map, Part, Recorded, Role, State, points_of};

/// `DXGI_FORMAT_R32_UINT`, which an index buffer token may use in place of a `VkIndexType`.
const DXGI_32_BIT_INDICES: u32 = 42;

#[derive(Clone, Copy)]
enum Token {
    /// With the stages that get a shader object, if it does not choose a pipeline.
    ExecutionSet(Option<vk::ShaderStageFlags>),
    Push {
        range: vk::PushConstantRange,
        is_sequence_index: bool,
        is_push_data: bool,
    },
    IndexBuffer {
        is_dxgi: bool,
    },
    VertexBuffer(u32),
    Action(Kind),
}

struct CommandsLayout {
    stride: u32,
    pipeline_layout: vk::PipelineLayoutId,
    /// Each with its offset in a sequence.
    tokens: Vec<(Token, u32)>,
}

#[derive(Clone, Default)]
struct ExecutionSet {
    /// The ids of its pipelines or shader objects, by index.
    members: BTreeMap<u32, u64>,
    /// All their shaders together.
    program: OnceLock<Arc<Program>>,
}

#[derive(Clone, Default)]
pub struct GeneratedCommands {
    layouts: Map<vk::IndirectCommandsLayoutIdEXT, Arc<CommandsLayout>>,
    execution_sets: Map<vk::IndirectExecutionSetIdEXT, ExecutionSet>,
}

impl GeneratedCommands {
    pub fn forget(&mut self, id: u64) {
        self.layouts.remove(&vk::IndirectCommandsLayoutIdEXT(id));
        self.execution_sets.remove(&vk::IndirectExecutionSetIdEXT(id));
    }

    fn update(&mut self, set: vk::IndirectExecutionSetIdEXT, members: impl Iterator<Item = (u32, u64)>) {
        let set = self.execution_sets.entry(set).or_default();
        set.members.extend(members);
        set.program = OnceLock::new();
    }
}

impl Token {
    fn new(token: &vk::IndirectCommandsLayoutTokenEXT) -> Option<Self> {
        // SAFETY: the decoder filled the member that the type selects.
        unsafe {
            Some(match token.ty {
                Kind::EXECUTION_SET_EXT => {
                    let of = token.data.execution_set.get()?;
                    Self::ExecutionSet(
                        (of.ty == vk::IndirectExecutionSetInfoTypeEXT::SHADER_OBJECTS_EXT).then_some(of.shader_stages),
                    )
                }
                Kind::PUSH_CONSTANT_EXT
                | Kind::SEQUENCE_INDEX_EXT
                | Kind::PUSH_DATA_EXT
                | Kind::PUSH_DATA_SEQUENCE_INDEX_EXT => Self::Push {
                    range: token.data.push_constant.get()?.update_range,
                    is_sequence_index: [Kind::SEQUENCE_INDEX_EXT, Kind::PUSH_DATA_SEQUENCE_INDEX_EXT]
                        .contains(&token.ty),
                    is_push_data: [Kind::PUSH_DATA_EXT, Kind::PUSH_DATA_SEQUENCE_INDEX_EXT].contains(&token.ty),
                },
                Kind::INDEX_BUFFER_EXT => Self::IndexBuffer {
                    is_dxgi: token.data.index_buffer.get()?.mode
                        == vk::IndirectCommandsInputModeFlagsEXT::DXGI_INDEX_BUFFER_EXT,
                },
                Kind::VERTEX_BUFFER_EXT => Self::VertexBuffer(token.data.vertex_buffer.get()?.vertex_binding_unit),
                action => Self::Action(action),
            })
        }
    }
}

impl State {
    pub(crate) fn track_generated_commands(&mut self, args: Args) -> Option<()> {
        let known = &mut self.generated_commands;
        match args {
            Args::CreateIndirectCommandsLayoutEXT(a) => {
                let info = a.create_info.get()?;
                let tokens = info.tokens.iter().filter_map(|token| Some((Token::new(token)?, token.offset))).collect();
                let layout =
                    CommandsLayout { stride: info.indirect_stride, pipeline_layout: info.pipeline_layout, tokens };
                known.layouts.insert(*a.indirect_commands_layout.get()?, Arc::new(layout));
            }
            Args::CreateIndirectExecutionSetEXT(a) => {
                let info = a.create_info.get()?;
                // SAFETY: the decoder filled the member that the type selects.
                let initial = unsafe {
                    match info.ty {
                        vk::IndirectExecutionSetInfoTypeEXT::PIPELINES_EXT => {
                            vec![info.info.pipeline_info.get()?.initial_pipeline.0]
                        }
                        vk::IndirectExecutionSetInfoTypeEXT::SHADER_OBJECTS_EXT => {
                            info.info.shader_info.get()?.initial_shaders.iter().map(|id| id.0).collect()
                        }
                        _ => return None,
                    }
                };
                known.update(*a.indirect_execution_set.get()?, (0..).zip(initial));
            }
            Args::UpdateIndirectExecutionSetPipelineEXT(a) => {
                known.update(
                    a.indirect_execution_set,
                    a.execution_set_writes.iter().map(|of| (of.index, of.pipeline.0)),
                );
            }
            Args::UpdateIndirectExecutionSetShaderEXT(a) => {
                known.update(a.indirect_execution_set, a.execution_set_writes.iter().map(|of| (of.index, of.shader.0)));
            }
            _ => {}
        }
        Some(())
    }

    /// Every shader that a sequence can choose.
    fn program_of_set(&self, id: vk::IndirectExecutionSetIdEXT, initial: &Program) -> Option<Arc<Program>> {
        let set = self.generated_commands.execution_sets.get(&id)?;
        let gather = || {
            let stages_of = |id: &u64| {
                let object = || Some(std::slice::from_ref(&self.shaders.objects.get(&vk::ShaderIdEXT(*id))?.stage));
                self.pipeline_stages(vk::PipelineId(*id)).or_else(object).unwrap_or_default()
            };
            let (all, mut seen) =
                (initial.stages.iter().chain(set.members.values().flat_map(stages_of)), FxHashSet::default());
            let stages = all.filter(|stage| seen.insert(Arc::as_ptr(stage))).cloned().collect();
            Arc::new(Program::new(stages, initial.layout.clone()))
        };
        Some(set.program.get_or_init(gather).clone())
    }
}

impl Gatherer<'_> {
    /// All that any sequence may reach. `None` if the command is not `vkCmdExecuteGeneratedCommandsEXT`.
    pub fn generated_commands(&mut self, call: &Call, bound: &Bound, pass: Option<&ActivePass>) -> Option<()> {
        let Args::CmdExecuteGeneratedCommandsEXT(a) = call.args() else { return None };
        let (info, mut bound) = (a.generated_commands_info.get()?, bound.clone());
        let point = *points_of(info.shader_stages).first()?;
        let at = bound.points.get_mut(&point)?;
        if let Some(program) = self.state.program_of_set(info.indirect_execution_set, &at.program) {
            at.program = program;
        }
        self.shader_draw(call, point, &bound, pass);
        // Each pipeline of the set has its own masks.
        let attachments = self.bindings.outputs.iter_mut().zip(pass.iter().flat_map(|pass| &pass.attachments));
        attachments.for_each(|(output, attachment)| output.written = !attachment.is_read_only);
        self.addressed(Role::Indirect, info.indirect_address, info.indirect_address_size);
        self.addressed(Role::Count, info.sequence_count_address, 4);
        self.bindings.parts = (info.sequence_count_address == 0).then_some(info.max_sequence_count);
        Some(())
    }
}

/// What one `vkCmdExecuteGeneratedCommandsEXT` tells of its sequences.
pub(crate) struct Sequences {
    layout: Arc<CommandsLayout>,
    execution_set: vk::IndirectExecutionSetIdEXT,
    point: vk::PipelineBindPoint,
    max_count: u32,
    max_draw_count: u32,
}

impl Sequences {
    pub fn of(state: &State, info: &vk::GeneratedCommandsInfoEXT) -> Option<Self> {
        Some(Self {
            layout: state.generated_commands.layouts.get(&info.indirect_commands_layout)?.clone(),
            execution_set: info.indirect_execution_set,
            point: *points_of(info.shader_stages).first()?,
            max_count: info.max_sequence_count,
            max_draw_count: info.max_draw_count,
        })
    }

    pub fn count(&self, in_buffer: Option<u32>) -> u32 {
        in_buffer.unwrap_or(self.max_count).min(self.max_count)
    }

    pub fn step(&self) -> usize {
        self.layout.stride.max(1) as usize
    }

    pub fn part(&self, state: &State, own: OwnCommands, bytes: &[u8], number: u32) -> Result<Part, Error> {
        let mut commands = Vec::new();
        for &(token, offset) in &self.layout.tokens {
            let bytes = bytes.get(number as usize * self.step() + offset as usize..).unwrap_or_default();
            commands.push(Sequence { of: self, state, own, number, bytes }.command(token)?);
        }
        // The action is the last token.
        Ok(Part { action: commands.pop().ok_or_else(|| outside(number))?, state_commands: commands })
    }
}

struct Sequence<'s> {
    of: &'s Sequences,
    state: &'s State,
    own: OwnCommands,
    number: u32,
    /// From the current token on.
    bytes: &'s [u8],
}

impl Sequence<'_> {
    fn fields(&self, layout: &'static Layout) -> Result<IndirectCommand<'_>, Error> {
        Indirect::packed(layout).command(self.bytes, 0).ok_or_else(|| outside(self.number))
    }

    /// The buffer and the offset of a token's `bufferAddress`.
    fn buffer(&self, fields: &IndirectCommand) -> (vk::BufferId, u64) {
        let (address, size) = (fields.member("bufferAddress").unwrap_or(0), fields.member("size").unwrap_or(1));
        self.state.buffer_holding(address, size).unwrap_or_default()
    }

    fn member(&self, position: usize) -> Result<u64, Error> {
        let index = self.bytes.as_chunks().0.get(position).copied().map(u32::from_le_bytes);
        let (index, sets) = (index.ok_or_else(|| outside(self.number))?, &self.state.generated_commands.execution_sets);
        let member = sets.get(&self.of.execution_set).and_then(|set| set.members.get(&index));
        let cause = || format!("its part {} chooses member {index} of the execution set, which is empty", self.number);
        member.copied().ok_or_else(|| Error::Arguments { command: "vkCmdExecuteGeneratedCommandsEXT", cause: cause() })
    }

    fn command(&self, token: Token) -> Result<Recorded, Error> {
        let (OwnCommands { at, command_buffer }, arena) = (self.own, Arena::default());
        match token {
            Token::ExecutionSet(None) => {
                let pipeline = vk::PipelineId(self.member(0)?);
                Recorded::own(
                    at,
                    args::CmdBindPipeline { command_buffer, pipeline_bind_point: self.of.point, pipeline },
                )
            }
            Token::ExecutionSet(Some(all)) => {
                let stages = Vec::from_iter(
                    (0..u32::BITS).map(|bit| vk::ShaderStageFlags(all.0 & 1 << bit)).filter(|stage| stage.0 != 0),
                );
                let shaders = (0..stages.len()).map(|position| self.member(position).map(vk::ShaderIdEXT));
                let (stage_count, shaders) =
                    (stages.len() as u32, arena.array(&shaders.collect::<Result<Vec<_>, _>>()?));
                Recorded::own(
                    at,
                    args::CmdBindShadersEXT { command_buffer, stage_count, stages: arena.array(&stages), shaders },
                )
            }
            Token::Push {
                range: vk::PushConstantRange { stage_flags, offset, size },
                is_sequence_index,
                is_push_data,
            } => {
                let index = self.number.to_le_bytes();
                let bytes = if is_sequence_index { &index } else { self.bytes }.get(..size as usize);
                let values = arena.array(bytes.ok_or_else(|| outside(self.number))?);
                if is_push_data {
                    let data = vk::HostAddressRangeConstEXT { address: values, size: size as usize };
                    let info = vk::PushDataInfoEXT { offset, data, ..Structure::empty() };
                    return Recorded::own(at, args::CmdPushDataEXT { command_buffer, push_data_info: one(&info) });
                }
                let layout = self.of.layout.pipeline_layout;
                Recorded::own(at, args::CmdPushConstants { command_buffer, layout, stage_flags, offset, size, values })
            }
            Token::IndexBuffer { is_dxgi } => {
                let fields = self.fields(vk::BindIndexBufferIndirectCommandEXT::layout())?;
                let index_type = match fields.word("indexType").unwrap_or(0) {
                    DXGI_32_BIT_INDICES if is_dxgi => vk::IndexType::UINT32,
                    _ if is_dxgi => vk::IndexType::UINT16,
                    given => vk::IndexType(given as i32),
                };
                let ((buffer, offset), size) = (self.buffer(&fields), fields.member("size").unwrap_or(0));
                Recorded::own(at, args::CmdBindIndexBuffer2 { command_buffer, buffer, offset, size, index_type })
            }
            Token::VertexBuffer(first_binding) => {
                let fields = self.fields(vk::BindVertexBufferIndirectCommandEXT::layout())?;
                let (buffer, offset) = self.buffer(&fields);
                let [sizes, strides] = ["size", "stride"].map(|name| arena.array(&[fields.member(name).unwrap_or(0)]));
                let (buffers, offsets) = (arena.array(&[buffer]), arena.array(&[offset]));
                Recorded::own(
                    at,
                    args::CmdBindVertexBuffers2 {
                        command_buffer,
                        first_binding,
                        binding_count: 1,
                        buffers,
                        offsets,
                        sizes,
                        strides,
                    },
                )
            }
            Token::Action(kind) => self.action(kind),
        }
    }

    fn action(&self, kind: Kind) -> Result<Recorded, Error> {
        let layout = match kind {
            Kind::DRAW_EXT => vk::DrawIndirectCommand::layout(),
            Kind::DRAW_INDEXED_EXT => vk::DrawIndexedIndirectCommand::layout(),
            Kind::DISPATCH_EXT => vk::DispatchIndirectCommand::layout(),
            Kind::DRAW_MESH_TASKS_EXT => vk::DrawMeshTasksIndirectCommandEXT::layout(),
            Kind::DRAW_MESH_TASKS_NV_EXT => vk::DrawMeshTasksIndirectCommandNV::layout(),
            Kind::TRACE_RAYS2_EXT => vk::TraceRaysIndirectCommand2KHR::layout(),
            _ => return self.indirect_draw(kind),
        };
        self.own.action(&self.fields(layout)?)
    }

    fn indirect_draw(&self, kind: Kind) -> Result<Recorded, Error> {
        let (OwnCommands { at, command_buffer }, fields) =
            (self.own, self.fields(vk::DrawIndirectCountIndirectCommandEXT::layout())?);
        let ((buffer, offset), stride) = (self.buffer(&fields), fields.word("stride").unwrap_or(0));
        let draw_count = fields.word("commandCount").unwrap_or(0).min(self.of.max_draw_count);
        macro_rules! draw {
            ($command:ident) => {
                Recorded::own(at, args::$command { command_buffer, buffer, offset, draw_count, stride })
            };
        }
        match kind {
            Kind::DRAW_COUNT_EXT => draw!(CmdDrawIndirect),
            Kind::DRAW_INDEXED_COUNT_EXT => draw!(CmdDrawIndexedIndirect),
            Kind::DRAW_MESH_TASKS_COUNT_EXT => draw!(CmdDrawMeshTasksIndirectEXT),
            Kind::DRAW_MESH_TASKS_COUNT_NV_EXT => draw!(CmdDrawMeshTasksIndirectNV),
            _ => Err(Error::Arguments {
                command: "vkCmdExecuteGeneratedCommandsEXT",
                cause: format!("vkscope does not know the token {kind:?}"),
            }),
        }
    }
}
