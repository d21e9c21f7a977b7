//! AMD's driver on Mesa's kernel shim: a real GPU's addresses, descriptors, memory types and queues, with nothing executed.
//!
//! They need the validation layer and the lavapipe of `tools/with-lavapipe-26`, so they run only when asked for.

use crate::gfxr::record_in;
use crate::harness::*;
use crate::scenes::assert_ends_as;

macro_rules! scenes {
    ($($scene:ident: $addresses:tt),*) => {
        $(#[test]
        #[ignore = "needs tools/with-lavapipe-26"]
        fn $scene() {
            assert_replays_here_and_on_lavapipe(&stringify!($scene).replace('_', "-"), json!($addresses));
        })*
    };
}

// The driver does not repeat the address of imported memory, which `reused_address` has.
scenes! {
    addresses: "captured", descriptor_buffer: "captured", ray_query: "captured", ray_tracing: "captured",
    reused_address: "translated", descriptor_indexing: null, geometry: null, mesh: null, queue_families: null
}

fn captured_on_radv(line: &str) -> Sandbox {
    let sandbox = Sandbox::new().on_radv(true);
    Scene::captured_in(&sandbox, line);
    sandbox
}

/// It exits with 1 if the validation layer finds anything.
fn validated(sandbox: &Sandbox, command: &str) -> Value {
    sandbox.vkscope(&format!("{command} --validate --json")).succeed().json()
}

fn assert_replays_here_and_on_lavapipe(line: &str, addresses: Value) {
    let sandbox = captured_on_radv(line);
    let report = validated(&sandbox, "replay FILE");
    assert!(report["devices"][0].as_str().unwrap().contains("RADV"), "{report}");
    assert_eq!((&report["addresses"], &report["notes"]), (&addresses, &json!([])));
    validated(&sandbox, "dump FILE -o on-radv --raw --frames all");

    let sandbox = sandbox.on_radv(false);
    assert_ends_as(&sandbox, line, &Scene::native(line));
    validated(&sandbox, "replay FILE");
}

#[test]
#[ignore = "needs tools/with-lavapipe-26"]
fn descriptor_buffers_of_lavapipe_are_laid_out_anew() {
    validated(&Scene::captured("descriptor-buffer").sandbox().on_radv(true), "dump FILE -o dump --raw");
}

#[test]
#[ignore = "needs tools/with-lavapipe-26"]
fn a_descriptor_that_the_device_copies_reaches_the_next_draw_on_another_driver() {
    let screenshots = captured_on_radv("copied-descriptor").on_radv(false).screenshots();
    assert_shows(&screenshots["frame-0001.png"], &Scene::native("descriptor-buffer")["color.raw"], "on lavapipe");
}

#[test]
#[ignore = "needs tools/with-lavapipe-26"]
fn trimmed_and_looped_captures_get_their_addresses_again() {
    for line in ["ray-query", "ray-tracing"] {
        let sandbox = captured_on_radv(line);
        sandbox.vkscope("trim FILE --submits 2-last -o trimmed.vkcap").succeed();
        for command in ["replay trimmed.vkcap", "replay FILE --submits all --loop 2"] {
            assert_eq!(validated(&sandbox, command)["addresses"], "captured", "{command} of {line}");
        }
    }
}

#[test]
#[ignore = "needs tools/with-lavapipe-26"]
fn a_gfxr_file_gets_its_opaque_addresses_again() {
    let (sandbox, _) = record_in(Sandbox::new().on_radv(true), "addresses", &[]);
    assert_eq!(validated(&sandbox, "replay FILE")["addresses"], "captured");
}

#[test]
#[ignore = "needs tools/with-lavapipe-26"]
fn two_queues_stay_apart_on_request_and_have_no_hazard() {
    let sandbox = captured_on_radv("queue-families").with("VK_KHRONOS_VALIDATION_VALIDATE_SYNC", "true");
    assert_eq!(validated(&sandbox, "replay FILE")["queues"], 1);
    for options in ["", "--submits all --loop 2", "--screenshots shots"] {
        assert_eq!(validated(&sandbox, &format!("replay FILE --queues {options}"))["queues"], 2, "{options}");
    }
}
