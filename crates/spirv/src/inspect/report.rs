//! The whole report on a module.

use std::collections::BTreeSet;

use crate::{DataType, EntryPoint, Member, Module};
use serde::Serialize;
use spirv::{Capability, Decoration, ExecutionModel, Op, SourceLanguage, StorageClass};

use crate::inspect::entry::{Context, Entry};
use crate::inspect::grammar::literal;
use crate::inspect::stages::{Compute, Fragment, Geometry, Mesh, Tessellation, Vertex};
use crate::inspect::{
    Behaviour, BuiltIn, Error, PushConstants, Resource, SpecializationConstant, Storage, Variable, Varying, memory,
    resources, specialization, varyings,
};

/// Each entry point costs a pass over the module, so their number times its words is limited.
const MAX_WORDS_OF_ALL_PASSES: usize = 1 << 25;

/// Which entry points to look at, and under which specialization.
#[derive(Debug, Clone, Default)]
pub struct Query<'q> {
    /// Without it, all.
    pub entry_point: Option<&'q str>,
    /// A `VkShaderStageFlagBits`, for a name that several stages share.
    pub stage: Option<u32>,
    /// Pairs constant ids with their bytes.
    pub specialization: Vec<(u32, &'q [u8])>,
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The BLAKE3 of its words, each with its lowest byte first.
    pub hash: String,
    pub bytes: usize,
    pub spirv_version: String,
    pub source_language: Option<String>,
    pub capabilities: Vec<String>,
    pub extensions: Vec<String>,
    pub instruction_sets: BTreeSet<String>,
    pub entry_points: Vec<EntryReport>,
    pub structs: Vec<Structure>,
    pub address_types: Vec<AddressType>,
}

/// A type of buffer address.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct AddressType {
    pub to: DataType,
    /// From one element to the next, if the address may be indexed.
    pub stride: Option<u32>,
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Structure {
    pub id: u32,
    pub name: Option<String>,
    pub members: Vec<Member>,
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct EntryReport {
    pub name: String,
    pub stage: Stage,
    pub inputs: Vec<Varying>,
    pub outputs: Vec<Varying>,
    pub built_ins: Vec<BuiltIn>,
    pub specialization_constants: Vec<SpecializationConstant>,
    pub workgroup_size: Option<[u32; 3]>,
    /// The id of the specialization constant that sets each dimension.
    pub workgroup_size_constants: [Option<u32>; 3],
    pub workgroup_memory_size: u64,
    pub task_payload_size: u64,
    /// Workgroup memory, payloads, hit attributes and shader records.
    pub variables: Vec<Variable>,
    pub push_constants: Option<PushConstants>,
    pub resources: Vec<Resource>,
    pub behaviour: Behaviour,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vertex: Option<Vertex>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tessellation: Option<Tessellation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub geometry: Option<Geometry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mesh: Option<Mesh>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fragment: Option<Fragment>,
    /// For task and mesh shaders too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compute: Option<Compute>,
}

/// In the order in which they run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    Vertex,
    TessellationControl,
    TessellationEvaluation,
    Geometry,
    Task,
    Mesh,
    Fragment,
    Compute,
    RayGeneration,
    Intersection,
    AnyHit,
    ClosestHit,
    Miss,
    Callable,
    /// Not one of Vulkan's that we know.
    Unknown,
}

impl Stage {
    #[rustfmt::skip]
    const ALL: [(Self, &str, &[ExecutionModel]); 14] = {
        use ExecutionModel as Model;
        [
            (Self::Vertex, "vertex", &[Model::Vertex]),
            (Self::TessellationControl, "tessellation_control", &[Model::TessellationControl]),
            (Self::TessellationEvaluation, "tessellation_evaluation", &[Model::TessellationEvaluation]),
            (Self::Geometry, "geometry", &[Model::Geometry]),
            (Self::Task, "task", &[Model::TaskEXT, Model::TaskNV]),
            (Self::Mesh, "mesh", &[Model::MeshEXT, Model::MeshNV]),
            (Self::Fragment, "fragment", &[Model::Fragment]),
            (Self::Compute, "compute", &[Model::GLCompute]),
            (Self::RayGeneration, "ray_generation", &[Model::RayGenerationKHR]),
            (Self::Intersection, "intersection", &[Model::IntersectionKHR]),
            (Self::AnyHit, "any_hit", &[Model::AnyHitKHR]),
            (Self::ClosestHit, "closest_hit", &[Model::ClosestHitKHR]),
            (Self::Miss, "miss", &[Model::MissKHR]),
            (Self::Callable, "callable", &[Model::CallableKHR]),
        ]
    };

    pub fn of(entry_point: &EntryPoint) -> Self {
        let has_model = |models: &[_]| entry_point.model.is_some_and(|model| models.contains(&model));
        Self::ALL.iter().find(|(_, _, models)| has_model(models)).map_or(Self::Unknown, |(stage, ..)| *stage)
    }

    pub fn name(self) -> &'static str {
        Self::ALL.iter().find(|(stage, ..)| *stage == self).map_or("unknown", |(_, name, _)| name)
    }

    /// The inverse of [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|(_, own, _)| *own == name).map(|(stage, ..)| *stage)
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::ALL.into_iter().map(|(_, name, _)| name)
    }
}

impl Serialize for Stage {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.name())
    }
}

impl Query<'_> {
    /// Never empty.
    pub fn entry_points<'m>(&self, module: &'m Module) -> Result<Vec<&'m EntryPoint>, Error> {
        let is_chosen = |point: &&EntryPoint| {
            self.entry_point.is_none_or(|name| point.name() == name)
                && self.stage.zip(point.stage()).is_none_or(|(wanted, stage)| wanted == stage)
        };
        let chosen = Vec::from_iter(module.entry_points().iter().filter(is_chosen));
        let describe = |point: &EntryPoint| format!("\"{}\" ({})", point.name(), Stage::of(point).name());
        match (chosen.is_empty(), self.entry_point) {
            (false, _) => Ok(chosen),
            (true, None) => Err(Error::NoEntryPoints),
            (true, Some(name)) => Err(Error::NoEntryPoint {
                name: name.into(),
                others: module.entry_points().iter().map(describe).collect(),
            }),
        }
    }
}

/// BLAKE3, in hexadecimal.
pub fn hash(code: &[u8]) -> String {
    blake3::hash(code).to_string()
}

pub fn inspect(module: &Module, query: &Query) -> Result<Report, Error> {
    let chosen = query.entry_points(module)?;
    if chosen.len() > 1 && chosen.len().saturating_mul(module.words().len()) > MAX_WORDS_OF_ALL_PASSES {
        return Err(Error::TooManyEntryPoints { count: chosen.len() });
    }
    let context = Context::new(module, &query.specialization);
    let bytes: Vec<u8> = module.words().iter().flat_map(|word| word.to_le_bytes()).collect();
    let mut report = Report {
        hash: hash(&bytes),
        bytes: bytes.len(),
        spirv_version: format!("1.{}", module.minor_version()),
        source_language: None,
        capabilities: Vec::new(),
        extensions: Vec::new(),
        instruction_sets: context.instruction_sets.values().cloned().collect(),
        entry_points: Vec::new(),
        structs: Vec::new(),
        address_types: Vec::new(),
    };
    for instruction in module.declarations() {
        match (instruction.op, instruction.operands) {
            (Some(Op::Capability), &[number]) => {
                report
                    .capabilities
                    .push(Capability::from_u32(number).map_or(number.to_string(), |it| format!("{it:?}")));
            }
            (Some(Op::Extension), name) => report.extensions.push(literal(name)),
            (Some(Op::Source), &[language, ..]) => {
                let known = SourceLanguage::from_u32(language).filter(|&it| it != SourceLanguage::Unknown);
                report.source_language = known.map(|it| format!("{it:?}"));
            }
            (Some(Op::TypeStruct), &[id, ..]) => {
                if let DataType::Struct { name, members } = context.types.data_type(id)? {
                    report.structs.push(Structure { id, name, members });
                }
            }
            (Some(Op::TypePointer), &[id, class, to]) if class == StorageClass::PhysicalStorageBuffer as u32 => {
                let stride = module.decorations.of(id).value(Decoration::ArrayStride);
                report.address_types.push(AddressType { to: context.types.data_type(to)?, stride });
            }
            _ => {}
        }
    }
    for point in chosen {
        report.entry_points.push(EntryReport::new(&Entry::new(&context, point)?, query)?);
    }
    Ok(report)
}

impl EntryReport {
    fn new(entry: &Entry, query: &Query) -> Result<Self, Error> {
        let (inputs, outputs) = (varyings::of(entry, StorageClass::Input)?, varyings::of(entry, StorageClass::Output)?);
        let (built_ins, resources) = (varyings::built_ins(entry)?, resources::of(entry)?);
        let variables = memory::variables(entry)?;
        let is = |stages: &[Stage]| stages.contains(&entry.stage);
        let workgroup = entry.modes.workgroup_size().filter(|_| is(&[Stage::Compute, Stage::Task, Stage::Mesh]));
        let constant_of = |dimension| {
            let id = *workgroup?.1.get(dimension)?;
            entry.context.module.decorations.of(id).value(Decoration::SpecId)
        };
        let behaviour = Behaviour::new(entry, &resources, &built_ins)?;
        Ok(Self {
            name: entry.point.name().into(),
            stage: entry.stage,
            specialization_constants: specialization::constants(entry, &query.specialization)?,
            workgroup_size: workgroup.map(|(size, _)| size),
            workgroup_size_constants: std::array::from_fn(constant_of),
            workgroup_memory_size: memory::total_size(&variables, Storage::Workgroup),
            task_payload_size: memory::total_size(&variables, Storage::TaskPayload),
            push_constants: resources::push_constants(entry)?,
            vertex: is(&[Stage::Vertex]).then(|| Vertex::new(&inputs)),
            tessellation: is(&[Stage::TessellationControl, Stage::TessellationEvaluation])
                .then(|| Tessellation::new(entry, &inputs, &outputs, &built_ins)),
            geometry: is(&[Stage::Geometry]).then(|| Geometry::new(entry)),
            mesh: is(&[Stage::Mesh]).then(|| Mesh::new(entry)),
            fragment: is(&[Stage::Fragment])
                .then(|| Fragment::new(entry, &inputs, &outputs, &built_ins, &resources, &behaviour)),
            compute: is(&[Stage::Compute, Stage::Task, Stage::Mesh]).then(|| Compute::new(entry)),
            inputs,
            outputs,
            built_ins,
            variables,
            resources,
            behaviour,
        })
    }
}
