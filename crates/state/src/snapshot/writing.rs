//! The passes that write a trimmed capture, in their order.

use vkscope_capture_format::{Capture, Record, Writer};

use crate::snapshot::{Error, LiveObjects};

impl LiveObjects {
    /// Writes a self-contained capture, trimmed after the records that have been taken. More can be taken afterwards.
    ///
    /// `rest` holds, in this order:
    /// 1. What there was at the trim point. Whatever the frames do not touch is dropped, so it may hold everything.
    ///    - First [`Record::MemoryWrite`]s for host-visible memory. Later writes are differences from these bytes, so
    ///      they must cover all that is not zero and that no record below covers: linear images, and free ranges.
    ///    - [`Record::BufferContents`] for each bound buffer, unless memory writes have covered it.
    ///    - [`Record::ImageContents`] for each aspect of each subresource whose layout is not `UNDEFINED`.
    ///    - A `vkGetQueryPoolResults` as a [`Record::Query`], in each width, for the queries that have a result.
    /// 2. A [`Record::SnapshotEnd`].
    /// 3. The records of the run from the trim point on, for as many frames as are wanted.
    pub fn write(&self, rest: &Capture, out: &mut Writer) -> Result<(), Error> {
        let mut referenced = self.referenced();
        each_frame_record(rest, |record| referenced.take(record).map(|()| true))?;
        let mut initial_state = referenced.finish()?;
        let mut first_uses = initial_state.analyze_first_uses()?;
        each_frame_record(rest, |record| first_uses.take(record).map(|()| !first_uses.is_over()))?;
        initial_state.drop_cleared(first_uses);
        initial_state.write_objects(out)?;
        let (mut records, mut is_in_frames) = (rest.records(), false);
        while let Some((_, record)) = records.next()? {
            match record {
                _ if is_in_frames => initial_state.write_frame_record(&record, out)?,
                Record::SnapshotEnd { frame } => {
                    initial_state.write_end(frame, out)?;
                    is_in_frames = true;
                }
                _ => initial_state.write_contents(&record, out)?,
            }
        }
        Ok(())
    }
}

/// Visits the records after the end of the snapshot, until `visit` returns false.
fn each_frame_record(rest: &Capture, mut visit: impl FnMut(&Record<'_>) -> Result<bool, Error>) -> Result<(), Error> {
    let (mut records, mut is_in_frames) = (rest.records(), false);
    while let Some((_, record)) = records.next()?
        && (!is_in_frames || visit(&record)?)
    {
        is_in_frames |= matches!(record, Record::SnapshotEnd { .. });
    }
    Ok(())
}
