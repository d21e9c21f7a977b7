//! Converts one call, and shows it to each part of the import.

use std::path::Path;

use vkscope_capture_format::Writer;
use vkscope_registry::vk::ObjectType;
use vkscope_registry::{Arena, Args, Arguments, Call, Command, Encoded, Level, args};
use vkscope_state::Buffer;

use crate::arguments::{self, ArgumentError};
use crate::buffers::Buffers;
use crate::commands::Logged;
use crate::devices::Devices;
use crate::error::Fault;
use crate::images::Images;
use crate::linear_layouts;
use crate::memory::Allocations;
use crate::objects::{Ids, Objects};
use crate::output::Output;
use crate::prescan::Prescan;
use crate::signals::{LaterBlocks, Signals};

pub struct Calls<'i> {
    path: &'i Path,
    prescan: &'i Prescan,
    /// The index of the block being read. As in GFXReconstruct, the blocks of an asset file count where they are used.
    pub block: u64,
    /// Where the capture's own next block starts.
    pub next_offset: u64,
    pub out: Output<'i>,
    pub ids: Ids,
    pub devices: Devices,
    pub memory: Allocations,
    pub buffers: Buffers<'i>,
    pub images: Images,
    pub signals: Signals,
    scratch: Scratch,
}

#[derive(Default)]
struct Scratch {
    encoded: Encoded,
    arena: Arena,
}

impl<'i> Calls<'i> {
    pub fn new(path: &'i Path, prescan: &'i Prescan, writer: &'i mut Writer) -> Self {
        Self {
            path,
            prescan,
            block: 0,
            next_offset: 0,
            out: Output::new(writer),
            ids: Ids::default(),
            devices: Devices::default(),
            memory: Allocations::default(),
            buffers: Buffers::new(path),
            images: Images::default(),
            signals: Signals::default(),
            scratch: Scratch::default(),
        }
    }

    pub fn write(&mut self, logged: &Logged) -> Result<(), Fault> {
        let mut scratch = std::mem::take(&mut self.scratch);
        scratch.arena.reset();
        let written = self.write_call(logged, &mut scratch);
        self.scratch = scratch;
        written
    }

    fn write_call(&mut self, logged: &Logged, Scratch { encoded, arena }: &mut Scratch) -> Result<(), Fault> {
        let &Logged { block, thread, command, .. } = logged;
        let thread = u32::try_from(thread).unwrap_or(u32::MAX);
        let objects = Objects::for_one_call(&mut self.ids, self.out.state());
        match arguments::convert(command, &logged.arguments, &objects, arena, encoded) {
            Ok(None) => {}
            Ok(Some(lack)) => self.out.note(format!("GFXReconstruct did not record {lack}"))?,
            Err(error @ ArgumentError::UnknownStructure(_)) if is_question(command.name) => {
                return self.out.note(format!("a call of {} was left out, since {error}", command.name));
            }
            Err(error) => return Err(Fault::of_call(command.name, error)),
        }
        if !is_followed(command) {
            return self.out.call(block, thread, command, encoded);
        }

        let call = Call::decode(command.id, &encoded.bytes, arena)?;
        let created = self.ids.created.first().copied().unwrap_or_default();
        if call.destroyed().iter().any(|(kind, _)| [ObjectType::BUFFER, ObjectType::DEVICE_MEMORY].contains(kind)) {
            self.buffers.write_postponed(&mut self.out)?;
        }
        self.devices.describe(&mut self.out, &call)?;
        self.out.apply(&call);
        self.out.state().ended().iter().for_each(|(id, _)| self.ids.forget(*id));
        self.take_late_signals(logged.thread, &call)?;
        linear_layouts::infer(&mut self.out, &call)?;
        self.out.call(block, thread, command, encoded)?;
        if !call.failed() {
            self.memory.follow(&mut self.out, call.args(), created)?;
            linear_layouts::tell_known(&mut self.out, self.prescan, call.args(), created)?;
            self.note_import(call.args())?;
            self.note_descriptors(call.args())?;
        }
        Ok(())
    }

    /// Writes the calls that must come before one that the state has just taken.
    fn take_late_signals(&mut self, waiter: u64, call: &Call) -> Result<(), Fault> {
        let mut missing = self.signals.follow(&mut self.out, &self.ids, call)?;
        let threads = self.prescan.threads.len();
        let later = LaterBlocks { path: self.path, first: self.block + 1, offset: self.next_offset, threads, waiter };
        while let Some((offset, late)) =
            self.signals.take_early(&mut missing, &later, &mut self.ids, self.out.state())?
        {
            self.write(&late).map_err(|fault| fault.at(self.path, late.block, offset))?;
        }
        Ok(())
    }

    fn note_descriptors(&mut self, args: Args) -> Result<(), Fault> {
        let Args::CreateBuffer(a) = args else { return Ok(()) };
        let buffer =
            a.buffer.get().and_then(|id| self.out.state().buffer(*id)).filter(|_| self.ids.in_snapshot.is_some());
        match buffer.is_some_and(Buffer::holds_descriptors) {
            true => {
                self.out.note("its snapshot has descriptor buffers, whose bytes name objects of the recorded process")
            }
            false => Ok(()),
        }
    }

    fn note_import(&mut self, args: Args) -> Result<(), Fault> {
        let Args::AllocateMemory(a) = args else { return Ok(()) };
        let mut chain = a.allocate_info.get().into_iter().flat_map(|info| info.next.structures());
        match chain.find(|(layout, _)| layout.name.starts_with("VkImport")) {
            Some(_) => self.out.note("the program imports memory; writes to it from outside may not be in the capture"),
            None => Ok(()),
        }
    }
}

/// A replay asks its own device.
pub fn is_question(name: &str) -> bool {
    name.starts_with("vkGetPhysicalDevice")
}

/// Whether a call can tell the import anything but the ids of new objects.
fn is_followed(command: &Command) -> bool {
    const BULKY: [u32; 9] = [
        args::CreateShaderModule::ID,
        args::CreateShadersEXT::ID,
        args::CreatePipelineCache::ID,
        args::CreateGraphicsPipelines::ID,
        args::CreateComputePipelines::ID,
        args::CreateRayTracingPipelinesKHR::ID,
        args::UpdateDescriptorSets::ID,
        args::UpdateDescriptorSetWithTemplate::ID,
        args::CopyMemoryToImage::ID,
    ];
    command.level != Level::Recorded && !BULKY.contains(&command.id)
}
