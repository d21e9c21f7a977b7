use std::collections::BTreeSet;

use vkscope_spirv::instrument::debugging::{BadValue, KeySources, Recording, Reporting, Subject, Tracing};
use vkscope_spirv::instrument::{
    AccessPlan, Counting, DescriptorArray, Descriptors, Error, FragmentEffects, FragmentRecording, Measures,
    OutputRecording, PositionBounds, PrimitiveSource, Timing, pass_on_ids,
};
use vkscope_spirv::{EntryPoint, Module};

use crate::common::{bytes, run, tool};

const ADDRESS: u64 = 0x7f12_3456_7000;
const VERTEX: u32 = 0x1;
const FRAGMENT: u32 = 0x10;
/// Above those of any shader here.
const FREE_LOCATION: u32 = 30;

/// `stage` is the file extension that glslang knows it by. The source starts on line 1.
pub fn glsl(options: &str, stage: &str, source: &str) -> Vec<u8> {
    let (name, source) = (format!("shader.{stage}"), format!("#version 460{source}"));
    tool(
        "glslangValidator",
        &Vec::from_iter(["-V"].into_iter().chain(options.split_whitespace())),
        &name,
        source.as_bytes(),
    )
}

pub fn optimized(code: &[u8]) -> Vec<u8> {
    tool("spirv-opt", &["-O"], "in.spv", code)
}

pub fn validate(code: &[u8]) -> Result<(), String> {
    run("spirv-val", &["--target-env", "vulkan1.3", "--scalar-block-layout"], "in.spv", code).map(drop)
}

/// Every entry point, in every way that it can be rewritten.
pub fn rewritten(code: &[u8]) -> Result<Vec<Vec<u8>>, Error> {
    let (module, mut all) = (Module::parse(code)?, Vec::new());
    for entry in module.entry_points() {
        let effects = FragmentEffects::of(&module, entry)?;
        let early_tests = entry.stage() == Some(FRAGMENT) && !effects.decides_tests && !effects.demands_early_tests;
        for (subgroups, timing) in [(false, Timing::None), (true, Timing::Spans), (false, Timing::Instructions)] {
            let counting = Counting::plan(&module, entry, Measures { subgroups, timing, early_tests })?;
            all.push(counting.rewrite(&module, entry, ADDRESS)?);
        }
        for is_lone in [false, true] {
            all.extend(access_plan(&module, entry, is_lone)?.rewrite((&module, entry), &[], [ADDRESS; 2])?.words);
        }
        if entry.stage().is_some_and(|stage| stage < FRAGMENT) {
            all.push(pass_on_ids(&module, entry, FREE_LOCATION, true)?);
        }
        if entry.stage() == Some(FRAGMENT) {
            let recording = FragmentRecording {
                ids_location: Some(FREE_LOCATION),
                primitive: PrimitiveSource::BuiltIn,
                output_location: Some(0),
                view: Some(1),
                layer: Some(1),
            };
            all.push(recording.rewrite((&module, entry), &[], ADDRESS)?.0);
        }
        all.extend(debugged(&module, entry, early_tests)?);
        if entry.stage() == Some(VERTEX) {
            all.extend(PositionBounds::rewrite((&module, entry), &[], ADDRESS)?);
            all.push(OutputRecording::plan(&module, entry, &[], true)?.rewrite(&module, entry, ADDRESS, 64)?);
        }
    }
    Ok(all.iter().map(|words| bytes(words)).collect())
}

fn debugged(module: &Module, entry: &EntryPoint, early_tests: bool) -> Result<Vec<Vec<u32>>, Error> {
    let (shader, stage) = ((module, entry, &[][..]), entry.stage().unwrap_or(0));
    let sources = KeySources {
        ids_location: (stage <= FRAGMENT).then_some(FREE_LOCATION),
        primitive: PrimitiveSource::BuiltIn,
        has_parts: stage == VERTEX,
        has_views: stage <= FRAGMENT,
        has_layers: stage == FRAGMENT,
        has_samples: stage == FRAGMENT,
    };
    let mut all = Vec::new();
    for only_images in [false, true] {
        all.push(Tracing::rewrite(shader, Recording { sources, queries_levels: true, only_images }, 0, ADDRESS)?.1);
    }
    let values = [BadValue::NanOrInfinity, BadValue::Outside([0.0, 1.0])].map(Subject::BadValues);
    for subject in values.into_iter().chain([Subject::Prints, Subject::ImageWrites([1, 2])]) {
        let reporting = Reporting::plan(shader, subject)?;
        all.extend(reporting.map(|it| it.rewrite(shader, (sources, early_tests), ADDRESS)).transpose()?);
    }
    Ok(all)
}

/// Of all that the shader declares. With `is_lone`, each binding has one descriptor, whose bytes are recorded.
pub fn access_plan(module: &Module, entry: &EntryPoint, is_lone: bool) -> Result<AccessPlan, Error> {
    let interface = module.interface(entry.name(), entry.stage().unwrap_or(0), &[])?;
    let bindings = interface.descriptors.iter().map(|of| Descriptors::Binding { set: of.set, binding: of.binding });
    let all = BTreeSet::from_iter(bindings.chain([Descriptors::ResourceHeap, Descriptors::SamplerHeap]));
    let array = |descriptors| DescriptorArray {
        descriptors,
        count: if is_lone { 1 } else { 64 },
        shift: 0,
        has_range: is_lone,
    };
    Ok(AccessPlan { arrays: all.into_iter().map(array).collect(), address_capacity: Some(16), has_int64: is_lone })
}
