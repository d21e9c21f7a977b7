//! Shows the observer the picture of each frame.

use vkscope_registry::vk;
use vkscope_state::State;

use super::{Session, gpu_of};
use crate::recorder::Recorder;
use crate::{Error, Needs, Probe};

impl Session<'_> {
    /// Shows the last colour targets that are due, as the picture of a frame that nothing has presented.
    pub(super) fn show_last_targets(&mut self, is_due: impl Fn(&State, vk::ImageId) -> bool) -> Result<(), Error> {
        if self.observer.needs() < Needs::Targets {
            return Ok(());
        }
        let due: Vec<_> = self
            .gpus
            .values_mut()
            .filter_map(|gpu| gpu.last_target.take_if(|image| is_due(&self.state, *image)))
            .collect();
        due.into_iter().try_for_each(|image| self.show(image))
    }

    pub(super) fn show(&mut self, image: vk::ImageId) -> Result<(), Error> {
        if self.is_in_snapshot || self.observer.needs() == Needs::Nothing {
            return Ok(());
        }
        self.off_the_clock(|session| session.hand_over(image))
    }

    fn hand_over(&mut self, image: vk::ImageId) -> Result<(), Error> {
        let Ok(gpu) = gpu_of(&mut self.gpus, &self.state, "image", image.0) else { return Ok(()) };
        let mut recorder = Recorder::new(gpu, None);
        self.observer.picture(
            self.state.frame(),
            image,
            &mut Probe { state: &self.state, recorder: &mut recorder, next_read: &mut self.next_read },
        )?;
        if recorder.is_aside() { recorder.finish() } else { Ok(()) }
    }
}
