//! Restores descriptor sets: each is allocated by itself, and written anew with what the state model says it holds.

use crate::{Held, State};
use vkscope_capture_format::Record;
use vkscope_registry::vk::{self, Structure};
use vkscope_registry::{Arena, Args, Arguments, args};

use crate::snapshot::Error;
use crate::snapshot::kept::{Kept, Out, SNAPSHOT_THREAD, chain, encode, one, write_call};

/// Allocates only the sets of the call that are kept. Those that have been freed must not take room in their pool.
pub fn write_allocation(call: &Kept, is_kept: impl Fn(u64) -> bool, out: &mut dyn Out) -> Result<(), Error> {
    type Counts<'a> = vk::DescriptorSetVariableDescriptorCountAllocateInfo<'a>;
    let arena = Arena::default();
    let Args::AllocateDescriptorSets(all) = call.decode(&arena)?.args() else { return call.write(out) };
    let Some(info) = all.allocate_info.get().filter(|_| !all.descriptor_sets.iter().all(|set| is_kept(set.0))) else {
        return call.write(out);
    };
    let counts = info.next.find::<Counts>().map_or(&[][..], |counts| counts.descriptor_counts.get());
    for (position, (set, layout)) in all.descriptor_sets.iter().zip(info.set_layouts.iter()).enumerate() {
        if is_kept(set.0) {
            let count = counts.get(position).map(|count| arena.array(&[*count]));
            let count =
                count.map(|descriptor_counts| Counts { descriptor_set_count: 1, descriptor_counts, ..Counts::empty() });
            let (next, set_layouts) = (count.as_ref().map_or(vk::Next::NULL, chain), arena.array(&[*layout]));
            let alone = vk::DescriptorSetAllocateInfo { next, descriptor_set_count: 1, set_layouts, ..*info };
            let (allocate_info, descriptor_sets) = (one(&alone), arena.array(&[*set]));
            write_call(args::AllocateDescriptorSets { allocate_info, descriptor_sets, ..*all }, out)?;
        }
    }
    Ok(())
}

pub fn write_contents(state: &State, set: vk::DescriptorSetId, out: &mut dyn Out) -> Result<(), Error> {
    let Some(arguments) = &encode_set_contents(state, set)? else { return Ok(()) };
    out.put(&Record::Call { thread: SNAPSHOT_THREAD, command: args::UpdateDescriptorSets::ID, arguments })
}

/// The arguments of a `vkUpdateDescriptorSets` that writes all that a set holds. `None` if it holds nothing.
pub fn encode_set_contents(state: &State, dst_set: vk::DescriptorSetId) -> Result<Option<Vec<u8>>, Error> {
    let arena = Arena::default();
    let mut writes = Vec::new();
    for (dst_binding, dst_array_element, descriptor_type, held) in state.set_contents(dst_set) {
        let mut write = vk::WriteDescriptorSet {
            dst_set,
            dst_binding,
            dst_array_element,
            descriptor_count: 1,
            descriptor_type,
            ..Structure::empty()
        };
        match held {
            Held::Image(info) => write.image_info = arena.array(&[info]),
            Held::Buffer(info) => write.buffer_info = arena.array(&[info]),
            Held::TexelBuffer(view) => write.texel_buffer_view = arena.array(&[view]),
            Held::AccelerationStructure(structure) => {
                let list = vk::WriteDescriptorSetAccelerationStructureKHR {
                    acceleration_structure_count: 1,
                    acceleration_structures: arena.array(&[structure]),
                    ..Structure::empty()
                };
                write.next = chain(&arena.array(&[list]).get()[0]);
            }
            Held::Bytes(bytes) => {
                let (data_size, data) = (bytes.len() as u32, arena.array(bytes));
                let block = vk::WriteDescriptorSetInlineUniformBlock { data_size, data, ..Structure::empty() };
                (write.descriptor_count, write.next) = (data_size, chain(&arena.array(&[block]).get()[0]));
            }
        }
        writes.push(write);
    }
    if writes.is_empty() {
        return Ok(None);
    }
    let update = args::UpdateDescriptorSets {
        device: state.device_of(dst_set.0).unwrap_or_default(),
        descriptor_write_count: writes.len() as u32,
        descriptor_writes: arena.array(&writes),
        descriptor_copy_count: 0,
        descriptor_copies: vk::Array::NULL,
    };
    Ok(encode(update).map(Some)?)
}
