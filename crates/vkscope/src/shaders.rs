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

use std::io;

use serde::Serialize;
use vkscope_api::{Arena, Args, Arguments, Call, args, vk};
use vkscope_extract::{Choice, Progress};
use vkscope_format::Record;
pub use vkscope_inspect::*;
pub use vkscope_replay::{DriverView, DriverViews, Executable, Representation, Statistic, StatisticValue};

use crate::{CallIndex, Capture};

/// SPIR-V that a program gave to the driver.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CapturedCode<'a> {
    pub call: CallIndex,
    /// The shader module or shader object, or else the pipeline that the code came with.
    pub resource: u64,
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
    let (mut records, mut arena) = (capture.records(), Arena::default());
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
                receiver(CapturedCode { call: index, resource, bytes })?;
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

/// Hands over the chosen draws one by one, in GPU order. Needs no driver.
pub fn inspect_draws(
    capture: &Capture,
    choice: &Choice,
    receiver: &mut dyn FnMut(InspectedDraw) -> io::Result<()>,
    progress: &mut Progress,
) -> Result<(), vkscope_extract::Error> {
    let mut inspector = DrawInspector::default();
    let mut inspect = |state: &_, draw: vkscope_replay::Draw| {
        let (frame, index, call, command) = (draw.frame, draw.index.0, draw.call_index, draw.call.command.name);
        receiver(InspectedDraw { frame, index, call, command, report: inspector.inspect(state, &draw.bindings) })
    };
    vkscope_extract::visit_draws(capture, choice, &mut inspect, progress)
}

/// What a driver makes of the pipelines of the chosen draws. Replays as far as the last of them.
pub fn driver_views(
    capture: &Capture,
    choice: &Choice,
    options: &vkscope_replay::Options,
    progress: &mut Progress,
) -> Result<(DriverViews, vkscope_replay::Report), vkscope_extract::Error> {
    let is_chosen = |frame, index| choice.contains(frame, index);
    Ok(vkscope_replay::executables(capture, options, choice.last_frame(), &is_chosen, progress)?)
}
