//! Makes the stages before the rasterizer tell each fragment which part and instance it comes from.
//!
//! The ids travel as one more flat varying of four words: the part, the instance, and from a geometry shader its input
//! primitive and a number that grows with each vertex that it emits.

use spirv::{BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel, Op, StorageClass};

use crate::instruction::Id;
use crate::instrument::Error;
use crate::instrument::editor::Editor;
use crate::instrument::function::Function;
use crate::instrument::spans::{first_statement, reachable};
use crate::{EntryPoint, Module};

/// `gl_MaxPatchVertices`, as compilers declare the inputs of tessellation shaders.
const PATCH_VERTICES: u32 = 32;
/// Above any device's `maxGeometryOutputVertices`.
const VERTICES_OF_AN_INVOCATION: u32 = 1 << 16;

/// Takes a vertex, tessellation or geometry shader. No stage of the draw may use `location`. `has_parts` needs
/// `shaderDrawParameters`.
pub fn pass_on_ids(module: &Module, entry: &EntryPoint, location: u32, has_parts: bool) -> Result<Vec<u32>, Error> {
    let mut editor = Editor::new(module, entry)?;
    let ids = ids_type(&mut editor);
    let mut positions = vec![first_statement(module, entry)?];
    let pass = match entry.model {
        Some(ExecutionModel::Vertex) => {
            has_parts.then(|| editor.require(Capability::DrawParameters));
            let (output, zero) = (varying(&mut editor, StorageClass::Output, location, None), editor.constant(0));
            editor.function([], |function, []| {
                let part = if has_parts { function.built_in(BuiltIn::DrawIndex, &[], &[]) } else { zero };
                let instance = function.built_in(BuiltIn::InstanceIndex, &[], &[]);
                let value = function.value(Op::CompositeConstruct, ids, &[part, instance, zero, zero]);
                function.act(Op::Store, &[output, value]);
            })
        }
        Some(ExecutionModel::TessellationControl) => {
            let count = editor.mode(ExecutionMode::OutputVertices).and_then(<[u32]>::first).copied();
            let output = varying(&mut editor, StorageClass::Output, location, count.or(Some(PATCH_VERTICES)));
            editor.function([], |function, []| {
                let (value, own) =
                    (first_input(function, location), function.built_in(BuiltIn::InvocationId, &[], &[]));
                let pointer = function.editor.pointer(StorageClass::Output, ids);
                let element = function.value(Op::AccessChain, pointer, &[output, own]);
                function.act(Op::Store, &[element, value]);
            })
        }
        Some(ExecutionModel::TessellationEvaluation) => {
            let output = varying(&mut editor, StorageClass::Output, location, None);
            editor.function([], |function, []| {
                let value = first_input(function, location);
                function.act(Op::Store, &[output, value]);
            })
        }
        _ => {
            let functions = reachable(module, entry)?;
            let instructions = functions.iter().flat_map(|(_, body)| body);
            let emits = instructions.filter(|it| matches!(it.op, Some(Op::EmitVertex | Op::EmitStreamVertex)));
            positions = emits.map(|emit| emit.position).collect();
            geometry_function(&mut editor, location)
        }
    };
    positions.into_iter().for_each(|position| editor.insert_call(position, pass, &[]));
    editor.finish()
}

fn geometry_function(editor: &mut Editor, location: u32) -> Id {
    let (ids, output, emitted) =
        (ids_type(editor), varying(editor, StorageClass::Output, location, None), editor.private_word());
    let each = editor.constant(VERTICES_OF_AN_INVOCATION);
    editor.function([], |function, []| {
        let given = first_input(function, location);
        let [part, instance] = [0, 1].map(|component| function.word(Op::CompositeExtract, &[given, component]));
        let [primitive, invocation] =
            [BuiltIn::PrimitiveId, BuiltIn::InvocationId].map(|it| function.built_in(it, &[], &[]));
        let (before, first) = (function.word(Op::Load, &[emitted]), function.word(Op::IMul, &[invocation, each]));
        let (serial, next) = (function.word(Op::IAdd, &[first, before]), function.plus(before, 1));
        function.act(Op::Store, &[emitted, next]);
        let value = function.value(Op::CompositeConstruct, ids, &[part, instance, primitive, serial]);
        function.act(Op::Store, &[output, value]);
    })
}

pub(super) fn ids_type(editor: &mut Editor) -> Id {
    let word = editor.word();
    editor.data_type(Op::TypeVector, &[word, 4])
}

/// With `vertices`, it is an array with an element for each.
pub(super) fn varying(editor: &mut Editor, class: StorageClass, location: u32, vertices: Option<u32>) -> Id {
    let mut data_type = ids_type(editor);
    if let Some(length) = vertices.map(|count| editor.constant(count)) {
        data_type = editor.data_type(Op::TypeArray, &[data_type, length]);
    }
    let variable = editor.variable(class, data_type);
    editor.decorate(variable, Decoration::Location, &[location]);
    editor.decorate(variable, Decoration::Flat, &[]);
    variable
}

/// All vertices of a primitive have the same part and instance.
pub(super) fn first_input(function: &mut Function, location: u32) -> Id {
    use ExecutionMode::*;
    let inputs = [(InputLines, 2), (Triangles, 3), (InputLinesAdjacency, 4), (InputTrianglesAdjacency, 6)];
    let editor = &function.editor;
    let vertices = match editor.entry.model {
        Some(ExecutionModel::Geometry) => {
            inputs.into_iter().find(|(mode, _)| editor.mode(*mode).is_some()).map_or(1, |(_, count)| count)
        }
        _ => PATCH_VERTICES,
    };
    let (input, ids) =
        (varying(function.editor, StorageClass::Input, location, Some(vertices)), ids_type(function.editor));
    let (pointer, zero) = (function.editor.pointer(StorageClass::Input, ids), function.editor.constant(0));
    let element = function.value(Op::AccessChain, pointer, &[input, zero]);
    function.value(Op::Load, ids, &[element])
}
