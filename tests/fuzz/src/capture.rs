//! A capture whose calls decode and make no sense, in all that `draws`, `resources`, `shader`, `dump` and `trim` do
//! without a driver.

use std::error::Error;
use std::{fs, io};

use vkscope_capture_format::{Capture, Record, Writer};
use vkscope_export::{DumpOptions, Export};
use vkscope_extraction::DrawInspector;
use vkscope_extraction::{Choice, DrawCounts};
use vkscope_registry::{Arena, Call};
use vkscope_state::snapshot::LiveObjects;

use crate::{Mutator, scratch};

type Outcome = Result<(), Box<dyn Error>>;

pub fn run(input: &[u8]) -> bool {
    let Ok(capture) = Capture::open(scratch::holding(input)) else { return false };
    list(&capture).is_ok() & trim(&capture).is_ok()
}

fn list(capture: &Capture) -> Outcome {
    let progress = &mut |_, _| true;
    serde_json::to_writer(io::sink(), &vkscope_extraction::list_resources(capture, progress)?)?;
    let counts = DrawCounts::of_all(capture, progress)?;
    let mut choice = Choice::among(&counts);
    counts.frames_with_draws().for_each(|frame| choice.add(frame, vec![1..=counts.of(frame).into()]));
    vkscope_extraction::list_draws(
        capture,
        &choice,
        None,
        &mut |draw| Ok(serde_json::to_writer(io::sink(), &draw)?),
        progress,
    )?;
    vkscope_extraction::list_usage(capture, &choice, None, progress)?;
    let options = DumpOptions { exports: vec![Export::Json, Export::Csv, Export::Ktx2], ..DumpOptions::default() };
    vkscope_export::estimate(capture, &choice, &options, progress)?;
    let mut inspector = DrawInspector::default();
    let mut inspect = |state: &_, draw: vkscope_replay::Draw| {
        Ok(serde_json::to_writer(io::sink(), &inspector.inspect(state, &draw.bindings))?)
    };
    Ok(vkscope_extraction::visit_draws(capture, &choice, &mut inspect, progress)?)
}

/// Keeps the last quarter of the calls.
fn trim(capture: &Capture) -> Outcome {
    let visit = |after_trim_point: bool,
                 take: &mut dyn FnMut(&Record) -> Result<(), vkscope_state::snapshot::Error>|
     -> Outcome {
        let mut records = capture.records();
        while let Some((index, record)) = records.next()? {
            if (index.0 > capture.summary().calls / 4 * 3) == after_trim_point {
                take(&record)?;
            }
        }
        Ok(())
    };
    let mut live_objects = LiveObjects::default();
    visit(false, &mut |record| live_objects.take(record))?;
    let mut referenced = live_objects.referenced();
    visit(true, &mut |record| referenced.take(record))?;
    let mut initial_state = referenced.finish()?;
    let mut first_uses = initial_state.analyze_first_uses()?;
    if !first_uses.is_over() {
        visit(true, &mut |record| first_uses.take(record))?;
        initial_state.drop_cleared(first_uses);
    }
    let mut out = Writer::create(scratch::empty(), capture.summary().header.clone())?;
    initial_state.write_objects(&mut out)?;
    initial_state.write_end(1, &mut out)?;
    visit(true, &mut |record| initial_state.write_frame_record(record, &mut out))
}

pub fn change(input: &[u8], mutator: &mut Mutator) -> Option<Vec<u8>> {
    let capture = Capture::open(scratch::holding(input)).ok()?;
    let (mut reader, mut records) = (capture.records(), Vec::new());
    while let Some((_, record)) = reader.next().ok()? {
        records.push(taken_apart(record));
    }
    for _ in 0..mutator.random.u8(1..=8) {
        mutator.change_one(&mut records, change_record);
    }
    let path = scratch::empty();
    let mut writer = Writer::create(&path, capture.summary().header.clone()).ok()?;
    for (mut record, bytes) in records.iter().map(|(record, bytes)| (record.clone(), bytes)) {
        body_of(&mut record).into_iter().for_each(|body| *body = bytes);
        writer.append(&record, &[]).ok()?;
    }
    writer.finish().ok()?;
    fs::read(path).ok()
}

fn body_of<'r, 'b>(record: &'r mut Record<'b>) -> Option<&'r mut &'b [u8]> {
    match record {
        Record::Call { arguments, .. } | Record::Query { arguments, .. } => Some(arguments),
        Record::MemoryWrite { data, .. } | Record::BufferContents { data, .. } | Record::ImageContents { data, .. } => {
            Some(data)
        }
        _ => None,
    }
}

/// The record with an empty body, and the body.
fn taken_apart(mut record: Record) -> (Record<'static>, Vec<u8>) {
    let body = body_of(&mut record).map_or(Vec::new(), |body| body.to_vec());
    let head = match record {
        Record::Call { thread, command, .. } => Record::Call { thread, command, arguments: &[] },
        Record::Query { command, .. } => Record::Query { command, arguments: &[] },
        Record::MemoryWrite { memory, offset, .. } => Record::MemoryWrite { memory, offset, data: &[] },
        Record::BufferContents { buffer, offset, .. } => Record::BufferContents { buffer, offset, data: &[] },
        Record::ImageContents { image, aspect, mip, layer, layout, .. } => {
            Record::ImageContents { image, aspect, mip, layer, layout, data: &[] }
        }
        Record::Outcome { thread, result } => Record::Outcome { thread, result },
        Record::SnapshotEnd { frame } => Record::SnapshotEnd { frame },
        Record::FrameEnd => Record::FrameEnd,
        _ => Record::Note(""),
    };
    (head, body)
}

fn change_record((record, body): &mut (Record, Vec<u8>), mutator: &mut Mutator) {
    match record {
        Record::Call { command, .. } | Record::Query { command, .. } => mutator.change_call(*command, body),
        Record::MemoryWrite { offset, .. } | Record::BufferContents { offset, .. } => *offset = mutator.edge(),
        Record::ImageContents { aspect, mip, layer, .. } => {
            mutator.pick(&mut [aspect, mip, layer]).into_iter().for_each(|number| **number = mutator.edge() as u32);
        }
        Record::SnapshotEnd { frame } => *frame = mutator.edge() as u32,
        _ => {}
    }
}

impl Mutator {
    /// The call still decodes, or every command would stop before it got far.
    pub fn change_call(&mut self, command: u32, arguments: &mut Vec<u8>) {
        let decodes = |bytes: &Vec<u8>| Call::decode(command, bytes, &Arena::default()).is_ok();
        if let Some(changed) = (0..20).map(|_| self.with_other_number(arguments)).find(decodes) {
            *arguments = changed;
        }
    }
}
