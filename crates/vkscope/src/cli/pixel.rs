//! `vkscope pixel` and `vkscope overdraw`

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;
use vkscope::{Capture, DrawFilter, Draws, Selection};
use vkscope_extract::Choice;
use vkscope_profile::{Change, Event, Rejection, Target, Texel, Wanted};

use crate::failure::{Failure, Outcome};
use crate::input;
use crate::output::Output;
use crate::replay::{DeviceArguments, conclude};
use crate::terminal::{Escaped, Progress, Table, counted, extent, json, plain_name};

#[derive(clap::Args)]
pub struct HistoryArguments {
    /// The capture
    file: PathBuf,
    /// From the left, counted from 0
    x: u32,
    /// From the top, counted from 0
    y: u32,
    /// Which sample of a multisampled image
    #[arg(long, default_value_t = 0)]
    sample: u32,
    #[command(flatten)]
    shared: Shared,
}

#[derive(clap::Args)]
pub struct OverdrawArguments {
    /// The capture
    file: PathBuf,
    /// The PNG file to write: black for no fragment, through purple and orange, to white for 8 or more
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    shared: Shared,
}

#[derive(clap::Args)]
struct Shared {
    /// Which frames: 7, 10-20, 1,5-9, last or all [default: the last frame that has draws]
    #[arg(long, value_name = "RANGE")]
    frames: Option<Selection>,
    /// Which draws of each frame, counted from 1
    #[arg(long, value_name = "RANGE")]
    draws: Option<Selection>,
    /// An id or a debug name [default: the colour attachment of the last draw that has one]
    #[arg(long)]
    image: Option<String>,
    /// Which mip [default: the one that was written last]
    #[arg(long)]
    mip: Option<u32>,
    /// Which layer [default: the one that was written last]
    #[arg(long)]
    layer: Option<u32>,
    #[command(flatten)]
    device: DeviceArguments,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

impl Shared {
    fn resolve(&self, capture: &Capture) -> Result<(Choice, Target), Failure> {
        let (mut filter, mut progress) = (DrawFilter::default(), Progress::new("counting draws"));
        (filter.frames, filter.draws) = (self.frames.clone(), self.draws.clone());
        let choice = Draws::choose(capture, &filter, progress.callback())?.into_inner();
        let wanted = Wanted { image: self.image.clone(), mip: self.mip, layer: self.layer };
        let target = Target::find(capture, &choice, &wanted, &mut progress.callback());
        Ok((choice, target.map_err(Failure::reading(capture.path()))?))
    }
}

fn describe(target: &Target) -> String {
    let name = target.name.as_ref().map(|name| format!(" \"{name}\"")).unwrap_or_default();
    let part = if (target.mip, target.layer) == (0, 0) {
        String::new()
    } else {
        format!(", mip {} layer {}", target.mip, target.layer)
    };
    let format = plain_name(&format!("{:?}", target.format), "VK_FORMAT_");
    Escaped(format_args!("image {}{name} ({} {format}{part})", target.image.0, extent(target.extent))).to_string()
}

pub fn history(arguments: &HistoryArguments, out: &mut impl Write) -> Outcome {
    let HistoryArguments { file, x, y, sample, shared } = arguments;
    let capture = input::open(file)?;
    let ((choice, target), options) = (shared.resolve(&capture)?, shared.device.options());
    let found = vkscope_profile::history(
        &capture,
        &choice,
        &options,
        (target, [*x, *y, *sample]),
        &mut Progress::new("replaying").callback(),
    );
    let (history, report) = found.map_err(Failure::reading(file))?;
    if shared.json {
        let mut fields = json!(history);
        (fields["devices"], fields["notes"], fields["validation"]) =
            (json!(report.devices), json!(report.notes), json!(report.findings));
        json::document(out, &fields)?;
    } else {
        let sample = if history.target.samples > 1 { format!(", sample {sample},") } else { String::new() };
        writeln!(
            out,
            "pixel {x} {y}{sample} of {}: {}",
            describe(&history.target),
            counted(history.events.len() as u64, "draw")
        )?;
        let mut table = Table::new(["frame", "draw", "command", "result", "color", "depth", "stencil", "labels"])
            .align_right(&[0, 1]);
        for event in &history.events {
            let [color, depth, stencil] = [(&event.color, 3), (&event.depth, 6), (&event.stencil, 0)]
                .map(|(of, digits)| change(of.as_ref(), digits));
            table.row([
                &event.frame,
                &event.draw,
                &event.command,
                &result(event),
                &color,
                &depth,
                &stencil,
                &event.labels.join("/"),
            ]);
        }
        if !history.events.is_empty() {
            table.print(out)?;
        }
        for event in &history.events {
            event.notes.iter().try_for_each(|note| writeln!(out, "draw {}: {}", event.draw, Escaped(note)))?;
        }
    }
    out.flush()?;
    Ok(conclude(&report))
}

fn result(event: &Event) -> &'static str {
    match event.rejected {
        Some(Rejection::Culling) => "culled",
        Some(Rejection::Clipping) => "clipped by depth",
        Some(Rejection::Scissor) => "outside the scissor",
        Some(Rejection::SampleMask) => "outside the sample mask",
        Some(Rejection::Discard) => "discarded",
        Some(Rejection::DepthBounds) => "failed the depth bounds",
        Some(Rejection::Stencil) => "failed the stencil test",
        Some(Rejection::Depth) => "failed the depth test",
        None if event.changed => "changed it",
        None => "left it the same",
    }
}

fn change(change: Option<&Change>, digits: usize) -> String {
    let number = |value: &f64| format!("{value:.*}", if value.fract() == 0.0 { 0 } else { digits });
    let side = |texel: &Option<Texel>| {
        texel.as_ref().map_or("undefined".into(), |it| Vec::from_iter(it.values.iter().map(number)).join(" "))
    };
    match change.map(|change| (side(&change.before), side(&change.after))) {
        None => String::new(),
        Some((before, after)) if before == after => after,
        Some((before, after)) => format!("{before} -> {after}"),
    }
}

pub fn overdraw(OverdrawArguments { file, output, shared }: &OverdrawArguments, out: &mut impl Write) -> Outcome {
    let (capture, heat_map) = (input::open(file)?, Output::new(output, file)?);
    let (choice, target) = shared.resolve(&capture)?;
    let counted = vkscope_profile::overdraw(
        &capture,
        &choice,
        &shared.device.options(),
        target,
        &mut Progress::new("replaying").callback(),
    );
    let (overdraw, report) = counted.map_err(Failure::reading(file))?;
    heat_map.replace(|file| overdraw.write_heat_map(file))?;
    let counts = || overdraw.counts.iter().copied().map(u64::from);
    let (fragments, most, covered) =
        (counts().sum::<u64>(), counts().max().unwrap_or(0), counts().filter(|count| *count > 0).count());
    if shared.json {
        let fields = json!({
            "target": overdraw.target,
            "fragments": fragments,
            "covered_pixels": covered,
            "most": most,
            "devices": report.devices,
            "notes": report.notes,
            "validation": report.findings,
        });
        json::document(out, &fields)?;
    } else {
        let (mean, target) = (fragments as f64 / covered.max(1) as f64, describe(&overdraw.target));
        writeln!(
            out,
            "{target}: {mean:.2} fragments on each covered pixel, and {most} at most; see {}",
            Escaped(output.display())
        )?;
    }
    out.flush()?;
    Ok(conclude(&report))
}
