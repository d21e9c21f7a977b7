//! What a capture lacks, or a replay could not reproduce, reaches everything that is made from it.

use std::fs;

use vkscope_capture_format::Record;

use crate::harness::*;

/// `unknown-struct` chains a struct that the layer cannot record.
const GAP: &str = "a pNext struct with the unknown sType 1999999000 was left out of the capture";

fn verdict(sandbox: &Sandbox, keys: &str) -> (Ran, Value) {
    fs::write(sandbox.path("suite.toml"), format!("[[test]]\ncapture = '{CAPTURE}'\n{keys}")).unwrap();
    sandbox.vkscope("test . --bless").succeed();
    let ran = sandbox.vkscope("test . --json --junit junit.xml").run();
    let test = ran.json()["tests"][0].clone();
    (ran, test)
}

#[test]
fn every_command_says_once_what_the_capture_lacks() {
    let sandbox = Scene::captured("unknown-struct").sandbox();
    let listing = ["calls FILE", "draws FILE", "resources FILE", "shader FILE --draw 2"];
    let replaying = [
        "replay FILE",
        "dump FILE -o dump",
        "profile FILE --runs 1",
        "pixel FILE 1 1",
        "overdraw FILE -o heat.png",
        "trim FILE --submits 2-last -o part.vkcap",
        "replay part.vkcap",
    ];
    for line in listing.into_iter().chain(replaying) {
        assert_eq!(sandbox.vkscope(line).succeed().stderr, format!("note: {GAP}\n"), "{line}");
    }
    for line in replaying {
        let notes = &sandbox.vkscope(&format!("{line} --json")).succeed().json()["notes"];
        assert!(notes.as_array().unwrap().contains(&json!(GAP)), "{line}: {notes}");
    }
    assert_eq!(Dump::open(sandbox.path("dump")).manifest["notes"], json!([GAP]));
    let said = sandbox.vkscope("diff FILE").succeed().stdout;
    assert!(said.contains("but the replay may not be what the program did") && said.contains(GAP), "{said}");
}

#[test]
fn a_test_of_such_a_capture_is_inexact_and_fails_if_the_suite_says_so() {
    let sandbox = Scene::captured("unknown-struct").sandbox();
    for (keys, is_failure) in [("", false), ("allow-inexact = false", true)] {
        let (ran, test) = verdict(&sandbox, keys);
        assert_eq!(json!([test["status"], test["is_failure"], test["notes"]]), json!(["inexact", is_failure, [GAP]]));
        assert_eq!((ran.status.success(), &ran.json()["summary"]), (!is_failure, &json!("1 inexact")));
        let junit = fs::read_to_string(sandbox.path("junit.xml")).unwrap();
        assert!(junit.contains(GAP) && junit.contains("<failure") == is_failure, "{junit}");
    }
}

#[test]
fn a_note_that_changes_no_result_leaves_a_test_passed() {
    let sandbox = Scene::captured("subpasses").sandbox();
    let hidden = Record::Note("extensions that vkscope cannot record or replay were hidden: VK_KHR_video_queue");
    copy_records(&sandbox.path(CAPTURE), |_, record, writer| {
        [&record, &hidden].into_iter().for_each(|record| writer.append(record, &[]).unwrap())
    });
    assert_eq!(sandbox.vkscope("replay FILE").succeed().stderr, "");
    assert_eq!(verdict(&sandbox, "allow-inexact = false").1["status"], "passed");
}

#[test]
fn a_fallback_reaches_the_verdict_and_stays_with_a_capture_that_was_trimmed_under_it() {
    let scene = Scene::captured("cube");
    let lacking = scene.sandbox().on_discrete_gpu().with("DISCRETE_LAYER_HIDE_FORMATS", "B8G8R8A8_*");
    let (_, test) = verdict(&lacking, "");
    assert!(test["status"] == "inexact" && test["notes"].to_string().contains("stands in for it"), "{test:#}");

    lacking.vkscope("trim FILE --frames 3 -o part.vkcap").succeed();
    let part = Sandbox::holding(&fs::read(lacking.path("part.vkcap")).unwrap());
    let said = part.vkscope("replay FILE").succeed().stderr;
    assert!(said.contains("note: when this capture was trimmed, ") && said.contains("stands in for it"), "{said}");
}

#[test]
fn a_read_that_may_round_says_so() {
    let sandbox = Scene::captured("formats").sandbox();
    for (image, may_round) in [("D24_UNORM_S8_UINT.samples", true), ("D32_SFLOAT.samples", false)] {
        let said = sandbox.vkscope(&format!("read FILE {image} -o depth.bin")).succeed().stderr;
        assert_eq!(said.contains("may be off by one code"), may_round, "{image}: {said}");
    }
}

#[test]
fn a_device_write_to_host_memory_that_is_imported_twice_is_noted() {
    for (line, is_noted) in [("host-pointer", false), ("host-pointer-twice", true)] {
        let said = Scene::captured(line).sandbox().vkscope("replay FILE").succeed().stderr;
        assert_eq!(said.contains("while it uses it through another"), is_noted, "{line}: {said}");
    }
}
