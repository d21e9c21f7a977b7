//! The descriptors that a program wrote for its heaps, and the border colours that it registered for them.
//!
//! One call may write the descriptors of many resources that end at different times. So each descriptor is kept as a
//! call of its own, and lasts as long as its resource.

use std::sync::Arc;

use vkscope_registry::vk;
use vkscope_registry::{Arena, Args, Arguments, Call, args};

use crate::snapshot::facts::Topic;
use crate::snapshot::kept::{Kept, Names, encode};
use crate::snapshot::{Error, LiveObjects};

impl LiveObjects {
    /// Returns false for a call that has nothing to do with heaps.
    pub(crate) fn keep_heap_facts(&mut self, thread: Option<u32>, call: &Call) -> Result<bool, Error> {
        let (arena, device) = (Arena::default(), call.dispatchable());
        let keep = |live_objects: &mut Self, subject: u64, arguments: Vec<u8>, topic: Option<Topic>| {
            let (_, names) = Names::decode(call.command.id, &arguments, &arena)?;
            let (position, arguments) = (live_objects.next_position(), Arc::<[u8]>::from(arguments));
            let topic = topic.unwrap_or_else(|| Topic::Answer(call.command.id, arguments.clone()));
            let kept = || Arc::new(Kept { position, thread, command: call.command, arguments, names, device: None });
            live_objects.objects.get_mut(&subject).map(|object| object.facts.entry(topic).or_insert_with(kept));
            Ok::<_, Error>(())
        };
        match call.args() {
            Args::WriteResourceDescriptorsEXT(a) => {
                for (info, bytes) in a.resources.iter().zip(a.descriptors.get()) {
                    let (resources, descriptors) = (arena.array(&[*info]), arena.array(&[*bytes]));
                    let alone = args::WriteResourceDescriptorsEXT { resource_count: 1, resources, descriptors, ..*a };
                    keep(self, self.cursor.state.described_resource(info).unwrap_or(device), encode(alone)?, None)?;
                }
            }
            Args::WriteSamplerDescriptorsEXT(a) => {
                for (info, bytes) in a.samplers.iter().zip(a.descriptors.get()) {
                    let (samplers, descriptors) = (arena.array(&[*info]), arena.array(&[*bytes]));
                    let alone = args::WriteSamplerDescriptorsEXT { sampler_count: 1, samplers, descriptors, ..*a };
                    keep(self, device, encode(alone)?, None)?;
                }
            }
            Args::RegisterCustomBorderColorEXT(a) => {
                keep(self, device, encode(*a)?, Some(border_color(a.index.get().copied().unwrap_or(0))))?;
            }
            Args::UnregisterCustomBorderColorEXT(a) => {
                if let Some(device) = self.objects.get_mut(&device) {
                    device.facts.remove(&border_color(a.index));
                    device.facts.retain(|_, fact| border_color_of(fact) != Some(a.index));
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn border_color(index: u32) -> Topic {
    Topic::Change(args::RegisterCustomBorderColorEXT::ID, index.to_le_bytes().into())
}

/// The registered colour that a sampler's descriptor was written with.
fn border_color_of(fact: &Kept) -> Option<u32> {
    (fact.command.id == args::WriteSamplerDescriptorsEXT::ID).then_some(())?;
    let arena = Arena::default();
    let Args::WriteSamplerDescriptorsEXT(a) = fact.decode(&arena).ok()?.args() else { return None };
    Some(a.samplers.first()?.next.find::<vk::SamplerCustomBorderColorIndexCreateInfoEXT>()?.index)
}
