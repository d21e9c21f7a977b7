//! A dump is made in a hidden folder inside its own, and moves up only when it is whole.
//!
//! The folder itself stays, since it may be a mount point or somebody's working folder. The old manifest is the first
//! to leave and the new one the last to arrive, so a folder that has one holds a whole dump. Nothing is deleted before
//! that, and then only what a manifest names.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::manifest;
use vkscope_extraction::Error;

const WORK_PREFIX: &str = ".vkscope-partial-";
/// In the hidden folder: the dump that is being made, and the one that it replaces.
const NEW: &str = "new";
const OLD: &str = "old";
/// The root of a file system has it.
const LOST_AND_FOUND: &str = "lost+found";
/// The worker of a dump that was killed holds the lock for a moment after the command has ended.
const LOCK_WAIT: Duration = Duration::from_secs(2);

pub struct Folder {
    path: PathBuf,
    work: PathBuf,
    was_absent: bool,
    /// While it is held, any other hidden folder is that of a dump which was killed.
    _lock: File,
}

type Move = (PathBuf, PathBuf);

impl Folder {
    pub fn prepare(path: &Path) -> Result<Self, Error> {
        let was_absent = !path.exists();
        let lock = lock(path)?;
        require_ours(path)?;
        let make_work = || {
            work_folders(path)?.iter().filter(|work| !work.join(OLD).exists()).try_for_each(fs::remove_dir_all)?;
            let work = tempfile::Builder::new().prefix(WORK_PREFIX).tempdir_in(path)?;
            fs::create_dir(work.path().join(NEW)).map(|()| work.keep())
        };
        Ok(Self { work: make_work().map_err(Error::writing(path))?, path: path.to_owned(), was_absent, _lock: lock })
    }

    /// Where to write the dump.
    pub fn work(&self) -> PathBuf {
        self.work.join(NEW)
    }

    pub fn publish(self) -> Result<(), Error> {
        let _span = tracing::debug_span!("publish the folder").entered();
        require_ours(&self.path)?;
        self.swap().map_err(Error::writing(&self.path))
    }

    fn swap(&self) -> io::Result<()> {
        let moves = self.plan()?;
        for (done, (from, to)) in moves.iter().enumerate() {
            if let Err(error) = fs::rename(from, to) {
                moves[..done].iter().rev().try_for_each(|(from, to)| fs::rename(to, from))?;
                return fs::remove_dir(self.work.join(OLD)).and(Err(error));
            }
        }
        work_folders(&self.path)?.iter().try_for_each(fs::remove_dir_all)
    }

    fn plan(&self) -> io::Result<Vec<Move>> {
        let (new, old) = (self.work(), self.work.join(OLD));
        let (mut leaving, mut arriving) = (contents(&self.path)?, contents(&new)?);
        leaving.sort_by_key(|name| name != manifest::NAME);
        arriving.sort_by_key(|name| name == manifest::NAME);
        fs::create_dir(&old)?;
        let leaving = leaving.iter().map(|name| (self.path.join(name), old.join(name)));
        Ok(leaving.chain(arriving.iter().map(|name| (new.join(name), self.path.join(name)))).collect())
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        // After a swap that could be neither finished nor undone, it holds parts of both dumps.
        if !self.work.join(OLD).exists() {
            let _ = fs::remove_dir_all(&self.work);
        }
        if self.was_absent {
            // This fails unless it is empty.
            let _ = fs::remove_dir(&self.path);
        }
    }
}

fn lock(path: &Path) -> Result<File, Error> {
    let take = || fs::create_dir_all(path).and_then(|()| vkscope_system::lock_folder(path, false));
    let (mut lock, began) = (take(), Instant::now());
    while lock.as_ref().is_err_and(|cause| cause.kind() == io::ErrorKind::WouldBlock) && began.elapsed() < LOCK_WAIT {
        std::thread::sleep(Duration::from_millis(10));
        lock = take();
    }
    lock.map_err(|cause| match cause.kind() {
        io::ErrorKind::WouldBlock => Error::writing(path)(io::Error::other("another dump is being written there")),
        _ => Error::writing(path)(cause),
    })
}

/// For adding files to a whole dump: its lock, and a hidden folder that the next dump would clear away.
pub fn work_beside(path: &Path) -> Result<(File, tempfile::TempDir), Error> {
    Ok((lock(path)?, tempfile::Builder::new().prefix(WORK_PREFIX).tempdir_in(path).map_err(Error::writing(path))?))
}

fn names(folder: &Path) -> io::Result<Vec<OsString>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect()
}

fn is_work(name: &OsString) -> bool {
    name.as_encoded_bytes().starts_with(WORK_PREFIX.as_bytes())
}

fn work_folders(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(names(folder)?.into_iter().filter(is_work).map(|name| folder.join(name)).collect())
}

/// What a new dump replaces.
fn contents(folder: &Path) -> io::Result<Vec<OsString>> {
    Ok(names(folder)?.into_iter().filter(|name| !is_work(name) && name != LOST_AND_FOUND).collect())
}

/// Refuses a folder that holds anything but a dump.
pub fn require_ours(path: &Path) -> Result<(), Error> {
    let entry = find_foreign(path).map_err(Error::writing(path))?;
    entry.map_or(Ok(()), |entry| Err(Error::Occupied { path: path.to_owned(), entry: entry.display().to_string() }))
}

/// An entry that no dump put there. A read-only file is an error.
fn find_foreign(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut files = HashSet::new();
    if manifest::add_files(path, &mut files)? {
        files.insert(manifest::NAME.into());
    }
    // A dump that was killed in its swap has left its manifests out of place.
    let swapping = work_folders(path)?.into_iter().filter(|work| work.join(OLD).exists());
    let halves = Vec::from_iter(swapping.flat_map(|work| [work.join(OLD), work.join(NEW)]));
    halves.iter().try_for_each(|half| manifest::add_files(half, &mut files).map(drop))?;
    for folder in halves.iter().map(PathBuf::as_path).chain([path]) {
        manifest::add_files_of_pages(folder, &mut files)?;
    }
    let folders: HashSet<_> = files.iter().flat_map(|file| file.ancestors().skip(1)).collect();
    let mut unseen = Vec::from_iter(contents(path)?.into_iter().map(PathBuf::from));
    while let Some(entry) = unseen.pop() {
        let kind = fs::symlink_metadata(path.join(&entry))?.file_type();
        if kind.is_dir() && folders.contains(entry.as_path()) {
            unseen.extend(names(&path.join(&entry))?.iter().map(|name| entry.join(name)));
        } else if !(kind.is_file() && files.contains(&entry)) {
            return Ok(Some(entry));
        } else if vkscope_system::check_writable(&path.join(&entry)).is_err() {
            return Err(io::Error::other(format!("{} in it is read-only", entry.display())));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each of its files holds `text`.
    fn unpublished(path: &Path, text: &str, files: &[&str]) -> Folder {
        let folder = Folder::prepare(path).unwrap();
        let mut manifest = manifest::Manifest::create(&folder.work()).unwrap();
        for file in files {
            manifest.add(serde_json::json!({ "file": file }).to_string().as_bytes()).unwrap();
            fs::create_dir_all(folder.work().join(file).parent().unwrap()).unwrap();
            fs::write(folder.work().join(file), text).unwrap();
        }
        folder
    }

    fn count_holding(path: &Path, text: &str, with_hidden: bool) -> usize {
        if path.is_file() {
            return usize::from(fs::read(path).unwrap() == text.as_bytes());
        }
        let inside = if with_hidden { names(path) } else { contents(path) }.unwrap();
        inside.iter().map(|name| count_holding(&path.join(name), text, with_hidden)).sum()
    }

    #[test]
    fn a_swap_that_stops_at_any_step_loses_nothing_and_shows_no_half_dump() {
        const STEPS: usize = 3 + 4;
        for steps in 0..=STEPS {
            let temporary = tempfile::tempdir().unwrap();
            let path = temporary.path();
            unpublished(path, "first", &["frame-0001/a", "shaders/b"]).publish().unwrap();
            let second = unpublished(path, "second", &["frame-0001/c", "frame-0002/d", "shaders/b"]);
            let moves = second.plan().unwrap();
            assert_eq!(moves.len(), STEPS);
            moves[..steps].iter().for_each(|(from, to)| fs::rename(from, to).unwrap());
            drop(second);

            let counts = |with_hidden| ["first", "second", "third"].map(|text| count_holding(path, text, with_hidden));
            assert_eq!(counts(true), [2, 3, 0]);
            assert_eq!(path.join(manifest::NAME).exists(), steps == 0 || steps == STEPS);
            assert!(steps > 0 || counts(false) == [2, 0, 0]);
            assert!(steps < STEPS || counts(false) == [0, 3, 0]);

            unpublished(path, "third", &["frame-0003/e"]).publish().unwrap();
            assert_eq!((counts(true), names(path).unwrap().len()), ([0, 0, 1], 2));
        }
    }

    #[test]
    fn a_file_that_arrives_during_the_dump_is_kept() {
        let temporary = tempfile::tempdir().unwrap();
        let folder = unpublished(temporary.path(), "first", &["frame-0001/a"]);
        fs::write(temporary.path().join("notes"), "mine").unwrap();
        assert!(matches!(folder.publish(), Err(Error::Occupied { entry, .. }) if entry == "notes"));
        assert_eq!(names(temporary.path()).unwrap(), ["notes"]);
    }
}
