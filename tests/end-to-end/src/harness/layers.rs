//! Running a command above one of the test layers.

use std::env;
use std::process::Command;

use super::{binaries, repository};

pub trait Layers {
    /// `tests/discrete-layer/README.md` lists the variables that it reads.
    fn on_discrete_gpu(&mut self) -> &mut Self;
    /// The counts go to `file`.
    fn counted_into(&mut self, file: &str) -> &mut Self;
}

impl Layers for Command {
    fn on_discrete_gpu(&mut self) -> &mut Self {
        enable(self, "discrete")
    }

    fn counted_into(&mut self, file: &str) -> &mut Self {
        enable(self, "counting").env("COUNTING_LAYER_FILE", file)
    }
}

fn enable<'c>(command: &'c mut Command, name: &str) -> &'c mut Command {
    let inherited = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    let libraries = env::split_paths(&inherited).chain([binaries().examples.clone()]);
    command
        .env("VK_ADD_LAYER_PATH", repository().join(format!("tests/{name}-layer")))
        .env("LD_LIBRARY_PATH", env::join_paths(libraries).unwrap())
        .env("VK_INSTANCE_LAYERS", format!("VK_LAYER_VKSCOPE_{name}"))
}
