//! Comparisons over a folder of modules that is not in the repository; `docs/shaders.md` has the command.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::{Value, json};
use vkscope_spirv::inspect::{
    DataType, EntryReport, Member, Module, Query, Report, Resource, ResourceKind, Varying, inspect,
};

use crate::common::tally;
use crate::source::reassembles;

#[test]
#[ignore = "needs SPIRV_CORPUS"]
fn corpus_disassembles_as_spirv_dis_does() {
    tally("spirv-dis", |path| match Command::new("spirv-dis").arg(path).output().unwrap().status.success() {
        false => "rejects",
        true if reassembles(&std::fs::read(path).unwrap()) => "agrees",
        true => "differs",
    });
}

#[test]
#[ignore = "needs SPIRV_CORPUS and spirv-cross"]
fn corpus_agrees_with_spirv_cross() {
    tally("spirv-cross", |path| {
        let report = inspect(&Module::parse(&std::fs::read(path).unwrap()).unwrap(), &Query::default()).unwrap();
        let output = Command::new("spirv-cross").arg(path).arg("--reflect").output().unwrap();
        let Ok(theirs) = serde_json::from_slice::<Value>(&output.stdout) else { return "rejects" };
        let mut comparison = Comparison { report: &report, theirs: &theirs, differences: Vec::new() };
        comparison.all();
        comparison.differences.iter().for_each(|difference| println!("{}: {difference}", path.display()));
        if comparison.differences.is_empty() { "agrees" } else { "differs" }
    });
}

/// Goes through every field that SPIRV-Cross gives. One that it does not know is a difference.
struct Comparison<'c> {
    report: &'c Report,
    theirs: &'c Value,
    differences: Vec<String>,
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

impl Comparison<'_> {
    fn all(&mut self) {
        let (entry, mut slots) = (&self.report.entry_points[0], BTreeSet::new());
        for (section, list) in self.theirs.as_object().unwrap() {
            match section.as_str() {
                "entryPoints" => items(list).for_each(|theirs| self.entry_point(theirs)),
                "types" => list.as_object().unwrap().iter().for_each(|(id, theirs)| self.structure(id, theirs)),
                "inputs" => self.varyings(list, &entry.inputs),
                "outputs" => self.varyings(list, &entry.outputs),
                "specialization_constants" => items(list).for_each(|theirs| self.constant(entry, theirs)),
                "push_constants" => {
                    let ours = entry.push_constants.as_ref().unwrap();
                    let ours = json!({ "name": ours.name, "type": ours.layout.type_name, "push_constant": true });
                    items(list).for_each(|theirs| self.fields(theirs, &ours));
                }
                _ => items(list).for_each(|theirs| {
                    slots.insert((theirs["set"].as_u64().unwrap_or(0), theirs["binding"].as_u64()));
                    self.resource(entry, section, theirs);
                }),
            }
        }
        let is_theirs = |it: &&Resource| slots.contains(&(it.set.unwrap_or(0).into(), it.binding.map(u64::from)));
        let extra = entry.resources.iter().filter(|it| it.used && !is_theirs(it));
        self.differences.extend(extra.map(|it| format!("only we have {it:?}")));
    }

    /// A name that the module does not have is made up by SPIRV-Cross, and is `null` in `ours`.
    fn fields(&mut self, theirs: &Value, ours: &Value) {
        self.differences.extend(self.unlike(theirs, ours));
    }

    fn unlike(&self, theirs: &Value, ours: &Value) -> Option<String> {
        let is_same = |key: &str, value: &Value| match (key, ours.get(key)) {
            ("name" | "type", Some(Value::Null)) => true,
            // Where a block has no instance name, we give its type's.
            ("name", Some(name)) if *name == ours["type"] && value.as_str().unwrap()[1..].parse::<u32>().is_ok() => {
                true
            }
            ("array_stride", None) if theirs["physical_pointer"] == true => self
                .report
                .address_types
                .iter()
                .any(|it| json!(it.stride) == *value && ours["type"] == it.to.to_string()),
            ("name", Some(Value::Array(names))) => names.contains(value) || names.contains(&Value::Null),
            ("type", Some(name)) if value.as_str().unwrap().starts_with('_') => {
                self.theirs["types"][value.as_str().unwrap()]["name"] == *name
            }
            // For a length that is specialized it gives the constant's id.
            ("array", Some(Value::Array(lengths))) => {
                let pairs = items(value).zip(lengths).zip(items(&theirs["array_size_is_literal"]));
                lengths.len() == items(value).count()
                    && pairs.into_iter().all(|((a, b), literal)| a == b || literal == false)
            }
            ("array_size_is_literal", _) => true,
            (_, found) => found == Some(value),
        };
        let flags =
            ["readonly", "writeonly", "coherent", "volatile", "restrict", "row_major", "physical_pointer", "array"];
        let only_ours =
            flags.iter().any(|&key| theirs.get(key).is_none() && ours.get(key).is_some_and(|it| it != false));
        let agrees = theirs.as_object().unwrap().iter().all(|(key, value)| is_same(key, value));
        (only_ours || !agrees).then(|| format!("they have {theirs}, we have {ours}"))
    }

    fn entry_point(&mut self, theirs: &Value) {
        let modes = [
            ("vertex", "vert"),
            ("tessellation_control", "tesc"),
            ("tessellation_evaluation", "tese"),
            ("geometry", "geom"),
            ("fragment", "frag"),
            ("compute", "comp"),
            ("ray_generation", "rgen"),
            ("intersection", "rint"),
            ("any_hit", "rahit"),
            ("closest_hit", "rchit"),
            ("miss", "rmiss"),
            ("callable", "rcall"),
        ];
        let entry = self.report.entry_points.iter().find(|it| theirs["name"] == it.name).unwrap();
        let size = (0..3).map(|at| entry.workgroup_size_constants[at].or(entry.workgroup_size.map(|size| size[at])));
        let ours = json!({
            "name": entry.name,
            // Debian 12's has no word for task and mesh shaders.
            "mode": modes.iter().find(|(stage, _)| *stage == entry.stage.name()).map_or("???", |(_, mode)| mode),
            "workgroup_size": Vec::from_iter(size),
            "workgroup_size_is_spec_constant_id": entry.workgroup_size_constants.map(|id| id.is_some()),
        });
        self.fields(theirs, &ours);
    }

    fn structure(&mut self, id: &str, theirs: &Value) {
        // They also list what addresses point at, as if it were a struct.
        let is_pointee = |it: &DataType| {
            let inner = if let DataType::Array { element, .. } = it { element } else { it };
            theirs["members"] == json!([]) && theirs["name"] == inner.to_string()
        };
        if self.report.address_types.iter().any(|it| is_pointee(&it.to)) {
            return;
        }
        let Some(ours) = self.report.structs.iter().find(|it| format!("_{}", it.id) == id) else {
            return self.differences.push(format!("we have no struct {id}: {theirs}"));
        };
        let head = json!({ "name": theirs["name"], "members": items(&theirs["members"]).count() });
        self.fields(&head, &json!({ "name": ours.name, "members": ours.members.len() }));
        items(&theirs["members"]).zip(&ours.members).for_each(|(theirs, ours)| self.fields(theirs, &member(ours)));
    }

    /// They list whole variables, and we their leaves.
    fn varyings(&mut self, list: &Value, ours: &[Varying]) {
        let mut leaves = 0;
        for theirs in items(list) {
            let members = &self.theirs["types"][theirs["type"].as_str().unwrap()]["members"];
            leaves += items(members).count().max(1);
            // A block may leave its locations to its members.
            let here = ours.iter().filter(|it| theirs.get("location").is_none_or(|at| *at == it.location));
            let mut candidates = here.map(|it| {
                let (name, lengths) = it.type_name.split_once('[').unwrap_or((&it.type_name, ""));
                let mut lengths =
                    Vec::from_iter(lengths.rsplit(['[', ']']).filter_map(|it| it.parse::<u32>().ok()).map(Value::from));
                lengths.extend(items(&theirs["array"]).last().filter(|_| it.arrayed).cloned());
                let mut ours =
                    json!({ "name": it.name, "type": name, "location": it.location, "index": it.blend_index });
                if !lengths.is_empty() {
                    ours["array"] = json!(lengths);
                }
                if members.is_array() {
                    return self.unlike(
                        &members[0],
                        &json!({ "name": it.name.as_ref().and_then(|it| it.rsplit('.').next()), "type": name }),
                    );
                }
                self.unlike(theirs, &ours)
            });
            let difference = candidates.try_fold(format!("we do not have {theirs}"), |_, difference| difference);
            self.differences.extend(difference);
        }
        if leaves != ours.len() {
            self.differences.push(format!("they have {leaves} inputs or outputs, we have {}", ours.len()));
        }
    }

    fn constant(&mut self, entry: &EntryReport, theirs: &Value) {
        let ours = entry.specialization_constants.iter().find(|it| theirs["id"] == it.id).unwrap();
        let (mut theirs, mut default) = (theirs.clone(), json!(ours.default));
        // The result id, which means nothing outside the module.
        theirs.as_object_mut().unwrap().remove("variable_id");
        if ours.type_name == "float" {
            [&mut default, &mut theirs["default_value"]]
                .into_iter()
                .for_each(|it| *it = json!(it.as_f64().unwrap() as f32));
        }
        let name = ours.name.as_deref().unwrap_or_default();
        self.fields(&theirs, &json!({ "name": name, "id": ours.id, "type": ours.type_name, "default_value": default }));
    }

    fn resource(&mut self, entry: &EntryReport, section: &str, theirs: &Value) {
        let here =
            entry.resources.iter().filter(|it| theirs["binding"] == json!(it.binding) && section_of(it) == section);
        let mut candidates = here.map(|it| self.unlike(theirs, &resource(it)));
        let difference = candidates.try_fold(format!("we do not have {section} {theirs}"), |_, difference| difference);
        self.differences.extend(difference);
    }
}

fn member(of: &Member) -> Value {
    let (mut inner, mut ours, mut lengths) =
        (&of.data_type, json!({ "name": of.name, "offset": of.offset }), Vec::new());
    if let DataType::Array { stride, .. } = inner {
        ours["array_stride"] = json!(stride);
    }
    while let DataType::Array { element, length, .. } = inner {
        lengths.insert(0, length.unwrap_or(0));
        (ours["array"], inner) = (json!(lengths), element);
    }
    ours["type"] = json!(inner.to_string());
    match inner {
        DataType::Matrix { stride, row_major, .. } => {
            (ours["matrix_stride"], ours["row_major"]) = (json!(stride), json!(row_major))
        }
        DataType::Struct { name, .. } => ours["type"] = json!(name),
        DataType::Address { to } => (ours["type"], ours["physical_pointer"]) = (json!(to), json!(true)),
        _ => {}
    }
    ours
}

fn section_of(resource: &Resource) -> &'static str {
    match resource.kind {
        ResourceKind::UniformBuffer => "ubos",
        ResourceKind::StorageBuffer => "ssbos",
        ResourceKind::Sampler | ResourceKind::ComparisonSampler => "separate_samplers",
        ResourceKind::StorageTexture | ResourceKind::StorageTexelBuffer => "images",
        ResourceKind::InputAttachment => "subpass_inputs",
        ResourceKind::AccelerationStructure => "acceleration_structures",
        _ if resource.image.as_ref().is_some_and(|image| image.combined) => "textures",
        _ => "separate_images",
    }
}

fn resource(of: &Resource) -> Value {
    let mut ours = json!({
        "name": of.name, "set": of.set, "binding": of.binding, "input_attachment_index": of.input_attachment_index,
        "readonly": of.read_only, "writeonly": of.write_only, "coherent": of.coherent, "volatile": of.volatile, "restrict": of.restrict,
        "type": if of.kind == ResourceKind::AccelerationStructure { "accelerationStructureNV" } else { "sampler" },
    });
    if of.array {
        ours["array"] = json!([of.count.unwrap_or(0)]);
    }
    if let Some(layout) = &of.layout {
        (ours["type"], ours["block_size"]) = (json!(layout.type_name), json!(layout.padded_size));
        ours["name"] = json!([of.name, layout.type_name]);
    }
    if let Some(image) = &of.image {
        let prefix =
            ["int", "uint"].iter().find(|&&it| image.sampled_type.unwrap().to_string() == it).map_or("", |it| &it[..1]);
        let (base, shape) = match (section_of(of), json!(image.dimension).as_str().unwrap()) {
            ("subpass_inputs", _) => ("subpassInput", String::new()),
            (section, shape) => (
                [("images", "image"), ("textures", "sampler")]
                    .iter()
                    .find(|it| it.0 == section)
                    .map_or("texture", |it| it.1),
                shape.replace('d', "D").replace("cube", "Cube").replace("buffer", "Buffer"),
            ),
        };
        let endings = [(image.multisampled, "MS"), (image.arrayed, "Array"), (image.depth && image.combined, "Shadow")];
        let endings = String::from_iter(endings.iter().filter(|it| it.0).map(|it| it.1));
        ours["type"] = json!(format!("{prefix}{base}{shape}{endings}"));
        ours["format"] = json!(image.format.as_ref().map(|it| it.to_lowercase().replace("snorm", "_snorm")));
    }
    ours
}
