//! What one invocation did. The field names are those of the JSON that users read.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use vkscope_spirv::inspect::Stage;
use vkscope_state::ShaderBinding;

use super::{Invocation, NamedValue, Source, SourceKind, Step, StepKind};

/// How to take a [`Trace`].
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct TraceOptions {
    /// Earlier steps are left out, which makes room for later ones.
    pub first_step: u32,
    /// Without it, the original source if the module has line numbers, and else GLSL.
    pub source: Option<SourceKind>,
}

/// One of a draw's shaders.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ShaderName {
    pub stage: Stage,
    pub entry_point: Arc<str>,
    /// The id of its module or shader object, unless the code came with the pipeline.
    pub resource: Option<u64>,
    pub resource_name: Option<Arc<str>>,
    pub blake3: String,
}

impl ShaderName {
    pub(super) fn of(shader: &ShaderBinding) -> Self {
        Self {
            stage: vkscope_extraction::stage_of(shader).0,
            entry_point: shader.entry_point.clone(),
            resource: shader.resource,
            resource_name: shader.resource_name.clone(),
            blake3: shader.code.spirv().map(|code| blake3::hash(code).to_string()).unwrap_or_default(),
        }
    }
}

/// Such as `fragment shader 57 "lit"`.
impl std::fmt::Display for ShaderName {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} shader", super::invocation::stage_word(self.stage))?;
        self.resource.iter().try_for_each(|id| write!(out, " {id}"))?;
        self.resource_name.iter().try_for_each(|name| write!(out, " \"{name}\""))
    }
}

/// Every step of one invocation, with the values that the device computed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trace {
    pub frame: u32,
    pub draw: u32,
    pub shader: ShaderName,
    pub invocation: Invocation,
    /// All that match the question, this one too. Their positions are their occurrences.
    pub matches: Vec<Invocation>,
    /// Those that the listed steps read.
    pub inputs: Vec<NamedValue>,
    /// The stage's outputs, and what the listed steps left in buffers, images and payloads.
    pub outputs: Vec<NamedValue>,
    pub is_discarded: bool,
    /// Whether the draw left the same where this invocation wrote as it does with its own shaders. `None` if there was
    /// nothing to compare.
    pub matches_plain_run: Option<bool>,
    /// Of the whole invocation.
    pub step_count: u32,
    /// If the trace was cut, the first step that it lacks.
    pub next_step: Option<u32>,
    pub steps: Vec<Step>,
    pub source: Arc<Source>,
}

/// The first value of each.
pub(super) fn inputs(steps: &[Step]) -> Vec<NamedValue> {
    let loads = steps.iter().filter(|step| step.kind == StepKind::Load && step.is_input());
    by_name(loads.filter_map(|step| Some(NamedValue::new(step.name.clone()?, step.value.clone()?))), false)
}

/// `results` are the stage's outputs, if they were recorded at its end.
pub(super) fn outputs(steps: &[Step], results: Option<Vec<NamedValue>>) -> Vec<NamedValue> {
    let has_results = results.is_some();
    let written = |step: &Step| {
        let (name, value) = (step.name.clone()?, step.value.clone()?);
        match step.kind {
            StepKind::ImageWrite => Some(NamedValue::new(format!("{name} at {}", step.operand("coordinate")?), value)),
            StepKind::Store if has_results && step.is_stage_output() => None,
            StepKind::Store if !step.is_local() => Some(NamedValue::new(name, value)),
            _ => None,
        }
    };
    by_name(results.into_iter().flatten().chain(steps.iter().filter_map(written)), true)
}

fn by_name(values: impl Iterator<Item = NamedValue>, keeps_last: bool) -> Vec<NamedValue> {
    let (mut positions, mut kept) = (FxHashMap::default(), Vec::new());
    for value in values {
        match *positions.entry(value.name.clone()).or_insert(kept.len()) {
            position if position == kept.len() => kept.push(value),
            position if keeps_last => kept[position] = value,
            _ => {}
        }
    }
    kept
}
