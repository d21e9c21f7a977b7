//! The pieces of graphics state that a variant can change, in a pipeline's description or by a command.

use ash::vk as raw;
use vkscope_registry::Arena;
use vkscope_registry::vk::{self, DynamicState};
use vkscope_state::pipeline_state::{GraphicsState, Rectangle};

use crate::device::Device;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Setting {
    RasterizerDiscard(bool),
    PolygonMode(vk::PolygonMode),
    CullMode(vk::CullModeFlags),
    DepthClamp(bool),
    /// Only for a draw whose state sets depth clipping separately from the depth clamp.
    DepthClip(bool),
    /// One for each viewport: x, y, width and height.
    Scissors(Vec<(i32, i32, u32, u32)>),
    SampleMask(u64),
    AlphaToCoverage(bool),
    DepthTest(bool),
    DepthWrite(bool),
    DepthBoundsTest(bool),
    StencilTest(bool),
    /// Front and back.
    StencilWriteMasks([u32; 2]),
    /// One for each colour attachment.
    Blends(Vec<bool>),
    ColorWriteMasks(Vec<u32>),
}

impl Setting {
    /// The setting of this kind that a state has.
    pub(crate) fn like_this_in(&self, state: &GraphicsState) -> Self {
        let (raster, targets) = (&state.rasterization, state.blend.attachments.iter());
        match self {
            Self::RasterizerDiscard(_) => Self::RasterizerDiscard(raster.discard),
            Self::PolygonMode(_) => Self::PolygonMode(raster.polygon_mode),
            Self::CullMode(_) => Self::CullMode(raster.cull_mode),
            Self::DepthClamp(_) => Self::DepthClamp(raster.depth_clamp),
            Self::DepthClip(wanted) => Self::DepthClip(raster.depth_clip.unwrap_or(*wanted)),
            Self::Scissors(_) => {
                Self::Scissors(state.scissors.iter().map(|of| (of.x, of.y, of.width, of.height)).collect())
            }
            Self::SampleMask(_) => {
                let word = |word: usize| u64::from(state.multisample.sample_mask.get(word).copied().unwrap_or(!0));
                Self::SampleMask(word(0) | word(1) << 32)
            }
            Self::AlphaToCoverage(_) => Self::AlphaToCoverage(state.multisample.alpha_to_coverage),
            Self::DepthTest(_) => Self::DepthTest(state.depth.test),
            Self::DepthWrite(_) => Self::DepthWrite(state.depth.write),
            Self::DepthBoundsTest(_) => Self::DepthBoundsTest(state.depth.bounds_test),
            Self::StencilTest(_) => Self::StencilTest(state.stencil.test),
            Self::StencilWriteMasks(_) => {
                Self::StencilWriteMasks([state.stencil.front.write_mask, state.stencil.back.write_mask])
            }
            Self::Blends(_) => Self::Blends(targets.map(|of| of.enabled).collect()),
            Self::ColorWriteMasks(_) => Self::ColorWriteMasks(targets.map(|of| of.write_mask.0).collect()),
        }
    }

    /// Writes this setting into a description of the state.
    pub(crate) fn describe(&self, state: &mut GraphicsState) {
        let (raster, targets) = (&mut state.rasterization, state.blend.attachments.iter_mut());
        match self {
            Self::RasterizerDiscard(on) => raster.discard = *on,
            Self::PolygonMode(mode) => raster.polygon_mode = *mode,
            Self::CullMode(mode) => raster.cull_mode = *mode,
            Self::DepthClamp(on) => raster.depth_clamp = *on,
            Self::DepthClip(on) => raster.depth_clip = raster.depth_clip.and(Some(*on)),
            Self::Scissors(all) => {
                state.scissors = all.iter().map(|&(x, y, width, height)| Rectangle { x, y, width, height }).collect();
            }
            Self::SampleMask(mask) => state.multisample.sample_mask = words(*mask).into(),
            Self::AlphaToCoverage(on) => state.multisample.alpha_to_coverage = *on,
            Self::DepthTest(on) => state.depth.test = *on,
            Self::DepthWrite(on) => state.depth.write = *on,
            Self::DepthBoundsTest(on) => state.depth.bounds_test = *on,
            Self::StencilTest(on) => state.stencil.test = *on,
            Self::StencilWriteMasks(masks) => [state.stencil.front.write_mask, state.stencil.back.write_mask] = *masks,
            Self::Blends(all) => targets.zip(all).for_each(|(target, on)| target.enabled = *on),
            Self::ColorWriteMasks(all) => targets.zip(all).for_each(|(target, mask)| target.write_mask.0 = *mask),
        }
    }

    /// Whether this is dynamic state in a pipeline with this state.
    pub(super) fn is_dynamic_in(&self, state: &GraphicsState) -> bool {
        state.dynamic.contains(&match self {
            Self::RasterizerDiscard(_) => DynamicState::RASTERIZER_DISCARD_ENABLE,
            Self::PolygonMode(_) => DynamicState::POLYGON_MODE_EXT,
            Self::CullMode(_) => DynamicState::CULL_MODE,
            Self::DepthClamp(_) => DynamicState::DEPTH_CLAMP_ENABLE_EXT,
            Self::DepthClip(_) => DynamicState::DEPTH_CLIP_ENABLE_EXT,
            Self::Scissors(_) if state.dynamic.contains(&DynamicState::SCISSOR) => DynamicState::SCISSOR,
            Self::Scissors(_) => DynamicState::SCISSOR_WITH_COUNT,
            Self::SampleMask(_) => DynamicState::SAMPLE_MASK_EXT,
            Self::AlphaToCoverage(_) => DynamicState::ALPHA_TO_COVERAGE_ENABLE_EXT,
            Self::DepthTest(_) => DynamicState::DEPTH_TEST_ENABLE,
            Self::DepthWrite(_) => DynamicState::DEPTH_WRITE_ENABLE,
            Self::DepthBoundsTest(_) => DynamicState::DEPTH_BOUNDS_TEST_ENABLE,
            Self::StencilTest(_) => DynamicState::STENCIL_TEST_ENABLE,
            Self::StencilWriteMasks(_) => DynamicState::STENCIL_WRITE_MASK,
            Self::Blends(_) => DynamicState::COLOR_BLEND_ENABLE_EXT,
            Self::ColorWriteMasks(_) => DynamicState::COLOR_WRITE_MASK_EXT,
        })
    }

    /// The feature without which it would be invalid.
    pub(super) fn feature(&self) -> Option<&'static str> {
        match self {
            Self::PolygonMode(mode) if *mode != vk::PolygonMode::FILL => Some("fillModeNonSolid"),
            Self::DepthClamp(true) => Some("depthClamp"),
            Self::DepthBoundsTest(true) => Some("depthBounds"),
            _ => None,
        }
    }

    /// # Safety
    /// The buffer is being recorded, and `state`, which is the next draw's, leaves this to commands.
    pub(super) unsafe fn record(&self, device: &Device, commands: raw::CommandBuffer, state: &GraphicsState) {
        let (set, flag) = (&device.shader_object, |on: &bool| raw::Bool32::from(*on));
        // SAFETY: the program has set this state by the same command. The arrays have the lengths that go with them.
        unsafe {
            match self {
                Self::RasterizerDiscard(on) => (set.cmd_set_rasterizer_discard_enable_ext)(commands, flag(on)),
                Self::PolygonMode(mode) => (set.cmd_set_polygon_mode_ext)(commands, raw::PolygonMode::from_raw(mode.0)),
                Self::CullMode(mode) => (set.cmd_set_cull_mode_ext)(commands, raw::CullModeFlags::from_raw(mode.0)),
                Self::DepthClamp(on) => (set.cmd_set_depth_clamp_enable_ext)(commands, flag(on)),
                Self::DepthClip(on) => (set.cmd_set_depth_clip_enable_ext)(commands, flag(on)),
                Self::Scissors(all) if state.dynamic.contains(&DynamicState::SCISSOR) => {
                    device.raw.cmd_set_scissor(commands, 0, &rectangles(all));
                }
                Self::Scissors(all) => {
                    (set.cmd_set_scissor_with_count_ext)(commands, all.len() as u32, rectangles(all).as_ptr());
                }
                Self::SampleMask(mask) => {
                    let samples =
                        raw::SampleCountFlags::from_raw(device.formats.samples(state.multisample.samples.max(1)));
                    (set.cmd_set_sample_mask_ext)(commands, samples, words(*mask).as_ptr());
                }
                Self::AlphaToCoverage(on) => (set.cmd_set_alpha_to_coverage_enable_ext)(commands, flag(on)),
                Self::DepthTest(on) => (set.cmd_set_depth_test_enable_ext)(commands, flag(on)),
                Self::DepthWrite(on) => (set.cmd_set_depth_write_enable_ext)(commands, flag(on)),
                Self::DepthBoundsTest(on) => (set.cmd_set_depth_bounds_test_enable_ext)(commands, flag(on)),
                Self::StencilTest(on) => (set.cmd_set_stencil_test_enable_ext)(commands, flag(on)),
                Self::StencilWriteMasks([front, back]) => {
                    device.raw.cmd_set_stencil_write_mask(commands, raw::StencilFaceFlags::FRONT, *front);
                    device.raw.cmd_set_stencil_write_mask(commands, raw::StencilFaceFlags::BACK, *back);
                }
                Self::Blends(all) => {
                    let flags = Vec::from_iter(all.iter().map(flag));
                    (set.cmd_set_color_blend_enable_ext)(commands, 0, all.len() as u32, flags.as_ptr());
                }
                Self::ColorWriteMasks(all) => {
                    (set.cmd_set_color_write_mask_ext)(commands, 0, all.len() as u32, all.as_ptr().cast());
                }
            }
        }
    }

    /// Changes the part of the description that holds it. A library may not have that part.
    ///
    /// # Safety
    /// `info` was decoded into `arena`, and nothing else is reading it.
    pub(super) unsafe fn edit(&self, info: &vk::GraphicsPipelineCreateInfo, arena: &Arena) -> Option<()> {
        let flag = |on: &bool| vk::Bool(u32::from(*on));
        // SAFETY: by the contract above.
        unsafe {
            let raster = info.rasterization_state.raw().cast_mut().as_mut();
            let tests = info.depth_stencil_state.raw().cast_mut().as_mut();
            let multisample = info.multisample_state.raw().cast_mut().cast::<raw::PipelineMultisampleStateCreateInfo>();
            let targets = info.color_blend_state.get().into_iter().flat_map(|blend| blend.attachments.get_mut());
            match self {
                Self::RasterizerDiscard(on) => raster?.rasterizer_discard_enable = flag(on),
                Self::PolygonMode(mode) => raster?.polygon_mode = *mode,
                Self::CullMode(mode) => raster?.cull_mode = *mode,
                Self::DepthClamp(on) => raster?.depth_clamp_enable = flag(on),
                Self::DepthClip(on) => {
                    raster?.next.change(|clip: &mut vk::PipelineRasterizationDepthClipStateCreateInfoEXT| {
                        clip.depth_clip_enable = flag(on)
                    })
                }
                Self::Scissors(all) => {
                    for (scissor, &(x, y, width, height)) in
                        info.viewport_state.get()?.scissors.get_mut().iter_mut().zip(all)
                    {
                        *scissor = vk::Rect2D { offset: vk::Offset2D { x, y }, extent: vk::Extent2D { width, height } };
                    }
                }
                Self::SampleMask(mask) => multisample.as_mut()?.p_sample_mask = arena.array(&words(*mask)).raw(),
                Self::AlphaToCoverage(on) => multisample.as_mut()?.alpha_to_coverage_enable = flag(on).0,
                Self::DepthTest(on) => tests?.depth_test_enable = flag(on),
                Self::DepthWrite(on) => tests?.depth_write_enable = flag(on),
                Self::DepthBoundsTest(on) => tests?.depth_bounds_test_enable = flag(on),
                Self::StencilTest(on) => tests?.stencil_test_enable = flag(on),
                Self::StencilWriteMasks(masks) => {
                    let tests = tests?;
                    [tests.front.write_mask, tests.back.write_mask] = *masks;
                }
                // Without `independentBlend` all must agree, even those beyond the last attachment in use.
                Self::Blends(all) => {
                    let values = all.iter().chain(all.last().into_iter().cycle());
                    targets.zip(values).for_each(|(target, on)| target.blend_enable = flag(on));
                }
                Self::ColorWriteMasks(all) => {
                    let values = all.iter().chain(all.last().into_iter().cycle());
                    targets.zip(values).for_each(|(target, mask)| target.color_write_mask.0 = *mask);
                }
            }
        }
        Some(())
    }
}

fn words(mask: u64) -> [u32; 2] {
    [mask as u32, (mask >> 32) as u32]
}

fn rectangles(all: &[(i32, i32, u32, u32)]) -> Vec<raw::Rect2D> {
    let rectangle = |&(x, y, width, height)| raw::Rect2D {
        offset: raw::Offset2D { x, y },
        extent: raw::Extent2D { width, height },
    };
    all.iter().map(rectangle).collect()
}
