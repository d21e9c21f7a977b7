//! What the code of any stage does.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use spirv::{Decoration, ExecutionMode, MemorySemantics, Op, Scope, StorageClass};

use crate::ScalarKind;
use crate::effect::Access;
use crate::inspect::entry::Entry;
use crate::inspect::grammar::{InstructionClass, SubgroupClass, known, subgroup_class};
use crate::inspect::{BuiltIn, Error, Resource, ResourceKind};
use crate::instruction::{Id, Instruction};

/// Of the descriptors that the code touches. An array counts whole, and an unbounded one as 1.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Counts {
    pub textures: u64,
    pub samplers: u64,
    /// Storage textures, storage texel buffers and input attachments.
    pub images: u64,
    pub uniform_buffers: u64,
    pub storage_buffers: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reconvergence {
    SubgroupUniform,
    Maximal,
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct CalledFunction {
    pub id: u32,
    pub name: Option<String>,
    /// Its own, without those of what it calls.
    pub instructions: u32,
    /// The ids of the functions that it calls.
    pub calls: BTreeSet<u32>,
}

#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Behaviour {
    pub counts: Counts,
    pub float_widths: BTreeSet<u32>,
    pub integer_widths: BTreeSet<u32>,
    /// It asks for them, or samples in a way that does.
    pub derivatives: bool,
    /// To a buffer or an image.
    pub writes_memory: bool,
    pub atomics: bool,
    pub control_barriers: bool,
    pub memory_barriers: bool,
    pub subgroup_operations: BTreeSet<SubgroupClass>,
    /// That the module or the pipeline demands.
    pub subgroup_size: Option<u32>,
    /// It touches an unbounded array of descriptors, or a descriptor heap.
    pub bindless: bool,
    pub reads_addresses: bool,
    pub writes_addresses: bool,
    pub ray_queries: bool,
    pub traces_rays: bool,
    pub debug_printf: bool,
    /// Each execution mode, with the widths that it is set for.
    pub float_controls: BTreeMap<String, BTreeSet<u32>>,
    pub reconvergence: Option<Reconvergence>,
    /// That it writes; for a fragment shader, that it reads.
    pub clip_distances: u32,
    pub cull_distances: u32,
    /// By buffer.
    pub transform_feedback_strides: BTreeMap<u32, u32>,
    /// Each function counts once, however often it is called.
    pub instruction_mix: BTreeMap<InstructionClass, u32>,
    /// The entry point's function comes first.
    pub call_graph: Vec<CalledFunction>,
}

impl Behaviour {
    pub(crate) fn new(entry: &Entry, resources: &[Resource], built_ins: &[BuiltIn]) -> Result<Self, Error> {
        let distances = |which| {
            let is_meant = |it: &&BuiltIn| it.written || it.read && entry.stage == crate::inspect::Stage::Fragment;
            built_ins.iter().filter(is_meant).find(|it| it.which == Some(which)).and_then(|it| it.length).unwrap_or(0)
        };
        let mut found = Self {
            subgroup_size: entry.modes.value(ExecutionMode::SubgroupSize),
            reads_addresses: entry.trace.addresses.contains(&Access::Read),
            writes_addresses: entry.trace.addresses.contains(&Access::Write),
            clip_distances: distances(spirv::BuiltIn::ClipDistance),
            cull_distances: distances(spirv::BuiltIn::CullDistance),
            ..Self::default()
        };
        found.writes_memory = found.writes_addresses;
        found.note_modes(entry);
        found.note_variables(entry)?;
        resources.iter().filter(|resource| !resource.access.is_empty()).for_each(|it| found.note_resource(it));
        for (id, code) in &entry.trace.functions {
            let name = entry.context.types.copy_name(entry.context.module.name(*id))?;
            let mut function = CalledFunction { id: *id, name, instructions: 0, calls: BTreeSet::new() };
            for &instruction in code.iter() {
                let class = instruction.op.and_then(known).map_or(Some(InstructionClass::Other), |it| it.class);
                let Some(class) = class else { continue };
                function.instructions += 1;
                function.calls.extend(instruction.operands.get(2).filter(|_| class == InstructionClass::Call));
                *found.instruction_mix.entry(class).or_default() += 1;
                found.note_instruction(entry, instruction, class);
                found.note_width(entry, instruction);
            }
            found.call_graph.push(function);
        }
        Ok(found)
    }

    fn note_modes(&mut self, entry: &Entry) {
        use ExecutionMode::*;
        for (mode, values, ids) in entry.modes.all() {
            let width = match mode {
                DenormPreserve | DenormFlushToZero | SignedZeroInfNanPreserve | RoundingModeRTE | RoundingModeRTZ => {
                    values.first().copied()
                }
                FPFastMathDefault => ids.first().and_then(|&id| entry.context.types.scalar(id)).map(|it| it.bits),
                _ => continue,
            };
            self.float_controls.entry(format!("{mode:?}")).or_default().extend(width);
        }
        let kinds = [
            (MaximallyReconvergesKHR, Reconvergence::Maximal),
            (SubgroupUniformControlFlowKHR, Reconvergence::SubgroupUniform),
        ];
        self.reconvergence = kinds.into_iter().find(|(mode, _)| entry.modes.has(*mode)).map(|(_, kind)| kind);
    }

    fn note_variables(&mut self, entry: &Entry) -> Result<(), Error> {
        let table = &entry.context.module.decorations;
        for variable in entry.variables() {
            let own = table.of(variable.id);
            let built_in = own.value(Decoration::BuiltIn).and_then(spirv::BuiltIn::from_u32);
            if matches!(built_in, Some(spirv::BuiltIn::ResourceHeapEXT | spirv::BuiltIn::SamplerHeapEXT)) {
                self.bindless |= entry.referenced.contains(&variable.id);
                self.writes_memory |= entry.does(variable.id, Access::Write);
            }
            if let (Some(StorageClass::Output), Some(data_type)) = (variable.class, variable.data_type) {
                // On a block they may be on the members instead.
                let both = own.or(table.of_member(entry.context.types.innermost_element(data_type)?.0, 0));
                let stride = both.value(Decoration::XfbBuffer).zip(both.value(Decoration::XfbStride));
                self.transform_feedback_strides
                    .extend(stride.filter(|&(_, bytes)| bytes > 0 && entry.modes.has(ExecutionMode::Xfb)));
            }
        }
        Ok(())
    }

    fn note_resource(&mut self, resource: &Resource) {
        use ResourceKind::*;
        self.bindless |= resource.count.is_none();
        self.writes_memory |= resource.access.contains(&Access::Write);
        let counter = match resource.kind {
            kind if kind.is_texture() => &mut self.counts.textures,
            Sampler | ComparisonSampler => &mut self.counts.samplers,
            StorageTexture | StorageTexelBuffer | InputAttachment => &mut self.counts.images,
            UniformBuffer => &mut self.counts.uniform_buffers,
            StorageBuffer => &mut self.counts.storage_buffers,
            _ => return,
        };
        *counter += u64::from(resource.count.unwrap_or(1));
    }

    fn note_instruction(&mut self, entry: &Entry, instruction: Instruction, class: InstructionClass) {
        let Some(op) = instruction.op else { return };
        let (name, value) = (known(op).map_or("", |it| it.name), |id| entry.context.types.constants.value(id));
        self.derivatives |=
            class == InstructionClass::Derivative || name.ends_with("ImplicitLod") || op == Op::ImageQueryLod;
        self.atomics |= class == InstructionClass::Atomic;
        self.ray_queries |= name.starts_with("RayQuery");
        self.traces_rays |= class == InstructionClass::Ray && name.contains("Trace");
        self.subgroup_operations.extend(subgroup_class(instruction));
        match (op, instruction.operands) {
            (Op::ControlBarrier, &[scope, _, semantics]) => {
                let storage = MemorySemantics::UNIFORM_MEMORY
                    | MemorySemantics::WORKGROUP_MEMORY
                    | MemorySemantics::IMAGE_MEMORY
                    | MemorySemantics::OUTPUT_MEMORY;
                self.control_barriers = true;
                self.memory_barriers |= value(semantics).is_none_or(|bits| bits as u32 & storage.bits() != 0);
                self.subgroup_operations
                    .extend((value(scope) == Some(Scope::Subgroup as u64)).then_some(SubgroupClass::Basic));
            }
            (Op::MemoryBarrier, _) => self.memory_barriers = true,
            (Op::ExtInst, &[_, _, set, ..]) => self.debug_printf |= entry.context.is_printf(set),
            _ => {}
        }
    }

    /// Of the numbers that an instruction gives or stores.
    fn note_width(&mut self, entry: &Entry, instruction: Instruction) {
        let module = entry.context.module;
        let stored = instruction.operands.get(1).copied().filter(|_| instruction.op == Some(Op::Store));
        let Some(data_type) = stored.or(module.result_of(instruction)).and_then(|value| module.type_of(value)) else {
            return;
        };
        let component = |outer: &Instruction| match outer.op? {
            Op::TypeVector
            | Op::TypeMatrix
            | Op::TypeCooperativeMatrixKHR
            | Op::TypeCooperativeMatrixNV
            | Op::TypeVectorIdEXT => module.definition(*outer.operands.get(1)?),
            _ => None,
        };
        let innermost: Option<Id> =
            std::iter::successors(Some(data_type), component).take(3).last().and_then(|it| it.operand(0).ok());
        match innermost.and_then(|id| entry.context.types.scalar(id)).map(|it| (it.scalar, it.bits)) {
            Some((ScalarKind::Float | ScalarKind::OtherFloat, bits)) => self.float_widths.insert(bits),
            Some((ScalarKind::Int | ScalarKind::Uint, bits)) => self.integer_widths.insert(bits),
            _ => false,
        };
    }
}
