//! Where the floats of a buffer lie, as a shader declares it. All else in the buffer is compared exactly.

use serde::{Deserialize, Serialize};
use vkscope_spirv::{DataType, Scalar, ScalarKind};
use vkscope_state::{Binding, ShaderBinding, Slot};

/// Deeper members are compared exactly, so that the type stays within what a JSON reader takes.
const MAX_NESTING: u32 = 16;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Floats {
    layout: Layout,
    /// The byte of the layout at which the contents begin.
    start: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Layout {
    /// Of this many bytes.
    Float(u64),
    Array {
        element: Box<Layout>,
        stride: u64,
        length: Option<u32>,
    },
    /// By offset, in order.
    Struct(Vec<(u64, Layout)>),
}

impl Floats {
    /// `None` unless it is a buffer's descriptor, and a shader declares floats in it.
    pub fn of(of: &Binding, shaders: &[ShaderBinding]) -> Option<Self> {
        let (&Slot::Descriptor { set, binding, .. }, Some(_)) = (&of.slot, of.target.buffer_range()) else {
            return None;
        };
        let blocks = shaders.iter().filter_map(|shader| shader.code.blocks().ok()?.descriptor(set, binding));
        let layout = blocks.filter(|block| block.used).find_map(|block| Layout::of(&block.data_type, 0))?;
        Some(Self { layout, start: 0 })
    }

    /// For a copy that leaves out the first bytes.
    pub fn skipping(&self, bytes: u64) -> Self {
        Self { layout: self.layout.clone(), start: self.start.saturating_add(bytes) }
    }

    /// The first byte and the size of the float that holds this byte.
    pub fn around(&self, byte: usize) -> Option<(usize, usize)> {
        let (inside, size) = self.layout.find(self.start.saturating_add(byte as u64))?;
        Some((byte.checked_sub(inside as usize)?, size as usize))
    }
}

impl Layout {
    fn of(declared: &DataType, nesting: u32) -> Option<Self> {
        let float = |of: Scalar| (of.scalar == ScalarKind::Float).then(|| Self::Float(of.bytes()));
        let array = |element, stride, length| Self::Array { element: Box::new(element), stride, length };
        let vector = |component: Scalar, count| Some(array(float(component)?, component.bytes(), Some(count)));
        match declared {
            _ if nesting > MAX_NESTING => None,
            &DataType::Scalar(scalar) => float(scalar),
            &DataType::Vector { component, count } => vector(component, count),
            &DataType::Matrix { component, columns, rows, stride, row_major } => {
                let (lines, length) = if row_major { (rows, columns) } else { (columns, rows) };
                Some(array(vector(component, length)?, stride.into(), Some(lines)))
            }
            DataType::Array { element, length, stride } => {
                Some(array(Self::of(element, nesting + 1)?, (*stride).into(), *length))
            }
            DataType::Struct { members, .. } => {
                let floats =
                    members.iter().filter_map(|it| Some((it.offset.into(), Self::of(&it.data_type, nesting + 1)?)));
                let mut floats = Vec::from_iter(floats);
                floats.sort_by_key(|(offset, _)| *offset);
                (!floats.is_empty()).then_some(Self::Struct(floats))
            }
            DataType::Address { .. } | DataType::Opaque => None,
        }
    }

    /// How far into its float the byte lies, and that float's size.
    fn find(&self, byte: u64) -> Option<(u64, u64)> {
        match self {
            &Self::Float(size) => (byte < size).then_some((byte, size)),
            Self::Array { element, stride, length } => {
                let index = byte.checked_div(*stride)?;
                length.is_none_or(|length| index < length.into()).then(|| element.find(byte % stride))?
            }
            Self::Struct(members) => {
                let (offset, member) = members[..members.partition_point(|(offset, _)| *offset <= byte)].last()?;
                member.find(byte.checked_sub(*offset)?)
            }
        }
    }
}
