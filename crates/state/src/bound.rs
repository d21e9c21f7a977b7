//! What the commands so far have bound in a command buffer.

use std::collections::BTreeMap;
use std::sync::Arc;

use vkscope_registry::Args;
use vkscope_registry::vk::{self, PipelineBindPoint, ShaderStageFlags};

use crate::descriptors::DescriptorSet;
use crate::heaps::BoundHeaps;
use crate::pipeline_state::{GraphicsState, PipelineState};
use crate::pipelines::{Given, PipelineLayout, Program};
use crate::shaders::ShaderObject;
use crate::{Map, State};

/// Above any device's `maxPushConstantsSize`.
const MAX_PUSH_BYTES: usize = 1 << 16;

#[derive(Clone, Default)]
pub struct Bound {
    pub points: Map<PipelineBindPoint, BindPoint>,
    /// The dynamic state that commands have set.
    dynamic: GraphicsState,
    descriptor_buffers: Vec<u64>,
    pub vertex_buffers: BTreeMap<u32, BoundBuffer>,
    vertex_strides: BTreeMap<u32, u64>,
    pub index_buffer: Option<(BoundBuffer, vk::IndexType)>,
    pub feedback_buffers: BTreeMap<u32, BoundBuffer>,
    pub is_feedback_active: bool,
    pub condition: Option<BoundBuffer>,
    pub push_constants: Vec<u8>,
    pub heaps: BoundHeaps,
}

#[derive(Clone, Copy)]
pub struct BoundBuffer {
    pub buffer: vk::BufferId,
    pub offset: u64,
    pub size: u64,
}

#[derive(Clone, Default)]
pub struct BindPoint {
    pub pipeline: Option<vk::PipelineId>,
    pub program: Arc<Program>,
    given: Option<Arc<Given>>,
    shader_objects: BTreeMap<u32, ShaderObject>,
    pub sets: BTreeMap<u32, BoundSet>,
}

#[derive(Clone)]
pub struct BoundSet {
    pub source: SetSource,
    pub dynamic_offsets: Vec<u32>,
    pub layout: Arc<PipelineLayout>,
    /// The set is disturbed: Vulkan calls it undefined now, though drivers leave it in place.
    pub is_disturbed: bool,
}

#[derive(Clone)]
pub enum SetSource {
    Allocated(vk::DescriptorSetId),
    Pushed(DescriptorSet),
    /// Its address in a descriptor buffer, and the pipeline layout that it was bound with.
    InBuffer(u64, vk::PipelineLayoutId),
}

impl BindPoint {
    fn bind(&mut self, number: u32, source: SetSource, dynamic_offsets: Vec<u32>, layout: &Arc<PipelineLayout>) {
        let keeps_later = self.sets.get(&number).is_none_or(|old| old.layout.is_compatible(layout, number as usize));
        for (&other, set) in &mut self.sets {
            set.is_disturbed |=
                if other < number { !set.layout.is_compatible(layout, other as usize) } else { !keeps_later };
        }
        self.sets.insert(number, BoundSet { source, dynamic_offsets, layout: layout.clone(), is_disturbed: false });
    }
}

/// The bind points that a command with a stage mask applies to.
pub fn points_of(stages: ShaderStageFlags) -> Vec<PipelineBindPoint> {
    let graphics = ShaderStageFlags::ALL_GRAPHICS | ShaderStageFlags::TASK_EXT | ShaderStageFlags::MESH_EXT;
    let rays = ShaderStageFlags(!(graphics | ShaderStageFlags::COMPUTE).0);
    let points = [
        (graphics, PipelineBindPoint::GRAPHICS),
        (ShaderStageFlags::COMPUTE, PipelineBindPoint::COMPUTE),
        (rays, PipelineBindPoint::RAY_TRACING_KHR),
    ];
    points.into_iter().filter(|(own, _)| own.intersects(stages)).map(|(_, point)| point).collect()
}

fn bind_buffers(
    slots: &mut BTreeMap<u32, BoundBuffer>,
    first: u32,
    buffers: &[vk::BufferId],
    offsets: &[u64],
    sizes: &[u64],
) {
    for (position, (slot, (&buffer, &offset))) in (first..=u32::MAX).zip(buffers.iter().zip(offsets)).enumerate() {
        slots
            .insert(slot, BoundBuffer { buffer, offset, size: sizes.get(position).copied().unwrap_or(vk::WHOLE_SIZE) });
    }
}

impl Bound {
    pub fn apply(&mut self, state: &State, args: Args) -> Option<()> {
        match args {
            Args::CmdBindPipeline(a) => {
                let pipeline = state.pipelines.pipelines.get(&a.pipeline);
                let point = self.points.entry(a.pipeline_bind_point).or_default();
                point.pipeline = Some(a.pipeline);
                point.program = pipeline.map(|pipeline| pipeline.program.clone()).unwrap_or_default();
                point.shader_objects.clear();
                point.given = pipeline.map(|pipeline| pipeline.state.clone());
            }
            Args::CmdBindShadersEXT(a) => {
                for (position, &stage) in a.stages.iter().enumerate() {
                    self.bind_shader(stage, a.shaders.get().get(position).and_then(|id| state.shaders.objects.get(id)));
                }
            }
            Args::CmdSetVertexInputEXT(a) => {
                self.vertex_strides
                    .extend(a.vertex_binding_descriptions.iter().map(|of| (of.binding, of.stride.into())));
                self.dynamic.set(args);
            }
            Args::CmdBindDescriptorBuffersEXT(a) => {
                self.descriptor_buffers = a.binding_infos.iter().map(|info| info.address).collect()
            }
            Args::CmdSetDescriptorBufferOffsetsEXT(a) => {
                self.bind_offsets(state, a.pipeline_bind_point, a.layout, a.first_set, &a.buffer_indices, &a.offsets)?;
            }
            Args::CmdSetDescriptorBufferOffsets2EXT(a) => {
                let info = a.set_descriptor_buffer_offsets_info.get()?;
                for point in points_of(info.stage_flags) {
                    self.bind_offsets(state, point, info.layout, info.first_set, &info.buffer_indices, &info.offsets);
                }
            }
            Args::CmdBindResourceHeapEXT(a) => self.heaps.resources = BoundHeaps::range(state, a.bind_info.get()),
            Args::CmdBindSamplerHeapEXT(a) => self.heaps.samplers = BoundHeaps::range(state, a.bind_info.get()),
            Args::CmdPushDataEXT(a) => {
                self.push_bytes(a.push_data_info.get()?.offset, &a.push_data_info.get()?.data.address);
                self.heaps.has_push_data = true;
            }
            Args::CmdBindVertexBuffers(a) => {
                bind_buffers(&mut self.vertex_buffers, a.first_binding, &a.buffers, &a.offsets, &[])
            }
            Args::CmdBindVertexBuffers2(a) => {
                bind_buffers(&mut self.vertex_buffers, a.first_binding, &a.buffers, &a.offsets, &a.sizes);
                self.vertex_strides.extend((a.first_binding..=u32::MAX).zip(a.strides.iter().copied()));
            }
            Args::CmdBindIndexBuffer(a) => {
                self.index_buffer =
                    Some((BoundBuffer { buffer: a.buffer, offset: a.offset, size: vk::WHOLE_SIZE }, a.index_type));
            }
            Args::CmdBindIndexBuffer2(a) => {
                self.index_buffer =
                    Some((BoundBuffer { buffer: a.buffer, offset: a.offset, size: a.size }, a.index_type))
            }
            Args::CmdBindTransformFeedbackBuffersEXT(a) => {
                bind_buffers(&mut self.feedback_buffers, a.first_binding, &a.buffers, &a.offsets, &a.sizes)
            }
            Args::CmdBeginTransformFeedbackEXT(_) => self.is_feedback_active = true,
            Args::CmdEndTransformFeedbackEXT(_) => self.is_feedback_active = false,
            Args::CmdBeginConditionalRenderingEXT(a) => {
                self.condition = a.conditional_rendering_begin.get().map(|info| BoundBuffer {
                    buffer: info.buffer,
                    offset: info.offset,
                    size: 4,
                });
            }
            Args::CmdEndConditionalRenderingEXT(_) => self.condition = None,
            Args::CmdPushConstants(a) => self.push_bytes(a.offset, &a.values),
            Args::CmdPushConstants2(a) => {
                self.push_bytes(a.push_constants_info.get()?.offset, &a.push_constants_info.get()?.values)
            }
            Args::CmdBindDescriptorSets(a) => {
                self.bind_sets(
                    state,
                    a.pipeline_bind_point,
                    a.layout,
                    a.first_set,
                    &a.descriptor_sets,
                    &a.dynamic_offsets,
                );
            }
            Args::CmdBindDescriptorSets2(a) => {
                let info = a.bind_descriptor_sets_info.get()?;
                for point in points_of(info.stage_flags) {
                    self.bind_sets(
                        state,
                        point,
                        info.layout,
                        info.first_set,
                        &info.descriptor_sets,
                        &info.dynamic_offsets,
                    );
                }
            }
            Args::CmdPushDescriptorSet(a) => {
                self.push_set(state, a.pipeline_bind_point, a.layout, a.set, &a.descriptor_writes)?
            }
            Args::CmdPushDescriptorSet2(a) => {
                let info = a.push_descriptor_set_info.get()?;
                for point in points_of(info.stage_flags) {
                    self.push_set(state, point, info.layout, info.set, &info.descriptor_writes);
                }
            }
            Args::CmdPushDescriptorSetWithTemplate(a) => {
                self.push_set(
                    state,
                    state.template_bind_point(a.descriptor_update_template)?,
                    a.layout,
                    a.set,
                    &a.data,
                )?;
            }
            Args::CmdPushDescriptorSetWithTemplate2(a) => {
                let info = a.push_descriptor_set_with_template_info.get()?;
                self.push_set(
                    state,
                    state.template_bind_point(info.descriptor_update_template)?,
                    info.layout,
                    info.set,
                    &info.data,
                )?;
            }
            _ => self.dynamic.set(args),
        }
        Some(())
    }

    /// What a secondary command buffer starts with.
    pub fn inherited(&self) -> Self {
        Self { condition: self.condition, heaps: BoundHeaps { has_push_data: false, ..self.heaps }, ..Self::default() }
    }

    /// The state of a draw on this bind point, into this many colour attachments.
    pub fn state(&self, point: PipelineBindPoint, colors: usize) -> Option<PipelineState> {
        let at = self.points.get(&point)?;
        let mut state = match at.given.as_deref() {
            Some(Given::Other(state)) => return Some(state.clone()),
            Some(Given::Graphics(given)) => given.state.merged(&self.dynamic),
            None if point == PipelineBindPoint::GRAPHICS => self.dynamic.clone(),
            None => return None,
        };
        let sets_strides = [vk::DynamicState::VERTEX_INPUT_BINDING_STRIDE, vk::DynamicState::VERTEX_INPUT_EXT];
        if at.given.is_none() || sets_strides.iter().any(|one| state.dynamic.contains(one)) {
            for binding in &mut state.vertex_input.bindings {
                binding.stride = self.vertex_strides.get(&binding.binding).copied().unwrap_or(binding.stride);
            }
        }
        state.blend.attachments.truncate(colors);
        Some(PipelineState::Graphics(Box::new(state)))
    }

    fn bind_offsets(
        &mut self,
        state: &State,
        point: PipelineBindPoint,
        layout_id: vk::PipelineLayoutId,
        first: u32,
        buffers: &[u32],
        offsets: &[u64],
    ) -> Option<()> {
        let (layout, point) = (state.pipelines.layouts.get(&layout_id)?, self.points.entry(point).or_default());
        for (number, (buffer, offset)) in (first..=u32::MAX).zip(buffers.iter().zip(offsets)) {
            let address = self.descriptor_buffers.get(*buffer as usize)?.wrapping_add(*offset);
            point.bind(number, SetSource::InBuffer(address, layout_id), Vec::new(), layout);
        }
        Some(())
    }

    fn bind_shader(&mut self, stage: ShaderStageFlags, shader: Option<&ShaderObject>) {
        for point in points_of(stage) {
            let point = self.points.entry(point).or_default();
            match shader {
                Some(shader) => point.shader_objects.insert(stage.0, shader.clone()),
                None => point.shader_objects.remove(&stage.0),
            };
            let shaders = point.shader_objects.values();
            let layout = shaders.clone().map(|shader| shader.layout.clone()).max_by_key(|layout| layout.sets.len());
            point.program = Arc::new(Program::new(
                shaders.map(|shader| shader.stage.clone()).collect(),
                layout.unwrap_or_default(),
            ));
            (point.pipeline, point.given) = (None, None);
        }
    }

    fn push_bytes(&mut self, offset: u32, bytes: &[u8]) {
        self.heaps.has_push_data = false;
        let range = offset as usize..offset as usize + bytes.len();
        if range.end <= MAX_PUSH_BYTES {
            self.push_constants.resize(self.push_constants.len().max(range.end), 0);
            self.push_constants[range].copy_from_slice(bytes);
        }
    }

    fn bind_sets(
        &mut self,
        state: &State,
        point: PipelineBindPoint,
        layout: vk::PipelineLayoutId,
        first: u32,
        sets: &[vk::DescriptorSetId],
        offsets: &[u32],
    ) {
        let layout = state.pipelines.layouts.get(&layout).cloned().unwrap_or_default();
        let point = self.points.entry(point).or_default();
        let mut offsets = offsets.iter().copied();
        for (number, id) in (first..=u32::MAX).zip(sets) {
            let count = state.descriptors.sets.get(id).map_or(0, |set| set.layout.dynamic_count());
            point.bind(number, SetSource::Allocated(*id), offsets.by_ref().take(count).collect(), &layout);
        }
    }

    fn push_set(
        &mut self,
        state: &State,
        point: PipelineBindPoint,
        layout: vk::PipelineLayoutId,
        number: u32,
        writes: &[vk::WriteDescriptorSet],
    ) -> Option<()> {
        let layout = state.pipelines.layouts.get(&layout)?;
        let set_layout = layout.sets.get(number as usize)?.clone()?;
        let point = self.points.entry(point).or_default();
        // Pushes add up for as long as the set's layout stays the same.
        let mut set = match point.sets.get(&number).map(|bound| &bound.source) {
            Some(SetSource::Pushed(earlier)) if earlier.layout == set_layout => earlier.clone(),
            _ => DescriptorSet::new(set_layout),
        };
        writes.iter().for_each(|write| set.write(write));
        point.bind(number, SetSource::Pushed(set), Vec::new(), layout);
        Some(())
    }
}
