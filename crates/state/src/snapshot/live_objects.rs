//! The live-object tracker: of all records before a trim point, it keeps those that living objects need.

mod heaps;

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::{Batch, Cursor, Execution, Recorded, Skip, State, Step, Visitor};
use vkscope_capture_format::{CallIndex, DeviceInfo, Record};
use vkscope_registry::vk::{self, ObjectType};
use vkscope_registry::{Arena, Args, Arguments, Call, Command, args};

use crate::snapshot::facts::{self, Kind, SparseBind, Topic};
use crate::snapshot::inputs::Inputs;
use crate::snapshot::kept::{Kept, Names, without};
use crate::snapshot::labels::Labels;
use crate::snapshot::submits::Submits;
use crate::snapshot::{Error, Map, Set};

/// As many as a file's index lists.
const MAX_NOTES: usize = 1024;
/// Destroyed objects are not looked through until there are this many.
const FEW_OBJECTS: usize = 256;
/// Outdated build inputs are dropped each time that this many bytes have come.
const INPUT_SWEEP_BYTES: u64 = 64 << 20;

/// Takes the records of a run from its start, and can write the initial state for whatever follows them.
#[derive(Default)]
pub struct LiveObjects {
    pub(crate) cursor: Cursor,
    /// The living objects, and destroyed ones that a living one may need.
    pub(crate) objects: Map<u64, Object>,
    pub(crate) submits: Submits,
    pub(crate) labels: Labels,
    pub(crate) inputs: Inputs,
    /// The events that are set, each with the command that set it unless the host did.
    pub(crate) events: Map<vk::EventId, Option<(vk::QueueId, Recorded)>>,
    pub(crate) notes: BTreeSet<String>,
    pub(crate) highest_id: u64,
    position: u64,
    device: Option<Box<DeviceInfo>>,
    objects_after_sweep: usize,
    arena: Arena,
}

pub(crate) struct Object {
    pub kind: ObjectType,
    pub creation: Arc<Kept>,
    pub facts: Map<Topic, Arc<Kept>>,
}

impl Object {
    pub fn calls(&self) -> impl Iterator<Item = &Arc<Kept>> {
        std::iter::once(&self.creation).chain(self.facts.values())
    }
}

impl LiveObjects {
    /// Takes the next record of the run. Memory writes and contents are never kept.
    ///
    /// A [`Record::BuildInput`] may come ahead of its build.
    pub fn take(&mut self, record: &Record<'_>) -> Result<(), Error> {
        self.position += 1;
        self.cursor.state.keep_history();
        match *record {
            Record::Call { thread, arguments, .. } => self.call(Some(thread), record, arguments)?,
            Record::Query { arguments, .. } => self.call(None, record, arguments)?,
            Record::ImageContents { .. } | Record::SnapshotEnd { .. } => {
                self.cursor.take(CallIndex(self.position), record, &self.arena)?;
            }
            Record::BuildInput { build, address, data } => self.keep_input(build, address, data)?,
            Record::Device(ref device) => self.device = Some(Box::new(device.clone())),
            Record::Note(text) if self.notes.len() < MAX_NOTES => drop(self.notes.insert(text.into())),
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn lives(&self, id: u64) -> bool {
        self.cursor.state.object(id).is_some()
    }

    fn keep_input(&mut self, build: u64, address: u64, data: &[u8]) -> Result<(), Error> {
        if self.inputs.added > INPUT_SWEEP_BYTES {
            let state = &self.cursor.state;
            let recipes = self.objects.keys().filter_map(|id| state.recipe(vk::AccelerationStructureIdKHR(*id))?.ok());
            let builds = recipes.flat_map(|recipe| std::iter::once(&recipe.build).chain(&recipe.update));
            let needed = Set::from_iter(builds.map(|build| build.command.number));
            self.inputs.retain(|build| build > state.build_count() || needed.contains(&build));
            self.inputs.added = 0;
        }
        self.inputs.add(build, address, data).map_err(Error::Inputs)
    }

    fn call(&mut self, thread: Option<u32>, record: &Record<'_>, arguments: &[u8]) -> Result<(), Error> {
        let (at, mut arena) = (CallIndex(self.position), std::mem::take(&mut self.arena));
        let Some((call, names)) = Names::take(&mut self.cursor, at, record, &arena)? else {
            self.arena = arena;
            return Ok(());
        };
        if !call.failed() {
            self.cursor.apply_call(at, &call);
            self.forget_ended();
            self.keep(thread, &call, names, arguments)?;
            self.follow_host(&call);
        }
        arena.reset();
        let Self { cursor, submits, labels, events, .. } = self;
        let mut effects = LastingEffects { submits, labels, events, queue: vk::QueueId::default() };
        while cursor.run_batch(&mut arena, &mut effects)?.is_some() {}
        if self.objects.len() > 2 * self.objects_after_sweep + FEW_OBJECTS {
            self.sweep();
        }
        self.arena = arena;
        Ok(())
    }

    /// A new position, for each of several calls that replace one.
    pub(crate) fn next_position(&mut self) -> u64 {
        self.position += 1;
        self.position
    }

    fn kept(&self, thread: Option<u32>, command: &'static Command, arguments: &[u8], names: Names) -> Kept {
        Kept { position: self.position, thread, command, arguments: arguments.into(), names, device: None }
    }

    fn keep(&mut self, thread: Option<u32>, call: &Call, names: Names, arguments: &[u8]) -> Result<(), Error> {
        if call.outputs().iter().any(|output| output.id != 0 && !self.objects.contains_key(&output.id)) {
            return self.keep_creation(thread, call, names, arguments);
        }
        if self.keep_heap_facts(thread, call)? {
            return Ok(());
        }
        if Submits::is_submit(call.command) {
            self.submits.add(self.kept(thread, call.command, arguments, names.clone()), call.args());
        }
        match call.args() {
            Args::QueueBeginDebugUtilsLabelEXT(a) => {
                self.labels.begin(a.queue, self.kept(thread, call.command, arguments, names.clone()));
            }
            Args::QueueEndDebugUtilsLabelEXT(a) => self.labels.end(a.queue),
            // An earlier snapshot's results are no lasting answer.
            Args::GetQueryPoolResults(a) if thread.is_none() => {
                self.cursor.state.restore_query_results(a);
                return Ok(());
            }
            _ => {}
        }
        if let Args::QueueBindSparse(a) = call.args() {
            for SparseBind { resource, topic, arguments } in facts::sparse_binds(a)? {
                // They must keep their order, since they may overlap.
                self.position += 1;
                let (_, names) = Names::decode(call.command.id, &arguments, &Arena::default())?;
                let kept = Arc::new(self.kept(thread, call.command, &arguments, names));
                self.objects.get_mut(&resource).and_then(|object| object.facts.insert(topic, kept));
            }
        }
        if let Some((kind, subjects)) = facts::classify(&self.cursor.state, call, &names, thread.is_none()) {
            let kept = Arc::new(self.kept(thread, call.command, arguments, names));
            subjects.into_iter().for_each(|subject| self.add_fact(subject, &kind, kept.clone()));
        }
        Ok(())
    }

    fn keep_creation(&mut self, thread: Option<u32>, call: &Call, names: Names, arguments: &[u8]) -> Result<(), Error> {
        // These only make a creation quicker. A cache can be large, and each swapchain would keep all before it.
        let makes_swapchain = call.outputs().iter().any(|output| output.kind == ObjectType::SWAPCHAIN_KHR);
        let is_hint = |kind| kind == ObjectType::PIPELINE_CACHE || makes_swapchain && kind == ObjectType::SWAPCHAIN_KHR;
        let mut kept = self.kept(thread, call.command, arguments, names);
        if kept.names.objects.iter().any(|(kind, _)| is_hint(*kind)) {
            kept.arguments = without(call.command.id, arguments, is_hint)?.into();
            kept.names.objects.retain(|(kind, _)| !is_hint(*kind));
        }
        kept.device = self.device.take_if(|_| call.command.id == args::CreateDevice::ID);
        let kept = Arc::new(kept);
        for output in call.outputs().iter().filter(|output| output.id != 0) {
            self.highest_id = self.highest_id.max(output.id);
            let object = || Object { kind: output.kind, creation: kept.clone(), facts: Map::default() };
            self.objects.entry(output.id).or_insert_with(object);
        }
        // A present names an image by its index alone.
        if let Args::GetSwapchainImagesKHR(a) = call.args() {
            self.add_fact(a.swapchain.0, &Kind::Latest, kept);
        }
        Ok(())
    }

    fn add_fact(&mut self, subject: u64, kind: &Kind, kept: Arc<Kept>) {
        let Some(object) = self.objects.get_mut(&subject) else { return };
        let topic = kind.topic(&kept);
        if !(topic.is_answer() && object.facts.contains_key(&topic)) {
            object.facts.insert(topic, kept);
        }
    }

    fn drop_latest(&mut self, subject: u64, commands: &[u32]) {
        if let Some(object) = self.objects.get_mut(&subject) {
            commands.iter().for_each(|command| drop(object.facts.remove(&Topic::Latest(*command))));
        }
    }

    fn follow_host(&mut self, call: &Call) {
        const MAPPING: [u32; 2] = [args::MapMemory::ID, args::MapMemory2::ID];
        const RECORDING: [u32; 2] = [args::BeginCommandBuffer::ID, args::EndCommandBuffer::ID];
        match call.args() {
            Args::UnmapMemory(a) => self.drop_latest(a.memory.0, &MAPPING),
            Args::UnmapMemory2(a) => {
                self.drop_latest(a.memory_unmap_info.get().map_or(0, |info| info.memory.0), &MAPPING);
            }
            Args::BeginCommandBuffer(a) => self.drop_latest(a.command_buffer.0, &RECORDING[1..]),
            Args::ResetCommandBuffer(a) => self.drop_latest(a.command_buffer.0, &RECORDING),
            Args::ResetCommandPool(a) => {
                self.cursor
                    .state
                    .children(a.command_pool.0)
                    .into_iter()
                    .for_each(|id| self.drop_latest(id, &RECORDING));
            }
            Args::SetEvent(a) => drop(self.events.insert(a.event, None)),
            Args::ResetEvent(a) => drop(self.events.remove(&a.event)),
            other => _ = self.submits.follow_host(other),
        }
    }

    fn forget_ended(&mut self) {
        for &(id, _) in self.cursor.state.ended() {
            // Its address or descriptor may now be another object's.
            self.objects.get_mut(&id).into_iter().for_each(|object| object.facts.retain(|topic, _| !topic.is_answer()));
            self.events.remove(&vk::EventId(id));
            self.submits.forget(id);
            self.labels.forget(id);
        }
    }

    /// Drops the destroyed objects that no living one was made from.
    fn sweep(&mut self) {
        let state = &self.cursor.state;
        for object in self.objects.values_mut() {
            object
                .facts
                .retain(|topic, fact| !topic.is_answer() || fact.names.ids().all(|id| state.object(id).is_some()));
        }
        let mut unvisited = Vec::from_iter(self.objects.keys().copied().filter(|id| self.lives(*id)));
        let (mut needed, mut visited_calls) = (Set::from_iter(unvisited.iter().copied()), Set::default());
        while let Some(id) = unvisited.pop() {
            let calls = self.objects.get(&id).into_iter().flat_map(Object::calls);
            let names = calls.filter(|call| visited_calls.insert(Arc::as_ptr(call))).flat_map(|call| call.names.ids());
            unvisited.extend(names.filter(|id| needed.insert(*id)));
        }
        self.objects.retain(|id, _| needed.contains(id));
        self.objects_after_sweep = self.objects.len();
    }
}

/// Tracks the effects of batches that the state does not keep.
struct LastingEffects<'l> {
    submits: &'l mut Submits,
    labels: &'l mut Labels,
    events: &'l mut Map<vk::EventId, Option<(vk::QueueId, Recorded)>>,
    /// The queue of the running batch.
    queue: vk::QueueId,
}

impl Visitor<Error> for LastingEffects<'_> {
    fn batch(&mut self, _: &State, batch: &Batch) {
        self.submits.run(batch);
        self.queue = batch.queue;
    }

    fn skips(&self) -> Skip {
        Skip::BindsAndShaders
    }

    fn command(&mut self, _: &State, _: &Execution, step: &Step) {
        match step.call.args() {
            Args::CmdSetEvent(&args::CmdSetEvent { event, .. })
            | Args::CmdSetEvent2(&args::CmdSetEvent2 { event, .. }) => {
                self.events.insert(event, Some((self.queue, step.recorded.clone())));
            }
            Args::CmdResetEvent(&args::CmdResetEvent { event, .. })
            | Args::CmdResetEvent2(&args::CmdResetEvent2 { event, .. }) => drop(self.events.remove(&event)),
            _ => self.labels.follow(self.queue, step),
        }
    }
}

#[cfg(test)]
mod tests;
