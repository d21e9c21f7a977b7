//! All that a compiler knows about a shader, its source, and how it fits a draw.
//!
//! Needs no driver. `vkscope-shader` answers the few questions that every draw asks, and runs in the layer; this crate
//! asks the rest, and never does. On any module it returns, with an error or an answer. The field names of its structs
//! are those of the JSON that users read.

#![deny(unsafe_code, clippy::indexing_slicing, clippy::expect_used, clippy::panic)]

mod behaviour;
#[cfg(unix)]
mod child;
mod disassembly;
mod draw;
mod embedded;
mod entry;
mod error;
mod findings;
mod grammar;
mod live_code;
mod memory;
mod modes;
mod report;
mod resources;
mod specialization;
mod stages;
mod trace;
mod translation;
mod varyings;

pub use behaviour::{Behaviour, CalledFunction, Counts, Reconvergence};
pub use disassembly::{disassemble, disassembled_instructions};
pub use draw::{DrawInspector, DrawReport, DrawShader};
pub use embedded::{SourceFile, embedded_sources};
pub use error::Error;
pub use findings::{Finding, FindingKind, Site};
pub use grammar::{InstructionClass, SubgroupClass};
pub use memory::{Layout, Storage, Variable};
pub use report::{AddressType, EntryReport, Query, Report, Stage, Structure, hash, inspect};
pub use resources::{Dimension, Image, PushConstants, Resource, ResourceKind, SamplerUse};
pub use specialization::{SpecializationConstant, Value, parse_constant};
pub use stages::{Barycentric, Compute, Fragment, Geometry, Mesh, Tessellation, Vertex};
pub use trace::Access;
pub use translation::{Language, translate};
pub use varyings::{BuiltIn, Interpolation, Sampling, Varying};
pub use vkscope_shader::{DataType, EntryPoint, Error as ModuleError, Member, Module, Scalar, ScalarKind};
