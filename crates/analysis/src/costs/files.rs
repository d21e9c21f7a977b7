//! Costs as a table for spreadsheets, and as a trace for Perfetto.

use std::io::{self, Write};
use std::sync::Arc;

use serde_json::{Value, json};
use vkscope_export::decode::spreadsheet_text;
use vkscope_replay::STATISTICS;

use super::Costs;

const DRAWS_TRACK: u32 = 1;
const PASSES_TRACK: u32 = 2;

impl Costs {
    /// One row for each draw. What was not measured is empty.
    pub fn write_csv(&self, out: impl Write) -> io::Result<()> {
        let mut table = csv::Writer::from_writer(out);
        let names = ["frame", "draw", "call", "command", "labels", "pass", "median_ns", "least_ns", "most_ns"];
        table.write_record(names.iter().chain(&["samples_passed"]).chain(&STATISTICS).chain(&["part"]))?;
        for draw in &self.draws {
            let (cost, labels) = (&draw.cost, draw.labels.join("/"));
            let times = [0, 1, 2].map(|which| cost.nanoseconds.map(|it| [it.median, it.min, it.max][which].round()));
            let statistics = STATISTICS.map(|name| cost.statistics.get(name));
            let place = (draw.frame, draw.index, draw.call.0, draw.command, spreadsheet_text(&labels), draw.pass);
            table.serialize((place, times, cost.samples_passed, statistics, draw.part))?;
        }
        table.flush()
    }

    /// In the Trace Event format. Draws lie end to end with their median times, inside their labels and their frame.
    pub fn write_trace(&self, out: impl Write) -> io::Result<()> {
        let name =
            |track, name| json!({ "ph": "M", "name": "thread_name", "pid": 1, "tid": track, "args": { "name": name } });
        let mut events = vec![name(DRAWS_TRACK, "draws"), name(PASSES_TRACK, "passes")];
        let (mut groups, mut passes, mut now) = (Vec::new(), Vec::new(), 0.0);
        for draw in &self.draws {
            let frame = Arc::from(format!("frame {}", draw.frame));
            let pass = Vec::from_iter(draw.pass.map(|pass| Arc::from(format!("pass {pass}"))));
            nest(&mut events, DRAWS_TRACK, now, &mut groups, [&[frame], &draw.labels[..]].concat());
            nest(&mut events, PASSES_TRACK, now, &mut passes, pass);
            let part = draw.part.map(|part| format!(".{part}")).unwrap_or_default();
            let mut begin = edge("B", DRAWS_TRACK, now, &format!("{}{part} {}", draw.index, draw.command));
            begin["args"] = json!(draw.cost);
            now += draw.cost.median().round();
            events.extend([begin, edge("E", DRAWS_TRACK, now, "")]);
        }
        nest(&mut events, DRAWS_TRACK, now, &mut groups, Vec::new());
        nest(&mut events, PASSES_TRACK, now, &mut passes, Vec::new());
        Ok(serde_json::to_writer(out, &json!({ "displayTimeUnit": "ns", "traceEvents": events }))?)
    }
}

fn edge(phase: &str, track: u32, nanoseconds: f64, name: &str) -> Value {
    let mut event = json!({ "ph": phase, "pid": 1, "tid": track, "ts": nanoseconds / 1000.0 });
    if phase == "B" {
        event["name"] = json!(name);
    }
    event
}

/// Ends and begins slices until those that are `open` are those that are `wanted`.
fn nest(events: &mut Vec<Value>, track: u32, now: f64, open: &mut Vec<Arc<str>>, wanted: Vec<Arc<str>>) {
    let kept = open.iter().zip(&wanted).take_while(|(one, other)| one == other).count();
    events.extend(open[kept..].iter().map(|_| edge("E", track, now, "")));
    events.extend(wanted[kept..].iter().map(|name| edge("B", track, now, name)));
    *open = wanted;
}
