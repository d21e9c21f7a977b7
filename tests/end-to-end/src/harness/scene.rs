//! Running and capturing the test programs.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::sync::{Mutex, OnceLock};

use super::display::display;
use super::{CAPTURE, Files, Run, Sandbox, binaries};

const NOT_IN_MESA_22: [(&str, &str); 20] = [
    ("binary-shaders", "VK_EXT_shader_object"),
    ("bindless", "VK_EXT_descriptor_indexing"),
    ("both-sides-bindless", "VK_EXT_descriptor_indexing"),
    ("both-sides-descriptor-buffer", "VK_EXT_descriptor_buffer"),
    ("descriptor-buffer", "VK_EXT_descriptor_buffer"),
    ("descriptor-heap", "VK_EXT_descriptor_heap"),
    ("descriptor-indexing", "VK_EXT_descriptor_indexing"),
    ("disjoint-planes", "VK_KHR_sampler_ycbcr_conversion"),
    ("host-image-copy", "VK_EXT_host_image_copy"),
    ("indirect-addresses", "VK_EXT_device_generated_commands"),
    ("mesh", "VK_EXT_mesh_shader"),
    ("pushed-addresses", "VK_EXT_descriptor_heap"),
    ("ray-query", "VK_KHR_acceleration_structure"),
    ("ray-tracing", "VK_KHR_acceleration_structure"),
    ("ray-tracing-by-address", "VK_KHR_ray_tracing_maintenance1"),
    ("shader-objects", "VK_EXT_shader_object"),
    ("sparse", "one of the features sparse_binding, sparse_residency_image2_d, sparse_residency_aliased"),
    ("traced-mesh", "VK_EXT_mesh_shader"),
    ("traced-rays", "VK_KHR_acceleration_structure"),
    ("zeroed-memory", "VK_EXT_zero_initialize_device_memory"),
];

/// One captured run of a test program.
pub struct Scene {
    pub capture: Vec<u8>,
    /// What the program wrote in that run.
    pub files: Files,
}

impl Scene {
    /// One on each line.
    pub fn names() -> String {
        Sandbox::new().command(&binaries().programs).arg("list").succeed().stdout
    }

    /// Those that run here, and are quick to capture and to read.
    pub fn small() -> Vec<String> {
        const LARGE: [&str; 6] = ["bindless", "formats", "many", "memory", "streaming", "views"];
        Self::names().lines().filter(|name| !LARGE.contains(name) && !cannot_run(name)).map(String::from).collect()
    }

    /// `line` is a scene's name and options. Each line is captured once for all tests.
    pub fn captured(line: &str) -> &'static Self {
        static SCENES: Mutex<BTreeMap<String, &OnceLock<Scene>>> = Mutex::new(BTreeMap::new());
        let cell = *SCENES.lock().unwrap().entry(line.to_owned()).or_insert_with(|| Box::leak(Box::default()));
        cell.get_or_init(|| Self::captured_in(&Sandbox::new(), line))
    }

    pub fn captured_in(sandbox: &Sandbox, line: &str) -> Self {
        let mut command = sandbox.vkscope("capture -o FILE --");
        command.arg(&binaries().programs);
        let files = run(sandbox, command, line);
        Self { capture: fs::read(sandbox.path(CAPTURE)).unwrap(), files }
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
    if ["cube", "marathon", "resize", "streaming", "trails"].contains(&name) {
        command.env("DISPLAY", display());
    }
    let ran = command.run();
    let as_a_shell_reports = ran.status.code().or(ran.status.signal().map(|signal| 128 + signal));
    assert_eq!(as_a_shell_reports, Some(if name == "killed" { 137 } else { 0 }), "{line}: {}", ran.stderr);
    sandbox.files("out")
}

/// True on Debian 12's lavapipe for a scene that has refused to run for the known reason, and for all other scenes in a
/// run that only makes up for those.
pub fn cannot_run(name: &str) -> bool {
    static VERDICTS: [OnceLock<bool>; NOT_IN_MESA_22.len()] = [const { OnceLock::new() }; NOT_IN_MESA_22.len()];
    let Some(position) = NOT_IN_MESA_22.iter().position(|(scene, _)| *scene == name) else {
        return std::env::var_os("VKSCOPE_TEST_NEWER_SCENES").is_some();
    };
    *VERDICTS[position].get_or_init(|| {
        let (sandbox, (_, lacking)) = (Sandbox::new(), NOT_IN_MESA_22[position]);
        let device = &sandbox.vkscope("doctor --json").succeed().json()["devices"][0];
        if device["driver_name"] != "llvmpipe" || !device["driver_info"].as_str().unwrap().starts_with("Mesa 22.") {
            return false;
        }
        sandbox.command(&binaries().programs).args([name, "out"]).fail(77, &format!("the device lacks {lacking}"));
        // `eprintln!` would be hidden when the test passes.
        writeln!(io::stderr(), "note: {name} was not run, since lavapipe 22 lacks {lacking}").unwrap();
        true
    })
}
