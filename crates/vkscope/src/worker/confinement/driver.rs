//! The files of the Vulkan loader, its drivers and its layers.
//!
//! The loader's search is repeated here, since a worker must be confined before the loader runs any of them.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::Deserialize;
use vkscope_capture_format::ring_buffer;
use vkscope_system::worker::{SHADER_CACHE_VARIABLES, Setup};

use super::ALLOW_VARIABLE;
use super::files::{Grant, Grants, entries, paths_in};

/// Libraries, and their data. Nothing here belongs to a user.
const SYSTEM: &str = "/lib /lib64 /usr/lib /usr/lib64 /usr/share /usr/local/lib /usr/local/lib64 /usr/local/share \
                      /nix/store /gnu/store /opt/amdgpu /opt/amdgpu-pro /sys";
/// Not all of /etc, where the superuser could read secrets.
const SETTINGS: &str = "/etc/ld.so.cache /etc/localtime /etc/nsswitch.conf /etc/passwd /etc/os-release /etc/drirc \
                        /etc/amd /etc/nvidia /etc/glvnd /etc/egl vk_layer_settings.txt";
/// Not the folders of other processes.
const PROC: &str = "/proc/self /proc/cpuinfo /proc/meminfo /proc/stat /proc/version /proc/filesystems /proc/devices \
                    /proc/modules /proc/driver /proc/bus/pci /proc/sys/kernel /proc/sys/vm /proc/sys/dev";
/// How the names in /dev begin: Mesa's and AMD's, NVIDIA's and Tegra's, WSL's, Mali's and Adreno's.
const GPU_DEVICES: [&str; 11] =
    ["dri", "kfd", "udmabuf", "dma_heap", "nvidia", "nvgpu", "nvhost", "nvmap", "dxg", "mali", "kgsl"];
const PLAIN_DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

/// Each lists manifests, or folders of them.
const MANIFEST_VARIABLES: &str = "VK_DRIVER_FILES VK_ICD_FILENAMES VK_ADD_DRIVER_FILES VK_LAYER_PATH VK_ADD_LAYER_PATH \
                                  VK_IMPLICIT_LAYER_PATH VK_ADD_IMPLICIT_LAYER_PATH";
const SETTINGS_VARIABLES: &str =
    "DRIRC_CONFIGDIR AMD_CONFIG_DIR __EGL_VENDOR_LIBRARY_FILENAMES __EGL_VENDOR_LIBRARY_DIRS";
/// What Mesa reads under the prefix that it was installed to.
const PREFIX_SETTINGS: [&str; 3] = ["share/drirc.d", "share/libdrm", "etc/drirc"];

/// Returns the variables to set, or to remove, so that drivers look where they may.
pub fn grant(setup: &Setup, grants: &mut Grants) -> Vec<(&'static str, Option<OsString>)> {
    grants.add(Grant::Read, [SYSTEM, SETTINGS, PROC].iter().flat_map(|list| list.split_whitespace()));
    grants.add(Grant::Read, [in_home(".drirc"), in_home(".nv/nvidia-application-profiles-rc")].into_iter().flatten());
    grants.add(Grant::Read, SETTINGS_VARIABLES.split_whitespace().flat_map(paths_in));
    // It names the file, or a folder that may hold anything else too.
    let layer_settings = paths_in("VK_LAYER_SETTINGS_PATH").into_iter();
    grants.add(Grant::Input, layer_settings.flat_map(|path| [path.join("vk_layer_settings.txt"), path]));
    let is_gpu = |path: &PathBuf| GPU_DEVICES.iter().any(|start| name_of(path).starts_with(start));
    grants.add(Grant::Device, entries("/dev".as_ref()).filter(is_gpu).chain(PLAIN_DEVICES.map(PathBuf::from)));
    // NVIDIA's driver names its threads here, and gives up if it cannot.
    grants.add(Grant::Write, ["/proc/self/task"]);
    grants.add(Grant::Write, paths_in(ALLOW_VARIABLE));
    grants.add(Grant::Device, paths_in(ALLOW_VARIABLE));

    let mut libraries = grant_manifests(grants);
    let preloaded = env::var("LD_PRELOAD").unwrap_or_default();
    libraries.extend(preloaded.split([':', ' ']).filter(|name| name.contains('/')).map(PathBuf::from));
    let mut changes = Vec::from_iter(setup.temporary.iter().map(|folder| ("TMPDIR", Some(folder.into()))));
    // Under `vkscope capture`. Once confined, the layer could not look for this among the files of other processes.
    let has_capture_layer = libraries.iter().any(|library| name_of(library).contains("vkscope_capture"));
    if let Some(folder) = has_capture_layer.then(ring_buffer::find).flatten() {
        libraries.extend(ring_buffer::layer_of(&folder));
        grants.add(Grant::Write, [&folder]);
        changes.push((ring_buffer::ENVIRONMENT_VARIABLE, Some(folder.into())));
    }
    grant_libraries(&libraries, grants);

    changes.extend(grant_caches(setup, grants));

    let runtime = env::var_os("XDG_RUNTIME_DIR").map(PathBuf::from);
    if setup.has_display {
        // Wayland finds its socket through this folder, so no other can take its place.
        grants.add(Grant::Write, runtime);
        grants.add(Grant::Read, paths_in("XAUTHORITY").into_iter().chain(in_home(".Xauthority")));
        grants.add(Grant::Read, ["/etc/hosts", "/etc/host.conf", "/etc/resolv.conf"]);
    } else {
        let private = private_runtime_folder(runtime.as_deref(), setup.temporary.as_deref());
        grants.add(Grant::Write, &private);
        changes.extend(private.map(|folder| ("XDG_RUNTIME_DIR", Some(folder.into()))));
        // Drivers and layers do better with no display than with one that they cannot reach.
        changes.extend([("DISPLAY", None), ("WAYLAND_DISPLAY", None)]);
    }
    changes
}

/// A cache holds machine code. So a worker must not write one that other programs load theirs from, nor one of a worker
/// that may do more than itself.
fn grant_caches(setup: &Setup, grants: &mut Grants) -> Vec<(&'static str, Option<OsString>)> {
    let inside = if setup.has_display { "vkscope/window-drivers" } else { "vkscope/drivers" };
    let chosen = SHADER_CACHE_VARIABLES.into_iter().filter_map(|name| Some((name, paths_in(name).pop()?)));
    let chosen = chosen.map(|(name, folder)| (name, Some(folder)));
    let private = |(name, folder): (&'static str, Option<PathBuf>)| {
        let folder = folder.map(|folder| folder.join(inside)).filter(|folder| fs::create_dir_all(folder).is_ok());
        let folder = folder.or(setup.temporary.clone())?;
        grants.add(Grant::Write, [&folder]);
        Some((name, Some(folder.into())))
    };
    chosen.chain([("XDG_CACHE_HOME", user_folder("XDG_CACHE_HOME", ".cache"))]).filter_map(private).collect()
}

/// Some builds of Mesa keep device memory in unnamed files of the runtime folder, which also holds the user's secrets.
/// They get another folder on the same file system, since that is usually in memory.
fn private_runtime_folder(runtime: Option<&Path>, temporary: Option<&Path>) -> Option<PathBuf> {
    let file_system = |folder: Option<&Path>| Some(folder?.metadata().ok()?.dev());
    let inside =
        runtime.filter(|_| file_system(runtime) != file_system(temporary)).map(|it| it.join("vkscope.drivers"));
    inside.filter(|folder| fs::create_dir(folder).is_ok() || folder.is_dir()).or(temporary.map(PathBuf::from))
}

fn name_of(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

fn in_home(name: &str) -> Option<PathBuf> {
    env::home_dir().map(|home| home.join(name))
}

fn user_folder(variable: &str, default: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from).or_else(|| in_home(default))
}

/// A driver's or a layer's manifest, or the loader's settings.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Manifest {
    #[serde(rename = "ICD", alias = "layer", alias = "settings")]
    one: Option<Part>,
    #[serde(rename = "layers", alias = "settings_array")]
    several: Vec<Part>,
}

/// Its fields that name other files.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Part {
    library_path: Option<PathBuf>,
    /// Of another manifest.
    path: Option<PathBuf>,
    override_paths: Vec<PathBuf>,
    layers: Vec<Part>,
}

/// Returns the libraries that they name by a path.
fn grant_manifests(grants: &mut Grants) -> Vec<PathBuf> {
    let users = [user_folder("XDG_CONFIG_HOME", ".config"), user_folder("XDG_DATA_HOME", ".local/share")];
    let roots = ["/etc", "/etc/xdg", "/usr/local/etc", "/usr/local/share", "/usr/share", "/run/opengl-driver/share"];
    let roots = roots.map(PathBuf::from).into_iter().chain(users.into_iter().flatten());
    let roots = roots.chain(paths_in("XDG_CONFIG_DIRS")).chain(paths_in("XDG_DATA_DIRS"));
    let roots = BTreeSet::from_iter(roots.map(|root| root.join("vulkan")));
    grants.add(Grant::Read, &roots);

    let mut unseen = Vec::from_iter(MANIFEST_VARIABLES.split_whitespace().flat_map(paths_in));
    unseen.extend(roots.iter().flat_map(|root| entries(root)).filter(|folder| name_of(folder).ends_with(".d")));
    let (mut seen, mut libraries) = (BTreeSet::new(), Vec::new());
    while let Some(path) = unseen.pop() {
        if !seen.insert(path.clone()) {
            continue;
        }
        grants.add(Grant::Input, [&path]);
        unseen.extend(entries(&path).filter(|file| name_of(file).ends_with(".json")));
        let text = vkscope_system::read_regular(&path).unwrap_or_default();
        let Manifest { one, several } = serde_json::from_slice(&text).unwrap_or_default();
        let mut parts = Vec::from_iter(one.into_iter().chain(several));
        while let Some(part) = parts.pop() {
            // A bare name is left to the dynamic linker.
            let library = part.library_path.filter(|library| library.components().count() > 1);
            libraries.extend(library.map(|library| path.with_file_name("").join(library)));
            unseen.extend(part.path.into_iter().chain(part.override_paths));
            parts.extend(part.layers);
        }
    }
    libraries
}

/// A library needs others, which lie beside it or on the linker's path.
fn grant_libraries(libraries: &[PathBuf], grants: &mut Grants) {
    let folder_of = |library: &PathBuf| Some(library.canonicalize().ok()?.parent()?.to_owned());
    let mut folders = BTreeSet::from_iter(libraries.iter().filter_map(folder_of));
    // Libraries lie in `lib`, or in a folder of that for their architecture.
    let prefixes = folders.iter().flat_map(|folder| folder.ancestors().skip(1).take(2));
    grants.add(Grant::Read, prefixes.flat_map(|prefix| PREFIX_SETTINGS.map(|name| prefix.join(name))));
    for folder in paths_in("LD_LIBRARY_PATH") {
        let links = folder.read_dir().into_iter().flatten().flatten();
        let links = links.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_symlink())).map(|it| it.path());
        let leads_out = |link: &PathBuf| link.read_link().is_ok_and(|target| target.components().count() > 1);
        let links = links.filter(|link| is_library(link) && leads_out(link));
        folders.extend(links.filter_map(|link| folder_of(&link)).chain(folder.canonicalize()));
    }
    for settings in entries("/etc/ld.so.conf.d".as_ref()).chain(["/etc/ld.so.conf".into()]) {
        let text = fs::read_to_string(settings).unwrap_or_default();
        folders.extend(text.lines().map(str::trim).filter(|line| line.starts_with('/')).map(PathBuf::from));
    }
    let personal = [env::home_dir().and_then(|home| home.canonicalize().ok()), env::current_dir().ok()];
    for folder in folders {
        if personal.iter().flatten().any(|personal| personal.starts_with(&folder)) {
            grants.add(Grant::Input, entries(&folder).filter(|file| is_library(file)));
        } else {
            grants.add(Grant::Read, [folder]);
        }
    }
}

fn is_library(path: &Path) -> bool {
    name_of(path).ends_with(".so") || name_of(path).contains(".so.")
}
