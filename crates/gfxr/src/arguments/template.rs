//! Template data, which GFXReconstruct sorts into one run for each kind of descriptor, as descriptor writes.

use vkscope_registry::Payload;
use vkscope_registry::builder::{FieldContext, Owner};
use vkscope_registry::table::{Layout, Role};
use vkscope_registry::vk::{self, DescriptorType, ObjectType, Structure};

use super::{Put, Reader, Result, integer, named};

/// Where the items of a run go: an array of the write, or the count and the array of a struct in its chain.
enum Home {
    Write(&'static str),
    Chained(fn() -> &'static Layout, &'static str, &'static str),
}

/// The runs in the order of the file, with the encoded size of an item. The first three are always there.
static RUNS: [(usize, Home); 5] = [
    (20, Home::Write("pImageInfo")),
    (24, Home::Write("pBufferInfo")),
    (8, Home::Write("pTexelBufferView")),
    (
        8,
        Home::Chained(
            vk::WriteDescriptorSetAccelerationStructureKHR::layout,
            "accelerationStructureCount",
            "pAccelerationStructures",
        ),
    ),
    (1, Home::Chained(vk::WriteDescriptorSetInlineUniformBlock::layout, "dataSize", "pData")),
];

fn run_of(ty: DescriptorType) -> Option<usize> {
    Some(match (Payload::of(ty), ty) {
        (Some(Payload::Image), _) => 0,
        (Some(Payload::Buffer), _) => 1,
        (Some(Payload::TexelBuffer), _) => 2,
        (_, DescriptorType::ACCELERATION_STRUCTURE_KHR) => 3,
        (_, DescriptorType::INLINE_UNIFORM_BLOCK) => 4,
        _ => return None,
    })
}

fn known(owner: Owner, name: &str) -> FieldContext {
    named(owner, name).expect("the registry has this member")
}

impl<'r> Reader<'r> {
    pub(super) fn template_data(&mut self, place: FieldContext) -> Result {
        if self.pointer()?.count.is_none() {
            return Ok(());
        }
        let mut runs = self.runs()?;
        let template = integer(place.owner, "descriptorUpdateTemplate");
        let id = self.context.id(ObjectType::DESCRIPTOR_UPDATE_TEMPLATE, template, Role::Used);
        let entries = self.context.template_entries(vk::DescriptorUpdateTemplateId(id));
        let entries = entries.ok_or_else(|| format!("there is no descriptor update template {template}"))?;

        let mut found = Vec::new();
        for entry in &entries {
            let items = run_of(entry.descriptor_type).and_then(|run| {
                Some((
                    &RUNS[run].1,
                    runs[run].split_off(..(entry.descriptor_count as usize).checked_mul(RUNS[run].0)?)?,
                ))
            });
            match items {
                Some((home, items)) => found.push((entry, home, items)),
                None => self.lacks = Some("some descriptors of an update with a template"),
            }
        }

        let layout = vk::WriteDescriptorSet::layout();
        let writes = self.allocate(found.len(), layout.size)?;
        place.put(writes);
        for (position, (entry, home, items)) in found.into_iter().enumerate() {
            let write = Owner { layout, base: writes.wrapping_add(position * layout.size), role: Role::Used };
            known(write, "sType").put(vk::StructureType::WRITE_DESCRIPTOR_SET);
            known(write, "dstSet").put(integer::<u64>(place.owner, "descriptorSet"));
            known(write, "dstBinding").put(entry.dst_binding);
            known(write, "dstArrayElement").put(entry.dst_array_element);
            known(write, "descriptorCount").put(entry.descriptor_count);
            known(write, "descriptorType").put(entry.descriptor_type);
            let array = match *home {
                Home::Write(array) => known(write, array),
                Home::Chained(layout, count, array) => {
                    let layout = layout();
                    let link = Owner { layout, base: self.allocate(1, layout.size)?, role: Role::Used };
                    known(write, "pNext").put(link.base);
                    known(link, "sType").put(layout.tag.unwrap_or_default());
                    known(link, count).put(entry.descriptor_count);
                    known(link, array)
                }
            };
            self.bytes = items;
            self.pointee(array, entry.descriptor_count as usize)?;
        }
        Ok(())
    }

    /// Takes all the bytes that are left: template data is the last thing in its call.
    fn runs(&mut self) -> Result<[&'r [u8]; 5]> {
        let mut runs = [&[][..]; 5];
        let counts = [self.count()?, self.count()?, self.count()?];
        for (run, count) in counts.into_iter().enumerate() {
            runs[run] = self.take(count.saturating_mul(RUNS[run].0))?;
        }
        while !self.bytes.is_empty() {
            let (count, ty) = (self.count()?, DescriptorType(self.u32()?.cast_signed()));
            let run = run_of(ty).ok_or_else(|| format!("its template data has descriptors of type {ty:?}"))?;
            runs[run] = self.take(count.saturating_mul(RUNS[run].0))?;
        }
        Ok(runs)
    }
}
