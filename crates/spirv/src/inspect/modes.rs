//! The execution modes of an entry point.

use spirv::{BuiltIn, Decoration, ExecutionMode, Op};

use crate::inspect::entry::Context;
use crate::instruction::Id;

struct Mode<'a> {
    mode: ExecutionMode,
    /// Constants are replaced by their values. One that cannot be evaluated ends the list.
    values: Vec<u32>,
    ids: &'a [Id],
}

pub struct Modes<'a>(Vec<Mode<'a>>);

impl<'a> Modes<'a> {
    pub fn new(context: &Context<'a>, function: Id) -> Self {
        let module = context.module;
        let evaluated = |mode, ids: &'a [Id]| {
            let values = ids.iter().map_while(|&id| Some(context.types.constants.value(id)? as u32)).collect();
            Mode { mode, values, ids }
        };
        // It overrides the modes that give a size, so it goes first.
        let is_size =
            |&&id: &&Id| module.decorations.of(id).value(Decoration::BuiltIn) == Some(BuiltIn::WorkgroupSize as u32);
        let size = module.constants.iter().find(is_size).and_then(|&id| module.definition(id));
        let mut modes = Vec::from_iter(size.map(|size| evaluated(ExecutionMode::LocalSizeId, size.operands_from(2))));
        for instruction in module.declarations() {
            if let (Some(op @ (Op::ExecutionMode | Op::ExecutionModeId)), &[target, mode, ref rest @ ..]) =
                (instruction.op, instruction.operands)
                && let Some(mode) = ExecutionMode::from_u32(mode).filter(|_| target == function)
            {
                let given = Mode { mode, values: rest.to_vec(), ids: &[] };
                modes.push(if op == Op::ExecutionMode { given } else { evaluated(mode, rest) });
            }
        }
        Self(modes)
    }

    pub fn has(&self, mode: ExecutionMode) -> bool {
        self.0.iter().any(|it| it.mode == mode)
    }

    pub fn value(&self, mode: ExecutionMode) -> Option<u32> {
        self.0.iter().find(|it| it.mode == mode)?.values.first().copied()
    }

    /// The word for the first of these modes that it has.
    pub fn one_of(&self, choices: &[(ExecutionMode, &'static str)]) -> Option<&'static str> {
        choices.iter().find(|(mode, _)| self.has(*mode)).map(|(_, word)| *word)
    }

    /// Each with its values and the ids that they came from.
    pub fn all(&self) -> impl Iterator<Item = (ExecutionMode, &[u32], &[Id])> {
        self.0.iter().map(|it| (it.mode, it.values.as_slice(), it.ids))
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.0.iter().flat_map(|it| it.ids).copied()
    }

    /// And the constant behind each dimension, if they are given by id.
    pub fn workgroup_size(&self) -> Option<([u32; 3], &[Id])> {
        let size = self.0.iter().find(|it| matches!(it.mode, ExecutionMode::LocalSize | ExecutionMode::LocalSizeId))?;
        Some((size.values.as_slice().try_into().ok()?, size.ids))
    }
}
