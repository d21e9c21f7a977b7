//! Where two traces of one invocation part.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use serde::Serialize;
use vkscope_spirv::inspect::Value;

use super::{ShaderValue, Step, StepKind, Trace};

/// The first step whose values differ, as each side ran it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FirstDifference {
    pub a: Step,
    pub b: Step,
}

/// Floats count as equal within `epsilon`, which is relative for those above 1.
///
/// The steps of one shader are compared in order. Of two different shaders only the variables that both name are
/// compared: the first write of one with the first write of the other, and so on.
pub fn first_difference(a: &Trace, b: &Trace, epsilon: f64) -> Option<FirstDifference> {
    let differ = |one: &Step, other: &Step| {
        let operands = one.operands.iter().filter_map(|own| Some((&own.value, other.operand(&own.name)?)));
        one.value.iter().zip(&other.value).chain(operands).any(|(one, other)| !are_close(one, other, epsilon))
    };
    let found = if a.shader.blake3 == b.shader.blake3 {
        a.steps.iter().zip(&b.steps).find(|(one, other)| one.byte != other.byte || differ(one, other))
    } else {
        let key = |step: &Step| {
            let is_temporary = step.kind == StepKind::Value || step.kind == StepKind::Load && step.is_local();
            step.name.clone().filter(|name| !is_temporary && !name.starts_with('_')).map(|name| (step.kind, name))
        };
        let mut others = FxHashMap::<_, VecDeque<&Step>>::default();
        b.steps
            .iter()
            .filter_map(|step| Some((key(step)?, step)))
            .for_each(|(key, step)| others.entry(key).or_default().push_back(step));
        let mut pairs = a.steps.iter().filter_map(|one| Some((one, others.get_mut(&key(one)?)?.pop_front()?)));
        pairs.find(|(one, other)| differ(one, other))
    };
    found.map(|(a, b)| FirstDifference { a: a.clone(), b: b.clone() })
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
