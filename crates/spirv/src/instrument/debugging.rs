//! Makes a shader tell what it computes.
//!
//! [`Tracing`] records every value of one invocation. [`Reporting`] has all invocations tell of one kind of event, such
//! as a NaN that they write. Neither changes the shader's control flow, and every invocation still runs, so derivatives,
//! subgroup operations and barriers work as they did.

mod floats;
mod images;
mod keys;
mod origin;
mod printf;
mod reporting;
mod runs;
mod sites;
mod source;
mod steps;
mod tracing;
mod values;
mod variables;

pub use floats::BadValue;
pub use images::TexelAddress;
pub use keys::{Key, KeySources};
pub use origin::{Origin, OriginKind, origin};
pub use reporting::{Reported, Reporting, Subject};
pub use source::{Listing, Source, SourceKind, SourceText};
pub use steps::{Descriptor, NamedValue, Step, StepKind};
pub use tracing::{Candidate, Matches, Recorded, Recording, Selector, Tracing};
pub use values::ShaderValue;

/// A module, its entry point, and the specialization constants that the program set.
pub type Shader<'s> = (&'s crate::Module, &'s crate::EntryPoint, &'s [(u32, &'s [u8])]);

/// Whether an invocation's outputs are what they hold as it returns. Other stages may emit or share theirs.
fn has_one_result(entry: &crate::EntryPoint) -> bool {
    use spirv::ExecutionModel::{Fragment, TessellationEvaluation, Vertex};
    matches!(entry.model, Some(Vertex | TessellationEvaluation | Fragment))
}
