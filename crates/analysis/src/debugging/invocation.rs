//! One invocation of a shader, in the user's terms and as a key.

use std::fmt;

use serde::{Deserialize, Serialize};
use vkscope_spirv::inspect::Stage;
use vkscope_spirv::instrument::PrimitiveSource;
use vkscope_spirv::instrument::debugging::{Key, KeySources, Selector};

/// One invocation of a draw's shaders. In a question, what is left out may be anything.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Invocation {
    /// Without it, the stage that the other fields suggest.
    pub stage: Option<Stage>,
    /// Of a fragment. In a dispatch or a ray launch it means the thread that writes this texel.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pixel: Option<[u32; 2]>,
    /// One that the fragment covers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sample: Option<u32>,
    /// `gl_VertexIndex`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vertex: Option<u32>,
    /// `gl_GlobalInvocationID` or `gl_LaunchIDEXT`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub thread: Option<[u32; 3]>,
    /// The layer or the view, counted from the attachment's first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layer: Option<u32>,
    /// From 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<u32>,
    /// `gl_InstanceIndex`, or in a hit shader `gl_InstanceID`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub instance: Option<u32>,
    /// `gl_PrimitiveID`. Under a geometry shader it is that of the input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub primitive: Option<u32>,
    /// `gl_InvocationID` of a geometry or tessellation control shader.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invocation: Option<u32>,
    /// `gl_TessCoord.xy`. A question gets the nearest that there is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tess_coord: Option<[f32; 2]>,
    /// Which of several that match all else, from 0: in the order of drawing, or for a ray in the order of running.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub occurrence: Option<u32>,
}

pub fn stage_word(stage: Stage) -> String {
    stage.name().replace('_', " ")
}

fn joined(numbers: &[impl ToString]) -> String {
    Vec::from_iter(numbers.iter().map(ToString::to_string)).join(",")
}

impl Invocation {
    /// Each field that is given, except the stage, by the name of its flag.
    pub fn fields(&self) -> Vec<(&'static str, String)> {
        let one = |number: Option<u32>| number.map(|it| it.to_string());
        let all = [
            ("pixel", self.pixel.map(|it| joined(&it))),
            ("sample", one(self.sample)),
            ("vertex", one(self.vertex)),
            ("thread", self.thread.map(|it| joined(&it))),
            ("layer", one(self.layer)),
            ("part", one(self.part)),
            ("instance", one(self.instance)),
            ("primitive", one(self.primitive)),
            ("invocation", one(self.invocation)),
            ("tess-coord", self.tess_coord.map(|it| joined(&it))),
            ("occurrence", one(self.occurrence)),
        ];
        all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    /// The first that the draw has is meant.
    pub(super) fn suggested_stages(&self) -> Vec<Stage> {
        use Stage::*;
        match self {
            Self { stage: Some(stage), .. } => vec![*stage],
            Self { pixel: Some(_), .. } => vec![Fragment, Compute, RayGeneration],
            Self { vertex: Some(_), .. } => vec![Vertex],
            Self { thread: Some(_), .. } => vec![Compute, Mesh, RayGeneration],
            Self { tess_coord: Some(_), .. } => vec![TessellationEvaluation],
            _ => vec![Geometry, TessellationControl, Compute, Mesh, RayGeneration, Vertex],
        }
    }

    /// With the fields that these sources tell.
    pub(super) fn of(key: Key, stage: Stage, sources: KeySources, has_parts: bool) -> Self {
        use Stage::*;
        let ([x, y, z], has_ids) = (key.position, sources.ids_location.is_some());
        let (is_hit, is_fragment) = (matches!(stage, Intersection | AnyHit | ClosestHit), stage == Fragment);
        let takes_primitives = matches!(stage, TessellationControl | TessellationEvaluation | Geometry);
        let has_primitive = is_hit || takes_primitives || is_fragment && sources.primitive != PrimitiveSource::Unknown;
        Self {
            stage: Some(stage),
            pixel: is_fragment.then_some([x, y]),
            sample: sources.has_samples.then_some(z.trailing_zeros() % u32::BITS),
            vertex: (stage == Vertex).then_some(x),
            thread: (!is_fragment && !takes_primitives && stage != Vertex).then_some(key.position),
            layer: (sources.has_views || sources.has_layers).then_some(key.layer),
            part: (sources.has_parts || has_ids && has_parts).then_some(key.part),
            instance: (stage == Vertex || has_ids || is_hit).then_some(key.instance),
            primitive: has_primitive.then_some(key.primitive),
            invocation: matches!(stage, TessellationControl | Geometry).then_some(key.invocation),
            tess_coord: (stage == TessellationEvaluation).then_some([x, y].map(f32::from_bits)),
            occurrence: None,
        }
    }

    /// A part runs alone, and so is not in the selector. The error is the name of a field that the stage cannot tell.
    pub(super) fn selector(&self, stage: Stage, sources: KeySources) -> Result<Selector, &'static str> {
        let known = Self::of(Key::default(), stage, sources, false).fields();
        for (name, value) in self.fields() {
            let is_implied =
                matches!(name, "part" | "occurrence") || matches!(name, "sample" | "layer") && value == "0";
            if !is_implied && !known.iter().any(|(own, _)| *own == name) {
                return Err(name);
            }
        }
        let [x, y, z] = match (self.pixel, self.thread) {
            (Some([x, y]), _) => [Some(x), Some(y), None],
            (_, Some(thread)) => thread.map(Some),
            _ => [self.vertex, None, None],
        };
        let Self { instance, primitive, invocation, layer, .. } = *self;
        let given = Key { part: None, instance, primitive, invocation, layer, position: [x, y, z] }.words();
        let mut wanted = Key::of_words(given.map(|word| word.unwrap_or(0)));
        let mut mask = Key::of_words(given.map(|word| word.map_or(0, |_| u32::MAX)));
        if let Some(sample) = self.sample.filter(|_| sources.has_samples) {
            let bit = 1_u32.checked_shl(sample).ok_or("sample")?;
            (wanted.position[2], mask.position[2]) = (bit, bit);
        }
        Ok(Selector { wanted, mask, ..Selector::default() })
    }
}

/// Such as `pixel 3,4, instance 0, primitive 2`.
impl fmt::Display for Invocation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&Vec::from_iter(self.fields().iter().map(|(name, value)| format!("{name} {value}"))).join(", "))
    }
}
