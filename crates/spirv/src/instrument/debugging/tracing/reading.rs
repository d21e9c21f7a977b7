//! The buffer that a traced shader left, as invocations and steps.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::super::printf::message;
use super::super::runs::Run;
use super::super::sites::Site;
use super::super::variables::{Path, Variable};
use super::super::{Key, Listing, NamedValue, ShaderValue, Step, StepKind};
use super::{
    CANDIDATE_WORDS, CANDIDATES, DEPTH, FIRST_STEP, HAS_RETURNED, LOG, MATCH_COUNT, MAX_CANDIDATES, MIN_DISTANCE,
    OUTPUTS, SHADER, STEP_COUNT, Tracing,
};
use crate::instruction::Id;

/// An invocation that matches the selector.
#[derive(Debug, Clone, Copy)]
pub struct Candidate {
    pub key: Key,
    pub shader: u32,
    /// Of a fragment, before its shader ran.
    pub depth: f32,
    /// It reached the end of its entry point, and so was not discarded.
    pub has_returned: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Matches {
    /// In the order in which the device started them.
    pub candidates: Vec<Candidate>,
    /// Also those for which there was no room.
    pub count: u32,
    /// Of the nearest invocation. `None` if none ran.
    pub distance: Option<u32>,
}

#[derive(Debug, Clone)]
pub struct Recorded {
    pub steps: Vec<Step>,
    /// Of the whole invocation.
    pub step_count: u32,
    /// As the entry point left them, in a stage that has one result. The offsets of steps count from their descriptors.
    pub outputs: Option<Vec<NamedValue>>,
}

fn word(words: &[u32], index: u32) -> u32 {
    words.get(index as usize).copied().unwrap_or(0)
}

impl Matches {
    pub fn read(buffer: &[u32]) -> Self {
        let (count, entries) = (word(buffer, MATCH_COUNT), buffer.get(CANDIDATES as usize..).unwrap_or_default());
        let candidate = |entry: &[u32]| Candidate {
            key: Key::of_words(std::array::from_fn(|index| word(entry, index as u32))),
            shader: word(entry, SHADER),
            depth: f32::from_bits(word(entry, DEPTH)),
            has_returned: word(entry, HAS_RETURNED) != 0,
        };
        let entries = entries.chunks(CANDIDATE_WORDS as usize).take(count.min(MAX_CANDIDATES) as usize);
        let distance = Some(word(buffer, MIN_DISTANCE)).filter(|&distance| distance != u32::MAX);
        Self { candidates: entries.map(candidate).collect(), count, distance }
    }
}

impl Tracing {
    pub fn read(&self, buffer: &[u32], listing: &Listing) -> Recorded {
        let mut reader = Reader { listing, arguments: FxHashMap::default() };
        let (mut log, mut steps, mut depths) = (buffer.get(LOG as usize..).unwrap_or_default(), Vec::new(), Vec::new());
        let (mut depth, mut end) = (0_i64, 0);
        while let &[number, first, ref rest @ ..] = log
            && let Some(run) = (number as usize).checked_sub(1).and_then(|position| self.runs.get(position))
            && let Some((stored, later)) = rest.split_at_checked(run.stored_words as usize)
        {
            for (number, site) in (first..=u32::MAX).zip(&run.sites) {
                let step = Step { number, ..reader.step(site, run, stored) };
                if number >= word(buffer, FIRST_STEP) {
                    steps.push(step);
                    depths.push(depth);
                }
                depth += i64::from(site.kind == StepKind::Call) - i64::from(site.kind == StepKind::Return);
                end = number.saturating_add(1);
            }
            log = later;
        }
        // A trace that starts inside a call may leave it.
        let outermost = depths.iter().copied().min().unwrap_or(0);
        steps.iter_mut().zip(depths).for_each(|(step, depth)| step.depth = (depth - outermost) as u32);
        let outputs = self.outputs.as_ref().map(|outputs| {
            Vec::from_iter(outputs.iter().map(|output| {
                let mut words = buffer.iter().copied().skip(OUTPUTS as usize + output.offset / 4);
                NamedValue::new(&*output.name, ShaderValue::of_numbers(output.component, output.count, &mut words))
            }))
        });
        Recorded { steps, step_count: word(buffer, STEP_COUNT).max(end), outputs }
    }
}

struct Reader<'l> {
    listing: &'l Listing,
    /// What each pointer parameter was last given. Shaders cannot recurse.
    arguments: FxHashMap<Id, Variable>,
}

impl Reader<'_> {
    fn step(&mut self, site: &Site, run: &Run, stored: &[u32]) -> Step {
        let value = |id| run.value(id, stored);
        let resolve = |path: &Path, arguments: &FxHashMap<_, _>| {
            path.resolve(arguments.get(&path.root), |id| Some(*value(id)?.numbers().first()? as u64))
        };
        for (parameter, path) in &site.arguments {
            self.arguments.insert(*parameter, resolve(path, &self.arguments));
        }
        let operands = site.operands.iter().filter_map(|(name, id)| Some(NamedValue::new(name.clone(), value(*id)?)));
        let mut step = Step {
            kind: site.kind,
            name: site.name.clone(),
            value: site.value.and_then(value),
            operands: operands.collect(),
            ..self.listing.step_at(site.position)
        };
        if let Some(path) = &site.path {
            let Variable { name, location, descriptor, offset } = resolve(path, &self.arguments);
            let is_in_buffer = !matches!(site.kind, StepKind::ImageRead | StepKind::ImageWrite);
            (step.name, step.class, step.location) = (Some(Arc::from(name)), path.class, location);
            (step.descriptor, step.offset) = (descriptor, offset.filter(|_| is_in_buffer));
        }
        if site.kind == StepKind::Print {
            let arguments = Vec::from_iter(step.operands.drain(..).map(|operand| operand.value));
            step.message = step.name.take().map(|format| message(&format, &arguments));
        }
        step
    }
}
