//! A plain replay, with a picture of each frame on request.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;

use vkscope_api::{Arguments, args, vk};
use vkscope_format::Capture;
use vkscope_replay::{Needs, Observer, Options, Probe, Reading, Report, Subresource};
use vkscope_state::State;
use vkscope_texel::{Aspect, Surface};

use crate::writers::{Encoding, Writers};
use crate::{Error, Progress};

pub struct Replayed {
    pub report: Report,
    pub screenshots: usize,
}

/// Screenshots go to `folder/frame-0001.png` and so on. In a program that never presents, a frame's picture is its last
/// colour target.
pub fn replay(
    capture: &Capture,
    options: &Options,
    folder: Option<&Path>,
    progress: &mut Progress,
) -> Result<Replayed, Error> {
    let presents = capture.summary().call_counts.contains_key(&args::QueuePresentKHR::ID);
    let needs = match folder {
        None => Needs::Nothing,
        Some(_) if presents => Needs::Presents,
        Some(_) => Needs::Targets,
    };
    folder.map_or(Ok(()), |folder| std::fs::create_dir_all(folder).map_err(Error::writing(folder)))?;
    let shared = Rc::new(RefCell::new(Shared { writers: Writers::new(), frames: BTreeSet::new() }));
    let mut camera = Camera {
        needs,
        folder: folder.unwrap_or(Path::new("")),
        shared,
        notes: Vec::new(),
        progress,
        is_interrupted: false,
    };
    let mut report = vkscope_replay::replay(capture, options, &mut camera)?;
    let mut shared = camera.shared.borrow_mut();
    shared.writers.finish()?;
    if camera.is_interrupted {
        return Err(Error::Interrupted);
    }
    report.notes.append(&mut camera.notes);
    Ok(Replayed { report, screenshots: shared.frames.len() })
}

struct Shared {
    writers: Writers,
    frames: BTreeSet<u32>,
}

struct Camera<'c, 'p> {
    needs: Needs,
    folder: &'c Path,
    shared: Rc<RefCell<Shared>>,
    notes: Vec<String>,
    progress: &'c mut Progress<'p>,
    is_interrupted: bool,
}

impl Observer for Camera<'_, '_> {
    fn needs(&self) -> Needs {
        self.needs
    }

    fn picture(&mut self, frame: u32, image: vk::ImageId, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        let Some(described) = probe.state.image(image) else { return Ok(()) };
        let surface = Surface {
            format: described.format,
            aspect: Aspect::Color,
            extent: described.extent,
            samples: described.samples,
        };
        let (path, shared) = (self.folder.join(format!("frame-{frame:04}.png")), Rc::clone(&self.shared));
        let receiver = Box::new(move |bytes: &mut [u8]| {
            let mut shared = shared.borrow_mut();
            if !shared.frames.insert(frame) {
                // The earlier picture of this frame must not be written after this one.
                std::mem::replace(&mut shared.writers, Writers::new()).finish()?;
            }
            Ok(shared.writers.write(path, bytes.to_vec(), Encoding::Screenshot(surface))?)
        });
        probe.forget_reads();
        if let Reading::Impossible(cause) =
            probe.image(Subresource { image, aspect: Aspect::Color, mip: 0, layer: 0 }, receiver)?
        {
            self.notes.push(format!("frame {frame} has no screenshot of image {}: {cause}", image.0));
        }
        Ok(())
    }

    fn goes_on(&mut self, _: &State, done: u64, total: u64) -> bool {
        self.is_interrupted = !(self.progress)(done, total);
        !self.is_interrupted
    }
}
