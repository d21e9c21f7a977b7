//! What a draw's shaders declare, for a reader that decodes buffers by itself.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use vkscope_registry::vk::ShaderStageFlags;
use vkscope_spirv::DataType;
use vkscope_state::Stage;

use crate::dump::declared_blocks;

#[derive(Serialize)]
pub struct Declarations {
    /// By `SET/BINDING`, or `push`.
    blocks: BTreeMap<String, Arc<DataType>>,
    /// The names of the vertex shader's inputs, by location.
    attributes: BTreeMap<u32, String>,
}

impl Declarations {
    pub fn of(stages: &[Arc<Stage>]) -> Self {
        let vertex = stages.iter().filter(|stage| stage.stage == ShaderStageFlags::VERTEX);
        let inputs = vertex.filter_map(|stage| stage.interface().ok()).flat_map(|it| &it.input_locations);
        let attributes = inputs.filter_map(|input| Some((input.location, input.name.clone()?))).collect();
        Self { blocks: declared_blocks(stages), attributes }
    }
}
