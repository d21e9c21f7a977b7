//! A first pass, which skips nearly all data, for facts that the import needs before it reaches their blocks.

use std::path::Path;
use std::time::SystemTime;

use vkscope_registry::{Arena, Args, Arguments, Call, Command, Encoded, SameIds, args, vk};

use crate::blocks::{self, Block, Blocks, Fields};
use crate::error::{Error, Fault};
use crate::{Map, Set, arguments, commands, metadata};

/// In the block about the executable: the thread, two version texts and a version come before its name.
const BEFORE_NAME_BYTES: usize = 8 + 2 * 256 + 16;
const NAME_BYTES: u64 = 256;

/// The end of a file whose last block is not whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cut {
    pub whole_blocks: u64,
    pub ignored_bytes: u64,
}

#[derive(Default)]
pub struct Prescan {
    /// Its path. Early versions tell it only on Windows.
    pub executable: Option<String>,
    pub gfxr_version: Option<String>,
    pub time: Option<SystemTime>,
    pub has_frame_markers: bool,
    /// Where the texels of each linear image are, by GFXReconstruct's id. A replay needs that when the image is bound,
    /// but programs may ask later.
    pub layouts: Map<u64, Vec<(vk::ImageSubresource, vk::SubresourceLayout)>>,
    pub threads: Set<u64>,
    pub cut: Option<Cut>,
    has_instance: bool,
    has_contents: bool,
}

impl Prescan {
    pub fn of(path: &Path, progress: &mut dyn FnMut(u64, u64) -> bool) -> Result<Self, Error> {
        let mut blocks = Blocks::open(path)?;
        let (mut prescan, mut index) = (Self { has_frame_markers: blocks.version > (0, 0), ..Self::default() }, 0);
        while let Some(block) = blocks.next().map_err(|cause| Error::Read { path: path.into(), cause })? {
            let offset = block.offset;
            prescan.look_at(path, block).map_err(|fault| fault.at(path, index, offset))?;
            index += 1;
            if !progress(0, blocks.length) {
                return Err(Error::Interrupted);
            }
        }
        if prescan.has_contents && !prescan.has_instance {
            return Err(Error::Assets { path: path.into() });
        }
        let ignored_bytes = blocks.length.saturating_sub(blocks.offset);
        prescan.cut = (ignored_bytes > 0).then_some(Cut { whole_blocks: index, ignored_bytes });
        Ok(prescan)
    }

    fn look_at(&mut self, path: &Path, mut block: Block) -> Result<(), Fault> {
        match block.ty {
            blocks::FRAME_MARKER => self.has_frame_markers |= block.u32()? == blocks::END,
            blocks::ANNOTATION => self.annotation(block)?,
            blocks::CALL | blocks::METHOD_CALL | blocks::METADATA => {
                let id = block.id()?;
                match (id.other_api(), block.ty, id.number) {
                    (_, blocks::METADATA, metadata::EXECUTABLE) => {
                        block.array::<BEFORE_NAME_BYTES>()?;
                        let name = block.text(NAME_BYTES)?;
                        self.executable = (!name.is_empty()).then(|| String::from_utf8_lossy(&name).into_owned());
                    }
                    (_, blocks::METADATA, kind) => {
                        self.has_contents |= [metadata::BUFFER_CONTENTS, metadata::IMAGE_CONTENTS].contains(&kind)
                    }
                    (Some(api), ..) => return Err(Error::OtherApi { path: path.into(), api }.into()),
                    (None, _, number) => commands::command(number).map_or(Ok(()), |it| self.call(it, block))?,
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The first "operation" is the capture itself.
    fn annotation(&mut self, mut block: Block) -> Result<(), Fault> {
        let (_kind, label_length, data_length) = (block.u32()?, block.u32()?, block.u64()?);
        if self.gfxr_version.is_none() && block.text(label_length.into())? == b"operation" {
            let facts: serde_json::Value = serde_json::from_slice(&block.text(data_length)?).unwrap_or_default();
            self.gfxr_version = facts["gfxrecon-version"].as_str().map(str::to_owned);
            self.time = facts["timestamp"].as_str().and_then(|time| humantime::parse_rfc3339(time).ok());
        }
        Ok(())
    }

    fn call(&mut self, command: &'static Command, mut block: Block) -> Result<(), Fault> {
        self.threads.insert(block.u64()?);
        self.has_instance |= command.id == args::CreateInstance::ID;
        if ![args::GetImageSubresourceLayout::ID, args::GetImageSubresourceLayout2::ID].contains(&command.id) {
            return Ok(());
        }
        let (arena, mut encoded) = (Arena::default(), Encoded::default());
        arguments::convert(command, &block.arguments()?, &SameIds, &arena, &mut encoded)
            .map_err(|error| Fault::of_call(command.name, error))?;
        let (image, subresource, layout) = match Call::decode(command.id, &encoded.bytes, &arena)?.args() {
            Args::GetImageSubresourceLayout(a) => (a.image, a.subresource.get(), a.layout.get()),
            Args::GetImageSubresourceLayout2(a) => (
                a.image,
                a.subresource.get().map(|all| &all.image_subresource),
                a.layout.get().map(|all| &all.subresource_layout),
            ),
            _ => return Ok(()),
        };
        if let (Some(&subresource), Some(&layout)) = (subresource, layout) {
            let key = |of: &vk::ImageSubresource| (of.aspect_mask.0, of.mip_level, of.array_layer);
            let known = self.layouts.entry(image.0).or_default();
            if let Err(position) = known.binary_search_by_key(&key(&subresource), |(other, _)| key(other)) {
                known.insert(position, (subresource, layout));
            }
        }
        Ok(())
    }
}
