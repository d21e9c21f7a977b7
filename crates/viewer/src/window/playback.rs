//! A replay whose images go to a window.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, Sender, channel};

use vkscope_capture_format::Capture;
use vkscope_image::{Aspect, Surface};
use vkscope_registry::{Arguments, args, vk};
use vkscope_replay::{Error, Needs, Observer, Options, Probe, Reading, Report, Subresource};
use vkscope_state::State;

use crate::window::Window;
use crate::window::frame_image::FrameImage;

pub struct Played {
    pub report: Report,
    /// How many were shown.
    pub images: u64,
}

/// Ends early if the user closes the window. In a program that never presents, a frame's image is its last colour
/// target. Titles count frames from `first_frame`. `progress` is told the bytes done, and the bytes in all.
pub fn play(
    capture: &Capture,
    first_frame: u32,
    options: &Options,
    window: &mut Window,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<Played, Error> {
    let presents = capture.summary().call_counts.contains_key(&args::QueuePresentKHR::ID);
    let needs = if presents { Needs::Presents } else { Needs::Targets };
    let (landing, landed) = channel();
    let mut observer =
        WindowObserver { needs, first_frame, window, progress, landing, landed, images: 0, unshown: BTreeMap::new() };
    let mut report = vkscope_replay::replay(capture, options, &mut observer)?;
    observer.show_landed();
    let notes =
        observer.unshown.iter().map(|(cause, frame)| format!("not every frame was shown, first {frame}: {cause}"));
    report.notes.extend(notes);
    Ok(Played { report, images: observer.images })
}

/// An image, or its frame and why there is none.
type Landed = Result<FrameImage, (u32, String)>;

struct WindowObserver<'p> {
    needs: Needs,
    first_frame: u32,
    window: &'p mut Window,
    progress: &'p mut dyn FnMut(u64, u64),
    landing: Sender<Landed>,
    landed: Receiver<Landed>,
    images: u64,
    /// The first frame for each cause.
    unshown: BTreeMap<String, u32>,
}

impl WindowObserver<'_> {
    fn show_landed(&mut self) {
        while self.window.is_open()
            && let Ok(landed) = self.landed.try_recv()
        {
            match landed {
                Ok(image) => {
                    self.window.show(image);
                    self.images += 1;
                }
                Err((frame, cause)) => _ = self.unshown.entry(cause).or_insert(frame),
            }
        }
    }
}

impl Observer for WindowObserver<'_> {
    fn needs(&self) -> Needs {
        self.needs
    }

    fn frame_image(&mut self, frame: u32, image: vk::ImageId, probe: &mut Probe) -> Result<(), Error> {
        let frame = self.first_frame.saturating_add(frame - 1);
        let Some(described) = probe.state.image(image) else { return Ok(()) };
        let (format, extent, samples) = (described.format, described.extent, described.samples);
        let (surface, landing) = (Surface { format, aspect: Aspect::Color, extent, samples }, self.landing.clone());
        let receiver = Box::new(move |bytes: &mut [u8]| {
            let image = surface.screen_pixels(bytes).map(|(size, rgb)| FrameImage { frame, size, rgb });
            // The other end outlives the replay.
            let _ = landing.send(image.map_err(|cause| (frame, cause.to_string())));
            Ok(())
        });
        probe.forget_reads();
        let whole = Subresource { image, aspect: Aspect::Color, mip: 0, layer: 0 };
        if let Reading::Impossible(cause) = probe.image(whole, receiver)? {
            self.unshown.entry(cause).or_insert(frame);
        }
        Ok(())
    }

    /// A pause holds the replay here, between two calls.
    fn goes_on(&mut self, _: &State, done: u64, total: u64) -> bool {
        (self.progress)(done, total);
        self.show_landed();
        self.window.is_open()
    }
}
