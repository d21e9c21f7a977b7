//! The arguments that an indirect command finds in a buffer.

use serde::{Serialize, Serializer};
use vkscope_image::Number;
use vkscope_registry::Args;
use vkscope_registry::table::{Field, Layout, Type};
use vkscope_registry::vk::{self, Structure};

use crate::decode::Part;

/// How a command's arguments lie in its indirect buffer.
#[derive(Clone, Copy)]
pub struct Indirect {
    layout: &'static Layout,
    stride: u32,
    most: u32,
}

/// Serializes with the specification's names.
pub struct IndirectCommand<'c> {
    layout: &'static Layout,
    bytes: &'c [u8],
}

impl Indirect {
    pub fn of(args: Args) -> Option<Self> {
        let (draw, indexed) = (vk::DrawIndirectCommand::layout(), vk::DrawIndexedIndirectCommand::layout());
        let (mesh, mesh_nv) =
            (vk::DrawMeshTasksIndirectCommandEXT::layout(), vk::DrawMeshTasksIndirectCommandNV::layout());
        let (layout, stride, most) = match args {
            Args::CmdDrawIndirect(a) => (draw, a.stride, a.draw_count),
            Args::CmdDrawIndirectCount(a) => (draw, a.stride, a.max_draw_count),
            Args::CmdDrawIndexedIndirect(a) => (indexed, a.stride, a.draw_count),
            Args::CmdDrawIndexedIndirectCount(a) => (indexed, a.stride, a.max_draw_count),
            Args::CmdDrawMeshTasksIndirectEXT(a) => (mesh, a.stride, a.draw_count),
            Args::CmdDrawMeshTasksIndirectCountEXT(a) => (mesh, a.stride, a.max_draw_count),
            Args::CmdDrawMeshTasksIndirectNV(a) => (mesh_nv, a.stride, a.draw_count),
            Args::CmdDrawMeshTasksIndirectCountNV(a) => (mesh_nv, a.stride, a.max_draw_count),
            Args::CmdDispatchIndirect(_) => (vk::DispatchIndirectCommand::layout(), 0, 1),
            Args::CmdTraceRaysIndirectKHR(_) => (vk::TraceRaysIndirectCommandKHR::layout(), 0, 1),
            Args::CmdTraceRaysIndirect2KHR(_) => (vk::TraceRaysIndirectCommand2KHR::layout(), 0, 1),
            _ => return None,
        };
        Some(Self { layout, stride, most })
    }

    /// The commands that run. `count` is the word in the count buffer, if the command has one.
    pub fn commands<'c>(&self, bytes: &'c [u8], count: Option<u32>) -> Vec<IndirectCommand<'c>> {
        let Self { layout, stride, most } = *self;
        let commands = bytes.chunks(layout.size.max(stride as usize)).take(count.unwrap_or(most).min(most) as usize);
        commands.filter_map(|bytes| Some(IndirectCommand { layout, bytes: bytes.get(..layout.size)? })).collect()
    }
}

impl IndirectCommand<'_> {
    fn value(&self, field: &Field) -> Number {
        let word = self.bytes.iter().skip(field.offset).take(field.ty.size());
        let bits = word.rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        if matches!(field.ty, Type::I32) { Number::Int((bits as i32).into()) } else { Number::Uint(bits) }
    }

    /// `None` unless it draws vertices.
    pub fn part(&self) -> Option<Part> {
        let word = |name| match self.value(self.layout.fields.iter().find(|field| field.name == name)?) {
            Number::Int(value) => Some(value as u32),
            Number::Uint(value) => Some(value as u32),
            _ => None,
        };
        Some(Part {
            first: word("firstIndex").or(word("firstVertex"))?,
            count: word("indexCount").or(word("vertexCount"))?,
            vertex_offset: word("vertexOffset").unwrap_or(0) as i32,
            first_instance: word("firstInstance")?,
            instances: word("instanceCount")?,
        })
    }
}

impl Serialize for IndirectCommand<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.layout.fields.iter().map(|field| (field.name, self.value(field))))
    }
}
