//! The answers of a [`Session`](crate::Session) about what shaders compute.
//!
//! Every value is the device's own. What serializes does so as in the commands' `--json`.
//!
//! ```
//! use vkscope::debugging::{Invocation, StepKind, TraceOptions};
//! use vkscope::{Session, SessionOptions};
//!
//! # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../captures/cube.vkcap");
//! let mut session = Session::open(path, SessionOptions::default())?;
//! let (draw, mut fragment) = (session.frame(3)?.draw(3)?.id(), Invocation::default());
//! fragment.pixel = Some([320, 200]);
//! let trace = session.trace(draw, &fragment, TraceOptions::default(), |_, _| true)?;
//! let fetch = trace.steps.iter().find(|step| step.kind == StepKind::ImageRead).ok_or("no fetch")?;
//! assert_eq!(fetch.name.as_deref(), Some("albedo"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use vkscope_analysis::debugging::{
    BadValue, Descriptor, Finding, Findings, FirstDifference, FollowedPixel, Hop, HopKind, Invocation, Message,
    NamedValue, ShaderName, ShaderValue, Source, SourceKind, SourceText, Step, StepKind, Trace, TraceOptions,
    first_difference,
};
