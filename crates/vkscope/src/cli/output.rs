//! Single files that a command writes.

use std::fs::File;
use std::io::{self, BufWriter};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use crate::failure::{BAD_INPUT, Failure};

pub struct Output<'p>(&'p Path);

impl<'p> Output<'p> {
    /// Refuses what can be known to fail before the work is done.
    pub fn new(path: &'p Path, capture: &Path) -> Result<Self, Failure> {
        let (output, identity) = (Self(path), |path: &Path| path.metadata().ok().map(|file| (file.dev(), file.ino())));
        match path.exists() {
            true if !path.is_file() => Err(output.failure("it is not a regular file")),
            true if identity(path) == identity(capture) => Err(output.failure("it is the capture")),
            _ => Ok(output),
        }
    }

    /// A file there is replaced at once or not at all.
    pub fn replace(&self, write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>) -> Result<(), Failure> {
        let attempt = || {
            // A rename would replace a link instead of its target.
            let target = self.0.canonicalize().or_else(|_| std::path::absolute(self.0))?;
            let (mut builder, folder) = (tempfile::Builder::new(), target.parent().unwrap_or(&target));
            let unfinished = builder.prefix("vkscope-unfinished-").make_in(folder, |path| File::create_new(path))?;
            let mut out = BufWriter::new(unfinished.as_file());
            write(&mut out)?;
            out.into_inner()?;
            unfinished.persist(&target).map(drop).map_err(|refusal| refusal.error)
        };
        attempt().map_err(|cause| self.failure(cause))
    }

    fn failure(&self, cause: impl std::fmt::Display) -> Failure {
        Failure::new(BAD_INPUT, format_args!("cannot write {}: {cause}", self.0.display()))
    }
}
