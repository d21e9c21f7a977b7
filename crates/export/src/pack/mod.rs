//! Many files in one compressed stream, with changed ones stored as their changes. `docs/packs.md` has the format.
//!
//! Knows nothing of Vulkan. Its files are scripts, since a page that is opened from disk can load nothing else.

#![forbid(unsafe_code)]

pub mod delta;
mod reader;
mod script;
mod writer;

use serde::{Deserialize, Serialize};

pub use reader::Reader;
pub use script::Script;
pub use writer::{Base, Writer};

pub const FOLDER: &str = "pack";
const VERSION: u32 = 1;
/// The stream is split into blocks of this size, each compressed by itself.
const BLOCK_BYTES: usize = 1 << 20;

/// `D` is what the caller keeps with an entry.
#[derive(Serialize, Deserialize)]
struct Index<D> {
    version: u32,
    entries: Vec<Entry<D>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry<D> {
    pub name: String,
    /// In the stream.
    start: u64,
    length: u64,
    /// The position of an earlier entry, to which this one is a change.
    #[serde(skip_serializing_if = "Option::is_none")]
    base: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<D>,
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    /// Each version changes a few places of the one before it.
    fn packed(folder: &Path, seed: u64, size: usize) -> Vec<Vec<u8>> {
        let (mut random, mut writer) = (fastrand::Rng::with_seed(seed), Writer::<u8>::default());
        let mut versions = vec![Vec::from_iter((0..size).map(|_| random.u8(..)))];
        writer.add("0".into(), None, &versions[0], None);
        for position in 0..40 {
            let (old, mut new) = (&versions[position], versions[position].clone());
            for _ in 0..random.usize(..4).min(size) {
                let start = random.usize(..size);
                let end = size.min(start + random.usize(..1 + size / 3));
                random.fill(&mut new[start..end]);
            }
            let mut change = delta::Change::default();
            change.write(&mut old.clone(), 0, &new, drop);
            let base = Base { position, change: &change };
            writer.add(versions.len().to_string(), None, &new, Some(base));
            versions.push(new);
        }
        fs::create_dir(folder.join(FOLDER)).unwrap();
        for script in writer.finish().unwrap() {
            script.write(fs::File::create(folder.join(script.path())).unwrap()).unwrap();
        }
        versions
    }

    #[test]
    fn every_version_comes_back_in_any_order() {
        for (seed, size) in (0..).zip([0, 1, 127, 128, 129, 5000, 300_001]) {
            let folder = tempfile::tempdir().unwrap();
            let mut versions = Vec::from_iter(packed(folder.path(), seed, size).into_iter().enumerate());
            fastrand::Rng::with_seed(seed).shuffle(&mut versions);
            let mut reader = Reader::<u8>::open(folder.path()).unwrap();
            for (number, expected) in versions {
                let position = reader.find(&number.to_string()).unwrap();
                assert!(*reader.read(position).unwrap() == expected, "version {number} of {size} bytes");
            }
        }
    }

    #[test]
    fn a_flipped_bit_is_an_error_and_never_other_bytes() {
        let folder = tempfile::tempdir().unwrap();
        let (versions, mut random, mut errors) = (packed(folder.path(), 1, 2000), fastrand::Rng::with_seed(2), 0);
        for path in ["pack/index.js", "pack/000000.js"].map(|file| folder.path().join(file)) {
            let sound = fs::read(&path).unwrap();
            for _ in 0..50 {
                let mut damaged = sound.clone();
                damaged[random.usize(..sound.len())] ^= 1 << random.u8(..8);
                fs::write(&path, damaged).unwrap();
                match Reader::<u8>::open(folder.path()).and_then(|mut reader| reader.read(40)) {
                    Ok(bytes) => assert!(*bytes == versions[40]),
                    Err(error) => errors += usize::from(error.to_string().contains(".js")),
                }
            }
            fs::write(&path, sound).unwrap();
        }
        assert!(errors > 90, "{errors}");
    }
}
