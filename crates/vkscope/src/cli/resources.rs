//! `vkscope resources`

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::HumanBytes;
use serde::Serialize;
use serde_json::Value;
use vkscope::{Capture, Draw, Draws, ExtractError, Resource, ResourceId, Session, Usage, Use};

use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::replay::{DeviceArguments, conclude};
use crate::terminal::{Progress, Table, extent, json, plain_name, say};
use crate::{choice, input};

/// Of the JSON with `--usage`.
const USAGE_VERSION: u32 = 2;

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    /// Replay, and list the draws that read and write each resource. This, or any flag that chooses draws, leaves out
    /// the resources that those draws do not use
    #[arg(long)]
    usage: bool,
    /// With --usage, do not replay: a draw then uses all that its shaders could reach
    #[arg(long, requires = "usage")]
    no_replay: bool,
    /// Replay, and list only the textures that no chosen draw samples, whether or not they are bound
    #[arg(long, conflicts_with_all = ["usage", "resource", "kind", "inputs", "outputs"])]
    never_sampled: bool,
    #[command(flatten)]
    choice: choice::Arguments,
    #[command(flatten)]
    device: DeviceArguments,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listed {
    #[serde(flatten)]
    resource: Resource,
    #[serde(flatten)]
    usage: Usage,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let capture = input::open(&arguments.file)?;
    let has_draws = arguments.usage || arguments.never_sampled || arguments.choice.is_given();
    let draws = has_draws.then(|| arguments.choice.choose(&capture)).transpose()?;
    let (mut usage, code) = draws.map(|draws| find_usage(arguments, &capture, &draws)).transpose()?.unzip();
    let listed = |(id, resource): (ResourceId, Resource)| {
        let own = usage.as_mut().map_or(Some(Usage::default()), |usage| usage.remove(&id));
        let own = match arguments.never_sampled {
            true => Some(own.unwrap_or_default()).filter(|own| is_never_sampled(&resource, own))?,
            false => own.filter(|own| !has_draws || arguments.usage || !own.uses.is_empty())?,
        };
        Some((id, Listed { resource, usage: if arguments.usage { own } else { Usage::default() } }))
    };
    let resources = vkscope::resources(&capture, Progress::new("listing resources").callback())?;
    let resources = BTreeMap::from_iter(resources.into_iter().filter_map(listed));
    if arguments.json {
        json::versioned_document(
            out,
            if arguments.usage { USAGE_VERSION } else { 1 },
            &BTreeMap::from([("resources", resources)]),
        )?;
    } else if arguments.usage {
        let mut table = Table::new(["id", "kind", "name", "frame", "draws", "access", "as"]).align_right(&[0, 3, 4]);
        for (id, Listed { resource, usage }) in &resources {
            let (kind, name) = (describe(resource).0, resource.name().unwrap_or_default());
            for &Use { frame, first_draw: first, last_draw: last, role, written, .. } in &usage.uses {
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
            if usage.accessed == Some(false) {
                table.row([id, &kind, &name, &"", &"", &"none", &"bound, but never accessed by a shader"]);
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
    Ok(code.unwrap_or(ExitCode::SUCCESS))
}

/// `--usage` still answers where no device can replay the capture.
fn find_usage(
    arguments: &Arguments,
    capture: &Capture,
    draws: &Draws,
) -> Result<(BTreeMap<ResourceId, Usage>, ExitCode), Failure> {
    match (arguments.usage || arguments.never_sampled).then(|| unlisted(draws)).transpose()?.flatten() {
        Some(cause) if arguments.never_sampled => {
            let problem = format_args!("{}: any texture may have been sampled by {cause}", capture.path().display());
            return Err(Failure::new(BAD_INPUT, problem).suggest("--draws, to leave that draw out"));
        }
        Some(cause) => say(format_args!("note: some uses are missing for {cause}")),
        None => {}
    }
    let must_replay = arguments.never_sampled || arguments.choice.names_parts();
    if (must_replay || arguments.usage) && !arguments.no_replay {
        let mut session = Session::for_one_question(capture, arguments.device.options());
        match session.usage(draws, Progress::new("replaying").callback()) {
            Err(error @ (ExtractError::NoDriver(_) | ExtractError::Device { .. })) if !must_replay => {
                say(format_args!(
                    "note: a draw is listed for all that its shaders could reach, since there was no replay: {error}"
                ));
            }
            usage => return Ok((usage?, conclude(session.report()))),
        }
    }
    let unmeasured = |(id, uses)| {
        let mut usage = Usage::default();
        usage.uses = uses;
        (id, usage)
    };
    Ok((
        draws.usage(Progress::new("listing uses").callback())?.into_iter().map(unmeasured).collect(),
        ExitCode::SUCCESS,
    ))
}

/// The first draw that may reach descriptors which are not known, and why.
fn unlisted(draws: &Draws) -> Result<Option<String>, Failure> {
    let mut first = None;
    let look = |draw: Draw| {
        if let Some(bindings) = first.is_none().then(|| draw.folded_bindings()).filter(|of| of.has_unlisted_descriptors)
        {
            first = Some(format!("draw {} of frame {}: {}", draw.index(), draw.frame(), bindings.notes.join("; ")));
        }
        Ok(())
    };
    draws.whole().list(look, Progress::new("listing draws").callback())?;
    Ok(first)
}

/// One that a shader may have read without a measurement counts as sampled.
fn is_never_sampled(resource: &Resource, usage: &Usage) -> bool {
    let can_be_sampled =
        resource.image().is_some_and(|image| image.usage & u64::from(ash::vk::ImageUsageFlags::SAMPLED.as_raw()) != 0);
    can_be_sampled && usage.uses.iter().all(|it| it.role != vkscope::Role::Descriptor || it.written)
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
