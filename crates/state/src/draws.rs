//! The bindings of a draw, dispatch or ray launch, and of the start or end of a pass.

use std::ops::Range;
use std::sync::Arc;

use vkscope_api::vk::{self, DescriptorType, Handle, ImageAspectFlags, PipelineBindPoint, ShaderStageFlags};
use vkscope_api::{Args, Call};
use vkscope_shader::Interface;

use crate::bound::{BindPoint, Bound, BoundBuffer, BoundSet, SetSource};
use crate::descriptors::{Descriptor, DescriptorSet, LayoutBinding, Pointee};
use crate::pipelines::{Program, Usage};
use crate::{
    ActivePass, Attachment, Binding, PushConstants, ResourceBindings, Role, ShaderBinding, Slot, State, Target,
};

/// The bind point whose shaders a draw runs, if it runs any.
pub fn bind_point(call: &Call) -> Option<PipelineBindPoint> {
    let points = [
        ("vkCmdDraw", PipelineBindPoint::GRAPHICS),
        ("vkCmdDispatch", PipelineBindPoint::COMPUTE),
        ("vkCmdTraceRays", PipelineBindPoint::RAY_TRACING_KHR),
    ];
    points.into_iter().find(|(prefix, _)| call.command.name.starts_with(prefix)).map(|(_, point)| point)
}

/// Gathers one draw's bindings.
pub struct Gatherer<'s> {
    pub state: &'s State,
    pub bindings: ResourceBindings,
}

impl Gatherer<'_> {
    pub fn binding(&self, role: Role, slot: Slot, target: Target) -> Binding {
        let view = if let Target::Image(range) = &target { range.view } else { None };
        let resource_name =
            target.resource().and_then(|id| self.state.object(id)?.name.clone()).or_else(|| self.state.name_of(view?));
        Binding { role, slot, name: None, used: true, written: false, target, resource_name }
    }

    pub fn argument(&mut self, role: Role, target: Target) {
        self.bindings.arguments.push(self.binding(role, Slot::Argument {}, target));
    }

    pub fn output(&mut self, role: Role, slot: Slot, target: Target) {
        self.bindings.outputs.push(Binding { written: true, ..self.binding(role, slot, target) });
    }

    pub fn buffer(&self, buffer: vk::BufferId, offset: u64, size: u64) -> Target {
        self.state.buffer_range(buffer, offset, size).map_or(Target::Null, Target::Buffer)
    }

    fn bound_buffer(&self, bound: &BoundBuffer) -> Target {
        self.buffer(bound.buffer, bound.offset, bound.size)
    }

    /// One aspect of an attachment's view.
    pub fn attachment(&self, view: vk::ImageViewId, role: Role) -> Target {
        let Some(mut range) = self.state.view_range(view) else { return Target::Null };
        match role {
            Role::Depth => range.subresources.aspects = ImageAspectFlags::DEPTH,
            Role::Stencil => range.subresources.aspects = ImageAspectFlags::STENCIL,
            _ => {}
        }
        Target::Image(range)
    }

    pub fn attachment_output(&mut self, attachment: &Attachment) {
        self.output(
            attachment.role,
            Slot::Numbered { slot: attachment.slot },
            self.attachment(attachment.view, attachment.role),
        );
    }

    pub fn pass_start(&mut self, pass: &ActivePass) {
        pass.attachments
            .iter()
            .filter(|attachment| attachment.is_cleared())
            .for_each(|attachment| self.attachment_output(attachment));
    }

    pub fn pass_end(&mut self, pass: &ActivePass) {
        for attachment in &pass.attachments {
            if let Some(view) = attachment.resolve {
                self.argument(Role::Source, self.attachment(attachment.view, attachment.role));
                self.output(
                    Role::Resolve,
                    Slot::Numbered { slot: attachment.slot },
                    self.attachment(view, attachment.role),
                );
            }
        }
    }

    pub fn shader_draw(&mut self, call: &Call, point: PipelineBindPoint, bound: &Bound, pass: Option<&ActivePass>) {
        let unbound = BindPoint::default();
        let at = bound.points.get(&point).unwrap_or(&unbound);
        if point == PipelineBindPoint::GRAPHICS {
            self.attachments(pass, interface(&at.program, ShaderStageFlags::FRAGMENT));
            if at.program.stages.iter().any(|stage| stage.stage == ShaderStageFlags::VERTEX) {
                self.vertex_input(call, bound, interface(&at.program, ShaderStageFlags::VERTEX));
            }
            for (&slot, buffer) in bound.feedback_buffers.iter().filter(|_| bound.is_feedback_active) {
                self.output(Role::TransformFeedback, Slot::Numbered { slot }, self.bound_buffer(buffer));
            }
        }
        self.shaders(at, &bound.push_constants);
        self.descriptors(at);
        self.indirect_arguments(call.args());
        if let Some(condition) = &bound.condition {
            self.argument(Role::Condition, self.bound_buffer(condition));
        }
    }

    fn attachments(&mut self, pass: Option<&ActivePass>, fragment: Option<&Interface>) {
        for attachment in pass.iter().flat_map(|pass| &pass.attachments) {
            let target = self.attachment(attachment.view, attachment.role);
            let mut binding = self.binding(attachment.role, Slot::Numbered { slot: attachment.slot }, target);
            binding.written = !attachment.is_read_only;
            if attachment.role == Role::Color {
                let output =
                    fragment.and_then(|shader| shader.outputs.iter().find(|output| output.location == attachment.slot));
                binding.name = output.and_then(|output| output.name.as_deref().map(Arc::from));
            }
            self.bindings.outputs.push(binding);
        }
    }

    fn shaders(&mut self, at: &BindPoint, pushed: &[u8]) {
        self.bindings.pipeline = at.pipeline;
        for stage in &at.program.stages {
            let name = ShaderStageFlags::names().of(stage.stage.0 as i32).unwrap_or_default();
            if let Err(cause) = stage.interface() {
                self.bindings
                    .notes
                    .push(format!("the {name} shader cannot be read, so all that it can see counts as used: {cause}"));
            }
            self.bindings.shaders.push(ShaderBinding {
                stage: name,
                entry_point: stage.entry_point.clone(),
                resource: stage.source,
                resource_name: stage
                    .source
                    .and_then(|id| self.state.object(id)?.name.clone())
                    .or_else(|| stage.source_name.clone()),
                code: stage.clone(),
            });
        }
        let reflection = at.program.reflection();
        if reflection.uses_addresses && reflection.unread.0 == 0 {
            self.bindings.notes.push("a shader reaches buffers by address; those are not listed".into());
        }
        self.bindings.has_unlisted_writes |= reflection.writes_addresses;
        let ranges = at.program.layout.push_constants.iter().map(|(_, range)| range.clone());
        self.bindings.push_constants =
            ranges.reduce(|all, range| all.start.min(range.start)..all.end.max(range.end)).map(|range| PushConstants {
                name: reflection.push_constants.name.clone(),
                used: (reflection.push_constants.used_by | reflection.unread).0 != 0,
                offset: range.start,
                data: pushed.iter().copied().take(range.end as usize).skip(range.start as usize).collect(),
            });
    }

    fn descriptors(&mut self, at: &BindPoint) {
        let reflection = at.program.reflection();
        for (number, layout) in (0..).zip(&at.program.layout.sets) {
            let Some(layout) = layout else { continue };
            if layout.is_for_buffers {
                self.bindings
                    .notes
                    .push(format!("set {number} is in a descriptor buffer, whose contents are not listed"));
                self.bindings.has_unlisted_writes |= reflection.writes_memory();
                continue;
            }
            let bound = at.sets.get(&number);
            let set = bound.and_then(|bound| match &bound.source {
                SetSource::Allocated(id) => self.state.descriptors.sets.get(id),
                SetSource::Pushed(set) => Some(set),
            });
            let is_valid = bound.is_some_and(|bound| {
                !bound.is_disturbed && bound.layout.is_compatible(&at.program.layout, number as usize)
            });
            let mut dynamic_before = 0;
            for binding in &layout.bindings {
                let mut usage = reflection.bindings.get(&(number, binding.binding)).cloned().unwrap_or_default();
                let unread = reflection.unread.0 & binding.stages.0;
                usage.used_by.0 |= unread;
                usage.written |= unread != 0;
                if is_valid || usage.used_by.0 != 0 {
                    self.binding_elements(&Elements { number, binding, usage, bound, dynamic_before }, set);
                }
                dynamic_before += if binding.is_dynamic() { binding.count as usize } else { 0 };
            }
        }
    }

    fn binding_elements(&mut self, of: &Elements, set: Option<&DescriptorSet>) {
        let (number, listed) = (of.binding.binding, self.bindings.inputs.len());
        if let Some(data) = set.and_then(|set| set.inline_blocks.get(&number)) {
            self.element(of, 0, None, Target::InlineBlock { data: data.clone() });
        }
        for (&(_, element), descriptor) in
            set.iter().flat_map(|set| set.descriptors.range((number, 0)..=(number, u32::MAX)))
        {
            let target = self.pointee(descriptor, of.dynamic_offset(element));
            self.element(of, element, Some(descriptor), target);
        }
        if self.bindings.inputs.len() == listed && of.usage.used_by.0 != 0 {
            self.element(of, 0, None, Target::Unbound);
        }
    }

    fn pointee(&self, descriptor: &Descriptor, dynamic_offset: Option<u32>) -> Target {
        let target = match descriptor.points_at {
            Pointee::Image(_) if descriptor.ty == DescriptorType::SAMPLER => Some(Target::Sampler),
            Pointee::Image(info) => self.state.view_range(info.image_view).map(Target::Image),
            // `VK_WHOLE_SIZE` is resolved before the dynamic offset moves the range.
            Pointee::Buffer(info) => self.state.buffer_range(info.buffer, info.offset, info.range).map(|range| {
                self.buffer(range.buffer, range.offset.saturating_add(dynamic_offset.unwrap_or(0).into()), range.size)
            }),
            Pointee::TexelBuffer(view) => self.state.buffer_view(view).and_then(|of| {
                Some(Target::TexelBuffer {
                    range: self.state.buffer_range(of.buffer, of.offset, of.size)?,
                    view,
                    format: of.format,
                })
            }),
            Pointee::AccelerationStructure(id) => {
                id.non_null().map(|resource| Target::AccelerationStructure { resource })
            }
        };
        target.unwrap_or(Target::Null)
    }

    fn element(&mut self, of: &Elements, element: u32, descriptor: Option<&Descriptor>, target: Target) {
        let descriptor_type = descriptor.map_or(of.binding.ty, |descriptor| descriptor.ty);
        let written_sampler = match (descriptor.map(|descriptor| descriptor.points_at), descriptor_type) {
            (Some(Pointee::Image(info)), DescriptorType::SAMPLER | DescriptorType::COMBINED_IMAGE_SAMPLER) => {
                info.sampler.non_null()
            }
            _ => None,
        };
        let slot = Slot::Descriptor {
            set: of.number,
            binding: of.binding.binding,
            element,
            descriptor_type,
            stages: of.binding.stages,
            used_by: of.usage.used_by,
            dynamic_offset: of.dynamic_offset(element),
            sampler: of.binding.immutable_samplers.get(element as usize).copied().or(written_sampler),
        };
        let is_storage = matches!(
            descriptor_type,
            DescriptorType::STORAGE_BUFFER
                | DescriptorType::STORAGE_BUFFER_DYNAMIC
                | DescriptorType::STORAGE_IMAGE
                | DescriptorType::STORAGE_TEXEL_BUFFER
        );
        let (name, used, written) = (of.usage.name.clone(), of.usage.used_by.0 != 0, of.usage.written && is_storage);
        let binding = Binding { name, used, written, ..self.binding(Role::Descriptor, slot, target) };
        if written {
            self.bindings.outputs.push(binding.clone());
        }
        self.bindings.inputs.push(binding);
    }

    fn vertex_input(&mut self, call: &Call, bound: &Bound, shader: Option<&Interface>) {
        let span = |first: u32, count: u32| Some(u64::from(first)..u64::from(first) + u64::from(count));
        let (vertices, indices, instances) = match call.args() {
            Args::CmdDraw(a) => (span(a.first_vertex, a.vertex_count), None, span(a.first_instance, a.instance_count)),
            Args::CmdDrawIndexed(a) => {
                (None, span(a.first_index, a.index_count), span(a.first_instance, a.instance_count))
            }
            _ => (None, None, None),
        };
        for (&slot, buffer) in &bound.vertex_buffers {
            let description = bound.vertex_input.bindings.iter().find(|binding| binding.binding == slot);
            let attributes = bound.vertex_input.attributes.iter().filter(|attribute| attribute.binding == slot);
            let inputs: Vec<_> = (attributes.clone())
                .filter_map(|attribute| {
                    shader?.input_locations.iter().find(|input| input.location == attribute.location)
                })
                .collect();
            let mut names: Vec<_> = inputs.iter().filter_map(|input| input.name.as_deref()).collect();
            names.dedup();

            let stride = bound.vertex_strides.get(&slot).copied().unwrap_or(0);
            let per_instance = description.is_some_and(|binding| binding.input_rate == vk::VertexInputRate::INSTANCE);
            let end = |attribute: &vk::VertexInputAttributeDescription| {
                u64::from(attribute.offset) + attribute.format.info().map_or(0, |info| u64::from(info.block_bytes))
            };
            let last = attributes.clone().map(end).max();
            let items = if per_instance {
                instances.clone().map(|all| bound.vertex_input.stepped(slot, all))
            } else {
                vertices.clone()
            };
            let fetched = items.zip(last).map(|(items, last)| fetched(buffer, items, stride, last));
            self.bindings.vertex_buffers.push(Binding {
                name: (!names.is_empty()).then(|| names.join(", ").into()),
                used: if shader.is_some() { inputs.iter().any(|input| input.used) } else { last.is_some() },
                ..self.binding(
                    Role::Vertex,
                    Slot::Vertex { slot, stride, per_instance, fetched },
                    self.bound_buffer(buffer),
                )
            });
        }
        self.bindings.index_buffer =
            bound.index_buffer.filter(|_| call.command.name.contains("Indexed")).map(|(buffer, index_type)| {
                let size = match index_type {
                    vk::IndexType::UINT16 => 2,
                    vk::IndexType::UINT32 => 4,
                    _ => 1,
                };
                let fetched = indices.map(|items| fetched(&buffer, items, size, size));
                self.binding(Role::Index, Slot::Index { index_type, fetched }, self.bound_buffer(&buffer))
            });
    }

    fn indirect_arguments(&mut self, args: Args) {
        const DRAW: usize = size_of::<vk::DrawIndirectCommand>();
        const INDEXED: usize = size_of::<vk::DrawIndexedIndirectCommand>();
        const MESH: usize = size_of::<vk::DrawMeshTasksIndirectCommandEXT>();
        const MESH_NV: usize = size_of::<vk::DrawMeshTasksIndirectCommandNV>();
        macro_rules! counted {
            ($a:ident, $size:expr) => {{
                self.argument(Role::Count, self.buffer($a.count_buffer, $a.count_buffer_offset, 4));
                ($a.buffer, $a.offset, $a.max_draw_count, $a.stride, $size)
            }};
        }
        let (buffer, offset, count, stride, size) = match args {
            Args::CmdDrawIndirect(a) => (a.buffer, a.offset, a.draw_count, a.stride, DRAW),
            Args::CmdDrawIndexedIndirect(a) => (a.buffer, a.offset, a.draw_count, a.stride, INDEXED),
            Args::CmdDrawMeshTasksIndirectEXT(a) => (a.buffer, a.offset, a.draw_count, a.stride, MESH),
            Args::CmdDrawMeshTasksIndirectNV(a) => (a.buffer, a.offset, a.draw_count, a.stride, MESH_NV),
            Args::CmdDrawIndirectCount(a) => counted!(a, DRAW),
            Args::CmdDrawIndexedIndirectCount(a) => counted!(a, INDEXED),
            Args::CmdDrawMeshTasksIndirectCountEXT(a) => counted!(a, MESH),
            Args::CmdDrawMeshTasksIndirectCountNV(a) => counted!(a, MESH_NV),
            Args::CmdDispatchIndirect(a) => (a.buffer, a.offset, 1, 0, size_of::<vk::DispatchIndirectCommand>()),
            Args::CmdDrawIndirectByteCountEXT(a) => {
                return self.argument(Role::Count, self.buffer(a.counter_buffer, a.counter_buffer_offset, 4));
            }
            _ => return,
        };
        let bytes = count.checked_sub(1).map_or(0, |gaps| u64::from(gaps) * u64::from(stride) + size as u64);
        self.argument(Role::Indirect, self.buffer(buffer, offset, bytes));
    }
}

/// One binding of one bound set.
struct Elements<'a> {
    number: u32,
    binding: &'a LayoutBinding,
    usage: Usage,
    bound: Option<&'a BoundSet>,
    /// Dynamic offsets go in binding order.
    dynamic_before: usize,
}

impl Elements<'_> {
    fn dynamic_offset(&self, element: u32) -> Option<u32> {
        self.bound
            .filter(|_| self.binding.is_dynamic())?
            .dynamic_offsets
            .get(self.dynamic_before + element as usize)
            .copied()
    }
}

fn interface(program: &Program, stage: ShaderStageFlags) -> Option<&Interface> {
    program.stages.iter().find(|other| other.stage == stage)?.interface().ok()
}

fn fetched(buffer: &BoundBuffer, items: Range<u64>, stride: u64, item_size: u64) -> Range<u64> {
    let at = |item: u64| buffer.offset.saturating_add(item.saturating_mul(stride));
    at(items.start)..if items.is_empty() { at(items.start) } else { at(items.end - 1).saturating_add(item_size) }
}
