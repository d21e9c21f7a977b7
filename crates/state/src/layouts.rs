//! The layout of each subresource of an image. They are run-length encoded, so memory use grows with the barriers and
//! not with the image.

use std::collections::BTreeMap;
use std::ops::Range;

use vkscope_registry::vk::ImageLayout;

/// The layout of colour or depth, and that of stencil.
pub type Layouts = [ImageLayout; 2];

/// Subresources are numbered with a mip's layers together.
#[derive(Clone)]
pub struct LayoutRuns {
    first: Layouts,
    /// Where each later run starts. It differs from the one before it.
    later: BTreeMap<u32, Layouts>,
}

impl LayoutRuns {
    pub fn all(layout: ImageLayout) -> Self {
        Self { first: [layout; 2], later: BTreeMap::new() }
    }

    pub fn at(&self, position: u32) -> Layouts {
        self.later.range(..=position).next_back().map_or(self.first, |(_, layouts)| *layouts)
    }

    /// `count` is the number of subresources.
    pub fn change(&mut self, range: Range<u32>, count: u32, change: impl Fn(&mut Layouts)) {
        if range.is_empty() {
            return;
        }
        if range == (0..count) && self.later.is_empty() {
            return change(&mut self.first);
        }
        let mut runs = vec![(range.start, self.at(range.start))];
        runs.extend(self.later.range(range.start + 1..range.end).map(|(start, layouts)| (*start, *layouts)));
        runs.iter_mut().for_each(|(_, layouts)| change(layouts));
        runs.extend((range.end < count).then(|| (range.end, self.at(range.end))));
        for (start, layouts) in runs {
            self.later.remove(&start);
            if start == 0 {
                self.first = layouts;
            } else if self.at(start) != layouts {
                self.later.insert(start, layouts);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_runs_hold_what_an_array_would_and_are_as_few_as_can_be() {
        let (mut runs, mut array) = (LayoutRuns::all(ImageLayout::UNDEFINED), [[ImageLayout::UNDEFINED; 2]; 12]);
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let (start, side, layout) = (random.usize(..12), random.usize(..2), ImageLayout(random.i32(0..2)));
            let (end, set) = (random.usize(start..=12), |layouts: &mut Layouts| layouts[side] = layout);
            runs.change(start as u32..end as u32, 12, set);
            array[start..end].iter_mut().for_each(set);
            assert!((0..12).map(|position| runs.at(position)).eq(array));
            assert_eq!(runs.later.len() + 1, array.chunk_by(|one, other| one == other).count());
        }
    }
}
