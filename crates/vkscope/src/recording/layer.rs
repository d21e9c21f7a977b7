//! Unpacking the embedded layer, and making the loader find it.
//!
//! The layer is implicit, and its folder goes first among the loader's configuration folders. That puts it next to
//! the program, above overlays and validation, so that it records the program's calls and not theirs. It also leaves
//! `VK_LAYER_PATH` and `VK_INSTANCE_LAYERS` to the user and to wrapper scripts.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use tempfile::TempDir;

use super::folder;

#[cfg(not(clippy))]
static LIBRARY: &[u8] = include_bytes!(env!("VKSCOPE_LAYER_LIBRARY"));
#[cfg(clippy)]
static LIBRARY: &[u8] = &[];

const NAME: &str = "VK_LAYER_VKSCOPE_capture";
const SEPARATOR: &str = if cfg!(windows) { ";" } else { ":" };
const MANIFEST_FOLDER: &str = "vulkan/implicit_layer.d";

/// The layer's files, which are removed when this is dropped.
pub(super) struct UnpackedLayer(TempDir);

impl UnpackedLayer {
    pub fn new() -> io::Result<Self> {
        if LIBRARY.is_empty() {
            return Err(io::Error::other("this vkscope was built with VKSCOPE_WITHOUT_LAYER"));
        }
        folder::for_code(unpack).map(Self)
    }

    /// Enables the layer for `command` and whatever that starts.
    pub fn enable(&self, command: &mut Command) {
        let folder = self.0.path();
        let configuration = inherited(command, "XDG_CONFIG_DIRS").unwrap_or_else(|| "/etc/xdg".into());
        command.env("XDG_CONFIG_DIRS", [folder.as_os_str(), &configuration].join(OsStr::new(SEPARATOR)));
        #[cfg(windows)]
        command.env("VK_ADD_IMPLICIT_LAYER_PATH", folder.join(MANIFEST_FOLDER));
        // This replaces the search above.
        if let Some(folders) = inherited(command, "VK_IMPLICIT_LAYER_PATH") {
            let ours = folder.join(MANIFEST_FOLDER);
            command.env("VK_IMPLICIT_LAYER_PATH", [ours.as_os_str(), &folders].join(OsStr::new(SEPARATOR)));
        }
        // Only when needed, because the loader warns the program of each layer that is forced on.
        if inherited(command, "VK_LOADER_LAYERS_DISABLE").is_some() {
            let names: Vec<_> =
                inherited(command, "VK_LOADER_LAYERS_ENABLE").into_iter().chain([NAME.into()]).collect();
            command.env("VK_LOADER_LAYERS_ENABLE", names.join(OsStr::new(",")));
        }
    }
}

fn unpack(folder: &Path) -> io::Result<()> {
    let library = folder.join(format!("{DLL_PREFIX}vkscope_capture{DLL_SUFFIX}"));
    fs::write(&library, LIBRARY)?;
    let manifest = serde_json::json!({
        "file_format_version": "1.1.2",
        "layer": {
            "name": NAME,
            "type": "GLOBAL",
            "library_path": library.to_string_lossy(),
            "api_version": "1.4.0",
            "implementation_version": "1",
            "description": "Records calls for vkscope",
            "disable_environment": { "VKSCOPE_DISABLE": "1" },
        },
    });
    fs::create_dir_all(folder.join(MANIFEST_FOLDER))?;
    fs::write(folder.join(MANIFEST_FOLDER).join("vkscope_capture.json"), manifest.to_string())
}

/// The value that `command` would see, unless that is empty.
fn inherited(command: &Command, name: &str) -> Option<OsString> {
    let set = command.get_envs().find(|(key, _)| *key == name).map(|(_, value)| value.map(OsStr::to_owned));
    set.unwrap_or_else(|| std::env::var_os(name)).filter(|value| !value.is_empty())
}
