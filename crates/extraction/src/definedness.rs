//! Which image contents Vulkan leaves undefined, and when.
//!
//! The unit is one aspect of one mip of one layer. Contents count as defined until the program discards them, which it
//! does even before an image's first use, by the transition from `UNDEFINED`.

use rustc_hash::FxHashMap;
use serde::Serialize;
use vkscope_capture_format::{CallIndex, Capture};
use vkscope_image::Aspect;
use vkscope_registry::vk::{self, AttachmentLoadOp, AttachmentStoreOp, ImageAspectFlags, ImageLayout};
use vkscope_registry::{Args, Call};
use vkscope_replay::Subresource;
use vkscope_state::{
    ActivePass, Attachment, DrawId, DrawIndex, Effects, Execution, ImageRange, Role, State, Step, Target,
};

use crate::moment::{Moment, Time};
use crate::walk;
use crate::{Error, Progress};
use vkscope_state::Visitor;

/// How much of a subresource Vulkan leaves undefined. Such texels may differ from one replay to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Undefined {
    /// The texels that nothing has written since they were discarded. Draws may have covered them all.
    Unwritten,
    All,
}

type Mark = Option<Undefined>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cell {
    is_stencil: bool,
    mip: u32,
    layer: u32,
}

struct History {
    /// That of the cells which are not stencil.
    first_aspect: Aspect,
    changes: FxHashMap<Cell, Vec<(Time, Mark)>>,
    /// How many cells are now [`Undefined::All`].
    blank: usize,
}

#[derive(Clone, Copy)]
struct Write {
    range: ImageRange,
    /// It reaches every texel of each subresource.
    is_whole: bool,
}

#[derive(Default)]
pub struct Definedness {
    images: FxHashMap<vk::ImageId, History>,
    /// Nobody asks about earlier frames, so only their outcome is kept.
    first_frame: u32,
    /// The blank cells of images that shaders can write. Without any, a draw's descriptors do not matter.
    blank_storage: usize,
    /// Of the current pass.
    layers: u32,
    unstored: Vec<Write>,
}

impl Definedness {
    pub fn of(capture: &Capture, first_frame: u32, last_frame: u32, progress: &mut Progress) -> Result<Self, Error> {
        let mut definedness = Self::from_frame(first_frame);
        walk(capture, last_frame, &mut definedness, progress).map(|_| definedness)
    }

    pub fn from_frame(first_frame: u32) -> Self {
        Self { first_frame, ..Self::default() }
    }

    pub fn at(&self, moment: Moment, of: Subresource) -> Option<Undefined> {
        let cell = Cell { is_stencil: of.aspect == Aspect::Stencil, mip: of.mip, layer: of.layer };
        let changes = self.images.get(&of.image)?.changes.get(&cell)?;
        changes[..changes.partition_point(|(time, _)| *time <= moment.time())].last()?.1
    }

    /// Each draw that writes only part of something wholly undefined, in order. The rest stays undefined after it.
    pub fn partial_writes(&self) -> Vec<(DrawId, Subresource)> {
        let mut found = Vec::new();
        for (&image, history) in &self.images {
            for (&Cell { is_stencil, mip, layer }, changes) in &history.changes {
                for pair in changes.windows(2) {
                    if let [(_, Some(Undefined::All)), ((frame, index, true), Some(Undefined::Unwritten))] = *pair {
                        let aspect = if is_stencil { Aspect::Stencil } else { history.first_aspect };
                        found.push((DrawId { frame, index }, Subresource { image, aspect, mip, layer }));
                    }
                }
            }
        }
        found.sort_unstable_by_key(|(draw, of)| (*draw, of.image, of.mip, of.layer, of.aspect.mask()));
        found
    }

    fn worst(&self, range: Option<ImageRange>) -> Mark {
        let range = range?;
        let history = self.images.get(&range.image)?;
        let marks = Vec::from_iter(cells(&range).map(|cell| history.changes.get(&cell)?.last()?.1));
        let worst = marks.iter().copied().max()?;
        if marks.iter().all(|mark| *mark == worst) { worst } else { Some(Undefined::Unwritten) }
    }

    fn discard(&mut self, state: &State, time: Time, range: Option<ImageRange>) {
        range
            .into_iter()
            .for_each(|range| self.put(state, time, Write { range, is_whole: true }, Some(Undefined::All)));
    }

    /// Gives part or all of a range contents that are as defined as `new`.
    fn put(&mut self, state: &State, time: Time, write: Write, new: Mark) {
        for image in state.twins(write.range.image).into_iter().chain([write.range.image]) {
            self.mark(state, time, Write { range: ImageRange { image, ..write.range }, ..write }, new);
        }
    }

    fn mark(&mut self, state: &State, time: Time, Write { range, is_whole }: Write, new: Mark) {
        let changes_nothing = |history: &History| !is_whole && history.blank == 0;
        if new.is_none() && self.images.get(&range.image).is_none_or(changes_nothing) {
            return;
        }
        let history = self.images.entry(range.image).or_insert_with(|| History {
            first_aspect: Aspect::of(range.format).first().copied().unwrap_or(Aspect::Color),
            changes: FxHashMap::default(),
            blank: 0,
        });
        let was_blank = history.blank;
        for cell in cells(&range) {
            let changes = history.changes.entry(cell).or_default();
            let (then, old) = changes.last().copied().unwrap_or_default();
            let mark = if is_whole || old == new { new } else { Some(Undefined::Unwritten) };
            if mark != old {
                history.blank += usize::from(mark == Some(Undefined::All));
                history.blank -= usize::from(old == Some(Undefined::All));
                changes.pop_if(|_| time.0 < self.first_frame);
                changes.push((time.max(then), mark));
            }
        }
        if state.image(range.image).is_some_and(|image| image.usage.intersects(vk::ImageUsageFlags::STORAGE)) {
            self.blank_storage = self.blank_storage + history.blank - was_blank;
        }
    }

    /// The layers of a view that the pass renders to.
    fn rendered(&self, state: &State, pass: &ActivePass, view: vk::ImageViewId, role: Role) -> Vec<Write> {
        let Some(mut range) = state.view_range(view) else { return Vec::new() };
        range.subresources.aspects = aspect_of(role);
        let is_whole = covers(&range, [pass.area.extent.width, pass.area.extent.height, 1]);
        let some = |first: u32, count: u32| {
            let mut range = range;
            range.subresources.layer_count = count.min(range.subresources.layer_count.saturating_sub(first));
            range.subresources.first_layer += first;
            Write { range, is_whole }
        };
        match pass.view_mask {
            0 => vec![some(0, self.layers)],
            mask => (0..u32::BITS).filter(|view| mask >> view & 1 != 0).map(|view| some(view, 1)).collect(),
        }
    }

    fn begin_pass(&mut self, state: &State, step: &Step, pass: &ActivePass, (before, after): (Time, Time)) {
        let rendering = if let Args::CmdBeginRendering(a) = step.call.args() { a.rendering_info.get() } else { None };
        let layers = pass.object.as_ref().map(|object| object.size[2]);
        self.layers = layers.or(rendering.map(|info| info.layer_count)).unwrap_or(1);
        for attachment in &pass.attachments {
            let writes = self.rendered(state, pass, attachment.view, attachment.role);
            for &write in &writes {
                match attachment.load {
                    Some(AttachmentLoadOp::DONT_CARE) => self.put(state, before, write, Some(Undefined::All)),
                    Some(AttachmentLoadOp::CLEAR) => self.put(state, after, write, None),
                    _ => {}
                }
            }
            if store_op(pass, rendering, attachment) == Some(AttachmentStoreOp::DONT_CARE) {
                self.unstored.extend(writes);
            }
        }
    }

    fn transfer(&mut self, state: &State, time: Time, args: Args, pass: Option<&ActivePass>) -> Option<()> {
        let size = |of: vk::Extent3D| [of.width, of.height, of.depth];
        let mut copy = |source, image, layers: &vk::ImageSubresourceLayers, extent| {
            let range = layers_of(state, image, layers)?;
            self.put(state, time, Write { range, is_whole: covers(&range, extent) }, self.worst(source));
            Some(())
        };
        // The versions of a command have the same field names, in different structs.
        macro_rules! between_images {
            ($info:expr, $region:ident => $extent:expr) => {
                for $region in $info.regions.get() {
                    let source = layers_of(state, $info.src_image, &$region.src_subresource);
                    copy(source, $info.dst_image, &$region.dst_subresource, $extent);
                }
            };
        }
        macro_rules! upload {
            ($info:expr) => {
                for region in $info.regions.get() {
                    copy(None, $info.dst_image, &region.image_subresource, size(region.image_extent));
                }
            };
        }
        let spanned =
            |[from, to]: [vk::Offset3D; 2]| [from.x.abs_diff(to.x), from.y.abs_diff(to.y), from.z.abs_diff(to.z)];
        match args {
            Args::CmdCopyImage(a) => between_images!(a, region => size(region.extent)),
            Args::CmdCopyImage2(a) => {
                between_images!(a.copy_image_info.get()?, region => size(region.extent))
            }
            Args::CopyImageToImage(a) => {
                between_images!(a.copy_image_to_image_info.get()?, region => size(region.extent))
            }
            Args::CmdResolveImage(a) => between_images!(a, region => size(region.extent)),
            Args::CmdResolveImage2(a) => {
                between_images!(a.resolve_image_info.get()?, region => size(region.extent))
            }
            Args::CmdBlitImage(a) => between_images!(a, region => spanned(region.dst_offsets)),
            Args::CmdBlitImage2(a) => {
                between_images!(a.blit_image_info.get()?, region => spanned(region.dst_offsets))
            }
            Args::CmdCopyBufferToImage(a) => upload!(a),
            Args::CmdCopyBufferToImage2(a) => upload!(a.copy_buffer_to_image_info.get()?),
            Args::CopyMemoryToImage(a) => upload!(a.copy_memory_to_image_info.get()?),
            Args::CmdClearColorImage(a) => self.clear(state, time, a.image, &a.ranges),
            Args::CmdClearDepthStencilImage(a) => self.clear(state, time, a.image, &a.ranges),
            Args::CmdClearAttachments(a) => self.clear_attachments(state, time, pass?, &a.attachments, &a.rects),
            _ => return None,
        }
        Some(())
    }

    fn clear(&mut self, state: &State, time: Time, image: vk::ImageId, ranges: &[vk::ImageSubresourceRange]) {
        for range in ranges.iter().filter_map(|range| state.image_range(image, range)) {
            self.put(state, time, Write { range, is_whole: true }, None);
        }
    }

    fn clear_attachments(
        &mut self,
        state: &State,
        time: Time,
        pass: &ActivePass,
        clears: &[vk::ClearAttachment],
        rectangles: &[vk::ClearRect],
    ) {
        let is_cleared = |of: &&Attachment| {
            let is_named = |clear: &vk::ClearAttachment| of.role != Role::Color || clear.color_attachment == of.slot;
            clears.iter().any(|clear| clear.aspect_mask.intersects(aspect_of(of.role)) && is_named(clear))
        };
        for attachment in pass.attachments.iter().filter(is_cleared) {
            for Write { range, .. } in self.rendered(state, pass, attachment.view, attachment.role) {
                let is_whole = rectangles.iter().any(|of| {
                    of.layer_count >= range.subresources.layer_count
                        && covers(&range, [of.rect.extent.width, of.rect.extent.height, 1])
                });
                self.put(state, time, Write { range, is_whole }, None);
            }
        }
    }
}

impl Visitor<Error> for Definedness {
    fn call(&mut self, state: &State, _: CallIndex, call: &Call) {
        let time = (state.frame(), state.draws_in_frame().saturating_add(1), false);
        if let Args::TransitionImageLayout(a) = call.args() {
            for info in a.transitions.iter().filter(|info| info.old_layout == ImageLayout::UNDEFINED) {
                self.discard(state, time, state.image_range(info.image, &info.subresource_range));
            }
        }
        self.transfer(state, time, call.args(), None);
        for (id, _) in state.ended().iter().filter(|_| time.0 < self.first_frame) {
            self.images.remove(&vk::ImageId(*id));
        }
    }

    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), Error> {
        let (time, pass) = ((state.frame(), step.draw.map_or(0, |DrawIndex(draw)| draw), true), execution.pass());
        let attachments =
            pass.iter().flat_map(|pass| pass.attachments.iter().map(move |attachment| (pass, attachment)));
        if step.ends_pass || step.begins.is_some() {
            for (pass, Attachment { view, role, resolve, .. }) in attachments.filter(|_| step.ends_pass) {
                let Some(resolve) = resolve else { continue };
                let sources = self.rendered(state, pass, *view, *role);
                for (source, target) in sources.into_iter().zip(self.rendered(state, pass, *resolve, *role)) {
                    self.put(state, time, target, self.worst(Some(source.range)));
                }
            }
        } else if self.transfer(state, time, step.call.args(), pass).is_none() {
            let mut written = Vec::new();
            for (pass, attachment) in attachments.filter(|(_, attachment)| !attachment.is_read_only) {
                written.extend(self.rendered(state, pass, attachment.view, attachment.role).iter().map(|it| it.range));
            }
            if self.blank_storage > 0 {
                let outputs = execution.bindings(state, step).unfolded().outputs.into_iter();
                written.extend(outputs.filter_map(|output| match (output.role, output.target) {
                    (Role::Color | Role::Depth | Role::Stencil, _) => None,
                    (_, Target::Image(range)) => Some(range),
                    _ => None,
                }));
            }
            written.into_iter().for_each(|range| self.put(state, time, Write { range, is_whole: false }, None));
        }
        Ok(())
    }

    fn applied(&mut self, state: &State, _: &Execution, step: &Step, effects: &Effects) {
        let draw = step.draw.map_or(state.draws_in_frame().saturating_add(1), |DrawIndex(draw)| draw);
        let (before, after) = ((state.frame(), draw, false), (state.frame(), draw, step.draw.is_some()));
        if !step.ends_pass && step.begins.is_none() {
            for target in &effects.written {
                self.discard(state, before, if let Target::Image(range) = target { Some(*range) } else { None });
            }
        }
        for transition in &effects.pass_transitions {
            let sides = transition.from.into_iter().zip([!ImageAspectFlags::STENCIL.0, ImageAspectFlags::STENCIL.0]);
            for (_, aspects) in sides.filter(|(from, _)| *from == ImageLayout::UNDEFINED) {
                let mut subresources = transition.subresources;
                subresources.aspects.0 &= aspects;
                self.discard(state, before, state.image_range(transition.image, &subresources.into()));
            }
        }
        match &step.begins {
            Some(pass) => self.begin_pass(state, step, pass, (before, after)),
            None if step.ends_pass => {
                for write in std::mem::take(&mut self.unstored) {
                    self.put(state, after, write, Some(Undefined::All));
                }
            }
            None => {}
        }
    }
}

fn cells(range: &ImageRange) -> impl Iterator<Item = Cell> {
    let of = range.subresources;
    let sides =
        [(false, of.aspects.0 & !ImageAspectFlags::STENCIL.0), (true, of.aspects.0 & ImageAspectFlags::STENCIL.0)];
    sides.into_iter().filter(|(_, aspects)| *aspects != 0).flat_map(move |(is_stencil, _)| {
        of.mips().flat_map(move |mip| of.layers().map(move |layer| Cell { is_stencil, mip, layer }))
    })
}

fn covers(range: &ImageRange, extent: [u32; 3]) -> bool {
    extent.into_iter().zip(range.extent).all(|(side, needed)| side >= needed)
}

fn aspect_of(role: Role) -> ImageAspectFlags {
    match role {
        Role::Depth => ImageAspectFlags::DEPTH,
        Role::Stencil => ImageAspectFlags::STENCIL,
        _ => ImageAspectFlags::COLOR,
    }
}

fn layers_of(state: &State, image: vk::ImageId, layers: &vk::ImageSubresourceLayers) -> Option<ImageRange> {
    let range = vk::ImageSubresourceRange {
        aspect_mask: layers.aspect_mask,
        base_mip_level: layers.mip_level,
        level_count: 1,
        base_array_layer: layers.base_array_layer,
        layer_count: layers.layer_count,
    };
    state.image_range(image, &range)
}

/// What the end of the pass does to an attachment; none if the pass is only suspended.
fn store_op(pass: &ActivePass, rendering: Option<&vk::RenderingInfo>, of: &Attachment) -> Option<AttachmentStoreOp> {
    if let Some(object) = &pass.object {
        let number = object.views.iter().position(|view| *view == of.view)?;
        return Some(object.pass.attachments.get(number)?.store[usize::from(of.role == Role::Stencil)]);
    }
    let info = rendering.filter(|info| !info.flags.intersects(vk::RenderingFlags::SUSPENDING))?;
    let attachment = match of.role {
        Role::Depth => info.depth_attachment.get(),
        Role::Stencil => info.stencil_attachment.get(),
        _ => info.color_attachments.get().get(of.slot as usize),
    };
    Some(attachment?.store_op)
}
