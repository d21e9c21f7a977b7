//! Descriptors, tile images and push constants.

use std::collections::BTreeSet;

use serde::Serialize;
use spirv::{Decoration, Dim, ImageFormat, Op, StorageClass};

use crate::Scalar;
use crate::effect::Access;
use crate::inspect::entry::Entry;
use crate::inspect::trace::Index;
use crate::inspect::{Error, Layout};
use crate::instruction::Id;
use crate::module::Variable;
use crate::types::Type;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ResourceKind {
    UniformBuffer,
    StorageBuffer,
    Sampler,
    ComparisonSampler,
    SampledTexture,
    MultisampledTexture,
    DepthTexture,
    MultisampledDepthTexture,
    StorageTexture,
    UniformTexelBuffer,
    StorageTexelBuffer,
    InputAttachment,
    TileImage,
    /// Only a draw can tell: its sampler converts from Y'CbCr.
    YcbcrTexture,
    AccelerationStructure,
    Tensor,
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Dimension {
    #[serde(rename = "1d")]
    D1,
    #[serde(rename = "2d")]
    D2,
    #[serde(rename = "3d")]
    D3,
    Cube,
    Rectangle,
    Buffer,
    Subpass,
    Tile,
    Unknown,
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Image {
    pub dimension: Dimension,
    pub arrayed: bool,
    pub multisampled: bool,
    /// Its type says that it holds depth.
    pub depth: bool,
    pub sampled_type: Option<Scalar>,
    /// As SPIR-V names it, if the shader declares one.
    pub format: Option<String>,
    /// It brings its own sampler.
    pub combined: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SamplerUse {
    pub set: Option<u32>,
    pub binding: Option<u32>,
    pub name: Option<String>,
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Resource {
    /// A tile image has a location instead of a set and a binding.
    pub set: Option<u32>,
    pub binding: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<u32>,
    pub name: Option<String>,
    pub kind: ResourceKind,
    /// 1 if it is no array, `None` if it is unbounded.
    pub count: Option<u32>,
    /// It is an array, if only of one.
    pub array: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<Image>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input_attachment_index: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<Layout>,
    /// This and the next four are as it is declared.
    pub read_only: bool,
    pub write_only: bool,
    pub coherent: bool,
    pub volatile: bool,
    pub restrict: bool,
    /// Vulkan's static use, which takes no notice of specialization.
    pub used: bool,
    /// What the code that can run does to it.
    pub access: BTreeSet<Access>,
    /// The array elements that it does that to; `None` if it computes an index.
    pub elements: Option<BTreeSet<u32>>,
    pub non_uniform: bool,
    pub under_interlock: bool,
    /// The separate samplers that it is sampled with.
    pub samplers: Vec<SamplerUse>,
    /// It is a texture, and is fetched from or measured, which takes no sampler.
    pub used_without_sampler: bool,
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct PushConstants {
    pub name: Option<String>,
    pub used: bool,
    pub layout: Layout,
}

impl ResourceKind {
    #[doc(hidden)]
    pub fn is_texture(self) -> bool {
        use ResourceKind::*;
        matches!(
            self,
            SampledTexture
                | MultisampledTexture
                | DepthTexture
                | MultisampledDepthTexture
                | UniformTexelBuffer
                | YcbcrTexture
        )
    }
}

/// Every resource of the module, by set and binding.
pub fn of(entry: &Entry) -> Result<Vec<Resource>, Error> {
    use StorageClass::*;
    let mut resources = Vec::new();
    for variable in &entry.context.module.variables {
        let is_bound = entry.context.module.decorations.of(variable.id).has(Decoration::Binding);
        let is_descriptor =
            matches!(variable.class, None | Some(UniformConstant | Uniform | StorageBuffer | TileAttachmentQCOM));
        if is_bound && is_descriptor || variable.class == Some(TileImageEXT) {
            resources.push(describe(entry, variable)?);
        }
    }
    resources.sort_by_key(|resource| (resource.set, resource.binding));
    Ok(resources)
}

fn describe(entry: &Entry, variable: &Variable) -> Result<Resource, Error> {
    let (module, types, uses) = (entry.context.module, &entry.context.types, entry.uses(variable.id));
    let own = module.decorations.of(variable.id);
    let (element, count) = variable.data_type.map_or(Ok((0, Some(1))), |id| types.innermost_element(id))?;
    let members = match variable.data_type.map(|_| types.get(element)).transpose()? {
        Some(Type::Struct { members }) => members.len() as u32,
        _ => 0,
    };
    types.spend(8 + members as usize + 4 * uses.samplers.len())?;
    let declares = |decoration| {
        own.has(decoration)
            || members > 0 && (0..members).all(|at| module.decorations.of_member(element, at).has(decoration))
    };
    let image = image_of(entry, element);
    let compares = uses.access.contains(&Access::Compare);
    let kind = match (&image, variable.class, module.definition(element).and_then(|definition| definition.op)) {
        (Some((image, is_storage)), ..) => image_kind(image, *is_storage, compares),
        (_, Some(StorageClass::StorageBuffer), _) => ResourceKind::StorageBuffer,
        // Before SPIR-V 1.3, a storage buffer is a `Uniform` variable whose type says `BufferBlock`.
        _ if module.decorations.of(element).has(Decoration::BufferBlock) => ResourceKind::StorageBuffer,
        (_, Some(StorageClass::Uniform), _) => ResourceKind::UniformBuffer,
        (.., Some(Op::TypeSampler)) if compares => ResourceKind::ComparisonSampler,
        (.., Some(Op::TypeSampler)) => ResourceKind::Sampler,
        (.., Some(Op::TypeAccelerationStructureKHR)) => ResourceKind::AccelerationStructure,
        (.., Some(Op::TypeTensorARM)) => ResourceKind::Tensor,
        _ => ResourceKind::Unknown,
    };
    let set_of = |id| {
        let decorations = module.decorations.of(id);
        decorations.value(Decoration::Binding).map(|_| decorations.value(Decoration::DescriptorSet).unwrap_or(0))
    };
    let sampler = |&id: &Id| {
        let binding = module.decorations.of(id).value(Decoration::Binding);
        Ok(SamplerUse { set: set_of(id), binding, name: types.copy_name(module.name(id))? })
    };
    let is_array = variable.data_type.is_some_and(|id| id != element);
    let element_of = |(path, _): &(Vec<Index>, _)| match path.first() {
        _ if !is_array => Some(0),
        Some(Index::Fixed(index)) => Some(*index),
        _ => None,
    };
    Ok(Resource {
        set: set_of(variable.id),
        binding: own.value(Decoration::Binding),
        location: own.value(Decoration::Location),
        name: types.copy_name(types.name_of(variable)?.as_deref())?,
        kind,
        count,
        array: is_array,
        image: image.map(|(image, _)| image),
        input_attachment_index: own.value(Decoration::InputAttachmentIndex),
        layout: if members > 0 { Layout::of(types.data_type(element)?, uses, is_array.into()) } else { None },
        read_only: declares(Decoration::NonWritable),
        write_only: declares(Decoration::NonReadable),
        coherent: declares(Decoration::Coherent) || uses.coherent,
        volatile: declares(Decoration::Volatile),
        restrict: declares(Decoration::Restrict),
        used: entry.is_used(variable.id),
        access: uses.access.clone(),
        elements: uses.parts.iter().map(element_of).collect(),
        non_uniform: uses.non_uniform && is_array,
        under_interlock: uses.under_interlock,
        samplers: uses.samplers.iter().map(sampler).collect::<Result<_, Error>>()?,
        used_without_sampler: uses.without_sampler && kind.is_texture(),
    })
}

/// And whether it is a storage image.
fn image_of(entry: &Entry, type_id: Id) -> Option<(Image, bool)> {
    let module = entry.context.module;
    let outer = module.definition(type_id)?;
    let combined = outer.op == Some(Op::TypeSampledImage);
    let image = if combined { module.definition(*outer.operands.get(1)?)? } else { outer };
    let (Some(Op::TypeImage), &[_, scalar, dimension, depth, arrayed, multisampled, sampled, format, ..]) =
        (image.op, image.operands)
    else {
        return None;
    };
    let image = Image {
        dimension: match Dim::from_u32(dimension) {
            Some(Dim::Dim1D) => Dimension::D1,
            Some(Dim::Dim2D) => Dimension::D2,
            Some(Dim::Dim3D) => Dimension::D3,
            Some(Dim::DimCube) => Dimension::Cube,
            Some(Dim::DimRect) => Dimension::Rectangle,
            Some(Dim::DimBuffer) => Dimension::Buffer,
            Some(Dim::DimSubpassData) => Dimension::Subpass,
            Some(Dim::DimTileImageDataEXT) => Dimension::Tile,
            None => Dimension::Unknown,
        },
        arrayed: arrayed != 0,
        multisampled: multisampled != 0,
        depth: depth == 1,
        sampled_type: entry.context.types.scalar(scalar),
        format: (format != 0).then(|| ImageFormat::from_u32(format).map_or(format.to_string(), |it| format!("{it:?}"))),
        combined,
    };
    Some((image, sampled == 2))
}

/// Most compilers leave depth out of a texture's type, so a comparison counts too.
fn image_kind(image: &Image, is_storage: bool, compares: bool) -> ResourceKind {
    match (image.dimension, is_storage, image.depth || compares, image.multisampled) {
        (Dimension::Subpass, ..) => ResourceKind::InputAttachment,
        (Dimension::Tile, ..) => ResourceKind::TileImage,
        (Dimension::Buffer, true, ..) => ResourceKind::StorageTexelBuffer,
        (Dimension::Buffer, false, ..) => ResourceKind::UniformTexelBuffer,
        (_, true, ..) => ResourceKind::StorageTexture,
        (.., true, true) => ResourceKind::MultisampledDepthTexture,
        (.., true, false) => ResourceKind::DepthTexture,
        (.., false, true) => ResourceKind::MultisampledTexture,
        (.., false, false) => ResourceKind::SampledTexture,
    }
}

/// A module may declare a block for each of its entry points, but an entry point uses one at most.
pub fn push_constants(entry: &Entry) -> Result<Option<PushConstants>, Error> {
    let types = &entry.context.types;
    let blocks = types.module.variables.iter().filter(|variable| variable.class == Some(StorageClass::PushConstant));
    let Some(block) = blocks.min_by_key(|block| !entry.is_used(block.id)) else { return Ok(None) };
    let layout = block
        .data_type
        .map(|id| types.data_type(id))
        .transpose()?
        .and_then(|it| Layout::of(it, entry.uses(block.id), 0));
    let name = types.name_of(block)?;
    Ok(layout.map(|layout| PushConstants { name, used: entry.is_used(block.id), layout }))
}
