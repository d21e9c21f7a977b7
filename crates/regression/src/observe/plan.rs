//! Finds the results of a program that does not present. This needs no driver.

use std::collections::{BTreeMap, HashMap};

use vkscope_capture_format::Capture;
use vkscope_extraction::{Choice, DrawCounts, list_draws};
use vkscope_state::{Role, Target};

use crate::Error;
use crate::floats::Floats;
use crate::trace::{Point, PointKind};

/// In GPU order. What shaders write counts only if `buffers` is set, or if nothing is drawn to a colour target.
pub fn points(capture: &Capture, frames: impl Iterator<Item = u32>, buffers: bool) -> Result<Vec<Point>, Error> {
    let mut choice = Choice::among(&DrawCounts::default());
    frames.for_each(|frame| choice.add(frame, vec![1..=u32::MAX.into()]));
    let (mut points, mut last_writes, mut has_color) = (Vec::new(), HashMap::new(), false);
    // By buffer and offset, as the last shader to write there declares them.
    let mut declared = BTreeMap::<_, Option<Floats>>::new();
    let mut look_at = |draw: vkscope_extraction::Draw| {
        let point = |kind, binding| Point { frame: draw.frame, draw: draw.index.0, kind, binding, floats: None };
        let (arguments, outputs) = (&draw.bindings.arguments, &draw.bindings.outputs);
        match draw.command.trim_end_matches("KHR").trim_end_matches('2') {
            "vkCmdCopyImageToBuffer" => points.extend((0..arguments.len()).map(|at| point(PointKind::Source, at))),
            "vkCmdCopyBuffer" => {
                let floats = |at: usize| {
                    let source = arguments.get(at)?.target.buffer_range()?;
                    let (offset, floats) = declared.range(..=(source.buffer.0, source.offset)).next_back().and_then(
                        |(&(buffer, offset), floats)| {
                            Some((offset, floats.as_ref().filter(|_| buffer == source.buffer.0)?))
                        },
                    )?;
                    Some(floats.skipping(source.offset - offset))
                };
                points.extend(
                    (0..outputs.len()).map(|at| Point { floats: floats(at), ..point(PointKind::Destination, at) }),
                );
            }
            _ => {}
        }
        for (at, output) in outputs.iter().enumerate() {
            has_color |= output.role == Role::Color;
            if matches!(output.role, Role::Descriptor | Role::Address | Role::TransformFeedback) {
                let part = match output.target {
                    Target::Image(range) => {
                        (range.subresources.first_mip.into(), range.subresources.first_layer.into())
                    }
                    _ => output.target.buffer_range().map_or((0, 0), |range| (range.offset, range.size)),
                };
                let of_frame: &mut HashMap<_, Point> = last_writes.entry(draw.frame).or_default();
                let (key, next) = ((output.target.resource(), part), PointKind::Written(of_frame.len() as u32 + 1));
                let (kind, floats) =
                    (of_frame.get(&key).map_or(next, |it| it.kind), Floats::of(output, &draw.bindings.shaders));
                declared
                    .extend(output.target.buffer_range().map(|range| ((range.buffer.0, range.offset), floats.clone())));
                of_frame.insert(key, Point { floats, ..point(kind, at) });
            }
        }
        Ok(())
    };
    list_draws(capture, &choice, None, &mut look_at, &mut |_, _| true)?;
    points.extend(last_writes.into_values().flat_map(HashMap::into_values).filter(|_| buffers || !has_color));
    points.sort_by_key(|point| (point.frame, point.draw, point.binding));
    Ok(points)
}
