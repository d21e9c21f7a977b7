//! The arguments that an indirect command finds in a buffer.

use serde::{Serialize, Serializer};

use vkscope_registry::Args;
use vkscope_registry::table::{Field, Layout, Type};
use vkscope_registry::vk::{self, Structure};

use crate::VertexArguments;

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

    /// Commands of this kind that lie one after the other.
    pub(crate) fn packed(layout: &'static Layout) -> Self {
        Self { layout, stride: 0, most: u32::MAX }
    }

    /// From one command to the next.
    pub fn step(&self) -> usize {
        self.layout.size.max(self.stride as usize)
    }

    /// The commands that run. `count` is the word in the count buffer, if the command has one.
    pub fn commands<'c>(&self, bytes: &'c [u8], count: Option<u32>) -> Vec<IndirectCommand<'c>> {
        (0..self.count(count)).map_while(|number| self.command(bytes, number)).collect()
    }

    pub(crate) fn count(&self, in_buffer: Option<u32>) -> u32 {
        in_buffer.unwrap_or(self.most).min(self.most)
    }

    pub(crate) fn command<'c>(&self, bytes: &'c [u8], number: u32) -> Option<IndirectCommand<'c>> {
        let bytes = bytes.get((number as usize).checked_mul(self.step())?..)?.get(..self.layout.size)?;
        Some(IndirectCommand { layout: self.layout, bytes })
    }
}

impl IndirectCommand<'_> {
    fn value(&self, field: &Field) -> i128 {
        let word = self.bytes.iter().skip(field.offset).take(field.ty.size());
        let bits = word.rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        if matches!(field.ty, Type::I32) { (bits as i32).into() } else { bits.into() }
    }

    /// By the specification's name.
    pub(crate) fn member(&self, name: &str) -> Option<u64> {
        Some(self.value(self.layout.fields.iter().find(|field| field.name == name)?) as u64)
    }

    pub(crate) fn word(&self, name: &str) -> Option<u32> {
        self.member(name).map(|value| value as u32)
    }

    /// `None` unless it draws vertices.
    pub fn vertex_arguments(&self) -> Option<VertexArguments> {
        Some(VertexArguments {
            first: self.word("firstIndex").or(self.word("firstVertex"))?,
            count: self.word("indexCount").or(self.word("vertexCount"))?,
            vertex_offset: self.word("vertexOffset").unwrap_or(0) as i32,
            first_instance: self.word("firstInstance")?,
            instances: self.word("instanceCount")?,
        })
    }
}

impl Serialize for IndirectCommand<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.layout.fields.iter().map(|field| (field.name, self.value(field))))
    }
}
