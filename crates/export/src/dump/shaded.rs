//! What the vertex shader wrote for each vertex of a draw, as CSV.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::Arc;

use crate::decode::{Part, spreadsheet_text};
use rustc_hash::FxHashMap;
use vkscope_registry::vk::ShaderStageFlags;
use vkscope_replay::{Code, Error as Refusal, Scratch, Variant};
use vkscope_spirv::instrument::{Output, OutputRecording};
use vkscope_spirv::{Scalar, ScalarKind};
use vkscope_state::Stage;

use super::contents::Visit;
use super::store::{Entry, Key, Later};
use super::{Dumper, Export};
use vkscope_extraction::Error;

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

impl Dumper<'_, '_> {
    /// Comes before the draw.
    pub(super) fn start_shading(&mut self, visit: &mut Visit) -> Result<Option<Shading>, Error> {
        let mut stages = visit.draw.bindings.shaders.iter().map(|shader| &shader.code);
        let vertex = stages.find(|code| code.stage == ShaderStageFlags::VERTEX);
        let Some(stage) = vertex.filter(|_| self.options.exports.contains(&Export::Shaded)) else { return Ok(None) };
        let started = self.recorder(visit, stage).and_then(|recorder| {
            visit.probe.draw_instead(Variant::default().with_shader(stage.stage, recorder.code.clone()))?;
            Ok(recorder)
        });
        match started {
            Err(Refusal::Device(cause)) => Ok(Some(Err(cause))),
            other => Ok(Some(Ok(other?))),
        }
    }

    fn recorder(&mut self, visit: &mut Visit, stage: &Arc<Stage>) -> Result<Rc<Recorder>, Refusal> {
        let (probe, parts) = (&mut *visit.probe, Part::all_of(visit.draw.call.args()));
        let has_parts =
            visit.draw.bindings.parts.is_some_and(|parts| parts > 1) && probe.has_feature("shaderDrawParameters");
        let vertices = |part: &Part| u64::from(part.count) * u64::from(part.instances);
        let vertices = parts.map_or(INDIRECT_RECORDS, |parts| parts.iter().map(vertices).fold(0, u64::saturating_add));
        // A device may shade a vertex once for each view, and again to sort it into tiles.
        let wanted = vertices.saturating_mul(2 * u64::from(probe.views())).clamp(MIN_RECORDS, MAX_BYTES);
        let key = (Arc::as_ptr(stage), has_parts);
        let most = |recording: &OutputRecording| MAX_BYTES / recording.buffer_size(1);
        let is_enough = |known: &&Rc<Recorder>| {
            known.records >= wanted.min(most(&known.recording)) && probe.reaches_scratch(&known.scratch)
        };
        if let Some(known) = self.recorders.0.get(&key).filter(is_enough) {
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
        self.recorders.0.insert(key, Rc::clone(&recorder));
        Ok(recorder)
    }

    /// Comes after the draw.
    pub(super) fn finish_shading(&mut self, visit: &mut Visit, shading: Shading) -> Result<Later<Entry>, Error> {
        let (origin, file, bytes) =
            (visit.origin(None), format!("{}-shaded.csv", visit.stem()), Rc::new(RefCell::default()));
        if let Ok(recorder) = &shading {
            let (target, landed) = (Rc::clone(&bytes), self.reads.expect());
            let keep = move |read: &mut [u8]| {
                target.replace(read.to_vec());
                landed();
                Ok(())
            };
            visit.probe.read_scratch(&recorder.scratch, Box::new(keep))?;
            visit.probe.clear_scratch(&recorder.scratch)?;
        }
        let (entry, result) = Later::pair();
        self.reads.then(1, move |store| {
            let table = shading.and_then(|recorder| {
                let overflow =
                    || format!("the draw shades more than the {} vertices that there is room for", recorder.records);
                Table::of(&recorder.recording, &bytes.take()).ok_or_else(overflow)
            });
            result.set(match table {
                Ok(table) => {
                    let key = Key::of(&(format!("{:?}", table.recording), &table.rows));
                    store.once(key, |store| store.derive(file, move |out| table.write(out)))?
                }
                Err(cause) => {
                    let missing = format!("there are no shaded vertices, since {cause}");
                    store.note_missing(&missing, origin);
                    Entry::Missing { missing }
                }
            });
            Ok(())
        });
        Ok(entry)
    }
}

/// Part, view, instance and vertex.
type RowKey = (Option<u32>, Option<u32>, u32, u32);

struct Table {
    recording: Arc<OutputRecording>,
    rows: BTreeMap<RowKey, Vec<u8>>,
}

impl Table {
    fn of(recording: &Arc<OutputRecording>, bytes: &[u8]) -> Option<Self> {
        let rows = recording.read(bytes)?.map(|it| ((it.part, it.view, it.instance, it.vertex), it.values.to_vec()));
        Some(Self { recording: Arc::clone(recording), rows: rows.collect() })
    }

    fn write(&self, out: impl Write) -> io::Result<()> {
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
            let cells = outputs.iter().flat_map(|output| {
                let components = values[output.offset..].chunks_exact(output.component.bits as usize / 8);
                components.take(output.count as usize).map(|bytes| number(output.component, bytes))
            });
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
