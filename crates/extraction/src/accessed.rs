//! What each draw really read and wrote, as the device found it.
//!
//! A replay runs each chosen draw with instrumented shaders, and reads its indirect arguments and its indices. What it
//! finds is small, and is [applied](Accessed::apply) to the draw's bindings afterwards. So contents never come from a
//! replay with changed shaders.

mod addresses;
mod indices;
mod observer;
mod programs;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use rangemap::RangeSet;
use serde_json::value::RawValue;
use vkscope_registry::Call;
use vkscope_replay::{Options, Probe, Report, Session};
use vkscope_spirv::instrument::ReadAndWritten;
use vkscope_state::{ArrayName, Binding, DrawIndex, Indirect, ResourceBindings, VertexArguments, is_generated};

pub use self::observer::AccessObserver;
use crate::{Choice, Draw, Error, Progress, watch};

/// A frame, a draw, and a part if that was chosen.
type Key = (u32, DrawIndex, Option<u32>);

/// The findings of one replay.
#[derive(Default)]
pub struct Measured {
    draws: BTreeMap<Key, Accessed>,
    /// The chosen parts, which nothing but a replay can list.
    parts: BTreeMap<Key, Draw>,
    /// What could not be measured, and why.
    pub notes: Vec<String>,
}

impl Measured {
    /// `None` for a draw that runs no shader.
    pub fn of(&self, frame: u32, index: DrawIndex, part: Option<u32>) -> Option<&Accessed> {
        self.draws.get(&(frame, index, part))
    }

    /// What a draw of another round accessed. The inner error tells why that is not known.
    pub fn of_same(
        &self,
        draw: &vkscope_replay::Draw,
        probe: &mut Probe,
    ) -> Result<Option<Result<&Accessed, String>>, vkscope_replay::Error> {
        let Some(accessed) = self.of(draw.frame, draw.index, draw.part) else { return Ok(None) };
        let sorted = |all: &[Box<RawValue>]| {
            let mut all = Vec::from_iter(all.iter().map(|part| part.get().to_owned()));
            all.sort_unstable();
            all
        };
        let is_same = match (self.parts.get(&(draw.frame, draw.index, draw.part)), &accessed.part_arguments) {
            (Some(part), _) => {
                let marks =
                    |of: &ResourceBindings| (of.pipeline, of.push_constants.as_ref().map(|pushed| pushed.data.clone()));
                part.arguments.get() == observer::json(&draw.call)?.get()
                    && marks(&part.bindings) == marks(&draw.bindings)
            }
            (_, Some(measured)) if !is_generated(&draw.call) => {
                observer::indirect_arguments(probe.parts(draw)?.as_ref())?
                    .is_some_and(|now| sorted(&now) == sorted(measured))
            }
            _ => true,
        };
        let cause =
            || "what it accessed is not known, since the device gave it other arguments when that was measured".into();
        Ok(Some(is_same.then_some(accessed).ok_or_else(cause)))
    }

    pub fn parts(&self, frame: u32, index: DrawIndex) -> impl Iterator<Item = &Draw> {
        self.parts.range((frame, index, None)..=(frame, index, Some(u32::MAX))).map(|(_, part)| part)
    }
}

type VertexRanges = Vec<Range<u64>>;

/// What one draw, or one part, accessed.
#[derive(Default)]
pub struct Accessed {
    /// By array and [position](Binding::position).
    elements: BTreeMap<(ArrayName, u64), Element>,
    /// The arrays of which nothing is known.
    unmeasured: BTreeSet<ArrayName>,
    /// The arguments of its parts, and the vertices that their indices name.
    fetched: Option<(Vec<VertexArguments>, Option<VertexRanges>)>,
    /// Where the call itself does not have them.
    part_arguments: Option<Vec<Box<RawValue>>>,
    notes: BTreeSet<String>,
}

#[derive(Default)]
struct Element {
    kinds: ReadAndWritten<bool>,
    /// Counted from the start of the binding's range. Empty where only the whole was measured.
    bytes: ReadAndWritten<RangeSet<u64>>,
}

impl Accessed {
    fn add_bytes(&mut self, array: ArrayName, position: u64, ranges: ReadAndWritten<Option<Range<u64>>>) {
        if let Some(element) = self.elements.get_mut(&(array, position)) {
            for ((bytes, range), is_made) in element.bytes.iter_mut().zip(ranges).zip(element.kinds) {
                bytes.extend(range.filter(|range| is_made && !range.is_empty()));
            }
        }
    }

    fn add_element(&mut self, array: ArrayName, position: u64, [reads, writes]: ReadAndWritten<bool>) {
        let [was_read, was_written] = &mut self.elements.entry((array, position)).or_default().kinds;
        (*was_read, *was_written) = (*was_read || reads, *was_written || writes);
    }

    /// Those that were read or written, by array and [position](Binding::position).
    pub fn elements(&self) -> impl Iterator<Item = (ArrayName, u64)> {
        self.elements.keys().copied()
    }

    pub fn unmeasured(&self) -> &BTreeSet<ArrayName> {
        &self.unmeasured
    }

    pub fn part_arguments(&self) -> Option<Arc<[Box<RawValue>]>> {
        self.part_arguments.as_deref().map(Arc::from)
    }

    /// Gives each binding its `accessed` and its `fetched`. The elements of an array that were accessed follow it as
    /// bindings of their own, and the array then stands for the others.
    pub fn apply(&self, bindings: &mut ResourceBindings) {
        bindings.inputs = self.applied(std::mem::take(&mut bindings.inputs), [true, true]);
        bindings.outputs = self.applied(std::mem::take(&mut bindings.outputs), [false, true]);
        self.fetched.iter().for_each(|(parts, vertices)| bindings.set_fetched(parts, vertices.as_deref()));
        bindings.parts = self.part_arguments.as_ref().map(|parts| parts.len() as u32).or(bindings.parts);
        bindings.notes.extend(self.notes.iter().cloned());
    }

    /// Only accesses of the `wanted` kinds count.
    fn applied(&self, list: Vec<Binding>, wanted: ReadAndWritten<bool>) -> Vec<Binding> {
        let mut applied = Vec::with_capacity(list.len());
        for binding in list {
            let Some(name) = binding.array_name().filter(|name| !self.unmeasured.contains(name)) else {
                applied.push(binding);
                continue;
            };
            let Some(array) = binding.array().cloned() else {
                applied.push(marked(self.elements.get(&(name, binding.position())), binding, wanted));
                continue;
            };
            applied.push(marked(None, binding, wanted));
            for (&(_, position), element) in self.elements.range((name, 0)..=(name, u64::MAX)) {
                let found = array.at(position).iter().map(|binding| marked(Some(element), binding.clone(), wanted));
                applied.extend(found.filter(|binding| binding.accessed == Some(true)));
            }
        }
        applied
    }
}

fn marked(element: Option<&Element>, mut binding: Binding, wanted: ReadAndWritten<bool>) -> Binding {
    let kinds = || (0..2).filter(|&kind| binding.used && wanted[kind] && element.is_some_and(|of| of.kinds[kind]));
    let (mut bytes, is_accessed) = (RangeSet::new(), kinds().next().is_some());
    if let Some((element, bound)) = element.zip(binding.target.buffer_range()) {
        let within =
            |range: &Range<u64>| bound.offset + range.start.min(bound.size)..bound.offset + range.end.min(bound.size);
        bytes.extend(kinds().flat_map(|kind| element.bytes[kind].iter()).map(within).filter(|range| !range.is_empty()));
    }
    binding.is_only_written = is_accessed && element.is_some_and(|of| !of.kinds[0]);
    (binding.accessed, binding.accessed_ranges) = (Some(is_accessed), bytes.into_iter().collect());
    binding
}

/// Whether a replay can tell more of a draw than the capture does.
pub fn can_be_measured(call: &Call, bindings: &ResourceBindings) -> bool {
    let has_indexed_vertices = bindings.index_buffer.is_some() && !bindings.vertex_buffers.is_empty();
    let has_parts_in_buffers = is_generated(call) || Indirect::of(call.args()).is_some();
    let reaches_memory = bindings.inputs.iter().any(|binding| binding.used && binding.array_name().is_some());
    !bindings.shaders.is_empty() && (has_indexed_vertices || has_parts_in_buffers || reaches_memory)
}

pub fn measure_accesses(
    session: &mut Session,
    choice: &Choice,
    options: &Options,
    progress: &mut Progress,
) -> Result<(Measured, Report), Error> {
    let _span = tracing::debug_span!("measure accesses").entered();
    let (options, mut observer) =
        (Options { extras: AccessObserver::extras(), ..options.clone() }, AccessObserver::new(choice));
    let mut report = watch(session, &options, (choice, false), &mut observer, progress)?;
    let measured = observer.finish();
    report.notes.extend_from_slice(&measured.notes);
    Ok((measured, report))
}
