//! A dump on disk, packed or not.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use crate::pack::Reader;
use serde::Deserialize;

use super::packing::ImageFile;
use super::{arrays, folder, manifest};
use crate::writers::{Output, Writers};
use vkscope_extraction::{Error, Progress};

pub struct OpenDump {
    pub(super) folder: PathBuf,
    pack: Option<Reader<ImageFile>>,
}

/// The start of a draw's line in the manifest.
#[derive(Deserialize)]
struct Numbers {
    frame: u32,
    index: u32,
}

impl OpenDump {
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let open = || {
            manifest::check_version(folder)?;
            folder.join(crate::pack::FOLDER).exists().then(|| Reader::open(folder)).transpose()
        };
        Ok(Self { pack: open().map_err(Error::reading(folder))?, folder: folder.into() })
    }

    /// The frame and the number of each draw.
    pub fn draws(&self) -> Result<Vec<(u32, u32)>, Error> {
        let mut draws = Vec::new();
        self.visit(|frame, draw, _| draws.push((frame, draw))).map_err(Error::reading(&self.folder))?;
        Ok(draws)
    }

    fn visit(&self, mut visitor: impl FnMut(u32, u32, &str)) -> io::Result<()> {
        for line in BufReader::new(File::open(self.folder.join(manifest::NAME))?).lines() {
            let line = line?;
            if line.starts_with("{\"frame\":") {
                let Numbers { frame, index } = serde_json::from_str(line.trim_end_matches(','))?;
                visitor(frame, index, &line);
            }
        }
        Ok(())
    }

    /// The bytes of a file that the manifest names.
    pub fn read(&mut self, file: &str) -> Result<Vec<u8>, Error> {
        let (path, folder) = (self.path_of(file), self.folder.clone());
        let read = || match (path?, self.pack.as_ref().and_then(|pack| pack.find(file))) {
            (path, Some(position)) if !path.exists() => {
                let mut out = Cursor::new(Vec::new());
                self.unpacker(position)?(&mut out).map(|()| out.into_inner())
            }
            (path, _) => {
                vkscope_system::read_regular(&path).map_err(|cause| io::Error::other(format!("{file}: {cause}")))
            }
        };
        read().map_err(Error::reading(&folder))
    }

    /// What a file was made from, if the pack has it. For an image file, those are the image's own bytes.
    pub fn read_packed(&mut self, file: &str) -> Result<Option<Vec<u8>>, Error> {
        let read = self.pack.as_mut().and_then(|pack| Some(pack.read(pack.find(file)?))).transpose();
        Ok(read.map_err(Error::reading(&self.folder))?.map(Arc::unwrap_or_clone))
    }

    /// A dump may come from a stranger, so no name and no link may lead out of it.
    fn path_of(&self, file: &str) -> io::Result<PathBuf> {
        let is_plain = Path::new(file).components().all(|part| matches!(part, Component::Normal(_)));
        let mut inner = Path::new(file).ancestors().filter(|part| *part != Path::new(""));
        if !is_plain || inner.any(|part| self.folder.join(part).is_symlink()) {
            return Err(io::Error::other(format!("{file} leads out of it")));
        }
        Ok(self.folder.join(file))
    }

    /// What writes an entry's file, on any thread.
    fn unpacker(&mut self, position: usize) -> io::Result<impl FnOnce(&mut Output) -> io::Result<()> + Send + use<>> {
        let pack = self.pack.as_mut().ok_or(io::ErrorKind::NotFound)?;
        let (bytes, image_file): (Arc<_>, _) = (pack.read(position)?, pack.entries()[position].picture);
        Ok(move |out: &mut Output| match image_file.map(ImageFile::surface) {
            None => out.write_all(&bytes),
            Some(Some(surface)) => surface.write_image_file(&bytes, out).map_err(io::Error::other),
            Some(None) => Err(io::Error::other("its image has an unknown aspect")),
        })
    }

    /// Writes the files of the chosen draws that are not there yet, and counts them. Each appears whole or not at all.
    pub fn unpack(&mut self, is_chosen: &dyn Fn(u32, u32) -> bool, progress: &mut Progress) -> Result<u64, Error> {
        let _span = tracing::debug_span!("unpack").entered();
        let (folder, mut files) = (self.folder.clone(), BTreeSet::new());
        let add = |frame, draw, line: &str| {
            files.extend(manifest::named_in(line).filter(|_| is_chosen(frame, draw)).map(String::from))
        };
        self.visit(add).map_err(Error::reading(&folder))?;
        for page in Vec::from_iter(files.iter().filter(|file| Path::new(file).starts_with(arrays::FOLDER)).cloned()) {
            files.extend(manifest::named_in(&String::from_utf8_lossy(&self.read(&page)?)).map(String::from));
        }
        let absent = |file: &String| {
            let (path, position) = (self.path_of(file)?, self.pack.as_ref().and_then(|pack| pack.find(file)));
            let lost = || io::Error::other(format!("{file} is neither there nor in a pack"));
            (!path.exists()).then(|| Ok((position.ok_or_else(lost)?, path))).transpose()
        };
        let absent = files.iter().filter_map(|file| absent(file).transpose()).collect::<io::Result<BTreeSet<_>>>();
        let absent = absent.map_err(Error::reading(&folder))?;
        if absent.is_empty() {
            return Ok(0);
        }
        let (_lock, work) = folder::work_beside(&folder)?;
        let mut writers = Writers::new();
        for (done, (position, path)) in absent.iter().enumerate() {
            let unpacker = self.unpacker(*position).map_err(Error::reading(&folder))?;
            writers.write_via(Some(work.path().join(position.to_string())), path.clone(), unpacker)?;
            if !progress(done as u64, absent.len() as u64) {
                return Err(Error::Interrupted);
            }
        }
        writers.finish().map(|()| absent.len() as u64)
    }
}
