//! What an entry point does with each variable.
//!
//! One pass over the reachable functions marks the pointers and handles that instructions read or write through, and
//! notes which value each one was derived from. The marks then flow back along those notes to the variables. Control
//! flow is ignored, as it is in Vulkan's "static use". Buffer addresses need no such tracing: their type tells.

use rustc_hash::FxHashSet;
use spirv::{GlslStd450Op, Op, StorageClass};

use crate::instruction::{Id, Instruction};
use crate::module::InstructionSet;
use crate::{Error, Module};

/// A set of the constants below. A plain byte, so that a table of them starts as untouched zero pages.
type Marks = u8;
const USED: Marks = 1;
const READ: Marks = USED | 2;
const WRITTEN: Marks = USED | 4;
const ANYTHING: Marks = READ | WRITTEN;

#[derive(Clone, Copy)]
pub struct Access(Marks);

impl Access {
    pub fn used(self) -> bool {
        self.0 & USED != 0
    }

    pub fn read(self) -> bool {
        self.0 & READ == READ
    }

    pub fn written(self) -> bool {
        self.0 & WRITTEN == WRITTEN
    }
}

pub struct Accesses {
    by_id: Vec<Marks>,
    through_addresses: Marks,
}

impl Accesses {
    pub fn of_entry_point(module: &Module, function: Id) -> Result<Self, Error> {
        if !module.functions.contains_key(&function) {
            return Err(Error::Undefined { id: function });
        }
        let mut tracer = Tracer {
            module,
            accesses: Self { by_id: vec![0; module.id_bound()], through_addresses: 0 },
            derivations: Vec::new(),
            called: vec![function],
        };
        let mut visited = FxHashSet::default();
        while let Some(id) = tracer.called.pop() {
            if let Some(function) = module.functions.get(&id).filter(|_| visited.insert(id)) {
                module.body(function).for_each(|instruction| tracer.visit(instruction, id));
            }
        }
        for variable in &module.variables {
            if let Some(initializer) = variable.initializer.filter(|_| tracer.accesses.of(variable.id).used()) {
                tracer.accesses.mark(initializer, ANYTHING);
            }
        }
        Ok(tracer.propagate())
    }

    pub fn of(&self, id: Id) -> Access {
        Access(self.by_id.get(id as usize).copied().unwrap_or(0))
    }

    pub fn through_addresses(&self) -> Access {
        Access(self.through_addresses)
    }

    /// Returns whether that added anything.
    fn mark(&mut self, id: Id, marks: Marks) -> bool {
        let Some(slot) = self.by_id.get_mut(id as usize) else { return false };
        let before = *slot;
        *slot |= marks;
        *slot != before
    }
}

struct Tracer<'a> {
    module: &'a Module,
    accesses: Accesses,
    /// A value, and a value that it may refer to the same resource as. A function's id stands for what it returns.
    derivations: Vec<(Id, Id)>,
    called: Vec<Id>,
}

impl Tracer<'_> {
    fn visit(&mut self, instruction: Instruction, function: Id) {
        let (result, inputs) = match self.module.result_of(instruction) {
            Some(result) => (result, instruction.operands_from(2)),
            None => (0, instruction.operands),
        };
        let Some(op) = instruction.op else { return self.access_all(inputs, ANYTHING) };
        match (op, inputs) {
            // Loading an image or sampler touches no texel yet.
            (Op::Load, &[pointer, ..])
                if self.points_into(pointer, StorageClass::UniformConstant) && !self.is_number(result) =>
            {
                self.derive(result, &[pointer]);
            }
            (Op::Store, &[pointer, value, ..]) => {
                self.access(pointer, WRITTEN);
                // We do not follow a pointer or handle through memory.
                self.accesses.mark(value, ANYTHING);
            }
            (Op::CopyMemory | Op::CopyMemorySized, &[target, source, ..]) => {
                self.access(target, WRITTEN);
                let copies_handle = self.points_into(source, StorageClass::UniformConstant);
                self.access(source, if copies_handle { ANYTHING } else { READ });
            }
            (Op::FunctionCall, &[callee, ref arguments @ ..]) => self.call(result, callee, arguments),
            (Op::ReturnValue, _) => self.derive(function, inputs),
            (Op::ExtInst | Op::ExtInstWithForwardRefsKHR, &[set, number, ref arguments @ ..]) => {
                self.extended(set, number, arguments);
            }
            _ => match effect_of(op) {
                Effect::Derives(operands) => self.derive(result, pick(inputs, operands)),
                Effect::Accesses(operands, marks) => self.access_all(pick(inputs, operands), marks),
                Effect::None => {}
            },
        }
    }

    fn call(&mut self, result: Id, callee: Id, arguments: &[Id]) {
        match self.module.functions.get(&callee).filter(|function| !function.body.is_empty()) {
            Some(function) => {
                for (&parameter, &argument) in function.parameters.iter().zip(arguments) {
                    self.derive(parameter, &[argument]);
                }
                self.derive(result, &[callee]);
                self.called.push(callee);
            }
            None => self.access_all(arguments, ANYTHING),
        }
    }

    fn extended(&mut self, set: Id, number: u32, arguments: &[Id]) {
        let marks = match self.module.instruction_sets.get(&set) {
            Some(InstructionSet::NonSemantic) => return,
            Some(InstructionSet::Glsl) => match GlslStd450Op::from_u32(number) {
                Some(GlslStd450Op::Modf | GlslStd450Op::Frexp) => WRITTEN,
                Some(_) => READ,
                None => ANYTHING,
            },
            None => ANYTHING,
        };
        self.access_all(arguments, marks);
    }

    fn points_into(&self, pointer: Id, class: StorageClass) -> bool {
        self.module.type_of(pointer).is_some_and(|pointer| {
            matches!(pointer.op, Some(Op::TypePointer | Op::TypeUntypedPointerKHR))
                && pointer.operands.get(1) == Some(&(class as u32))
        })
    }

    /// A descriptor heap can hold plain data too.
    fn is_number(&self, value: Id) -> bool {
        let op = self.module.type_of(value).and_then(|definition| definition.op);
        matches!(op, Some(Op::TypeInt | Op::TypeFloat | Op::TypeVector | Op::TypeMatrix))
    }

    fn access(&mut self, id: Id, marks: Marks) {
        if self.points_into(id, StorageClass::PhysicalStorageBuffer) {
            self.accesses.through_addresses |= marks;
        } else {
            self.accesses.mark(id, marks);
        }
    }

    fn access_all(&mut self, ids: &[Id], marks: Marks) {
        ids.iter().for_each(|&id| self.access(id, marks));
    }

    fn derive(&mut self, value: Id, sources: &[Id]) {
        for &source in sources {
            self.accesses.mark(source, USED);
            self.derivations.push((value, source));
        }
    }

    /// Marks only grow and there are few of them, so each derivation is followed a few times at most.
    fn propagate(mut self) -> Accesses {
        self.derivations.sort_unstable();
        let mut pending: Vec<Id> = self.derivations.iter().map(|&(value, _)| value).collect();
        pending.dedup();
        while let Some(value) = pending.pop() {
            let marks = self.accesses.of(value).0;
            let first = self.derivations.partition_point(|&(other, _)| other < value);
            for &(_, source) in self.derivations.iter().skip(first).take_while(|&&(other, _)| other == value) {
                if self.accesses.mark(source, marks) {
                    pending.push(source);
                }
            }
        }
        self.accesses
    }
}

/// A run of the operands that follow the result.
type Operands = std::ops::Range<usize>;
const FIRST: Operands = 0..1;
const ALL: Operands = 0..usize::MAX;

fn pick(inputs: &[Id], operands: Operands) -> &[Id] {
    inputs.get(operands.start..operands.end.min(inputs.len())).unwrap_or_default()
}

enum Effect {
    /// The result refers to whatever these operands refer to.
    Derives(Operands),
    Accesses(Operands, Marks),
    None,
}

/// What an instruction does with the pointers and handles among its operands.
///
/// The fallback takes every operand for an id that is read and written. That is harmless for arithmetic, whose operands
/// lead to no variable, and safe for all else. So an instruction is listed only if it does less than that with a
/// resource, or if it has literal operands, which could be mistaken for the id of one.
#[rustfmt::skip]
fn effect_of(op: Op) -> Effect {
    use Op::*;
    match op {
        AccessChain | InBoundsAccessChain | PtrAccessChain | InBoundsPtrAccessChain | RawAccessChainNV | CopyObject
        | CopyLogical | Bitcast | ConvertPtrToU | CompositeExtract | Image | ImageTexelPointer
        | BufferPointerEXT => Effect::Derives(FIRST),
        UntypedAccessChainKHR | UntypedInBoundsAccessChainKHR | UntypedPtrAccessChainKHR
        | UntypedInBoundsPtrAccessChainKHR | UntypedImageTexelPointerEXT => Effect::Derives(1..2),
        SampledImage | CompositeInsert => Effect::Derives(0..2),
        Phi | Select | CompositeConstruct | CompositeConstructReplicateEXT => Effect::Derives(ALL),
        // An initializer.
        Variable => Effect::Accesses(1..2, ANYTHING),
        UntypedVariableKHR => Effect::Accesses(2..3, ANYTHING),

        ArrayLength | ImageQueryFormat | ImageQueryOrder | ImageQuerySizeLod | ImageQuerySize | ImageQueryLod
        | ImageQueryLevels | ImageQuerySamples | TensorQuerySizeARM => Effect::Accesses(FIRST, USED),
        UntypedArrayLengthKHR => Effect::Accesses(1..2, USED),
        PtrEqual | PtrNotEqual | PtrDiff => Effect::Accesses(ALL, USED),

        Load | AtomicLoad | CooperativeMatrixLoadKHR | CooperativeMatrixLoadNV | CooperativeMatrixLoadTensorNV
        | CooperativeVectorLoadNV | TensorReadARM | ImageSampleImplicitLod | ImageSampleExplicitLod
        | ImageSampleDrefImplicitLod | ImageSampleDrefExplicitLod | ImageSampleProjImplicitLod
        | ImageSampleProjExplicitLod | ImageSampleProjDrefImplicitLod | ImageSampleProjDrefExplicitLod | ImageFetch
        | ImageGather | ImageDrefGather | ImageRead | ImageSparseSampleImplicitLod | ImageSparseSampleExplicitLod
        | ImageSparseSampleDrefImplicitLod | ImageSparseSampleDrefExplicitLod | ImageSparseFetch | ImageSparseGather
        | ImageSparseDrefGather | ImageSparseRead | ImageSampleFootprintNV => Effect::Accesses(FIRST, READ),

        AtomicStore | ImageWrite | CooperativeMatrixStoreKHR | CooperativeMatrixStoreNV | CooperativeMatrixStoreTensorNV
        | CooperativeVectorStoreNV | TensorWriteARM => Effect::Accesses(FIRST, WRITTEN),

        Line | LoopMerge | SelectionMerge | BranchConditional | Switch | VectorShuffle | CooperativeMatrixMulAddKHR
        | SDot | UDot | SUDot | SDotAccSat | UDotAccSat | SUDotAccSat | GroupNonUniformBallotBitCount
        | GroupNonUniformIAdd | GroupNonUniformFAdd | GroupNonUniformIMul | GroupNonUniformFMul | GroupNonUniformSMin
        | GroupNonUniformUMin | GroupNonUniformFMin | GroupNonUniformSMax | GroupNonUniformUMax | GroupNonUniformFMax
        | GroupNonUniformBitwiseAnd | GroupNonUniformBitwiseOr | GroupNonUniformBitwiseXor | GroupNonUniformLogicalAnd
        | GroupNonUniformLogicalOr | GroupNonUniformLogicalXor => Effect::None,

        _ => Effect::Accesses(ALL, ANYTHING),
    }
}
