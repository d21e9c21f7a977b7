//! Which reads a binding needs.

use std::ops::Range;

use vkscope_extraction::{Choice, Filter, Side};
use vkscope_image::{Aspect, Surface, Texture};
use vkscope_registry::vk;
use vkscope_replay::{Source, Subresource};
use vkscope_state::{Binding, BufferRange, Image, Slot, State, Target};

use super::DumpOptions;

/// A vertex or index range up to this size has a file of its own, which takes a disk block anyway.
const SHORT_RANGE: u64 = 4096;

/// A buffer binding up to this size is stored whole, however little of it the draw reached. So are gaps of this size.
const SMALL_BINDING: u64 = 64 << 10;
/// Of a binding that was reached in more places than this, larger gaps are stored too.
const MAX_PIECES: usize = 64;

/// Which bindings of the chosen draws have files.
#[derive(Clone, Copy)]
pub struct Kept<'k> {
    filter: &'k Filter,
    all_bound: bool,
}

impl<'k> Kept<'k> {
    pub fn new(choice: &'k Choice, options: &DumpOptions) -> Self {
        Self { filter: choice.filter(), all_bound: options.all_bound }
    }

    /// Before the filter is asked. It holds for an array as for its elements.
    pub fn may_have_files(self, binding: &Binding) -> bool {
        self.all_bound || binding.used && binding.accessed != Some(false)
    }

    pub fn has_files(self, side: Side, binding: &Binding) -> bool {
        self.may_have_files(binding) && self.filter.allows(side, binding)
    }
}

/// With `is_whole`, they are of all that is bound, and not only of the bytes that the draw reached.
pub fn sources(state: &State, binding: &Binding, is_whole: bool) -> Vec<Source> {
    if binding.target.buffer_range().is_some() {
        return stored_ranges(state, binding, is_whole).into_iter().map(Source::Buffer).collect();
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

/// In order. There are none if the draw reached no byte of a large buffer.
pub fn stored_ranges(state: &State, binding: &Binding, is_whole: bool) -> Vec<BufferRange> {
    let Some(bound) = binding.target.buffer_range() else { return Vec::new() };
    let reached = match &binding.slot {
        _ if is_whole || bound.size <= SMALL_BINDING => &[],
        Slot::Vertex { fetched, .. } | Slot::Index { fetched, .. } if binding.accessed_ranges.is_empty() => {
            fetched.as_slice()
        }
        _ => &binding.accessed_ranges[..],
    };
    if reached.is_empty() {
        return vec![shared_tail(state, binding, bound)];
    }
    let range = |piece: Range<u64>| BufferRange { offset: piece.start, size: piece.end - piece.start, ..bound };
    pieces(reached, bound.offset..bound.offset + bound.size).into_iter().map(range).collect()
}

/// A file for each large range would cost draws × size. So its ends are rounded to a power of two that is under half
/// its size, which leaves few different ones.
fn pieces(reached: &[Range<u64>], bound: Range<u64>) -> Vec<Range<u64>> {
    let within = |range: Range<u64>| range.start.max(bound.start)..range.end.min(bound.end);
    let mut pieces = Vec::from_iter(reached.iter().cloned().map(within).filter(|range| !range.is_empty()));
    let join = |pieces: &mut Vec<Range<u64>>, gap: u64| {
        pieces.dedup_by(|next, last| {
            let joins = next.start.saturating_sub(last.end) <= gap;
            *last = if joins { last.start.min(next.start)..last.end.max(next.end) } else { last.clone() };
            joins
        })
    };
    for gap in (0..u64::BITS).map(|doublings| SMALL_BINDING.saturating_mul(1 << doublings)) {
        join(&mut pieces, gap);
        if pieces.len() <= MAX_PIECES {
            break;
        }
    }
    for piece in pieces.iter_mut().filter(|piece| piece.end - piece.start > SMALL_BINDING) {
        let step = 1 << ((piece.end - piece.start).ilog2() - 1);
        *piece = within(piece.start / step * step..piece.end.checked_next_multiple_of(step).unwrap_or(bound.end));
    }
    pieces.sort_unstable_by_key(|piece| piece.start);
    join(&mut pieces, 0);
    pieces
}

/// Vertex and index bindings run to the end of their buffer, so a file for each offset would cost draws × size. They
/// share tails whose sizes are powers of two: each is under twice the binding, and together under thrice the buffer.
fn shared_tail(state: &State, binding: &Binding, range: BufferRange) -> BufferRange {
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
    Some(surface(state.image(of.image)?, of.aspect, of.mip).viewed_as(range.format))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_cover_what_was_reached_and_little_else() {
        let (mut random, bound) = (fastrand::Rng::with_seed(1), 1000..300 << 20);
        for _ in 0..2000 {
            let mut edges = Vec::from_iter((0..2 * random.usize(1..6)).map(|_| random.u64(bound.clone())));
            edges.sort_unstable();
            let short = |&[start, end]: &[u64; 2]| start..end.min(start + (1 << random.u32(..28))).max(start + 1);
            let reached = Vec::from_iter(edges.as_chunks().0.iter().map(short));
            let stored = pieces(&reached, bound.clone());
            assert!(reached.iter().all(|range| stored.iter().any(|of| of.start <= range.start && range.end <= of.end)));
            assert!(stored.is_sorted_by(|one, next| one.end < next.start) && stored[0].start >= bound.start);
            let total = |all: &[Range<u64>]| all.iter().map(|range| range.end - range.start).sum::<u64>();
            assert!(total(&stored) <= 2 * (total(&reached) + reached.len() as u64 * SMALL_BINDING), "{reached:?}");
        }
    }

    #[test]
    fn large_ranges_that_differ_a_little_share_a_file() {
        let stored =
            (0..1000).map(|draw| pieces(std::slice::from_ref(&(draw * 100..(40 << 20) + draw * 100)), 0..1 << 30));
        assert_eq!(std::collections::HashSet::<_>::from_iter(stored).len(), 1);
    }
}
