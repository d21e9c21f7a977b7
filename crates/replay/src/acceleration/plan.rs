//! How much room each acceleration structure needs on this driver, from the builds and copies that will write it.
//!
//! The size that the program gave says nothing of that: it may be another driver's, a compacted one, or all the rest of
//! a buffer.

use std::collections::BTreeMap;

use vkscope_capture_format::CallIndex;
use vkscope_registry::table::Layout;
use vkscope_registry::vk::{self, AccelerationStructureIdKHR as StructureId, ObjectType};
use vkscope_registry::{Adapter, Arena, Args, Arguments, Call, Role, args};
use vkscope_state::{BuildInfo, State};

use super::{build_sizes, builds_of};
use crate::Map;
use crate::device::Device;

const WRITING: [u32; 5] = [
    args::CmdBuildAccelerationStructuresKHR::ID,
    args::CmdBuildAccelerationStructuresIndirectKHR::ID,
    args::CmdCopyAccelerationStructureKHR::ID,
    args::CopyAccelerationStructureKHR::ID,
    args::CmdCopyMemoryToAccelerationStructureKHR::ID,
];

#[derive(Default)]
pub struct Plan {
    handles: Map<StructureId, Handle>,
    groups: Vec<Group>,
    /// The latest group that starts at each place in the program's memory.
    latest_groups: Map<(u64, u64), usize>,
}

struct Handle {
    group: usize,
    created: CallIndex,
    declared_size: u64,
}

/// The handles that name one structure, since they start on the same byte at the same time.
#[derive(Default)]
pub struct Group {
    pub last_handle: StructureId,
    /// The size that its own builds need.
    pub built_size: u64,
    /// The size that it needs if no copy into it compacts anything.
    pub full_size: u64,
    /// What is copied into it. True if it is only ever compacted, from what it held when this one was created.
    pub sources: BTreeMap<StructureId, bool>,
    last_write: Option<CallIndex>,
    living: usize,
    /// The group that started on the same byte before.
    predecessor: Option<usize>,
}

impl Plan {
    /// With a number that tells it from the others.
    pub fn group(&self, id: StructureId) -> Option<(usize, &Group)> {
        self.handles.get(&id).map(|handle| (handle.group, &self.groups[handle.group]))
    }

    pub fn follow_handles(&mut self, state: &State, index: CallIndex, args: Args) -> Option<()> {
        match args {
            Args::CreateAccelerationStructureKHR(a) => {
                let (id, declared_size) = (*a.acceleration_structure.get()?, a.create_info.get()?.size);
                let start = state.structure_start(args);
                let predecessor = start.and_then(|start| self.latest_groups.get(&start).copied());
                let group = predecessor.filter(|group| self.groups[*group].living > 0).unwrap_or_else(|| {
                    self.groups.push(Group { predecessor, ..Group::default() });
                    self.groups.len() - 1
                });
                self.groups[group].living += 1;
                self.groups[group].last_handle = id;
                self.latest_groups.extend(start.map(|start| (start, group)));
                self.handles.insert(id, Handle { group, created: index, declared_size });
            }
            Args::DestroyAccelerationStructureKHR(a) => {
                let group = &mut self.groups[self.handles.get(&a.acceleration_structure)?.group];
                group.living = group.living.saturating_sub(1);
            }
            _ => {}
        }
        Some(())
    }

    pub fn follow_command(&mut self, device: &Device, index: CallIndex, command: u32, arguments: &[u8]) -> Option<()> {
        WRITING.contains(&command).then_some(())?;
        let (arena, mut chains) = (Arena::default(), WithoutChains { had_any: false });
        let call = Call::decode_with(command, arguments, &arena, &mut chains).ok()?;
        let (infos, counts) = builds_of(call.args());
        for (info, counts) in infos.iter().zip(counts) {
            let null = StructureId(0);
            let shape = BuildInfo { src_acceleration_structure: null, dst_acceleration_structure: null, ..*info };
            let size = build_sizes(device, &shape, &counts).map_or(0, |sizes| sizes.acceleration_structure_size);
            self.write(index, info.dst_acceleration_structure, size, chains.had_any);
        }
        match call.args() {
            Args::CmdCopyAccelerationStructureKHR(a) => self.copy(index, a.info.get()?),
            Args::CopyAccelerationStructureKHR(a) => self.copy(index, a.info.get()?),
            Args::CmdCopyMemoryToAccelerationStructureKHR(a) => self.write(index, a.info.get()?.dst, 0, true),
            _ => None,
        }
    }

    /// Where `size` may be too low, the program's own counts too.
    fn write(&mut self, index: CallIndex, id: StructureId, size: u64, may_be_low: bool) -> Option<()> {
        let handle = self.handles.get(&id)?;
        let group = &mut self.groups[handle.group];
        group.built_size = group.built_size.max(size).max(if may_be_low { handle.declared_size } else { 0 });
        (group.full_size, group.last_write) = (group.built_size, Some(index));
        Some(())
    }

    fn copy(&mut self, index: CallIndex, info: &vk::CopyAccelerationStructureInfoKHR) -> Option<()> {
        let (source, target) = (self.group(info.src)?.1, self.handles.get(&info.dst)?);
        let compacts = info.mode == vk::CopyAccelerationStructureModeKHR::COMPACT_KHR;
        let was_final = source.last_write.is_some_and(|written| written < target.created);
        *self.groups[target.group].sources.entry(info.src).or_insert(true) &= compacts && was_final;
        self.write(index, info.dst, 0, false)
    }

    pub fn finish(&mut self) {
        // A handle that nothing writes is there for what an earlier one has left on its bytes.
        let mut roots: Vec<usize> = Vec::new();
        for number in 0..self.groups.len() {
            let Group { predecessor, last_write, last_handle, .. } = self.groups[number];
            roots.push(predecessor.filter(|_| last_write.is_none()).map_or(number, |earlier| roots[earlier]));
            self.groups[roots[number]].last_handle = last_handle;
        }
        self.handles.values_mut().for_each(|handle| handle.group = roots[handle.group]);

        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for number in 0..self.groups.len() {
                let sources = self.groups[number].sources.keys().filter_map(|source| self.group(*source));
                let size = sources.map(|(_, source)| source.full_size).max().unwrap_or(0);
                if size > self.groups[number].full_size {
                    (self.groups[number].full_size, has_grown) = (size, true);
                }
            }
        }
    }
}

/// Decodes without `pNext` chains, which may name objects that do not exist yet.
struct WithoutChains {
    had_any: bool,
}

impl Adapter for WithoutChains {
    fn handle(&mut self, _: ObjectType, id: u64, _: Role) -> Result<u64, String> {
        Ok(id)
    }

    fn keeps(&mut self, _: &'static Layout) -> bool {
        self.had_any = true;
        false
    }
}
