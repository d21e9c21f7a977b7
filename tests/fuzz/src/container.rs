//! The chunks, records and index of a capture. The framing here follows `docs/format.md`, and shares no code.

use vkscope_capture_format::Capture;
use zstd::zstd_safe::CParameter;

use crate::{Mutator, scratch};

pub fn run(input: &[u8]) -> bool {
    let Ok(capture) = Capture::open(scratch::holding(input)) else { return false };
    let mut records = capture.records();
    if records.skip_to_frame(capture.summary().frames).is_ok() {
        while let Ok(Some(_)) = records.next() {
            records.progress();
        }
    }
    capture.verify(|_, _| {}).is_ok()
}

#[derive(Clone)]
pub struct Chunk {
    pub kind: [u8; 4],
    pub content: Vec<u8>,
    /// A false size for its content.
    pub claim: Option<u32>,
}

pub fn change(input: &[u8], mutator: &mut Mutator) -> Option<Vec<u8>> {
    let (mut rest, mut chunks) = (input.get(12..)?, Vec::new());
    while let Some(prefix) = rest.split_off(..32) {
        let stored = rest.split_off(..u32::from_le_bytes(*prefix[4..].first_chunk()?) as usize)?;
        let content = zstd::bulk::decompress(stored, 1 << 20).ok()?;
        chunks.push(Chunk { kind: *prefix.first_chunk()?, content, claim: None });
    }
    mutator.change_one(&mut chunks, |chunk, mutator| match mutator.random.u8(..16) {
        0 => chunk.claim = Some(mutator.edge() as u32),
        _ => chunk.content = mutator.with_other_number(&chunk.content),
    });
    Some(framed(chunks))
}

/// A file of these chunks, with sound checksums.
pub fn framed(chunks: Vec<Chunk>) -> Vec<u8> {
    // With the writer's settings a chunk keeps its size, so that the index still finds those behind it.
    let mut compressor = zstd::bulk::Compressor::new(3).expect("a valid level");
    compressor.set_parameter(CParameter::WindowLog(22)).expect("a valid window");
    let (mut file, mut trailer) = (b"\x89VKCAP\r\n\x01\0\0\0".to_vec(), Vec::new());
    for (number, Chunk { kind, content, claim }) in (0_u64..).zip(chunks) {
        if kind == *b"INDX" {
            trailer = [number.to_le_bytes(), (file.len() as u64).to_le_bytes(), *b"VKCAPEND"].concat();
        }
        let stored = compressor.compress(&content).expect("any bytes compress");
        let sizes = [stored.len() as u32, claim.unwrap_or(content.len() as u32)].map(u32::to_le_bytes);
        let fields = [&kind, sizes.as_flattened(), &blake3::hash(&stored).as_bytes()[..16]].concat();
        let checksum = blake3::hash(&[&fields[..], &number.to_le_bytes()].concat());
        file.extend([&fields, &checksum.as_bytes()[..4], &stored].concat());
    }
    [file, trailer].concat()
}
