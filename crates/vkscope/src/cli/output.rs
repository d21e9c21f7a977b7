//! Single files that a command writes.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;

use vkscope_system::Replacement;

use crate::failure::{BAD_INPUT, Failure};

pub struct Output<'p>(&'p Path, Replacement);

impl<'p> Output<'p> {
    /// Refuses what can be known to fail before the work is done.
    pub fn new(path: &'p Path, capture: &Path) -> Result<Self, Failure> {
        let replacement = Replacement::of(path).and_then(|it| it.sparing(capture, "it is the capture"));
        Ok(Self(path, replacement.map_err(unwritable(path))?))
    }

    /// A file there is replaced at once or not at all.
    pub fn replace(&self, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> Result<(), Failure> {
        self.1.write(write).map_err(unwritable(self.0))
    }
}

pub fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Failure {
    move |cause| Failure::new(BAD_INPUT, format_args!("cannot write {}: {cause}", path.display()))
}
