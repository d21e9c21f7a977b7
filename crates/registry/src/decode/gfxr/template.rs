//! Template data, which GFXReconstruct sorts into one run for each kind of descriptor, as descriptor writes.

use super::{FieldContext, Owner, Reader, Result};
use crate::rules::Payload;
use crate::table::{Layout, Role};
use crate::vk::{self, DescriptorType, ObjectType};

/// Where the items of a run go: an array of the write, or the count and the array of a struct in its chain.
enum Home {
    Write(&'static str),
    Chained(&'static Layout, &'static str, &'static str),
}

/// The runs in the order of the file, with the encoded size of an item. The first three are always there.
static RUNS: [(usize, Home); 5] = [
    (20, Home::Write("pImageInfo")),
    (24, Home::Write("pBufferInfo")),
    (8, Home::Write("pTexelBufferView")),
    (
        8,
        Home::Chained(
            &vk::WriteDescriptorSetAccelerationStructureKHR,
            "accelerationStructureCount",
            "pAccelerationStructures",
        ),
    ),
    (1, Home::Chained(&vk::WriteDescriptorSetInlineUniformBlock, "dataSize", "pData")),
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

impl Owner {
    fn named(self, name: &str) -> Option<FieldContext> {
        self.layout.fields.iter().find(|field| field.name == name).map(|field| self.place(field))
    }

    /// The integer or handle of this name, or 0 if there is none of that size.
    pub(super) fn get<T: Default>(self, name: &str) -> T {
        let place = self.named(name).filter(|place| place.field.ty.size() == size_of::<T>());
        // SAFETY: the field is one of this struct's, and has the size of the integer that callers ask for.
        place.map(|place| unsafe { place.field.read(self.base) }).unwrap_or_default()
    }

    fn known(self, name: &str) -> FieldContext {
        self.named(name).expect("the registry has this member")
    }
}

impl<'r> Reader<'r> {
    pub(super) fn template_data(&mut self, place: FieldContext) -> Result {
        if self.pointer()?.count.is_none() {
            return Ok(());
        }
        let mut runs = self.runs()?;
        let template = place.owner.get("descriptorUpdateTemplate");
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

        let layout = &vk::WriteDescriptorSet;
        let writes = self.allocate(found.len(), layout.size)?;
        place.write(writes);
        for (position, (entry, home, items)) in found.into_iter().enumerate() {
            let write = Owner { layout, base: writes.wrapping_add(position * layout.size), role: Role::Used };
            write.known("sType").write(vk::StructureType::WRITE_DESCRIPTOR_SET);
            write.known("dstSet").write(place.owner.get::<u64>("descriptorSet"));
            write.known("dstBinding").write(entry.dst_binding);
            write.known("dstArrayElement").write(entry.dst_array_element);
            write.known("descriptorCount").write(entry.descriptor_count);
            write.known("descriptorType").write(entry.descriptor_type);
            let array = match *home {
                Home::Write(array) => write.known(array),
                Home::Chained(layout, count, array) => {
                    let link = Owner { layout, base: self.allocate(1, layout.size)?, role: Role::Used };
                    write.known("pNext").write(link.base);
                    link.known("sType").write(layout.tag.unwrap_or_default());
                    link.known(count).write(entry.descriptor_count);
                    link.known(array)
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
