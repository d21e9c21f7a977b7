//! Collects additions to a module, and writes each into the section where SPIR-V wants it.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use spirv::{AddressingModel, BuiltIn, Capability, Decoration, ExecutionMode, MemoryModel, Op, Scope, StorageClass};

use crate::instruction::{Id, Instruction, literal_bytes};
use crate::instrument::Error;
use crate::{EntryPoint, Module};

/// The first with subgroup operations. It removes nothing, so an older module may simply claim it.
const MIN_VERSION: u32 = 0x0001_0300;
const MAX_ID_BOUND: u32 = 4_194_303;

pub fn encode(words: &mut Vec<u32>, op: Op, operands: &[u32]) {
    words.push((operands.len() as u32 + 1) << 16 | op as u32);
    words.extend(operands);
}

pub struct Editor<'m> {
    pub module: &'m Module,
    pub entry: &'m EntryPoint,
    next_id: Id,
    capabilities: BTreeSet<u32>,
    extensions: BTreeSet<&'static str>,
    interface: Vec<Id>,
    /// Each with its type.
    added_inputs: FxHashMap<BuiltIn, (Id, Id)>,
    modes: Vec<u32>,
    removed_mode: Option<ExecutionMode>,
    annotations: Vec<u32>,
    globals: Vec<u32>,
    pub functions: Vec<u32>,
    /// By the position of the instruction that they go before.
    insertions: FxHashMap<usize, Vec<u32>>,
    /// Ids that take the place of others, by the position of their word.
    replacements: FxHashMap<usize, Id>,
    keeps_other_entries: bool,
    /// Types and constants by opcode and operands. Most types may be declared only once.
    declared: FxHashMap<(Op, Vec<u32>), Id>,
    pub has_vulkan_memory_model: bool,
}

impl<'m> Editor<'m> {
    pub fn new(module: &'m Module, entry: &'m EntryPoint) -> Result<Self, Error> {
        let (mut declared, mut has_vulkan_memory_model) = (FxHashMap::default(), false);
        for instruction in module.declarations() {
            match (instruction.op, instruction.operands) {
                (Some(Op::MemoryModel), &[addressing, memory]) => {
                    if [AddressingModel::Physical32 as u32, AddressingModel::Physical64 as u32].contains(&addressing) {
                        return Err(Error::Addressing);
                    }
                    has_vulkan_memory_model = memory == MemoryModel::Vulkan as u32;
                }
                (
                    Some(
                        op @ (Op::TypeVoid
                        | Op::TypeBool
                        | Op::TypeInt
                        | Op::TypeFloat
                        | Op::TypeVector
                        | Op::TypeFunction),
                    ),
                    &[id, ref operands @ ..],
                ) => drop(declared.insert((op, operands.to_vec()), id)),
                _ => {}
            }
        }
        let mut editor = Self {
            module,
            entry,
            next_id: module.id_bound().max(1) as Id,
            capabilities: BTreeSet::new(),
            extensions: BTreeSet::new(),
            interface: Vec::new(),
            added_inputs: FxHashMap::default(),
            modes: Vec::new(),
            removed_mode: None,
            annotations: Vec::new(),
            globals: Vec::new(),
            functions: Vec::new(),
            insertions: FxHashMap::default(),
            replacements: FxHashMap::default(),
            keeps_other_entries: false,
            declared,
            has_vulkan_memory_model,
        };
        editor.require(Capability::PhysicalStorageBufferAddresses);
        if module.minor_version() < 5 {
            editor.extend_with("SPV_KHR_physical_storage_buffer");
        }
        Ok(editor)
    }

    /// For code that suits every stage, and adds no variable and no execution mode.
    pub fn for_all_entries(module: &'m Module) -> Result<Self, Error> {
        let first = module.entry_points().first().ok_or(Error::NoEntryPoint)?;
        Ok(Self { keeps_other_entries: true, ..Self::new(module, first)? })
    }

    pub fn id(&mut self) -> Id {
        self.next_id = self.next_id.saturating_add(1);
        self.next_id - 1
    }

    pub fn has(&self, capability: Capability) -> bool {
        self.module.declarations().any(|it| it.op == Some(Op::Capability) && it.operands == [capability as u32])
    }

    pub fn require(&mut self, capability: Capability) {
        self.capabilities.insert(capability as u32);
    }

    pub fn extend_with(&mut self, extension: &'static str) {
        self.extensions.insert(extension);
    }

    pub fn add_mode(&mut self, mode: ExecutionMode) {
        encode(&mut self.modes, Op::ExecutionMode, &[self.entry.function, mode as u32]);
    }

    pub fn remove_mode(&mut self, mode: ExecutionMode) {
        self.removed_mode = Some(mode);
    }

    /// The literals of one of the entry point's execution modes, if it has that mode.
    pub fn mode(&self, wanted: ExecutionMode) -> Option<&'m [u32]> {
        self.module.declarations().find_map(|it| match (it.op, it.operands) {
            (Some(Op::ExecutionMode), &[function, mode, ref literals @ ..]) => {
                (function == self.entry.function && mode == wanted as u32).then_some(literals)
            }
            _ => None,
        })
    }

    pub fn decorate(&mut self, id: Id, decoration: Decoration, values: &[u32]) {
        encode(&mut self.annotations, Op::Decorate, &[&[id, decoration as u32], values].concat());
    }

    /// Later insertions at one position come after earlier ones.
    pub fn insert(&mut self, position: usize, op: Op, result_type: Id, operands: &[u32]) -> Id {
        let id = self.id();
        encode(self.insertions.entry(position).or_default(), op, &[&[result_type, id], operands].concat());
        id
    }

    /// For an instruction with no result.
    pub fn insert_action(&mut self, position: usize, op: Op, operands: &[u32]) {
        encode(self.insertions.entry(position).or_default(), op, operands);
    }

    pub fn replace_operand(&mut self, instruction: Instruction, operand: usize, id: Id) {
        self.replacements.insert(instruction.position + 1 + operand, id);
    }

    pub fn insert_call(&mut self, position: usize, function: Id, arguments: &[Id]) {
        let void = self.data_type(Op::TypeVoid, &[]);
        self.insert(position, Op::FunctionCall, void, &[&[function], arguments].concat());
    }

    pub fn data_type(&mut self, op: Op, operands: &[u32]) -> Id {
        self.declare(op, &[], operands)
    }

    fn declare(&mut self, op: Op, result_type: &[Id], operands: &[u32]) -> Id {
        let key = (op, [result_type, operands].concat());
        if let Some(&id) = self.declared.get(&key) {
            return id;
        }
        let id = self.id();
        encode(&mut self.globals, op, &[result_type, &[id], operands].concat());
        self.declared.insert(key, id);
        id
    }

    pub fn boolean(&mut self) -> Id {
        self.data_type(Op::TypeBool, &[])
    }

    pub fn word(&mut self) -> Id {
        self.data_type(Op::TypeInt, &[32, 0])
    }

    /// The device must have `shaderInt64`.
    pub fn long(&mut self) -> Id {
        self.require(Capability::Int64);
        self.data_type(Op::TypeInt, &[64, 0])
    }

    pub fn word_pair(&mut self) -> Id {
        let word = self.word();
        self.data_type(Op::TypeVector, &[word, 2])
    }

    pub fn pointer(&mut self, class: StorageClass, to: Id) -> Id {
        self.data_type(Op::TypePointer, &[class as u32, to])
    }

    pub fn constant(&mut self, value: u32) -> Id {
        let word = self.word();
        self.declare(Op::Constant, &[word], &[value])
    }

    /// As two words, which needs no 64-bit integers.
    pub fn address(&mut self, address: u64) -> Id {
        let (pair, halves) = (self.word_pair(), [address, address >> 32].map(|half| self.constant(half as u32)));
        self.declare(Op::ConstantComposite, &[pair], &halves)
    }

    /// The type of a pointer to a block that holds one array of words.
    pub fn buffer_pointer(&mut self) -> Id {
        let (word, first_new) = (self.word(), self.next_id);
        let array = self.data_type(Op::TypeRuntimeArray, &[word]);
        let block = self.data_type(Op::TypeStruct, &[array]);
        if array >= first_new {
            self.decorate(array, Decoration::ArrayStride, &[4]);
            self.decorate(block, Decoration::Block, &[]);
            encode(&mut self.annotations, Op::MemberDecorate, &[block, 0, Decoration::Offset as u32, 0]);
        }
        self.pointer(StorageClass::PhysicalStorageBuffer, block)
    }

    /// Under the Vulkan memory model, device scope is a feature of its own.
    pub fn atomic_scope(&mut self) -> Id {
        self.constant(if self.has_vulkan_memory_model { Scope::QueueFamily } else { Scope::Device } as u32)
    }

    /// An input or an output.
    pub fn variable(&mut self, class: StorageClass, data_type: Id) -> Id {
        let (pointer, id) = (self.pointer(class, data_type), self.id());
        encode(&mut self.globals, Op::Variable, &[pointer, id, class as u32]);
        self.interface.push(id);
        id
    }

    /// A word of each invocation's own, which starts as 0.
    pub fn private_word(&mut self) -> Id {
        let (word, zero, id) = (self.word(), self.constant(0), self.id());
        let pointer = self.pointer(StorageClass::Private, word);
        encode(&mut self.globals, Op::Variable, &[pointer, id, StorageClass::Private as u32, zero]);
        // Before SPIR-V 1.4, an entry point may list only inputs and outputs.
        self.interface.extend((self.module.minor_version() >= 4).then_some(id));
        id
    }

    /// The variable and its type, if the entry point takes that built-in.
    pub fn own_input(&self, built_in: BuiltIn) -> Option<(Id, Id)> {
        let is_it = |id| self.module.decorations.of(id).value(Decoration::BuiltIn) == Some(built_in as u32);
        let mut inputs = self.module.variables.iter().filter(|it| it.class == Some(StorageClass::Input));
        inputs
            .find(|it| is_it(it.id) && self.entry.variables.contains(&it.id))
            .and_then(|it| Some((it.id, it.data_type?)))
    }

    /// An entry point may take each built-in only once, so its own variable is used if it has one.
    pub fn input(&mut self, built_in: BuiltIn, data_type: Id, decorations: &[Decoration]) -> (Id, Id) {
        self.own_input(built_in).or(self.added_inputs.get(&built_in).copied()).unwrap_or_else(|| {
            let id = self.variable(StorageClass::Input, data_type);
            self.decorate(id, Decoration::BuiltIn, &[built_in as u32]);
            decorations.iter().for_each(|&decoration| self.decorate(id, decoration, &[]));
            self.added_inputs.insert(built_in, (id, data_type));
            (id, data_type)
        })
    }

    /// Other entry points are usually left out: they may share a function whose added code only suits this one.
    pub fn finish(mut self) -> Result<Vec<u32>, Error> {
        let module = self.module;
        let (&[magic, version, generator, ..], true) = (module.words(), self.next_id <= MAX_ID_BOUND) else {
            return Err(Error::TooLarge);
        };
        let mut words = vec![magic, version.max(MIN_VERSION), generator, self.next_id, 0];
        let (mut capabilities, mut extensions) = self.missing_requirements();
        words.append(&mut capabilities);
        for instruction in module.instructions() {
            if instruction.op != Some(Op::Capability) {
                words.append(&mut extensions);
            }
            if !precedes_annotations(instruction) {
                words.append(&mut self.annotations);
            }
            if instruction.op == Some(Op::Function) {
                words.append(&mut self.globals);
            }
            words.extend(self.insertions.remove(&instruction.position).unwrap_or_default());
            match (instruction.op, instruction.operands) {
                (Some(Op::MemoryModel), &[_, memory]) => {
                    encode(&mut words, Op::MemoryModel, &[AddressingModel::PhysicalStorageBuffer64 as u32, memory]);
                }
                (Some(Op::EntryPoint), operands) if self.is_the_entry(operands) => {
                    if operands.len() + self.interface.len() >= usize::from(u16::MAX) {
                        return Err(Error::TooLarge);
                    }
                    encode(&mut words, Op::EntryPoint, &[operands, &self.interface].concat());
                    words.append(&mut self.modes);
                }
                (Some(Op::ExecutionMode), &[_, mode, ..]) if self.removed_mode.is_some_and(|it| it as u32 == mode) => {}
                (Some(Op::EntryPoint), _) if !self.keeps_other_entries => {}
                (Some(Op::ExecutionMode | Op::ExecutionModeId), &[function, ..])
                    if function != self.entry.function && !self.keeps_other_entries => {}
                _ => {
                    let own = module.words().get(instruction.position..instruction.end()).unwrap_or_default();
                    let own = (instruction.position..).zip(own);
                    words.extend(own.map(|(position, word)| self.replacements.get(&position).unwrap_or(word)));
                }
            }
        }
        words.append(&mut self.functions);
        Ok(words)
    }

    fn is_the_entry(&self, operands: &[u32]) -> bool {
        let &[model, function, ref name @ ..] = operands else { return false };
        function == self.entry.function
            && spirv::ExecutionModel::from_u32(model) == self.entry.model
            && literal_bytes(name).eq(self.entry.name().bytes())
    }

    /// The instructions for the capabilities and for the extensions that the module does not declare yet.
    fn missing_requirements(&mut self) -> (Vec<u32>, Vec<u32>) {
        for instruction in self.module.declarations() {
            match (instruction.op, instruction.operands) {
                (Some(Op::Capability), [capability]) => drop(self.capabilities.remove(capability)),
                (Some(Op::Extension), name) => self.extensions.retain(|it| !literal_bytes(name).eq(it.bytes())),
                _ => {}
            }
        }
        let (mut capabilities, mut extensions) = (Vec::new(), Vec::new());
        self.capabilities.iter().for_each(|&capability| encode(&mut capabilities, Op::Capability, &[capability]));
        for name in &self.extensions {
            let padded = [name.as_bytes(), &[0; 4]].concat();
            let literal = Vec::from_iter(padded.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)));
            encode(&mut extensions, Op::Extension, &literal);
        }
        (capabilities, extensions)
    }
}

#[rustfmt::skip]
fn precedes_annotations(instruction: Instruction) -> bool {
    use Op::*;
    matches!(instruction.op, Some(
        Capability | Extension | ExtInstImport | MemoryModel | SamplerImageAddressingModeNV | EntryPoint | ExecutionMode
        | ExecutionModeId | String | Source | SourceContinued | SourceExtension | Name | MemberName | ModuleProcessed
    ))
}
