//! Finds the frames whose work can reach the judged ones. This needs no driver.
//!
//! Blame follows resources back through the draws that wrote them, so it never gets to any other frame.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::RangeInclusive;

use vkscope_capture_format::Capture;
use vkscope_extraction::walk;
use vkscope_registry::vk::AttachmentLoadOp;
use vkscope_state::{ActivePass, Binding, Effects, Execution, ImageRange, Role, State, Step, Target, Visitor};

use crate::Error;

/// With the judged frames themselves, in order. `None` if that is every frame up to the last.
pub fn feeding_frames(capture: &Capture, judged: &[RangeInclusive<u64>]) -> Result<Option<Vec<u32>>, Error> {
    let mut frames = BTreeSet::from_iter(judged.iter().cloned().flatten().map(|frame| frame as u32));
    let last = frames.last().copied().unwrap_or(0);
    if frames.len() < last as usize {
        let mut dependencies = Dependencies::default();
        walk(capture, last, &mut dependencies, &mut |_, _| true)?;
        for (frame, earlier) in dependencies.of_frames.into_iter().rev() {
            frames.extend(frames.contains(&frame).then_some(earlier).into_iter().flatten());
        }
    }
    Ok((frames.len() < last as usize).then(|| frames.into_iter().collect()))
}

#[derive(Default)]
struct Dependencies {
    /// By resource. A frame that writes only part of one depends on the writer before it.
    last_writers: HashMap<u64, u32>,
    of_frames: BTreeMap<u32, BTreeSet<u32>>,
    /// The arrays that the current frame has used, each with whether it wrote them.
    arrays: HashSet<(u64, bool)>,
}

impl Dependencies {
    fn add(&mut self, frame: u32, binding: &Binding, is_written: bool) {
        if binding.array().is_some_and(|array| !self.arrays.insert((array.id, is_written))) {
            return;
        }
        for id in binding.elements().iter().filter_map(|element| element.target.resource()) {
            let writer =
                if is_written { self.last_writers.insert(id, frame) } else { self.last_writers.get(&id).copied() };
            if let Some(writer) = writer.filter(|writer| *writer != frame) {
                self.of_frames.entry(frame).or_default().insert(writer);
            }
        }
    }

    fn discard(&mut self, state: &State, ImageRange { image: id, subresources, .. }: ImageRange) {
        let is_whole = state.image(id).is_some_and(|image| {
            (subresources.mip_count, subresources.layer_count, subresources.aspects, 1)
                == (image.mips, image.layers, image.format.aspects(), image.extent[2])
        });
        if is_whole {
            self.last_writers.remove(&id.0);
        }
    }

    fn begin_pass(&mut self, state: &State, pass: &ActivePass) {
        let drops = |load| [Some(AttachmentLoadOp::CLEAR), Some(AttachmentLoadOp::DONT_CARE)].contains(&load);
        for attachment in &pass.attachments {
            let Some(range) = state.attachment_range(attachment.view) else { continue };
            let aspects =
                pass.attachments.iter().filter(|other| other.view == attachment.view && drops(other.load)).count();
            let area = [pass.area.extent.width, pass.area.extent.height];
            if aspects as u32 == range.subresources.aspects.0.count_ones()
                && area == range.extent[..2]
                && range.subresources.layer_count == 1
            {
                self.discard(state, range);
            }
        }
    }
}

impl Visitor<vkscope_extraction::Error> for Dependencies {
    fn frame_ends(&mut self, _: &State) {
        self.arrays.clear();
    }

    fn command(&mut self, state: &State, _: &Execution, step: &Step) {
        step.begins.iter().for_each(|pass| self.begin_pass(state, pass));
    }

    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), vkscope_extraction::Error> {
        let bindings = execution.bindings(state, step);
        // What a pass loads is among its outputs.
        let inputs = bindings.read().filter(|input| input.used && input.role != Role::Loaded);
        inputs.for_each(|input| self.add(state.frame(), input, false));
        bindings.outputs.iter().for_each(|output| self.add(state.frame(), output, output.written));
        Ok(())
    }

    fn applied(&mut self, state: &State, _: &Execution, step: &Step, effects: &Effects) {
        for target in effects.written.iter().filter(|_| step.begins.is_none() && !step.ends_pass) {
            if let Target::Image(range) = target {
                self.discard(state, *range);
            }
        }
    }
}
