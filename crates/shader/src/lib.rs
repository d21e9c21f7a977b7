//! What a SPIR-V module declares and does.
//!
//! Knows nothing of captures or drivers. It also runs inside the recorded program, so on any input it returns, in time
//! and memory proportional to that input, and it holds no C and no `unsafe`. It does not validate: a module that breaks
//! SPIR-V's rules gets an error or an answer, whichever comes first.

#![forbid(unsafe_code)]
#![deny(clippy::indexing_slicing, clippy::expect_used, clippy::panic)]

mod access;
mod constants;
mod decorations;
mod descriptors;
mod entry_point;
mod error;
mod instruction;
mod interface;
mod locations;
mod module;
mod requirements;
mod types;

pub use entry_point::EntryPoint;
pub use error::Error;
pub use interface::{Descriptor, Input, Interface, Output, PushConstants};
pub use module::Module;
pub use requirements::{Requirements, is_same_capability};
