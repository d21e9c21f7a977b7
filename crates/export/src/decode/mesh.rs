//! The vertices that a draw fetches.

use vkscope_image::{Number, TexelReader};
use vkscope_registry::vk;
use vkscope_state::{VertexArguments, index_bytes};

pub struct Mesh<'m> {
    pub topology: vk::PrimitiveTopology,
    pub primitive_restart: bool,
    pub indices: Option<Indices<'m>>,
    pub attributes: Vec<Attribute<'m>>,
    pub parts: Vec<VertexArguments>,
    /// The number that the first of them has in its draw.
    pub first_part: u32,
}

/// The bytes of a binding, of which the first may be left out.
#[derive(Clone, Copy)]
pub struct Stream<'m> {
    pub bytes: &'m [u8],
    /// How many come before them.
    pub skipped: u64,
}

impl<'m> Stream<'m> {
    /// Empty unless it has the byte at that offset.
    fn from(self, offset: u64) -> &'m [u8] {
        let start = offset.checked_sub(self.skipped).and_then(|start| usize::try_from(start).ok());
        start.and_then(|start| self.bytes.get(start..)).unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
pub struct Indices<'m> {
    /// From the bound offset on.
    pub stream: Stream<'m>,
    pub index_type: vk::IndexType,
}

pub struct Attribute<'m> {
    /// Each must have its own.
    pub name: String,
    pub reader: TexelReader,
    pub rate: Rate,
    pub stride: u64,
    /// From its first element on.
    pub stream: Stream<'m>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rate {
    Vertex,
    /// This many instances share one element; 0 for all.
    Instance {
        divisor: u32,
    },
}

impl Attribute<'_> {
    /// `None` if the element is not in the buffer.
    pub(crate) fn read(&self, element: u64) -> Option<impl Iterator<Item = Number>> {
        self.reader.read(self.stream.from(element.checked_mul(self.stride)?))
    }

    /// How many different elements the buffer has.
    fn elements(&self) -> u64 {
        let room = self.stream.bytes.len().checked_sub(self.reader.texel_bytes());
        room.map_or(0, |room| 1 + (room as u64 + self.stream.skipped).checked_div(self.stride).unwrap_or(0))
    }
}

impl<'m> Mesh<'m> {
    pub(crate) fn per_vertex(&self) -> Vec<&Attribute<'m>> {
        self.attributes.iter().filter(|attribute| attribute.rate == Rate::Vertex).collect()
    }

    /// The part's vertex numbers in order, with `None` for a restart. They end where the indices do, or without indices
    /// where the longest vertex buffer does.
    pub(crate) fn vertices(&self, part: VertexArguments) -> Box<dyn Iterator<Item = Option<u32>> + '_> {
        self.vertices_below(part, self.per_vertex().iter().map(|attribute| attribute.elements()).max().unwrap_or(0))
    }

    /// The same, but without indices they end at `limit`. A part with no instance has no vertex.
    pub(crate) fn vertices_below(
        &self,
        part: VertexArguments,
        limit: u64,
    ) -> Box<dyn Iterator<Item = Option<u32>> + '_> {
        let count = if part.instances == 0 { 0 } else { part.count };
        let Some(indices) = self.indices else {
            let end = part.first.saturating_add(count).min(u32::try_from(limit).unwrap_or(u32::MAX));
            return Box::new((part.first..end).map(Some));
        };
        let size = index_bytes(indices.index_type);
        let words = indices.stream.from(u64::from(part.first) * size).chunks_exact(size as usize).take(count as usize);
        Box::new(words.map(move |word| {
            let is_restart = self.primitive_restart && word.iter().all(|byte| *byte == u8::MAX);
            let index = word.iter().rev().fold(0, |index, &byte| index << 8 | u32::from(byte));
            (!is_restart).then_some(index.wrapping_add_signed(part.vertex_offset))
        }))
    }

    /// The part's instance numbers, counted from its first. They end where the last attribute runs out of elements.
    pub(crate) fn instances(&self, part: VertexArguments) -> std::ops::Range<u32> {
        let reach = |attribute: &Attribute| match attribute.rate {
            Rate::Vertex => 0,
            Rate::Instance { divisor } if divisor == 0 || attribute.stride == 0 => 1,
            Rate::Instance { divisor } => {
                attribute.elements().saturating_sub(part.first_instance.into()).saturating_mul(divisor.into())
            }
        };
        0..self.attributes.iter().map(reach).max().unwrap_or(0).min(part.instances.into()) as u32
    }

    pub fn has_instance_attributes(&self) -> bool {
        self.attributes.iter().any(|attribute| attribute.rate != Rate::Vertex)
    }
}
