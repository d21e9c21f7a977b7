//! What goes into a capture, and what stays out.

use std::fs;

use vkscope_capture_format::{Capture, Record};

use crate::harness::*;
use crate::hashes::{capture_command, picked};
use crate::scenes::assert_ends_as;

#[test]
fn a_program_behind_a_wrapper_script_is_captured() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("start.sh"), "mkdir elsewhere && cd elsewhere && \"$1\" geometry out\nexit 7\n").unwrap();
    let ran = sandbox.vkscope("capture -o FILE -- sh start.sh").arg(&binaries().programs).run();
    assert_eq!(ran.status.code(), Some(7), "{ran:?}");
    assert_ends_as(&sandbox, "geometry", &sandbox.files("elsewhere/out"));
}

#[test]
fn a_killed_program_is_replayed_up_to_its_last_submit() {
    let scene = Scene::captured("killed");
    let sandbox = scene.sandbox();
    let dump = sandbox.dump("--raw --draws last");
    assert_eq!(dump.draws[0]["command"], "vkCmdCopyBuffer");
    assert_same_bytes(&dump.contents(dump.draws[0].output("target")), &scene.files["source.raw"], "target");
}

/// If the device's results were recorded as the program's writes, they would overwrite those of the altered shader.
#[test]
fn what_the_device_wrote_to_mapped_memory_is_computed_again() {
    let scene = Scene::captured("compute");
    let sandbox = scene.sandbox();
    let mut altered = 0;
    rewrite(&sandbox.path(CAPTURE), |_, arguments| altered += usize::from(make_the_step_multiply_by_5(arguments)));
    assert_eq!(altered, 1);

    let step = |values: &mut [u32]| {
        values.iter_mut().zip(1..).for_each(|(value, added)| *value = value.wrapping_mul(5).wrapping_add(added));
    };
    let mut expected = Vec::from_iter(words(&scene.files["seeds.raw"]).iter().map(|seed| seed.wrapping_mul(*seed)));
    step(&mut expected[..192]);
    expected[100..132].copy_from_slice(&words(&scene.files["values.rewritten.raw"])[100..132]);
    step(&mut expected);

    let dump = sandbox.dump("--raw");
    assert_eq!(words(&dump.contents(dump.shader_draws()[2].output("values"))), expected);
}

/// False if the arguments do not hold the step's shader.
fn make_the_step_multiply_by_5(arguments: &mut [u8]) -> bool {
    const SPIRV_MAGIC: u32 = 0x0723_0203;
    const OP_CONSTANT_OF_4_WORDS: u32 = 4 << 16 | 43;
    let is_the_other_shader = position_of(b"Seeds", arguments).is_some();
    let Some(start) = position_of(&SPIRV_MAGIC.to_le_bytes(), arguments).filter(|_| !is_the_other_shader) else {
        return false;
    };
    let code = words(&arguments[start..]);
    let constant = code.windows(4).position(|words| matches!(words, [OP_CONSTANT_OF_4_WORDS, _, _, 3])).unwrap();
    arguments[start + 4 * (constant + 3)] = 5;
    true
}

#[test]
fn a_program_that_is_killed_in_a_mid_run_capture_leaves_its_frames() {
    let whole = Sandbox::new();
    assert_eq!(capture_command(&whole, "--submits all", "killed").run().status.code(), Some(137));
    let last = Capture::open(whole.path(CAPTURE)).unwrap().summary().frames;
    let sandbox = Sandbox::new();
    assert_eq!(capture_command(&sandbox, &format!("--submits {last}-last"), "killed").run().status.code(), Some(137));
    let dump = sandbox.dump("--raw --draws last");
    assert_same_bytes(&dump.contents(dump.draws[0].output("target")), &sandbox.files("out")["source.raw"], "target");
}

#[test]
fn a_program_that_loses_its_device_is_replayed_up_to_its_last_submit() {
    let values = &Scene::captured("compute").files["values.raw"];
    // Before the program's second submit, a snapshot makes one of its own for each of the four resources.
    let cases = [("lose", 2, ""), ("lose-later", 2, ""), ("crash", 2, ""), ("lose", 6, "--submits 2-last")];
    for (fault, submit, options) in cases {
        let sandbox = Sandbox::new().on_discrete_gpu();
        let mut command = capture_command(&sandbox, options, "compute");
        let ran = command.env("DISCRETE_LAYER_FAULT", format!("{fault}@{submit}")).run();
        assert_eq!(ran.status.code(), Some(if fault == "crash" { 139 } else { 1 }), "{ran:?}");
        let elsewhere = Sandbox::holding(&fs::read(sandbox.path(CAPTURE)).unwrap());
        elsewhere.without_driver("verify FILE").succeed();
        // The submit that was lost is the program's last step.
        let dump = elsewhere.dump("--raw --draws last");
        assert_same_bytes(&dump.contents(dump.draws[0].output("values")), values, fault);
    }
}

#[test]
fn a_full_disk_ends_the_capture_and_the_program_writes_all_its_files() {
    let sandbox = Sandbox::new();
    // The limit comes once the layer is unpacked, and is vkscope's alone.
    let script = r#"prlimit --pid $PPID --fsize=4000 && exec "$0" cube out"#;
    let mut command = sandbox.vkscope("capture -o FILE -- sh -c");
    let ran = command.arg(script).arg(&binaries().programs).env("DISPLAY", display()).run();
    assert!(ran.status.code() == Some(2) && ran.stderr.contains("File too large"), "{ran:?}");
    assert_same_files(&sandbox.files("out"), &Scene::captured("cube").files);
}

#[test]
fn each_child_process_gets_a_file_of_its_own() {
    let sandbox = Sandbox::new();
    let script = r#""$0" geometry large & "$0" compute small; wait"#;
    sandbox.vkscope("capture -o FILE -- sh -c").arg(script).arg(&binaries().programs).succeed();
    assert_eq!(sandbox.entries(), ["large", "scene.programs.vkcap", CAPTURE, "small"]);
    assert_ends_as(&sandbox, "geometry", &sandbox.files("large"));
    let other = Sandbox::holding(&fs::read(sandbox.path("scene.programs.vkcap")).unwrap());
    assert_ends_as(&other, "compute", &sandbox.files("small"));
}

#[test]
fn new_memory_brings_no_old_bytes_into_the_capture() {
    let sandbox = Sandbox::new();
    // This makes glibc fill each allocation, so that a driver which uses `malloc` hands out no zeros by chance.
    capture_command(&sandbox, "", "non-coherent").env("MALLOC_PERTURB_", "85").succeed();
    let writes = picked(&sandbox, CAPTURE, |record| match record {
        Record::MemoryWrite { data, .. } => Some(words(data)),
        _ => None,
    });
    assert_eq!(writes.concat(), Vec::from_iter((100..612).chain(5000..5064)));
}

#[test]
fn what_no_capture_could_replay_is_hidden_from_the_program() {
    let sandbox = Scene::captured("compute").sandbox();
    let log = sandbox.without_driver("calls FILE --json").succeed().stdout;
    let offered = log.lines().rfind(|line| line.contains("vkEnumerateDeviceExtensionProperties")).unwrap();
    assert!(offered.contains("VK_EXT_frame_boundary"));
    for name in ["VK_NVX_binary_import", "VK_EXT_shader_module_identifier", "VK_KHR_pipeline_binary"] {
        assert!(!offered.contains(name), "{name}");
    }
    // Lavapipe 26 has mesh shaders, descriptor heaps and work graphs, and 22 has none of them.
    let notes = Capture::open(sandbox.path(CAPTURE)).unwrap().summary().notes.concat();
    assert_eq!(offered.contains("VK_EXT_descriptor_heap"), !cannot_run("mesh"));
    assert_eq!(notes.contains("VK_AMDX_shader_enqueue"), !cannot_run("mesh"), "{notes}");
}
