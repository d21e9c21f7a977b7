//! What can go wrong with a file, and with one of its blocks.

use std::io;
use std::path::{Path, PathBuf};

use crate::arguments::ArgumentError;

/// Why a GFXReconstruct file could not be imported. Blocks count from 0.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("{} is not a GFXReconstruct capture: {reason}", path.display())]
    NotGfxr { path: PathBuf, reason: &'static str },
    #[error("{} is a GFXReconstruct capture {what}, which this vkscope does not know", path.display())]
    Newer { path: PathBuf, what: String },
    #[error("{} is a GFXReconstruct capture of {api}, and vkscope reads only Vulkan", path.display())]
    OtherApi { path: PathBuf, api: &'static str },
    #[error("{} is a GFXReconstruct asset file, which holds resources for captures and is none itself", path.display())]
    Assets { path: PathBuf },
    #[error("{} keeps its resources in {}, which cannot be read: {cause}", path.display(), assets.display())]
    MissingAssets { path: PathBuf, assets: PathBuf, cause: String },
    #[error("{} is damaged: block {block} at byte {offset}: {cause}", path.display())]
    Damaged { path: PathBuf, block: u64, offset: u64, cause: String },
    #[error("{}: block {block} at byte {offset} is {what}; a replay would need it", path.display())]
    Unknown { path: PathBuf, block: u64, offset: u64, what: String },
    #[error(transparent)]
    File(#[from] vkscope_capture_format::Error),
    #[error("cannot make a temporary file in {}: {cause}", folder.display())]
    Temporary { folder: PathBuf, cause: io::Error },
    #[error("interrupted; nothing was changed")]
    Interrupted,
}

/// What is wrong with a block, before it is known which block that is.
pub(crate) enum Fault {
    Unreadable(io::Error),
    Damaged(String),
    Unknown(String),
    Placed(Error),
}

impl Fault {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }

    pub fn of_call(name: &str, error: ArgumentError) -> Self {
        match error {
            ArgumentError::UnknownStructure(tag) => {
                Self::Unknown(format!("a call of {name} with a struct that vkscope does not know (sType {tag})"))
            }
            ArgumentError::Malformed(cause) => Self::Damaged(format!("{name}: {cause}")),
        }
    }

    pub fn at(self, path: &Path, block: u64, offset: u64) -> Error {
        let path = path.into();
        match self {
            Self::Unreadable(cause) => Error::Read { path, cause },
            Self::Damaged(cause) => Error::Damaged { path, block, offset, cause },
            Self::Unknown(what) => Error::Unknown { path, block, offset, what },
            Self::Placed(error) => error,
        }
    }
}

/// An error that is not the system's comes from the end of a block, or from a decompressor.
impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            _ if error.raw_os_error().is_some() => Self::Unreadable(error),
            io::ErrorKind::UnexpectedEof => Self::damaged("it ends too early"),
            _ => Self::Damaged(format!("it cannot be decompressed ({error})")),
        }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Placed(error)
    }
}

impl From<vkscope_capture_format::Error> for Fault {
    fn from(error: vkscope_capture_format::Error) -> Self {
        Self::Placed(error.into())
    }
}

impl From<vkscope_registry::Error> for Fault {
    fn from(error: vkscope_registry::Error) -> Self {
        Self::damaged(error)
    }
}
