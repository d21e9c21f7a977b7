//! Choosing draws and bindings by what they are, and not by their numbers.

use std::collections::HashMap;
use std::sync::Arc;

use vkscope_registry::vk::DescriptorType;
use vkscope_state::{Binding, ResourceBindings, Role, ShaderBinding, Slot, Target};
use wildmatch::WildMatch;

/// A kind of resource, or a way to use one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    Buffer,
    Image,
    Shader,
    Uniform,
    /// Storage buffers and storage images.
    Storage,
    Vertex,
    Index,
    /// Colour attachments.
    Color,
    Depth,
    Stencil,
}

impl Kind {
    /// Each with its name on the command line.
    pub const ALL: &[(&str, Self)] = &[
        ("buffer", Self::Buffer),
        ("image", Self::Image),
        ("shader", Self::Shader),
        ("uniform", Self::Uniform),
        ("storage", Self::Storage),
        ("vertex", Self::Vertex),
        ("index", Self::Index),
        ("color", Self::Color),
        ("depth", Self::Depth),
        ("stencil", Self::Stencil),
    ];

    fn has(self, binding: &Binding) -> bool {
        match self {
            Self::Buffer => binding.target.buffer_range().is_some(),
            Self::Image => matches!(binding.target, Target::Image(_)),
            Self::Shader => false,
            Self::Uniform => is_uniform(binding),
            Self::Storage => matches!(
                descriptor_type(binding),
                Some(
                    DescriptorType::STORAGE_BUFFER
                        | DescriptorType::STORAGE_BUFFER_DYNAMIC
                        | DescriptorType::STORAGE_TEXEL_BUFFER
                        | DescriptorType::STORAGE_IMAGE
                )
            ),
            Self::Vertex => binding.role == Role::Vertex,
            Self::Index => binding.role == Role::Index,
            Self::Color => binding.role == Role::Color,
            Self::Depth => binding.role == Role::Depth,
            Self::Stencil => binding.role == Role::Stencil,
        }
    }
}

fn descriptor_type(binding: &Binding) -> Option<DescriptorType> {
    match binding.slot {
        Slot::Descriptor { descriptor_type, .. } | Slot::Heap { descriptor_type, .. } => Some(descriptor_type),
        _ => None,
    }
}

pub fn is_uniform(binding: &Binding) -> bool {
    matches!(descriptor_type(binding), Some(DescriptorType::UNIFORM_BUFFER | DescriptorType::UNIFORM_BUFFER_DYNAMIC))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// All that a draw reads: descriptors, vertices, indices, arguments and shaders.
    Inputs,
    Outputs,
}

/// An empty list allows everything. Otherwise one of its entries must match.
#[derive(Clone, Default)]
pub struct Filter {
    labels: Vec<WildMatch>,
    shaders: Vec<(String, WildMatch)>,
    resources: Vec<(Option<u64>, WildMatch)>,
    kinds: Vec<Kind>,
    side: Option<Side>,
}

/// What one filter has worked out for earlier draws.
#[derive(Default)]
pub struct Known {
    /// Holding a shader's code keeps its address unique.
    hashes: HashMap<*const u8, (Arc<[u8]>, String)>,
    /// By an array's id, whether the filter allows any of its used elements.
    arrays: HashMap<u64, bool>,
}

impl Filter {
    pub fn new(
        labels: &[String],
        shaders: &[String],
        resources: &[String],
        kinds: &[Kind],
        side: Option<Side>,
    ) -> Self {
        Self {
            labels: labels.iter().map(|glob| WildMatch::new(glob)).collect(),
            shaders: shaders.iter().map(|text| (text.to_lowercase(), WildMatch::new(text))).collect(),
            resources: resources.iter().map(|text| (text.parse().ok(), WildMatch::new(text))).collect(),
            kinds: kinds.to_vec(),
            side,
        }
    }

    pub fn allows_everything(&self) -> bool {
        self.labels.is_empty() && self.shaders.is_empty() && self.allows_every_binding()
    }

    fn allows_every_binding(&self) -> bool {
        self.resources.is_empty() && self.kinds.is_empty() && self.side.is_none()
    }

    pub fn allows_labels(&self, open: &[Arc<str>]) -> bool {
        any_or_empty(&self.labels, |glob| open.iter().any(|label| glob.matches(label)) || glob.matches(&open.join("/")))
    }

    pub fn allows_draw(&self, bindings: &ResourceBindings, Known { hashes, arrays }: &mut Known) -> bool {
        let mut allows_used = |side, binding: &Binding| {
            let any = || binding.elements().iter().any(|element| element.used && self.allows(side, element));
            binding.array().map_or_else(any, |array| *arrays.entry(array.id).or_insert_with(any))
        };
        let mut is_named = |shader: &ShaderBinding, start: &str, glob: &WildMatch| {
            shader.resource_name.as_ref().is_some_and(|name| glob.matches(name))
                || shader.resource.is_some_and(|id| start.parse() == Ok(id))
                || shader.code.spirv().filter(|_| !start.is_empty()).is_some_and(|code| {
                    let entry = hashes.entry(code.as_ptr());
                    entry.or_insert_with(|| (Arc::clone(code), blake3::hash(code).to_string())).1.starts_with(start)
                })
        };
        any_or_empty(&self.shaders, |(start, glob)| bindings.shaders.iter().any(|shader| is_named(shader, start, glob)))
            && (self.allows_every_binding()
                || self.allows_shaders() && !bindings.shaders.is_empty()
                || bindings.read().any(|binding| allows_used(Side::Inputs, binding))
                || bindings.outputs.iter().any(|binding| allows_used(Side::Outputs, binding)))
    }

    pub fn allows(&self, side: Side, binding: &Binding) -> bool {
        let view = match binding.target {
            Target::Image(range) => range.view.map(|view| view.0),
            Target::TexelBuffer { view, .. } => Some(view.0),
            _ => None,
        };
        let sampler = if let Slot::Descriptor { sampler, .. } = binding.slot { sampler.map(|it| it.0) } else { None };
        let is_named = |(id, glob): &(Option<u64>, WildMatch)| {
            id.is_some() && [binding.target.resource(), view, sampler].contains(id)
                || [&binding.resource_name, &binding.name].into_iter().flatten().any(|name| glob.matches(name))
        };
        self.side.is_none_or(|wanted| wanted == side)
            && any_or_empty(&self.kinds, |kind| kind.has(binding))
            && any_or_empty(&self.resources, is_named)
    }

    pub fn can_allow_vertices(&self) -> bool {
        self.side != Some(Side::Outputs)
            && any_or_empty(&self.kinds, |kind| matches!(kind, Kind::Buffer | Kind::Vertex | Kind::Index))
    }

    /// Whether a dump is to hold the code of the shaders.
    pub fn allows_shaders(&self) -> bool {
        self.kinds.contains(&Kind::Shader)
            || self.kinds.is_empty() && self.resources.is_empty() && self.side != Some(Side::Outputs)
    }
}

fn any_or_empty<T>(list: &[T], matches: impl FnMut(&T) -> bool) -> bool {
    list.is_empty() || list.iter().any(matches)
}
