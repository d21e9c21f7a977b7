//! Records what the vertex shader writes for each vertex of a draw.

mod model;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use vkscope_registry::vk::ShaderStageFlags;
use vkscope_replay::{Code, Draw, Error as Refusal, Extras, Probe, Scratch, Variant};
use vkscope_spirv::instrument::{Output, OutputRecording};
use vkscope_spirv::{Scalar, ScalarKind};
use vkscope_state::{Indirect, Stage, VertexArguments};

use crate::decode::{Value, first_number, spreadsheet_text};

/// The room for one draw's records.
const MAX_BYTES: u64 = 256 << 20;
/// Room comes in steps, since each size is a shader to compile.
const MIN_RECORDS: u64 = 1 << 10;
/// How many vertices a draw has is not known before the device runs it.
const INDIRECT_RECORDS: u64 = 1 << 18;

/// A vertex shader that records its outputs.
pub struct Recorder {
    /// Keeps its address unique.
    _stage: Arc<Stage>,
    recording: Arc<OutputRecording>,
    records: u64,
    scratch: Scratch,
    code: Code,
}

/// By the address of a stage, and whether its draw has several parts.
#[derive(Default)]
pub struct Recorders(FxHashMap<(*const Stage, bool), Rc<Recorder>>);

/// A draw that runs with a recorder, or why it does not.
pub type Shading = Result<Rc<Recorder>, String>;

/// What a replay must turn on for recorders.
pub fn extras() -> Extras {
    let mut extras = Extras::for_instrumented_shaders();
    extras.features.push("shaderDrawParameters");
    extras
}

impl Recorders {
    /// Call this before the draw. `None` if it has no vertex shader.
    pub fn start(&mut self, draw: &Draw, probe: &mut Probe) -> Result<Option<Shading>, Refusal> {
        let mut stages = draw.bindings.shaders.iter().map(|shader| &shader.code);
        let Some(stage) = stages.find(|code| code.stage == ShaderStageFlags::VERTEX) else { return Ok(None) };
        let started = self.recorder(draw, probe, stage).and_then(|recorder| {
            probe.draw_instead(Variant::default().with_shader(stage.stage, recorder.code.clone()))?;
            Ok(recorder)
        });
        match started {
            Err(Refusal::Device(cause)) => Ok(Some(Err(cause))),
            other => Ok(Some(Ok(other?))),
        }
    }

    fn recorder(&mut self, draw: &Draw, probe: &mut Probe, stage: &Arc<Stage>) -> Result<Rc<Recorder>, Refusal> {
        let parts = VertexArguments::all_of(draw.call.args());
        let has_several = draw.bindings.parts.map_or(Indirect::of(draw.call.args()).is_some(), |parts| parts > 1);
        let has_parts = has_several && probe.has_feature("shaderDrawParameters");
        let vertices = |part: &VertexArguments| u64::from(part.count) * u64::from(part.instances);
        let vertices = parts.map_or(INDIRECT_RECORDS, |parts| parts.iter().map(vertices).fold(0, u64::saturating_add));
        // A device may shade a vertex once for each view, and again to sort it into tiles.
        let wanted = vertices.saturating_mul(2 * u64::from(probe.views())).clamp(MIN_RECORDS, MAX_BYTES);
        let key = (Arc::as_ptr(stage), has_parts);
        let most = |recording: &OutputRecording| MAX_BYTES / recording.buffer_size(1);
        let is_enough = |known: &&Rc<Recorder>| {
            known.records >= wanted.min(most(&known.recording)) && probe.reaches_scratch(&known.scratch)
        };
        if let Some(known) = self.0.get(&key).filter(is_enough) {
            return Ok(Rc::clone(known));
        }
        let refuse = |cause: &dyn ToString| Refusal::Device(cause.to_string());
        probe.require_stores(stage.stage)?;
        let (module, entry) = stage.entry().map_err(|cause| refuse(&cause))?;
        let recording =
            OutputRecording::plan(module, entry, &stage.specialization(), has_parts).map_err(|cause| refuse(&cause))?;
        let records = wanted.next_power_of_two().min(most(&recording));
        let scratch = probe.scratch(recording.buffer_size(records))?;
        let words =
            recording.rewrite(module, entry, scratch.address, records as u32).map_err(|cause| refuse(&cause))?;
        let (code, recording) = (Code::new(words, entry.name()), Arc::new(recording));
        let recorder = Rc::new(Recorder { _stage: Arc::clone(stage), recording, records, scratch, code });
        self.0.insert(key, Rc::clone(&recorder));
        Ok(recorder)
    }
}

impl Recorder {
    /// Call this after the draw. `receiver` gets the records once the device has run it.
    pub fn finish(&self, probe: &mut Probe, receiver: impl FnOnce(Vec<u8>) + 'static) -> Result<(), Refusal> {
        let keep = move |read: &mut [u8]| {
            receiver(read.to_vec());
            Ok(())
        };
        probe.read_scratch(&self.scratch, Box::new(keep))?;
        probe.clear_scratch(&self.scratch)
    }

    /// `part` is given if one part ran alone.
    pub fn table(&self, bytes: &[u8], part: Option<u32>) -> Result<Table, String> {
        let overflow = || format!("the draw shades more than the {} vertices that there is room for", self.records);
        let records = self.recording.read(bytes).ok_or_else(overflow)?;
        let rows = records.map(|it| ((part.or(it.part), it.view, it.instance, it.vertex), it.values.to_vec()));
        Ok(Table { recording: Arc::clone(&self.recording), rows: rows.collect() })
    }
}

/// What the vertex shader wrote for one vertex.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct ShadedVertex {
    /// `gl_DrawID`. `None` if the outputs are the same for every part of the draw.
    pub part: Option<u32>,
    /// `gl_ViewIndex`. `None` if the outputs are the same for every view.
    pub view: Option<u32>,
    /// `gl_InstanceIndex`.
    pub instance: u32,
    /// `gl_VertexIndex`.
    pub vertex: u32,
    /// A struct of scalars and vectors, with names such as `gl_Position`, `tint` and `out.lights[1]`.
    pub outputs: Value,
}

/// Part, view, instance and vertex.
type RowKey = (Option<u32>, Option<u32>, u32, u32);

pub struct Table {
    pub(crate) recording: Arc<OutputRecording>,
    pub(crate) rows: BTreeMap<RowKey, Vec<u8>>,
}

/// The bytes of each component of an output.
fn components<'v>(output: &Output, values: &'v [u8]) -> impl Iterator<Item = &'v [u8]> {
    values[output.offset..].chunks_exact(output.component.bits as usize / 8).take(output.count as usize)
}

impl Table {
    pub fn vertices(&self) -> Vec<ShadedVertex> {
        let outputs = Vec::from_iter(self.recording.outputs().iter().map(|it| (Arc::<str>::from(&*it.name), it)));
        let value = |output: &Output, values: &[u8]| {
            let mut numbers = components(output, values).map(|it| Value::of_number(first_number(it, output.component)));
            if output.count == 1 { numbers.next().unwrap_or(Value::Null) } else { Value::Array(numbers.collect()) }
        };
        let vertex = |(&(part, view, instance, vertex), values): (&RowKey, &Vec<u8>)| {
            let outputs = outputs.iter().map(|(name, output)| (Arc::clone(name), value(output, values)));
            ShadedVertex { part, view, instance, vertex, outputs: Value::Struct(outputs.collect()) }
        };
        self.rows.iter().map(vertex).collect()
    }

    pub(crate) fn write_csv(&self, out: impl Write) -> io::Result<()> {
        let (mut table, outputs) = (csv::Writer::from_writer(out), self.recording.outputs());
        let title = |output: &Output, axis| match output.count {
            1 => spreadsheet_text(&output.name).into_owned(),
            _ => format!("{}.{axis}", spreadsheet_text(&output.name)),
        };
        let titles = outputs
            .iter()
            .flat_map(|output| "xyzw".chars().take(output.count as usize).map(move |axis| title(output, axis)));
        table.write_record(["part", "view", "instance", "vertex"].map(String::from).into_iter().chain(titles))?;
        for (key, values) in &self.rows {
            let cells = outputs.iter().flat_map(|of| components(of, values).map(|bytes| number(of.component, bytes)));
            table.serialize((key, Vec::from_iter(cells)))?;
        }
        table.flush()
    }
}

fn number(of: Scalar, bytes: &[u8]) -> String {
    let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
    match (of.scalar, of.bits) {
        (ScalarKind::Float, 32) => f32::from_bits(bits as u32).to_string(),
        (ScalarKind::Float, _) => f64::from_bits(bits).to_string(),
        (ScalarKind::Int, 32) => (bits as i32).to_string(),
        (ScalarKind::Int, _) => (bits as i64).to_string(),
        _ => bits.to_string(),
    }
}
