//! Follows a bad float back through a trace, to the instruction that made it.

use spirv::Op;

use super::floats::is_move;
use super::{BadValue, NamedValue, ShaderValue, Step, StepKind};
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

/// The indices that lead to one scalar of a value.
type Component = Vec<u64>;

/// The last of the steps is the one that wrote the value.
pub fn origin(module: &Module, mut steps: &[Step], bad: BadValue) -> Option<Origin> {
    let written = steps.last()?.written()?;
    let mut component = first_bad(written, bad, false).or_else(|| first_bad(written, bad, true)).unwrap_or_default();
    let (mut is_used_as_float, mut is_computed_with) = (bad.is_in(written, false), false);
    let (mut is_write, mut bitcast) = (true, None);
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
        is_computed_with |= computes_float;
        bitcast = (instruction.op == Some(Op::Bitcast)).then_some((step, earlier, instruction)).or(bitcast);
        let search = Search { module, earlier, bad, takes_bits: is_moved };
        let source = (!is_read && (is_moved || computes_float)).then(|| search.source(step, instruction, &component));
        if let Some((position, within)) = source.flatten() {
            (steps, component, is_write) = (earlier.get(..=position)?, within, false);
            continue;
        }
        let is_integer = !is_moved && !computes_float;
        // Bits from integer arithmetic are a float once a float is computed from them.
        let (step, earlier, instruction) =
            bitcast.filter(|_| is_integer && is_computed_with).unwrap_or((step, earlier, instruction));
        let kind = match (is_used_as_float && (!is_integer || is_computed_with), is_read) {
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

fn first_bad(value: &ShaderValue, bad: BadValue, takes_bits: bool) -> Option<Component> {
    if let ShaderValue::Scalar(_) = value {
        return bad.is_in(value, takes_bits).then(Vec::new);
    }
    (0..).zip(value.parts()).find_map(|(index, part)| Some([vec![index], first_bad(part, bad, takes_bits)?].concat()))
}

fn part_of<'v>(value: &'v ShaderValue, component: &[u64]) -> Option<&'v ShaderValue> {
    component.iter().try_fold(value, |value, &index| value.parts().get(index as usize).copied())
}

/// Looks for the earlier step from which a step has one bad scalar. A result is its position, and the scalar there.
struct Search<'s> {
    module: &'s Module,
    earlier: &'s [Step],
    bad: BadValue,
    takes_bits: bool,
}

impl Search<'_> {
    fn source(&self, step: &Step, instruction: Instruction, component: &[u64]) -> Option<(usize, Component)> {
        if step.kind == StepKind::Load {
            return self.store(step, component);
        } else if step.kind == StepKind::Value && instruction.op == Some(Op::FunctionCall) {
            return Some((self.earlier.iter().rposition(|it| it.kind == StepKind::Return)?, component.into()));
        } else if let Some((operand, within)) = self.moved_from(instruction, component) {
            return self.operand(operand, Some(&within));
        }
        // Most instructions work on each component by itself.
        let operands = id_operands(instruction);
        let among = |component| operands.iter().filter_map(|&id| self.operand(id, component)).max();
        among(Some(component)).or_else(|| among(None))
    }

    /// Without a component, any that is bad.
    fn bad_in(&self, value: &ShaderValue, component: Option<&[u64]>) -> Option<Component> {
        let within = first_bad(part_of(value, component.unwrap_or_default())?, self.bad, self.takes_bits)?;
        Some([component.unwrap_or_default(), &within].concat())
    }

    fn operand(&self, id: Id, component: Option<&[u64]>) -> Option<(usize, Component)> {
        if self.module.definition(id)?.op? == Op::FunctionParameter {
            let mut calls = self.earlier.iter().enumerate().rev().filter(|(_, it)| it.kind == StepKind::Call);
            return calls.find_map(|(position, call)| {
                Some((position, call.operands.iter().find_map(|it| self.bad_in(&it.value, component))?))
            });
        }
        let position = definition(self.module, self.earlier, id)?;
        Some((position, self.bad_in(self.earlier.get(position)?.value.as_ref()?, component)?))
    }

    /// The last store to that scalar. If its value was too large to record, the last store of any bad value.
    fn store(&self, load: &Step, component: &[u64]) -> Option<(usize, Component)> {
        let stores = || self.earlier.iter().enumerate().rev().filter(|(_, it)| it.kind == StepKind::Store);
        let scalar = load.location.as_ref().map(|location| [location, component].concat()).unwrap_or_default();
        let own =
            stores().find_map(|(position, it)| Some((position, it, scalar.strip_prefix(it.location.as_deref()?)?)));
        let bad_in = |position, store: &Step, within| Some((position, self.bad_in(store.value.as_ref()?, within)?));
        let own = own.and_then(|(position, store, within)| bad_in(position, store, Some(within)));
        own.or_else(|| stores().find_map(|(position, store)| bad_in(position, store, None)))
    }

    /// The operand and its component that an instruction copies to this component.
    fn moved_from(&self, instruction: Instruction, component: &[u64]) -> Option<(Id, Component)> {
        let wide = |indices: &[u32]| Vec::from_iter(indices.iter().copied().map(u64::from));
        let length = |id| {
            let vector = self.module.type_of(id).filter(|it| it.op == Some(Op::TypeVector));
            vector.and_then(|it| it.operand(2).ok()).map(u64::from)
        };
        // Among the scalars of several vectors and scalars.
        let nth = |ids: &[Id], mut index: u64| {
            ids.iter().find_map(|&id| {
                let own = index;
                index = index.wrapping_sub(length(id).unwrap_or(1));
                (own < length(id).unwrap_or(1)).then(|| (id, Vec::from_iter(length(id).map(|_| own))))
            })
        };
        match (instruction.op?, instruction.operands) {
            (Op::CompositeExtract, &[_, _, from, ref indices @ ..]) => {
                Some((from, [&wide(indices), component].concat()))
            }
            (Op::CompositeInsert, &[_, _, part, into, ref indices @ ..]) => Some(
                component.strip_prefix(&wide(indices)[..]).map_or((into, component.into()), |it| (part, it.into())),
            ),
            (Op::CompositeConstruct, &[_, result, ref parts @ ..]) => {
                let (&first, rest) = component.split_first()?;
                length(result).map_or_else(|| Some((*parts.get(first as usize)?, rest.into())), |_| nth(parts, first))
            }
            (Op::VectorShuffle, &[_, _, one, other, ref chosen @ ..]) => {
                nth(&[one, other], (*chosen.get(*component.first()? as usize)?).into())
            }
            (Op::Select, &[_, _, condition, one, other]) => {
                let condition = self.earlier.get(definition(self.module, self.earlier, condition)?)?.value.as_ref()?;
                let is_true = part_of(condition, component).unwrap_or(condition).numbers() == [1.0];
                Some((if is_true { one } else { other }, component.into()))
            }
            _ => None,
        }
    }
}
