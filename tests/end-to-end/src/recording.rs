//! What goes into a capture, and what stays out.

use std::fs;

use crate::harness::*;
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
    rewrite(&sandbox.path(CAPTURE), |arguments| altered += usize::from(make_the_step_multiply_by_5(arguments)));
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
