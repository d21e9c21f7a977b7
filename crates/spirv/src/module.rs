//! A module's words, with an index over them.
//!
//! Parsing is one pass that notes where things are. Each question about the module then reads the words in place.

use std::ops::Range;

use rustc_hash::FxHashMap;
use spirv::{Op, StorageClass};

use crate::decorations::DecorationTable;
use crate::instruction::{Id, Instruction, literal_bytes};
use crate::{EntryPoint, Error};

const HEADER_WORDS: usize = 5;
/// The universal limit of the SPIR-V specification. It bounds the tables that ids index.
const MAX_ID_BOUND: u32 = 4_194_303;
/// One name may be copied for many variables, so its length must not grow with the module.
const MAX_NAME_BYTES: usize = 1024;

/// A parsed SPIR-V module.
#[derive(Debug, Default)]
pub struct Module {
    words: Vec<u32>,
    entry_points: Vec<EntryPoint>,
    /// By id, the position of the type or typed value that it names; 0 for anything else.
    definitions: Vec<u32>,
    names: FxHashMap<Id, String>,
    member_names: FxHashMap<(Id, u32), String>,
    #[doc(hidden)]
    pub decorations: DecorationTable,
    #[doc(hidden)]
    pub instruction_sets: FxHashMap<Id, InstructionSet>,
    /// In the order of declaration, which is an order in which they can be evaluated.
    #[doc(hidden)]
    pub constants: Vec<Id>,
    #[doc(hidden)]
    pub variables: Vec<Variable>,
    #[doc(hidden)]
    pub functions: FxHashMap<Id, Function>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InstructionSet {
    Glsl,
    /// Debug information, which mentions variables without using them.
    NonSemantic,
}

/// A variable outside any function.
#[derive(Debug, Clone, Copy)]
pub struct Variable {
    pub id: Id,
    pub class: Option<StorageClass>,
    /// An untyped variable may have none.
    pub data_type: Option<Id>,
    pub initializer: Option<Id>,
}

#[derive(Debug, Default)]
pub struct Function {
    pub parameters: Vec<Id>,
    /// Word positions. Empty for a function that is only declared.
    pub body: Range<usize>,
}

impl Module {
    /// Reads a module in either byte order. `code` need not be aligned.
    pub fn parse(code: &[u8]) -> Result<Self, Error> {
        let words = words_of(code)?;
        let bound = *words.get(3).filter(|_| words.len() >= HEADER_WORDS).ok_or(Error::NotSpirv)?;
        if bound > MAX_ID_BOUND {
            return Err(Error::TooManyIds { bound });
        }
        let mut index = Indexer {
            module: Self { definitions: vec![0; bound as usize], ..Self::default() },
            is_type: vec![false; bound as usize],
            open_function: None,
        };
        let mut position = HEADER_WORDS;
        while position < words.len() {
            let instruction = Instruction::at(&words, position).ok_or(Error::Damaged { offset: position * 4 })?;
            index.add(instruction, &words)?;
            position = instruction.end();
        }
        if index.open_function.is_some() {
            return Err(Error::Damaged { offset: code.len() });
        }
        Ok(Self { words, ..index.module })
    }

    pub fn entry_points(&self) -> &[EntryPoint] {
        &self.entry_points
    }
}

/// For the passes over a module.
#[doc(hidden)]
impl Module {
    /// In this machine's byte order.
    pub fn words(&self) -> &[u32] {
        &self.words
    }

    pub fn minor_version(&self) -> u32 {
        self.words.get(1).map_or(0, |version| (version >> 8) & 0xff)
    }

    pub fn instructions(&self) -> impl Iterator<Item = Instruction<'_>> {
        std::iter::successors(Instruction::at(&self.words, HEADER_WORDS), |last| {
            Instruction::at(&self.words, last.end())
        })
    }

    /// What comes before the first function.
    pub fn declarations(&self) -> impl Iterator<Item = Instruction<'_>> {
        self.instructions().take_while(|instruction| instruction.op != Some(Op::Function))
    }

    pub fn id_bound(&self) -> usize {
        self.definitions.len()
    }

    pub fn name(&self, id: Id) -> Option<&str> {
        self.names.get(&id).map(String::as_str)
    }

    pub fn member_name(&self, structure: Id, member: u32) -> Option<&str> {
        self.member_names.get(&(structure, member)).map(String::as_str)
    }

    pub fn definition(&self, id: Id) -> Option<Instruction<'_>> {
        self.definition_in(&self.words, id)
    }

    fn definition_in<'a>(&self, words: &'a [u32], id: Id) -> Option<Instruction<'a>> {
        let position = *self.definitions.get(id as usize).filter(|&&position| position != 0)?;
        Instruction::at(words, position as usize)
    }

    /// The id that `instruction` defines, if it is a typed value.
    pub fn result_of(&self, instruction: Instruction) -> Option<Id> {
        let id = *instruction.operands.get(1)?;
        (*self.definitions.get(id as usize)? as usize == instruction.position).then_some(id)
    }

    /// The definition of a value's type.
    pub fn type_of(&self, value: Id) -> Option<Instruction<'_>> {
        match *self.definition(value)?.operands {
            [result_type, result, ..] if result == value => self.definition(result_type),
            _ => None,
        }
    }

    /// What a value points into, if it is a pointer.
    pub fn storage_class_of(&self, value: Id) -> Option<StorageClass> {
        let pointer =
            self.type_of(value).filter(|it| matches!(it.op, Some(Op::TypePointer | Op::TypeUntypedPointerKHR)))?;
        StorageClass::from_u32(*pointer.operands.get(1)?)
    }

    pub fn body(&self, function: &Function) -> impl Iterator<Item = Instruction<'_>> {
        let words = self.words.get(..function.body.end).unwrap_or_default();
        std::iter::successors(Instruction::at(words, function.body.start), |last| Instruction::at(words, last.end()))
    }
}

fn name_in(words: &[u32]) -> Option<String> {
    let name: Vec<u8> = literal_bytes(words).take(MAX_NAME_BYTES).collect();
    (!name.is_empty()).then(|| String::from_utf8_lossy(&name).into_owned())
}

fn words_of(code: &[u8]) -> Result<Vec<u32>, Error> {
    let (words, rest) = code.as_chunks();
    let words = match words.first().map(|&magic| u32::from_le_bytes(magic)) {
        Some(spirv::MAGIC_NUMBER) => words.iter().map(|&word| u32::from_le_bytes(word)).collect(),
        Some(magic) if magic.swap_bytes() == spirv::MAGIC_NUMBER => {
            words.iter().map(|&word| u32::from_be_bytes(word)).collect()
        }
        _ => return Err(Error::NotSpirv),
    };
    if rest.is_empty() { Ok(words) } else { Err(Error::Damaged { offset: code.len() - rest.len() }) }
}

struct Indexer {
    module: Module,
    is_type: Vec<bool>,
    open_function: Option<(Id, Function)>,
}

impl Indexer {
    fn add(&mut self, instruction: Instruction, words: &[u32]) -> Result<(), Error> {
        let module = &mut self.module;
        match instruction.op {
            Some(Op::EntryPoint) => module.entry_points.push(EntryPoint::parse(instruction)?),
            Some(Op::Name) => {
                if let Some(name) = name_in(instruction.operands_from(1)) {
                    module.names.insert(instruction.operand(0)?, name);
                }
            }
            Some(Op::MemberName) => {
                if let Some(name) = name_in(instruction.operands_from(2)) {
                    module.member_names.insert((instruction.operand(0)?, instruction.operand(1)?), name);
                }
            }
            Some(Op::ExtInstImport) => {
                let name: Vec<u8> = literal_bytes(instruction.operands_from(1)).collect();
                if name == b"GLSL.std.450" {
                    module.instruction_sets.insert(instruction.operand(0)?, InstructionSet::Glsl);
                } else if name.starts_with(b"NonSemantic.") || name == b"OpenCL.DebugInfo.100" {
                    module.instruction_sets.insert(instruction.operand(0)?, InstructionSet::NonSemantic);
                }
            }
            Some(Op::Decorate | Op::MemberDecorate | Op::GroupDecorate | Op::GroupMemberDecorate) => {
                module.decorations.record(instruction)?;
            }
            // These start with a type that is not a result type. The pointer's own definition follows its forward one.
            Some(Op::TypeForwardPointer | Op::TypeStructContinuedINTEL) => {}
            Some(op) if op.is_annotation() || op.is_debug() => {}
            Some(op) if op.is_type() => self.define(instruction.operand(0)?, instruction, true)?,
            _ => {
                // No grammar is needed to find a result: only a result type puts a type first.
                let first = instruction.operands.first().copied();
                let has_type = first.is_some_and(|id| self.is_type.get(id as usize) == Some(&true));
                if has_type && instruction.operands.len() >= 2 {
                    self.define(instruction.operand(1)?, instruction, false)?;
                } else if let (None, None, Some(id)) = (instruction.op, &self.open_function, first) {
                    self.define_unknown_type(id, instruction);
                }
                self.add_to_scope(instruction, words)?;
            }
        }
        Ok(())
    }

    fn define(&mut self, id: Id, instruction: Instruction, is_type: bool) -> Result<(), Error> {
        let slots = self.module.definitions.get_mut(id as usize).zip(self.is_type.get_mut(id as usize));
        match (slots, u32::try_from(instruction.position)) {
            (Some((definition, kind)), Ok(position)) => (*definition, *kind) = (position, is_type),
            // Without its grammar, what looked like a result may be a literal.
            _ if instruction.op.is_none() => {}
            _ => return Err(instruction.damaged()),
        }
        Ok(())
    }

    /// An unknown instruction among the globals may be a new type. If it is a new annotation instead, the real
    /// definition of its target comes later and replaces this one.
    fn define_unknown_type(&mut self, id: Id, instruction: Instruction) {
        if self.module.definitions.get(id as usize) == Some(&0) {
            // Cannot fail: `define` forgives unknown instructions.
            let _ = self.define(id, instruction, true);
        }
    }

    fn add_to_scope(&mut self, instruction: Instruction, words: &[u32]) -> Result<(), Error> {
        let Some(op) = instruction.op else { return Ok(()) };
        match (op, &mut self.open_function) {
            (Op::Function, None) => self.open_function = Some((instruction.operand(1)?, Function::default())),
            (Op::Function, Some(_)) => return Err(instruction.damaged()),
            (Op::FunctionParameter, Some((_, function))) => function.parameters.push(instruction.operand(1)?),
            (Op::Label, Some((_, function))) if function.body.start == 0 => function.body.start = instruction.position,
            (Op::FunctionEnd, open) => {
                let (id, mut function) = open.take().ok_or(instruction.damaged())?;
                if function.body.start != 0 {
                    function.body.end = instruction.position;
                }
                self.module.functions.insert(id, function);
            }
            (Op::Variable | Op::UntypedVariableKHR, None) => {
                let optional = |index| instruction.operand(index).ok();
                let (data_type, initializer) = if op == Op::Variable {
                    let pointer = self.module.definition_in(words, instruction.operand(0)?);
                    (pointer.and_then(|pointer| pointer.operand(2).ok()), optional(3))
                } else {
                    (optional(3), optional(4))
                };
                let class = StorageClass::from_u32(instruction.operand(2)?);
                self.module.variables.push(Variable { id: instruction.operand(1)?, class, data_type, initializer });
            }
            (_, None) if op.is_constant() => self.module.constants.extend(instruction.operands.get(1)),
            _ => {}
        }
        Ok(())
    }
}

impl Module {
    /// Whether it declares `gl_DrawID`.
    pub fn has_draw_index(&self) -> bool {
        let is_it =
            |id| self.decorations.of(id).value(spirv::Decoration::BuiltIn) == Some(spirv::BuiltIn::DrawIndex as u32);
        self.variables.iter().any(|variable| is_it(variable.id))
    }
}
