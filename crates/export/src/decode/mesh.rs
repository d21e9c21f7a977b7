//! The vertices that a draw fetches.

use vkscope_image::{Number, TexelReader};
use vkscope_registry::{Args, vk};

pub struct Mesh<'m> {
    pub topology: vk::PrimitiveTopology,
    pub primitive_restart: bool,
    pub indices: Option<Indices<'m>>,
    pub attributes: Vec<Attribute<'m>>,
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy)]
pub struct Indices<'m> {
    /// From the bound offset on.
    pub bytes: &'m [u8],
    pub index_type: vk::IndexType,
}

pub struct Attribute<'m> {
    /// Each must have its own.
    pub name: String,
    pub reader: TexelReader,
    pub rate: Rate,
    pub stride: u64,
    /// From its first element on.
    pub bytes: &'m [u8],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rate {
    Vertex,
    /// This many instances share one element; 0 for all.
    Instance {
        divisor: u32,
    },
}

/// The arguments of one draw of a multi-draw, or of a plain draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    /// Of the indices, or else of the vertices.
    pub first: u32,
    pub count: u32,
    pub vertex_offset: i32,
    pub first_instance: u32,
    pub instances: u32,
}

impl Part {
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

impl Indices<'_> {
    fn size(&self) -> usize {
        match self.index_type {
            vk::IndexType::UINT16 => 2,
            vk::IndexType::UINT32 => 4,
            _ => 1,
        }
    }
}

impl Attribute<'_> {
    /// `None` if the element is not in the buffer.
    pub(crate) fn read(&self, element: u64) -> Option<impl Iterator<Item = Number>> {
        self.reader.read(self.bytes.get(usize::try_from(element.checked_mul(self.stride)?).ok()?..)?)
    }

    /// How many different elements the buffer has.
    fn elements(&self) -> u64 {
        let room = self.bytes.len().checked_sub(self.reader.texel_bytes());
        room.map_or(0, |room| 1 + (room as u64).checked_div(self.stride).unwrap_or(0))
    }
}

impl<'m> Mesh<'m> {
    pub(crate) fn per_vertex(&self) -> Vec<&Attribute<'m>> {
        self.attributes.iter().filter(|attribute| attribute.rate == Rate::Vertex).collect()
    }

    /// The part's vertex numbers in order, with `None` for a restart. They end where the indices do, or without indices
    /// where the longest vertex buffer does.
    pub(crate) fn vertices(&self, part: Part) -> Box<dyn Iterator<Item = Option<u32>> + '_> {
        let Some(indices) = self.indices else {
            let stored = self.per_vertex().iter().map(|attribute| attribute.elements()).max().unwrap_or(0);
            let end = part.first.saturating_add(part.count).min(u32::try_from(stored).unwrap_or(u32::MAX));
            return Box::new((part.first..end).map(Some));
        };
        let words = indices.bytes.chunks_exact(indices.size()).skip(part.first as usize).take(part.count as usize);
        Box::new(words.map(move |word| {
            let is_restart = self.primitive_restart && word.iter().all(|byte| *byte == u8::MAX);
            let index = word.iter().rev().fold(0, |index, &byte| index << 8 | u32::from(byte));
            (!is_restart).then_some(index.wrapping_add_signed(part.vertex_offset))
        }))
    }

    /// The part's instance numbers, counted from its first. They end where the last attribute runs out of elements.
    pub(crate) fn instances(&self, part: Part) -> std::ops::Range<u32> {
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
