//! Chooses the output file of each captured process.
//!
//! Files are written under temporary names and renamed when they are complete, so an earlier capture is replaced at
//! once or not at all.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{io, process};

use tempfile::TempPath;
use vkscope_registry::{Command, Task};
use vkscope_system::Replacement;

use super::RecordedProcess;
use super::run::Written;
use crate::Error;
use vkscope_capture_format::ring_buffer::{ChosenFrames, Plan};
use vkscope_capture_format::{Error as FileError, Summary, capture_path};

/// The file that the user asked for.
pub(super) struct Destination {
    file: Replacement,
    naming: Naming,
    taken: HashSet<PathBuf>,
    /// The files that the command line names.
    inputs: Vec<(PathBuf, &'static str)>,
}

/// What tells the files of several runs apart.
enum Naming {
    OneRun,
    /// This word, `frame` or `submit`, and the number of the run's first one.
    ByFirst(&'static str),
    /// The word `capture` and a count, since the program may start several in one frame.
    InOrder {
        placed: u32,
    },
}

impl Destination {
    /// Fails now if the capture could not be saved later.
    pub fn new(path: &Path, plan: &Plan, command: &process::Command) -> Result<Self, FileError> {
        let inputs = inputs(command);
        let file = capture_path::claim(path, &inputs).map_err(|cause| FileError::Write { path: path.into(), cause })?;
        let has_several = match &plan.frames {
            ChosenFrames::All => false,
            ChosenFrames::Runs(runs) => runs.len() > 1,
            ChosenFrames::OnDemand => true,
        };
        let naming = match has_several {
            false => Naming::OneRun,
            true if plan.obeys_program => Naming::InOrder { placed: 0 },
            true => Naming::ByFirst(if plan.submits_end_frames { "submit" } else { "frame" }),
        };
        let destination = Self { file, naming, taken: HashSet::new(), inputs };
        destination.temporary_file()?;
        Ok(destination)
    }

    /// An empty file beside the destination.
    pub fn temporary_file(&self) -> Result<TempPath, FileError> {
        self.file.begin().map_err(|cause| FileError::Write { path: self.file.target().into(), cause })
    }

    /// Makes an error about a temporary file name the file that the user knows.
    pub fn blame(&self, error: impl Into<Error>) -> Error {
        match error.into() {
            Error::File(FileError::Write { cause, .. }) => {
                FileError::Write { path: self.file.target().into(), cause }.into()
            }
            other => other,
        }
    }

    /// Gives the destination to the process that did the most work, and names the others' files after it.
    pub fn place_all(&mut self, mut files: Vec<Written>) -> Vec<RecordedProcess> {
        files.sort_by_key(|file| Reverse(work(&file.summary)));
        let mut processes = Vec::new();
        for file in files {
            if self.taken.is_empty() || !file.summary.devices.is_empty() || file.problem.is_some() {
                processes.push(self.place(file));
            }
        }
        processes
    }

    /// Gives a file its name, with that of its process if another has come first.
    pub fn place(&mut self, Written { file, summary, mut problem }: Written) -> RecordedProcess {
        let first_frame = summary.snapshot.map_or(1, |snapshot| snapshot.first_frame);
        let mut suffix = match &mut self.naming {
            Naming::OneRun => String::new(),
            Naming::ByFirst(unit) => format!(".{unit}-{first_frame:04}"),
            Naming::InOrder { placed } => {
                *placed += 1;
                format!(".capture-{placed:04}")
            }
        };
        let is_taken = |suffix: String| self.taken.contains(&self.with_suffix(&suffix));
        if is_taken(suffix.clone()) || is_taken(format!("{suffix}.partial")) {
            suffix += &file_name_part(&summary.header.process_name);
        }
        if problem.is_some() && self.with_suffix(&suffix).exists() {
            suffix += ".partial";
        }
        let is_whole = problem.is_none();
        let numbered = |number| if number == 1 { suffix.clone() } else { format!("{suffix}-{number}") };
        let mut free = (1..).map(|number| self.with_suffix(&numbered(number))).filter(|it| !self.taken.contains(it));
        // Only the path that the user gave was checked at the start, and the program may have written there since.
        let mut path = free.next().unwrap_or_default();
        if let Err(cause) = self.check(&path) {
            problem = problem.or(Some(format!("cannot write {}: {cause}", path.display())));
            path = free.find(|path| self.check(path).is_ok()).unwrap_or_default();
        }
        self.taken.insert(path.clone());
        if let Err(mut refusal) = file.persist(&path) {
            problem = Some(format!("cannot write {}: {}", path.display(), refusal.error));
            refusal.path.disable_cleanup(true);
            path = refusal.path.to_path_buf();
        }
        RecordedProcess { path, summary, problem, is_whole }
    }

    fn check(&self, path: &Path) -> io::Result<()> {
        if path.exists() && path != self.file.target() {
            capture_path::claim(path, &self.inputs).map(drop)
        } else {
            capture_path::check_replaceable(path)
        }
    }

    /// `game.vkcap` and `.launcher` give `game.launcher.vkcap`.
    fn with_suffix(&self, suffix: &str) -> PathBuf {
        let path = self.file.target();
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(suffix);
        if let Some(extension) = path.extension() {
            name.push(".");
            name.push(extension);
        }
        path.with_file_name(name)
    }
}

/// The program, and what each of its arguments would name if it were a path or `--option=PATH`.
fn inputs(command: &process::Command) -> Vec<(PathBuf, &'static str)> {
    let folder = command.get_current_dir().unwrap_or(Path::new(""));
    let values = command.get_args().filter_map(|word| Some(word.to_str()?.split_once('=')?.1.as_ref()));
    let arguments = command.get_args().chain(values).map(|word| (folder.join(word), "the program is given that file"));
    // A bare name is looked for on the PATH, and not in this folder.
    let program = Some(Path::new(command.get_program())).filter(|program| program.components().count() > 1);
    program.map(|program| (folder.join(program), "it is the program")).into_iter().chain(arguments).collect()
}

/// Orders processes by how likely it is that the user meant them. Probes make devices and many calls, but draw nothing.
fn work(summary: &Summary) -> impl Ord + use<> {
    (action_count(summary), summary.frames, !summary.devices.is_empty(), summary.calls)
}

/// The number of calls that record work for the GPU.
pub(super) fn action_count(summary: &Summary) -> u64 {
    let is_action = |id: u32| Command::by_id(id).is_some_and(|command| command.task == Task::Action);
    summary.call_counts.iter().filter(|(id, _)| is_action(**id)).map(|(_, count)| count).sum()
}

fn file_name_part(process_name: &str) -> String {
    let safe = |letter: char| if letter.is_alphanumeric() || letter == '-' { letter } else { '_' };
    let name: String = process_name.chars().take(32).map(safe).collect();
    format!(".{}", if name.is_empty() { "process" } else { &name })
}
