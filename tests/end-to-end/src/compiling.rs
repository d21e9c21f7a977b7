//! Pipelines are compiled on all cores, while the replay goes on.

use std::thread::available_parallelism;

use crate::harness::*;

fn with_compiler(scene: &str, compiler: &str) -> Sandbox {
    Scene::captured(scene).sandbox().on_discrete_gpu().with("DISCRETE_LAYER_COMPILER", compiler)
}

/// The program destroys its modules right after it has made the pipelines, and then names those.
#[test]
fn compiles_overlap_and_what_they_read_outlives_them() {
    let sandbox = with_compiler("idle-pipelines", "slow");
    assert!(calls_of(&sandbox, "vkDestroyShaderModule")[0] < calls_of(&sandbox, "vkQueueSubmit").pop().unwrap());
    let said = sandbox.vkscope("read FILE color -o color.raw").succeed().stderr;
    let expected = &Scene::captured("idle-pipelines").files["color.raw"];
    assert_same_bytes(&sandbox.files(".")["color.raw"], expected, "the image");
    assert_eq!(said.contains("compiles overlap"), available_parallelism().unwrap().get() > 1, "{said}");
}

#[test]
fn a_replay_that_ends_early_begins_no_more_compiles() {
    let count = 100 * available_parallelism().unwrap().get();
    let sandbox = with_compiler(&format!("many-pipelines --draws {count}"), "slow");
    let said = sandbox.vkscope("read FILE color --after 2 -o color.raw").succeed().stderr;
    assert!(said.matches("compiles overlap").count() < count / 2, "{said}");
}

#[test]
fn the_first_compile_that_fails_is_named_even_if_nothing_uses_its_pipeline() {
    let sandbox = with_compiler("idle-pipelines", "fail");
    let call = format!("call {} (vkCreateGraphicsPipelines)", calls_of(&sandbox, "vkCreateGraphicsPipelines")[0]);
    assert!(sandbox.vkscope("replay FILE").fail(3, &call).contains("VK_ERROR_OUT_OF_HOST_MEMORY"));
}

#[test]
fn a_compile_that_crashes_or_hangs_is_named() {
    for (compiler, cause) in [("crash", "SIGSEGV"), ("hang", "did not return")] {
        let sandbox = with_compiler("many --draws 30", compiler);
        let [call] = calls_of(&sandbox, "vkCreateGraphicsPipelines").try_into().unwrap();
        let said =
            sandbox.vkscope("replay FILE --timeout 2").fail(3, &format!("call {call} (vkCreateGraphicsPipelines)"));
        assert!(said.contains(cause), "{said}");
    }
}
