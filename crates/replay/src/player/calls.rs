//! Replays what the program does on the host: its calls, the objects that they destroy, and its writes to mapped
//! memory.

use vkscope_capture_format::CallIndex;
use vkscope_registry::vk::{self, ObjectType};
use vkscope_registry::{Arena, Args, Call, Level};
use vkscope_state::Awaited;

use super::{Player, gpu_of};
use crate::{Error, Observer};

impl Player {
    pub(super) fn learn(&mut self, index: CallIndex, call: &Call) -> Awaited {
        if self.captured.learn(call.args()).is_some() {
            self.gpus.values_mut().for_each(|gpu| self.captured.tell(gpu));
        }
        self.instances.track(call);
        self.cursor.apply_call(index, call)
    }

    pub(super) fn call(
        &mut self,
        observer: &mut dyn Observer,
        index: CallIndex,
        call: &Call,
        arguments: &[u8],
        arena: &Arena,
    ) -> Result<(), Error> {
        if call.failed() {
            return Ok(());
        }
        let is_on_device = call.command.level == Level::Device;
        let device = self.cursor.state.device_of(call.dispatchable()).filter(|_| is_on_device);
        if let Some(&(_, destroyed)) = call.destroyed().first() {
            self.show_last_targets(observer, |state, image| {
                let memory = state.placement(image.0).map(|at| at.memory.0);
                [Some(image.0), memory, state.device_of(image.0).map(|device| device.0)].contains(&Some(destroyed))
            })?;
        }
        if let Args::DestroyDevice(_) | Args::DestroyInstance(_) = call.args() {
            self.conclude_compiles(0)?;
        }
        let (is_due, is_first_time) = self.before_call(index, call)?;
        self.latest_call.awaited = Some(self.learn(index, call));
        let is_made = self.rounds.as_mut().is_some_and(|rounds| rounds.has_made(call));
        // Validation and the driver's statistics are about all that the program made.
        let may_skip = !self.options.validate && !self.options.executables;
        let is_unused = may_skip && self.pipeline_prescan.is_unused(&self.capture, call);
        let state = &self.cursor.state;
        match (call.args(), device.and_then(|device| self.gpus.get_mut(&device))) {
            _ if is_made || is_unused || !is_due => {}
            (Args::CreateDevice(a), _) => {
                self.create_device(a.device.get().copied().unwrap_or_default(), call, arguments, observer)?
            }
            (_, Some(gpu)) => {
                gpu.objects.command_layouts.note(call)?;
                gpu.look_ahead(&self.capture, state, call);
                gpu.issue(state, call, arguments, arena)?;
                gpu.objects.learn_buffer_layout(call)?;
                gpu.objects.learn_structure(state, call);
            }
            (_, None) if is_on_device && call.dispatchable() != 0 => {
                return Err(Error::Capture(format!("object {} belongs to no device", call.dispatchable())));
            }
            _ => {}
        }
        self.after_call(call);
        if let Args::QueuePresentKHR(a) = call.args() {
            self.latest_call.presents =
                Some(a.present_info.get().and_then(|info| self.cursor.state.presented(info).next()));
        }
        if is_first_time { self.end_objects() } else { Ok(()) }
    }

    fn end_objects(&mut self) -> Result<(), Error> {
        let (state, is_in_snapshot) = (&self.cursor.state, self.cursor.is_in_snapshot());
        let ended = Vec::from_iter(state.ended().iter().map(|(id, _)| *id));
        if ended.is_empty() || self.seeking.as_mut().is_some_and(|seeking| seeking.keeps(&ended)) {
            return Ok(());
        }
        self.gpus.values_mut().try_for_each(|gpu| gpu.submissions.wait_for_reads())?;
        if is_in_snapshot || state.ended().iter().any(|(_, object)| object.kind == ObjectType::DEVICE) {
            let is_ending = |id: &vk::DeviceId| is_in_snapshot || state.object(id.0).is_none();
            let mut ending = self.gpus.iter_mut().filter(|(id, _)| is_ending(id));
            ending.try_for_each(|(_, gpu)| gpu.submissions.wait_for_all())?;
        }
        self.destroy(ended);
        Ok(())
    }

    /// Destroys the replay's counterparts of these objects, unless a later round will need them.
    pub(super) fn destroy(&mut self, mut ids: Vec<u64>) {
        ids.retain(|id| !self.rounds.as_ref().is_some_and(|rounds| rounds.outlives_its_round(*id)));
        ids.iter().for_each(|id| self.close(vk::DeviceId(*id)));
        for gpu in self.gpus.values_mut() {
            ids.iter().for_each(|id| gpu.forget(*id));
        }
    }

    /// Call this after the cursor has taken the record.
    pub(super) fn write(&mut self, memory: vk::DeviceMemoryId, offset: u64, data: &[u8]) -> Result<(), Error> {
        let state = &self.cursor.state;
        let gpu = gpu_of(&mut self.gpus, state, "memory", memory.0)?;
        // Such bytes may be the image's, logged once the layer saw the work done and before the program waited for it.
        let is_opaque = |id| state.image(vk::ImageId(id)).is_some_and(|of| of.tiling != vk::ImageTiling::LINEAR);
        let written = offset..offset.saturating_add(data.len() as u64);
        if state.memory(memory).is_some_and(|bound| bound.overlapping(written.clone()).any(|(id, _)| is_opaque(id))) {
            gpu.submissions.wait_for_all()?;
        }
        if let Some(seeking) = &mut self.seeking {
            seeking.checkpoints.before_host_write(gpu, state, memory, written)?;
        }
        gpu.write_memory(state, memory, offset, data, self.next_read)
    }
}
