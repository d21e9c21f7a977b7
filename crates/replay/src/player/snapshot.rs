//! The records that restore the initial state of a capture which begins in the middle of a run.

use vkscope_capture_format::Record;
use vkscope_registry::vk;

use super::restore::{self, ImageContents, Restorer};
use super::rounds::Rounds;
use super::{Player, gpu_of};
use crate::recorder::Recorder;
use crate::{Error, Observer, Probe};

impl Player {
    /// Call this before the cursor takes the record. Returns false for a piece of an image of which more will come.
    pub(super) fn restore(&mut self, record: &Record<'_>) -> Result<bool, Error> {
        if !self.cursor.is_in_snapshot() {
            return Err(Error::Capture("they are in no snapshot".into()));
        }
        let state = &self.cursor.state;
        match *record {
            Record::BufferContents { buffer, offset, data } => {
                let gpu = gpu_of(&mut self.gpus, state, "buffer", buffer)?;
                restore::buffer(gpu, state, vk::BufferId(buffer), offset, data, self.next_read).map(|()| true)
            }
            Record::ImageContents { image, aspect, mip, layer, layout, data } => {
                let gpu = gpu_of(&mut self.gpus, state, "image", image)?;
                let device = state.device_of(image).unwrap_or_default();
                let restorer = self.restorers.entry(device).or_insert_with(|| Restorer::new(&gpu.objects.device));
                let (image, layout) = (vk::ImageId(image), vk::ImageLayout(layout));
                restorer.image(gpu, state, &ImageContents { image, aspect, mip, layer, layout, data })
            }
            _ => Ok(true),
        }
    }

    /// Call this after the cursor has taken the record.
    pub(super) fn end_snapshot(&mut self, observer: &mut dyn Observer) -> Result<(), Error> {
        self.restorers.values().try_for_each(Restorer::check_complete)?;
        self.wait_for_all()?;
        (self.report.draws, self.working_frame) = (0, 1);
        for gpu in self.gpus.values_mut() {
            gpu.last_target = None;
            let mut recorder = Recorder::new(gpu, None);
            observer.at_start(&mut Probe {
                state: &self.cursor.state,
                recorder: &mut recorder,
                next_read: &mut self.next_read,
            })?;
            if recorder.is_interrupted() {
                recorder.finish()?;
            }
        }
        self.rounds.iter_mut().for_each(Rounds::begin_frame);
        Ok(())
    }
}
