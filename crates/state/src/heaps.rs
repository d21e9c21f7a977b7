//! Descriptor heaps (`VK_EXT_descriptor_heap`).
//!
//! A heap is a range of a buffer, and its descriptors are the driver's own bytes. They are recognized by looking them
//! up among those that the program got from `vkWriteResourceDescriptorsEXT` and `vkWriteSamplerDescriptorsEXT`.

mod addresses;
mod bindings;
mod contents;
mod mapping;

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use vkscope_registry::Args;
use vkscope_registry::vk::{self, DescriptorType, Handle};

pub use self::addresses::MappedAddress;
pub use self::mapping::Mapping;
use crate::{BufferRange, HeapKind, Map, SamplerState, State, Target};

/// No driver aligns a descriptor more finely.
const ALIGNMENT: usize = 4;
/// Far above the size of any descriptor.
const MAX_DESCRIPTOR_BYTES: usize = 4096;

#[derive(Clone)]
struct Descriptor {
    ty: DescriptorType,
    target: Target,
    sampler: Option<SamplerState>,
}

impl Descriptor {
    fn image(&self) -> Option<vk::ImageId> {
        if let Target::Image(range) = &self.target { Some(range.image) } else { None }
    }
}

/// The descriptors of a heap with their offsets, in order.
type Listing = Arc<[(u64, Descriptor)]>;

#[derive(Clone, Default)]
pub struct Heaps {
    /// Some drivers give the same bytes to descriptors of two types, or of images that alias.
    descriptors: Map<Arc<[u8]>, Vec<Descriptor>>,
    by_resource: Map<u64, Vec<Arc<[u8]>>>,
    lengths: Map<DescriptorType, BTreeSet<usize>>,
    pub contents: contents::Contents,
    /// Many draws share a heap, so it is searched again only after it has changed.
    listings: Listings,
    /// Counts the changes to what the heaps hold.
    pub version: u64,
}

#[derive(Default)]
struct Listings(Mutex<Map<(HeapKind, BufferRange), Listing>>);

impl Clone for Listings {
    /// A clone starts with no cached listings.
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// What a command buffer has bound.
#[derive(Clone, Copy, Default)]
pub struct BoundHeaps {
    pub resources: Option<BufferRange>,
    pub samplers: Option<BufferRange>,
    /// The push constants came from `vkCmdPushDataEXT`, and so belong to no layout.
    pub has_push_data: bool,
}

impl BoundHeaps {
    pub fn range(state: &State, info: Option<&vk::BindHeapInfoEXT>) -> Option<BufferRange> {
        state.range_at(info?.heap_range.address, info?.heap_range.size)
    }

    fn of(&self, kind: HeapKind) -> Option<BufferRange> {
        if kind == HeapKind::Sampler { self.samplers } else { self.resources }
    }
}

impl HeapKind {
    fn holding(ty: DescriptorType) -> Self {
        if ty == DescriptorType::SAMPLER { Self::Sampler } else { Self::Resource }
    }
}

fn resource_of(target: &Target) -> Option<u64> {
    if let Target::AccelerationStructure { resource } = target { Some(resource.0) } else { target.resource() }
}

impl Heaps {
    pub fn forget(&mut self, id: u64) {
        self.contents.forget(vk::DeviceMemoryId(id));
        for bytes in self.by_resource.remove(&id).unwrap_or_default() {
            let Some(meanings) = self.descriptors.get_mut(&bytes) else { continue };
            meanings.retain(|descriptor| resource_of(&descriptor.target) != Some(id));
            if meanings.is_empty() {
                self.descriptors.remove(&bytes);
            }
            self.outdate_listings();
        }
    }

    fn outdate_listings(&mut self) {
        self.version += 1;
        self.listings.0.get_mut().unwrap_or_else(PoisonError::into_inner).clear();
    }

    /// Remembers what a descriptor's bytes stand for. They still stand for the images among `aliases` too.
    fn learn(&mut self, bytes: &[u8], descriptor: Descriptor, aliases: &[vk::ImageId]) {
        if bytes.is_empty() || bytes.len() > MAX_DESCRIPTOR_BYTES {
            return;
        }
        let bytes = Arc::<[u8]>::from(bytes);
        let meanings = self.descriptors.entry(bytes.clone()).or_default();
        let resource = resource_of(&descriptor.target);
        let is_known = meanings.iter().any(|old| old.ty == descriptor.ty && resource_of(&old.target) == resource);
        meanings.retain(|old| old.ty != descriptor.ty || old.image().is_some_and(|image| aliases.contains(&image)));
        if let Some(id) = resource.filter(|_| !is_known) {
            self.by_resource.entry(id).or_default().push(bytes.clone());
        }
        self.lengths.entry(descriptor.ty).or_default().insert(bytes.len());
        meanings.push(descriptor);
        self.outdate_listings();
    }

    /// Finds every descriptor in `bytes`, which lie at `start` in their heap. Zeros are taken for unwritten memory.
    fn search(&self, kind: HeapKind, start: u64, bytes: &[u8], found: &mut Vec<(u64, Descriptor)>) {
        let lengths = self.lengths.iter().filter(|(ty, _)| HeapKind::holding(**ty) == kind);
        let lengths = BTreeSet::from_iter(lengths.flat_map(|(_, lengths)| lengths).copied());
        let Some(&longest) = lengths.last() else { return };
        let mut offset = 0;
        while let Some(zeros) = bytes.get(offset..).and_then(|rest| rest.iter().position(|byte| *byte != 0)) {
            if zeros >= longest + ALIGNMENT {
                offset += (zeros - longest) / ALIGNMENT * ALIGNMENT;
                continue;
            }
            let is_of_kind = |descriptor: &&Descriptor| HeapKind::holding(descriptor.ty) == kind;
            let matched = lengths.iter().rev().filter(|length| **length > zeros).find_map(|&length| {
                let meanings = self.descriptors.get(bytes.get(offset..offset + length)?)?;
                meanings.iter().find(is_of_kind).map(|_| (length, meanings))
            });
            let meanings = matched.iter().flat_map(|(_, meanings)| meanings.iter().filter(is_of_kind));
            found.extend(meanings.map(|descriptor| (start + offset as u64, descriptor.clone())));
            offset += matched.map_or(1, |(length, _)| length).next_multiple_of(ALIGNMENT);
        }
    }
}

impl State {
    /// The buffer, image or acceleration structure that a descriptor for a heap stands for.
    pub fn described_resource(&self, info: &vk::ResourceDescriptorInfoEXT) -> Option<u64> {
        resource_of(&self.described_target(info)?)
    }

    pub(crate) fn track_heaps(&mut self, args: Args) {
        match args {
            Args::CreateDevice(a) => {
                let chain = a.create_info.get().map(|info| info.next);
                let features = chain.and_then(|chain| chain.find::<vk::PhysicalDeviceDescriptorHeapFeaturesEXT>());
                self.heaps.contents.is_followed |= features.is_some_and(|features| features.descriptor_heap.get());
            }
            Args::WriteSamplerDescriptorsEXT(a) => {
                for (info, bytes) in a.samplers.iter().zip(a.descriptors.get()) {
                    let (ty, sampler) = (DescriptorType::SAMPLER, Some(SamplerState::new(info)));
                    self.heaps.learn(&bytes.address, Descriptor { ty, target: Target::Sampler, sampler }, &[]);
                }
            }
            Args::WriteResourceDescriptorsEXT(a) => {
                for (info, bytes) in a.resources.iter().zip(a.descriptors.get()) {
                    let target = self.described_target(info).unwrap_or(Target::Null);
                    let descriptor = Descriptor { ty: info.ty, target, sampler: None };
                    let known = self.heaps.descriptors.get(bytes.address.get()).into_iter().flatten();
                    let images = known.filter_map(Descriptor::image);
                    let aliases = Vec::from_iter(images.filter(|of| self.are_aliases(Some(*of), descriptor.image())));
                    self.heaps.learn(&bytes.address, descriptor, &aliases);
                }
            }
            _ => {}
        }
    }

    fn range_at(&self, address: u64, size: u64) -> Option<BufferRange> {
        let (buffer, offset) = self.buffer_holding(address, size)?;
        self.buffer_range(buffer, offset, size)
    }

    fn described_target(&self, info: &vk::ResourceDescriptorInfoEXT) -> Option<Target> {
        // SAFETY: the decoder filled the member that the type selects.
        unsafe {
            match info.ty {
                DescriptorType::SAMPLED_IMAGE
                | DescriptorType::STORAGE_IMAGE
                | DescriptorType::INPUT_ATTACHMENT
                | DescriptorType::BLOCK_MATCH_IMAGE_QCOM
                | DescriptorType::SAMPLE_WEIGHT_IMAGE_QCOM => {
                    let view = info.data.image.get()?.view.get()?;
                    let range = self.image_range(view.image, &view.subresource_range)?;
                    Some(Target::Image(crate::ImageRange { format: view.format, ..range }))
                }
                DescriptorType::UNIFORM_TEXEL_BUFFER | DescriptorType::STORAGE_TEXEL_BUFFER => {
                    let texels = info.data.texel_buffer.get()?;
                    let range = self.range_at(texels.address_range.address, texels.address_range.size)?;
                    Some(Target::TexelBuffer { range, view: Default::default(), format: texels.format })
                }
                DescriptorType::UNIFORM_BUFFER
                | DescriptorType::STORAGE_BUFFER
                | DescriptorType::ACCELERATION_STRUCTURE_KHR => {
                    let range = info.data.address_range.get()?;
                    self.target_at(info.ty, range.address, range.size)
                }
                _ => None,
            }
        }
    }

    fn target_at(&self, ty: DescriptorType, address: u64, size: u64) -> Option<Target> {
        if ty == DescriptorType::ACCELERATION_STRUCTURE_KHR {
            return self.structure_at(address).non_null().map(|resource| Target::AccelerationStructure { resource });
        }
        self.range_at(address, size).map(Target::Buffer)
    }

    /// What a shader finds at an offset of a heap. `None` if the bytes there are not known.
    fn heap_descriptor(&self, heap: BufferRange, offset: u64, ty: DescriptorType) -> Option<Descriptor> {
        let mut target = Target::Unbound;
        for &length in self.heaps.lengths.get(&ty).into_iter().flatten().rev() {
            let Some(range) = part(heap, offset, length as u64) else { continue };
            let bytes = self.known_bytes(range)?;
            let meanings = self.heaps.descriptors.get(&*bytes).into_iter().flatten();
            if let Some(descriptor) = self.meaning_in_use(meanings, ty) {
                return Some(descriptor.clone());
            } else if bytes.iter().any(|byte| *byte != 0) {
                target = Target::Null;
            }
        }
        Some(Descriptor { ty, target, sampler: None })
    }

    fn meaning_in_use<'d>(
        &self,
        meanings: impl Iterator<Item = &'d Descriptor>,
        ty: DescriptorType,
    ) -> Option<&'d Descriptor> {
        meanings.filter(|descriptor| descriptor.ty == ty).max_by_key(|of| self.last_transition(of.image()))
    }

    /// Whether the bytes of some descriptor stand for several images, of which the one in use may change at any draw.
    fn has_aliased_descriptors(&self) -> bool {
        let is_aliased = |meanings: &Vec<Descriptor>| {
            meanings
                .iter()
                .enumerate()
                .any(|(position, one)| meanings[..position].iter().any(|other| other.ty == one.ty))
        };
        self.heaps.descriptors.values().any(is_aliased)
    }

    /// Of the aliases that share a slot, only the one in use.
    fn listed_in_use<'l>(&self, listing: &'l Listing) -> impl Iterator<Item = &'l (u64, Descriptor)> {
        listing.chunk_by(|one, other| one.0 == other.0).flat_map(move |slot| {
            slot.iter().filter(move |(_, descriptor)| {
                let in_use = || self.meaning_in_use(slot.iter().map(|(_, other)| other), descriptor.ty);
                slot.len() == 1 || in_use().is_some_and(|in_use| std::ptr::eq(in_use, descriptor))
            })
        })
    }

    /// All that a heap is known to hold.
    fn heap_listing(&self, kind: HeapKind, heap: BufferRange) -> Listing {
        let mut listings = self.heaps.listings.0.lock().unwrap_or_else(PoisonError::into_inner);
        let list = || {
            let mut found = Vec::new();
            for Range { start, end } in self.written_runs(heap, MAX_DESCRIPTOR_BYTES as u64) {
                let bytes = part(heap, start, end - start).and_then(|run| self.known_bytes(run));
                self.heaps.search(kind, start, &bytes.unwrap_or_default(), &mut found);
            }
            found.into()
        };
        listings.entry((kind, heap)).or_insert_with(list).clone()
    }
}

/// Some bytes of a range, if they lie inside it.
fn part(whole: BufferRange, offset: u64, size: u64) -> Option<BufferRange> {
    (offset.checked_add(size)? <= whole.size).then(|| BufferRange { offset: whole.offset + offset, size, ..whole })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn descriptors_are_found_among_zeros_and_data_and_only_in_their_own_heap() {
        let (mut heaps, mut found) = (Heaps::default(), Vec::new());
        let mostly_zeros = [&[0; 28][..], &[1, 0, 0, 0]].concat();
        for (bytes, ty) in [
            (&mostly_zeros[..], DescriptorType::SAMPLER),
            (&[7; 16], DescriptorType::UNIFORM_BUFFER),
            (&[7; 16], DescriptorType::STORAGE_BUFFER),
            (&[0; 16], DescriptorType::SAMPLED_IMAGE),
        ] {
            heaps.learn(bytes, Descriptor { ty, target: Target::Null, sampler: None }, &[]);
        }
        let heap = [&[0; 100][..], &mostly_zeros, &[9; 4], &[7; 16], &mostly_zeros, &[7; 12]].concat();
        heaps.search(HeapKind::Sampler, 1000, &heap, &mut found);
        heaps.search(HeapKind::Resource, 0, &heap, &mut found);
        let expected = [
            (1100, DescriptorType::SAMPLER),
            (1152, DescriptorType::SAMPLER),
            (136, DescriptorType::UNIFORM_BUFFER),
            (136, DescriptorType::STORAGE_BUFFER),
        ];
        assert_eq!(Vec::from_iter(found.iter().map(|(offset, descriptor)| (*offset, descriptor.ty))), expected);
    }
}
