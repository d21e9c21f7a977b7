//! Checks each resource that a shader uses against the descriptors that are bound there.

use std::collections::BTreeMap;

use vkscope_registry::vk::{DescriptorType, ImageAspectFlags, ImageViewType};
use vkscope_state::{ArrayName, Binding, ResourceBindings, Slot, State, Target};

use super::{Finding, FindingKind, Site, kind_name, number_kind};
use vkscope_spirv::inspect::{Dimension, EntryReport, Image, Layout, Resource, ResourceKind};

type Fault = (FindingKind, String);

pub fn findings(entries: &[&EntryReport], state: &State, bindings: &ResourceBindings) -> Vec<Finding> {
    let runs = bindings.inputs.chunk_by(|one, next| one.array_name() == next.array_name());
    let bound = BTreeMap::from_iter(
        runs.map(|run| (run[0].array_name(), if let [only] = run { only.elements() } else { run })),
    );
    let mut found = Vec::new();
    for entry in entries {
        for resource in entry.resources.iter().filter(|resource| !resource.access.is_empty()) {
            let Some((set, binding)) = resource.set.zip(resource.binding) else { continue };
            let faults = match bound.get(&Some(ArrayName::Binding { set, binding })) {
                Some(elements) => faults_of_elements(resource, elements, state),
                // The notes say that some descriptors are not listed.
                None if !bindings.notes.is_empty() => Vec::new(),
                None => vec![(
                    0,
                    (FindingKind::UnwrittenDescriptor, "the shader uses it, but the layout has no such binding".into()),
                )],
            };
            found.extend(faults.into_iter().map(|(element, (kind, what))| {
                Finding::new(kind, entry, Site::Descriptor { set, binding, element }, &resource.name, &what)
            }));
        }
        found.extend(short_push_constants(entry, bindings));
    }
    found
}

fn short_push_constants(entry: &EntryReport, bindings: &ResourceBindings) -> Option<Finding> {
    let block = entry.push_constants.as_ref().filter(|block| block.used)?;
    // With descriptor heaps there is no layout, and no range.
    let range = bindings.push_constants.as_ref()?;
    let what = shortfall(&block.layout, u64::from(range.offset) + range.data.len() as u64)?;
    Some(Finding::new(FindingKind::RangeTooSmall, entry, Site::PushConstants {}, &block.name, &what))
}

fn shortfall(block: &Layout, range: u64) -> Option<String> {
    let (size, reached) = (block.size.max(block.reached_size), block.reached_size);
    let harm = if reached > range { "can reach past it" } else { "stays inside it" };
    (size > range).then(|| format!("the block has {size} bytes, but its range has {range}; the shader {harm}"))
}

/// The first of each kind.
fn faults_of_elements(resource: &Resource, bound: &[Binding], state: &State) -> Vec<(u32, Fault)> {
    let at = |element: u32| {
        let last = bound[..bound.partition_point(|binding| binding.position() <= u64::from(element))].last();
        last.filter(|binding| binding.position() == u64::from(element))
    };
    // Where the index is computed, an array may rightly have holes, and views of other types that the shader avoids.
    let elements = match &resource.elements {
        Some(fixed) => Vec::from_iter(fixed.iter().copied()),
        None if bound.iter().any(|binding| faults(resource, Some(binding), state).is_empty()) => Vec::new(),
        None => bound.iter().map(|binding| binding.position() as u32).collect(),
    };
    // Immutable samplers are never written.
    let is_immutable = |binding: &Binding| {
        matches!(
            (&binding.target, &binding.slot),
            (Target::Unbound, Slot::Descriptor { descriptor_type: DescriptorType::SAMPLER, sampler: Some(_), .. })
        )
    };
    let mut found = Vec::<(u32, Fault)>::new();
    for element in elements.into_iter().filter(|_| !at(0).is_some_and(is_immutable)) {
        for fault in faults(resource, at(element), state) {
            if found.iter().all(|(_, (kind, _))| *kind != fault.0) {
                found.push((element, fault));
            }
        }
    }
    found
}

fn faults(resource: &Resource, binding: Option<&Binding>, state: &State) -> Vec<Fault> {
    let Some(Binding { slot: Slot::Descriptor { descriptor_type, .. }, target, .. }) =
        binding.filter(|binding| !matches!(binding.target, Target::Unbound))
    else {
        return vec![(FindingKind::UnwrittenDescriptor, "the shader uses it, but nothing was written there".into())];
    };
    if !fits(resource, *descriptor_type) {
        return vec![(
            FindingKind::WrongDescriptorType,
            format!("the shader cannot use a {descriptor_type:?} as it declares it"),
        )];
    }
    let too_small = |bytes| Some((FindingKind::RangeTooSmall, shortfall(resource.layout.as_ref()?, bytes)?));
    let wrong_type = |format, aspects| {
        let (wanted, given) = (resource.image.as_ref()?.sampled_type?.scalar, number_kind(format, aspects)?);
        let what = format!("the shader expects {}, but {format:?} gives {}", kind_name(wanted), kind_name(given));
        (wanted != given).then_some((FindingKind::WrongSampleType, what))
    };
    match (target, &resource.image) {
        (Target::Null, _) => {
            vec![(
                FindingKind::NullDescriptor,
                "the shader uses it, but it is null, or its resource was destroyed".into(),
            )]
        }
        (Target::Buffer(range), _) => Vec::from_iter(too_small(range.size)),
        (Target::InlineBlock { data }, _) => Vec::from_iter(too_small(data.len() as u64)),
        (Target::TexelBuffer { format, .. }, _) => Vec::from_iter(wrong_type(*format, ImageAspectFlags::COLOR)),
        (Target::Image(range), Some(image)) => {
            let view = range.view.and_then(|view| state.image_view(view));
            let dimension =
                view.zip(view_type(image)).filter(|(view, wanted)| view.ty != *wanted).map(|(view, wanted)| {
                    (
                        FindingKind::WrongDimension,
                        format!("the shader expects a {wanted:?}, but the view is a {:?}", view.ty),
                    )
                });
            let samples = (image.multisampled != (range.samples > 1)).then(|| {
                let wanted = if image.multisampled { "several samples" } else { "one sample" };
                (
                    FindingKind::WrongSampleCount,
                    format!("the shader expects {wanted}, but the image has {}", range.samples),
                )
            });
            [dimension, samples, wrong_type(range.format, range.subresources.aspects)].into_iter().flatten().collect()
        }
        _ => Vec::new(),
    }
}

fn view_type(image: &Image) -> Option<ImageViewType> {
    Some(match (image.dimension, image.arrayed) {
        (Dimension::D1, false) => ImageViewType::TYPE_1D,
        (Dimension::D1, true) => ImageViewType::TYPE_1D_ARRAY,
        (Dimension::D2, false) => ImageViewType::TYPE_2D,
        (Dimension::D2, true) => ImageViewType::TYPE_2D_ARRAY,
        (Dimension::D3, _) => ImageViewType::TYPE_3D,
        (Dimension::Cube, false) => ImageViewType::CUBE,
        (Dimension::Cube, true) => ImageViewType::CUBE_ARRAY,
        _ => return None,
    })
}

/// A type that is not listed here fits anything.
fn fits(resource: &Resource, bound: DescriptorType) -> bool {
    use ResourceKind::*;
    let is_sampler = matches!(resource.kind, Sampler | ComparisonSampler);
    let is_texture = resource.kind.is_texture() && resource.kind != UniformTexelBuffer;
    match bound {
        _ if resource.kind == Unknown => true,
        DescriptorType::SAMPLER => is_sampler,
        DescriptorType::COMBINED_IMAGE_SAMPLER => is_sampler || is_texture,
        DescriptorType::SAMPLED_IMAGE => is_texture && resource.image.as_ref().is_some_and(|image| !image.combined),
        DescriptorType::STORAGE_IMAGE => resource.kind == StorageTexture,
        DescriptorType::UNIFORM_TEXEL_BUFFER => resource.kind == UniformTexelBuffer,
        DescriptorType::STORAGE_TEXEL_BUFFER => resource.kind == StorageTexelBuffer,
        DescriptorType::UNIFORM_BUFFER
        | DescriptorType::UNIFORM_BUFFER_DYNAMIC
        | DescriptorType::INLINE_UNIFORM_BLOCK => resource.kind == UniformBuffer,
        DescriptorType::STORAGE_BUFFER | DescriptorType::STORAGE_BUFFER_DYNAMIC => resource.kind == StorageBuffer,
        DescriptorType::INPUT_ATTACHMENT => resource.kind == InputAttachment,
        DescriptorType::ACCELERATION_STRUCTURE_KHR => resource.kind == AccelerationStructure,
        _ => true,
    }
}
