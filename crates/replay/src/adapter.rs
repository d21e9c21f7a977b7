//! Turns recorded arguments into ones for this device, while they are decoded.

use ash::vk::{self as raw, Handle as _};
use vkscope_registry::table::{Field, Layout, Shape, Type};
use vkscope_registry::vk::{self, ObjectType, StructureType};
use vkscope_registry::{Adapter, Arena, Call, Command, Item, Role};
use vkscope_state::{ImageRange, Role as Part, State, is_read_only};

use crate::device::Device;
use crate::executables::capture_flags;
use crate::gpu::Objects;
use crate::objects::is_virtual;
use crate::single_sampled::SingleSampled;
use crate::subpasses::Piece;
use crate::{Error, Needs, images, push_descriptors};

/// The structs to drop. They tie an object to the captured process or driver, or to something that the replay does its
/// own way.
pub const DROPPED: &[StructureType] = &[
    StructureType::EXTERNAL_MEMORY_BUFFER_CREATE_INFO,
    StructureType::EXTERNAL_MEMORY_IMAGE_CREATE_INFO,
    StructureType::EXTERNAL_MEMORY_IMAGE_CREATE_INFO_NV,
    StructureType::EXTERNAL_MEMORY_ACQUIRE_UNMODIFIED_EXT,
    StructureType::IMAGE_DRM_FORMAT_MODIFIER_LIST_CREATE_INFO_EXT,
    StructureType::IMAGE_DRM_FORMAT_MODIFIER_EXPLICIT_CREATE_INFO_EXT,
    StructureType::DEDICATED_ALLOCATION_BUFFER_CREATE_INFO_NV,
    StructureType::DEDICATED_ALLOCATION_IMAGE_CREATE_INFO_NV,
    StructureType::BUFFER_OPAQUE_CAPTURE_ADDRESS_CREATE_INFO,
    StructureType::BUFFER_DEVICE_ADDRESS_CREATE_INFO_EXT,
    StructureType::OPAQUE_CAPTURE_DESCRIPTOR_DATA_CREATE_INFO_EXT,
    StructureType::OPAQUE_CAPTURE_DATA_CREATE_INFO_EXT,
    StructureType::IMPORT_METAL_TEXTURE_INFO_EXT,
    StructureType::IMPORT_METAL_IO_SURFACE_INFO_EXT,
    StructureType::DEVICE_DEVICE_MEMORY_REPORT_CREATE_INFO_EXT,
    StructureType::PIPELINE_BINARY_INFO_KHR,
    StructureType::PIPELINE_CREATION_FEEDBACK_CREATE_INFO,
    StructureType::SHADER_MODULE_VALIDATION_CACHE_CREATE_INFO_EXT,
    StructureType::RENDER_PASS_ATTACHMENT_BEGIN_INFO,
    StructureType::DEVICE_GROUP_RENDER_PASS_BEGIN_INFO,
];

/// Where a `vkCmd` call goes.
#[derive(Clone, Copy, Default)]
pub struct Destination {
    pub commands: raw::CommandBuffer,
    /// The family of the queue that the program submitted it to.
    pub queue_family: u32,
    pub framebuffer: raw::Framebuffer,
    /// If it begins dynamic rendering that is being split.
    pub piece: Option<Piece>,
}

pub struct ForDevice<'a> {
    objects: &'a mut Objects,
    state: &'a State,
    destination: Destination,
    /// The image view that was decoded last.
    view: vk::ImageViewId,
    /// What stopped the decoding, when it was not the capture's fault.
    failure: Option<Error>,
}

impl Objects {
    pub fn decode<'a>(
        &mut self,
        state: &State,
        command: &Command,
        arguments: &[u8],
        arena: &'a Arena,
        destination: Destination,
    ) -> Result<Call<'a>, Error> {
        let mut adapter = ForDevice { objects: self, state, destination, view: vk::ImageViewId(0), failure: None };
        Call::decode_with(command.id, arguments, arena, &mut adapter)
            .map_err(|error| adapter.failure.unwrap_or_else(|| error.into()))
    }
}

/// A swapchain image is a plain image here, and needs no layout of its own.
pub fn layout(layout: vk::ImageLayout) -> raw::ImageLayout {
    match layout {
        vk::ImageLayout::PRESENT_SRC_KHR | vk::ImageLayout::SHARED_PRESENT_KHR => raw::ImageLayout::GENERAL,
        _ => raw::ImageLayout::from_raw(layout.0),
    }
}

impl Adapter for ForDevice<'_> {
    fn handle(&mut self, kind: ObjectType, id: u64, role: Role) -> Result<u64, String> {
        if !self.destination.commands.is_null() {
            self.objects.destroyed.check(self.state, kind, id)?;
        }
        if kind == ObjectType::IMAGE_VIEW {
            self.view = vk::ImageViewId(id);
        }
        match kind {
            // It is not in the pool that the program frees it from.
            ObjectType::DESCRIPTOR_SET if role == Role::Destroyed && self.objects.sets.contains(id) => Ok(0),
            ObjectType::DEVICE => Ok(self.objects.device.raw.handle().as_raw()),
            ObjectType::COMMAND_BUFFER => Ok(self.destination.commands.as_raw()),
            ObjectType::FRAMEBUFFER => Ok(self.destination.framebuffer.as_raw()),
            // Its data was recorded as descriptor writes, so only the state model is asked about it.
            ObjectType::DESCRIPTOR_UPDATE_TEMPLATE => Ok(id),
            // `pipeline` replaces it, once the subpass is known.
            ObjectType::RENDER_PASS if self.objects.device.needs == Needs::Draws => Ok(id),
            _ if is_virtual(kind, self.objects.device.needs) => Ok(0),
            _ => self.objects.handles.handle(kind, id),
        }
    }

    fn is_for_driver(&self) -> bool {
        true
    }

    fn keeps(&mut self, layout: &'static Layout) -> bool {
        layout.tag.is_some_and(|tag| !DROPPED.contains(&tag))
            && self.objects.device.capabilities.provides(&layout.providers)
    }

    fn enumerant(&mut self, field: &Field, value: i32) -> i32 {
        match field.name {
            // Secondary command buffers are inlined.
            "contents" => vk::SubpassContents::INLINE.0,
            // A later piece of a pass is our own, so it does not repeat a layout that the program has misstated.
            "imageLayout"
                if self.destination.piece.is_some_and(|piece| !piece.is_first) && self.is_color_attachment() =>
            {
                vk::ImageLayout::COLOR_ATTACHMENT_OPTIMAL.0
            }
            name if name.ends_with("ayout") => self.objects.device.old_layout(vk::ImageLayout(value)).as_raw(),
            _ => value,
        }
    }

    fn device_address(&mut self, address: u64) -> u64 {
        self.objects.addresses.redirect(address)
    }

    fn structure(&mut self, mut item: Item<'_>) -> Result<(), String> {
        macro_rules! when {
            ($($name:ident: $ty:ident => $change:expr,)*) => {
                // SAFETY: the call goes to the driver, and is never serialized.
                $(if let Some($name) = unsafe { item.get::<vk::$ty>() } {
                    $change;
                    return Ok(());
                })*
            };
        }
        if item.layout.tag.is_none() {
            let formats = &self.objects.device.formats;
            when! { info: AttachmentDescription => (info.format, info.samples.0) = (formats.here(info.format), formats.samples(info.samples.0)), }
            return Ok(());
        }
        self.relocate_unions(&item);
        self.translate_shader(&mut item).map_err(|error| self.failure.insert(error).to_string())?;
        let (device, arena) = (&self.objects.device, item.arena);
        let substitute = |format: &mut vk::Format| *format = device.formats.here(*format);
        // SAFETY: the formats are in the arena of this call, which nothing else reads yet.
        let substitute_all =
            |formats: vk::Array<vk::Format>| unsafe { formats.get_mut() }.iter_mut().for_each(substitute);
        when! {
            barrier: ImageMemoryBarrier => if self.is_second_half(&mut barrier.src_queue_family_index, &mut barrier.dst_queue_family_index) {
                barrier.old_layout = barrier.new_layout;
            },
            barrier: ImageMemoryBarrier2 => if self.is_second_half(&mut barrier.src_queue_family_index, &mut barrier.dst_queue_family_index) {
                barrier.old_layout = barrier.new_layout;
            },
            barrier: BufferMemoryBarrier => self.is_second_half(&mut barrier.src_queue_family_index, &mut barrier.dst_queue_family_index),
            barrier: BufferMemoryBarrier2 => self.is_second_half(&mut barrier.src_queue_family_index, &mut barrier.dst_queue_family_index),
            info: RenderingInfo => rendering(info, self.destination.piece, &self.objects.single_sampled),
            info: ShaderCreateInfoEXT => if info.code_type == vk::ShaderCodeTypeEXT::BINARY_EXT {
                info.code = arena.bytes_aligned_to_16(&info.code);
            },
            info: BufferCreateInfo => buffer(device, info),
            info: ImageCreateInfo => images::adapt(device, info),
            info: ImageViewCreateInfo => substitute(&mut info.format),
            info: ImageFormatListCreateInfo => substitute_all(info.view_formats),
            info: AttachmentDescription2 => (info.format, info.samples.0) = (device.formats.here(info.format), device.formats.samples(info.samples.0)),
            info: PipelineMultisampleStateCreateInfo => info.rasterization_samples.0 = device.formats.samples(info.rasterization_samples.0),
            info: PipelineShaderStageCreateInfo => if info.module.0 == 0 && info.next.find::<vk::ShaderModuleCreateInfo>().is_none() {
                return Err("a shader comes from the captured driver's binary, and its code is not in the capture".into());
            },
            info: SamplerCustomBorderColorCreateInfoEXT => substitute(&mut info.format),
            info: SamplerCustomBorderColorIndexCreateInfoEXT => info.index = self.objects.border_colors.get(&info.index).copied().unwrap_or(info.index),
            info: SamplerCreateInfo => {
                info.anisotropy_enable.0 &= u32::from(!device.capabilities.missing.contains("samplerAnisotropy"));
                info.max_anisotropy = info.max_anisotropy.min(device.physical.limits.max_sampler_anisotropy);
            },
            info: DescriptorSetLayoutCreateInfo => if !push_descriptors::are_native(device) {
                info.flags.0 &= !vk::DescriptorSetLayoutCreateFlags::PUSH_DESCRIPTOR.0;
            },
            info: ImageViewUsageCreateInfo => info.usage.0 &= !vk::ImageUsageFlags::TRANSIENT_ATTACHMENT.0,
            // Vulkan ignores these arrays where the capture has none, but some drivers and layers look all the same.
            info: PipelineColorBlendStateCreateInfo => fill_ignored(&mut info.attachments, info.attachment_count, arena),
            info: PipelineRenderingCreateInfo => {
                fill_ignored(&mut info.color_attachment_formats, info.color_attachment_count, arena);
                substitute_all(info.color_attachment_formats);
                [&mut info.depth_attachment_format, &mut info.stencil_attachment_format].into_iter().for_each(substitute);
            },
            info: ComputePipelineCreateInfo => always_compile(device, &mut info.flags),
            info: RayTracingPipelineCreateInfoKHR => always_compile(device, &mut info.flags),
            info: PipelineCreateFlags2CreateInfo => info.flags.0 = info.flags.0 & !u64::from(COMPILE_REFUSALS) | u64::from(capture_flags(device)),
            info: GraphicsPipelineCreateInfo => self.pipeline(info).map_err(|error| self.failure.insert(error).to_string())?,
            info: PipelineShaderStageModuleIdentifierCreateInfoEXT => if info.identifier_size > 0 {
                return Err("a shader is named by the captured driver's identifier, and its code is not in the capture".into());
            },
        }
        Ok(())
    }
}

impl ForDevice<'_> {
    /// Whether the latest view is in the layout for colour attachments.
    fn is_color_attachment(&self) -> bool {
        let layout = |range: ImageRange| {
            Some(
                self.state.image(range.image)?.layouts(range.subresources.first_mip, range.subresources.first_layer)[0],
            )
        };
        self.state.attachment_range(self.view).and_then(layout) == Some(vk::ImageLayout::COLOR_ATTACHMENT_OPTIMAL)
    }

    fn translate_shader(&mut self, item: &mut Item) -> Result<(), Error> {
        let arena = item.arena;
        // SAFETY: the call goes to the driver, and is never serialized.
        unsafe {
            if let Some(info) = item.get::<vk::ShaderModuleCreateInfo>() {
                return self.objects.translate_code(&mut info.code, &mut info.code_size, arena);
            }
            match item.get::<vk::ShaderCreateInfoEXT>() {
                Some(info) if info.code_type == vk::ShaderCodeTypeEXT::SPIRV_EXT => {
                    return self.objects.translate_code(&mut info.code, &mut info.code_size, arena);
                }
                Some(_)
                    if self.objects.device.driver.stops.has_addresses
                        && self.objects.device.captured_addresses.is_none() =>
                {
                    let note =
                        "a shader is the captured driver's binary, so any address that it follows is not translated";
                    self.objects.notes.insert(note.into());
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Unions of a device address and a host pointer have no selector. Commands on the host are not replayed.
    fn relocate_unions(&mut self, item: &Item) {
        for field in item.layout.fields.iter().filter(|_| !self.objects.addresses.is_empty()) {
            if let (Shape::Value, Type::Overlaid(union)) = (field.shape, field.ty)
                && union.layout.fields.iter().any(|member| matches!(member.ty, Type::DeviceAddress))
            {
                // SAFETY: the field is one of this struct's, and its members start at its first byte.
                let address = unsafe { &mut *item.as_ptr().add(field.offset).cast::<u64>() };
                // Vertices may lie at the same address as instances, behind another offset.
                let copied = [
                    StructureType::ACCELERATION_STRUCTURE_GEOMETRY_INSTANCES_DATA_KHR,
                    StructureType::COPY_MEMORY_TO_ACCELERATION_STRUCTURE_INFO_KHR,
                ];
                *address = match item.layout.tag.is_some_and(|tag| copied.contains(&tag)) {
                    true => self.objects.addresses.redirect(*address),
                    false => self.objects.addresses.translate(*address),
                };
            }
        }
    }

    /// Whether a barrier is the acquire half of an ownership transfer. In a replay all families own every resource. The
    /// release has changed the layout already, or else the recorder has, from `Effects::unreleased_transitions`.
    fn is_second_half(&self, from: &mut u32, to: &mut u32) -> bool {
        let acquires = vkscope_state::is_acquire([*from, *to], self.destination.queue_family);
        (*from, *to) = (vk::QUEUE_FAMILY_IGNORED, vk::QUEUE_FAMILY_IGNORED);
        acquires
    }

    fn pipeline(&mut self, info: &mut vk::GraphicsPipelineCreateInfo) -> Result<(), Error> {
        always_compile(&self.objects.device, &mut info.flags);
        if self.objects.device.needs == Needs::Draws && info.render_pass.0 != 0 {
            let pass = self.objects.subpasses.get(
                &self.objects.device,
                self.state,
                info.render_pass,
                info.subpass as usize,
                Piece::MIDDLE,
            )?;
            (info.render_pass.0, info.subpass) = (pass.handle.get::<raw::RenderPass>().as_raw(), 0);
        }
        Ok(())
    }
}

/// Flags that forbid compiling. A replay has no pipeline cache, so it must compile what the program found in its own.
const COMPILE_REFUSALS: u32 =
    vk::PipelineCreateFlags::FAIL_ON_PIPELINE_COMPILE_REQUIRED.0 | vk::PipelineCreateFlags::EARLY_RETURN_ON_FAILURE.0;

/// Above any device's `maxColorAttachments`.
const MAX_ATTACHMENTS: u32 = 256;

fn fill_ignored<'a, T: Copy>(array: &mut vk::Array<'a, T>, count: u32, arena: &'a Arena) {
    if array.is_empty() && (1..=MAX_ATTACHMENTS).contains(&count) {
        // SAFETY: the elements are Vulkan's plain data, for which zeros are valid.
        *array = arena.array(&vec![unsafe { std::mem::zeroed() }; count as usize]);
    }
}

fn always_compile(device: &Device, flags: &mut vk::PipelineCreateFlags) {
    flags.0 = flags.0 & !COMPILE_REFUSALS | capture_flags(device);
}

fn buffer(device: &Device, info: &mut vk::BufferCreateInfo) {
    use vk::{BufferCreateFlags as Flags, BufferUsageFlags as Usage};
    device.queues.share(&mut info.sharing_mode, &mut info.queue_family_index_count, &mut info.queue_family_indices);
    // No other flag survives: memory is plain, and an opaque address is added later.
    info.flags.0 &= if device.binds_sparse {
        (Flags::SPARSE_BINDING | Flags::SPARSE_RESIDENCY | Flags::SPARSE_ALIASED).0
    } else {
        0
    };
    let is_read = device.needs >= Needs::Targets || device.driver.stops.between_commands;
    let to_read = if is_read { Usage::TRANSFER_SRC } else { Usage(0) };
    let added = to_read
        | if device.driver.writes_resources() || device.driver.extras.checkpoints {
            Usage::TRANSFER_DST
        } else {
            Usage(0)
        };
    info.usage = info.usage | added;
    // SAFETY: the chain is in the arena of this call, which nothing else reads yet.
    unsafe { info.next.change(|wide: &mut vk::BufferUsageFlags2CreateInfo| wide.usage.0 |= u64::from(added.0)) };
}

fn rendering(info: &mut vk::RenderingInfo, piece: Option<Piece>, single_sampled: &SingleSampled) {
    use vk::RenderingFlags as Flags;
    info.flags.0 &= !(Flags::CONTENTS_SECONDARY_COMMAND_BUFFERS | Flags::CONTENTS_INLINE_KHR).0;
    let Some(piece) = piece else { return };
    // SAFETY: the chain is in the arena of this call, which nothing else reads yet.
    unsafe {
        info.next.change(|of: &mut vk::MultisampledRenderToSingleSampledInfoEXT| {
            of.multisampled_render_to_single_sampled_enable.0 = 0
        })
    };
    let loads = piece.is_first && !info.flags.intersects(Flags::RESUMING);
    info.flags.0 &= !(Flags::SUSPENDING | Flags::RESUMING).0;
    let colors = (0..info.color_attachments.len()).map(|slot| info.color_attachments.raw().wrapping_add(slot));
    let others = [(info.depth_attachment.raw(), Part::Depth), (info.stencil_attachment.raw(), Part::Stencil)];
    for (attachment, part) in colors.map(|color| (color, Part::Color)).chain(others) {
        // SAFETY: the attachments are in the arena of this call, which nothing else reads yet.
        let Some(attachment) = (unsafe { attachment.cast_mut().as_mut() }) else { continue };
        let view = single_sampled.drawn_to(raw::ImageView::from_raw(attachment.image_view.0)).as_raw();
        let is_replaced = std::mem::replace(&mut attachment.image_view.0, view) != view;
        if is_replaced {
            attachment.image_layout = vk::ImageLayout::GENERAL;
        }
        attachment.store_op = stored(attachment.store_op, attachment.image_layout, part);
        attachment.load_op = if loads { attachment.load_op } else { vk::AttachmentLoadOp::LOAD };
        if !piece.resolves || is_replaced {
            (attachment.resolve_mode, attachment.resolve_image_view) = Default::default();
        }
    }
}

/// The store operation for a piece of a split pass, which must keep its results for the next. `NONE` does that only for
/// an attachment that is not written.
pub fn stored(op: vk::AttachmentStoreOp, layout: vk::ImageLayout, part: Part) -> vk::AttachmentStoreOp {
    if op == vk::AttachmentStoreOp::NONE && is_read_only(layout, part) { op } else { vk::AttachmentStoreOp::STORE }
}
