//! The facts about an entry point that every part of a report starts from.

use std::cell::Cell;

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::Op;

use crate::access::Accesses;
use crate::effect::Access;
use crate::inspect::grammar::{id_operands, literal};
use crate::inspect::modes::Modes;
use crate::inspect::trace::{Trace, Uses};
use crate::inspect::{Error, Stage};
use crate::instruction::Id;
use crate::module::Variable;
use crate::types::Types;
use crate::{EntryPoint, Module};

/// A module may take this many steps, and `STEPS_PER_WORD` more for each of its words.
const STEPS: usize = 1 << 22;
const STEPS_PER_WORD: usize = 64;

/// One module under one specialization.
pub struct Context<'a> {
    pub module: &'a Module,
    pub types: Types<'a>,
    pub globals: FxHashSet<Id>,
    pub instruction_sets: FxHashMap<Id, String>,
    steps_left: Cell<usize>,
}

impl<'a> Context<'a> {
    pub fn new(module: &'a Module, specialization: &[(u32, &[u8])]) -> Self {
        let mut types = Types::new(module, specialization);
        types.constants.fold_functions(module);
        let imports = module.declarations().filter(|instruction| instruction.op == Some(Op::ExtInstImport));
        Self {
            module,
            types,
            globals: module.variables.iter().map(|variable| variable.id).collect(),
            instruction_sets: imports
                .filter_map(|it| Some((*it.operands.first()?, literal(it.operands_from(1)))))
                .collect(),
            steps_left: Cell::new(STEPS + STEPS_PER_WORD * module.words().len()),
        }
    }

    pub fn spend(&self, steps: usize) -> Result<(), Error> {
        self.steps_left.set(self.steps_left.get().checked_sub(steps).ok_or(Error::TooComplex)?);
        Ok(())
    }

    pub fn is_printf(&self, set: Id) -> bool {
        self.instruction_sets.get(&set).is_some_and(|name| name == "NonSemantic.DebugPrintf")
    }
}

/// One entry point, traced.
pub struct Entry<'c, 'a> {
    pub context: &'c Context<'a>,
    pub point: &'a EntryPoint,
    pub stage: Stage,
    pub modes: Modes<'a>,
    pub trace: Trace<'a>,
    /// Every type, constant and variable that its modes, its variables and its live code depend on.
    pub referenced: FxHashSet<Id>,
    listed: FxHashSet<Id>,
    static_use: Accesses,
    untouched: Uses,
}

impl<'c, 'a> Entry<'c, 'a> {
    pub fn new(context: &'c Context<'a>, point: &'a EntryPoint) -> Result<Self, Error> {
        let mut entry = Self {
            context,
            point,
            stage: Stage::of(point),
            modes: Modes::new(context, point.function),
            static_use: Accesses::of_entry_point(context.module, point.function)?,
            trace: Trace::new(context, point.function)?,
            referenced: FxHashSet::default(),
            listed: point.variables.iter().copied().collect(),
            untouched: Uses::default(),
        };
        entry.referenced = entry.find_references();
        Ok(entry)
    }

    /// Vulkan's static use, which takes no notice of specialization.
    pub fn is_used(&self, variable: Id) -> bool {
        self.static_use.of(variable).used()
    }

    pub fn uses(&self, variable: Id) -> &Uses {
        self.trace.variables.get(&variable).unwrap_or(&self.untouched)
    }

    pub fn does(&self, variable: Id, access: Access) -> bool {
        self.uses(variable).access.contains(&access)
    }

    /// Those that the entry point lists or uses.
    pub fn variables(&self) -> impl Iterator<Item = &'a Variable> {
        self.context.module.variables.iter().filter(|it| self.listed.contains(&it.id) || self.is_used(it.id))
    }

    fn find_references(&self) -> FxHashSet<Id> {
        let module = self.context.module;
        let mut pending: Vec<Id> = self.trace.instructions().flat_map(id_operands).collect();
        pending.extend(self.trace.instructions().filter_map(|instruction| module.result_of(instruction)));
        pending.extend(self.modes.ids());
        pending.extend(self.variables().map(|variable| variable.id).filter(|&id| self.is_used(id)));
        let mut found = FxHashSet::default();
        while let Some(id) = pending.pop() {
            if let Some(definition) = module.definition(id).filter(|_| found.insert(id)) {
                pending.extend(module.result_of(definition).and(definition.operands.first()));
                if definition.op.is_some_and(|op| op.is_type() || op.is_constant() || op == Op::Variable) {
                    pending.extend(id_operands(definition));
                }
            }
        }
        found
    }
}
