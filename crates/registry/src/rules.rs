//! What vk.xml cannot say: which pointers are ignored and may hold garbage, and lengths that no member gives.
//!
//! Rules read a program's own memory, so they reach arrays through `raw` and the program's counts. Ignored *handles*
//! need no rule: a value that names no object is recorded as null.

mod pipeline;
mod template;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::generated_commands as commands;
use crate::scope::Scope;
use crate::table::{Field, Layout, Role};
use crate::vk::{self, DescriptorType, DynamicState, Handle};
use pipeline::Pipeline;
use template::Writes;

pub(crate) enum Verdict {
    Follow,
    Ignore,
    Length(usize),
    /// One for each row of a nested array.
    Lengths(Vec<usize>),
    /// Template data, as the descriptor writes that it stands for.
    Writes(Writes),
    Unknown(&'static str),
}

/// Is given the struct and the pointer in question. `None` means that the struct is not where the rule applies.
type Rule = for<'s> fn(&'s Scope<'s>, *const u8) -> Option<Verdict>;

fn when(is_valid: bool) -> Option<Verdict> {
    Some(if is_valid { Verdict::Follow } else { Verdict::Ignore })
}

fn concurrent(mode: vk::SharingMode) -> Option<Verdict> {
    when(mode == vk::SharingMode::CONCURRENT)
}

fn unless_dynamic(scope: &Scope, states: &[DynamicState]) -> Option<Verdict> {
    let pipeline = Pipeline::of(scope)?;
    when(!states.iter().any(|state| pipeline.is_dynamic(*state)))
}

/// The id of a handle in the program's memory.
fn id<H: Handle>(scope: &Scope, handle: H) -> Option<u64> {
    Some(scope.context?.id(H::KIND, handle.id(), Role::Used))
}

/// # Safety
/// `array` is null or has `count` elements.
unsafe fn counted<'a, T: Copy>(array: vk::Array<'a, T>, count: u32) -> &'a [T] {
    // SAFETY: by the contract above.
    if array.raw().is_null() { &[] } else { unsafe { std::slice::from_raw_parts(array.raw(), count as usize) } }
}

fn geometry_counts(infos: vk::Array<vk::AccelerationStructureBuildGeometryInfoKHR>, count: u32) -> Option<Verdict> {
    // SAFETY: the program passes `count` infos.
    Some(Verdict::Lengths(unsafe { counted(infos, count) }.iter().map(|info| info.geometry_count as usize).collect()))
}

fn written(scope: &Scope, wanted: Payload) -> Option<Verdict> {
    when(Payload::of(scope.enclosing::<vk::WriteDescriptorSet>()?.descriptor_type) == Some(wanted))
}

/// Which array of a descriptor write a type uses.
#[derive(Clone, Copy, PartialEq)]
pub enum Payload {
    Image,
    Buffer,
    TexelBuffer,
}

impl Payload {
    pub fn of(ty: DescriptorType) -> Option<Self> {
        match ty {
            DescriptorType::SAMPLER
            | DescriptorType::COMBINED_IMAGE_SAMPLER
            | DescriptorType::SAMPLED_IMAGE
            | DescriptorType::STORAGE_IMAGE
            | DescriptorType::INPUT_ATTACHMENT
            | DescriptorType::SAMPLE_WEIGHT_IMAGE_QCOM
            | DescriptorType::BLOCK_MATCH_IMAGE_QCOM => Some(Self::Image),
            DescriptorType::UNIFORM_BUFFER
            | DescriptorType::STORAGE_BUFFER
            | DescriptorType::UNIFORM_BUFFER_DYNAMIC
            | DescriptorType::STORAGE_BUFFER_DYNAMIC => Some(Self::Buffer),
            DescriptorType::UNIFORM_TEXEL_BUFFER | DescriptorType::STORAGE_TEXEL_BUFFER => Some(Self::TexelBuffer),
            _ => None,
        }
    }
}

/// The arguments of the command being walked.
macro_rules! arguments {
    ($scope:expr, $command:ident) => {
        $scope.find::<commands::$command>(&commands::$command.layout)?
    };
}

#[rustfmt::skip]
static RULES: &[(&Layout, &str, Rule)] = &[
    (&vk::BufferCreateInfo, "pQueueFamilyIndices", |s, _| concurrent(s.enclosing::<vk::BufferCreateInfo>()?.sharing_mode)),
    (&vk::ImageCreateInfo, "pQueueFamilyIndices", |s, _| concurrent(s.enclosing::<vk::ImageCreateInfo>()?.sharing_mode)),
    (&vk::TensorCreateInfoARM, "pQueueFamilyIndices", |s, _| concurrent(s.enclosing::<vk::TensorCreateInfoARM>()?.sharing_mode)),
    (&vk::SwapchainCreateInfoKHR, "pQueueFamilyIndices", |s, _| {
        concurrent(s.enclosing::<vk::SwapchainCreateInfoKHR>()?.image_sharing_mode)
    }),
    (&vk::PhysicalDeviceImageDrmFormatModifierInfoEXT, "pQueueFamilyIndices", |s, _| {
        concurrent(s.enclosing::<vk::PhysicalDeviceImageDrmFormatModifierInfoEXT>()?.sharing_mode)
    }),
    (&vk::DeviceCreateInfo, "ppEnabledLayerNames", |_, _| when(false)),
    // A present is logged before the driver has filled these in.
    (&vk::PresentInfoKHR, "pResults", |_, _| when(false)),
    (&vk::FramebufferCreateInfo, "pAttachments", |s, _| {
        when(!s.enclosing::<vk::FramebufferCreateInfo>()?.flags.intersects(vk::FramebufferCreateFlags::IMAGELESS))
    }),
    (&vk::CommandBufferBeginInfo, "pInheritanceInfo", |s, _| {
        when(s.context?.is_secondary(vk::CommandBufferId(id(s, arguments!(s, BeginCommandBuffer).command_buffer)?)))
    }),
    (&vk::CommandBufferInheritanceRenderingInfo, "pColorAttachmentFormats", |s, _| {
        let continues = s.enclosing::<vk::CommandBufferBeginInfo>()?.flags.intersects(vk::CommandBufferUsageFlags::RENDER_PASS_CONTINUE);
        when(continues && s.enclosing::<vk::CommandBufferInheritanceInfo>()?.render_pass.is_null())
    }),
    (&vk::CommandBufferInheritanceViewportScissorInfoNV, "pViewportDepths", |s, _| {
        when(s.enclosing::<vk::CommandBufferInheritanceViewportScissorInfoNV>()?.viewport_scissor2_d.get())
    }),
    (&vk::ImageCompressionControlEXT, "pFixedRateFlags", |s, _| {
        when(s.enclosing::<vk::ImageCompressionControlEXT>()?.flags.intersects(vk::ImageCompressionFlagsEXT::FIXED_RATE_EXPLICIT_EXT))
    }),

    (&vk::WriteDescriptorSet, "pImageInfo", |s, _| written(s, Payload::Image)),
    (&vk::WriteDescriptorSet, "pBufferInfo", |s, _| written(s, Payload::Buffer)),
    (&vk::WriteDescriptorSet, "pTexelBufferView", |s, _| written(s, Payload::TexelBuffer)),
    (&vk::DescriptorSetLayoutBinding, "pImmutableSamplers", |s, _| {
        let ty = s.enclosing::<vk::DescriptorSetLayoutBinding>()?.descriptor_type;
        when(ty == DescriptorType::SAMPLER || ty == DescriptorType::COMBINED_IMAGE_SAMPLER)
    }),
    (&commands::UpdateDescriptorSetWithTemplate.layout, "pData", |s, data| {
        let call = arguments!(s, UpdateDescriptorSetWithTemplate);
        template::expand(s, call.descriptor_update_template, call.descriptor_set, data)
    }),
    (&commands::CmdPushDescriptorSetWithTemplate.layout, "pData", |s, data| {
        template::expand(s, arguments!(s, CmdPushDescriptorSetWithTemplate).descriptor_update_template, Default::default(), data)
    }),
    (&vk::PushDescriptorSetWithTemplateInfo, "pData", |s, data| {
        template::expand(s, s.enclosing::<vk::PushDescriptorSetWithTemplateInfo>()?.descriptor_update_template, Default::default(), data)
    }),

    (&vk::GraphicsPipelineCreateInfo, "pStages", |s, _| when(Pipeline::of(s)?.has_stages())),
    (&vk::GraphicsPipelineCreateInfo, "pVertexInputState", |s, _| {
        let pipeline = Pipeline::of(s)?;
        when(pipeline.has_vertex_input() && !pipeline.is_dynamic(DynamicState::VERTEX_INPUT_EXT))
    }),
    (&vk::GraphicsPipelineCreateInfo, "pInputAssemblyState", |s, _| when(Pipeline::of(s)?.has_vertex_input())),
    (&vk::GraphicsPipelineCreateInfo, "pTessellationState", |s, _| when(Pipeline::of(s)?.has_tessellation())),
    (&vk::GraphicsPipelineCreateInfo, "pRasterizationState", |s, _| when(Pipeline::of(s)?.has_rasterization())),
    (&vk::GraphicsPipelineCreateInfo, "pViewportState", |s, _| when(Pipeline::of(s)?.has_viewports())),
    (&vk::GraphicsPipelineCreateInfo, "pMultisampleState", |s, _| when(Pipeline::of(s)?.has_multisampling())),
    (&vk::GraphicsPipelineCreateInfo, "pDepthStencilState", |s, _| when(Pipeline::of(s)?.has_depth_stencil())),
    (&vk::GraphicsPipelineCreateInfo, "pColorBlendState", |s, _| when(Pipeline::of(s)?.has_blending())),
    (&vk::PipelineRenderingCreateInfo, "pColorAttachmentFormats", |s, _| when(Pipeline::of(s)?.has_rendering_formats())),
    (&vk::AttachmentSampleCountInfoAMD, "pColorAttachmentSamples", |s, _| when(Pipeline::of(s)?.has_rendering_formats())),
    (&vk::PipelineColorBlendStateCreateInfo, "pAttachments", |s, _| when(Pipeline::of(s)?.has_static_blending())),
    (&vk::PipelineViewportStateCreateInfo, "pViewports", |s, _| unless_dynamic(s, &[DynamicState::VIEWPORT, DynamicState::VIEWPORT_WITH_COUNT])),
    (&vk::PipelineViewportStateCreateInfo, "pScissors", |s, _| unless_dynamic(s, &[DynamicState::SCISSOR, DynamicState::SCISSOR_WITH_COUNT])),
    (&vk::PipelineMultisampleStateCreateInfo, "pSampleMask", |s, _| unless_dynamic(s, &[DynamicState::SAMPLE_MASK_EXT])),
    (&vk::PipelineViewportWScalingStateCreateInfoNV, "pViewportWScalings", |s, _| unless_dynamic(s, &[DynamicState::VIEWPORT_W_SCALING_NV])),
    (&vk::PipelineDiscardRectangleStateCreateInfoEXT, "pDiscardRectangles", |s, _| unless_dynamic(s, &[DynamicState::DISCARD_RECTANGLE_EXT])),
    (&vk::PipelineViewportExclusiveScissorStateCreateInfoNV, "pExclusiveScissors", |s, _| unless_dynamic(s, &[DynamicState::EXCLUSIVE_SCISSOR_NV])),
    (&vk::PipelineViewportShadingRateImageStateCreateInfoNV, "pShadingRatePalettes", |s, _| {
        unless_dynamic(s, &[DynamicState::VIEWPORT_SHADING_RATE_PALETTE_NV])
    }),
    (&vk::PipelineCoverageModulationStateCreateInfoNV, "pCoverageModulationTable", |s, _| {
        when(s.enclosing::<vk::PipelineCoverageModulationStateCreateInfoNV>()?.coverage_modulation_table_enable.get())
    }),

    (&vk::MemoryToImageCopy, "pHostPointer", |s, _| {
        let copy = s.enclosing::<vk::CopyMemoryToImageInfo>()?;
        let size = s.context?.host_copy_size(vk::ImageId(id(s, copy.dst_image)?), copy.flags, s.enclosing()?);
        Some(size.map_or(Verdict::Unknown("the size of the host memory is not known"), Verdict::Length))
    }),
    (&commands::CmdBuildAccelerationStructuresKHR.layout, "ppBuildRangeInfos", |s, _| {
        let call = arguments!(s, CmdBuildAccelerationStructuresKHR);
        geometry_counts(call.infos, call.info_count)
    }),
    (&commands::BuildAccelerationStructuresKHR.layout, "ppBuildRangeInfos", |s, _| {
        let call = arguments!(s, BuildAccelerationStructuresKHR);
        geometry_counts(call.infos, call.info_count)
    }),
    (&commands::CmdBuildAccelerationStructuresIndirectKHR.layout, "ppMaxPrimitiveCounts", |s, _| {
        let call = arguments!(s, CmdBuildAccelerationStructuresIndirectKHR);
        geometry_counts(call.infos, call.info_count)
    }),
];

static BY_FIELD: LazyLock<FxHashMap<usize, Rule>> = LazyLock::new(|| {
    let field = |layout: &'static Layout, name| layout.fields.iter().find(|field| field.name == name);
    RULES
        .iter()
        .filter_map(|&(layout, name, rule)| Some((std::ptr::from_ref(field(layout, name)?).addr(), rule)))
        .collect()
});

pub(crate) fn has_rule(field: &Field) -> bool {
    BY_FIELD.contains_key(&std::ptr::from_ref(field).addr())
}

/// Says what to do with a pointer of a program that is not null.
pub(crate) fn judge<'s>(field: &Field, scope: &'s Scope<'s>, target: *const u8) -> Verdict {
    BY_FIELD.get(&std::ptr::from_ref(field).addr()).and_then(|rule| rule(scope, target)).unwrap_or(Verdict::Follow)
}

#[cfg(test)]
mod tests {
    use super::RULES;
    use crate::Command;
    use crate::table::{Layout, Length, Shape};

    #[test]
    fn every_rule_names_a_field() {
        for (layout, name, _) in RULES {
            assert!(layout.fields.iter().any(|field| field.name == *name), "{} has no {name}", layout.name);
        }
    }

    #[test]
    fn every_length_that_the_registry_lacks_has_a_rule() {
        for layout in Layout::all().iter().copied().chain(Command::all().iter().map(|command| &command.layout)) {
            for field in layout.fields {
                if matches!(field.shape, Shape::Array(Length::Ruled) | Shape::Nested { inner: Length::Ruled, .. }) {
                    let is_ruled =
                        RULES.iter().any(|(owner, name, _)| std::ptr::eq(*owner, layout) && *name == field.name);
                    assert!(is_ruled, "{}.{} has no rule", layout.name, field.name);
                }
            }
        }
    }
}
