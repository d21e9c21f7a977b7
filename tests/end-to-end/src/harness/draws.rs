//! The JSON of `draws` and of a dump.

use std::fs;
use std::ops::{Deref, Range};
use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Files, assert_same_bytes};

#[track_caller]
pub fn number(value: &Value) -> usize {
    value.as_u64().unwrap_or_else(|| panic!("{value} is not a number")) as usize
}

#[track_caller]
pub fn range_of(value: &Value) -> Range<usize> {
    number(&value["start"])..number(&value["end"])
}

#[derive(Clone)]
pub struct Draw(pub Value);

impl Deref for Draw {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.0
    }
}

impl Draw {
    pub fn all_of(document: &Value) -> Vec<Self> {
        document["draws"].as_array().unwrap().iter().cloned().map(Self).collect()
    }

    /// Whether the programs' `--stop-after` counts it.
    pub fn runs_shaders(&self) -> bool {
        ["vkCmdDraw", "vkCmdDispatch", "vkCmdTraceRays"]
            .iter()
            .any(|start| self["command"].as_str().unwrap().starts_with(start))
    }

    pub fn list(&self, key: &str) -> &[Value] {
        self["bindings"][key].as_array().unwrap()
    }

    /// All but the outputs.
    pub fn reads(&self) -> impl Iterator<Item = &Value> {
        let index_buffer = Some(&self["bindings"]["index_buffer"]).filter(|binding| !binding.is_null());
        ["inputs", "vertex_buffers", "arguments"].into_iter().flat_map(|key| self.list(key)).chain(index_buffer)
    }

    /// The bindings of that list that a shader accessed.
    pub fn accessed(&self, key: &str) -> impl Iterator<Item = &Value> {
        self.list(key).iter().filter(|binding| binding["accessed"] == true)
    }

    /// By its name in the shader.
    #[track_caller]
    pub fn input(&self, name: &str) -> &Value {
        self.list("inputs").iter().find(|binding| binding["name"] == name).expect(name)
    }

    /// By the debug name of its resource.
    #[track_caller]
    pub fn output(&self, name: &str) -> &Value {
        self.list("outputs").iter().find(|binding| binding["resource_name"] == name).expect(name)
    }
}

pub struct Dump {
    folder: PathBuf,
    pub manifest: Value,
    pub draws: Vec<Draw>,
}

/// The contents of a buffer range or of one subresource.
pub struct Part<'d> {
    /// The name under which the programs save the whole buffer or the subresource, without `.raw`.
    pub stem: String,
    range: Option<Range<usize>>,
    samples: usize,
    entry: &'d Value,
}

impl Dump {
    pub fn open(folder: PathBuf) -> Self {
        let manifest = serde_json::from_slice(&fs::read(folder.join("manifest.json")).unwrap()).unwrap();
        Self { folder, draws: Draw::all_of(&manifest), manifest }
    }

    pub fn shader_draws(&self) -> Vec<&Draw> {
        self.draws.iter().filter(|draw| draw.runs_shaders()).collect()
    }

    #[track_caller]
    pub fn contents(&self, entry: &Value) -> Vec<u8> {
        let file = entry["file"].as_str().unwrap_or_else(|| panic!("no file in {entry}"));
        fs::read(self.folder.join(file)).unwrap().split_off(entry.get("file_offset").map_or(0, number))
    }

    pub fn parts<'d>(&self, binding: &'d Value) -> Vec<Part<'d>> {
        let name = binding["resource_name"].as_str().filter(|_| binding["kind"] != "acceleration_structure");
        let Some(name) = name else { return Vec::new() };
        if binding["kind"] != "image" {
            let (start, size) = (number(&binding["offset"]), number(&binding["size"]));
            let part = |entry: &'d Value| {
                let range = entry.get("stored").map_or(start..start + size, range_of);
                Part { stem: name.to_owned(), range: Some(range), samples: 1, entry }
            };
            return binding["pieces"].as_array().map_or(vec![part(binding)], |all| all.iter().map(part).collect());
        }
        let image = &self.manifest["resources"][binding["resource"].to_string()];
        let part = |entry: &'d Value, mip: &str, layer: &str| {
            let is_alone = image["mips"] == 1 && image["layers"] == 1;
            let place = if is_alone { String::new() } else { format!(".mip{}.layer{}", entry[mip], entry[layer]) };
            let has_both = image["aspects"].as_array().unwrap().len() > 1;
            let is_stencil = entry["aspect"] == "stencil" || entry["aspects"] == json!(["VK_IMAGE_ASPECT_STENCIL_BIT"]);
            let aspect = if !has_both {
                ""
            } else if is_stencil {
                ".stencil"
            } else {
                ".depth"
            };
            Part { stem: format!("{name}{aspect}{place}"), range: None, samples: number(&image["samples"]), entry }
        };
        match binding["subresources"].as_array() {
            Some(all) => all.iter().map(|entry| part(entry, "mip", "layer")).collect(),
            None => vec![part(binding, "first_mip", "first_layer")],
        }
    }

    /// Compares `part` with the program's file for it. False if the program wrote none.
    #[track_caller]
    pub fn compare(&self, part: &Part, files: &Files, when: &str) -> bool {
        let Part { stem, range, samples, entry } = part;
        let file = |sample| if *samples == 1 { format!("{stem}.raw") } else { format!("{stem}.sample{sample}.raw") };
        let planes: Option<Vec<_>> = (0..*samples).map(|sample| files.get(&file(sample)).map(Vec::as_slice)).collect();
        let Some(whole) = planes.map(|planes| planes.concat()) else { return false };
        let expected = &whole[range.clone().unwrap_or(0..whole.len())];
        assert_same_bytes(&self.contents(entry), expected, &format!("{stem} {when}"));
        true
    }
}
