//! The vertex, index and indirect buffers of a draw.

use std::ops::Range;

use rangemap::RangeSet;
use vkscope_registry::{Args, Call, vk};
use vkscope_spirv::Interface;

use crate::bound::Bound;
use crate::draws::Gatherer;
use crate::pipeline_state::{VertexAttribute, VertexBinding, VertexInput};
use crate::{Binding, PipelineState, ResourceBindings, Role, Slot};

/// The arguments of a draw of vertices, or of one part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VertexArguments {
    /// Of the indices, or else of the vertices.
    pub first: u32,
    pub count: u32,
    pub vertex_offset: i32,
    pub first_instance: u32,
    pub instances: u32,
}

impl VertexArguments {
    /// `None` unless the call itself has the arguments.
    pub fn all_of(args: Args) -> Option<Vec<Self>> {
        let part = |first, count, vertex_offset, first_instance, instances| Self {
            first,
            count,
            vertex_offset,
            first_instance,
            instances,
        };
        Some(match args {
            Args::CmdDraw(a) => vec![part(a.first_vertex, a.vertex_count, 0, a.first_instance, a.instance_count)],
            Args::CmdDrawIndexed(a) => {
                vec![part(a.first_index, a.index_count, a.vertex_offset, a.first_instance, a.instance_count)]
            }
            Args::CmdDrawMultiEXT(a) => (a.vertex_info.iter())
                .map(|of| part(of.first_vertex, of.vertex_count, 0, a.first_instance, a.instance_count))
                .collect(),
            Args::CmdDrawMultiIndexedEXT(a) => (a.index_info.iter())
                .map(|of| {
                    let offset = a.vertex_offset.get().copied().unwrap_or(of.vertex_offset);
                    part(of.first_index, of.index_count, offset, a.first_instance, a.instance_count)
                })
                .collect(),
            _ => return None,
        })
    }
}

pub fn index_bytes(index_type: vk::IndexType) -> u64 {
    match index_type {
        vk::IndexType::UINT16 => 2,
        vk::IndexType::UINT32 => 4,
        _ => 1,
    }
}

impl ResourceBindings {
    /// Gives the vertex and index bindings the bytes that these parts fetch. `vertices` has the lowest to the highest
    /// that each part's indices name, if the draw has indices and those are known.
    pub fn set_fetched(&mut self, parts: &[VertexArguments], vertices: Option<&[Range<u64>]>) {
        let Some(PipelineState::Graphics(state)) = &self.state else { return };
        let counted =
            Vec::from_iter(parts.iter().map(|part| part.first.into()..u64::from(part.first) + u64::from(part.count)));
        let vertices = if self.index_buffer.is_some() { vertices } else { Some(&counted[..]) };
        for binding in self.vertex_buffers.iter_mut().chain(&mut self.index_buffer) {
            let Some(start) = binding.target.buffer_range().map(|range| range.offset) else { continue };
            let instances;
            let (items, stride, last, fetched) = match &mut binding.slot {
                Slot::Vertex { slot, stride, fetched, .. } => {
                    let end = |attribute: &VertexAttribute| {
                        u64::from(attribute.offset) + attribute.format.info().map_or(0, |info| info.block_bytes.into())
                    };
                    let last = state.vertex_input.attributes.iter().filter(|of| of.binding == *slot).map(end).max();
                    let items = match state.vertex_input.bindings.iter().find(|of| of.binding == *slot) {
                        Some(of) if of.per_instance => {
                            instances = Vec::from_iter(parts.iter().map(|part| stepped(of, part)));
                            Some(&instances[..])
                        }
                        _ => vertices,
                    };
                    (items, *stride, last, fetched)
                }
                Slot::Index { index_type, fetched } => {
                    (Some(&counted[..]), index_bytes(*index_type), Some(index_bytes(*index_type)), fetched)
                }
                _ => continue,
            };
            let Some((items, last)) = items.zip(last) else { continue };
            let around = items.iter().cloned().reduce(|one, other| one.start.min(other.start)..one.end.max(other.end));
            *fetched = Some(bytes_of(start, around.unwrap_or(0..0), stride, last));
            if items.len() > 1 {
                let each = items.iter().map(|items| bytes_of(start, items.clone(), stride, last));
                let apart = RangeSet::from_iter(each.filter(|bytes| !bytes.is_empty()));
                binding.accessed_ranges = if apart.len() > 1 { apart.into_iter().collect() } else { Vec::new() };
            }
        }
    }
}

impl Gatherer<'_> {
    pub fn vertex_input(&mut self, call: &Call, bound: &Bound, layout: &VertexInput, shader: Option<&Interface>) {
        for (&slot, buffer) in &bound.vertex_buffers {
            let description = layout.bindings.iter().find(|binding| binding.binding == slot);
            let mut attributes = layout.attributes.iter().filter(|attribute| attribute.binding == slot);
            let inputs: Vec<_> = (attributes.clone())
                .filter_map(|attribute| {
                    shader?.input_locations.iter().find(|input| input.location == attribute.location)
                })
                .collect();
            let mut names: Vec<_> = inputs.iter().filter_map(|input| input.name.as_deref()).collect();
            names.dedup();
            let stride = description.map_or(0, |binding| binding.stride);
            let per_instance = description.is_some_and(|binding| binding.per_instance);
            self.bindings.vertex_buffers.push(Binding {
                name: (!names.is_empty()).then(|| names.join(", ").into()),
                used: if shader.is_some() {
                    inputs.iter().any(|input| input.used)
                } else {
                    attributes.next().is_some()
                },
                ..self.binding(
                    Role::Vertex,
                    Slot::Vertex { slot, stride, per_instance, fetched: None },
                    self.bound_buffer(buffer),
                )
            });
        }
        self.bindings.index_buffer =
            bound.index_buffer.filter(|_| call.command.name.contains("Indexed")).map(|(buffer, index_type)| {
                self.binding(Role::Index, Slot::Index { index_type, fetched: None }, self.bound_buffer(&buffer))
            });
    }

    /// Call this once the state and the vertex buffers are there.
    pub fn parts(&mut self, args: Args) {
        self.bindings.parts = match args {
            Args::CmdDrawMultiEXT(a) => Some(a.draw_count),
            Args::CmdDrawMultiIndexedEXT(a) => Some(a.draw_count),
            Args::CmdDrawIndirect(a) => Some(a.draw_count),
            Args::CmdDrawIndexedIndirect(a) => Some(a.draw_count),
            Args::CmdDrawMeshTasksIndirectEXT(a) => Some(a.draw_count),
            Args::CmdDrawMeshTasksIndirectNV(a) => Some(a.draw_count),
            _ => None,
        };
        if let Some(parts) = VertexArguments::all_of(args) {
            self.bindings.set_fetched(&parts, None);
        }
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

fn bytes_of(start: u64, items: Range<u64>, stride: u64, item_size: u64) -> Range<u64> {
    let at = |item: u64| start.saturating_add(item.saturating_mul(stride));
    at(items.start)..if items.is_empty() { at(items.start) } else { at(items.end - 1).saturating_add(item_size) }
}

/// The elements of a per-instance binding that a part's instances read.
fn stepped(binding: &VertexBinding, part: &VertexArguments) -> Range<u64> {
    let count = if binding.divisor == 0 { part.instances.min(1) } else { part.instances.div_ceil(binding.divisor) };
    part.first_instance.into()..u64::from(part.first_instance) + u64::from(count)
}
