//! The answers of a [`Session`](crate::Session) about costs, pixels, vertices and experiments.
//!
//! Every figure is the device's own. One that it cannot measure is absent, and a note of
//! [`Session::report`](crate::Session::report) says why. What serializes does so as in the commands' `--json`.

pub use vkscope_analysis::{
    Change, Cost, Costs, DrawCost, DrawInvocations, Effect, Event, Fragment, History, ImageFilter, InstructionCount,
    LabelCost, LineCount, Overdraw, PassCost, PassKind, PictureChange, Rejection, ShaderCounts, ShaderProfile, Target,
    Texel, Time, Uncounted,
};
pub use vkscope_export::shaded::ShadedVertex;

/// What [`Session::shader_counts`](crate::Session::shader_counts) reads the clock around.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Timing {
    Lines,
    Instructions,
}
