//! Installs the layer where the loader finds it with no help from the environment.
//!
//! The installed copy is loaded into every Vulkan program. Under a capture it hands over to that capture's own layer,
//! so it need not be of the same release. Otherwise it passes calls on and does nothing.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use vkscope_system::Replacement;

use super::layer::{MANIFEST_FILE, MANIFEST_FOLDER, library, library_name, manifest};
use crate::Error;
use vkscope_capture_format::Error as FileError;

/// A place for the layer that lasts, for programs whose launcher clears their environment.
#[derive(Clone, Debug)]
pub struct Registration {
    manifest: PathBuf,
    library: PathBuf,
}

impl Registration {
    /// In the user's data folder, which the loader finds as long as the program keeps `HOME`.
    pub fn for_user() -> Result<Self, Error> {
        let absolute = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
        let data = absolute("XDG_DATA_HOME").or_else(|| Some(absolute("HOME")?.join(".local/share")));
        let cause = || io::Error::other("HOME is not set to an absolute path");
        let data = data.ok_or_else(|| Error::System { action: "find the user's data folder", cause: cause() })?;
        Ok(Self::new(&data, &data))
    }

    /// For all users, and for a program with no environment at all.
    pub fn for_system() -> Self {
        Self::new(Path::new("/etc"), Path::new("/usr/local/lib"))
    }

    fn new(searched: &Path, libraries: &Path) -> Self {
        let manifest = searched.join(MANIFEST_FOLDER).join(MANIFEST_FILE);
        Self { manifest, library: libraries.join("vkscope").join(library_name()) }
    }

    /// The file that tells the loader of the layer.
    pub fn manifest(&self) -> &Path {
        &self.manifest
    }

    /// Replaces an earlier registration. Programs that have loaded that one run on.
    pub fn install(&self) -> Result<(), Error> {
        let write = || -> Result<(), (&Path, io::Error)> {
            let about_library = |cause| (self.library.as_path(), cause);
            let about_manifest = |cause| (self.manifest.as_path(), cause);
            if cfg!(windows) {
                return Err(about_manifest(io::Error::other("on Windows the loader does not look there")));
            }
            let (code, text) = (library().map_err(about_library)?, manifest(&self.library).map_err(about_library)?);
            let library_file = Replacement::of(&self.library).map_err(about_library)?;
            let manifest_file = Replacement::of(&self.manifest).map_err(about_manifest)?;
            library_file.write(|file| file.write_all(code)).map_err(about_library)?;
            manifest_file.write(|file| file.write_all(text.as_bytes())).map_err(about_manifest)
        };
        write().map_err(|(path, cause)| FileError::Write { path: path.into(), cause }.into())
    }

    /// Returns whether the layer was registered.
    pub fn remove(&self) -> Result<bool, Error> {
        let remove = |path: &Path| match fs::remove_file(path) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(FileError::Write { path: path.into(), cause }),
            removed => Ok(removed.is_ok()),
        };
        let was_registered = remove(&self.manifest)? | remove(&self.library)?;
        // This fails unless the folder is empty.
        let _ = self.library.parent().map(fs::remove_dir);
        Ok(was_registered)
    }
}
