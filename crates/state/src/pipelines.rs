//! Pipelines and their layouts, with libraries linked in.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use vkscope_registry::Args;
use vkscope_registry::vk;

use crate::descriptors::SetLayout;
use crate::pipeline_state::{GivenState, PipelineState, ShaderGroup};
use crate::{Map, Stage, State};

#[derive(Default)]
pub struct PipelineLayout {
    /// A library's layout may leave a set out.
    pub sets: Vec<Option<Arc<SetLayout>>>,
    pub push_constants: Vec<(vk::ShaderStageFlags, Range<u32>)>,
}

impl PipelineLayout {
    pub fn new(sets: Vec<Option<Arc<SetLayout>>>, ranges: &[vk::PushConstantRange]) -> Self {
        let range =
            |range: &vk::PushConstantRange| (range.stage_flags, range.offset..range.offset.saturating_add(range.size));
        Self { sets, push_constants: ranges.iter().map(range).collect() }
    }

    pub fn is_compatible(&self, other: &Self, set: usize) -> bool {
        let agree = |(ours, theirs): (&Option<Arc<SetLayout>>, &Option<Arc<SetLayout>>)| {
            ours.as_ref().zip(theirs.as_ref()).is_none_or(|(ours, theirs)| Arc::ptr_eq(ours, theirs) || ours == theirs)
        };
        set < self.sets.len().min(other.sets.len())
            && (std::ptr::eq(self, other)
                || self.push_constants == other.push_constants
                    && self.sets.iter().zip(&other.sets).take(set + 1).all(agree))
    }

    fn merged(&self, other: &Self) -> Self {
        let set = |set: usize| [self, other].iter().find_map(|layout| layout.sets.get(set)?.clone());
        let pushing = if self.push_constants.is_empty() { other } else { self };
        Self {
            sets: (0..self.sets.len().max(other.sets.len())).map(set).collect(),
            push_constants: pushing.push_constants.clone(),
        }
    }
}

/// How the shaders of a draw use one binding.
#[derive(Clone, Default)]
pub struct Usage {
    pub name: Option<Arc<str>>,
    pub used_by: vk::ShaderStageFlags,
    pub written: bool,
}

/// The SPIR-V capabilities with which a shader can store less than a 4-byte word.
const NARROW_STORES: [&str; 5] = [
    "StorageBuffer8BitAccess",
    "UniformAndStorageBuffer8BitAccess",
    "StorageBuffer16BitAccess",
    "UniformAndStorageBuffer16BitAccess",
    "ImageBuffer",
];

/// The combined reflection of a set of shaders.
#[derive(Default)]
pub struct Reflection {
    /// By set and binding.
    pub bindings: BTreeMap<(u32, u32), Usage>,
    pub push_constants: Usage,
    pub uses_addresses: bool,
    pub writes_addresses: bool,
    /// A shader may store less than a 4-byte word.
    pub has_narrow_stores: bool,
    /// A shader has mappings to descriptor heaps, or indexes a heap by itself.
    pub uses_heaps: bool,
    /// A shader may write through a descriptor that it takes from a heap by itself.
    pub writes_through_heap: bool,
    /// Stages whose code could not be read, and which may therefore do anything.
    pub unread: vk::ShaderStageFlags,
}

impl Reflection {
    fn new(stages: &[Arc<Stage>]) -> Self {
        let mut all = Self::default();
        for stage in stages {
            let Ok(interface) = stage.interface() else {
                all.unread = all.unread | stage.stage;
                (all.uses_addresses, all.writes_addresses) = (true, true);
                continue;
            };
            all.uses_addresses |= interface.reads_addresses || interface.writes_addresses;
            all.writes_addresses |= interface.writes_addresses;
            all.uses_heaps |= !stage.mappings.is_empty() || !interface.heaps.descriptor_types.is_empty();
            all.writes_through_heap |= interface.heaps.written;
            let note = |usage: &mut Usage, name: &Option<String>, used: bool| {
                // Several variables may share a binding; the first that is used names it.
                if usage.name.is_none() || used && usage.used_by.0 == 0 && name.is_some() {
                    usage.name = name.as_deref().map(Arc::from);
                }
                usage.used_by.0 |= if used { stage.stage.0 } else { 0 };
            };
            for descriptor in &interface.descriptors {
                let usage = all.bindings.entry((descriptor.set, descriptor.binding)).or_default();
                note(usage, &descriptor.name, descriptor.used);
                usage.written |= descriptor.written;
            }
            if let Some(block) = &interface.push_constants {
                note(&mut all.push_constants, &block.name, block.used);
            }
        }
        let can_store_narrow = |stage: &Arc<Stage>| {
            let requirements = stage.module().map(|module| module.requirements());
            requirements.is_ok_and(|of| NARROW_STORES.iter().any(|capability| of.has_capability(capability)))
        };
        all.has_narrow_stores = all.writes_memory() && stages.iter().any(can_store_narrow);
        all
    }

    pub fn writes_memory(&self) -> bool {
        self.writes_addresses || self.writes_through_heap || self.bindings.values().any(|usage| usage.written)
    }
}

/// The shaders of one bind point: those of a pipeline, or the shader objects that are bound.
#[derive(Default)]
pub struct Program {
    pub stages: Vec<Arc<Stage>>,
    pub layout: Arc<PipelineLayout>,
    reflection: OnceLock<Reflection>,
}

impl Program {
    pub fn new(mut stages: Vec<Arc<Stage>>, layout: Arc<PipelineLayout>) -> Self {
        // The shaders of a ray tracing pipeline keep their order, by which its groups name them.
        let graphics =
            vk::ShaderStageFlags::ALL_GRAPHICS | vk::ShaderStageFlags::TASK_EXT | vk::ShaderStageFlags::MESH_EXT;
        stages.sort_by_key(|stage| (stage.stage == vk::ShaderStageFlags::FRAGMENT, stage.stage.0 & graphics.0));
        Self { stages, layout, reflection: OnceLock::new() }
    }

    pub fn reflection(&self) -> &Reflection {
        self.reflection.get_or_init(|| Reflection::new(&self.stages))
    }
}

/// The KHR and NV structs have the same field names.
macro_rules! shader_group {
    ($of:expr) => {{
        let [general, closest_hit, any_hit, intersection] =
            [$of.general_shader, $of.closest_hit_shader, $of.any_hit_shader, $of.intersection_shader]
                .map(|shader| (shader != vk::SHADER_UNUSED_KHR).then_some(shader));
        ShaderGroup { group_type: $of.ty, general, closest_hit, any_hit, intersection }
    }};
}

#[derive(Clone)]
pub struct Pipeline {
    pub program: Arc<Program>,
    pub state: Arc<Given>,
}

pub enum Given {
    Graphics(Box<GivenState>),
    Other(PipelineState),
}

#[derive(Clone, Default)]
pub struct Pipelines {
    pub layouts: Map<vk::PipelineLayoutId, Arc<PipelineLayout>>,
    pub pipelines: Map<vk::PipelineId, Pipeline>,
}

impl Pipelines {
    pub fn forget(&mut self, id: u64) {
        self.layouts.remove(&vk::PipelineLayoutId(id));
        self.pipelines.remove(&vk::PipelineId(id));
    }
}

impl State {
    pub fn pipeline_stages(&self, id: vk::PipelineId) -> Option<&[Arc<Stage>]> {
        Some(&self.pipelines.pipelines.get(&id)?.program.stages)
    }

    /// The layout of a pipeline or a shader object.
    pub fn layout_of(&self, id: u64) -> Option<&PipelineLayout> {
        let of_pipeline = self.pipelines.pipelines.get(&vk::PipelineId(id)).map(|pipeline| &*pipeline.program.layout);
        of_pipeline.or_else(|| Some(&*self.shaders.objects.get(&vk::ShaderIdEXT(id))?.layout))
    }

    pub fn set_layout_in(&self, layout: vk::PipelineLayoutId, set: u32) -> Option<&Arc<SetLayout>> {
        self.pipelines.layouts.get(&layout)?.sets.get(set as usize)?.as_ref()
    }

    pub(crate) fn track_pipelines(&mut self, args: Args) {
        match args {
            Args::CreatePipelineLayout(a) => {
                let (Some(info), Some(id)) = (a.create_info.get(), a.pipeline_layout.get()) else { return };
                let layout = PipelineLayout::new(self.set_layouts(&info.set_layouts), &info.push_constant_ranges);
                self.pipelines.layouts.insert(*id, Arc::new(layout));
            }
            Args::CreateComputePipelines(a) => {
                for (id, info) in a.pipelines.iter().zip(a.create_infos.get()) {
                    let size = info.stage.next.find::<vk::PipelineShaderStageRequiredSubgroupSizeCreateInfo>();
                    let state =
                        PipelineState::Compute { required_subgroup_size: size.map(|of| of.required_subgroup_size) };
                    self.create_pipeline(*id, &[info.stage], info.layout, None, Given::Other(state));
                }
            }
            Args::CreateGraphicsPipelines(a) => {
                for (id, info) in a.pipelines.iter().zip(a.create_infos.get()) {
                    let libraries = self.libraries(info.next.find()).filter_map(|library| match &*library.state {
                        Given::Graphics(given) => Some(&**given),
                        Given::Other(_) => None,
                    });
                    let given = GivenState::new(info, &Vec::from_iter(libraries));
                    self.create_pipeline(
                        *id,
                        &info.stages,
                        info.layout,
                        info.next.find(),
                        Given::Graphics(Box::new(given)),
                    );
                }
            }
            Args::CreateRayTracingPipelinesKHR(a) => {
                for (id, info) in a.pipelines.iter().zip(a.create_infos.get()) {
                    let mut groups: Vec<_> = info.groups.iter().map(|of| shader_group!(of)).collect();
                    let mut stages_before = info.stage_count;
                    for library in self.libraries(info.library_info.get()) {
                        if let Given::Other(PipelineState::RayTracing { groups: linked, .. }) = &*library.state {
                            groups.extend(linked.iter().map(|group| group.shifted(stages_before)));
                        }
                        stages_before = stages_before.saturating_add(library.program.stages.len() as u32);
                    }
                    let state = PipelineState::RayTracing {
                        max_recursion_depth: info.max_pipeline_ray_recursion_depth,
                        groups,
                    };
                    self.create_pipeline(*id, &info.stages, info.layout, info.library_info.get(), Given::Other(state));
                }
            }
            Args::CreateRayTracingPipelinesNV(a) => {
                for (id, info) in a.pipelines.iter().zip(a.create_infos.get()) {
                    let groups = info.groups.iter().map(|of| shader_group!(of)).collect();
                    let state = PipelineState::RayTracing { max_recursion_depth: info.max_recursion_depth, groups };
                    self.create_pipeline(*id, &info.stages, info.layout, None, Given::Other(state));
                }
            }
            _ => {}
        }
    }

    fn libraries(&self, info: Option<&vk::PipelineLibraryCreateInfoKHR>) -> impl Iterator<Item = &Pipeline> {
        let ids = info.map_or_else(Vec::new, |info| info.libraries.to_vec());
        ids.into_iter().filter_map(|id| self.pipelines.pipelines.get(&id))
    }

    fn create_pipeline(
        &mut self,
        id: vk::PipelineId,
        stages: &[vk::PipelineShaderStageCreateInfo],
        layout: vk::PipelineLayoutId,
        libraries: Option<&vk::PipelineLibraryCreateInfoKHR>,
        state: Given,
    ) {
        let mut stages: Vec<_> = stages.iter().map(|info| self.stage(info)).collect();
        let mut layout = self.pipelines.layouts.get(&layout).cloned().unwrap_or_default();
        for library in self.libraries(libraries) {
            stages.extend(library.program.stages.iter().cloned());
            layout = Arc::new(layout.merged(&library.program.layout));
        }
        self.pipelines
            .pipelines
            .insert(id, Pipeline { program: Arc::new(Program::new(stages, layout)), state: Arc::new(state) });
    }
}
