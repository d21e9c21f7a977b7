//! What SPIR-V's grammar says of each instruction.

use std::sync::LazyLock;

use rspirv::grammar::{self, INSTRUCTION_TABLE, OperandKind, OperandQuantifier};
use rustc_hash::FxHashMap;
use serde::Serialize;
use spirv::Op;

use crate::instruction::{Id, Instruction, literal_bytes};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum InstructionClass {
    Arithmetic,
    /// From an extended set, such as `sin` and `normalize`.
    Extended,
    Bit,
    /// Comparisons, logic and selection.
    Logical,
    Conversion,
    Composite,
    Memory,
    Atomic,
    Image,
    Derivative,
    ControlFlow,
    Call,
    Barrier,
    Subgroup,
    Primitive,
    Ray,
    Cooperative,
    Other,
}

/// As `VkSubgroupFeatureFlagBits`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SubgroupClass {
    Basic,
    Vote,
    Arithmetic,
    Ballot,
    Shuffle,
    ShuffleRelative,
    Clustered,
    Quad,
    Rotate,
    Partitioned,
}

pub struct Known {
    /// Without `Op`.
    pub name: &'static str,
    /// `None` for what only declares or marks something.
    pub class: Option<InstructionClass>,
    operands: &'static [grammar::LogicalOperand],
}

pub fn known(op: Op) -> Option<&'static Known> {
    static ALL: LazyLock<FxHashMap<Op, Known>> = LazyLock::new(|| {
        let describe = |it: &'static grammar::Instruction| Known {
            name: it.opname,
            class: class_of(it.opcode, it.opname),
            operands: it.operands,
        };
        INSTRUCTION_TABLE.iter().map(|it| (it.opcode, describe(it))).collect()
    });
    ALL.get(&op)
}

/// The core instructions of a class are numbered in a run, and extensions name theirs alike.
#[rustfmt::skip]
fn class_of(op: Op, name: &str) -> Option<InstructionClass> {
    use InstructionClass as Class;
    use Op::*;
    let within = |first: Op, last: Op| (first as u32..=last as u32).contains(&(op as u32));
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
    Some(match op {
        Nop | Undef | Line | NoLine | Label | LoopMerge | SelectionMerge | Variable | UntypedVariableKHR => return None,
        FunctionCall => Class::Call,
        ExtInst | ExtInstWithForwardRefsKHR => Class::Extended,
        TerminateInvocation | DemoteToHelperInvocation => Class::ControlFlow,
        ControlBarrier | MemoryBarrier | BeginInvocationInterlockEXT | EndInvocationInterlockEXT => Class::Barrier,
        EmitMeshTasksEXT | SetMeshOutputsEXT => Class::Primitive,
        CopyLogical => Class::Composite,
        _ if within(SNegate, SMulExtended) || within(SDot, SUDotAccSat) || op == FmaKHR => Class::Arithmetic,
        _ if within(ShiftRightLogical, BitCount) => Class::Bit,
        _ if within(Any, FUnordGreaterThanEqual) => Class::Logical,
        _ if within(ConvertFToU, Bitcast) => Class::Conversion,
        _ if within(VectorExtractDynamic, Transpose) => Class::Composite,
        _ if within(ImageTexelPointer, InBoundsPtrAccessChain) || starts(&["Untyped", "Ptr", "RawAccess"]) => Class::Memory,
        _ if within(DPdx, FwidthCoarse) => Class::Derivative,
        _ if within(EmitVertex, EndStreamPrimitive) => Class::Primitive,
        _ if within(Phi, Unreachable) => Class::ControlFlow,
        _ if within(ColorAttachmentReadEXT, StencilAttachmentReadEXT) => Class::Image,
        _ if starts(&["Image", "SampledImage", "Fragment"]) => Class::Image,
        _ if starts(&["Atomic"]) => Class::Atomic,
        _ if starts(&["Group", "Subgroup"]) => Class::Subgroup,
        _ if starts(&["Cooperative"]) => Class::Cooperative,
        _ if starts(&["Ray", "Trace", "HitObject", "ExecuteCallable", "TerminateRay", "ReorderThread"]) => Class::Ray,
        _ if name.contains("Intersection") => Class::Ray,
        _ => Class::Other,
    })
}

#[rustfmt::skip]
pub fn subgroup_class(instruction: Instruction) -> Option<SubgroupClass> {
    use Op::*;
    let op = instruction.op.filter(|&op| known(op).and_then(|it| it.class) == Some(InstructionClass::Subgroup))?;
    Some(match op {
        GroupNonUniformElect => SubgroupClass::Basic,
        GroupNonUniformAll | GroupNonUniformAny | GroupNonUniformAllEqual | SubgroupAllKHR | SubgroupAnyKHR
        | SubgroupAllEqualKHR | GroupAll | GroupAny => SubgroupClass::Vote,
        GroupNonUniformBroadcast | GroupNonUniformBroadcastFirst | GroupNonUniformBallot | GroupNonUniformInverseBallot
        | GroupNonUniformBallotBitExtract | GroupNonUniformBallotBitCount | GroupNonUniformBallotFindLSB
        | GroupNonUniformBallotFindMSB | SubgroupBallotKHR | SubgroupFirstInvocationKHR | SubgroupReadInvocationKHR
        | GroupBroadcast => SubgroupClass::Ballot,
        GroupNonUniformShuffle | GroupNonUniformShuffleXor => SubgroupClass::Shuffle,
        GroupNonUniformShuffleUp | GroupNonUniformShuffleDown => SubgroupClass::ShuffleRelative,
        GroupNonUniformQuadBroadcast | GroupNonUniformQuadSwap | GroupNonUniformQuadAllKHR
        | GroupNonUniformQuadAnyKHR => SubgroupClass::Quad,
        GroupNonUniformRotateKHR => SubgroupClass::Rotate,
        GroupNonUniformPartitionEXT => SubgroupClass::Partitioned,
        _ => match instruction.operands.get(3).and_then(|&how| spirv::GroupOperation::from_u32(how)) {
            Some(spirv::GroupOperation::ClusteredReduce) => SubgroupClass::Clustered,
            Some(how) if how > spirv::GroupOperation::ClusteredReduce => SubgroupClass::Partitioned,
            _ => SubgroupClass::Arithmetic,
        },
    })
}

/// The ids that an instruction takes, without its result and result type. If it is unknown, any word may be one.
pub fn id_operands(instruction: Instruction) -> Vec<Id> {
    let Some(grammar) = instruction.op.and_then(known) else { return instruction.operands.to_vec() };
    let (mut expected, mut words, mut ids) = (grammar.operands, instruction.operands, Vec::new());
    while let ([operand, later @ ..], &[word, ref rest @ ..]) = (expected, words) {
        if operand.quantifier != OperandQuantifier::ZeroOrMore {
            expected = later;
        }
        match operand.kind {
            OperandKind::IdRef
            | OperandKind::IdScope
            | OperandKind::IdMemorySemantics
            | OperandKind::PairIdRefIdRef => {
                ids.push(word);
            }
            OperandKind::ImageOperands => return [&ids, rest].concat(),
            OperandKind::MemoryAccess | OperandKind::PairLiteralIntegerIdRef | OperandKind::LiteralString => break,
            OperandKind::LiteralSpecConstantOpInteger => {
                expected = Op::from_u32(word).and_then(known).and_then(|it| it.operands.get(2..)).unwrap_or_default();
            }
            _ => {}
        }
        words = rest;
    }
    ids
}

/// The string literal that `words` starts with.
pub fn literal(words: &[u32]) -> String {
    String::from_utf8_lossy(&literal_bytes(words).collect::<Vec<_>>()).into_owned()
}
