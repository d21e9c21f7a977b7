//! Keeps, of all that came before a cut, what living objects need.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::{Batch, Execution, Recorded, State};
use vkscope_capture_format::{CallIndex, Capture, DeviceInfo, Record, Writer};
use vkscope_registry::vk::{self, ObjectType};
use vkscope_registry::{Arena, Args, Arguments, Call, Command, Level, args};

use crate::snapshot::facts::{self, Kind, SparseBind, Topic};
use crate::snapshot::inputs::Inputs;
use crate::snapshot::kept::{Kept, Names, without};
use crate::snapshot::labels::Labels;
use crate::snapshot::submits::Submits;
use crate::snapshot::{Error, Map, Referenced, Set};

/// As many as a file's index lists.
const MAX_NOTES: usize = 1024;
/// Destroyed objects are not looked through until there are this many.
const FEW_OBJECTS: usize = 256;
/// Outdated build inputs are dropped each time that this many bytes have come.
const INPUT_SWEEP_BYTES: u64 = 64 << 20;

/// Takes the records of a run from its start, and can set the stage for whatever follows them.
#[derive(Default)]
pub struct LiveObjects {
    pub(crate) state: State,
    /// Those that live, and destroyed ones that a living one may need.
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
        self.state.keep_history();
        match *record {
            Record::Call { thread, command, arguments } => self.call(Some(thread), command, arguments)?,
            Record::Query { command, arguments } => self.call(None, command, arguments)?,
            Record::ImageContents { image, aspect, mip, layer, layout, .. } => {
                self.state.restore_layout(image, aspect, mip, layer, layout);
            }
            Record::SnapshotEnd { .. } => self.state.end_snapshot(),
            Record::BuildInput { build, address, data } => self.keep_input(build, address, data)?,
            Record::Device(ref device) => self.device = Some(Box::new(device.clone())),
            Record::Note(text) if self.notes.len() < MAX_NOTES => drop(self.notes.insert(text.into())),
            _ => {}
        }
        Ok(())
    }

    /// Writes a capture that stands alone, cut after the records that have been taken. The sieve can go on afterwards.
    ///
    /// `rest` holds, in this order:
    /// 1. What there was at the cut. Whatever the frames do not touch is dropped, so it may hold everything.
    ///    - First [`Record::MemoryWrite`]s for host-visible memory. Later writes are differences from these bytes, so
    ///      they must cover all that is not zero and that no record below covers: linear images, and free ranges.
    ///    - [`Record::BufferContents`] for each bound buffer, unless memory writes have covered it.
    ///    - [`Record::ImageContents`] for each aspect of each subresource whose layout is not `UNDEFINED`.
    ///    - A `vkGetQueryPoolResults` as a [`Record::Query`], in each width, for the queries that have a result.
    /// 2. A [`Record::SnapshotEnd`].
    /// 3. The records of the run from the cut on, for as many frames as are wanted.
    pub fn write(&self, rest: &Capture, out: &mut Writer) -> Result<(), Error> {
        let mut referenced = self.referenced();
        each_frame_record(rest, |record| referenced.take(record).map(|()| true))?;
        let mut initial_state = referenced.finish()?;
        let mut first_uses = initial_state.analyze_first_uses()?;
        each_frame_record(rest, |record| first_uses.take(record).map(|()| !first_uses.is_over()))?;
        initial_state.drop_cleared(first_uses);
        initial_state.write_objects(out)?;
        let (mut records, mut is_in_frames) = (rest.records(), false);
        while let Some((_, record)) = records.next()? {
            match record {
                _ if is_in_frames => initial_state.write_frame_record(&record, out)?,
                Record::SnapshotEnd { frame } => {
                    initial_state.write_end(frame, out)?;
                    is_in_frames = true;
                }
                _ => initial_state.write_contents(&record, out)?,
            }
        }
        Ok(())
    }

    /// Begins to find out what the frames after the cut touch.
    pub fn referenced(&self) -> Referenced<'_> {
        Referenced::new(self)
    }

    pub(crate) fn lives(&self, id: u64) -> bool {
        self.state.object(id).is_some()
    }

    fn keep_input(&mut self, build: u64, address: u64, data: &[u8]) -> Result<(), Error> {
        if self.inputs.added > INPUT_SWEEP_BYTES {
            let state = &self.state;
            let recipes = self.objects.keys().filter_map(|id| state.recipe(vk::AccelerationStructureIdKHR(*id))?.ok());
            let builds = recipes.flat_map(|recipe| std::iter::once(&recipe.build).chain(&recipe.update));
            let needed = Set::from_iter(builds.map(|build| build.command.number));
            self.inputs.retain(|build| build > state.build_count() || needed.contains(&build));
            self.inputs.added = 0;
        }
        self.inputs.add(build, address, data).map_err(Error::Inputs)
    }

    fn call(&mut self, thread: Option<u32>, command: u32, arguments: &[u8]) -> Result<(), Error> {
        let (command, at) = (
            Command::by_id(command).ok_or(vkscope_registry::Error::UnknownCommand(command))?,
            CallIndex(self.position),
        );
        if command.level == Level::Recorded {
            return Ok(self.state.record(at, command, arguments)?);
        }
        let mut arena = std::mem::take(&mut self.arena);
        arena.reset();
        let (call, names) = Names::decode(command.id, arguments, &arena)?;
        if !call.failed() {
            self.state.apply(at, &call);
            self.forget_ended();
            self.keep(thread, &call, names, arguments)?;
            self.follow_host(&call);
        }
        while let Some(batch) = self.state.next_batch() {
            self.run(&batch, &mut arena)?;
        }
        if self.objects.len() > 2 * self.objects_after_sweep + FEW_OBJECTS {
            self.sweep();
        }
        self.arena = arena;
        Ok(())
    }

    /// For each of several calls that stand for one.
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
                self.state.restore_query_results(a);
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
        if let Some((kind, subjects)) = facts::classify(&self.state, call, &names, thread.is_none()) {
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
                self.state.children(a.command_pool.0).into_iter().for_each(|id| self.drop_latest(id, &RECORDING));
            }
            Args::SetEvent(a) => drop(self.events.insert(a.event, None)),
            Args::ResetEvent(a) => drop(self.events.remove(&a.event)),
            other => _ = self.submits.follow_host(other),
        }
    }

    fn run(&mut self, batch: &Batch, arena: &mut Arena) -> Result<(), Error> {
        self.submits.run(batch);
        let mut execution = Execution::new(batch);
        while let Some(step) = execution.next(&self.state, arena).map_err(|(_, error)| error)? {
            match step.call.args() {
                Args::CmdSetEvent(&args::CmdSetEvent { event, .. })
                | Args::CmdSetEvent2(&args::CmdSetEvent2 { event, .. }) => {
                    self.events.insert(event, Some((batch.queue, step.recorded.clone())));
                }
                Args::CmdResetEvent(&args::CmdResetEvent { event, .. })
                | Args::CmdResetEvent2(&args::CmdResetEvent2 { event, .. }) => drop(self.events.remove(&event)),
                _ => self.labels.follow(batch.queue, &step),
            }
            execution.apply(&mut self.state, &step);
            arena.reset();
            execution.fast_forward(&mut self.state);
        }
        Ok(())
    }

    fn forget_ended(&mut self) {
        for &(id, _) in self.state.ended() {
            // Its address or descriptor may now be another object's.
            self.objects.get_mut(&id).into_iter().for_each(|object| object.facts.retain(|topic, _| !topic.is_answer()));
            self.events.remove(&vk::EventId(id));
            self.submits.forget(id);
            self.labels.forget(id);
        }
    }

    /// Drops the destroyed objects that no living one was made from.
    fn sweep(&mut self) {
        let state = &self.state;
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

/// Visits the records after the end of the snapshot, until `visit` returns false.
fn each_frame_record(rest: &Capture, mut visit: impl FnMut(&Record<'_>) -> Result<bool, Error>) -> Result<(), Error> {
    let (mut records, mut is_in_frames) = (rest.records(), false);
    while let Some((_, record)) = records.next()?
        && (!is_in_frames || visit(&record)?)
    {
        is_in_frames |= matches!(record, Record::SnapshotEnd { .. });
    }
    Ok(())
}

#[cfg(test)]
mod tests;
