//! `vkscope resources`

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::HumanBytes;
use vkscope_extract::{Details, list_resources};

use crate::failure::{Failure, Outcome};
use crate::input;
use crate::terminal::{Progress, Table, extent, json, plain_name};

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let capture = input::open(&arguments.file)?;
    let resources = list_resources(&capture, &mut Progress::new("listing resources").callback());
    let resources = resources.map_err(Failure::reading(&arguments.file))?;
    if arguments.json {
        json::document(out, &BTreeMap::from([("resources", resources)]))?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut table = Table::new(["id", "kind", "name", "call", "what", "use"]).align_right(&[0, 3]);
    for (id, resource) in &resources {
        let (kind, what, usage) = describe(&resource.details);
        table.row([id, &kind, &resource.name.as_deref().unwrap_or_default(), &resource.created_by, &what, &usage]);
    }
    table.print(out)?;
    Ok(ExitCode::SUCCESS)
}

fn describe(details: &Details) -> (&'static str, String, String) {
    let words = |value: &dyn Debug, prefix| {
        Vec::from_iter(format!("{value:?}").split(" | ").map(|name| plain_name(name, prefix))).join(", ")
    };
    let short = |format: &dyn Debug| format!("{format:?}").trim_start_matches("VK_FORMAT_").to_owned();
    match details {
        Details::Buffer { size, usage } => ("buffer", HumanBytes(*size).to_string(), words(usage, "VK_BUFFER_USAGE_")),
        Details::BufferView { buffer, format, offset, size } => (
            "buffer view",
            format!("{} of buffer {}", short(format), buffer.0),
            format!("bytes {offset}..{}", offset + size),
        ),
        Details::Image { format, extent: size, mips, layers, samples, usage, swapchain, .. } => {
            let counts =
                [(mips, "mips"), (layers, "layers"), (samples, "samples")].into_iter().filter(|(count, _)| **count > 1);
            let counts: String = counts.map(|(count, noun)| format!(", {count} {noun}")).collect();
            let kind = if *swapchain { "swapchain image" } else { "image" };
            (kind, format!("{} {}{counts}", extent(*size), short(format)), words(usage, "VK_IMAGE_USAGE_"))
        }
        Details::ImageView { image, view_type, format, subresources } => {
            let what = format!("{} {} of image {}", words(view_type, "VK_IMAGE_VIEW_TYPE_"), short(format), image.0);
            ("image view", what, format!("mips {:?}, layers {:?}", subresources.mips(), subresources.layers()))
        }
        Details::Sampler(sampler) => {
            let what = format!(
                "{}, {}",
                words(&sampler.mag_filter, "VK_FILTER_"),
                words(&sampler.address_modes[0], "VK_SAMPLER_ADDRESS_MODE_")
            );
            (
                "sampler",
                what,
                sampler.compare_op.map(|op| format!("compares {}", words(&op, "VK_COMPARE_OP_"))).unwrap_or_default(),
            )
        }
        Details::Shader { bytes, blake3 } => {
            ("shader", format!("{} of SPIR-V, {}", HumanBytes(*bytes as u64), &blake3[..16]), String::new())
        }
        Details::Pipeline { stages } => ("pipeline", words(stages, "VK_SHADER_STAGE_"), String::new()),
    }
}
