//! A suite in TOML, or else a baseline in JSON: `{"index": …, "draws": …}`, the contents of its two files of text.

use std::fs;
use std::path::Path;

use serde_json::Value;
use vkscope_regression::{Suite, judge_stored};

use crate::Mutator;

const SOUND: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../compatibility/version-1");

pub fn run(input: &[u8]) -> bool {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let write = |name, bytes: &[u8]| fs::write(folder.path().join(name), bytes).expect("room for a temporary file");
    if let Ok(baseline) = serde_json::from_slice::<Value>(input) {
        write("index.json", baseline["index"].to_string().as_bytes());
        return judge_stored(folder.path(), baseline["draws"].to_string().as_bytes(), Path::new(SOUND)).is_ok();
    }
    // A pattern that leaves the folder would list this machine's files.
    let text = String::from_utf8_lossy(input);
    if ["\"/", "'/", "..", "\\u", "\\U", "\\x"].iter().any(|way_out| text.contains(way_out)) {
        return false;
    }
    ["descriptors.vkcap", "compute.vkcap", "trails.vkcap"].into_iter().for_each(|name| write(name, b""));
    write("suite.toml", input);
    Suite::open(folder.path(), |_| Ok(())).is_ok()
}

pub fn change(input: &[u8], mutator: &mut Mutator) -> Option<Vec<u8>> {
    if let Ok(mut baseline) = serde_json::from_slice::<Value>(input) {
        (0..mutator.random.u8(1..=3)).for_each(|_| change_within(&mut baseline, mutator));
        return serde_json::to_vec(&baseline).ok();
    }
    let mut lines = Vec::from_iter(input.split(|byte| *byte == b'\n').map(<[u8]>::to_vec));
    mutator.change_one(&mut lines, |line, mutator| *line = mutator.changed(line));
    Some(lines.join(&b'\n'))
}

fn change_within(value: &mut Value, mutator: &mut Mutator) {
    match value {
        _ if mutator.random.u8(..50) == 0 => *value = Value::Null,
        Value::Array(items) => mutator.change_one(items, change_within),
        Value::Object(fields) => {
            if let Some(field) = mutator.pick(&mut Vec::from_iter(fields.values_mut())) {
                change_within(field, mutator);
            }
        }
        // Mostly hashes and bytes, which must stay hexadecimal.
        Value::String(text) if text.is_ascii() && !text.is_empty() && mutator.random.bool() => {
            text.replace_range(..1, &mutator.random.digit(16).to_string());
        }
        Value::String(text) => *text = String::from_utf8_lossy(&mutator.changed(text.as_bytes())).into(),
        Value::Bool(flag) => *flag = !*flag,
        _ if mutator.random.bool() => *value = mutator.edge().into(),
        _ => *value = mutator.random.u8(..200).div_euclid(mutator.random.u8(1..20)).into(),
    }
}
