//! Splits the code that an entry point reaches into the spans that are counted and timed.

use std::collections::BTreeSet;

use spirv::Op;

use crate::instruction::{Id, Instruction};
use crate::instrument::lines::Lines;
use crate::instrument::{Error, SourceLocation};
use crate::{EntryPoint, Module};

/// Consecutive instructions of one source line that all run equally often.
#[derive(Debug, Clone)]
pub struct Span {
    pub function: Id,
    /// The label of its block.
    pub block: Id,
    pub place: Option<SourceLocation>,
    /// Word positions in the original module. Labels, variables, merges and debug information do not run.
    pub instructions: Vec<usize>,
    /// Where its count is taken. `None` if it runs as often as the span before it.
    pub(crate) counted_at: Option<usize>,
    /// The positions before which the clock is read. Calls and branches lie outside.
    pub(crate) timed: Option<(usize, usize)>,
}

/// The entry point's function first, and the rest in the module's order.
pub fn reachable<'m>(module: &'m Module, entry: &EntryPoint) -> Result<Vec<(Id, Vec<Instruction<'m>>)>, Error> {
    let (mut pending, mut seen, mut found) = (vec![entry.function], BTreeSet::new(), Vec::new());
    while let Some(id) = pending.pop() {
        if seen.insert(id) {
            let function = module.functions.get(&id).ok_or(crate::Error::Undefined { id })?;
            let body = Vec::from_iter(module.body(function));
            pending
                .extend(body.iter().filter(|it| it.op == Some(Op::FunctionCall)).filter_map(|it| it.operands.get(2)));
            found.push((id, body));
        }
    }
    found.sort_by_key(|(id, body)| (*id != entry.function, body.first().map(|label| label.position)));
    Ok(found)
}

/// The position of the entry point's first instruction after its variables.
pub fn first_statement(module: &Module, entry: &EntryPoint) -> Result<usize, Error> {
    let function = module.functions.get(&entry.function).ok_or(crate::Error::Undefined { id: entry.function })?;
    let block = module.body(function).take_while(|instruction| !is_terminator(instruction));
    let declarations = block.filter(|it| matches!(it.op, Some(Op::Label | Op::Variable | Op::UntypedVariableKHR)));
    declarations.last().map(|last| last.end()).ok_or(Error::NoEntryPoint)
}

/// The positions of the instructions with which the entry point's own function returns.
pub fn returns(module: &Module, entry: &EntryPoint) -> Vec<usize> {
    let body = module.functions.get(&entry.function).into_iter().flat_map(|function| module.body(function));
    body.filter(|instruction| instruction.op == Some(Op::Return)).map(|instruction| instruction.position).collect()
}

/// After it an invocation has ended, or is only a helper.
#[rustfmt::skip]
pub fn ends_invocation(instruction: &Instruction) -> bool {
    use Op::*;
    matches!(instruction.op, Some(
        Kill | TerminateInvocation | DemoteToHelperInvocation | IgnoreIntersectionKHR | TerminateRayKHR
        | IgnoreIntersectionNV | TerminateRayNV | ReportIntersectionKHR | EmitMeshTasksEXT
    ))
}

#[rustfmt::skip]
pub fn is_terminator(instruction: &Instruction) -> bool {
    use Op::*;
    matches!(instruction.op, Some(
        Branch | BranchConditional | Switch | Return | ReturnValue | Unreachable | Kill | TerminateInvocation
        | IgnoreIntersectionKHR | TerminateRayKHR | EmitMeshTasksEXT
    ))
}

/// The first span counts the invocations.
pub fn spans(module: &Module, entry: &EntryPoint, each_instruction: bool) -> Result<Vec<Span>, Error> {
    let functions = reachable(module, entry)?;
    let calls_may_not_return = functions.iter().skip(1).flat_map(|(_, body)| body).any(ends_invocation);
    let mut splitter =
        Splitter { lines: Lines::new(module), spans: Vec::new(), calls_may_not_return, each_instruction };
    for (function, body) in &functions {
        splitter.lines.start_function();
        body.chunk_by(|_, next| next.op != Some(Op::Label)).try_for_each(|block| splitter.split(*function, block))?;
    }
    Ok(splitter.spans)
}

struct Splitter<'m> {
    lines: Lines<'m>,
    spans: Vec<Span>,
    calls_may_not_return: bool,
    each_instruction: bool,
}

impl Splitter<'_> {
    fn split(&mut self, function: Id, instructions: &[Instruction]) -> Result<(), Error> {
        let block = instructions.first().map_or(Ok(0), |label| label.operand(0))?;
        // Nothing may be added before the last `OpPhi` or variable, nor between a merge and its branch.
        let is_leading =
            |it: &&Instruction| matches!(it.op, Some(Op::Label | Op::Phi | Op::Variable | Op::UntypedVariableKHR));
        let earliest = instructions.iter().rfind(is_leading).map_or(0, Instruction::end);
        let is_closing =
            |it: &&Instruction| matches!(it.op, Some(Op::LoopMerge | Op::SelectionMerge)) || is_terminator(it);
        let end = instructions.last().map_or(0, Instruction::end);
        let latest = instructions.iter().find(is_closing).ok_or(Error::UnknownTerminator { offset: end * 4 })?.position;

        let (mut must_count, mut must_split) = (true, true);
        for &instruction in instructions {
            let is_declaration = matches!(
                instruction.op,
                Some(
                    Op::Label
                        | Op::Variable
                        | Op::UntypedVariableKHR
                        | Op::LoopMerge
                        | Op::SelectionMerge
                        | Op::Undef
                        | Op::Nop
                )
            );
            if self.lines.follow(instruction) || is_declaration {
                continue;
            }
            let (place, position) = (self.lines.place_of(instruction), instruction.position);
            if must_split || self.spans.last().is_none_or(|span| span.place != place) {
                let counted_at = must_count.then_some(position.max(earliest).min(latest));
                self.spans.push(Span { function, block, place, instructions: Vec::new(), counted_at, timed: None });
            }
            let is_call = instruction.op == Some(Op::FunctionCall);
            must_count = ends_invocation(&instruction) || (is_call && self.calls_may_not_return);
            must_split = must_count || is_call || self.each_instruction;
            let Some(span) = self.spans.last_mut() else { continue };
            span.instructions.push(position);
            if (earliest..latest).contains(&position) && !is_call && !must_count {
                span.timed = Some((span.timed.map_or(position, |(start, _)| start), instruction.end()));
            }
        }
        Ok(())
    }
}
