//! What a dump asks of the driver and of memory, as the counting layer sees it.

use std::fs;
use std::sync::LazyLock;

use crate::harness::*;

/// The colour and depth that each draw of `many` leaves.
const BYTES_PER_DRAW: usize = 2 * 512 * 512 * 4;
const SIZES: [usize; 3] = [30, 60, 120];

static COUNTS: LazyLock<[Value; 3]> = LazyLock::new(|| SIZES.map(|draws| count(&format!("many --draws {draws}"), "")));

fn count(line: &str, options: &str) -> Value {
    let sandbox = Scene::captured(line).sandbox();
    sandbox.vkscope(&format!("dump FILE -o dump --raw {options}")).counted_into("counts.json").succeed();
    serde_json::from_slice(&fs::read(sandbox.path("counts.json")).unwrap()).unwrap()
}

#[test]
fn each_draw_reaches_the_driver_once() {
    assert_eq!(COUNTS.each_ref().map(|counts| number(&counts["calls"]["vkCmdDraw"])), SIZES);
}

#[test]
fn draws_in_secondaries_and_in_resubmitted_buffers_reach_the_driver_once_for_each_run() {
    assert_eq!(count("secondaries", "")["calls"]["vkCmdDraw"], 7);
    assert_eq!(count("resubmit", "")["calls"]["vkCmdDraw"], 4);
}

#[test]
fn injected_calls_grow_linearly() {
    for command in COUNTS[2]["calls"].as_object().unwrap().keys() {
        let calls = COUNTS.each_ref().map(|counts| counts["calls"][command].as_i64().unwrap_or(0));
        // The second step adds twice the draws of the first. Squared growth would add four times the calls.
        let (first_step, second_step) = (calls[1] - calls[0], calls[2] - calls[1]);
        assert!(second_step <= first_step * 9 / 4 + 4, "{command}: {calls:?} for {SIZES:?} draws");
    }
}

#[test]
fn device_memory_does_not_grow_with_the_draws_and_is_all_freed() {
    let peaks = COUNTS.each_ref().map(|counts| number(&counts["peak_bytes"]));
    assert!(peaks[0] > 0 && peaks[2] <= peaks[0], "{peaks:?}");
    assert_eq!(COUNTS[2]["live_bytes"], 0);
}

#[test]
fn the_process_does_not_keep_what_it_has_read() {
    let peaks = COUNTS.each_ref().map(|counts| number(&counts["peak_resident_bytes"]));
    let more_read = (SIZES[2] - SIZES[0]) * BYTES_PER_DRAW;
    assert!(peaks[2] < peaks[0] + more_read / 3, "{peaks:?}");
}

#[test]
fn draws_that_are_not_chosen_run_once_and_are_not_read() {
    let counts = count("many --draws 2000", "--draws 500,1000,1500,2001");
    assert_eq!(counts["calls"]["vkCmdDraw"], 2000);
    assert_eq!(counts["calls"]["vkCmdCopyImageToBuffer"], 4 * 2);
    assert!(number(&counts["peak_bytes"]) <= number(&COUNTS[0]["peak_bytes"]));
}
