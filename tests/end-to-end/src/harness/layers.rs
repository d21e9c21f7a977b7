//! Running a command above one of the test layers.

use std::env;
use std::process::Command;

use super::{binaries, repository};

/// Lets a layer in a confined worker write its file into the working folder.
const ALLOW_FILES: (&str, &str) = ("VKSCOPE_ALLOW", ".");

pub trait Layers {
    /// `tests/discrete-layer/README.md` lists the variables that it reads.
    fn on_discrete_gpu(&mut self) -> &mut Self;
    /// The counts go to `file`.
    fn counted_into(&mut self, file: &str) -> &mut Self;
    /// `tests/altering-layer/README.md` lists the faults.
    fn altered(&mut self, fault: &str) -> &mut Self;
    /// `tests/probing-layer/README.md` lists the variables that it needs.
    fn probed(&mut self) -> &mut Self;
}

impl Layers for Command {
    fn on_discrete_gpu(&mut self) -> &mut Self {
        self.envs(enabling("discrete"))
    }

    fn counted_into(&mut self, file: &str) -> &mut Self {
        self.envs(enabling("counting")).envs([("COUNTING_LAYER_FILE", file), ALLOW_FILES])
    }

    fn altered(&mut self, fault: &str) -> &mut Self {
        self.envs(altering(fault)).envs([ALLOW_FILES])
    }

    fn probed(&mut self) -> &mut Self {
        self.envs(enabling("probing"))
    }
}

/// The variables that put a process above the altering layer.
pub fn altering(fault: &str) -> Vec<(&'static str, String)> {
    [&enabling("altering")[..], &[("ALTERING_LAYER_FAULT", fault.into())]].concat()
}

fn enabling(name: &str) -> [(&'static str, String); 3] {
    let inherited = env::var("LD_LIBRARY_PATH").map(|path| path + ":").unwrap_or_default();
    [
        ("VK_ADD_LAYER_PATH", repository().join(format!("tests/{name}-layer")).display().to_string()),
        ("LD_LIBRARY_PATH", format!("{inherited}{}", binaries().examples.display())),
        ("VK_INSTANCE_LAYERS", format!("VK_LAYER_VKSCOPE_{name}")),
    ]
}
