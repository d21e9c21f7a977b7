//! The pack of a dump. It has all contents for the viewer, and in a packed dump every other file too.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::pack::{Base, Script, Writer};
use serde::{Deserialize, Serialize};
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk;

use crate::landed::Landed;
use crate::writers::Writers;
use vkscope_extraction::Error;

/// How an entry's bytes become the image file that its name promises.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ImageFile {
    /// A `VkFormat`.
    format: i32,
    /// A `VkImageAspectFlagBits`.
    aspect: u32,
    extent: [u32; 3],
    samples: u32,
}

impl ImageFile {
    pub fn surface(self) -> Option<Surface> {
        let (format, Self { extent, samples, .. }) = (vk::Format(self.format), self);
        let aspects =
            [Aspect::Color, Aspect::Depth, Aspect::Stencil, Aspect::Plane(0), Aspect::Plane(1), Aspect::Plane(2)];
        Some(Surface {
            format,
            aspect: aspects.into_iter().find(|aspect| aspect.mask() == self.aspect)?,
            extent,
            samples,
        })
    }
}

pub struct Packing {
    folder: PathBuf,
    writer: Writer<ImageFile>,
    /// The first entry that has each content.
    positions: HashMap<blake3::Hash, usize>,
    files: Vec<String>,
}

impl Packing {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.into(), writer: Writer::default(), positions: HashMap::new(), files: Vec::new() }
    }

    pub fn add_contents(&mut self, name: String, image_file: Option<Surface>, landed: &Landed) {
        let image_file = image_file.map(|Surface { format, aspect, extent, samples }| ImageFile {
            format: format.0,
            aspect: aspect.mask(),
            extent,
            samples,
        });
        if let Some(&known) = self.positions.get(&landed.hash()) {
            return self.writer.add_alias(name, image_file, known);
        }
        let base = landed
            .since
            .as_ref()
            .and_then(|(before, change)| Some(Base { position: *self.positions.get(before)?, change }));
        self.positions.insert(landed.hash(), self.writer.add(name, image_file, &landed.bytes, base));
    }

    pub fn add(&mut self, name: String, bytes: &[u8]) {
        self.writer.add(name, None, bytes, None);
    }

    /// Hands the blocks that are full to the threads that compress them.
    pub fn flush(&mut self, writers: &Writers) -> Result<(), Error> {
        let blocks = self.writer.take_blocks();
        self.write(blocks, writers)
    }

    /// Returns the pack's own files.
    pub fn finish(mut self, writers: &Writers) -> Result<Vec<String>, Error> {
        let scripts = std::mem::take(&mut self.writer).finish().map_err(Error::writing(&self.folder))?;
        self.write(scripts, writers).map(|()| self.files)
    }

    fn write(&mut self, scripts: Vec<Script>, writers: &Writers) -> Result<(), Error> {
        scripts.into_iter().try_for_each(|script| {
            self.files.push(script.path());
            writers.write(self.folder.join(script.path()), move |out| script.write(out))
        })
    }
}
