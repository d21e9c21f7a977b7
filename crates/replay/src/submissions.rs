//! The command buffer being recorded, those in flight, and the staging memory that their reads are copied to.

use std::any::Any;
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use ash::vk as raw;
use gpu_allocator::MemoryLocation;
use vkscope_capture_format::CallIndex;
use vkscope_state::{Batch, BatchId};

use crate::device::Device;
use crate::memory::OwnBuffer;
use crate::objects::Owned;
use crate::placeholder::Placeholder;
use crate::queues::MAIN;
use crate::timelines::Timelines;
use crate::{Error, Receiver, blame};

/// One submission's reads fit in this, unless a single read is larger.
pub const STAGING_BYTES: u64 = 16 << 20;

/// Larger staging buffers are freed after one use. This one holds a 4K target of 16-bit floats, or a 4096² shadow map,
/// which a dump reads after every draw.
const MAX_KEPT_STAGING_BYTES: u64 = 5 * STAGING_BYTES;

/// Enough to keep the device busy while the host empties staging memory, and so the bound on that memory.
const MAX_IN_FLIGHT: usize = 3;
/// With several queues, waiting for one would hold back the work of another.
const MAX_IN_FLIGHT_ON_QUEUES: usize = 256;

type Afterwards = Box<dyn FnOnce(&Device) -> Result<(), Error>>;

struct Submission {
    queue: usize,
    /// What it signals on its queue's timeline, if there are several queues.
    value: u64,
    pool: Owned,
    commands: raw::CommandBuffer,
    fence: Owned,
    batch: Option<(BatchId, CallIndex)>,
    staging: Option<OwnBuffer>,
    reads: Vec<(Range<u64>, Receiver)>,
    afterwards: Vec<Afterwards>,
    /// Objects that only its commands use, kept alive until they have run.
    kept: Vec<Box<dyn Any>>,
}

pub struct Submissions {
    open: Submission,
    is_begun: bool,
    in_flight: VecDeque<Submission>,
    spare: Vec<Submission>,
    timeout: Duration,
    is_hung: bool,
    placeholder: Option<Placeholder>,
    timelines: Option<Timelines>,
    device: Rc<Device>,
}

impl Submissions {
    pub fn new(device: &Rc<Device>, timeout: Duration) -> Result<Self, Error> {
        Ok(Self {
            open: Submission::new(device, MAIN)?,
            is_begun: false,
            in_flight: VecDeque::new(),
            spare: Vec::new(),
            timeout,
            is_hung: false,
            placeholder: Placeholder::new(device)?,
            timelines: Timelines::new(device)?,
            device: device.clone(),
        })
    }

    /// What is recorded from now on goes to the batch's queue, behind the batches that it waits for. Returns whether
    /// that may run beside earlier work.
    pub fn begin_batch(&mut self, batch: &Batch) -> Result<bool, Error> {
        let Some(queue) = self.timelines.as_mut().map(|timelines| timelines.queue_of(&self.device, batch)) else {
            return Ok(false);
        };
        if self.is_begun || !self.open.kept.is_empty() {
            self.submit(None)?;
        }
        for earlier in self.in_flight.iter().filter(|of| of.batch.is_some_and(|(id, _)| batch.awaits.contains(&id))) {
            self.timelines.iter_mut().for_each(|timelines| timelines.wait_for(earlier.queue, earlier.value));
        }
        self.switch_to(queue).map(|()| true)
    }

    /// Call this after the batch's last submit. The replay's own work goes to the main queue.
    pub fn end_batch(&mut self) -> Result<(), Error> {
        self.switch_to(MAIN)
    }

    pub fn queues_used(&self) -> usize {
        self.timelines.as_ref().map_or(1, Timelines::used)
    }

    fn switch_to(&mut self, queue: usize) -> Result<(), Error> {
        if self.open.queue != queue {
            let next = self.spare_for(queue)?;
            self.spare.push(std::mem::replace(&mut self.open, next));
        }
        Ok(())
    }

    fn spare_for(&mut self, queue: usize) -> Result<Submission, Error> {
        let position = self.spare.iter().rposition(|spare| spare.queue == queue);
        position.map_or_else(|| Submission::new(&self.device, queue), |position| Ok(self.spare.remove(position)))
    }

    /// The command buffer to record into. Each starts with a full barrier, which stands for the program's semaphores.
    pub fn commands(&mut self) -> Result<raw::CommandBuffer, Error> {
        if !self.is_begun {
            let info = raw::CommandBufferBeginInfo::default().flags(raw::CommandBufferUsageFlags::ONE_TIME_SUBMIT);
            // SAFETY: the buffer is not in use.
            unsafe { self.device.raw.begin_command_buffer(self.open.commands, &info) }?;
            self.is_begun = true;
            if let Some(Placeholder { pipeline, .. }) = self.placeholder.as_ref().filter(|_| self.open.queue == MAIN) {
                let point = raw::PipelineBindPoint::GRAPHICS;
                // SAFETY: the buffer is being recorded, and the pipeline outlives it.
                unsafe { self.device.raw.cmd_bind_pipeline(self.open.commands, point, pipeline.get()) };
            }
            self.barrier(&[])?;
        }
        Ok(self.open.commands)
    }

    /// Orders all that came before all that comes after, the host included.
    pub fn barrier(&mut self, images: &[raw::ImageMemoryBarrier]) -> Result<(), Error> {
        use raw::{AccessFlags as Access, PipelineStageFlags as Stages};
        let memory = raw::MemoryBarrier::default()
            .src_access_mask(Access::MEMORY_WRITE)
            .dst_access_mask(Access::MEMORY_READ | Access::MEMORY_WRITE | Access::HOST_READ);
        let commands = self.commands()?;
        // SAFETY: the buffer is being recorded, and callers are outside any pass.
        unsafe {
            self.device.raw.cmd_pipeline_barrier(
                commands,
                Stages::ALL_COMMANDS,
                Stages::ALL_COMMANDS | Stages::HOST,
                Default::default(),
                &[memory],
                &[],
                images,
            )
        };
        Ok(())
    }

    /// Holds a value until the commands recorded so far have run.
    pub fn keep(&mut self, value: impl Any) {
        self.open.kept.push(Box::new(value));
    }

    /// Does something when the commands recorded so far have run.
    pub fn afterwards(&mut self, work: Afterwards) {
        self.open.afterwards.push(work);
    }

    pub fn has_room(&self, size: u64, alignment: u64) -> bool {
        self.open.reads.is_empty() || self.open.next_offset(alignment).saturating_add(size) <= STAGING_BYTES
    }

    /// Where the next read goes. There must be room.
    pub fn staging(&mut self, size: u64, alignment: u64) -> Result<(raw::Buffer, u64), Error> {
        let offset = self.open.next_offset(alignment);
        let staging = match self.open.staging.take().filter(|staging| offset + size <= staging.allocation.size()) {
            Some(staging) => staging,
            None => OwnBuffer::new(
                &self.device,
                size.next_multiple_of(4).max(STAGING_BYTES),
                vkscope_transfer::STAGING_USAGE,
                MemoryLocation::GpuToCpu,
            )?,
        };

        Ok((self.open.staging.insert(staging).buffer.get(), offset))
    }

    pub fn expect(&mut self, staged: Range<u64>, receiver: Receiver) {
        self.open.reads.push((staged, receiver));
    }

    /// `batch` is the one that these commands are a part of.
    pub fn submit(&mut self, batch: Option<(BatchId, CallIndex)>) -> Result<(), Error> {
        let commands = [self.commands()?];
        let (call, device) = (batch.map_or(self.device.driver.findings.call(), |(_, call)| call), &self.device);
        blame::set_running(self.running().chain([call]));
        let order = self.timelines.as_mut().map(|timelines| timelines.advance(self.open.queue, batch.is_none()));
        let (waits, awaited): (Vec<_>, Vec<_>) = order.iter().flat_map(|(waits, _)| waits).copied().unzip();
        let (signals, reached): (Vec<_>, Vec<_>) = order.iter().map(|(_, signal)| *signal).unzip();
        let stages = vec![raw::PipelineStageFlags::ALL_COMMANDS; waits.len()];
        let mut values = raw::TimelineSemaphoreSubmitInfo::default()
            .wait_semaphore_values(&awaited)
            .signal_semaphore_values(&reached);
        let mut info = raw::SubmitInfo::default().command_buffers(&commands);
        if order.is_some() {
            info = info
                .wait_semaphores(&waits)
                .wait_dst_stage_mask(&stages)
                .signal_semaphores(&signals)
                .push_next(&mut values);
        }
        // SAFETY: the buffer is being recorded, and the fence is not signalled.
        blame::during(call, &"a submit", || unsafe {
            device.raw.end_command_buffer(commands[0])?;
            device.raw.queue_submit(device.queues.all[self.open.queue].handle, &[info], self.open.fence.get())
        })?;
        let next = self.spare_for(self.open.queue)?;
        (self.open.batch, self.open.value, self.is_begun) = (batch, reached.first().copied().unwrap_or(0), false);
        self.in_flight.push_back(std::mem::replace(&mut self.open, next));
        let reading = self.in_flight.iter().filter(|submission| !submission.reads.is_empty()).count();
        let most = if order.is_some() && reading < MAX_IN_FLIGHT { MAX_IN_FLIGHT_ON_QUEUES } else { MAX_IN_FLIGHT };
        (most..self.in_flight.len()).try_for_each(|_| self.wait_for(0))
    }

    fn running(&self) -> impl Iterator<Item = CallIndex> + Clone {
        self.in_flight.iter().filter_map(|submission| Some(submission.batch?.1))
    }

    pub fn wait_for_batches(&mut self, batches: &[BatchId]) -> Result<(), Error> {
        self.wait_through(|submission| submission.batch.is_some_and(|(batch, _)| batches.contains(&batch)))
    }

    /// Waits for pending reads. One may cover bytes that the program was free to change while its own work ran.
    pub fn wait_for_reads(&mut self) -> Result<(), Error> {
        self.wait_through(|submission| !submission.reads.is_empty() || !submission.afterwards.is_empty())
    }

    pub fn wait_for_all(&mut self) -> Result<(), Error> {
        self.wait_through(|_| true)
    }

    /// Also waits for what comes before on the same queue.
    fn wait_through(&mut self, is_awaited: impl Fn(&Submission) -> bool) -> Result<(), Error> {
        while let Some(queue) = self.in_flight.iter().find(|submission| is_awaited(submission)).map(|of| of.queue) {
            self.wait_for(self.in_flight.iter().position(|submission| submission.queue == queue).unwrap_or(0))?;
        }
        Ok(())
    }

    /// Delivers the reads of earlier submissions, runs `meanwhile`, and delivers the read that was submitted last. The
    /// other reads of that submission come later, so the host can work on them while the device runs the next one.
    pub fn wait_for_last_read(&mut self, meanwhile: impl FnOnce()) -> Result<(), Error> {
        while self.in_flight.len() > 1 {
            self.wait_for(0)?;
        }
        meanwhile();
        self.wait_for_fence(0)?;
        let Some(done) = self.in_flight.front_mut() else { return Ok(()) };
        done.reads.pop().map_or(Ok(()), |read| done.deliver(read))
    }

    fn wait_for(&mut self, position: usize) -> Result<(), Error> {
        self.wait_for_fence(position)?;
        let Some(mut done) = self.in_flight.remove(position) else { return Ok(()) };
        blame::set_running(self.running());
        done.recycle(&self.device)?;
        self.spare.push(done);
        Ok(())
    }

    fn wait_for_fence(&mut self, position: usize) -> Result<(), Error> {
        let Some(awaited) = self.in_flight.get(position) else { return Ok(()) };
        let _span = tracing::trace_span!("wait for the device").entered();
        let nanoseconds = u64::try_from(self.timeout.as_nanos()).unwrap_or(u64::MAX);
        // SAFETY: the fence is this device's.
        if let Err(result) = unsafe { self.device.raw.wait_for_fences(&[awaited.fence.get()], true, nanoseconds) } {
            self.is_hung = result == raw::Result::TIMEOUT;
            let error = if self.is_hung {
                Error::Device(format!("the device did not finish it in {:?}", self.timeout))
            } else {
                result.into()
            };
            return Err(awaited.batch.into_iter().fold(error, |error, (_, call)| error.in_call(call, "a submit")));
        }
        Ok(())
    }

    /// Returns whether the device is done with everything, so that it may be destroyed.
    pub fn wait_until_idle(&mut self) -> bool {
        if !self.is_hung {
            // SAFETY: the device is alive. It is done with everything whether or not it has been lost.
            let _ = unsafe { self.device.raw.device_wait_idle() };
            blame::set_running(std::iter::empty());
        }
        !self.is_hung
    }
}

impl Submission {
    fn new(device: &Rc<Device>, queue: usize) -> Result<Self, Error> {
        // SAFETY: the arguments are valid, and the pool frees its buffer.
        unsafe {
            let info = raw::CommandPoolCreateInfo::default()
                .flags(raw::CommandPoolCreateFlags::TRANSIENT)
                .queue_family_index(device.queues.all[queue].family);
            let pool = Owned::new(device, device.raw.create_command_pool(&info, None)?);
            let commands = device.raw.allocate_command_buffers(
                &raw::CommandBufferAllocateInfo::default().command_pool(pool.get()).command_buffer_count(1),
            )?[0];
            let fence = Owned::new(device, device.raw.create_fence(&Default::default(), None)?);
            Ok(Self {
                queue,
                value: 0,
                pool,
                commands,
                fence,
                batch: None,
                staging: None,
                reads: Vec::new(),
                afterwards: Vec::new(),
                kept: Vec::new(),
            })
        }
    }

    /// Delivers a submission's reads to their receivers. The device must be done with it.
    fn recycle(&mut self, device: &Device) -> Result<(), Error> {
        // SAFETY: neither is in use any more.
        unsafe {
            device.raw.reset_fences(&[self.fence.get()])?;
            device.raw.reset_command_pool(self.pool.get(), Default::default())?;
        }
        self.afterwards.drain(..).try_for_each(|work| work(device))?;
        self.kept.clear();
        std::mem::take(&mut self.reads).into_iter().try_for_each(|read| self.deliver(read))?;
        self.staging.take_if(|staging| staging.allocation.size() > MAX_KEPT_STAGING_BYTES);
        Ok(())
    }

    fn deliver(&self, (range, receiver): (Range<u64>, Receiver)) -> Result<(), Error> {
        self.staging.as_ref().and_then(|staging| staging.allocation.change(range, receiver)).unwrap_or(Ok(()))
    }

    fn next_offset(&self, alignment: u64) -> u64 {
        self.reads.last().map_or(0, |(range, _)| range.end.next_multiple_of(4)).next_multiple_of(alignment)
    }
}
