//! Multisampled rendering to single-sampled images, in a pass that is split.
//!
//! The driver keeps the samples of such a pass only until it ends, so a pass that ended between two draws would show
//! seams. Each single-sampled attachment therefore gets a multisampled image of ours. That is filled from the
//! attachment when the pass begins, is drawn to in its place, and is resolved into it whenever a piece of the pass
//! ends.

use std::rc::Rc;

use ash::vk as raw;
use gpu_allocator::MemoryLocation;
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk;
use vkscope_state::{ActivePass, ImageRange, Role, State, Transition};
use vkscope_transfer::{ImageSource, ImageTarget, STAGING_USAGE, UPLOAD_USAGE, Upload};

use crate::device::Device;
use crate::experiments::OwnImage;
use crate::gpu::Gpu;
use crate::memory::OwnBuffer;
use crate::objects::Owned;
use crate::recorder::Recorder;
use crate::{Error, Map};

const GENERAL: raw::ImageLayout = raw::ImageLayout::GENERAL;

/// The fields are dropped in this order.
struct Multisampled {
    framebuffer: Owned,
    resolving_pass: Owned,
    view: Owned,
    own: OwnImage,
    /// Has room for all samples of one aspect of one layer.
    staging: OwnBuffer,
    mode: vkscope_state::SingleSampled,
}

/// An attachment of the active pass that has been replaced.
struct Replaced {
    view: raw::ImageView,
    by: Rc<Multisampled>,
    /// Into the layout in which it is resolved to, and back. None if the pass only reads it.
    barriers: Option<[Vec<raw::ImageMemoryBarrier<'static>>; 2]>,
}

#[derive(Default)]
pub struct SingleSampled {
    /// By the id of the program's view.
    made: Map<u64, Rc<Multisampled>>,
    replaced: Vec<Replaced>,
    area: raw::Rect2D,
    upload: Option<Upload>,
}

impl SingleSampled {
    pub fn is_used(&self) -> bool {
        !self.made.is_empty()
    }

    /// Forgets the active pass, when the replay goes elsewhere without ending it.
    pub fn leave_pass(&mut self) {
        self.replaced.clear();
    }

    pub fn forget(&mut self, id: u64) {
        self.made.remove(&id);
    }

    /// The view that the active pass draws to in place of one of the program's.
    pub fn drawn_to(&self, view: raw::ImageView) -> raw::ImageView {
        self.replaced.iter().find(|of| of.view == view).map_or(view, |of| of.by.view.get())
    }
}

/// Refuses to read a replaced attachment as an input, since the descriptor would still lead to the single-sampled
/// image.
pub fn refuse_input() -> Error {
    Error::Device(
        "vkscope cannot look between the draws of multisampled rendering to a single-sampled image that is also an \
         input attachment"
            .into(),
    )
}

fn whole(range: &ImageRange) -> raw::ImageSubresourceRange {
    raw::ImageSubresourceRange::default()
        .aspect_mask(raw::ImageAspectFlags::from_raw(range.format.aspects().0))
        .level_count(1)
        .layer_count(range.subresources.layer_count)
}

impl Multisampled {
    fn new(
        device: &Rc<Device>,
        (range, target): (&ImageRange, raw::ImageView),
        mode: vkscope_state::SingleSampled,
    ) -> Result<Self, Error> {
        let (here, [width, height, _]) = (device.formats.here(range.format), range.extent);
        let (format, samples) = (raw::Format::from_raw(here.0), raw::SampleCountFlags::from_raw(mode.samples));
        let (is_color, layers) = (here.aspects() == vk::ImageAspectFlags::COLOR, range.subresources.layer_count);
        let info = raw::ImageCreateInfo::default()
            .flags(if is_color { vkscope_transfer::flags_to_read(mode.samples) } else { Default::default() })
            .image_type(raw::ImageType::TYPE_2D)
            .format(format)
            .extent(raw::Extent3D { width, height, depth: 1 })
            .mip_levels(1)
            .array_layers(layers)
            .samples(samples)
            .usage(vkscope_transfer::usage_to_write(here, mode.samples));
        let own = OwnImage::new(device, &info)?;
        let surface = |aspect| Surface { format: here, aspect, extent: range.extent, samples: mode.samples };
        let size = Aspect::of(here).iter().filter_map(|aspect| vkscope_transfer::staging_size(&surface(*aspect))).max();
        let staging = OwnBuffer::new(device, size.unwrap_or(4), STAGING_USAGE | UPLOAD_USAGE, MemoryLocation::GpuOnly)?;
        let resolving_pass = resolving_pass(device, format, is_color, mode)?;
        let view = raw::ImageViewCreateInfo::default()
            .image(own.image.get())
            .view_type(raw::ImageViewType::TYPE_2D_ARRAY)
            .format(format)
            .subresource_range(whole(range));
        // SAFETY: the view is of all of our image, which has the format and the size of the program's attachment.
        unsafe {
            let view = Owned::new(device, device.raw.create_image_view(&view, None)?);
            let views = [view.get(), target];
            let info = raw::FramebufferCreateInfo::default().render_pass(resolving_pass.get()).attachments(&views);
            let framebuffer = device.raw.create_framebuffer(&info.width(width).height(height).layers(layers), None)?;
            Ok(Self { framebuffer: Owned::new(device, framebuffer), resolving_pass, view, own, staging, mode })
        }
    }
}

/// A render pass that only resolves its first attachment into its second.
fn resolving_pass(
    device: &Rc<Device>,
    format: raw::Format,
    is_color: bool,
    mode: vkscope_state::SingleSampled,
) -> Result<Owned, Error> {
    let attachments = [mode.samples, 1].map(|samples| {
        let loading_and_storing = raw::AttachmentDescription2::default();
        let described = loading_and_storing.format(format).samples(raw::SampleCountFlags::from_raw(samples));
        described.initial_layout(GENERAL).final_layout(GENERAL)
    });
    let [from, to] = [0, 1].map(|number| [raw::AttachmentReference2::default().attachment(number).layout(GENERAL)]);
    // An aspect that the pass does not draw to has equal samples, and not every device can leave it out.
    let [depth, stencil] = mode.resolve_modes.map(|mode| match mode.0 {
        0 => raw::ResolveModeFlags::SAMPLE_ZERO,
        mode => raw::ResolveModeFlags::from_raw(mode),
    });
    let mut resolve = raw::SubpassDescriptionDepthStencilResolve::default()
        .depth_resolve_mode(depth)
        .stencil_resolve_mode(stencil)
        .depth_stencil_resolve_attachment(&to[0]);
    let subpasses = [match is_color {
        true => raw::SubpassDescription2::default().color_attachments(&from).resolve_attachments(&to),
        false => raw::SubpassDescription2::default().depth_stencil_attachment(&from[0]).push_next(&mut resolve),
    }];
    let info = raw::RenderPassCreateInfo2::default().attachments(&attachments).subpasses(&subpasses);
    device.function(vkscope_registry::Command::of::<vkscope_registry::args::CreateRenderPass2>())?;
    // SAFETY: the program's pass resolves this format in these modes.
    Ok(Owned::new(device, unsafe { device.raw.create_render_pass2(&info, None) }?))
}

impl Recorder<'_> {
    /// Call this before the first piece of every pass or subpass, when its attachments are in their layouts.
    pub fn begin_single_sampled(&mut self, state: &State, pass: &ActivePass) -> Result<(), Error> {
        let suspended = std::mem::take(&mut self.gpu.objects.single_sampled.replaced);
        let Some(mode) = pass.single_sampled else { return Ok(()) };
        if pass.object.is_none() && !suspended.is_empty() && pass.attachments.iter().all(|of| of.load.is_none()) {
            self.gpu.objects.single_sampled.replaced = suspended;
            return Ok(());
        }
        let vk::Rect2D { offset: vk::Offset2D { x, y }, extent: vk::Extent2D { width, height } } = pass.area;
        self.gpu.objects.single_sampled.area =
            raw::Rect2D { offset: raw::Offset2D { x, y }, extent: raw::Extent2D { width, height } };
        self.interrupt()?;
        let mut views = Vec::from_iter(pass.attachments.iter().map(|of| of.view));
        views.dedup();
        for view in views {
            if let Some(range) = state.attachment_range(view).filter(|range| range.samples == 1) {
                let replaced = self.replace_attachment(state, pass, (view, &range), mode)?;
                self.gpu.objects.single_sampled.replaced.push(replaced);
            }
        }
        self.must_rebind = true;
        self.end_interruption(state)
    }

    fn replace_attachment(
        &mut self,
        state: &State,
        pass: &ActivePass,
        (id, range): (vk::ImageViewId, &ImageRange),
        mode: vkscope_state::SingleSampled,
    ) -> Result<Replaced, Error> {
        let (device, subresources) = (self.gpu.objects.device.clone(), range.subresources);
        let image = state.image(range.image).filter(|image| image.ty == vk::ImageType::TYPE_2D).ok_or_else(|| {
            Error::Device("vkscope cannot look between the draws of multisampled rendering to a 3D image".into())
        })?;
        let reads_locally = pass.object.is_none() && device.capabilities.features.contains("dynamicRenderingLocalRead");
        if reads_locally && image.usage.intersects(vk::ImageUsageFlags::INPUT_ATTACHMENT) {
            return Err(refuse_input());
        }
        let (view, made) = (self.gpu.objects.handles.get(id)?, &mut self.gpu.objects.single_sampled.made);
        let by = match made.get(&id.0).filter(|made| made.mode == mode) {
            Some(made) => made.clone(),
            None => Rc::new(Multisampled::new(&device, (range, view), mode)?),
        };
        made.insert(id.0, by.clone());
        self.gpu.submissions.keep(by.clone());
        let fresh = raw::ImageMemoryBarrier::default()
            .image(by.own.image.get())
            .subresource_range(whole(range))
            .new_layout(GENERAL)
            .src_access_mask(raw::AccessFlags::MEMORY_WRITE)
            .dst_access_mask(raw::AccessFlags::MEMORY_READ | raw::AccessFlags::MEMORY_WRITE)
            .src_queue_family_index(raw::QUEUE_FAMILY_IGNORED)
            .dst_queue_family_index(raw::QUEUE_FAMILY_IGNORED);
        self.gpu.submissions.barrier(&[fresh])?;

        let uses = || pass.attachments.iter().filter(|of| of.view == id);
        let layouts = image.layouts(subresources.first_mip, subresources.first_layer);
        for &aspect in Aspect::of(range.format).iter() {
            let is_cleared =
                uses().any(|of| of.is_cleared() && (of.role == Role::Stencil) == (aspect == Aspect::Stencil));
            // A clear may leave out some layers.
            if !is_cleared || subresources.layer_count > 1 {
                subresources.layers().try_for_each(|layer| self.gpu.fill(&by, range, layouts, aspect, layer))?;
            }
        }
        let barriers =
            |from, to| self.image_barriers(state, &[Transition { image: range.image, subresources, from, to }]);
        let general = [vk::ImageLayout::GENERAL; 2];
        let barriers = [barriers(layouts, general)?, barriers(general, layouts)?];
        Ok(Replaced { view, by, barriers: uses().any(|of| !of.is_read_only).then_some(barriers) })
    }
}

impl Gpu {
    /// Gives every sample of a texel the value that the program's attachment has there.
    fn fill(
        &mut self,
        target: &Multisampled,
        range: &ImageRange,
        layouts: vkscope_state::Layouts,
        aspect: Aspect,
        layer: u32,
    ) -> Result<(), Error> {
        let (device, staging) = (self.objects.device.clone(), target.staging.buffer.get());
        let (format, samples) = (device.formats.here(range.format), target.mode.samples);
        let (layouts, side) = (layouts.map(crate::adapter::layout), usize::from(aspect == Aspect::Stencil));
        let (surface, has_both) =
            (Surface { format, aspect, extent: range.extent, samples: 1 }, Aspect::of(format).len() > 1);
        let source = ImageSource {
            image: self.objects.handles.get(range.image)?,
            surface,
            mip: range.subresources.first_mip,
            layer,
            layout: layouts[side],
            other_aspect_layout: (has_both && layouts[0] != layouts[1]).then_some(layouts[1 - side]),
            disjoint: false,
        };
        let painted = ImageTarget {
            image: target.own.image.get(),
            surface: Surface { samples, ..surface },
            mip: 0,
            layer: layer - range.subresources.first_layer,
            old_layout: GENERAL,
            other_aspect_layout: has_both.then_some(GENERAL),
            new_layout: GENERAL,
        };
        let size = surface.byte_size().unwrap_or(0);
        let copy = |sample| raw::BufferCopy { src_offset: 0, dst_offset: u64::from(sample) * size, size };
        let refusal =
            |cause| Error::Device(format!("image {} cannot be given {samples} samples: {cause}", range.image.0));
        let commands = self.submissions.commands()?;
        let upload = self.objects.single_sampled.upload.get_or_insert_with(|| Upload::new(device.raw.clone()));
        // SAFETY: no pass is active, the attachment is readable and in these layouts, our image is in `GENERAL`, and
        // the staging buffer has room for every sample.
        unsafe {
            let read = self.readback.image(commands, &source, staging, 0).map_err(refusal)?;
            self.submissions.barrier(&[])?;
            device.raw.cmd_copy_buffer(commands, staging, staging, &Vec::from_iter((1..samples).map(copy)));
            self.submissions.barrier(&[])?;
            self.submissions.keep((read.scratch, upload.image(commands, &painted, staging).map_err(refusal)?));
        }
        self.submissions.barrier(&[])
    }

    /// Call this after every piece of a pass.
    pub fn resolve_single_sampled(&mut self) -> Result<(), Error> {
        let SingleSampled { replaced, area, .. } = &self.objects.single_sampled;
        for Replaced { by, barriers, .. } in replaced {
            self.submissions.keep(by.clone());
            let Some([before, after]) = barriers else { continue };
            self.submissions.barrier(before)?;
            let (commands, device) = (self.submissions.commands()?, &self.objects.device.raw);
            let info = raw::RenderPassBeginInfo::default().render_pass(by.resolving_pass.get());
            let info = info.framebuffer(by.framebuffer.get()).render_area(*area);
            // SAFETY: no pass is active, and both attachments are in `GENERAL`.
            unsafe {
                device.cmd_begin_render_pass(commands, &info, raw::SubpassContents::INLINE);
                device.cmd_end_render_pass(commands);
            }
            self.submissions.barrier(after)?;
        }
        Ok(())
    }
}
