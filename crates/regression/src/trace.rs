//! What one replay showed. Baselines store these types as JSON, so their field names are a file format.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk;
use vkscope_replay::{Source, Subresource};
use vkscope_state::{ArrayName, BufferRange, DrawId};

use crate::budget::Counts;
use crate::floats::Floats;
use crate::hash::{Bytes, Hash};
use crate::pack::Kept;

/// Whatever repeats between draws is stored once, in a list, and named by its position there.
#[derive(Default, Serialize, Deserialize)]
pub struct Trace {
    /// The hash of the capture file.
    pub capture: Hash,
    pub results: Vec<Produced>,
    /// Those that `draws` are of, in order. `None` for all up to the last that is judged.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub frames: Option<Vec<u32>>,
    /// Those that feed the judged ones, and were left out because the baseline does not have them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub untraced_frames: Vec<u32>,
    /// Empty after a plain replay.
    pub draws: Vec<Draw>,
    pub uses: Vec<Use>,
    pub shaders: Vec<Shader>,
    /// Arguments, pipeline states, and the details of uses.
    pub settings: Vec<Value>,
    pub contents: Vec<Content>,
    /// The contents of uniform buffers, push constants and other short ranges.
    pub bytes: BTreeMap<Hash, Bytes>,
    /// Where contents lie in the pack that goes with the trace.
    pub kept: BTreeMap<Hash, Kept>,
    /// Where a program that does not present has its results.
    pub plan: Option<Plan>,
    /// Whether images were filled where Vulkan leaves them undefined.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_filled: bool,
    /// Those that a budget names.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub counts: Option<Counts>,
    pub notes: Vec<String>,
}

/// Something that a test is judged by: an image or a buffer.
#[derive(Clone, Serialize, Deserialize)]
pub struct Produced {
    /// Such as `frame 3`, or `frame 1 readback 2`.
    pub name: String,
    pub resource_name: Option<String>,
    pub place: ResourcePart,
    pub hash: Hash,
    pub is_presented: bool,
    /// How many draws of the trace came before it.
    pub draws_before: usize,
    pub content: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub floats: Option<Floats>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Of the capture and the settings that it holds for.
    pub key: Hash,
    pub points: Vec<Point>,
}

/// A result that is read right after a draw.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub frame: u32,
    pub draw: u32,
    pub kind: PointKind,
    /// The binding's position among the draw's arguments, if it is a source, or else its outputs.
    pub binding: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub floats: Option<Floats>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PointKind {
    /// An image that is copied to a buffer.
    Source,
    /// A buffer that another is copied to.
    Destination,
    /// What a shader is the last in its frame to write, numbered in the order of the first writes.
    Written(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum ResourcePart {
    Buffer { buffer: u64, offset: u64, size: u64 },
    Image { image: u64, mip: u32, layer: u32, shape: Shape },
}

impl ResourcePart {
    pub fn shape(self) -> Option<Shape> {
        match self {
            Self::Image { shape, .. } => Some(shape),
            Self::Buffer { .. } => None,
        }
    }

    pub fn resource(self) -> u64 {
        let (Self::Buffer { buffer: id, .. } | Self::Image { image: id, .. }) = self;
        id
    }

    /// The bytes of a buffer. An image counts as one whole.
    pub fn range(self) -> Range<u64> {
        match self {
            Self::Buffer { offset, size, .. } => offset..offset.saturating_add(size),
            Self::Image { .. } => 0..1,
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        match (self, other) {
            (Self::Buffer { buffer: one, .. }, Self::Buffer { buffer: two, .. }) => {
                one == two && self.range().start < other.range().end && other.range().start < self.range().end
            }
            _ => self == other,
        }
    }

    pub fn byte_size(self) -> u64 {
        self.shape().map_or(self.range().count() as u64, |shape| shape.surface().byte_size().unwrap_or(0))
    }

    pub fn source(self) -> Source {
        match self {
            Self::Buffer { buffer, offset, size } => {
                Source::Buffer(BufferRange { buffer: vk::BufferId(buffer), offset, size })
            }
            Self::Image { image, mip, layer, shape } => {
                Source::Image(Subresource { image: vk::ImageId(image), aspect: shape.surface().aspect, mip, layer })
            }
        }
    }

    /// Whether the contents of the two can be compared byte by byte.
    pub fn is_like(self, other: Self) -> bool {
        self.shape() == other.shape() && self.range().count() == other.range().count()
    }

    /// Its size and format, for the user.
    pub fn form(self) -> String {
        match self.shape().map(Shape::surface) {
            Some(surface @ Surface { format, aspect, samples, .. }) => {
                let [width, height, depth] = surface.copy_extent();
                let depth = if depth > 1 { format!("x{depth}") } else { String::new() };
                let aspect = if Aspect::of(format).len() > 1 { format!(" {aspect}") } else { String::new() };
                let samples = if samples > 1 { format!(", {samples} samples") } else { String::new() };
                let format = format!("{format:?}");
                format!("{width}x{height}{depth} {}{aspect}{samples}", format.trim_start_matches("VK_FORMAT_"))
            }
            None => format!("{} bytes", self.range().count()),
        }
    }

    pub fn describe(self, name: Option<&str>) -> String {
        let name = name.map(|name| format!(" \"{name}\"")).unwrap_or_default();
        let part = |noun, number| if number > 0 { format!(" {noun} {number}") } else { String::new() };
        match self {
            Self::Buffer { buffer, offset, .. } => format!("buffer {buffer}{name}{}", part("at", offset)),
            Self::Image { image, mip, layer, .. } => {
                format!("image {image}{name}{}{}", part("mip", mip.into()), part("layer", layer.into()))
            }
        }
    }
}

/// A [`Surface`] in Vulkan's own numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shape {
    pub format: i32,
    pub aspect: u32,
    pub extent: [u32; 3],
    pub samples: u32,
}

impl Shape {
    pub fn surface(self) -> Surface {
        let format = vk::Format(self.format);
        let aspect = Aspect::of(format).into_iter().find(|aspect| aspect.mask() == self.aspect);
        Surface { format, aspect: aspect.unwrap_or(Aspect::Color), extent: self.extent, samples: self.samples }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Content {
    pub hash: Hash,
    /// Two bytes for each cell of a grid over an image, which tell where two contents differ.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cells: Option<Bytes>,
    /// The content that was read there before, and how many bytes differ from that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changed: Option<(usize, u64)>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Draw {
    pub frame: u32,
    pub index: u32,
    pub call: u64,
    pub command: String,
    pub labels: Vec<String>,
    pub pipeline: Option<u64>,
    pub pipeline_name: Option<String>,
    pub shaders: Vec<usize>,
    pub arguments: usize,
    pub state: usize,
    pub inputs: Vec<usize>,
    pub outputs: Vec<usize>,
    /// What its inputs and outputs leave out.
    pub notes: Vec<String>,
}

/// One buffer range or subresource of one binding.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Use {
    /// Such as `set 0 binding 1`. No two inputs of a draw share one, and no two outputs.
    pub slot: String,
    /// As the shader calls it.
    pub name: Option<String>,
    /// The set and binding of a descriptor.
    pub descriptor: Option<[u32; 2]>,
    /// Its array and position, by which a replay tells whether it was accessed. Baselines do not have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub element: Option<(ArrayName, u64)>,
    /// Baselines do not have these either.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub floats: Option<Floats>,
    pub resource_name: Option<String>,
    /// None for push constants, inline blocks and samplers.
    pub place: Option<ResourcePart>,
    /// Its format, sampler and the like.
    pub details: usize,
    /// What the draw found; none if that is undefined or cannot be read.
    pub before: Option<usize>,
    /// What the draw left in an output.
    pub after: Option<usize>,
    /// All of the output is cleared, so what a frame that is not traced left there does not matter.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_cleared: bool,
}

pub const PUSH_CONSTANTS: &str = "push constants";

impl Use {
    /// The slot, with the shader's name for it.
    pub fn title(&self) -> String {
        self.name.as_ref().map_or_else(|| self.slot.clone(), |name| format!("{name} ({})", self.slot))
    }

    pub fn resource(&self) -> Option<String> {
        self.place.map(|place| place.describe(self.resource_name.as_deref()))
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shader {
    #[serde(flatten)]
    pub name: ShaderName,
    /// Its `VkShaderStageFlagBits`.
    pub stage_bit: u32,
    pub code: Option<Hash>,
    pub specialization: Vec<(u32, Bytes)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ShaderName {
    /// Such as `fragment`.
    pub stage: String,
    pub entry_point: String,
    pub resource_name: Option<String>,
}

/// A draw, as a report names it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DrawName {
    pub frame: u32,
    pub index: u32,
    pub call: u64,
    pub command: String,
    pub labels: Vec<String>,
    pub pipeline: Option<u64>,
    pub pipeline_name: Option<String>,
    pub shaders: Vec<ShaderName>,
}

impl fmt::Display for DrawName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "frame {} draw {} ({}, call {})", self.frame, self.index, self.command, self.call)
    }
}

impl Draw {
    pub fn id(&self) -> DrawId {
        DrawId { frame: self.frame, index: self.index }
    }

    pub fn name(&self, shaders: &[Shader]) -> DrawName {
        let Self { frame, index, call, command, labels, pipeline, pipeline_name, .. } = self.clone();
        let shaders = self.shaders.iter().map(|&shader| shaders[shader].name.clone()).collect();
        DrawName { frame, index, call, command, labels, pipeline, pipeline_name, shaders }
    }
}

impl Trace {
    pub fn is_cut_short(&self) -> bool {
        self.notes.iter().any(|note| note == vkscope_capture_format::Summary::CUT_SHORT)
    }

    pub fn parse(json: &[u8]) -> Result<Self, String> {
        let trace: Self = serde_json::from_slice(json).map_err(|cause| cause.to_string())?;
        if trace.is_sound() { Ok(trace) } else { Err("it names something that it does not hold".into()) }
    }

    pub fn hash_of(&self, content: Option<usize>) -> Option<Hash> {
        content.map(|content| self.contents[content].hash)
    }

    /// How many bytes of an output its draw changed, if that is known.
    pub fn changed_bytes(&self, output: &Use) -> Option<u64> {
        let (before, after) = (&self.contents[output.before?], &self.contents[output.after?]);
        let since =
            after.changed.filter(|(since, _)| self.contents.get(*since).is_some_and(|it| it.hash == before.hash));
        if before.hash == after.hash { Some(0) } else { since.map(|(_, count)| count) }
    }

    /// Whether every position names something. Nothing else checks that again.
    fn is_sound(&self) -> bool {
        let (settings, contents) = (self.settings.len(), self.contents.len());
        let is_sound_draw = |draw: &Draw| {
            draw.arguments.max(draw.state) < settings
                && draw.shaders.iter().all(|&shader| shader < self.shaders.len())
                && draw.inputs.iter().chain(&draw.outputs).all(|&used| used < self.uses.len())
        };
        let is_sound_use = |used: &Use| used.details < settings && used.before.max(used.after) < Some(contents);
        self.draws.iter().all(is_sound_draw)
            && self.uses.iter().all(is_sound_use)
            && self.results.iter().all(|result| result.content < contents && result.draws_before <= self.draws.len())
    }
}
