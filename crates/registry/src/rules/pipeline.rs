//! Which parts of a graphics pipeline's description a driver reads.

use super::{counted, id};
use crate::scope::{Scope, SubpassTargets};
use crate::vk::{self, DynamicState, GraphicsPipelineLibraryFlagsEXT as Part, Handle, ShaderStageFlags};

pub struct Pipeline<'s> {
    scope: &'s Scope<'s>,
    info: &'s vk::GraphicsPipelineCreateInfo<'s>,
    parts: Part,
}

impl vk::GraphicsPipelineCreateInfo<'_> {
    /// The parts that the description holds itself, as opposed to taking them from libraries.
    pub fn own_parts(&self) -> Part {
        let is_library = match self.next.find::<vk::PipelineCreateFlags2CreateInfo>() {
            Some(info) => info.flags.intersects(vk::PipelineCreateFlags2::LIBRARY_KHR),
            None => self.flags.intersects(vk::PipelineCreateFlags::LIBRARY_KHR),
        };
        let links = self.next.find::<vk::PipelineLibraryCreateInfoKHR>().is_some_and(|info| info.library_count > 0);
        match self.next.find::<vk::GraphicsPipelineLibraryCreateInfoEXT>() {
            Some(info) => info.flags,
            None if is_library || links => Part(0),
            None => Part(!0),
        }
    }
}

impl<'s> Pipeline<'s> {
    pub fn of(scope: &'s Scope<'s>) -> Option<Self> {
        let info = scope.enclosing::<vk::GraphicsPipelineCreateInfo>()?;
        Some(Self { scope, info, parts: info.own_parts() })
    }

    pub fn is_dynamic(&self, state: DynamicState) -> bool {
        // SAFETY: dynamic state is never ignored.
        let states = |info: &vk::PipelineDynamicStateCreateInfo<'s>| unsafe {
            counted(info.dynamic_states, info.dynamic_state_count)
        };
        self.info.dynamic_state.get().is_some_and(|info| states(info).contains(&state))
    }

    pub fn has_stages(&self) -> bool {
        self.parts.intersects(Part::PRE_RASTERIZATION_SHADERS_EXT | Part::FRAGMENT_SHADER_EXT)
    }

    pub fn has_vertex_input(&self) -> bool {
        self.parts.intersects(Part::VERTEX_INPUT_INTERFACE_EXT) && !self.has_stage(ShaderStageFlags::MESH_EXT)
    }

    pub fn has_tessellation(&self) -> bool {
        self.has_rasterization() && self.has_stage(ShaderStageFlags::TESSELLATION_CONTROL)
    }

    pub fn has_rasterization(&self) -> bool {
        self.parts.intersects(Part::PRE_RASTERIZATION_SHADERS_EXT)
    }

    pub fn has_viewports(&self) -> bool {
        self.rasterizes(Part::PRE_RASTERIZATION_SHADERS_EXT)
    }

    pub fn has_multisampling(&self) -> bool {
        self.rasterizes(Part::FRAGMENT_SHADER_EXT | Part::FRAGMENT_OUTPUT_INTERFACE_EXT)
    }

    pub fn has_depth_stencil(&self) -> bool {
        // A fragment library for dynamic rendering does not know its targets, so it always has this state.
        let knows_targets = !self.info.render_pass.is_null() || self.has_rendering_formats();
        self.rasterizes(Part::FRAGMENT_SHADER_EXT) && (!knows_targets || self.targets().depth_stencil)
    }

    pub fn has_blending(&self) -> bool {
        self.rasterizes(Part::FRAGMENT_OUTPUT_INTERFACE_EXT) && self.targets().color
    }

    pub fn has_static_blending(&self) -> bool {
        let states = [
            DynamicState::COLOR_BLEND_ENABLE_EXT,
            DynamicState::COLOR_BLEND_EQUATION_EXT,
            DynamicState::COLOR_WRITE_MASK_EXT,
        ];
        !states.into_iter().all(|state| self.is_dynamic(state))
    }

    pub fn has_rendering_formats(&self) -> bool {
        self.info.render_pass.is_null() && self.parts.intersects(Part::FRAGMENT_OUTPUT_INTERFACE_EXT)
    }

    fn has_stage(&self, stage: ShaderStageFlags) -> bool {
        // SAFETY: the stages are read only if they are not ignored.
        self.has_stages()
            && unsafe { counted(self.info.stages, self.info.stage_count) }.iter().any(|info| info.stage == stage)
    }

    /// Whether the description holds one of these parts, and rasterizer discard does not void it.
    fn rasterizes(&self, parts: Part) -> bool {
        let discards = self.has_rasterization()
            && !self.is_dynamic(DynamicState::RASTERIZER_DISCARD_ENABLE)
            && self.info.rasterization_state.get().is_some_and(|state| state.rasterizer_discard_enable.get());
        self.parts.intersects(parts) && !discards
    }

    fn targets(&self) -> SubpassTargets {
        let of_subpass =
            |pass| self.scope.context?.subpass_targets(vk::RenderPassId(id(self.scope, pass)?), self.info.subpass);
        let of_rendering = |info: &vk::PipelineRenderingCreateInfo| SubpassTargets {
            color: info.color_attachment_count > 0,
            depth_stencil: [info.depth_attachment_format, info.stencil_attachment_format] != [vk::Format::UNDEFINED; 2],
        };
        match self.info.render_pass.non_null() {
            Some(pass) => of_subpass(pass),
            None => self.info.next.find().map(of_rendering),
        }
        .unwrap_or_default()
    }
}
