//! Reading files, and comparing them without printing megabytes.

use std::collections::BTreeMap;
use std::fs;
use std::io::Cursor;
use std::path::Path;

/// Contents by relative path.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn read_files(folder: &Path) -> Files {
    let mut files = Files::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        if path.is_dir() {
            files.extend(read_files(&path).into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else {
            files.insert(name, fs::read(path).unwrap());
        }
    }
    files
}

pub fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

#[track_caller]
pub fn assert_same_bytes(found: &[u8], expected: &[u8], what: &str) {
    assert_eq!(found.len(), expected.len(), "the size of {what}");
    if found != expected {
        let wrong: Vec<_> = (0..found.len()).filter(|&at| found[at] != expected[at]).collect();
        let (count, at) = (wrong.len(), wrong[0]);
        panic!("{what}: {count} of {} bytes differ; byte {at} is {}, not {}", found.len(), found[at], expected[at]);
    }
}

#[track_caller]
pub fn assert_same_files(found: &Files, expected: &Files) {
    assert_eq!(Vec::from_iter(found.keys()), Vec::from_iter(expected.keys()));
    found.iter().for_each(|(name, bytes)| assert_same_bytes(bytes, &expected[name], name));
}

/// A screenshot is opaque, as the window was, so it has no alpha to compare.
#[track_caller]
pub fn assert_shows(png: &[u8], rgba: &[u8], what: &str) {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut texels = vec![0; reader.output_buffer_size().unwrap()];
    let channels = reader.next_frame(&mut texels).unwrap().color_type.samples();
    assert!(channels >= 3, "{what} is not in colour");
    let expected: Vec<u8> = rgba.chunks(4).flat_map(|texel| &texel[..channels]).copied().collect();
    assert_same_bytes(&texels, &expected, what);
}
