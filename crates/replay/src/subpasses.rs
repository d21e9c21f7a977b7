//! Render pass objects in a form that can be split between any two draws.
//!
//! Each subpass becomes a render pass of its own, which changes no layout and stores all that it draws. Pipelines are
//! made for those. A subpass can then end and go on at no more cost than its own loads and stores, and no other
//! subpass's clears or resolves run out of order.

use std::collections::hash_map::Entry;
use std::rc::Rc;

use ash::vk as raw;
use vkscope_registry::vk::{self, ImageAspectFlags};
use vkscope_state::{Reference, RenderPass, Role, State};

use crate::adapter::{layout, stored};
use crate::device::Device;
use crate::objects::Owned;
use crate::{Error, Map, single_sampled};

/// Which part of a split subpass.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Piece {
    /// It does the program's load operations; the others load.
    pub is_first: bool,
    /// It only resolves, after the last draw.
    pub resolves: bool,
}

impl Piece {
    pub const FIRST: Self = Self { is_first: true, resolves: false };
    pub const MIDDLE: Self = Self { is_first: false, resolves: false };
    pub const RESOLVING: Self = Self { is_first: false, resolves: true };
}

pub struct Lowered {
    pub handle: Owned,
    /// For each of its attachments, the number that it has in the program's render pass.
    pub attachments: Vec<usize>,
}

#[derive(Default)]
pub struct Subpasses(Map<vk::RenderPassId, Map<(usize, Piece), Lowered>>);

impl Subpasses {
    /// Returns what holds the passes, which are destroyed with it.
    pub fn forget(&mut self, id: u64) -> Option<impl Sized + use<>> {
        self.0.remove(&vk::RenderPassId(id))
    }

    pub fn get(
        &mut self,
        device: &Rc<Device>,
        state: &State,
        id: vk::RenderPassId,
        subpass: usize,
        piece: Piece,
    ) -> Result<&Lowered, Error> {
        Ok(match self.0.entry(id).or_default().entry((subpass, piece)) {
            Entry::Occupied(lowered) => lowered.into_mut(),
            Entry::Vacant(place) => {
                let pass = state.render_pass(id).filter(|pass| subpass < pass.subpasses.len());
                let pass = pass.ok_or_else(|| {
                    Error::Capture(format!("there is no render pass {} with a subpass {subpass}", id.0))
                })?;
                place.insert(lower(device, pass, subpass, piece)?)
            }
        })
    }
}

fn lower(device: &Rc<Device>, pass: &RenderPass, number: usize, piece: Piece) -> Result<Lowered, Error> {
    if let Some(what) = pass.unmodelled {
        return Err(Error::Device(format!("vkscope cannot look between the draws of a render pass with {what}")));
    }
    device.function(vkscope_registry::Command::of::<vkscope_registry::args::CreateRenderPass2>())?;
    let subpass = &pass.subpasses[number];
    let resolves = if piece.resolves { &subpass.resolves[..] } else { &[] };
    let depth_resolve = subpass.depth_stencil_resolve.filter(|_| piece.resolves);
    let singles = [subpass.depth_stencil, depth_resolve.map(|(to, _)| to), subpass.shading_rate.map(|(to, _)| to)];
    // See `single_sampled`: such an attachment is replaced by a multisampled image that stays in one layout.
    let added_samples = |attachment: usize| {
        let is_drawn_to = subpass.colors.iter().chain(&singles[..1]).flatten().any(|of| of.attachment == attachment);
        let is_replaced = is_drawn_to && pass.attachments[attachment].samples.0 == 1;
        subpass.single_sampled.filter(|_| is_replaced).map(|of| of.samples)
    };
    if subpass.inputs.iter().flatten().any(|input| added_samples(input.attachment).is_some()) {
        return Err(single_sampled::refuse_input());
    }
    let laid_out = |of: Reference| match added_samples(of.attachment) {
        Some(_) => Reference { layouts: [vk::ImageLayout::GENERAL; 2], ..of },
        None => of,
    };
    let mut used: Vec<Reference> = Vec::new();
    for reference in subpass.colors.iter().chain(&subpass.inputs).chain(resolves).chain(&singles).flatten() {
        if used.iter().all(|other| other.attachment != reference.attachment) {
            used.push(laid_out(*reference));
        }
    }

    let mut stencil_descriptions: Vec<_> = (used.iter().map(|of| layout(of.layouts[1])))
        .map(|stencil| {
            raw::AttachmentDescriptionStencilLayout::default()
                .stencil_initial_layout(stencil)
                .stencil_final_layout(stencil)
        })
        .collect();
    let stencil_references: Vec<_> = used
        .iter()
        .map(|of| raw::AttachmentReferenceStencilLayout::default().stencil_layout(layout(of.layouts[1])))
        .collect();
    let descriptions: Vec<_> = (used.iter().zip(&mut stencil_descriptions))
        .map(|(of, stencil)| {
            let described = &pass.attachments[of.attachment];
            let is_resolved_to =
                resolves.iter().chain(&singles[1..2]).flatten().any(|to| to.attachment == of.attachment);
            let loads = (piece.is_first || is_resolved_to) && pass.is_first_use(of.attachment, number);
            let load = described
                .load
                .map(|op| if loads { raw::AttachmentLoadOp::from_raw(op.0) } else { raw::AttachmentLoadOp::LOAD });
            let store = [(0, Role::Depth), (1, Role::Stencil)].map(|(side, part)| {
                raw::AttachmentStoreOp::from_raw(stored(described.store[side], of.layouts[side], part).0)
            });
            let samples = added_samples(of.attachment).unwrap_or_else(|| device.formats.samples(described.samples.0));
            let description = raw::AttachmentDescription2::default()
                .format(raw::Format::from_raw(device.formats.here(described.format).0))
                .samples(raw::SampleCountFlags::from_raw(samples))
                .load_op(load[0])
                .stencil_load_op(load[1])
                .store_op(store[0])
                .stencil_store_op(store[1])
                .initial_layout(layout(of.layouts[0]))
                .final_layout(layout(of.layouts[0]));
            if of.layouts[0] == of.layouts[1] { description } else { description.push_next(stencil) }
        })
        .collect();
    let reference = |of: &Option<Reference>| {
        let Some((position, of)) =
            of.and_then(|of| Some((used.iter().position(|other| other.attachment == of.attachment)?, laid_out(of))))
        else {
            return raw::AttachmentReference2::default().attachment(raw::ATTACHMENT_UNUSED);
        };
        let aspects = if of.aspects == ImageAspectFlags(0) {
            pass.attachments[of.attachment].format.aspects()
        } else {
            of.aspects
        };
        let mut reference = raw::AttachmentReference2::default()
            .attachment(position as u32)
            .layout(layout(of.layouts[0]))
            .aspect_mask(raw::ImageAspectFlags::from_raw(aspects.0));
        if of.layouts[0] != of.layouts[1] {
            reference.p_next = (&raw const stencil_references[position]).cast();
        }
        reference
    };
    let [inputs, colors, resolves, singles] = [&subpass.inputs[..], &subpass.colors, resolves, &singles]
        .map(|list| list.iter().map(reference).collect::<Vec<_>>());

    let mut description = raw::SubpassDescription2::default()
        .flags(raw::SubpassDescriptionFlags::from_raw(subpass.flags.0))
        .view_mask(subpass.view_mask)
        .input_attachments(&inputs)
        .color_attachments(&colors);
    if !resolves.is_empty() {
        description = description.resolve_attachments(&resolves);
    }
    if subpass.depth_stencil.is_some() {
        description = description.depth_stencil_attachment(&singles[0]);
    }
    let mut depth_resolve = depth_resolve.map(|(_, modes)| {
        let [depth, stencil] = modes.map(|mode| raw::ResolveModeFlags::from_raw(mode.0));
        raw::SubpassDescriptionDepthStencilResolve::default()
            .depth_resolve_mode(depth)
            .stencil_resolve_mode(stencil)
            .depth_stencil_resolve_attachment(&singles[1])
    });
    if let Some(resolve) = &mut depth_resolve {
        description = description.push_next(resolve);
    }
    let mut shading_rate = subpass.shading_rate.map(|(_, vk::Extent2D { width, height })| {
        raw::FragmentShadingRateAttachmentInfoKHR::default()
            .fragment_shading_rate_attachment(&singles[2])
            .shading_rate_attachment_texel_size(raw::Extent2D { width, height })
    });
    if let Some(rate) = &mut shading_rate {
        description = description.push_next(rate);
    }

    let dependencies: Vec<_> = subpass.self_dependencies.iter().map(self_dependency).collect();
    let info = raw::RenderPassCreateInfo2::default()
        .attachments(&descriptions)
        .subpasses(std::slice::from_ref(&description))
        .dependencies(&dependencies);
    // SAFETY: all that the description points at lives to the end of this function.
    let handle = Owned::new(device, unsafe { device.raw.create_render_pass2(&info, None) }?);
    Ok(Lowered { handle, attachments: used.iter().map(|of| of.attachment).collect() })
}

fn self_dependency(of: &vk::SubpassDependency) -> raw::SubpassDependency2<'static> {
    raw::SubpassDependency2::default()
        .src_stage_mask(raw::PipelineStageFlags::from_raw(of.src_stage_mask.0))
        .dst_stage_mask(raw::PipelineStageFlags::from_raw(of.dst_stage_mask.0))
        .src_access_mask(raw::AccessFlags::from_raw(of.src_access_mask.0))
        .dst_access_mask(raw::AccessFlags::from_raw(of.dst_access_mask.0))
        .dependency_flags(raw::DependencyFlags::from_raw(of.dependency_flags.0))
}
