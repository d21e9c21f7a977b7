//! `manifest.json`, written draw by draw so that it is never whole in memory.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use vkscope_capture_format::Capture;
use vkscope_replay::Report;

use super::{DumpOptions, arrays};
use vkscope_extraction::{Error, Resource};

pub const NAME: &str = "manifest.json";

/// Goes up when a field is removed or changes its meaning, but not when one is added.
const VERSION: u32 = 2;

/// Tells a dump from any other folder with a `manifest.json`.
const START: &str = "{\n\"format\": \"vkscope dump\",\n";

/// Quotes inside a JSON string are escaped, so this is never part of a user's text.
const FILE_KEY: &str = "\"file\":\"";

/// Adds the files that the manifest in `folder` names. Returns whether there is a manifest of ours.
pub fn add_files(folder: &Path, files: &mut HashSet<PathBuf>) -> io::Result<bool> {
    let (path, mut start) = (folder.join(NAME), Vec::new());
    if !path.is_file() {
        return Ok(false);
    }
    let mut manifest = BufReader::new(File::open(path)?);
    manifest.by_ref().take(START.len() as u64).read_to_end(&mut start)?;
    if start != START.as_bytes() {
        return Ok(false);
    }
    add_named(manifest, files).map(|()| true)
}

/// Adds the files that the pages among `files` name, as far as those pages are in `folder`.
pub fn add_files_of_pages(folder: &Path, files: &mut HashSet<PathBuf>) -> io::Result<()> {
    let pages = files.iter().filter(|file| file.parent() == Some(Path::new(arrays::FOLDER)));
    let pages = Vec::from_iter(pages.map(|page| folder.join(page)).filter(|page| page.is_file()));
    pages.into_iter().try_for_each(|page| add_named(BufReader::new(File::open(page)?), files))
}

fn add_named(text: impl BufRead, files: &mut HashSet<PathBuf>) -> io::Result<()> {
    for line in text.lines() {
        files.extend(named_in(&line?).map(PathBuf::from));
    }
    Ok(())
}

pub fn named_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(FILE_KEY).skip(1).filter_map(|rest| Some(rest.split_once('"')?.0))
}

/// Fails unless `folder` has a manifest that this release can read.
pub fn check_version(folder: &Path) -> io::Result<()> {
    let mut start = Vec::new();
    let file = vkscope_system::open_regular(&folder.join(NAME))
        .map_err(|cause| io::Error::other(format!("{NAME}: {cause}")))?;
    file.take(START.len() as u64 + 32).read_to_end(&mut start)?;
    let start = String::from_utf8_lossy(&start).replace('\r', "");
    let version = || start.strip_prefix(START)?.strip_prefix("\"version\": ")?.split_once(',')?.0.parse::<u32>().ok();
    match version() {
        Some(..=VERSION) => Ok(()),
        Some(newer) => Err(io::Error::other(format!("it has format version {newer}, which a newer vkscope wrote"))),
        None => Err(io::Error::other(format!("its {NAME} is not as vkscope wrote it"))),
    }
}

pub struct Manifest {
    path: PathBuf,
    file: BufWriter<File>,
    is_empty: bool,
}

impl Manifest {
    pub fn create(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(NAME);
        let file = BufWriter::with_capacity(1 << 16, File::create(&path).map_err(Error::writing(&path))?);
        let mut manifest = Self { path, file, is_empty: true };
        manifest.write(|file| write!(file, "{START}\"version\": {VERSION},\n\"draws\": ["))?;
        Ok(manifest)
    }

    /// One draw a line.
    pub fn add(&mut self, draw: &[u8]) -> Result<(), Error> {
        let separator = if std::mem::take(&mut self.is_empty) { "\n" } else { ",\n" };
        self.write(|file| {
            file.write_all(separator.as_bytes())?;
            file.write_all(draw)
        })
    }

    pub fn finish(
        &mut self,
        capture: &Capture,
        report: &Report,
        options: &DumpOptions,
        support: &[String],
        resources: &BTreeMap<u64, Resource>,
    ) -> Result<(), Error> {
        let _span = tracing::debug_span!("write the manifest").entered();
        fn member(file: &mut impl Write, name: &str, value: &impl Serialize) -> io::Result<()> {
            write!(file, ",\n\"{name}\": ")?;
            Ok(serde_json::to_writer_pretty(file, value)?)
        }
        self.write(|file| {
            file.write_all(b"\n]")?;
            member(file, "resources", resources)?;
            member(file, "capture", &capture.path().file_name().unwrap_or_default().to_string_lossy())?;
            member(file, "devices", &report.devices)?;
            member(file, "raw", &options.raw)?;
            member(file, "packed", &options.pack)?;
            member(file, "all_bound", &options.all_bound)?;
            let support = Vec::from_iter(support.iter().map(|name| serde_json::json!({ "file": name }).to_string()));
            write!(file, ",\n\"support\": [{}]", support.join(","))?;
            member(file, "notes", &report.notes)?;
            file.write_all(b"\n}\n")?;
            file.flush()
        })
    }

    fn write(&mut self, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> Result<(), Error> {
        write(&mut self.file).map_err(Error::writing(&self.path))
    }
}
