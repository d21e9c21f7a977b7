//! Makes a vertex shader append its outputs to a buffer.
//!
//! The buffer's first word counts the records, which follow in any order. A record is the part, the view, the instance
//! and the vertex, and then every output, in words. A device may shade a vertex more than once.

use spirv::{BuiltIn, Capability, Decoration, Op, StorageClass};

use crate::access::Accesses;
use crate::decorations::Decorations;
use crate::instruction::Id;
use crate::instrument::Error;
use crate::instrument::editor::Editor;
use crate::instrument::function::Function;
use crate::instrument::spans::returns;
use crate::types::{MAX_NESTING, Type, Types};
use crate::{EntryPoint, Module, Scalar, ScalarKind};

const KEY_WORDS: u32 = 4;
/// Devices have room for 128 components or so.
const MAX_OUTPUTS: usize = 1024;

/// A scalar or a vector. Structs, arrays and matrices are taken apart.
#[derive(Debug, Clone)]
pub struct Output {
    /// `gl_Position`, `tint`, `location2`, `out.lights[1]`. Each has its own.
    pub name: String,
    pub is_position: bool,
    /// As it is recorded: 16-bit values are widened.
    pub component: Scalar,
    pub count: u32,
    /// In bytes, within [`Record::values`].
    pub offset: usize,
    /// Its location and its first component there, if it is no built-in. Only those of a fragment shader are right.
    pub(super) place: Option<(u32, u32)>,
    pub(super) built_in: Option<BuiltIn>,
    variable: Id,
    path: Vec<u32>,
    data_type: Id,
    component_type: Id,
    is_narrow: bool,
}

/// What one entry point records.
#[derive(Debug)]
pub struct OutputRecording {
    outputs: Vec<Output>,
    has_parts: bool,
    has_views: bool,
    value_words: u32,
}

#[derive(Debug, Clone, Copy)]
pub struct Record<'b> {
    /// `None` if it is the same for every part.
    pub part: Option<u32>,
    /// `None` if it is the same for every view.
    pub view: Option<u32>,
    pub instance: u32,
    pub vertex: u32,
    pub values: &'b [u8],
}

impl OutputRecording {
    /// `by_part` needs `shaderDrawParameters`. A shader that has that capability is recorded by part anyway.
    pub fn plan(
        module: &Module,
        entry: &EntryPoint,
        specialization: &[(u32, &[u8])],
        by_part: bool,
    ) -> Result<Self, Error> {
        let outputs = Output::all(module, entry, specialization)?;
        let editor = Editor::new(module, entry)?;
        Ok(Self {
            value_words: outputs.iter().map(|output| output.count * output.component.bits / 32).sum(),
            outputs,
            has_parts: by_part || editor.has(Capability::DrawParameters),
            has_views: editor.own_input(BuiltIn::ViewIndex).is_some(),
        })
    }

    /// The position first.
    pub fn outputs(&self) -> &[Output] {
        &self.outputs
    }

    pub fn buffer_size(&self, records: u64) -> u64 {
        records.saturating_mul(4 * u64::from(KEY_WORDS + self.value_words)).saturating_add(4)
    }

    /// `module` and `entry` are those of the plan. The buffer at `address` has room for `records`, in under 4 GiB.
    pub fn rewrite(&self, module: &Module, entry: &EntryPoint, address: u64, records: u32) -> Result<Vec<u32>, Error> {
        let mut editor = Editor::new(module, entry)?;
        if self.has_parts {
            editor.require(Capability::DrawParameters);
        }
        let [zero, one, room, size] = [0, 1, records, KEY_WORDS + self.value_words].map(|it| editor.constant(it));
        let append = editor.function([], |function, []| {
            let buffer = function.buffer(address);
            let number = function.atomic(Op::AtomicIAdd, buffer, zero, one);
            let has_room = function.boolean(Op::ULessThan, &[number, room]);
            function.when(has_room, |function| {
                let start = function.word(Op::IMul, &[number, size]);
                let store = |function: &mut Function, word: u32, value| {
                    let index = function.plus(start, 1 + word);
                    function.store(buffer, index, value);
                };
                let key = [BuiltIn::DrawIndex, BuiltIn::ViewIndex, BuiltIn::InstanceIndex, BuiltIn::VertexIndex];
                for ((word, built_in), is_there) in (0..).zip(key).zip([self.has_parts, self.has_views, true, true]) {
                    let value = if is_there { function.built_in(built_in, &[], &[]) } else { zero };
                    store(function, word, value);
                }
                for output in &self.outputs {
                    for (word, value) in (KEY_WORDS + output.offset as u32 / 4..).zip(output.load(function)) {
                        store(function, word, value);
                    }
                }
            });
        });
        returns(module, entry).into_iter().for_each(|position| editor.insert_call(position, append, &[]));
        editor.finish()
    }

    /// `None` if the shader ran more often than the buffer has room for.
    pub fn read<'b>(&self, buffer: &'b [u8]) -> Option<impl Iterator<Item = Record<'b>>> {
        let (&count, records) = buffer.split_first_chunk()?;
        let size = 4 * (KEY_WORDS + self.value_words) as usize;
        let records = records.get(..size.checked_mul(u32::from_le_bytes(count) as usize)?)?;
        Some(records.chunks_exact(size).filter_map(|record| {
            let (key, values) = record.split_at_checked(4 * KEY_WORDS as usize)?;
            let [part, view, instance, vertex] = key.as_chunks().0.first_chunk()?.map(u32::from_le_bytes);
            let (part, view) = (self.has_parts.then_some(part), self.has_views.then_some(view));
            Some(Record { part, view, instance, vertex, values })
        }))
    }
}

impl Output {
    /// Those that the entry point uses, the position first.
    pub(super) fn all(
        module: &Module,
        entry: &EntryPoint,
        specialization: &[(u32, &[u8])],
    ) -> Result<Vec<Self>, Error> {
        let mut walk = Walk { types: Types::new(module, specialization), outputs: Vec::new(), words: 0 };
        let accesses = Accesses::of_entry_point(module, entry.function)?;
        for variable in &module.variables {
            let (Some(StorageClass::Output), Some(data_type)) = (variable.class, variable.data_type) else { continue };
            if accesses.of(variable.id).used() {
                let decorations = module.decorations.of(variable.id);
                let name = name_of(decorations, module.name(variable.id)).unwrap_or_default();
                let members = touched_members(module, variable.id);
                walk.visit(&Node { variable: variable.id, path: Vec::new(), name, decorations }, data_type, &members)?;
            }
        }
        walk.outputs.sort_by_key(|output| !output.is_position);
        Ok(walk.outputs)
    }

    /// The words of its components.
    pub(super) fn load(&self, function: &mut Function) -> Vec<Id> {
        let mut chain = vec![self.variable];
        chain.extend(self.path.iter().map(|&index| function.editor.constant(index)));
        let pointer = function.editor.pointer(StorageClass::Output, self.data_type);
        let pointer =
            if self.path.is_empty() { self.variable } else { function.value(Op::AccessChain, pointer, &chain) };
        let (mut value, mut component_type) =
            (function.value(Op::Load, self.data_type, &[pointer]), self.component_type);
        // With only the storage capability, a 16-bit value may be converted and nothing else.
        if self.is_narrow {
            let (op, wide) = match self.component.scalar {
                ScalarKind::Int => (Op::SConvert, function.editor.data_type(Op::TypeInt, &[32, 1])),
                ScalarKind::Uint => (Op::UConvert, function.editor.word()),
                _ => (Op::FConvert, function.editor.data_type(Op::TypeFloat, &[32])),
            };
            let whole =
                if self.count > 1 { function.editor.data_type(Op::TypeVector, &[wide, self.count]) } else { wide };
            (value, component_type) = (function.value(op, whole, &[value]), wide);
        }
        let mut words = Vec::new();
        for index in 0..self.count {
            let scalar = if self.count > 1 {
                function.value(Op::CompositeExtract, component_type, &[value, index])
            } else {
                value
            };
            if self.component.bits == 64 {
                let pair = function.editor.word_pair();
                let halves = function.value(Op::Bitcast, pair, &[scalar]);
                words.extend([0, 1].map(|half| function.word(Op::CompositeExtract, &[halves, half])));
            } else {
                words.push(function.bits(scalar, component_type));
            }
        }
        words
    }
}

/// Which members of a variable the code names; `None` if it may touch any. `gl_PerVertex` declares members that
/// the shader never writes, and reading those would need their capabilities.
fn touched_members(module: &Module, variable: Id) -> Option<Vec<u32>> {
    let mut members = Vec::new();
    for instruction in module.instructions() {
        match (instruction.op, instruction.operands) {
            (Some(Op::AccessChain | Op::InBoundsAccessChain), &[_, _, base, ref indices @ ..]) if base == variable => {
                members.push(module.definition(*indices.first()?)?.operand(2).ok()?);
            }
            (Some(Op::Store | Op::CopyMemory), &[target, ..]) if target == variable => return None,
            _ => {}
        }
    }
    Some(members).filter(|members| !members.is_empty())
}

fn name_of(decorations: Decorations, own: Option<&str>) -> Option<String> {
    let built_in = decorations.value(Decoration::BuiltIn).and_then(BuiltIn::from_u32).map(|it| format!("gl_{it:?}"));
    let location = || decorations.value(Decoration::Location).map(|location| format!("location{location}"));
    built_in.or(own.map(str::to_owned)).or_else(location)
}

struct Node {
    variable: Id,
    path: Vec<u32>,
    name: String,
    decorations: Decorations,
}

impl Node {
    fn child(&self, index: u32, name: String, decorations: Decorations) -> Self {
        Self { variable: self.variable, path: [&self.path[..], &[index]].concat(), name, decorations }
    }
}

struct Walk<'m> {
    types: Types<'m>,
    outputs: Vec<Output>,
    words: u32,
}

impl Walk<'_> {
    fn visit(&mut self, node: &Node, data_type: Id, touched: &Option<Vec<u32>>) -> Result<(), Error> {
        if node.path.len() > MAX_NESTING as usize || self.outputs.len() > MAX_OUTPUTS {
            return Err(crate::Error::TypeTooLarge.into());
        }
        let module = self.types.module;
        match self.types.get(data_type)? {
            Type::Struct { members } => (0..).zip(members).try_for_each(|(index, &member)| {
                if touched.as_ref().is_some_and(|touched| !touched.contains(&index)) {
                    return Ok(());
                }
                let decorations = module.decorations.of_member(data_type, index);
                let own =
                    name_of(decorations, module.member_name(data_type, index)).unwrap_or(format!("member{index}"));
                let stands_alone = node.name.is_empty() || decorations.has(Decoration::BuiltIn);
                let name = if stands_alone { own } else { format!("{}.{own}", node.name) };
                self.visit(&node.child(index, name, decorations), member, &None)
            }),
            Type::Array { element, length: Some(count) } | Type::Matrix { column: element, count } => (0..count)
                .try_for_each(|index| {
                    self.visit(
                        &node.child(index, format!("{}[{index}]", node.name), Decorations::default()),
                        element,
                        &None,
                    )
                }),
            Type::Vector { component, count } if (2..=4).contains(&count) => {
                self.add(node, data_type, component, count)
            }
            _ => self.add(node, data_type, data_type, 1),
        }
    }

    fn add(&mut self, node: &Node, data_type: Id, component_type: Id, count: u32) -> Result<(), Error> {
        let is_number = |it: &Scalar| matches!(it.scalar, ScalarKind::Int | ScalarKind::Uint | ScalarKind::Float);
        let scalar = self.types.scalar(component_type).filter(|it| is_number(it) && it.bits <= 64);
        let scalar = scalar.ok_or_else(|| Error::OutputType { name: node.name.clone() })?;
        let mut name = node.name.clone();
        if name.is_empty() || self.outputs.iter().any(|output| output.name == name) {
            name = format!("{name}#{}", self.outputs.len());
        }
        let component = Scalar { bits: if scalar.bits == 64 { 64 } else { 32 }, ..scalar };
        let whole = self.types.module.decorations.of(node.variable);
        // The second source of dual-source blending has the location of the first.
        let location = whole.value(Decoration::Location).filter(|_| whole.value(Decoration::Index).unwrap_or(0) == 0);
        let location = location.map(|first| first.saturating_add(node.path.first().copied().unwrap_or(0)));
        self.outputs.push(Output {
            name,
            place: location.map(|location| (location, whole.value(Decoration::Component).unwrap_or(0))),
            built_in: node.decorations.value(Decoration::BuiltIn).and_then(BuiltIn::from_u32),
            is_position: node.decorations.value(Decoration::BuiltIn) == Some(BuiltIn::Position as u32),
            component,
            count,
            offset: 4 * self.words as usize,
            variable: node.variable,
            path: node.path.clone(),
            data_type,
            component_type,
            is_narrow: scalar.bits < 32,
        });
        self.words += count * component.bits / 32;
        Ok(())
    }
}
