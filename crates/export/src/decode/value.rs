//! Decoded data that owns its parts.

use std::ops::Index;
use std::sync::Arc;

use vkscope_image::Number;

/// A uniform, a shader's output or a command's argument.
///
/// Index it by a member's name or an element's position. What is not there is [`Null`](Self::Null).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A null pointer or handle, an opaque type, or a member that lies outside the bound bytes.
    Null,
    Bool(bool),
    Int(i64),
    Uint(u64),
    /// Of 16, 32 or 64 bits.
    Float(f64),
    /// A pointer to a physical storage buffer.
    Address(u64),
    /// A string, or the name of an enumerant.
    Text(String),
    /// An array or a vector. A matrix is an array of its columns.
    Array(Vec<Value>),
    /// Members in the order of their declaration.
    Struct(Vec<(Arc<str>, Value)>),
}

impl Value {
    pub fn as_u64(&self) -> Option<u64> {
        match *self {
            Self::Uint(value) | Self::Address(value) => Some(value),
            Self::Int(value) => value.try_into().ok(),
            _ => None,
        }
    }

    pub fn as_i64(&self) -> Option<i64> {
        if let Self::Int(value) = *self { Some(value) } else { self.as_u64()?.try_into().ok() }
    }

    /// Integers are converted.
    pub fn as_f64(&self) -> Option<f64> {
        match *self {
            Self::Float(value) => Some(value),
            Self::Int(value) => Some(value as f64),
            Self::Uint(value) => Some(value as f64),
            _ => None,
        }
    }

    /// Every number in it, in order: a vector's components, or a matrix column by column.
    pub fn numbers(&self) -> Vec<f64> {
        match self {
            Self::Array(elements) => elements.iter().flat_map(Self::numbers).collect(),
            Self::Struct(members) => members.iter().flat_map(|(_, member)| member.numbers()).collect(),
            other => Vec::from_iter(other.as_f64()),
        }
    }

    pub(crate) fn of_number(number: Option<Number>) -> Self {
        match number {
            None => Self::Null,
            Some(Number::Int(value)) => Self::Int(value),
            Some(Number::Uint(value)) => Self::Uint(value),
            Some(Number::Float(value)) => Self::Float(value.into()),
            Some(Number::Double(value)) => Self::Float(value),
        }
    }
}

/// JSON has no number for NaN or the infinities, so they are the strings `NaN`, `inf` and `-inf`.
impl serde::Serialize for Value {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => out.serialize_none(),
            Self::Bool(value) => out.serialize_bool(*value),
            Self::Int(value) => out.serialize_i64(*value),
            Self::Uint(value) | Self::Address(value) => out.serialize_u64(*value),
            Self::Float(value) => Number::Double(*value).serialize(out),
            Self::Text(text) => out.serialize_str(text),
            Self::Array(elements) => out.collect_seq(elements),
            Self::Struct(members) => out.collect_map(members.iter().map(|(name, member)| (name, member))),
        }
    }
}

impl Index<&str> for Value {
    type Output = Self;

    fn index(&self, name: &str) -> &Self {
        let Self::Struct(members) = self else { return &Self::Null };
        members.iter().find(|(own, _)| **own == *name).map_or(&Self::Null, |(_, member)| member)
    }
}

impl Index<usize> for Value {
    type Output = Self;

    fn index(&self, position: usize) -> &Self {
        let Self::Array(elements) = self else { return &Self::Null };
        elements.get(position).unwrap_or(&Self::Null)
    }
}
