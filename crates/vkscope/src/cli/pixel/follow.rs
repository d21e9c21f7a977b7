//! `vkscope pixel --follow`

use std::io::{self, Write};

use vkscope::Capture;
use vkscope::debugging::{FollowedPixel, Hop, HopKind};

use super::Arguments;
use crate::debug::open_session;
use crate::failure::Outcome;
use crate::replay::conclude;
use crate::target::describe;
use crate::terminal::{Escaped, Progress, draw_number, json};

pub fn run(Arguments { x, y, sample, shared, .. }: &Arguments, capture: &Capture, out: &mut impl Write) -> Outcome {
    let (draws, mut session) = (shared.draws(capture)?, open_session(capture, shared.device.options()));
    let followed =
        session.follow_pixel(&draws, &shared.image(), [*x, *y], *sample, Progress::new("following").callback())?;
    if shared.json {
        json::answer(out, &followed, session.report())?;
    } else {
        writeln!(out, "pixel {x} {y} of {} in frame {}", describe(&followed.target), followed.frame)?;
        print(&followed, out)?;
    }
    out.flush()?;
    Ok(conclude(session.report()))
}

fn print(FollowedPixel { hops, .. }: &FollowedPixel, out: &mut impl Write) -> io::Result<()> {
    let mut depths = Vec::new();
    for hop in hops {
        let depth = hop.parent.map_or(1, |parent| depths[parent] + 1);
        depths.push(depth);
        let texel = hop.parent.map(|_| format!("{}: ", texel(hop))).unwrap_or_default();
        writeln!(out, "{}{}", "  ".repeat(depth), Escaped(format_args!("{texel}{}", writer(hop))))?;
    }
    let ends = || hops.iter().filter(|hop| hop.kind == HopKind::Scene);
    let is_any_direct = ends().any(|hop| !hop.is_indirect);
    let mut names = Vec::new();
    for name in ends().filter(|hop| hop.is_indirect != is_any_direct).map(draw) {
        names.extend(Some(name).filter(|name| !names.contains(name)));
    }
    if names.is_empty() {
        return writeln!(out, "it comes from no draw of the scene");
    }
    names.iter().try_for_each(|name| writeln!(out, "it comes from {}", Escaped(name)))
}

fn texel(hop: &Hop) -> String {
    let read_as = hop.read_as.as_ref().map(|name| format!("{name}, ")).unwrap_or_default();
    let name = hop.image_name.as_ref().map(|name| format!(" \"{name}\"")).unwrap_or_default();
    let others = [("mip", hop.mip), ("layer", hop.layer), ("sample", hop.sample)].into_iter().filter(|(_, at)| *at > 0);
    let others = String::from_iter(others.map(|(noun, at)| format!(" {noun} {at}")));
    format!("{read_as}image {}{name}{others} at {} {}", hop.image, hop.x, hop.y)
}

fn draw(hop: &Hop) -> String {
    let invocation = hop.invocation.clone().unwrap_or_default();
    let labels = if hop.labels.is_empty() { String::new() } else { format!(" in {}", hop.labels.join("/")) };
    let shown: &[_] = if hop.kind == HopKind::Scene { &["instance", "primitive", "thread"] } else { &["thread"] };
    let fields = invocation.fields().into_iter().filter(|(name, _)| shown.contains(name));
    let fields = String::from_iter(fields.map(|(name, value)| format!(", {name} {value}")));
    format!(
        "draw {} ({}{labels}){fields}",
        draw_number(hop.draw.unwrap_or(0), invocation.part),
        hop.command.unwrap_or_default()
    )
}

fn writer(hop: &Hop) -> String {
    let blended = if hop.is_blended { ", blended over the next" } else { "" };
    match hop.kind {
        HopKind::Earlier => "it was written before this frame".into(),
        HopKind::Repeated => format!("{}{blended}, as above", draw(hop)),
        HopKind::Clear => format!("{} cleared it", draw(hop)),
        HopKind::Upload => format!("{} uploaded it", draw(hop)),
        _ => format!("{}{blended}", draw(hop)),
    }
}
