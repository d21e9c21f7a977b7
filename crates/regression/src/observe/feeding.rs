//! Finds the frames whose work can reach the judged ones. This needs no driver.
//!
//! Blame follows resources back through the draws that wrote them, so it never gets to any other frame.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::RangeInclusive;

use vkscope_capture_format::{CallIndex, Capture};
use vkscope_extraction::{Definedness, walk};
use vkscope_registry::vk::AttachmentLoadOp;
use vkscope_registry::{Args, Call};
use vkscope_replay::Subresource;
use vkscope_state::{
    ActivePass, Binding, DrawId, DrawIndex, Effects, Execution, ImageRange, Role, State, Step, Visitor,
};

use crate::Error;

/// A draw that clears all of an image, and that image.
pub type WholeClear = (DrawId, u64);

#[derive(Default)]
pub struct Feeding {
    /// With the judged frames themselves, in order. `None` if that is every frame up to the last.
    pub frames: Option<Vec<u32>>,
    /// The draws at which the search for such frames stopped.
    pub clears: HashSet<WholeClear>,
    /// In order, each draw that leaves part of a discarded image undefined.
    pub partial_writes: Vec<(DrawId, Subresource)>,
}

pub fn feeding_frames(capture: &Capture, judged: &[RangeInclusive<u64>]) -> Result<Feeding, Error> {
    let mut frames = BTreeSet::from_iter(judged.iter().cloned().flatten().map(|frame| frame as u32));
    let (last, mut dependencies) = (frames.last().copied().unwrap_or(0), Dependencies::default());
    dependencies.are_wanted = frames.len() < last as usize;
    walk(capture, last, &mut dependencies, &mut |_, _| true)?;
    for (frame, earlier) in dependencies.of_frames.into_iter().rev() {
        frames.extend(frames.contains(&frame).then_some(earlier).into_iter().flatten());
    }
    let mut partial_writes = dependencies.definedness.partial_writes();
    partial_writes.retain(|(draw, _)| frames.contains(&draw.frame));
    Ok(Feeding {
        frames: (frames.len() < last as usize).then(|| frames.into_iter().collect()),
        clears: dependencies.clears,
        partial_writes,
    })
}

#[derive(Default)]
struct Dependencies {
    /// False if every frame is judged anyway.
    are_wanted: bool,
    definedness: Definedness,
    /// By resource. A frame that writes only part of one depends on the writer before it.
    last_writers: HashMap<u64, u32>,
    of_frames: BTreeMap<u32, BTreeSet<u32>>,
    /// The arrays that the current frame has used, each with whether it wrote them.
    arrays: HashSet<(u64, bool)>,
    clears: HashSet<WholeClear>,
}

impl Dependencies {
    fn add(&mut self, frame: u32, binding: &Binding, is_written: bool) {
        if binding.array().is_some_and(|array| !self.arrays.insert((array.id, is_written))) {
            return;
        }
        binding
            .elements()
            .iter()
            .filter_map(|element| element.target.resource())
            .for_each(|id| self.uses(frame, id, is_written));
    }

    fn uses(&mut self, frame: u32, id: u64, is_written: bool) {
        let writer = if is_written { self.last_writers.insert(id, frame) } else { self.last_writers.get(&id).copied() };
        if let Some(writer) = writer.filter(|writer| *writer != frame) {
            self.of_frames.entry(frame).or_default().insert(writer);
        }
    }

    /// Only a clear ends a dependency. What is merely discarded stays in memory, where blame compares it.
    fn begin_pass(&mut self, state: &State, pass: &ActivePass, draw: DrawIndex) {
        for attachment in &pass.attachments {
            let Some(ImageRange { image: id, subresources, extent, .. }) = state.attachment_range(attachment.view)
            else {
                continue;
            };
            let Some(image) = state.image(id) else { continue };
            let same_view = pass.attachments.iter().filter(|other| other.view == attachment.view);
            let aspects = same_view.filter(|other| other.load == Some(AttachmentLoadOp::CLEAR)).count();
            if aspects as u32 == image.format.aspects().0.count_ones()
                && [pass.area.extent.width, pass.area.extent.height] == extent[..2]
                && [subresources.layer_count, image.layers, image.mips, image.extent[2]] == [1; 4]
            {
                self.last_writers.remove(&id.0);
                self.clears.insert((DrawId { frame: state.frame(), index: draw.0 }, id.0));
            }
        }
    }
}

impl Visitor<vkscope_extraction::Error> for Dependencies {
    fn call(&mut self, state: &State, index: CallIndex, call: &Call) {
        self.definedness.call(state, index, call);
        if let Args::QueuePresentKHR(present) = call.args() {
            let images = present.present_info.get().into_iter().flat_map(|info| state.presented(info));
            images.for_each(|image| self.uses(state.frame(), image.0, false));
        }
    }

    fn applied(&mut self, state: &State, execution: &Execution, step: &Step, effects: &Effects) {
        self.definedness.applied(state, execution, step, effects);
    }

    fn frame_ends(&mut self, _: &State) {
        self.arrays.clear();
    }

    fn command(&mut self, state: &State, _: &Execution, step: &Step) {
        if let (Some(pass), Some(draw)) = (&step.begins, step.draw) {
            self.begin_pass(state, pass, draw);
        }
    }

    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), vkscope_extraction::Error> {
        self.definedness.draw(state, execution, step)?;
        if !self.are_wanted {
            return Ok(());
        }
        let bindings = execution.bindings(state, step);
        // What a pass loads is among its outputs.
        let inputs = bindings.read().filter(|input| input.used && input.role != Role::Loaded);
        inputs.for_each(|input| self.add(state.frame(), input, false));
        bindings.outputs.iter().for_each(|output| self.add(state.frame(), output, output.written));
        Ok(())
    }
}
