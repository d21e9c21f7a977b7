//! Finds the vertices that a draw's indices name, and so the bytes of its vertex buffers that it fetches.

use std::cell::OnceCell;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use vkscope_replay::{Draw, Error, Probe, ReadId, Reading, Source};
use vkscope_state::{BufferRange, PipelineState, Slot, VertexArguments, index_bytes};

/// Forgetting reads costs only time.
const MAX_READS: usize = 1 << 16;

/// The lowest index and the highest, once they have been read. `None` if all are restarts.
type Span = Rc<OnceCell<Option<RangeInclusive<u32>>>>;

/// Of each part, with its vertex offset.
pub struct NamedVertices(Vec<(Span, i32)>);

impl NamedVertices {
    /// Of each part that has any. `None` if some indices could not be read.
    pub fn ranges(&self) -> Option<Vec<Range<u64>>> {
        let mut all = Vec::new();
        for (span, offset) in &self.0 {
            let Some(span) = span.get()? else { continue };
            let [first, last] = [span.start(), span.end()].map(|index| u64::from(index.wrapping_add_signed(*offset)));
            all.push((first <= last).then_some(first..last + 1)?);
        }
        Some(all)
    }
}

/// By the bytes, the size of an index, and whether the highest value restarts.
#[derive(Default)]
pub struct IndexReads(FxHashMap<(BufferRange, u64, bool), (ReadId, Span)>);

impl IndexReads {
    /// `None` if the draw has no indices or no vertex buffers, or if its indices lie outside their buffer.
    pub fn start(
        &mut self,
        draw: &Draw,
        parts: &[VertexArguments],
        probe: &mut Probe,
    ) -> Result<Option<NamedVertices>, Error> {
        let (Some(binding), Some(PipelineState::Graphics(state))) = (&draw.bindings.index_buffer, &draw.bindings.state)
        else {
            return Ok(None);
        };
        let (Slot::Index { index_type, .. }, Some(bound)) = (&binding.slot, binding.target.buffer_range()) else {
            return Ok(None);
        };
        let size = index_bytes(*index_type);
        let is_inside = |part: &VertexArguments| (u64::from(part.first) + u64::from(part.count)) * size <= bound.size;
        if draw.bindings.vertex_buffers.is_empty() || !parts.iter().all(is_inside) {
            return Ok(None);
        }
        let span = |part: &VertexArguments| {
            let range = BufferRange {
                offset: bound.offset + u64::from(part.first) * size,
                size: u64::from(part.count) * size,
                ..bound
            };
            Ok((self.span((range, size, state.input_assembly.primitive_restart), probe)?, part.vertex_offset))
        };
        parts.iter().map(span).collect::<Result<_, _>>().map(|spans| Some(NamedVertices(spans)))
    }

    fn span(
        &mut self,
        key @ (range, size, restarts): (BufferRange, u64, bool),
        probe: &mut Probe,
    ) -> Result<Span, Error> {
        let source = Source::Buffer(range);
        if let Some((_, span)) = self.0.get(&key).filter(|(read, _)| Some(*read) == probe.unchanged(source)) {
            return Ok(Rc::clone(span));
        } else if self.0.len() >= MAX_READS {
            self.0.clear();
        }
        let span = Span::default();
        let target = Rc::clone(&span);
        let find = move |bytes: &mut [u8]| {
            target.get_or_init(|| match size {
                1 => span_of::<1>(bytes, restarts),
                2 => span_of::<2>(bytes, restarts),
                _ => span_of::<4>(bytes, restarts),
            });
            Ok(())
        };
        probe.forget(source);
        if let Reading::Started(read) = probe.buffer(range, Box::new(find))? {
            self.0.insert(key, (read, Rc::clone(&span)));
        }
        Ok(span)
    }
}

fn span_of<const SIZE: usize>(bytes: &[u8], restarts: bool) -> Option<RangeInclusive<u32>> {
    let words = bytes.as_chunks::<SIZE>().0.iter().filter(|word| !restarts || **word != [u8::MAX; SIZE]);
    let indices = words.map(|word| word.iter().rev().fold(0, |index, &byte| index << 8 | u32::from(byte)));
    let (min, max) = indices.fold((u32::MAX, 0), |(min, max), index| (min.min(index), max.max(index)));
    (min <= max).then_some(min..=max)
}
