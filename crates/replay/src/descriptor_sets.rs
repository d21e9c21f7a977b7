//! Descriptor sets from pools of our own: where the program's pool is too small on this driver, and in place of push
//! descriptors on a device that has none.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use ash::vk::{self as raw, Handle as _};
use vkscope_registry::vk::{self, DescriptorType};
use vkscope_state::SetLayout;

use crate::device::Device;
use crate::gpu::Objects;
use crate::objects::Owned;
use crate::{Error, Map};

/// The pool of each of the program's sets that did not fit into its own.
#[derive(Default)]
pub struct OwnSets(Map<u64, Rc<Owned>>);

impl OwnSets {
    pub fn keep(&mut self, sets: &[vk::DescriptorSetId], pool: Owned) {
        let pool = Rc::new(pool);
        self.0.extend(sets.iter().map(|set| (set.0, pool.clone())));
    }

    pub fn contains(&self, set: u64) -> bool {
        self.0.contains_key(&set)
    }

    pub fn forget(&mut self, id: u64) {
        self.0.remove(&id);
    }
}

/// A pool with room for one set of each layout.
pub fn pool_for(device: &Rc<Device>, layouts: &[&SetLayout]) -> Result<Owned, Error> {
    let bindings = layouts.iter().flat_map(|layout| &layout.bindings);
    // A Y'CbCr image takes up to one descriptor for each plane.
    let room =
        |ty, count: u32| if ty == DescriptorType::COMBINED_IMAGE_SAMPLER { count.saturating_mul(3) } else { count };
    let sizes: Vec<_> = (bindings.clone())
        .map(|of| raw::DescriptorPoolSize {
            ty: raw::DescriptorType::from_raw(of.ty.0),
            descriptor_count: room(of.ty, of.count),
        })
        .collect();
    let is_updated_late = layouts
        .iter()
        .any(|layout| layout.flags.intersects(vk::DescriptorSetLayoutCreateFlags::UPDATE_AFTER_BIND_POOL));
    let flags = if is_updated_late { raw::DescriptorPoolCreateFlags::UPDATE_AFTER_BIND } else { Default::default() };
    let mut info =
        raw::DescriptorPoolCreateInfo::default().flags(flags).max_sets(layouts.len() as u32).pool_sizes(&sizes);
    let blocks = bindings.filter(|of| of.ty == DescriptorType::INLINE_UNIFORM_BLOCK).count() as u32;
    let mut inline =
        raw::DescriptorPoolInlineUniformBlockCreateInfo::default().max_inline_uniform_block_bindings(blocks);
    if blocks > 0 {
        info = info.push_next(&mut inline);
    }
    // SAFETY: the program made layouts with these types.
    Ok(Owned::new(device, unsafe { device.raw.create_descriptor_pool(&info, None) }?))
}

/// An ordinary set that holds what has been pushed so far.
pub struct PushedSet {
    pub handle: raw::DescriptorSet,
    layout: Arc<SetLayout>,
    written: BTreeSet<(u32, u32)>,
    _owners: [Owned; 2],
}

impl PushedSet {
    /// `writes` were decoded for this device. They are pointed at the new set.
    pub fn new(
        objects: &Objects,
        layout: &Arc<SetLayout>,
        earlier: Option<&Self>,
        writes: &mut [vk::WriteDescriptorSet],
    ) -> Result<Self, Error> {
        let device = &objects.device;
        let (pool, twin) = (pool_for(device, &[layout])?, twin_layout(objects, layout)?);
        let twins = [twin.get()];
        let info = raw::DescriptorSetAllocateInfo::default().descriptor_pool(pool.get()).set_layouts(&twins);
        // SAFETY: the pool was made for this set.
        let handle = unsafe { device.raw.allocate_descriptor_sets(&info) }?[0];

        let mut written = BTreeSet::new();
        for write in writes.iter_mut() {
            write.dst_set.0 = handle.as_raw();
            written.extend(
                layout.places(write.dst_binding, write.dst_array_element).take(write.descriptor_count as usize),
            );
        }
        let mut copies = Vec::new();
        // Pushes add up for as long as the set's layout stays the same.
        if let Some(earlier) = earlier.filter(|earlier| earlier.layout == *layout) {
            for &(binding, element) in earlier.written.iter().filter(|place| written.insert(**place)) {
                let from = raw::CopyDescriptorSet::default()
                    .src_set(earlier.handle)
                    .src_binding(binding)
                    .src_array_element(element);
                copies.push(from.dst_set(handle).dst_binding(binding).dst_array_element(element).descriptor_count(1));
            }
        }
        // SAFETY: ash's writes are the same C structs, and nothing uses the new set yet.
        unsafe {
            device.raw.update_descriptor_sets(std::slice::from_raw_parts(writes.as_ptr().cast(), writes.len()), &copies)
        };
        Ok(Self { handle, layout: layout.clone(), written, _owners: [pool, twin] })
    }
}

/// A copy of a set layout. The program may have destroyed its own, and one that is defined alike is compatible.
fn twin_layout(objects: &Objects, layout: &SetLayout) -> Result<Owned, Error> {
    let samplers: Vec<Vec<raw::Sampler>> = (layout.bindings.iter())
        .map(|of| of.immutable_samplers.iter().map(|id| objects.handles.get(*id)).collect())
        .collect::<Result<_, _>>()?;
    let bindings: Vec<_> = (layout.bindings.iter().zip(&samplers))
        .map(|(of, samplers)| {
            let binding = raw::DescriptorSetLayoutBinding::default()
                .binding(of.binding)
                .descriptor_type(raw::DescriptorType::from_raw(of.ty.0))
                .stage_flags(raw::ShaderStageFlags::from_raw(of.stages.0));
            if samplers.is_empty() { binding.descriptor_count(of.count) } else { binding.immutable_samplers(samplers) }
        })
        .collect();
    let info = raw::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
    // SAFETY: the program made such a layout.
    Ok(Owned::new(&objects.device, unsafe { objects.device.raw.create_descriptor_set_layout(&info, None) }?))
}
