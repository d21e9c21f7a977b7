//! Which notes of a capture say that it is not all that the program did.
//!
//! A note is only text, also in the files of earlier releases. So those that do no harm are known by their first words,
//! and every other counts as a gap.

use super::{Completeness, Summary};
use crate::ring_buffer::TITLE;

const HARMLESS: [&str; 11] = [
    TITLE,
    "extensions that vkscope cannot record or replay were hidden",
    "the feature ",
    "the program makes shader objects from binaries",
    "the capture began later than the program asked",
    "no capture could begin at frame",
    "a presented image could not be read",
    "an image of a frame boundary has no hash",
    Summary::IMPORTED,
    "calls of vkGetPhysicalDevice",
    "a call of vkGetPhysicalDevice",
];

impl Summary {
    /// The gap of a file that was not closed.
    pub const CUT_SHORT: &str = "the capture is cut short, or its index is damaged";

    /// How the first note of an imported file begins.
    #[doc(hidden)]
    pub const IMPORTED: &str = "recorded by GFXReconstruct";

    /// The title that the program gave the capture.
    pub fn title(&self) -> Option<&str> {
        self.notes.iter().find_map(|note| note.strip_prefix(TITLE))
    }

    /// The file keeps its [`title`](Self::title) among its [`notes`](Self::notes). These are the others.
    pub fn notes_without_title(&self) -> impl Iterator<Item = &str> {
        self.notes.iter().map(String::as_str).filter(|note| !note.starts_with(TITLE))
    }

    /// Whether it was imported from a `.gfxr` file.
    pub fn is_imported(&self) -> bool {
        self.notes.iter().any(|note| note.starts_with(Self::IMPORTED))
    }

    /// What the capture lacks, so that results from it may differ from the program's. These are some of its
    /// [`notes`](Self::notes), and one more if the file was not closed.
    pub fn gaps(&self) -> impl Iterator<Item = &str> {
        let gaps = self.notes.iter().filter(|note| !HARMLESS.iter().any(|start| note.starts_with(start)));
        gaps.map(String::as_str).chain((self.completeness != Completeness::Closed).then_some(Self::CUT_SHORT))
    }
}
