//! Writes commands into command buffers of our own, and submits each by itself.

use std::path::Path;

use rustc_hash::FxHashMap;
use vkscope_capture_format::{Capture, Record, Writer};
use vkscope_extraction::Error;
use vkscope_registry::vk::{self, Structure};
use vkscope_registry::{Arena, Arguments, Call, args};
use vkscope_state::own_calls::{encode, one};
use vkscope_state::{Batch, State};

const THREAD: u32 = 0;
const SUCCESS: vk::Result = vk::Result::SUCCESS;

pub struct BatchWriter {
    pub file: Writer,
    highest_id: u64,
    command_buffers: FxHashMap<vk::QueueId, vk::CommandBufferId>,
    /// Of the current batch.
    queue: (vk::DeviceId, vk::QueueId, u32),
    recording: Option<vk::CommandBufferId>,
}

pub fn encoded<'a>(arguments: impl Arguments<'a>) -> Result<Vec<u8>, Error> {
    encode(arguments).map_err(|cause| vkscope_replay::Error::Capture(cause.to_string()).into())
}

impl BatchWriter {
    /// Its own objects get ids above `highest_id`.
    pub fn create(like: &Capture, highest_id: u64, path: &Path) -> Result<Self, Error> {
        let mut file = Writer::create(path, like.summary().header.clone())?;
        file.favor_speed();
        Ok(Self { file, highest_id, command_buffers: FxHashMap::default(), queue: Default::default(), recording: None })
    }

    pub fn begin_batch(&mut self, state: &State, batch: &Batch) {
        self.queue = (state.device_of(batch.queue.0).unwrap_or_default(), batch.queue, batch.queue_family);
    }

    /// The first of the `arguments` is replaced by our command buffer.
    pub fn command(&mut self, command: u32, arguments: &[u8]) -> Result<(), Error> {
        let id = |id: u64| bincode::encode_to_vec(id, bincode::config::standard()).unwrap_or_default();
        let rest = arguments.get(id(Call::dispatchable_id(arguments).unwrap_or(0)).len()..).unwrap_or_default();
        let arguments = &[&id(self.command_buffer()?.0), rest].concat();
        Ok(self.file.append(&Record::Call { thread: THREAD, command, arguments }, &[])?)
    }

    /// Runs the commands so far, and waits for them. Returns false if there are none.
    pub fn submit(&mut self) -> Result<bool, Error> {
        let (Some(command_buffer), (_, queue, _)) = (self.recording.take(), self.queue) else { return Ok(false) };
        self.call(args::EndCommandBuffer { command_buffer, result: SUCCESS })?;
        let arena = Arena::default();
        let command_buffers = arena.array(&[command_buffer]);
        let submits = arena.array(&[vk::SubmitInfo { command_buffer_count: 1, command_buffers, ..Structure::empty() }]);
        self.call(args::QueueSubmit { queue, submit_count: 1, submits, fence: Default::default(), result: SUCCESS })?;
        self.call(args::QueueWaitIdle { queue, result: SUCCESS }).map(|()| true)
    }

    fn call<'a, A: Arguments<'a>>(&mut self, arguments: A) -> Result<(), Error> {
        Ok(self.file.append(&Record::Call { thread: THREAD, command: A::ID, arguments: &encoded(arguments)? }, &[])?)
    }

    fn command_buffer(&mut self) -> Result<vk::CommandBufferId, Error> {
        if let Some(recording) = self.recording {
            return Ok(recording);
        }
        let known = self.command_buffers.get(&self.queue.1).copied();
        let (command_buffer, info) = (known.map_or_else(|| self.allocate(), Ok)?, vk::CommandBufferBeginInfo::empty());
        self.call(args::BeginCommandBuffer { command_buffer, begin_info: one(&info), result: SUCCESS })?;
        Ok(*self.recording.insert(command_buffer))
    }

    fn allocate(&mut self) -> Result<vk::CommandBufferId, Error> {
        let ((device, queue, queue_family_index), arena) = (self.queue, Arena::default());
        self.highest_id = self.highest_id.wrapping_add(2);
        let (command_pool, command_buffer) =
            (vk::CommandPoolId(self.highest_id.wrapping_sub(1)), vk::CommandBufferId(self.highest_id));
        let flags = vk::CommandPoolCreateFlags::RESET_COMMAND_BUFFER;
        let info = vk::CommandPoolCreateInfo { flags, queue_family_index, ..Structure::empty() };
        let (create_info, allocator, result) = (one(&info), Default::default(), SUCCESS);
        self.call(args::CreateCommandPool {
            device,
            create_info,
            allocator,
            command_pool: one(&command_pool),
            result,
        })?;
        let info = vk::CommandBufferAllocateInfo { command_pool, command_buffer_count: 1, ..Structure::empty() };
        let (allocate_info, command_buffers) = (one(&info), arena.array(&[command_buffer]));
        self.call(args::AllocateCommandBuffers { device, allocate_info, command_buffers, result })?;
        self.command_buffers.insert(queue, command_buffer);
        Ok(command_buffer)
    }
}
