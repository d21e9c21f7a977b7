//! What a worker may touch, and what it is to do.
//!
//! This travels as plain arguments, so that it passes through any wrapper script and `ps` shows it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

const COMMAND: &str = "worker";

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
