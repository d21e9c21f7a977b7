//! Opening and converting the captures of GFXReconstruct.

use std::fs::File;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use vkscope_gfxr::{Cut, Source, is_gfxr};

use crate::{Capture, FileError, ImportError, Summary};

/// Opens a capture of vkscope or of GFXReconstruct, known by its content. The latter is converted first.
///
/// `progress` is told the work done and the work in all, and returns whether to go on.
pub fn open(path: &Path, mut progress: impl FnMut(u64, u64) -> bool) -> Result<Capture, ImportError> {
    if is_gfxr(path) { Source::open(path, &mut progress)?.capture(progress) } else { Ok(Capture::open(path)?) }
}

/// What [`import`] wrote.
#[derive(Debug)]
#[non_exhaustive]
pub struct Imported {
    pub summary: Summary,
    /// Set if the GFXReconstruct file was cut short.
    pub cut: Option<Cut>,
}

/// Converts a GFXReconstruct capture. A file at `output` is replaced at once or not at all.
pub fn import(path: &Path, output: &Path, mut progress: impl FnMut(u64, u64) -> bool) -> Result<Imported, ImportError> {
    let unwritable = |cause| FileError::Write { path: output.into(), cause };
    let identity = |path: &Path| path.metadata().ok().map(|file| (file.dev(), file.ino()));
    if output.exists() && !output.is_file() {
        return Err(unwritable(io::Error::other("it is not a regular file")).into());
    }
    if output.exists() && identity(output) == identity(path) {
        return Err(unwritable(io::Error::other("it is the file to import")).into());
    }
    if !is_gfxr(path) {
        // This tells what any other file is.
        Capture::open(path)?;
        return Err(ImportError::NotGfxr { path: path.into(), reason: "it is already a vkscope capture" });
    }
    let source = Source::open(path, &mut progress)?;

    // A rename would replace a link instead of its target.
    let target = output.canonicalize().unwrap_or_else(|_| output.into());
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let unfinished =
        tempfile::Builder::new().prefix("vkscope-unfinished-").make_in(folder, |path| File::create_new(path));
    let unfinished = unfinished.map_err(unwritable)?.into_temp_path();
    let written = source.convert(&unfinished, progress).and_then(|writer| Ok(writer.finish()?));
    let summary = written.map_err(|error| match error {
        ImportError::File(FileError::Write { cause, .. }) => unwritable(cause).into(),
        other => other,
    })?;
    unfinished.persist(&target).map_err(|refusal| unwritable(refusal.error))?;
    Ok(Imported { summary, cut: source.cut() })
}
