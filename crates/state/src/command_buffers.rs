//! Command buffers, kept as the encoded commands that were recorded into them.

use std::ops::Range;
use std::sync::Arc;

use vkscope_capture_format::CallIndex;
use vkscope_registry::{Args, Arguments, Call, Command, Error, vk};

use crate::{Map, State};

#[derive(Clone, Default)]
pub struct Recording {
    commands: Vec<(CallIndex, &'static Command, Range<usize>)>,
    bytes: Vec<u8>,
}

impl Recording {
    #[inline]
    pub fn push(&mut self, at: CallIndex, command: &'static Command, arguments: &[u8]) {
        self.commands.push((at, command, self.bytes.len()..self.bytes.len() + arguments.len()));
        self.bytes.extend_from_slice(arguments);
    }

    pub fn command_count(&self) -> usize {
        self.commands.len()
    }

    pub fn last(&self) -> Option<(&'static Command, &[u8])> {
        self.commands.last().map(|(_, command, bytes)| (*command, &self.bytes[bytes.clone()]))
    }

    /// Whether the commands at these positions surely write nothing that an acceleration structure is built from.
    pub fn keeps_build_inputs(&self, positions: Range<usize>) -> bool {
        const HARMLESS: [&str; 5] = [
            "vkCmdBuildAccelerationStructuresKHR",
            "vkCmdPipelineBarrier",
            "vkCmdWriteAccelerationStructuresProperties",
            "vkCmdBeginDebugUtilsLabel",
            "vkCmdEndDebugUtilsLabel",
        ];
        let is_harmless = |command: &Command| HARMLESS.iter().any(|start| command.name.starts_with(start));
        self.commands.get(positions).is_some_and(|between| between.iter().all(|(_, command, _)| is_harmless(command)))
    }
}

/// One command of a recording.
#[derive(Clone)]
pub struct Recorded {
    recording: Arc<Recording>,
    position: usize,
}

impl Recorded {
    /// A command of our own, which stands for some of the work of the program's call `at`.
    pub(crate) fn own<'a, A: Arguments<'a>>(at: CallIndex, arguments: A) -> Result<Self, Error> {
        let mut recording = Recording::default();
        recording.push(at, Command::of::<A>(), &crate::own_calls::encode(arguments)?);
        Ok(Self { recording: Arc::new(recording), position: 0 })
    }

    pub(crate) fn first(recording: Arc<Recording>) -> Option<Self> {
        (!recording.commands.is_empty()).then_some(Self { recording, position: 0 })
    }

    pub(crate) fn following(&self) -> Option<Self> {
        let position = self.position + 1;
        (position < self.recording.commands.len()).then(|| Self { recording: self.recording.clone(), position })
    }

    /// Moves to the next command. Returns false, and stays, if this is the last.
    pub(crate) fn advance(&mut self) -> bool {
        let has_next = self.position + 1 < self.recording.commands.len();
        self.position += usize::from(has_next);
        has_next
    }

    /// Whether `earlier` is before it in its command buffer, and a build finds the same bytes at both.
    pub fn has_build_inputs_of(&self, earlier: &Self) -> bool {
        Arc::ptr_eq(&self.recording, &earlier.recording)
            && earlier.position < self.position
            && self.recording.keeps_build_inputs(earlier.position..self.position)
    }

    pub(crate) fn position(&self) -> usize {
        self.position
    }

    pub fn index(&self) -> CallIndex {
        self.recording.commands[self.position].0
    }

    pub fn command(&self) -> &'static Command {
        self.recording.commands[self.position].1
    }

    pub fn arguments(&self) -> &[u8] {
        &self.recording.bytes[self.recording.commands[self.position].2.clone()]
    }
}

#[derive(Clone, Default)]
struct CommandBuffer {
    is_secondary: bool,
    begun: Option<CallIndex>,
    recording: Arc<Recording>,
}

#[derive(Clone, Default)]
pub struct CommandBuffers(Map<vk::CommandBufferId, CommandBuffer>);

impl CommandBuffers {
    pub fn command_count(&self) -> usize {
        self.0.values().map(|buffer| buffer.recording.command_count()).sum()
    }

    pub fn argument_bytes(&self) -> usize {
        self.0.values().map(|buffer| buffer.recording.bytes.len()).sum()
    }

    pub fn forget(&mut self, id: u64) {
        self.0.remove(&vk::CommandBufferId(id));
    }

    fn reset(&mut self, id: vk::CommandBufferId, begun: Option<CallIndex>) {
        if let Some(buffer) = self.0.get_mut(&id) {
            buffer.begun = begun;
            // The next recording is likely to need as much room.
            match Arc::get_mut(&mut buffer.recording) {
                Some(Recording { commands, bytes }) => {
                    commands.clear();
                    bytes.clear();
                }
                None => buffer.recording = Arc::default(),
            }
        }
    }
}

pub(crate) fn no_command_buffer(command: &Command, id: vk::CommandBufferId) -> Error {
    Error::Arguments { command: command.name, cause: format!("there is no command buffer {}", id.0) }
}

impl State {
    /// Stores a `vkCmd` call, undecoded, in its command buffer.
    #[inline]
    pub(crate) fn record(&mut self, at: CallIndex, command: &'static Command, arguments: &[u8]) -> Result<(), Error> {
        let id = vk::CommandBufferId(Call::dispatchable_id(arguments).unwrap_or(0));
        let buffer = self.command_buffers.0.get_mut(&id).ok_or_else(|| no_command_buffer(command, id))?;
        Arc::make_mut(&mut buffer.recording).push(at, command, arguments);
        Ok(())
    }

    /// For a caller that gathers the commands itself, so that recording threads need not share this state.
    pub fn set_recording(&mut self, id: vk::CommandBufferId, recording: Recording) {
        if let Some(buffer) = self.command_buffers.0.get_mut(&id) {
            buffer.recording = Arc::new(recording);
        }
    }

    pub fn is_secondary(&self, id: vk::CommandBufferId) -> bool {
        self.command_buffers.0.get(&id).is_some_and(|buffer| buffer.is_secondary)
    }

    pub(crate) fn recording(&self, id: vk::CommandBufferId) -> Option<Arc<Recording>> {
        Some(self.command_buffers.0.get(&id)?.recording.clone())
    }

    pub(crate) fn oldest_recording(&self) -> Option<CallIndex> {
        self.command_buffers.0.values().filter_map(|buffer| buffer.begun).min()
    }

    pub(crate) fn track_command_buffers(&mut self, at: CallIndex, args: Args) {
        match args {
            Args::AllocateCommandBuffers(a) => {
                let is_secondary =
                    a.allocate_info.get().is_some_and(|info| info.level == vk::CommandBufferLevel::SECONDARY);
                self.command_buffers.0.extend(
                    a.command_buffers.iter().map(|id| (*id, CommandBuffer { is_secondary, ..Default::default() })),
                );
            }
            Args::BeginCommandBuffer(a) => self.command_buffers.reset(a.command_buffer, Some(at)),
            Args::ResetCommandBuffer(a) => self.command_buffers.reset(a.command_buffer, None),
            Args::ResetCommandPool(a) => {
                for id in self.owned_by(a.command_pool.0) {
                    self.command_buffers.reset(vk::CommandBufferId(id), None);
                }
            }
            _ => {}
        }
    }
}
