//! Which reads a binding needs, and how the manifest names their files.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::rc::Rc;

use serde::{Serialize, Serializer};
use vkscope_api::vk::ImageAspectFlags;
use vkscope_replay::{Draw, Probe, ReadId, Reading, Subresource};
use vkscope_state::{Binding, BufferRange, DrawIndex, Image, ImageRange, ShaderBinding, Slot, State, Target};
use vkscope_texel::{Aspect, Surface};

use super::store::{Store, Stored};
use crate::Error;

/// A vertex or index range up to this size has a file of its own, which takes a disk block anyway.
const SHORT_RANGE: u64 = 4096;

#[derive(Serialize)]
pub struct DumpedBinding {
    #[serde(flatten)]
    pub binding: Binding,
    #[serde(flatten)]
    pub contents: Contents,
}

#[derive(Serialize)]
pub struct DumpedShader {
    #[serde(flatten)]
    pub shader: ShaderBinding,
    #[serde(flatten)]
    pub stored: Option<Rc<Stored>>,
}

#[derive(Default, Serialize)]
pub struct Contents {
    /// Of the buffer range, or of the first subresource.
    #[serde(flatten)]
    first: Option<Part>,
    /// Where the range starts in the file, which it shares with others.
    #[serde(skip_serializing_if = "Option::is_none")]
    file_offset: Option<u64>,
    /// All of them, if there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    subresources: Vec<SubresourcePart>,
}

impl Contents {
    pub fn has_landed(&self) -> bool {
        self.parts().all(|part| !matches!(part, Part::Read(landing) if landing.get().is_none()))
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.first.iter().chain(self.subresources.iter().skip(1).map(|subresource| &subresource.part))
    }
}

#[derive(Serialize)]
struct SubresourcePart {
    aspect: Aspect,
    mip: u32,
    layer: u32,
    extent: [u32; 3],
    #[serde(flatten)]
    part: Part,
}

type Landing = Rc<OnceCell<Rc<Stored>>>;

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Part {
    Read(#[serde(serialize_with = "landed")] Landing),
    Missing { missing: String },
}

fn landed<S: Serializer>(landing: &Landing, out: S) -> Result<S::Ok, S::Error> {
    landing.get().serialize(out)
}

/// One reason that bindings which draws use lack some or all of their files, with the first such binding.
#[derive(Serialize)]
pub struct Missing {
    pub cause: String,
    pub bindings: u64,
    pub frame: u32,
    pub draw: DrawIndex,
    pub resource: Option<u64>,
}

#[derive(Clone, Copy)]
enum Source {
    Buffer(BufferRange),
    Image(Subresource),
}

pub struct Reader {
    store: Rc<RefCell<Store>>,
    raw: bool,
    /// With each way that it was stored, since two views may show the same bytes as different pictures.
    reads: HashMap<ReadId, Vec<(Option<Surface>, Landing)>>,
    /// By cause.
    missing: BTreeMap<String, Missing>,
}

impl Reader {
    pub fn new(folder: &Path, raw: bool) -> Self {
        Self { store: Rc::new(RefCell::new(Store::new(folder))), raw, reads: HashMap::new(), missing: BTreeMap::new() }
    }

    /// Returns the number of files, once they are all written.
    pub fn finish(self) -> Result<(usize, Vec<Missing>), Error> {
        Ok((self.store.borrow_mut().finish()?, self.missing.into_values().collect()))
    }

    pub fn shader(&mut self, shader: &ShaderBinding) -> Result<Option<Rc<Stored>>, Error> {
        shader.code.spirv().map(|code| self.store.borrow_mut().shader(code)).transpose()
    }

    pub fn read_all<'b>(
        &mut self,
        draw: &Draw,
        side: &str,
        bindings: impl Iterator<Item = &'b Binding>,
        probe: &mut Probe,
    ) -> Result<Vec<Contents>, Error> {
        let mut all = Vec::new();
        for (position, binding) in bindings.enumerate() {
            let stem =
                format!("frame-{:04}/draw-{:04}-{side}{position}-{}", draw.frame, draw.index.0, place_name(binding));
            let contents = self.read(binding, &stem, probe)?;
            if binding.used {
                self.note_missing(draw, binding, &contents);
            }
            all.push(contents);
        }
        Ok(all)
    }

    fn note_missing(&mut self, draw: &Draw, binding: &Binding, contents: &Contents) {
        let causes = contents.parts().filter_map(|part| match part {
            Part::Missing { missing } => Some(missing),
            Part::Read(_) => None,
        });
        for cause in BTreeSet::from_iter(causes) {
            let resource = binding.target.resource();
            let first = Missing { cause: cause.clone(), bindings: 0, frame: draw.frame, draw: draw.index, resource };
            self.missing.entry(cause.clone()).or_insert(first).bindings += 1;
        }
    }

    fn read(&mut self, binding: &Binding, stem: &str, probe: &mut Probe) -> Result<Contents, Error> {
        if let Some(range) = binding.target.buffer_range() {
            let stored = stored_range(probe.state, binding, range);
            let part = self.part(stem, None, probe, Source::Buffer(stored))?;
            let file_offset = Some(range.offset - stored.offset).filter(|offset| *offset > 0);
            return Ok(Contents { first: Some(part), file_offset, subresources: Vec::new() });
        }
        let Target::Image(range) = &binding.target else { return Ok(Contents::default()) };
        let Some(image) = probe.state.image(range.image) else { return Ok(Contents::default()) };
        let all = subresources(image, range);
        let mut parts = Vec::new();
        for &of in &all {
            let Subresource { aspect, mip, layer, .. } = of;
            let stem = if all.len() == 1 {
                stem.to_owned()
            } else {
                format!("{stem}-{}-mip{mip}-layer{layer}", aspect_name(aspect))
            };
            let surface = shown_as(image, range, of);
            let part = self.part(&stem, (!self.raw).then_some(surface), probe, Source::Image(of))?;
            parts.push(SubresourcePart { aspect, mip, layer, extent: surface.copy_extent(), part });
        }
        Ok(Contents {
            first: parts.first().map(|first| first.part.clone()),
            file_offset: None,
            subresources: if parts.len() > 1 { parts } else { Vec::new() },
        })
    }

    fn part(&mut self, stem: &str, picture: Option<Surface>, probe: &mut Probe, of: Source) -> Result<Part, Error> {
        let mut ways = Vec::new();
        loop {
            let (landing, store, stem) = (Landing::default(), Rc::clone(&self.store), stem.to_owned());
            let target = Rc::clone(&landing);
            let receiver = Box::new(move |bytes: &mut [u8]| {
                let stored = store.borrow_mut().put(&stem, bytes, picture)?;
                target.get_or_init(|| stored);
                Ok(())
            });
            let reading = match of {
                Source::Buffer(range) => probe.buffer(range, receiver)?,
                Source::Image(subresource) => probe.image(subresource, receiver)?,
            };
            match reading {
                Reading::Impossible(missing) => return Ok(Part::Missing { missing }),
                Reading::Started(read) => {
                    ways.push((picture, Rc::clone(&landing)));
                    self.reads.insert(read, ways);
                    return Ok(Part::Read(landing));
                }
                Reading::Unchanged(read) => {
                    if let Some((_, landing)) = self.reads.get(&read).into_iter().flatten().find(|way| way.0 == picture)
                    {
                        return Ok(Part::Read(Rc::clone(landing)));
                    }
                    // The next read brings the same bytes, so it stands for the earlier pictures too.
                    ways = self.reads.remove(&read).unwrap_or_default();
                    match of {
                        Source::Buffer(_) => probe.forget_reads(),
                        Source::Image(subresource) => probe.forget_image(subresource),
                    }
                }
            }
        }
    }
}

/// Vertex and index bindings run to the end of their buffer, so a file for each offset would cost draws × size. They
/// share tails whose sizes are powers of two: each is under twice the binding, and together under thrice the buffer.
fn stored_range(state: &State, binding: &Binding, range: BufferRange) -> BufferRange {
    let end = range.offset + range.size;
    let is_tail = matches!(binding.slot, Slot::Vertex { .. } | Slot::Index { .. })
        && state.buffer(range.buffer).is_some_and(|buffer| buffer.size == end);
    if !is_tail || range.size <= SHORT_RANGE {
        return range;
    }
    let size = range.size.checked_next_power_of_two().map_or(end, |size| size.min(end));
    BufferRange { offset: end - size, size, ..range }
}

fn subresources(image: &Image, range: &ImageRange) -> Vec<Subresource> {
    let wanted = range.subresources.aspects;
    // The colour of an image with planes is all of its planes.
    let is_wanted = |aspect: &Aspect| {
        wanted.0 & aspect.mask() != 0 || wanted == ImageAspectFlags::COLOR && matches!(aspect, Aspect::Plane(_))
    };
    let mut all = Vec::new();
    for aspect in Aspect::of(image.format).into_iter().filter(is_wanted) {
        for mip in range.subresources.mips() {
            all.extend(range.subresources.layers().map(|layer| Subresource { image: range.image, aspect, mip, layer }));
        }
    }
    all
}

/// A picture shows the bytes as the view reads them, where the view's texels are the same size.
fn shown_as(image: &Image, range: &ImageRange, of: Subresource) -> Surface {
    let own =
        Surface { format: image.format, aspect: of.aspect, extent: image.mip_extent(of.mip), samples: image.samples };
    let viewed = Surface { format: range.format, ..own };
    if (viewed.row_bytes(), viewed.rows()) == (own.row_bytes(), own.rows()) { viewed } else { own }
}

/// Users' own names never go into a file name.
fn place_name(binding: &Binding) -> String {
    match binding.slot {
        Slot::Descriptor { set, binding, element: 0, .. } => format!("set{set}-binding{binding}"),
        Slot::Descriptor { set, binding, element, .. } => format!("set{set}-binding{binding}-element{element}"),
        _ => binding.role.name().to_owned(),
    }
}

fn aspect_name(aspect: Aspect) -> String {
    match aspect {
        Aspect::Plane(plane) => format!("plane{plane}"),
        other => format!("{other:?}").to_lowercase(),
    }
}
