//! What each draw is bound to, also when a copy of the cursor comes to it.

use vkscope_capture_format::CallIndex;
use vkscope_registry::Arena;
use vkscope_state::{BadCall, Binding, Cursor, Execution, RunningBatch, Slot, State, Step, Taken, Target, Visitor};

use crate::objects::{BIND, copying_pipeline, submit, two_images};
use crate::script::Line;
use crate::{check, visit};

fn describe(binding: &Binding) -> String {
    let slot = match binding.slot {
        Slot::Descriptor { set, binding, .. } => format!("set {set} binding {binding}"),
        _ => binding.role.name().into(),
    };
    let target = match &binding.target {
        Target::Buffer(range) => format!("buffer {} at {}+{}", range.buffer.0, range.offset, range.size),
        Target::Image(range) => format!("image {}", range.image.0),
        Target::Null => "null".into(),
        Target::Unbound => "unbound".into(),
        _ => unreachable!("no test binds one"),
    };
    let access = if binding.written {
        "written"
    } else if binding.used {
        "read"
    } else {
        "unused"
    };
    format!("{slot}: {target}, {access}")
}

#[derive(Clone, Default)]
struct Listing(Vec<String>);

impl Visitor<BadCall> for Listing {
    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), BadCall> {
        let bindings = execution.bindings(state, step);
        let all = bindings.read().filter(|binding| !binding.written).chain(&bindings.outputs);
        self.0.extend(all.map(|binding| format!("{} {}", step.draw.unwrap(), describe(binding))));
        Ok(())
    }
}

fn bindings(lines: &[Line]) -> Vec<String> {
    let mut listing = Listing::default();
    visit(lines, &mut listing);
    listing.0
}

/// A cursor that is moved by one record, batch or command at a time.
#[derive(Clone, Default)]
struct Stepper {
    cursor: Cursor,
    records: usize,
    listing: Listing,
}

impl Stepper {
    /// Returns false at the end.
    fn step(&mut self, lines: &[Line]) -> bool {
        let arena = Arena::default();
        if let Some(step) = self.cursor.next_step(&arena).unwrap() {
            let Cursor { state, running: Some(RunningBatch { execution, .. }), .. } = &mut self.cursor else {
                panic!()
            };
            if step.draw.is_some() {
                self.listing.draw(state, execution, &step).unwrap();
            }
            execution.apply(state, &step);
        } else if !self.cursor.begin_batch() {
            let Some(line) = lines.get(self.records) else { return false };
            self.records += 1;
            let index = CallIndex(self.records as u64);
            if let Taken::Call(call) = self.cursor.take(index, &line.record(), &arena).unwrap() {
                self.cursor.apply_call(index, &call);
            }
        }
        true
    }
}

/// Copies the cursor at each step. Each copy runs to the end only after the original has, and must list the same.
fn bindings_of_each_copy(lines: &[Line]) -> Vec<String> {
    let (mut original, mut copies) = (Stepper::default(), Vec::new());
    while original.step(lines) {
        copies.push(original.clone());
    }
    for (steps, mut copy) in (1..).zip(copies) {
        while copy.step(lines) {}
        assert_eq!(copy.listing.0, original.listing.0, "the copy after {steps} steps");
    }
    original.listing.0
}

#[test]
fn descriptors_have_their_ranges_and_the_use_that_the_shader_makes() {
    check(
        bindings,
        &(copying_pipeline() + &submit(&format!("{BIND} vkCmdDispatchIndirect buffer=22 offset=4"))),
        "1 set 0 binding 0: buffer 20 at 16+240, read
        1 set 0 binding 2: buffer 22 at 0+8, unused
        1 set 1 binding 0: buffer 22 at 128+4, unused
        1 indirect: buffer 22 at 4+12, read
        1 set 0 binding 1: buffer 21 at 96+16, written",
    );
}

#[test]
fn a_set_of_an_incompatible_layout_disturbs_the_later_sets() {
    let first = "vkCmdBindDescriptorSets pipelineBindPoint=COMPUTE layout=52 pDescriptorSets=55 pDynamicOffsets=0";
    let other = "vkCmdBindDescriptorSets pipelineBindPoint=COMPUTE layout=53 pDescriptorSets=56";
    check(
        bindings,
        &(copying_pipeline() + &submit(&format!("{BIND} {first} vkCmdDispatch {other} {first} vkCmdDispatch"))),
        "1 set 0 binding 0: buffer 20 at 16+240, read
        1 set 0 binding 2: buffer 22 at 0+8, unused
        1 set 1 binding 0: buffer 22 at 128+4, unused
        1 set 0 binding 1: buffer 21 at 32+16, written
        2 set 0 binding 0: buffer 20 at 16+240, read
        2 set 0 binding 2: buffer 22 at 0+8, unused
        2 set 0 binding 1: buffer 21 at 32+16, written",
    );
}

#[test]
fn a_secondary_command_buffer_inherits_no_sets() {
    let secondary = "vkBeginCommandBuffer commandBuffer=12
        vkCmdBindPipeline pipelineBindPoint=COMPUTE pipeline=60 vkCmdDispatch vkEndCommandBuffer";
    check(
        bindings,
        &(copying_pipeline() + secondary + &submit(&format!("{BIND} vkCmdExecuteCommands pCommandBuffers=12"))),
        "1 set 0 binding 0: unbound, read
        1 set 0 binding 1: unbound, written",
    );
}

#[test]
fn a_pass_lists_what_it_loads_draws_to_and_resolves() {
    let pass = submit(
        "vkCmdBeginRendering pColorAttachments={imageView=41 loadOp=LOAD resolveMode=AVERAGE resolveImageView=43}
        vkCmdDraw vkCmdDraw vkCmdEndRendering",
    );
    check(
        bindings,
        &(two_images() + &pass),
        "1 loaded: image 40, read
        1 color: image 40, written
        2 color: image 40, written
        3 source: image 40, read
        3 resolve: image 42, written",
    );
}

/// The later calls change all that the copies share with the original: a set, a command buffer and a buffer.
#[test]
fn a_copy_of_a_cursor_goes_on_as_the_original_does() {
    let work = submit(&format!("{BIND} vkCmdDispatch vkCmdFillBuffer dstBuffer=22 size=8"));
    let changes = "vkQueueWaitIdle queue=4 vkDestroyBuffer buffer=22 frame
        vkUpdateDescriptorSets
            pDescriptorWrites={dstSet=55 descriptorType=UNIFORM_BUFFER pBufferInfo={buffer=21 range=4}}";
    check(
        bindings_of_each_copy,
        &(copying_pipeline() + &work + changes + &submit(&format!("{BIND} vkCmdDispatch"))),
        "1 set 0 binding 0: buffer 20 at 16+240, read
        1 set 0 binding 2: buffer 22 at 0+8, unused
        1 set 1 binding 0: buffer 22 at 128+4, unused
        1 set 0 binding 1: buffer 21 at 96+16, written
        2 destination: buffer 22 at 0+8, written
        1 set 0 binding 0: buffer 21 at 0+4, read
        1 set 0 binding 2: null, unused
        1 set 1 binding 0: null, unused
        1 set 0 binding 1: buffer 21 at 96+16, written",
    );
}
