//! Rewrites a shader to translate captured device addresses into those of the replay.
//!
//! Values stay as they are, in memory and in the shader, so packed, split and computed addresses all work. Only where a
//! pointer is followed, or an address becomes an acceleration structure, is it looked up in a table.
//!
//! The *directory* is at a fixed address. It holds four words for buffers and four for acceleration structures: the
//! address of a table, and its number of entries. An entry is two 64-bit numbers: the first address that it covers, and
//! what to add. Entries are sorted, the first one covers address 0, and each ends where the next begins.

use std::ops::Range;

use spirv::{Capability, Op, StorageClass};

use crate::Module;
use crate::instruction::{Id, Instruction};
use crate::instrument::Error;
use crate::instrument::editor::Editor;

use crate::module::InstructionSet;

/// The words of one table's part of the directory, and of one entry.
const RECORD_WORDS: u32 = 4;
/// No compiler nests access chains this deep. It ends the walk in a module whose chains form a circle.
const MAX_CHAINS: usize = 256;

/// False only for code that can follow no address. It is far quicker than parsing.
pub fn may_follow_addresses(code: &[u8]) -> bool {
    const HEADER_WORDS: usize = 5;
    let relevant = [Capability::PhysicalStorageBufferAddresses, Capability::RayTracingKHR, Capability::RayQueryKHR];
    let words = code.get(4 * HEADER_WORDS..).unwrap_or_default().as_chunks::<8>().0;
    let pairs = words.iter().map(|pair| u64::from_le_bytes(*pair)).map(|pair| (pair as u32, (pair >> 32) as u32));
    let mut capabilities = pairs.take_while(|(first, _)| *first == 2 << 16 | Op::Capability as u32);
    capabilities.any(|(_, found)| relevant.iter().any(|capability| *capability as u32 == found))
}

/// `None` if the module follows no address. `directory` is asked only if it does. A pointer that is a constant within
/// `own` was added by another pass, and is of this run already. `has_int64` tells whether `shaderInt64` is on.
/// Neither table may ever have more than its `max_entries`. If that is 0 for buffers, their addresses are left alone.
pub fn translate_addresses<E: From<Error>>(
    module: &Module,
    own: &[Range<u64>],
    has_int64: bool,
    max_entries: [u64; 2],
    directory: impl FnOnce() -> Result<u64, E>,
) -> Result<Option<Vec<u32>>, E> {
    let (mut accesses, mut conversions) = (Vec::new(), Vec::new());
    for instruction in module.instructions() {
        if instruction.op == Some(Op::ConvertUToAccelerationStructureKHR) {
            conversions.push(instruction);
        }
        let pointers = if max_entries[0] == 0 { 0..0 } else { followed_operands(module, instruction) };
        let found = pointers.filter_map(|operand| Access::new(module, instruction, operand));
        accesses.extend(found.filter(|access| !is_constant_in(module, access.root, own)));
    }
    if accesses.is_empty() && conversions.is_empty() {
        return Ok(None);
    }
    let (directory, mut editor) = (directory()?, Editor::for_all_entries(module)?);
    let pair = editor.word_pair();
    if !accesses.is_empty() {
        let translate = add_lookup(&mut editor, directory, 0, max_entries[0]);
        let long = has_int64.then(|| editor.long());
        accesses.iter().for_each(|access| access.redirect(&mut editor, translate, long));
    }
    if !conversions.is_empty() {
        let translate = add_lookup(&mut editor, directory, RECORD_WORDS, max_entries[1]);
        for conversion in conversions {
            let (at, mut address) = (conversion.position, conversion.operand(2).map_err(Error::from)?);
            if type_id(module, address) != Some(pair) {
                address = editor.insert(at, Op::Bitcast, pair, &[address]);
            }
            let here = editor.insert(at, Op::FunctionCall, pair, &[translate, address, address]);
            editor.replace_operand(conversion, 2, here);
        }
    }
    Ok(Some(editor.finish()?))
}

/// The operands that may be pointers through which the instruction reads or writes.
pub(super) fn followed_operands(module: &Module, instruction: Instruction) -> Range<usize> {
    use Op::*;
    let Some(op) = instruction.op else { return 0..0 };
    let is_glsl = || instruction.operands.get(2).and_then(|set| module.instruction_sets.get(set));
    match op {
        Store
        | AtomicStore
        | AtomicFlagClear
        | CooperativeMatrixStoreKHR
        | CooperativeMatrixStoreNV
        | CooperativeMatrixStoreTensorNV
        | CooperativeVectorStoreNV
        | CooperativeVectorOuterProductAccumulateNV
        | CooperativeVectorReduceSumAccumulateNV => 0..1,
        CopyMemory | CopyMemorySized => 0..2,
        Load
        | AtomicLoad
        | AtomicExchange
        | AtomicCompareExchange
        | AtomicCompareExchangeWeak
        | AtomicIIncrement
        | AtomicIDecrement
        | AtomicIAdd
        | AtomicISub
        | AtomicSMin
        | AtomicUMin
        | AtomicSMax
        | AtomicUMax
        | AtomicAnd
        | AtomicOr
        | AtomicXor
        | AtomicFlagTestAndSet
        | AtomicFAddEXT
        | AtomicFMinEXT
        | AtomicFMaxEXT
        | CooperativeMatrixLoadKHR
        | CooperativeMatrixLoadNV
        | CooperativeMatrixLoadTensorNV
        | CooperativeVectorLoadNV => 2..3,
        // The matrix and the bias, among other ids.
        CooperativeVectorMatrixMulNV | CooperativeVectorMatrixMulAddNV => 4..8,
        // `Modf` and `Frexp` store their second result.
        ExtInst if matches!(is_glsl(), Some(InstructionSet::Glsl)) => 5..6,
        _ => 0..0,
    }
}

/// One read or write through a buffer address.
pub(super) struct Access<'m> {
    instruction: Instruction<'m>,
    operand: usize,
    pub pointer: Id,
    /// What leads from `root` to `pointer`, the last first, each with the operand that is its base.
    pub chains: Vec<(Instruction<'m>, usize)>,
    pub root: Id,
    root_type: Id,
}

impl<'m> Access<'m> {
    pub fn new(module: &'m Module, instruction: Instruction<'m>, operand: usize) -> Option<Self> {
        let pointer = *instruction.operands.get(operand)?;
        let definition = module.type_of(pointer)?;
        let is_pointer = matches!(definition.op, Some(Op::TypePointer | Op::TypeUntypedPointerKHR));
        (is_pointer && definition.operands.get(1) == Some(&(StorageClass::PhysicalStorageBuffer as u32)))
            .then_some(())?;
        let (mut chains, mut root) = (Vec::new(), pointer);
        while let Some(chain) = module.definition(root).filter(|_| chains.len() < MAX_CHAINS)
            && let Some(base) = chain.op.and_then(base_operand)
        {
            root = *chain.operands.get(base)?;
            chains.push((chain, base));
        }
        Some(Self { instruction, operand, pointer, chains, root, root_type: type_id(module, root)? })
    }

    /// The address that is reached chooses the entry, since the root may lie outside the buffer. But the root is what
    /// moves, since only a chain from it tells the driver a member's layout and decorations.
    fn redirect(&self, editor: &mut Editor, translate: Id, long: Option<Id>) {
        let (at, pair) = (self.instruction.position, editor.word_pair());
        let [reached, root] = [self.pointer, self.root].map(|pointer| address_of(editor, at, pointer, long));
        let moved = editor.insert(at, Op::FunctionCall, pair, &[translate, reached, root]);
        let mut pointer = match long.map(|long| editor.insert(at, Op::Bitcast, long, &[moved])) {
            Some(number) => editor.insert(at, Op::ConvertUToPtr, self.root_type, &[number]),
            None => editor.insert(at, Op::Bitcast, self.root_type, &[moved]),
        };
        for (chain, base) in self.chains.iter().rev() {
            let (Some(op), &[result_type, _, ref rest @ ..]) = (chain.op, chain.operands) else { continue };
            let operands = (2..).zip(rest).map(|(position, id)| if position == *base { pointer } else { *id });
            pointer = editor.insert(at, op, result_type, &Vec::from_iter(operands));
        }
        editor.replace_operand(self.instruction, self.operand, pointer);
    }
}

/// A pointer's address as two words.
///
/// It is converted through the 64-bit type `long` if there is one. The validator refuses a bit cast of a pointer to
/// 8-bit or 16-bit data, unless the module may also compute with those.
pub(super) fn address_of(editor: &mut Editor, at: usize, pointer: Id, long: Option<Id>) -> Id {
    let (number, pair) =
        (long.map_or(pointer, |long| editor.insert(at, Op::ConvertPtrToU, long, &[pointer])), editor.word_pair());
    editor.insert(at, Op::Bitcast, pair, &[number])
}

fn base_operand(op: Op) -> Option<usize> {
    use Op::*;
    match op {
        AccessChain | InBoundsAccessChain | PtrAccessChain | InBoundsPtrAccessChain | RawAccessChainNV | CopyObject => {
            Some(2)
        }
        UntypedAccessChainKHR
        | UntypedInBoundsAccessChainKHR
        | UntypedPtrAccessChainKHR
        | UntypedInBoundsPtrAccessChainKHR => Some(3),
        _ => None,
    }
}

fn type_id(module: &Module, value: Id) -> Option<Id> {
    module.type_of(value)?.operands.first().copied()
}

fn is_constant_in(module: &Module, pointer: Id, ranges: &[Range<u64>]) -> bool {
    let operands = |id, op| module.definition(id).filter(|of| of.op == Some(op)).map(|of| of.operands_from(2));
    let half = |id| operands(id, Op::Constant)?.first().copied().map(u64::from);
    let address = || match *operands(*operands(pointer, Op::Bitcast)?.first()?, Op::ConstantComposite)? {
        [low, high] => Some(half(low)? | half(high)? << 32),
        _ => None,
    };
    address().is_some_and(|address| ranges.iter().any(|range| range.contains(&address)))
}

/// Adds a function of two addresses. It finds the entry of the first, and returns the second moved by that entry.
fn add_lookup(editor: &mut Editor, directory: u64, first_word: u32, max_entries: u64) -> Id {
    let (pair, pointer) = (editor.word_pair(), editor.buffer_pointer());
    let [zero, one, record, first_word] = [0, 1, RECORD_WORDS, first_word].map(|value| editor.constant(value));
    editor.function_returning(pair, [pair; 2], |function, [sought, moved]| {
        let directory = function.buffer(directory);
        let table = function.load_pair(directory, first_word);
        let table = function.value(Op::CompositeConstruct, pair, &table);
        let table = function.value(Op::Bitcast, pointer, &[table]);
        let count = function.plus(first_word, 2);
        let count = function.load(directory, count);
        let [[sought_low, sought_high], [low, high]] =
            [sought, moved].map(|address| [0, 1].map(|half| function.word(Op::CompositeExtract, &[address, half])));

        let first = function.search((table, count), max_entries.next_power_of_two().ilog2(), [sought_low, sought_high]);
        let entry = function.word(Op::IMul, &[first, record]);
        let added = function.plus(entry, 2);
        let [added_low, added_high] = function.load_pair(table, added);
        let sum_low = function.word(Op::IAdd, &[low, added_low]);
        let carries = function.boolean(Op::ULessThan, &[sum_low, low]);
        let carry = function.word(Op::Select, &[carries, one, zero]);
        let sum_high = function.word(Op::IAdd, &[high, added_high]);
        let sum_high = function.word(Op::IAdd, &[sum_high, carry]);
        Some(function.value(Op::CompositeConstruct, pair, &[sum_low, sum_high]))
    })
}
