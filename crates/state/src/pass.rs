//! The pass that is being drawn in, whether a render pass object or dynamic rendering began it.

use std::sync::Arc;

use vkscope_registry::vk::{self, AttachmentLoadOp, Handle, ImageAspectFlags, RenderingFlags};

use crate::{Layouts, RenderPass, Role, SingleSampled, State, Transition};

#[derive(Clone)]
pub struct ActivePass {
    /// The attachments of the current subpass.
    pub attachments: Vec<Attachment>,
    pub area: vk::Rect2D,
    pub view_mask: u32,
    pub single_sampled: Option<SingleSampled>,
    /// None under dynamic rendering.
    pub object: Option<PassObject>,
}

#[derive(Clone)]
pub struct PassObject {
    pub id: vk::RenderPassId,
    pub pass: Arc<RenderPass>,
    pub subpass: usize,
    pub views: Vec<vk::ImageViewId>,
    /// The framebuffer's width, height and layers.
    pub size: [u32; 3],
}

#[derive(Clone, Copy)]
pub struct Attachment {
    /// Colour, depth or stencil.
    pub role: Role,
    pub slot: u32,
    pub view: vk::ImageViewId,
    pub is_read_only: bool,
    /// The load operation at the start of this subpass; none if the attachment carries on from earlier work.
    pub load: Option<AttachmentLoadOp>,
    /// Where the end of this subpass resolves it to.
    pub resolve: Option<vk::ImageViewId>,
}

impl Attachment {
    pub fn is_cleared(&self) -> bool {
        self.load == Some(AttachmentLoadOp::CLEAR)
    }
}

pub fn is_read_only(layout: vk::ImageLayout, role: Role) -> bool {
    match layout {
        vk::ImageLayout::DEPTH_READ_ONLY_STENCIL_ATTACHMENT_OPTIMAL => role == Role::Depth,
        vk::ImageLayout::DEPTH_ATTACHMENT_STENCIL_READ_ONLY_OPTIMAL => role == Role::Stencil,
        vk::ImageLayout::DEPTH_STENCIL_READ_ONLY_OPTIMAL
        | vk::ImageLayout::DEPTH_READ_ONLY_OPTIMAL
        | vk::ImageLayout::STENCIL_READ_ONLY_OPTIMAL
        | vk::ImageLayout::READ_ONLY_OPTIMAL => true,
        _ => false,
    }
}

impl ActivePass {
    /// The views that the current subpass draws or resolves to.
    pub(crate) fn attached_views(&self) -> impl Iterator<Item = vk::ImageViewId> {
        self.attachments.iter().flat_map(|of| [Some(of.view), of.resolve]).flatten()
    }

    /// The attached views, and the others of a render pass object, which it may read as inputs or give another layout.
    pub fn all_views(&self) -> impl Iterator<Item = vk::ImageViewId> {
        self.attached_views().chain(self.object.iter().flat_map(|object| object.views.iter().copied()))
    }

    pub(crate) fn of_rendering(info: &vk::RenderingInfo) -> Self {
        let colors = (0..).zip(info.color_attachments.get()).map(|(slot, target)| (Role::Color, slot, target));
        let others = [(Role::Depth, info.depth_attachment.get()), (Role::Stencil, info.stencil_attachment.get())];
        let others = others.into_iter().filter_map(|(role, target)| Some((role, 0, target?)));
        let attachment = |(role, slot, target): (Role, u32, &vk::RenderingAttachmentInfo)| {
            let resolves = target.resolve_mode.0 != 0 && !info.flags.intersects(RenderingFlags::SUSPENDING);
            Some(Attachment {
                role,
                slot,
                view: target.image_view.non_null()?,
                is_read_only: is_read_only(target.image_layout, role),
                load: (!info.flags.intersects(RenderingFlags::RESUMING)).then_some(target.load_op),
                resolve: target.resolve_image_view.non_null().filter(|_| resolves),
            })
        };
        let attachments = colors.chain(others).filter_map(attachment).collect();
        let modes = [info.depth_attachment, info.stencil_attachment]
            .map(|of| of.get().filter(|of| !of.image_view.is_null()).map(|of| of.resolve_mode).unwrap_or_default());
        let single_sampled = SingleSampled::find(info.next, modes);
        Self { attachments, area: info.render_area, view_mask: info.view_mask, single_sampled, object: None }
    }

    pub(crate) fn of_object(state: &State, info: &vk::RenderPassBeginInfo) -> Option<Self> {
        let framebuffer = state.render_passes.framebuffers.get(&info.framebuffer)?;
        let late = info.next.find::<vk::RenderPassAttachmentBeginInfo>().filter(|_| framebuffer.views.is_empty());
        let views = late.map_or_else(|| framebuffer.views.clone(), |late| late.attachments.to_vec());
        let pass = state.render_pass(info.render_pass)?.clone();
        Self::of_subpass(
            PassObject { id: info.render_pass, pass, subpass: 0, views, size: framebuffer.size },
            info.render_area,
        )
    }

    pub(crate) fn next_subpass(&self) -> Option<Self> {
        let object = self.object.clone()?;
        Self::of_subpass(PassObject { subpass: object.subpass + 1, ..object }, self.area)
    }

    fn of_subpass(object: PassObject, area: vk::Rect2D) -> Option<Self> {
        let subpass = object.pass.subpasses.get(object.subpass)?;
        let view = |reference: crate::Reference| object.views.get(reference.attachment).copied();
        let attachment = |role, slot, reference: crate::Reference, resolve: Option<crate::Reference>| {
            let side = usize::from(role == Role::Stencil);
            let load = object.pass.attachments[reference.attachment].load[side];
            Some(Attachment {
                role,
                slot,
                view: view(reference)?,
                is_read_only: is_read_only(reference.layouts[side], role),
                load: object.pass.is_first_use(reference.attachment, object.subpass).then_some(load),
                resolve: resolve.and_then(view),
            })
        };
        let color = |(slot, color): (u32, &Option<_>)| {
            attachment(Role::Color, slot, (*color)?, subpass.resolves.get(slot as usize).copied().flatten())
        };
        let mut attachments: Vec<_> = (0..).zip(&subpass.colors).filter_map(color).collect();
        if let Some(reference) = subpass.depth_stencil {
            let aspects = object.pass.attachments[reference.attachment].format.aspects();
            for (side, role, aspect) in
                [(0, Role::Depth, ImageAspectFlags::DEPTH), (1, Role::Stencil, ImageAspectFlags::STENCIL)]
            {
                let resolve = subpass.depth_stencil_resolve.filter(|(_, modes)| modes[side].0 != 0).map(|(to, _)| to);
                attachments.extend(attachment(role, 0, reference, resolve).filter(|_| aspects.intersects(aspect)));
            }
        }
        let (view_mask, single_sampled) = (subpass.view_mask, subpass.single_sampled);
        Some(Self { attachments, area, view_mask, single_sampled, object: Some(object) })
    }

    /// Moves the attachments of the current subpass into its layouts.
    pub(crate) fn enter(&self, state: &mut State, transitions: &mut Vec<Transition>) {
        let Some(object) = &self.object else { return };
        let mut moved = Vec::new();
        for reference in object.pass.subpasses[object.subpass].references() {
            if !moved.contains(&reference.attachment) {
                moved.push(reference.attachment);
                object.transition(state, reference.attachment, object.subpass, reference.layouts, transitions);
            }
        }
    }

    /// Moves every attachment into its final layout, in the order of their last uses. Of those that share memory, the
    /// one that was used last thus stays live.
    pub(crate) fn leave(&self, state: &mut State, transitions: &mut Vec<Transition>) {
        let Some(object) = &self.object else { return };
        let mut attachments = Vec::from_iter(object.pass.attachments.iter().enumerate());
        attachments.sort_by_key(|(attachment, _)| object.pass.last_use(*attachment));
        for (attachment, description) in attachments {
            object.transition(state, attachment, object.pass.subpasses.len(), description.final_layouts, transitions);
        }
    }
}

impl PassObject {
    fn transition(
        &self,
        state: &mut State,
        attachment: usize,
        subpass: usize,
        to: Layouts,
        transitions: &mut Vec<Transition>,
    ) {
        let Some(range) = self.views.get(attachment).and_then(|view| state.attachment_range(*view)) else { return };
        let mut earlier = self.pass.subpasses[..subpass].iter().rev().flat_map(|subpass| subpass.references());
        let last_use = earlier.find(|reference| reference.attachment == attachment);
        let from = last_use.map_or(self.pass.attachments[attachment].initial_layouts, |reference| reference.layouts);
        state.transition(range.image, range.subresources, to);
        transitions.push(Transition { image: range.image, subresources: range.subresources, from, to });
    }
}
