//! What experiments do to a frame's time and to its image.

use serde::Serialize;
use vkscope_extraction::{Choice, Error, Progress};
use vkscope_replay::{Experiments, Options, Session};

use crate::costs::{Cost, Time, measure};
use crate::frame_image::FrameImage;

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Effect {
    /// The last of the chosen frames, whose image is compared.
    pub frame: u32,
    pub runs: u32,
    /// The sums of the draws' times, without the experiments and with them.
    pub nanoseconds_before: Option<Time>,
    pub nanoseconds_after: Option<Time>,
    /// `None` if the frame has no image.
    pub picture: Option<PictureChange>,
}

/// Of what a screen would show, in 8 bits.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PictureChange {
    pub pixels: usize,
    pub changed_pixels: usize,
    pub largest_step: u8,
    /// In decibels; `None` if nothing changed.
    pub psnr: Option<f64>,
}

/// Measures the chosen draws without the experiments of `options`, and with them.
pub fn effect(
    session: &mut Session,
    choice: &Choice,
    options: &Options,
    runs: u32,
    progress: &mut Progress,
) -> Result<Effect, Error> {
    let options = Options { validate: false, ..options.clone() };
    let plain = Options { experiments: Experiments::default(), ..options.clone() };
    let after = measure(session, choice, &options, runs, &mut |done, total| progress(done, 2 * total))?;
    let before = measure(session, choice, &plain, runs, &mut |done, total| progress(total + done, 2 * total))?;
    let [nanoseconds_before, nanoseconds_after] =
        [&before, &after].map(|of| Cost::of(of.draws.iter(), runs).nanoseconds);
    let pixels = |image: Option<FrameImage>| image.and_then(|of| Some(of.surface.screen_pixels(&of.bytes).ok()?.1));
    let picture =
        pixels(before.frame_image).zip(pixels(after.frame_image)).map(|(old, new)| PictureChange::of(&old, &new));
    Ok(Effect { frame: choice.last_frame(), runs, nanoseconds_before, nanoseconds_after, picture })
}

impl PictureChange {
    fn of(before: &[u8], after: &[u8]) -> Self {
        let steps = || before.iter().zip(after).map(|(old, new)| old.abs_diff(*new));
        let mean_square = steps().map(|step| f64::from(step).powi(2)).sum::<f64>() / before.len() as f64;
        Self {
            pixels: before.len() / 3,
            changed_pixels: before.chunks(3).zip(after.chunks(3)).filter(|(old, new)| old != new).count(),
            largest_step: steps().max().unwrap_or(0),
            psnr: (mean_square > 0.0).then(|| 10.0 * (255.0 * 255.0 / mean_square).log10()),
        }
    }
}
