//! The outputs of a command in a worker, as its parent prepares them and moves them into place.
//!
//! The worker may write no folder that can hold a file of the user's. For a file, it gets an empty one beside it. For
//! screenshots, it gets a hidden folder among them. It gets a dump's own folder, once that is known to hold only a dump.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use tempfile::{TempDir, TempPath};
use vkscope::worker::inside::{Replacement, Setup, StagedFile, check_dump_folder, frame_of_screenshot};

use super::plan::Plan;
use crate::failure::Failure;
use crate::output::{Output, unwritable};

/// The last bytes of every PNG file.
const PNG_END: [u8; 8] = *b"IEND\xae\x42\x60\x82";

/// What was not finished goes when this is dropped.
#[derive(Default)]
pub struct Outputs {
    /// The file comes first, so that it is gone when its replacement removes the folders that it made.
    files: Vec<(Option<TempPath>, Option<Replacement>)>,
    /// The hidden folder, and the user's.
    screenshots: Option<(TempDir, PathBuf)>,
    /// The innermost first.
    new_folders: Vec<PathBuf>,
}

impl Outputs {
    /// Also tells `setup` about them.
    pub fn prepare(plan: &Plan, setup: &mut Setup) -> Result<Self, Failure> {
        let mut outputs = Self::default();
        for path in &plan.files {
            let replacement = Replacement::of(path).map_err(unwritable(path))?;
            let unfinished = replacement.begin().map_err(unwritable(path))?;
            setup.staged.push(StagedFile { path: path.clone(), unfinished: unfinished.to_path_buf() });
            outputs.files.push((Some(unfinished), Some(replacement)));
        }
        if let Some(folder) = &plan.dump {
            outputs.make(folder)?;
            check_dump_folder(folder)?;
            setup.outputs.push(folder.clone());
        }
        if let Some(folder) = &plan.screenshots {
            outputs.make(folder)?;
            let hidden = TempDir::with_prefix_in(".vkscope-screenshots-", folder).map_err(unwritable(folder))?;
            // The command looks for files that it would replace.
            setup.inputs.push(folder.clone());
            setup.outputs.push(hidden.path().into());
            outputs.screenshots = Some((hidden, folder.clone()));
        }
        Ok(outputs)
    }

    fn make(&mut self, folder: &Path) -> Result<(), Failure> {
        let missing = folder.ancestors().take_while(|folder| *folder != Path::new("") && !folder.exists());
        self.new_folders.extend(missing.map(PathBuf::from));
        fs::create_dir_all(folder).map_err(unwritable(folder))
    }

    pub fn lock(&mut self, file: usize, refusal: &str) -> io::Result<()> {
        let (unfinished, replacement) = self.files.get_mut(file).ok_or(io::ErrorKind::NotFound)?;
        let locked = replacement.take().ok_or(io::ErrorKind::NotFound)?.locked(refusal);
        *replacement = Some(locked.inspect_err(|_| *unfinished = None)?);
        Ok(())
    }

    pub fn finish(&mut self, file: usize) -> io::Result<()> {
        match self.files.get_mut(file).map(|(unfinished, replacement)| (unfinished.take(), replacement)) {
            Some((Some(unfinished), Some(replacement))) => replacement.finish(unfinished),
            _ => Err(io::ErrorKind::NotFound.into()),
        }
    }

    /// Moves the screenshots that are whole, so those before a crash are kept.
    pub fn publish_screenshots(&self, inputs: &[PathBuf]) -> Result<(), Failure> {
        let Some((hidden, folder)) = &self.screenshots else { return Ok(()) };
        for entry in hidden.path().read_dir().map_err(unwritable(folder))?.flatten() {
            if is_whole_screenshot(&entry.path()) {
                let (path, inputs) =
                    (folder.join(entry.file_name()), Vec::from_iter(inputs.iter().map(PathBuf::as_path)));
                Output::new(&path, &inputs)?.move_in(&entry.path())?;
            }
        }
        Ok(())
    }

    /// The folders stay even if they are empty.
    pub fn keep_folders(&mut self) {
        self.new_folders.clear();
    }
}

impl Drop for Outputs {
    fn drop(&mut self) {
        // The last goes first, since an earlier one may have made its folder.
        while self.files.pop().is_some() {}
        self.screenshots = None;
        // This fails unless the folder is empty.
        self.new_folders.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

fn is_whole_screenshot(path: &Path) -> bool {
    let end = || {
        let (mut file, mut end) = (File::open(path)?, [0; PNG_END.len()]);
        file.seek(SeekFrom::End(-(PNG_END.len() as i64)))?;
        file.read_exact(&mut end).map(|()| end)
    };
    frame_of_screenshot(path).is_some() && end().is_ok_and(|end| end == PNG_END)
}
