//! The tables in which instrumented shaders look up the addresses that they follow.
//!
//! Shaders hold the captured addresses, whether or not the replay translates them, so the tables have those too.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use vkscope_registry::vk::BufferId;
use vkscope_replay::{Draw, Error, Probe, Scratch};
use vkscope_spirv::instrument::{AddressTable, ReadAndWritten};
use vkscope_state::{Binding, Role, State, Target};

/// Forgetting tables costs only time.
const MAX_TABLES: usize = 16;

type Ranges = ReadAndWritten<Option<Range<u64>>>;

pub struct Table {
    chunks: AddressTable,
    words: Rc<[u32]>,
    /// By their start: the id, the addresses, and the highest end of this buffer and all before it.
    buffers: Vec<(u64, Range<u64>, u64)>,
}

impl Table {
    fn new<'b>(state: &State, bindings: impl Iterator<Item = &'b Binding>) -> Self {
        let place = |id: u64| {
            let buffer = state.buffer(BufferId(id))?;
            Some((id, buffer.address?..buffer.address?.saturating_add(buffer.size), 0))
        };
        let mut buffers = Vec::from_iter(bindings.filter_map(|binding| place(binding.target.resource()?)));
        buffers.sort_by_key(|(_, addresses, _)| addresses.start);
        let mut highest = 0;
        for (_, addresses, end) in &mut buffers {
            highest = addresses.end.max(highest);
            *end = highest;
        }
        let chunks = AddressTable::new(buffers.iter().map(|(_, addresses, _)| addresses.clone()));
        Self { words: chunks.words().into(), chunks, buffers }
    }

    pub fn capacity(&self) -> u32 {
        self.chunks.capacity()
    }

    /// What was reached of a chunk, in each buffer that holds it.
    pub fn in_buffers(&self, (chunk, ranges): &(u32, Ranges)) -> Vec<(u64, Ranges)> {
        let Some(Range { start, .. }) = self.chunks.segment_of(*chunk) else { return Vec::new() };
        let below = self.buffers[..self.buffers.partition_point(|(_, addresses, _)| addresses.start <= start)].iter();
        let holders =
            below.rev().take_while(|(.., highest)| *highest > start).filter(|(_, addresses, _)| addresses.end > start);
        let moved = |by: u64| ranges.clone().map(|range| range.map(|range| range.start + by..range.end + by));
        holders.map(|(id, addresses, _)| (*id, moved(start - addresses.start))).collect()
    }
}

#[derive(Default)]
pub struct Tables {
    /// By the buffers that they are of.
    known: FxHashMap<Vec<Target>, Rc<Table>>,
    /// By capacity: where shaders find their table, and what that holds now.
    uploaded: FxHashMap<u32, (Scratch, Rc<[u32]>)>,
}

impl Tables {
    /// Returns the draw's table and its address. `None` if the draw can reach no buffer by address.
    pub fn upload(&mut self, draw: &Draw, probe: &mut Probe) -> Result<Option<(Rc<Table>, u64)>, Error> {
        let bindings = || draw.bindings.inputs.iter().filter(|binding| binding.role == Role::Address);
        let key = Vec::from_iter(bindings().map(|binding| binding.target.clone()));
        if key.is_empty() {
            return Ok(None);
        } else if self.known.len() > MAX_TABLES {
            self.known.clear();
        }
        let make = || Rc::new(Table::new(probe.state, bindings().flat_map(Binding::elements)));
        let table = Rc::clone(self.known.entry(key).or_insert_with(make));
        let (scratch, words) =
            match self.uploaded.remove(&table.capacity()).filter(|(scratch, _)| probe.reaches_scratch(scratch)) {
                Some(known) => known,
                None => (probe.scratch(AddressTable::max_bytes(table.capacity()))?, Rc::default()),
            };
        if words != table.words {
            probe.write_scratch(&scratch, &table.words)?;
        }
        let address = scratch.address;
        self.uploaded.insert(table.capacity(), (scratch, Rc::clone(&table.words)));
        Ok(Some((table, address)))
    }
}
