//! Opening and converting the captures of GFXReconstruct.

use std::path::Path;

use vkscope_gfxr::{Cut, Source, is_gfxr};

use crate::{Capture, FileError, ImportError, Summary};
use vkscope_capture_format::capture_path;

/// Opens a capture of vkscope or of GFXReconstruct, known by its content. The latter is converted first.
///
/// `progress` is told the work done and the work in all, and returns whether to go on.
pub fn open(path: &Path, mut progress: impl FnMut(u64, u64) -> bool) -> Result<Capture, ImportError> {
    let _span = tracing::debug_span!("open the capture").entered();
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

/// Converts a GFXReconstruct capture. A capture at `output` is replaced at once or not at all.
pub fn import(path: &Path, output: &Path, mut progress: impl FnMut(u64, u64) -> bool) -> Result<Imported, ImportError> {
    let _span = tracing::debug_span!("import").entered();
    let unwritable = |cause| FileError::Write { path: output.into(), cause };
    let output = capture_path::claim(output, &[(path, "it is the file to import")]).map_err(unwritable)?;
    if !is_gfxr(path) {
        // This tells what any other file is.
        Capture::open(path)?;
        return Err(ImportError::NotGfxr { path: path.into(), reason: "it is already a vkscope capture" });
    }
    let source = Source::open(path, &mut progress)?;
    let unfinished = output.begin().map_err(unwritable)?;
    let written = source.convert(&unfinished, progress).and_then(|writer| Ok(writer.finish()?));
    let summary = written.map_err(|error| match error {
        ImportError::File(FileError::Write { cause, .. }) => unwritable(cause).into(),
        other => other,
    })?;
    output.finish(unfinished).map_err(unwritable)?;
    Ok(Imported { summary, cut: source.cut() })
}
