//! Holds a replay against the hashes that were recorded with the capture.

use std::ops::Range;

use serde::Serialize;
use vkscope_api::vk;
use vkscope_format::CallIndex;
use vkscope_texel::Aspect;

use super::contents::read_now;
use super::{Session, gpu_of};
use crate::{Error, Subresource};

#[derive(Default, Serialize)]
pub struct HashCheck {
    /// How many hashes of presented images were compared.
    pub frames: u64,
    /// How many hashes of mapped memory were compared.
    pub memory_ranges: u64,
    pub differences: u64,
    pub first_difference: Option<HashDifference>,
}

#[derive(Serialize)]
pub struct HashDifference {
    pub frame: u32,
    /// The last call before the hash.
    pub call: CallIndex,
    /// What differs, worded for the user.
    pub what: String,
}

impl Session<'_> {
    pub(super) fn check_frame(&mut self, at: CallIndex, image: vk::ImageId, recorded: [u8; 32]) -> Result<(), Error> {
        let gpu = gpu_of(&mut self.gpus, &self.state, "image", image.0)?;
        let of = Subresource { image, aspect: Aspect::Color, mip: 0, layer: 0 };
        let bytes = read_now(gpu, &self.state, &mut self.next_read, |probe, receiver| probe.image(of, receiver))?
            .map_err(|cause| Error::Device(format!("image {} cannot be read: {cause}", image.0)))?;
        self.report.hashes.frames += 1;
        self.compare(at, &bytes, recorded, format!("the presented image {}", image.0));
        Ok(())
    }

    pub(super) fn check_memory(
        &mut self,
        at: CallIndex,
        memory: vk::DeviceMemoryId,
        range: Range<u64>,
        recorded: [u8; 32],
    ) -> Result<(), Error> {
        let gpu = gpu_of(&mut self.gpus, &self.state, "memory", memory.0)?;
        let allocation = self.state.memory(memory).filter(|allocation| range.end <= allocation.size);
        let allocation =
            allocation.ok_or_else(|| Error::Capture(format!("memory {} has no bytes {range:?}", memory.0)))?;
        let bytes = gpu.read_memory(&self.state, memory, range.clone())?;
        let resource = allocation.overlapping(range.clone()).next().map_or_else(String::new, |(id, _)| {
            let kind = if self.state.buffer(vk::BufferId(id)).is_some() { "buffer" } else { "image" };
            let name = self.state.object(id).and_then(|object| object.name.as_deref());
            format!(" ({kind} {id}{})", name.map_or_else(String::new, |name| format!(" \"{name}\"")))
        });
        self.report.hashes.memory_ranges += 1;
        self.compare(
            at,
            &bytes,
            recorded,
            format!("what the device wrote to bytes {range:?} of memory {}{resource}", memory.0),
        );
        Ok(())
    }

    fn compare(&mut self, call: CallIndex, bytes: &[u8], recorded: [u8; 32], what: String) {
        if blake3::hash(bytes) != recorded {
            let check = &mut self.report.hashes;
            check.differences += 1;
            check.first_difference.get_or_insert(HashDifference { frame: self.state.frame(), call, what });
        }
    }
}
