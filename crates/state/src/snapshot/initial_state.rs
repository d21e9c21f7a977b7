//! Writes a capture that begins at a trim point.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::Recorded;
use rangemap::RangeSet;
use vkscope_capture_format::{Record, Writer};
use vkscope_registry::vk::{self, ObjectType};
use vkscope_registry::{Arena, Args, Arguments, Call, Command, Role, args};

use crate::snapshot::builds::Builds;
use crate::snapshot::facts::Topic;
use crate::snapshot::inputs::Inputs;
use crate::snapshot::kept::{Kept, Names, Out, SNAPSHOT_THREAD, write_call};
use crate::snapshot::prologue::Prologue;
use crate::snapshot::queries::Queries;
use crate::snapshot::referenced::only_destroys;
use crate::snapshot::{Error, FirstUses, Map, Referenced, Set, descriptor_sets};

/// The initial state that some frames need. Call its `write_` methods in the order in which they are listed.
pub struct InitialState<'s> {
    referenced: Referenced<'s>,
    builds: Builds<'s>,
    /// The build inputs that came with the contents. The live-object tracker has the others.
    inputs: Inputs,
    /// The bytes of old host-visible memory that the frames can see.
    seen: Map<vk::DeviceMemoryId, RangeSet<u64>>,
    /// Images, each with an aspect bit, whose texels do not matter.
    cleared: Set<(u64, u32)>,
    /// The threads whose latest call is in the file.
    threads: Set<u32>,
}

/// Something whose contents at the trim point matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// Host-visible bytes that are in no wanted buffer, to be given as [`Record::MemoryWrite`].
    Memory(vk::DeviceMemoryId, Range<u64>),
    Buffer(vk::BufferId),
    Image(vk::ImageId),
    /// Results, to be given to [`InitialState::add_query_results`] in each width.
    Queries(vk::QueryPoolId, Range<u32>),
}

enum Line<'k> {
    Call(&'k Kept),
    Command(u32, Recorded),
}

impl<'s> Referenced<'s> {
    /// Fails if the frames need something that cannot be restored.
    pub fn finish(mut self) -> Result<InitialState<'s>, Error> {
        let builds = self.complete()?;
        Ok(InitialState::new(self, builds))
    }
}

impl<'s> InitialState<'s> {
    fn new(mut referenced: Referenced<'s>, builds: Builds<'s>) -> Self {
        let state = &referenced.live_objects.cursor.state;
        let mut seen = Map::from_iter(std::mem::take(&mut referenced.rebound));
        for &id in &referenced.used {
            let is_opaque = state.image(vk::ImageId(id)).is_some_and(|image| image.tiling != vk::ImageTiling::LINEAR);
            for at in state.placements(id).into_iter().filter(|at| !is_opaque && !at.range().is_empty()) {
                seen.entry(at.memory).or_default().insert(at.range());
            }
        }
        let is_mappable = |memory: &crate::Memory| memory.properties.intersects(vk::MemoryPropertyFlags::HOST_VISIBLE);
        seen.retain(|id, _| state.memory(*id).is_some_and(is_mappable));
        Self { referenced, builds, inputs: Inputs::default(), seen, cleared: Set::default(), threads: Set::default() }
    }

    /// Optional: show the frames to the result, and pass it to [`drop_cleared`](Self::drop_cleared).
    pub fn analyze_first_uses(&self) -> Result<FirstUses, Error> {
        let mut first_uses =
            FirstUses::new(&self.referenced.live_objects.cursor.state, self.referenced.used.iter().copied());
        self.put_objects(&mut first_uses)?;
        self.referenced.waiting_submits.iter().try_for_each(|submit| submit.write(&mut first_uses))?;
        Ok(first_uses)
    }

    /// Keeps only the layout of the targets that the frames clear before they use them.
    pub fn drop_cleared(&mut self, first_uses: FirstUses) {
        self.cleared = first_uses.targets.cleared;
    }

    /// What [`write_contents`](Self::write_contents) keeps, in the order in which it must come.
    pub fn wanted(&self) -> Vec<Wanted> {
        let (state, mut loose, mut resources) =
            (&self.referenced.live_objects.cursor.state, self.seen.clone(), Vec::new());
        for &id in self.referenced.used.iter().filter(|id| !state.holds_only_structures(vk::BufferId(**id))) {
            if let Some(buffer) = state.buffer(vk::BufferId(id)) {
                if let Some(at) = buffer.placement.filter(|at| !at.range().is_empty()) {
                    loose.get_mut(&at.memory).into_iter().for_each(|ranges| ranges.remove(at.range()));
                }
                resources.push(Wanted::Buffer(vk::BufferId(id)));
            } else if state.image(vk::ImageId(id)).is_some() {
                resources.push(Wanted::Image(vk::ImageId(id)));
            }
        }
        // Where resources overlap, the live one must be restored last.
        resources.sort_by_key(|wanted| match *wanted {
            Wanted::Image(image) if state.is_wholly_stale(image) => 0,
            Wanted::Buffer(_) => 1,
            _ => 2,
        });
        for (&pool, copied) in &self.referenced.queries.copied {
            resources.extend(copied.iter().map(|queries| Wanted::Queries(pool, queries.clone())));
        }
        let ranges = |(id, ranges): (_, RangeSet<u64>)| ranges.into_iter().map(move |range| Wanted::Memory(id, range));
        BTreeMap::from_iter(loose).into_iter().flat_map(ranges).chain(resources).collect()
    }

    /// The build commands whose [`Record::BuildInput`]s matter, unless the live-object tracker has taken them.
    pub fn wanted_builds(&self) -> BTreeSet<u64> {
        self.builds.commands().map(|command| command.number).collect()
    }

    /// Takes the tightly packed results of the queries from `first` on.
    pub fn add_query_results(&mut self, pool: vk::QueryPoolId, first: u32, flags: vk::QueryResultFlags, data: &[u8]) {
        self.referenced.queries.add_results(&self.referenced.live_objects.cursor.state, pool, first, flags, data);
    }

    /// Writes the calls that make the objects, in the order in which the program made them.
    pub fn write_objects(&self, out: &mut Writer) -> Result<(), Error> {
        self.put_objects(out)
    }

    fn put_objects(&self, out: &mut dyn Out) -> Result<(), Error> {
        let Referenced { live_objects, kept, used, .. } = &self.referenced;
        live_objects.notes.iter().try_for_each(|note| out.put(&Record::Note(note)))?;
        // One call may serve several objects.
        let mut lines = BTreeMap::new();
        for (id, object) in kept.iter().filter_map(|id| Some((id, live_objects.objects.get(id)?))) {
            let begin = object.facts.get(&Topic::Latest(args::BeginCommandBuffer::ID));
            let is_left_empty = |call: &Kept| {
                [args::BeginCommandBuffer::ID, args::EndCommandBuffer::ID].contains(&call.command.id)
                    && !used.contains(id)
            };
            for call in object.calls().filter(|call| !live_objects.is_outdated(call) && !is_left_empty(call)) {
                lines.insert(call.position, Line::Call(call));
            }
            if let Some(begin) = begin.filter(|_| used.contains(id)) {
                let thread = begin.thread.unwrap_or(SNAPSHOT_THREAD);
                let commands = live_objects.cursor.state.commands(vk::CommandBufferId(*id));
                lines.extend(commands.map(|command| (command.index().0, Line::Command(thread, command))));
            }
        }
        for line in lines.into_values() {
            match line {
                Line::Call(call) if call.command.id == args::AllocateDescriptorSets::ID => {
                    descriptor_sets::write_allocation(call, |id| kept.contains(&id), out)?;
                }
                Line::Call(call) => call.write(out)?,
                Line::Command(thread, recorded) => {
                    let (command, arguments) = (recorded.command().id, recorded.arguments());
                    out.put(&Record::Call { thread, command, arguments })?;
                }
            }
        }
        for &id in kept {
            live_objects.submits.write_signal(vk::SemaphoreId(id), out)?;
        }
        used.iter().try_for_each(|id| {
            descriptor_sets::write_contents(&live_objects.cursor.state, vk::DescriptorSetId(*id), out)
        })
    }

    /// Writes as much of a record of contents as the frames need.
    /// See [`LiveObjects::write`](crate::snapshot::LiveObjects::write).
    pub fn write_contents(&mut self, record: &Record<'_>, out: &mut Writer) -> Result<(), Error> {
        match *record {
            Record::BufferContents { buffer: id, .. } | Record::ImageContents { image: id, .. }
                if !self.referenced.used.contains(&id) => {}
            Record::ImageContents { image, aspect, mip, layer, layout, .. }
                if self.cleared.contains(&(image, aspect)) =>
            {
                out.append(&Record::ImageContents { image, aspect, mip, layer, layout, data: &[] }, &[])?;
            }
            Record::BufferContents { .. } | Record::ImageContents { .. } | Record::Note(_) => {
                out.append(record, &[])?
            }
            Record::BuildInput { build, address, data } => {
                self.inputs.add(build, address, data).map_err(Error::Inputs)?
            }
            Record::Query { command, arguments } => {
                if let Args::GetQueryPoolResults(a) = Call::decode(command, arguments, &Arena::default())?.args() {
                    self.add_query_results(a.query_pool, a.first_query, a.flags, &a.data);
                }
            }
            Record::MemoryWrite { memory, offset, data } => {
                let given = offset..offset.saturating_add(data.len() as u64);
                for seen in self.seen.get(&vk::DeviceMemoryId(memory)).iter().flat_map(|seen| seen.overlapping(&given))
                {
                    let (start, end) = (seen.start.max(given.start), seen.end.min(given.end));
                    let data = &data[(start - offset) as usize..(end - offset) as usize];
                    out.append(&Record::MemoryWrite { memory, offset: start, data }, &[])?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Restores events, queries, acceleration structures and labels, and ends the snapshot. `frame` is the number that
    /// the first frame has in the whole run.
    pub fn write_end(&self, frame: u32, out: &mut Writer) -> Result<(), Error> {
        let Referenced { live_objects, kept, used, queries, .. } = &self.referenced;
        let mut prologue = Prologue::new(&live_objects.cursor.state, self.referenced.highest_id);
        for &id in used {
            match live_objects.objects.get(&id).map(|object| object.kind) {
                Some(ObjectType::EVENT) => self.restore_event(vk::EventId(id), &mut prologue, out)?,
                Some(ObjectType::QUERY_POOL) => {
                    Queries::reset(&live_objects.cursor.state, vk::QueryPoolId(id), &mut prologue, out)?
                }
                _ => {}
            }
        }
        self.builds.write([&self.inputs, &live_objects.inputs], &mut prologue, out)?;
        kept.iter().try_for_each(|id| live_objects.labels.restore(vk::QueueId(*id), &mut prologue, out))?;
        prologue.submit(out)?;
        queries.write_results(&live_objects.cursor.state, out)?;
        out.append(&Record::SnapshotEnd { frame }, &[])?;
        self.referenced.waiting_submits.iter().try_for_each(|submit| submit.write(out))
    }

    fn restore_event(&self, event: vk::EventId, prologue: &mut Prologue, out: &mut Writer) -> Result<(), Error> {
        let live_objects = self.referenced.live_objects;
        let Some(setter) = live_objects.events.get(&event) else { return Ok(()) };
        let Some((queue, recorded)) = setter else {
            let device = live_objects.cursor.state.device_of(event.0).unwrap_or_default();
            return write_call(args::SetEvent { device, event, result: vk::Result::SUCCESS }, out);
        };
        let (_, names) = Names::decode(recorded.command().id, recorded.arguments(), &Arena::default())?;
        if names.ids().skip(1).all(|id| live_objects.lives(id)) {
            return prologue.repeat(*queue, recorded, out);
        }
        let (command_buffer, stage_mask) = (prologue.on(*queue, out)?, vk::PipelineStageFlags::ALL_COMMANDS);
        write_call(args::CmdSetEvent { command_buffer, event, stage_mask }, out)
    }

    /// Writes the next record of the frames, unless it is about an object that the initial state leaves out.
    pub fn write_frame_record(&mut self, record: &Record<'_>, out: &mut Writer) -> Result<(), Error> {
        let live_objects = self.referenced.live_objects;
        let is_dropped = |id: u64| live_objects.objects.contains_key(&id) && !self.referenced.kept.contains(&id);
        let is_written = match *record {
            Record::Call { thread, command, arguments } => {
                let may_destroy = Command::by_id(command).is_some_and(|command| command.has_role(Role::Destroyed));
                let is_written = !may_destroy
                    || !only_destroys(&Call::decode(command, arguments, &Arena::default())?).is_some_and(is_dropped);
                self.threads.insert(thread);
                is_written
            }
            Record::Outcome { thread, .. } => self.threads.contains(&thread),
            Record::MemoryWrite { memory, .. } => !is_dropped(memory),
            Record::MemoryHash { memory, offset, size, .. } if live_objects.lives(memory) => {
                let seen = self.seen.get(&vk::DeviceMemoryId(memory));
                seen.is_some_and(|seen| seen.gaps(&(offset..offset.saturating_add(size))).next().is_none())
            }
            // Source blocks are found by counting calls, and some calls are dropped.
            Record::SnapshotEnd { .. } | Record::SourceBlock { .. } | Record::BuildInput { .. } => false,
            _ => true,
        };
        if is_written { out.put(record) } else { Ok(()) }
    }
}
