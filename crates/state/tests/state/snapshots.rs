//! What a snapshot keeps for the frames after it.

use vkscope_capture_format::{Capture, Header, Record, Writer};
use vkscope_registry::vk::ObjectType;
use vkscope_registry::{Arena, Args, Call};
use vkscope_state::snapshot::LiveObjects;

use crate::check;
use crate::objects::{BIND, copying_pipeline, submit, two_images};
use crate::script::Line;

/// Of the trimmed file: the resources that it makes, their contents, and what it does to queues.
fn trimmed(lines: &[Line]) -> Vec<String> {
    let (before, after) = lines.split_at(lines.iter().position(|line| matches!(line, Line::TrimPoint)).unwrap());
    let mut live_objects = LiveObjects::default();
    before.iter().for_each(|line| live_objects.take(&line.record()).unwrap());
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, write: &dyn Fn(&mut Writer)| {
        let mut writer = Writer::create(folder.path().join(name), Header::new(Vec::new(), "test".into())).unwrap();
        write(&mut writer);
        writer.finish().unwrap();
        Capture::open(folder.path().join(name)).unwrap()
    };
    let rest = file("rest", &|out| after[1..].iter().for_each(|line| out.append(&line.record(), &[]).unwrap()));
    let trimmed = file("trimmed", &|out| live_objects.write(&rest, out).unwrap());
    let (mut records, mut found) = (trimmed.records(), Vec::new());
    while let Some((_, record)) = records.next().unwrap() {
        found.extend(describe(&record));
    }
    found
}

fn describe(record: &Record) -> Option<String> {
    let arena = Arena::default();
    let call = match *record {
        Record::Call { command, arguments, .. } => Call::decode(command, arguments, &arena).unwrap(),
        Record::BufferContents { buffer, .. } => return Some(format!("bytes of {buffer}")),
        Record::ImageContents { image, data: [], .. } => return Some(format!("layout of {image}")),
        Record::ImageContents { image, .. } => return Some(format!("texels of {image}")),
        Record::SnapshotEnd { .. } => return Some("frames".into()),
        _ => return None,
    };
    match call.args() {
        Args::QueueSubmit(_) | Args::QueueSubmit2(_) | Args::DestroyBuffer(_) => Some(call.command.name.into()),
        Args::SignalSemaphore(a) => Some(format!("signal {}", a.signal_info.get()?.value)),
        _ => {
            let made = call.outputs().iter().find(|of| matches!(of.kind, ObjectType::BUFFER | ObjectType::IMAGE))?;
            Some(format!("{} {}", call.command.name, made.id))
        }
    }
}

const TRIM: &str = " trim bytes=20 bytes=21 bytes=22 frames ";

#[test]
fn only_what_the_frames_use_is_kept() {
    let (before, after) =
        (submit("vkCmdFillBuffer dstBuffer=20 size=4"), submit("vkCmdFillBuffer dstBuffer=21 size=4"));
    check(
        trimmed,
        &format!("{before}{TRIM}{after} vkDestroyBuffer buffer=22"),
        "vkCreateBuffer 21
        bytes of 21
        frames
        vkQueueSubmit",
    );
}

#[test]
fn a_command_buffer_from_before_the_trim_point_keeps_what_its_sets_hold_at_the_trim_point() {
    let before = "vkUpdateDescriptorSets
        pDescriptorWrites={dstSet=55 descriptorType=UNIFORM_BUFFER pBufferInfo={buffer=21 range=4}}";
    let work = submit(&format!("{BIND} vkCmdDispatch"));
    check(
        trimmed,
        &format!("{}{before}{work}{TRIM} vkQueueSubmit queue=4 pSubmits={{pCommandBuffers=10}}", copying_pipeline()),
        "vkCreateBuffer 21
        vkCreateBuffer 22
        bytes of 21
        bytes of 22
        frames
        vkQueueSubmit",
    );
}

#[test]
fn a_target_that_is_wholly_cleared_first_keeps_only_its_layout() {
    let passes = submit(
        "vkCmdBeginRendering width=4 height=4 pColorAttachments={imageView=41 loadOp=CLEAR} vkCmdEndRendering
        vkCmdBeginRendering width=4 height=2 pColorAttachments={imageView=43 loadOp=CLEAR} vkCmdEndRendering",
    );
    check(
        trimmed,
        &(two_images() + "trim texels=40 texels=42 frames" + &passes),
        "vkCreateImage 40
        vkCreateImage 42
        layout of 40
        texels of 42
        frames
        vkQueueSubmit",
    );
}

#[test]
fn a_timeline_has_its_value_and_a_submit_that_waits_runs_in_the_frames() {
    let before = "vkCreateSemaphore pNext={type=VkSemaphoreTypeCreateInfo semaphoreType=TIMELINE} pSemaphore=30
        vkBeginCommandBuffer commandBuffer=10 vkCmdFillBuffer dstBuffer=22 size=4 vkEndCommandBuffer
        vkQueueSubmit2 queue=5 pSubmits={pSignalSemaphoreInfos={semaphore=30 value=2}}
        vkQueueSubmit2 queue=4
            pSubmits={pWaitSemaphoreInfos={semaphore=30 value=3} pCommandBufferInfos={commandBuffer=10}}";
    check(
        trimmed,
        &format!("{before}{TRIM} vkSignalSemaphore semaphore=30 value=3"),
        "vkCreateBuffer 22
        signal 2
        bytes of 22
        frames
        vkQueueSubmit2
        signal 3",
    );
}
