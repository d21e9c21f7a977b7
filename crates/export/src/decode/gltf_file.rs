//! A draw's vertices and textures as a binary glTF 2.0 model.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde_json::{Map, Value, json};
use vkscope_image::Number;

use vkscope_state::VertexArguments;

use crate::decode::semantics::{Column, is_called, name_columns};
use crate::decode::{Attribute, Mesh, primitives};

const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const ARRAY_BUFFER: u32 = 34962;
const ELEMENT_ARRAY_BUFFER: u32 = 34963;

/// By the vertices of a primitive, from 1.
const MODES: [u32; 3] = [0, 1, 4];
const TYPES: [&str; 4] = ["SCALAR", "VEC2", "VEC3", "VEC4"];

/// An image that the draw sampled.
#[derive(Clone)]
pub struct Texture {
    pub name: String,
    pub png: Arc<[u8]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoModel {
    #[error("no vertex attribute has two or more components, to take for the position")]
    NoPosition,
    #[error("the draw has no whole primitive whose positions are finite numbers inside the buffer")]
    NoPrimitive,
    #[error("the model would be larger than the 4 GiB that a glTF file can have")]
    TooLarge,
}

impl Mesh<'_> {
    /// Each part is one primitive of one mesh. Instances are not repeated, since only the shader knows their places.
    ///
    /// With `are_shared`, every part samples the textures, so one of them becomes the base colour.
    pub fn to_glb(&self, textures: &[Texture], are_shared: bool) -> Result<Vec<u8>, NoModel> {
        let attributes = self.per_vertex();
        let candidates = || attributes.iter().copied().filter(|attribute| attribute.reader.channel_count() > 1);
        let position =
            candidates().find(|attribute| is_called(&attribute.name, &["pos"])).or_else(|| candidates().next());
        let position = position.ok_or(NoModel::NoPosition)?;
        let (mut model, mut primitives) = (Model::default(), Vec::new());
        let base_color = textures.iter().position(|of| is_called(&of.name, &["albedo", "diffuse", "base", "col"]));
        let base_color = base_color.or(Some(0)).filter(|_| are_shared && !textures.is_empty());
        for (number, &part) in (self.first_part..).zip(&self.parts) {
            let (vertices, indices) = self.compacted(part, position);
            let Some(positions) = floats(position, &vertices, 3).filter(|_| !indices.is_empty()) else { continue };
            let mut named = Map::from_iter([("POSITION".into(), model.add_positions(&positions))]);
            let column = |attribute: &&Attribute| {
                let (name, width) = (attribute.name.clone(), attribute.reader.channel_count());
                Some(Column { name, width, values: floats(attribute, &vertices, width)? })
            };
            let others = attributes.iter().filter(|attribute| !std::ptr::eq(**attribute, position));
            for Column { name, width, values } in name_columns(others.filter_map(column).collect()) {
                named.insert(name, model.add(values.iter().map(|value| value.to_bits()), FLOAT, width).into());
            }
            let (mode, indices) =
                (MODES[primitives::corners(self.topology) - 1], model.add(indices.into_iter(), UNSIGNED_INT, 1));
            let mut primitive =
                json!({ "attributes": named, "indices": indices, "mode": mode, "extras": { "part": number } });
            if base_color.is_some() && named.contains_key("TEXCOORD_0") {
                primitive["material"] = json!(0);
            }
            primitives.push(primitive);
            u32::try_from(model.bytes.len()).map_err(|_| NoModel::TooLarge)?;
        }
        if primitives.is_empty() { Err(NoModel::NoPrimitive) } else { model.finish(primitives, textures, base_color) }
    }

    /// The vertices that the part's primitives use, and those primitives as positions among them.
    fn compacted(&self, part: VertexArguments, position: &Attribute) -> (Vec<u32>, Vec<u32>) {
        let is_placed = |vertex: &u32| {
            position.read((*vertex).into()).is_some_and(|numbers| numbers.take(3).all(|it| it.to_f32().is_finite()))
        };
        let (mut vertices, mut indices, mut numbers) = (Vec::new(), Vec::new(), FxHashMap::default());
        for run in Vec::from_iter(self.vertices(part)).split(Option::is_none) {
            let list = primitives::as_list(self.topology, &Vec::from_iter(run.iter().flatten().copied()));
            let primitives = list.chunks(primitives::corners(self.topology));
            for &vertex in primitives.filter(|corners| corners.iter().all(is_placed)).flatten() {
                indices.push(*numbers.entry(vertex).or_insert_with(|| {
                    vertices.push(vertex);
                    vertices.len() as u32 - 1
                }));
            }
        }
        (vertices, indices)
    }
}

/// `width` for each vertex, padded with zeros. `None` if one is outside the buffer or not finite, which glTF forbids.
fn floats(attribute: &Attribute, vertices: &[u32], width: usize) -> Option<Vec<f32>> {
    let mut values = Vec::with_capacity(vertices.len() * width);
    for &vertex in vertices {
        values.extend(attribute.read(vertex.into())?.map(Number::to_f32).chain([0.0; 4]).take(width));
    }
    values.iter().all(|value| value.is_finite()).then_some(values)
}

/// Each accessor has a buffer view of its own.
#[derive(Default)]
struct Model {
    bytes: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl Model {
    /// Returns the accessor's number.
    fn add(&mut self, words: impl ExactSizeIterator<Item = u32>, component_type: u32, width: usize) -> usize {
        let (number, count) = (self.accessors.len(), words.len() / width);
        let target = if component_type == FLOAT { ARRAY_BUFFER } else { ELEMENT_ARRAY_BUFFER };
        let (offset, length) = (self.bytes.len(), 4 * words.len());
        self.views.push(json!({ "buffer": 0, "byteOffset": offset, "byteLength": length, "target": target }));
        self.accessors.push(
            json!({ "bufferView": number, "componentType": component_type, "count": count, "type": TYPES[width - 1] }),
        );
        self.bytes.extend(words.flat_map(u32::to_le_bytes));
        number
    }

    fn add_positions(&mut self, positions: &[f32]) -> Value {
        let number = self.add(positions.iter().map(|value| value.to_bits()), FLOAT, 3);
        for (key, pick) in [("min", f32::min as fn(f32, f32) -> f32), ("max", f32::max)] {
            let bounds = [0, 1, 2].map(|axis| positions.iter().copied().skip(axis).step_by(3).reduce(pick));
            self.accessors[number][key] = json!(bounds);
        }
        number.into()
    }

    fn finish(
        mut self,
        primitives: Vec<Value>,
        textures: &[Texture],
        base_color: Option<usize>,
    ) -> Result<Vec<u8>, NoModel> {
        let mut images = Vec::new();
        for Texture { name, png } in textures {
            images.push(json!({ "name": name, "mimeType": "image/png", "bufferView": self.views.len() }));
            self.views.push(json!({ "buffer": 0, "byteOffset": self.bytes.len(), "byteLength": png.len() }));
            self.bytes.extend_from_slice(png);
            self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        }
        let mut document = json!({
            "asset": { "version": "2.0", "generator": "vkscope" },
            "scene": 0,
            "scenes": [{ "nodes": [0] }],
            "nodes": [{ "mesh": 0 }],
            "meshes": [{ "primitives": primitives }],
            "accessors": self.accessors,
            "bufferViews": self.views,
            "buffers": [{ "byteLength": self.bytes.len() }],
        });
        if !images.is_empty() {
            document["textures"] = (0..images.len()).map(|source| json!({ "source": source })).collect();
            document["images"] = images.into();
        }
        if let Some(index) = base_color {
            // Which side is the front depends on the shader and the viewport.
            let surface = json!({ "baseColorTexture": { "index": index }, "metallicFactor": 0 });
            document["materials"] = json!([{ "pbrMetallicRoughness": surface, "doubleSided": true }]);
        }
        let mut text = document.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |size: usize| u32::try_from(size).map(u32::to_le_bytes).map_err(|_| NoModel::TooLarge);
        let (version, total) = (word(2)?, word(12 + 8 + text.len() + 8 + self.bytes.len())?);
        let (text_size, bytes_size) = (word(text.len())?, word(self.bytes.len())?);
        Ok([b"glTF", &version[..], &total, &text_size, b"JSON", &text, &bytes_size, b"BIN\0", &self.bytes].concat())
    }
}
