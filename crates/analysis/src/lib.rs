//! What each draw and shader line costs, what an experiment changes, what became of a pixel, what a shader computed,
//! and trimmed captures.
//!
//! Every figure is the device's own. One that it cannot measure is absent, with a note that says why. Never prints. The
//! field names of its structs are those of the JSON that users read.

#![forbid(unsafe_code)]

mod costs;
pub mod debugging;
mod effect;
mod frame_image;
mod overdraw;
mod pixel;
mod primitive_ids;
pub mod reduction;
mod shaded;
mod shaders;
mod target;
mod trimming;

pub use costs::{Cost, Costs, DrawCost, LabelCost, PassCost, PassKind, Time, costs};
pub use effect::{Effect, PictureChange, effect};
pub use overdraw::{Fragments, Overdraw, overdraw};
pub use pixel::{Change, Event, Fragment, History, Rejection, Texel, history};
pub use shaded::shaded_vertices;
pub use shaders::{
    DrawInvocations, InstructionCount, LineCount, ShaderCounts, ShaderProfile, Uncounted, count_shaders,
};
pub use target::{ImageFilter, Target, find_target};
pub use trimming::{Span, Trimmed, Unit, trim};
