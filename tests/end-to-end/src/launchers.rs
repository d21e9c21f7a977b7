//! Programs that a wrapper starts, with another environment than the one that `capture` gave it.

use std::fs;
use std::process::Command;

use crate::harness::*;

/// Runs `script` in a shell, with the C program as `$0`. `$DRIVER` passes on what the driver of the tests needs.
fn through(sandbox: &Sandbox, options: &str, script: &str) -> Command {
    let driver = ["VK_DRIVER_FILES", "VK_ICD_FILENAMES", "LD_LIBRARY_PATH"].map(|name| format!("{name}=\"${name}\""));
    let mut command = sandbox.vkscope(&format!("capture -o FILE {options} -- sh -c"));
    command.arg(script.replace("$DRIVER", &driver.join(" "))).arg(regions_program());
    command
}

fn at_home() -> Sandbox {
    let sandbox = Sandbox::new();
    let home = sandbox.path("home");
    sandbox.with("HOME", home.to_str().unwrap()).with("XDG_DATA_HOME", "")
}

#[test]
fn a_wrapper_may_replace_either_of_the_loaders_search_paths() {
    for variable in ["XDG_CONFIG_DIRS", "XDG_DATA_DIRS"] {
        let sandbox = at_home();
        let script = format!("unset VK_ADD_IMPLICIT_LAYER_PATH; {variable}=/usr/share \"$0\" step step");
        through(&sandbox, "", &script).succeed();
        assert_eq!(steps_in(&sandbox, CAPTURE), [1, 2]);
    }
}

#[test]
fn the_loader_has_nothing_to_warn_the_program_of() {
    let ran = through(&at_home(), "", "VK_LOADER_DEBUG=error,warn \"$0\" step").succeed();
    assert!(!ran.stderr.contains("VK_LAYER_VKSCOPE"), "{ran:?}");
}

/// The words and the environment are those of `%command%`. A mock does to them what Steam's container does.
#[test]
fn a_command_of_steam_is_passed_on_whole() {
    let sandbox = at_home().with("LD_PRELOAD", "libm.so.6");
    let reaper = r#"printf '%s\n' "$LD_PRELOAD" "$@" >seen; shift 5; XDG_DATA_DIRS=/usr/share; "$@"; exit"#;
    let game = sandbox.path("A Game");
    fs::copy(regions_program(), &game).unwrap();
    let words = ["SteamLaunch", "AppId=1", "--", "--verb=waitforexitandrun", "--", game.to_str().unwrap()];
    let mut command = sandbox.vkscope("capture -o FILE --on-demand=app -- sh -c");
    command.args([reaper, "reaper"]).args(words).args(["step", "start", "step", "end"]).succeed();
    let seen = fs::read_to_string(sandbox.path("seen")).unwrap();
    assert!(seen.starts_with("libm.so.6:") && seen.lines().skip(1).take(words.len()).eq(words), "{seen}");
    assert_eq!(steps_in(&sandbox, "scene.capture-0001.vkcap"), [2]);
}

#[test]
fn a_registered_layer_records_a_program_whose_environment_is_cleared() {
    let (sandbox, cleared) = (at_home(), "env -i HOME=\"$HOME\" $DRIVER \"$0\" step");
    let unrecorded = || {
        let ran = through(&sandbox, "", cleared).run();
        assert!(ran.status.code() == Some(2) && ran.stderr.contains("try: vkscope register"), "{ran:?}");
    };
    unrecorded();
    sandbox.vkscope("register").succeed();
    let closing = format!("bash -c 'for n in {{3..99}}; do eval \"exec $n<&-\"; done; exec \"$@\"' - {cleared}");
    // The last outlives its parent, and so has only its own open files to go by.
    let orphan = format!("(while kill -0 $$; do sleep 0.01; done 2>/dev/null; exec {cleared}) &");
    for script in [format!("exec {cleared}"), format!("exec {closing}"), orphan, "\"$0\" step".into()] {
        let ran = through(&sandbox, "", &script).succeed();
        assert_eq!((ran.stderr.matches("captured").count(), steps_in(&sandbox, CAPTURE)), (1, vec![1]), "{script}");
    }
    through(&sandbox, "--on-demand=app", &format!("{cleared} start step end")).succeed();
    assert_eq!(steps_in(&sandbox, "scene.capture-0001.vkcap"), [2]);

    assert!(sandbox.vkscope("register --remove").succeed().stdout.contains("no longer registered"));
    assert!(sandbox.files("home/.local").is_empty());
    assert!(sandbox.vkscope("register --remove").succeed().stdout.contains("was not registered"));
    unrecorded();
}

#[test]
fn a_registered_layer_leaves_other_programs_alone() {
    let sandbox = at_home();
    sandbox.vkscope("register").succeed();
    let mut program = sandbox.command(&binaries().programs);
    let ran = program.args(["compute", "out"]).env("VK_LOADER_DEBUG", "layer").succeed();
    assert!(ran.stderr.contains("Inserted device layer") && ran.stderr.contains("VK_LAYER_VKSCOPE_capture"), "{ran:?}");
    assert_same_files(&sandbox.files("out"), &Scene::captured("compute").files);
    assert!(!ran.stderr.contains("vkscope: "), "{ran:?}");
}

#[test]
fn a_program_that_may_have_opened_the_driver_itself_is_not_said_to_have_no_vulkan() {
    let sandbox = at_home().with("VK_DRIVER_FILES", "x.json");
    let message = sandbox.vkscope("capture -o FILE -- true").fail(2, "past the loader");
    assert!(message.contains("try: unset VK_DRIVER_FILES") && !message.contains("never used"), "{message}");
}
