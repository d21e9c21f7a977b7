//! Render pass objects and framebuffers, in one form for both versions of `vkCreateRenderPass`.

use std::sync::Arc;

use vkscope_registry::vk::{self, AttachmentLoadOp, AttachmentStoreOp, ImageAspectFlags};
use vkscope_registry::{Args, SubpassTargets};

use crate::{Layouts, Map, State};

pub struct RenderPass {
    pub attachments: Vec<AttachmentDescription>,
    pub subpasses: Vec<Subpass>,
    /// A struct of an extension that changes what the pass does, and that this form has no place for.
    pub unmodelled: Option<&'static str>,
}

#[derive(Clone, Copy)]
pub struct AttachmentDescription {
    pub format: vk::Format,
    pub samples: vk::SampleCountFlags,
    /// The load operations of colour or depth, and of stencil.
    pub load: [AttachmentLoadOp; 2],
    pub store: [AttachmentStoreOp; 2],
    pub initial_layouts: Layouts,
    pub final_layouts: Layouts,
}

#[derive(Clone, Copy)]
pub struct Reference {
    pub attachment: usize,
    pub layouts: Layouts,
    /// The aspects of an input attachment; empty for all that it has.
    pub aspects: ImageAspectFlags,
}

#[derive(Clone, Default)]
pub struct Subpass {
    pub flags: vk::SubpassDescriptionFlags,
    pub view_mask: u32,
    pub inputs: Vec<Option<Reference>>,
    pub colors: Vec<Option<Reference>>,
    pub resolves: Vec<Option<Reference>>,
    pub depth_stencil: Option<Reference>,
    /// With the modes for depth and for stencil.
    pub depth_stencil_resolve: Option<(Reference, [vk::ResolveModeFlags; 2])>,
    pub shading_rate: Option<(Reference, vk::Extent2D)>,
    pub single_sampled: Option<SingleSampled>,
    /// What barriers inside the subpass must stay within.
    pub self_dependencies: Vec<vk::SubpassDependency>,
}

/// How a pass draws with several samples to attachments that have one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SingleSampled {
    pub samples: u32,
    /// The resolve modes for depth and for stencil.
    pub resolve_modes: [vk::ResolveModeFlags; 2],
}

impl SingleSampled {
    pub(crate) fn find(next: vk::Next, resolve_modes: [vk::ResolveModeFlags; 2]) -> Option<Self> {
        let info = next.find::<vk::MultisampledRenderToSingleSampledInfoEXT>()?;
        let samples = info.rasterization_samples.0;
        (info.multisampled_render_to_single_sampled_enable.get() && samples > 1)
            .then_some(Self { samples, resolve_modes })
    }
}

impl Subpass {
    pub fn references(&self) -> impl Iterator<Item = Reference> {
        let single =
            [self.depth_stencil, self.depth_stencil_resolve.map(|(to, _)| to), self.shading_rate.map(|(to, _)| to)];
        self.colors.iter().chain(&self.inputs).chain(&self.resolves).copied().chain(single).flatten()
    }
}

impl RenderPass {
    /// Whether an attachment's load operation happens in this subpass.
    pub fn is_first_use(&self, attachment: usize, subpass: usize) -> bool {
        self.subpasses.iter().position(|other| other.references().any(|used| used.attachment == attachment))
            == Some(subpass)
    }

    /// The last subpass that uses an attachment, if any does.
    pub(crate) fn last_use(&self, attachment: usize) -> Option<usize> {
        self.subpasses.iter().rposition(|subpass| subpass.references().any(|used| used.attachment == attachment))
    }

    /// Whether a later subpass is the first to use some view of an attachment that must be cleared.
    fn clears_views_late(&self) -> bool {
        let is_cleared = |number: &usize| self.attachments[*number].load.contains(&AttachmentLoadOp::CLEAR);
        (0..self.attachments.len()).filter(is_cleared).any(|number| {
            let mut users = self.subpasses.iter().filter(|of| of.references().any(|used| used.attachment == number));
            users.next().is_some_and(|first| users.any(|later| later.view_mask & !first.view_mask != 0))
        })
    }

    fn from_first(info: &vk::RenderPassCreateInfo) -> Self {
        let attachment = |info: &vk::AttachmentDescription| AttachmentDescription {
            format: info.format,
            samples: info.samples,
            load: [info.load_op, info.stencil_load_op],
            store: [info.store_op, info.stencil_store_op],
            initial_layouts: [info.initial_layout; 2],
            final_layouts: [info.final_layout; 2],
        };
        let reference = |to: &vk::AttachmentReference| {
            let attachment = to.attachment as usize;
            (attachment < info.attachments.len()).then_some(Reference {
                attachment,
                layouts: [to.layout; 2],
                aspects: Default::default(),
            })
        };
        let view_masks =
            info.next.find::<vk::RenderPassMultiviewCreateInfo>().map_or(&[][..], |views| views.view_masks.get());
        let subpass = |(position, info): (usize, &vk::SubpassDescription)| Subpass {
            flags: info.flags,
            view_mask: view_masks.get(position).copied().unwrap_or(0),
            inputs: info.input_attachments.iter().map(reference).collect(),
            colors: info.color_attachments.iter().map(reference).collect(),
            resolves: info.resolve_attachments.iter().map(reference).collect(),
            depth_stencil: info.depth_stencil_attachment.get().and_then(reference),
            ..Subpass::default()
        };
        let mut subpasses: Vec<_> = info.subpasses.iter().enumerate().map(subpass).collect();
        for aspects in info
            .next
            .find::<vk::RenderPassInputAttachmentAspectCreateInfo>()
            .iter()
            .flat_map(|all| all.aspect_references.get())
        {
            let input = subpasses
                .get_mut(aspects.subpass as usize)
                .and_then(|of| of.inputs.get_mut(aspects.input_attachment_index as usize));
            input.into_iter().flatten().for_each(|input| input.aspects = aspects.aspect_mask);
        }
        let unmodelled = unmodelled(info.next);
        Self { attachments: info.attachments.iter().map(attachment).collect(), subpasses, unmodelled }
            .with(info.dependencies.iter().copied())
    }

    fn from_second(info: &vk::RenderPassCreateInfo2) -> Self {
        let attachment = |info: &vk::AttachmentDescription2| {
            let stencil = info.next.find::<vk::AttachmentDescriptionStencilLayout>();
            AttachmentDescription {
                format: info.format,
                samples: info.samples,
                load: [info.load_op, info.stencil_load_op],
                store: [info.store_op, info.stencil_store_op],
                initial_layouts: [
                    info.initial_layout,
                    stencil.map_or(info.initial_layout, |of| of.stencil_initial_layout),
                ],
                final_layouts: [info.final_layout, stencil.map_or(info.final_layout, |of| of.stencil_final_layout)],
            }
        };
        let reference = |to: &vk::AttachmentReference2| {
            let stencil =
                to.next.find::<vk::AttachmentReferenceStencilLayout>().map_or(to.layout, |of| of.stencil_layout);
            let attachment = to.attachment as usize;
            (attachment < info.attachments.len()).then_some(Reference {
                attachment,
                layouts: [to.layout, stencil],
                aspects: to.aspect_mask,
            })
        };
        let subpass = |info: &vk::SubpassDescription2| Subpass {
            flags: info.flags,
            view_mask: info.view_mask,
            inputs: info.input_attachments.iter().map(reference).collect(),
            colors: info.color_attachments.iter().map(reference).collect(),
            resolves: info.resolve_attachments.iter().map(reference).collect(),
            depth_stencil: info.depth_stencil_attachment.get().and_then(reference),
            depth_stencil_resolve: info.next.find::<vk::SubpassDescriptionDepthStencilResolve>().and_then(|resolve| {
                Some((
                    reference(resolve.depth_stencil_resolve_attachment.get()?)?,
                    [resolve.depth_resolve_mode, resolve.stencil_resolve_mode],
                ))
            }),
            shading_rate: info.next.find::<vk::FragmentShadingRateAttachmentInfoKHR>().and_then(|rate| {
                Some((
                    reference(rate.fragment_shading_rate_attachment.get()?)?,
                    rate.shading_rate_attachment_texel_size,
                ))
            }),
            single_sampled: SingleSampled::find(
                info.next,
                (info.next.find::<vk::SubpassDescriptionDepthStencilResolve>())
                    .map_or_else(Default::default, |of| [of.depth_resolve_mode, of.stencil_resolve_mode]),
            ),
            self_dependencies: Vec::new(),
        };
        let dependency = |info: &vk::SubpassDependency2| {
            let mut dependency = vk::SubpassDependency {
                src_subpass: info.src_subpass,
                dst_subpass: info.dst_subpass,
                src_stage_mask: info.src_stage_mask,
                dst_stage_mask: info.dst_stage_mask,
                src_access_mask: info.src_access_mask,
                dst_access_mask: info.dst_access_mask,
                dependency_flags: info.dependency_flags,
            };
            if let Some(wide) = info.next.find::<vk::MemoryBarrier2>() {
                dependency.src_stage_mask = narrow_stages(wide.src_stage_mask);
                dependency.dst_stage_mask = narrow_stages(wide.dst_stage_mask);
                dependency.src_access_mask = narrow_access(wide.src_access_mask);
                dependency.dst_access_mask = narrow_access(wide.dst_access_mask);
            }
            dependency
        };
        let unmodelled = unmodelled(info.next);
        let (attachments, subpasses) =
            (info.attachments.iter().map(attachment).collect(), info.subpasses.iter().map(subpass).collect());
        Self { attachments, subpasses, unmodelled }.with(info.dependencies.iter().map(dependency))
    }

    fn with(mut self, dependencies: impl Iterator<Item = vk::SubpassDependency>) -> Self {
        for dependency in dependencies.filter(|dependency| dependency.src_subpass == dependency.dst_subpass) {
            if let Some(subpass) = self.subpasses.get_mut(dependency.src_subpass as usize) {
                subpass.self_dependencies.push(dependency);
            }
        }
        if self.subpasses.iter().any(|subpass| subpass.view_mask != 0) && self.clears_views_late() {
            self.unmodelled = Some("an attachment whose views are cleared by different subpasses");
        }
        self
    }
}

fn narrow_stages(stages: vk::PipelineStageFlags2) -> vk::PipelineStageFlags {
    u32::try_from(stages.0).map_or(vk::PipelineStageFlags::ALL_GRAPHICS, vk::PipelineStageFlags)
}

fn narrow_access(access: vk::AccessFlags2) -> vk::AccessFlags {
    u32::try_from(access.0).map_or(vk::AccessFlags::MEMORY_READ | vk::AccessFlags::MEMORY_WRITE, vk::AccessFlags)
}

fn unmodelled(next: vk::Next) -> Option<&'static str> {
    let density = next.find::<vk::RenderPassFragmentDensityMapCreateInfoEXT>();
    density
        .filter(|info| info.fragment_density_map_attachment.attachment != vk::ATTACHMENT_UNUSED)
        .map(|_| "a fragment density map")
}

#[derive(Clone)]
pub struct Framebuffer {
    /// Empty if it is imageless.
    pub views: Vec<vk::ImageViewId>,
    pub size: [u32; 3],
}

#[derive(Clone, Default)]
pub struct RenderPasses {
    passes: Map<vk::RenderPassId, Arc<RenderPass>>,
    pub framebuffers: Map<vk::FramebufferId, Framebuffer>,
}

impl RenderPasses {
    pub fn forget(&mut self, id: u64) {
        self.passes.remove(&vk::RenderPassId(id));
        self.framebuffers.remove(&vk::FramebufferId(id));
    }
}

impl State {
    pub fn render_pass(&self, id: vk::RenderPassId) -> Option<&Arc<RenderPass>> {
        self.render_passes.passes.get(&id)
    }

    pub fn subpass_targets(&self, id: vk::RenderPassId, subpass: u32) -> Option<SubpassTargets> {
        let subpass = self.render_pass(id)?.subpasses.get(subpass as usize)?;
        Some(SubpassTargets {
            color: subpass.colors.iter().any(Option::is_some),
            depth_stencil: subpass.depth_stencil.is_some(),
        })
    }

    pub(crate) fn track_render_passes(&mut self, args: Args) {
        let created = match args {
            Args::CreateRenderPass(a) => a.render_pass.get().zip(a.create_info.get().map(RenderPass::from_first)),
            Args::CreateRenderPass2(a) => a.render_pass.get().zip(a.create_info.get().map(RenderPass::from_second)),
            Args::CreateFramebuffer(a) => {
                let (Some(info), Some(id)) = (a.create_info.get(), a.framebuffer.get()) else { return };
                let framebuffer =
                    Framebuffer { views: info.attachments.to_vec(), size: [info.width, info.height, info.layers] };
                self.render_passes.framebuffers.insert(*id, framebuffer);
                None
            }
            _ => None,
        };
        if let Some((id, pass)) = created {
            self.render_passes.passes.insert(*id, Arc::new(pass));
        }
    }
}
