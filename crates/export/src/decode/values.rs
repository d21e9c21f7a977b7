//! A shader's block, with the values that some bytes give it.

use rustc_hash::FxHashSet;
use serde::ser::{Serialize, SerializeMap, Serializer};
use vkscope_image::Number;
use vkscope_spirv::{DataType, Member, Scalar, ScalarKind};

/// Serializes structs as maps, matrices as lists of columns, and addresses as hexadecimal strings. What lies outside
/// the bytes is null, and an array ends where they do.
#[derive(Clone, Copy)]
pub struct Values<'v> {
    data_type: &'v DataType,
    bytes: Window<'v>,
    at: u64,
}

#[derive(Clone, Copy)]
struct Window<'v> {
    bytes: &'v [u8],
    start: u64,
}

impl<'v> Values<'v> {
    /// `bytes` begin at byte `start` of the block.
    pub fn new(data_type: &'v DataType, bytes: &'v [u8], start: u64) -> Self {
        Self { data_type, bytes: Window { bytes, start }, at: 0 }
    }
}

impl Window<'_> {
    fn bits(self, at: u64, size: u64) -> Option<u64> {
        let rest = self.bytes.get(usize::try_from(at.checked_sub(self.start)?).ok()?..)?;
        let word = rest.get(..size as usize).filter(|word| (1..=8).contains(&word.len()))?;
        Some(word.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte)))
    }

    fn number(self, at: u64, scalar: Scalar) -> Option<Number> {
        let bits = self.bits(at, scalar.bytes())?;
        Some(match (scalar.scalar, scalar.bits) {
            (ScalarKind::Float, 16) => Number::from_half(bits as u16),
            (ScalarKind::Float, 32) => Number::Float(f32::from_bits(bits as u32)),
            (ScalarKind::Float, 64) => Number::Double(f64::from_bits(bits)),
            (ScalarKind::Int, width) => Number::Int((bits << (64 - width)) as i64 >> (64 - width)),
            _ => Number::Uint(bits),
        })
    }

    /// The places of at most `count` things, as far as they start inside the bytes.
    fn places(self, first: u64, step: u64, count: Option<u32>) -> impl Iterator<Item = u64> {
        let end = self.start.saturating_add(self.bytes.len() as u64);
        (first..end).step_by(step.max(1) as usize).take(count.map_or(usize::MAX, |count| count as usize))
    }

    fn numbers(self, first: u64, step: u64, count: u32, scalar: Scalar) -> Vec<Option<Number>> {
        self.places(first, step, Some(count)).map(|at| self.number(at, scalar)).collect()
    }
}

impl Serialize for Values<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self { bytes, at, .. } = *self;
        match *self.data_type {
            DataType::Scalar(scalar) => bytes.number(at, scalar).serialize(out),
            DataType::Vector { component, count } => {
                bytes.numbers(at, component.bytes(), count, component).serialize(out)
            }
            DataType::Matrix { component, columns, rows, stride, row_major } => {
                let line = u64::from(stride).max(component.bytes() * u64::from(if row_major { columns } else { rows }));
                let (across, down) = if row_major { (component.bytes(), line) } else { (line, component.bytes()) };
                let columns = bytes.places(at, across, Some(columns));
                out.collect_seq(columns.map(|column| bytes.numbers(column, down, rows, component)))
            }
            DataType::Array { element: ref data_type, length, stride } => {
                let places = bytes.places(at, data_type.size().max(stride.into()), length);
                out.collect_seq(places.map(|at| Values { data_type, bytes, at }))
            }
            DataType::Struct { ref members, .. } => self.serialize_members(members, out),
            DataType::Address { .. } => bytes.bits(at, 8).map(|address| format!("{address:#x}")).serialize(out),
            DataType::Opaque => out.serialize_none(),
        }
    }
}

impl Values<'_> {
    /// A member with no name of its own is called by its position, as `_2`.
    fn serialize_members<S: Serializer>(&self, members: &[Member], out: S) -> Result<S::Ok, S::Error> {
        let (mut map, mut taken) = (out.serialize_map(Some(members.len()))?, FxHashSet::default());
        for (position, Member { name, offset, data_type }) in members.iter().enumerate() {
            let value = Values { data_type, bytes: self.bytes, at: self.at.saturating_add((*offset).into()) };
            match name.as_deref().unwrap_or_default() {
                name if !name.is_empty() && taken.insert(name) => map.serialize_entry(name, &value)?,
                name => map.serialize_entry(&format!("{name}_{position}"), &value)?,
            }
        }
        map.end()
    }
}
