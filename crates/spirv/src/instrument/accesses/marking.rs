//! The code that records one access.
//!
//! What goes to a word that is known beforehand is gathered in a private variable, and leaves the invocation once, at
//! its end. So a shader that loads 200 uniforms gets one atomic, and not 200.

use std::collections::BTreeMap;

use spirv::Op;

use super::address_table::HEADER_WORDS;
use super::offsets::Number;
use super::{AccessPlan, DESCRIPTORS_IN_A_WORD, FIRST_FLAG_WORD, RANGE_WORDS, ReadAndWritten, STRAY_WORD};
use crate::instruction::Id;
use crate::instrument::Error;
use crate::instrument::editor::Editor;
use crate::instrument::function::Function;
use crate::instrument::spans::{ends_invocation, reachable, returns};

/// How a word grows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Growth {
    Bits,
    Maximum,
}

/// The functions that are added, each only if it is called.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Helper {
    /// `(word index, value)`
    Grow(Growth),
    /// `(descriptor number, flags)`
    MarkDescriptor,
    /// `(address, size, word within a range record)`
    MarkAddress,
}

pub struct Marker<'p, 'm> {
    pub editor: Editor<'m>,
    pub plan: &'p AccessPlan,
    results: u64,
    table: u64,
    /// By the index of the word that each is for.
    gathered: BTreeMap<u32, (Id, Growth)>,
    helpers: BTreeMap<Helper, Id>,
}

/// The offset in a range record for each kind of access that is made.
fn record_offsets(kinds: ReadAndWritten<bool>) -> impl Iterator<Item = u32> {
    [0, 2].into_iter().zip(kinds).filter_map(|(offset, is_made)| is_made.then_some(offset))
}

impl<'p, 'm> Marker<'p, 'm> {
    pub fn new(editor: Editor<'m>, plan: &'p AccessPlan, results: u64, table: u64) -> Self {
        Self { editor, plan, results, table, gathered: BTreeMap::new(), helpers: BTreeMap::new() }
    }

    /// `number` counts through all descriptors of the plan. A higher one is passed over.
    pub fn descriptor(&mut self, at: usize, number: Number, [reads, writes]: ReadAndWritten<bool>) {
        let flags = u32::from(reads) | u32::from(writes) << 1;
        match number {
            Number::Constant(number) if number < self.plan.descriptor_count() => {
                let bits = self.editor.constant(flags << (2 * (number % DESCRIPTORS_IN_A_WORD)));
                self.gather(at, FIRST_FLAG_WORD + number / DESCRIPTORS_IN_A_WORD, Growth::Bits, bits);
            }
            Number::Constant(_) => {}
            Number::Computed(number) => {
                let (mark, flags) = (self.helper(Helper::MarkDescriptor), self.editor.constant(flags));
                self.editor.insert_call(at, mark, &[number, flags]);
            }
        }
    }

    /// For an array that has a range.
    pub fn bytes(&mut self, at: usize, array: usize, [start, end]: [Id; 2], kinds: ReadAndWritten<bool>) {
        let word = self.editor.word();
        let inverse = self.editor.insert(at, Op::Not, word, &[start]);
        for record in record_offsets(kinds).map(|offset| self.plan.range_word(array) + offset) {
            self.gather(at, record, Growth::Maximum, inverse);
            self.gather(at, record + 1, Growth::Maximum, end);
        }
    }

    pub fn address(&mut self, at: usize, address: Id, size: u32, kinds: ReadAndWritten<bool>) {
        for offset in record_offsets(kinds) {
            let (mark, [size, offset]) =
                (self.helper(Helper::MarkAddress), [size, offset].map(|it| self.editor.constant(it)));
            self.editor.insert_call(at, mark, &[address, size, offset]);
        }
    }

    fn gather(&mut self, at: usize, index: u32, growth: Growth, value: Id) {
        let (word, editor) = (self.editor.word(), &mut self.editor);
        let (variable, _) = *self.gathered.entry(index).or_insert_with(|| (editor.private_word(), growth));
        let old = editor.insert(at, Op::Load, word, &[variable]);
        let new = match growth {
            Growth::Bits => editor.insert(at, Op::BitwiseOr, word, &[old, value]),
            Growth::Maximum => {
                let boolean = editor.boolean();
                let is_higher = editor.insert(at, Op::UGreaterThan, boolean, &[value, old]);
                editor.insert(at, Op::Select, word, &[is_higher, value, old])
            }
        };
        editor.insert_action(at, Op::Store, &[variable, new]);
    }

    /// `None` if nothing was marked.
    pub fn finish(mut self) -> Result<Option<Vec<u32>>, Error> {
        if self.gathered.is_empty() && self.helpers.is_empty() {
            return Ok(None);
        }
        let gathered = std::mem::take(&mut self.gathered).into_iter();
        let words = Vec::from_iter(
            gathered.map(|(index, (variable, growth))| (index, variable, self.helper(Helper::Grow(growth)))),
        );
        let report = self.editor.function([], |function, []| {
            for (index, variable, grow) in words {
                let (index, value) = (function.editor.constant(index), function.word(Op::Load, &[variable]));
                function.call(grow, &[index, value]);
            }
        });
        let (module, entry) = (self.editor.module, self.editor.entry);
        let functions = reachable(module, entry)?;
        let early_ends = functions.iter().flat_map(|(_, body)| body).filter(|it| ends_invocation(it));
        for position in early_ends.map(|it| it.position).chain(returns(module, entry)) {
            self.editor.insert_call(position, report, &[]);
        }
        self.editor.finish().map(Some)
    }

    fn helper(&mut self, helper: Helper) -> Id {
        if let Some(known) = self.helpers.get(&helper) {
            return *known;
        }
        let id = match helper {
            Helper::Grow(growth) => self.grow_function(growth),
            Helper::MarkDescriptor => self.descriptor_function(),
            Helper::MarkAddress => self.address_function(),
        };
        *self.helpers.entry(helper).or_insert(id)
    }

    fn grow_function(&mut self, growth: Growth) -> Id {
        let (word, results) = (self.editor.word(), self.results);
        self.editor.function([word, word], |function, [index, value]| {
            let buffer = function.buffer(results);
            let old = function.atomic_load(buffer, index);
            let (is_news, op) = match growth {
                Growth::Bits => {
                    let both = function.word(Op::BitwiseOr, &[old, value]);
                    (function.boolean(Op::INotEqual, &[both, old]), Op::AtomicOr)
                }
                Growth::Maximum => (function.boolean(Op::UGreaterThan, &[value, old]), Op::AtomicUMax),
            };
            function.when(is_news, |function| _ = function.atomic(op, buffer, index, value));
        })
    }

    fn descriptor_function(&mut self) -> Id {
        let (grow, word) = (self.helper(Helper::Grow(Growth::Bits)), self.editor.word());
        let [count, in_a_word, zero] =
            [self.plan.descriptor_count(), DESCRIPTORS_IN_A_WORD, 0].map(|it| self.editor.constant(it));
        self.editor.function([word, word], |function, [number, flags]| {
            let is_known = function.boolean(Op::ULessThan, &[number, count]);
            let [number, flags] = [number, flags].map(|value| function.word(Op::Select, &[is_known, value, zero]));
            let [index, place] = [Op::UDiv, Op::UMod].map(|op| function.word(op, &[number, in_a_word]));
            let shift = function.word(Op::IAdd, &[place, place]);
            let (index, bits) =
                (function.plus(index, FIRST_FLAG_WORD), function.word(Op::ShiftLeftLogical, &[flags, shift]));
            function.call(grow, &[index, bits]);
        })
    }

    fn address_function(&mut self) -> Id {
        let (grow, word, pair) =
            (self.helper(Helper::Grow(Growth::Maximum)), self.editor.word(), self.editor.word_pair());
        let (table, first_word) = (self.table, self.plan.first_chunk_word());
        let steps = self.plan.address_capacity.unwrap_or(1).max(1).ilog2();
        let [zero, one, four, stray] = [0, 1, RANGE_WORDS, STRAY_WORD].map(|it| self.editor.constant(it));
        self.editor.function([pair, word, word], |function, [address, size, within_record]| {
            let [low, high] = [0, 1].map(|half| function.word(Op::CompositeExtract, &[address, half]));
            let (header, entries) = (function.buffer(table), function.buffer(table + 4 * u64::from(HEADER_WORDS)));
            let [count, shift] = function.load_pair(header, zero);
            let number = function.search((entries, count), steps, [low, high]);
            let entry = function.word(Op::IMul, &[number, four]);
            let (start, rest) = (function.load_pair(entries, entry), function.plus(entry, 2));
            let [length, first_chunk] = function.load_pair(entries, rest);
            let (offset, is_inside) = offset_within(function, [low, high], start, length);
            let chunk = function.word(Op::ShiftRightLogical, &[offset, shift]);
            let chunk = function.word(Op::IAdd, &[chunk, first_chunk]);
            let record = function.word(Op::IMul, &[chunk, four]);
            let record = function.word(Op::IAdd, &[record, within_record]);
            let (inverse, end) = (function.word(Op::Not, &[offset]), function.word(Op::IAdd, &[offset, size]));
            for (position, value) in [(0, inverse), (1, end)] {
                let index = function.plus(record, first_word + position);
                let arguments = [[index, stray], [value, one]]
                    .map(|[own, other]| function.word(Op::Select, &[is_inside, own, other]));
                function.call(grow, &arguments);
            }
        })
    }
}

/// An address less a start, and whether that is below `length`.
fn offset_within(
    function: &mut Function,
    [low, high]: [Id; 2],
    [start_low, start_high]: [Id; 2],
    length: Id,
) -> (Id, Id) {
    let offset = function.word(Op::ISub, &[low, start_low]);
    let (borrows, next_high) = (function.boolean(Op::ULessThan, &[low, start_low]), function.plus(start_high, 1));
    let expected_high = function.word(Op::Select, &[borrows, next_high, start_high]);
    let within =
        [function.boolean(Op::IEqual, &[high, expected_high]), function.boolean(Op::ULessThan, &[offset, length])];
    (offset, function.boolean(Op::LogicalAnd, &within))
}
