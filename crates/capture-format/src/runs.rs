//! Many short writes to one allocation, as the body of one [`Record::MemoryWrites`].
//!
//! Where the device may be writing too, the layer records only the words that the program has changed. That can be
//! tens of thousands of runs in a frame, and a record for each would cost more than their bytes do.

use crate::Record;

/// A longer write stands alone, so that it can be stored as a payload.
const MAX_RUN_BYTES: usize = 4095;
const MAX_BODY_BYTES: usize = 256 << 10;
/// The gap before a run and its length, 16 bits each.
const PREFIX_BYTES: usize = 4;

/// Turns writes to one allocation into as few records as it can, in the same order.
pub struct WriteBatcher<F: FnMut(&Record)> {
    memory: u64,
    /// Where the first run begins and the last one ends.
    offset: u64,
    end: u64,
    runs: Vec<u8>,
    emit: F,
}

impl<F: FnMut(&Record)> WriteBatcher<F> {
    pub fn new(memory: u64, emit: F) -> Self {
        Self { memory, offset: 0, end: 0, runs: Vec::new(), emit }
    }

    #[inline]
    pub fn write(&mut self, offset: u64, data: &[u8]) {
        if data.len() > MAX_RUN_BYTES {
            self.flush();
            return (self.emit)(&Record::MemoryWrite { memory: self.memory, offset, data });
        }
        let gap = offset.checked_sub(self.end).and_then(|gap| u16::try_from(gap).ok());
        let gap = gap.filter(|_| (1..MAX_BODY_BYTES).contains(&self.runs.len())).unwrap_or_else(|| {
            self.flush();
            self.offset = offset;
            0
        });
        self.runs.extend_from_slice([gap, data.len() as u16].map(u16::to_le_bytes).as_flattened());
        self.runs.extend_from_slice(data);
        self.end = offset + data.len() as u64;
    }

    /// Must follow the last write.
    pub fn flush(&mut self) {
        let (memory, offset) = (self.memory, self.offset);
        match first_run(&self.runs) {
            None => return,
            Some((_, data, [])) => (self.emit)(&Record::MemoryWrite { memory, offset, data }),
            Some(_) => (self.emit)(&Record::MemoryWrites { memory, offset, runs: &self.runs }),
        }
        self.runs.clear();
    }
}

/// The gap before the first run, its bytes, and the runs after it.
pub(crate) fn first_run(runs: &[u8]) -> Option<(u64, &[u8], &[u8])> {
    let (&[gap_low, gap_high, low, high], rest) = runs.split_first_chunk::<PREFIX_BYTES>()?;
    let (data, rest) = rest.split_at_checked(u16::from_le_bytes([low, high]).into())?;
    Some((u16::from_le_bytes([gap_low, gap_high]).into(), data, rest))
}
