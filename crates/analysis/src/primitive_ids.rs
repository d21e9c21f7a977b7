//! How a shader can learn which part, instance and primitive it works on.

use std::collections::BTreeSet;

use vkscope_registry::vk::ShaderStageFlags as Flags;
use vkscope_replay::{Draw, Probe};
use vkscope_spirv::instrument::{FragmentRecording, PrimitiveSource};
use vkscope_state::{Indirect, Stage};

/// Devices that have more than the 16 that Vulkan demands have 32, of which built-ins may take one.
const MAX_LOCATIONS: u32 = 31;

/// Whether a draw may have more than one part.
pub fn has_parts(draw: &Draw) -> bool {
    draw.bindings.parts.map_or(Indirect::of(draw.call.args()).is_some(), |parts| parts > 1)
}

pub fn has_stage(draw: &Draw, stage: Flags) -> bool {
    draw.bindings.shaders.iter().any(|shader| shader.code.stage == stage)
}

/// For a fragment shader.
pub fn primitive_source(
    draw: &Draw,
    ids_location: Option<u32>,
    fragment: Option<&Stage>,
    probe: &Probe,
) -> PrimitiveSource {
    let reads_id = fragment
        .and_then(|stage| stage.entry().ok())
        .is_some_and(|(module, entry)| FragmentRecording::reads_primitive_id(module, entry));
    // A geometry or mesh shader must write the built-in, and has done so if the fragment shader reads it.
    match (has_stage(draw, Flags::GEOMETRY), has_stage(draw, Flags::VERTEX)) {
        (true, _) if ids_location.is_some() => PrimitiveSource::GeometryShader,
        (false, true) if probe.has_feature("geometryShader") => PrimitiveSource::BuiltIn,
        _ if reads_id => PrimitiveSource::BuiltIn,
        _ => PrimitiveSource::Unknown,
    }
}

/// One that no stage has between the vertex shader and the fragment shader.
pub fn free_location(draw: &Draw) -> Option<u32> {
    let mut taken = BTreeSet::new();
    for stage in draw.bindings.shaders.iter().map(|shader| &shader.code) {
        let interface = stage.interface().ok()?;
        taken.extend(
            interface.input_locations.iter().map(|input| input.location).filter(|_| stage.stage != Flags::VERTEX),
        );
        taken.extend(interface.outputs.iter().map(|output| output.location).filter(|_| stage.stage != Flags::FRAGMENT));
    }
    (0..MAX_LOCATIONS).find(|location| !taken.contains(location)).filter(|_| has_stage(draw, Flags::VERTEX))
}
