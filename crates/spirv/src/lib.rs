//! What a SPIR-V module declares and does, reports on it, and instrumented copies of it.
//!
//! Knows nothing of captures or drivers. It also runs inside the recorded program, so on any input it returns, in time
//! and memory proportional to that input, and without the feature `inspect` it holds no C and no `unsafe`. It does
//! not validate: a module that breaks SPIR-V's rules gets an error or an answer, whichever comes first.

#![forbid(unsafe_code)]
#![deny(clippy::indexing_slicing, clippy::expect_used, clippy::panic)]

mod access;
mod blocks;
mod constants;
mod decorations;
mod descriptors;
mod effect;
mod entry_point;
mod error;
mod heaps;
#[cfg(feature = "inspect")]
pub mod inspect;
mod instruction;
pub mod instrument;
mod interface;
mod layout;
mod locations;
mod module;
mod requirements;
mod types;

pub use blocks::{Block, Blocks};
pub use entry_point::EntryPoint;
pub use error::Error;
pub use heaps::{DescriptorKind, HeapUse};
pub use interface::{Descriptor, Input, Interface, Output, PushConstants};
pub use layout::{DataType, Member, Scalar, ScalarKind};
pub use module::Module;
pub use requirements::{Requirements, is_same_capability};

/// For callers that look at the types of a module's variables themselves.
pub mod parts {
    pub use crate::locations::type_per_vertex;
    pub use crate::module::Variable;
    pub use crate::types::Types;
}
