//! The binaries under test. Cargo cannot make one package depend on another's, so this asks it to build them.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

pub struct Binaries {
    pub vkscope: PathBuf,
    pub programs: PathBuf,
    /// Holds the counting layer's library.
    pub examples: PathBuf,
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// Files that the first release wrote.
pub fn frozen() -> PathBuf {
    repository().join("tests/compatibility/version-1")
}

pub fn binaries() -> &'static Binaries {
    static BINARIES: LazyLock<Binaries> = LazyLock::new(|| {
        // A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
        // SAFETY: the default action runs no code of ours.
        unsafe { libc::signal(libc::SIGINT, libc::SIG_DFL) };
        let folder = env::var_os("VKSCOPE_TEST_BINARIES").map_or_else(build, |folder| repository().join(folder));
        let examples = folder.join("examples");
        Binaries { vkscope: folder.join("vkscope"), programs: examples.join("programs"), examples }
    });
    &BINARIES
}

/// Selects packages as `cargo test --workspace` does, so that after it there is nothing left to compile.
fn build() -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(repository()).args(["build", "--workspace", "--bins", "--examples", "--message-format=json"]);
    cargo.args((!cfg!(debug_assertions)).then_some("--release"));
    let output = cargo.output().unwrap();
    assert!(output.status.success(), "{cargo:?}: {}", String::from_utf8_lossy(&output.stderr));
    let mut messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().map(Result::unwrap);
    let built = messages.find(|message| message["target"]["name"] == "vkscope" && message["executable"].is_string());
    Path::new(built.unwrap()["executable"].as_str().unwrap()).parent().unwrap().to_owned()
}
