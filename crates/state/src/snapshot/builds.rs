//! Builds acceleration structures again, from the bytes that the program's builds read.
//!
//! Each build command's bytes get a buffer of their own, which is destroyed once it has run. So a replay holds one
//! command's inputs at a time, and needs nothing of the program's buffers.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::{Build, BuildCommand, BuildInfo, INSTANCE_BYTES, Recipe, State, geometries, geometry_inputs};
use rangemap::RangeSet;
use vkscope_capture_format::{MAX_BUFFER_CONTENTS_BYTES, Record, Writer};
use vkscope_registry::vk::{self, AccelerationStructureIdKHR as StructureId, Structure};
use vkscope_registry::{Arena, Args, Arguments, Call, args};

use crate::snapshot::inputs::Inputs;
use crate::snapshot::kept::{one, write_call};
use crate::snapshot::prologue::{OwnBuffer, Prologue};
use crate::snapshot::{Error, Map, Set};

type RangeInfo = vk::AccelerationStructureBuildRangeInfoKHR;
type Mode = vk::BuildAccelerationStructureModeKHR;

/// Above what any input must be aligned to.
const ALIGNMENT: u64 = 256;

/// The structures that a snapshot restores.
pub struct Builds<'s> {
    pub state: &'s State,
    pub recipes: BTreeMap<StructureId, &'s Recipe>,
}

/// One build that the snapshot makes.
struct Job<'s> {
    structure: StructureId,
    recipe: &'s Recipe,
    build: &'s Build,
    mode: Mode,
}

/// A decoded build.
struct Shape<'a> {
    info: BuildInfo<'a>,
    ranges: &'a [RangeInfo],
}

impl<'s> Builds<'s> {
    pub fn commands(&self) -> impl Iterator<Item = &'s BuildCommand> {
        self.jobs().map(|job| &*job.build.command)
    }

    fn jobs(&self) -> impl Iterator<Item = Job<'s>> {
        // Handles on the same bytes share a recipe, and one build serves them all.
        let mut taken = Set::default();
        let distinct = self.recipes.iter().filter(move |(_, recipe)| taken.insert(std::ptr::from_ref(**recipe)));
        distinct.flat_map(|(&structure, &recipe)| {
            let update = recipe.update.as_ref().map(|update| (update, Mode::UPDATE_KHR));
            let builds = [(&recipe.build, Mode::BUILD_KHR)].into_iter().chain(update);
            builds.map(move |(build, mode)| Job { structure, recipe, build, mode })
        })
    }

    /// `stores` hold the inputs. Bottom levels come first, since the others are built from them.
    pub fn write(&self, stores: [&Inputs; 2], prologue: &mut Prologue, out: &mut Writer) -> Result<(), Error> {
        let mut by_command = BTreeMap::<_, Vec<_>>::new();
        self.jobs().for_each(|job| {
            by_command.entry((job.recipe.is_top_level, job.build.command.number)).or_default().push(job)
        });
        let mut uncompacted = Map::default();
        for ((_, number), jobs) in by_command {
            let inputs = if stores[0].addresses(number).is_empty() { stores[1] } else { stores[0] };
            self.write_command(&jobs, inputs, &mut uncompacted, prologue, out)?;
        }
        Ok(())
    }

    /// `uncompacted` has the structure of our own in which each compacted one is built.
    fn write_command(
        &self,
        jobs: &[Job],
        inputs: &Inputs,
        uncompacted: &mut Map<StructureId, StructureId>,
        prologue: &mut Prologue,
        out: &mut Writer,
    ) -> Result<(), Error> {
        let Some(Job { build: Build { command, .. }, recipe, .. }) = jobs.first() else { return Ok(()) };
        let (arena, device) = (Arena::default(), self.state.device_of(command.queue.0).unwrap_or_default());
        let call = decode(command, &arena)?;
        let layout = self.lay_out(jobs, call, &inputs.addresses(command.number))?;
        let buffer = prologue.create_buffer(device, layout.size, out)?;
        for (addresses, offset) in layout.runs.values() {
            for start in addresses.clone().step_by(MAX_BUFFER_CONTENTS_BYTES) {
                let end = addresses.end.min(start.saturating_add(MAX_BUFFER_CONTENTS_BYTES as u64));
                let mut data = inputs.read(command.number, start..end).map_err(Error::Inputs)?;
                if recipe.is_top_level {
                    self.hide_dangling_instances(device, &mut data);
                }
                let offset = offset + (start - addresses.start);
                out.append(&Record::BufferContents { buffer: buffer.id.0, offset, data: &data }, &[])?;
            }
        }

        for job in jobs {
            let shape = Shape::of(call, job.build);
            if job.recipe.is_compacted && job.mode == Mode::BUILD_KHR {
                uncompacted.insert(job.structure, prologue.create_structure(&buffer, shape.info.ty, out)?);
            }
            let target = uncompacted.get(&job.structure).copied().unwrap_or(job.structure);
            let command_buffer = prologue.on(command.queue, out)?;
            shape.write(command_buffer, job.mode, target, |address| layout.relocate(&buffer, address), out)?;
        }
        prologue.submit(out)?;

        let is_last = |job: &&Job| job.mode == Mode::UPDATE_KHR || job.recipe.update.is_none();
        let done = jobs.iter().filter(is_last).filter_map(|job| uncompacted.remove_entry(&job.structure));
        let done = Vec::from_iter(done);
        for &(dst, src) in &done {
            let mode = vk::CopyAccelerationStructureModeKHR::COMPACT_KHR;
            let info = vk::CopyAccelerationStructureInfoKHR { src, dst, mode, ..Structure::empty() };
            let command_buffer = prologue.on(command.queue, out)?;
            write_call(args::CmdCopyAccelerationStructureKHR { command_buffer, info: one(&info) }, out)?;
        }
        prologue.submit(out)?;
        for (_, acceleration_structure) in done {
            let allocator = Default::default();
            write_call(args::DestroyAccelerationStructureKHR { device, acceleration_structure, allocator }, out)?;
        }
        buffer.destroy(out)
    }

    fn lay_out(&self, jobs: &[Job], call: Command, known: &RangeSet<u64>) -> Result<Layout, Error> {
        let mut needed = RangeSet::new();
        for job in jobs {
            let shape = Shape::of(call, job.build);
            for (geometry, range) in geometries(&shape.info).zip(shape.ranges) {
                for addresses in geometry_inputs(geometry, range).unwrap_or_default().ranges() {
                    // Programs may state more vertices than their buffer has.
                    let run = known.get(&addresses.start).ok_or_else(|| {
                        Error::structure(self.state, job.structure, "the bytes that it was built from were not kept")
                    })?;
                    needed.insert(addresses.start..addresses.end.min(run.end));
                }
            }
        }
        let mut layout = Layout { runs: BTreeMap::new(), size: ALIGNMENT };
        for addresses in needed {
            let offset = layout.size + addresses.start % ALIGNMENT;
            layout.size = (offset + (addresses.end - addresses.start)).next_multiple_of(ALIGNMENT);
            layout.runs.insert(addresses.start, (addresses, offset));
        }
        Ok(layout)
    }

    /// An instance of a structure that is gone would crash the build. The program must build or update again before it
    /// traces, and an update cannot wake an inactive instance. So the instance gets a living structure, and no mask.
    fn hide_dangling_instances(&self, device: vk::DeviceId, instances: &mut [u8]) {
        const MASK: usize = 51;
        let is_bottom_level = |id: &StructureId| {
            self.recipes.get(id).is_some_and(|recipe| !recipe.is_top_level)
                && self.state.device_of(id.0) == Some(device)
        };
        let fallback =
            self.recipes.keys().filter(|id| is_bottom_level(id)).find_map(|id| self.state.structure_address(*id));
        for instance in instances.as_chunks_mut::<{ INSTANCE_BYTES as usize }>().0 {
            let Some((fields, reference)) = instance.split_last_chunk_mut() else { continue };
            let address = u64::from_le_bytes(*reference);
            if address != 0 && !is_bottom_level(&self.state.structure_at(address)) {
                (fields[MASK], *reference) = (0, fallback.unwrap_or(0).to_le_bytes());
            }
        }
    }
}

/// Where the inputs of a command lie in the buffer that the snapshot gives them.
struct Layout {
    /// The captured address ranges with their offsets in the buffer, by their first address.
    runs: BTreeMap<u64, (Range<u64>, u64)>,
    size: u64,
}

impl Layout {
    /// A range that is not read gets the start of the buffer.
    fn relocate(&self, buffer: &OwnBuffer, addresses: Range<u64>) -> u64 {
        let run = self.runs.range(..=addresses.start).next_back().filter(|_| !addresses.is_empty());
        buffer.address + run.map_or(0, |(start, (_, offset))| offset + (addresses.start - start))
    }
}

type Command<'a> = &'a args::CmdBuildAccelerationStructuresKHR<'a>;

fn decode<'a>(command: &BuildCommand, arena: &'a Arena) -> Result<Command<'a>, Error> {
    let id = args::CmdBuildAccelerationStructuresKHR::ID;
    match Call::decode(id, &command.arguments, arena)?.args() {
        Args::CmdBuildAccelerationStructuresKHR(call) => Ok(call),
        _ => Err(vkscope_registry::Error::UnknownCommand(id).into()),
    }
}

impl<'a> Shape<'a> {
    /// As a full build that names no structure. A replay brings its own scratch memory.
    fn of(call: Command<'a>, build: &Build) -> Self {
        let info = BuildInfo {
            mode: Mode::BUILD_KHR,
            src_acceleration_structure: StructureId(0),
            dst_acceleration_structure: StructureId(0),
            scratch_data: vk::DeviceOrHostAddressKHR { device_address: 0 },
            ..call.infos.get()[build.index]
        };
        Self { info, ranges: call.build_range_infos.get()[build.index].get() }
    }

    /// Each input starts where `relocate` puts it, so the offsets are all zero.
    fn write(
        &self,
        command_buffer: vk::CommandBufferId,
        mode: Mode,
        target: StructureId,
        relocate: impl Fn(Range<u64>) -> u64,
        out: &mut Writer,
    ) -> Result<(), Error> {
        let (mut moved, mut ranges) = (Vec::new(), Vec::new());
        for (&(mut geometry), range) in geometries(&self.info).zip(self.ranges) {
            let inputs = geometry_inputs(&geometry, range).unwrap_or_default();
            let set = |data: &mut vk::DeviceOrHostAddressConstKHR, addresses| {
                // SAFETY: a build on the device takes device addresses, which are plain numbers.
                if unsafe { data.device_address } != 0 {
                    data.device_address = relocate(addresses);
                }
            };
            // SAFETY: the type selects the member. A recipe has no other types.
            unsafe {
                match geometry.geometry_type {
                    vk::GeometryTypeKHR::TRIANGLES_KHR => {
                        set(&mut geometry.geometry.triangles.vertex_data, inputs.data);
                        set(&mut geometry.geometry.triangles.index_data, inputs.indices);
                        set(&mut geometry.geometry.triangles.transform_data, inputs.transform);
                    }
                    vk::GeometryTypeKHR::AABBS_KHR => set(&mut geometry.geometry.aabbs.data, inputs.data),
                    _ => set(&mut geometry.geometry.instances.data, inputs.data),
                }
            }
            moved.push(geometry);
            ranges.push(RangeInfo { primitive_offset: 0, first_vertex: 0, transform_offset: 0, ..*range });
        }
        let arena = Arena::default();
        let info = BuildInfo {
            mode,
            src_acceleration_structure: if mode == Mode::UPDATE_KHR { target } else { StructureId(0) },
            dst_acceleration_structure: target,
            p_geometries: arena.array(&moved),
            pp_geometries: vk::Array::NULL,
            ..self.info
        };
        let (infos, build_range_infos) = (arena.array(&[info]), arena.array(&[arena.array(&ranges)]));
        write_call(
            args::CmdBuildAccelerationStructuresKHR { command_buffer, info_count: 1, infos, build_range_infos },
            out,
        )
    }
}
