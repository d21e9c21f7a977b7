//! The descriptors that a draw's shaders can reach, and which of them they may write.
//!
//! A draw's bindings, a batch's access set and the search for destroyed objects all ask here, so they cannot disagree.
//! Each binding is found without a look at its descriptors, so the caller decides which arrays are worth a walk.

use vkscope_registry::vk::{self, DescriptorType, ShaderStageFlags};

use crate::bound::{Bound, BoundSet, SetSource};
use crate::descriptors::{Descriptor, DescriptorSet, LayoutBinding, Pointee, SetLayout};
use crate::pipelines::{Reflection, Usage};
use crate::{BufferRange, State};

/// One binding of one set, as the shaders of a draw see it.
pub struct BoundBinding<'a> {
    pub set_number: u32,
    pub declared: &'a LayoutBinding,
    /// `None` if no shader that could be read declares it.
    pub usage: Option<&'a Usage>,
    pub used_by: ShaderStageFlags,
    /// Whether a shader may write through its storage descriptors.
    pub is_written: bool,
    /// One for each element, if it is dynamic.
    dynamic_offsets: &'a [u32],
}

impl BoundBinding<'_> {
    pub fn is_used(&self) -> bool {
        self.used_by.0 != 0
    }

    pub fn dynamic_offset(&self, element: u32) -> Option<u32> {
        self.dynamic_offsets.get(element as usize).copied()
    }
}

impl Reflection {
    /// The bindings of a set with this layout. `dynamic_offsets` are those that it was bound with, in binding order.
    pub fn bindings_of<'a>(
        &'a self,
        set_number: u32,
        layout: &'a SetLayout,
        mut dynamic_offsets: &'a [u32],
    ) -> impl Iterator<Item = BoundBinding<'a>> {
        layout.bindings.iter().map(move |declared| {
            let count = if declared.is_dynamic() { dynamic_offsets.len().min(declared.count as usize) } else { 0 };
            let usage = self.bindings.get(&(set_number, declared.binding));
            // A shader that cannot be read may do anything with all that it can see.
            let unread = self.unread.0 & declared.stages.0;
            BoundBinding {
                set_number,
                declared,
                usage,
                used_by: ShaderStageFlags(usage.map_or(0, |usage| usage.used_by.0) | unread),
                is_written: unread != 0 || usage.is_some_and(|usage| usage.written),
                dynamic_offsets: dynamic_offsets.split_off(..count).unwrap_or_default(),
            }
        })
    }
}

impl Bound {
    /// False if a command that runs the shaders of this bind point can write nothing but attachments.
    pub fn may_write_buffers(&self, point: Option<vk::PipelineBindPoint>) -> bool {
        point.is_none_or(|point| {
            self.is_feedback_active || self.points.get(&point).is_some_and(|at| at.program.reflection().writes_memory())
        })
    }
}

impl BoundSet {
    /// `None` for a set that has been freed, or that is in a descriptor buffer.
    pub fn contents<'a>(&'a self, state: &'a State) -> Option<&'a DescriptorSet> {
        match &self.source {
            SetSource::Allocated(id) => state.descriptors.sets.get(id).map(|set| &**set),
            SetSource::Pushed(set) => Some(set),
            SetSource::InBuffer(..) => None,
        }
    }
}

impl DescriptorSet {
    /// The descriptors that have been written to a binding, each with its array element.
    pub fn elements(&self, binding: u32) -> impl Iterator<Item = (u32, &Descriptor)> {
        self.descriptors
            .range((binding, 0)..=(binding, u32::MAX))
            .map(|(&(_, element), descriptor)| (element, descriptor))
    }
}

impl Descriptor {
    /// The bytes that the descriptor refers to, if its buffer still exists.
    pub fn buffer_range(&self, state: &State, dynamic_offset: Option<u32>) -> Option<BufferRange> {
        let range = match self.points_at {
            Pointee::Buffer(info) | Pointee::Texels(info, _) => {
                state.buffer_range(info.buffer, info.offset, info.range)
            }
            Pointee::TexelBuffer(view) => {
                state.buffer_view(view).and_then(|view| state.buffer_range(view.buffer, view.offset, view.size))
            }
            Pointee::Image(_) | Pointee::AccelerationStructure(_) => None,
        }?;
        // `VK_WHOLE_SIZE` is resolved before the dynamic offset moves the range.
        dynamic_offset.map_or(Some(range), |moved| {
            state.buffer_range(range.buffer, range.offset.saturating_add(moved.into()), range.size)
        })
    }
}

/// Whether a shader can write through a descriptor of this type.
pub fn is_storage(ty: DescriptorType) -> bool {
    use DescriptorType as Type;
    matches!(ty, Type::STORAGE_BUFFER | Type::STORAGE_BUFFER_DYNAMIC | Type::STORAGE_IMAGE | Type::STORAGE_TEXEL_BUFFER)
}
