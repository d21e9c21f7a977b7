//! Writing a file that appears whole or not at all.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// How the name of a file begins while it is written, and stays if the process is killed.
pub const UNFINISHED: &str = "vkscope-unfinished-";

/// The place of a file that is written under another name beside it, and then renamed.
pub struct Replacement {
    target: PathBuf,
}

impl Replacement {
    /// Refuses what can be known to fail before any work is done.
    pub fn of(path: &Path) -> io::Result<Self> {
        if path.is_dir() || path.file_name().is_none() || path.as_os_str().as_encoded_bytes().ends_with(b"/") {
            return Err(io::Error::other("it is a folder"));
        }
        if path.exists() && !path.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        // A rename would replace a link instead of its target.
        Ok(Self { target: if path.is_symlink() { path.canonicalize()? } else { path.into() } })
    }

    /// Refuses, with `refusal`, to replace the file that the work reads.
    pub fn sparing(self, source: &Path, refusal: &str) -> io::Result<Self> {
        // Opening a named pipe would block.
        let is_source = source.is_file() && same_file::is_same_file(&self.target, source).unwrap_or(false);
        if is_source { Err(io::Error::other(refusal)) } else { Ok(self) }
    }

    pub fn target(&self) -> &Path {
        &self.target
    }

    /// An empty file beside the target, which is removed unless it is renamed.
    pub fn begin(&self) -> io::Result<TempPath> {
        let folder = self.target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let ending = self.target.extension().map(|ending| format!(".{}", ending.display())).unwrap_or_default();
        // Unlike `tempfile_in`, this keeps the temporary name, which means nothing to the user, out of the error.
        let mut name = tempfile::Builder::new();
        let file = name.prefix(UNFINISHED).suffix(&ending).make_in(folder, |path| File::create_new(path))?;
        Ok(file.into_temp_path())
    }

    pub fn finish(&self, unfinished: TempPath) -> io::Result<()> {
        unfinished.persist(&self.target).map_err(|refusal| refusal.error)
    }

    /// Begins, writes and finishes.
    pub fn write(&self, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> io::Result<()> {
        let unfinished = self.begin()?;
        let mut out = BufWriter::new(File::create(&unfinished)?);
        write(&mut out)?;
        out.into_inner()?;
        self.finish(unfinished)
    }
}
