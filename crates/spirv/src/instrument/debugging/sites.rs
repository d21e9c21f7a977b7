//! What to record of each instruction.

use std::sync::Arc;

use spirv::Op;

use super::StepKind;
use super::images::ImageAccess;
use super::variables::{Path, Paths};
use crate::Module;
use crate::inspect::InstructionClass;
use crate::inspect::grammar::{id_operands, known};
use crate::instruction::{Id, Instruction};
use crate::instrument::lines::Lines;

const DEBUG_VALUE: u32 = 29;
#[rustfmt::skip]
const RAY_OPERANDS: [&str; 11] = [
    "structure", "flags", "cull_mask", "record_offset", "record_stride", "miss_index", "origin", "min_distance",
    "direction", "max_distance", "payload",
];

/// An instruction that is a step each time that it runs.
#[derive(Debug, Default)]
pub struct Site {
    pub position: usize,
    pub kind: StepKind,
    pub value: Option<Id>,
    pub operands: Vec<(Arc<str>, Id)>,
    pub path: Option<Path>,
    /// Of a function or a value, or the format of a print.
    pub name: Option<Arc<str>>,
    /// The pointers and handles that a call passes, by the ids of the parameters.
    pub arguments: Vec<(Id, Path)>,
}

impl Site {
    /// The values that must be known to read it.
    pub fn needs(&self) -> impl Iterator<Item = Id> {
        let paths = self.path.iter().chain(self.arguments.iter().map(|(_, path)| path));
        paths.flat_map(Path::indices).chain(self.operands.iter().map(|(_, id)| *id)).chain(self.value)
    }
}

/// The pointer of an atomic, and the value that it combines with the memory.
pub fn atomic(instruction: Instruction) -> Option<(Id, Option<Id>)> {
    let op = instruction.op.filter(|&op| known(op).and_then(|it| it.class) == Some(InstructionClass::Atomic))?;
    let operand = |index| instruction.operand(index).ok();
    match op {
        Op::AtomicStore => Some((operand(0)?, operand(3))),
        Op::AtomicCompareExchange | Op::AtomicCompareExchangeWeak => Some((operand(2)?, operand(6))),
        _ => Some((operand(2)?, operand(5))),
    }
}

pub struct Sites<'s> {
    pub module: &'s Module,
    pub paths: &'s Paths<'s>,
    pub lines: Lines<'s>,
}

impl Sites<'_> {
    /// `None` for what declares, marks or only makes a pointer or a handle.
    pub fn of(&mut self, instruction: Instruction, has_shape: &mut dyn FnMut(Id) -> bool) -> Option<Site> {
        use StepKind as Kind;
        let (paths, result) = (self.paths, self.module.result_of(instruction));
        let site = |kind, value| Site { position: instruction.position, kind, value, ..Site::default() };
        let through = |kind, value, pointer| Site { path: Some(paths.of(pointer)), ..site(kind, value) };
        let named = |pairs: &[(&str, Id)]| Vec::from_iter(pairs.iter().map(|&(name, id)| (name.into(), id)));
        if let Some((DEBUG_VALUE, &[described, value, _, ref indices @ ..])) = self.lines.debug_instruction(instruction)
        {
            let is_defined = self.module.definition(value)?.op != Some(Op::Undef) && has_shape(value);
            let path = Some(paths.of_debug_value(described, indices));
            return is_defined.then(|| Site { path, ..site(Kind::Store, Some(value)) });
        } else if let Some((format, arguments)) = self.lines.print(instruction) {
            return Some(Site { name: Some(format), operands: self.by_name(arguments), ..site(Kind::Print, None) });
        } else if self.lines.follow(instruction) {
            return None;
        } else if let Some(access) = ImageAccess::of(self.module, instruction) {
            let kind = if access.texel.is_some() { Kind::ImageWrite } else { Kind::ImageRead };
            let operands = named(&access.operands);
            return Some(Site { operands, ..through(kind, access.texel.or(result), access.image) });
        } else if let Some((pointer, value)) = atomic(instruction) {
            let operands = Vec::from_iter(value.map(|value| ("value".into(), value)));
            return Some(Site { operands, ..through(Kind::Atomic, result, pointer) });
        }
        Some(match (instruction.op?, instruction.operands) {
            (Op::Load, &[_, value, pointer, ..]) => has_shape(value).then(|| through(Kind::Load, result, pointer))?,
            (Op::Store, &[pointer, value, ..]) | (Op::Variable, &[_, pointer, _, value]) => {
                through(Kind::Store, Some(value), pointer)
            }
            (Op::CopyMemory, &[pointer, ..]) => through(Kind::Store, None, pointer),
            (Op::BranchConditional | Op::Switch, &[condition, ..]) => site(Kind::Branch, Some(condition)),
            (Op::Return | Op::ReturnValue, value) => site(Kind::Return, value.first().copied()),
            (Op::Kill | Op::TerminateInvocation | Op::DemoteToHelperInvocation, _) => site(Kind::Discard, None),
            (Op::FunctionCall, &[_, _, function, ref arguments @ ..]) => {
                let mut call = Site { name: Some(paths.name_or_number(function)), ..site(Kind::Call, None) };
                for (&parameter, &argument) in self.module.functions.get(&function)?.parameters.iter().zip(arguments) {
                    match has_shape(argument) {
                        true => call.operands.push((paths.name_or_number(parameter), argument)),
                        false => call.arguments.push((parameter, paths.of(argument))),
                    }
                }
                call
            }
            (Op::TraceRayKHR, ids) => {
                let pairs = Vec::from_iter(RAY_OPERANDS.into_iter().zip(ids.iter().copied()));
                Site { operands: named(&pairs), ..site(Kind::Action, None) }
            }
            (Op::Branch | Op::Unreachable | Op::AccessChain | Op::InBoundsAccessChain, _) => return None,
            (op, _) if known(op)?.class.is_none() => return None,
            (op, _) => match result.filter(|_| op != Op::ReportIntersectionKHR) {
                Some(value) => has_shape(value).then(|| self.result(instruction, value))?,
                None => Site { operands: self.by_name(&id_operands(instruction)), ..site(Kind::Action, None) },
            },
        })
    }

    pub fn result(&self, instruction: Instruction, value: Id) -> Site {
        Site { position: instruction.position, value: Some(value), name: self.paths.name(value), ..Site::default() }
    }

    fn by_name(&self, ids: &[Id]) -> Vec<(Arc<str>, Id)> {
        ids.iter().map(|&id| (self.paths.name_or_number(id), id)).collect()
    }
}
