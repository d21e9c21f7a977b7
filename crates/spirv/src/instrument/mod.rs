//! Rewrites SPIR-V so that a shader reports what it does: how often its parts ran, what it accessed, or what it wrote
//! for each vertex or fragment. Another pass has it translate the addresses that it follows.
//!
//! Needs no driver. The added code reaches its buffer through a device address that is a constant in the module, so the
//! program's layouts and descriptors stay as they are. It lives in functions of its own, so the shader's blocks, and
//! with them every `OpPhi` and merge, stay too. On any module this returns, with an error or an answer.

#![forbid(unsafe_code)]

mod accesses;
mod addresses;
mod counting;
#[cfg(feature = "inspect")]
pub mod debugging;
mod editor;
mod error;
mod fragment;
mod fragment_records;
mod function;
mod lines;
mod outputs;
mod position_bounds;
mod primitive_ids;
mod spans;
mod tally;

pub use accesses::{AccessPlan, Accesses, AddressTable, DescriptorArray, Descriptors, Instrumented, ReadAndWritten};
pub use addresses::{may_follow_addresses, translate_addresses};
pub use counting::{Counting, Counts, Measures, SpanCounts, Timing};
pub use error::Error;
pub use fragment::FragmentEffects;
pub use fragment_records::{FragmentKey, FragmentRecord, FragmentRecording, PrimitiveSource};
pub use lines::SourceLocation;
pub use outputs::{Output, OutputRecording, Record};
pub use position_bounds::PositionBounds;
pub use primitive_ids::pass_on_ids;
pub use spans::Span;
pub use tally::{empty_shader, tallying_shader};
