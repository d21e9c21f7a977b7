//! `tools/gpu-check` and `tools/every-command` run, and their verdicts follow what happened.

use std::process::Command;

use crate::harness::*;

fn tool(sandbox: &Sandbox, name: &str) -> Command {
    sandbox.command(repository().join("tools").join(name))
}

#[test]
fn the_check_of_a_gpu_has_a_row_for_each_program() {
    let (sandbox, binaries) = (Sandbox::new(), binaries().vkscope.parent().unwrap());
    let sound = tool(&sandbox, "gpu-check").arg(binaries).args(["--only", "subpasses", "lone-acquire"]).run();
    assert!(sound.status.success() && sound.stdout.contains("| subpasses | ok | ok | ok | ok | ok |"), "{sound:#?}");
    assert!(sound.stdout.ends_with("1 passed, 0 failed, 1 do not run here, 0 had no time\n"), "{sound:#?}");
}

#[test]
fn every_command_fails_only_if_one_crashes() {
    for (fault, code) in [("crash@1000000", 0), ("crash@1", 1)] {
        let sandbox = Scene::captured("push-to-all").sandbox().on_discrete_gpu().with("DISCRETE_LAYER_FAULT", fault);
        let mut command = tool(&sandbox, "every-command");
        let ran = command.args([CAPTURE, "--lavapipe", "system", "--vkscope"]).arg(&binaries().vkscope).run();
        assert_eq!((ran.status.code(), ran.stdout.contains("the driver crashed")), (Some(code), code == 1), "{ran:#?}");
    }
}
