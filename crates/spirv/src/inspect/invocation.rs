//! Tells an invocation's own element of an array from those of the others.

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{BuiltIn, Decoration, Op};

use crate::inspect::entry::Context;
use crate::instruction::Id;

/// The values that are `InvocationId` for certain: its loads, their casts, and loads of variables that hold only those.
pub fn own_invocation(context: &Context) -> FxHashSet<Id> {
    let module = context.module;
    let is_built_in = |id| module.decorations.of(id).value(Decoration::BuiltIn) == Some(BuiltIn::InvocationId as u32);
    let mut holders: FxHashSet<Id> = context.globals.iter().copied().filter(|&id| is_built_in(id)).collect();
    let (mut values, mut writes) = (FxHashSet::default(), FxHashMap::<Id, u32>::default());
    if holders.is_empty() {
        return values;
    }
    for instruction in module.instructions() {
        let written = match instruction.op {
            Some(Op::Store | Op::CopyMemory) => instruction.operands.get(..1).unwrap_or_default(),
            Some(Op::FunctionCall | Op::ExtInst) => instruction.operands_from(3),
            _ => &[],
        };
        written.iter().for_each(|&id| *writes.entry(id).or_default() += 1);
    }
    for instruction in module.instructions() {
        match (instruction.op, instruction.operands) {
            (Some(Op::Load), &[_, result, pointer, ..]) if holders.contains(&pointer) => values.insert(result),
            (Some(Op::Bitcast | Op::CopyObject), &[_, result, value]) if values.contains(&value) => {
                values.insert(result)
            }
            (Some(Op::Store), &[pointer, value, ..]) if values.contains(&value) && writes.get(&pointer) == Some(&1) => {
                holders.insert(pointer)
            }
            _ => false,
        };
    }
    values
}
