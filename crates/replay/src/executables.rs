//! What the driver made of a pipeline's shaders, by `VK_KHR_pipeline_executable_properties`.

use std::collections::BTreeMap;
use std::ffi::{CStr, FromBytesUntilNulError, c_void};
use std::ptr;

use ash::khr::pipeline_executable_properties::DeviceFn;
use ash::vk as raw;
use serde::Serialize;
use vkscope_capture_format::Capture;
use vkscope_registry::vk;
use vkscope_state::{DrawIndex, State};

use crate::device::Device;
use crate::{Draw, Error, Needs, Observer, Options, Probe, Report};

pub const EXTENSION: &str = "VK_KHR_pipeline_executable_properties";

#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct DriverView {
    pub device: String,
    pub executables: Vec<Executable>,
    /// Why the driver reports no executables.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unavailable: Option<String>,
}

/// A driver may merge stages into one, or compile a stage several times, for each SIMD width.
#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct Executable {
    pub name: String,
    pub description: String,
    #[doc(hidden)]
    pub stages: vk::ShaderStageFlags,
    /// The SIMD width.
    pub subgroup_size: u32,
    /// Such as code size and registers, under the driver's own names.
    pub statistics: Vec<Statistic>,
    /// Machine code, and the compiler's forms on the way to it.
    pub representations: Vec<Representation>,
}

#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct Statistic {
    pub name: String,
    pub description: String,
    /// `None` if its format is newer than vkscope.
    pub value: Option<StatisticValue>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum StatisticValue {
    Bool(bool),
    Int(i64),
    Uint(u64),
    Float(f64),
}

#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct Representation {
    pub name: String,
    pub description: String,
    /// If false, `text` is its bytes in hexadecimal.
    pub is_text: bool,
    pub text: String,
}

/// By pipeline. `None` stands for shader objects.
pub type DriverViews = BTreeMap<Option<u64>, DriverView>;

/// Replays to the end of `last_frame`, and asks about the pipeline of each draw that is `wanted`.
pub fn executables(
    capture: &Capture,
    options: &Options,
    last_frame: u32,
    wanted: &dyn Fn(u32, DrawIndex) -> bool,
    progress: &mut dyn FnMut(u64, u64) -> bool,
) -> Result<(DriverViews, Report), Error> {
    let mut collector = Collector { last_frame, wanted, progress, views: DriverViews::new() };
    let report = crate::replay(capture, &Options { executables: true, ..options.clone() }, &mut collector)?;
    Ok((collector.views, report))
}

struct Collector<'a> {
    last_frame: u32,
    wanted: &'a dyn Fn(u32, DrawIndex) -> bool,
    progress: &'a mut dyn FnMut(u64, u64) -> bool,
    views: DriverViews,
}

impl Observer for Collector<'_> {
    fn needs(&self) -> Needs {
        Needs::Draws
    }

    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        (self.wanted)(frame, index)
    }

    fn before_draw(&mut self, draw: &Draw, probe: &mut Probe) -> Result<(), Error> {
        let (objects, pipeline) = (&probe.recorder.gpu.objects, draw.bindings.pipeline);
        if draw.bindings.shaders.is_empty() || self.views.contains_key(&pipeline.map(|id| id.0)) {
            return Ok(());
        }
        let device = &objects.device;
        let mut view = DriverView { device: device.physical.name.clone(), executables: Vec::new(), unavailable: None };
        match pipeline {
            _ if !is_on(device) => view.unavailable = Some(format!("the driver does not have {EXTENSION}")),
            None => view.unavailable = Some(format!("{EXTENSION} tells nothing of shader objects")),
            // SAFETY: the extension is on, so the pipeline was made on this device with `capture_flags`.
            Some(pipeline) => view.executables = unsafe { ask(device, objects.handles.get(pipeline)?) }?,
        }
        if view.executables.is_empty() {
            view.unavailable.get_or_insert("the driver lists none for this pipeline".into());
        }
        self.views.insert(pipeline.map(|id| id.0), view);
        Ok(())
    }

    fn goes_on(&mut self, state: &State, done: u64, total: u64) -> bool {
        state.frame() <= self.last_frame && (self.progress)(done, total)
    }
}

fn is_on(device: &Device) -> bool {
    device.driver.wants_executables && device.capabilities.extensions.contains(EXTENSION)
}

/// What makes the driver keep its statistics and its code for a pipeline.
pub fn capture_flags(device: &Device) -> u32 {
    use vk::PipelineCreateFlags as Flags;
    if is_on(device) { Flags::CAPTURE_STATISTICS_KHR.0 | Flags::CAPTURE_INTERNAL_REPRESENTATIONS_KHR.0 } else { 0 }
}

pub type Feature = raw::PhysicalDevicePipelineExecutablePropertiesFeaturesKHR<'static>;

/// Turns the feature on, which every device with the extension has, and returns the new start of the chain.
///
/// # Safety
/// `chain` is a valid chain that may be changed, and `room` outlives its use.
pub unsafe fn with_feature(chain: *const c_void, room: &mut Feature) -> *const c_void {
    let mut link: *mut raw::BaseOutStructure = chain.cast_mut().cast();
    // SAFETY: by the contract above; a link is of the type that its tag says.
    unsafe {
        while let Some(found) = link.as_ref() {
            if found.s_type == room.s_type {
                (*link.cast::<Feature>()).pipeline_executable_info = raw::TRUE;
                return chain;
            }
            link = found.p_next;
        }
    }
    (room.pipeline_executable_info, room.p_next) = (raw::TRUE, chain.cast_mut());
    ptr::from_mut(room).cast()
}

/// # Safety
/// The pipeline was made on this device with [`capture_flags`].
unsafe fn ask(device: &Device, pipeline: raw::Pipeline) -> Result<Vec<Executable>, Error> {
    let (handle, info) = (device.raw.handle(), raw::PipelineInfoKHR::default().pipeline(pipeline));
    // SAFETY: by the contract above. Each array has the length that is passed with it.
    unsafe {
        let functions = DeviceFn::load(|name| {
            device.driver.instance.get_device_proc_addr(handle, name.as_ptr()).map_or(ptr::null(), |it| it as *const _)
        });
        let all =
            enumerate(|count, items| (functions.get_pipeline_executable_properties_khr)(handle, &info, count, items))?;
        let describe = |(index, properties): (u32, raw::PipelineExecutablePropertiesKHR)| {
            let which = raw::PipelineExecutableInfoKHR::default().pipeline(pipeline).executable_index(index);
            let statistics = enumerate(|count, items| {
                (functions.get_pipeline_executable_statistics_khr)(handle, &which, count, items)
            })?;
            Ok(Executable {
                name: text(properties.name_as_c_str()),
                description: text(properties.description_as_c_str()),
                stages: vk::ShaderStageFlags(properties.stages.as_raw()),
                subgroup_size: properties.subgroup_size,
                statistics: statistics.iter().map(statistic).collect(),
                representations: representations(|count, items| {
                    (functions.get_pipeline_executable_internal_representations_khr)(handle, &which, count, items)
                })?,
            })
        };
        (0..).zip(all).map(describe).collect()
    }
}

fn enumerate<T: Clone + Default>(ask: impl Fn(*mut u32, *mut T) -> raw::Result) -> Result<Vec<T>, Error> {
    let mut count = 0;
    ask(&mut count, ptr::null_mut()).result()?;
    let mut items = vec![T::default(); count as usize];
    ask(&mut count, items.as_mut_ptr()).result()?;
    items.truncate(count as usize);
    Ok(items)
}

fn statistic(of: &raw::PipelineExecutableStatisticKHR) -> Statistic {
    use raw::PipelineExecutableStatisticFormatKHR as Format;
    // SAFETY: the format says which member the driver wrote.
    let value = unsafe {
        match of.format {
            Format::BOOL32 => Some(StatisticValue::Bool(of.value.b32 != 0)),
            Format::INT64 => Some(StatisticValue::Int(of.value.i64)),
            Format::UINT64 => Some(StatisticValue::Uint(of.value.u64)),
            Format::FLOAT64 => Some(StatisticValue::Float(of.value.f64)),
            _ => None,
        }
    };
    Statistic { name: text(of.name_as_c_str()), description: text(of.description_as_c_str()), value }
}

/// It takes three calls: for their number, their sizes and their bytes.
fn representations<'a>(
    ask: impl Fn(*mut u32, *mut raw::PipelineExecutableInternalRepresentationKHR<'a>) -> raw::Result,
) -> Result<Vec<Representation>, Error> {
    let mut all = enumerate(&ask)?;
    let mut contents = Vec::from_iter(all.iter().map(|it| vec![0u8; it.data_size]));
    all.iter_mut().zip(&mut contents).for_each(|(it, bytes)| it.p_data = bytes.as_mut_ptr().cast());
    ask(&mut (all.len() as u32), all.as_mut_ptr()).result()?;
    let describe = |(it, mut bytes): (&raw::PipelineExecutableInternalRepresentationKHR, Vec<u8>)| {
        bytes.truncate(it.data_size);
        Representation {
            name: text(it.name_as_c_str()),
            description: text(it.description_as_c_str()),
            is_text: it.is_text != 0,
            text: match it.is_text {
                0 => vkscope_registry::Hex(&bytes).to_string(),
                _ => String::from_utf8_lossy(&bytes).trim_end_matches('\0').into(),
            },
        }
    };
    Ok(all.iter().zip(contents).map(describe).collect())
}

fn text(name: Result<&CStr, FromBytesUntilNulError>) -> String {
    name.map(|name| name.to_string_lossy().into_owned()).unwrap_or_default()
}
