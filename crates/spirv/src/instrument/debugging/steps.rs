//! What an invocation did, one instruction at a time. The field names are those of the JSON that users read.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use spirv::StorageClass;

use super::ShaderValue;

/// What a [`Step`] does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StepKind {
    /// It computes its `value`.
    #[default]
    Value,
    Load,
    /// Also an assignment that only the debug information tells of.
    Store,
    /// Its `value` is what the memory held before.
    Atomic,
    /// A sample, fetch, gather or read.
    ImageRead,
    ImageWrite,
    /// Its `value` is the condition, or the selector of a switch.
    Branch,
    Call,
    Return,
    Discard,
    /// A `debugPrintfEXT`.
    Print,
    /// Anything else that has no result, such as a barrier, a ray or an emitted vertex.
    Action,
}

/// An input, an output or an operand.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NamedValue {
    pub name: Arc<str>,
    pub value: ShaderValue,
}

impl NamedValue {
    #[doc(hidden)]
    pub fn new(name: impl Into<Arc<str>>, value: ShaderValue) -> Self {
        Self { name: name.into(), value }
    }
}

/// The descriptor that a [`Step`] goes through.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Descriptor {
    pub set: u32,
    pub binding: u32,
    pub element: u32,
}

/// One instruction, as it ran.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// From 0.
    pub number: u32,
    /// How many calls it is inside.
    pub depth: u32,
    pub kind: StepKind,
    /// Where the instruction is in the module.
    pub byte: usize,
    /// Its disassembly.
    pub instruction: Arc<str>,
    /// A position among the files of the trace's source.
    pub file: Option<usize>,
    pub line: Option<u32>,
    /// What it loads, stores, samples or calls, as the shader names it, such as `lights[2].color`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Arc<str>>,
    /// `None` if it has none, or one of more than 128 words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<ShaderValue>,
    /// Such as the `coordinate` and `level` of an image read, or the arguments of a call.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub operands: Vec<NamedValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub descriptor: Option<Descriptor>,
    /// The id of the buffer or image behind the descriptor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resource: Option<u64>,
    /// In bytes from the start of that buffer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offset: Option<u64>,
    /// What it prints.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    #[serde(skip)]
    pub(super) class: Option<StorageClass>,
    /// The id of its variable, and the indices of the part.
    #[serde(skip)]
    pub(super) location: Option<Vec<u64>>,
}

impl Step {
    pub fn operand(&self, name: &str) -> Option<&ShaderValue> {
        self.operands.iter().find(|operand| *operand.name == *name).map(|operand| &operand.value)
    }

    /// What it leaves in a variable, a buffer or an image. For an atomic, that is its operand.
    pub fn written(&self) -> Option<&ShaderValue> {
        match self.kind {
            StepKind::Store | StepKind::ImageWrite => self.value.as_ref(),
            StepKind::Atomic => self.operand("value"),
            _ => None,
        }
    }

    /// Whether its variable is one that only this invocation sees.
    #[doc(hidden)]
    pub fn is_local(&self) -> bool {
        matches!(self.class, None | Some(StorageClass::Function | StorageClass::Private))
    }

    /// Whether its variable comes from the stage before.
    #[doc(hidden)]
    pub fn is_input(&self) -> bool {
        use StorageClass::*;
        matches!(
            self.class,
            Some(Input | IncomingRayPayloadKHR | IncomingCallableDataKHR | HitAttributeKHR | TaskPayloadWorkgroupEXT)
        )
    }

    #[doc(hidden)]
    pub fn is_stage_output(&self) -> bool {
        self.class == Some(StorageClass::Output)
    }
}
