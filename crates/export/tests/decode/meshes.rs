//! Vertices as CSV and glTF.

use serde_json::{Value, json};
use vkscope_export::decode::{Attribute, Indices, Mesh, NoModel, Rate, Stream, Texture};
use vkscope_image::TexelReader;
use vkscope_registry::vk::{Format, IndexType, PrimitiveTopology as Topology};
use vkscope_state::VertexArguments;

/// Vertex N is at (N, 10 N).
const PLACES: [u8; 16] = [0, 0, 1, 10, 2, 20, 3, 30, 4, 40, 5, 50, 6, 60, 7, 70];
const ALL: VertexArguments =
    VertexArguments { first: 0, count: u32::MAX, vertex_offset: 0, first_instance: 0, instances: 1 };

fn attribute<'a>(name: &str, format: Format, rate: Rate, bytes: &'a [u8]) -> Attribute<'a> {
    let reader = TexelReader::new(format).unwrap();
    Attribute {
        name: name.into(),
        stride: reader.texel_bytes() as u64,
        reader,
        rate,
        stream: Stream { bytes, skipped: 0 },
    }
}

fn mesh(topology: Topology, indices: Option<&[u8]>, part: VertexArguments) -> Mesh<'_> {
    let indices = indices.map(|bytes| Indices { stream: Stream { bytes, skipped: 0 }, index_type: IndexType::UINT8 });
    let attributes = vec![attribute("place", Format::R8G8_UINT, Rate::Vertex, &PLACES)];
    Mesh { topology, primitive_restart: true, indices, attributes, parts: vec![part], first_part: 0 }
}

fn text(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The document, and the vertex at each corner of its first primitive.
fn model(mesh: &Mesh) -> (Value, Vec<u32>) {
    parse(&mesh.to_glb(&[], true).unwrap())
}

fn parse(file: &[u8]) -> (Value, Vec<u32>) {
    let word = |at: usize| u32::from_le_bytes(file[at..][..4].try_into().unwrap());
    assert_eq!((&file[..4], word(8) as usize), (&b"glTF"[..], file.len()));
    let document: Value = serde_json::from_slice(&file[20..][..word(12) as usize]).unwrap();
    let words = |accessor: &Value| {
        let view = &document["bufferViews"][accessor.as_u64().unwrap() as usize];
        let [offset, length] = ["byteOffset", "byteLength"].map(|key| view[key].as_u64().unwrap() as usize);
        Vec::from_iter((0..length).step_by(4).map(|at| word(28 + word(12) as usize + offset + at)))
    };
    let primitive = &document["meshes"][0]["primitives"][0];
    let (positions, indices) = (words(&primitive["attributes"]["POSITION"]), words(&primitive["indices"]));
    let corners = indices.iter().map(|index| f32::from_bits(positions[3 * *index as usize]) as u32).collect();
    (document, corners)
}

#[test]
fn a_table_follows_the_indices_and_leaves_empty_what_is_not_there() {
    let mesh =
        mesh(Topology::LINE_STRIP, Some(&[9, 3, 255, 100]), VertexArguments { first: 1, vertex_offset: -1, ..ALL });
    let expected = "part,position,vertex,place.x,place.y\n0,0,2,2,20\n0,1,,,\n0,2,99,,\n";
    assert_eq!(text(|out| mesh.write_vertices_csv(out)), expected);
}

#[test]
fn instances_step_by_their_divisor_and_a_name_is_no_formula() {
    let mut mesh = mesh(Topology::POINT_LIST, None, VertexArguments { first_instance: 1, instances: u32::MAX, ..ALL });
    mesh.attributes.push(attribute("=a,b", Format::R8_UNORM, Rate::Instance { divisor: 2 }, &[0, 51, 255]));
    let expected = "part,instance,\"'=a,b.x\"\n0,1,0.2\n0,2,0.2\n0,3,1.0\n0,4,1.0\n";
    assert_eq!(text(|out| mesh.write_instances_csv(out)), expected);
}

#[test]
fn each_topology_gives_the_primitives_of_the_specification() {
    let cases: [(_, _, &[u32]); 8] = [
        (Topology::TRIANGLE_LIST, 4, &[0, 1, 2]),
        (Topology::TRIANGLE_STRIP, 5, &[0, 1, 2, 1, 3, 2, 2, 3, 4]),
        (Topology::TRIANGLE_FAN, 4, &[1, 2, 0, 2, 3, 0]),
        (Topology::TRIANGLE_LIST_WITH_ADJACENCY, 8, &[0, 2, 4]),
        (Topology::TRIANGLE_STRIP_WITH_ADJACENCY, 8, &[0, 2, 4, 2, 6, 4]),
        (Topology::LINE_STRIP, 3, &[0, 1, 1, 2]),
        (Topology::LINE_STRIP_WITH_ADJACENCY, 5, &[1, 2, 2, 3]),
        (Topology::PATCH_LIST, 2, &[0, 1]),
    ];
    for (topology, count, expected) in cases {
        assert_eq!(model(&mesh(topology, None, VertexArguments { count, ..ALL })).1, expected, "{topology:?}");
    }
}

#[test]
fn a_restart_begins_a_strip_and_primitives_outside_the_buffer_are_left_out() {
    let (document, corners) = model(&mesh(Topology::TRIANGLE_STRIP, Some(&[1, 2, 3, 255, 5, 6, 7, 99]), ALL));
    assert_eq!(corners, [1, 2, 3, 5, 6, 7]);
    let positions = &document["accessors"][0];
    assert_eq!((&positions["min"], &positions["max"]), (&json!([1.0, 10.0, 0.0]), &json!([7.0, 70.0, 0.0])));
}

#[test]
fn a_standard_name_is_given_only_to_values_that_keep_its_rules() {
    let mut mesh = mesh(Topology::POINT_LIST, None, VertexArguments { count: 1, ..ALL });
    let others = [("normal", [0, 0, 0]), ("flat_normal", [0, 1, 0]), ("color", [2, 0, 0])];
    mesh.attributes
        .extend(others.iter().map(|(name, bytes)| attribute(name, Format::R8G8B8_UINT, Rate::Vertex, bytes)));
    let expected = json!({ "POSITION": 0, "NORMAL": 1, "_NORMAL": 2, "_COLOR": 3 });
    assert_eq!(model(&mesh).0["meshes"][0]["primitives"][0]["attributes"], expected);
}

#[test]
fn a_draw_with_nothing_to_show_says_why() {
    let mut mesh = mesh(Topology::TRIANGLE_LIST, None, VertexArguments { count: 2, ..ALL });
    assert_eq!(mesh.to_glb(&[], true), Err(NoModel::NoPrimitive));
    mesh.attributes.clear();
    assert_eq!(mesh.to_glb(&[], true), Err(NoModel::NoPosition));
}

#[test]
fn attributes_without_telling_names_are_told_by_their_values_and_get_the_texture() {
    let mut mesh = mesh(Topology::POINT_LIST, None, VertexArguments { count: 1, ..ALL });
    mesh.attributes.extend([
        attribute("location1", Format::R8G8B8_UINT, Rate::Vertex, &[3, 4, 5]),
        attribute("location2", Format::R8G8_UNORM, Rate::Vertex, &[0, 255]),
        attribute("location3", Format::R8G8B8_SNORM, Rate::Vertex, &[0, 127, 0]),
    ]);
    let textures = ["bumps", "Albedo"].map(|name| Texture { name: name.into(), png: name.as_bytes().into() });
    let (document, _) = parse(&mesh.to_glb(&textures, true).unwrap());
    let primitive = &document["meshes"][0]["primitives"][0];
    assert_eq!(primitive["attributes"], json!({ "POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2, "_LOCATION1": 3 }));
    assert_eq!(document["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"], 1);
    let (unshared, _) = parse(&mesh.to_glb(&textures, false).unwrap());
    assert_eq!((&unshared["materials"], &unshared["images"][1]["name"]), (&Value::Null, &json!("Albedo")));
}

#[test]
fn a_stream_that_starts_late_has_its_vertices_at_their_own_numbers() {
    let mut mesh = mesh(Topology::POINT_LIST, None, VertexArguments { first: 2, count: 3, ..ALL });
    (mesh.attributes[0].stream, mesh.first_part) = (Stream { bytes: &PLACES[6..10], skipped: 6 }, 7);
    let expected = "part,position,vertex,place.x,place.y\n7,0,2,,\n7,1,3,3,30\n7,2,4,4,40\n";
    assert_eq!(text(|out| mesh.write_vertices_csv(out)), expected);
}
