//! What a session's worker can be asked. Both sides are of one release, so this may change in any.
//!
//! What has a form in the commands' `--json` is answered in that form. An answer that took a replay has its `notes`.

use std::num::NonZeroU32;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::debugging::{BadValue, Invocation, TraceOptions};
use crate::{DrawId, Experiments};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// The frames, each with the number of its draws.
    Summary,
    Resources,
    /// The bytes are a line for each draw of a frame. With `accessed`, a replay measures the accesses first.
    Draws {
        frame: u32,
        accessed: bool,
    },
    /// The same for each part of a draw.
    Parts(DrawId),
    /// Of the array at `position` among a draw's `inputs` or `outputs`.
    Elements {
        draw: DrawId,
        is_output: bool,
        position: usize,
    },
    /// The bytes are the SPIR-V of the shader at `position` among a draw's.
    Spirv {
        draw: DrawId,
        position: usize,
    },
    /// One replay, and a part for each request.
    Read(Vec<Wanted>),
    /// Of a dump. The bytes are an image's own if `is_raw`, and else those of its PNG or OpenEXR file.
    File(String),
    /// Later questions are answered under these.
    Experiments(Experiments),
    Effect {
        frame: u32,
        runs: NonZeroU32,
    },
    Costs {
        draws: Run,
        runs: Option<NonZeroU32>,
    },
    ShaderCounts(Run),
    PixelHistory {
        draws: Run,
        image: ImageChoice,
        x: u32,
        y: u32,
        sample: u32,
    },
    /// The bytes are the counts.
    Overdraw {
        draws: Run,
        image: ImageChoice,
    },
    ShadedVertices(DrawPart),
    Trace {
        draw: DrawId,
        invocation: Invocation,
        options: TraceOptions,
    },
    FollowPixel {
        draws: Run,
        image: ImageChoice,
        x: u32,
        y: u32,
        sample: u32,
    },
    /// In one frame, or else in all.
    Find {
        frame: Option<u32>,
        value: BadValue,
    },
    Prints(Run),
    /// How often the session has replayed from the start, and restored a checkpoint.
    Seeks,
    /// Opens the device and plays up to this draw, while the viewer is still finding out what to ask.
    Seek(DrawId),
    /// A draw or a part, with what it accessed.
    Measured(DrawPart),
    /// The bytes are its contents.
    Bytes(Wanted),
    /// The bytes are every `step`th texel of a rectangle, which is x, y, width and height.
    Tile {
        of: SliceChoice,
        rectangle: [u32; 4],
        step: u32,
    },
}

/// Draws that follow each other in one frame.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Run {
    pub frame: u32,
    pub first: u32,
    /// Without it, up to the frame's end.
    pub last: Option<u32>,
}

/// A draw, or one part of it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct DrawPart {
    pub frame: u32,
    pub index: u32,
    pub part: Option<u32>,
}

impl DrawPart {
    pub fn id(self) -> DrawId {
        DrawId { frame: self.frame, index: self.index }
    }
}

/// As an [`ImageFilter`](crate::analysis::ImageFilter).
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ImageChoice {
    pub image: Option<String>,
    pub mip: Option<u32>,
    pub layer: Option<u32>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Wanted {
    pub draw: DrawPart,
    pub is_after: bool,
    pub of: Source,
}

/// Some bytes of a buffer, or one subresource of an image.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Source {
    pub resource: u64,
    pub range: Option<Range<u64>>,
    /// Such as `depth` or `plane1`.
    pub aspect: Option<String>,
    pub mip: u32,
    pub layer: u32,
}

/// One slice of an image, or a mask of its size.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SliceChoice {
    #[serde(flatten)]
    pub wanted: Wanted,
    /// The name of a view's format.
    pub format: Option<String>,
    /// It counts through the slices of each sample.
    pub slice: u32,
    pub overlay: Option<Overlay>,
}

/// What a mask has for each texel, where that is not 0.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Overlay {
    /// How many fragments of the draw cover it.
    Draw,
    Wireframe,
    /// 2 if a fragment of the draw passes the test, and 1 if all fail.
    Depth,
    Stencil,
    /// How many fragments cover it, from the draw of this number on.
    Overdraw(u32),
    /// 2 for a NaN, and 1 for an infinity.
    Nan,
}
