//! A plain replay, with a screenshot of each frame on request.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::rc::Rc;

use vkscope_capture_format::Capture;
use vkscope_image::{Aspect, Surface};
use vkscope_registry::{Arguments, args, vk};
use vkscope_replay::{Needs, Observer, Options, Probe, Reading, Report, Subresource};
use vkscope_state::State;

use crate::writers::Writers;
use vkscope_extraction::{Error, Progress};

pub struct Replayed {
    pub report: Report,
    pub screenshots: usize,
    /// For each loop, the BLAKE3 hash of the image of each frame that has one.
    pub image_hashes: Vec<BTreeMap<u32, [u8; 32]>>,
}

/// Screenshots go to `folder/frame-0001.png` and so on. In a program that never presents, a frame's image is its last
/// colour target. Frames count from `first_frame`. If it loops, the screenshots are of the last loop.
pub fn replay(
    capture: &Capture,
    options: &Options,
    folder: Option<&Path>,
    first_frame: u32,
    progress: &mut Progress,
) -> Result<Replayed, Error> {
    let presents = capture.summary().call_counts.contains_key(&args::QueuePresentKHR::ID);
    let needs = match folder {
        None if options.loops == 0 => Needs::Nothing,
        _ if presents => Needs::Presents,
        _ => Needs::Targets,
    };
    folder.map_or(Ok(()), |folder| std::fs::create_dir_all(folder).map_err(Error::writing(folder)))?;
    let shared =
        Rc::new(RefCell::new(Shared { writers: Writers::new(), frames: BTreeSet::new(), image_hashes: Vec::new() }));
    let mut observer = ScreenshotObserver {
        needs,
        folder,
        first_frame,
        loops_left: options.loops,
        shared,
        notes: BTreeSet::new(),
        progress,
        is_interrupted: false,
    };
    let mut report = vkscope_replay::replay(capture, options, &mut observer)?;
    let mut shared = observer.shared.borrow_mut();
    shared.writers.finish()?;
    if observer.is_interrupted {
        return Err(Error::Interrupted);
    }
    report.notes.extend(observer.notes);
    Ok(Replayed { report, screenshots: shared.frames.len(), image_hashes: std::mem::take(&mut shared.image_hashes) })
}

struct Shared {
    writers: Writers,
    frames: BTreeSet<u32>,
    image_hashes: Vec<BTreeMap<u32, [u8; 32]>>,
}

struct ScreenshotObserver<'c, 'p> {
    needs: Needs,
    folder: Option<&'c Path>,
    first_frame: u32,
    loops_left: u32,
    shared: Rc<RefCell<Shared>>,
    notes: BTreeSet<String>,
    progress: &'c mut Progress<'p>,
    is_interrupted: bool,
}

fn screenshot_name(frame: u32) -> String {
    format!("frame-{frame:04}.png")
}

/// The frame that a file would be the screenshot of, by its name.
pub fn frame_of_screenshot(path: &Path) -> Option<u64> {
    path.file_name()?.to_str()?.strip_prefix("frame-")?.strip_suffix(".png")?.parse().ok()
}

impl Observer for ScreenshotObserver<'_, '_> {
    fn needs(&self) -> Needs {
        self.needs
    }

    fn frame_image(&mut self, frame: u32, image: vk::ImageId, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        let Some(described) = probe.state.image(image) else { return Ok(()) };
        let surface = Surface {
            format: described.format,
            aspect: Aspect::Color,
            extent: described.extent,
            samples: described.samples,
        };
        let (frame, shared) = (frame.saturating_add(self.first_frame.saturating_sub(1)), Rc::clone(&self.shared));
        let path = self.folder.filter(|_| self.loops_left == 0).map(|it| it.join(screenshot_name(frame)));
        let receiver = Box::new(move |bytes: &mut [u8]| {
            let mut shared = shared.borrow_mut();
            if let Some(image_hashes) = shared.image_hashes.last_mut() {
                image_hashes.insert(frame, blake3::hash(bytes).into());
            }
            let Some(path) = path else { return Ok(()) };
            if !shared.frames.insert(frame) {
                // The earlier image of this frame must not be written after this one.
                std::mem::replace(&mut shared.writers, Writers::new()).finish()?;
            }
            let bytes = bytes.to_vec();
            Ok(shared
                .writers
                .write(path, move |out| surface.write_screenshot(&bytes, out).map_err(std::io::Error::other))?)
        });
        probe.forget_reads();
        if let Reading::Impossible(cause) =
            probe.image(Subresource { image, aspect: Aspect::Color, mip: 0, layer: 0 }, receiver)?
        {
            self.notes.insert(format!("frame {frame} has no screenshot of image {}: {cause}", image.0));
        }
        Ok(())
    }

    fn begins_round(&mut self, round: u32) {
        if round > 0 {
            self.loops_left -= 1;
            self.shared.borrow_mut().image_hashes.push(BTreeMap::new());
        }
    }

    fn goes_on(&mut self, _: &State, done: u64, total: u64) -> bool {
        self.is_interrupted = !(self.progress)(done, total);
        !self.is_interrupted
    }
}
