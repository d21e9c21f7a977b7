//! What decides whether a fragment is tested before its shader runs.

use spirv::{BuiltIn, Decoration, ExecutionMode, Op, StorageClass};

use crate::access::Accesses;
use crate::instrument::Error;
use crate::instrument::spans::reachable;
use crate::{EntryPoint, Module};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FragmentEffects {
    /// It has `EarlyFragmentTests`.
    pub demands_early_tests: bool,
    /// It discards, or sets the depth, the stencil reference or the sample mask.
    pub decides_tests: bool,
}

impl FragmentEffects {
    pub fn of(module: &Module, entry: &EntryPoint) -> Result<Self, Error> {
        let modes = Vec::from_iter(module.declarations().filter_map(|it| match (it.op, it.operands) {
            (Some(Op::ExecutionMode), &[function, mode, ..]) if function == entry.function => Some(mode),
            _ => None,
        }));
        let discards = reachable(module, entry)?.iter().flat_map(|(_, body)| body).any(|instruction| {
            matches!(instruction.op, Some(Op::Kill | Op::TerminateInvocation | Op::DemoteToHelperInvocation))
        });
        let accesses = Accesses::of_entry_point(module, entry.function)?;
        let deciding = [BuiltIn::FragDepth, BuiltIn::FragStencilRefEXT, BuiltIn::SampleMask].map(|it| Some(it as u32));
        let sets_one = module.variables.iter().any(|variable| {
            variable.class == Some(StorageClass::Output)
                && deciding.contains(&module.decorations.of(variable.id).value(Decoration::BuiltIn))
                && accesses.of(variable.id).used()
        });
        let has = |mode: ExecutionMode| modes.contains(&(mode as u32));
        Ok(Self {
            demands_early_tests: has(ExecutionMode::EarlyFragmentTests),
            decides_tests: discards
                || sets_one
                || has(ExecutionMode::DepthReplacing)
                || has(ExecutionMode::EarlyAndLateFragmentTestsAMD),
        })
    }
}
