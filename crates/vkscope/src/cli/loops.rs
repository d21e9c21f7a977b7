//! What `vkscope replay --loop` reports: the time and the picture of each frame in each loop.

use std::io::{self, Write};

use serde::Serialize;
use vkscope_export::Replayed;
use vkscope_registry::Hex;

use crate::terminal::{Table, counted, say};

#[derive(Serialize)]
pub struct LoopedFrame {
    /// As the capture that was given counts them.
    frame: u32,
    milliseconds: Vec<f64>,
    /// The BLAKE3 hash of each loop's picture, or null if it had none.
    pictures: Vec<Option<String>>,
    /// The first loop whose picture is not that of loop 1.
    first_other_picture: Option<usize>,
}

pub fn frames(replayed: &Replayed, first_frame: u32) -> Vec<LoopedFrame> {
    let times = &replayed.report.frame_times;
    let describe = |(position, frame)| {
        let milliseconds = times
            .iter()
            .filter_map(|times| times.get(position))
            .map(|time: &std::time::Duration| time.as_micros() as f64 / 1e3);
        let pictures = Vec::from_iter(replayed.pictures.iter().map(|of| Some(Hex(of.get(&frame)?).to_string())));
        let first_other_picture = pictures.iter().position(|picture| *picture != pictures[0]).map(|at| at + 1);
        LoopedFrame { frame, milliseconds: milliseconds.collect(), pictures, first_other_picture }
    };
    (0..times.first().map_or(0, Vec::len)).zip(first_frame..=u32::MAX).map(describe).collect()
}

pub fn print(frames: &[LoopedFrame], noun: &str, out: &mut impl Write) -> io::Result<()> {
    let mut table = Table::new([noun, "least ms", "median ms", "most ms", "picture"]).align_right(&[0, 1, 2, 3]);
    for looped in frames {
        let mut times = looped.milliseconds.clone();
        times.sort_by(f64::total_cmp);
        let at = |position: usize| times.get(position).map_or_else(String::new, |time| format!("{time:.2}"));
        let picture = match (looped.first_other_picture, looped.pictures.first()) {
            (Some(other), _) => format!("differs in loop {other}"),
            (None, Some(Some(hash))) => format!("{} in {}", &hash[..16], counted(times.len() as u64, "loop")),
            (None, _) => "none".into(),
        };
        table.row([&looped.frame, &at(0), &at(times.len() / 2), &at(times.len().saturating_sub(1)), &picture]);
    }
    table.print(out)
}

/// Names the first frame whose picture changed between loops, and returns whether there is one.
pub fn report_difference(frames: &[LoopedFrame], noun: &str) -> bool {
    let first = frames.iter().find_map(|looped| Some((looped.frame, looped.first_other_picture?)));
    first
        .inspect(|(frame, other)| {
            say(format_args!("difference: {noun} {frame} has another picture in loop {other} than in loop 1"))
        })
        .is_some()
}
