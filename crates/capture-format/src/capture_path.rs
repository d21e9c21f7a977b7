//! Where `capture`, `trim` and `import` may write.
//!
//! A mistyped `-o` must not cost anybody a program or a document, so these commands replace nothing but a capture.

use std::io;
use std::path::Path;

use vkscope_system::{Replacement, check_writable};

/// Takes `path` for a new capture. `inputs` are the files that the work reads, each with the reason to refuse it.
pub fn claim(path: &Path, inputs: &[(impl AsRef<Path>, &str)]) -> io::Result<Replacement> {
    let spare = |output: Replacement, (input, refusal): &(_, &str)| output.sparing(AsRef::as_ref(input), refusal);
    let output = inputs.iter().try_fold(Replacement::of(path)?, spare)?;
    check_replaceable(path)?;
    output.locked("another capture is being written there")
}

/// An empty file, such as `mktemp` makes, has nothing to lose.
pub fn check_replaceable(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(about) if !(about.is_file() && about.len() == 0 || crate::is_capture(path)) => {
            Err(io::Error::other("it exists and is not a vkscope capture; remove it, or choose another name"))
        }
        _ => check_writable(path),
    }
}
