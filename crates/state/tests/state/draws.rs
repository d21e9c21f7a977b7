//! Which commands are draws, and their numbers.

use vkscope_state::{BadCall, Execution, Skip, State, Step, Visitor};

use crate::objects::{submit, two_images};
use crate::script::Line;
use crate::{check, visit};

struct Draws(Skip, Vec<String>);

impl Visitor<BadCall> for Draws {
    fn skips(&self) -> Skip {
        self.0
    }

    fn draw(&mut self, state: &State, _: &Execution, step: &Step) -> Result<(), BadCall> {
        self.1.push(format!("{}.{} {}", state.frame(), step.draw.unwrap(), step.call.command.name));
        Ok(())
    }
}

fn shown(lines: &[Line], skip: Skip) -> Vec<String> {
    let mut draws = Draws(skip, Vec::new());
    visit(lines, &mut draws);
    draws.1
}

fn draws(lines: &[Line]) -> Vec<String> {
    shown(lines, Skip::Nothing)
}

#[test]
fn transfers_are_draws_and_barriers_and_state_are_not() {
    check(
        draws,
        &submit(
            "vkCmdSetViewport vkCmdFillBuffer dstBuffer=20 size=4 vkCmdPipelineBarrier vkCmdDispatch
            vkCmdResetQueryPool vkCmdCopyBuffer srcBuffer=20 dstBuffer=21",
        ),
        "1.1 vkCmdFillBuffer
        1.2 vkCmdDispatch
        1.3 vkCmdCopyBuffer",
    );
}

#[test]
fn a_pass_is_a_draw_where_it_clears_and_where_it_resolves() {
    let passes = submit(
        "vkCmdBeginRendering pColorAttachments={imageView=41 loadOp=CLEAR} vkCmdDraw vkCmdEndRendering
        vkCmdBeginRendering pColorAttachments={imageView=41 loadOp=LOAD resolveMode=AVERAGE resolveImageView=43}
        vkCmdDrawIndexed vkCmdEndRendering",
    );
    check(
        draws,
        &(two_images() + &passes),
        "1.1 vkCmdBeginRendering
        1.2 vkCmdDraw
        1.3 vkCmdDrawIndexed
        1.4 vkCmdEndRendering",
    );
}

#[test]
fn secondary_command_buffers_count_each_time_that_they_run() {
    let secondaries = "vkBeginCommandBuffer commandBuffer=12 vkCmdDispatch vkEndCommandBuffer
        vkBeginCommandBuffer commandBuffer=13 vkCmdFillBuffer dstBuffer=20 size=4 vkEndCommandBuffer";
    let primary = submit("vkCmdExecuteCommands pCommandBuffers=[12 13 12] vkCmdDispatchIndirect buffer=21");
    check(
        draws,
        &format!("{secondaries}{primary}"),
        "1.1 vkCmdDispatch
        1.2 vkCmdFillBuffer
        1.3 vkCmdDispatch
        1.4 vkCmdDispatchIndirect",
    );
}

#[test]
fn draws_count_in_the_order_and_in_the_frame_in_which_they_run() {
    check(
        draws,
        "vkCreateSemaphore pNext={type=VkSemaphoreTypeCreateInfo semaphoreType=TIMELINE} pSemaphore=30
        vkBeginCommandBuffer commandBuffer=10 vkCmdDispatch vkEndCommandBuffer
        vkBeginCommandBuffer commandBuffer=11 vkCmdFillBuffer dstBuffer=20 size=4 vkEndCommandBuffer
        vkQueueSubmit2 queue=4
            pSubmits={pWaitSemaphoreInfos={semaphore=30 value=1} pCommandBufferInfos={commandBuffer=10}}
        vkQueueSubmit queue=5 pSubmits={pCommandBuffers=11}
        frame
        vkQueueSubmit queue=5 pSubmits={pCommandBuffers=11}
        vkSignalSemaphore semaphore=30 value=1",
        "1.1 vkCmdFillBuffer
        2.1 vkCmdFillBuffer
        2.2 vkCmdDispatch",
    );
}

#[test]
fn draws_that_are_skipped_keep_their_numbers() {
    check(
        |lines| shown(lines, Skip::BindsAndShaders),
        &submit(
            "vkCmdPipelineBarrier vkCmdDispatch vkCmdSetViewport vkCmdDispatch vkCmdFillBuffer dstBuffer=20 size=4",
        ),
        "1.3 vkCmdFillBuffer",
    );
}
