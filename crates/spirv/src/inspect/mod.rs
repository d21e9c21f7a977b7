//! Reports on a shader in full, and recovers its source.
//!
//! Needs no driver. The crate's root answers the few questions that every draw asks, and runs in the layer. This module
//! answers the rest, and never runs there. On any module, every function but `translate` returns an error or an answer.
//! The field names of its structs are those of the JSON that users read.

mod behaviour;
mod disassembly;
mod embedded;
mod entry;
mod error;
pub(crate) mod grammar;
mod invocation;
mod live_code;
mod memory;
mod modes;
mod report;
mod resources;
mod specialization;
mod stages;
mod trace;
pub(crate) mod translation;
mod varyings;

pub use crate::effect::Access;
pub use crate::{DataType, EntryPoint, Error as ModuleError, Member, Module, Scalar, ScalarKind};
pub use behaviour::{Behaviour, CalledFunction, Counts, Reconvergence};
pub use disassembly::{disassemble, disassembled_instructions};
pub use embedded::{SourceFile, embedded_sources, numbered_lines};
pub use error::Error;
pub use grammar::{InstructionClass, SubgroupClass};
pub use memory::{Layout, Storage, Variable};
pub use report::{AddressType, EntryReport, Query, Report, Stage, Structure, hash, inspect};
pub use resources::{Dimension, Image, PushConstants, Resource, ResourceKind, SamplerUse};
pub use specialization::{SpecializationConstant, Value, parse_constant};
pub use stages::{Barycentric, Compute, Fragment, Geometry, Mesh, Tessellation, Vertex};
pub use translation::{Language, translate};
pub use varyings::{BuiltIn, Interpolation, Sampling, Varying};
