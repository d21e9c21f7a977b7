//! The vertex, index and indirect buffers of a draw.

use std::ops::Range;

use vkscope_registry::{Args, Call, vk};
use vkscope_spirv::Interface;

use crate::bound::{Bound, BoundBuffer};
use crate::draws::Gatherer;
use crate::pipeline_state::{VertexAttribute, VertexBinding, VertexInput};
use crate::{Binding, Role, Slot};

impl Gatherer<'_> {
    pub fn vertex_input(&mut self, call: &Call, bound: &Bound, layout: &VertexInput, shader: Option<&Interface>) {
        let span = |first: u32, count: u32| Some(u64::from(first)..u64::from(first) + u64::from(count));
        let around = |one: Range<u64>, other: Range<u64>| one.start.min(other.start)..one.end.max(other.end);
        let (vertices, indices, instances) = match call.args() {
            Args::CmdDraw(a) => (span(a.first_vertex, a.vertex_count), None, span(a.first_instance, a.instance_count)),
            Args::CmdDrawIndexed(a) => {
                (None, span(a.first_index, a.index_count), span(a.first_instance, a.instance_count))
            }
            Args::CmdDrawMultiEXT(a) => {
                self.bindings.parts = Some(a.draw_count);
                (
                    a.vertex_info.iter().filter_map(|of| span(of.first_vertex, of.vertex_count)).reduce(around),
                    None,
                    span(a.first_instance, a.instance_count),
                )
            }
            Args::CmdDrawMultiIndexedEXT(a) => {
                self.bindings.parts = Some(a.draw_count);
                (
                    None,
                    a.index_info.iter().filter_map(|of| span(of.first_index, of.index_count)).reduce(around),
                    span(a.first_instance, a.instance_count),
                )
            }
            _ => (None, None, None),
        };
        for (&slot, buffer) in &bound.vertex_buffers {
            let description = layout.bindings.iter().find(|binding| binding.binding == slot);
            let attributes = layout.attributes.iter().filter(|attribute| attribute.binding == slot);
            let inputs: Vec<_> = (attributes.clone())
                .filter_map(|attribute| {
                    shader?.input_locations.iter().find(|input| input.location == attribute.location)
                })
                .collect();
            let mut names: Vec<_> = inputs.iter().filter_map(|input| input.name.as_deref()).collect();
            names.dedup();

            let stride = description.map_or(0, |binding| binding.stride);
            let per_instance = description.is_some_and(|binding| binding.per_instance);
            let end = |attribute: &VertexAttribute| {
                u64::from(attribute.offset) + attribute.format.info().map_or(0, |info| u64::from(info.block_bytes))
            };
            let last = attributes.clone().map(end).max();
            let items = if per_instance {
                description.zip(instances.clone()).map(|(binding, all)| stepped(binding, all))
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

    pub fn indirect_arguments(&mut self, args: Args) {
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

fn fetched(buffer: &BoundBuffer, items: Range<u64>, stride: u64, item_size: u64) -> Range<u64> {
    let at = |item: u64| buffer.offset.saturating_add(item.saturating_mul(stride));
    at(items.start)..if items.is_empty() { at(items.start) } else { at(items.end - 1).saturating_add(item_size) }
}

/// The elements of a per-instance binding that these instances read.
fn stepped(binding: &VertexBinding, instances: Range<u64>) -> Range<u64> {
    let count = instances.end - instances.start;
    instances.start
        ..instances.start + if binding.divisor == 0 { count.min(1) } else { count.div_ceil(binding.divisor.into()) }
}
