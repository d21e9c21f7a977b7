//! Takes the counts that a budget names.

use std::collections::{HashMap, HashSet};
use std::ops::{Range, RangeInclusive};

use vkscope_capture_format::{CallIndex, Capture};
use vkscope_extraction::{Choice, walk};
use vkscope_registry::vk::{self, BufferUsageFlags2};
use vkscope_registry::{Args, Call};
use vkscope_replay::{Options, Session};
use vkscope_state::{DrawId, Execution, Role, State, Step, Visitor};

use crate::Error;
use crate::budget::{Count, Counts};

pub fn measure(
    capture: &Capture,
    frames: &[RangeInclusive<u64>],
    wanted: &[Count],
    options: &Options,
) -> Result<Counts, Error> {
    let mut choice = Choice::default();
    frames.iter().cloned().flatten().for_each(|frame| choice.add(frame as u32, vec![1..=u32::MAX.into()]));
    let mut counter = Counter { choice, ..Counter::default() };
    walk(capture, counter.choice.last_frame(), &mut counter, &mut |_, _| true)?;
    let Counter { choice, mut counts, peak, .. } = counter;
    counts.totals.insert(Count::Memory, peak);

    let (session, goes_on) = (&mut Session::for_one_question(capture), &mut |_, _| true);
    let statistics = [(Count::Vertices, "input_vertices"), (Count::Fragments, "fragment_invocations")];
    let mut gaps = Vec::new();
    if statistics.iter().any(|(count, _)| wanted.contains(count)) {
        let (costs, report) = vkscope_analysis::costs(session, &choice, options, Some(1), goes_on)?;
        for draw in costs.draws.iter().filter(|draw| draw.command.starts_with("vkCmdDraw")) {
            let id = DrawId { frame: draw.frame, index: draw.index };
            for (count, name) in statistics {
                counts.add(count, Some(id), draw.cost.statistics.get(name).copied().unwrap_or(0));
            }
        }
        gaps.extend(report.notes.into_iter().filter(|note| note.starts_with("statistics are missing")));
    }
    if wanted.contains(&Count::Instructions) {
        let (profile, _) = vkscope_analysis::count_shaders(session, &choice, options, false, goes_on)?;
        for draw in profile.shaders.iter().flat_map(|shader| &shader.draws) {
            counts.add(
                Count::Instructions,
                Some(DrawId { frame: draw.frame, index: draw.draw }),
                draw.instructions_run,
            );
        }
        gaps.extend(profile.uncounted.iter().map(|shader| {
            format!("a shader of draw {} in frame {} cannot be counted: {}", shader.draw, shader.frame, shader.reason)
        }));
    }
    // A budget that leaves out some draws would pass whatever those do.
    if let Some(gap) = gaps.first() {
        return Err(vkscope_replay::Error::Capture(format!("the budget cannot be checked: {gap}")).into());
    }
    counts.totals = wanted.iter().map(|count| (*count, counts.totals.get(count).copied().unwrap_or(0))).collect();
    counts.by_draw.retain(|count, _| wanted.contains(count));
    counts.allocations.retain(|_| wanted.contains(&Count::Memory));
    Ok(counts)
}

/// Takes those that need no driver.
#[derive(Default)]
struct Counter {
    choice: Choice,
    counts: Counts,
    host_written: HashSet<u64>,
    sizes: HashMap<vk::DeviceMemoryId, u64>,
    allocated: u64,
    peak: u64,
}

impl Counter {
    fn is_judged(&self, state: &State) -> bool {
        self.choice.last_draw_of(state.frame()) > 0
    }
}

impl Visitor<vkscope_extraction::Error> for Counter {
    fn call(&mut self, _: &State, index: CallIndex, call: &Call) {
        match call.args() {
            Args::AllocateMemory(a) if !call.failed() => {
                let Some((memory, info)) = a.memory.get().zip(a.allocate_info.get()) else { return };
                self.sizes.insert(*memory, info.allocation_size);
                self.counts.allocations.push((index.0, info.allocation_size));
                self.allocated = self.allocated.saturating_add(info.allocation_size);
                self.peak = self.peak.max(self.allocated);
            }
            Args::FreeMemory(a) => {
                self.allocated = self.allocated.saturating_sub(self.sizes.remove(&a.memory).unwrap_or(0))
            }
            _ => {}
        }
    }

    /// What goes through a staging buffer counts when it is copied, which has a draw to name.
    fn host_write(&mut self, state: &State, memory: u64, range: Range<u64>) {
        let copies = BufferUsageFlags2::TRANSFER_SRC.0 | BufferUsageFlags2::TRANSFER_DST.0;
        let Some(memory) = state.memory(vk::DeviceMemoryId(memory)) else { return };
        for (id, place) in memory.overlapping(range.clone()) {
            let is_staging = state.buffer(vk::BufferId(id)).is_some_and(|buffer| buffer.usage.0 & !copies == 0);
            if is_staging {
                self.host_written.insert(id);
            } else if self.is_judged(state) {
                self.counts.add(
                    Count::Uploads,
                    None,
                    place.end.min(range.end).saturating_sub(place.start.max(range.start)),
                );
            }
        }
    }

    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), vkscope_extraction::Error> {
        let Some(index) = step.draw.filter(|_| self.is_judged(state)) else { return Ok(()) };
        let id = Some(DrawId { frame: state.frame(), index: index.0 });
        self.counts.add(Count::Draws, id, 1);
        if let Args::CmdUpdateBuffer(update) = step.call.args() {
            self.counts.add(Count::Uploads, id, update.data_size);
        } else if step.call.command.name.starts_with("vkCmdCopyBuffer") {
            let sources = execution.bindings(state, step).arguments.into_iter().filter(|it| it.role == Role::Source);
            let staged =
                sources.filter_map(|it| it.target.buffer_range()).filter(|it| self.host_written.contains(&it.buffer.0));
            self.counts.add(Count::Uploads, id, staged.map(|range| range.size).fold(0, u64::saturating_add));
        }
        Ok(())
    }
}
