//! The numbers that tell one invocation of a draw from the others.

use spirv::{BuiltIn, Capability, Decoration, ExecutionModel, Op, StorageClass};

use crate::instruction::Id;
use crate::instrument::PrimitiveSource;
use crate::instrument::function::Function;
use crate::instrument::primitive_ids::{first_input, ids_type, varying};

pub const KEY_WORDS: u32 = 8;

/// What a stage lacks is 0. Primitives are rasterized in the order of their keys.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key<W = u32> {
    pub part: W,
    pub instance: W,
    pub primitive: W,
    /// `gl_InvocationID`. For a fragment, it orders what a geometry shader made of one primitive.
    pub invocation: W,
    /// Or the view.
    pub layer: W,
    /// The vertex index; a pixel and its coverage mask; the bits of `gl_TessCoord.xy`; or a global or launch id.
    pub position: [W; 3],
}

impl<W: Copy> Key<W> {
    pub fn words(&self) -> [W; KEY_WORDS as usize] {
        let [x, y, z] = self.position;
        [self.part, self.instance, self.primitive, self.invocation, self.layer, x, y, z]
    }

    pub fn of_words([part, instance, primitive, invocation, layer, x, y, z]: [W; KEY_WORDS as usize]) -> Self {
        Self { part, instance, primitive, invocation, layer, position: [x, y, z] }
    }
}

/// Which built-ins a shader may read for its key, beyond those that its stage always has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct KeySources {
    /// Where the earlier stages [pass on their ids](crate::instrument::pass_on_ids), if they do.
    pub ids_location: Option<u32>,
    /// Of a fragment.
    pub primitive: PrimitiveSource,
    /// It needs `shaderDrawParameters`.
    pub has_parts: bool,
    pub has_views: bool,
    /// It needs `geometryShader`.
    pub has_layers: bool,
    pub has_samples: bool,
}

impl KeySources {
    /// Call this once for a module, since it may declare an input.
    pub(super) fn key(&self, function: &mut Function) -> Key<Id> {
        use ExecutionModel::*;
        let (zero, model) = (function.editor.constant(0), function.editor.entry.model);
        let flat: &[_] = if model == Some(Fragment) { &[Decoration::Flat] } else { &[] };
        let optional = |function: &mut Function, is_there: bool, built_in, capability| {
            is_there.then(|| {
                if function.editor.own_input(built_in).is_none() {
                    function.editor.require(capability);
                }
                function.built_in(built_in, flat, &[])
            })
        };
        let mut key = Key::of_words([zero; KEY_WORDS as usize]);
        if let Some(location) = self.ids_location.filter(|_| model != Some(Vertex)) {
            let ids = if model == Some(Fragment) {
                let (input, ids) =
                    (varying(function.editor, StorageClass::Input, location, None), ids_type(function.editor));
                function.value(Op::Load, ids, &[input])
            } else {
                first_input(function, location)
            };
            [key.part, key.instance, key.primitive, key.invocation] =
                [0, 1, 2, 3].map(|component| function.word(Op::CompositeExtract, &[ids, component]));
        }
        let own = |function: &mut Function, built_in| function.built_in(built_in, &[], &[]);
        match model {
            Some(Vertex) => {
                key.position = [own(function, BuiltIn::VertexIndex), zero, zero];
                key.instance = own(function, BuiltIn::InstanceIndex);
            }
            Some(TessellationControl | Geometry) => {
                [key.primitive, key.invocation] =
                    [BuiltIn::PrimitiveId, BuiltIn::InvocationId].map(|it| own(function, it));
            }
            Some(TessellationEvaluation) => {
                let ([u, v, _], float) = floats(function, BuiltIn::TessCoord);
                key.position = [function.bits(u, float), function.bits(v, float), zero];
                key.primitive = own(function, BuiltIn::PrimitiveId);
            }
            Some(Fragment) => {
                let ([x, y, _, _], _) = floats(function, BuiltIn::FragCoord);
                let coverage = if self.has_samples { coverage(function) } else { zero };
                key.position = [function.word(Op::ConvertFToU, &[x]), function.word(Op::ConvertFToU, &[y]), coverage];
                let has_id = self.primitive == PrimitiveSource::BuiltIn;
                key.primitive =
                    optional(function, has_id, BuiltIn::PrimitiveId, Capability::Geometry).unwrap_or(key.primitive);
                key.layer = optional(function, self.has_layers, BuiltIn::Layer, Capability::Geometry).unwrap_or(zero);
            }
            Some(GLCompute | TaskEXT | TaskNV | MeshEXT | MeshNV) => {
                key.position = integers(function, BuiltIn::GlobalInvocationId);
            }
            _ => key.position = integers(function, BuiltIn::LaunchIdKHR),
        }
        if matches!(model, Some(IntersectionKHR | AnyHitKHR | ClosestHitKHR)) {
            [key.instance, key.primitive] = [BuiltIn::InstanceId, BuiltIn::PrimitiveId].map(|it| own(function, it));
        }
        key.part =
            optional(function, self.has_parts, BuiltIn::DrawIndex, Capability::DrawParameters).unwrap_or(key.part);
        key.layer = optional(function, self.has_views, BuiltIn::ViewIndex, Capability::MultiView).unwrap_or(key.layer);
        key
    }
}

/// The components of a built-in vector, and their type.
fn components<const N: usize>(function: &mut Function, built_in: BuiltIn, usual: Id) -> ([Id; N], Id) {
    let vector = function.editor.data_type(Op::TypeVector, &[usual, N as u32]);
    let (variable, data_type) = function.editor.input(built_in, vector, &[]);
    let component = function.editor.module.definition(data_type).and_then(|it| it.operand(1).ok()).unwrap_or(usual);
    let value = function.value(Op::Load, data_type, &[variable]);
    (std::array::from_fn(|index| function.value(Op::CompositeExtract, component, &[value, index as u32])), component)
}

pub fn floats<const N: usize>(function: &mut Function, built_in: BuiltIn) -> ([Id; N], Id) {
    let float = function.editor.data_type(Op::TypeFloat, &[32]);
    components(function, built_in, float)
}

fn integers(function: &mut Function, built_in: BuiltIn) -> [Id; 3] {
    let word = function.editor.word();
    let (values, component) = components(function, built_in, word);
    values.map(|value| function.bits(value, component))
}

/// `gl_SampleID` would make the shader run for each sample, and this does not.
fn coverage(function: &mut Function) -> Id {
    let (word, [zero, one]) = (function.editor.word(), [0, 1].map(|it| function.editor.constant(it)));
    let array = function.editor.data_type(Op::TypeArray, &[word, one]);
    let (variable, data_type) = function.editor.input(BuiltIn::SampleMask, array, &[Decoration::Flat]);
    let element = function.editor.module.definition(data_type).and_then(|it| it.operand(1).ok()).unwrap_or(word);
    let pointer = function.editor.pointer(StorageClass::Input, element);
    let first = function.value(Op::AccessChain, pointer, &[variable, zero]);
    let mask = function.value(Op::Load, element, &[first]);
    function.bits(mask, element)
}
