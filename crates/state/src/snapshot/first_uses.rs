//! First-use analysis: finds the render targets that the frames clear before any use. Their old texels need not be
//! kept.

use crate::{ActivePass, Attachment, Binding, Cursor, Execution, Role, Skip, State, Step, Visitor};
use vkscope_capture_format::{CallIndex, Record};
use vkscope_registry::vk::{self, ImageAspectFlags as Aspects, ImageUsageFlags as Usage};
use vkscope_registry::{Arena, Args};

use crate::snapshot::kept::{Names, Out};
use crate::snapshot::{Error, Set};

/// Past this many, all images count as used: large descriptor arrays make each draw slow to look at.
const MAX_BINDINGS: usize = 1 << 20;

/// Takes the initial state's objects and then the frames, and runs them in GPU order.
#[derive(Default)]
pub struct FirstUses {
    cursor: Cursor,
    position: u64,
    pub(crate) targets: Targets,
}

#[derive(Default)]
pub(crate) struct Targets {
    /// Images of one subresource that nothing has used yet.
    unused: Set<u64>,
    bindings_seen: usize,
    arrays_seen: Set<u64>,
    /// Descriptors in memory are not followed.
    has_descriptors_in_memory: bool,
    /// The images that are cleared first, each with an aspect bit.
    pub(crate) cleared: Set<(u64, u32)>,
}

impl FirstUses {
    /// `state` is the state at the trim point.
    pub(crate) fn new(state: &State, used: impl Iterator<Item = u64>) -> Self {
        let is_alone = |id| {
            let placed = state.placement(id).and_then(|at| Some((state.memory(at.memory)?, at)));
            placed.is_none_or(|(memory, at)| memory.overlapping(at.range()).count() <= 1)
        };
        let is_plain_target = |image: &crate::Image| {
            image.usage.intersects(Usage::COLOR_ATTACHMENT | Usage::DEPTH_STENCIL_ATTACHMENT)
                && !image.flags.intersects(vk::ImageCreateFlags::ALIAS | vk::ImageCreateFlags::SPARSE_BINDING)
                && (image.mips, image.layers, image.extent[2]) == (1, 1, 1)
        };
        let unused = used.filter(|id| state.image(vk::ImageId(*id)).is_some_and(is_plain_target) && is_alone(*id));
        Self { targets: Targets { unused: unused.collect(), ..Targets::default() }, ..Self::default() }
    }

    /// Takes the next record after the trim point.
    pub fn take(&mut self, record: &Record<'_>) -> Result<(), Error> {
        match *record {
            Record::Call { .. } | Record::Query { .. } if !self.is_over() => self.call(record),
            Record::FrameHash { image, .. } => {
                self.targets.unused.remove(&image);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Whether later records can change nothing.
    pub fn is_over(&self) -> bool {
        self.targets.unused.is_empty()
    }

    fn call(&mut self, record: &Record<'_>) -> Result<(), Error> {
        self.position += 1;
        let (at, mut arena, unused) = (CallIndex(self.position), Arena::default(), &mut self.targets.unused);
        let Some((call, names)) = Names::take(&mut self.cursor, at, record, &arena)? else { return Ok(()) };
        self.cursor.apply_call(at, &call);
        if let Args::QueuePresentKHR(a) = call.args() {
            let shown = a.present_info.get().into_iter().flat_map(|info| self.cursor.state.presented(info));
            shown.for_each(|image| _ = unused.remove(&image.0));
        } else if call.command.name.starts_with("vkCopy") {
            names.ids().for_each(|id| _ = unused.remove(&id));
        }
        while self.cursor.run_batch(&mut arena, &mut self.targets)?.is_some() {}
        Ok(())
    }
}

impl Visitor<Error> for Targets {
    fn skips(&self) -> Skip {
        if self.unused.is_empty() { Skip::All } else { Skip::Nothing }
    }

    fn command(&mut self, state: &State, execution: &Execution, step: &Step) {
        if let Some(pass) = &step.begins {
            let whole = pass.attachments.iter().filter_map(|attachment| self.wholly_cleared(state, pass, attachment));
            self.cleared.extend(Vec::from_iter(whole));
            for view in pass.all_views() {
                state.image_view(view).inspect(|view| _ = self.unused.remove(&view.image.0));
            }
        } else if step.draw.is_some() {
            let bindings = execution.bindings(state, step);
            // An array has no further news once it has been seen.
            let is_new = |binding: &&Binding| binding.array().is_none_or(|array| self.arrays_seen.insert(array.id));
            let bound =
                Vec::from_iter(bindings.read().chain(&bindings.outputs).filter(is_new).flat_map(Binding::elements));
            self.bindings_seen += bound.len();
            let is_unlisted =
                !bindings.notes.is_empty() || self.has_descriptors_in_memory && !bindings.shaders.is_empty();
            if is_unlisted || self.bindings_seen > MAX_BINDINGS {
                self.unused.clear();
            }
            let resources = bound.iter().filter_map(|binding| binding.target.resource());
            resources.for_each(|id| _ = self.unused.remove(&id));
        } else {
            let name = step.call.command.name;
            self.has_descriptors_in_memory |= name.contains("DescriptorBuffers") || name.contains("Heap");
        }
    }
}

impl Targets {
    fn wholly_cleared(&self, state: &State, pass: &ActivePass, attachment: &Attachment) -> Option<(u64, u32)> {
        let id = state.image_view(attachment.view)?.image;
        let ([width, height, _], area) = (state.image(id)?.extent, pass.area);
        let is_whole = (area.offset.x, area.offset.y, area.extent.width, area.extent.height) == (0, 0, width, height);
        let aspect = match attachment.role {
            Role::Depth => Aspects::DEPTH,
            Role::Stencil => Aspects::STENCIL,
            _ => Aspects::COLOR,
        };
        (is_whole && attachment.is_cleared() && self.unused.contains(&id.0)).then_some((id.0, aspect.0))
    }
}

impl Out for FirstUses {
    fn put(&mut self, record: &Record<'_>) -> Result<(), Error> {
        self.take(record)
    }
}
