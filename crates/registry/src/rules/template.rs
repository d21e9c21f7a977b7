//! Descriptor update templates. Their data is recorded as the writes that it stands for, so that it describes itself.

use std::ptr;

use bumpalo::Bump;

use super::{Payload, Verdict, id};
use crate::scope::{Scope, TemplateEntry};
use crate::vk::{self, DescriptorType, Structure};

pub struct Writes {
    writes: Vec<vk::WriteDescriptorSet<'static>>,
    /// What the writes point at.
    _items: Bump,
}

impl Writes {
    pub fn as_ptr(&self) -> *const u8 {
        self.writes.as_ptr().cast()
    }

    pub fn len(&self) -> usize {
        self.writes.len()
    }
}

pub fn expand(
    scope: &Scope,
    template: vk::DescriptorUpdateTemplateId,
    set: vk::DescriptorSetId,
    data: *const u8,
) -> Option<Verdict> {
    let Some(entries) = scope.context?.template_entries(vk::DescriptorUpdateTemplateId(id(scope, template)?)) else {
        return Some(Verdict::Unknown("the template is not known"));
    };
    let items = Bump::new();
    // SAFETY: the program's data holds what the template's entries describe.
    let writes: Option<_> = entries.iter().map(|entry| unsafe { write(entry, set, data, &items) }).collect();
    Some(match writes {
        Some(writes) => Verdict::Writes(Writes { writes, _items: items }),
        None => Verdict::Unknown("the template has a descriptor type that cannot be recorded"),
    })
}

/// # Safety
/// `data` holds the items of `entry`.
unsafe fn write(
    entry: &TemplateEntry,
    set: vk::DescriptorSetId,
    data: *const u8,
    items: &Bump,
) -> Option<vk::WriteDescriptorSet<'static>> {
    let count = entry.descriptor_count;
    // SAFETY: by the contract above. Each array field is a plain pointer, set to items of its own type.
    unsafe {
        let first = data.add(entry.offset);
        let gather = |size: usize| {
            let packed = items.alloc_slice_fill_copy(count as usize * size / 8, 0u64).as_mut_ptr().cast::<u8>();
            for position in 0..count as usize {
                ptr::copy_nonoverlapping(first.add(position * entry.stride), packed.add(position * size), size);
            }
            packed.cast_const()
        };
        let mut write = vk::WriteDescriptorSet {
            dst_set: set,
            dst_binding: entry.dst_binding,
            dst_array_element: entry.dst_array_element,
            descriptor_count: count,
            descriptor_type: entry.descriptor_type,
            ..Structure::empty()
        };
        match (Payload::of(entry.descriptor_type), entry.descriptor_type) {
            (Some(Payload::Image), _) => point(&mut write.image_info, gather(size_of::<vk::DescriptorImageInfo>())),
            (Some(Payload::Buffer), _) => point(&mut write.buffer_info, gather(size_of::<vk::DescriptorBufferInfo>())),
            (Some(Payload::TexelBuffer), _) => {
                point(&mut write.texel_buffer_view, gather(size_of::<vk::BufferViewId>()))
            }
            (_, DescriptorType::INLINE_UNIFORM_BLOCK) => {
                let block =
                    items.alloc(vk::WriteDescriptorSetInlineUniformBlock { data_size: count, ..Structure::empty() });
                point(&mut block.data, first);
                point(&mut write.next, ptr::from_ref(block).cast());
            }
            (_, DescriptorType::ACCELERATION_STRUCTURE_KHR) => {
                let list = items.alloc(vk::WriteDescriptorSetAccelerationStructureKHR {
                    acceleration_structure_count: count,
                    ..Structure::empty()
                });
                point(&mut list.acceleration_structures, gather(size_of::<u64>()));
                point(&mut write.next, ptr::from_ref(list).cast());
            }
            _ => return None,
        }
        Some(write)
    }
}

/// # Safety
/// `field` is a pointer, and is only walked as a program's memory.
unsafe fn point<T>(field: &mut T, target: *const u8) {
    // SAFETY: by the contract above.
    unsafe { ptr::from_mut(field).cast::<*const u8>().write(target) }
}
