//! The code of a draw's shaders.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Serialize;
use vkscope_state::ShaderBinding;

use super::store::{Entry, Key};
use super::{Dumper, Export};
use vkscope_extraction::Error;

const FOLDER: &str = "shaders";

#[derive(Serialize)]
pub struct DumpedShader {
    #[serde(flatten)]
    shader: ShaderBinding,
    #[serde(flatten)]
    files: Option<Files>,
}

impl DumpedShader {
    pub fn without_files(shader: ShaderBinding) -> Self {
        Self { shader, files: None }
    }
}

#[derive(Clone, Serialize)]
struct Files {
    #[serde(flatten)]
    spirv: Entry,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<Entry>,
}

/// Hashing a shader for each draw would cost more than the draw. Holding its code keeps its address unique.
#[derive(Default)]
pub struct Shaders(HashMap<*const u8, (Arc<[u8]>, Files)>);

impl Dumper<'_, '_> {
    pub(super) fn shader(&mut self, shader: &ShaderBinding) -> Result<DumpedShader, Error> {
        let Some(code) = shader.code.spirv().filter(|_| self.choice.filter().allows_shaders()) else {
            return Ok(DumpedShader::without_files(shader.clone()));
        };
        if !self.shaders.0.contains_key(&code.as_ptr()) {
            let mut store = self.reads.store.borrow_mut();
            let spirv = store.put_by_hash(FOLDER, "spv", code.to_vec(), true)?;
            let text = self.options.exports.contains(&Export::Text).then(|| {
                store.once(Key::of(&("text", code)), |store| {
                    match shader.code.module().map(vkscope_spirv::inspect::disassemble) {
                        Ok(text) => {
                            let file = format!("{FOLDER}/{}.spvasm", &blake3::hash(code).to_hex()[..16]);
                            store.derive(file, move |out| out.write_all(text.as_bytes()))
                        }
                        Err(cause) => Ok(Entry::Missing { missing: cause.to_string() }),
                    }
                })
            });
            self.shaders.0.insert(code.as_ptr(), (Arc::clone(code), Files { spirv, text: text.transpose()? }));
        }
        let files = self.shaders.0.get(&code.as_ptr()).map(|(_, files)| files.clone());
        Ok(DumpedShader { shader: shader.clone(), files })
    }
}
