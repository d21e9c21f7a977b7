//! Device addresses, shader group handles and descriptors differ from run to run.
//!
//! Memory and push constants keep the captured addresses and handles. An address is translated where it is followed:
//! in a command's arguments, in shaders (`shaders`), and in private copies of what the driver reads by itself
//! (`private_copies`). Descriptors are replaced where they lie (`descriptors`), unless the driver is another one
//! (`descriptor_buffers`). Where the captured addresses can be had again (`captured`), shaders stay as they are.

mod binding_tables;
pub mod captured;
mod descriptor_buffers;
mod descriptor_layouts;
mod descriptors;
pub mod host_addresses;
mod indirect_commands;
mod instances;
mod private_copies;
mod push_data;
mod shaders;
mod stops;

use std::collections::BTreeMap;

use rangemap::RangeMap;

pub use self::binding_tables::{GroupHandles, Handle, HandleMap};
pub use self::captured::CapturedAddresses;
pub use self::descriptor_buffers::DescriptorBuffers;
pub use self::descriptor_layouts::DescriptorSizes;
pub use self::descriptors::{Descriptors, Sought};
pub use self::indirect_commands::CommandLayouts;
pub use self::private_copies::PrivateCopies;
pub use self::shaders::ShaderTables;
pub use self::stops::Stops;
use crate::Map;

/// A shader may read a little past the end of a buffer, and find the same allocation there.
const SLACK: u64 = 64 << 10;

#[derive(Default)]
pub struct Addresses {
    /// By captured start and id: the size, and the start here.
    buffers: BTreeMap<(u64, u64), (u64, u64)>,
    longest: u64,
    /// The replay's address of each structure, by its captured address, by whether the program asked for that, and by
    /// id.
    structures: BTreeMap<(u64, bool, u64), u64>,
    /// The captured address of each buffer and structure.
    by_id: Map<u64, u64>,
    /// Counts the changes, so that the shaders' tables know when they are out of date.
    version: u64,
    /// Some buffer or structure has had another address than the captured one.
    has_moved: bool,
    /// While a command is decoded: the private copy to give it for each of these captured addresses.
    redirects: Map<u64, u64>,
    pub group_handles: GroupHandles,
    pub descriptors: Descriptors,
}

impl Addresses {
    pub fn is_empty(&self) -> bool {
        self.version == 0
    }

    pub fn insert_buffer(&mut self, id: u64, captured: u64, size: u64, here: u64) {
        if size > 0 && self.by_id.insert(id, captured).is_none() {
            self.buffers.insert((captured, id), (size, here));
            self.has_moved |= captured != here;
            (self.longest, self.version) = (self.longest.max(size), self.version + 1);
        }
    }

    /// A program that has not asked may still know the address, from the structure's place in its buffer.
    pub fn insert_structure(&mut self, id: u64, captured: u64, here: u64, was_asked: bool) {
        if self.structures.get(&(captured, was_asked, id)) != Some(&here) {
            self.forget(id);
            self.by_id.insert(id, captured);
            self.structures.insert((captured, was_asked, id), here);
            self.has_moved |= captured != here;
            self.version += 1;
        }
    }

    pub fn forget(&mut self, id: u64) {
        self.group_handles.forget(id);
        if let Some(captured) = self.by_id.remove(&id) {
            self.version += 1;
            self.buffers.remove(&(captured, id));
            [false, true].into_iter().for_each(|was_asked| _ = self.structures.remove(&(captured, was_asked, id)));
        }
    }

    /// An address that is in no living buffer stays as it is.
    pub fn translate(&self, address: u64) -> u64 {
        let mut candidates = self.buffers.range((address.saturating_sub(self.longest), 0)..=(address, u64::MAX)).rev();
        let found = candidates.find(|((start, _), (size, _))| address - start < *size);
        found.map_or(address, |((start, _), (_, here))| here.wrapping_add(address - start))
    }

    /// For an argument of the command that is being decoded.
    pub fn redirect(&self, address: u64) -> u64 {
        self.redirects.get(&address).copied().unwrap_or_else(|| self.translate(address))
    }

    pub fn translate_structure(&self, address: u64) -> u64 {
        let found = self.structures.range((address, false, 0)..=(address, true, u64::MAX)).next_back();
        found.map_or(address, |(_, here)| *here)
    }

    /// For buffers and for structures: the first address of each entry, and what to add.
    fn tables(&self) -> [Vec<[u64; 2]>; 2] {
        let buffers = |slack| {
            let entries = self.buffers.iter().map(|(&(start, _), &(size, here))| (start, size, here));
            entries.map(move |(start, size, here)| (start, size.saturating_add(slack), here))
        };
        let structures = self.structures.iter().map(|(&(start, ..), &here)| (start, 1, here));
        [table(buffers(SLACK).chain(buffers(0))), table(structures)]
    }
}

/// Takes a captured start, a size and a start here. Where ranges overlap, the later one counts.
fn table(ranges: impl Iterator<Item = (u64, u64, u64)>) -> Vec<[u64; 2]> {
    let mut added = RangeMap::from_iter([(0..u64::MAX, 0)]);
    let ranges = ranges.map(|(start, size, here)| (start..start.saturating_add(size), here.wrapping_sub(start)));
    added.extend(ranges.filter(|(range, _)| !range.is_empty()));
    added.iter().map(|(range, added)| [range.start, *added]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shaders_table_agrees_with_the_hosts_inside_every_buffer() {
        let mut addresses = Addresses::default();
        let buffers = [(0x7000, 0x100, 0x50_0000), (0x7040, 0x10, 0x10), (0x7100, 0x20, 0x90_0000), (1 << 63, 8, 4)];
        (1..).zip(buffers).for_each(|(id, (start, size, here))| addresses.insert_buffer(id, start, size, here));
        let [table, _] = addresses.tables();
        let look_up = |address: u64| address.wrapping_add(table[table.partition_point(|of| of[0] <= address) - 1][1]);
        let expected =
            [(0x7004, 0x50_0004), (0x7044, 0x14), (0x7050, 0x50_0050), (0x7100, 0x90_0000), (1 << 63, 4), (5, 5)];
        for (address, here) in expected {
            assert_eq!((addresses.translate(address), look_up(address)), (here, here));
        }
        assert_eq!(look_up(0x7130), 0x90_0030);
        addresses.forget(2);
        assert_eq!(addresses.translate(0x7044), 0x50_0044);
    }
}
