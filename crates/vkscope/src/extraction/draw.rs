//! One draw, and its arguments.

use std::fmt;
use std::sync::Arc;

use vkscope_export::{block_type, decode_block};

use super::{Binding, BlockType, DrawId, Place, ResourceBindings, Value};
use crate::CallIndex;
use crate::pipeline::PipelineState;

/// Any action that one may stop at: a draw, a dispatch, a clear, a copy and so on.
///
/// It borrows nothing, and clones share their data. It serializes as in `vkscope draws --json`.
#[derive(Clone, serde::Serialize)]
#[serde(transparent)]
pub struct Draw(pub(crate) Arc<vkscope_extraction::Draw>);

/// How much a draw asks the device to do. [`Draw::argument_values`] has the arguments of every command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arguments {
    #[non_exhaustive]
    Draw { vertex_count: u32, instance_count: u32, first_vertex: u32, first_instance: u32 },
    #[non_exhaustive]
    DrawIndexed { index_count: u32, instance_count: u32, first_index: u32, vertex_offset: i32, first_instance: u32 },
    #[non_exhaustive]
    DrawMeshTasks { group_count: [u32; 3] },
    #[non_exhaustive]
    Dispatch { base_group: [u32; 3], group_count: [u32; 3] },
    #[non_exhaustive]
    TraceRays { extent: [u32; 3] },
    /// The device reads them from the buffer that has [`Role::Indirect`](crate::Role::Indirect).
    #[non_exhaustive]
    Indirect { max_draw_count: u32 },
    /// Such as a multi-draw, a clear or a copy.
    Other,
}

impl Draw {
    pub(crate) fn new(draw: vkscope_extraction::Draw) -> Self {
        Self(Arc::new(draw))
    }

    pub fn id(&self) -> DrawId {
        DrawId { frame: self.frame(), index: self.index() }
    }

    /// From 1.
    pub fn frame(&self) -> u32 {
        self.0.frame
    }

    /// Its number in its frame, from 1.
    pub fn index(&self) -> u32 {
        self.0.index.0
    }

    /// Its number in its draw, from 0, if it is one part of that. It is then the plain command that the part amounts to.
    pub fn part(&self) -> Option<u32> {
        self.0.part
    }

    /// How many commands a multi-draw, an indirect draw or generated commands hold. Where the device reads the count
    /// from a buffer, only [`Session::list`](crate::Session::list) tells it.
    pub fn part_count(&self) -> Option<u32> {
        self.0.bindings.parts
    }

    /// The arguments of each part, by the specification's names. Those that the device reads from a buffer are known
    /// only from [`Session::list`](crate::Session::list).
    pub fn part_arguments(&self) -> Option<Vec<Value>> {
        if let Some(parts) = &self.0.part_arguments {
            return Some(
                parts.iter().map(|part| serde_json::from_str(part.get()).map_or(Value::Null, value_of)).collect(),
            );
        }
        let Value::Struct(members) = self.argument_values() else { return None };
        let (lists, shared): (Vec<_>, Vec<_>) =
            members.into_iter().partition(|(name, _)| matches!(&**name, "pVertexInfo" | "pIndexInfo"));
        let (_, Value::Array(parts)) = lists.into_iter().next()? else { return None };
        let shared = |name: &str| shared.iter().find(|(own, value)| **own == *name && *value != Value::Null).cloned();
        let complete = |part| {
            let Value::Struct(mut own) = part else { return Value::Null };
            own.iter_mut()
                .filter(|(name, _)| &**name == "vertexOffset")
                .zip(shared("pVertexOffset"))
                .for_each(|(own, (_, all))| own.1 = all);
            Value::Struct(
                own.into_iter().chain(["instanceCount", "firstInstance"].into_iter().filter_map(shared)).collect(),
            )
        };
        Some(parts.into_iter().map(complete).collect())
    }

    /// A command buffer that runs twice gives two draws with one call.
    pub fn call(&self) -> CallIndex {
        self.0.call
    }

    /// Such as `vkCmdDrawIndexed`.
    pub fn command(&self) -> &str {
        self.0.command
    }

    pub fn arguments(&self) -> Arguments {
        let values = self.argument_values();
        let given = |name: &str| values[name].as_u64().and_then(|value| u32::try_from(value).ok());
        let word = |name: &str| given(name).unwrap_or(0);
        let (instance_count, first_instance) = (word("instanceCount"), word("firstInstance"));
        let group_count = ["groupCountX", "groupCountY", "groupCountZ"].map(word);
        match self.command() {
            "vkCmdDraw" => {
                let (vertex_count, first_vertex) = (word("vertexCount"), word("firstVertex"));
                Arguments::Draw { vertex_count, instance_count, first_vertex, first_instance }
            }
            "vkCmdDrawIndexed" => Arguments::DrawIndexed {
                index_count: word("indexCount"),
                instance_count,
                first_index: word("firstIndex"),
                vertex_offset: values["vertexOffset"].as_i64().unwrap_or(0) as i32,
                first_instance,
            },
            "vkCmdDrawMeshTasksEXT" => Arguments::DrawMeshTasks { group_count },
            "vkCmdDispatch" | "vkCmdDispatchBase" => {
                Arguments::Dispatch { base_group: ["baseGroupX", "baseGroupY", "baseGroupZ"].map(word), group_count }
            }
            "vkCmdTraceRaysKHR" => Arguments::TraceRays { extent: ["width", "height", "depth"].map(word) },
            _ if self.0.bindings.arguments.iter().any(|it| it.role == vkscope_state::Role::Indirect) => {
                Arguments::Indirect { max_draw_count: given("drawCount").or(given("maxDrawCount")).unwrap_or(1) }
            }
            _ => Arguments::Other,
        }
    }

    /// A struct of all the command's arguments, by the specification's names.
    pub fn argument_values(&self) -> Value {
        serde_json::from_str(self.0.arguments.get()).map_or(Value::Null, value_of)
    }

    /// The open debug labels, the outermost first.
    pub fn labels(&self) -> Vec<&str> {
        self.0.labels.iter().map(|label| &**label).collect()
    }

    /// With every element of every array, so its cost follows what is bound.
    pub fn bindings(&self) -> ResourceBindings {
        ResourceBindings::of(self.id(), &self.0.bindings, |list| {
            vkscope_state::unfold(list).map(|it| Binding::of(&it)).collect()
        })
    }

    /// With each long array as one binding. Elements that were found to be accessed follow their array, which then
    /// stands for the others.
    pub fn folded_bindings(&self) -> ResourceBindings {
        ResourceBindings::of(self.id(), &self.0.bindings, |list| list.iter().map(Binding::of).collect())
    }

    /// The same draw with each array's elements in its place, also where it is serialized.
    #[must_use]
    pub fn unfolded(&self) -> Self {
        let draw = vkscope_extraction::Draw::clone(&self.0);
        Self::new(vkscope_extraction::Draw { bindings: draw.bindings.unfolded(), ..draw })
    }

    /// Static and dynamic state merged. `None` for a draw that runs no shader.
    pub fn pipeline_state(&self) -> Option<PipelineState> {
        self.0.bindings.state.as_ref().map(PipelineState::of)
    }

    /// The push constants, with the names and types that the shaders give them. `None` if no shader declares any.
    pub fn push_constant_values(&self) -> Option<Value> {
        let pushed = self.0.bindings.push_constants.as_ref()?;
        decode_block(&self.0.bindings, None, &pushed.data, pushed.offset.into())
    }

    /// The type that its shaders give one of its uniform or storage buffers, or with `None` its push constants.
    pub fn block_type(&self, binding: Option<&Binding>) -> Option<BlockType> {
        match binding.map(|binding| &binding.place) {
            Some(&Place::Descriptor { set, binding, .. }) => block_type(&self.0.bindings, Some((set, binding))),
            Some(_) => None,
            None => block_type(&self.0.bindings, None),
        }
    }

    /// Decodes the bytes of one of its uniform or storage buffers. `None` if no shader declares a block there.
    pub fn decode(&self, binding: &Binding, bytes: &[u8]) -> Option<Value> {
        let Place::Descriptor { set, binding, .. } = binding.place else { return None };
        decode_block(&self.0.bindings, Some((set, binding)), bytes, 0)
    }
}

impl fmt::Debug for Draw {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Draw").field("id", &self.id()).field("command", &self.command()).finish_non_exhaustive()
    }
}

fn value_of(json: serde_json::Value) -> Value {
    use serde_json::Value as Json;
    match json {
        Json::Null => Value::Null,
        Json::Bool(value) => Value::Bool(value),
        Json::Number(number) => match (number.as_u64(), number.as_i64()) {
            (Some(value), _) => Value::Uint(value),
            (_, Some(value)) => Value::Int(value),
            _ => number.as_f64().map_or(Value::Null, Value::Float),
        },
        Json::String(text) => Value::Text(text),
        Json::Array(elements) => Value::Array(elements.into_iter().map(value_of).collect()),
        Json::Object(members) => {
            Value::Struct(members.into_iter().map(|(name, it)| (name.into(), value_of(it))).collect())
        }
    }
}
