//! Decides which commands a subset of the draws needs. Commands are named by their position in GPU order.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};
use vkscope_capture_format::{CallIndex, Capture};
use vkscope_extraction::{Error, walk};
use vkscope_registry::vk::{ObjectType, RenderingFlags};
use vkscope_registry::{Adapter, Arena, Args, Call, Role, Task};
use vkscope_replay::Rebinding;
use vkscope_state::{Batch, Binding, Execution, State, Step, Visitor};

use super::Subset;

pub struct Kept {
    /// All before this command runs as it did, and is then trimmed away. It is in no pass and no query.
    pub trim_point: usize,
    /// Those before the trim point set state that is still needed after it.
    pub commands: BTreeSet<usize>,
    pub highest_id: u64,
}

#[derive(Default)]
struct Pass {
    /// Those that stay or go with it.
    commands: Vec<usize>,
    /// Its render pass object changes the layouts of its images.
    has_transitions: bool,
    images: Vec<u64>,
    is_kept: bool,
}

struct Barrier {
    position: usize,
    pass: Option<usize>,
    images: Vec<u64>,
    buffers: Vec<u64>,
    /// It orders more than the resources that it names.
    is_global: bool,
}

#[derive(Default)]
struct Finder {
    subset: Subset,
    position: usize,
    draws_seen: usize,
    highest_id: u64,
    kept: BTreeSet<usize>,
    /// Commands outside passes that stay if they lie between the trim point and the last draw.
    others: Vec<usize>,
    passes: Vec<Pass>,
    is_in_pass: bool,
    is_suspending: bool,
    /// The queries and the conditional rendering that have begun and not ended.
    open_scopes: usize,
    latest_trim_point: usize,
    trim_point: Option<usize>,
    /// The first point after the last draw at which all that has begun has ended.
    end: Option<usize>,
    barriers: Vec<Barrier>,
    rebinding: Rebinding,
    /// Of the state commands of the current batch.
    positions: FxHashMap<CallIndex, usize>,
    open_labels: Vec<usize>,
    /// The begin and the end of each.
    labels: Vec<[usize; 2]>,
    resources: FxHashSet<u64>,
    arrays_seen: FxHashSet<u64>,
    has_unlisted_resources: bool,
}

impl Kept {
    pub fn find(capture: &Capture, subset: &Subset) -> Result<Self, Error> {
        let mut finder = Finder { subset: subset.clone(), ..Finder::default() };
        walk(capture, u32::MAX, &mut finder, &mut |_, _| true).map(|_| finder.finish())
    }
}

impl Visitor<Error> for Finder {
    fn call(&mut self, state: &State, _: CallIndex, call: &Call) {
        self.highest_id = call.outputs().iter().map(|output| output.id).fold(self.highest_id, u64::max);
        if let (Args::QueuePresentKHR(a), true) = (call.args(), self.subset.keeps_presents_and_queries) {
            let images = a.present_info.get().into_iter().flat_map(|info| state.presented(info));
            self.resources.extend(images.map(|image| image.0));
        }
    }

    fn batch(&mut self, _: &State, _: &Batch) {
        (self.rebinding, self.open_scopes, self.is_in_pass) = (Rebinding::default(), 0, false);
        self.positions.clear();
    }

    fn command(&mut self, state: &State, execution: &Execution, step: &Step) {
        if step.starts_command_buffer {
            self.rebinding.start_command_buffer(self.is_in_pass);
        }
        if !self.is_in_pass && self.open_scopes == 0 {
            self.latest_trim_point = self.position;
            self.end.get_or_insert(self.position);
        }
        if step.begins.is_some() || step.ends_pass {
            self.follow_pass(state, step);
        } else if step.draw.is_none() {
            self.classify(step);
        }
        if step.draw.is_some() {
            if self.subset.draws.contains(&self.draws_seen) {
                self.keep_draw(state, execution, step);
            }
            self.draws_seen += 1;
        }
        self.position += 1;
    }
}

impl Finder {
    /// A suspended pass and those that resume it count as one.
    fn follow_pass(&mut self, state: &State, step: &Step) {
        if !self.is_in_pass {
            self.passes.push(Pass::default());
        }
        if let Args::CmdBeginRendering(a) = step.call.args() {
            self.is_suspending =
                a.rendering_info.get().is_some_and(|it| it.flags.intersects(RenderingFlags::SUSPENDING));
        }
        self.is_in_pass = step.begins.is_some() || self.is_suspending;
        let Some(pass) = self.passes.last_mut() else { return };
        pass.commands.push(self.position);
        if let Some(begun) = &step.begins {
            pass.has_transitions = begun.object.is_some();
            pass.images.extend(begun.all_views().filter_map(|view| Some(state.image_view(view)?.image.0)));
        }
    }

    /// For a command that is no draw, and neither begins nor ends a pass.
    fn classify(&mut self, step: &Step) {
        let (command, position) = (step.call.command, self.position);
        let verb = command.name.trim_start_matches("vkCmd");
        match step.call.args() {
            Args::CmdBeginDebugUtilsLabelEXT(_) | Args::CmdDebugMarkerBeginEXT(_) => self.open_labels.push(position),
            Args::CmdEndDebugUtilsLabelEXT(_) | Args::CmdDebugMarkerEndEXT(_) => {
                self.labels.extend(self.open_labels.pop().map(|begin| [begin, position]));
            }
            Args::CmdInsertDebugUtilsLabelEXT(_) | Args::CmdDebugMarkerInsertEXT(_) => {}
            _ if command.task == Task::Synchronization => self.add_barrier(step),
            _ if verb.starts_with("Begin") || verb.starts_with("End") || command.task != Task::State => {
                self.open_scopes += usize::from(verb.starts_with("Begin"));
                self.open_scopes = self.open_scopes.saturating_sub(verb.starts_with("End").into());
                if command.names(ObjectType::QUERY_POOL) {
                    if !self.subset.keeps_presents_and_queries {
                        return;
                    }
                    // A copy of the results would wait for a query that never ends.
                    let is_reached = self.trim_point.is_some() || !self.subset.is_trimmed;
                    self.current_pass().into_iter().for_each(|pass| pass.is_kept |= is_reached);
                } else if verb.contains("TransformFeedback") || verb.starts_with("Preprocess") {
                    self.keep_state();
                }
                match self.current_pass() {
                    Some(pass) => pass.commands.push(position),
                    None => self.others.push(position),
                }
            }
            _ => {
                self.rebinding.note(&step.recorded, &step.call);
                self.positions.insert(step.recorded.index(), position);
            }
        }
    }

    fn current_pass(&mut self) -> Option<&mut Pass> {
        self.passes.last_mut().filter(|_| self.is_in_pass)
    }

    fn add_barrier(&mut self, step: &Step) {
        let is_global = match step.call.args() {
            Args::CmdPipelineBarrier(a) => a.memory_barrier_count > 0,
            Args::CmdPipelineBarrier2(a) => a.dependency_info.get().is_some_and(|info| info.memory_barrier_count > 0),
            _ => true,
        };
        let pass = self.passes.len().checked_sub(1).filter(|_| self.is_in_pass);
        let mut barrier = Barrier { position: self.position, pass, images: Vec::new(), buffers: Vec::new(), is_global };
        // The cursor has decoded it before, so this cannot fail.
        let _ = Call::decode_with(step.call.command.id, step.recorded.arguments(), &Arena::default(), &mut barrier);
        barrier.is_global |= barrier.images.is_empty() && barrier.buffers.is_empty();
        self.barriers.push(barrier);
    }

    fn keep_state(&mut self) {
        let commands = self.rebinding.commands();
        self.kept.extend(commands.iter().filter_map(|command| self.positions.get(&command.index())));
    }

    fn keep_draw(&mut self, state: &State, execution: &Execution, step: &Step) {
        self.trim_point.get_or_insert(self.latest_trim_point);
        self.end = None;
        self.kept.insert(self.position);
        self.kept.extend(&self.open_labels);
        if let Some(pass) = self.passes.last_mut().filter(|_| self.is_in_pass || step.ends_pass) {
            pass.is_kept = true;
        }
        let bindings = execution.bindings(state, step);
        if !bindings.shaders.is_empty() || bindings.unnamed_writes.any() {
            self.keep_state();
        }
        self.has_unlisted_resources |= bindings.has_unlisted_descriptors || bindings.unnamed_writes.images;
        let is_new = |binding: &&Binding| binding.array().is_none_or(|array| self.arrays_seen.insert(array.id));
        let used = bindings.read().filter(|binding| binding.used).chain(&bindings.outputs).filter(is_new);
        self.resources.extend(used.flat_map(Binding::elements).filter_map(|binding| binding.target.resource()));
    }

    /// An image that any kept command names must go through all its layouts, which may bring in further images.
    fn finish(mut self) -> Kept {
        let trim_point = self.trim_point.filter(|_| self.subset.is_trimmed).unwrap_or(0);
        let span = trim_point..self.end.filter(|_| !self.subset.keeps_presents_and_queries).unwrap_or(usize::MAX);
        self.passes
            .iter_mut()
            .for_each(|pass| pass.is_kept &= pass.commands.first().is_some_and(|it| span.contains(it)));
        self.barriers.retain(|barrier| span.contains(&barrier.position));
        loop {
            let known = (self.resources.len(), self.kept.len());
            for pass in self.passes.iter_mut().filter(|pass| pass.commands.first().is_some_and(|it| span.contains(it)))
            {
                pass.is_kept |= pass.has_transitions
                    && (self.has_unlisted_resources || pass.images.iter().any(|image| self.resources.contains(image)));
                if pass.is_kept {
                    self.resources.extend(&pass.images);
                    self.kept.extend(&pass.commands);
                }
            }
            for barrier in self.barriers.iter().filter(|it| it.pass.is_none_or(|pass| self.passes[pass].is_kept)) {
                let mut named = barrier.images.iter().chain(&barrier.buffers);
                if barrier.is_global || self.has_unlisted_resources || named.any(|id| self.resources.contains(id)) {
                    self.resources.extend(&barrier.images);
                    self.kept.insert(barrier.position);
                }
            }
            if known == (self.resources.len(), self.kept.len()) {
                break;
            }
        }
        self.kept.extend(self.others.iter().filter(|other| span.contains(other)));
        for &[begin, end] in &self.labels {
            self.kept.extend(self.kept.contains(&begin).then_some(end));
        }
        // A snapshot begins again the labels that are open at its trim point.
        let begins = self.labels.iter().map(|[begin, _]| begin).chain(&self.open_labels);
        begins.filter(|&&begin| begin < trim_point).for_each(|begin| _ = self.kept.remove(begin));
        Kept { trim_point, commands: self.kept, highest_id: self.highest_id }
    }
}

impl Adapter for Barrier {
    fn handle(&mut self, kind: ObjectType, id: u64, _: Role) -> Result<u64, String> {
        self.images.extend((kind == ObjectType::IMAGE).then_some(id));
        self.buffers.extend((kind == ObjectType::BUFFER).then_some(id));
        Ok(id)
    }
}
