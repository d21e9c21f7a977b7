//! The device extensions that a program sees: those that can be recorded and replayed, and `VK_EXT_frame_boundary`.

use std::borrow::Cow;
use std::ptr;
use std::sync::LazyLock;
use std::time::SystemTime;

use vkscope_registry::vk::{self, Structure};
use vkscope_registry::{args, vk::ExtensionProperties};

use crate::chain::amend;
use crate::dispatch::Table;
use crate::hidden::{self, is_offered};
use crate::intercept::{Downstream, counted};
use crate::recorder::Recorder;

/// This extension only tells tools where frames end, so it asks nothing of the driver. The loader keeps its name from a
/// driver that lacks it, and drivers skip structs that they do not know.
const FRAME_BOUNDARY: &str = "VK_EXT_frame_boundary";

/// Passes a call on, and changes what it says of extensions.
pub fn invoke(recorder: &Recorder, table: &Table, downstream: &mut Downstream) {
    if let Some(asked) = downstream.arguments::<args::EnumerateDeviceExtensionProperties>()
        && asked.layer_name.get().is_none_or(|name| name.is_empty())
        && let Some(all) = enumerate(table, *asked)
    {
        downstream.skip();
        return answer(asked, &offered(recorder, all));
    }
    downstream.invoke();
    if let Some(all) = downstream.arguments::<args::GetPhysicalDeviceFeatures2>().and_then(|asked| asked.features.get())
    {
        // SAFETY: the program passed the chain to be filled in.
        unsafe { amend_features(recorder, all.next) };
    }
    if let Some(all) =
        downstream.arguments::<args::GetPhysicalDeviceProperties2>().and_then(|asked| asked.properties.get())
    {
        // Binary shader objects have no feature to hide. Under a new UUID, those of earlier runs go unused.
        static SALT: LazyLock<u128> = LazyLock::new(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos());
        let change = |of: &mut vk::PhysicalDeviceShaderObjectPropertiesEXT| {
            of.shader_binary_uuid = (u128::from_le_bytes(of.shader_binary_uuid) ^ *SALT).to_le_bytes();
        };
        // SAFETY: as above.
        unsafe { amend(all.next, change) };
    }
    if let Some(made) = downstream.arguments::<args::CreateShadersEXT>()
        // SAFETY: the count is that of the array.
        && unsafe { counted(made.create_infos, made.create_info_count) }
            .iter()
            .any(|info| info.code_type == vk::ShaderCodeTypeEXT::BINARY_EXT)
    {
        recorder.note("the program makes shader objects from binaries, which only this very driver can replay".into());
    }
}

/// # Safety
/// The program passed the chain to be filled in.
unsafe fn amend_features(recorder: &Recorder, chain: vk::Next) {
    // Host builds read the program's memory through pointers that no capture can follow.
    let hide = |feature: &mut vk::Bool, name: &str| {
        if std::mem::take(feature).get() {
            recorder.note(format!("the feature {name} was hidden, since no capture could replay its use"));
        }
    };
    // SAFETY: by the contract above.
    unsafe {
        hidden::clear_features(chain);
        amend(chain, |of: &mut vk::PhysicalDeviceFrameBoundaryFeaturesEXT| of.frame_boundary = vk::Bool(1));
        amend(chain, |of: &mut vk::PhysicalDeviceAccelerationStructureFeaturesKHR| {
            hide(&mut of.acceleration_structure_host_commands, "accelerationStructureHostCommands");
        });
        amend(chain, |of: &mut vk::PhysicalDeviceOpacityMicromapFeaturesEXT| {
            hide(&mut of.micromap_host_commands, "micromapHostCommands");
        });
    }
}

/// # Safety
/// The program passed `count` names.
pub unsafe fn names<'a>(names: vk::Array<'a, vk::Text<'a>>, count: u32) -> impl Iterator<Item = Cow<'a, str>> {
    // SAFETY: by the contract above.
    unsafe { counted(names, count) }.iter().filter_map(|name| name.get())
}

pub fn note_unknown<'a>(recorder: &Recorder, enabled: impl Iterator<Item = Cow<'a, str>>) {
    for name in enabled.filter(|name| !is_offered(name)) {
        recorder.note(format!("the program enables {name}, which vkscope cannot record or replay"));
    }
}

/// A string in a fixed array.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes.split(|byte| *byte == 0).next().unwrap_or(bytes))
}

fn enumerate(table: &Table, asked: args::EnumerateDeviceExtensionProperties) -> Option<Vec<ExtensionProperties>> {
    let mut count = 0u32;
    let ask = |count: *mut u32, room: *mut ExtensionProperties| {
        // SAFETY: the device is the program's, and `room` is null or holds `count` elements.
        let answered = unsafe {
            let (property_count, properties) = (vk::Pointer::from_raw(count), vk::Array::from_raw(room));
            table.call(args::EnumerateDeviceExtensionProperties { property_count, properties, ..asked })?
        };
        (answered.result.0 >= 0).then_some(())
    };
    ask(&raw mut count, ptr::null_mut())?;
    let mut all = vec![ExtensionProperties::empty(); count as usize];
    ask(&raw mut count, all.as_mut_ptr())?;
    all.truncate(count as usize);
    Some(all)
}

fn offered(recorder: &Recorder, all: Vec<ExtensionProperties>) -> Vec<ExtensionProperties> {
    let (mut offered, hidden): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|extension| is_offered(&text(&extension.extension_name)));
    if !hidden.is_empty() {
        let names: Vec<_> = hidden.iter().map(|extension| text(&extension.extension_name)).collect();
        recorder.note(format!("extensions that vkscope cannot record or replay were hidden: {}", names.join(", ")));
    }
    if offered.iter().all(|extension| text(&extension.extension_name) != FRAME_BOUNDARY) {
        let mut ours = ExtensionProperties { spec_version: 1, ..Structure::empty() };
        ours.extension_name[..FRAME_BOUNDARY.len()].copy_from_slice(FRAME_BOUNDARY.as_bytes());
        offered.push(ours);
    }
    offered
}

fn answer(asked: &mut args::EnumerateDeviceExtensionProperties, offered: &[ExtensionProperties]) {
    let (count, room) = (asked.property_count.raw().cast_mut(), asked.properties.raw().cast_mut());
    // SAFETY: the program passed a count to be written, and either no array or one of that many elements.
    let given = unsafe {
        let given = if room.is_null() { offered.len() } else { offered.len().min(*count as usize) };
        if !room.is_null() {
            ptr::copy_nonoverlapping(offered.as_ptr(), room, given);
        }
        *count = given as u32;
        given
    };
    asked.result = if given < offered.len() { vk::Result::INCOMPLETE } else { vk::Result::SUCCESS };
}
