//! The start and end of passes: as the program recorded them, or in pieces.

use std::rc::Rc;

use ash::vk as raw;
use vkscope_registry::Args;
use vkscope_registry::vk::{self, ImageAspectFlags};
use vkscope_state::{ActivePass, PassObject, Recorded, State, Step, Transition};

use crate::Error;
use crate::adapter::{Destination, layout};
use crate::objects::Owned;
use crate::recorder::Recorder;
use crate::subpasses::Piece;

/// The subpass or dynamic rendering that is being recorded in pieces.
#[derive(Clone)]
pub struct SplitPass {
    pub pass: ActivePass,
    pub began: Recorded,
    clear_values: Vec<raw::ClearValue>,
    /// For the pieces that draw.
    framebuffer: Option<Rc<Owned>>,
}

fn begin_info<'a>(step: &Step<'a>) -> Option<&'a vk::RenderPassBeginInfo<'a>> {
    match step.call.args() {
        Args::CmdBeginRenderPass(a) => a.render_pass_begin.get(),
        Args::CmdBeginRenderPass2(a) => a.render_pass_begin.get(),
        _ => None,
    }
}

/// Also true of a step that should begin a render pass, but names an object that does not exist.
pub fn changes_pass(step: &Step) -> bool {
    step.ends_pass || step.begins.is_some() || begin_info(step).is_some()
}

/// Why a step that should begin a pass or a subpass does not.
fn lacking(state: &State, step: &Step) -> String {
    let named = begin_info(step).map(|info| [("render pass", info.render_pass.0), ("framebuffer", info.framebuffer.0)]);
    match named.into_iter().flatten().find(|(_, id)| state.object(*id).is_none()) {
        Some((noun, id)) => format!("there is no {noun} {id}"),
        None => "its render pass, framebuffer or subpass does not exist".into(),
    }
}

impl Recorder<'_> {
    /// Records a step that begins or ends a pass or subpass, and makes these transitions.
    pub fn change_pass(&mut self, state: &State, step: &Step, transitions: &[Transition]) -> Result<(), Error> {
        if step.begins.is_none() && !step.call.command.name.starts_with("vkCmdEnd") {
            return Err(Error::Capture(lacking(state, step)));
        }
        for view in step.begins.iter().flat_map(|pass| &pass.object).flat_map(|object| &object.views) {
            self.gpu.objects.destroyed.check(state, vk::ObjectType::IMAGE_VIEW, view.0).map_err(Error::Capture)?;
        }
        if !self.splits() {
            self.end_interruption(state)?;
            let mut destination = Destination::default();
            if let Some(object) = step.begins.as_ref().and_then(|pass| pass.object.as_ref()).filter(|_| !step.ends_pass)
            {
                let framebuffer =
                    self.framebuffer(self.gpu.objects.handles.get(object.id)?, object, 0..object.views.len())?;
                destination.framebuffer = framebuffer.get();
                self.gpu.submissions.keep(framebuffer);
            }
            return self.issue(state, &step.recorded, destination);
        }

        // With the pass out of the way first, coming back begins no piece only to end it.
        let ended =
            if self.is_interrupted() { self.pass.take() } else { self.end_piece().map(|()| self.pass.take())? };
        self.end_interruption(state)?;
        let mut clear_values = Vec::new();
        if let Some(ended) = ended {
            clear_values = ended.clear_values.clone();
            if ended.pass.attachments.iter().any(|attachment| attachment.resolve.is_some()) {
                self.pass = Some(ended);
                self.gpu.submissions.barrier(&[])?;
                self.begin_piece(state, Piece::RESOLVING)?;
                self.end_piece()?;
                self.pass = None;
            }
        }
        self.transition(state, transitions)?;
        let Some(pass) = step.begins.clone() else { return Ok(()) };
        self.begin_single_sampled(state, &pass)?;
        if let Some(info) = begin_info(step) {
            // SAFETY: both are the same C union of plain numbers.
            let convert =
                |value: &vk::ClearValue| unsafe { std::mem::transmute::<vk::ClearValue, raw::ClearValue>(*value) };
            clear_values = info.clear_values.iter().map(convert).collect();
        }
        self.pass = Some(SplitPass { pass, began: step.recorded.clone(), clear_values, framebuffer: None });
        self.begin_piece(state, Piece::FIRST)
    }

    pub fn begin_piece(&mut self, state: &State, piece: Piece) -> Result<(), Error> {
        let Some(split) = &self.pass else { return Ok(()) };
        let Some(object) = &split.pass.object else {
            return self.issue(
                state,
                &split.began.clone(),
                Destination { piece: Some(piece), ..Destination::default() },
            );
        };
        let device = self.gpu.objects.device.clone();
        let lowered = self.gpu.objects.subpasses.get(&device, state, object.id, object.subpass, piece)?;
        let (handle, attachments) = (lowered.handle.get(), lowered.attachments.clone());
        let framebuffer = match split.framebuffer.clone().filter(|_| !piece.resolves) {
            Some(framebuffer) => framebuffer,
            None => Rc::new(self.framebuffer(handle, object, attachments.iter().copied())?),
        };
        let clear_values: Vec<_> =
            attachments.iter().map(|number| split.clear_values.get(*number).copied().unwrap_or_default()).collect();
        let vk::Rect2D { offset: vk::Offset2D { x, y }, extent: vk::Extent2D { width, height } } = split.pass.area;
        let area = raw::Rect2D { offset: raw::Offset2D { x, y }, extent: raw::Extent2D { width, height } };
        let info = raw::RenderPassBeginInfo::default()
            .render_pass(handle)
            .framebuffer(framebuffer.get())
            .render_area(area)
            .clear_values(&clear_values);
        // SAFETY: the attachments are in the layouts of the subpass, and no pass is active.
        unsafe {
            device.raw.cmd_begin_render_pass(self.gpu.submissions.commands()?, &info, raw::SubpassContents::INLINE)
        };
        self.gpu.submissions.keep(framebuffer.clone());
        self.pass.iter_mut().for_each(|split| split.framebuffer = Some(framebuffer.clone()));
        Ok(())
    }

    pub fn end_piece(&mut self) -> Result<(), Error> {
        let Some(split) = &self.pass else { return Ok(()) };
        let (commands, device) = (self.gpu.submissions.commands()?, &self.gpu.objects.device.raw);
        // SAFETY: a piece of this kind is active.
        unsafe {
            if split.pass.object.is_some() {
                device.cmd_end_render_pass(commands)
            } else {
                device.cmd_end_rendering(commands)
            }
        };
        self.gpu.resolve_single_sampled()
    }

    /// Framebuffers are made when they are used. An imageless one would have to agree with the usage that we add.
    fn framebuffer(
        &self,
        pass: raw::RenderPass,
        object: &PassObject,
        attachments: impl Iterator<Item = usize>,
    ) -> Result<Owned, Error> {
        let objects = &self.gpu.objects;
        let views: Vec<_> = attachments
            .map(|number| objects.handles.get(object.views.get(number).copied().unwrap_or_default()))
            .map(|view| view.map(|view| objects.single_sampled.drawn_to(view)))
            .collect::<Result<_, _>>()?;
        let [width, height, layers] = object.size;
        let info = raw::FramebufferCreateInfo::default()
            .render_pass(pass)
            .attachments(&views)
            .width(width)
            .height(height)
            .layers(layers);
        // SAFETY: the program began this pass with these views.
        Ok(Owned::new(&objects.device, unsafe { objects.device.raw.create_framebuffer(&info, None) }?))
    }

    /// One full barrier stands for the pass's dependencies, and carries its changes of layout.
    pub fn transition(&mut self, state: &State, transitions: &[Transition]) -> Result<(), Error> {
        let barriers = self.image_barriers(state, transitions)?;
        self.gpu.submissions.barrier(&barriers)
    }

    pub fn image_barriers(
        &self,
        state: &State,
        transitions: &[Transition],
    ) -> Result<Vec<raw::ImageMemoryBarrier<'static>>, Error> {
        let (device, mut barriers) = (&self.gpu.objects.device, Vec::new());
        for transition in transitions {
            let (image, range) = (self.gpu.objects.handles.get(transition.image)?, transition.subresources);
            let aspects = state.image(transition.image).map_or(range.aspects, |image| image.format.aspects());
            let sides = [0, 1].map(|side| (device.old_layout(transition.from[side]), layout(transition.to[side])));
            let parts = match sides[0] == sides[1] {
                true => vec![(aspects.0, sides[0])],
                false => vec![
                    (aspects.0 & !ImageAspectFlags::STENCIL.0, sides[0]),
                    (aspects.0 & ImageAspectFlags::STENCIL.0, sides[1]),
                ],
            };
            for (aspects, (from, to)) in parts.into_iter().filter(|(aspects, (from, to))| *aspects != 0 && from != to) {
                let range = raw::ImageSubresourceRange {
                    aspect_mask: raw::ImageAspectFlags::from_raw(aspects),
                    base_mip_level: range.first_mip,
                    level_count: range.mip_count,
                    base_array_layer: range.first_layer,
                    layer_count: range.layer_count,
                };
                let barrier = raw::ImageMemoryBarrier::default()
                    .image(image)
                    .subresource_range(range)
                    .old_layout(from)
                    .new_layout(to);
                let access = raw::AccessFlags::MEMORY_READ | raw::AccessFlags::MEMORY_WRITE;
                let barrier = barrier.src_access_mask(raw::AccessFlags::MEMORY_WRITE).dst_access_mask(access);
                barriers.push(
                    barrier
                        .src_queue_family_index(raw::QUEUE_FAMILY_IGNORED)
                        .dst_queue_family_index(raw::QUEUE_FAMILY_IGNORED),
                );
            }
        }
        Ok(barriers)
    }
}
