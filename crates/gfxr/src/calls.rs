//! Call blocks.

use vkscope_capture_format::Record;
use vkscope_registry::vk::ObjectType;
use vkscope_registry::{Arena, Args, Arguments, Call, Command, Encoded, GfxrError, Level, args};
use vkscope_state::Buffer;

use crate::blocks::{Block, Fields};
use crate::commands::{self, Numbered};
use crate::error::Fault;
use crate::importer::Importer;
use crate::objects::Objects;

/// Android's own end of a frame, which is in no registry.
const ANDROID_FRAME_END: &str = "vkFrameBoundaryANDROID";

#[derive(Default)]
pub struct Scratch {
    encoded: Encoded,
    arena: Arena,
}

/// A call as GFXReconstruct wrote it.
pub struct Logged {
    pub block: u64,
    pub thread: u64,
    pub command: &'static Command,
    pub arguments: Vec<u8>,
}

impl Importer<'_> {
    pub fn call_block(&mut self, mut block: Block) -> Result<(), Fault> {
        if self.assets.is_none() && self.signals.was_taken_early(block.offset) {
            return Ok(());
        }
        let (id, thread) = (block.id()?, block.u64()?);
        let Some(Numbered { name, command }) = commands::numbered(id.number).filter(|_| id.other_api().is_none())
        else {
            return Err(Fault::Unknown(format!("a call with the id {:#x}, which vkscope does not know", id.number)));
        };
        match command {
            Some(command) => {
                self.call(&Logged { block: self.block, thread, command, arguments: block.arguments()? })?
            }
            None if name == ANDROID_FRAME_END || is_question(name) => {
                self.out.note(format!("calls of {name}, which vkscope does not know, were left out"))?
            }
            None => return Err(Fault::Unknown(format!("a call of {name}, which vkscope does not support"))),
        }
        if !self.prescan.has_frame_markers && [ANDROID_FRAME_END, "vkQueuePresentKHR"].contains(&name.as_str()) {
            self.out.record(Record::FrameEnd)?;
        }
        Ok(())
    }

    pub fn call(&mut self, logged: &Logged) -> Result<(), Fault> {
        let mut scratch = std::mem::take(&mut self.scratch);
        scratch.arena.reset();
        let written = self.write_call(logged, &mut scratch);
        self.scratch = scratch;
        written
    }

    fn write_call(&mut self, logged: &Logged, Scratch { encoded, arena }: &mut Scratch) -> Result<(), Fault> {
        let &Logged { block, thread, command, .. } = logged;
        let thread = u32::try_from(thread).unwrap_or(u32::MAX);
        let objects = Objects::for_one_call(&mut self.ids, &self.state);
        match encoded.import(command, &logged.arguments, &objects, arena) {
            Ok(None) => {}
            Ok(Some(lack)) => self.out.note(format!("GFXReconstruct did not record {lack}"))?,
            Err(error @ GfxrError::UnknownStructure(_)) if is_question(command.name) => {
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
            self.write_postponed()?;
        }
        self.describe_device(&call)?;
        self.state.apply(self.out.latest_call(), &call);
        self.state.ended().iter().for_each(|(id, _)| self.ids.forget(*id));
        self.take_late_signals(logged.thread, &call)?;
        self.infer_layouts(&call)?;
        self.out.call(block, thread, command, encoded)?;
        if !call.failed() {
            self.follow_memory(call.args(), created)?;
            self.note_import(call.args())?;
            self.note_descriptors(call.args())?;
        }
        Ok(())
    }

    fn note_descriptors(&mut self, args: Args) -> Result<(), Fault> {
        let Args::CreateBuffer(a) = args else { return Ok(()) };
        let buffer = a.buffer.get().and_then(|id| self.state.buffer(*id)).filter(|_| self.ids.in_snapshot.is_some());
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
fn is_question(name: &str) -> bool {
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
