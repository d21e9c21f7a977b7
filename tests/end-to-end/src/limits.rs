//! What is past a limit of `docs/trust.md` is refused with 1 GB of memory. Each test prints how long that took.

use std::fs;
use std::time::Instant;

use vkscope_capture_format::Record;
use vkscope_fuzz::{Chunk, framed};

use crate::harness::*;

#[track_caller]
fn assert_refused(sandbox: &Sandbox, lines: &[&str], cause: &str) {
    for line in lines {
        let (mut command, began) = (sandbox.limited("-d 1000000", line), Instant::now());
        command.fail(2, cause);
        println!("{:.3} s: {line}: {cause}", began.elapsed().as_secs_f64());
    }
}

#[track_caller]
fn assert_calls_refused(records: impl Fn(usize) -> Vec<(&'static str, Vec<u8>)>, cause: &str) {
    let forgery = Forgery::of("compute");
    let calls = records(forgery.id("vkCreateFence", "/device"));
    let records = Vec::<Record>::from_iter(calls.iter().map(|(command, arguments)| call(command, arguments)));
    let lines = ["draws FILE", "resources FILE", "dump FILE -o dump", "replay FILE"];
    assert_refused(&forgery.before("vkQueueSubmit", &records).0, &lines, cause);
}

#[test]
fn the_size_of_a_chunk_and_its_compression() {
    let chunk = |kind: &[u8; 4], content: &[u8], claim| Chunk { kind: *kind, content: content.into(), claim };
    for (claim, cause) in [(u32::MAX, "the limit of 64 MiB"), (64 << 20, "the limit of 32,768 times")] {
        let file = framed(vec![chunk(b"HEAD", &[0; 4], None), chunk(b"RECS", &[4, 0, 0], Some(claim))]);
        assert_refused(&Sandbox::holding(&file), &["info FILE", "verify FILE"], cause);
    }
}

#[test]
fn the_size_of_a_record_that_repeats_one_payload() {
    let chunk = |kind: &[u8; 4], content| Chunk { kind: *kind, content, claim: None };
    let write = [encoded(&[3, 1, 0, 2000]), encoded(&[0, 0, 0, 1 << 20]).repeat(2000), encoded(&[0])].concat();
    let file = framed(vec![chunk(b"HEAD", vec![0; 4]), chunk(b"DATA", vec![0; 1 << 20]), chunk(b"RECS", write)]);
    assert_refused(&Sandbox::holding(&file), &["verify FILE"], "larger than the limit of 1 GiB");
}

#[test]
fn the_compression_of_a_block_of_gfxreconstruct() {
    const CREATE_INSTANCE: u32 = 1 << 16 | 0x1000;
    let words = |words: &[u32]| Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
    let file =
        [b"GFXR".to_vec(), words(&[0, 0, 1, 1, 3]), words(&[24, 0, 1 << 31 | 4, CREATE_INSTANCE, 1, 0, 1 << 29, 0, 0])];
    assert_refused(&Sandbox::holding(&file.concat()), &["info FILE"], "the limit of 32,768 times");
}

#[test]
fn the_length_of_an_array() {
    let fences = |count, padding| {
        move |device| vec![("vkResetFences", [encoded(&[device, count, 1, count]), vec![0; padding]].concat())]
    };
    assert_calls_refused(fences(1 << 20, 1), "an array of 1048576 elements is longer than the call could hold");
    assert_calls_refused(fences(17_000_000, 17_000_001), "an array has 17000000 elements, and the limit is 16777216");
}

#[test]
fn the_length_and_the_depth_of_a_chain() {
    let long = |device| vec![("vkCreateFence", encoded(&[device, 1, 1025]))];
    assert_calls_refused(long, "a pNext chain has more than 1024 structs");
    // Each VkInstanceCreateInfo points at a VkApplicationInfo, in whose chain is the next.
    let deep =
        |device| vec![("vkCreateFence", [encoded(&[device, 1]), encoded(&[1, 2, 0, 1]).repeat(100_000)].concat())];
    assert_calls_refused(deep, "structs are nested more than 32 deep");
}

#[test]
fn the_size_of_an_image() {
    for [side, mips, layers] in [[1 << 17 | 1, 1, 1], [1, 33, 1], [1, 1, 16_385]] {
        let image = |device| {
            let arguments = [device, 1, 0, 0, 2, 74, 1, side, 1, mips, layers, 1, 0, 4, 0, 0, 0, 0, 0, 1, 9999, 0];
            vec![("vkCreateImage", encoded(&arguments))]
        };
        assert_calls_refused(image, "the limits are 131072 a side, 16384 layers and 32 mips");
    }
}

/// Fifteen command buffers that each run the next a hundred times.
#[test]
fn work_that_nesting_multiplies() {
    let forgery = Forgery::of("compute");
    let [device, pool] = ["/device", "/pCommandPool"].map(|name| forgery.id("vkCreateCommandPool", name));
    let (queue, ids) = (forgery.id("vkQueueSubmit", "/queue"), Vec::from_iter(9001..=9015));
    let allocation = encoded(&[&[device, 1, 0, pool, 2, 15, 1, 15], &ids[..], &[0]].concat());
    let runs =
        Vec::from_iter(ids.windows(2).map(|ids| encoded(&[&[ids[0], 100, 1, 100], &[ids[1]; 100][..]].concat())));
    let submit = encoded(&[queue, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, ids[0], 0, 0, 0, 0]);
    let mut records = vec![call("vkAllocateCommandBuffers", &allocation)];
    records.extend(runs.iter().map(|run| call("vkCmdExecuteCommands", run)).chain([call("vkQueueSubmit", &submit)]));
    let (sandbox, _) = forgery.before("vkQueueSubmit", &records);
    assert_refused(&sandbox, &["draws FILE"], "execute more than 2097152 commands of others");
}

#[test]
fn the_size_and_the_depth_of_a_suite() {
    let sandbox = Sandbox::new();
    assert_refused(&sandbox, &["test /dev/zero"], "it is larger than the limit of 4 MiB");
    fs::write(sandbox.path("suite.toml"), format!("test = {}", "[".repeat(1_000_000))).unwrap();
    assert_refused(&sandbox, &["test ."], "suite.toml, line 1: ");
}

#[test]
fn memory_follows_the_barriers_and_not_the_subresources() {
    let forgery = Forgery::of("compute");
    let (device, commands) =
        (forgery.id("vkCreateFence", "/device"), forgery.id("vkEndCommandBuffer", "/commandBuffer"));
    let calls = Vec::from_iter((9000..9600).flat_map(|image| {
        let creation = [device, 1, 0, 0, 2, 74, 1, 1, 1, 32, 16_384, 1, 0, 4, 0, 0, 0, 0, 0, 1, image, 0];
        let barrier = [commands, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 2, 0, 0, image, 1, 0, 1, 0, 1];
        [("vkCreateImage", encoded(&creation)), ("vkCmdPipelineBarrier", encoded(&barrier))]
    }));
    let records = Vec::from_iter(calls.iter().map(|(command, arguments)| call(command, arguments)));
    forgery.before("vkEndCommandBuffer", &records).0.limited("-d 1000000", "resources FILE").succeed();
}

/// Each set has an inline block of 16 MiB, as it would in a driver.
#[test]
fn a_lack_of_memory_is_an_error_and_no_crash() {
    const INLINE_BLOCK: usize = 2 * 1_000_138_000;
    const INLINE_WRITE: usize = 2 * 1_000_138_002;
    let forgery = Forgery::of("compute");
    let [device, pool] = ["/device", "/pDescriptorPool"].map(|name| forgery.id("vkCreateDescriptorPool", name));
    let layout = [device, 1, 0, 0, 1, 1, 1, 0, INLINE_BLOCK, 1 << 24, 1, 0, 0, 1, 8999, 0];
    let mut calls = vec![("vkCreateDescriptorSetLayout", encoded(&layout))];
    for set in 9000..9100 {
        let write =
            [device, 1, 1, 1, 1, INLINE_WRITE, 1, 1, 1, 7, set, 0, (1 << 24) - 1, 1, INLINE_BLOCK, 0, 0, 0, 0, 0];
        calls.push(("vkAllocateDescriptorSets", encoded(&[device, 1, 0, pool, 1, 1, 1, 8999, 1, 1, set, 0])));
        calls.push(("vkUpdateDescriptorSets", encoded(&write)));
    }
    let records = Vec::from_iter(calls.iter().map(|(command, arguments)| call(command, arguments)));
    let ran = forgery.before("vkQueueSubmit", &records).0.limited("-d 400000", "draws FILE").run();
    assert!(ran.status.code() == Some(2) && ran.stderr.contains("error: out of memory"), "{ran:?}");
}
