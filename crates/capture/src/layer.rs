//! Unpacking the embedded layer, and making the loader find it.
//!
//! The layer is implicit, and its folder goes first among the loader's configuration folders. That puts it next to
//! the program, above overlays and validation, so that it records the program's calls and not theirs. It also leaves
//! `VK_LAYER_PATH` and `VK_INSTANCE_LAYERS` to the user and to wrapper scripts.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use tempfile::TempDir;
use vkscope_capture_format::ring_buffer::{DISABLE_VARIABLE, ENVIRONMENT_VARIABLE};

use super::folder;

#[cfg(not(clippy))]
static LIBRARY: &[u8] = include_bytes!(env!("VKSCOPE_LAYER_LIBRARY"));
#[cfg(clippy)]
static LIBRARY: &[u8] = &[];

const NAME: &str = "VK_LAYER_VKSCOPE_capture";
const SEPARATOR: &str = if cfg!(windows) { ";" } else { ":" };
pub(super) const MANIFEST_FOLDER: &str = "vulkan/implicit_layer.d";
pub(super) const MANIFEST_FILE: &str = "vkscope_capture.json";
/// The name that `build.rs` links the library with, and the one by which programs look for RenderDoc.
const SONAMES: [&[u8; 16]; 2] = [b"libvkscope.so.0\0", b"librenderdoc.so\0"];

/// The layer's files, which are removed when this is dropped.
pub(super) struct UnpackedLayer {
    folder: TempDir,
    poses_as_renderdoc: bool,
}

impl UnpackedLayer {
    /// Unless it is asked to, the layer does not pose as RenderDoc, since programs change their ways when they find it.
    pub fn new(poses_as_renderdoc: bool) -> io::Result<Self> {
        let poses_as_renderdoc = poses_as_renderdoc && cfg!(target_os = "linux");
        let folder = folder::for_code(|folder| unpack(folder, poses_as_renderdoc))?;
        Ok(Self { folder, poses_as_renderdoc })
    }

    pub fn library(&self) -> PathBuf {
        self.folder.path().join(library_name())
    }

    /// Enables the layer for `command` and whatever that starts, to record into `ring_buffer`.
    pub fn enable(&self, command: &mut Command, ring_buffer: &Path) {
        let (folder, manifests) = (self.folder.path(), self.folder.path().join(MANIFEST_FOLDER));
        command.env(ENVIRONMENT_VARIABLE, ring_buffer);
        // Any one of these is enough, and a wrapper may replace the others. The last needs a recent loader.
        prepend(command, "XDG_CONFIG_DIRS", folder, Some("/etc/xdg"));
        prepend(command, "XDG_DATA_DIRS", folder, Some("/usr/local/share:/usr/share"));
        prepend(command, "VK_ADD_IMPLICIT_LAYER_PATH", &manifests, None);
        // This replaces the search above.
        if inherited(command, "VK_IMPLICIT_LAYER_PATH").is_some() {
            prepend(command, "VK_IMPLICIT_LAYER_PATH", &manifests, None);
        }
        // Only when needed, because the loader warns the program of each layer that is forced on.
        if inherited(command, "VK_LOADER_LAYERS_DISABLE").is_some() {
            let names: Vec<_> =
                inherited(command, "VK_LOADER_LAYERS_ENABLE").into_iter().chain([NAME.into()]).collect();
            command.env("VK_LOADER_LAYERS_ENABLE", names.join(OsStr::new(",")));
        }
        // Steam's container shares /tmp and /dev/shm, and other folders only on request.
        for shared in
            [folder, ring_buffer].into_iter().filter(|it| !it.starts_with("/tmp") && !it.starts_with("/dev/shm"))
        {
            prepend(command, "PRESSURE_VESSEL_FILESYSTEMS_RW", shared, None);
        }
        if self.poses_as_renderdoc {
            // Last, since a sanitizer's runtime must be first.
            let libraries = inherited(command, "LD_PRELOAD").into_iter().chain([self.library().into()]);
            command.env("LD_PRELOAD", Vec::from_iter(libraries).join(OsStr::new(SEPARATOR)));
        }
    }
}

/// Puts `path` first in a list of paths. `default` is what the variable means when it is unset.
fn prepend(command: &mut Command, name: &str, path: &Path, default: Option<&str>) {
    let rest = inherited(command, name).or(default.map(Into::into));
    command.env(name, Vec::from_iter([path.into()].into_iter().chain(rest)).join(OsStr::new(SEPARATOR)));
}

pub(super) fn library() -> io::Result<&'static [u8]> {
    let missing = || io::Error::other("this vkscope was built with VKSCOPE_WITHOUT_LAYER");
    Some(LIBRARY).filter(|code| !code.is_empty()).ok_or_else(missing)
}

pub(super) fn library_name() -> String {
    format!("{DLL_PREFIX}vkscope_capture{DLL_SUFFIX}")
}

pub(super) fn manifest(library: &Path) -> io::Result<String> {
    let manifest = serde_json::json!({
        "file_format_version": "1.1.2",
        "layer": {
            "name": NAME,
            "type": "GLOBAL",
            "library_path": library.to_str().ok_or_else(|| io::Error::other("the loader needs a path in UTF-8"))?,
            "api_version": "1.4.0",
            "implementation_version": "1",
            "description": "Records calls for vkscope",
            "disable_environment": { DISABLE_VARIABLE: "1" },
        },
    });
    Ok(manifest.to_string())
}

fn unpack(folder: &Path, poses_as_renderdoc: bool) -> io::Result<()> {
    let (code, path) = (library()?, folder.join(library_name()));
    fs::write(&path, code)?;
    if poses_as_renderdoc {
        // `dlopen` gives a library that is loaded under the name which it is asked for, before it looks for a file.
        let [own, renderdoc] = SONAMES;
        let offset = code.windows(own.len()).position(|bytes| bytes == own);
        let offset = offset.ok_or_else(|| io::Error::other("the layer was linked without its name"))?;
        vkscope_system::write_all_at(&fs::File::options().write(true).open(&path)?, renderdoc, offset as u64)?;
    }
    fs::create_dir_all(folder.join(MANIFEST_FOLDER))?;
    fs::write(folder.join(MANIFEST_FOLDER).join(MANIFEST_FILE), manifest(&path)?)
}

/// The value that `command` would see, unless that is empty.
fn inherited(command: &Command, name: &str) -> Option<OsString> {
    let set = command.get_envs().find(|(key, _)| *key == name).map(|(_, value)| value.map(OsStr::to_owned));
    set.unwrap_or_else(|| std::env::var_os(name)).filter(|value| !value.is_empty())
}
