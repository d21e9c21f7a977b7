//! The builds and copies that produced the contents of each acceleration structure.
//!
//! A structure's bytes mean nothing to another driver or another run, so a snapshot builds it again. That takes at most
//! two builds however long the program has run: the last full build, and the last update since. A copy shares them.

use std::sync::Arc;

use vkscope_registry::Args;
use vkscope_registry::vk::{self, AccelerationStructureIdKHR as StructureId, AccelerationStructureTypeKHR as Level};

use crate::build_inputs::{BuildInfo, geometries, geometry_inputs};
use crate::{Map, State, Step};

/// One run of a `vkCmdBuildAccelerationStructuresKHR`.
#[derive(Clone)]
pub struct BuildCommand {
    /// Counts such runs in GPU order, so every state that is given the same calls agrees on it.
    pub number: u64,
    pub queue: vk::QueueId,
    pub command_buffer: vk::CommandBufferId,
    /// Its position among the commands of its command buffer.
    pub position: usize,
    pub arguments: Box<[u8]>,
}

/// One of the builds of a command.
#[derive(Clone)]
pub struct Build {
    pub command: Arc<BuildCommand>,
    pub index: usize,
}

/// What it takes to make a structure's contents again.
#[derive(Clone)]
pub struct Recipe {
    pub build: Build,
    pub update: Option<Build>,
    pub is_compacted: bool,
    pub is_top_level: bool,
}

/// See [`State::structure_start`].
type Start = (u64, u64);

#[derive(Clone, Default)]
pub struct Builds {
    /// For each structure that has contents: how to make them again, or why that is impossible.
    recipes: Map<Start, Result<Recipe, &'static str>>,
    handles: Map<StructureId, (Start, Level)>,
    handle_counts: Map<Start, usize>,
    count: u64,
    /// The build commands that have run and not been taken. They are gathered only if somebody takes them.
    new: Option<Vec<Arc<BuildCommand>>>,
}

impl Builds {
    pub fn forget(&mut self, id: u64) {
        let start = self.start(StructureId(id));
        self.handles.remove(&StructureId(id));
        match self.handle_counts.remove(&start) {
            Some(count @ 2..) => _ = self.handle_counts.insert(start, count - 1),
            _ => _ = self.recipes.remove(&start),
        }
    }

    pub fn add_handle(&mut self, id: StructureId, start: Start, level: Level) {
        self.handles.insert(id, (start, level));
        *self.handle_counts.entry(start).or_default() += 1;
    }

    fn start(&self, id: StructureId) -> Start {
        self.handles.get(&id).map_or((id.0, u64::MAX), |(start, _)| *start)
    }

    /// What was built through another handle counts, unless it is of the other level.
    fn recipe(&self, id: StructureId) -> Option<&Result<Recipe, &'static str>> {
        let other_level = |of: &Recipe| if of.is_top_level { Level::BOTTOM_LEVEL_KHR } else { Level::TOP_LEVEL_KHR };
        let suits = |of: &Recipe| self.handles.get(&id).is_none_or(|(_, level)| *level != other_level(of));
        self.recipes.get(&self.start(id)).filter(|recipe| recipe.as_ref().ok().is_none_or(suits))
    }

    fn set(&mut self, id: StructureId, recipe: Result<Recipe, &'static str>) {
        self.recipes.insert(self.start(id), recipe);
    }

    pub fn follow(&mut self, queue: vk::QueueId, step: &Step) {
        let Args::CmdBuildAccelerationStructuresKHR(a) = step.call.args() else {
            return self.follow_others(step.call.args());
        };
        self.count += 1;
        let command = Arc::new(BuildCommand {
            number: self.count,
            queue,
            command_buffer: a.command_buffer,
            position: step.recorded.position(),
            arguments: step.recorded.arguments().into(),
        });
        for (index, (info, ranges)) in a.infos.iter().zip(a.build_range_infos.get()).enumerate() {
            let recipe = self.after_build(info, ranges, Build { command: command.clone(), index });
            self.set(info.dst_acceleration_structure, recipe);
        }
        self.new.iter_mut().for_each(|new| new.push(command.clone()));
    }

    fn after_build(
        &self,
        info: &BuildInfo,
        ranges: &[vk::AccelerationStructureBuildRangeInfoKHR],
        build: Build,
    ) -> Result<Recipe, &'static str> {
        if geometries(info).count() != ranges.len() {
            return Err("its build has not as many ranges as geometries");
        } else if !info.next.raw().is_null() {
            return Err("its build has an extension's struct that vkscope does not follow");
        }
        geometries(info).zip(ranges).try_for_each(|(geometry, range)| geometry_inputs(geometry, range).map(drop))?;
        let is_update = info.mode == vk::BuildAccelerationStructureModeKHR::UPDATE_KHR;
        Ok(match self.recipe(info.src_acceleration_structure) {
            Some(Ok(source)) if is_update => Recipe { update: Some(build), ..source.clone() },
            // An update names all the geometry, so it can stand for a build that is lost.
            _ => {
                let is_top_level = info.ty == Level::TOP_LEVEL_KHR;
                Recipe { build, update: None, is_compacted: false, is_top_level }
            }
        })
    }

    /// Takes any call or command but a direct build on the device.
    pub fn follow_others(&mut self, args: Args) {
        let mut lose_all = |infos: &[BuildInfo], cause| {
            infos.iter().for_each(|info| self.set(info.dst_acceleration_structure, Err(cause)));
        };
        match args {
            Args::CmdBuildAccelerationStructuresIndirectKHR(a) => lose_all(&a.infos, "it was built indirectly"),
            Args::BuildAccelerationStructuresKHR(a) => lose_all(&a.infos, "it was built on the host"),
            Args::CmdCopyMemoryToAccelerationStructureKHR(a) => {
                a.info.get().into_iter().for_each(|info| self.set(info.dst, Err("it was deserialized")));
            }
            Args::CopyMemoryToAccelerationStructureKHR(a) => {
                a.info.get().into_iter().for_each(|info| self.set(info.dst, Err("it was deserialized")));
            }
            Args::CmdCopyAccelerationStructureKHR(a) => a.info.get().into_iter().for_each(|info| self.copy(info)),
            Args::CopyAccelerationStructureKHR(a) => a.info.get().into_iter().for_each(|info| self.copy(info)),
            _ => {}
        }
    }

    fn copy(&mut self, info: &vk::CopyAccelerationStructureInfoKHR) {
        let compacts = info.mode == vk::CopyAccelerationStructureModeKHR::COMPACT_KHR;
        let source = self.recipe(info.src).cloned().unwrap_or(Err("it is a copy of one that was never built"));
        self.set(info.dst, source.map(|of| Recipe { is_compacted: of.is_compacted || compacts, ..of }));
    }
}

impl State {
    /// None if it has never been built, or without [`keep_history`](Self::keep_history).
    pub fn recipe(&self, structure: StructureId) -> Option<Result<&Recipe, &'static str>> {
        Some(self.history.as_ref()?.builds.recipe(structure)?.as_ref().map_err(|cause| *cause))
    }

    /// The number of the latest build command.
    pub fn build_count(&self) -> u64 {
        self.history.as_ref().map_or(0, |history| history.builds.count)
    }

    /// The build commands that have run since the previous call. The first call gives none.
    pub fn take_build_commands(&mut self) -> Vec<Arc<BuildCommand>> {
        self.history.as_mut().and_then(|history| history.builds.new.replace(Vec::new())).unwrap_or_default()
    }
}
