//! Finds the referenced resources: the objects from before a trim point that the frames after it use.
//!
//! This goes by the objects that calls name, in log order, and not by what each draw can access. A replay needs all
//! that a call names, even a sampler, or a buffer of a command that is never submitted.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rangemap::RangeSet;
use vkscope_capture_format::Record;
use vkscope_registry::vk::{self, ObjectType};
use vkscope_registry::{Arena, Args, Call, Level, Role};

use crate::bind_point;
use crate::snapshot::builds::Builds;
use crate::snapshot::kept::{Kept, Names, Reach};
use crate::snapshot::queries::Queries;
use crate::snapshot::{Error, LiveObjects, Map, Set, facts};

/// Takes the records of the frames, and produces the [`InitialState`](super::InitialState) that they need.
pub struct Referenced<'s> {
    pub(crate) live_objects: &'s LiveObjects,
    /// The objects that the initial state must create.
    pub(crate) kept: BTreeSet<u64>,
    /// The kept objects whose contents, descriptors or commands must be restored too.
    pub(crate) used: BTreeSet<u64>,
    /// Ranges of memory that the frames bind a resource to, and whose old bytes thereby matter.
    pub(crate) rebound: BTreeMap<vk::DeviceMemoryId, RangeSet<u64>>,
    pub(crate) queries: Queries,
    pub(crate) waiting_submits: Vec<Kept>,
    pub(crate) highest_id: u64,
    /// Command buffers that the frames record anew before they use them.
    refilled: Set<u64>,
    /// Acceleration structures that the frames build before they run a shader. These can do without their contents.
    rebuilt: Set<u64>,
    /// The bytes that each resource which the frames may bind takes.
    sizes: Map<u64, u64>,
    followed_calls: Set<*const Kept>,
    reach: Reach,
    has_run_shader: bool,
    unvisited: Vec<(u64, Need)>,
    has_started: bool,
    arena: Arena,
}

#[derive(Clone, Copy, PartialEq)]
enum Need {
    Object,
    Contents,
}

impl<'s> Referenced<'s> {
    pub(crate) fn new(live_objects: &'s LiveObjects) -> Self {
        Self {
            live_objects,
            kept: BTreeSet::new(),
            used: BTreeSet::new(),
            rebound: BTreeMap::new(),
            queries: Queries::default(),
            waiting_submits: Vec::new(),
            highest_id: live_objects.highest_id,
            refilled: Set::default(),
            rebuilt: Set::default(),
            sizes: Map::default(),
            followed_calls: Set::default(),
            reach: Reach::default(),
            has_run_shader: false,
            unvisited: Vec::new(),
            has_started: false,
            arena: Arena::default(),
        }
    }

    /// Takes the next record after the trim point.
    pub fn take(&mut self, record: &Record<'_>) -> Result<(), Error> {
        self.start()?;
        if let Record::Call { command, arguments, .. } | Record::Query { command, arguments } = *record {
            self.call(command, arguments)?;
        } else if let Record::FrameHash { image, .. } = *record {
            self.unvisited.push((image, Need::Contents));
        }
        self.visit()
    }

    /// Adds what the frames reach without naming it, and the builds of their acceleration structures.
    pub(crate) fn complete(&mut self) -> Result<Builds<'s>, Error> {
        self.start()?;
        // What was reached by address is the same each time, but it may hold rays.
        for _ in 0..2 {
            self.reach_unnamed();
            self.visit()?;
        }
        let builds = self.builds()?;
        self.unvisited.extend(builds.commands().map(|command| (command.queue.0, Need::Object)));
        self.visit()?;
        Ok(builds)
    }

    /// Submits that wait at the trim point will run in the frames.
    fn start(&mut self) -> Result<(), Error> {
        if !std::mem::replace(&mut self.has_started, true) {
            let submits = self.live_objects.submits.waiting()?;
            submits.iter().try_for_each(|submit| self.call(submit.command.id, &submit.arguments))?;
            self.waiting_submits = submits;
        }
        self.visit()
    }

    fn call(&mut self, command: u32, arguments: &[u8]) -> Result<(), Error> {
        let mut arena = std::mem::take(&mut self.arena);
        arena.reset();
        let (call, names) = Names::decode(command, arguments, &arena)?;
        self.highest_id = call.outputs().iter().map(|output| output.id).fold(self.highest_id, u64::max);
        if only_destroys(&call).is_none() {
            self.follow(&call);
            let need = if needs_contents(&call) { Need::Contents } else { Need::Object };
            self.need(&names, need);
            // Asking for an address reaches nothing yet.
            if call.command.level == Level::Recorded || call.command.has_role(Role::Created) {
                self.widen(names.reach);
            }
        }
        self.arena = arena;
        Ok(())
    }

    fn need(&mut self, names: &Names, need: Need) {
        let need_of = |id| if self.refilled.contains(&id) { Need::Object } else { need };
        self.unvisited.extend(names.ids().map(|id| (id, need_of(id))));
    }

    fn widen(&mut self, reach: Reach) {
        self.reach.rays |= reach.rays;
        self.reach.addresses |= reach.addresses | reach.rays;
    }

    /// Handles what a call implies besides the objects that it names.
    fn follow(&mut self, call: &Call) -> Option<()> {
        let state = &self.live_objects.cursor.state;
        self.unvisited.extend(call.outputs().iter().map(|output| (output.id, Need::Object)));
        match call.args() {
            Args::BeginCommandBuffer(a) => drop(self.refilled.insert(a.command_buffer.0)),
            Args::QueuePresentKHR(a) => {
                self.unvisited.extend(state.presented(a.present_info.get()?).map(|image| (image.0, Need::Contents)));
            }
            Args::CreateBuffer(a) => drop(self.sizes.insert(a.buffer.get()?.0, a.create_info.get()?.size)),
            Args::GetImageMemoryRequirements(a) => {
                self.sizes.insert(a.image.0, a.memory_requirements.get()?.size);
            }
            Args::GetImageMemoryRequirements2(a) => {
                self.sizes.insert(a.info.get()?.image.0, a.memory_requirements.get()?.memory_requirements.size);
            }
            Args::BindBufferMemory(a) => self.bind(a.buffer.0, a.memory, a.memory_offset),
            Args::BindImageMemory(a) => self.bind(a.image.0, a.memory, a.memory_offset),
            Args::BindBufferMemory2(a) => {
                a.bind_infos.iter().for_each(|info| self.bind(info.buffer.0, info.memory, info.memory_offset));
            }
            Args::BindImageMemory2(a) => {
                a.bind_infos.iter().for_each(|info| self.bind(info.image.0, info.memory, info.memory_offset));
            }
            Args::QueueBindSparse(a) => {
                let buffers = a.bind_info.iter().flat_map(|info| info.buffer_binds.get());
                for page in buffers.flat_map(|buffer| buffer.binds.get()) {
                    self.rebind(page.memory, page.memory_offset, page.size);
                }
            }
            Args::CmdBuildAccelerationStructuresKHR(a) => {
                self.widen(Reach { addresses: true, rays: true });
                let anew = a.infos.iter().filter(|info| info.mode == vk::BuildAccelerationStructureModeKHR::BUILD_KHR);
                self.rebuilt.extend(anew.filter(|_| !self.has_run_shader).map(|of| of.dst_acceleration_structure.0));
            }
            other => {
                self.has_run_shader |= bind_point(call).is_some();
                self.queries.follow(state, other);
            }
        }
        Some(())
    }

    fn bind(&mut self, resource: u64, memory: vk::DeviceMemoryId, offset: u64) {
        let old = self.live_objects.cursor.state.buffer(vk::BufferId(resource)).map(|buffer| buffer.size);
        let size = self.sizes.remove(&resource).or(old).unwrap_or(u64::MAX);
        self.rebind(memory, offset, size);
    }

    /// A resource that is bound to old memory finds the old bytes there.
    fn rebind(&mut self, id: vk::DeviceMemoryId, offset: u64, size: u64) {
        let Some(memory) = self.live_objects.cursor.state.memory(id) else { return };
        let range = offset..offset.saturating_add(size).min(memory.size);
        if !range.is_empty() {
            self.unvisited.extend(memory.overlapping(range.clone()).map(|(other, _)| (other, Need::Contents)));
            self.rebound.entry(id).or_default().insert(range);
        }
    }

    /// Shaders can reach whatever has an address or a descriptor in memory.
    fn reach_unnamed(&mut self) {
        for (&id, object) in self.live_objects.objects.iter().filter(|(id, _)| self.live_objects.lives(**id)) {
            let is_structure = object.kind == ObjectType::ACCELERATION_STRUCTURE_KHR;
            if if is_structure { self.reach.rays } else { self.reach.addresses }
                && object.facts.values().any(|fact| facts::gives_reference(fact.command.id))
            {
                self.unvisited.push((id, Need::Contents));
            }
        }
    }

    fn visit(&mut self) -> Result<(), Error> {
        let live_objects = self.live_objects;
        while let Some((id, need)) = self.unvisited.pop() {
            let Some(object) = live_objects.objects.get(&id) else { continue };
            if self.kept.insert(id) {
                for call in object.calls().filter(|call| !live_objects.is_outdated(call)) {
                    if self.followed_calls.insert(Arc::as_ptr(call)) {
                        self.need(&call.names, Need::Object);
                    }
                }
            }
            if need == Need::Contents && self.used.insert(id) {
                self.need(&object.creation.names, Need::Contents);
                self.widen(object.creation.names.reach);
                self.visit_contents(object.kind, id)?;
            }
        }
        Ok(())
    }

    fn visit_contents(&mut self, kind: ObjectType, id: u64) -> Result<(), Error> {
        let live_objects = self.live_objects;
        match kind {
            ObjectType::DESCRIPTOR_SET => {
                let contents = live_objects.cursor.state.set_contents(vk::DescriptorSetId(id));
                self.unvisited.extend(contents.flat_map(|(.., held)| held.objects()).map(|id| (id, Need::Contents)));
            }
            ObjectType::COMMAND_BUFFER => {
                for recorded in live_objects.cursor.state.commands(vk::CommandBufferId(id)) {
                    self.call(recorded.command().id, recorded.arguments())?;
                }
            }
            ObjectType::QUERY_POOL => {
                let queue = live_objects.cursor.state.query_pool(vk::QueryPoolId(id)).and_then(|pool| pool.queue);
                self.unvisited.extend(queue.map(|queue| (queue.0, Need::Object)));
            }
            ObjectType::EVENT => {
                if let Some(Some((queue, recorded))) = live_objects.events.get(&vk::EventId(id)) {
                    let (_, names) = Names::decode(recorded.command().id, recorded.arguments(), &Arena::default())?;
                    self.need(&names, Need::Object);
                    self.unvisited.push((queue.0, Need::Object));
                }
            }
            ObjectType::ACCELERATION_STRUCTURE_KHR => self.widen(Reach { addresses: true, rays: true }),
            _ => {}
        }
        Ok(())
    }

    fn builds(&self) -> Result<Builds<'s>, Error> {
        let (state, mut recipes) = (&self.live_objects.cursor.state, BTreeMap::new());
        for structure in self.used.iter().map(|id| vk::AccelerationStructureIdKHR(*id)) {
            match state.recipe(structure) {
                Some(Ok(recipe)) => drop(recipes.insert(structure, recipe)),
                Some(Err(cause)) if !self.rebuilt.contains(&structure.0) => {
                    return Err(Error::structure(state, structure, cause));
                }
                _ => {}
            }
        }
        Ok(Builds { state, recipes })
    }
}

impl LiveObjects {
    /// Begins to find out what the frames after the trim point touch.
    pub fn referenced(&self) -> Referenced<'_> {
        Referenced::new(self)
    }

    /// Whether it is a query result about an object that has been destroyed.
    pub(crate) fn is_outdated(&self, call: &Kept) -> bool {
        facts::gives_reference(call.command.id) && !call.names.ids().all(|id| self.lives(id))
    }
}

/// The object that a call destroys, if that is all it does. If nothing else needs the object, neither is kept.
pub fn only_destroys(call: &Call) -> Option<u64> {
    match call.destroyed() {
        [(_, id)] => Some(*id),
        _ => None,
    }
}

fn needs_contents(call: &Call) -> bool {
    let verbs = ["vkFree", "vkReset", "vkBegin", "vkSetDebug", "vkDebug", "vkGet"];
    facts::gives_reference(call.command.id) || !verbs.iter().any(|verb| call.command.name.starts_with(verb))
}
