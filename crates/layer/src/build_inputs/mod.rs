//! Keeps the inputs of acceleration structure builds, since a later trim point may need them.
//!
//! Programs free or overwrite those bytes at once, so each build command is followed by copies into buffers of ours.
//! Vulkan forbids recording a command buffer anew while it runs, so from then on the copies can be read with no wait.
//! Most are outdated by the next frame's build and are never read. The others go to `vkscope capture`, which keeps them
//! on disk.

mod copies;

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use vkscope_capture_format::ring_buffer::{ChosenFrames, Plan};
use vkscope_registry::{Arena, Args, Arguments, Call, RawCall, args, vk};
use vkscope_state::{Cursor, State};

use self::copies::{Copies, Pool};
use crate::dispatch::Table;
use crate::model::Model;
use crate::recorder::Recorder;

/// The most memory that finished copies may take while they wait for a later build to outdate them.
const MAX_RETIRED_BYTES: u64 = 64 << 20;

#[derive(Default)]
pub struct BuildInputs {
    /// The copies of the command buffers that may still run.
    recorded: FxHashMap<vk::CommandBufferId, Copies>,
    /// The copies of the command buffers that will not run again, the oldest first.
    retired: VecDeque<Copies>,
    /// By the serial number of the device.
    pools: FxHashMap<u64, Pool>,
    simultaneous: rustc_hash::FxHashSet<vk::CommandBufferId>,
}

/// Whether any range of frames starts at a trim point, and so needs a snapshot.
pub fn has_trim_points(plan: &Plan) -> bool {
    !plan.frames.begin_at_the_start() || matches!(&plan.frames, ChosenFrames::Runs(runs) if runs.len() > 1)
}

/// Call this after a `vkCmd` call has gone to the driver and to the log.
pub fn copy(recorder: &Recorder, table: &Table, call: &RawCall) -> Option<()> {
    if call.command.id != args::CmdBuildAccelerationStructuresKHR::ID || !has_trim_points(recorder.plan()) {
        return None;
    }
    let handle = call.dispatchable() as u64;
    let id = vk::CommandBufferId(
        recorder.ids.id(table.scope.key(vk::ObjectType::COMMAND_BUFFER, handle), vkscope_registry::Role::Used),
    );
    let Model { cursor: Cursor { state, .. }, build_inputs, .. } = &mut *recorder.model();
    let (recording, arena) = (recorder.recordings.get(&id.0)?, Arena::default());
    let (command, arguments) = recording.last()?;
    let Args::CmdBuildAccelerationStructuresKHR(build) = Call::decode(command.id, arguments, &arena).ok()?.args()
    else {
        return None;
    };
    let pool = build_inputs.pools.entry(table.scope.device).or_insert_with(|| Pool::new(table));
    let copies = build_inputs.recorded.entry(id).or_insert_with(|| Copies::new(pool));
    // SAFETY: the command buffer is recording outside a render pass, as the build needs, and this thread has it.
    if let Err(error) = unsafe { copies.record(recorder, state, pool, handle, &recording, build) } {
        recorder.note(format!("the inputs of an acceleration structure could not be kept: {error}"));
    }
    Some(())
}

/// Frees all that is ours on a device that is about to be destroyed.
pub fn release_device(recorder: &Recorder, table: &Table) {
    let (inputs, device) = (&mut recorder.model().build_inputs, table.scope.device);
    inputs.recorded.retain(|_, copies| copies.device != device);
    inputs.retired.retain(|copies| copies.device != device);
    inputs.pools.remove(&device);
}

impl BuildInputs {
    /// Call this after the state has run the batches that a call unblocks, and before the driver gets them.
    pub fn track(&mut self, recorder: &Recorder, state: &mut State, args: Args) {
        if let Args::BeginCommandBuffer(a) = args {
            let flag = vk::CommandBufferUsageFlags::SIMULTANEOUS_USE;
            match a.begin_info.get().is_some_and(|info| info.flags.intersects(flag)) {
                true => self.simultaneous.insert(a.command_buffer),
                false => self.simultaneous.remove(&a.command_buffer),
            };
        }
        // Those that the same batches have outdated are dropped here.
        let commands = Vec::from_iter(state.take_build_commands().iter().map(Arc::downgrade));
        for command in commands.iter().filter_map(|command| command.upgrade()) {
            if let Some(copies) = self.recorded.get_mut(&command.command_buffer) {
                copies.submit(recorder, &command, !self.simultaneous.contains(&command.command_buffer));
            }
        }
        match args {
            _ if self.recorded.is_empty() => {}
            Args::BeginCommandBuffer(a) => self.retire(recorder, a.command_buffer),
            Args::ResetCommandBuffer(a) => self.retire(recorder, a.command_buffer),
            Args::ResetCommandPool(a) => {
                let children = state.children(a.command_pool.0);
                children.into_iter().for_each(|id| self.retire(recorder, vk::CommandBufferId(id)));
            }
            _ => {}
        }
    }

    pub fn forget(&mut self, recorder: &Recorder, id: vk::CommandBufferId) {
        self.simultaneous.remove(&id);
        self.retire(recorder, id);
    }

    /// Logs all that a structure still needs.
    ///
    /// # Safety
    /// No device has work.
    pub unsafe fn log(&mut self, recorder: &Recorder) {
        // SAFETY: by the contract above.
        self.recorded.values_mut().chain(&mut self.retired).for_each(|copies| unsafe { copies.log_all(recorder) });
        self.retired.clear();
        self.pools.values_mut().for_each(Pool::clear);
    }

    fn retire(&mut self, recorder: &Recorder, id: vk::CommandBufferId) {
        let Some(copies) = self.recorded.remove(&id) else { return };
        self.retired.push_back(copies);
        let mut bytes: u64 = self.retired.iter().filter(|copies| copies.is_needed()).map(Copies::bytes).sum();
        for mut copies in std::mem::take(&mut self.retired) {
            if copies.is_needed() {
                if bytes <= MAX_RETIRED_BYTES {
                    self.retired.push_back(copies);
                    continue;
                }
                bytes -= copies.bytes();
                // SAFETY: its command buffer has been reset or freed, so it is not running.
                unsafe { copies.log_all(recorder) };
            }
            if let Some(pool) = self.pools.get_mut(&copies.device) {
                pool.take_back(copies);
            }
        }
    }
}
