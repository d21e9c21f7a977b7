//! A shader's counts beside its source lines and its instructions.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Serialize;
use vkscope_extraction::{Constant, ResourceId, stage_of};
use vkscope_spirv::Module;
use vkscope_spirv::inspect::Stage;
use vkscope_spirv::instrument::{SourceLocation, Span, SpanCounts};

use super::Tally;

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ShaderCounts {
    #[serde(skip)]
    pub stage: Stage,
    /// The stage's `VkShaderStageFlagBits`.
    #[serde(rename = "stage")]
    pub stage_flag: Constant,
    pub entry_point: Arc<str>,
    pub resource: Option<ResourceId>,
    pub resource_name: Option<Arc<str>>,
    pub blake3: String,
    pub invocations: u64,
    pub subgroup_size: Option<u32>,
    /// Over all instructions that ran.
    pub mean_active_lanes: Option<f64>,
    pub instructions_run: u64,
    pub cycles: Option<u64>,
    /// What the clock shows for no work at all. Each timed run has that much in its cycles.
    pub clock_overhead: Option<f64>,
    pub draws: Vec<DrawInvocations>,
    /// Empty without debug information. With embedded source, the lines that have no code are here too.
    pub lines: Vec<LineCount>,
    pub instructions: Vec<InstructionCount>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct DrawInvocations {
    pub frame: u32,
    pub draw: u32,
    pub invocations: u64,
    pub instructions_run: u64,
}

#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct LineCount {
    pub file: Arc<str>,
    pub line: u32,
    pub text: Option<String>,
    /// Those of its most run instruction. `None` if it has none.
    pub runs: Option<u64>,
    pub cycles: Option<u64>,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct InstructionCount {
    /// In the module.
    pub byte: usize,
    pub text: String,
    pub file: Option<Arc<str>>,
    pub line: Option<u32>,
    pub runs: u64,
    /// Of this instruction, and of those that follow it with no cycles in the same block and line.
    pub cycles: Option<u64>,
}

impl ShaderCounts {
    pub(super) fn of(Tally { shader, counting, counts, draws }: Tally) -> Self {
        let (module, spans) = (shader.code.module().ok(), Vec::from_iter(counting.spans().iter().zip(counts.spans)));
        let (stage, stage_flag) = stage_of(&shader);
        let weighted = |runs: fn(&SpanCounts) -> Option<u64>| {
            spans
                .iter()
                .map(|(span, counts)| Some(runs(counts)?.saturating_mul(span.instructions.len() as u64)))
                .sum::<Option<u64>>()
        };
        let (instructions_run, entry) =
            (weighted(|it| Some(it.runs)).unwrap_or(0), spans.first().map(|it| it.1).unwrap_or_default());
        let ratio =
            |part: Option<u64>, whole: Option<u64>| Some(part? as f64 / whole.filter(|whole| *whole > 0)? as f64);
        let cycles = spans.iter().filter_map(|(_, counts)| counts.cycles).reduce(u64::saturating_add);
        // A clock that never moved is no clock.
        let cycles = cycles.filter(|cycles| *cycles > 0);
        let spans_shown = Vec::from_iter(
            spans.iter().map(|(span, counts)| (*span, SpanCounts { cycles: cycles.and(counts.cycles), ..*counts })),
        );
        Self {
            stage,
            stage_flag,
            entry_point: shader.entry_point.clone(),
            resource: shader.resource.map(ResourceId),
            resource_name: shader.resource_name.clone(),
            blake3: shader.code.spirv().map(|code| blake3::hash(code).to_string()).unwrap_or_default(),
            invocations: entry.runs,
            subgroup_size: counts.subgroup_size,
            mean_active_lanes: ratio(Some(instructions_run), weighted(|it| it.subgroup_runs)),
            instructions_run,
            cycles,
            clock_overhead: cycles.and(ratio(counts.empty_span_cycles, entry.subgroup_runs.or(Some(entry.runs)))),
            draws,
            lines: module.map(|module| lines(module, &spans_shown)).unwrap_or_default(),
            instructions: module.map(|module| instructions(module, &spans_shown)).unwrap_or_default(),
        }
    }
}

fn lines(module: &Module, spans: &[(&Span, SpanCounts)]) -> Vec<LineCount> {
    let mut lines = BTreeMap::<SourceLocation, LineCount>::new();
    for (place, counts) in spans.iter().filter_map(|(span, counts)| Some((span.place.clone()?, counts))) {
        let line = lines.entry(place).or_default();
        line.runs = line.runs.max(Some(counts.runs));
        line.cycles = line.cycles.into_iter().chain(counts.cycles).reduce(u64::saturating_add);
    }
    for source in vkscope_spirv::inspect::embedded_sources(module) {
        let Some(file) = lines.keys().map(|place| place.file.clone()).find(|file| source.name.as_deref() == Some(file))
        else {
            continue;
        };
        for (line, text) in vkscope_spirv::inspect::numbered_lines(&source.text) {
            lines.entry(SourceLocation { file: file.clone(), line }).or_default().text = Some(text.into());
        }
    }
    lines.into_iter().map(|(SourceLocation { file, line }, count)| LineCount { file, line, ..count }).collect()
}

fn instructions(module: &Module, spans: &[(&Span, SpanCounts)]) -> Vec<InstructionCount> {
    let mut texts = FxHashMap::from_iter(vkscope_spirv::inspect::disassembled_instructions(module));
    let mut all = Vec::new();
    for (span, counts) in spans {
        let mut cycles = counts.cycles;
        all.extend(span.instructions.iter().map(|position| InstructionCount {
            byte: 4 * position,
            text: texts.remove(position).unwrap_or_default(),
            file: span.place.as_ref().map(|place| place.file.clone()),
            line: span.place.as_ref().map(|place| place.line),
            runs: counts.runs,
            cycles: cycles.take(),
        }));
    }
    all
}
