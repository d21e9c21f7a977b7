//! Running and capturing the test programs.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::sync::{Mutex, OnceLock};

use super::display::display;
use super::{CAPTURE, Files, Run, Sandbox, binaries};

const NOT_IN_MESA_22: [(&str, &str); 4] = [
    ("descriptor-indexing", "VK_EXT_descriptor_indexing"),
    ("host-image-copy", "VK_EXT_host_image_copy"),
    ("mesh", "VK_EXT_mesh_shader"),
    ("shader-objects", "VK_EXT_shader_object"),
];

/// One captured run of a test program.
pub struct Scene {
    pub capture: Vec<u8>,
    /// What the program wrote in that run.
    pub files: Files,
}

impl Scene {
    /// `line` is a scene's name and options. Each line is captured once for all tests.
    pub fn captured(line: &str) -> &'static Self {
        static SCENES: Mutex<BTreeMap<String, &OnceLock<Scene>>> = Mutex::new(BTreeMap::new());
        let cell = *SCENES.lock().unwrap().entry(line.to_owned()).or_insert_with(|| Box::leak(Box::default()));
        cell.get_or_init(|| {
            let sandbox = Sandbox::new();
            let mut command = sandbox.vkscope("capture -o FILE --");
            command.arg(&binaries().programs);
            let files = run(&sandbox, command, line);
            Self { capture: fs::read(sandbox.path(CAPTURE)).unwrap(), files }
        })
    }

    /// What the program writes with no vkscope near it.
    pub fn native(line: &str) -> Files {
        let sandbox = Sandbox::new();
        run(&sandbox, sandbox.command(&binaries().programs), line)
    }

    pub fn sandbox(&self) -> Sandbox {
        Sandbox::holding(&self.capture)
    }
}

fn run(sandbox: &Sandbox, mut command: Command, line: &str) -> Files {
    let mut words = line.split_whitespace();
    let name = words.next().unwrap();
    command.args([name, "out"]).args(words);
    if ["cube", "resize"].contains(&name) {
        command.env("DISPLAY", display());
    }
    let ran = command.run();
    let as_a_shell_reports = ran.status.code().or(ran.status.signal().map(|signal| 128 + signal));
    assert_eq!(as_a_shell_reports, Some(if name == "killed" { 137 } else { 0 }), "{line}: {}", ran.stderr);
    sandbox.files("out")
}

/// True only on Debian 12's lavapipe, for a scene that has just refused to run for the known reason.
pub fn cannot_run(name: &str) -> bool {
    static IS_MESA_22: OnceLock<bool> = OnceLock::new();
    let Some((_, extension)) = NOT_IN_MESA_22.iter().find(|(scene, _)| *scene == name) else { return false };
    let sandbox = Sandbox::new();
    let is_mesa_22 = IS_MESA_22.get_or_init(|| {
        let device = &sandbox.vkscope("doctor --json").succeed().json()["devices"][0];
        device["driver_name"] == "llvmpipe" && device["driver_info"].as_str().unwrap().starts_with("Mesa 22.")
    });
    if *is_mesa_22 {
        sandbox.command(&binaries().programs).args([name, "out"]).fail(77, &format!("the device lacks {extension}"));
        // `eprintln!` would be hidden when the test passes.
        writeln!(io::stderr(), "note: {name} was not run, since lavapipe 22 lacks {extension}").unwrap();
    }
    *is_mesa_22
}
