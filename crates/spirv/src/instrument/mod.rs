//! Rewrites SPIR-V so that a shader reports what it does: how often its parts ran, or what it wrote for each vertex.
//! Another pass has it translate the addresses that it follows.
//!
//! Needs no driver. The added code reaches its buffer through a device address that is a constant in the module, so the
//! program's layouts and descriptors stay as they are. It lives in functions of its own, so the shader's blocks, and
//! with them every `OpPhi` and merge, stay too. On any module this returns, with an error or an answer.

#![forbid(unsafe_code)]

mod addresses;
mod counting;
mod editor;
mod error;
mod fragment;
mod function;
mod lines;
mod outputs;
mod spans;
mod tally;

pub use addresses::{may_follow_addresses, translate_addresses};
pub use counting::{Counting, Counts, Measures, SpanCounts, Timing};
pub use error::Error;
pub use fragment::FragmentEffects;
pub use lines::SourceLocation;
pub use outputs::{Output, OutputRecording, Record};
pub use spans::Span;
pub use tally::tallying_shader;
