use vkscope_spirv::Module;
use vkscope_spirv::instrument::{Counting, Error, FragmentEffects, Measures, OutputRecording, Timing};

use crate::common::{bytes, run, tool};

const ADDRESS: u64 = 0x7f12_3456_7000;
const VERTEX: u32 = 0x1;
const FRAGMENT: u32 = 0x10;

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
        if entry.stage() == Some(VERTEX) {
            all.push(OutputRecording::plan(&module, entry, &[], true)?.rewrite(&module, entry, ADDRESS, 64)?);
        }
    }
    Ok(all.iter().map(|words| bytes(words)).collect())
}
