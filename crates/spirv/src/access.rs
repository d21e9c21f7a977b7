//! What an entry point does with each variable.
//!
//! One pass over the reachable functions marks the pointers and handles that instructions read or write through, and
//! notes which value each one was derived from. The marks then flow back along those notes to the variables. Control
//! flow is ignored, as it is in Vulkan's "static use". Buffer addresses need no such tracing: their type tells.

use rustc_hash::FxHashSet;
use spirv::{Op, StorageClass};

use crate::effect::{Access, Effect, effect_of, result_and_inputs};
use crate::instruction::{Id, Instruction};
use crate::{Error, Module};

/// A set of the constants below. A plain byte, so that a table of them starts as untouched zero pages.
type Marks = u8;
const USED: Marks = 1;
const READ: Marks = USED | 2;
const WRITTEN: Marks = USED | 4;
const ANYTHING: Marks = READ | WRITTEN;

#[derive(Clone, Copy)]
pub struct StaticUse(Marks);

impl StaticUse {
    pub fn used(self) -> bool {
        self.0 & USED != 0
    }

    pub fn read(self) -> bool {
        self.0 & READ == READ
    }

    pub fn written(self) -> bool {
        self.0 & WRITTEN == WRITTEN
    }
}

pub struct Accesses {
    by_id: Vec<Marks>,
    through_addresses: Marks,
}

impl Accesses {
    pub fn of_entry_point(module: &Module, function: Id) -> Result<Self, Error> {
        if !module.functions.contains_key(&function) {
            return Err(Error::Undefined { id: function });
        }
        let mut tracer = Tracer {
            module,
            accesses: Self { by_id: vec![0; module.id_bound()], through_addresses: 0 },
            derivations: Vec::new(),
            called: vec![function],
        };
        let mut visited = FxHashSet::default();
        while let Some(id) = tracer.called.pop() {
            if let Some(function) = module.functions.get(&id).filter(|_| visited.insert(id)) {
                module.body(function).for_each(|instruction| tracer.visit(instruction, id));
            }
        }
        for variable in &module.variables {
            if let Some(initializer) = variable.initializer.filter(|_| tracer.accesses.of(variable.id).used()) {
                tracer.accesses.mark(initializer, ANYTHING);
            }
        }
        Ok(tracer.propagate())
    }

    pub fn of(&self, id: Id) -> StaticUse {
        StaticUse(self.by_id.get(id as usize).copied().unwrap_or(0))
    }

    pub fn through_addresses(&self) -> StaticUse {
        StaticUse(self.through_addresses)
    }

    /// Returns whether that added anything.
    fn mark(&mut self, id: Id, marks: Marks) -> bool {
        let Some(slot) = self.by_id.get_mut(id as usize) else { return false };
        let before = *slot;
        *slot |= marks;
        *slot != before
    }
}

struct Tracer<'a> {
    module: &'a Module,
    accesses: Accesses,
    /// A value, and a value that it may refer to the same resource as. A function's id stands for what it returns.
    derivations: Vec<(Id, Id)>,
    called: Vec<Id>,
}

impl Tracer<'_> {
    fn visit(&mut self, instruction: Instruction, function: Id) {
        let (result, inputs) = result_and_inputs(self.module, instruction);
        match effect_of(self.module, instruction.op, inputs) {
            // Loading an image or sampler touches no texel yet.
            Effect::Load { pointer }
                if self.points_into(pointer, StorageClass::UniformConstant) && !self.is_number(result) =>
            {
                self.derive(result, &[pointer]);
            }
            Effect::Load { pointer } => self.access(pointer, READ),
            Effect::Store { pointer, value } => {
                self.access(pointer, WRITTEN);
                // We do not follow a pointer or handle through memory.
                self.accesses.mark(value, ANYTHING);
            }
            Effect::Copy { target, source } => {
                self.access(target, WRITTEN);
                let copies_handle = self.points_into(source, StorageClass::UniformConstant);
                self.access(source, if copies_handle { ANYTHING } else { READ });
            }
            Effect::Call { callee, arguments } => self.call(result, callee, arguments),
            Effect::Return { value } => self.derive(function, &[value]),
            Effect::Chain { base: source, .. }
            | Effect::Extract { whole: source, .. }
            | Effect::Separate { image: source }
            | Effect::Alias { source, .. } => self.derive(result, &[source]),
            Effect::Combine { image, sampler } => self.derive(result, &[image, sampler]),
            Effect::Phi(sources) | Effect::Forward(sources) => self.derive(result, sources),
            Effect::Access { how, resources, .. } => {
                self.access_all(resources, how.iter().fold(USED, |marks, &access| marks | marks_of(access)));
            }
            Effect::Other(ids) | Effect::Unknown(ids) => self.access_all(ids, ANYTHING),
        }
    }

    fn call(&mut self, result: Id, callee: Id, arguments: &[Id]) {
        match self.module.functions.get(&callee).filter(|function| !function.body.is_empty()) {
            Some(function) => {
                for (&parameter, &argument) in function.parameters.iter().zip(arguments) {
                    self.derive(parameter, &[argument]);
                }
                self.derive(result, &[callee]);
                self.called.push(callee);
            }
            None => self.access_all(arguments, ANYTHING),
        }
    }

    fn points_into(&self, pointer: Id, class: StorageClass) -> bool {
        self.module.storage_class_of(pointer) == Some(class)
    }

    /// A descriptor heap can hold plain data too.
    fn is_number(&self, value: Id) -> bool {
        let op = self.module.type_of(value).and_then(|definition| definition.op);
        matches!(op, Some(Op::TypeInt | Op::TypeFloat | Op::TypeVector | Op::TypeMatrix))
    }

    fn access(&mut self, id: Id, marks: Marks) {
        if self.points_into(id, StorageClass::PhysicalStorageBuffer) {
            self.accesses.through_addresses |= marks;
        } else {
            self.accesses.mark(id, marks);
        }
    }

    fn access_all(&mut self, ids: &[Id], marks: Marks) {
        ids.iter().for_each(|&id| self.access(id, marks));
    }

    fn derive(&mut self, value: Id, sources: &[Id]) {
        for &source in sources {
            self.accesses.mark(source, USED);
            self.derivations.push((value, source));
        }
    }

    /// Marks only grow and there are few of them, so each derivation is followed a few times at most.
    fn propagate(mut self) -> Accesses {
        self.derivations.sort_unstable();
        let mut pending: Vec<Id> = self.derivations.iter().map(|&(value, _)| value).collect();
        pending.dedup();
        while let Some(value) = pending.pop() {
            let marks = self.accesses.of(value).0;
            let first = self.derivations.partition_point(|&(other, _)| other < value);
            for &(_, source) in self.derivations.iter().skip(first).take_while(|&&(other, _)| other == value) {
                if self.accesses.mark(source, marks) {
                    pending.push(source);
                }
            }
        }
        self.accesses
    }
}

fn marks_of(access: Access) -> Marks {
    match access {
        Access::Write => WRITTEN,
        // `Atomic` comes with `Read`, `Write` or both.
        Access::QuerySize | Access::QueryLod | Access::Atomic => USED,
        _ => READ,
    }
}
