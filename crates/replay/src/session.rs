//! One pass over a capture.

use std::collections::BTreeSet;
use std::rc::Rc;

use vkscope_api::vk::{self, ObjectType};
use vkscope_api::{Arena, Args, Call, Command, Level};
use vkscope_format::{CallIndex, Capture, Record};
use vkscope_state::{Awaited, State};

use crate::batch::BatchRun;
use crate::device::Device;
use crate::driver::Driver;
use crate::gpu::Gpu;
use crate::recorder::Recorder;
use crate::{Error, Map, Needs, Observer, Options, Probe, ReadId, Report};

struct Session<'s> {
    options: &'s Options,
    observer: &'s mut dyn Observer,
    state: State,
    gpus: Map<vk::DeviceId, Gpu>,
    /// The name of each captured physical device.
    captured: Map<u64, String>,
    next_read: ReadId,
    report: Report,
    notes: BTreeSet<String>,
    driver: Rc<Driver>,
}

pub fn run(
    driver: Rc<Driver>,
    capture: &Capture,
    options: &Options,
    observer: &mut dyn Observer,
) -> Result<Report, Error> {
    let (state, gpus, captured, next_read, report, notes) = Default::default();
    let mut session = Session { options, observer, state, gpus, captured, next_read, report, notes, driver };
    let outcome = session.play(capture);
    for id in session.gpus.keys().copied().collect::<Vec<_>>() {
        session.close(id);
    }
    outcome.map(|()| Report {
        notes: session.notes.into_iter().collect(),
        findings: session.driver.findings.take(),
        ..session.report
    })
}

impl Session<'_> {
    fn play(&mut self, capture: &Capture) -> Result<(), Error> {
        let (mut records, mut arena) = (capture.records(), Arena::default());
        while let Some((index, record)) = records.next()? {
            match record {
                Record::Call { command, arguments, .. } => {
                    let command = Command::by_id(command).ok_or(vkscope_api::Error::UnknownCommand(command))?;
                    self.report.calls += 1;
                    if command.level == Level::Recorded {
                        self.state.record(index, command, arguments);
                        continue;
                    }
                    arena.reset();
                    self.driver.findings.enter(index);
                    self.call(index, command, arguments, &arena).map_err(|error| error.in_call(index, command.name))?;
                }
                Record::Query { command, arguments } => {
                    arena.reset();
                    let call = Call::decode(command, arguments, &arena)
                        .map_err(|error| Error::from(error).in_call(index, "a query after it"))?;
                    self.learn(index, &call);
                }
                Record::MemoryWrite { memory, offset, data } => {
                    self.write(vk::DeviceMemoryId(memory), offset, data)
                        .map_err(|error| error.in_call(index, "a write to memory after it"))?;
                }
                Record::FrameEnd => {
                    self.show_last_targets(|_, _| true)?;
                    self.state.end_frame();
                }
                Record::Outcome { .. } | Record::Device(_) | Record::Note(_) | Record::SourceBlock { .. } => {}
                Record::SnapshotEnd { .. }
                | Record::BufferContents { .. }
                | Record::ImageContents { .. }
                | Record::FrameHash { .. }
                | Record::MemoryHash { .. } => {}
            }
            let (done, total) = records.progress();
            if !self.observer.goes_on(&self.state, done, total) {
                return self.gpus.values_mut().try_for_each(|gpu| gpu.submissions.wait_for_all());
            }
        }
        if let Some(batch) = self.state.waiting_batches().min_by_key(|batch| batch.id) {
            self.notes.insert(format!(
                "the submit of call {} waits for a value that nothing in the capture signals, so it did not run",
                batch.submitted_by
            ));
        }
        self.show_last_targets(|_, _| true)?;
        self.gpus.values_mut().try_for_each(|gpu| gpu.submissions.wait_for_all())
    }

    fn learn(&mut self, index: CallIndex, call: &Call) -> Awaited {
        if let Args::GetPhysicalDeviceProperties(a) = call.args()
            && let Some(name) = a
                .properties
                .get()
                .and_then(|properties| std::ffi::CStr::from_bytes_until_nul(&properties.device_name).ok())
        {
            self.captured.insert(a.physical_device.0, name.to_string_lossy().into_owned());
        }
        self.state.apply(index, call)
    }

    fn call(
        &mut self,
        index: CallIndex,
        command: &'static Command,
        arguments: &[u8],
        arena: &Arena,
    ) -> Result<(), Error> {
        let call = Call::decode(command.id, arguments, arena)?;
        if call.failed() {
            return Ok(());
        }
        let device = self.state.device_of(call.dispatchable()).filter(|_| command.level == Level::Device);
        if let Some(&(_, destroyed)) = call.destroyed().first() {
            self.show_last_targets(|state, image| {
                [
                    Some(image.0),
                    state.placement(image.0).map(|at| at.memory.0),
                    state.device_of(image.0).map(|device| device.0),
                ]
                .contains(&Some(destroyed))
            })?;
        }
        let awaited = self.learn(index, &call);
        match (call.args(), device.and_then(|device| self.gpus.get_mut(&device))) {
            (Args::CreateDevice(a), _) => {
                self.create_device(a.device.get().copied().unwrap_or_default(), &call, arguments)?
            }
            (_, Some(gpu)) => gpu.issue(&self.state, &call, arguments, arena)?,
            (_, None) if command.level == Level::Device && call.dispatchable() != 0 => {
                return Err(Error::Capture(format!("object {} belongs to no device", call.dispatchable())));
            }
            _ => {}
        }
        self.end_objects()?;
        self.run_batches()?;
        if let Args::QueuePresentKHR(a) = call.args() {
            let shown = a.present_info.get().and_then(|info| self.state.presented(info).next());
            self.gpus.values_mut().for_each(|gpu| gpu.last_target = None);
            shown.map_or(Ok(()), |image| self.show(image))?;
        }
        match awaited {
            Awaited::Nothing => Ok(()),
            Awaited::Batches(batches) => {
                self.gpus.values_mut().try_for_each(|gpu| gpu.submissions.wait_for_batches(&batches))
            }
            Awaited::Device(device) => self.gpus.get_mut(&device).map_or(Ok(()), |gpu| gpu.submissions.wait_for_all()),
        }
    }

    fn create_device(&mut self, id: vk::DeviceId, call: &Call, arguments: &[u8]) -> Result<(), Error> {
        let captured = self.captured.get(&call.dispatchable()).map_or("", String::as_str);
        let physical = self.driver.choose(self.options.device.as_deref(), captured)?;
        let device = Device::create(self.driver.clone(), physical, call, arguments, self.observer.needs())?;
        if !device.capabilities.missing.is_empty() {
            let missing = Vec::from_iter(device.capabilities.missing.iter().map(String::as_str)).join(", ");
            tracing::debug!("{} lacks some of what the program enabled: {missing}", device.physical.name);
        }
        if !self.report.devices.contains(&device.physical.name) {
            self.report.devices.push(device.physical.name.clone());
        }
        self.close(id);
        self.gpus.insert(id, Gpu::new(device, self.options.timeout)?);
        Ok(())
    }

    fn end_objects(&mut self) -> Result<(), Error> {
        if self.state.ended().is_empty() {
            return Ok(());
        }
        self.gpus.values_mut().try_for_each(|gpu| gpu.submissions.wait_for_reads())?;
        let devices = self.state.ended().iter().filter(|(_, object)| object.kind == ObjectType::DEVICE);
        for id in devices.map(|(id, _)| vk::DeviceId(*id)).collect::<Vec<_>>() {
            self.gpus.get_mut(&id).map_or(Ok(()), |gpu| gpu.submissions.wait_for_all())?;
            self.close(id);
        }
        for gpu in self.gpus.values_mut() {
            self.state.ended().iter().for_each(|(id, _)| gpu.forget(*id));
        }
        Ok(())
    }

    fn close(&mut self, id: vk::DeviceId) {
        self.notes.extend(self.gpus.remove(&id).into_iter().flat_map(Gpu::close));
    }

    fn run_batches(&mut self) -> Result<(), Error> {
        while let Some(batch) = self.state.next_batch() {
            let gpu = self.state.device_of(batch.queue.0).and_then(|device| self.gpus.get_mut(&device));
            let gpu = gpu.ok_or_else(|| Error::Capture(format!("there is no queue {}", batch.queue.0)))?;
            BatchRun {
                state: &mut self.state,
                observer: self.observer,
                next_read: &mut self.next_read,
                draws: &mut self.report.draws,
            }
            .run(gpu, &batch)?;
        }
        Ok(())
    }

    fn write(&mut self, memory: vk::DeviceMemoryId, offset: u64, data: &[u8]) -> Result<(), Error> {
        let gpu = self.state.device_of(memory.0).and_then(|device| self.gpus.get_mut(&device));
        let gpu = gpu.ok_or_else(|| Error::Capture(format!("there is no memory {}", memory.0)))?;
        gpu.write_memory(&self.state, memory, offset, data, self.next_read)
    }

    /// Shows the last colour targets that are due, as the picture of a frame that nothing has presented.
    fn show_last_targets(&mut self, is_due: impl Fn(&State, vk::ImageId) -> bool) -> Result<(), Error> {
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

    fn show(&mut self, image: vk::ImageId) -> Result<(), Error> {
        let gpu = self.state.device_of(image.0).and_then(|device| self.gpus.get_mut(&device));
        let Some(gpu) = gpu.filter(|_| self.observer.needs() > Needs::Nothing) else { return Ok(()) };
        let mut recorder = Recorder::new(gpu, None);
        self.observer.picture(
            self.state.frame(),
            image,
            &mut Probe { state: &self.state, recorder: &mut recorder, next_read: &mut self.next_read },
        )?;
        if recorder.is_aside() { recorder.finish() } else { Ok(()) }
    }
}
