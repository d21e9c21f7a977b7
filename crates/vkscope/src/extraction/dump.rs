//! Reading a dump that has been written.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use vkscope_export::OpenDump;
use vkscope_extraction::Error;

use super::draws::those_among;
use crate::Selection;

/// A dump's folder, packed or not. Its `manifest.json` names the files.
///
/// ```
/// use vkscope::{Draws, Dump, DumpOptions};
///
/// # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../captures/cube.vkcap");
/// # let folder = tempfile::tempdir()?;
/// # let folder = folder.path();
/// let capture = vkscope::open(path.as_ref(), |_, _| true)?;
/// let mut options = DumpOptions::default();
/// (options.pack, options.raw) = (true, true);
/// Draws::choose(&capture, &Default::default(), |_, _| true)?.dump(folder, &options, |_, _| true)?;
///
/// let manifest: serde_json::Value = serde_json::from_slice(&std::fs::read(folder.join("manifest.json"))?)?;
/// let file = manifest["draws"][3]["bindings"]["outputs"][0]["file"].as_str().ok_or("it has no file")?;
/// assert_eq!(Dump::open(folder)?.read(file)?.len(), 640 * 400 * 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Dump(OpenDump);

fn io_error(error: Error) -> io::Error {
    let kind = if matches!(error, Error::Interrupted) { io::ErrorKind::Interrupted } else { io::ErrorKind::Other };
    io::Error::new(kind, error.to_string())
}

impl Dump {
    /// The name of the viewer's page in a dump's folder.
    pub const PAGE: &str = vkscope_export::PAGE;

    pub fn open(folder: &Path) -> io::Result<Self> {
        OpenDump::open(folder).map(Self).map_err(io_error)
    }

    /// The bytes that a file has, or would have after [`unpack`](Self::unpack). Fastest in the manifest's order.
    pub fn read(&mut self, file: &str) -> io::Result<Vec<u8>> {
        self.0.read(file).map_err(io_error)
    }

    /// Writes the ordinary files of these draws beside the pack, and counts those that were not there yet.
    ///
    /// `progress` is told the work done and the work in all, and returns whether to go on.
    pub fn unpack(
        &mut self,
        frames: &Selection,
        draws: &Selection,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> io::Result<u64> {
        let all = self.0.draws().map_err(io_error)?;
        let last_draws = BTreeMap::from_iter(all.iter().copied());
        let frames = those_among(frames, last_draws.keys().next_back().copied().unwrap_or(0).into());
        let has = |ranges: &[std::ops::RangeInclusive<u64>], number: u32| {
            ranges.iter().any(|range| range.contains(&number.into()))
        };
        let chosen = last_draws.iter().filter(|(frame, _)| has(&frames, **frame));
        let chosen = BTreeMap::from_iter(chosen.map(|(frame, last)| (*frame, those_among(draws, (*last).into()))));
        let is_chosen = |frame, draw| chosen.get(&frame).is_some_and(|draws| has(draws, draw));
        if !all.iter().any(|&(frame, draw)| is_chosen(frame, draw)) {
            let [(first_frame, first), (last_frame, last)] =
                [all.first(), all.last()].map(|it| it.copied().unwrap_or_default());
            return Err(io::Error::other(format!(
                "the dump has none of those draws; its first is draw {first} of frame {first_frame}, and its last draw {last} of frame {last_frame}"
            )));
        }
        self.0.unpack(&is_chosen, &mut progress).map_err(io_error)
    }
}
