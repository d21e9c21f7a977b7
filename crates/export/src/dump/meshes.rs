//! The vertices of a draw as CSV and glTF.

use std::sync::Arc;

use crate::decode::{Attribute, Indices, Mesh, NoModel, Rate, Stream};
use serde::Serialize;
use vkscope_image::TexelReader;
use vkscope_registry::{Args, vk};
use vkscope_replay::Source;
use vkscope_state::pipeline_state::GraphicsState;
use vkscope_state::{Binding, BufferRange, Indirect, PipelineState, ResourceBindings, Role, Slot, VertexArguments};

use super::contents::Visit;
use super::reads::Held;
use super::sources::stored_ranges;
use super::store::{Entry, Key, Later, Origin, Store};
use super::textures::SampledTextures;
use super::values::word;
use super::{DumpOptions, Dumper, Export};
use crate::landed::Landed;
use vkscope_extraction::{Error, Filter, Side};

#[derive(Default, Serialize)]
pub struct MeshFiles {
    #[serde(skip_serializing_if = "Option::is_none")]
    vertices: Option<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    instances: Option<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gltf: Option<Entry>,
}

/// Where the arguments of a draw's parts are.
#[derive(Clone)]
enum Arguments {
    Given(Vec<VertexArguments>),
    Indirect { layout: Indirect, commands: Held, count: Option<Held> },
    Feedback { part: VertexArguments, counter: Held, skipped: u32, stride: u32 },
}

impl Arguments {
    fn parts(self) -> Vec<VertexArguments> {
        match self {
            Self::Given(parts) => parts,
            Self::Indirect { layout, commands, count } => {
                let landed = commands.landed();
                layout
                    .commands(&landed.bytes, count.as_ref().and_then(word))
                    .iter()
                    .filter_map(|of| of.vertex_arguments())
                    .collect()
            }
            Self::Feedback { part, counter, skipped, stride } => {
                let count = word(&counter).and_then(|bytes| bytes.saturating_sub(skipped).checked_div(stride));
                vec![VertexArguments { count: count.unwrap_or(0), ..part }]
            }
        }
    }
}

/// A buffer's position among the draw's, and where a binding starts in the bytes that were read of it. That may be
/// before them.
type Start = (usize, i128);

/// All but the bytes.
#[derive(Clone, Hash)]
struct Shape {
    topology: vk::PrimitiveTopology,
    primitive_restart: bool,
    indices: Option<(Start, vk::IndexType)>,
    columns: Vec<Column>,
    parts: Vec<VertexArguments>,
    first_part: u32,
}

#[derive(Clone, Hash)]
struct Column {
    name: String,
    format: vk::Format,
    rate: Rate,
    stride: u64,
    start: Start,
}

impl Shape {
    fn mesh<'m>(&self, streams: &'m [Arc<Landed>]) -> Mesh<'m> {
        let from = |(stream, start): Start| {
            let bytes = streams[stream].bytes.get(start.max(0) as usize..).unwrap_or_default();
            Stream { bytes, skipped: (-start).max(0) as u64 }
        };
        let attribute = |Column { name, format, rate, stride, start }: &Column| {
            let reader = TexelReader::new(*format)?;
            Some(Attribute { name: name.clone(), reader, rate: *rate, stride: *stride, stream: from(*start) })
        };
        Mesh {
            topology: self.topology,
            primitive_restart: self.primitive_restart,
            indices: self.indices.map(|(start, index_type)| Indices { stream: from(start), index_type }),
            attributes: self.columns.iter().filter_map(attribute).collect(),
            parts: self.parts.clone(),
            first_part: self.first_part,
        }
    }
}

/// All that a draw's vertices and models are made from, once its reads have landed.
#[derive(Clone)]
pub struct Geometry {
    shape: Shape,
    arguments: Arguments,
    streams: Vec<Held>,
    textures: SampledTextures,
}

impl Geometry {
    fn landed(&self) -> (Shape, Vec<Arc<Landed>>) {
        (
            Shape { parts: self.arguments.clone().parts(), ..self.shape.clone() },
            self.streams.iter().map(Held::landed).collect(),
        )
    }

    /// Stores the model that `write` makes of the mesh, the textures, and whether all parts share those. `key` stands
    /// for what else it depends on.
    pub fn store_model(
        &self,
        store: &mut Store,
        (key, file, origin): (impl std::hash::Hash, String, Origin),
        write: impl FnOnce(&Mesh, &[crate::decode::Texture], bool) -> Result<Vec<u8>, NoModel>,
    ) -> Result<Entry, Error> {
        let (shape, streams) = self.landed();
        let key = Key::of(&(key, key_of(&shape, &streams), self.textures.key()));
        let are_shared = shape.parts.len() == 1 || !self.textures.are_from_an_array;
        let entry =
            store.once(key, |store| match write(&shape.mesh(&streams), &self.textures.files(), are_shared) {
                Ok(bytes) => store.derive(file, move |out| out.write_all(&bytes)),
                Err(cause) => Ok(Entry::Missing { missing: format!("there is no glTF model, since {cause}") }),
            })?;
        if let Entry::Missing { missing } = &entry {
            store.note_missing(missing, origin);
        }
        Ok(entry)
    }
}

fn key_of(shape: &Shape, streams: &[Arc<Landed>]) -> Key {
    Key::of(&(shape, Vec::from_iter(streams.iter().map(|stream| stream.hash()))))
}

/// The state of a draw whose vertices are to be written.
pub fn wanted<'b>(options: &DumpOptions, filter: &Filter, bindings: &'b ResourceBindings) -> Option<&'b GraphicsState> {
    let Some(PipelineState::Graphics(state)) = &bindings.state else { return None };
    let mut buffers = bindings.vertex_buffers.iter().chain(&bindings.index_buffer);
    let is_asked_for = [Export::Csv, Export::Gltf].iter().any(|export| options.exports.contains(export));
    (is_asked_for && buffers.any(|binding| binding.used && filter.allows(Side::Inputs, binding))).then_some(state)
}

impl Dumper<'_, '_> {
    pub(super) fn mesh(&mut self, visit: &mut Visit) -> Result<Option<Later<MeshFiles>>, Error> {
        let Some(state) = wanted(self.options, self.choice.filter(), &visit.draw.bindings) else { return Ok(None) };
        let geometry = self.geometry(visit, state, self.options.exports.contains(&Export::Gltf))?;
        let (exports, stem, origin) = (self.options.exports.clone(), visit.stem(), visit.origin(None));
        let (files, result) = Later::pair();
        self.reads.then(geometry.streams.len(), move |store| {
            store_mesh(store, &geometry, &exports, &stem, origin).map(|files| result.set(files))
        });
        Ok(Some(files))
    }

    /// Call this before the draw.
    pub(super) fn geometry(
        &mut self,
        visit: &mut Visit,
        state: &GraphicsState,
        with_textures: bool,
    ) -> Result<Geometry, Error> {
        let (bindings, first_part, mut streams) = (&visit.draw.bindings, visit.draw.part.unwrap_or(0), Vec::new());
        let (topology, primitive_restart) = (state.input_assembly.topology, state.input_assembly.primitive_restart);
        let mut shape =
            Shape { topology, primitive_restart, indices: None, columns: Vec::new(), parts: Vec::new(), first_part };
        if let Some(binding @ Binding { slot: Slot::Index { index_type, .. }, .. }) = &bindings.index_buffer {
            shape.indices = Some((self.stream(visit, Some(binding), &mut streams)?, *index_type));
        }
        let mut attributes = state.vertex_input.attributes.clone();
        attributes.sort_by_key(|attribute| attribute.location);
        for attribute in attributes {
            let Some(input) = state.vertex_input.bindings.iter().find(|input| input.binding == attribute.binding)
            else {
                continue;
            };
            let is_its = |of: &&Binding| matches!(of.slot, Slot::Vertex { slot, .. } if slot == attribute.binding);
            let (stream, start) = self.stream(visit, bindings.vertex_buffers.iter().find(is_its), &mut streams)?;
            shape.columns.push(Column {
                name: attribute_name(bindings, attribute.location),
                format: attribute.format,
                rate: if input.per_instance { Rate::Instance { divisor: input.divisor } } else { Rate::Vertex },
                stride: input.stride,
                start: (stream, start + i128::from(attribute.offset)),
            });
        }

        let textures = if with_textures { self.sampled_textures(visit)? } else { SampledTextures::default() };
        Ok(Geometry { shape, arguments: self.arguments(visit)?, streams, textures })
    }

    /// One that cannot be read has no bytes, so its values are left empty.
    fn stream(&mut self, visit: &mut Visit, of: Option<&Binding>, all: &mut Vec<Held>) -> Result<Start, Error> {
        let (mut held, mut start) = (Held::default(), 0);
        if let Some((binding, range)) = of.and_then(|binding| Some((binding, binding.target.buffer_range()?)))
            && let pieces = stored_ranges(visit.probe.state, binding, self.options.all_bound)
            && let Some((first, last)) = pieces.first().zip(pieces.last())
        {
            let stored = BufferRange { size: last.offset + last.size - first.offset, ..*first };
            held = self.reads.hold(visit.probe, Source::Buffer(stored), stored.size)?.unwrap_or_default();
            start = i128::from(range.offset) - i128::from(stored.offset);
        }
        all.push(held);
        Ok((all.len() - 1, start))
    }

    fn arguments(&mut self, visit: &mut Visit) -> Result<Arguments, Error> {
        let (args, count) = (visit.draw.call.args(), self.hold_argument(visit, Role::Count)?);
        Ok(match (Indirect::of(args), args) {
            (Some(layout), _) => Arguments::Indirect {
                layout,
                commands: self.hold_argument(visit, Role::Indirect)?.unwrap_or_default(),
                count,
            },
            (_, Args::CmdDrawIndirectByteCountEXT(a)) => Arguments::Feedback {
                part: VertexArguments {
                    first: 0,
                    count: 0,
                    vertex_offset: 0,
                    first_instance: a.first_instance,
                    instances: a.instance_count,
                },
                counter: count.unwrap_or_default(),
                skipped: a.counter_offset,
                stride: a.vertex_stride,
            },
            _ => Arguments::Given(VertexArguments::all_of(args).unwrap_or_default()),
        })
    }
}

/// As the shader calls it. A matrix or an array takes several locations, which are numbered.
fn attribute_name(bindings: &ResourceBindings, location: u32) -> String {
    let shader = bindings.shaders.iter().find(|shader| shader.code.stage == vk::ShaderStageFlags::VERTEX);
    let inputs = shader.and_then(|shader| shader.code.interface().ok()).map_or(&[][..], |of| &of.input_locations);
    let Some(name) = inputs.iter().find(|input| input.location == location).and_then(|input| input.name.as_ref())
    else {
        return format!("location{location}");
    };
    let same = Vec::from_iter(inputs.iter().filter(|input| input.name.as_ref() == Some(name)));
    match same.iter().position(|input| input.location == location).filter(|_| same.len() > 1) {
        Some(position) => format!("{name}[{position}]"),
        None => name.clone(),
    }
}

fn store_mesh(
    store: &mut Store,
    geometry: &Geometry,
    exports: &[Export],
    stem: &str,
    origin: Origin,
) -> Result<MeshFiles, Error> {
    let whole = Arc::new(geometry.landed());
    let (shape, streams) = &*whole;
    let (mesh, key, mut files) = (shape.mesh(streams), key_of(shape, streams), MeshFiles::default());
    let mut table = |of_instances: bool| {
        let (whole, name) = (Arc::clone(&whole), if of_instances { "instances" } else { "vertices" });
        store.once(Key::of(&(key, name)), |store| {
            store.derive(format!("{stem}-{name}.csv"), move |out| {
                let mesh = whole.0.mesh(&whole.1);
                if of_instances { mesh.write_instances_csv(out) } else { mesh.write_vertices_csv(out) }
            })
        })
    };
    if exports.contains(&Export::Csv) {
        files.vertices = Some(table(false)?);
        files.instances = mesh.has_instance_attributes().then(|| table(true)).transpose()?;
    }
    if exports.contains(&Export::Gltf) {
        let name = ("fetched", format!("{stem}-mesh.glb"), origin);
        files.gltf =
            Some(geometry.store_model(store, name, |mesh, textures, are_shared| mesh.to_glb(textures, are_shared))?);
    }
    Ok(files)
}
