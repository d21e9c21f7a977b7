//! The pass that turns blocks into records.

use std::path::Path;

use vkscope_capture_format::{Record, Summary, Writer};
use vkscope_registry::vk::{self, ObjectType};

use crate::blocks::{self, Block, Blocks, Fields};
use crate::buffers::BlockLocation;
use crate::builds::{self, MadeUpCall};
use crate::calls::{Calls, is_question};
use crate::commands::{self, Logged, Numbered};
use crate::error::{Error, Fault};
use crate::prescan::{Cut, Prescan};
use crate::{Set, devices, metadata};

/// Android's own end of a frame, which is in no registry.
const ANDROID_FRAME_END: &str = "vkFrameBoundaryANDROID";

pub struct Importer<'i> {
    path: &'i Path,
    prescan: &'i Prescan,
    calls: Calls<'i>,
    /// The asset file being read.
    assets: Option<Box<Path>>,
    /// The number that the frame after the snapshot had in the whole run.
    first_frame: u32,
}

impl<'i> Importer<'i> {
    pub fn run(
        path: &'i Path,
        prescan: &'i Prescan,
        writer: &'i mut Writer,
        progress: &mut dyn FnMut(u64, u64) -> bool,
    ) -> Result<(), Error> {
        let mut blocks = Blocks::open(path)?;
        let mut importer =
            Self { path, prescan, calls: Calls::new(path, prescan, writer), assets: None, first_frame: 0 };
        importer.introduce().map_err(|fault| fault.at(path, 0, blocks.offset))?;
        while let Some(block) = blocks.next().map_err(|cause| Error::Read { path: path.into(), cause })? {
            importer.calls.next_offset = block.end;
            importer.take(path, block)?;
            importer.calls.block += 1;
            if !progress(blocks.offset, blocks.length) {
                return Err(Error::Interrupted);
            }
        }
        importer.end_snapshot().map_err(|fault| fault.at(path, importer.calls.block, blocks.offset))
    }

    fn introduce(&mut self) -> Result<(), Fault> {
        let version = self.prescan.gfxr_version.as_ref().map(|version| format!(" {version}")).unwrap_or_default();
        self.calls.out.note(format!("{}{version}, and imported", Summary::IMPORTED))?;
        self.prescan.cut.map_or(Ok(()), |Cut { whole_blocks, ignored_bytes }| {
            self.calls
                .out
                .note(format!("its file was cut short: {ignored_bytes} bytes followed {whole_blocks} whole blocks"))
        })
    }

    fn take(&mut self, file: &Path, block: Block) -> Result<(), Error> {
        let (index, offset) = (self.calls.block, block.offset);
        let taken = match block.ty {
            blocks::CALL => self.call_block(block),
            blocks::METADATA => self.metadata(block),
            blocks::FRAME_MARKER | blocks::STATE_MARKER => self.marker(block),
            blocks::ANNOTATION => Ok(()),
            other => Err(Fault::Unknown(format!("of type {other}, which vkscope does not know"))),
        };
        taken.map_err(|fault| fault.at(file, index, offset))
    }

    fn call_block(&mut self, mut block: Block) -> Result<(), Fault> {
        let calls = &mut self.calls;
        if self.assets.is_none() && calls.signals.was_taken_early(block.offset) {
            return Ok(());
        }
        let (id, thread) = (block.id()?, block.u64()?);
        let Some(Numbered { name, command }) = commands::numbered(id.number).filter(|_| id.other_api().is_none())
        else {
            return Err(Fault::Unknown(format!("a call with the id {:#x}, which vkscope does not know", id.number)));
        };
        match command {
            Some(command) => {
                calls.write(&Logged { block: calls.block, thread, command, arguments: block.arguments()? })?
            }
            None if name == ANDROID_FRAME_END || is_question(name) => {
                calls.out.note(format!("calls of {name}, which vkscope does not know, were left out"))?
            }
            None => return Err(Fault::Unknown(format!("a call of {name}, which vkscope does not support"))),
        }
        if !self.prescan.has_frame_markers && [ANDROID_FRAME_END, "vkQueuePresentKHR"].contains(&name.as_str()) {
            calls.out.record(Record::FrameEnd)?;
        }
        Ok(())
    }

    fn metadata(&mut self, mut block: Block) -> Result<(), Fault> {
        type Read<'i> = fn(&mut Importer<'i>, Block) -> Result<(), Fault>;
        let read: Read<'i> = match block.id()?.number {
            // These two have no thread.
            metadata::STRUCTURE_BUILDS => {
                let (device, build) = builds::read_builds(block)?;
                return self.run_at_once(device, build);
            }
            metadata::STRUCTURE_COPIES => {
                let (device, copies) = builds::read_copies(block)?;
                // One may copy what another made.
                return copies.into_iter().try_for_each(|copy| self.run_at_once(device, copy));
            }
            metadata::MEMORY_FILL => |Self { calls, .. }, block| calls.memory.fill(&mut calls.out, &calls.ids, block),
            metadata::OPAQUE_ADDRESS => |Self { calls, .. }, block| calls.memory.opaque_address(block),
            metadata::SWAPCHAIN_STATE => |Self { calls, .. }, block| {
                calls.images.swapchain_state(&mut calls.out, &calls.ids, block, |fence| calls.signals.forget(fence))
            },
            metadata::BUFFER_CONTENTS => |Self { calls, assets, .. }, block| {
                let at = BlockLocation { assets: assets.clone(), index: calls.block, offset: block.offset };
                calls.buffers.contents(&mut calls.out, &calls.ids, at, block)
            },
            metadata::IMAGE_CONTENTS => {
                |Self { calls, .. }, block| calls.images.contents(&mut calls.out, &calls.ids, block)
            }
            metadata::DEVICE_PROPERTIES => {
                |Self { calls, .. }, block| calls.devices.properties(&mut calls.out, &calls.ids, block)
            }
            metadata::MEMORY_PROPERTIES => {
                |Self { calls, .. }, block| devices::memory_properties(&mut calls.out, &calls.ids, block)
            }
            metadata::ASSET_BLOCKS => Self::include,
            kind if metadata::UNNEEDED.contains(&kind) => return Ok(()),
            kind => return Err(Fault::Unknown(format!("metadata of kind {kind}, which vkscope does not know"))),
        };
        let _thread = block.u64()?;
        read(self, block)
    }

    /// Writes the calls that run one command on a device, which is given by GFXReconstruct's id.
    fn run_at_once(&mut self, device: u64, command: MadeUpCall) -> Result<(), Fault> {
        let calls = &mut self.calls;
        calls.buffers.write_postponed(&mut calls.out)?;
        let queue = calls.devices.first_queue(vk::DeviceId(calls.ids.of(ObjectType::DEVICE, device)));
        let queue = queue.ok_or_else(|| Fault::Damaged(format!("there is no device {device} with a queue")))?;
        let family = calls.out.state().queue_family(queue).unwrap_or(0);
        builds::submit(device, queue, family, command).into_iter().try_for_each(|MadeUpCall { command, arguments }| {
            calls.write(&Logged { block: calls.block, thread: 0, command, arguments })
        })
    }

    fn marker(&mut self, mut block: Block) -> Result<(), Fault> {
        let (is_end, frame) = (block.u32()? == blocks::END, block.u64()?);
        match (block.ty, is_end) {
            (blocks::FRAME_MARKER, true) => self.calls.out.record(Record::FrameEnd)?,
            (blocks::STATE_MARKER, false) => {
                self.first_frame = u32::try_from(frame).unwrap_or(u32::MAX);
                self.calls.ids.in_snapshot = Some(Set::default());
            }
            (blocks::STATE_MARKER, true) => self.end_snapshot()?,
            _ => {}
        }
        Ok(())
    }

    /// Does nothing outside a snapshot. A file that is cut short may end in one.
    fn end_snapshot(&mut self) -> Result<(), Fault> {
        if self.calls.ids.in_snapshot.take().is_none() {
            return Ok(());
        }
        self.calls.images.end_snapshot();
        self.calls.buffers.end_snapshot(&mut self.calls.out)?;
        self.calls.out.record(Record::SnapshotEnd { frame: self.first_frame })
    }

    /// Takes blocks from an asset file. A capture may come from anyone, so it can only name a file beside itself.
    fn include(&mut self, mut block: Block) -> Result<(), Fault> {
        let (count, offset, name_length) = (block.u32()?, block.u64()?, block.u32()?);
        let name = block.text(name_length.into())?;
        let name =
            vkscope_system::path_from_bytes(name.rsplit(|byte| b"/\\".contains(byte)).next().unwrap_or_default());
        if self.assets.is_some() {
            return Err(Fault::damaged("an asset file refers to another one"));
        }
        let name = name.file_name().ok_or_else(|| Fault::damaged("it names no asset file"))?;
        let (path, assets) = (self.path, self.path.with_file_name(name));
        let missing = |cause: String| Error::MissingAssets { path: path.into(), assets: assets.clone(), cause };
        let mut blocks = Blocks::open(&assets).map_err(|error| match error {
            Error::Read { cause, .. } => missing(cause.to_string()),
            Error::NotGfxr { reason, .. } => missing(reason.into()),
            other => other,
        })?;
        let too_short = || missing("it is cut short, or belongs to another capture".into());
        if offset > blocks.length {
            return Err(too_short().into());
        }
        blocks.seek(offset)?;
        self.assets = Some(assets.as_path().into());
        // A count of 0 means all the rest.
        for _ in 0..if count == 0 { u64::MAX } else { count.into() } {
            let Some(block) = blocks.next()? else {
                if count == 0 && blocks.offset == blocks.length {
                    break;
                }
                return Err(too_short().into());
            };
            self.calls.block += 1;
            self.take(&assets, block)?;
        }
        self.assets = None;
        Ok(())
    }
}
