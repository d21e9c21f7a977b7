//! Makes the pipeline or the shader object of a variant.

use std::ffi::CString;
use std::rc::Rc;

use ash::vk::{self as raw, Handle as _};
use vkscope_registry::vk::{self, GraphicsPipelineLibraryFlagsEXT as Parts};
use vkscope_registry::{Arena, Args, Call};
use vkscope_state::State;

use super::{Code, Recipe, Variant};
use crate::adapter::Destination;
use crate::device::Device;
use crate::gpu::Gpu;
use crate::objects::Owned;
use crate::{Error, blame};

const FRAGMENT: raw::ShaderStageFlags = raw::ShaderStageFlags::FRAGMENT;

impl Gpu {
    /// `variant` has only static settings. For a shader object it has one stage at most, which is the one to make.
    pub(super) fn variant_of(&mut self, state: &State, id: u64, variant: &Variant) -> Result<Rc<Owned>, Error> {
        let made = self.variants.made.get(&id).ok_or_else(|| {
            Error::Device(format!(
                "vkscope cannot change object {id}: it is no pipeline or shader that it can make again"
            ))
        })?;
        if let Some(known) = made.variants.get(variant) {
            return Ok(known.clone());
        }
        let (recipe, position) = (made.recipe.clone(), made.position);
        let object = Rc::new(self.cook(state, &recipe, position, variant)?);
        self.variants.made.entry(id).and_modify(|made| drop(made.variants.insert(variant.clone(), object.clone())));
        Ok(object)
    }

    fn with_translated_code(&mut self, variant: &Variant) -> Result<Variant, Error> {
        let (mut variant, own) = (variant.clone(), self.scratch_addresses());
        for code in variant.shaders.values_mut().chain(&mut variant.ray_shaders).flatten() {
            let bytes = Vec::from_iter(code.words.iter().flat_map(|word| word.to_le_bytes()));
            if let Some(words) = self.objects.shader_tables.translate(&self.objects.device, &bytes, &own)? {
                *code = Code::new(words, &code.entry_point);
            }
        }
        Ok(variant)
    }

    fn cook(&mut self, state: &State, recipe: &Recipe, position: usize, variant: &Variant) -> Result<Owned, Error> {
        let (arena, device) = (Arena::default(), self.objects.device.clone());
        let mut libraries = Vec::new();
        if let Args::CreateGraphicsPipelines(a) = Call::decode(recipe.command.id, &recipe.arguments, &arena)?.args()
            && let Some(linked) = a.create_infos[position].next.find::<vk::PipelineLibraryCreateInfoKHR>()
        {
            for library in linked.libraries.iter() {
                libraries
                    .push(vk::PipelineId(self.variant_of(state, library.0, variant)?.get::<raw::Pipeline>().as_raw()));
            }
        }
        if let Args::CreateRayTracingPipelinesKHR(a) =
            Call::decode(recipe.command.id, &recipe.arguments, &arena)?.args()
        {
            libraries = self.ray_tracing_libraries(state, &a.create_infos[position], variant)?;
        }
        let call = self.objects.decode(state, recipe.command, &recipe.arguments, &arena, Destination::default())?;
        let variant = &self.with_translated_code(variant)?;
        let mut stages = Stages { device: &device, variant, kept: Vec::new() };
        // SAFETY: the call was decoded for this device, into an arena that nothing else reads.
        blame::during(device.driver.findings.call(), &"a changed pipeline or shader", || unsafe {
            match call.args() {
                Args::CreateGraphicsPipelines(a) => stages.graphics(&a.create_infos[position], &libraries, &arena),
                Args::CreateComputePipelines(a) => stages.compute(&a.create_infos[position]),
                Args::CreateRayTracingPipelinesKHR(a) => stages.ray_tracing(&a.create_infos[position], &libraries),
                Args::CreateShadersEXT(a) => stages.shader(&a.create_infos[position]),
                _ => Err(Error::Capture("it made no pipeline".into())),
            }
        })
    }
}

/// Every function here takes a description that was decoded for this device, and that it may change.
pub(super) struct Stages<'a> {
    pub device: &'a Rc<Device>,
    pub variant: &'a Variant,
    /// What the changed stages point at.
    kept: Vec<(Owned, CString)>,
}

impl Stages<'_> {
    unsafe fn graphics(
        &mut self,
        decoded: &vk::GraphicsPipelineCreateInfo,
        libraries: &[vk::PipelineId],
        arena: &Arena,
    ) -> Result<Owned, Error> {
        let parts = decoded.next.find::<vk::GraphicsPipelineLibraryCreateInfoEXT>().map(|library| library.flags);
        let shades_fragments = parts.map_or(libraries.is_empty(), |parts| parts.intersects(Parts::FRAGMENT_SHADER_EXT));
        // SAFETY: by the contract of the type; ash's structs are the same C structs.
        unsafe {
            self.variant.settings.iter().for_each(|setting| _ = setting.edit(decoded, arena));
            decoded.next.change(|linked: &mut vk::PipelineLibraryCreateInfoKHR| {
                linked.libraries.get_mut().copy_from_slice(libraries);
            });
            drop_derivation(decoded.next);
            let mut given = Vec::from_iter(decoded.stages.iter().map(|stage| *std::ptr::from_ref(stage).cast()));
            let is_fragment = |stage: &raw::PipelineShaderStageCreateInfo| stage.stage == FRAGMENT;
            match self.variant.shaders.get(&FRAGMENT.as_raw()) {
                Some(None) => given.retain(|stage| !is_fragment(stage)),
                Some(Some(_)) if shades_fragments && !given.iter().any(is_fragment) => {
                    given.push(raw::PipelineShaderStageCreateInfo::default().stage(FRAGMENT));
                }
                _ => {}
            }
            given.iter_mut().try_for_each(|stage| self.replace(stage))?;
            let mut info = (*std::ptr::from_ref(decoded).cast::<raw::GraphicsPipelineCreateInfo>()).stages(&given);
            info.flags &= !raw::PipelineCreateFlags::DERIVATIVE;
            let made = self.device.raw.create_graphics_pipelines(raw::PipelineCache::null(), &[info], None);
            Ok(Owned::new(self.device, made.map_err(|(_, result)| result)?[0]))
        }
    }

    unsafe fn compute(&mut self, decoded: &vk::ComputePipelineCreateInfo) -> Result<Owned, Error> {
        // SAFETY: as in `graphics`.
        unsafe {
            drop_derivation(decoded.next);
            let mut info = *std::ptr::from_ref(decoded).cast::<raw::ComputePipelineCreateInfo>();
            info.flags &= !raw::PipelineCreateFlags::DERIVATIVE;
            self.replace(&mut info.stage)?;
            let made = self.device.raw.create_compute_pipelines(raw::PipelineCache::null(), &[info], None);
            Ok(Owned::new(self.device, made.map_err(|(_, result)| result)?[0]))
        }
    }

    /// It is made unlinked. An added fragment shader takes its layout from a shader of another stage.
    unsafe fn shader(&mut self, decoded: &vk::ShaderCreateInfoEXT) -> Result<Owned, Error> {
        use raw::ShaderStageFlags as Stage;
        // SAFETY: as in `graphics`.
        let mut info = unsafe { *std::ptr::from_ref(decoded).cast::<raw::ShaderCreateInfoEXT>() };
        info.flags &= !raw::ShaderCreateFlagsEXT::LINK_STAGE;
        let name;
        if let Some((&stage, Some(code))) = self.variant.shaders.first_key_value() {
            if stage != info.stage.as_raw() {
                let (stage, p_next) = (Stage::from_raw(stage), std::ptr::null());
                info = raw::ShaderCreateInfoEXT {
                    stage,
                    next_stage: Stage::empty(),
                    flags: info.flags
                        & raw::ShaderCreateFlagsEXT::from_raw(vk::ShaderCreateFlagsEXT::DESCRIPTOR_HEAP_EXT.0),
                    p_next,
                    ..info
                };
                info.p_specialization_info = std::ptr::null();
            }
            name = entry_point(code)?;
            (info.code_type, info.p_name) = (raw::ShaderCodeTypeEXT::SPIRV, name.as_ptr());
            (info.p_code, info.code_size) = (code.words.as_ptr().cast(), size_of_val(&*code.words));
        }
        if info.stage.intersects(Stage::VERTEX | Stage::TESSELLATION_EVALUATION | Stage::GEOMETRY | Stage::MESH_EXT) {
            info.next_stage |= FRAGMENT;
        }
        let (create, mut shader) = (self.device.shader_object.create_shaders_ext, raw::ShaderEXT::null());
        // SAFETY: the program made a shader object like this one.
        unsafe { create(self.device.raw.handle(), 1, &info, std::ptr::null(), &mut shader) }.result()?;
        Ok(Owned::new(self.device, shader))
    }

    unsafe fn replace(&mut self, stage: &mut raw::PipelineShaderStageCreateInfo) -> Result<(), Error> {
        let Some(Some(code)) = self.variant.shaders.get(&stage.stage.as_raw()) else { return Ok(()) };
        // SAFETY: by the contract of the type.
        unsafe { self.give_code(stage, code) }
    }

    pub unsafe fn give_code(
        &mut self,
        stage: &mut raw::PipelineShaderStageCreateInfo,
        code: &Code,
    ) -> Result<(), Error> {
        let (info, name) = (raw::ShaderModuleCreateInfo::default().code(&code.words), entry_point(code)?);
        // SAFETY: whoever made the code vouches for it, and the chain may be changed.
        let module = unsafe {
            // Code that came with the pipeline may not stay beside a module.
            let mut link = (&raw mut stage.p_next).cast::<*mut raw::BaseOutStructure>();
            while let Some(found) = (*link).as_mut() {
                match found.s_type == raw::StructureType::SHADER_MODULE_CREATE_INFO {
                    true => *link = found.p_next,
                    false => link = &raw mut found.p_next,
                }
            }
            Owned::new(self.device, self.device.raw.create_shader_module(&info, None)?)
        };
        (stage.module, stage.p_name) = (module.get(), name.as_ptr());
        self.kept.push((module, name));
        Ok(())
    }
}

fn entry_point(code: &Code) -> Result<CString, Error> {
    CString::new(&*code.entry_point).map_err(|_| Error::Capture("the name of an entry point has a zero in it".into()))
}

/// A variant is made alone, so it cannot derive from another pipeline of its call.
pub(super) unsafe fn drop_derivation(next: vk::Next) {
    let derives = u64::from(vk::PipelineCreateFlags::DERIVATIVE.0);
    // SAFETY: the caller may change the chain.
    unsafe { next.change(|wide: &mut vk::PipelineCreateFlags2CreateInfo| wide.flags.0 &= !derives) };
}
