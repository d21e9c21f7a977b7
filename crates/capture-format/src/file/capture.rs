//! Opening and checking a file.

use std::any::Any;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use super::chunk::{ChunkLocation, Kind, Source, Unpacker};
use super::index::Index;
use super::signature::{SIGNATURE_BYTES, TRAILER_BYTES, check_signature, index_place};
use super::{Completeness, Error, Records, Summary};
use crate::record::decode;

/// An open capture file. Clones share it.
#[derive(Clone, Debug)]
pub struct Capture(Arc<Opened>);

#[derive(Debug)]
struct Opened {
    source: Source,
    index: Index,
    /// Where the index is, or would have been.
    end: ChunkLocation,
    summary: Summary,
    /// Of the file that the user knows.
    size: u64,
    attached: Mutex<Vec<Arc<dyn Any + Send + Sync>>>,
}

impl Capture {
    /// Reads the header and the index. If the index is missing, reads the records to rebuild it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::read(Source::open(path.as_ref())?, None)
    }

    /// Opens a file that was converted from `original`, whose path and size the capture then gives as its own.
    #[doc(hidden)]
    pub fn open_as(path: &Path, original: &Path, original_size: u64) -> Result<Self, Error> {
        let mut source = Source::open(path)?;
        source.path = original.into();
        Self::read(source, Some(original_size))
    }

    fn read(source: Source, size: Option<u64>) -> Result<Self, Error> {
        let mut start = vec![0; source.length.min(SIGNATURE_BYTES as u64) as usize];
        source.read_at(0, &mut start)?;
        check_signature(&source.path, &start)?;

        let mut content = Vec::new();
        Unpacker::default().unpack_at(&source, ChunkLocation::FIRST, Kind::Header, &mut content)?;
        let header =
            decode(&mut &content[..]).ok_or_else(|| source.damaged(ChunkLocation::FIRST, "is not a valid header"))?;

        let (index, end, completeness) = match stored_index(&source) {
            Some((index, end)) => (index, end, Completeness::Closed),
            None => {
                let (index, end) = Index::rebuild(&source, |_| {})?;
                (index, end, Completeness::Recovered { ignored_bytes: source.length - end.offset })
            }
        };
        let summary = index.tally.summarize(header, completeness);
        let size = size.unwrap_or(source.length);
        Ok(Self(Arc::new(Opened { size, source, index, end, summary, attached: Mutex::default() })))
    }

    /// The one value of this type that all clones share. Readers keep there what they have learned of the file.
    #[doc(hidden)]
    pub fn attached<T: Any + Default + Send + Sync>(&self) -> Arc<T> {
        let mut attached = self.0.attached.lock().unwrap_or_else(PoisonError::into_inner);
        attached.iter().find_map(|value| Arc::clone(value).downcast().ok()).unwrap_or_else(|| {
            let value = Arc::<T>::default();
            attached.push(value.clone());
            value
        })
    }

    /// For a reader that looks only at calls and at sizes. See [`Records::set_reads_contents`].
    #[doc(hidden)]
    pub fn records_without_contents(&self) -> Records {
        let mut records = self.records();
        records.set_reads_contents(false);
        records
    }

    pub fn path(&self) -> &Path {
        &self.0.source.path
    }

    /// The size of the file in bytes.
    pub fn size(&self) -> u64 {
        self.0.size
    }

    pub fn summary(&self) -> &Summary {
        &self.0.summary
    }

    /// A reader at the first record. Readers do not disturb each other.
    #[doc(hidden)]
    pub fn records(&self) -> Records {
        Records::new(self.clone())
    }

    /// Checks every chunk, record and payload, and that the index agrees with them.
    ///
    /// `progress` is told the work done and the work in all. A recovered capture passes if its whole chunks do.
    pub fn verify(&self, mut progress: impl FnMut(u64, u64)) -> Result<(), Error> {
        let Opened { source, index, end, .. } = &*self.0;
        let total = 2 * source.length;
        let (rebuilt, rebuilt_end) = Index::rebuild(source, |done| progress(done / 2, total))?;
        if rebuilt_end != *end {
            return Err(source.damaged(rebuilt_end, "is missing or cut short"));
        }
        if rebuilt != *index {
            return Err(source.damaged(*end, "is an index that disagrees with the records"));
        }
        // Records reach most chunks of payloads, but not those at the end of a recovered capture.
        let (mut unpacker, mut content) = (Unpacker::default(), Vec::new());
        for &place in &index.payload_chunks {
            unpacker.unpack_at(source, place, Kind::Payloads, &mut content)?;
            progress((source.length + place.offset) / 2, total);
        }
        let (mut records, mut reported) = (self.records(), 0);
        while records.next()?.is_some() {
            let (done, _) = records.progress();
            if done != reported {
                progress(source.length + done, total);
                reported = done;
            }
        }
        progress(total, total);
        Ok(())
    }

    pub(super) fn source(&self) -> &Source {
        &self.0.source
    }

    pub(super) fn index(&self) -> &Index {
        &self.0.index
    }
}

/// The index that the trailer points at, if both are sound.
fn stored_index(source: &Source) -> Option<(Index, ChunkLocation)> {
    let trailer_offset = source.length.checked_sub(TRAILER_BYTES as u64)?;
    let mut trailer = [0; TRAILER_BYTES];
    source.read_at(trailer_offset, &mut trailer).ok()?;
    let chunk = source.chunk_at(index_place(&trailer)?).ok()??;
    if chunk.kind != Kind::Index || chunk.next_place().offset != trailer_offset {
        return None;
    }
    let mut content = Vec::new();
    Unpacker::default().unpack(source, &chunk, &mut content).ok()?;
    let mut content = &content[..];
    let mut index: Index = decode(&mut content)?;
    if !content.is_empty() {
        index.tally.appendix = decode(&mut content)?;
    }
    // Chunks in order cannot be listed twice, which would let a small file take for ever to read.
    let in_order = index.record_chunks.is_sorted_by(|first, second| first.place.offset < second.place.offset);
    let in_file = index.record_chunks.last().is_none_or(|last| last.place.offset < chunk.place.offset);
    (in_order && in_file).then_some((index, chunk.place))
}
