//! Fingerprints each readback as it completes, and keeps the bytes that a report may need.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::io;
use std::path::Path;
use std::rc::Rc;

use vkscope_export::landed::{Landed, Landing};
use vkscope_image::Aspect;
use vkscope_registry::vk::{self, BufferUsageFlags2, ImageAspectFlags};
use vkscope_replay::{Bounds, Error, Lines, Probe, ReadId, Reading, Source, Subresource};
use vkscope_state::{BufferRange, State, Target};

use crate::area::cells;
use crate::hash::{Bytes, Hash};
use crate::pack::PackWriter;
use crate::trace::{Content, ResourcePart, Shape, Trace};

/// The bytes of any range up to this size are in the trace.
const SHORT_RANGE: u64 = 1024;
/// And those of a range of a uniform buffer, up to this one.
const LONGEST_UNIFORMS: u64 = 64 << 10;
/// The latest contents of outputs are kept up to this size, or else only the last few. Dropping them costs only time.
const MAX_HELD_BYTES: u64 = 256 << 20;
/// A draw has at most this many attachments, without layers.
const MIN_HELD: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Input,
    Output,
    Result,
}

struct Arrived {
    contents: Vec<Content>,
    bytes: BTreeMap<Hash, Bytes>,
    pack: PackWriter,
    /// Results that the caller has already.
    known: HashSet<Hash>,
}

type LandedWithCells = (Landed, Option<Bytes>);

/// What a place held at its latest read, for the next to overwrite.
struct Latest {
    content: usize,
    /// Empty until it has arrived.
    landed: Rc<Cell<Option<LandedWithCells>>>,
}

pub struct Reads {
    arrived: Rc<RefCell<Arrived>>,
    latest: HashMap<ResourcePart, Latest>,
    held_bytes: u64,
    contents: HashMap<ReadId, usize>,
    given: HashMap<Hash, usize>,
    traces: bool,
    keeps_outputs: bool,
}

impl Reads {
    pub fn new(pack: &Path, known: HashSet<Hash>, traces: bool, keeps_outputs: bool) -> io::Result<Self> {
        let arrived = Rc::new(RefCell::new(Arrived {
            contents: Vec::new(),
            bytes: BTreeMap::new(),
            pack: PackWriter::create(pack)?,
            known,
        }));
        Ok(Self {
            arrived,
            latest: HashMap::new(),
            held_bytes: 0,
            contents: HashMap::new(),
            given: HashMap::new(),
            traces,
            keeps_outputs,
        })
    }

    /// The position that the content will have in the trace, or why there is none.
    ///
    /// With `within`, it has changed only inside those bounds since the content at that position.
    pub fn read(
        &mut self,
        probe: &mut Probe,
        place: ResourcePart,
        purpose: Purpose,
        within: Option<(&Bounds, usize)>,
    ) -> Result<Result<usize, String>, Error> {
        let (arrived, content) = (self.arrived.clone(), self.arrived.borrow().contents.len());
        let (traces, keeps) = (self.traces, purpose == Purpose::Output && self.keeps_outputs);
        let (is_inline, latest) = (traces && is_short(probe.state, place), self.latest.get(&place));
        let within = within.filter(|(_, since)| latest.is_some_and(|latest| latest.content == *since));
        let previous = latest.map(|latest| latest.content);
        let held = latest.map(|latest| Rc::clone(&latest.landed)).unwrap_or_default();
        let (target, mut open) = (Rc::clone(&held), None);
        let receiver = move |lines: Lines| {
            let begin = || {
                let (before, cells) = target.take().unzip();
                let landing = Landing::over(before);
                (if traces { landing.counted() } else { landing }, cells.flatten())
            };
            open.get_or_insert_with(begin).0.write(lines);
            let Some((landing, old_cells)) = open.take_if(|_| lines.is_last) else { return Ok(()) };
            let ((landed, spans), mut arrived) = (landing.finish(), arrived.borrow_mut());
            let (hash, bytes) = (Hash::from(landed.hash()), &landed.bytes);
            let since = |shape: Shape| old_cells.as_ref().zip(shape.surface().region_around(&spans).ok());
            let cells = place.shape().filter(|_| traces).and_then(|shape| cells(shape, bytes, since(shape)));
            arrived.contents[content] =
                Content { hash, cells: cells.clone(), changed: previous.zip(landed.changed_bytes) };
            if is_inline && purpose != Purpose::Result {
                arrived.bytes.entry(hash).or_insert_with(|| Bytes(bytes.clone()));
            }
            if keeps || purpose == Purpose::Result && !arrived.known.contains(&hash) {
                arrived.pack.put(
                    hash,
                    bytes,
                    landed.since.as_ref().map(|(before, change)| ((*before).into(), change)),
                )?;
            }
            target.set(Some((landed, cells)));
            Ok(())
        };
        self.arrived.borrow_mut().contents.push(Content::default());
        // An earlier read of a result may not have kept its bytes.
        let source = place.source();
        match source {
            Source::Buffer(_) if purpose == Purpose::Result => probe.forget_reads(),
            Source::Image(of) if purpose == Purpose::Result => probe.forget_image(of),
            _ => {}
        }
        let reading = probe.lines(source, within.map(|(bounds, _)| bounds), receiver)?;
        if !matches!(reading, Reading::Started(_)) {
            self.arrived.borrow_mut().contents.pop();
        } else if purpose != Purpose::Input || self.latest.contains_key(&place) {
            self.hold(place, Latest { content, landed: held });
        }
        Ok(match reading {
            Reading::Started(read) => {
                // The next reader of a result must get its own copy too, which the trace may want inline.
                if purpose == Purpose::Result && is_inline {
                    probe.forget_reads();
                }
                Ok(*self.contents.entry(read).or_insert(content))
            }
            Reading::Unchanged(read) => self.contents.get(&read).copied().ok_or_else(|| "its read was lost".into()),
            Reading::Impossible(cause) => Err(cause),
        })
    }

    fn hold(&mut self, place: ResourcePart, latest: Latest) {
        if self.latest.insert(place, latest).is_none() {
            self.held_bytes += place.byte_size();
        }
        if self.held_bytes > MAX_HELD_BYTES && self.latest.len() > 2 * MIN_HELD {
            let mut all = Vec::from_iter(self.latest.drain());
            all.sort_unstable_by_key(|(_, latest)| std::cmp::Reverse(latest.content));
            self.latest = all.into_iter().take(MIN_HELD).collect();
            self.held_bytes = self.latest.keys().copied().map(ResourcePart::byte_size).sum();
        }
    }

    /// For bytes that are in the capture, and not on the device.
    pub fn given(&mut self, bytes: &[u8]) -> usize {
        let (hash, mut arrived) = (Hash::of(bytes), self.arrived.borrow_mut());
        *self.given.entry(hash).or_insert_with(|| {
            arrived.bytes.insert(hash, Bytes(bytes.to_vec()));
            arrived.contents.push(Content { hash, ..Content::default() });
            arrived.contents.len() - 1
        })
    }

    pub fn keep(&mut self, hash: Hash, bytes: &[u8]) -> io::Result<()> {
        self.arrived.borrow_mut().pack.put(hash, bytes, None)
    }

    /// All reads must have arrived.
    pub fn finish(&mut self, trace: &mut Trace) {
        let arrived = &mut *self.arrived.borrow_mut();
        trace.contents = std::mem::take(&mut arrived.contents);
        trace.bytes = std::mem::take(&mut arrived.bytes);
        trace.kept = std::mem::take(&mut arrived.pack.kept);
    }
}

fn is_short(state: &State, place: ResourcePart) -> bool {
    let ResourcePart::Buffer { buffer, size, .. } = place else { return false };
    let usage = state.buffer(vk::BufferId(buffer)).map(|buffer| buffer.usage).unwrap_or_default();
    size <= if usage.intersects(BufferUsageFlags2::UNIFORM_BUFFER) { LONGEST_UNIFORMS } else { SHORT_RANGE }
}

pub fn buffer_place(range: BufferRange) -> ResourcePart {
    ResourcePart::Buffer { buffer: range.buffer.0, offset: range.offset, size: range.size }
}

pub fn image_place(state: &State, of: Subresource) -> Option<ResourcePart> {
    let image = state.image(of.image)?;
    let (format, extent) = (image.format.0, image.mip_extent(of.mip));
    let shape = Shape { format, aspect: of.aspect.mask(), extent, samples: image.samples };
    Some(ResourcePart::Image { image: of.image.0, mip: of.mip, layer: of.layer, shape })
}

/// Each with what tells it from the others, such as ` mip 1`. That counts from the start of the view.
pub fn places(state: &State, target: &Target) -> Vec<(String, ResourcePart)> {
    let Target::Image(range) = target else {
        return Vec::from_iter(target.buffer_range().map(|range| (String::new(), buffer_place(range))));
    };
    let (wanted, mut places) = (range.subresources, Vec::new());
    let mut aspects = state.image(range.image).map_or_else(Vec::new, |image| Aspect::of(image.format));
    // The colour of an image with planes is all of its planes.
    aspects.retain(|aspect| {
        wanted.aspects.0 & aspect.mask() != 0
            || wanted.aspects == ImageAspectFlags::COLOR && matches!(aspect, Aspect::Plane(_))
    });
    let part = |noun, number| if number > 0 { format!(" {noun} {number}") } else { String::new() };
    for &aspect in &aspects {
        let named = if aspects.len() > 1 { format!(" {aspect}") } else { String::new() };
        for (mip, layer) in wanted.mips().flat_map(|mip| wanted.layers().map(move |layer| (mip, layer))) {
            let name =
                named.clone() + &part("mip", mip - wanted.first_mip) + &part("layer", layer - wanted.first_layer);
            places.extend(
                image_place(state, Subresource { image: range.image, aspect, mip, layer }).map(|it| (name, it)),
            );
        }
    }
    places
}
