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
    #[doc(hidden)]
    pub const CUT_SHORT: &str = "the capture is cut short, or its index is damaged";

    /// How the first note of an imported file begins.
    #[doc(hidden)]
    pub const IMPORTED: &str = "recorded by GFXReconstruct";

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
