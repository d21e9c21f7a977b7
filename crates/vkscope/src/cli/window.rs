//! `vkscope replay --window`
//!
//! `replay` flattens [`Arguments`] into its own. If they are [`wanted`](Arguments::is_wanted), it returns what [`run`]
//! does, in place of a headless replay.

use std::path::Path;

use vkscope::{Capture, PlayOptions, Played, Window};

use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::replay::{about, conclude};
use crate::terminal::{Progress, say, shell_word};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// Show the frames in a window: space pauses, the right arrow steps, Q or Escape quits
    #[arg(long, conflicts_with_all = ["screenshots", "check_hashes", "json"])]
    window: bool,
    /// Pause the window at its first frame
    #[arg(long, requires = "window")]
    paused: bool,
}

impl Arguments {
    pub fn is_wanted(&self) -> bool {
        self.window
    }
}

/// Returns when the user has closed the window, which may be before the capture ends. Loops are not timed, since
/// the window sets their pace.
///
/// `capture` is the user's file at `path`, or the part of it that starts at `options.first_frame`.
pub fn run(arguments: &Arguments, path: &Path, capture: &Capture, options: &PlayOptions) -> Outcome {
    let window = Window::open(&path.file_name().unwrap_or_default().to_string_lossy(), arguments.paused);
    let failure = |error| {
        Failure::new(BAD_INPUT, error).suggest(format_args!("vkscope replay {} --screenshots DIR", shell_word(path)))
    };
    let mut window = window.map_err(failure)?;
    let mut progress = Progress::new("replaying");
    let played = window.play(capture, options, |done, total| progress.set(done, total));
    drop(progress);
    let Played { report, images, .. } = played.map_err(|error| about(path, error))?;
    if images == 0 && window.is_open() {
        say("note: there was no image to show, so no window was opened");
    }
    window.finish().map_err(failure)?;
    Ok(conclude(&report))
}
