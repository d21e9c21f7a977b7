//! The floats that a search looks for, and the integers that may hold their bits.

use std::fmt;

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::Op;

use super::ShaderValue;
use super::values::{Shapes, words_of};
use super::variables::Paths;
use crate::inspect::Value;
use crate::inspect::grammar::id_operands;
use crate::instruction::{Id, Instruction};
use crate::instrument::function::Function;
use crate::{Scalar, ScalarKind};

/// The floats that a search looks for.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BadValue {
    Nan,
    Infinity,
    NanOrInfinity,
    /// Below the first number or above the second.
    Outside([f32; 2]),
}

impl fmt::Display for BadValue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nan => out.write_str("a NaN"),
            Self::Infinity => out.write_str("an infinity"),
            Self::NanOrInfinity => out.write_str("a NaN or an infinity"),
            Self::Outside([min, max]) => write!(out, "a value outside {min} to {max}"),
        }
    }
}

impl BadValue {
    fn holds(self, number: f64) -> bool {
        match self {
            Self::Nan => number.is_nan(),
            Self::Infinity => number.is_infinite(),
            Self::NanOrInfinity => !number.is_finite(),
            Self::Outside([min, max]) => number < min.into() || number > max.into(),
        }
    }

    /// With `takes_bits`, integers count as the floats that have their bits.
    #[doc(hidden)]
    pub fn is_in(self, value: &ShaderValue, takes_bits: bool) -> bool {
        let of_bits = |bits: u32| takes_bits && self.holds(f32::from_bits(bits).into());
        value.scalars().into_iter().any(|scalar| match scalar {
            Value::Float(number) => self.holds(number.into()),
            Value::Double(number) => self.holds(number),
            Value::Uint(bits) => u32::try_from(bits).is_ok_and(of_bits),
            Value::Int(bits) => i32::try_from(bits).is_ok_and(|bits| of_bits(bits.cast_unsigned())),
            Value::Bool(_) => false,
        })
    }

    /// The same as code. Each scalar comes with whether it counts as a float.
    pub(super) fn test(self, function: &mut Function, scalars: &[(Scalar, bool)], words: &[Id]) -> Id {
        let (zero, mut words) = (function.editor.constant(0), words.iter().copied());
        let mut any = function.boolean(Op::INotEqual, &[zero, zero]);
        for &(scalar, is_float) in scalars {
            let own = Vec::from_iter(words.by_ref().take(words_of(scalar) as usize));
            if is_float {
                let is_bad = self.test_one(function, &own);
                any = function.boolean(Op::LogicalOr, &[any, is_bad]);
            }
        }
        any
    }

    /// It goes by the bits, since a compiler may assume that no float is NaN.
    fn test_one(self, function: &mut Function, words: &[Id]) -> Id {
        let [zero, one, magnitude] = [0, 1, u32::MAX >> 1].map(|it| function.editor.constant(it));
        let float = function.editor.data_type(Op::TypeFloat, &[32]);
        let op = match self {
            Self::Nan => Op::UGreaterThan,
            Self::Infinity => Op::IEqual,
            Self::NanOrInfinity => Op::UGreaterThanEqual,
            Self::Outside(limits) => {
                let number = if let [_, _] = words {
                    let (pair, double) = (function.editor.word_pair(), function.editor.data_type(Op::TypeFloat, &[64]));
                    let both = function.value(Op::CompositeConstruct, pair, words);
                    let wide = function.value(Op::Bitcast, double, &[both]);
                    function.value(Op::FConvert, float, &[wide])
                } else {
                    function.value(Op::Bitcast, float, words)
                };
                let [min, max] = limits.map(|limit| {
                    let bits = function.editor.constant(limit.to_bits());
                    function.value(Op::Bitcast, float, &[bits])
                });
                let beyond = [[number, min], [max, number]].map(|pair| function.boolean(Op::FOrdLessThan, &pair));
                return function.boolean(Op::LogicalOr, &beyond);
            }
        };
        let (bits, infinity) = match *words {
            [low, high] => {
                let has_low = function.boolean(Op::INotEqual, &[low, zero]);
                let sticky = function.word(Op::Select, &[has_low, one, zero]);
                (function.word(Op::BitwiseOr, &[high, sticky]), (f64::INFINITY.to_bits() >> 32) as u32)
            }
            _ => (words.first().copied().unwrap_or(zero), f32::INFINITY.to_bits()),
        };
        let (bits, infinity) = (function.word(Op::BitwiseAnd, &[bits, magnitude]), function.editor.constant(infinity));
        function.boolean(op, &[bits, infinity])
    }
}

/// Whether it only moves bits.
#[rustfmt::skip]
pub fn is_move(op: Op) -> bool {
    use Op::*;
    matches!(op,
        Bitcast | Phi | Select | CopyObject | CopyLogical | CompositeConstruct | CompositeExtract | CompositeInsert
        | VectorShuffle | VectorExtractDynamic | VectorInsertDynamic
    )
}

/// The values that the bits of a float may be moved to. Translation layers keep floats in memory that they declare as
/// integers.
pub fn reached_by_floats(functions: &[(Id, Vec<Instruction>)], paths: &Paths, shapes: &mut Shapes) -> FxHashSet<Id> {
    let (module, mut targets, mut pending) = (shapes.types.module, FxHashMap::<Id, Vec<Id>>::default(), Vec::new());
    let mut join = |from, to| targets.entry(from).or_default().push(to);
    for (function, instruction) in functions.iter().flat_map(|(id, body)| body.iter().map(move |it| (*id, *it))) {
        match (instruction.op, instruction.operands) {
            (Some(Op::Store), &[pointer, value, ..]) => join(value, paths.of(pointer).root),
            (Some(Op::Load), &[_, value, pointer, ..]) => join(paths.of(pointer).root, value),
            (Some(Op::ReturnValue), &[value]) => join(value, function),
            (Some(Op::FunctionCall), &[_, value, callee, ref arguments @ ..]) => {
                join(callee, value);
                for (&parameter, &argument) in
                    module.functions.get(&callee).iter().flat_map(|it| &it.parameters).zip(arguments)
                {
                    join(argument, parameter);
                    join(parameter, argument);
                }
            }
            (Some(op), &[_, value, first, ..]) if is_move(op) => {
                id_operands(instruction).into_iter().for_each(|from| join(from, value));
                let is_float = |scalar: &Scalar| *scalar == Scalar { scalar: ScalarKind::Float, bits: 32 };
                let is_from_float = shapes.of_value(first).is_some_and(|shape| shape.scalars().iter().all(is_float));
                pending.extend((op == Op::Bitcast && is_from_float).then_some(value));
            }
            _ => {}
        }
    }
    let mut reached = FxHashSet::default();
    while let Some(id) = pending.pop() {
        if reached.insert(id) {
            pending.extend(targets.remove(&id).unwrap_or_default());
        }
    }
    reached
}
