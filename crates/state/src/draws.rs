//! The bindings of a draw, dispatch or ray launch, and of the start or end of a pass.

use std::sync::Arc;

use vkscope_registry::Call;
use vkscope_registry::vk::{self, DescriptorType, Handle, ImageAspectFlags, PipelineBindPoint, ShaderStageFlags};
use vkscope_spirv::Interface;

use crate::arrays::{Holder, MAX_SEPARATE_ELEMENTS, View};
use crate::bound::{BindPoint, Bound, BoundBuffer, SetSource};
use crate::bound_descriptors::{BoundBinding, is_storage};
use crate::descriptors::{Descriptor, DescriptorSet, Pointee};
use crate::pipeline_state::{GraphicsState, StencilFace};
use crate::pipelines::Program;
use crate::traits::Traits;
use crate::{
    ActivePass, Attachment, Binding, Execution, PipelineState, PushConstants, ResourceBindings, Role, ShaderBinding,
    Slot, State, Step, Target,
};

/// The bind point whose shaders a draw runs, if it runs any.
pub fn bind_point(call: &Call) -> Option<PipelineBindPoint> {
    Traits::of(call.command).runs
}

impl Execution {
    /// False for a draw that can write nothing but attachments. It is far quicker to ask than the draw's bindings.
    pub fn may_write_buffers(&self, step: &Step) -> bool {
        self.bound.may_write_buffers(bind_point(&step.call))
    }
}

/// Gathers one draw's bindings.
pub struct Gatherer<'s> {
    pub state: &'s State,
    pub bindings: ResourceBindings,
    /// Only the outputs matter, and what is reached by address need not be listed.
    pub is_brief: bool,
}

impl Gatherer<'_> {
    pub fn binding(&self, role: Role, slot: Slot, target: Target) -> Binding {
        let (id, view) = match &target {
            Target::Image(range) => (Some(range.image.0), range.view),
            Target::AccelerationStructure { resource } => (Some(resource.0), None),
            other => (other.resource(), None),
        };
        let resource_name = id.and_then(|id| self.state.object(id)?.name.clone()).or_else(|| self.state.name_of(view?));
        Binding {
            role,
            slot,
            name: None,
            used: true,
            written: false,
            accessed: None,
            is_only_written: false,
            accessed_ranges: Vec::new(),
            target,
            resource_name,
        }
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

    pub fn bound_buffer(&self, bound: &BoundBuffer) -> Target {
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

    pub fn loaded(&mut self, pass: &ActivePass) {
        for attachment in pass.attachments.iter().filter(|of| of.load == Some(vk::AttachmentLoadOp::LOAD)) {
            let target = self.attachment(attachment.view, attachment.role);
            self.bindings.arguments.push(self.binding(Role::Loaded, Slot::Numbered { slot: attachment.slot }, target));
        }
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
        let colors = pass.iter().flat_map(|pass| &pass.attachments).filter(|of| of.role == Role::Color);
        let state = (!self.is_brief)
            .then(|| bound.state(point, colors.map(|of| of.slot as usize + 1).max().unwrap_or(0)))
            .flatten();
        if point == PipelineBindPoint::GRAPHICS {
            let graphics = if let Some(PipelineState::Graphics(state)) = &state { Some(&**state) } else { None };
            self.attachments(pass, graphics, interface(&at.program, ShaderStageFlags::FRAGMENT));
            if let Some(state) = graphics
                && at.program.stages.iter().any(|stage| stage.stage == ShaderStageFlags::VERTEX)
            {
                self.vertex_input(call, bound, &state.vertex_input, interface(&at.program, ShaderStageFlags::VERTEX));
            }
            for (&slot, buffer) in bound.feedback_buffers.iter().filter(|_| bound.is_feedback_active) {
                self.output(Role::TransformFeedback, Slot::Numbered { slot }, self.bound_buffer(buffer));
            }
        }
        self.shaders(at, bound);
        self.bindings.state = state;
        self.parts(call.args());
        self.descriptors(at);
        self.heap_descriptors(&at.program, bound);
        self.reachable(call, &at.program);
        self.indirect_arguments(call.args());
        self.shader_tables(call.args());
        if let Some(condition) = &bound.condition {
            self.argument(Role::Condition, self.bound_buffer(condition));
        }
    }

    fn attachments(&mut self, pass: Option<&ActivePass>, state: Option<&GraphicsState>, fragment: Option<&Interface>) {
        for attachment in pass.iter().flat_map(|pass| &pass.attachments) {
            let target = self.attachment(attachment.view, attachment.role);
            let mut binding = self.binding(attachment.role, Slot::Numbered { slot: attachment.slot }, target);
            binding.written = !attachment.is_read_only && state.is_none_or(|state| may_write(state, attachment));
            if attachment.role == Role::Color {
                let output =
                    fragment.and_then(|shader| shader.outputs.iter().find(|output| output.location == attachment.slot));
                binding.name = output.and_then(|output| output.name.as_deref().map(Arc::from));
            }
            self.bindings.outputs.push(binding);
        }
    }

    fn shaders(&mut self, at: &BindPoint, bound: &Bound) {
        (self.bindings.pipeline, self.bindings.pipeline_name) =
            (at.pipeline, at.pipeline.and_then(|id| self.state.name_of(id)));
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
        let ranges = at.program.layout.push_constants.iter().map(|(_, range)| range.clone());
        let pushed = &bound.push_constants;
        let ranges = ranges.chain(bound.heaps.has_push_data.then_some(0..pushed.len() as u32));
        self.bindings.push_constants =
            ranges.reduce(|all, range| all.start.min(range.start)..all.end.max(range.end)).map(|range| PushConstants {
                name: reflection.push_constants.name.clone(),
                used: (reflection.push_constants.used_by | reflection.unread).0 != 0,
                offset: range.start,
                data: pushed.iter().copied().take(range.end as usize).skip(range.start as usize).collect(),
            });
    }

    /// An address can hide anywhere, so a shader that follows one may reach any buffer whose address was asked for.
    fn reachable(&mut self, call: &Call, program: &Program) {
        let (reflection, state) = (program.reflection(), self.state);
        if self.is_brief || !reflection.uses_addresses {
            return;
        }
        let (device, is_written) = (state.device_of(call.dispatchable()), reflection.writes_addresses);
        self.arrays(Some((Holder::Addresses, View::Addresses { device, is_written })), |this| {
            let mut buffers = Vec::from_iter(state.addressed_buffers().filter(|of| state.device_of(of.0) == device));
            buffers.sort_unstable();
            for buffer in buffers {
                let found = this.binding(Role::Address, Slot::Argument {}, this.buffer(buffer, 0, vk::WHOLE_SIZE));
                let binding = Binding { written: is_written, ..found };
                this.bindings.outputs.extend(binding.written.then(|| binding.clone()));
                this.bindings.inputs.push(binding);
            }
            true
        });
    }

    fn descriptors(&mut self, at: &BindPoint) {
        let (reflection, state) = (at.program.reflection(), self.state);
        for (number, layout) in (0..).zip(&at.program.layout.sets) {
            let Some(layout) = layout else { continue };
            let bound = at.sets.get(&number);
            let (holder, address) = match bound.map(|bound| &bound.source) {
                Some(SetSource::Allocated(id)) => (Some(Holder::Set(*id)), None),
                Some(SetSource::InBuffer(address, _)) => (Some(Holder::Memory), Some(*address)),
                _ => (None, None),
            };
            if address.is_some_and(|address| !state.knows_set_in_buffer(layout, address)) {
                let note = format!("set {number} is not listed: its descriptor buffer is not filled by the host alone");
                self.bindings.notes.push(note);
                self.bindings.has_unlisted_descriptors = true;
                self.bindings.unnamed_writes.bindless_storage |= reflection.writes_memory();
                continue;
            }
            // Embedded samplers are bound with no set.
            let embedded = (bound.is_none() && layout.is_for_buffers).then(|| DescriptorSet::new(layout.clone()));
            let set = embedded.as_ref().or_else(|| bound?.contents(state));
            let is_valid = bound.is_some_and(|bound| {
                !bound.is_disturbed && bound.layout.is_compatible(&at.program.layout, number as usize)
            });
            let dynamic_offsets = bound.map_or(&[][..], |bound| &bound.dynamic_offsets);
            for of in reflection.bindings_of(number, layout, dynamic_offsets).filter(|of| is_valid || of.is_used()) {
                let list = |this: &mut Self| {
                    let in_buffer = address.and_then(|address| state.binding_in_buffer(layout, of.declared, address));
                    this.binding_elements(&of, in_buffer.as_ref().map(|(set, _)| set).or(set));
                    in_buffer.is_none_or(|(_, has_aliases)| !has_aliases)
                };
                if of.declared.count as usize <= MAX_SEPARATE_ELEMENTS {
                    list(self);
                    continue;
                }
                let view = View::Binding {
                    place: (number, of.declared.binding, of.declared.ty, of.declared.count),
                    address: address.map_or(0, |start| start.wrapping_add(of.declared.offset_in_buffer().unwrap_or(0))),
                    stages: of.declared.stages,
                    used_by: of.used_by,
                    is_written: of.is_written,
                    name: of.usage.and_then(|usage| usage.name.clone()),
                };
                let is_plain = !of.declared.is_dynamic() && of.declared.immutable_samplers.is_empty();
                self.arrays(holder.filter(|_| is_plain).map(|holder| (holder, view)), list);
            }
        }
    }

    fn binding_elements(&mut self, of: &BoundBinding, set: Option<&DescriptorSet>) {
        let (number, listed) = (of.declared.binding, self.bindings.inputs.len());
        if let Some(data) = set.and_then(|set| set.inline_blocks.get(&number)) {
            self.element(of, 0, None, Target::InlineBlock { data: data.clone() });
        }
        for (element, descriptor) in set.iter().flat_map(|set| set.elements(number)) {
            let target = self.pointee(descriptor, of.dynamic_offset(element));
            self.element(of, element, Some(descriptor), target.unwrap_or(Target::Null));
        }
        if self.bindings.inputs.len() == listed && of.is_used() {
            self.element(of, 0, None, Target::Unbound);
        }
    }

    fn pointee(&self, descriptor: &Descriptor, dynamic_offset: Option<u32>) -> Option<Target> {
        let range = descriptor.buffer_range(self.state, dynamic_offset);
        Some(match descriptor.points_at {
            Pointee::Image(_) if descriptor.ty == DescriptorType::SAMPLER => Target::Sampler,
            Pointee::Image(info) => Target::Image(self.state.view_range(info.image_view)?),
            Pointee::Buffer(_) => Target::Buffer(range?),
            Pointee::TexelBuffer(view) => {
                Target::TexelBuffer { range: range?, view, format: self.state.buffer_view(view)?.format }
            }
            Pointee::Texels(_, format) => Target::TexelBuffer { range: range?, view: Default::default(), format },
            Pointee::AccelerationStructure(id) => Target::AccelerationStructure { resource: id.non_null()? },
        })
    }

    fn element(&mut self, of: &BoundBinding, element: u32, descriptor: Option<&Descriptor>, target: Target) {
        let descriptor_type = descriptor.map_or(of.declared.ty, |descriptor| descriptor.ty);
        let written_sampler = match (descriptor.map(|descriptor| descriptor.points_at), descriptor_type) {
            (Some(Pointee::Image(info)), DescriptorType::SAMPLER | DescriptorType::COMBINED_IMAGE_SAMPLER) => {
                info.sampler.non_null()
            }
            _ => None,
        };
        let slot = Slot::Descriptor {
            set: of.set_number,
            binding: of.declared.binding,
            element,
            descriptor_type,
            stages: of.declared.stages,
            used_by: of.used_by,
            dynamic_offset: of.dynamic_offset(element),
            sampler: of.declared.immutable_samplers.get(element as usize).copied().or(written_sampler),
            heap_offset: None,
            sampler_state: None,
        };
        let name = of.usage.and_then(|usage| usage.name.clone());
        let (used, written) = (of.is_used(), of.is_written && is_storage(descriptor_type));
        let binding = Binding { name, used, written, ..self.binding(Role::Descriptor, slot, target) };
        if written {
            self.bindings.outputs.push(binding.clone());
        }
        self.bindings.inputs.push(binding);
    }
}

fn interface(program: &Program, stage: ShaderStageFlags) -> Option<&Interface> {
    program.stages.iter().find(|other| other.stage == stage)?.interface().ok()
}

fn may_write(state: &GraphicsState, attachment: &Attachment) -> bool {
    let changes = |face: &StencilFace| {
        let ops = [face.ops.fail_op, face.ops.pass_op, face.ops.depth_fail_op];
        face.write_mask != 0 && ops.iter().any(|op| *op != vk::StencilOp::KEEP)
    };
    match attachment.role {
        Role::Depth => state.depth.test && state.depth.write,
        Role::Stencil => state.stencil.test && (changes(&state.stencil.front) || changes(&state.stencil.back)),
        _ => {
            let blend = state.blend.attachments.get(attachment.slot as usize);
            blend.is_none_or(|blend| blend.write_mask.0 != 0 && !blend.writes_disabled)
        }
    }
}
