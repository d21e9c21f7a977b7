//! Where two traces of one invocation part.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Serialize;
use vkscope_spirv::inspect::Value;

use super::{ShaderValue, Step, StepKind, Trace};

/// The first step whose values differ, as each side ran it.
///
/// One is `None` if only the other side writes there. Both are if no step differs, and the outputs do.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FirstDifference {
    pub a: Option<Step>,
    pub b: Option<Step>,
}

/// What pairs a step with one of another shader.
#[derive(PartialEq, Eq, Hash)]
enum Subject {
    Named(StepKind, Arc<str>),
    /// A write to this set, binding and element, with its indices or coordinates.
    Memory([u32; 3], String),
}

impl Subject {
    fn of(step: &Step) -> Option<Self> {
        let name = step.name.as_ref()?;
        if let Some(it) = step.descriptor.filter(|_| step.written().is_some()) {
            let indices = String::from_iter(name.split(['[', ']']).skip(1).step_by(2).flat_map(|index| [index, ","]));
            let place = step.operand("coordinate").map_or(indices, ShaderValue::to_string);
            return Some(Self::Memory([it.set, it.binding, it.element], place));
        }
        let is_temporary = matches!(step.kind, StepKind::Value | StepKind::Load) || name.starts_with('_');
        (!is_temporary).then(|| Self::Named(step.kind, name.clone()))
    }
}

/// Floats count as equal within `epsilon`, which is relative for those above 1.
///
/// The steps of one shader are compared in order. Of two different shaders, the variables that both name and the writes
/// to buffers and images are compared, the first of one with the first of the other and so on, and then the outputs.
pub fn first_difference(a: &Trace, b: &Trace, epsilon: f64) -> Option<FirstDifference> {
    let differ = |one: &Step, other: &Step| {
        let operands = one.operands.iter().filter_map(|own| Some((&own.value, other.operand(&own.name)?)));
        one.value.iter().zip(&other.value).chain(operands).any(|(one, other)| !are_close(one, other, epsilon))
    };
    let found = |a: Option<&Step>, b: Option<&Step>| Some(FirstDifference { a: a.cloned(), b: b.cloned() });
    if a.shader.blake3 == b.shader.blake3 {
        let (a, b) = a.steps.iter().zip(&b.steps).find(|(one, other)| one.byte != other.byte || differ(one, other))?;
        return found(Some(a), Some(b));
    }
    let (mut others, are_whole) = (FxHashMap::<_, VecDeque<&Step>>::default(), a.next_step.or(b.next_step).is_none());
    for (subject, step) in b.steps.iter().filter_map(|step| Some((Subject::of(step)?, step))) {
        others.entry(subject).or_default().push_back(step);
    }
    for (subject, one) in a.steps.iter().filter_map(|step| Some((Subject::of(step)?, step))) {
        let other = others.get_mut(&subject).and_then(VecDeque::pop_front);
        if other.map_or(are_whole && matches!(subject, Subject::Memory(..)), |other| differ(one, other)) {
            return found(Some(one), other);
        }
    }
    let unpaired = others.iter().filter(|(subject, _)| matches!(subject, Subject::Memory(..))).flat_map(|(_, it)| it);
    let only_in_b = unpaired.min_by_key(|step| step.number).copied();
    // An output that has another name goes by its position.
    let outputs_differ = (0..).zip(&a.outputs).any(|(position, own)| {
        let other = b.outputs.iter().find(|other| other.name == own.name).or(b.outputs.get(position));
        other.is_none_or(|other| !are_close(&own.value, &other.value, epsilon))
    });
    let differs = only_in_b.is_some() || outputs_differ || a.is_discarded != b.is_discarded;
    found(None, only_in_b).filter(|_| are_whole && differs)
}

fn are_close(one: &ShaderValue, other: &ShaderValue, epsilon: f64) -> bool {
    let numbers = one.numbers().into_iter().zip(other.numbers());
    one.scalars().into_iter().zip(other.scalars()).zip(numbers).all(|(values, (one, other))| match values {
        (Value::Float(_) | Value::Double(_), _) if one.is_finite() && other.is_finite() => {
            (one - other).abs() <= epsilon * one.abs().max(other.abs()).max(1.0)
        }
        (one_value, other_value) => one_value == other_value || one.is_nan() && other.is_nan(),
    })
}
