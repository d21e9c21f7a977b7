//! What one call uses that the device does not have.
//!
//! vk.xml says which extension brings a command or a struct. It does not say which value needs which feature.

use ash::vk as raw;
use vkscope_registry::table::Layout;
use vkscope_registry::vk::{self, DescriptorType as Descriptor, Handle, ObjectType, Structure, StructureType as Tag};
use vkscope_registry::{Adapter, Args, Call, Item, Role};
use vkscope_state::{State, Swapchain};

use super::spirv;
use crate::adapter::DROPPED;
use crate::device::Device;
use crate::features::name_providers;
use crate::formats::ByteCopy;
use crate::{images, push_descriptors, recorder};

/// Structs without which a replay draws the same, except for details. Without any other it could draw anything.
const DETAILS: &[Tag] = &[
    Tag::PIPELINE_RASTERIZATION_LINE_STATE_CREATE_INFO,
    Tag::PIPELINE_RASTERIZATION_PROVOKING_VERTEX_STATE_CREATE_INFO_EXT,
    Tag::PIPELINE_RASTERIZATION_DEPTH_CLIP_STATE_CREATE_INFO_EXT,
    Tag::PIPELINE_RASTERIZATION_CONSERVATIVE_STATE_CREATE_INFO_EXT,
    Tag::PIPELINE_SAMPLE_LOCATIONS_STATE_CREATE_INFO_EXT,
    Tag::PIPELINE_FRAGMENT_SHADING_RATE_STATE_CREATE_INFO_KHR,
    Tag::SAMPLER_BORDER_COLOR_COMPONENT_MAPPING_CREATE_INFO_EXT,
    Tag::IMAGE_VIEW_MIN_LOD_CREATE_INFO_EXT,
    Tag::IMAGE_VIEW_ASTC_DECODE_MODE_EXT,
    Tag::DEPTH_BIAS_REPRESENTATION_INFO_EXT,
    Tag::PIPELINE_ROBUSTNESS_CREATE_INFO,
];

/// These change no pixel.
const HINTS: &[Tag] = &[
    Tag::DEBUG_UTILS_OBJECT_NAME_INFO_EXT,
    Tag::IMAGE_COMPRESSION_CONTROL_EXT,
    Tag::IMAGE_SWAPCHAIN_CREATE_INFO_KHR,
    Tag::BIND_MEMORY_STATUS,
    Tag::PIPELINE_RASTERIZATION_STATE_RASTERIZATION_ORDER_AMD,
    Tag::PIPELINE_COMPILER_CONTROL_CREATE_INFO_AMD,
    Tag::EXTERNAL_FORMAT_ANDROID,
];

pub struct Uses<'d> {
    device: &'d Device,
    pub lacks: Vec<String>,
    pub doubts: Vec<String>,
}

impl<'d> Uses<'d> {
    pub fn new(device: &'d Device) -> Self {
        Self { device, lacks: Vec::new(), doubts: Vec::new() }
    }

    pub fn command(&mut self, state: &State, call: &Call) {
        let (command, device) = (call.command, self.device);
        if !device.has(command) && !recorder::is_only_a_label(command) && !push_descriptors::is_push(command) {
            self.lacks.push(name_providers(&command.layout.providers));
        }
        if let Some(ByteCopy::Into(format)) = device.formats.byte_copy(state, call) {
            self.lacks.push(format!("{format:?}, to copy bytes into"));
        }
        if let Some(state) = command.name.strip_prefix("vkCmdSet").and_then(|rest| rest.strip_suffix("EXT"))
            && !device.capabilities.has("shaderObject")
        {
            let is_for_it = |name: &&String| {
                name.starts_with("extendedDynamicState") && name.get("extendedDynamicState3".len()..) == Some(state)
            };
            self.lacks
                .extend(device.capabilities.missing.iter().find(is_for_it).map(|name| format!("the feature {name}")));
        }
        match call.args() {
            Args::CmdDrawIndirect(a) => self.feature("multiDrawIndirect", a.draw_count > 1),
            Args::CmdDrawIndexedIndirect(a) => self.feature("multiDrawIndirect", a.draw_count > 1),
            Args::CmdDrawIndirectCount(_) | Args::CmdDrawIndexedIndirectCount(_) => {
                self.feature("drawIndirectCount", true)
            }
            Args::CmdBindVertexBuffers(a) => self.feature("nullDescriptor", a.buffers.iter().any(|id| id.is_null())),
            Args::CmdBindVertexBuffers2(a) => self.feature("nullDescriptor", a.buffers.iter().any(|id| id.is_null())),
            Args::CmdBindIndexBuffer(a) => self.feature("indexTypeUint8", a.index_type == vk::IndexType::UINT8),
            Args::GetBufferDeviceAddress(_) => self.feature("bufferDeviceAddress", true),
            Args::CmdBindResourceHeapEXT(a) => self.reserved_range("minResourceHeapReservedRange", a.bind_info.get()),
            Args::CmdBindSamplerHeapEXT(a) => self.reserved_range("minSamplerHeapReservedRange", a.bind_info.get()),
            _ => self.lacks.extend(device.unfit_descriptor(call)),
        }
    }

    fn reserved_range(&mut self, limit: &str, heap: Option<&vk::BindHeapInfoEXT>) {
        let needed = self.device.property(vk::PhysicalDeviceDescriptorHeapPropertiesEXT::layout(), limit);
        if let Some(((_, needed), given)) = needed.zip(heap.map(|heap| heap.reserved_range_size)) {
            self.lacks.extend((given < needed).then(|| format!("a {limit} of {given}, and not {needed}")));
        }
    }

    pub fn swapchain(&mut self, swapchain: &Swapchain) {
        self.lacks.extend(
            images::supports(self.device, &images::describe_swapchain_image(self.device, &swapchain.image)).err(),
        );
    }

    fn feature(&mut self, name: &str, is_used: bool) {
        if is_used && self.device.capabilities.missing.contains(name) {
            self.lacks.push(format!("the feature {name}"));
        }
    }

    fn detail(&mut self, name: &str, is_used: bool) {
        if is_used && self.device.capabilities.missing.contains(name) {
            self.doubts.push(format!("the feature {name}, which this device lacks; details may differ"));
        }
    }

    fn limit(&mut self, name: &str, used: u32, most: u32) {
        self.lacks.extend((used > most).then(|| format!("a {name} of {used}, and not {most}")));
    }

    fn buffer_format(&mut self, format: vk::Format, wanted: raw::FormatFeatureFlags, what: &str) {
        if format.info().is_some() && !self.device.format_properties(format).buffer_features.intersects(wanted) {
            self.lacks.push(format!("{format:?} in {what}"));
        }
    }

    fn image(&mut self, info: &vk::ImageCreateInfo) {
        let mut info = vk::ImageCreateInfo { next: vk::Next::NULL, ..*info };
        images::adapt(self.device, &mut info);
        // SAFETY: ash's struct is the same C struct.
        self.lacks.extend(images::supports(self.device, unsafe { &*(&raw const info).cast() }).err());
    }

    fn write(&mut self, write: &vk::WriteDescriptorSet) {
        let has_null = write.buffer_info.iter().any(|info| info.buffer.is_null())
            || write.texel_buffer_view.iter().any(|view| view.is_null())
            || write.descriptor_type != Descriptor::SAMPLER
                && write.image_info.iter().any(|info| info.image_view.is_null());
        self.feature("nullDescriptor", has_null);
        let limits = &self.device.physical.limits;
        let alignment = match write.descriptor_type {
            Descriptor::UNIFORM_BUFFER | Descriptor::UNIFORM_BUFFER_DYNAMIC => {
                limits.min_uniform_buffer_offset_alignment
            }
            _ => limits.min_storage_buffer_offset_alignment,
        };
        if write.buffer_info.iter().any(|info| !info.offset.is_multiple_of(alignment.max(1))) {
            self.doubts
                .push(format!("buffer offsets finer than this device's {alignment} bytes; it may read from others"));
        }
    }
}

impl Adapter for Uses<'_> {
    fn handle(&mut self, _: ObjectType, id: u64, _: Role) -> Result<u64, String> {
        Ok(id)
    }

    fn keeps(&mut self, layout: &'static Layout) -> bool {
        let is_idle = |tag: &Tag| DROPPED.contains(tag) || HINTS.contains(tag);
        if let Some(tag) =
            layout.tag.filter(|tag| !self.device.capabilities.provides(&layout.providers) && !is_idle(tag))
        {
            let needs = format!("{} for {}", name_providers(&layout.providers), layout.name);
            if DETAILS.contains(&tag) {
                self.doubts.push(format!("{needs}, which this device lacks; details may differ"));
            } else {
                self.lacks.push(needs);
            }
        }
        true
    }

    fn structure(&mut self, mut item: Item<'_>) -> Result<(), String> {
        macro_rules! when {
            ($($name:ident: $ty:ident => $look:expr,)*) => {
                // SAFETY: the struct is only read.
                $(if let Some($name) = unsafe { item.get::<vk::$ty>() } {
                    $look;
                    return Ok(());
                })*
            };
        }
        use raw::FormatFeatureFlags as Features;
        let limits = &self.device.physical.limits;
        when! {
            info: ImageCreateInfo => self.image(info),
            info: ImageViewCreateInfo => self.feature("imageCubeArray", info.view_type == vk::ImageViewType::CUBE_ARRAY),
            info: BufferViewCreateInfo => self.buffer_format(info.format, Features::UNIFORM_TEXEL_BUFFER | Features::STORAGE_TEXEL_BUFFER, "a texel buffer"),
            info: VertexInputAttributeDescription => self.buffer_format(info.format, Features::VERTEX_BUFFER, "a vertex buffer"),
            info: VertexInputAttributeDescription2EXT => self.buffer_format(info.format, Features::VERTEX_BUFFER, "a vertex buffer"),
            info: ShaderModuleCreateInfo => self.lacks.extend(spirv::lacks(self.device, &info.code)),
            info: ShaderCreateInfoEXT => self.lacks.extend(spirv::lacks(self.device, &info.code)),
            info: SamplerCreateInfo => self.detail("samplerAnisotropy", info.anisotropy_enable.get()),
            info: QueryPoolCreateInfo => self.feature("pipelineStatisticsQuery", info.query_type == vk::QueryType::PIPELINE_STATISTICS),
            info: WriteDescriptorSet => self.write(info),
            info: DescriptorSetLayoutBindingFlagsCreateInfo => for flags in info.binding_flags.get() {
                self.feature("descriptorBindingPartiallyBound", flags.intersects(vk::DescriptorBindingFlags::PARTIALLY_BOUND));
                self.feature("descriptorBindingVariableDescriptorCount", flags.intersects(vk::DescriptorBindingFlags::VARIABLE_DESCRIPTOR_COUNT));
            },
            info: PipelineLayoutCreateInfo => self.limit("maxBoundDescriptorSets", info.set_layout_count, limits.max_bound_descriptor_sets),
            info: PushConstantRange => self.limit("maxPushConstantsSize", info.offset.saturating_add(info.size), limits.max_push_constants_size),
            info: PipelineRasterizationStateCreateInfo => {
                self.feature("fillModeNonSolid", info.polygon_mode != vk::PolygonMode::FILL);
                self.feature("depthClamp", info.depth_clamp_enable.get());
                self.detail("wideLines", info.line_width > 1.0);
            },
            info: PipelineViewportStateCreateInfo => self.feature("multiViewport", info.viewport_count > 1),
            info: PipelineMultisampleStateCreateInfo => {
                self.detail("sampleRateShading", info.sample_shading_enable.get());
                self.feature("alphaToOne", info.alpha_to_one_enable.get());
            },
            info: PipelineDepthStencilStateCreateInfo => self.feature("depthBounds", info.depth_bounds_test_enable.get()),
            info: PipelineColorBlendStateCreateInfo => {
                self.feature("logicOp", info.logic_op_enable.get());
                self.limit("maxColorAttachments", info.attachment_count, limits.max_color_attachments);
            },
            info: PipelineColorBlendAttachmentState => {
                let factors = [info.src_color_blend_factor, info.dst_color_blend_factor, info.src_alpha_blend_factor, info.dst_alpha_blend_factor];
                self.feature("dualSrcBlend", info.blend_enable.get() && factors.iter().any(|factor| factor.0 >= vk::BlendFactor::SRC1_COLOR.0));
            },
        }
        Ok(())
    }
}
