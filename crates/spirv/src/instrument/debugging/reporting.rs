//! Makes every invocation of a shader report one kind of event.
//!
//! Each instruction that can cause one has a region of the buffer, so that none crowds out the others. A region starts
//! with a count. A record is the invocation's key, how many events it had before, and the values of a print.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use spirv::{ExecutionMode, ExecutionModel, Op, StorageClass};

use super::floats::reached_by_floats;
use super::images::ImageAccess;
use super::keys::KEY_WORDS;
use super::printf::message;
use super::sites::atomic;
use super::tracing::{Stores, store_at};
use super::values::{Shape, Shapes};
use super::variables::Paths;
use super::{BadValue, Key, KeySources, Shader, has_one_result};
use crate::instruction::{Id, Instruction};
use crate::instrument::editor::Editor;
use crate::instrument::function::Function;
use crate::instrument::lines::Lines;
use crate::instrument::spans::{reachable, returns};
use crate::instrument::{Error, Output};
use crate::types::Types;
use crate::{Module, Scalar, ScalarKind};

const RECORD_HEADER_WORDS: u32 = KEY_WORDS + 1;
/// What the prints of one shader share in one draw.
const PRINT_WORDS: u32 = 1 << 20;
/// Of other events, a few are enough to trace one.
const KEPT_EVENTS: u32 = 16;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Subject {
    Prints,
    /// Those that leave the invocation.
    BadValues(BadValue),
    /// To this texel of any image.
    ImageWrites([u32; 2]),
}

#[derive(Debug)]
pub struct Reporting {
    subject: Subject,
    sites: Vec<Site>,
    /// The float outputs that the last site tests as the shader returns.
    outputs: Vec<Output>,
    words: u32,
}

#[derive(Debug, Default)]
struct Site {
    /// `None` for the outputs.
    position: Option<usize>,
    values: Vec<(Id, Arc<Shape>)>,
    /// Integers among the values may hold floats.
    takes_bits: bool,
    format: Option<Arc<str>>,
    start: u32,
    capacity: u32,
}

/// The events of one instruction.
#[derive(Debug, Clone)]
pub struct Reported {
    /// `None` for the outputs of a stage that has one result.
    pub position: Option<usize>,
    /// Also those for which there was no room.
    pub count: u32,
    /// Each with how many its invocation had before, and with what it prints.
    pub events: Vec<(Key, u32, Option<String>)>,
}

impl Site {
    fn record_words(&self) -> u32 {
        let printed = self.values.iter().filter(|_| self.format.is_some());
        RECORD_HEADER_WORDS + printed.map(|(_, shape)| shape.words).sum::<u32>()
    }

    fn scalars(&self) -> Vec<(Scalar, bool)> {
        let counts = |it: Scalar| match it.scalar {
            ScalarKind::Int | ScalarKind::Uint => self.takes_bits && it.bits == 32,
            kind => kind == ScalarKind::Float,
        };
        self.values.iter().flat_map(|(_, shape)| shape.scalars()).map(|it| (it, counts(it))).collect()
    }
}

/// The value that an instruction puts where others can see it, with the storage class of that place.
fn written(module: &Module, instruction: Instruction) -> Option<(Id, StorageClass)> {
    let (pointer, value) = match (instruction.op?, instruction.operands) {
        (Op::ImageWrite, &[_, _, texel, ..]) => return Some((texel, StorageClass::Image)),
        (Op::Store, &[pointer, value, ..]) => (pointer, Some(value)),
        _ => atomic(instruction)?,
    };
    let is_shared = |class: &StorageClass| !matches!(class, StorageClass::Function | StorageClass::Private);
    value.zip(module.storage_class_of(pointer).filter(is_shared))
}

impl Reporting {
    /// `None` if the shader can have no such event.
    pub fn plan((module, entry, specialization): Shader, subject: Subject) -> Result<Option<Self>, Error> {
        use ExecutionModel::Fragment;
        use StorageClass::{Image, PhysicalStorageBuffer, StorageBuffer, Uniform};
        let (types, lines, functions) =
            (Types::new(module, specialization), Lines::new(module), reachable(module, entry)?);
        let (mut shapes, mut outputs) = (Shapes::new(&types), Vec::new());
        // A range is meant for results, and not for the positions and normals on the way to them.
        let only_results = matches!(subject, Subject::BadValues(BadValue::Outside(_)));
        let mut holders = Default::default();
        if let Subject::BadValues(_) = subject {
            holders = reached_by_floats(&functions, &Paths::new(&types, &lines), &mut shapes);
            if has_one_result(entry) && (!only_results || entry.model == Some(Fragment)) {
                outputs = Output::all(module, entry, specialization)?;
                outputs.retain(|output| output.component.scalar == ScalarKind::Float);
            }
        }
        let site = |instruction: &Instruction| {
            let (ids, format) = match subject {
                Subject::Prints => lines.print(*instruction).map(|(format, ids)| (ids.to_vec(), Some(format)))?,
                Subject::ImageWrites(_) => {
                    (vec![ImageAccess::of(module, *instruction).filter(|it| it.texel.is_some())?.coordinate], None)
                }
                Subject::BadValues(_) => {
                    let (value, class) = written(module, *instruction)?;
                    let is_result = matches!(class, Image | PhysicalStorageBuffer | StorageBuffer | Uniform);
                    let is_tested_later = has_one_result(entry) && class == StorageClass::Output;
                    (is_result || !only_results && !is_tested_later).then_some((vec![value], None))?
                }
            };
            let takes_bits = ids.iter().any(|id| holders.contains(id));
            let values = ids.into_iter().filter_map(|id| Some((id, shapes.of_value(id)?))).collect();
            let site = Site { position: Some(instruction.position), values, takes_bits, format, ..Site::default() };
            let has_floats = site.scalars().iter().any(|(_, is_float)| *is_float);
            (has_floats || !matches!(subject, Subject::BadValues(_))).then_some(site)
        };
        let mut sites = Vec::from_iter(functions.iter().flat_map(|(_, body)| body).filter_map(site));
        sites.extend((!outputs.is_empty()).then(Site::default));
        // Word 0 stands for no record.
        let (share, mut words) = (PRINT_WORDS / sites.len().max(1) as u32, 1_u32);
        for site in &mut sites {
            site.start = words;
            site.capacity = if subject == Subject::Prints { (share / site.record_words()).max(1) } else { KEPT_EVENTS };
            words = words.checked_add(1 + site.capacity * site.record_words()).ok_or(Error::TooLarge)?;
        }
        Ok((!sites.is_empty()).then_some(Self { subject, sites, outputs, words }))
    }

    /// Whether the shader writes a whole array or struct that is too large to be tested for bad values.
    pub fn has_large_writes((module, entry, specialization): Shader) -> Result<bool, Error> {
        let (types, functions) = (Types::new(module, specialization), reachable(module, entry)?);
        let (mut shapes, is_composite) = (Shapes::new(&types), |op| matches!(op, Some(Op::TypeArray | Op::TypeStruct)));
        let mut values = functions.iter().flat_map(|(_, body)| body).filter_map(|it| written(module, *it));
        Ok(values
            .any(|(id, _)| shapes.of_value(id).is_none() && module.type_of(id).is_some_and(|it| is_composite(it.op))))
    }

    pub fn buffer_size(&self) -> u64 {
        4 * u64::from(self.words)
    }

    /// The shader is that of the plan, and the buffer must be zeros. A report is a side effect, which turns implicit early
    /// tests off unless `early_tests` asks for them.
    pub fn rewrite(
        &self,
        (module, entry, _): Shader,
        (sources, early_tests): (KeySources, bool),
        address: u64,
    ) -> Result<Vec<u32>, Error> {
        let mut editor = Editor::new(module, entry)?;
        if early_tests {
            editor.add_mode(ExecutionMode::EarlyFragmentTests);
        }
        let (word, report) = (editor.word(), report_function(&mut editor, sources, address));
        let (mut stores, mut tests) = (Stores::new(address), FxHashMap::default());
        for site in &self.sites {
            let region = [site.start, site.capacity, site.record_words()].map(|it| editor.constant(it));
            let Some(at) = site.position else {
                self.test_outputs(&mut editor, report, region);
                continue;
            };
            let mut words = Vec::new();
            site.values.iter().for_each(|(value, shape)| shape.flatten(&mut editor, at, *value, &mut words));
            if self.subject == Subject::Prints {
                let start = editor.insert(at, Op::FunctionCall, word, &[&[report], &region[..]].concat());
                stores.insert(&mut editor, at, start, &words);
                continue;
            }
            let scalars = site.scalars();
            let kinds = Vec::from_iter(scalars.iter().map(|(scalar, is_float)| (scalar.bits, *is_float)));
            let test = *tests.entry(kinds).or_insert_with(|| {
                editor.function(vec![word; region.len() + words.len()], |function, parameters| {
                    let (region, words) = parameters.split_at(region.len());
                    let happens = self.test(function, &scalars, words);
                    function
                        .when(happens, |function| _ = function.word(Op::FunctionCall, &[&[report], region].concat()));
                })
            });
            editor.insert_call(at, test, &[&region[..], &words].concat());
        }
        editor.finish()
    }

    fn test(&self, function: &mut Function, scalars: &[(Scalar, bool)], words: &[Id]) -> Id {
        let texel = match self.subject {
            Subject::BadValues(bad) => return bad.test(function, scalars, words),
            Subject::ImageWrites(texel) => texel,
            Subject::Prints => [0; 2],
        };
        let zero = function.editor.constant(0);
        let is_there = [0, 1].map(|axis| {
            let wanted = function.editor.constant(texel.get(axis).copied().unwrap_or(0));
            function.boolean(Op::IEqual, &[words.get(axis).copied().unwrap_or(zero), wanted])
        });
        function.boolean(Op::LogicalAnd, &is_there)
    }

    fn test_outputs(&self, editor: &mut Editor, report: Id, region: [Id; 3]) {
        let test = editor.function([], |function, []| {
            let scalars =
                self.outputs.iter().flat_map(|it| std::iter::repeat_n((it.component, true), it.count as usize));
            let words = Vec::from_iter(self.outputs.iter().flat_map(|output| output.load(function)));
            let happens = self.test(function, &Vec::from_iter(scalars), &words);
            function.when(happens, |function| _ = function.word(Op::FunctionCall, &[&[report], &region[..]].concat()));
        });
        returns(editor.module, editor.entry).into_iter().for_each(|position| editor.insert_call(position, test, &[]));
    }

    /// Only the instructions that had events.
    pub fn read(&self, buffer: &[u32]) -> Vec<Reported> {
        let reported = |site: &Site| {
            let (&count, records) = buffer.get(site.start as usize..)?.split_first()?;
            let event = |record: &[u32]| {
                let (&key, rest) = record.split_first_chunk()?;
                let (&sequence, words) = rest.split_first()?;
                let printed = site.format.as_ref().map(|format| {
                    let mut words = words.iter().copied();
                    message(format, &Vec::from_iter(site.values.iter().map(|(_, shape)| shape.decode(&mut words))))
                });
                Some((Key::of_words(key), sequence, printed))
            };
            let records = records.chunks(site.record_words() as usize).take(count.min(site.capacity) as usize);
            (count > 0).then(|| Reported {
                position: site.position,
                count,
                events: records.filter_map(event).collect(),
            })
        };
        self.sites.iter().filter_map(reported).collect()
    }
}

/// `report(start, capacity, record words)` returns where the record's values go, or 0.
fn report_function(editor: &mut Editor, sources: KeySources, address: u64) -> Id {
    let (word, events, [zero, one]) = (editor.word(), editor.private_word(), [0, 1].map(|it| editor.constant(it)));
    editor.function_returning(word, [word; 3], |function, [start, capacity, size]| {
        let (buffer, sequence) = (function.buffer(address), function.word(Op::Load, &[events]));
        let (slot, next) = (function.atomic(Op::AtomicIAdd, buffer, start, one), function.plus(sequence, 1));
        function.act(Op::Store, &[events, next]);
        let (offset, has_room) =
            (function.word(Op::IMul, &[slot, size]), function.boolean(Op::ULessThan, &[slot, capacity]));
        let before = function.word(Op::IAdd, &[start, offset]);
        function.when(has_room, |function| {
            let key = sources.key(function).words();
            store_at(function, buffer, before, 1, &[&key[..], &[sequence]].concat());
        });
        let values = function.plus(before, 1 + RECORD_HEADER_WORDS);
        Some(function.word(Op::Select, &[has_room, values, zero]))
    })
}
