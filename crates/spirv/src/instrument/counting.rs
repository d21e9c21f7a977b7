//! Makes a shader count how often each of its spans runs, and how long that takes.
//!
//! The buffer is an array of 64-bit counters. Each is added to as two 32-bit words with a carry, which every device can.

use spirv::{BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel, MemoryAccess, Op, Scope};

use crate::instruction::Id;
use crate::instrument::editor::Editor;
use crate::instrument::function::Function;
use crate::instrument::spans::spans;
use crate::instrument::{Error, Span};
use crate::{EntryPoint, Module};

const SUBGROUP_SIZE: u32 = 0;
const EMPTY_SPAN: u32 = 1;
const FIRST_FREE: u32 = 2;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Timing {
    #[default]
    None,
    Spans,
    /// Each instruction is a span of its own.
    Instructions,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Measures {
    /// The device must have basic subgroup operations in the shader's stage.
    pub subgroups: bool,
    /// The device must have `shaderSubgroupClock`.
    pub timing: Timing,
    /// Adds `EarlyFragmentTests`, since counting is a side effect that would turn implicit early tests off.
    pub early_tests: bool,
}

/// Which counter belongs to which span of one entry point.
#[derive(Debug)]
pub struct Counting {
    measures: Measures,
    spans: Vec<Span>,
    slots: Vec<Slots>,
    counters: u32,
}

#[derive(Debug, Clone, Copy)]
struct Slots {
    /// The subgroups' count follows it.
    runs: u32,
    cycles: Option<u32>,
}

/// Helper invocations are never counted. What was not measured is `None`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Counts {
    /// The largest that an invocation saw; `None` too if none ran.
    pub subgroup_size: Option<u32>,
    /// Those of a span with nothing in it, which is timed once at the entry.
    pub empty_span_cycles: Option<u64>,
    /// In the order of [`Counting::spans`]. The first is the start of the entry point.
    pub spans: Vec<SpanCounts>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct SpanCounts {
    pub runs: u64,
    /// How often a subgroup ran it.
    pub subgroup_runs: Option<u64>,
    /// Summed over subgroups if those are measured, else over invocations.
    pub cycles: Option<u64>,
}

impl Counts {
    /// `other` is of the same plan.
    pub fn add(&mut self, other: &Self) {
        let sum = |one: Option<u64>, other: Option<u64>| Some(one?.saturating_add(other?));
        self.subgroup_size = self.subgroup_size.max(other.subgroup_size);
        self.empty_span_cycles = sum(self.empty_span_cycles, other.empty_span_cycles);
        for (own, other) in self.spans.iter_mut().zip(&other.spans) {
            own.runs = own.runs.saturating_add(other.runs);
            (own.subgroup_runs, own.cycles) =
                (sum(own.subgroup_runs, other.subgroup_runs), sum(own.cycles, other.cycles));
        }
    }
}

impl Counting {
    pub fn plan(module: &Module, entry: &EntryPoint, measures: Measures) -> Result<Self, Error> {
        let spans = spans(module, entry, measures.timing == Timing::Instructions)?;
        let (mut counters, mut runs) = (FIRST_FREE, FIRST_FREE);
        let mut take = |count| {
            counters += count;
            counters - count
        };
        let slots = Vec::from_iter(spans.iter().map(|span| {
            if span.counted_at.is_some() {
                runs = take(2);
            }
            Slots { runs, cycles: span.timed.filter(|_| measures.timing != Timing::None).map(|_| take(1)) }
        }));
        Ok(Self { measures, spans, slots, counters })
    }

    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    /// A multiple of 8.
    pub fn buffer_size(&self) -> u64 {
        8 * u64::from(self.counters)
    }

    /// `module` and `entry` are those of the plan. The buffer at `address` must be zeroed before each use.
    pub fn rewrite(&self, module: &Module, entry: &EntryPoint, address: u64) -> Result<Vec<u32>, Error> {
        let mut editor = Editor::new(module, entry)?;
        if self.measures.early_tests {
            editor.add_mode(ExecutionMode::EarlyFragmentTests);
        }
        let add = add_function(&mut editor, address);
        let add_once = if self.measures.subgroups { add_once_function(&mut editor, add) } else { add };
        let (word, one) = (editor.word(), editor.constant(1));
        let count = editor.function([word], |function, [slot]| {
            function.call(add, &[slot, one]);
            if self.measures.subgroups {
                let next = function.plus(slot, 2);
                function.call(add_once, &[next, one]);
            }
        });
        let clock = (self.measures.timing != Timing::None).then(|| Clock::new(&mut editor, add_once));

        if let Some(start) = self.spans.first().and_then(|span| span.counted_at) {
            if self.measures.subgroups {
                let note_size = subgroup_size_function(&mut editor, address);
                editor.insert_call(start, note_size, &[]);
            }
            clock.iter().for_each(|clock| clock.time(&mut editor, (start, start), EMPTY_SPAN));
        }
        for (span, slots) in self.spans.iter().zip(&self.slots) {
            if let Some(position) = span.counted_at {
                let slot = editor.constant(2 * slots.runs);
                editor.insert_call(position, count, &[slot]);
            }
            if let (Some(clock), Some(timed), Some(slot)) = (&clock, span.timed, slots.cycles) {
                clock.time(&mut editor, timed, slot);
            }
        }
        editor.finish()
    }

    /// `None` if `buffer` is too short.
    pub fn read(&self, buffer: &[u8]) -> Option<Counts> {
        let counters = buffer.as_chunks().0.get(..self.counters as usize)?;
        let counter = |slot: u32| counters.get(slot as usize).map(|&bytes| u64::from_le_bytes(bytes));
        let span = |slots: &Slots| {
            let subgroup_runs = counter(slots.runs + 1).filter(|_| self.measures.subgroups);
            Some(SpanCounts { runs: counter(slots.runs)?, subgroup_runs, cycles: slots.cycles.and_then(counter) })
        };
        Some(Counts {
            subgroup_size: counter(SUBGROUP_SIZE).map(|size| size as u32).filter(|&size| size != 0),
            empty_span_cycles: counter(EMPTY_SPAN).filter(|_| self.measures.timing != Timing::None),
            spans: self.slots.iter().map(span).collect::<Option<_>>()?,
        })
    }
}

/// `add(word index, amount)`. A helper invocation's atomics have no effect.
fn add_function(editor: &mut Editor, address: u64) -> Id {
    let (word, one) = (editor.word(), editor.constant(1));
    editor.function([word, word], |function, [low, amount]| {
        let buffer = function.buffer(address);
        let before = function.atomic(Op::AtomicIAdd, buffer, low, amount);
        let after = function.word(Op::IAdd, &[before, amount]);
        let has_wrapped = function.boolean(Op::ULessThan, &[after, before]);
        function.when(has_wrapped, |function| {
            let high = function.plus(low, 1);
            function.atomic(Op::AtomicIAdd, buffer, high, one);
        });
    })
}

/// As `add`, by one invocation of the subgroup.
fn add_once_function(editor: &mut Editor, add: Id) -> Id {
    editor.require(Capability::GroupNonUniform);
    let (word, scope) = (editor.word(), editor.constant(Scope::Subgroup as u32));
    editor.function([word, word], |function, arguments| {
        let add_if_elected = |function: &mut Function| {
            let is_elected = function.boolean(Op::GroupNonUniformElect, &[scope]);
            function.when(is_elected, |function| function.call(add, &arguments));
        };
        if function.editor.entry.model != Some(ExecutionModel::Fragment) {
            return add_if_elected(function);
        }
        // An elected helper would add nothing.
        let is_helper = if function.editor.has(Capability::DemoteToHelperInvocation) {
            function.boolean(Op::IsHelperInvocationEXT, &[])
        } else {
            let boolean = function.editor.boolean();
            let (variable, _) = function.editor.input(BuiltIn::HelperInvocation, boolean, &[]);
            function.boolean(Op::Load, &[variable])
        };
        let is_real = function.boolean(Op::LogicalNot, &[is_helper]);
        function.when(is_real, add_if_elected);
    })
}

fn subgroup_size_function(editor: &mut Editor, address: u64) -> Id {
    use ExecutionModel::*;
    // In ray tracing an invocation may move to another subgroup, so Vulkan wants the built-in to be volatile.
    let (decorations, access): (&[_], &[_]) = match editor.entry.model {
        Some(Fragment) => (&[Decoration::Flat], &[]),
        Some(RayGenerationKHR | ClosestHitKHR | MissKHR | IntersectionKHR | CallableKHR) => {
            match editor.has_vulkan_memory_model {
                true => (&[], const { &[MemoryAccess::VOLATILE.bits()] }),
                false => (&[Decoration::Volatile], &[]),
            }
        }
        _ => (&[], &[]),
    };
    editor.function([], |function, []| {
        let size = function.built_in(BuiltIn::SubgroupSize, decorations, access);
        let (buffer, index) = (function.buffer(address), function.editor.constant(2 * SUBGROUP_SIZE));
        function.atomic(Op::AtomicUMax, buffer, index, size);
    })
}

struct Clock {
    /// `add_elapsed(word index, start, end)`
    add_elapsed: Id,
}

impl Clock {
    fn new(editor: &mut Editor, add: Id) -> Self {
        editor.require(Capability::ShaderClockKHR);
        editor.extend_with("SPV_KHR_shader_clock");
        let (word, pair, zero) = (editor.word(), editor.word_pair(), editor.constant(0));
        let add_elapsed = editor.function([word, pair, pair], |function, [slot, start, end]| {
            let [start, end] = [start, end].map(|reading| function.word(Op::CompositeExtract, &[reading, 0]));
            let elapsed = function.word(Op::ISub, &[end, start]);
            // A clock of fewer than 32 bits seems to run backwards when it wraps.
            let is_backwards = function.boolean(Op::SLessThan, &[elapsed, zero]);
            let elapsed = function.word(Op::Select, &[is_backwards, zero, elapsed]);
            function.call(add, &[slot, elapsed]);
        });
        Self { add_elapsed }
    }

    fn time(&self, editor: &mut Editor, (start, end): (usize, usize), slot: u32) {
        let (pair, scope, slot) =
            (editor.word_pair(), editor.constant(Scope::Subgroup as u32), editor.constant(2 * slot));
        let [first, second] = [start, end].map(|position| editor.insert(position, Op::ReadClockKHR, pair, &[scope]));
        editor.insert_call(end, self.add_elapsed, &[slot, first, second]);
    }
}
