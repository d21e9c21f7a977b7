//! Inputs, outputs and built-ins.

use std::collections::BTreeSet;

use serde::Serialize;
use spirv::{Decoration, StorageClass};

use crate::decorations::Decorations;
use crate::effect::Access;
use crate::inspect::entry::Entry;
use crate::inspect::trace::Index;
use crate::inspect::{Error, Stage};
use crate::instruction::Id;
use crate::locations::type_per_vertex;
use crate::module;
use crate::types::{MAX_NESTING, Type};
use crate::{DataType, Scalar, ScalarKind};

/// Devices have a few dozen locations.
const MAX_LOCATIONS: u32 = 4096;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Interpolation {
    Perspective,
    Linear,
    Flat,
    /// The shader sees each vertex's value.
    Explicit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Sampling {
    Center,
    Centroid,
    Sample,
}

/// A scalar, vector or matrix, or an array of one. A struct gives one for each member.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Varying {
    /// With the structs around it, as in `surface.lights[1].color`.
    pub name: Option<String>,
    pub location: u32,
    /// How many it takes.
    pub locations: u32,
    pub component: u32,
    pub blend_index: Option<u32>,
    /// As GLSL spells it, without the array over vertices or views.
    #[serde(rename = "type")]
    pub type_name: String,
    #[serde(flatten)]
    pub scalar: Scalar,
    /// Of each vector.
    pub components: u32,
    /// A bit for each component that is read from an input or written to an output, `x` lowest.
    pub components_used: u32,
    pub read: bool,
    pub written: bool,
    /// `None` for the inputs of a vertex shader and the outputs of a fragment shader, as is `sampling`.
    pub interpolation: Option<Interpolation>,
    pub sampling: Option<Sampling>,
    pub invariant: bool,
    pub patch: bool,
    pub per_primitive: bool,
    pub per_view: bool,
    /// It is an array over vertices, primitives or views.
    pub arrayed: bool,
    /// Some index into it, other than that of the vertex, is computed.
    pub indirect: bool,
    pub relaxed_precision: bool,
    pub stream: u32,
    pub transform_feedback_buffer: Option<u32>,
    #[serde(skip)]
    pub(crate) touched: Touched,
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct BuiltIn {
    /// As SPIR-V names it.
    pub name: String,
    pub output: bool,
    #[serde(rename = "type")]
    pub type_name: String,
    /// If it is an array.
    pub length: Option<u32>,
    pub read: bool,
    pub written: bool,
    pub indirect: bool,
    pub invariant: bool,
    pub per_primitive: bool,
    #[serde(skip)]
    pub(crate) which: Option<spirv::BuiltIn>,
    #[serde(skip)]
    pub(crate) sampling: Sampling,
    #[serde(skip)]
    pub(crate) touched: Touched,
}

/// What the code does to one leaf.
#[derive(Debug, Clone, Default)]
pub(crate) struct Touched {
    pub access: BTreeSet<Access>,
    /// It is reached by a vertex index that is not `InvocationId`.
    pub other_invocations: bool,
    read_components: u32,
    written_components: u32,
    indirect: bool,
}

impl Varying {
    /// The location and the 32-bit component of each part of those components that are in `mask`.
    #[doc(hidden)]
    pub fn slots(&self, mask: u32) -> impl Iterator<Item = (u32, u32)> {
        let words = self.scalar.bits.div_ceil(32);
        let step = (self.components * words).div_ceil(4).max(1) as usize;
        let used = (0..self.components * words).filter(move |word| mask >> (word / words) & 1 != 0);
        (0..self.locations).step_by(step).flat_map(move |vector| {
            let place = move |word| self.component % 4 + word;
            used.clone().map(move |word| (self.location.saturating_add(vector + place(word) / 4), place(word) % 4))
        })
    }
}

/// A part of a variable that has no struct in it.
struct Leaf {
    name: Option<String>,
    path: Vec<u32>,
    data_type: DataType,
    decorations: Decorations,
    location: Option<u32>,
}

/// The leaves of one variable.
struct Leaves<'e> {
    entry: &'e Entry<'e, 'e>,
    variable: &'e module::Variable,
    /// How many arrays over vertices and views are around them.
    outer_arrays: usize,
    next_location: Option<u32>,
    found: Vec<Leaf>,
}

impl<'e> Leaves<'e> {
    fn of(entry: &'e Entry, variable: &'e module::Variable) -> Result<Self, Error> {
        let types = &entry.context.types;
        let own = types.module.decorations.of(variable.id);
        let next_location = own.value(Decoration::Location);
        let mut leaves = Self { entry, variable, outer_arrays: 0, next_location, found: Vec::new() };
        let Some((mut outer, mut inner)) = variable.data_type.zip(type_per_vertex(types, entry.point, variable)?)
        else {
            return Ok(leaves);
        };
        // These are arrays by nature, and belong to no vertex.
        if own.has(Decoration::BuiltIn) && !is_per_vertex(own) {
            inner = outer;
        }
        while let (true, Type::Array { element, .. }) = (outer != inner, types.get(outer)?) {
            (outer, leaves.outer_arrays) = (element, leaves.outer_arrays + 1);
        }
        leaves.visit(inner, types.module.name(variable.id).map(String::from), Vec::new(), own)?;
        Ok(leaves)
    }

    fn visit(&mut self, id: Id, name: Option<String>, path: Vec<u32>, decorations: Decorations) -> Result<(), Error> {
        let types = &self.entry.context.types;
        types.spend(8 + name.as_ref().map_or(0, String::len) / 8)?;
        if path.len() > MAX_NESTING as usize {
            return Err(crate::Error::TypeTooLarge.into());
        }
        let holds_structs = matches!(types.get(types.innermost_element(id)?.0)?, Type::Struct { .. });
        match types.get(id)? {
            Type::Struct { members } => (0..).zip(members).try_for_each(|(index, &member)| {
                let own = types.module.decorations.of_member(id, index);
                self.next_location = own.value(Decoration::Location).or(self.next_location);
                let name = match (&name, types.module.member_name(id, index)) {
                    (Some(outer), Some(inner)) => Some(format!("{outer}.{inner}")),
                    (Some(outer), None) => Some(format!("{outer}._m{index}")),
                    (None, inner) => inner.map(String::from),
                };
                self.visit(member, name, [&path, &[index][..]].concat(), own.or(decorations))
            }),
            Type::Array { element, length } if holds_structs => (0..length.unwrap_or(1)).try_for_each(|index| {
                let name = name.as_ref().map(|name| format!("{name}[{index}]"));
                self.visit(element, name, [&path, &[index][..]].concat(), decorations)
            }),
            _ => {
                let (data_type, location) = (types.data_type(id)?, self.next_location);
                self.next_location = location.map(|at| at.saturating_add(Shape::of(&data_type).locations));
                self.found.push(Leaf { name, path, data_type, decorations, location });
                Ok(())
            }
        }
    }

    fn touched(&self, leaf: &Leaf) -> Result<Touched, Error> {
        let (shape, parts) = (Shape::of(&leaf.data_type), &self.entry.uses(self.variable.id).parts);
        self.entry.context.spend(parts.len())?;
        let all = (1 << shape.components) - 1;
        let mut touched = Touched::default();
        for (whole_path, access) in parts {
            let path = whole_path.get(self.outer_arrays..).unwrap_or_default();
            if path.iter().zip(&leaf.path).any(|(index, own)| matches!(index, Index::Fixed(other) if other != own)) {
                continue;
            }
            let components = match path.get(leaf.path.len() + shape.depth) {
                Some(Index::Fixed(component)) => 1u32.checked_shl(*component).unwrap_or(0) & all,
                _ => all,
            };
            match access {
                Access::Write => touched.written_components |= components,
                _ => touched.read_components |= components,
            }
            touched.access.insert(*access);
            touched.indirect |= path.iter().any(|index| !matches!(index, Index::Fixed(_)));
            touched.other_invocations |= self.outer_arrays > 0 && whole_path.first() != Some(&Index::OwnInvocation);
        }
        if self.variable.initializer.is_some() {
            touched.written_components = all;
        }
        Ok(touched)
    }
}

fn is_per_vertex(built_in: Decorations) -> bool {
    use spirv::BuiltIn::*;
    let which = built_in.value(Decoration::BuiltIn).and_then(spirv::BuiltIn::from_u32);
    !matches!(which, Some(TessLevelInner | TessLevelOuter | PrimitiveIndicesNV | MeshViewIndicesNV))
}

struct Shape {
    scalar: Scalar,
    components: u32,
    /// How many indices lead to a vector.
    depth: usize,
    locations: u32,
}

impl Shape {
    fn of(data_type: &DataType) -> Self {
        let vectors = |scalar: Scalar, components: u32, depth, count: u32| {
            let each = if scalar.bits == 64 && components > 2 { 2 } else { 1 };
            Self { scalar, components: components.clamp(1, 4), depth, locations: count.saturating_mul(each) }
        };
        match *data_type {
            DataType::Scalar(scalar) => vectors(scalar, 1, 0, 1),
            DataType::Vector { component, count } => vectors(component, count, 0, 1),
            DataType::Matrix { component, columns, rows, .. } => vectors(component, rows, 1, columns),
            DataType::Array { ref element, length, .. } => {
                let inner = Self::of(element);
                Self { depth: inner.depth + 1, locations: inner.locations.saturating_mul(length.unwrap_or(1)), ..inner }
            }
            _ => vectors(Scalar { scalar: ScalarKind::Uint, bits: 64 }, 1, 0, 1),
        }
    }
}

fn sampling(decorations: Decorations) -> Sampling {
    match (decorations.has(Decoration::Sample), decorations.has(Decoration::Centroid)) {
        (true, _) => Sampling::Sample,
        (_, true) => Sampling::Centroid,
        _ => Sampling::Center,
    }
}

fn interpolation(decorations: Decorations) -> Interpolation {
    let has = |decoration| decorations.has(decoration);
    if has(Decoration::PerVertexKHR) || has(Decoration::ExplicitInterpAMD) {
        Interpolation::Explicit
    } else if has(Decoration::Flat) || has(Decoration::PerPrimitiveEXT) {
        Interpolation::Flat
    } else if has(Decoration::NoPerspective) {
        Interpolation::Linear
    } else {
        Interpolation::Perspective
    }
}

/// By location.
pub fn of(entry: &Entry, class: StorageClass) -> Result<Vec<Varying>, Error> {
    let is_input = class == StorageClass::Input;
    let is_interpolated = entry.stage != if is_input { Stage::Vertex } else { Stage::Fragment };
    let (mut varyings, mut locations) = (Vec::new(), 0u32);
    for variable in entry.variables().filter(|variable| variable.class == Some(class)) {
        let leaves = Leaves::of(entry, variable)?;
        for leaf in leaves.found.iter().filter(|leaf| !leaf.decorations.has(Decoration::BuiltIn)) {
            let Some(location) = leaf.location else { continue };
            let (shape, touched, it) = (Shape::of(&leaf.data_type), leaves.touched(leaf)?, leaf.decorations);
            locations = locations.saturating_add(shape.locations);
            if locations > MAX_LOCATIONS {
                return Err(crate::Error::TypeTooLarge.into());
            }
            varyings.push(Varying {
                name: leaf.name.clone(),
                location,
                locations: shape.locations,
                component: it.value(Decoration::Component).unwrap_or(0),
                blend_index: it.value(Decoration::Index),
                type_name: leaf.data_type.to_string(),
                scalar: shape.scalar,
                components: shape.components,
                components_used: if is_input { touched.read_components } else { touched.written_components },
                read: touched.read_components != 0,
                written: touched.written_components != 0,
                interpolation: is_interpolated.then(|| interpolation(it)),
                sampling: is_interpolated.then(|| sampling(it)),
                invariant: it.has(Decoration::Invariant),
                patch: it.has(Decoration::Patch),
                per_primitive: it.has(Decoration::PerPrimitiveEXT),
                per_view: it.has(Decoration::PerViewNV),
                arrayed: leaves.outer_arrays > 0,
                indirect: touched.indirect,
                relaxed_precision: it.has(Decoration::RelaxedPrecision),
                stream: it.value(Decoration::Stream).unwrap_or(0),
                transform_feedback_buffer: it.value(Decoration::XfbBuffer).filter(|_| it.has(Decoration::Offset)),
                touched,
            });
        }
    }
    varyings.sort_by_key(|varying| (varying.location, varying.component, varying.blend_index));
    Ok(varyings)
}

pub fn built_ins(entry: &Entry) -> Result<Vec<BuiltIn>, Error> {
    let mut built_ins = Vec::new();
    for variable in entry.variables() {
        if !matches!(variable.class, Some(StorageClass::Input | StorageClass::Output)) {
            continue;
        }
        let leaves = Leaves::of(entry, variable)?;
        for leaf in &leaves.found {
            let Some(number) = leaf.decorations.value(Decoration::BuiltIn) else { continue };
            let (which, touched) = (spirv::BuiltIn::from_u32(number), leaves.touched(leaf)?);
            built_ins.push(BuiltIn {
                name: which.map_or(number.to_string(), |which| format!("{which:?}")),
                output: variable.class == Some(StorageClass::Output),
                type_name: leaf.data_type.to_string(),
                length: if let DataType::Array { length, .. } = leaf.data_type { length } else { None },
                read: touched.read_components != 0,
                written: touched.written_components != 0,
                indirect: touched.indirect,
                invariant: leaf.decorations.has(Decoration::Invariant),
                per_primitive: leaf.decorations.has(Decoration::PerPrimitiveEXT),
                which,
                sampling: sampling(leaf.decorations),
                touched,
            });
        }
    }
    Ok(built_ins)
}
