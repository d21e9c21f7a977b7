//! What each instruction does with the pointers and handles among its operands.
//!
//! This is the one table of that. Two walks read it, because they answer different questions: `access` finds Vulkan's
//! static use in linear time, and `inspect::trace` follows parts of variables through the code that specialization
//! leaves, at a cost that may make it give up.

// Only the trace needs the finer distinctions.
#![cfg_attr(not(feature = "inspect"), allow(dead_code))]

use serde::Serialize;
use spirv::{GlslStd450Op, Op};

use crate::Module;
use crate::instruction::{Id, Instruction};
use crate::module::InstructionSet;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Access {
    Read,
    Write,
    Atomic,
    Sample,
    /// Sampled or gathered with a depth reference.
    Compare,
    Fetch,
    Gather,
    QuerySize,
    QueryLod,
    InterpolateAtCentroid,
    InterpolateAtSample,
    InterpolateAtOffset,
}

pub enum Effect<'a> {
    Load {
        pointer: Id,
    },
    Store {
        pointer: Id,
        value: Id,
    },
    Copy {
        target: Id,
        source: Id,
    },
    Call {
        callee: Id,
        arguments: &'a [Id],
    },
    Return {
        value: Id,
    },
    /// The result points to a part of `base`.
    Chain {
        base: Id,
        indices: &'a [Id],
    },
    /// The result is a part of `whole`. The indices are literals.
    Extract {
        whole: Id,
        indices: &'a [u32],
    },
    /// The result is the image with that sampler.
    Combine {
        image: Id,
        sampler: Id,
    },
    /// The result is the image without its sampler.
    Separate {
        image: Id,
    },
    /// The result stands for the same part of the same variable. `values` are only read.
    Alias {
        source: Id,
        values: &'a [Id],
    },
    /// The result may refer to whatever these refer to. Some may be defined later.
    Phi(&'a [Id]),
    /// The result may refer to whatever these refer to.
    Forward(&'a [Id]),
    /// Does `how` to `target`. `resources` are all the operands that may be pointers or handles, `target` among them.
    Access {
        target: Id,
        how: &'static [Access],
        resources: &'a [Id],
    },
    /// Takes these as values. Static use assumes the worst of a pointer or handle among them.
    Other(&'a [Id]),
    /// Is newer than our grammar, so it may do anything with any of these words.
    Unknown(&'a [u32]),
}

/// The result of an instruction, or 0 if it has none, and the operands after that.
pub fn result_and_inputs<'a>(module: &Module, instruction: Instruction<'a>) -> (Id, &'a [Id]) {
    match module.result_of(instruction) {
        Some(result) => (result, instruction.operands_from(2)),
        None => (0, instruction.operands),
    }
}

/// The fallback takes every operand for an id. That is harmless for arithmetic, whose operands lead to no variable. So
/// an instruction is listed only if it takes a resource, or has literal operands, which could be mistaken for the id
/// of one.
#[rustfmt::skip]
pub fn effect_of<'a>(module: &Module, op: Option<Op>, inputs: &'a [Id]) -> Effect<'a> {
    use Access::*;
    use Op::*;
    let Some(op) = op else { return Effect::Unknown(inputs) };
    let pick = |operands: std::ops::Range<usize>| {
        inputs.get(operands.start..operands.end.min(inputs.len())).unwrap_or_default()
    };
    let only = |position: usize, how| access(pick(position..position + 1), 0, how);
    match (op, inputs) {
        (Load, &[pointer, ..]) => Effect::Load { pointer },
        (Store, &[pointer, value, ..]) => Effect::Store { pointer, value },
        (CopyMemory | CopyMemorySized, &[target, source, ..]) => Effect::Copy { target, source },
        (FunctionCall, &[callee, ref arguments @ ..]) => Effect::Call { callee, arguments },
        (ReturnValue, &[value, ..]) => Effect::Return { value },
        (ExtInst | ExtInstWithForwardRefsKHR, &[set, number, ref arguments @ ..]) => {
            extended(module.instruction_sets.get(&set), number, arguments)
        }

        (AccessChain | InBoundsAccessChain, &[base, ref indices @ ..])
        | (PtrAccessChain | InBoundsPtrAccessChain, &[base, _, ref indices @ ..])
        | (UntypedAccessChainKHR | UntypedInBoundsAccessChainKHR, &[_, base, ref indices @ ..])
        | (UntypedPtrAccessChainKHR | UntypedInBoundsPtrAccessChainKHR, &[_, base, _, ref indices @ ..]) => {
            Effect::Chain { base, indices }
        }
        (CompositeExtract, &[whole, ref indices @ ..]) => Effect::Extract { whole, indices },
        (SampledImage, &[image, sampler]) => Effect::Combine { image, sampler },
        (Image, &[image]) => Effect::Separate { image },
        (CopyObject | CopyLogical | ImageTexelPointer, &[source, ref values @ ..])
        | (UntypedImageTexelPointerEXT, &[_, source, ref values @ ..]) => Effect::Alias { source, values },
        (Phi, _) => Effect::Phi(inputs),
        (Select | CompositeConstruct | CompositeConstructReplicateEXT, _) => Effect::Forward(inputs),
        (CompositeInsert, _) => Effect::Forward(pick(0..2)),
        (Bitcast | ConvertPtrToU | RawAccessChainNV | BufferPointerEXT, _) => Effect::Forward(pick(0..1)),

        (ArrayLength | TensorQuerySizeARM | ImageQueryFormat | ImageQueryOrder | ImageQuerySizeLod | ImageQuerySize
        | ImageQueryLevels | ImageQuerySamples, _) => only(0, &[QuerySize]),
        (UntypedArrayLengthKHR, _) => only(1, &[QuerySize]),
        (ImageQueryLod, _) => only(0, &[QueryLod]),
        (PtrEqual | PtrNotEqual | PtrDiff, _) => access(inputs, 0, &[]),

        (ImageRead | ImageSparseRead | TensorReadARM | CooperativeMatrixLoadKHR | CooperativeMatrixLoadNV
        | CooperativeMatrixLoadTensorNV | CooperativeVectorLoadNV, _) => only(0, &[Read]),
        (ImageWrite | TensorWriteARM | CooperativeMatrixStoreKHR | CooperativeMatrixStoreNV
        | CooperativeMatrixStoreTensorNV | CooperativeVectorStoreNV, _) => only(0, &[Write]),
        (ImageSampleImplicitLod | ImageSampleExplicitLod | ImageSampleProjImplicitLod | ImageSampleProjExplicitLod
        | ImageSparseSampleImplicitLod | ImageSparseSampleExplicitLod | ImageSparseSampleProjImplicitLod
        | ImageSparseSampleProjExplicitLod | ImageSampleFootprintNV, _) => only(0, &[Read, Sample]),
        (ImageSampleDrefImplicitLod | ImageSampleDrefExplicitLod | ImageSampleProjDrefImplicitLod
        | ImageSampleProjDrefExplicitLod | ImageSparseSampleDrefImplicitLod | ImageSparseSampleDrefExplicitLod
        | ImageSparseSampleProjDrefImplicitLod | ImageSparseSampleProjDrefExplicitLod, _) => {
            only(0, &[Read, Sample, Compare])
        }
        (ImageGather | ImageSparseGather, _) => only(0, &[Read, Gather]),
        (ImageDrefGather | ImageSparseDrefGather, _) => only(0, &[Read, Gather, Compare]),
        (ImageFetch | ImageSparseFetch | FragmentFetchAMD | FragmentMaskFetchAMD, _) => only(0, &[Read, Fetch]),
        // These take a second image.
        (ImageSampleWeightedQCOM, _) => access(inputs, 0, &[Read, Sample]),
        (ImageBlockMatchGatherSSDQCOM | ImageBlockMatchGatherSADQCOM, _) => access(inputs, 0, &[Read, Gather]),

        (AtomicLoad, _) => only(0, &[Read, Atomic]),
        (AtomicStore, _) => only(0, &[Write, Atomic]),
        (AtomicExchange | AtomicCompareExchange | AtomicCompareExchangeWeak | AtomicIIncrement | AtomicIDecrement
        | AtomicIAdd | AtomicISub | AtomicSMin | AtomicUMin | AtomicSMax | AtomicUMax | AtomicAnd | AtomicOr | AtomicXor
        | AtomicFlagTestAndSet | AtomicFlagClear | AtomicFMinEXT | AtomicFMaxEXT | AtomicFAddEXT
        | CooperativeVectorOuterProductAccumulateNV | CooperativeVectorReduceSumAccumulateNV, _) => {
            access(inputs, 0, &[Read, Write, Atomic])
        }
        // The shader that is invoked may change the payload.
        (TraceRayKHR | TraceRayMotionNV | ExecuteCallableKHR, _) => {
            access(inputs, inputs.len().wrapping_sub(1), &[Read, Write])
        }

        // An initializer.
        (Variable, _) => Effect::Other(pick(1..2)),
        (UntypedVariableKHR, _) => Effect::Other(pick(2..3)),
        (Line | LoopMerge | SelectionMerge | BranchConditional | Switch | VectorShuffle | CooperativeMatrixMulAddKHR
        | SDot | UDot | SUDot | SDotAccSat | UDotAccSat | SUDotAccSat | GroupNonUniformBallotBitCount
        | GroupNonUniformIAdd | GroupNonUniformFAdd | GroupNonUniformIMul | GroupNonUniformFMul | GroupNonUniformSMin
        | GroupNonUniformUMin | GroupNonUniformFMin | GroupNonUniformSMax | GroupNonUniformUMax | GroupNonUniformFMax
        | GroupNonUniformBitwiseAnd | GroupNonUniformBitwiseOr | GroupNonUniformBitwiseXor | GroupNonUniformLogicalAnd
        | GroupNonUniformLogicalOr | GroupNonUniformLogicalXor, _) => Effect::Other(&[]),
        _ => Effect::Other(inputs),
    }
}

fn extended<'a>(set: Option<&InstructionSet>, number: u32, arguments: &'a [Id]) -> Effect<'a> {
    match (set, GlslStd450Op::from_u32(number)) {
        (Some(InstructionSet::NonSemantic), _) => Effect::Other(&[]),
        (Some(InstructionSet::Glsl), Some(op)) => match op {
            GlslStd450Op::Modf | GlslStd450Op::Frexp => access(arguments, 1, &[Access::Write]),
            GlslStd450Op::InterpolateAtCentroid => access(arguments, 0, &[Access::InterpolateAtCentroid]),
            GlslStd450Op::InterpolateAtSample => access(arguments, 0, &[Access::InterpolateAtSample]),
            GlslStd450Op::InterpolateAtOffset => access(arguments, 0, &[Access::InterpolateAtOffset]),
            _ => access(arguments, 0, &[Access::Read]),
        },
        _ => Effect::Other(arguments),
    }
}

fn access<'a>(resources: &'a [Id], target: usize, how: &'static [Access]) -> Effect<'a> {
    resources.get(target).map_or(Effect::Other(resources), |&target| Effect::Access { target, how, resources })
}
