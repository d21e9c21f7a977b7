//! The draws that `--frames` and `--draws` choose.

use std::ops::RangeInclusive;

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
    /// Which draws of each frame, counted from 1. A frame that is too short gives those that it has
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
        let draws = self.draws.as_ref().unwrap_or(const { &Selection::ALL });
        let why = String::from_iter(counts.notes().iter().map(|note| format!("; {note}")));
        if let Some(&longest) = frames.iter().max_by_key(|&&frame| counts.of(frame)) {
            draws.resolve(counts.of(longest).into()).map_err(|missing| {
                let (count, number) = (counted(missing.count, "draw"), missing.number);
                let among = if frames.len() > 1 { ", the longest," } else { "" };
                let message = format!("frame {longest}{among} has {count}, so there is no draw {number}{why}");
                Failure::new(BAD_INPUT, message)
                    .suggest(format_args!("vkscope draws {} --frames {longest}", shell_word(path)))
            })?;
        }
        let mut choice = Choice::among(&counts);
        for &frame in &frames {
            choice.add(frame, those_among(draws, counts.of(frame).into()));
        }
        if choice.count() == 0 {
            let whose = if self.frames.is_some() { " in those frames" } else { "" };
            return Err(Failure::new(BAD_INPUT, format_args!("{} has no draws{whose}{why}", path.display()))
                .suggest(format_args!("vkscope calls {}", shell_word(path))));
        }
        Ok(choice)
    }
}

/// Those of the selected numbers that exist among `count` things.
fn those_among(selection: &Selection, count: u64) -> Vec<RangeInclusive<u64>> {
    // Among endlessly many, every number exists and `last` stands apart from them all.
    const LAST: u64 = u64::MAX;
    let ranges = selection.resolve(LAST).map(|numbers| numbers.ranges().to_vec()).unwrap_or_default();
    let clipped = ranges.iter().map(|range| *range.start()..=count.min(*range.end()));
    let mut existing = Vec::from_iter(clipped.filter(|range| !range.is_empty()));
    if count > 0 && ranges.contains(&(LAST..=LAST)) && !existing.iter().any(|range| range.contains(&count)) {
        existing.push(count..=count);
    }
    existing
}
