//! What kinds of resources lie in each part of an allocation.
//!
//! A batch that follows an address or indexes a bindless array does not say which buffers it reaches, and listing all
//! that it could would cost as much as the program is large. So each allocation keeps the ranges that are reachable in
//! each such way. A range that is there without need costs only a comparison, so none is taken out. The exception is
//! an aliased range, because what the device writes there is logged.

use std::ops::Range;

use vkscope_state::UnnamedWrites;

use super::ranges::{Ranges, common, rounded_out};
use super::shadow::PAGE;

bitflags::bitflags! {
    /// The ways in which a batch can reach memory without naming it.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub struct Classes: u8 {
        /// Any batch may read it.
        const UNNAMED = 1;
        /// The program has its address.
        const ADDRESSED = 1 << 1;
        /// A bindless storage descriptor refers to it.
        const STORAGE = 1 << 2;
        const LINEAR_IMAGE = 1 << 3;
        /// An image with optimal tiling lies there too, so any batch may overwrite it.
        const ALIASED = 1 << 4;
    }
}

impl From<UnnamedWrites> for Classes {
    fn from(writes: UnnamedWrites) -> Self {
        let mut classes = Self::ALIASED;
        classes.set(Self::ADDRESSED, writes.addressed);
        classes.set(Self::STORAGE, writes.bindless_storage);
        classes.set(Self::LINEAR_IMAGE, writes.images);
        classes
    }
}

#[derive(Default)]
pub struct Occupancy {
    /// By the number of each class's bit.
    by_class: [Ranges; Classes::all().bits().count_ones() as usize],
    /// The classes that have any range.
    pub classes: Classes,
    /// Where the last resource to be bound was an image with optimal tiling. These bytes are the driver's alone.
    pub opaque: Ranges,
}

impl Occupancy {
    pub fn add(&mut self, classes: Classes, range: Range<u64>, size: u64) {
        // Whole pages keep the ranges few. Aliased ones stay exact, because what the device writes there is logged.
        let range = if classes.contains(Classes::ALIASED) { range } else { rounded_out(&range, PAGE) };
        let range = common(&range, &(0..size));
        if !range.is_empty() {
            self.classes |= classes;
            classes.iter().for_each(|class| self.by_class[position(class)].insert(range.clone()));
        }
    }

    pub fn remove(&mut self, class: Classes, range: Range<u64>) {
        self.by_class[position(class)].remove(range);
        self.classes.set(class, !self.of(class).is_empty());
    }

    pub fn of(&self, class: Classes) -> &Ranges {
        &self.by_class[position(class)]
    }

    pub fn ranges(&self, classes: Classes) -> impl Iterator<Item = Range<u64>> {
        (classes & self.classes).iter().flat_map(|class| self.of(class).iter())
    }
}

fn position(class: Classes) -> usize {
    class.bits().trailing_zeros() as usize
}
