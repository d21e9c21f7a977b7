//! The instrumented shaders that take the place of a draw's own.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use vkscope_registry::vk::ShaderStageFlags as Flags;
use vkscope_replay::{Code, Draw, Error, Probe};
use vkscope_spirv::instrument::debugging::{KeySources, Listing, Recording, SourceKind, Tracing};
use vkscope_spirv::instrument::{PrimitiveSource, pass_on_ids};
use vkscope_state::{Binding, PipelineState, Role, Stage, Target};

use crate::primitive_ids::{free_location, has_parts, has_stage, primitive_source};

/// Each takes memory in proportion to its shader.
const MAX_KEPT: usize = 64;

pub fn refuse(cause: impl ToString) -> Error {
    Error::Device(cause.to_string())
}

/// Of the code, the entry point and the specialization.
pub fn hash_of(stage: &Stage) -> blake3::Hash {
    let mut hasher = blake3::Hasher::new();
    hasher.update(stage.spirv().map_or(&[], |code| code)).update(&stage.stage.0.to_le_bytes());
    for (id, bytes) in stage.specialization() {
        hasher.update(&id.to_le_bytes()).update(&bytes.len().to_le_bytes()).update(bytes);
    }
    hasher.update(stage.entry_point.as_bytes()).finalize()
}

pub fn tells_parts(draw: &Draw, probe: &Probe) -> bool {
    has_parts(draw) && draw.part.is_none() && probe.has_feature("shaderDrawParameters")
}

/// `passes_ids` says that the stages before this one can be changed to pass on their ids.
pub fn key_sources(draw: &Draw, stage: &Stage, passes_ids: bool, probe: &Probe) -> KeySources {
    let is_fragment = stage.stage == Flags::FRAGMENT;
    let takes_ids = is_fragment
        || stage.stage.intersects(Flags::TESSELLATION_CONTROL | Flags::TESSELLATION_EVALUATION | Flags::GEOMETRY);
    let ids_location = free_location(draw).filter(|_| passes_ids && takes_ids);
    let is_first = stage.stage.intersects(Flags::VERTEX | Flags::TASK_EXT)
        || stage.stage == Flags::MESH_EXT && !has_stage(draw, Flags::TASK_EXT);
    let is_layered = |output: &Binding| match output.target {
        Target::Image(range) => matches!(output.role, Role::Color | Role::Depth) && range.subresources.layer_count > 1,
        _ => false,
    };
    let has_layers = is_fragment && !probe.is_multiview() && draw.bindings.outputs.iter().any(is_layered);
    let samples = match &draw.bindings.state {
        Some(PipelineState::Graphics(state)) => state.multisample.samples,
        _ => 1,
    };
    KeySources {
        ids_location,
        primitive: match is_fragment {
            true => primitive_source(draw, ids_location, Some(stage), probe),
            false => PrimitiveSource::Unknown,
        },
        has_parts: is_first && tells_parts(draw, probe),
        has_views: probe.is_multiview() && (takes_ids || stage.stage == Flags::VERTEX),
        has_layers: has_layers && probe.has_feature("geometryShader"),
        has_samples: is_fragment && samples > 1,
    }
}

/// A stage before the traced one.
pub fn passing_on_ids(stage: &Stage, location: u32, has_parts: bool) -> Result<Code, Error> {
    let (module, entry) = stage.entry().map_err(refuse)?;
    Ok(Code::new(pass_on_ids(module, entry, location, has_parts).map_err(refuse)?, entry.name()))
}

pub fn only_matching(stage: &Stage, sources: KeySources, address: u64) -> Result<Code, Error> {
    let (module, entry) = stage.entry().map_err(refuse)?;
    Ok(Code::new(Tracing::only_matching((module, entry, &[]), sources, address).map_err(refuse)?, entry.name()))
}

/// Vulkan allows no query of such an image's level.
pub fn may_sample_ycbcr(draw: &Draw) -> bool {
    let is_converted = |binding: &Binding| match binding.target {
        Target::Image(range) => {
            range.format.info().is_some_and(|info| !info.planes.is_empty() || info.block_extent == [2, 1, 1])
        }
        _ => false,
    };
    draw.bindings.inputs.iter().flat_map(Binding::elements).any(is_converted)
}

pub struct TracedShader {
    pub tracing: Tracing,
    pub code: Code,
}

/// The code, and then the arguments of [`ShaderCache::traced`].
type TracingKey = (blake3::Hash, Recording, u32, u64);

/// What a session keeps, so that the next trace of a shader is quick.
#[derive(Default)]
pub struct ShaderCache {
    traced: FxHashMap<TracingKey, Rc<TracedShader>>,
    listings: FxHashMap<(blake3::Hash, Option<SourceKind>), Rc<Listing>>,
}

impl ShaderCache {
    pub(super) fn traced(
        &mut self,
        stage: &Stage,
        options: Recording,
        number: u32,
        address: u64,
    ) -> Result<Rc<TracedShader>, Error> {
        kept(&mut self.traced, (hash_of(stage), options, number, address), || {
            let (module, entry) = stage.entry().map_err(refuse)?;
            let (tracing, words) =
                Tracing::rewrite((module, entry, &stage.specialization()), options, number, address).map_err(refuse)?;
            Ok(TracedShader { tracing, code: Code::new(words, entry.name()) })
        })
    }

    pub(super) fn listing(&mut self, stage: &Stage, kind: Option<SourceKind>) -> Result<Rc<Listing>, Error> {
        kept(&mut self.listings, (hash_of(stage), kind), || {
            stage.entry().map(|(module, entry)| Listing::new(module, entry, kind)).map_err(refuse)
        })
    }
}

fn kept<K: Eq + std::hash::Hash, V>(
    all: &mut FxHashMap<K, Rc<V>>,
    key: K,
    make: impl FnOnce() -> Result<V, Error>,
) -> Result<Rc<V>, Error> {
    if let Some(known) = all.get(&key) {
        return Ok(Rc::clone(known));
    } else if all.len() >= MAX_KEPT {
        all.clear();
    }
    Ok(Rc::clone(all.entry(key).insert_entry(Rc::new(make()?)).get()))
}
