//! Reads what buffers, images and memory hold at a trim point, as the records of a snapshot.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use vkscope_capture_format::{MAX_BUFFER_CONTENTS_BYTES, Record, image_pieces};
use vkscope_image::Aspect;
use vkscope_registry::vk::{self, ImageLayout};
use vkscope_state::{BufferRange, State};

use super::gpu_of;
use super::restore::mapped_at;
use crate::adapter::layout;
use crate::gpu::Gpu;
use crate::probe::has_memory;
use crate::recorder::Recorder;
use crate::{Error, Map, Probe, ReadId, Reading, Receiver, Subresource};

/// Takes each record as soon as it has been read.
pub type Sink<'s> = dyn FnMut(&Record<'_>) -> Result<(), Error> + 's;

/// Reads the contents of all devices, which are idle. Bytes are as the captured program would have seen them.
pub struct Contents<'c> {
    pub(super) state: &'c State,
    pub(super) gpus: &'c mut Map<vk::DeviceId, Gpu>,
    pub(super) next_read: &'c mut ReadId,
}

fn pieces(range: Range<u64>) -> impl Iterator<Item = Range<u64>> {
    let most = MAX_BUFFER_CONTENTS_BYTES as u64;
    range.clone().step_by(MAX_BUFFER_CONTENTS_BYTES).map(move |start| start..range.end.min(start.saturating_add(most)))
}

impl Contents<'_> {
    pub fn memory(&mut self, id: vk::DeviceMemoryId, range: Range<u64>, sink: &mut Sink) -> Result<(), Error> {
        let gpu = gpu_of(self.gpus, self.state, "memory", id.0)?;
        pieces(range).try_for_each(|piece| {
            let data = &gpu.read_memory(self.state, id, piece.clone())?;
            sink(&Record::MemoryWrite { memory: id.0, offset: piece.start, data })
        })
    }

    /// A buffer that has no memory has no contents.
    pub fn buffer(&mut self, buffer: vk::BufferId, sink: &mut Sink) -> Result<(), Error> {
        let (state, gpu) = (self.state, gpu_of(self.gpus, self.state, "buffer", buffer.0)?);
        let size = state.buffer(buffer).filter(|_| has_memory(gpu, state, buffer.0)).map_or(0, |buffer| buffer.size);
        for piece in pieces(0..size) {
            // A mapping remembers what the program wrote there, even a descriptor that has since changed its meaning.
            if let Some(at) = mapped_at(state, buffer) {
                let range = at.offset.saturating_add(piece.start)..at.offset.saturating_add(piece.end);
                let data = &gpu.read_memory(state, at.memory, range)?;
                sink(&Record::BufferContents { buffer: buffer.0, offset: piece.start, data })?;
                continue;
            }
            let range = BufferRange { buffer, offset: piece.start, size: piece.end - piece.start };
            let read = read_now(gpu, state, self.next_read, |probe, receiver| probe.buffer(range, receiver))?;
            let mut data =
                read.map_err(|cause| Error::Device(format!("buffer {} cannot be read: {cause}", buffer.0)))?;
            gpu.to_captured(state, buffer, &mut data);
            sink(&Record::BufferContents { buffer: buffer.0, offset: piece.start, data: &data })?;
        }
        Ok(())
    }

    /// The tightly packed results of queries that have ended.
    pub fn query_results(
        &mut self,
        pool: vk::QueryPoolId,
        queries: Range<u32>,
        flags: vk::QueryResultFlags,
    ) -> Result<Vec<u8>, Error> {
        let (gpu, mut data) = (gpu_of(self.gpus, self.state, "query pool", pool.0)?, Vec::new());
        for query in queries.filter(|_| self.state.query_pool(pool).is_some_and(|pool| pool.has_plain_results())) {
            data.extend(gpu.query_result(self.state, pool, query, flags)?);
        }
        Ok(data)
    }

    /// Of an image that has lost its memory to an alias, only the layout is given. Likewise, with a note, if it cannot
    /// be read.
    pub fn image(&mut self, image: vk::ImageId, sink: &mut Sink) -> Result<(), Error> {
        let (state, gpu) = (self.state, gpu_of(self.gpus, self.state, "image", image.0)?);
        let Some(described) = state.image(image).filter(|_| has_memory(gpu, state, image.0)) else { return Ok(()) };
        let aspects = Aspect::of(described.format);
        for (mip, layer) in (0..described.mips).flat_map(|mip| (0..described.layers).map(move |layer| (mip, layer))) {
            for &aspect in &aspects {
                let held: ImageLayout = described.layouts(mip, layer)[usize::from(aspect == Aspect::Stencil)];
                // It is still as it was made, and what the host wrote to it is in its memory.
                if !vkscope_transfer::is_reachable(layout(held)) {
                    continue;
                }
                let of = Subresource { image, aspect, mip, layer };
                let read = match state.is_stale(image, mip, layer) {
                    true => Ok(Vec::new()),
                    false => read_now(gpu, state, self.next_read, |probe, receiver| probe.image(of, receiver))?,
                };
                if let Err(cause) = &read {
                    sink(&Record::Note(&format!("what image {} held at the trim point is missing: {cause}", image.0)))?;
                }
                let (image, aspect, layout) = (image.0, aspect.mask(), held.0);
                image_pieces(&read.unwrap_or_default())
                    .try_for_each(|data| sink(&Record::ImageContents { image, aspect, mip, layer, layout, data }))?;
            }
        }
        Ok(())
    }
}

/// Waits for one read. The inner error tells why it is impossible.
pub fn read_now(
    gpu: &mut Gpu,
    state: &State,
    next_read: &mut ReadId,
    read: impl FnOnce(&mut Probe, Receiver) -> Result<Reading, Error>,
) -> Result<Result<Vec<u8>, String>, Error> {
    let (mut recorder, received) = (Recorder::new(gpu, None), Rc::new(Cell::new(Vec::new())));
    let (mut probe, shared) = (Probe { state, recorder: &mut recorder, next_read }, received.clone());
    probe.forget_reads();
    let receiver = Box::new(move |bytes: &mut [u8]| {
        shared.set(bytes.to_vec());
        Ok(())
    });
    let reading = read(&mut probe, receiver)?;
    // The observer has not seen these bytes, so they must not count as unchanged.
    probe.forget_reads();
    if recorder.is_interrupted() {
        recorder.finish()?;
    }
    gpu.submissions.wait_for_reads()?;
    Ok(if let Reading::Impossible(cause) = reading { Err(cause) } else { Ok(received.take()) })
}
