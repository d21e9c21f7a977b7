//! Files other than captures that a command writes.
//!
//! They are checked before the work begins, so that a refusal costs no time and changes nothing.

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use vkscope::worker::inside::{Replacement, is_capture};

use crate::failure::{BAD_INPUT, Failure};

const IS_INPUT: &str = "this command reads it";

pub struct Output(PathBuf, Replacement);

impl Output {
    /// Refuses a file that is read-only, a capture or one of `inputs`, and what else can be known to fail.
    pub fn new(path: &Path, inputs: &[&Path]) -> Result<Self, Failure> {
        let check = || {
            let replacement = Replacement::of(path)?;
            if is_capture(path) || vkscope::is_gfxr(path) {
                return Err(io::Error::other("it is a capture"));
            }
            inputs.iter().try_fold(replacement, |it, input| it.sparing(input, IS_INPUT))
        };
        Ok(Self(path.into(), check().map_err(unwritable(path))?))
    }

    /// For two options of one command, each given as its flag and its path.
    pub fn pair(options: [(&str, Option<&Path>); 2], inputs: &[&Path]) -> Result<[Option<Self>; 2], Failure> {
        let [one, other] = options.map(|(_, path)| path.map(|path| Self::new(path, inputs)).transpose());
        match (one?, other?) {
            (Some(one), Some(other)) if one.1.collides_with(&other.1) => {
                let cause = format!("both {} and {} name it", options[0].0, options[1].0);
                Err(unwritable(&other.0)(io::Error::other(cause)))
            }
            (one, other) => Ok([one, other]),
        }
    }

    /// A file there is replaced at once or not at all.
    pub fn replace(&self, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> Result<(), Failure> {
        self.1.write(write).map_err(unwritable(&self.0))
    }

    /// Puts a whole file in its place.
    pub fn move_in(&self, file: &Path) -> Result<(), Failure> {
        fs::rename(file, self.1.target()).or_else(|_| {
            // The output may be a link to another file system.
            self.replace(|out| io::copy(&mut File::open(file)?, out).and_then(|_| fs::remove_file(file)))
        })
    }
}

/// Whether `path` is somewhere inside `folder`, however they are spelled. False unless both exist.
pub fn is_inside(path: &Path, folder: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| folder.canonicalize().is_ok_and(|folder| path.starts_with(folder)))
}

/// For a folder whose contents are all replaced.
pub fn spare_in_folder(folder: &Path, inputs: &[&Path]) -> Result<(), Failure> {
    let Some(input) = inputs.iter().find(|input| is_inside(input, folder)) else { return Ok(()) };
    Err(unwritable(folder)(io::Error::other(format!("it holds {}, which this command reads", input.display()))))
}

pub fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Failure {
    move |cause| Failure::new(BAD_INPUT, format_args!("cannot write {}: {cause}", path.display()))
}
