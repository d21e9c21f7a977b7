//! The pass that turns blocks into records.

use std::path::Path;

use vkscope_capture_format::{Record, Summary, Writer};
use vkscope_registry::{Arena, Arguments, Call, Command, Encoded, RawCall};
use vkscope_state::State;

use crate::blocks::{self, Block, Blocks, Fields};
use crate::calls::Scratch;
use crate::contents::Contents;
use crate::devices::Devices;
use crate::error::{Error, Fault};
use crate::objects::{Ids, SameIds};
use crate::output::Output;
use crate::prescan::Prescan;
use crate::signals::Signals;
use crate::{Cut, Set};

pub struct Importer<'i> {
    pub path: &'i Path,
    pub prescan: &'i Prescan,
    pub out: Output<'i>,
    /// The index of the block being read. As in GFXReconstruct, the blocks of an asset file count where they are used.
    pub block: u64,
    /// Where the capture's own next block starts.
    pub next_offset: u64,
    /// The asset file being read.
    pub assets: Option<Box<Path>>,
    /// It has neither shaders nor descriptors nor recorded commands, which an import does not need.
    pub state: State,
    pub ids: Ids,
    pub devices: Devices,
    pub contents: Contents,
    pub signals: Signals,
    pub scratch: Scratch,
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
        let (state, ids, devices, contents, signals, scratch, first_frame) = Default::default();
        let (out, block, next_offset, assets) = (Output::new(writer), 0, blocks.offset, None);
        let mut importer = Self {
            path,
            prescan,
            out,
            block,
            next_offset,
            assets,
            state,
            ids,
            devices,
            contents,
            signals,
            scratch,
            first_frame,
        };
        importer.introduce().map_err(|fault| fault.at(path, 0, next_offset))?;
        while let Some(block) = blocks.next().map_err(|cause| Error::Read { path: path.into(), cause })? {
            importer.next_offset = block.end;
            importer.take(path, block)?;
            importer.block += 1;
            if !progress(blocks.offset, blocks.length) {
                return Err(Error::Interrupted);
            }
        }
        importer.end_snapshot().map_err(|fault| fault.at(path, importer.block, blocks.offset))
    }

    fn introduce(&mut self) -> Result<(), Fault> {
        let version = self.prescan.gfxr_version.as_ref().map(|version| format!(" {version}")).unwrap_or_default();
        self.out.note(format!("{}{version}, and imported", Summary::IMPORTED))?;
        self.prescan.cut.map_or(Ok(()), |Cut { whole_blocks, ignored_bytes }| {
            self.out.note(format!("its file was cut short: {ignored_bytes} bytes followed {whole_blocks} whole blocks"))
        })
    }

    fn take(&mut self, file: &Path, block: Block) -> Result<(), Error> {
        let (index, offset) = (self.block, block.offset);
        let taken = match block.ty {
            blocks::CALL => self.call_block(block),
            blocks::METADATA => self.metadata(block),
            blocks::FRAME_MARKER | blocks::STATE_MARKER => self.marker(block),
            blocks::ANNOTATION => Ok(()),
            other => Err(Fault::Unknown(format!("of type {other}, which vkscope does not know"))),
        };
        taken.map_err(|fault| fault.at(file, index, offset))
    }

    fn marker(&mut self, mut block: Block) -> Result<(), Fault> {
        let (is_end, frame) = (block.u32()? == blocks::END, block.u64()?);
        match (block.ty, is_end) {
            (blocks::FRAME_MARKER, true) => self.out.record(Record::FrameEnd)?,
            (blocks::STATE_MARKER, false) => {
                self.first_frame = u32::try_from(frame).unwrap_or(u32::MAX);
                self.ids.in_snapshot = Some(Set::default());
            }
            (blocks::STATE_MARKER, true) => self.end_snapshot()?,
            _ => {}
        }
        Ok(())
    }

    /// Does nothing outside a snapshot. A file that is cut short may end in one.
    fn end_snapshot(&mut self) -> Result<(), Fault> {
        if self.ids.in_snapshot.take().is_none() {
            return Ok(());
        }
        self.end_contents()?;
        self.out.record(Record::SnapshotEnd { frame: self.first_frame })
    }

    /// Takes blocks from an asset file. A capture may come from anyone, so it can only name a file beside itself.
    pub fn include(&mut self, mut block: Block) -> Result<(), Fault> {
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
            self.block += 1;
            self.take(&assets, block)?;
        }
        self.assets = None;
        Ok(())
    }

    /// Writes down a fact as the call that would have told it.
    ///
    /// # Safety
    /// The pointers in `arguments` are valid.
    pub unsafe fn query<'a, A: Arguments<'a>>(&mut self, mut arguments: A) -> Result<(), Fault> {
        let mut encoded = Encoded::default();
        // SAFETY: these are the command's arguments, and they outlive the call.
        unsafe { RawCall::new(Command::of::<A>(), (&raw mut arguments).cast()) }.encode(
            &SameIds,
            true,
            &mut encoded,
        )?;
        self.state.apply(self.out.latest_call(), &Call::decode(A::ID, &encoded.bytes, &Arena::default())?);
        self.out.record(Record::Query { command: A::ID, arguments: &encoded.bytes })
    }
}
