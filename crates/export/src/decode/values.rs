//! A shader's block, with the values that some bytes give it.

use std::borrow::Cow;

use rustc_hash::FxHashSet;
use serde::ser::{Serialize, Serializer};
use vkscope_image::Number;
use vkscope_spirv::{DataType, Member, Scalar, ScalarKind};

use crate::decode::Value;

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

/// `None` if there are too few bytes.
pub(crate) fn first_number(bytes: &[u8], scalar: Scalar) -> Option<Number> {
    Window { bytes, start: 0 }.number(0, scalar)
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
                out.collect_seq(self.columns(component, [columns, rows], stride, row_major))
            }
            DataType::Array { ref element, length, stride } => out.collect_seq(self.elements(element, length, stride)),
            DataType::Struct { ref members, .. } => out.collect_map(self.members(members)),
            DataType::Address { .. } => bytes.bits(at, 8).map(|address| format!("{address:#x}")).serialize(out),
            DataType::Opaque => out.serialize_none(),
        }
    }
}

impl<'v> Values<'v> {
    pub fn to_value(self) -> Value {
        let Self { bytes, at, .. } = self;
        let vector = |numbers: Vec<_>| Value::Array(numbers.into_iter().map(Value::of_number).collect());
        match *self.data_type {
            DataType::Scalar(scalar) => Value::of_number(bytes.number(at, scalar)),
            DataType::Vector { component, count } => vector(bytes.numbers(at, component.bytes(), count, component)),
            DataType::Matrix { component, columns, rows, stride, row_major } => {
                Value::Array(self.columns(component, [columns, rows], stride, row_major).map(vector).collect())
            }
            DataType::Array { ref element, length, stride } => {
                Value::Array(self.elements(element, length, stride).map(Self::to_value).collect())
            }
            DataType::Struct { ref members, .. } => {
                Value::Struct(self.members(members).map(|(name, member)| (name.into(), member.to_value())).collect())
            }
            DataType::Address { .. } => bytes.bits(at, 8).map_or(Value::Null, Value::Address),
            DataType::Opaque => Value::Null,
        }
    }

    fn columns(
        self,
        component: Scalar,
        [columns, rows]: [u32; 2],
        stride: u32,
        row_major: bool,
    ) -> impl Iterator<Item = Vec<Option<Number>>> {
        let line = u64::from(stride).max(component.bytes() * u64::from(if row_major { columns } else { rows }));
        let (across, down) = if row_major { (component.bytes(), line) } else { (line, component.bytes()) };
        self.bytes.places(self.at, across, Some(columns)).map(move |at| self.bytes.numbers(at, down, rows, component))
    }

    fn elements(self, data_type: &'v DataType, length: Option<u32>, stride: u32) -> impl Iterator<Item = Self> {
        let places = self.bytes.places(self.at, data_type.size().max(stride.into()), length);
        places.map(move |at| Self { data_type, at, ..self })
    }

    fn members(self, members: &'v [Member]) -> impl Iterator<Item = (Cow<'v, str>, Self)> {
        let value = move |Member { offset, data_type, .. }: &'v Member| Self {
            data_type,
            at: self.at.saturating_add((*offset).into()),
            ..self
        };
        member_names(members).zip(members.iter().map(value))
    }
}

/// Each is different. A member with no name of its own is called by its position, as `_2`.
pub(super) fn member_names(members: &[Member]) -> impl Iterator<Item = Cow<'_, str>> {
    let mut taken = FxHashSet::default();
    members.iter().enumerate().map(move |(position, member)| match member.name.as_deref().unwrap_or_default() {
        name if !name.is_empty() && taken.insert(name) => name.into(),
        name => format!("{name}_{position}").into(),
    })
}
