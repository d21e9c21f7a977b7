//! The values of scalar constants after specialization, which is what array lengths and fixed branches are made of.

use rustc_hash::FxHashMap;
use spirv::{Decoration, Op};

use crate::Module;
use crate::instruction::{Id, Instruction};

#[derive(Clone, Copy)]
struct Scalar {
    /// Zero above `width`.
    bits: u64,
    /// From 1 (a Boolean) to 64.
    width: u32,
}

impl Scalar {
    fn float(self) -> Option<f64> {
        match self.width {
            32 => Some(f32::from_bits(self.bits as u32).into()),
            64 => Some(f64::from_bits(self.bits)),
            _ => None,
        }
    }

    fn signed(self) -> i64 {
        ((self.bits << (64 - self.width)) as i64) >> (64 - self.width)
    }
}

pub struct Constants {
    scalars: FxHashMap<Id, Scalar>,
}

impl Constants {
    pub fn evaluate(module: &Module, specialization: &[(u32, &[u8])]) -> Self {
        let specialization: FxHashMap<u32, &[u8]> = specialization.iter().copied().collect();
        let mut constants = Self { scalars: FxHashMap::default() };
        for &id in &module.constants {
            let Some(width) = scalar_width(module, id) else { continue };
            let given =
                module.decorations.of(id).value(Decoration::SpecId).and_then(|spec_id| specialization.get(&spec_id));
            let bits = match given {
                Some(bytes) if width == 1 => Some(u64::from(bytes.iter().take(8).any(|&byte| byte != 0))),
                Some(bytes) => Some(bytes.iter().take(8).rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte))),
                None => module.definition(id).and_then(|definition| constants.declared_value(module, definition)),
            };
            constants.keep(id, bits, width);
        }
        constants
    }

    /// Also evaluates what functions compute from constants alone.
    pub fn fold_functions(&mut self, module: &Module) {
        for instruction in module.instructions().skip_while(|instruction| instruction.op != Some(Op::Function)) {
            if let (Some(op), Some(id)) = (instruction.op, module.result_of(instruction))
                && let Some(width) = scalar_width(module, id)
            {
                self.keep(id, self.operation(module, op, instruction.operands_from(2)), width);
            }
        }
    }

    fn keep(&mut self, id: Id, bits: Option<u64>, width: u32) {
        self.scalars.extend(bits.map(|bits| (id, Scalar { bits: bits & (u64::MAX >> (64 - width)), width })));
    }

    /// `None` if the value is undefined, or comes from an operation that is not evaluated here.
    pub fn value(&self, id: Id) -> Option<u64> {
        self.scalars.get(&id).map(|scalar| scalar.bits)
    }

    fn declared_value(&self, module: &Module, definition: Instruction) -> Option<u64> {
        match (definition.op?, definition.operands_from(2)) {
            (Op::ConstantTrue | Op::SpecConstantTrue, _) => Some(1),
            (Op::ConstantFalse | Op::SpecConstantFalse | Op::ConstantNull, _) => Some(0),
            (Op::Constant | Op::SpecConstant, &[low]) => Some(low.into()),
            (Op::Constant | Op::SpecConstant, &[low, high]) => Some(u64::from(high) << 32 | u64::from(low)),
            (Op::SpecConstantOp, &[op, ref operands @ ..]) => self.operation(module, Op::from_u32(op)?, operands),
            _ => None,
        }
    }

    fn operation(&self, module: &Module, op: Op, operands: &[u32]) -> Option<u64> {
        let scalar = |id| self.scalars.get(&id).copied();
        match (op, operands) {
            (Op::CompositeExtract, &[composite, ref indices @ ..]) => {
                self.value(indices.iter().try_fold(composite, |id, &index| constituent(module, id, index))?)
            }
            (Op::Select, &[condition, yes, no]) => self.value(if self.value(condition)? != 0 { yes } else { no }),
            // One constant side may settle it.
            (Op::LogicalAnd, sides) if sides.iter().any(|&side| self.value(side) == Some(0)) => Some(0),
            (Op::LogicalOr, sides) if sides.iter().any(|&side| self.value(side) == Some(1)) => Some(1),
            (_, &[a]) => unary(op, scalar(a)?),
            (_, &[a, b]) => binary(op, scalar(a)?, scalar(b)?),
            _ => None,
        }
    }
}

fn scalar_width(module: &Module, id: Id) -> Option<u32> {
    let definition = module.type_of(id)?;
    match (definition.op?, definition.operands) {
        (Op::TypeBool, _) => Some(1),
        (Op::TypeInt | Op::TypeFloat, &[_, width @ 2..=64, ..]) => Some(width),
        _ => None,
    }
}

fn constituent(module: &Module, composite: Id, index: u32) -> Option<Id> {
    let definition = module.definition(composite)?;
    let index = match definition.op? {
        Op::ConstantComposite | Op::SpecConstantComposite => index as usize,
        Op::ConstantCompositeReplicateEXT | Op::SpecConstantCompositeReplicateEXT => 0,
        _ => return None,
    };
    definition.operands_from(2).get(index).copied()
}

fn unary(op: Op, a: Scalar) -> Option<u64> {
    Some(match op {
        Op::UConvert | Op::Bitcast | Op::CopyObject => a.bits,
        Op::SConvert => a.signed() as u64,
        Op::SNegate => a.bits.wrapping_neg(),
        Op::Not | Op::LogicalNot => !a.bits,
        _ => return None,
    })
}

fn binary(op: Op, a: Scalar, b: Scalar) -> Option<u64> {
    let shift = u32::try_from(b.bits).ok().filter(|&shift| shift < a.width);
    Some(match op {
        Op::IAdd => a.bits.wrapping_add(b.bits),
        Op::ISub => a.bits.wrapping_sub(b.bits),
        Op::IMul => a.bits.wrapping_mul(b.bits),
        Op::UDiv => a.bits.checked_div(b.bits)?,
        Op::UMod => a.bits.checked_rem(b.bits)?,
        Op::SDiv => a.signed().checked_div(b.signed())? as u64,
        Op::SRem => a.signed().checked_rem(b.signed())? as u64,
        Op::SMod => {
            // The result takes the sign of the divisor.
            let remainder = a.signed().checked_rem(b.signed())?;
            let crosses = remainder != 0 && (remainder < 0) != (b.signed() < 0);
            (if crosses { remainder + b.signed() } else { remainder }) as u64
        }
        Op::ShiftLeftLogical => a.bits << shift?,
        Op::ShiftRightLogical => a.bits >> shift?,
        Op::ShiftRightArithmetic => (a.signed() >> shift?) as u64,
        Op::BitwiseOr | Op::LogicalOr => a.bits | b.bits,
        Op::BitwiseAnd | Op::LogicalAnd => a.bits & b.bits,
        Op::BitwiseXor => a.bits ^ b.bits,
        Op::IEqual | Op::LogicalEqual => (a.bits == b.bits).into(),
        Op::INotEqual | Op::LogicalNotEqual => (a.bits != b.bits).into(),
        Op::ULessThan => (a.bits < b.bits).into(),
        Op::ULessThanEqual => (a.bits <= b.bits).into(),
        Op::UGreaterThan => (a.bits > b.bits).into(),
        Op::UGreaterThanEqual => (a.bits >= b.bits).into(),
        Op::SLessThan => (a.signed() < b.signed()).into(),
        Op::SLessThanEqual => (a.signed() <= b.signed()).into(),
        Op::SGreaterThan => (a.signed() > b.signed()).into(),
        Op::SGreaterThanEqual => (a.signed() >= b.signed()).into(),
        _ => compare_floats(op, a.float()?, b.float()?)?.into(),
    })
}

fn compare_floats(op: Op, a: f64, b: f64) -> Option<bool> {
    let order = a.partial_cmp(&b)?;
    Some(match op {
        Op::FOrdEqual | Op::FUnordEqual => order.is_eq(),
        Op::FOrdNotEqual | Op::FUnordNotEqual => order.is_ne(),
        Op::FOrdLessThan | Op::FUnordLessThan => order.is_lt(),
        Op::FOrdLessThanEqual | Op::FUnordLessThanEqual => order.is_le(),
        Op::FOrdGreaterThan | Op::FUnordGreaterThan => order.is_gt(),
        Op::FOrdGreaterThanEqual | Op::FUnordGreaterThanEqual => order.is_ge(),
        _ => return None,
    })
}
