//! Rewrites captures into ones that no program would produce.

use std::path::Path;

use vkscope_capture_format::{CallIndex, Capture, Record, Writer};

use super::{CAPTURE, Run, Sandbox, Value, number};

/// Replaces the capture with one in which `edit` has seen the command and the arguments of every call.
pub fn rewrite(path: &Path, mut edit: impl FnMut(u32, &mut Vec<u8>)) {
    copy_records(path, |_, record, writer| match record {
        Record::Call { thread, command, arguments } => {
            let mut arguments = arguments.to_vec();
            edit(command, &mut arguments);
            writer.append(&Record::Call { thread, command, arguments: &arguments }, &[]).unwrap();
        }
        _ => writer.append(&record, &[]).unwrap(),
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
    copy_records(path, |index, record, writer| {
        let (is_call, mut bytes) = (matches!(record, Record::Call { .. }), Vec::new());
        // Its borrow must shrink to that of `bytes`.
        let mut record = record;
        if let Record::Call { arguments: data, .. }
        | Record::MemoryWrite { data, .. }
        | Record::BufferContents { data, .. }
        | Record::ImageContents { data, .. } = &mut record
        {
            bytes.extend_from_slice(data);
            if !keeps(if is_call { index } else { CallIndex(0) }, &mut bytes) && is_call {
                return;
            }
            *data = &bytes;
        }
        writer.append(&record, &[]).unwrap();
    });
}

/// Replaces the capture with what `copy` writes for each of its records.
pub fn copy_records(path: &Path, mut copy: impl FnMut(CallIndex, Record, &mut Writer)) {
    let (capture, edited) = (Capture::open(path).unwrap(), path.with_extension("edited"));
    let mut writer = Writer::create(&edited, capture.summary().header.clone()).unwrap();
    let mut records = capture.records();
    while let Some((index, record)) = records.next().unwrap() {
        copy(index, record, &mut writer);
    }
    writer.finish().unwrap();
    std::fs::rename(edited, path).unwrap();
}

pub fn position_of(wanted: &[u8], bytes: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}
