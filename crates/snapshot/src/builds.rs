//! Acceleration structures. Their bytes mean nothing to another run, so a stage builds them again.
//!
//! That is sound only while the buffers that a build read still hold what they held then.

use std::ops::Range;

use vkscope_api::vk::{self, AccelerationStructureIdKHR as StructureId, BuildAccelerationStructureModeKHR as Mode};
use vkscope_api::{Arena, Args, Call, args};
use vkscope_format::Writer;
use vkscope_state::{Execution, Recorded, State, Step};

use crate::kept::write_call;
use crate::prologue::Prologue;
use crate::{Error, Map};

type BuildInfo<'a> = vk::AccelerationStructureBuildGeometryInfoKHR<'a>;

#[derive(Default)]
pub struct Builds {
    /// For each structure that has been built: how to do that again, or why not.
    structures: Map<StructureId, Result<Build, String>>,
    /// The structures that may have been built from each buffer.
    readers: Map<vk::BufferId, Vec<StructureId>>,
    count: u64,
}

#[derive(Clone)]
pub struct Build {
    /// Whether it holds instances of others, and when it was built.
    pub order: (bool, u64),
    pub queue: vk::QueueId,
    inputs: Vec<vk::BufferId>,
    recorded: Recorded,
    /// Among the command's builds.
    position: usize,
}

impl Builds {
    pub fn follow(&mut self, state: &State, queue: vk::QueueId, execution: &Execution, step: &Step) {
        let mut lose = |structure, cause: &str| drop(self.structures.insert(structure, Err(cause.into())));
        match step.call.args() {
            Args::CmdBuildAccelerationStructuresKHR(a) => {
                for (position, info) in a.infos.iter().enumerate() {
                    let build = self.describe(state, queue, step, position, info);
                    self.structures.insert(info.dst_acceleration_structure, build);
                }
            }
            Args::CmdBuildAccelerationStructuresIndirectKHR(a) => {
                a.infos.iter().for_each(|info| lose(info.dst_acceleration_structure, "it was built indirectly"));
            }
            Args::CmdCopyAccelerationStructureKHR(a) => {
                a.info.get().into_iter().for_each(|info| lose(info.dst, "it is a copy of another"));
            }
            Args::CmdCopyMemoryToAccelerationStructureKHR(a) => {
                a.info.get().into_iter().for_each(|info| lose(info.dst, "it was deserialized"));
            }
            _ if step.draw.is_some() && !self.readers.is_empty() => {
                let bindings = execution.bindings(state, step);
                if bindings.has_unlisted_writes {
                    Vec::from_iter(self.readers.keys().copied()).into_iter().for_each(|buffer| self.change(buffer));
                }
                for range in bindings.outputs.iter().filter_map(|output| output.target.buffer_range()) {
                    self.change(range.buffer);
                    if let Some(at) = state.placement(range.buffer.0) {
                        let start = at.offset.saturating_add(range.offset);
                        self.write_memory(state, at.memory.0, start..start.saturating_add(range.size));
                    }
                }
            }
            _ => {}
        }
    }

    fn describe(
        &mut self,
        state: &State,
        queue: vk::QueueId,
        step: &Step,
        position: usize,
        info: &BuildInfo,
    ) -> Result<Build, String> {
        let addresses = input_addresses(info).ok_or("its instances or micromaps are reached through pointers")?;
        let inputs = addresses.into_iter().filter(|address| *address != 0).map(|at| Some(state.buffer_at(at)?.0));
        let inputs: Vec<_> = inputs.collect::<Option<_>>().ok_or("its geometry is in no known buffer")?;
        for input in &inputs {
            let readers = self.readers.entry(*input).or_default();
            if !readers.contains(&info.dst_acceleration_structure) {
                readers.push(info.dst_acceleration_structure);
            }
        }
        self.count += 1;
        let order = (info.ty == vk::AccelerationStructureTypeKHR::TOP_LEVEL_KHR, self.count);
        Ok(Build { order, queue, inputs, recorded: step.recorded.clone(), position })
    }

    pub fn write_memory(&mut self, state: &State, memory: u64, range: Range<u64>) {
        if let Some(memory) = state.memory(vk::DeviceMemoryId(memory)).filter(|_| !self.readers.is_empty()) {
            memory.overlapping(range).for_each(|(resource, _)| self.change(vk::BufferId(resource)));
        }
    }

    fn change(&mut self, buffer: vk::BufferId) {
        self.spoil(buffer, "may have been written since");
    }

    fn spoil(&mut self, buffer: vk::BufferId, fate: &str) {
        for structure in self.readers.remove(&buffer).into_iter().flatten() {
            if let Some(build) = self.structures.get_mut(&structure)
                && build.as_ref().is_ok_and(|build| build.inputs.contains(&buffer))
            {
                *build = Err(format!("buffer {}, which it was built from, {fate}", buffer.0));
            }
        }
    }

    pub fn forget(&mut self, id: u64) {
        self.spoil(vk::BufferId(id), "has been destroyed");
        if let Some(Ok(build)) = self.structures.remove(&StructureId(id)) {
            for input in build.inputs {
                self.readers.get_mut(&input).into_iter().for_each(|readers| readers.retain(|other| other.0 != id));
            }
        }
    }

    /// None if it has never been built.
    pub fn of(&self, structure: StructureId) -> Option<Result<&Build, &String>> {
        self.structures.get(&structure).map(Result::as_ref)
    }
}

impl Build {
    pub fn write(&self, prologue: &mut Prologue, out: &mut Writer) -> Result<(), Error> {
        let arena = Arena::default();
        let call = Call::decode(self.recorded.command().id, self.recorded.arguments(), &arena)?;
        let Args::CmdBuildAccelerationStructuresKHR(a) = call.args() else { return Ok(()) };
        let (Some(info), Some(ranges)) =
            (a.infos.get().get(self.position), a.build_range_infos.get().get(self.position))
        else {
            return Ok(());
        };
        // A replay brings its own scratch memory, so it does not matter whether the program's is still there.
        let info = BuildInfo { mode: Mode::BUILD_KHR, src_acceleration_structure: StructureId(0), ..*info };
        if ranges.len() != info.geometry_count as usize {
            let cause = "its ranges are not as many as its geometries".into();
            return Err(vkscope_api::Error::Arguments { command: call.command.name, cause }.into());
        }
        let (command_buffer, infos) = (prologue.on(self.queue, out)?, arena.array(&[info]));
        let build_range_infos = arena.array(&[*ranges]);
        let build = args::CmdBuildAccelerationStructuresKHR { command_buffer, info_count: 1, infos, build_range_infos };
        write_call(build, out)?;
        // The next may read this structure.
        prologue.submit(out)
    }
}

/// None if the build reads more than these.
fn input_addresses(info: &BuildInfo) -> Option<Vec<u64>> {
    let mut addresses = Vec::new();
    for geometry in info.p_geometries.iter().chain(info.pp_geometries.iter().flat_map(|row| row.get())) {
        let data = &geometry.geometry;
        // SAFETY: the type selects the member, and an address is a plain number.
        unsafe {
            match geometry.geometry_type {
                vk::GeometryTypeKHR::TRIANGLES_KHR if data.triangles.next.raw().is_null() => {
                    let of = &data.triangles;
                    let indices = (of.index_type != vk::IndexType::NONE_KHR).then_some(of.index_data);
                    let all = [of.vertex_data, of.transform_data].into_iter().chain(indices);
                    addresses.extend(all.map(|data| data.device_address));
                }
                vk::GeometryTypeKHR::AABBS_KHR => addresses.push(data.aabbs.data.device_address),
                vk::GeometryTypeKHR::INSTANCES_KHR if !data.instances.array_of_pointers.get() => {
                    addresses.push(data.instances.data.device_address);
                }
                _ => return None,
            }
        }
    }
    Some(addresses)
}
