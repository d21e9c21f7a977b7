//! Shader modules and shader objects. Their code is parsed only when somebody asks what it does.

use std::sync::{Arc, OnceLock};

use vkscope_registry::{Args, vk};
use vkscope_spirv::{Blocks, EntryPoint, Interface, Module};

use crate::pipelines::PipelineLayout;
use crate::{Map, Mapping, State};

pub struct Code {
    bytes: Arc<[u8]>,
    module: OnceLock<Result<Module, String>>,
}

impl Code {
    fn new(bytes: &[u8]) -> Arc<Self> {
        Arc::new(Self { bytes: bytes.into(), module: OnceLock::new() })
    }
}

/// An entry point of a module, as a pipeline or a shader object uses it. It outlives the module's handle.
pub struct Stage {
    pub stage: vk::ShaderStageFlags,
    pub entry_point: Arc<str>,
    /// The shader module or shader object; none if the code came with the pipeline.
    pub source: Option<u64>,
    pub source_name: Option<Arc<str>>,
    /// The subgroup size that the program demanded for it.
    pub required_subgroup_size: Option<u32>,
    /// Where its sets and bindings lead, if it uses descriptor heaps.
    pub mappings: Arc<[Mapping]>,
    code: Option<Arc<Code>>,
    specialization: Vec<(u32, Vec<u8>)>,
    interface: OnceLock<Result<Interface, String>>,
    blocks: OnceLock<Result<Blocks, String>>,
}

impl Stage {
    fn new(
        stage: vk::ShaderStageFlags,
        name: vk::Text,
        next: vk::Next,
        code: Option<Arc<Code>>,
        constants: Option<&vk::SpecializationInfo>,
    ) -> Self {
        let value = |info: &vk::SpecializationInfo, entry: &vk::SpecializationMapEntry| {
            Some((entry.constant_id, info.data.get().get(entry.offset as usize..)?.get(..entry.size)?.to_vec()))
        };
        Self {
            stage,
            entry_point: name.get().unwrap_or_default().into(),
            source: None,
            source_name: None,
            required_subgroup_size: next
                .find::<vk::PipelineShaderStageRequiredSubgroupSizeCreateInfo>()
                .map(|info| info.required_subgroup_size),
            mappings: Mapping::all(next),
            code,
            specialization: constants
                .iter()
                .flat_map(|info| info.map_entries.iter().filter_map(|entry| value(info, entry)))
                .collect(),
            interface: OnceLock::new(),
            blocks: OnceLock::new(),
        }
    }

    /// A stage that belongs to no pipeline, such as one that a dump describes.
    pub fn of_code(
        stage: vk::ShaderStageFlags,
        spirv: &[u8],
        entry_point: &str,
        specialization: Vec<(u32, Vec<u8>)>,
    ) -> Self {
        Self {
            stage,
            entry_point: entry_point.into(),
            source: None,
            source_name: None,
            required_subgroup_size: None,
            mappings: Arc::default(),
            code: Some(Code::new(spirv)),
            specialization,
            interface: OnceLock::new(),
            blocks: OnceLock::new(),
        }
    }

    /// The same stage, with the same specialization constants, running other code.
    pub fn with_code(&self, spirv: &[u8], entry_point: &str) -> Self {
        Self {
            entry_point: entry_point.into(),
            source_name: self.source_name.clone(),
            mappings: self.mappings.clone(),
            code: Some(Code::new(spirv)),
            specialization: self.specialization.clone(),
            interface: OnceLock::new(),
            blocks: OnceLock::new(),
            ..*self
        }
    }

    pub fn spirv(&self) -> Option<&Arc<[u8]>> {
        Some(&self.code.as_ref()?.bytes)
    }

    /// The parsed code, or why there is none.
    pub fn module(&self) -> Result<&Module, &str> {
        let code = self.code.as_ref().ok_or("the program gave the driver no SPIR-V for it")?;
        let parse = || Module::parse(&code.bytes).map_err(|error| error.to_string());
        code.module.get_or_init(parse).as_ref().map_err(String::as_str)
    }

    /// The parsed code with its entry point, or why there is none.
    pub fn entry(&self) -> Result<(&Module, &EntryPoint), &str> {
        let module = self.module()?;
        let is_it = |entry: &&EntryPoint| entry.name() == &*self.entry_point && entry.stage() == Some(self.stage.0);
        Ok((module, module.entry_points().iter().find(is_it).ok_or("its module has no such entry point")?))
    }

    /// The id and the bytes of each specialization constant that the program set.
    pub fn specialization(&self) -> Vec<(u32, &[u8])> {
        self.specialization.iter().map(|(id, value)| (*id, value.as_slice())).collect()
    }

    /// The layouts of its buffers and push constants, or why they are not known.
    pub fn blocks(&self) -> Result<&Blocks, &str> {
        let inspect = || {
            self.module()?
                .blocks(&self.entry_point, self.stage.0, &self.specialization())
                .map_err(|error| error.to_string())
        };
        self.blocks.get_or_init(inspect).as_ref().map_err(String::as_str)
    }

    /// What the entry point declares and uses, or why that is not known.
    pub fn interface(&self) -> Result<&Interface, &str> {
        let inspect = || {
            self.module()?
                .interface(&self.entry_point, self.stage.0, &self.specialization())
                .map_err(|error| error.to_string())
        };
        self.interface.get_or_init(inspect).as_ref().map_err(String::as_str)
    }
}

#[derive(Clone)]
pub struct ShaderObject {
    pub stage: Arc<Stage>,
    pub layout: Arc<PipelineLayout>,
}

#[derive(Clone, Default)]
pub struct Shaders {
    modules: Map<vk::ShaderModuleId, Arc<Code>>,
    pub objects: Map<vk::ShaderIdEXT, ShaderObject>,
}

impl Shaders {
    pub fn forget(&mut self, id: u64) {
        self.modules.remove(&vk::ShaderModuleId(id));
        self.objects.remove(&vk::ShaderIdEXT(id));
    }
}

impl State {
    /// The SPIR-V of the shader module or shader object with this id.
    pub fn spirv(&self, id: u64) -> Option<&Arc<[u8]>> {
        let module = self.shaders.modules.get(&vk::ShaderModuleId(id)).map(|code| &code.bytes);
        module.or_else(|| self.shaders.objects.get(&vk::ShaderIdEXT(id))?.stage.spirv())
    }

    pub fn shader_object(&self, id: vk::ShaderIdEXT) -> Option<&Stage> {
        Some(&self.shaders.objects.get(&id)?.stage)
    }
    pub(crate) fn stage(&self, info: &vk::PipelineShaderStageCreateInfo) -> Arc<Stage> {
        let module = self.shaders.modules.get(&info.module);
        let code = module.cloned().or_else(|| Some(Code::new(&info.next.find::<vk::ShaderModuleCreateInfo>()?.code)));
        let stage = Stage::new(info.stage, info.name, info.next, code, info.specialization_info.get());
        Arc::new(Stage { source: module.map(|_| info.module.0), source_name: self.name_of(info.module), ..stage })
    }

    pub(crate) fn track_shaders(&mut self, args: Args) {
        match args {
            Args::CreateShaderModule(a) => {
                let (Some(info), Some(id)) = (a.create_info.get(), a.shader_module.get()) else { return };
                self.shaders.modules.insert(*id, Code::new(&info.code));
            }
            Args::CreateShadersEXT(a) => {
                for (id, info) in a.shaders.iter().zip(a.create_infos.get()) {
                    let code = (info.code_type == vk::ShaderCodeTypeEXT::SPIRV_EXT).then(|| Code::new(&info.code));
                    let stage = Stage {
                        source: Some(id.0),
                        ..Stage::new(info.stage, info.name, info.next, code, info.specialization_info.get())
                    };
                    let layout = PipelineLayout::new(self.set_layouts(&info.set_layouts), &info.push_constant_ranges);
                    self.shaders.objects.insert(*id, ShaderObject { stage: Arc::new(stage), layout: Arc::new(layout) });
                }
            }
            _ => {}
        }
    }
}
