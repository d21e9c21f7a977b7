//! Writes captures that have only some of another's draws, for a search that shrinks a capture while a fault remains.
//!
//! The new capture has each batch in a command buffer of its own, in GPU order, so that no edit can break a wait or
//! reach a second submit of the same commands. What comes before its first draw is replayed once and trimmed away, and
//! so becomes contents.

mod blanking;
mod commands;
mod outline;
mod rewriting;
mod writer;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::Path;

use serde::{Deserialize, Serialize};
use vkscope_capture_format::Capture;
use vkscope_extraction::Error;
use vkscope_replay::Options;

pub use self::blanking::{blank, stored_images};
pub use self::outline::{Outline, OutlinedDraw};
use crate::{Span, Unit, trim};

/// What a reduced capture keeps. Draws are named by their position in the [`Outline`].
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Subset {
    pub draws: BTreeSet<usize>,
    /// Of the draws that keep only some of their parts.
    pub parts: BTreeMap<usize, Range<u32>>,
    /// Whether the work before the first draw becomes a snapshot. Without that, it is dropped like any other.
    pub is_trimmed: bool,
    /// Whether presents and queries stay.
    pub keeps_presents_and_queries: bool,
}

/// Only a subset that is trimmed needs a driver.
pub fn write_subset(capture: &Capture, subset: &Subset, options: &Options, path: &Path) -> Result<(), Error> {
    let _span = tracing::debug_span!("write a subset of the draws").entered();
    let kept = commands::Kept::find(capture, subset)?;
    if !subset.is_trimmed {
        return rewriting::write(capture, subset, &kept, path);
    }
    let untrimmed = path.with_extension("untrimmed");
    rewriting::write(capture, subset, &kept, &untrimmed)?;
    let capture = Capture::open(&untrimmed)?;
    let span = Span::new(Unit::Frame, 2..=capture.summary().frames);
    trim(&capture, &span, options, path, &mut |_, _| true).map(drop)
}
