//! Shader inspection: of a SPIR-V file, of the modules in a capture, and of the shaders at a draw.
//!
//! ```no_run
//! use vkscope::shaders::{Module, Query, inspect};
//!
//! let module = Module::parse(&std::fs::read("blur.comp.spv")?)?;
//! for entry_point in inspect(&module, &Query::default())?.entry_points {
//!     println!("{}: {:?}", entry_point.name, entry_point.workgroup_size);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::BTreeMap;
use std::io;

use serde::Serialize;
use vkscope_capture_format::Record;
use vkscope_extraction::DrawInspector;
pub use vkscope_extraction::{DrawReport, DrawShader, Finding, FindingKind, Site};
use vkscope_registry::{Arena, Args, Arguments, Call, args, vk};
pub use vkscope_replay::{DriverView, Executable, Representation, Statistic, StatisticValue};
pub use vkscope_spirv::inspect::{
    Access, AddressType, Barycentric, Behaviour, BuiltIn, CalledFunction, Compute, Counts, DataType, Dimension,
    EntryPoint, EntryReport, Error, Fragment, Geometry, Image, InstructionClass, Interpolation, Language, Layout,
    Member, Mesh, Module, ModuleError, PushConstants, Query, Reconvergence, Report, Resource, ResourceKind, SamplerUse,
    Sampling, Scalar, ScalarKind, SourceFile, SpecializationConstant, Stage, Storage, Structure, SubgroupClass,
    Tessellation, Value, Variable, Varying, Vertex, disassemble, embedded_sources, hash, inspect, parse_constant,
    translate,
};

use crate::{CallIndex, Capture, Draws, ExtractError, ReplayOptions, ReplayReport, ResourceId};

/// By the id of the pipeline, or `None` for shader objects.
pub type DriverViews = BTreeMap<Option<ResourceId>, DriverView>;

/// SPIR-V that a program gave to the driver.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CapturedCode<'a> {
    pub call: CallIndex,
    /// The shader module or shader object, or else the pipeline that the code came with.
    pub resource: ResourceId,
    pub bytes: &'a [u8],
}

/// Hands over all SPIR-V of a capture in the order of its calls, whether a draw runs it or not.
pub fn for_each_module<E: From<crate::Error>>(
    capture: &Capture,
    mut receiver: impl FnMut(CapturedCode) -> Result<(), E>,
) -> Result<(), E> {
    const WITH_CODE: [u32; 5] = [
        args::CreateShaderModule::ID,
        args::CreateShadersEXT::ID,
        args::CreateGraphicsPipelines::ID,
        args::CreateComputePipelines::ID,
        args::CreateRayTracingPipelinesKHR::ID,
    ];
    let (mut records, mut arena) = (capture.records_without_contents(), Arena::default());
    while let Some((index, record)) = records.next().map_err(crate::Error::from)? {
        if let Record::Call { command, arguments, .. } = record
            && WITH_CODE.contains(&command)
        {
            let call = Call::decode(command, arguments, &arena).map_err(|cause| crate::Error::Undecodable {
                path: capture.path().into(),
                call: index,
                cause: cause.to_string(),
            })?;
            for (resource, bytes) in code_in(&call) {
                receiver(CapturedCode { call: index, resource: ResourceId(resource), bytes })?;
            }
            arena.reset();
        }
    }
    Ok(())
}

fn code_in<'a>(call: &Call<'a>) -> Vec<(u64, &'a [u8])> {
    let mut found = Vec::new();
    let mut inline = |pipeline: &vk::PipelineId, stages: &'a [vk::PipelineShaderStageCreateInfo<'a>]| {
        let modules = stages.iter().filter_map(|stage| stage.next.find::<vk::ShaderModuleCreateInfo>());
        found.extend(modules.map(|info| (pipeline.0, info.code.get())));
    };
    match call.args() {
        Args::CreateGraphicsPipelines(a) => {
            a.pipelines.iter().zip(a.create_infos.get()).for_each(|(id, info)| inline(id, info.stages.get()));
        }
        Args::CreateRayTracingPipelinesKHR(a) => {
            a.pipelines.iter().zip(a.create_infos.get()).for_each(|(id, info)| inline(id, info.stages.get()));
        }
        Args::CreateComputePipelines(a) => {
            a.pipelines
                .iter()
                .zip(a.create_infos.get())
                .for_each(|(id, info)| inline(id, std::slice::from_ref(&info.stage)));
        }
        Args::CreateShaderModule(a) => {
            found.extend(a.create_info.get().map(|info| (a.shader_module.get().map_or(0, |id| id.0), info.code.get())));
        }
        Args::CreateShadersEXT(a) => {
            let all = a.shaders.iter().zip(a.create_infos.get());
            let in_spirv = all.filter(|(_, info)| info.code_type == vk::ShaderCodeTypeEXT::SPIRV_EXT);
            found.extend(in_spirv.map(|(id, info)| (id.0, info.code.get())));
        }
        _ => {}
    }
    found
}

#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct InspectedDraw {
    pub frame: u32,
    pub index: u32,
    pub call: CallIndex,
    pub command: &'static str,
    #[serde(flatten)]
    pub report: DrawReport,
}

/// Each `progress` is told the work done and the work in all, and returns whether to go on.
impl Draws<'_> {
    /// Hands over the draws one by one, with their shaders and findings. Needs no driver.
    pub fn inspect_shaders(
        &self,
        mut receiver: impl FnMut(InspectedDraw) -> io::Result<()>,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<(), ExtractError> {
        let mut inspector = DrawInspector::default();
        let mut inspect = |state: &_, draw: vkscope_replay::Draw| {
            let (frame, index, call, command) = (draw.frame, draw.index.0, draw.call_index, draw.call.command.name);
            receiver(InspectedDraw { frame, index, call, command, report: inspector.inspect(state, &draw.bindings) })
        };
        vkscope_extraction::visit_draws(&self.capture, &self.choice, &mut inspect, &mut progress)
            .map_err(ExtractError::of(&self.capture))
    }

    /// What a driver makes of their pipelines. Replays as far as the last of them.
    pub fn driver_views(
        &self,
        options: &ReplayOptions,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<(DriverViews, ReplayReport), ExtractError> {
        let (is_chosen, last_frame) = (|frame, index| self.choice.contains(frame, index), self.choice.last_frame());
        match vkscope_replay::executables(&self.capture, &options.inner(), last_frame, &is_chosen, &mut progress) {
            Ok((views, report)) => {
                let views = views.into_iter().map(|(pipeline, view)| (pipeline.map(ResourceId), view));
                Ok((views.collect(), ReplayReport::of(report)))
            }
            Err(error) => Err(ExtractError::of(&self.capture)(error.into())),
        }
    }
}
