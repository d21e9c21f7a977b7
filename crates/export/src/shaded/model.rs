//! A draw's primitives with what the vertex shader made of their vertices, as a glTF model.

use std::collections::{BTreeMap, BTreeSet};

use vkscope_image::TexelReader;
use vkscope_registry::vk::{Format, IndexType};
use vkscope_spirv::ScalarKind;
use vkscope_spirv::instrument::Output;
use vkscope_state::VertexArguments;

use super::{RowKey, Table};
use crate::decode::{Attribute, Indices, Mesh, NoModel, Rate, Stream, Texture};

const FLOATS: [Format; 4] =
    [Format::R32_SFLOAT, Format::R32G32_SFLOAT, Format::R32G32B32_SFLOAT, Format::R32G32B32A32_SFLOAT];
const RESTART: u32 = u32::MAX;
/// Lies outside any table, so its primitive is left out.
const NOT_SHADED: u32 = u32::MAX - 1;
/// Of the model. Instances multiply them.
const MAX_INDICES: usize = 1 << 28;

impl Table {
    /// `fetched` gives the parts, their indices and the topology. Every instance is there, in the first view.
    pub(crate) fn to_glb(&self, fetched: &Mesh, textures: &[Texture], are_shared: bool) -> Result<Vec<u8>, NoModel> {
        let position = self.recording.outputs().iter().find(|output| output.is_position).ok_or(NoModel::NoPosition)?;
        let (indices, parts) = self.indices(fetched).ok_or(NoModel::TooLarge)?;
        let (places, rows) = (self.places(position), Vec::from_iter(self.rows.values().flatten().copied()));
        let stride = self.rows.values().next().map_or(0, Vec::len) as u64;
        let attribute = |name: &str, count: u32, stride, bytes| {
            let reader = TexelReader::new(*FLOATS.get(count as usize - 1)?)?;
            Some(Attribute {
                name: name.into(),
                reader,
                rate: Rate::Vertex,
                stride,
                stream: Stream { bytes, skipped: 0 },
            })
        };
        let floats = self
            .recording
            .outputs()
            .iter()
            .filter(|of| (of.component.scalar, of.component.bits) == (ScalarKind::Float, 32));
        let others = floats.map(|of| {
            attribute(if of.is_position { "clip_position" } else { &of.name }, of.count, stride, rows.get(of.offset..)?)
        });
        let mesh = Mesh {
            primitive_restart: true,
            indices: Some(Indices { stream: Stream { bytes: &indices, skipped: 0 }, index_type: IndexType::UINT32 }),
            attributes: [attribute("position", 3, 12, &places)].into_iter().chain(others).flatten().collect(),
            parts,
            topology: fetched.topology,
            first_part: fetched.first_part,
        };
        mesh.to_glb(textures, are_shared)
    }

    /// The numbers of the rows that each part's instances are made of, with a restart after each instance.
    fn indices(&self, fetched: &Mesh) -> Option<(Vec<u8>, Vec<VertexArguments>)> {
        let numbers = BTreeMap::<&RowKey, u32>::from_iter(self.rows.keys().zip(0..));
        let (has_parts, view) =
            self.rows.keys().next().map_or((false, None), |&(part, view, ..)| (part.is_some(), view));
        let instances = BTreeSet::from_iter(self.rows.keys().map(|&(part, _, instance, _)| (part, instance)));
        let limit = self.rows.keys().map(|key| u64::from(key.3) + 1).max().unwrap_or(0);
        let (mut indices, mut parts) = (Vec::new(), Vec::new());
        for (number, &arguments) in (fetched.first_part..).zip(&fetched.parts) {
            let (part, first, start) = (has_parts.then_some(number), indices.len(), arguments.first_instance);
            for &(_, instance) in instances.range((part, start)..(part, start.saturating_add(arguments.instances))) {
                let row = |vertex| numbers.get(&(part, view, instance, vertex)).copied().unwrap_or(NOT_SHADED);
                indices.extend(
                    fetched.vertices_below(arguments, limit).map(|vertex| vertex.map_or(RESTART, row)).chain([RESTART]),
                );
                (indices.len() <= MAX_INDICES).then_some(())?;
            }
            let (first, count) = (first as u32, (indices.len() - first) as u32);
            parts.push(VertexArguments { first, count, vertex_offset: 0, first_instance: 0, instances: 1 });
        }
        Some((indices.into_iter().flat_map(u32::to_le_bytes).collect(), parts))
    }

    /// Clip space with glTF's axes. Under a perspective, `w` is the distance from the camera, so with that as the depth
    /// the shape is the one in view space, stretched only by the field of view.
    fn places(&self, position: &Output) -> Vec<u8> {
        let clip = |values: &Vec<u8>| {
            let words = values.get(position.offset..).unwrap_or_default().as_chunks().0;
            words.first_chunk::<4>().map_or([f32::NAN; 4], |words| words.map(f32::from_le_bytes))
        };
        let is_flat = self.rows.values().map(clip).all(|[.., w]| w == 1.0);
        let places = self.rows.values().map(clip).flat_map(|[x, y, z, w]| [x, -y, if is_flat { -z } else { -w }]);
        places.flat_map(f32::to_le_bytes).collect()
    }
}
