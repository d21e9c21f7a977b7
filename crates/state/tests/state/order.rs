//! The order in which batches run, and what each waits for.

use vkscope_capture_format::CallIndex;
use vkscope_registry::Call;
use vkscope_state::{BadCall, Batch, BatchId, State, Visitor};

use crate::script::Line;
use crate::{check, visit};

/// Each batch, by its number in log order, with the call that let it run.
fn order(lines: &[Line]) -> Vec<String> {
    struct Batches(&'static str, Vec<String>);
    impl Visitor<BadCall> for Batches {
        fn call(&mut self, _: &State, _: CallIndex, call: &Call) {
            self.0 = call.command.name;
        }

        fn batch(&mut self, _: &State, batch: &Batch) {
            let number = |id: &BatchId| format!("{id:?}").replace(|letter: char| !letter.is_ascii_digit(), "");
            let awaits = String::from_iter(batch.awaits.iter().map(|id| format!(" after {}", number(id))));
            self.1.push(format!("{}: batch {} on queue {}{awaits}", self.0, number(&batch.id), batch.queue.0));
        }
    }
    let mut batches = Batches("", Vec::new());
    visit(lines, &mut batches);
    batches.1
}

/// Timeline 30 starts at 1. The other two are binary.
fn with_semaphores(calls: &str) -> String {
    format!(
        "vkCreateSemaphore pNext={{type=VkSemaphoreTypeCreateInfo semaphoreType=TIMELINE initialValue=1}} pSemaphore=30
        vkCreateSemaphore pSemaphore=31
        vkCreateSemaphore pSemaphore=32 {calls}"
    )
}

#[test]
fn batches_that_wait_for_nothing_run_in_log_order() {
    check(
        order,
        "vkQueueSubmit queue=5 pSubmits=[{} {}]
        vkQueueSubmit2 queue=4 pSubmits={}
        vkQueueSubmit queue=4 pSubmits={} result=ERROR_DEVICE_LOST",
        "vkQueueSubmit: batch 1 on queue 5
        vkQueueSubmit: batch 2 on queue 5
        vkQueueSubmit2: batch 3 on queue 4",
    );
}

#[test]
fn a_wait_before_its_signal_holds_its_own_queue_alone() {
    check(
        order,
        &with_semaphores(
            "vkQueueSubmit2 queue=4 pSubmits=[{pWaitSemaphoreInfos={semaphore=30 value=3}} {}]
            vkQueueSubmit2 queue=5 pSubmits={pSignalSemaphoreInfos={semaphore=30 value=2}}
            vkQueueSubmit queue=5 pSubmits=[
                {pNext={type=VkTimelineSemaphoreSubmitInfo pSignalSemaphoreValues=4} pSignalSemaphores=30} {}]",
        ),
        "vkQueueSubmit2: batch 3 on queue 5
        vkQueueSubmit: batch 4 on queue 5
        vkQueueSubmit: batch 1 on queue 4 after 4
        vkQueueSubmit: batch 2 on queue 4
        vkQueueSubmit: batch 5 on queue 5",
    );
}

#[test]
fn the_host_lets_a_batch_run_once_its_value_is_high_enough() {
    check(
        order,
        &with_semaphores(
            "vkQueueSubmit2 queue=4 pSubmits={pWaitSemaphoreInfos={semaphore=30 value=3}}
            vkSignalSemaphore semaphore=30 value=2
            vkQueueSubmit queue=5 pSubmits={}
            vkSignalSemaphore semaphore=30 value=3",
        ),
        "vkQueueSubmit: batch 2 on queue 5
        vkSignalSemaphore: batch 1 on queue 4",
    );
}

#[test]
fn a_batch_that_the_program_saw_finish_had_its_signal_from_outside() {
    check(
        order,
        &with_semaphores(
            "vkCreateFence pFence=33
            vkQueueSubmit2 queue=4 pSubmits={pWaitSemaphoreInfos={semaphore=30 value=9}} fence=33
            vkGetFenceStatus fence=33 result=NOT_READY
            vkWaitForFences pFences=33",
        ),
        "vkWaitForFences: batch 1 on queue 4",
    );
}

#[test]
fn a_timeline_wait_awaits_the_first_signal_that_is_high_enough() {
    check(
        order,
        &with_semaphores(
            "vkQueueSubmit2 queue=4 pSubmits=[
                {pSignalSemaphoreInfos={semaphore=30 value=3}} {pSignalSemaphoreInfos={semaphore=30 value=5}}]
            vkQueueSubmit2 queue=5 pSubmits=[
                {pWaitSemaphoreInfos={semaphore=30 value=1}}
                {pWaitSemaphoreInfos={semaphore=30 value=3}}
                {pWaitSemaphoreInfos={semaphore=30 value=4}}]",
        ),
        "vkQueueSubmit2: batch 1 on queue 4
        vkQueueSubmit2: batch 2 on queue 4
        vkQueueSubmit2: batch 3 on queue 5
        vkQueueSubmit2: batch 4 on queue 5 after 1
        vkQueueSubmit2: batch 5 on queue 5 after 2",
    );
}

#[test]
fn a_binary_wait_awaits_the_latest_signal() {
    check(
        order,
        &with_semaphores(
            "vkQueueSubmit queue=4 pSubmits=[{pSignalSemaphores=31} {pSignalSemaphores=32}]
            vkQueueSubmit queue=5 pSubmits={pWaitSemaphores=31 pSignalSemaphores=31}
            vkQueueSubmit queue=4 pSubmits={pWaitSemaphores=[31 32]}",
        ),
        "vkQueueSubmit: batch 1 on queue 4
        vkQueueSubmit: batch 2 on queue 4
        vkQueueSubmit: batch 3 on queue 5 after 1
        vkQueueSubmit: batch 4 on queue 4 after 3 after 2",
    );
}

#[test]
fn an_acquire_awaits_what_the_last_present_of_its_image_did() {
    check(
        order,
        &with_semaphores(
            "vkCreateSwapchainKHR pSwapchain=34
            vkGetSwapchainImagesKHR swapchain=34 pSwapchainImages=[35 36]
            vkAcquireNextImageKHR swapchain=34 semaphore=31 pImageIndex=0
            vkQueueSubmit queue=4 pSubmits={pWaitSemaphores=31 pSignalSemaphores=32}
            vkQueuePresentKHR queue=4 pWaitSemaphores=32 pSwapchains=34 pImageIndices=0
            vkAcquireNextImageKHR swapchain=34 semaphore=31 pImageIndex=1
            vkQueueSubmit queue=4 pSubmits={pWaitSemaphores=31 pSignalSemaphores=32}
            vkQueuePresentKHR queue=4 pWaitSemaphores=32 pSwapchains=34 pImageIndices=1
            vkAcquireNextImageKHR swapchain=34 semaphore=31 pImageIndex=0
            vkQueueSubmit queue=5 pSubmits={pWaitSemaphores=31}",
        ),
        "vkQueueSubmit: batch 1 on queue 4
        vkQueueSubmit: batch 2 on queue 4
        vkQueueSubmit: batch 3 on queue 5 after 1",
    );
}
