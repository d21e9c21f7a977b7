//! Code inside the driver's process reaches nothing of the user's, unless confinement is turned off.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::process::Command;

use crate::harness::*;
use crate::viewing::Server;

const PROBES: [&str; 8] = ["write", "read", "chmod", "program", "tcp", "udp", "unix", "signal"];

/// A capture, with what the probing layer aims at beside it.
struct Targets {
    sandbox: Sandbox,
    tcp: TcpListener,
    udp: UdpSocket,
    _unix: UnixListener,
}

impl Targets {
    fn new() -> Self {
        let sandbox = Scene::captured("geometry").sandbox();
        fs::write(sandbox.path("private"), "mine").unwrap();
        let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
        tcp.set_nonblocking(true).unwrap();
        Self { _unix: UnixListener::bind(sandbox.path("socket")).unwrap(), sandbox, tcp, udp }
    }

    fn probed(&self, line: &str, is_confined: bool) -> Command {
        let mut command = self.sandbox.vkscope(line);
        command.probed().env("VKSCOPE_UNCONFINED", if is_confined { "" } else { "1" });
        command.env("PROBING_LAYER_FOLDER", self.sandbox.path(""));
        command.env("PROBING_LAYER_TCP", self.tcp.local_addr().unwrap().port().to_string());
        command.env("PROBING_LAYER_UDP", self.udp.local_addr().unwrap().port().to_string());
        command.env("PROBING_LAYER_PROCESS", std::process::id().to_string());
        command
    }

    /// Whether a file was written beside the capture, and whether the port was connected to. Then it forgets both.
    fn were_reached(&self) -> [bool; 2] {
        let connections = std::iter::from_fn(|| self.tcp.accept().ok()).count();
        [fs::remove_file(self.sandbox.path("written")).is_ok(), connections > 0]
    }
}

#[test]
fn each_attempt_is_denied_and_succeeds_with_confinement_off() {
    let targets = Targets::new();
    for (is_confined, result) in [(true, "PermissionDenied"), (false, "done")] {
        let said = targets.probed("replay FILE", is_confined).succeed().stderr;
        for probe in PROBES {
            assert!(said.contains(&format!("probe {probe}: {result}\n")), "{probe}: {said}");
        }
        assert_eq!(targets.were_reached(), [!is_confined; 2]);
    }
}

#[test]
fn every_command_that_replays_is_confined_although_its_output_is_beside_the_capture() {
    let targets = Targets::new();
    let image = &targets.sandbox.draws("").into_iter().rfind(Draw::runs_shaders).unwrap().list("outputs")[0].clone();
    for line in [
        "replay FILE --screenshots .",
        "dump FILE -o dump --draws 1",
        &format!("read FILE {} -o image.raw", image["resource"]),
        "trim FILE --submits last -o cut.trimmed",
        "profile FILE --runs 1 --csv costs.csv",
        "pixel FILE 40 30",
        "debug FILE --draw 2 --stage vertex",
        "find FILE --nan",
        "printf FILE",
        "overdraw FILE -o heat.png",
        "info FILE --device",
        "shader FILE --draw all --executables",
        "diff FILE --override no-blending",
        "test . --bless",
    ] {
        for is_confined in [true, false] {
            let ran = targets.probed(line, is_confined).run();
            assert!(matches!(ran.status.code(), Some(0 | 1)), "{line}: {ran:?}");
            assert_eq!(targets.were_reached(), [!is_confined; 2], "{line}");
        }
    }
}

#[test]
fn the_viewers_worker_is_confined() {
    let targets = Targets::new();
    for is_confined in [true, false] {
        let server = Server::start(targets.probed("view FILE", is_confined));
        assert_eq!(server.get("/api/times?frame=1").0, 200);
        assert_eq!(targets.were_reached(), [!is_confined; 2]);
    }
}

#[test]
fn an_allowed_folder_is_opened_up_and_nothing_else() {
    let targets = Targets::new();
    targets.probed("replay FILE", true).env("VKSCOPE_ALLOW", targets.sandbox.path("")).succeed();
    assert_eq!(targets.were_reached(), [true, false]);
}

#[test]
fn a_variable_of_the_driver_does_not_open_up_the_folder_that_it_names() {
    let targets = Targets::new();
    for variable in ["MESA_SHADER_CACHE_DIR", "CUDA_CACHE_PATH", "VK_LAYER_SETTINGS_PATH"] {
        let said = targets.probed("replay FILE", true).env(variable, targets.sandbox.path("")).succeed().stderr;
        assert!(said.contains("probe read: PermissionDenied\n"), "{variable}: {said}");
        assert_eq!(targets.were_reached(), [false; 2], "{variable}");
    }
}

#[test]
fn the_switch_is_named_by_a_driver_that_fails_and_by_doctor() {
    let sandbox = Scene::captured("geometry").sandbox();
    for line in ["replay FILE", "diff FILE"] {
        assert!(sandbox.without_driver(line).fail(3, "driver").contains("  try: VKSCOPE_UNCONFINED=1"), "{line}");
    }
    for (off, is_ok) in [("", true), ("1", false)] {
        let report = sandbox.vkscope("doctor --json").env("VKSCOPE_UNCONFINED", off).succeed().json();
        let check = report["checks"].as_array().unwrap().iter().find(|check| check["name"] == "confinement").unwrap();
        assert_eq!(check["ok"], is_ok, "{check}");
    }
}

#[test]
fn a_confined_replay_can_itself_be_captured() {
    let scene = Scene::captured("geometry");
    let sandbox = scene.sandbox();
    sandbox.vkscope("capture -o again.vkcap --").arg(&binaries().vkscope).args(["replay", CAPTURE]).succeed();
    fs::rename(sandbox.path("again.vkcap"), sandbox.path(CAPTURE)).unwrap();
    let dump = sandbox.dump("--raw --kind color");
    let color = dump.contents(&dump.shader_draws().last().unwrap().list("outputs")[0]);
    assert_same_bytes(&color, &scene.files["color.raw"], "the replay's own replay");
}
