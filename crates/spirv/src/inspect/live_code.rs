//! The instructions of a function that can run, once specialization has settled some branches.

use rustc_hash::FxHashMap;
use spirv::Op;

use crate::Module;
use crate::instruction::{Id, Instruction};
use crate::module::{Function, InstructionSet};
use crate::types::Types;

/// In the module's order, in which a value comes before its uses. Debug information is left out.
pub fn live_code<'a>(types: &Types<'a>, function: &Function, is_printf: impl Fn(Id) -> bool) -> Vec<Instruction<'a>> {
    let module = types.module;
    let is_debug_information = |instruction: &Instruction| match (instruction.op, instruction.operands) {
        (Some(Op::ExtInst | Op::ExtInstWithForwardRefsKHR), &[_, _, set, ..]) => {
            module.instruction_sets.get(&set) == Some(&InstructionSet::NonSemantic) && !is_printf(set)
        }
        (op, _) => matches!(op, Some(Op::Line | Op::NoLine)),
    };
    let all: Vec<_> = module.body(function).filter(|instruction| !is_debug_information(instruction)).collect();
    let blocks: Vec<_> = all.chunk_by(|_, next| next.op != Some(Op::Label)).collect();
    let label = |block: &[Instruction]| block.first()?.operands.first().copied();
    let mut unreached: FxHashMap<Id, &[Instruction]> =
        blocks.iter().filter_map(|&block| Some((label(block)?, block))).collect();
    let mut pending = Vec::from_iter(blocks.first().and_then(|block| label(block)));
    while let Some(next) = pending.pop() {
        if let Some([.., last]) = unreached.remove(&next) {
            pending.extend(successors(types, *last));
        }
    }
    let is_reached = |block: &&[Instruction]| label(block).is_some_and(|label| !unreached.contains_key(&label));
    blocks.into_iter().filter(is_reached).flatten().copied().collect()
}

fn successors(types: &Types, terminator: Instruction) -> Vec<Id> {
    match (terminator.op, terminator.operands) {
        (Some(Op::Branch), targets) | (None, targets) => targets.to_vec(),
        (Some(Op::BranchConditional), &[condition, yes, no, ..]) => match types.constants.value(condition) {
            Some(value) => vec![if value != 0 { yes } else { no }],
            None => vec![yes, no],
        },
        (Some(Op::Switch), &[selector, default, ..]) => {
            let mut cases = switch_cases(types.module, terminator);
            match types.constants.value(selector) {
                Some(value) => vec![cases.find(|&(case, _)| case == value).map_or(default, |(_, target)| target)],
                None => cases.map(|(_, target)| target).chain([default]).collect(),
            }
        }
        _ => Vec::new(),
    }
}

/// The bits of each case, zero above the selector's width, and its target.
pub fn switch_cases<'a>(module: &Module, switch: Instruction<'a>) -> impl Iterator<Item = (u64, Id)> + use<'a> {
    let selector = switch.operands.first().and_then(|&selector| module.type_of(selector));
    let bits = selector.and_then(|integer| integer.operands.get(1)).map_or(32, |&bits| bits.clamp(1, 64));
    switch.operands_from(2).chunks_exact(if bits > 32 { 3 } else { 2 }).filter_map(move |case| {
        let (&target, words) = case.split_last()?;
        Some((joined(words) & (u64::MAX >> (64 - bits)), target))
    })
}

/// A literal of one or two words.
pub fn joined(words: &[u32]) -> u64 {
    words.iter().take(2).rev().fold(0, |bits, &word| bits << 32 | u64::from(word))
}
