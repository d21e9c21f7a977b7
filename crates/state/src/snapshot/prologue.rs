//! Command buffers and other objects that a snapshot adds, for state that only work on a queue can restore.

use crate::{Recorded, State};
use vkscope_capture_format::{Record, Writer};
use vkscope_registry::vk::{self, Structure};
use vkscope_registry::{Arena, Call, args};

use crate::snapshot::Error;
use crate::snapshot::kept::{SNAPSHOT_THREAD, one, write_call};

const SUCCESS: vk::Result = vk::Result::SUCCESS;

/// An address for buffers of ours, more than 4 GiB above `used`.
///
/// A replay takes any 64 bits that fall inside a buffer for an address. With a small low half, that would be true of
/// two neighbouring indices in a large mesh.
fn address_above(used: u64) -> u64 {
    (used | u64::from(u32::MAX)).wrapping_add(1 + 0x1_a5c3_0000)
}

/// A buffer for the inputs of builds, with memory of its own.
pub struct OwnBuffer {
    device: vk::DeviceId,
    memory: vk::DeviceMemoryId,
    pub id: vk::BufferId,
    /// An invented address. A replay relocates it like any other.
    pub address: u64,
}

impl OwnBuffer {
    pub fn destroy(self, out: &mut Writer) -> Result<(), Error> {
        let (Self { device, memory, id, .. }, allocator) = (self, Default::default());
        write_call(args::DestroyBuffer { device, buffer: id, allocator }, out)?;
        write_call(args::FreeMemory { device, memory, allocator }, out)
    }
}

pub struct Prologue<'s> {
    state: &'s State,
    highest_id: u64,
    next_address: u64,
    open: Option<(vk::QueueId, vk::CommandBufferId)>,
}

impl<'s> Prologue<'s> {
    /// Its own objects get ids above `highest_id`.
    pub fn new(state: &'s State, highest_id: u64) -> Self {
        let end = |(id, _)| match state.buffer(vk::BufferId(id)) {
            Some(buffer) => Some(buffer.address?.saturating_add(buffer.size)),
            None => state.structure_address(vk::AccelerationStructureIdKHR(id)),
        };
        let highest_address = state.objects().filter_map(end).max().unwrap_or(0);
        Self { state, highest_id, next_address: address_above(highest_address), open: None }
    }

    fn new_id(&mut self) -> u64 {
        self.highest_id = self.highest_id.wrapping_add(1);
        self.highest_id
    }

    pub fn create_buffer(&mut self, device: vk::DeviceId, size: u64, out: &mut Writer) -> Result<OwnBuffer, Error> {
        let (id, memory) = (vk::BufferId(self.new_id()), vk::DeviceMemoryId(self.new_id()));
        if self.next_address.wrapping_add(size) >> 32 != self.next_address >> 32 {
            self.next_address = address_above(self.next_address);
        }
        let (address, allocator, result) = (self.next_address, Default::default(), SUCCESS);
        self.next_address = address.wrapping_add(size);
        let info = vk::BufferCreateInfo { size, usage: crate::SNAPSHOT_BUFFER_USAGE, ..Structure::empty() };
        write_call(args::CreateBuffer { device, create_info: one(&info), allocator, buffer: one(&id), result }, out)?;
        let info = vk::MemoryAllocateInfo { allocation_size: size, ..Structure::empty() };
        let allocate_info = one(&info);
        write_call(args::AllocateMemory { device, allocate_info, allocator, memory: one(&memory), result }, out)?;
        write_call(args::BindBufferMemory { device, buffer: id, memory, memory_offset: 0, result }, out)?;
        let info = vk::BufferDeviceAddressInfo { buffer: id, ..Structure::empty() };
        write_call(args::GetBufferDeviceAddress { device, info: one(&info), result: address }, out)?;
        Ok(OwnBuffer { device, memory, id, address })
    }

    /// Its size of one byte tells that it lies nowhere. A replay gives it storage that suits its builds.
    pub fn create_structure(
        &mut self,
        buffer: &OwnBuffer,
        ty: vk::AccelerationStructureTypeKHR,
        out: &mut Writer,
    ) -> Result<vk::AccelerationStructureIdKHR, Error> {
        let id = vk::AccelerationStructureIdKHR(self.new_id());
        let info = vk::AccelerationStructureCreateInfoKHR { buffer: buffer.id, size: 1, ty, ..Structure::empty() };
        let create = args::CreateAccelerationStructureKHR {
            device: buffer.device,
            create_info: one(&info),
            allocator: Default::default(),
            acceleration_structure: one(&id),
            result: SUCCESS,
        };
        write_call(create, out).map(|()| id)
    }

    /// A command buffer that is being recorded, and that will run on this queue after all earlier ones.
    pub fn on(&mut self, queue: vk::QueueId, out: &mut Writer) -> Result<vk::CommandBufferId, Error> {
        if let Some((_, commands)) = self.open.filter(|(open, _)| *open == queue) {
            return Ok(commands);
        }
        self.submit(out)?;
        let device = self.state.device_of(queue.0).unwrap_or_default();
        let command_pool = vk::CommandPoolId(self.new_id());
        let (command_buffer, arena) = (vk::CommandBufferId(self.new_id()), Arena::default());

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
        Ok(out.append(&Record::Call { thread: SNAPSHOT_THREAD, command: recorded.command().id, arguments }, &[])?)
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
