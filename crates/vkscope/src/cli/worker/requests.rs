//! What a command in a worker asks its parent to do, since it may not.
//!
//! The worker may be hostile by then. So a request names files only by their place in lists that the parent made.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use vkscope::worker::inside::{Channel, Publisher, Replacement, Setup};

use crate::failure::{BAD_INPUT, Failure};

/// Each is answered with a `Result` whose error is a message.
#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Of a staged file.
    Lock {
        file: usize,
        refusal: String,
    },
    Finish {
        file: usize,
    },
    /// The SPIR-V of an input that replaces a shader.
    Compile {
        input: usize,
    },
    /// Text for the parent to print among its own.
    Tell(String),
}

/// Set in a worker that runs a command.
static SETUP: OnceLock<Setup> = OnceLock::new();

pub fn connect(setup: &Setup) {
    Replacement::delegate_to(Parent(SETUP.get_or_init(|| setup.clone())));
}

pub fn ask<A: DeserializeOwned>(request: &Request) -> io::Result<A> {
    let channel = Channel::inherited()?;
    channel.send(&serde_json::to_vec(request)?)?;
    serde_json::from_slice::<Result<A, String>>(&channel.receive()?)?.map_err(io::Error::other)
}

struct Parent(&'static Setup);

impl Publisher for Parent {
    fn find(&self, path: &Path) -> Option<(usize, PathBuf)> {
        let mut staged = self.0.staged.iter().enumerate();
        staged.find(|(_, file)| file.path == path).map(|(number, file)| (number, file.unfinished.clone()))
    }

    fn lock(&self, file: usize, refusal: &str) -> io::Result<()> {
        ask(&Request::Lock { file, refusal: refusal.into() })
    }

    fn finish(&self, file: usize) -> io::Result<()> {
        ask(&Request::Finish { file })
    }
}

/// Reads or compiles a shader. A worker can start no compiler, so it has its parent do that.
pub fn spirv_of(path: &Path) -> Result<Vec<u8>, Failure> {
    match SETUP.get().and_then(|setup| setup.inputs.iter().position(|input| input == path)) {
        Some(input) => ask(&Request::Compile { input }).map_err(|cause| Failure::new(BAD_INPUT, cause)),
        None => crate::experiments::spirv_of(path),
    }
}

/// Where to write the screenshots that are meant for `folder`.
pub fn screenshots_folder(folder: &Path) -> PathBuf {
    SETUP.get().and_then(|setup| setup.outputs.first()).map_or(folder, PathBuf::as_path).into()
}
