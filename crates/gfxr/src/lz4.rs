//! A raw LZ4 block as a stream.
//!
//! One block holds a whole resource, which may have gigabytes, and the LZ4 crates unpack a raw block only in one piece.

use std::io::{self, BufRead, Read};

/// How far back a match can start.
const REACH: usize = 1 << 16;
const SHORTEST_MATCH: usize = 4;
/// A length of this much in a token goes on in the bytes after it.
const LONG: u8 = 15;

pub struct Lz4<R> {
    input: R,
    /// The latest output, of which `given` bytes have been read.
    window: Vec<u8>,
    given: usize,
    next: Next,
}

#[derive(Clone, Copy)]
enum Next {
    Token,
    Literals { left: usize, token: u8 },
    Match { left: usize, distance: usize },
    End,
}

impl<R: BufRead> Lz4<R> {
    pub fn new(input: R) -> Self {
        Self { input, window: Vec::new(), given: 0, next: Next::Token }
    }

    fn byte(&mut self) -> io::Result<u8> {
        let byte = *self.input.fill_buf()?.first().ok_or(io::ErrorKind::UnexpectedEof)?;
        self.input.consume(1);
        Ok(byte)
    }

    fn length(&mut self, start: u8) -> io::Result<usize> {
        let (mut length, mut goes_on) = (usize::from(start), start == LONG);
        while goes_on {
            let more = self.byte()?;
            (length, goes_on) = (length.saturating_add(more.into()), more == u8::MAX);
        }
        Ok(length)
    }

    fn step(&mut self) -> io::Result<Next> {
        Ok(match self.next {
            Next::Token => {
                let token = self.byte()?;
                Next::Literals { left: self.length(token >> 4)?, token }
            }
            Next::Literals { left: 0, .. } if self.input.fill_buf()?.is_empty() => Next::End,
            Next::Literals { left: 0, token } => {
                let distance = usize::from(u16::from_le_bytes([self.byte()?, self.byte()?]));
                if !(1..=self.window.len()).contains(&distance) {
                    return Err(io::Error::other("an LZ4 match starts outside the data"));
                }
                Next::Match { left: self.length(token & LONG)?.saturating_add(SHORTEST_MATCH), distance }
            }
            Next::Literals { left, token } => {
                let available = self.input.fill_buf()?;
                let count = left.min(available.len());
                if count == 0 {
                    return Err(io::ErrorKind::UnexpectedEof.into());
                }
                self.window.extend_from_slice(&available[..count]);
                self.input.consume(count);
                Next::Literals { left: left - count, token }
            }
            Next::Match { left, distance } => {
                let (start, count) = (self.window.len() - distance, left.min(distance));
                self.window.extend_from_within(start..start + count);
                // A match that overlaps itself repeats a pattern, which now stands there twice.
                let distance = if 2 * distance <= REACH { 2 * distance } else { distance };
                if count == left { Next::Token } else { Next::Match { left: left - count, distance } }
            }
            Next::End => Next::End,
        })
    }
}

impl<R: BufRead> Read for Lz4<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.given > 4 * REACH {
            self.window.drain(..self.given - REACH);
            self.given = REACH;
        }
        while self.window.len() - self.given < out.len().min(REACH) && !matches!(self.next, Next::End) {
            self.next = self.step()?;
        }
        let count = (&self.window[self.given..]).read(out)?;
        self.given += count;
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unpack(block: &[u8]) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        Lz4::new(io::BufReader::with_capacity(100, block)).read_to_end(&mut bytes).map(|_| bytes)
    }

    #[test]
    fn unpacks_what_another_implementation_packed() {
        let (mut random, mut bytes) = (fastrand::Rng::with_seed(1), Vec::new());
        while bytes.len() < 4 << 20 {
            let [period, length] = [17, 19].map(|bits| 1 << random.usize(..bits)).map(|most| random.usize(1..=most));
            let pattern = Vec::from_iter((0..period).map(|_| random.u8(..)));
            bytes.extend(pattern.iter().cycle().take(length));
        }
        for length in [0, 1, 20, 70_000, bytes.len()] {
            assert!(unpack(&lz4_flex::compress(&bytes[..length])).is_ok_and(|found| found == bytes[..length]));
        }
    }

    #[test]
    fn refuses_a_match_before_the_start_and_a_cut_block() {
        for block in [&[0x10, 7, 2, 0, 0][..], &[0x10, 7, 0, 0, 0], &[0x20, 7], &[0x10, 7, 1], &[0xf0, 255]] {
            assert!(unpack(block).is_err(), "{block:?}");
        }
    }
}
