//! The replay under every measurement: it ends after the last frame that matters, and tells its progress.

use vkscope_capture_format::Capture;
use vkscope_extraction::{Error, Progress};
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk;
use vkscope_replay::{Needs, Observer, Options, Probe, Report, Subresource};
use vkscope_state::{DrawIndex, State};

/// What differs between the observers of this crate.
#[allow(unused_variables)]
pub trait Watcher {
    fn wants(&self, frame: u32, index: DrawIndex) -> bool;

    fn before(&mut self, draw: &vkscope_replay::Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error>;

    fn after(&mut self, draw: vkscope_replay::Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error>;

    fn picture(&mut self, frame: u32, image: vk::ImageId, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        Ok(())
    }

    fn begins_round(&mut self, round: u32) {}
}

pub fn watch(
    capture: &Capture,
    options: &Options,
    last_frame: u32,
    watcher: &mut dyn Watcher,
    progress: &mut Progress,
) -> Result<Report, Error> {
    let mut paced = Paced { watcher, last_frame, progress, is_interrupted: false };
    let report = vkscope_replay::replay(capture, options, &mut paced)?;
    if paced.is_interrupted { Err(Error::Interrupted) } else { Ok(report) }
}

pub struct Picture {
    pub surface: Surface,
    pub bytes: Vec<u8>,
}

/// For [`Watcher::picture`]. The receiver is not called if the image cannot be read.
pub fn read_picture(
    image: vk::ImageId,
    probe: &mut Probe,
    receiver: impl FnOnce(Picture) + 'static,
) -> Result<(), vkscope_replay::Error> {
    let Some(of) = probe.state.image(image) else { return Ok(()) };
    let surface = Surface { format: of.format, aspect: Aspect::Color, extent: of.extent, samples: of.samples };
    let first = Subresource { image, aspect: Aspect::Color, mip: 0, layer: 0 };
    let keep = move |bytes: &mut [u8]| {
        receiver(Picture { surface, bytes: bytes.to_vec() });
        Ok(())
    };
    probe.forget_image(first);
    probe.image(first, Box::new(keep)).map(drop)
}

struct Paced<'w, 'p> {
    watcher: &'w mut dyn Watcher,
    last_frame: u32,
    progress: &'w mut Progress<'p>,
    is_interrupted: bool,
}

impl Observer for Paced<'_, '_> {
    fn needs(&self) -> Needs {
        Needs::Draws
    }

    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        self.watcher.wants(frame, index)
    }

    fn before_draw(&mut self, draw: &vkscope_replay::Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        self.watcher.before(draw, probe)
    }

    fn after_draw(&mut self, draw: vkscope_replay::Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        self.watcher.after(draw, probe)
    }

    fn picture(&mut self, frame: u32, image: vk::ImageId, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        self.watcher.picture(frame, image, probe)
    }

    fn begins_round(&mut self, round: u32) {
        self.watcher.begins_round(round);
    }

    fn ends_round(&self, state: &State) -> bool {
        state.frame() > self.last_frame
    }

    fn goes_on(&mut self, _: &State, done: u64, total: u64) -> bool {
        self.is_interrupted = !(self.progress)(done, total);
        !self.is_interrupted
    }
}
