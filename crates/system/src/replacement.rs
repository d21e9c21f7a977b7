//! Writing a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use tempfile::TempPath;

use crate::lock::PathLock;
use crate::platform::may_write;

/// How the name of a file begins while it is written, and stays if the process is killed.
pub const UNFINISHED: &str = "vkscope-unfinished-";

/// The place of a file that is written under another name beside it, and then renamed.
pub struct Replacement {
    target: PathBuf,
    lock: Option<PathLock>,
    /// The folders that were made for the file, the innermost first. They go again if nothing is put in them.
    new_folders: Vec<PathBuf>,
    staged: Option<Staged>,
}

/// Another process, which makes, locks and renames files for a confined worker that may not.
///
/// It has staged a few files in advance, and knows each by its number.
pub trait Publisher: Send + Sync {
    /// The number of the file that is staged for `path`, and where to write it.
    fn find(&self, path: &Path) -> Option<(usize, PathBuf)>;
    /// As [`Replacement::locked`].
    fn lock(&self, file: usize, refusal: &str) -> io::Result<()>;
    /// As [`Replacement::finish`].
    fn finish(&self, file: usize) -> io::Result<()>;
}

static PUBLISHER: OnceLock<Box<dyn Publisher>> = OnceLock::new();

struct Staged {
    publisher: &'static dyn Publisher,
    file: usize,
    unfinished: PathBuf,
}

/// Refuses a file that is there and read-only. A rename ignores the file's permissions, and so does the superuser.
pub fn check_writable(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(about) if about.permissions().readonly() || !may_write(path) => {
            Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"))
        }
        _ => Ok(()),
    }
}

impl Replacement {
    /// From now on, the files that `publisher` has staged are replaced through it. Only the first call counts.
    pub fn delegate_to(publisher: impl Publisher + 'static) {
        PUBLISHER.get_or_init(|| Box::new(publisher));
    }

    /// Makes the file's folder, and refuses what can be known to fail before any work is done.
    pub fn of(path: &Path) -> io::Result<Self> {
        let is_folder = || io::Error::other("it is a folder");
        if path.file_name().is_none() || path.as_os_str().as_encoded_bytes().ends_with(b"/") {
            return Err(is_folder());
        }
        let missing = path.ancestors().skip(1).take_while(|folder| *folder != Path::new("") && !folder.exists());
        let staged = PUBLISHER.get().and_then(|publisher| {
            publisher.find(path).map(|(file, unfinished)| Staged { publisher: publisher.as_ref(), file, unfinished })
        });
        let mut this = Self { target: path.into(), lock: None, new_folders: missing.map(Into::into).collect(), staged };
        // This comes first, since `new/../file` names nothing until `new` is there.
        fs::create_dir_all(this.folder()).map_err(|cause| match cause.kind() {
            io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
            _ => cause,
        })?;
        if path.is_dir() {
            return Err(is_folder());
        }
        if path.exists() && !path.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        check_writable(path)?;
        // A rename would replace a link instead of its target.
        if path.is_symlink() {
            this.target = path.canonicalize()?;
        }
        Ok(this)
    }

    /// Refuses, with `refusal`, to replace a file that the work reads.
    pub fn sparing(self, source: &Path, refusal: &str) -> io::Result<Self> {
        // Opening a named pipe would block.
        let is_source = source.is_file() && same_file::is_same_file(&self.target, source).unwrap_or(false);
        if is_source { Err(io::Error::other(refusal)) } else { Ok(self) }
    }

    /// Keeps the path for as long as this value lives. Refuses, with `refusal`, if somebody else has it.
    pub fn locked(mut self, refusal: &str) -> io::Result<Self> {
        if let Some(staged) = &self.staged {
            return staged.publisher.lock(staged.file, refusal).map(|()| self);
        }
        let lock = PathLock::take(self.folder(), self.target.file_name().unwrap_or_default())?;
        self.lock = Some(lock.ok_or_else(|| io::Error::other(refusal))?);
        Ok(self)
    }

    /// Whether both would write one file, however their paths are spelled.
    pub fn collides_with(&self, other: &Self) -> bool {
        // A confined worker may not open the folders, which the comparison of their identities needs.
        let by_path = || Ok::<_, io::Error>(self.folder().canonicalize()? == other.folder().canonicalize()?);
        self.target.file_name() == other.target.file_name()
            && same_file::is_same_file(self.folder(), other.folder()).or_else(|_| by_path()).unwrap_or(false)
    }

    fn folder(&self) -> &Path {
        self.target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
    }

    pub fn target(&self) -> &Path {
        &self.target
    }

    /// An empty file beside the target, which is removed unless it is renamed.
    pub fn begin(&self) -> io::Result<TempPath> {
        if let Some(staged) = &self.staged {
            return TempPath::try_from_path(&staged.unfinished);
        }
        // Another command may have made the folder, failed, and removed it again.
        let folder = self.folder();
        fs::create_dir_all(folder)?;
        let ending = self.target.extension().map(|ending| format!(".{}", ending.display())).unwrap_or_default();
        // Unlike `tempfile_in`, this keeps the temporary name, which means nothing to the user, out of the error.
        let mut name = tempfile::Builder::new();
        let file = name.prefix(UNFINISHED).suffix(&ending).make_in(folder, |path| File::create_new(path))?;
        Ok(file.into_temp_path())
    }

    pub fn finish(&self, unfinished: TempPath) -> io::Result<()> {
        if let Some(staged) = &self.staged {
            return staged.publisher.finish(staged.file);
        }
        check_writable(&self.target)?;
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

impl Drop for Replacement {
    fn drop(&mut self) {
        self.lock = None;
        // This fails unless the folder is empty.
        self.new_folders.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}
