//! Captures that no program would leave.

use std::path::Path;

use vkscope_format::{CallIndex, Capture, Record, Writer};

use super::{CAPTURE, Run, Sandbox, Value, number};

/// Replaces the capture with one in which `edit` has seen the arguments of every call.
pub fn rewrite(path: &Path, mut edit: impl FnMut(&mut [u8])) {
    edit_records(path, |index, arguments| {
        if index.0 > 0 {
            edit(arguments);
        }
        true
    });
}

/// Takes calls out of the sandbox's capture, by their indices.
pub fn remove_calls(sandbox: &Sandbox, is_removed: impl Fn(usize) -> bool) {
    edit_records(&sandbox.path(CAPTURE), |index, _| !is_removed(index.0 as usize));
}

/// Their indices.
pub fn calls_of(sandbox: &Sandbox, command: &str) -> Vec<usize> {
    let log = sandbox.without_driver("calls FILE --json").succeed().stdout;
    let calls = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    calls.filter(|call| call["command"] == command).map(|call| number(&call["call"])).collect()
}

/// `keeps` may change the bytes of each call, memory write and resource in a snapshot, and may drop a call. For the
/// others its index is 0.
pub fn edit_records(path: &Path, mut keeps: impl FnMut(CallIndex, &mut [u8]) -> bool) {
    copy_records(path, |index, _, bytes| keeps(index, bytes));
}

/// `edit` is given each call's command, and may change the length of its arguments.
pub fn edit_calls(path: &Path, mut edit: impl FnMut(u32, &mut Vec<u8>)) {
    copy_records(path, |_, command, bytes| {
        command.into_iter().for_each(|command| edit(command, bytes));
        true
    });
}

fn copy_records(path: &Path, mut keeps: impl FnMut(CallIndex, Option<u32>, &mut Vec<u8>) -> bool) {
    let (capture, edited) = (Capture::open(path).unwrap(), path.with_extension("edited"));
    let mut writer = Writer::create(&edited, capture.summary().header.clone()).unwrap();
    let mut records = capture.records();
    while let Some((index, mut record)) = records.next().unwrap() {
        let command = if let Record::Call { command, .. } = record { Some(command) } else { None };
        let (is_call, mut bytes) = (command.is_some(), Vec::new());
        if let Record::Call { arguments: data, .. }
        | Record::MemoryWrite { data, .. }
        | Record::BufferContents { data, .. }
        | Record::ImageContents { data, .. } = &mut record
        {
            bytes.extend_from_slice(data);
            if !keeps(if is_call { index } else { CallIndex(0) }, command, &mut bytes) && is_call {
                continue;
            }
            *data = &bytes;
        }
        writer.append(&record, &[]).unwrap();
    }
    writer.finish().unwrap();
    std::fs::rename(edited, path).unwrap();
}

pub fn position_of(wanted: &[u8], bytes: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}
