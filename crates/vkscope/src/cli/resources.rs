//! `vkscope resources`

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::HumanBytes;
use serde::Serialize;
use serde_json::Value;
use vkscope::{Resource, Use};

use crate::failure::Outcome;
use crate::terminal::{Progress, Table, extent, json, plain_name};
use crate::{choice, input};

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    /// List the draws that read and write each resource. This, or any flag that chooses draws, leaves out the
    /// resources that those draws do not use
    #[arg(long)]
    usage: bool,
    #[command(flatten)]
    choice: choice::Arguments,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listed {
    #[serde(flatten)]
    resource: Resource,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    uses: Vec<Use>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let capture = input::open(&arguments.file)?;
    let draws = (arguments.usage || arguments.choice.is_given()).then(|| arguments.choice.choose(&capture));
    let mut usage =
        draws.transpose()?.map(|draws| draws.usage(Progress::new("listing uses").callback())).transpose()?;
    let listed = |(id, resource)| {
        let uses = usage.as_mut().map_or(Some(Vec::new()), |usage| usage.remove(&id))?;
        Some((id, Listed { resource, uses: if arguments.usage { uses } else { Vec::new() } }))
    };
    let resources = vkscope::resources(&capture, Progress::new("listing resources").callback())?;
    let resources = BTreeMap::from_iter(resources.into_iter().filter_map(listed));
    if arguments.json {
        json::document(out, &BTreeMap::from([("resources", resources)]))?;
    } else if arguments.usage {
        let mut table = Table::new(["id", "kind", "name", "frame", "draws", "access", "as"]).align_right(&[0, 3, 4]);
        for (id, Listed { resource, uses }) in &resources {
            let (kind, name) = (describe(resource).0, resource.name().unwrap_or_default());
            for &Use { frame, first_draw: first, last_draw: last, role, written, .. } in uses {
                let draws = if first == last { first.to_string() } else { format!("{first}-{last}") };
                table.row([
                    id,
                    &kind,
                    &name,
                    &frame,
                    &draws,
                    &if written { "write" } else { "read" },
                    &role.name().replace('_', " "),
                ]);
            }
        }
        table.print(out)?;
    } else {
        let mut table = Table::new(["id", "kind", "name", "call", "what", "use"]).align_right(&[0, 3]);
        for (id, Listed { resource, .. }) in &resources {
            let (kind, what, usage) = describe(resource);
            table.row([id, &kind, &resource.name().unwrap_or_default(), &resource.created_by(), &what, &usage]);
        }
        table.print(out)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Its kind, what it is, and what it is for.
fn describe(resource: &Resource) -> (String, String, String) {
    let of = serde_json::to_value(resource).unwrap_or_default();
    let (text, number) = (|key| of[key].as_str().unwrap_or_default(), |key| of[key].as_u64().unwrap_or(0));
    let span = |first, count| number(first)..number(first) + number(count);
    let (kind, format) = (text("kind").replace('_', " "), text("format").trim_start_matches("VK_FORMAT_"));
    if let Some(image) = resource.image() {
        let counts = [(image.mips, "mips"), (image.layers, "layers"), (image.samples, "samples")];
        let counts = counts.iter().filter(|(count, _)| *count > 1).map(|(count, noun)| format!(", {count} {noun}"));
        let cube = if image.shape.starts_with("cube") { " cube" } else { "" };
        let what = format!("{} {format}{cube}{}", extent(image.extent), String::from_iter(counts));
        let kind = if image.swapchain { "swapchain image".into() } else { kind };
        return (kind, what, words(&of["usage"], "VK_IMAGE_USAGE_"));
    }
    let (what, usage) = match text("kind") {
        "buffer" => {
            let host = if of["host_written"] == true { ", written by the host" } else { "" };
            (format!("{}{host}", HumanBytes(number("size"))), words(&of["usage"], "VK_BUFFER_USAGE_"))
        }
        "buffer_view" => {
            (format!("{format} of buffer {}", of["buffer"]), format!("bytes {:?}", span("offset", "size")))
        }
        "image_view" => (
            format!("{} {format} of image {}", words(&of["view_type"], "VK_IMAGE_VIEW_TYPE_"), of["image"]),
            format!("mips {:?}, layers {:?}", span("first_mip", "mip_count"), span("first_layer", "layer_count")),
        ),
        "sampler" => {
            let (filter, mode) = (&of["mag_filter"], &of["address_modes"][0]);
            let compares = of["compare_op"].as_str().map(|op| format!("compares {}", plain_name(op, "VK_COMPARE_OP_")));
            let what = format!("{}, {}", words(filter, "VK_FILTER_"), words(mode, "VK_SAMPLER_ADDRESS_MODE_"));
            (what, compares.unwrap_or_default())
        }
        "shader" => {
            let stages = of["entry_points"].as_array().into_iter().flatten().map(|point| point["stage"].clone());
            let what = format!("{} of SPIR-V, {:.16}", HumanBytes(number("bytes")), text("blake3"));
            (what, words(&stages.collect(), "VK_SHADER_STAGE_"))
        }
        _ => (words(&of["stages"], "VK_SHADER_STAGE_"), String::new()),
    };
    (kind, what, usage)
}

/// An enum or flags, in plain words.
fn words(value: &Value, prefix: &str) -> String {
    let names = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().filter_map(Value::as_str);
    Vec::from_iter(names.map(|name| plain_name(name, prefix))).join(", ")
}
