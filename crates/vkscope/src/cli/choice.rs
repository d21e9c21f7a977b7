//! The draws that `--frames` and `--draws` choose.

use vkscope::{Capture, Selection};
use vkscope_extract::{Choice, DrawCounts};

use crate::failure::{BAD_INPUT, Failure};
use crate::input;
use crate::terminal::{Progress, counted, shell_word};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// Which frames: 7, 10-20, 1,5-9, last or all [default: the last frame that has draws]
    #[arg(long, value_name = "RANGE")]
    frames: Option<Selection>,
    /// Which draws of each frame, counted from 1
    #[arg(long, value_name = "RANGE")]
    draws: Option<Selection>,
}

impl Arguments {
    pub fn names_draws(&self) -> bool {
        self.draws.is_some()
    }

    pub fn resolve(&self, capture: &Capture) -> Result<Choice, Failure> {
        let (path, whole_frames) = (capture.path(), capture.summary().frames);
        let named = self.frames.as_ref().filter(|frames| !frames.is_all()).map(|frames| {
            // Work after the last present has the next number.
            input::frames(capture, frames).or_else(|failure| frames.resolve(whole_frames + 1).map_err(|_| failure))
        });
        let named: Option<Vec<u32>> = named
            .transpose()?
            .map(|frames| frames.ranges().iter().cloned().flatten().map(|frame| frame as u32).collect());
        let mut progress = Progress::new("counting draws");
        let last = named.as_ref().and_then(|frames| frames.last().copied()).unwrap_or(u32::MAX);
        let counts = DrawCounts::up_to(capture, last, &mut progress.callback()).map_err(Failure::reading(path))?;

        let frames = match (named, &self.frames) {
            (Some(frames), Some(selection)) => {
                if frames.last().is_some_and(|&last| u64::from(last) > whole_frames && counts.of(last) == 0) {
                    input::frames(capture, selection)?;
                }
                frames
            }
            (_, Some(_)) => counts.frames_with_draws().collect(),
            // What comes after the last present is mostly a readback, and not the frame that the user has in mind.
            (_, None) => Vec::from_iter(
                counts.frames_with_draws().max_by_key(|&frame| (u64::from(frame) <= whole_frames, frame)),
            ),
        };
        let mut choice = Choice::default();
        for &frame in frames.iter().filter(|&&frame| frames.len() == 1 || counts.of(frame) > 0) {
            let draws =
                self.draws.as_ref().unwrap_or(const { &Selection::ALL }).resolve(counts.of(frame).into()).map_err(
                    |missing| {
                        let count = counted(missing.count, "draw");
                        Failure::new(
                            BAD_INPUT,
                            format_args!("frame {frame} has {count}, so there is no draw {}", missing.number),
                        )
                        .suggest(format_args!("vkscope draws {} --frames {frame}", shell_word(path)))
                    },
                )?;
            choice.add(frame, draws.ranges().to_vec());
        }
        if choice.count() == 0 {
            let whose = if self.frames.is_some() { " in those frames" } else { "" };
            return Err(Failure::new(BAD_INPUT, format_args!("{} has no draws{whose}", path.display()))
                .suggest(format_args!("vkscope calls {}", shell_word(path))));
        }
        Ok(choice)
    }
}
