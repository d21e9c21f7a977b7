//! Follows the commands of a batch, and decides where checkpoints go.
//!
//! They go 0, 1, 2, 4 and so on draws before the one that is asked for, since the next question is likely to be about a
//! neighbour. One is left out where playing from the checkpoint before is quicker than making it.

use std::time::{Duration, Instant};

use vkscope_registry::Command;
use vkscope_state::{Cursor, DrawId, Effects, Execution, Resource, State, Step, Target};

use super::{Checkpoints, Contents, Written, images};
use crate::Error;
use crate::player::LatestCall;
use crate::recorder::Recorder;

/// Following every write through more frames would cost more than the checkpoints before them save.
const MAX_FOLLOWED_FRAMES: u32 = 8;
/// A larger checkpoint would hold up the first answer by much, so it waits until the session has gone back once.
const MAX_EARLY_BYTES: u64 = 128 << 20;

pub struct BatchCheckpoints<'c> {
    checkpoints: &'c mut Checkpoints,
    latest_call: &'c LatestCall,
    has_one_device: bool,
}

impl Checkpoints {
    pub fn for_batch<'c>(&'c mut self, latest_call: &'c LatestCall, has_one_device: bool) -> BatchCheckpoints<'c> {
        self.written.look_at_all_again();
        BatchCheckpoints { checkpoints: self, latest_call, has_one_device }
    }
}

impl BatchCheckpoints<'_> {
    /// Call this before the first command, and when a batch goes on.
    pub fn begin(&mut self, recorder: &mut Recorder, cursor: &mut Cursor) -> Result<(), Error> {
        let (now, target) = (cursor.state.latest_draw(), *self.checkpoints.wanted.start());
        if now.frame.saturating_add(MAX_FOLLOWED_FRAMES) < target.frame || !self.can_follow(recorder) {
            self.checkpoints.clear();
        }
        match self.checkpoints.is_empty() && self.is_candidate(recorder, &cursor.state, now) {
            true => recorder.wait_until_idle().and_then(|()| self.checkpoints.add(recorder, cursor, self.latest_call)),
            false => Ok(()),
        }
    }

    /// The step has not been applied yet.
    pub fn before_step(
        &mut self,
        recorder: &mut Recorder,
        state: &State,
        execution: &Execution,
        step: &Step,
    ) -> Result<(), Error> {
        if self.checkpoints.is_empty() {
            return Ok(());
        }
        let access = execution.writes(state, step);
        let builds = access.writes.iter().any(|write| matches!(write.resource, Resource::AccelerationStructure(_)));
        if access.has_unknown_command || builds || has_hidden_effects(step.call.command) {
            self.checkpoints.clear();
            return Ok(());
        }
        let written = self.checkpoints.written.news_in(state, &recorder.gpu.memory, &access);
        if written.images.iter().any(|id| images::is_preinitialized(state, *id)) {
            self.checkpoints.clear();
        }
        self.before_write(recorder, state, written)
    }

    /// Counters and markers are known only once their step has been applied.
    pub fn before_effects(&mut self, recorder: &mut Recorder, state: &State, effects: &Effects) -> Result<(), Error> {
        let mut written = Written::default();
        for range in effects.written.iter().filter_map(Target::buffer_range) {
            written.add_buffer(state, &recorder.gpu.memory, range);
        }
        self.before_write(recorder, state, written)
    }

    fn before_write(&mut self, recorder: &mut Recorder, state: &State, written: Written) -> Result<(), Error> {
        match written.is_empty() || self.checkpoints.is_empty() {
            true => Ok(()),
            false => self.checkpoints.before_write(recorder, state, &written),
        }
    }

    /// Returns false once the last draw of the question has run.
    pub fn after_step(&mut self, recorder: &mut Recorder, cursor: &mut Cursor, is_draw: bool) -> Result<bool, Error> {
        if !self.can_follow(recorder) {
            self.checkpoints.clear();
        }
        let (now, all) = (cursor.state.latest_draw(), &mut *self.checkpoints);
        all.position += u64::from(!all.is_empty());
        // What an observer has altered must stay among what is written, until a checkpoint is restored.
        let is_altered = all.may_alter && now >= *all.wanted.start();
        let is_at_checkpoint =
            !is_altered && all.list.get(all.current + 1).is_some_and(|next| next.position == all.position);
        if is_at_checkpoint {
            (all.current, all.written) = (all.current + 1, Written::default());
            (all.played, all.playing_since) = (Duration::ZERO, Instant::now());
        }
        let ahead = all.wanted.start().index.saturating_sub(now.index).saturating_sub(1);
        let is_due = is_draw && !is_at_checkpoint && (ahead == 0 || ahead.is_power_of_two());
        if is_due && self.is_candidate(recorder, &cursor.state, now) {
            recorder.wait_until_idle()?;
            let all = &mut *self.checkpoints;
            all.played += std::mem::replace(&mut all.playing_since, Instant::now()).elapsed();
            let is_large = Contents::default().bytes_to_save(&cursor.state, &all.written) > MAX_EARLY_BYTES;
            let pays = all.played >= all.cost && (all.has_gone_back || !is_large);
            if all.is_empty() || pays || all.is_repeated && ahead == 0 {
                all.add(recorder, cursor, self.latest_call)?;
            }
        }
        Ok(!is_draw || now < *self.checkpoints.wanted.end())
    }

    /// Whether a checkpoint can restore everything that the batch changes.
    fn can_follow(&self, recorder: &Recorder) -> bool {
        let gpu = &recorder.gpu;
        self.has_one_device
            && !gpu.objects.device.driver.binds_sparse
            && !gpu.memory.shares_by_copies()
            && !gpu.objects.single_sampled.is_used()
    }

    /// Whether a checkpoint may go here. An observer may alter contents, so none is made among the draws that it is
    /// shown.
    fn is_candidate(&self, recorder: &Recorder, state: &State, now: DrawId) -> bool {
        let (all, target) = (&self.checkpoints, *self.checkpoints.wanted.start());
        let keeps_results = !recorder.gpu.objects.device.driver.copies_query_results
            || state.query_pools().all(|(_, pool)| pool.has_plain_results());
        now.frame == target.frame
            && now < target
            && !all.has_given_up
            && all.budget.could_hold(1)
            && keeps_results
            && recorder.can_be_copied()
            && self.can_follow(recorder)
    }
}

/// Events and preprocessed commands cannot be read, and transform feedback by address is not followed.
fn has_hidden_effects(command: &Command) -> bool {
    ["Event", "GeneratedCommands", "TransformFeedback2"].iter().any(|part| command.name.contains(part))
}

/// The checkpoint that leaves the smallest gap, for its distance from the current one. Never the first or the current.
pub fn least_useful(positions: &[u64], current: usize) -> Option<usize> {
    let worth = |number: &usize| {
        let gap = positions.get(number + 1).unwrap_or(&positions[*number]) - positions[number - 1];
        gap as f64 / (positions[*number].abs_diff(positions[current]) as f64).sqrt()
    };
    (1..positions.len()).filter(|number| *number != current).min_by(|one, other| worth(one).total_cmp(&worth(other)))
}

#[cfg(test)]
mod tests {
    use super::least_useful;

    #[test]
    fn of_crowded_checkpoints_the_furthest_goes_first() {
        assert_eq!(least_useful(&[0, 10, 11, 12, 500, 900, 901, 902, 1000], 8), Some(2));
        assert_eq!(least_useful(&[0, 10, 11, 12, 500, 900, 901, 902, 1000], 1), Some(6));
        assert_eq!(least_useful(&[0, 10], 1), None);
    }
}
