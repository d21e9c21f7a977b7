//! The fingerprint of each draw.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::io;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};
use vkscope_extraction::BoundsFinder;
use vkscope_replay::{Bounds, Error, Probe};
use vkscope_state::{Binding, BufferRange, Role, ShaderBinding, Slot, State, Target};

use super::arguments::comparable;
use super::feeding::WholeClear;
use super::reads::{Purpose, Reads, buffer_place, places};
use crate::floats::Floats;
use crate::hash::{Bytes, Hash};
use crate::trace::{Draw, DrawName, PUSH_CONSTANTS, Shader, ShaderName, Trace, Use};

/// A vertex or index binding up to this size is read by itself.
const SHORT_BINDING: u64 = 4096;

/// Gives equal things one position.
struct Interned<T>(HashMap<T, usize>);

impl<T> Default for Interned<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T: Eq + std::hash::Hash> Interned<T> {
    fn add(&mut self, value: T) -> usize {
        let next = self.0.len();
        *self.0.entry(value).or_insert(next)
    }

    fn into_list(self) -> impl Iterator<Item = T> {
        let mut list = Vec::from_iter(self.0);
        list.sort_unstable_by_key(|(_, position)| *position);
        list.into_iter().map(|(value, _)| value)
    }
}

#[derive(Default)]
pub struct Tracer {
    pub draws: Vec<Draw>,
    uses: Interned<Use>,
    shaders: Interned<Shader>,
    /// As JSON text.
    settings: Interned<String>,
    /// By the address of the code, which is held so that no other gets it.
    codes: HashMap<*const u8, (Arc<[u8]>, Hash)>,
    is_for_blame: bool,
    clears: HashSet<WholeClear>,
    inputs: Vec<usize>,
    outputs: Vec<Use>,
    /// Of the current draw.
    bounds: Option<Bounds>,
    finder: BoundsFinder,

    notes: BTreeSet<String>,
}

impl Tracer {
    pub fn new(is_for_blame: bool, clears: HashSet<WholeClear>) -> Self {
        Self { is_for_blame, clears, ..Self::default() }
    }

    pub fn before(&mut self, draw: &vkscope_replay::Draw, probe: &mut Probe, reads: &mut Reads) -> Result<(), Error> {
        let bindings = &draw.bindings;
        // What a pass loads is in the `before` of its outputs.
        let is_input = |it: &&Binding| it.used && it.role != Role::Loaded && is_read(it, &bindings.shaders);
        let mut inputs = self.read(
            bindings.read().flat_map(Binding::elements).filter(is_input),
            (Purpose::Input, &bindings.shaders),
            probe,
            reads,
        )?;
        if let Some(pushed) = bindings.push_constants.as_ref().filter(|pushed| pushed.used) {
            let bytes = [&vec![0; pushed.offset.min(1 << 16) as usize], &pushed.data[..]].concat();
            let (name, details) = (pushed.name.as_deref().map(String::from), self.setting(&Value::Null)?);
            let before = Some(reads.given(&bytes));
            inputs.push(Use { slot: PUSH_CONSTANTS.into(), name, details, before, ..Use::default() });
        }
        self.inputs = inputs.into_iter().map(|input| self.uses.add(input)).collect();
        self.outputs = self.read(
            bindings.outputs.iter().flat_map(Binding::elements),
            (Purpose::Output, &bindings.shaders),
            probe,
            reads,
        )?;
        self.bounds = if self.is_for_blame { None } else { self.finder.find(draw, probe, || ())? };
        Ok(())
    }

    pub fn after(&mut self, draw: &vkscope_replay::Draw, probe: &mut Probe, reads: &mut Reads) -> Result<(), Error> {
        let mut outputs = Vec::new();
        for mut output in std::mem::take(&mut self.outputs) {
            if let Some(place) = output.place {
                let is_it = |of: &Binding| BoundsFinder::limits(of) && of.target.resource() == Some(place.resource());
                let within =
                    self.bounds.as_ref().filter(|_| draw.bindings.outputs.iter().any(is_it)).zip(output.before);
                output.after = reads.read(probe, place, Purpose::Output, within)?.ok();
                output.is_cleared = self.clears.contains(&(draw.id(), place.resource()));
            }
            outputs.push(self.uses.add(output));
        }
        let shaders = draw.bindings.shaders.iter().map(|shader| self.shader(shader, reads));
        let shaders = shaders.collect::<Result<_, _>>()?;
        // Through text, which spells a float as it was typed.
        let arguments = serde_json::to_string(&draw.call).and_then(|text| serde_json::from_str(&text));
        let arguments = self.setting(&comparable(arguments.map_err(io::Error::from)?))?;
        let state = self.setting(&draw.bindings.state)?;
        let DrawName { frame, index, call, command, labels, pipeline, pipeline_name, .. } = name(draw, probe.state);
        let inputs = std::mem::take(&mut self.inputs);
        let notes = draw.bindings.notes.iter().cloned().chain(std::mem::take(&mut self.notes)).collect();
        self.draws.push(Draw {
            frame,
            index,
            call,
            command,
            labels,
            pipeline,
            pipeline_name,
            shaders,
            arguments,
            state,
            inputs,
            outputs,
            notes,
        });
        Ok(())
    }

    pub fn finish(self, trace: &mut Trace) {
        trace.draws = self.draws;
        trace.uses = self.uses.into_list().collect();
        trace.shaders = self.shaders.into_list().collect();
        trace.settings =
            self.settings.into_list().map(|text| serde_json::from_str(&text).unwrap_or_default()).collect();
    }

    fn setting(&mut self, setting: &impl Serialize) -> io::Result<usize> {
        Ok(self.settings.add(serde_json::to_string(setting)?))
    }

    fn shader(&mut self, shader: &ShaderBinding, reads: &mut Reads) -> io::Result<usize> {
        let mut code = None;
        if let Some(spirv) = shader.code.spirv() {
            let (_, hash) = *self.codes.entry(spirv.as_ptr()).or_insert_with(|| (spirv.clone(), Hash::of(spirv)));
            if self.is_for_blame {
                reads.keep(hash, spirv)?;
            }
            code = Some(hash);
        }
        let constants = shader.code.specialization().into_iter().map(|(id, value)| (id, Bytes(value.to_vec())));
        let (name, stage_bit) = (shader_name(shader), shader.code.stage.0);
        Ok(self.shaders.add(Shader { name, stage_bit, code, specialization: constants.collect() }))
    }

    fn read<'b>(
        &mut self,
        bindings: impl Iterator<Item = &'b Binding>,
        (purpose, shaders): (Purpose, &[ShaderBinding]),
        probe: &mut Probe,
        reads: &mut Reads,
    ) -> Result<Vec<Use>, Error> {
        let (mut uses, mut repeats) = (Vec::new(), HashMap::<String, u32>::new());
        for binding in bindings {
            let mut slot = slot_name(binding);
            let repeat = repeats.entry(slot.clone()).and_modify(|count| *count += 1).or_insert(1);
            slot.extend((*repeat > 1).then(|| format!(" {repeat}")));
            let (parts, skipped) = match vertex_range(probe.state, binding) {
                Some((range, skipped)) => (vec![(String::new(), buffer_place(range))], skipped),
                None => (places(probe.state, &binding.target), 0),
            };
            let whole = Use {
                slot,
                name: binding.name.as_deref().map(String::from),
                descriptor: match binding.slot {
                    Slot::Descriptor { set, binding, .. } => Some([set, binding]),
                    _ => None,
                },
                element: binding.array_name().filter(|_| self.is_for_blame).map(|array| (array, binding.position())),
                floats: self.is_for_blame.then(|| Floats::of(binding, shaders)).flatten(),
                resource_name: binding.resource_name.as_deref().map(String::from),
                details: self.setting(&details(probe.state, binding, skipped))?,
                ..Use::default()
            };
            for (part, place) in &parts {
                let (slot, place) = (whole.slot.clone() + part, *place);
                let before = reads.read(probe, place, purpose, None)?;
                // What is undefined or empty has nothing to compare.
                let is_lost = |cause: &&String| !cause.contains("undefined") && !place.range().is_empty();
                let lost = before.as_ref().err().filter(is_lost);
                self.notes.extend(lost.map(|cause| format!("{} is not compared: {cause}", whole.slot)));
                let before = before.ok();
                uses.push(Use { slot, place: Some(place), before, ..whole.clone() });
            }
            if matches!(binding.target, Target::AccelerationStructure { .. }) {
                self.notes.insert("the contents of acceleration structures are not compared".into());
            }
            if parts.is_empty() {
                let before = if let Target::InlineBlock { data } = &binding.target { Some(data) } else { None };
                uses.push(Use { before: before.map(|data| reads.given(data)), ..whole });
            }
        }
        Ok(uses)
    }
}

pub fn name(draw: &vkscope_replay::Draw, state: &State) -> DrawName {
    let pipeline = draw.bindings.pipeline;
    DrawName {
        frame: draw.frame,
        index: draw.index.0,
        call: draw.call_index.0,
        command: draw.call.command.name.into(),
        labels: draw.labels.iter().map(|label| label.to_string()).collect(),
        pipeline: pipeline.map(|pipeline| pipeline.0),
        pipeline_name: pipeline.and_then(|pipeline| state.name_of(pipeline)).map(|name| name.to_string()),
        shaders: draw.bindings.shaders.iter().map(shader_name).collect(),
    }
}

fn shader_name(shader: &ShaderBinding) -> ShaderName {
    ShaderName {
        stage: vkscope_state::stage_word(shader.stage),
        entry_point: shader.entry_point.to_string(),
        resource_name: shader.resource_name.as_deref().map(String::from),
    }
}

fn slot_name(binding: &Binding) -> String {
    match binding.slot {
        Slot::Descriptor { set, binding, element: 0, .. } => format!("set {set} binding {binding}"),
        Slot::Descriptor { set, binding, element, .. } => format!("set {set} binding {binding} element {element}"),
        Slot::Heap { heap, heap_offset, .. } => format!("{} heap offset {heap_offset}", heap.name()),
        Slot::Vertex { slot, .. } => format!("vertex buffer {slot}"),
        Slot::Index { .. } => "index buffer".into(),
        Slot::Numbered { slot } if !matches!(binding.role, Role::Depth | Role::Stencil) => {
            format!("{} {slot}", binding.role.name())
        }
        _ => binding.role.name().into(),
    }
}

/// False for a descriptor that the shaders only write.
fn is_read(of: &Binding, shaders: &[ShaderBinding]) -> bool {
    let (Slot::Descriptor { set, binding, .. }, true) = (&of.slot, of.written) else { return true };
    shaders.iter().any(|shader| match shader.code.interface() {
        Ok(interface) => interface.descriptors.iter().any(|it| (it.set, it.binding) == (*set, *binding) && it.read),
        Err(_) => true,
    })
}

/// What is read of a vertex or index binding, and how many of those bytes lie before the binding.
///
/// Where the draw does not tell what it fetches, the binding runs to the end of its buffer. Such bindings share tails
/// whose sizes are powers of two, or the reads would cost draws × size.
fn vertex_range(state: &State, binding: &Binding) -> Option<(BufferRange, u64)> {
    let (Slot::Vertex { fetched, .. } | Slot::Index { fetched, .. }) = &binding.slot else { return None };
    let range = binding.target.buffer_range()?;
    let end = range.offset + range.size;
    Some(match fetched {
        Some(fetched) => {
            let offset = fetched.start.clamp(range.offset, end);
            (BufferRange { offset, size: fetched.end.clamp(offset, end) - offset, ..range }, 0)
        }
        None if range.size > SHORT_BINDING && state.buffer(range.buffer)?.size == end => {
            let size = range.size.checked_next_power_of_two().map_or(end, |size| size.min(end));
            (BufferRange { offset: end - size, size, ..range }, size - range.size)
        }
        None => (range, 0),
    })
}

/// How the draw sees the contents.
fn details(state: &State, binding: &Binding, skipped: u64) -> impl Serialize + use<> {
    #[derive(Serialize)]
    struct Details {
        view: Value,
        sampler: Option<vkscope_state::Sampler>,
    }
    let view = match (&binding.target, &binding.slot) {
        (Target::Image(range), _) => json!({ "format": range.format }),
        (Target::TexelBuffer { format, .. }, _) => json!({ "format": format }),
        (Target::Null | Target::Unbound, _) => Value::Null,
        (_, Slot::Vertex { stride, .. }) => json!({ "stride": stride, "start": skipped }),
        (_, Slot::Index { index_type, .. }) => json!({ "index_type": index_type, "start": skipped }),
        _ => json!({}),
    };
    let sampler = match &binding.slot {
        Slot::Descriptor { sampler: Some(sampler), .. } => state.sampler(*sampler),
        Slot::Descriptor { sampler_state, .. } | Slot::Heap { sampler_state, .. } => {
            sampler_state.as_ref().map(|it| &*it.0)
        }
        _ => None,
    };
    Details { view, sampler: sampler.cloned() }
}
