//! Writes the functions that are added to a module.

use spirv::{BuiltIn, Decoration, MemoryAccess, Op, StorageClass};

use crate::instruction::Id;
use crate::instrument::editor::{Editor, encode};

pub struct Function<'e, 'm> {
    pub editor: &'e mut Editor<'m>,
    words: Vec<u32>,
}

impl<'m> Editor<'m> {
    /// Adds a function that returns nothing. `body` gets its parameters.
    pub fn function<P: AsMut<[Id]>>(&mut self, types: P, body: impl FnOnce(&mut Function<'_, 'm>, P)) -> Id {
        let void = self.data_type(Op::TypeVoid, &[]);
        self.function_returning(void, types, |function, parameters| {
            body(function, parameters);
            None
        })
    }

    /// `body` gives the value to return, unless `result` is void.
    pub fn function_returning<P: AsMut<[Id]>>(
        &mut self,
        result: Id,
        mut types: P,
        body: impl FnOnce(&mut Function<'_, 'm>, P) -> Option<Id>,
    ) -> Id {
        let signature = self.data_type(Op::TypeFunction, &[&[result], &*types.as_mut()].concat());
        let mut function = Function { editor: self, words: Vec::new() };
        let id = function.value(Op::Function, result, &[0, signature]);
        let mut parameters = types;
        parameters.as_mut().iter_mut().for_each(|it| *it = function.value(Op::FunctionParameter, *it, &[]));
        let label = function.editor.id();
        function.act(Op::Label, &[label]);
        match body(&mut function, parameters) {
            Some(value) => function.act(Op::ReturnValue, &[value]),
            None => function.act(Op::Return, &[]),
        }
        function.act(Op::FunctionEnd, &[]);
        function.editor.functions.append(&mut function.words);
        id
    }
}

impl Function<'_, '_> {
    pub fn act(&mut self, op: Op, operands: &[u32]) {
        encode(&mut self.words, op, operands);
    }

    pub fn value(&mut self, op: Op, result_type: Id, operands: &[u32]) -> Id {
        let id = self.editor.id();
        self.act(op, &[&[result_type, id], operands].concat());
        id
    }

    pub fn word(&mut self, op: Op, operands: &[u32]) -> Id {
        let word = self.editor.word();
        self.value(op, word, operands)
    }

    pub fn boolean(&mut self, op: Op, operands: &[u32]) -> Id {
        let boolean = self.editor.boolean();
        self.value(op, boolean, operands)
    }

    pub fn plus(&mut self, value: Id, amount: u32) -> Id {
        let amount = self.editor.constant(amount);
        self.word(Op::IAdd, &[value, amount])
    }

    pub fn call(&mut self, function: Id, arguments: &[Id]) {
        let void = self.editor.data_type(Op::TypeVoid, &[]);
        self.value(Op::FunctionCall, void, &[&[function], arguments].concat());
    }

    pub fn when(&mut self, condition: Id, body: impl FnOnce(&mut Self)) {
        let (then, merge) = (self.editor.id(), self.editor.id());
        self.act(Op::SelectionMerge, &[merge, 0]);
        self.act(Op::BranchConditional, &[condition, then, merge]);
        self.act(Op::Label, &[then]);
        body(self);
        self.act(Op::Branch, &[merge]);
        self.act(Op::Label, &[merge]);
    }

    /// Discards the fragment if the condition holds.
    pub fn discard_when(&mut self, condition: Id) {
        let (then, merge) = (self.editor.id(), self.editor.id());
        self.act(Op::SelectionMerge, &[merge, 0]);
        self.act(Op::BranchConditional, &[condition, then, merge]);
        self.act(Op::Label, &[then]);
        self.act(Op::Kill, &[]);
        self.act(Op::Label, &[merge]);
    }

    /// The bits of a 32-bit value.
    pub fn bits(&mut self, value: Id, data_type: Id) -> Id {
        if data_type == self.editor.word() { value } else { self.word(Op::Bitcast, &[value]) }
    }

    /// Loads a built-in integer. `access` is the load's memory operands.
    pub fn built_in(&mut self, built_in: BuiltIn, decorations: &[Decoration], access: &[u32]) -> Id {
        let word = self.editor.word();
        let (variable, data_type) = self.editor.input(built_in, word, decorations);
        let value = self.value(Op::Load, data_type, &[&[variable], access].concat());
        self.bits(value, data_type)
    }

    /// A pointer to the buffer, for [`Self::atomic`], [`Self::load`] and [`Self::store`].
    pub fn buffer(&mut self, address: u64) -> Id {
        let (pointer, address) = (self.editor.buffer_pointer(), self.editor.address(address));
        self.value(Op::Bitcast, pointer, &[address])
    }

    fn element(&mut self, buffer: Id, index: Id) -> Id {
        let (word, member) = (self.editor.word(), self.editor.constant(0));
        let pointer = self.editor.pointer(StorageClass::PhysicalStorageBuffer, word);
        self.value(Op::AccessChain, pointer, &[buffer, member, index])
    }

    /// Returns what the word held before.
    pub fn atomic(&mut self, op: Op, buffer: Id, index: Id, value: Id) -> Id {
        let (element, scope, relaxed) =
            (self.element(buffer, index), self.editor.atomic_scope(), self.editor.constant(0));
        self.word(op, &[element, scope, relaxed, value])
    }

    /// For a word that other invocations change meanwhile.
    pub fn atomic_load(&mut self, buffer: Id, index: Id) -> Id {
        let (element, scope, relaxed) =
            (self.element(buffer, index), self.editor.atomic_scope(), self.editor.constant(0));
        self.word(Op::AtomicLoad, &[element, scope, relaxed])
    }

    /// The number of the last entry that starts at or below a 64-bit number, or else 0. Entries have four words, and
    /// begin with their start. There are `count` of them, from 1 to 2 to the power of `steps`.
    pub fn search(&mut self, (table, count): (Id, Id), steps: u32, [sought_low, sought_high]: [Id; 2]) -> Id {
        let [zero, one, entry_words] = [0, 1, 4].map(|value| self.editor.constant(value));
        // The entry is among `left` from `first` on. This is no loop, since lavapipe limits the iterations of all the
        // loops of a shader together. Once one entry is left, a step changes nothing.
        let (mut first, mut left) = (zero, count);
        for _ in 0..steps {
            let half = self.word(Op::ShiftRightLogical, &[left, one]);
            let middle = self.word(Op::IAdd, &[first, half]);
            let entry = self.word(Op::IMul, &[middle, entry_words]);
            let [start_low, start_high] = self.load_pair(table, entry);
            let by_low = self.boolean(Op::ULessThanEqual, &[start_low, sought_low]);
            let by_high = self.boolean(Op::ULessThan, &[start_high, sought_high]);
            let is_level = self.boolean(Op::IEqual, &[start_high, sought_high]);
            let has_begun = self.boolean(Op::Select, &[is_level, by_low, by_high]);
            first = self.word(Op::Select, &[has_begun, middle, first]);
            left = self.word(Op::ISub, &[left, half]);
        }
        first
    }

    pub fn load_pair(&mut self, buffer: Id, index: Id) -> [Id; 2] {
        let next = self.plus(index, 1);
        [index, next].map(|index| self.load(buffer, index))
    }

    pub fn load(&mut self, buffer: Id, index: Id) -> Id {
        let element = self.element(buffer, index);
        self.word(Op::Load, &[element, MemoryAccess::ALIGNED.bits(), 4])
    }

    pub fn store(&mut self, buffer: Id, index: Id, value: Id) {
        let element = self.element(buffer, index);
        self.act(Op::Store, &[element, value, MemoryAccess::ALIGNED.bits(), 4]);
    }
}
