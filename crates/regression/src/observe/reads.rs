//! Fingerprints each readback as it completes, and keeps the bytes that a report may need.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::io;
use std::path::Path;
use std::rc::Rc;

use vkscope_image::Aspect;
use vkscope_registry::vk::{self, BufferUsageFlags2, ImageAspectFlags};
use vkscope_replay::{Error, Probe, ReadId, Reading, Subresource};
use vkscope_state::{BufferRange, State, Target};

use crate::area::cells;
use crate::hash::{Bytes, Hash};
use crate::pack::PackWriter;
use crate::trace::{Content, ResourcePart, Shape, Trace};

/// The bytes of any range up to this size are in the trace.
const SHORT_RANGE: u64 = 1024;
/// And those of a range of a uniform buffer, up to this one.
const LONGEST_UNIFORMS: u64 = 64 << 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Input,
    Output,
    Result,
}

struct Landed {
    contents: Vec<Content>,
    bytes: BTreeMap<Hash, Bytes>,
    pack: PackWriter,
    /// Results that the caller has already.
    known: HashSet<Hash>,
}

pub struct Reads {
    landed: Rc<RefCell<Landed>>,
    contents: HashMap<ReadId, usize>,
    given: HashMap<Hash, usize>,
    traces: bool,
    keeps_outputs: bool,
}

impl Reads {
    pub fn new(pack: &Path, known: HashSet<Hash>, traces: bool, keeps_outputs: bool) -> io::Result<Self> {
        let landed = Landed { contents: Vec::new(), bytes: BTreeMap::new(), pack: PackWriter::create(pack)?, known };
        let landed = Rc::new(RefCell::new(landed));
        Ok(Self { landed, contents: HashMap::new(), given: HashMap::new(), traces, keeps_outputs })
    }

    /// The position that the content will have in the trace, or why there is none.
    pub fn read(
        &mut self,
        probe: &mut Probe,
        place: ResourcePart,
        purpose: Purpose,
    ) -> Result<Result<usize, String>, Error> {
        let (landed, content) = (self.landed.clone(), self.landed.borrow().contents.len());
        let (traces, keeps) = (self.traces, purpose == Purpose::Output && self.keeps_outputs);
        let is_inline = traces && is_short(probe.state, place);
        let receiver = Box::new(move |bytes: &mut [u8]| {
            let (mut landed, hash) = (landed.borrow_mut(), Hash::of(bytes));
            let cells = place.shape().filter(|_| traces).and_then(|shape| cells(shape, bytes));
            landed.contents[content] = Content { hash, cells };
            if is_inline && purpose != Purpose::Result {
                landed.bytes.entry(hash).or_insert_with(|| Bytes(bytes.to_vec()));
            }
            if keeps || purpose == Purpose::Result && !landed.known.contains(&hash) {
                landed.pack.put(Some(place), hash, bytes)?;
            }
            Ok(())
        });
        self.landed.borrow_mut().contents.push(Content::default());
        // An earlier read of a result may not have kept its bytes.
        let reading = match place {
            ResourcePart::Buffer { buffer, offset, size } => {
                let range = BufferRange { buffer: vk::BufferId(buffer), offset, size };
                if purpose == Purpose::Result {
                    probe.forget_reads();
                }
                probe.buffer(range, receiver)?
            }
            ResourcePart::Image { image, mip, layer, shape } => {
                let of = Subresource { image: vk::ImageId(image), aspect: shape.surface().aspect, mip, layer };
                if purpose == Purpose::Result {
                    probe.forget_image(of);
                }
                probe.image(of, receiver)?
            }
        };
        if !matches!(reading, Reading::Started(_)) {
            self.landed.borrow_mut().contents.pop();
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

    /// For bytes that are in the capture, and not on the device.
    pub fn given(&mut self, bytes: &[u8]) -> usize {
        let (hash, mut landed) = (Hash::of(bytes), self.landed.borrow_mut());
        *self.given.entry(hash).or_insert_with(|| {
            landed.bytes.insert(hash, Bytes(bytes.to_vec()));
            landed.contents.push(Content { hash, cells: None });
            landed.contents.len() - 1
        })
    }

    pub fn keep(&mut self, hash: Hash, bytes: &[u8]) -> io::Result<()> {
        self.landed.borrow_mut().pack.put(None, hash, bytes)
    }

    /// All reads must have landed.
    pub fn finish(&mut self, trace: &mut Trace) {
        let landed = &mut *self.landed.borrow_mut();
        trace.contents = std::mem::take(&mut landed.contents);
        trace.bytes = std::mem::take(&mut landed.bytes);
        trace.kept = std::mem::take(&mut landed.pack.kept);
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
