//! Shaders with their counts, as annotated source or disassembly.

use std::io::{self, Write};

use indicatif::HumanCount;
use vkscope::ResourceId;
use vkscope::analysis::{ShaderCounts, ShaderProfile, Uncounted};

use crate::terminal::{Escaped, Table, counted, stage_word};

pub fn print(profile: &ShaderProfile, as_instructions: bool, out: &mut impl Write) -> io::Result<()> {
    for shader in &profile.shaders {
        print_summary(shader, out)?;
        let cell = |count: Option<u64>| count.map(|count| HumanCount(count).to_string()).unwrap_or_default();
        let as_instructions = as_instructions || shader.lines.is_empty();
        let mut table = Table::new(["runs", "cycles", "line", if as_instructions { "instruction" } else { "source" }])
            .align_right(&[0, 1, 2]);
        if as_instructions {
            for of in &shader.instructions {
                table.row([
                    &cell(Some(of.runs)),
                    &cell(of.cycles),
                    &of.line.map(|line| line.to_string()).unwrap_or_default(),
                    &of.text,
                ]);
            }
        }
        for file in shader.lines.chunk_by(|one, next| one.file == next.file).filter(|_| !as_instructions) {
            table.row([&"", &"", &"", &format_args!("// {}", file[0].file)]);
            for of in file {
                table.row([
                    &cell(of.runs),
                    &cell(of.cycles),
                    &of.line,
                    &of.text.as_deref().unwrap_or_default().replace('\t', "    "),
                ]);
            }
        }
        table.print(out)?;
        writeln!(out)?;
    }
    for Uncounted { stage_flag, resource, resource_name, frame, draw, reason, .. } in &profile.uncounted {
        let (stage, name) = (stage_word(&stage_flag.to_string()), name(*resource, resource_name.as_deref()));
        writeln!(
            out,
            "{}",
            Escaped(format_args!("not counted: {stage} shader{name}, first in frame {frame} draw {draw}: {reason}"))
        )?;
    }
    if profile.shaders.is_empty() && profile.uncounted.is_empty() {
        writeln!(out, "none of these draws runs a shader")?;
    }
    Ok(())
}

fn name(resource: Option<ResourceId>, name: Option<&str>) -> String {
    resource.map(|id| format!(" {id}")).into_iter().chain(name.map(|name| format!(" \"{name}\""))).collect()
}

fn print_summary(shader: &ShaderCounts, out: &mut impl Write) -> io::Result<()> {
    let (ShaderCounts { entry_point, blake3, .. }, stage) = (shader, stage_word(&shader.stage_flag.to_string()));
    let (name, hash) = (name(shader.resource, shader.resource_name.as_deref()), blake3.get(..16).unwrap_or_default());
    writeln!(out, "{}", Escaped(format_args!("{stage} shader{name}, entry point {entry_point}, {hash}")))?;
    let (invocations, draws) = (counted(shader.invocations, "invocation"), counted(shader.draws.len() as u64, "draw"));
    writeln!(out, "  {invocations} in {draws} ran {}", counted(shader.instructions_run, "instruction"))?;
    if shader.invocations == 0 {
        return Ok(());
    }
    match shader.subgroup_size.zip(shader.mean_active_lanes) {
        Some((size, active)) => {
            writeln!(out, "  subgroups of {size} lanes, of which {active:.1} were active on average")?
        }
        None => writeln!(out, "  no lanes: the device has no subgroup operations in this stage")?,
    }
    match shader.cycles.zip(shader.clock_overhead) {
        Some((cycles, overhead)) => {
            writeln!(out, "  {}, with {overhead:.0} for reading the clock in each timed run", counted(cycles, "cycle"))
        }
        None => writeln!(out, "  no cycles: the device has no shader clock that runs"),
    }
}
