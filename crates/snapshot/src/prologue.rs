//! Command buffers of a stage's own, for what only a queue can restore.

use vkscope_api::vk::{self, Structure};
use vkscope_api::{Arena, Call, args};
use vkscope_format::{Record, Writer};
use vkscope_state::{Recorded, State};

use crate::Error;
use crate::kept::{STAGE_THREAD, one, write_call};

const SUCCESS: vk::Result = vk::Result::SUCCESS;

pub struct Prologue<'s> {
    state: &'s State,
    highest_id: u64,
    open: Option<(vk::QueueId, vk::CommandBufferId)>,
}

impl<'s> Prologue<'s> {
    /// Its own objects get ids above `highest_id`.
    pub fn new(state: &'s State, highest_id: u64) -> Self {
        Self { state, highest_id, open: None }
    }

    /// A command buffer that is being recorded, and that will run on this queue after all earlier ones.
    pub fn on(&mut self, queue: vk::QueueId, out: &mut Writer) -> Result<vk::CommandBufferId, Error> {
        if let Some((_, commands)) = self.open.filter(|(open, _)| *open == queue) {
            return Ok(commands);
        }
        self.submit(out)?;
        let device = self.state.device_of(queue.0).unwrap_or_default();
        let command_pool = vk::CommandPoolId(self.highest_id.wrapping_add(1));
        self.highest_id = self.highest_id.wrapping_add(2);
        let (command_buffer, arena) = (vk::CommandBufferId(self.highest_id), Arena::default());

        let queue_family_index = self.state.queue_family(queue).unwrap_or(0);
        let info = vk::CommandPoolCreateInfo { queue_family_index, ..Structure::empty() };
        let (create_info, allocator) = (one(&info), Default::default());
        let create = args::CreateCommandPool {
            device,
            create_info,
            allocator,
            command_pool: one(&command_pool),
            result: SUCCESS,
        };
        write_call(create, out)?;
        let info = vk::CommandBufferAllocateInfo { command_pool, command_buffer_count: 1, ..Structure::empty() };
        let (allocate_info, command_buffers) = (one(&info), arena.array(&[command_buffer]));
        write_call(args::AllocateCommandBuffers { device, allocate_info, command_buffers, result: SUCCESS }, out)?;
        let info = vk::CommandBufferBeginInfo::empty();
        write_call(args::BeginCommandBuffer { command_buffer, begin_info: one(&info), result: SUCCESS }, out)?;
        self.open = Some((queue, command_buffer));
        Ok(command_buffer)
    }

    /// Records one of the program's commands again.
    pub fn repeat(&mut self, queue: vk::QueueId, recorded: &Recorded, out: &mut Writer) -> Result<(), Error> {
        let encoded = |id: u64| bincode::encode_to_vec(id, bincode::config::standard()).unwrap_or_default();
        let old = encoded(Call::dispatchable_id(recorded.arguments()).unwrap_or(0));
        let rest = recorded.arguments().get(old.len()..).unwrap_or_default();
        let arguments = &[&encoded(self.on(queue, out)?.0), rest].concat();
        Ok(out.append(&Record::Call { thread: STAGE_THREAD, command: recorded.command().id, arguments }, &[])?)
    }

    /// Runs what has been recorded, and waits for it.
    pub fn submit(&mut self, out: &mut Writer) -> Result<(), Error> {
        let Some((queue, command_buffer)) = self.open.take() else { return Ok(()) };
        write_call(args::EndCommandBuffer { command_buffer, result: SUCCESS }, out)?;
        let arena = Arena::default();
        let command_buffers = arena.array(&[command_buffer]);
        let submits = arena.array(&[vk::SubmitInfo { command_buffer_count: 1, command_buffers, ..Structure::empty() }]);
        let fence = Default::default();
        write_call(args::QueueSubmit { queue, submit_count: 1, submits, fence, result: SUCCESS }, out)?;
        write_call(args::QueueWaitIdle { queue, result: SUCCESS }, out)
    }
}
