//! The ends of frames, and signals that were logged late.

use crate::file::*;

const FENCE: u64 = 10;
const TIMELINE: u64 = 11;

fn present(file: &mut File) -> &mut File {
    file.call(
        0x10ae,
        bytes().longs(&[QUEUE]).info(1_000_001_001).words(&[0]).null().words(&[0]).null().null().null().words(&[0]),
    )
}

#[test]
fn presents_end_frames_unless_the_file_has_markers() {
    let mut file = File::with_device();
    present(present(&mut file)).call(0x12dc, bytes().longs(&[DEVICE, 0, 0]));
    let (present, end) = ("vkQueuePresentKHR", "frame end");
    assert_eq!(kinds(&file.records()), [present, end, present, end, "note", end]);
    assert_eq!(kinds(&file.clone().marker(1, 2, 1).records()), [present, present, "note", end]);
    file.0[8] = 1;
    assert_eq!(kinds(&file.records()), [present, present, "note"]);
}

/// The next block is number 9.
fn with_fence_and_timeline() -> File {
    let mut file = File::with_device();
    file.call(0x1023, bytes().longs(&[DEVICE]).info(8).words(&[0]).makes(FENCE));
    let info = bytes().longs(&[DEVICE]).single().words(&[9]).info(1_000_207_002).words(&[1]).longs(&[0]).words(&[0]);
    file.call(0x1028, info.makes(TIMELINE));
    file
}

fn submit(wait: u64, signal: u64, fence: u64) -> Bytes {
    let values = bytes().info(1_000_207_003).words(&[1]).array(1).longs(&[wait]).words(&[1]).array(1).longs(&[signal]);
    let waits = bytes().words(&[1]).array(1).longs(&[TIMELINE]).array(1).words(&[1]);
    let info =
        bytes().words(&[4]).raw(&values.0).raw(&waits.0).words(&[0]).null().words(&[1]).array(1).longs(&[TIMELINE]);
    bytes().longs(&[QUEUE]).words(&[1]).array(1).raw(&info.0).longs(&[fence]).words(&[0])
}

fn wait_for_fence(result: u32) -> Bytes {
    bytes().longs(&[DEVICE]).words(&[1]).array(1).longs(&[FENCE]).words(&[1]).longs(&[u64::MAX]).words(&[result])
}

/// The blocks of the calls from block 9 on, in the order of the import.
fn order(file: &File) -> Vec<u64> {
    let (mut next, mut blocks) = (0, Vec::new());
    for record in file.import().unwrap() {
        if let Some(index) = record["index"].as_u64() {
            next = index;
        } else if record["is"] != "note" {
            blocks.push(next);
            next += 1;
        }
    }
    blocks.into_iter().filter(|block| *block >= 9).collect()
}

#[test]
fn a_submit_comes_before_the_wait_that_saw_its_fence() {
    const TIMEOUT: u32 = 2;
    for (result, expected) in [(0, [11, 9, 10]), (TIMEOUT, [9, 10, 11])] {
        let mut file = with_fence_and_timeline();
        file.call(0x1027, wait_for_fence(result)).buffer(20, 4).call_on(2, 0x1012, submit(0, 1, FENCE));
        assert_eq!(order(&file), expected);
    }
}

#[test]
fn a_submit_that_had_not_begun_stays_where_it_is() {
    let mut file = with_fence_and_timeline();
    file.call(0x1027, wait_for_fence(0)).call_on(2, 0x1013, bytes().longs(&[QUEUE]).words(&[0]));
    assert_eq!(order(file.call_on(2, 0x1012, submit(0, 1, FENCE))), [9, 10, 11]);
}

#[test]
fn the_lowest_value_that_is_enough_ended_the_wait() {
    let wait =
        bytes().longs(&[DEVICE]).info(1_000_207_004).words(&[0, 1]).array(1).longs(&[TIMELINE]).array(1).longs(&[5, 0]);
    let mut file = with_fence_and_timeline();
    file.call(0x1184, wait.words(&[0])).call_on(2, 0x1012, submit(0, 9, 0)).call_on(3, 0x1012, submit(0, 6, 0));
    assert_eq!(order(&file), [11, 9, 10]);
}

#[test]
fn a_signal_comes_before_the_wait_for_the_batch_that_it_let_go() {
    let mut file = with_fence_and_timeline();
    file.call(0x1012, submit(1, 2, FENCE)).call(0x1027, wait_for_fence(0));
    file.call_on(2, 0x1185, bytes().longs(&[DEVICE]).info(1_000_207_005).longs(&[TIMELINE, 1]).words(&[0]));
    assert_eq!(order(&file), [9, 11, 10]);
}
