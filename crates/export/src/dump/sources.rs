//! Which reads a binding needs.

use vkscope_image::{Aspect, Surface, Texture};
use vkscope_registry::vk;
use vkscope_replay::{Source, Subresource};
use vkscope_state::{Binding, BufferRange, Image, Slot, State, Target};

/// A vertex or index range up to this size has a file of its own, which takes a disk block anyway.
const SHORT_RANGE: u64 = 4096;

pub fn sources(state: &State, binding: &Binding) -> Vec<Source> {
    if let Some(range) = binding.target.buffer_range() {
        return vec![Source::Buffer(stored_range(state, binding, range))];
    }
    let Target::Image(range) = &binding.target else { return Vec::new() };
    let mut all = Vec::new();
    for aspect in state
        .image(range.image)
        .map(|image| Aspect::among(image.format, range.subresources.aspects))
        .unwrap_or_default()
    {
        for mip in range.subresources.mips() {
            let layers = range.subresources.layers();
            all.extend(layers.map(|layer| Source::Image(Subresource { image: range.image, aspect, mip, layer })));
        }
    }
    all
}

/// Vertex and index bindings run to the end of their buffer, so a file for each offset would cost draws × size. They
/// share tails whose sizes are powers of two: each is under twice the binding, and together under thrice the buffer.
pub fn stored_range(state: &State, binding: &Binding, range: BufferRange) -> BufferRange {
    let end = range.offset + range.size;
    let is_tail = matches!(binding.slot, Slot::Vertex { .. } | Slot::Index { .. })
        && state.buffer(range.buffer).is_some_and(|buffer| buffer.size == end);
    if !is_tail || range.size <= SHORT_RANGE {
        return range;
    }
    let size = range.size.checked_next_power_of_two().map_or(end, |size| size.min(end));
    BufferRange { offset: end - size, size, ..range }
}

/// An image file shows the bytes as the view reads them, where the view's texels are the same size.
pub fn shown_as(state: &State, binding: &Binding, source: Source) -> Option<Surface> {
    let (Target::Image(range), Source::Image(of)) = (&binding.target, source) else { return None };
    let own = surface(state.image(of.image)?, of.aspect, of.mip);
    let viewed = Surface { format: range.format, ..own };
    Some(if (viewed.row_bytes(), viewed.rows()) == (own.row_bytes(), own.rows()) { viewed } else { own })
}

fn surface(image: &Image, aspect: Aspect, mip: u32) -> Surface {
    Surface { format: image.format, aspect, extent: image.mip_extent(mip), samples: image.samples }
}

/// The whole image behind a binding, once for each of the binding's aspects, with what to read in the order of KTX2.
pub fn textures(state: &State, binding: &Binding) -> Vec<(Texture, Vec<Subresource>)> {
    let Target::Image(range) = &binding.target else { return Vec::new() };
    let Some(image) = state.image(range.image) else { return Vec::new() };
    let whole = |aspect| {
        let (mips, layers) = (image.mips, image.layers);
        let is_cube = image.flags.intersects(vk::ImageCreateFlags::CUBE_COMPATIBLE);
        let texture = Texture { base: surface(image, aspect, 0), dimensions: dimensions(image), mips, layers, is_cube };
        let level = |mip| (0..layers).map(move |layer| Subresource { image: range.image, aspect, mip, layer });
        (texture, (0..mips).flat_map(level).collect())
    };
    Aspect::among(image.format, range.subresources.aspects).into_iter().map(whole).collect()
}

fn dimensions(image: &Image) -> u32 {
    match image.ty {
        vk::ImageType::TYPE_1D => 1,
        vk::ImageType::TYPE_3D => 3,
        _ => 2,
    }
}
