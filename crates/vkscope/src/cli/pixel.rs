//! `vkscope pixel`

mod follow;

use std::io::Write;
use std::path::PathBuf;

use vkscope::Session;
use vkscope::analysis::{Change, Event, Fragment, Rejection, Texel};

use crate::failure::Outcome;
use crate::input;
use crate::replay::conclude;
use crate::target::{Shared, describe};
use crate::terminal::{Escaped, Progress, Table, counted, draw_number, json};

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
    /// Follow it back through copies and full-screen passes to the draws of the scene. Without --image, this starts at the
    /// presented image
    #[arg(long)]
    follow: bool,
    #[command(flatten)]
    shared: Shared,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let Arguments { file, x, y, sample, shared, .. } = arguments;
    let capture = input::open(file)?;
    if arguments.follow {
        return follow::run(arguments, &capture, out);
    }
    let (draws, target) = shared.resolve(&capture)?;
    let mut session = Session::for_one_question(&capture, shared.device.options());
    let history = session.pixel_history(&draws, &target, [*x, *y], *sample, Progress::new("replaying").callback())?;
    let report = session.report();
    if shared.json {
        json::answer(out, &history, report)?;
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
                &draw_number(event.draw, event.part),
                &event.command,
                &event.rejected.map_or(if event.changed { "changed it" } else { "left it the same" }, rejection),
                &color,
                &depth,
                &stencil,
                &event.labels.join("/"),
            ]);
            for fragment in &event.fragment_history {
                let [color, depth, stencil] = fragment_cells(fragment);
                let result = fragment
                    .rejected
                    .map_or(if is_tested(fragment, event) { "passed" } else { "was shaded" }, rejection);
                table.row([
                    &"",
                    &draw_number(event.draw, fragment.part),
                    &source(fragment),
                    &result,
                    &color,
                    &depth,
                    &stencil,
                    &"",
                ]);
            }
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

fn rejection(test: Rejection) -> &'static str {
    match test {
        Rejection::Culling => "culled",
        Rejection::Clipping => "clipped by depth",
        Rejection::Scissor => "outside the scissor",
        Rejection::SampleMask => "outside the sample mask",
        Rejection::Discard => "discarded",
        Rejection::DepthBounds => "failed the depth bounds",
        Rejection::Stencil => "failed the stencil test",
        Rejection::Depth => "failed the depth test",
        _ => "rejected",
    }
}

fn is_tested(fragment: &Fragment, event: &Event) -> bool {
    event.fragment_history.len() == 1
        || fragment.color.is_some()
        || fragment.depth.is_some()
        || fragment.stencil.is_some()
}

fn source(fragment: &Fragment) -> String {
    let known = [("instance", fragment.instance), ("primitive", fragment.primitive)];
    let known = Vec::from_iter(known.iter().filter_map(|(noun, number)| Some(format!("{noun} {}", (*number)?))));
    format!("  {}", if known.is_empty() { "fragment".into() } else { known.join(", ") })
}

/// What the shader gave, and what the pixel held afterwards.
fn fragment_cells(fragment: &Fragment) -> [String; 3] {
    let cell = |shaded: Option<&[f64]>, after: &Option<Texel>, digits| {
        let after = after.as_ref().filter(|_| fragment.rejected.is_none()).map(|texel| numbers(&texel.values, digits));
        Vec::from_iter(shaded.map(|values| format!("shaded {}", numbers(values, digits))).into_iter().chain(after))
            .join(" -> ")
    };
    let depth = fragment.depth.is_some().then_some(std::slice::from_ref(&fragment.shader_depth));
    [
        cell(fragment.shader_output.as_deref(), &fragment.color, 3),
        cell(depth, &fragment.depth, 6),
        cell(None, &fragment.stencil, 0),
    ]
}

fn numbers(values: &[f64], digits: usize) -> String {
    Vec::from_iter(values.iter().map(|value| format!("{value:.*}", if value.fract() == 0.0 { 0 } else { digits })))
        .join(" ")
}

fn change(change: Option<&Change>, digits: usize) -> String {
    let side = |texel: &Option<Texel>| texel.as_ref().map_or("undefined".into(), |it| numbers(&it.values, digits));
    match change.map(|change| (side(&change.before), side(&change.after))) {
        None => String::new(),
        Some((before, after)) if before == after => after,
        Some((before, after)) => format!("{before} -> {after}"),
    }
}
