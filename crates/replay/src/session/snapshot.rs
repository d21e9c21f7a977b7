//! Takes the records of a snapshot that are no calls of the program.

use vkscope_capture_format::{CallIndex, Record};
use vkscope_registry::{Args, Call, vk};

use super::restore::{self, ImageContents, Restorer};
use super::rounds::Rounds;
use super::{Session, gpu_of};
use crate::recorder::Recorder;
use crate::{Error, Probe};

impl Session<'_> {
    pub(super) fn take_query(&mut self, index: CallIndex, call: &Call) -> Result<(), Error> {
        self.learn(index, call);
        match call.args() {
            // The program may have learned from its mapped memory that the queue was idle.
            Args::QueueWaitIdle(_) => self.wait_for_all()?,
            Args::GetQueryPoolResults(a) if self.is_in_snapshot => self.state.restore_query_results(a),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn restore(&mut self, record: &Record<'_>) -> Result<(), Error> {
        if !self.is_in_snapshot {
            return Err(Error::Capture("they are in no snapshot".into()));
        }
        match *record {
            Record::BufferContents { buffer, offset, data } => {
                let gpu = gpu_of(&mut self.gpus, &self.state, "buffer", buffer)?;
                restore::buffer(gpu, &self.state, vk::BufferId(buffer), offset, data, self.next_read)?;
                self.state.write_buffer(vk::BufferId(buffer), offset, data);
            }
            Record::ImageContents { image, aspect, mip, layer, layout, data } => {
                let gpu = gpu_of(&mut self.gpus, &self.state, "image", image)?;
                let device = self.state.device_of(image).unwrap_or_default();
                let restorer = self.restorers.entry(device).or_insert_with(|| Restorer::new(&gpu.objects.device));
                let contents = ImageContents {
                    image: vk::ImageId(image),
                    aspect,
                    mip,
                    layer,
                    layout: vk::ImageLayout(layout),
                    data,
                };
                if restorer.image(gpu, &self.state, &contents)? {
                    self.state.restore_layout(image, aspect, mip, layer, layout);
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn end_snapshot(&mut self) -> Result<(), Error> {
        self.restorers.values().try_for_each(Restorer::check_complete)?;
        self.wait_for_all()?;
        self.gpus.values_mut().for_each(|gpu| gpu.last_target = None);
        self.state.end_snapshot();
        (self.is_in_snapshot, self.report.draws, self.working_frame) = (false, 0, 1);
        for gpu in self.gpus.values_mut() {
            let mut recorder = Recorder::new(gpu, None);
            let probe = &mut Probe { state: &self.state, recorder: &mut recorder, next_read: &mut self.next_read };
            self.observer.at_start(probe)?;
            if recorder.is_aside() {
                recorder.finish()?;
            }
        }
        self.rounds.iter_mut().for_each(Rounds::begin_frame);
        Ok(())
    }
}
