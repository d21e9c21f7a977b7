//! A replay keeps the program's addresses in memory, and translates them where they are followed.

use vkscope_capture_format::Record;

use crate::harness::*;
use crate::hashes::{assert_matches_its_hashes, capture_command};
use crate::mappings::assert_replays_the_files;
use crate::scenes::assert_ends_as;

#[test]
fn split_shifted_and_computed_addresses_work_and_data_stays_as_it_is() {
    for options in ["--hashes", "--hashes --submits 2-last"] {
        let sandbox = Sandbox::new();
        capture_command(&sandbox, options, "address-forms --frames 3").succeed();
        assert_replays_the_files(&sandbox, options);
        assert_matches_its_hashes(&sandbox, CAPTURE, options);
        // With the validation layer, the replay takes the other way.
        let report = sandbox.vkscope("replay FILE --validate --check-hashes --json").succeed().json();
        assert_eq!((&report["addresses"], &report["notes"]), (&json!("translated"), &json!([])));
    }
}

#[test]
fn a_shader_that_is_instrumented_still_follows_its_addresses() {
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "", "address-forms --frames 1").succeed();
    sandbox.vkscope("profile FILE --shaders --validate").succeed();
}

#[test]
fn a_shader_that_stores_single_bytes_is_still_valid() {
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "", "both-sides-bytes --frames 1").succeed();
    sandbox.vkscope("replay FILE --validate").succeed();
}

#[test]
fn a_program_with_no_address_has_none_translated() {
    let report = Scene::captured("compute").sandbox().vkscope("replay FILE --json").succeed().json();
    assert_eq!(report["addresses"], Value::Null);
}

#[test]
fn rays_find_tables_instances_and_structures_by_addresses_in_memory() {
    if cannot_run("ray-tracing-by-address") {
        return;
    }
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "", "ray-tracing-by-address").succeed();
    let expected = Scene::native("ray-tracing");
    assert_same_files(&sandbox.files("out"), &expected);
    assert_ends_as(&sandbox, "ray-tracing", &expected);
    sandbox.vkscope("replay FILE --validate").succeed();
    // On another device, every address is translated.
    assert_ends_as(&sandbox.on_discrete_gpu(), "ray-tracing", &expected);
}

/// The capture is changed to say that its driver let the records of 64 bytes begin 16 bytes further on.
#[test]
fn a_binding_table_is_laid_out_anew_where_this_driver_aligns_it_more_coarsely() {
    if cannot_run("ray-tracing") {
        return;
    }
    let scene = Scene::captured("ray-tracing");
    let sandbox = scene.sandbox().on_discrete_gpu();
    let log = sandbox.without_driver("calls FILE --json").succeed().stdout;
    let calls = Vec::from_iter(log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let named = |command| calls.iter().filter(move |call| call["command"] == command).map(|call| &call["arguments"]);
    let table =
        &sandbox.draws("").iter().find(|draw| draw.runs_shaders()).unwrap().list("arguments")[0]["resource"].clone();
    let table = named("vkBindBufferMemory").find(|bind| bind["buffer"] == *table).unwrap()["memory"].as_u64().unwrap();
    copy_records(&sandbox.path(CAPTURE), |_, record, writer| match record {
        Record::MemoryWrite { memory, offset, data } if memory == table => {
            writer
                .append(
                    &Record::MemoryWrite {
                        memory,
                        offset: offset + 16,
                        data: &data[..data.len().min(368 - offset as usize)],
                    },
                    &[],
                )
                .unwrap();
        }
        _ => writer.append(&record, &[]).unwrap(),
    });
    let trace = named("vkCmdTraceRaysKHR").next().unwrap();
    let starts = ["Raygen", "Miss", "Hit"]
        .map(|of| trace[format!("p{of}ShaderBindingTable")]["deviceAddress"].as_u64().unwrap());
    rewrite(&sandbox.path(CAPTURE), |_, arguments| {
        // Only the traces have all three.
        let places = starts.map(|start| position_of(&start.to_le_bytes(), arguments));
        for (at, start) in places.into_iter().flatten().zip(starts).filter(|_| places.iter().all(Option::is_some)) {
            arguments[at..][..8].copy_from_slice(&(start + 16).to_le_bytes());
        }
    });
    assert_ends_as(&sandbox, "ray-tracing", &scene.files);
    sandbox.vkscope("replay FILE --validate").succeed();
}

#[test]
fn indirect_copies_and_generated_draws_find_their_buffers() {
    if cannot_run("indirect-addresses") {
        return;
    }
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "", "indirect-addresses").succeed();
    assert!(sandbox.files("out")["color.raw"].chunks(4).all(|texel| texel == [0, 255, 0, 255]));
    assert_replays_the_files(&sandbox, "indirect-addresses");
    assert_replays_the_files(&sandbox.on_discrete_gpu(), "translated");
}

#[test]
fn mappings_follow_pushed_addresses_of_structures_and_buffers_with_no_heap_bound() {
    if cannot_run("pushed-addresses") {
        return;
    }
    let (sandbox, expected) = (Sandbox::new(), Scene::native("ray-query"));
    capture_command(&sandbox, "--hashes", "pushed-addresses").succeed();
    assert_same_bytes(&sandbox.files("out")["found.raw"], &expected["hits.raw"], "under the layer");
    // In a trimmed capture, the structures have storage of their own.
    sandbox.vkscope("trim FILE --submits 4-last -o trimmed.vkcap").succeed();
    // With the validation layer, buffers move too.
    for capture in [CAPTURE, "trimmed.vkcap", "trimmed.vkcap --validate"] {
        sandbox.vkscope(&format!("read {capture} found -o hits.raw")).succeed();
        assert_same_bytes(&std::fs::read(sandbox.path("hits.raw")).unwrap(), &expected["hits.raw"], capture);
    }
}

/// The replay's own process has something at one of the addresses in a few runs of a thousand.
#[test]
fn the_captured_lavapipe_gives_buffers_their_captured_addresses_again() {
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "--hashes", "address-forms").succeed();
    let way = || sandbox.vkscope("replay FILE --check-hashes --json").succeed().json()["addresses"].clone();
    assert!((0..4).any(|_| way() == "captured"));
}

#[test]
fn another_driver_gets_copies_of_descriptor_buffers() {
    if cannot_run("both-sides-descriptor-buffer") {
        return;
    }
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "--hashes", "both-sides-descriptor-buffer --frames 3").succeed();
    assert_matches_its_hashes(&sandbox.on_discrete_gpu(), CAPTURE, "on another driver");
}
