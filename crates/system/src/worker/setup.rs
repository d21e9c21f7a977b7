//! What a worker may touch, and what it is to do.
//!
//! This travels as plain arguments, so that it passes through any wrapper script and `ps` shows it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

const COMMAND: &str = "worker";
const TUNABLES_VARIABLE: &str = "GLIBC_TUNABLES";
/// A driver allocates and frees much for each command buffer. With these, glibc keeps that memory and uses huge pages,
/// which spares a tenth of a replay's time in page faults. Other C libraries ignore them.
const TUNABLES: &str = "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=0x800000:glibc.malloc.trim_threshold=0x4000000:\
                        glibc.malloc.mmap_threshold=0x2000000";
/// Each names the folder in which some driver keeps what it has compiled.
pub const SHADER_CACHE_VARIABLES: [&str; 4] =
    ["MESA_SHADER_CACHE_DIR", "__GL_SHADER_DISK_CACHE_PATH", "AMD_VK_PIPELINE_CACHE_PATH", "CUDA_CACHE_PATH"];

#[derive(Clone, Default)]
pub struct Setup {
    /// Files that it may read. Of a folder, it may only list the names.
    pub inputs: Vec<PathBuf>,
    /// Folders in which it may read everything.
    pub input_folders: Vec<PathBuf>,
    /// Folders in which it may do as it likes.
    pub outputs: Vec<PathBuf>,
    /// Another such folder, which becomes its `TMPDIR`.
    pub temporary: Option<PathBuf>,
    pub staged: Vec<StagedFile>,
    /// Whether it may connect to the window system.
    pub has_display: bool,
    /// The name of the task, and then its arguments.
    pub task: Vec<OsString>,
}

/// An output that the worker writes under another name, for the parent to move into place.
#[derive(Clone)]
pub struct StagedFile {
    /// As the user spelled it.
    pub path: PathBuf,
    pub unfinished: PathBuf,
}

impl Setup {
    /// Makes a command that runs `vkscope` into one that starts this worker.
    pub fn apply(&self, mut command: Command) -> Command {
        let is_tuned = command.get_envs().any(|(name, _)| name == TUNABLES_VARIABLE);
        if !is_tuned && std::env::var_os(TUNABLES_VARIABLE).is_none() {
            command.env(TUNABLES_VARIABLE, TUNABLES);
        }
        command.arg(COMMAND);
        let lists = [
            ("--read", &self.inputs[..]),
            ("--read-folder", &self.input_folders),
            ("--write", &self.outputs),
            ("--temporary", self.temporary.as_slice()),
        ];
        for (flag, paths) in lists {
            paths.iter().for_each(|path| _ = command.arg(flag).arg(path));
        }
        self.staged.iter().for_each(|file| _ = command.arg("--staged").args([&file.path, &file.unfinished]));
        command.args(self.has_display.then_some("--display")).arg("--").args(&self.task);
        command
    }

    /// `None` unless these arguments, without the program's name, are those of a worker.
    pub fn parse(mut words: impl Iterator<Item = OsString>) -> Option<Self> {
        words.next().filter(|word| word == COMMAND)?;
        let mut setup = Self::default();
        loop {
            match words.next()?.to_str()? {
                "--read" => setup.inputs.push(words.next()?.into()),
                "--read-folder" => setup.input_folders.push(words.next()?.into()),
                "--write" => setup.outputs.push(words.next()?.into()),
                "--temporary" => setup.temporary = Some(words.next()?.into()),
                "--staged" => {
                    setup.staged.push(StagedFile { path: words.next()?.into(), unfinished: words.next()?.into() });
                }
                "--display" => setup.has_display = true,
                "--" => return Some(Self { task: words.collect(), ..setup }),
                _ => return None,
            }
        }
    }
}
