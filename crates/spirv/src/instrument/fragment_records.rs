//! Makes a fragment shader record each of its fragments, or let only those of one primitive through.
//!
//! The buffer starts with the count of the records, then whether a primitive is selected, and then its key. While none
//! is, each fragment adds a record: its key, its depth, whether it faces the front, whether it reached its end, and
//! what it wrote to one location. Otherwise nothing is recorded, and the fragments of other primitives are discarded
//! before they can do anything.

use spirv::{BuiltIn, Capability, Decoration, ExecutionMode, Op, StorageClass};

use crate::instruction::Id;
use crate::instrument::editor::Editor;
use crate::instrument::function::Function;
use crate::instrument::primitive_ids::{ids_type, varying};
use crate::instrument::spans::{first_statement, returns};
use crate::instrument::{Error, Output};
use crate::{EntryPoint, Module, Scalar};

const COUNT: u32 = 0;
const IS_SELECTED: u32 = 1;
const SELECTED_KEY: u32 = 2;
const HEADER_WORDS: u32 = 6;

const DEPTH: u32 = 4;
const IS_FRONT: u32 = 5;
const HAS_ENDED: u32 = 6;
const OUTPUT: u32 = 7;
const RECORD_WORDS: u32 = 11;

/// The part, the instance, the primitive, and a number that orders what a geometry shader made of that primitive. What
/// is not known is 0. Primitives are rasterized in the order of their keys.
pub type FragmentKey = [u32; 4];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum PrimitiveSource {
    Unknown,
    /// `gl_PrimitiveID`, which needs `geometryShader` unless the shader reads it anyway.
    BuiltIn,
    GeometryShader,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct FragmentRecording {
    /// Where the earlier stages [pass on their ids](crate::instrument::pass_on_ids), if they do.
    pub ids_location: Option<u32>,
    pub primitive: PrimitiveSource,
    /// Of the output to record.
    pub output_location: Option<u32>,
    /// Fragments of other views are discarded.
    pub view: Option<u32>,
    /// The same for layers. It needs `geometryShader`.
    pub layer: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FragmentRecord {
    pub key: FragmentKey,
    /// The bits of a float: what the shader wrote, or else the fragment's own.
    pub depth: u32,
    pub is_front_facing: bool,
    /// The words of the four components. `None` if the shader discarded the fragment.
    pub output: Option<[u32; 4]>,
}

impl FragmentRecording {
    pub const MAX_RECORDS: u32 = 1 << 10;
    pub const BUFFER_SIZE: u64 = 4 * (HEADER_WORDS + Self::MAX_RECORDS * RECORD_WORDS) as u64;

    /// The start of a buffer that selects a primitive, or with `None` of one that is ready to record.
    pub fn header(selected: Option<FragmentKey>) -> Vec<u32> {
        [0, u32::from(selected.is_some())].into_iter().chain(selected.unwrap_or_default()).collect()
    }

    pub fn reads_primitive_id(module: &Module, entry: &EntryPoint) -> bool {
        Editor::new(module, entry).is_ok_and(|editor| editor.own_input(BuiltIn::PrimitiveId).is_some())
    }

    /// Returns the code, and the type of each component of the output that the shader has.
    pub fn rewrite(
        &self,
        (module, entry): (&Module, &EntryPoint),
        specialization: &[(u32, &[u8])],
        address: u64,
    ) -> Result<(Vec<u32>, [Option<Scalar>; 4]), Error> {
        let mut editor = Editor::new(module, entry)?;
        // An early test would write the depth of a fragment that is not selected.
        editor.remove_mode(ExecutionMode::EarlyFragmentTests);
        let (outputs, mut components) = (Output::all(module, entry, specialization)?, [None; 4]);
        let mut stored = Vec::new();
        for output in &outputs {
            match output.place.filter(|(location, _)| Some(*location) == self.output_location) {
                Some((_, first)) if first.saturating_add(output.count) <= 4 && output.component.bits == 32 => {
                    components
                        .iter_mut()
                        .skip(first as usize)
                        .take(output.count as usize)
                        .for_each(|it| *it = Some(output.component));
                    stored.push((output, OUTPUT + first));
                }
                _ if output.built_in == Some(BuiltIn::FragDepth) => stored.push((output, DEPTH)),
                _ => {}
            }
        }
        // The first word of the invocation's record, or 0 if it has none.
        let record = editor.private_word();
        let begin = editor.function([], |function, []| self.begin(function, address, record));
        let end = editor.function([], |function, []| {
            let (start, zero) = (function.word(Op::Load, &[record]), function.editor.constant(0));
            let has_record = function.boolean(Op::INotEqual, &[start, zero]);
            function.when(has_record, |function| {
                let one = function.editor.constant(1);
                store(function, address, start, HAS_ENDED, &[one]);
                for (output, word) in stored {
                    let values = output.load(function);
                    store(function, address, start, word, &values);
                }
            });
        });
        editor.insert_call(first_statement(module, entry)?, begin, &[]);
        returns(module, entry).into_iter().for_each(|position| editor.insert_call(position, end, &[]));
        Ok((editor.finish()?, components))
    }

    fn key(&self, function: &mut Function) -> [Id; 4] {
        let mut key = [function.editor.constant(0); 4];
        if let Some(location) = self.ids_location {
            let (input, ids) =
                (varying(function.editor, StorageClass::Input, location, None), ids_type(function.editor));
            let value = function.value(Op::Load, ids, &[input]);
            key = [0, 1, 2, 3].map(|component| function.word(Op::CompositeExtract, &[value, component]));
        }
        if self.primitive == PrimitiveSource::BuiltIn {
            if function.editor.own_input(BuiltIn::PrimitiveId).is_none() {
                function.editor.require(Capability::Geometry);
            }
            key[2] = function.built_in(BuiltIn::PrimitiveId, &[Decoration::Flat], &[]);
        }
        key
    }

    fn begin(&self, function: &mut Function, address: u64, record: Id) {
        let [zero, one] = [0, 1].map(|it| function.editor.constant(it));
        let filters = [
            (self.view, BuiltIn::ViewIndex, Capability::MultiView),
            (self.layer, BuiltIn::Layer, Capability::Geometry),
        ];
        for (wanted, built_in, capability) in filters {
            let Some(wanted) = wanted.map(|it| function.editor.constant(it)) else { continue };
            function.editor.require(capability);
            let own = function.built_in(built_in, &[Decoration::Flat], &[]);
            let is_other = function.boolean(Op::INotEqual, &[own, wanted]);
            function.discard_when(is_other);
        }
        let (key, buffer) = (self.key(function), function.buffer(address));
        let load = |function: &mut Function, word| {
            let index = function.editor.constant(word);
            function.load(buffer, index)
        };
        let mut difference = zero;
        for (word, own) in (SELECTED_KEY..).zip(key) {
            let selected = load(function, word);
            let bits = function.word(Op::BitwiseXor, &[own, selected]);
            difference = function.word(Op::BitwiseOr, &[difference, bits]);
        }
        let is_selected = load(function, IS_SELECTED);
        let difference = function.word(Op::IMul, &[difference, is_selected]);
        let is_other = function.boolean(Op::INotEqual, &[difference, zero]);
        function.discard_when(is_other);
        let (facts, is_recording) = (depth_and_facing(function), function.boolean(Op::IEqual, &[is_selected, zero]));
        function.when(is_recording, |function| {
            let [count, room, size] = [COUNT, Self::MAX_RECORDS, RECORD_WORDS].map(|it| function.editor.constant(it));
            let number = function.atomic(Op::AtomicIAdd, buffer, count, one);
            let has_room = function.boolean(Op::ULessThan, &[number, room]);
            function.when(has_room, |function| {
                let start = function.word(Op::IMul, &[number, size]);
                let start = function.plus(start, HEADER_WORDS);
                function.act(Op::Store, &[record, start]);
                store(function, address, start, 0, &[&key[..], &facts, &[zero]].concat());
            });
        });
    }

    /// In the order of their keys. `None` if there were more than [`MAX_RECORDS`](Self::MAX_RECORDS).
    pub fn read(buffer: &[u8]) -> Option<Vec<FragmentRecord>> {
        let words = Vec::from_iter(buffer.as_chunks().0.iter().copied().map(u32::from_le_bytes));
        let records = words.get(HEADER_WORDS as usize..)?.as_chunks::<{ RECORD_WORDS as usize }>().0;
        let record = |words: &[u32; RECORD_WORDS as usize]| {
            let (word, output) = (|at: u32| words.get(at as usize).copied(), words.last_chunk().copied());
            let (key, is_front_facing) = (*words.first_chunk()?, word(IS_FRONT)? != 0);
            Some(FragmentRecord {
                key,
                depth: word(DEPTH)?,
                is_front_facing,
                output: output.filter(|_| word(HAS_ENDED) == Some(1)),
            })
        };
        let count = Some(*words.get(COUNT as usize)?).filter(|count| *count <= Self::MAX_RECORDS)?;
        let mut all = records.get(..count as usize)?.iter().map(record).collect::<Option<Vec<_>>>()?;
        all.sort_by_key(|record| record.key);
        Some(all)
    }
}

fn depth_and_facing(function: &mut Function) -> [Id; 2] {
    let (float, boolean) = (function.editor.data_type(Op::TypeFloat, &[32]), function.editor.boolean());
    let vector = function.editor.data_type(Op::TypeVector, &[float, 4]);
    let [position, is_front] =
        [(BuiltIn::FragCoord, vector), (BuiltIn::FrontFacing, boolean)].map(|(built_in, data_type)| {
            let (variable, _) = function.editor.input(built_in, data_type, &[]);
            function.value(Op::Load, data_type, &[variable])
        });
    let (depth, [zero, one]) =
        (function.value(Op::CompositeExtract, float, &[position, 2]), [0, 1].map(|it| function.editor.constant(it)));
    [function.bits(depth, float), function.word(Op::Select, &[is_front, one, zero])]
}

/// Stores the values from word `first` of the record that starts at `start`.
fn store(function: &mut Function, address: u64, start: Id, first: u32, values: &[Id]) {
    let buffer = function.buffer(address);
    for (word, value) in (first..).zip(values) {
        let index = function.plus(start, word);
        function.store(buffer, index, *value);
    }
}
