use std::process::Command;

use vkscope_spirv::Module;
use vkscope_spirv::instrument::{Counting, Error, FragmentEffects, Measures, OutputRecording, Timing};

const ADDRESS: u64 = 0x7f12_3456_7000;
const VERTEX: u32 = 0x1;
const FRAGMENT: u32 = 0x10;

fn run(tool: &str, arguments: &str, file_name: &str, input: &[u8]) -> Result<Vec<u8>, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(file_name), input).unwrap();
    let output = Command::new(tool).args(arguments.split(' ')).arg(file_name).current_dir(&folder).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {tool}: {error}"));
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into());
    }
    Ok(std::fs::read(folder.path().join("out.spv")).unwrap_or_default())
}

/// `stage` is the file extension that glslang knows it by. The source starts on line 1.
pub fn glsl(options: &str, stage: &str, source: &str) -> Vec<u8> {
    let (name, source) = (format!("shader.{stage}"), format!("#version 460{source}"));
    run("glslangValidator", &format!("-V {options} -o out.spv"), &name, source.as_bytes()).unwrap()
}

pub fn assembly(source: &str) -> Vec<u8> {
    run("spirv-as", "--target-env vulkan1.2 -o out.spv", "shader.spvasm", source.as_bytes()).unwrap()
}

pub fn optimized(code: &[u8]) -> Vec<u8> {
    run("spirv-opt", "-O -o out.spv", "in.spv", code).unwrap()
}

pub fn validate(code: &[u8]) -> Result<(), String> {
    run("spirv-val", "--target-env vulkan1.3 --scalar-block-layout", "in.spv", code).map(drop)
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
    Ok(all.iter().map(|words| words.iter().flat_map(|word| word.to_le_bytes()).collect()).collect())
}
