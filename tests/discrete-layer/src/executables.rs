//! `VK_KHR_pipeline_executable_properties`, which no software driver has.
//!
//! A pipeline has one executable for each stage. Its statistics and its "machine code" are facts about the SPIR-V that
//! the stage was made from, so a test can tell which pipeline an answer belongs to.

use std::collections::BTreeMap;
use std::ffi::{CStr, CString, c_char, c_void};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::{env, mem, ptr};

use ash::khr::pipeline_executable_properties::NAME;
use ash::vk::{self, Device, PipelineCreateFlags as Flags};
use vkscope_layer_chain::{self as chain, Hook};

use crate::arrays::{array, chained};
use crate::{Discrete, compiler};

static IS_OFFERED: LazyLock<bool> = LazyLock::new(|| env::var_os("DISCRETE_LAYER_EXECUTABLES").is_some());
static IS_ENABLED: AtomicBool = AtomicBool::new(false);
static MODULES: Mutex<BTreeMap<vk::ShaderModule, Arc<[u32]>>> = Mutex::new(BTreeMap::new());
static PIPELINES: Mutex<BTreeMap<vk::Pipeline, Pipeline>> = Mutex::new(BTreeMap::new());

struct Pipeline {
    flags: Flags,
    stages: Vec<(vk::ShaderStageFlags, Arc<[u32]>)>,
}

/// Adds the extension to those that `ask` enumerates.
pub unsafe fn offering(
    ask: impl Fn(*mut u32, *mut vk::ExtensionProperties) -> vk::Result,
    count: *mut u32,
    extensions: *mut vk::ExtensionProperties,
) -> vk::Result {
    let result = ask(count, extensions);
    if *IS_OFFERED && result == vk::Result::SUCCESS {
        if !extensions.is_null() {
            *extensions.add(*count as usize) = vk::ExtensionProperties::default().extension_name(NAME).unwrap();
        }
        *count += 1;
    }
    result
}

/// Notes whether the feature is turned on, and returns the extensions that are for the driver.
pub unsafe fn enable(info: &vk::DeviceCreateInfo) -> Vec<*const c_char> {
    let asked = array(info.pp_enabled_extension_names, info.enabled_extension_count);
    let (ours, others): (Vec<_>, _) = asked.iter().partition(|&&name| *IS_OFFERED && CStr::from_ptr(name) == NAME);
    if let Some(feature) = chained::<vk::PhysicalDevicePipelineExecutablePropertiesFeaturesKHR>(info.p_next) {
        // The driver would refuse it.
        let is_on = mem::take(&mut feature.pipeline_executable_info) == vk::TRUE;
        IS_ENABLED.store(is_on && !ours.is_empty(), Ordering::Relaxed);
    }
    others
}

pub fn hooks() -> Vec<Hook> {
    hooks! {
        fn vkCreateShaderModule[next](
            device: Device, info: *const vk::ShaderModuleCreateInfo, allocator: *const c_void, module: *mut vk::ShaderModule
        ) -> vk::Result {
            let result = next(device, info, allocator, module);
            compiler::note_module(*module);
            if *IS_OFFERED {
                MODULES.lock().unwrap().insert(*module, array((*info).p_code, (*info).code_size as u32 / 4).into());
            }
            result
        }
        fn vkCreateGraphicsPipelines[next](
            device: Device, cache: u64, count: u32, infos: *const vk::GraphicsPipelineCreateInfo, allocator: *const c_void,
            pipelines: *mut vk::Pipeline
        ) -> vk::Result {
            let stages = array(infos, count).iter().flat_map(|info| array(info.p_stages, info.stage_count));
            if let Some(failure) = compiler::at_compile(stages.map(|stage| stage.module)) {
                pipelines.write_bytes(0, count as usize);
                return failure;
            }
            let result = next(device, cache, count, infos, allocator, pipelines);
            for (info, pipeline) in array(infos, count).iter().zip(array(pipelines, count)) {
                remember(*pipeline, info.flags, array(info.p_stages, info.stage_count));
            }
            result
        }
        fn vkCreateComputePipelines[next](
            device: Device, cache: u64, count: u32, infos: *const vk::ComputePipelineCreateInfo, allocator: *const c_void,
            pipelines: *mut vk::Pipeline
        ) -> vk::Result {
            let result = next(device, cache, count, infos, allocator, pipelines);
            for (info, pipeline) in array(infos, count).iter().zip(array(pipelines, count)) {
                remember(*pipeline, info.flags, &[info.stage]);
            }
            result
        }
    }
}

fn remember(pipeline: vk::Pipeline, flags: Flags, stages: &[vk::PipelineShaderStageCreateInfo]) {
    let modules = MODULES.lock().unwrap();
    let stages = stages.iter().filter_map(|stage| Some((stage.stage, modules.get(&stage.module)?.clone()))).collect();
    PIPELINES.lock().unwrap().insert(pipeline, Pipeline { flags, stages });
}

/// The chain hooks only what the driver has, so the extension's commands are answered before it.
pub unsafe extern "system" fn get_device_proc_addr(device: Device, name: *const c_char) -> vk::PFN_vkVoidFunction {
    let function = match (CStr::from_ptr(name).to_bytes(), IS_ENABLED.load(Ordering::Relaxed)) {
        (b"vkGetDeviceProcAddr", _) => get_device_proc_addr as *const (),
        (b"vkGetPipelineExecutablePropertiesKHR", true) => properties as _,
        (b"vkGetPipelineExecutableStatisticsKHR", true) => statistics as _,
        (b"vkGetPipelineExecutableInternalRepresentationsKHR", true) => representations as _,
        _ => return chain::get_device_proc_addr::<Discrete>(device, name),
    };
    mem::transmute::<*const (), vk::PFN_vkVoidFunction>(function)
}

unsafe fn answer<T, S>(all: &[S], count: &mut u32, items: *mut T, fill: impl Fn(&mut T, &S)) -> vk::Result {
    require!(items.is_null() || *count as usize >= all.len(), "there is no room for {} answers", all.len());
    *count = all.len() as u32;
    all.iter().enumerate().filter(|_| !items.is_null()).for_each(|(at, source)| fill(&mut *items.add(at), source));
    vk::Result::SUCCESS
}

fn code(of: &vk::PipelineExecutableInfoKHR, flag: Flags) -> Arc<[u32]> {
    let pipeline = &PIPELINES.lock().unwrap()[&of.pipeline];
    require!(pipeline.flags.contains(flag), "the pipeline was made without {flag:?}");
    pipeline.stages[of.executable_index as usize].1.clone()
}

unsafe extern "system" fn properties(
    _: Device,
    info: &vk::PipelineInfoKHR,
    count: &mut u32,
    items: *mut vk::PipelineExecutablePropertiesKHR,
) -> vk::Result {
    answer(&PIPELINES.lock().unwrap()[&info.pipeline].stages, count, items, |item, (stage, _)| {
        *item = item.name(&CString::new(format!("{stage:?}")).unwrap()).unwrap().stages(*stage).subgroup_size(16);
    })
}

unsafe extern "system" fn statistics(
    _: Device,
    info: &vk::PipelineExecutableInfoKHR,
    count: &mut u32,
    items: *mut vk::PipelineExecutableStatisticKHR,
) -> vk::Result {
    use vk::{PipelineExecutableStatisticFormatKHR as Format, PipelineExecutableStatisticValueKHR as Value};
    let bytes = code(info, Flags::CAPTURE_STATISTICS_KHR).len() as u64 * 4;
    let all = [
        (c"Code size", Format::UINT64, Value { u64: bytes }),
        (c"Negated", Format::INT64, Value { i64: -(bytes as i64) }),
        (c"Kibibytes", Format::FLOAT64, Value { f64: bytes as f64 / 1024.0 }),
        (c"Spills", Format::BOOL32, Value { b32: vk::FALSE }),
    ];
    answer(&all, count, items, |item, &(name, format, value)| {
        *item = item.name(name).unwrap().format(format).value(value)
    })
}

unsafe extern "system" fn representations(
    _: Device,
    info: &vk::PipelineExecutableInfoKHR,
    count: &mut u32,
    items: *mut vk::PipelineExecutableInternalRepresentationKHR,
) -> vk::Result {
    let code = code(info, Flags::CAPTURE_INTERNAL_REPRESENTATIONS_KHR);
    let all = [
        (c"Assembly", true, format!("{} words\n\0", code.len()).into_bytes()),
        (c"Binary", false, code.iter().flat_map(|word| word.to_le_bytes()).collect()),
    ];
    answer(&all, count, items, |item, (name, is_text, bytes)| {
        if !item.p_data.is_null() {
            require!(item.data_size >= bytes.len(), "there is no room for {name:?}");
            ptr::copy(bytes.as_ptr(), item.p_data.cast(), bytes.len());
        }
        *item = item.name(name).unwrap().is_text(*is_text);
        item.data_size = bytes.len();
    })
}
