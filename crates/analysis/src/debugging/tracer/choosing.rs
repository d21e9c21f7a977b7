//! Chooses among the invocations that match a question.

use vkscope_registry::vk::CompareOp;
use vkscope_replay::{Draw, Probe};
use vkscope_spirv::inspect::Stage;
use vkscope_spirv::instrument::debugging::{Candidate, Key, Matches};
use vkscope_state::PipelineState;

use super::{Current, Invocation, Stop, Tracer, tells_parts};

impl Tracer<'_> {
    pub(super) fn describe(&self, key: Key, draw: &Draw, probe: &Probe) -> Invocation {
        let Some(Current { stage, sources, .. }) = self.current else { return Invocation::default() };
        let own = Invocation::of(key, stage, sources, tells_parts(draw, probe));
        let covered =
            self.wanted.sample.filter(|sample| key.position[2].checked_shr(*sample).is_some_and(|it| it & 1 == 1));
        Invocation { part: draw.part.or(own.part), sample: own.sample.and(covered).or(own.sample), ..own }
    }

    /// Returns the position of the wanted one among the candidates.
    pub(super) fn choose(&mut self, found: &Matches, stage: Stage, draw: &Draw, probe: &Probe) -> Result<usize, Stop> {
        let mut order = Vec::from_iter(found.candidates.iter().enumerate());
        if stage < Stage::RayGeneration {
            order.sort_by_key(|(_, candidate)| candidate.key);
        }
        // A device may shade a vertex more than once.
        if matches!(stage, Stage::Vertex | Stage::TessellationEvaluation) {
            order.dedup_by_key(|(_, candidate)| candidate.key);
        }
        if found.count as usize > found.candidates.len() {
            self.notes.push(format!("{} invocations match, of which only {} are listed", found.count, order.len()));
        }
        self.matches = order.iter().map(|(_, candidate)| self.describe(candidate.key, draw, probe)).collect();
        let chosen = match self.wanted.occurrence {
            Some(occurrence) => order.get(occurrence as usize),
            None => order.iter().min_by(|one, other| {
                let [one, other] = [one, other].map(|(_, candidate)| self.rank(candidate, stage, draw));
                one.partial_cmp(&other).unwrap_or(std::cmp::Ordering::Equal)
            }),
        };
        let last = order.len() - 1;
        chosen.map(|(position, _)| *position).ok_or_else(|| {
            Stop::BadRequest(format!("has no invocation with {}; the last occurrence is {last}", self.wanted))
        })
    }

    /// The lowest is traced unless the user chooses. Of fragments it is the one that the depth test leaves on top.
    fn rank(&self, candidate: &Candidate, stage: Stage, draw: &Draw) -> (bool, f32, Option<std::cmp::Reverse<Key>>) {
        if let Some(wanted) = self.wanted.tess_coord {
            let [u, v] = [0, 1].map(|axis| f32::from_bits(candidate.key.position[axis]) - wanted[axis]);
            return (false, u.hypot(v), None);
        }
        let (Stage::Fragment, Some(PipelineState::Graphics(state))) = (stage, &draw.bindings.state) else {
            return Default::default();
        };
        let depth = match state.depth.compare_op {
            _ if !state.depth.test || !state.depth.write => 0.0,
            CompareOp::LESS | CompareOp::LESS_OR_EQUAL => candidate.depth,
            CompareOp::GREATER | CompareOp::GREATER_OR_EQUAL => -candidate.depth,
            _ => 0.0,
        };
        let keeps_first = state.depth.test
            && state.depth.write
            && [CompareOp::LESS, CompareOp::GREATER].contains(&state.depth.compare_op);
        (!candidate.has_returned, depth, (!keeps_first).then_some(std::cmp::Reverse(candidate.key)))
    }
}
