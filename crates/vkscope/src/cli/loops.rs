//! What `vkscope replay --loop` reports: the time and the image of each frame in each loop.

use std::io::{self, Write};

use serde::Serialize;
use vkscope::Replayed;

use crate::terminal::{Table, counted, say};

#[derive(Serialize)]
pub struct LoopedFrame {
    /// As the capture that was given counts them.
    frame: u32,
    milliseconds: Vec<f64>,
    /// The BLAKE3 hash of each loop's image, or null if it had none.
    pictures: Vec<Option<String>>,
    /// The first loop whose image is not that of loop 1.
    first_other_picture: Option<usize>,
}

pub fn frames(replayed: &Replayed) -> Vec<LoopedFrame> {
    let describe = |looped: &vkscope::LoopedFrame| LoopedFrame {
        frame: looped.frame,
        milliseconds: looped.times.iter().map(|time| time.as_micros() as f64 / 1e3).collect(),
        pictures: looped.image_hashes.iter().map(|hash| Some(blake3::Hash::from((*hash)?).to_string())).collect(),
        first_other_picture: looped.first_different_loop(),
    };
    replayed.looped.iter().map(describe).collect()
}

pub fn print(frames: &[LoopedFrame], noun: &str, out: &mut impl Write) -> io::Result<()> {
    let mut table = Table::new([noun, "min ms", "median ms", "max ms", "image"]).align_right(&[0, 1, 2, 3]);
    for looped in frames {
        let mut times = looped.milliseconds.clone();
        times.sort_by(f64::total_cmp);
        let at = |position: usize| times.get(position).map_or_else(String::new, |time| format!("{time:.2}"));
        let image = match (looped.first_other_picture, looped.pictures.first()) {
            (Some(other), _) => format!("differs in loop {other}"),
            (None, Some(Some(hash))) => format!("{} in {}", &hash[..16], counted(times.len() as u64, "loop")),
            (None, _) => "none".into(),
        };
        table.row([&looped.frame, &at(0), &at(times.len() / 2), &at(times.len().saturating_sub(1)), &image]);
    }
    table.print(out)
}

/// Names the first frame whose image changed between loops, and returns whether there is one.
pub fn report_difference(frames: &[LoopedFrame], noun: &str) -> bool {
    let first = frames.iter().find_map(|looped| Some((looped.frame, looped.first_other_picture?)));
    first
        .inspect(|(frame, other)| {
            say(format_args!("difference: {noun} {frame} has another image in loop {other} than in loop 1"))
        })
        .is_some()
}
