//! The addresses that buffers will get after a snapshot, and the descriptors that the program will ask for.
//!
//! Restored memory may hold such a value already, from an earlier resource that had it. A program that stores it again
//! changes no byte, so no write will come to relocate it: it has to be noticed when the memory is restored.

use std::ops::Range;

use rustc_hash::FxHashSet;
use vkscope_api::{Arena, Args, Arguments, Call, args, vk};
use vkscope_format::{Capture, Record};

use crate::gpu::Gpu;
use crate::{Error, Map};

/// A run that hands out more than these has long been reusing them.
const MOST_RANGES: usize = 1 << 16;

#[derive(Default)]
pub struct Foresight {
    ranges: Vec<(vk::DeviceId, Range<u64>)>,
    descriptors: FxHashSet<(vk::DeviceId, Vec<u8>)>,
}

impl Foresight {
    pub fn new(capture: &Capture) -> Result<Self, Error> {
        const LOOKED_AT: [u32; 6] = [
            args::CreateBuffer::ID,
            args::DestroyBuffer::ID,
            args::GetBufferDeviceAddress::ID,
            args::GetDescriptorEXT::ID,
            args::WriteResourceDescriptorsEXT::ID,
            args::WriteSamplerDescriptorsEXT::ID,
        ];
        let (summary, mut ranges, mut descriptors) = (capture.summary(), Vec::new(), FxHashSet::default());
        let Some(snapshot) = summary.snapshot.filter(|_| summary.call_counts.contains_key(&LOOKED_AT[2])) else {
            return Ok(Self::default());
        };
        let (mut records, mut sizes, mut arena) = (capture.records(), Map::default(), Arena::default());
        while ranges.len() < MOST_RANGES
            && let Some((index, record)) = records.next()?
        {
            let Record::Call { command, arguments, .. } = record else { continue };
            arena.reset();
            // The replay will name a call that cannot be decoded.
            match LOOKED_AT
                .contains(&command)
                .then(|| Call::decode(command, arguments, &arena).ok())
                .flatten()
                .map(|call| call.args())
            {
                Some(Args::CreateBuffer(a)) => {
                    sizes.extend(a.buffer.get().copied().zip(a.create_info.get().map(|info| info.size)))
                }
                Some(Args::DestroyBuffer(a)) => _ = sizes.remove(&a.buffer),
                Some(Args::GetBufferDeviceAddress(a)) => {
                    let size =
                        a.info.get().and_then(|info| sizes.remove(&info.buffer)).filter(|_| index > snapshot.last_call);
                    ranges.extend(size.map(|size| (a.device, a.result..a.result.saturating_add(size))));
                }
                Some(_) if index <= snapshot.last_call || descriptors.len() >= MOST_RANGES => {}
                Some(Args::GetDescriptorEXT(a)) => _ = descriptors.insert((a.device, a.descriptor.to_vec())),
                Some(
                    Args::WriteResourceDescriptorsEXT(&args::WriteResourceDescriptorsEXT {
                        device,
                        descriptors: written,
                        ..
                    })
                    | Args::WriteSamplerDescriptorsEXT(&args::WriteSamplerDescriptorsEXT {
                        device,
                        descriptors: written,
                        ..
                    }),
                ) => descriptors.extend(written.iter().map(|bytes| (device, bytes.address.to_vec()))),
                _ => {}
            }
        }
        Ok(Self { ranges, descriptors })
    }

    /// To the device they become addresses of buffers that are gone, which it watches for.
    pub fn tell(&self, id: vk::DeviceId, gpu: &mut Gpu) {
        const NOBODY: u64 = 0;
        for (_, bytes) in self.descriptors.iter().filter(|(device, _)| *device == id) {
            gpu.objects.addresses.expect_descriptor(bytes);
        }
        for (_, range) in self.ranges.iter().filter(|(device, _)| *device == id) {
            gpu.objects.addresses.insert(NOBODY, range.start, range.end - range.start, range.start);
            gpu.objects.addresses.forget(NOBODY);
        }
    }
}
