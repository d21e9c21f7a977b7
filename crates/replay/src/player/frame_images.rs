//! Shows the observer the final image of each frame.

use vkscope_registry::vk;
use vkscope_state::State;

use super::{Player, gpu_of};
use crate::recorder::Recorder;
use crate::{Error, Needs, Observer, Probe};

impl Player {
    /// Shows the last colour targets that are due, as the image of a frame that nothing has presented.
    pub(super) fn show_last_targets(
        &mut self,
        observer: &mut dyn Observer,
        is_due: impl Fn(&State, vk::ImageId) -> bool,
    ) -> Result<(), Error> {
        if observer.needs() < Needs::Targets {
            return Ok(());
        }
        let due: Vec<_> = self
            .gpus
            .values_mut()
            .filter_map(|gpu| gpu.last_target.take_if(|image| is_due(&self.cursor.state, *image)))
            .collect();
        due.into_iter().try_for_each(|image| self.show(observer, image))
    }

    pub(super) fn show(&mut self, observer: &mut dyn Observer, image: vk::ImageId) -> Result<(), Error> {
        if self.cursor.is_in_snapshot() || observer.needs() == Needs::Nothing {
            return Ok(());
        }
        self.off_the_clock(|player| player.hand_over(observer, image))
    }

    fn hand_over(&mut self, observer: &mut dyn Observer, image: vk::ImageId) -> Result<(), Error> {
        let Ok(gpu) = gpu_of(&mut self.gpus, &self.cursor.state, "image", image.0) else { return Ok(()) };
        let mut recorder = Recorder::new(gpu, None);
        observer.frame_image(
            self.cursor.state.frame(),
            image,
            &mut Probe { state: &self.cursor.state, recorder: &mut recorder, next_read: &mut self.next_read },
        )?;
        if recorder.is_interrupted() { recorder.finish() } else { Ok(()) }
    }
}
