//! Objects that work reaches through another object, and that the program has destroyed.
//!
//! A driver follows such a link without a check, so a replay must not hand it that work.

use vkscope_registry::vk::{self, DescriptorType};

use crate::bound::{BindPoint, SetSource};
use crate::cursor::find_in_batch;
use crate::descriptors::{DescriptorSet, LayoutBinding, Pointee};
use crate::draws::bind_point;
use crate::{Batch, Recorded, State};

impl State {
    /// Names the image or buffer under a view, or the memory under a resource, if that is gone.
    pub fn destroyed_under(&self, id: u64) -> Option<String> {
        let image = || self.image_view(vk::ImageViewId(id)).map(|view| ("image", view.image.0));
        let buffer = || self.buffer_view(vk::BufferViewId(id)).map(|view| ("buffer", view.buffer.0));
        let freed = |resource| {
            let memory = self.placement(resource)?.memory;
            self.memory(memory).is_none().then(|| format!("memory {} of resource {resource}", memory.0))
        };
        match image().or_else(buffer) {
            Some((noun, resource)) if self.object(resource).is_none() => {
                Some(format!("{noun} {resource} of view {id}"))
            }
            Some((_, resource)) => freed(resource),
            None => freed(id),
        }
    }

    /// Whether a draw that uses the set could be one that [`Self::find_destroyed`] finds.
    pub fn holds_destroyed(&self, id: vk::DescriptorSetId) -> bool {
        let holds = |set: &DescriptorSet| set.layout.bindings.iter().any(|of| self.destroyed_in(set, of).is_some());
        self.descriptors.sets.get(&id).is_some_and(|set| holds(set))
    }

    /// The first draw of the batch whose shaders use a descriptor of a destroyed object, and a sentence that names both.
    pub fn find_destroyed(&self, batch: &Batch) -> Option<(Recorded, String)> {
        find_in_batch(self, batch, |bound, step| {
            let cause = self.destroyed_at(bound.points.get(&bind_point(&step.call)?)?)?;
            Some((step.recorded.clone(), cause))
        })
    }

    fn destroyed_at(&self, at: &BindPoint) -> Option<String> {
        let allocated = at.sets.iter().filter(|(_, bound)| matches!(bound.source, SetSource::Allocated(_)));
        allocated.filter_map(|(number, bound)| Some((*number, bound.contents(self)?))).find_map(|(number, set)| {
            // Only a shader that can be read is known to use a binding.
            let bindings = at.program.reflection().bindings_of(number, &set.layout, &[]);
            bindings.filter(|of| of.usage.is_some_and(|usage| usage.used_by.0 != 0)).find_map(|of| {
                let (binding, destroyed) = (of.declared.binding, self.destroyed_in(set, of.declared)?);
                Some(format!("set {number} binding {binding} leads to {destroyed}, which has been destroyed"))
            })
        })
    }

    /// Programs leave stale descriptors in arrays and in partially bound bindings, and steer their shaders past them.
    fn destroyed_in(&self, set: &DescriptorSet, of: &LayoutBinding) -> Option<String> {
        let descriptor = set.descriptors.get(&(of.binding, 0)).filter(|_| of.count == 1 && !of.is_partially_bound)?;
        let gone = |noun: &str, id: u64| match self.object(id) {
            None => (id != 0).then(|| format!("{noun} {id}")),
            Some(_) => self.destroyed_under(id),
        };
        match descriptor.points_at {
            Pointee::Image(info) => {
                let is_sampler = descriptor.ty == DescriptorType::SAMPLER;
                let has_sampler = is_sampler || descriptor.ty == DescriptorType::COMBINED_IMAGE_SAMPLER;
                let sampler = of.immutable_samplers.first().unwrap_or(&info.sampler);
                let view = gone("image view", info.image_view.0).filter(|_| !is_sampler);
                view.or_else(|| gone("sampler", sampler.0).filter(|_| has_sampler))
            }
            Pointee::Buffer(info) | Pointee::Texels(info, _) => gone("buffer", info.buffer.0),
            Pointee::TexelBuffer(view) => gone("buffer view", view.0),
            Pointee::AccelerationStructure(id) => gone("acceleration structure", id.0),
        }
    }
}
