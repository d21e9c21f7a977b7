//! What the page asks about a capture. Frames and draws count from 1.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Override;
use crate::debugging::{Invocation, TraceOptions};
use crate::worker::session::{DrawPart, SliceChoice, Wanted};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Summary {},
    Outline {
        frame: u32,
    },
    Draws {
        frame: u32,
        batch: u32,
    },
    Program {
        frame: u32,
        number: usize,
    },
    Code(ShaderChoice),
    Glsl(ShaderChoice),
    /// A page of the array at `position` among a draw's inputs or outputs.
    Elements {
        frame: u32,
        draw: u32,
        is_output: bool,
        position: usize,
        page: usize,
    },
    /// The layout of a type in GLSL's words.
    Type {
        text: String,
        packing: String,
    },
    Calls {
        frame: u32,
        draw: u32,
    },
    /// Gives the number under which later questions can ask for it.
    NewEdit(Edit),
    Edit {
        number: usize,
    },
    Seek {
        frame: u32,
    },
    Measured(DrawPart),
    /// The first command in the indirect buffer of a dispatch or a ray launch, which has no parts.
    Indirect(Wanted),
    Bytes(Wanted),
    Tile {
        of: SliceChoice,
        rectangle: [u32; 4],
        step: u32,
    },
    Times {
        frame: u32,
    },
    /// How often each line of a draw's shaders runs.
    Counts {
        frame: u32,
        draw: u32,
    },
    Pixel(Pixel),
    Follow(Pixel),
    Trace {
        frame: u32,
        draw: u32,
        invocation: Invocation,
        options: TraceOptions,
    },
    Shaded(DrawPart),
}

#[derive(Deserialize)]
pub struct ShaderChoice {
    pub frame: u32,
    pub draw: u32,
    /// Such as `fragment` or `closest_hit`.
    pub stage: String,
    /// Among the draw's shaders, where several have that stage.
    pub position: Option<usize>,
}

#[derive(Deserialize)]
pub struct Pixel {
    pub frame: u32,
    /// Without it, up to the frame's end.
    pub last: Option<u32>,
    pub image: u64,
    pub mip: u32,
    pub layer: u32,
    pub x: u32,
    pub y: u32,
    pub sample: u32,
}

/// What the user has changed in one draw.
#[derive(Clone, Serialize, Deserialize)]
pub struct Edit {
    pub frame: u32,
    pub draw: u32,
    pub is_skipped: bool,
    pub overrides: Vec<Override>,
    /// GLSL by the name of its stage.
    pub shaders: BTreeMap<String, String>,
    /// Whether the frame's other draws with the same pipeline are changed too.
    pub is_shared: bool,
}
