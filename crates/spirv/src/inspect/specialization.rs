//! Specialization constants: their values, and a module with those values as its defaults.

use std::fmt;

use rustc_hash::FxHashMap;
use serde::Serialize;
use spirv::{Decoration, Op};

use crate::inspect::Error;
use crate::inspect::entry::Entry;
use crate::inspect::live_code::joined;
use crate::instruction::{Id, Instruction};
use crate::types::Types;
use crate::{Module, Scalar, ScalarKind};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Value {
    Bool(bool),
    Int(i64),
    /// Also the bits of a float that is not IEEE 754.
    Uint(u64),
    Float(f32),
    Double(f64),
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct SpecializationConstant {
    pub id: u32,
    pub name: Option<String>,
    #[serde(rename = "type")]
    pub type_name: String,
    pub default: Value,
    pub value: Value,
    /// The program gave it a value.
    pub specialized: bool,
    /// The code that can run depends on it, or the workgroup size does, or the type of a variable that is used.
    pub used: bool,
}

impl Value {
    pub(crate) fn new(of: Scalar, bits: u64) -> Self {
        let unused = 64 - of.bits;
        match (of.scalar, of.bits) {
            (ScalarKind::Bool, _) => Self::Bool(bits != 0),
            (ScalarKind::Int, _) => Self::Int((bits << unused) as i64 >> unused),
            (ScalarKind::Float, 16) => Self::Float(half::f16::from_bits(bits as u16).into()),
            (ScalarKind::Float, 32) => Self::Float(f32::from_bits(bits as u32)),
            (ScalarKind::Float, 64) => Self::Double(f64::from_bits(bits)),
            _ => Self::Uint(bits << unused >> unused),
        }
    }

    pub(crate) fn is_finite(self) -> bool {
        match self {
            Self::Float(value) => value.is_finite(),
            Self::Double(value) => value.is_finite(),
            _ => true,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bool(value) => write!(f, "{value}"),
            Self::Int(value) => write!(f, "{value}"),
            Self::Uint(value) => write!(f, "{value}"),
            Self::Float(value) => write!(f, "{value:?}"),
            Self::Double(value) => write!(f, "{value:?}"),
        }
    }
}

/// JSON has no number for an infinity or a NaN, so those are strings.
impl Serialize for Value {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match *self {
            _ if !self.is_finite() => out.collect_str(self),
            Self::Bool(value) => out.serialize_bool(value),
            Self::Int(value) => out.serialize_i64(value),
            Self::Uint(value) => out.serialize_u64(value),
            Self::Float(value) => out.serialize_f32(value),
            Self::Double(value) => out.serialize_f64(value),
        }
    }
}

struct Declared<'a> {
    result: Id,
    id: u32,
    scalar: Scalar,
    definition: Instruction<'a>,
}

fn declared<'a>(types: &Types<'a>) -> impl Iterator<Item = Declared<'a>> {
    types.module.constants.iter().filter_map(|&result| {
        let id = types.module.decorations.of(result).value(Decoration::SpecId)?;
        let definition = types.module.definition(result)?;
        Some(Declared { result, id, scalar: types.scalar(*definition.operands.first()?)?, definition })
    })
}

/// By id.
pub fn constants(entry: &Entry, given: &[(u32, &[u8])]) -> Result<Vec<SpecializationConstant>, Error> {
    let (types, given): (_, FxHashMap<_, _>) = (&entry.context.types, given.iter().copied().collect());
    let mut constants = Vec::new();
    for Declared { result, id, scalar, definition } in declared(types) {
        let default = joined(definition.operands_from(2)) | u64::from(definition.op == Some(Op::SpecConstantTrue));
        types.spend(2)?;
        constants.push(SpecializationConstant {
            id,
            name: types.copy_name(types.module.name(result))?,
            type_name: scalar.to_string(),
            default: Value::new(scalar, default),
            value: Value::new(scalar, types.constants.value(result).unwrap_or(default)),
            specialized: given.contains_key(&id),
            used: entry.referenced.contains(&result),
        });
    }
    constants.sort_by_key(|constant| constant.id);
    Ok(constants)
}

/// The id and the bytes that give the constant with this name or id the value that `text` spells.
pub fn parse_constant(module: &Module, name: &str, text: &str) -> Result<(u32, Vec<u8>), Error> {
    let types = Types::new(module, &[]);
    let is_meant = |it: &Declared| name.parse() == Ok(it.id) || module.name(it.result) == Some(name);
    let Declared { id, scalar, .. } = declared(&types).find(is_meant).ok_or(Error::NoConstant { name: name.into() })?;
    // Infinity and NaN may be asked for by name, but not by a number that is too large.
    let fits = |is_finite: bool| is_finite || !text.contains(|letter: char| letter.is_ascii_digit());
    let bits = match (scalar.scalar, scalar.bits) {
        (ScalarKind::Bool, _) => ["false", "true", "0", "1"].iter().position(|it| *it == text).map(|at| at as u64 % 2),
        (ScalarKind::Float, 16) => {
            text.parse().ok().map(half::f16::from_f32).filter(|it| fits(it.is_finite())).map(|it| it.to_bits().into())
        }
        (ScalarKind::Float, 32) => {
            text.parse().ok().filter(|it: &f32| fits(it.is_finite())).map(|it| it.to_bits().into())
        }
        (ScalarKind::Float, 64) => text.parse().ok().filter(|it: &f64| fits(it.is_finite())).map(f64::to_bits),
        (ScalarKind::Int, _) => {
            text.parse().ok().filter(|&it: &i64| Value::new(scalar, it as u64) == Value::Int(it)).map(|it| it as u64)
        }
        _ => text.parse().ok().filter(|&it| Value::new(scalar, it) == Value::Uint(it)),
    };
    let bits =
        bits.ok_or_else(|| Error::BadValue { name: name.into(), scalar: scalar.to_string(), text: text.into() })?;
    Ok((id, bits.to_le_bytes().into_iter().take(scalar.bytes() as usize).collect()))
}

/// The module's words, with the given values as the defaults of their constants.
pub fn specialized_words(module: &Module, given: &[(u32, &[u8])]) -> Vec<u32> {
    let (types, mut words) = (Types::new(module, given), module.words().to_vec());
    for Declared { result, scalar, definition, .. } in declared(&types) {
        let Some(bits) = types.constants.value(result) else { continue };
        match (Value::new(scalar, bits), words.get_mut(definition.position..definition.end())) {
            (Value::Bool(value), Some([first, ..])) => {
                *first = *first & !0xffff | if value { Op::SpecConstantTrue } else { Op::SpecConstantFalse } as u32;
            }
            (value, Some([_, _, _, literal @ ..])) => {
                let bits = if let Value::Int(extended) = value { extended as u64 } else { bits };
                literal.iter_mut().zip([bits as u32, (bits >> 32) as u32]).for_each(|(word, new)| *word = new);
            }
            _ => {}
        }
    }
    words
}
