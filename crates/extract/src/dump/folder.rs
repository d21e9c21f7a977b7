//! A dump is made in a hidden folder, and takes its place only when it is whole.

use std::fs;
use std::io::{self, ErrorKind};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustix::fs::{CWD, RenameFlags, renameat_with};
use tempfile::TempDir;

use super::manifest;
use crate::Error;

const WORK_PREFIX: &str = ".vkscope-partial-";

pub struct Folder {
    work: TempDir,
    path: PathBuf,
    found: Found,
}

#[derive(Clone, Copy, PartialEq)]
enum Found {
    Nothing,
    /// It is kept, since it may be a mount point or somebody's working folder.
    EmptyFolder,
    Dump,
}

impl Folder {
    pub fn prepare(given: &Path) -> Result<Self, Error> {
        let path = fs::canonicalize(given).or_else(|_| std::path::absolute(given)).map_err(Error::writing(given))?;
        let found = look(given)?;
        let home = path.parent().filter(|_| found != Found::EmptyFolder).unwrap_or(&path);
        let work = fs::create_dir_all(home).and_then(|()| {
            tempfile::Builder::new().prefix(WORK_PREFIX).permissions(fs::Permissions::from_mode(0o777)).tempdir_in(home)
        });
        Ok(Self { work: work.map_err(Error::writing(given))?, path, found })
    }

    pub fn work(&self) -> &Path {
        self.work.path()
    }

    /// What is left in the hidden folder, an earlier dump included, is deleted.
    pub fn publish(self) -> Result<(), Error> {
        match self.found {
            Found::Nothing => fs::rename(self.work(), &self.path),
            Found::EmptyFolder => self.move_up(),
            Found::Dump => look(&self.path).map(|_| self.exchange())?,
        }
        .map_err(Error::writing(&self.path))
    }

    /// The manifest goes last: without it the folder does not pass for a dump.
    fn move_up(&self) -> io::Result<()> {
        let mut names =
            fs::read_dir(self.work())?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
        names.sort_by_key(|name| name == manifest::NAME);
        names.iter().try_for_each(|name| fs::rename(self.work().join(name), self.path.join(name)))
    }

    fn exchange(&self) -> io::Result<()> {
        if renameat_with(CWD, self.work(), CWD, &self.path, RenameFlags::EXCHANGE).is_ok() {
            return Ok(());
        }
        // Network file systems cannot exchange. Each dump is whole at every moment all the same.
        let old = self.work().with_extension("old");
        fs::rename(&self.path, &old)?;
        fs::rename(self.work(), &self.path).or_else(|error| fs::rename(&old, &self.path).and(Err(error)))?;
        fs::rename(old, self.work())
    }
}

/// Refuses a folder that holds anything which a dump would not have put there.
fn look(path: &Path) -> Result<Found, Error> {
    let is_dump = manifest::is_ours(&path.join(manifest::NAME));
    let names = |folder: &Path| {
        fs::read_dir(folder)?
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
            .collect::<io::Result<Vec<_>>>()
    };
    let occupied = |entry| Err(Error::Occupied { path: path.to_owned(), entry });
    let entries = match names(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Found::Nothing),
        entries => entries.map_err(Error::writing(path))?,
    };
    for name in entries.into_iter().filter(|name| !name.starts_with(WORK_PREFIX)) {
        let is_ours: fn(&str) -> bool = match name.as_str() {
            manifest::NAME if is_dump => continue,
            "shaders" if is_dump => |file| file.ends_with(".spv"),
            frame if is_dump && frame.starts_with("frame-") && path.join(frame).is_dir() => {
                |file| file.starts_with("draw-")
            }
            _ => return occupied(name),
        };
        if let Some(file) = names(&path.join(&name)).map_err(Error::writing(path))?.iter().find(|file| !is_ours(file)) {
            return occupied(format!("{name}/{file}"));
        }
    }
    Ok(if is_dump { Found::Dump } else { Found::EmptyFolder })
}
