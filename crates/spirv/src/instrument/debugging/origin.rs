//! Follows a bad float back through a trace, to the instruction that made it.

use spirv::Op;

use super::floats::is_move;
use super::{BadValue, NamedValue, Step, StepKind};
use crate::Module;
use crate::inspect::Value;
use crate::inspect::grammar::id_operands;
use crate::instruction::{Id, Instruction};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OriginKind {
    /// The instruction made it from sound operands.
    Made,
    /// It was in an input, a buffer or an image already.
    Read,
    /// The bits are those of an integer.
    NotAFloat,
}

#[derive(Debug, Clone)]
pub struct Origin {
    pub kind: OriginKind,
    /// With the values of those of its operands that are not constants.
    pub step: Step,
}

/// The last of the steps is the one that wrote the value.
pub fn origin(module: &Module, mut steps: &[Step], bad: BadValue) -> Option<Origin> {
    let mut is_used_as_float = steps.last()?.written().is_some_and(|value| bad.is_in(value, false));
    let mut is_write = true;
    loop {
        let (step, earlier) = steps.split_last()?;
        let instruction = Instruction::at(module.words(), step.byte / 4)?;
        let is_read = match step.kind {
            StepKind::Load => !step.is_local() && !step.is_stage_output(),
            StepKind::ImageRead => true,
            StepKind::Atomic => !is_write,
            _ => false,
        };
        let is_moved =
            step.kind != StepKind::Value || instruction.op.is_some_and(|op| is_move(op) || op == Op::FunctionCall);
        let is_float = |value: &Value| matches!(value, Value::Float(_) | Value::Double(_));
        let computes_float = !is_moved && step.value.as_ref().is_some_and(|it| it.scalars().iter().any(is_float));
        is_used_as_float |= computes_float;
        let source = (!is_read && (is_moved || computes_float))
            .then(|| source(module, earlier, (step, instruction), bad, is_moved));
        if let Some(position) = source.flatten() {
            (steps, is_write) = (earlier.get(..=position)?, false);
            continue;
        }
        let kind = match (is_used_as_float && (is_moved || computes_float), is_read) {
            (false, _) => OriginKind::NotAFloat,
            (true, true) => OriginKind::Read,
            (true, false) => OriginKind::Made,
        };
        let mut step = step.clone();
        if step.kind == StepKind::Value {
            let operand = |id| {
                let from = earlier.get(definition(module, earlier, id)?)?;
                Some(NamedValue::new(from.instruction.split(' ').next()?, from.value.clone()?))
            };
            step.operands = id_operands(instruction).into_iter().filter_map(operand).collect();
        }
        return Some(Origin { kind, step });
    }
}

/// The position of the latest step that computed a value.
fn definition(module: &Module, steps: &[Step], id: Id) -> Option<usize> {
    let byte = 4 * module.definition(id).filter(|it| it.op.is_some_and(|op| !op.is_constant()))?.position;
    steps.iter().rposition(|step| step.byte == byte && step.kind != StepKind::Call)
}

/// The position of the earlier step from which a step has the bad value.
fn source(
    module: &Module,
    earlier: &[Step],
    (step, instruction): (&Step, Instruction),
    bad: BadValue,
    takes_bits: bool,
) -> Option<usize> {
    let holds_it = |step: &Step| step.value.as_ref().is_some_and(|value| bad.is_in(value, takes_bits));
    if step.kind == StepKind::Load {
        let stores_it = |other: &Step| other.kind == StepKind::Store && holds_it(other);
        // A part of a variable, and one that a function is passed, go by other names.
        let own = earlier.iter().rposition(|other| stores_it(other) && other.name == step.name);
        return own.or_else(|| earlier.iter().rposition(stores_it));
    } else if step.kind == StepKind::Value && instruction.op == Some(Op::FunctionCall) {
        return earlier.iter().rposition(|other| other.kind == StepKind::Return);
    }
    let passes_it =
        |call: &Step| call.kind == StepKind::Call && call.operands.iter().any(|it| bad.is_in(&it.value, takes_bits));
    let of_operand = |id| match module.definition(id)?.op? {
        Op::FunctionParameter => earlier.iter().rposition(passes_it),
        _ => definition(module, earlier, id).filter(|&position| earlier.get(position).is_some_and(holds_it)),
    };
    id_operands(instruction).into_iter().filter_map(of_operand).max()
}
