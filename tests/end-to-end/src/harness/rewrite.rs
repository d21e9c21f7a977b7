//! Captures that no program would leave.

use std::path::Path;

use vkscope_format::{Capture, Record, Writer};

/// Replaces the capture with one in which `edit` has seen the arguments of every call.
pub fn rewrite(path: &Path, mut edit: impl FnMut(&mut [u8])) {
    let (capture, edited) = (Capture::open(path).unwrap(), path.with_extension("edited"));
    let mut writer = Writer::create(&edited, capture.summary().header.clone()).unwrap();
    let mut records = capture.records();
    while let Some((_, record)) = records.next().unwrap() {
        if let Record::Call { thread, command, arguments } = record {
            let mut arguments = arguments.to_vec();
            edit(&mut arguments);
            writer.append(&Record::Call { thread, command, arguments: &arguments }, &[]).unwrap();
        } else {
            writer.append(&record, &[]).unwrap();
        }
    }
    writer.finish().unwrap();
    std::fs::rename(edited, path).unwrap();
}

pub fn position_of(wanted: &[u8], bytes: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}
