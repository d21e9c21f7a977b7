//! `vkscope pixel`

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;
use vkscope::Session;
use vkscope::analysis::{Change, Event, Rejection, Texel};

use crate::failure::Outcome;
use crate::input;
use crate::replay::conclude;
use crate::target::{Shared, describe};
use crate::terminal::{Escaped, Progress, Table, counted, json};

#[derive(clap::Args)]
pub struct Arguments {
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

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let Arguments { file, x, y, sample, shared } = arguments;
    let capture = input::open(file)?;
    let (draws, target) = shared.resolve(&capture)?;
    let mut session = Session::for_one_question(&capture, shared.device.options());
    let history = session.pixel_history(&draws, &target, [*x, *y], *sample, Progress::new("replaying").callback())?;
    let report = session.report();
    if shared.json {
        let mut fields = json!(history);
        (fields["devices"], fields["notes"], fields["validation"]) =
            (json!(report.devices), json!(report.notes), json!(report.validation));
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
    Ok(conclude(report))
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
        Some(_) => "rejected",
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
