//! `vkscope reduce`

use std::os::unix::fs::PermissionsExt;

use super::*;

/// Checks that it is valid, and gives its draws.
fn reduced(sandbox: &Sandbox) -> Vec<Draw> {
    let small = Sandbox::holding(&fs::read(sandbox.path("small.vkcap")).unwrap());
    assert_eq!(small.vkscope("replay FILE --validate --json").succeed().json()["validation"], json!([]));
    small.draws("--frames all")
}

fn commands(draws: &[Draw]) -> Vec<&str> {
    draws.iter().map(|draw| draw["command"].as_str().unwrap()).collect()
}

fn script(sandbox: &Sandbox, text: &str) {
    fs::write(sandbox.path("check"), format!("#!/bin/bash\nvkscope={}\n{text}\n", binaries().vkscope.display()))
        .unwrap();
    fs::set_permissions(sandbox.path("check"), fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_crash_a_hang_and_a_difference_shrink_to_their_draw() {
    for (fault, option) in [("crash", ""), ("hang", "--timeout 3"), ("skip", "--under-b")] {
        let (sandbox, fault) = (Sandbox::holding(&sample("cube")), format!("{fault}:vkCmdDrawIndexed:=36"));
        let mut command = sandbox.vkscope(&format!("reduce FILE -o small.vkcap --json {option}"));
        let report =
            if option == "--under-b" { command.arg(under(&fault)) } else { command.altered(&fault) }.succeed().json();
        assert_eq!(commands(&reduced(&sandbox)), ["vkCmdBeginRenderPass", "vkCmdDrawIndexed"], "{fault}");
        assert!(report["draws"] == 2 && number(&report["replays"]) < 20, "{report}");
        let again = sandbox.vkscope("diff small.vkcap --timeout 1 --under-b").arg(under(&fault)).run();
        assert_eq!(again.status.code(), Some(if option == "--under-b" { 1 } else { 3 }));
    }
}

/// A script keeps the last draw with shaders of each scene, and compares what that draw is given.
#[test]
fn what_is_dropped_before_a_draw_becomes_its_contents() {
    for scene in
        ["compute", "carry-over", "secondaries", "resubmit", "subpasses", "dynamic-rendering", "queries", "threads"]
    {
        let sandbox = Scene::captured(scene).sandbox();
        let count = sandbox.draws("--frames all").len();
        let hashes = "$vkscope dump \"$1\" -o d --no-page --raw --frames all >/dev/null || exit 0
            python3 -c \"import json; draws = json.load(open('d/manifest.json'))['draws']
last = [it for it in draws if it['bindings']['shaders']][-1]
print(last['command'], [[it.get('blake3'), it.get('subresources') and it['subresources'][0]['blake3']] for it in last['bindings']['outputs']])\"";
        script(&sandbox, hashes);
        fs::write(sandbox.path("wanted"), sandbox.command("./check").arg(CAPTURE).succeed().stdout).unwrap();
        script(&sandbox, &format!("({hashes}) | cmp -s - wanted && exit 7; exit 0"));
        sandbox.vkscope("reduce FILE -o small.vkcap -- ./check").succeed();
        assert!(reduced(&sandbox).len() < count, "{scene}");
        assert_eq!(sandbox.command("./check").arg("small.vkcap").run().status.code(), Some(7), "{scene}");
    }
}

#[test]
fn a_validation_message_stays() {
    let sandbox = Sandbox::holding(&sample("cube"));
    // The viewport is then wider than any device allows.
    replace(&sandbox, &floats(&[640.0, 400.0]), &floats(&[1e9]), 1);
    let ids = |file: &str| {
        let findings = sandbox.vkscope(&format!("replay {file} --validate --json")).run().json()["validation"].clone();
        Vec::from_iter(findings.as_array().unwrap().iter().map(|finding| finding["id"].as_str().unwrap().to_owned()))
    };
    let id = ids(CAPTURE).remove(0);
    let report = sandbox.vkscope(&format!("reduce FILE -o small.vkcap --json --validation={id}")).succeed().json();
    assert!(ids("small.vkcap").contains(&id) && report["draws"] == 2, "{report}");
    sandbox.vkscope("reduce FILE -o small.vkcap --validation=nothing").fail(2, &id);
}

#[test]
fn ctrl_c_keeps_the_best_so_far() {
    let sandbox = Sandbox::holding(&sample("cube"));
    script(&sandbox, "[ -e small.vkcap ] && kill -INT $PPID && sleep 30; exit 1");
    let ran = sandbox.vkscope("reduce FILE -o small.vkcap -- ./check {}").run();
    assert!(ran.status.code() == Some(130) && ran.stdout.contains("it was interrupted"), "{ran:?}");
    assert!(!reduced(&sandbox).is_empty());
}

#[test]
fn a_capture_without_the_fault_is_refused_and_nothing_is_written() {
    let sandbox = Sandbox::holding(&sample("compute"));
    sandbox.vkscope("reduce FILE -o small.vkcap").fail(2, "replays with no crash and no hang");
    sandbox.vkscope("reduce FILE -o small.vkcap --validation").fail(2, "gives no validation message");
    sandbox.vkscope("reduce FILE -o small.vkcap --under-b env").fail(2, "gives the same on both sides");
    sandbox.vkscope("reduce FILE -o small.vkcap -- true").fail(2, "makes the command exit with 0");
    sandbox.vkscope("reduce FILE -o small.vkcap -- ./absent").fail(2, "cannot start ./absent");
    sandbox.vkscope("reduce FILE -o FILE -- false").fail(2, "it is the capture that is being reduced");
    assert_eq!(sandbox.entries(), [CAPTURE]);
}

#[test]
fn the_capture_takes_its_place_inside_a_word_and_a_suggested_line_is_a_tolerance() {
    let sandbox = Sandbox::holding(&sample("compute"));
    let mut command = sandbox.vkscope("reduce FILE -o small.vkcap -- sh -c");
    command.arg("test -s {}").fail(2, "makes the command exit with 0");
    sandbox.vkscope("diff FILE --tolerance").arg("tolerance = { channel = 2 }").succeed();
}
