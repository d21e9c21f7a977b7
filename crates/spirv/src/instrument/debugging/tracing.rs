//! Makes a shader record every step of one invocation.
//!
//! Which invocation that is stands in the buffer, so one compiled shader serves every pixel. The buffer has a header, the
//! outputs, a list of the invocations that match, and then the log. Each record of the log is the number of a run plus
//! 1, the number of its first step, and its stored words.

mod reading;

use rustc_hash::FxHashMap;
use spirv::{BuiltIn, ExecutionModel, Op};

pub use self::reading::{Candidate, Matches, Recorded};
use super::images::ImageAccess;
use super::keys::{KEY_WORDS, floats};
use super::runs::Run;
use super::sites::Sites;
use super::values::{Shape, Shapes};
use super::variables::Paths;
use super::{Key, KeySources, Shader, StepKind, has_one_result};
use crate::inspect::grammar::subgroup_class;
use crate::instruction::{Id, Instruction};
use crate::instrument::editor::Editor;
use crate::instrument::function::Function;
use crate::instrument::lines::Lines;
use crate::instrument::spans::{ends_invocation, first_statement, is_terminator, reachable};
use crate::instrument::{Error, Output};
use crate::types::Types;

const MATCH_COUNT: u32 = 0;
const MIN_DISTANCE: u32 = 1;
const RADIUS: u32 = 2;
const OCCURRENCE: u32 = 3;
const FIRST_STEP: u32 = 4;
const STEP_COUNT: u32 = 5;
const WANTED: u32 = 6;
const MASK: u32 = WANTED + KEY_WORDS;
const OUTPUTS: u32 = MASK + KEY_WORDS;
const CANDIDATES: u32 = 1 << 10;

/// After a candidate's key.
const SHADER: u32 = KEY_WORDS;
const DEPTH: u32 = KEY_WORDS + 1;
const HAS_RETURNED: u32 = KEY_WORDS + 2;
const CANDIDATE_WORDS: u32 = KEY_WORDS + 3;
/// More than the vertices of a patch at the highest level.
const MAX_CANDIDATES: u32 = 1 << 13;

const LOG: u32 = CANDIDATES + MAX_CANDIDATES * CANDIDATE_WORDS;
const LOG_END: u32 = LOG + (1 << 17);
const RECORD_HEADER_WORDS: u32 = 2;

/// A longer run would keep too many values in registers.
const RUN_WORDS: u32 = 64;
/// SPIR-V allows a function 255 parameters.
const WORDS_OF_A_CALL: usize = 128;
/// Keeps the sum over a key's words from wrapping.
const MAX_WORD_DISTANCE: u32 = 1 << 28;

/// Which invocations match, and which of them is traced.
#[derive(Debug, Clone, Copy, Default)]
pub struct Selector {
    pub wanted: Key,
    /// The bits of a key that count.
    pub mask: Key,
    /// How far a key may be from the wanted one, summed over its words.
    pub radius: u32,
    /// Counts the matches in the order in which the device starts them.
    pub occurrence: u32,
    pub first_step: u32,
}

impl Selector {
    /// The start of the buffer. The rest must be zeros.
    pub fn header(&self) -> Vec<u32> {
        let numbers = [0, u32::MAX, self.radius, self.occurrence, self.first_step, 0];
        numbers.into_iter().chain(self.wanted.words()).chain(self.mask.words()).collect()
    }
}

/// What a traced shader records.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Recording {
    pub sources: KeySources,
    /// It must be off for Y'CbCr images.
    pub queries_levels: bool,
    /// Only image accesses and calls are steps, which compiles much sooner.
    pub only_images: bool,
}

/// How to read what one shader records.
#[derive(Debug)]
pub struct Tracing {
    runs: Vec<Run>,
    /// Those that are recorded as the shader returns. `None` in a stage that may write them several times.
    outputs: Option<Vec<Output>>,
    /// What it computes may depend on which other invocations run beside it.
    pub sees_neighbors: bool,
}

impl Tracing {
    pub const BUFFER_SIZE: u64 = 4 * LOG_END as u64;

    /// `number` tells the shader from others that write to the buffer.
    pub fn rewrite(
        (module, entry, specialization): Shader,
        Recording { sources, queries_levels, only_images }: Recording,
        number: u32,
        address: u64,
    ) -> Result<(Self, Vec<u32>), Error> {
        use ExecutionModel::Fragment;
        let (types, lines) = (Types::new(module, specialization), Lines::new(module));
        let (paths, mut editor) = (Paths::new(&types, &lines), Editor::new(module, entry)?);
        let fit = |all: &Vec<Output>| all.iter().all(|it| it.offset as u32 / 4 + 8 < CANDIDATES - OUTPUTS);
        let outputs =
            has_one_result(entry).then(|| Output::all(module, entry, specialization).ok().filter(fit)).flatten();
        let state = State::new(&mut editor, address);
        state.begin(&mut editor, sources, number)?;
        let mut writer = Writer {
            reserve: state.reserve_function(&mut editor),
            at_return: state.end_function(&mut editor, Some(outputs.as_deref().unwrap_or_default())),
            at_other_end: state.end_function(&mut editor, None),
            stores: Stores::new(address),
            queries_levels: queries_levels && entry.model == Some(Fragment),
            only_images,
            shapes: Shapes::new(&types),
            sites: Sites { module, paths: &paths, lines },
            editor,
            state,
            run: Run::default(),
            runs: Vec::new(),
        };
        let mut sees_neighbors = writer.editor.own_input(BuiltIn::HelperInvocation).is_some();
        for (function, body) in reachable(module, entry)? {
            sees_neighbors |=
                body.iter().any(|it| subgroup_class(*it).is_some() || it.op == Some(Op::IsHelperInvocationEXT));
            for block in body.chunk_by(|_, next| next.op != Some(Op::Label)) {
                writer.add_block(block, function == entry.function)?;
            }
        }
        Ok((Self { runs: writer.runs, outputs, sees_neighbors }, writer.editor.finish()?))
    }

    /// A shader that only lists the invocations that match, and so compiles and runs quickly.
    pub fn only_matching((module, entry, _): Shader, sources: KeySources, address: u64) -> Result<Vec<u32>, Error> {
        let mut editor = Editor::new(module, entry)?;
        State::new(&mut editor, address).begin(&mut editor, sources, 0)?;
        editor.finish()
    }
}

/// The private variables of an invocation.
#[derive(Clone, Copy)]
struct State {
    address: u64,
    /// The first word of its entry among the matches, or 0.
    candidate: Id,
    is_traced: Id,
    /// The next word of the log, or 0 if it records nothing more.
    cursor: Id,
    steps: Id,
    first_step: Id,
}

pub fn store_at(function: &mut Function, buffer: Id, start: Id, first: u32, values: &[Id]) {
    for (word, value) in (first..).zip(values) {
        let index = function.plus(start, word);
        function.store(buffer, index, *value);
    }
}

fn load_at(function: &mut Function, buffer: Id, word: u32) -> Id {
    let index = function.editor.constant(word);
    function.load(buffer, index)
}

impl State {
    fn new(editor: &mut Editor, address: u64) -> Self {
        let [candidate, is_traced, cursor, steps, first_step] = std::array::from_fn(|_| editor.private_word());
        Self { address, candidate, is_traced, cursor, steps, first_step }
    }

    fn begin(self, editor: &mut Editor, sources: KeySources, number: u32) -> Result<(), Error> {
        let begin = editor.function([], |function, []| {
            let (key, buffer) = (sources.key(function).words(), function.buffer(self.address));
            let (distance, index) = (distance(function, buffer, key), function.editor.constant(MIN_DISTANCE));
            let nearest = function.atomic_load(buffer, index);
            let is_nearer = function.boolean(Op::ULessThan, &[distance, nearest]);
            function.when(is_nearer, |function| _ = function.atomic(Op::AtomicUMin, buffer, index, distance));
            let radius = load_at(function, buffer, RADIUS);
            let matches = function.boolean(Op::ULessThanEqual, &[distance, radius]);
            function.when(matches, |function| self.enlist(function, buffer, key, number));
        });
        editor.insert_call(first_statement(editor.module, editor.entry)?, begin, &[]);
        Ok(())
    }

    fn enlist(self, function: &mut Function, buffer: Id, key: [Id; KEY_WORDS as usize], number: u32) {
        let [count, one, room, size, log, number] =
            [MATCH_COUNT, 1, MAX_CANDIDATES, CANDIDATE_WORDS, LOG, number].map(|it| function.editor.constant(it));
        let slot = function.atomic(Op::AtomicIAdd, buffer, count, one);
        let has_room = function.boolean(Op::ULessThan, &[slot, room]);
        function.when(has_room, |function| {
            let offset = function.word(Op::IMul, &[slot, size]);
            let start = function.plus(offset, CANDIDATES);
            store_at(function, buffer, start, 0, &[&key[..], &[number]].concat());
            if function.editor.entry.model == Some(ExecutionModel::Fragment) {
                let ([_, _, depth, _], float) = floats(function, BuiltIn::FragCoord);
                let depth = function.bits(depth, float);
                store_at(function, buffer, start, DEPTH, &[depth]);
            }
            function.act(Op::Store, &[self.candidate, start]);
            let occurrence = load_at(function, buffer, OCCURRENCE);
            let is_it = function.boolean(Op::IEqual, &[slot, occurrence]);
            function.when(is_it, |function| {
                let first = load_at(function, buffer, FIRST_STEP);
                for (variable, value) in [(self.is_traced, one), (self.cursor, log), (self.first_step, first)] {
                    function.act(Op::Store, &[variable, value]);
                }
            });
        });
    }

    /// `reserve(steps, words)` returns where the record goes, or 0.
    fn reserve_function(self, editor: &mut Editor) -> Id {
        let (word, [zero, end]) = (editor.word(), [0, LOG_END].map(|it| editor.constant(it)));
        editor.function_returning(word, [word, word], |function, [steps, words]| {
            let [cursor, before, first] =
                [self.cursor, self.steps, self.first_step].map(|it| function.word(Op::Load, &[it]));
            let (after, next) = (function.word(Op::IAdd, &[before, steps]), function.word(Op::IAdd, &[cursor, words]));
            let is_due = function.boolean(Op::UGreaterThan, &[after, first]);
            let (is_on, fits) =
                (function.boolean(Op::INotEqual, &[cursor, zero]), function.boolean(Op::ULessThanEqual, &[next, end]));
            let has_room = function.boolean(Op::LogicalAnd, &[is_on, fits]);
            // After one record that does not fit, none follows, so the log has no gaps.
            let [start, next] = [cursor, next].map(|it| function.word(Op::Select, &[has_room, it, zero]));
            let next = function.word(Op::Select, &[is_due, next, cursor]);
            function.act(Op::Store, &[self.steps, after]);
            function.act(Op::Store, &[self.cursor, next]);
            Some(function.word(Op::Select, &[is_due, start, zero]))
        })
    }

    /// With `outputs` it is for a return from the entry point.
    fn end_function(self, editor: &mut Editor, outputs: Option<&[Output]>) -> Id {
        let [zero, one] = [0, 1].map(|it| editor.constant(it));
        editor.function([], |function, []| {
            let [start, is_traced, steps] =
                [self.candidate, self.is_traced, self.steps].map(|it| function.word(Op::Load, &[it]));
            let [is_listed, is_traced] = [start, is_traced].map(|it| function.boolean(Op::INotEqual, &[it, zero]));
            let buffer = function.buffer(self.address);
            if outputs.is_some() {
                function.when(is_listed, |function| store_at(function, buffer, start, HAS_RETURNED, &[one]));
            }
            function.when(is_traced, |function| {
                store_at(function, buffer, zero, STEP_COUNT, &[steps]);
                for output in outputs.unwrap_or_default() {
                    let words = output.load(function);
                    store_at(function, buffer, zero, OUTPUTS + output.offset as u32 / 4, &words);
                }
            });
            [self.candidate, self.is_traced, self.cursor]
                .into_iter()
                .for_each(|it| function.act(Op::Store, &[it, zero]));
        })
    }
}

fn distance(function: &mut Function, buffer: Id, key: [Id; KEY_WORDS as usize]) -> Id {
    let [mut sum, limit] = [0, MAX_WORD_DISTANCE].map(|it| function.editor.constant(it));
    for (word, own) in (0..).zip(key) {
        let [wanted, mask] = [WANTED, MASK].map(|first| load_at(function, buffer, first + word));
        let own = function.word(Op::BitwiseAnd, &[own, mask]);
        let is_less = function.boolean(Op::ULessThan, &[own, wanted]);
        let [up, down] = [[wanted, own], [own, wanted]].map(|operands| function.word(Op::ISub, &operands));
        let gap = function.word(Op::Select, &[is_less, up, down]);
        let is_near = function.boolean(Op::ULessThan, &[gap, limit]);
        let gap = function.word(Op::Select, &[is_near, gap, limit]);
        sum = function.word(Op::IAdd, &[sum, gap]);
    }
    sum
}

/// The functions that store some words of a record, by the number of those words.
pub struct Stores {
    address: u64,
    functions: FxHashMap<usize, Id>,
}

impl Stores {
    pub fn new(address: u64) -> Self {
        Self { address, functions: FxHashMap::default() }
    }

    /// Stores the words from word `start` of the buffer on, unless that is 0.
    pub fn insert(&mut self, editor: &mut Editor, at: usize, start: Id, words: &[Id]) {
        let (word, zero) = (editor.word(), editor.constant(0));
        for (first, words) in (0..).step_by(WORDS_OF_A_CALL).zip(words.chunks(WORDS_OF_A_CALL)) {
            let store = *self.functions.entry(words.len()).or_insert_with(|| {
                editor.function(vec![word; 2 + words.len()], |function, parameters| {
                    let &[start, first, ref words @ ..] = &parameters[..] else { return };
                    let has_record = function.boolean(Op::INotEqual, &[start, zero]);
                    function.when(has_record, |function| {
                        let (buffer, start) = (function.buffer(self.address), function.word(Op::IAdd, &[start, first]));
                        store_at(function, buffer, start, 0, words);
                    });
                })
            });
            let first = editor.constant(first);
            editor.insert_call(at, store, &[&[start, first], words].concat());
        }
    }
}

struct Writer<'w> {
    editor: Editor<'w>,
    shapes: Shapes<'w>,
    sites: Sites<'w>,
    state: State,
    reserve: Id,
    at_return: Id,
    at_other_end: Id,
    stores: Stores,
    queries_levels: bool,
    only_images: bool,
    run: Run,
    runs: Vec<Run>,
}

impl Writer<'_> {
    fn add_block(&mut self, block: &[Instruction], is_in_entry: bool) -> Result<(), Error> {
        // Nothing may be added before the last `OpPhi` or variable, nor between a merge and its branch.
        let is_leading =
            |it: &&Instruction| matches!(it.op, Some(Op::Label | Op::Phi | Op::Variable | Op::UntypedVariableKHR));
        let is_closing =
            |it: &&Instruction| matches!(it.op, Some(Op::LoopMerge | Op::SelectionMerge)) || is_terminator(it);
        let (earliest, offset) =
            (block.iter().rfind(is_leading).map_or(0, Instruction::end), 4 * block.last().map_or(0, Instruction::end));
        let latest = block.iter().find(is_closing).ok_or(Error::UnknownTerminator { offset })?.position;
        for &instruction in block {
            let at = instruction.position.min(latest);
            if self.run.stored_words >= RUN_WORDS && at >= earliest {
                self.flush(at);
            }
            self.add_step(instruction);
            let may_leave = matches!(instruction.op, Some(Op::FunctionCall | Op::TraceRayKHR | Op::ExecuteCallableKHR));
            if may_leave || ends_invocation(&instruction) || is_terminator(&instruction) {
                self.flush(at);
                let result = self
                    .editor
                    .module
                    .result_of(instruction)
                    .filter(|&it| !self.only_images && self.shapes.of_value(it).is_some());
                result.inspect(|&value| self.run.add(self.sites.result(instruction, value), &mut self.shapes));
            }
            match instruction.op {
                Some(Op::Return) if is_in_entry => self.editor.insert_call(at, self.at_return, &[]),
                Some(Op::ReportIntersectionKHR) => {}
                _ if ends_invocation(&instruction) => self.editor.insert_call(at, self.at_other_end, &[]),
                _ => {}
            }
        }
        Ok(())
    }

    fn add_step(&mut self, instruction: Instruction) {
        use StepKind::{Call, ImageRead, ImageWrite, Return};
        let site = self.sites.of(instruction, &mut |id| self.shapes.of_value(id).is_some());
        if let Some(mut site) =
            site.filter(|it| !self.only_images || matches!(it.kind, ImageRead | ImageWrite | Call | Return))
        {
            site.value.take_if(|_| self.only_images);
            let access = ImageAccess::of(self.editor.module, instruction).filter(|_| self.queries_levels);
            if let Some(level) = access.and_then(|access| access.query_level(&mut self.editor, instruction.position)) {
                self.run.store(level, Shape::float(&mut self.editor));
                site.operands.insert(1, ("level".into(), level));
            }
            self.run.add(site, &mut self.shapes);
        }
        self.run.follow_memory(instruction, &self.shapes);
    }

    /// Records the run before the instruction at this position.
    fn flush(&mut self, at: usize) {
        let (run, editor) = (std::mem::take(&mut self.run), &mut self.editor);
        if run.sites.is_empty() {
            return;
        }
        let [number, steps, size] =
            [self.runs.len() as u32 + 1, run.sites.len() as u32, RECORD_HEADER_WORDS + run.stored_words]
                .map(|it| editor.constant(it));
        let word = editor.word();
        let mut words = vec![number, editor.insert(at, Op::Load, word, &[self.state.steps])];
        run.stored.iter().for_each(|(value, shape)| shape.flatten(editor, at, *value, &mut words));
        let start = editor.insert(at, Op::FunctionCall, word, &[self.reserve, steps, size]);
        self.stores.insert(editor, at, start, &words);
        self.runs.push(run);
    }
}
