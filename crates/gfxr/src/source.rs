//! A GFXReconstruct file, and the captures that are made of it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use vkscope_capture_format::{Capture, Error as FileError, Header, Writer};

use crate::Error;
use crate::blocks::MAGIC;
use crate::importer::Importer;
use crate::prescan::{Cut, Prescan};

/// Whether a file starts as GFXReconstruct's do, whatever its name.
pub fn is_gfxr(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *MAGIC
}

/// A GFXReconstruct capture of Vulkan.
///
/// Each `progress` is told the work done and the work in all, and returns whether to go on.
pub struct Source {
    path: PathBuf,
    header: Header,
    bytes: u64,
    prescan: Prescan,
}

impl Source {
    pub fn open(path: &Path, mut progress: impl FnMut(u64, u64) -> bool) -> Result<Self, Error> {
        let prescan = Prescan::of(path, &mut progress)?;
        let metadata = path.metadata().map_err(|cause| Error::Read { path: path.into(), cause })?;
        let time = prescan.time.or(metadata.modified().ok());
        let time = time.and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok()).unwrap_or_default();
        let process_name = prescan.executable.as_deref().and_then(|path| path.rsplit(['/', '\\']).next());
        let header = Header {
            time: time.as_secs(),
            ..Header::new(Vec::from_iter(prescan.executable.clone()), process_name.unwrap_or("unknown").into())
        };
        Ok(Self { path: path.into(), header, bytes: metadata.len(), prescan })
    }

    pub fn cut(&self) -> Option<Cut> {
        self.prescan.cut
    }

    /// Writes the records of all whole blocks to a new file, which the caller finishes.
    pub fn convert(&self, output: &Path, mut progress: impl FnMut(u64, u64) -> bool) -> Result<Writer, Error> {
        let mut writer = Writer::create(output, self.header.clone())?;
        Importer::run(&self.path, &self.prescan, &mut writer, &mut progress)?;
        Ok(writer)
    }

    /// Converts into a temporary file.
    ///
    /// The capture has the path and the size of the GFXReconstruct file, and is not closed if that is cut short.
    pub fn capture(&self, progress: impl FnMut(u64, u64) -> bool) -> Result<Capture, Error> {
        let no_room = |cause| Error::Temporary { folder: std::env::temp_dir(), cause };
        let file = vkscope_system::ScratchFile::new().map_err(no_room)?;
        let temporary = file.path();
        let converted = self.convert(&temporary, progress).and_then(|mut writer| {
            if self.cut().is_some() { writer.flush() } else { writer.finish().map(drop) }?;
            Ok(Capture::open_as(&temporary, &self.path, self.bytes)?)
        });
        converted.map_err(|error| match error {
            Error::File(FileError::Write { cause, .. }) => no_room(cause),
            other => other,
        })
    }
}
