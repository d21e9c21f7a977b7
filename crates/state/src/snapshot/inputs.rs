//! The bytes that builds of acceleration structures read, kept in a temporary file. Equal pieces are stored once.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use rangemap::RangeSet;

use crate::snapshot::Map;

const PIECE_BYTES: usize = 1 << 20;

type Hash = [u8; 32];

#[derive(Default)]
pub struct Inputs {
    file: Option<File>,
    end: u64,
    free: RangeSet<u64>,
    /// Where each piece is in the file, and how many times `builds` names it.
    pieces: Map<Hash, (u64, usize)>,
    /// By the number of the build command: device addresses, and what was at them.
    builds: Map<u64, Vec<(Range<u64>, Hash)>>,
    /// Grows with each piece that is added, whether or not it is new.
    pub added: u64,
}

impl Inputs {
    pub fn add(&mut self, build: u64, mut address: u64, data: &[u8]) -> io::Result<()> {
        for bytes in data.chunks(PIECE_BYTES) {
            let (hash, size) = (*blake3::hash(bytes).as_bytes(), bytes.len() as u64);
            let Some(end) = address.checked_add(size) else { break };
            match self.pieces.get_mut(&hash) {
                Some((_, users)) => *users += 1,
                None => {
                    let offset = self.store(bytes)?;
                    self.pieces.insert(hash, (offset, 1));
                }
            }
            self.builds.entry(build).or_default().push((address..end, hash));
            (address, self.added) = (end, self.added + size);
        }
        Ok(())
    }

    fn store(&mut self, bytes: &[u8]) -> io::Result<u64> {
        let size = bytes.len() as u64;
        let offset = self.free.iter().find(|gap| gap.end - gap.start >= size).map_or(self.end, |gap| gap.start);
        let mut file = match &self.file {
            Some(file) => file,
            None => self.file.insert(tempfile::tempfile()?),
        };
        file.seek(SeekFrom::Start(offset))?;
        file.write_all(bytes)?;
        self.free.remove(offset..offset + size);
        self.end = self.end.max(offset + size);
        Ok(offset)
    }

    /// Frees the room of the builds that are not needed.
    pub fn retain(&mut self, is_needed: impl Fn(u64) -> bool) {
        for (addresses, hash) in self.builds.extract_if(|build, _| !is_needed(*build)).flat_map(|(_, pieces)| pieces) {
            let Some((offset, users)) = self.pieces.get_mut(&hash) else { continue };
            *users -= 1;
            if *users == 0 {
                self.free.insert(*offset..*offset + (addresses.end - addresses.start));
                self.pieces.remove(&hash);
            }
        }
    }

    /// The addresses whose bytes are known.
    pub fn addresses(&self, build: u64) -> RangeSet<u64> {
        self.builds.get(&build).into_iter().flatten().map(|(addresses, _)| addresses.clone()).collect()
    }

    /// Bytes that are not known are zero.
    pub fn read(&self, build: u64, wanted: Range<u64>) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; (wanted.end - wanted.start) as usize];
        for (addresses, hash) in self.builds.get(&build).into_iter().flatten() {
            let (start, end) = (addresses.start.max(wanted.start), addresses.end.min(wanted.end));
            if let Some(((offset, _), mut file)) = self.pieces.get(hash).zip(self.file.as_ref()).filter(|_| start < end)
            {
                file.seek(SeekFrom::Start(offset + (start - addresses.start)))?;
                file.read_exact(&mut bytes[(start - wanted.start) as usize..(end - wanted.start) as usize])?;
            }
        }
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_holds_only_what_is_needed_and_each_piece_once() -> io::Result<()> {
        let mut inputs = Inputs::default();
        inputs.add(0, 4096, &[255; 100])?;
        for build in 1..200 {
            inputs.add(build, 4096, &[255; 100])?;
            inputs.add(build, 4196, &[build as u8; 50])?;
            inputs.retain(|other| other == 0 || other == build);
        }
        assert_eq!(inputs.end, 100 + 2 * 50);
        assert_eq!(inputs.read(199, 4194..4198)?, [255, 255, 199, 199]);
        assert_eq!(inputs.read(0, 4194..4198)?, [255, 255, 0, 0]);
        assert!(inputs.addresses(198).is_empty());
        Ok(())
    }
}
