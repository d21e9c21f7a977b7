//! How a command fails: one message, what to try next, and an exit code.

use std::fmt::Display;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use vkscope::worker::inside::{KIND_VARIABLE, Refusal};
use vkscope::{Error, FileError, ImportError};

use crate::terminal::{say, shell_word};

pub const DIFFERENCE: u8 = 1;
pub const BAD_INPUT: u8 = 2;
pub const DEVICE_FAILED: u8 = 3;

/// As a shell reports Ctrl-C.
pub const INTERRUPTED: u8 = 130;

pub type Outcome = Result<ExitCode, Failure>;

pub struct Failure {
    /// `None` if there is nobody left to tell.
    message: Option<String>,
    suggestions: Vec<String>,
    code: u8,
    kind: Option<Kind>,
}

/// The failures for which Python has exceptions of their own, beyond those that the exit code tells.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    MissingFile,
    NoSuchFrame,
    NoSuchDraw,
    NoDriver,
    Device,
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        let kind = failure.kind.or((failure.code == DEVICE_FAILED).then_some(Kind::Device));
        let (message, suggestions) = (failure.message.unwrap_or_default(), failure.suggestions);
        Self { message, suggestions, kind: kind.map(|kind| format!("{kind:?}")) }
    }
}

impl Failure {
    pub fn new(code: u8, message: impl Display) -> Self {
        Self { message: Some(message.to_string()), suggestions: Vec::new(), code, kind: None }
    }

    /// For one that a worker has printed already.
    pub fn reported(code: u8) -> Self {
        Self { message: None, suggestions: Vec::new(), code, kind: None }
    }

    pub fn code(&self) -> u8 {
        self.code
    }

    pub fn suggest(mut self, suggestion: impl Display) -> Self {
        self.suggestions.push(suggestion.to_string());
        self
    }

    pub fn of_kind(self, kind: Kind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// For a failure to read a file.
    pub fn caused_by(self, cause: &io::Error) -> Self {
        if cause.kind() == io::ErrorKind::NotFound { self.of_kind(Kind::MissingFile) } else { self }
    }

    pub fn report(&self) -> ExitCode {
        if let Some(message) = &self.message {
            say(format_args!("error: {message}"));
        }
        for suggestion in &self.suggestions {
            say(format_args!("  try: {suggestion}"));
        }
        if let Some(kind) = self.kind.filter(|_| std::env::var_os(KIND_VARIABLE).is_some()) {
            say(format_args!("  kind: {kind:?}"));
        }
        self.code.into()
    }
}

/// The library names the file in each of its errors, so a bare I/O error comes from printing.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            // As in `vkscope calls FILE | head`: the reader has all that it wants.
            io::ErrorKind::BrokenPipe => Self::reported(0),
            _ => Self::new(BAD_INPUT, format_args!("cannot write to standard output: {error}")),
        }
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        let failure = Self::new(BAD_INPUT, &error);
        match error {
            FileError::Read { cause, .. } => failure.caused_by(&cause),
            FileError::NotACapture { path, reason } if reason.contains("RenderDoc") => failure.suggest(format_args!(
                "DISPLAY= vkscope capture -o FILE.vkcap -- renderdoccmd replay --loops 1 {}   (records its replay)",
                shell_word(&path)
            )),
            FileError::NotACapture { .. } => failure.suggest("vkscope capture -o FILE.vkcap -- PROGRAM"),
            FileError::NewerVersion { .. } => failure.suggest("install a newer vkscope"),
            FileError::Damaged { chunk: 0, .. } => failure.suggest("copy the file again"),
            FileError::Damaged { path, offset, .. } => failure.suggest("copy the file again").suggest(format_args!(
                "head -c {offset} {} > start.vkcap   (keeps what comes before the damage)",
                shell_word(&path)
            )),
            _ => failure,
        }
    }
}

impl From<ImportError> for Failure {
    fn from(error: ImportError) -> Self {
        let failure = Self::new(BAD_INPUT, &error);
        let keep_start = |path: &Path, offset| {
            format!("head -c {offset} {} > start.gfxr   (keeps what comes before that block)", shell_word(path))
        };
        match error {
            ImportError::File(error) => error.into(),
            ImportError::Read { cause, .. } => failure.caused_by(&cause),
            ImportError::Interrupted => Self::new(INTERRUPTED, error),
            ImportError::Newer { .. } => failure.suggest("install a newer vkscope"),
            ImportError::OtherApi { .. } => failure.suggest("gfxrecon-replay, which reads it").suggest(
                "vkscope capture -o FILE.vkcap -- PROGRAM   (if the program runs on Vulkan, as under vkd3d or DXVK)",
            ),
            ImportError::Assets { .. } => failure.suggest("open the .gfxr file that came with it, in the same folder"),
            ImportError::MissingAssets { .. } => failure.suggest("copy the .gfxa file into the capture's folder"),
            ImportError::Damaged { path, offset, .. } => {
                failure.suggest("copy the file again").suggest(keep_start(&path, offset))
            }
            ImportError::Unknown { path, offset, .. } => {
                failure.suggest("install a newer vkscope").suggest(keep_start(&path, offset))
            }
            ImportError::Temporary { .. } => failure.suggest("set TMPDIR to a folder with room, or use vkscope import"),
            _ => failure,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::File(error) => error.into(),
            Error::Start { ref program, ref cause }
                if cause.kind() == io::ErrorKind::NotFound
                    && program.components().count() == 1
                    && program.is_file() =>
            {
                Self::new(BAD_INPUT, &error).suggest(format_args!("write it as ./{}", shell_word(program)))
            }
            Error::Start { ref cause, .. } => Self::new(BAD_INPUT, &error).caused_by(cause),
            other => Self::new(BAD_INPUT, other),
        }
    }
}
