//! A prescan for the descriptors that the program will ask for after a snapshot.
//!
//! Restored memory may hold such bytes already, from an earlier resource that had them. A program that stores them
//! again changes no byte, so no write will come to relocate them: they have to be noticed when the memory is restored.

use rustc_hash::FxHashSet;
use vkscope_capture_format::{Capture, Record};
use vkscope_registry::{Arena, Args, Arguments, Call, args, vk};

use crate::Error;
use crate::gpu::Gpu;

/// A run that hands out more than these has long been reusing them.
const MAX_DESCRIPTORS: usize = 1 << 16;

#[derive(Default)]
pub struct DescriptorPrescan {
    descriptors: FxHashSet<(vk::DeviceId, Vec<u8>)>,
}

impl DescriptorPrescan {
    pub fn new(capture: &Capture) -> Result<Self, Error> {
        const LOOKED_AT: [u32; 3] =
            [args::GetDescriptorEXT::ID, args::WriteResourceDescriptorsEXT::ID, args::WriteSamplerDescriptorsEXT::ID];
        let (summary, mut descriptors) = (capture.summary(), FxHashSet::default());
        let has_any = LOOKED_AT.iter().any(|command| summary.call_counts.contains_key(command));
        let Some(snapshot) = summary.snapshot.filter(|_| has_any) else { return Ok(Self::default()) };
        let (mut records, mut arena) = (capture.records_without_contents(), Arena::default());
        while descriptors.len() < MAX_DESCRIPTORS
            && let Some((index, record)) = records.next()?
        {
            let Record::Call { command, arguments, .. } = record else { continue };
            if index <= snapshot.last_call || !LOOKED_AT.contains(&command) {
                continue;
            }
            arena.reset();
            // The replay will name a call that cannot be decoded.
            let (device, written) = match Call::decode(command, arguments, &arena).map(|call| call.args()) {
                Ok(Args::WriteResourceDescriptorsEXT(a)) => (a.device, a.descriptors),
                Ok(Args::WriteSamplerDescriptorsEXT(a)) => (a.device, a.descriptors),
                Ok(Args::GetDescriptorEXT(a)) => {
                    descriptors.insert((a.device, a.descriptor.to_vec()));
                    continue;
                }
                _ => continue,
            };
            descriptors.extend(written.iter().map(|bytes| (device, bytes.address.to_vec())));
        }
        Ok(Self { descriptors })
    }

    pub fn tell(&self, id: vk::DeviceId, gpu: &mut Gpu) {
        for (_, bytes) in self.descriptors.iter().filter(|(device, _)| *device == id) {
            gpu.objects.addresses.descriptors.expect(bytes);
        }
    }
}
