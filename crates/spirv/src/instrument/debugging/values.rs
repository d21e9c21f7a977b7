//! A shader's values as the words that it stores, and back.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};
use spirv::{Op, StorageClass};

use crate::inspect::Value;
use crate::instruction::Id;
use crate::instrument::editor::Editor;
use crate::types::{MAX_NESTING, Type, Types};
use crate::{Scalar, ScalarKind};

/// Each word costs a store. A larger value is a copy of a whole array, whose elements show where they are used.
const MAX_WORDS: u32 = 128;
const ADDRESS: Scalar = Scalar { scalar: ScalarKind::Uint, bits: 64 };

/// What a shader computed. In JSON it is a number, a list or an object, and NaN and the infinities are strings.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(from = "Parsed")]
#[non_exhaustive]
pub enum ShaderValue {
    Scalar(Value),
    /// A vector, an array, or the columns of a matrix.
    List(Vec<ShaderValue>),
    Struct(Vec<(Arc<str>, ShaderValue)>),
}

impl ShaderValue {
    /// All that it holds, in order.
    pub fn scalars(&self) -> Vec<Value> {
        match self {
            Self::Scalar(value) => vec![*value],
            Self::List(items) => items.iter().flat_map(Self::scalars).collect(),
            Self::Struct(members) => members.iter().flat_map(|(_, value)| value.scalars()).collect(),
        }
    }

    /// The same as numbers, with 1 for true.
    pub fn numbers(&self) -> Vec<f64> {
        let number = |value| match value {
            Value::Bool(value) => f64::from(u8::from(value)),
            Value::Int(value) => value as f64,
            Value::Uint(value) => value as f64,
            Value::Float(value) => value.into(),
            Value::Double(value) => value,
        };
        self.scalars().into_iter().map(number).collect()
    }

    /// Its elements or members, if it has any.
    pub(super) fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Scalar(_) => Vec::new(),
            Self::List(items) => items.iter().collect(),
            Self::Struct(members) => members.iter().map(|(_, value)| value).collect(),
        }
    }

    pub(super) fn of_numbers(scalar: Scalar, count: u32, words: &mut dyn Iterator<Item = u32>) -> Self {
        let mut next = || {
            let low = u64::from(words.next().unwrap_or(0));
            Self::Scalar(match scalar.bits {
                64 => Value::new(scalar, low | u64::from(words.next().unwrap_or(0)) << 32),
                _ => Value::new(Scalar { bits: 32, ..scalar }, low),
            })
        };
        if count == 1 { next() } else { Self::List((0..count).map(|_| next()).collect()) }
    }
}

impl fmt::Display for ShaderValue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Scalar(value) => value.fmt(out),
            Self::List(items) => write!(out, "({})", Vec::from_iter(items.iter().map(Self::to_string)).join(", ")),
            Self::Struct(members) => {
                let members = members.iter().map(|(name, value)| format!("{name}: {value}"));
                write!(out, "{{{}}}", Vec::from_iter(members).join(", "))
            }
        }
    }
}

impl Serialize for ShaderValue {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Scalar(value) => value.serialize(out),
            Self::List(items) => items.serialize(out),
            Self::Struct(members) => out.collect_map(members.iter().map(|(name, value)| (name, value))),
        }
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Parsed {
    Bool(bool),
    Uint(u64),
    Int(i64),
    Double(f64),
    NotFinite(String),
    List(Vec<ShaderValue>),
    Struct(BTreeMap<Arc<str>, ShaderValue>),
}

impl From<Parsed> for ShaderValue {
    fn from(parsed: Parsed) -> Self {
        match parsed {
            Parsed::Bool(value) => Self::Scalar(Value::Bool(value)),
            Parsed::Uint(value) => Self::Scalar(Value::Uint(value)),
            Parsed::Int(value) => Self::Scalar(Value::Int(value)),
            Parsed::Double(value) => Self::Scalar(Value::Double(value)),
            Parsed::NotFinite(text) => Self::Scalar(Value::Double(text.parse().unwrap_or(f64::NAN))),
            Parsed::List(items) => Self::List(items),
            Parsed::Struct(members) => Self::Struct(members.into_iter().collect()),
        }
    }
}

/// A type whose values can be recorded. A scalar of 64 bits takes two words, and any other is widened to one.
#[derive(Debug)]
pub struct Shape {
    id: Id,
    form: Form,
    pub words: u32,
}

#[derive(Debug)]
enum Form {
    /// A scalar or a vector.
    Numbers {
        component: Id,
        scalar: Scalar,
        count: u32,
    },
    Address,
    List(Arc<Shape>, u32),
    Struct(Vec<(Arc<str>, Arc<Shape>)>),
}

pub fn words_of(scalar: Scalar) -> u32 {
    scalar.bits.div_ceil(32)
}

impl Shape {
    pub fn float(editor: &mut Editor) -> Arc<Self> {
        let (id, scalar) = (editor.data_type(Op::TypeFloat, &[32]), Scalar { scalar: ScalarKind::Float, bits: 32 });
        Arc::new(Self { id, form: Form::Numbers { component: id, scalar, count: 1 }, words: 1 })
    }

    pub fn decode(&self, words: &mut dyn Iterator<Item = u32>) -> ShaderValue {
        match &self.form {
            Form::Numbers { scalar, count, .. } => ShaderValue::of_numbers(*scalar, *count, words),
            Form::Address => ShaderValue::of_numbers(ADDRESS, 1, words),
            Form::List(element, count) => ShaderValue::List((0..*count).map(|_| element.decode(words)).collect()),
            Form::Struct(members) => {
                ShaderValue::Struct(members.iter().map(|(name, shape)| (name.clone(), shape.decode(words))).collect())
            }
        }
    }

    pub fn scalars(&self) -> Vec<Scalar> {
        match &self.form {
            Form::Numbers { scalar, count, .. } => vec![*scalar; *count as usize],
            Form::Address => vec![ADDRESS],
            Form::List(element, count) => element.scalars().repeat(*count as usize),
            Form::Struct(members) => members.iter().flat_map(|(_, shape)| shape.scalars()).collect(),
        }
    }

    /// Whether its words are its bits.
    pub fn is_unwidened(&self) -> bool {
        matches!(self.form, Form::Numbers { scalar: Scalar { bits: 32 | 64, .. }, .. })
    }

    /// The first word of the part that these literal indices choose.
    pub fn offset_of(&self, indices: &[u32]) -> Option<u32> {
        let Some((&index, rest)) = indices.split_first() else { return Some(0) };
        match &self.form {
            Form::Numbers { scalar, count, .. } => (index < *count).then(|| index * words_of(*scalar)),
            Form::Address => None,
            Form::List(element, count) if index < *count => Some(index * element.words + element.offset_of(rest)?),
            Form::List(..) => None,
            Form::Struct(members) => {
                let before: u32 = members.iter().take(index as usize).map(|(_, shape)| shape.words).sum();
                Some(before + members.get(index as usize)?.1.offset_of(rest)?)
            }
        }
    }

    /// Inserts the code that takes a value apart, and adds its words.
    pub fn flatten(&self, editor: &mut Editor, at: usize, value: Id, words: &mut Vec<Id>) {
        let mut part = |editor: &mut Editor, index, shape: &Self| {
            let part = editor.insert(at, Op::CompositeExtract, shape.id, &[value, index]);
            shape.flatten(editor, at, part, words);
        };
        match self.form {
            Form::List(ref element, count) => (0..count).for_each(|index| part(editor, index, element)),
            Form::Struct(ref members) => (0..).zip(members).for_each(|(index, (_, shape))| part(editor, index, shape)),
            Form::Address => words.extend(halves(editor, at, value)),
            Form::Numbers { component, scalar, count } => {
                let (value, component) = match scalar.bits {
                    ..32 => widen(editor, at, value, scalar, count),
                    _ => (value, component),
                };
                let (word, [zero, one]) = (editor.word(), [0, 1].map(|it| editor.constant(it)));
                for index in 0..count {
                    let own = if count == 1 {
                        value
                    } else {
                        editor.insert(at, Op::CompositeExtract, component, &[value, index])
                    };
                    match (scalar.scalar, scalar.bits) {
                        (_, 64) => words.extend(halves(editor, at, own)),
                        (ScalarKind::Bool, _) => words.push(editor.insert(at, Op::Select, word, &[own, one, zero])),
                        _ if component == word => words.push(own),
                        _ => words.push(editor.insert(at, Op::Bitcast, word, &[own])),
                    }
                }
            }
        }
    }
}

fn halves(editor: &mut Editor, at: usize, value: Id) -> [Id; 2] {
    let (word, pair) = (editor.word(), editor.word_pair());
    let both = editor.insert(at, Op::Bitcast, pair, &[value]);
    [0, 1].map(|half| editor.insert(at, Op::CompositeExtract, word, &[both, half]))
}

/// With only the storage capability, a narrow vector may be converted and nothing else. Returns the component type too.
fn widen(editor: &mut Editor, at: usize, value: Id, scalar: Scalar, count: u32) -> (Id, Id) {
    let (op, wide) = match scalar.scalar {
        ScalarKind::Int => (Op::SConvert, editor.data_type(Op::TypeInt, &[32, 1])),
        ScalarKind::Uint => (Op::UConvert, editor.word()),
        _ => (Op::FConvert, editor.data_type(Op::TypeFloat, &[32])),
    };
    let whole = if count > 1 { editor.data_type(Op::TypeVector, &[wide, count]) } else { wide };
    (editor.insert(at, op, whole, &[value]), wide)
}

pub struct Shapes<'t> {
    pub types: &'t Types<'t>,
    known: FxHashMap<Id, Option<Arc<Shape>>>,
}

impl<'t> Shapes<'t> {
    pub fn new(types: &'t Types<'t>) -> Self {
        Self { types, known: FxHashMap::default() }
    }

    /// `None` for a pointer, a handle, or a value that is too large.
    pub fn of_value(&mut self, value: Id) -> Option<Arc<Shape>> {
        self.of_type(self.types.module.type_of(value)?.operand(0).ok()?, 0)
    }

    fn of_type(&mut self, id: Id, nesting: u32) -> Option<Arc<Shape>> {
        if !self.known.contains_key(&id) && nesting <= MAX_NESTING {
            // A type that contains itself finds this.
            self.known.insert(id, None);
            let shape = self.describe(id, nesting).filter(|shape| (1..=MAX_WORDS).contains(&shape.words));
            self.known.insert(id, shape.map(Arc::new));
        }
        self.known.get(&id)?.clone()
    }

    fn describe(&mut self, id: Id, nesting: u32) -> Option<Shape> {
        let types = self.types;
        let numbers = |component, count| {
            let scalar = types.scalar(component).filter(|it| it.scalar != ScalarKind::OtherFloat)?;
            Some((Form::Numbers { component, scalar, count }, count * words_of(scalar)))
        };
        let (form, words) = match types.get(id).ok()? {
            Type::Vector { component, count: count @ 2..=4 } => numbers(component, count)?,
            Type::Matrix { column: element, count } | Type::Array { element, length: Some(count) } => {
                let element = self.of_type(element, nesting + 1)?;
                let words = element.words.checked_mul(count)?;
                (Form::List(element, count), words)
            }
            Type::Struct { members } => {
                let member = |(index, &member)| {
                    let name = types.module.member_name(id, index).map_or_else(|| format!("_m{index}"), String::from);
                    Some((name.into(), self.of_type(member, nesting + 1)?))
                };
                let members: Vec<(Arc<str>, _)> = (0..).zip(members).map(member).collect::<Option<_>>()?;
                let words = members.iter().map(|(_, shape)| shape.words).sum();
                (Form::Struct(members), words)
            }
            Type::Pointer { .. } => {
                let class = types.module.definition(id)?.operand(1).ok()?;
                (class == StorageClass::PhysicalStorageBuffer as u32).then_some((Form::Address, 2))?
            }
            _ => numbers(id, 1)?,
        };
        Some(Shape { id, form, words })
    }
}
