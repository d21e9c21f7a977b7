//! Which reads a binding needs, and how the manifest names their files.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::rc::Rc;

use serde::{Serialize, Serializer};
use vkscope_api::vk::ImageAspectFlags;
use vkscope_replay::{Draw, Probe, ReadId, Reading, Receiver, Subresource};
use vkscope_state::{Binding, Image, ImageRange, ShaderBinding, Slot, Target};
use vkscope_texel::{Aspect, Surface};

use super::store::{Store, Stored};
use crate::Error;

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
    /// All of them, if there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    subresources: Vec<SubresourcePart>,
}

impl Contents {
    pub fn has_landed(&self) -> bool {
        let mut parts = self.first.iter().chain(self.subresources.iter().map(|subresource| &subresource.part));
        parts.all(|part| !matches!(part, Part::Read(landing) if landing.get().is_none()))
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
enum Part {
    Read(#[serde(serialize_with = "landed")] Landing),
    Missing { missing: String },
}

fn landed<S: Serializer>(landing: &Landing, out: S) -> Result<S::Ok, S::Error> {
    landing.get().serialize(out)
}

pub type Missing = BTreeMap<String, (String, u64)>;

pub struct Reader {
    store: Rc<RefCell<Store>>,
    raw: bool,
    /// With the way that each was stored, since two views may show the same bytes as different pictures.
    reads: HashMap<ReadId, (Option<Surface>, Landing)>,
    missing: Missing,
}

impl Reader {
    pub fn new(folder: &Path, raw: bool) -> Self {
        Self { store: Rc::new(RefCell::new(Store::new(folder))), raw, reads: HashMap::new(), missing: Missing::new() }
    }

    /// Returns the number of files, once they are all written.
    pub fn finish(self) -> Result<(usize, Missing), Error> {
        Ok((self.store.borrow_mut().finish()?, self.missing))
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
            if let (Some(Part::Missing { missing }), true) = (&contents.first, binding.used) {
                let resource = binding.target.resource().unwrap_or(0);
                let first = || format!("frame {} draw {}, resource {resource}", draw.frame, draw.index);
                self.missing.entry(missing.clone()).or_insert_with(|| (first(), 0)).1 += 1;
            }
            all.push(contents);
        }
        Ok(all)
    }

    fn read(&mut self, binding: &Binding, stem: &str, probe: &mut Probe) -> Result<Contents, Error> {
        if let Some(range) = binding.target.buffer_range() {
            let part = self.part(stem.to_owned(), None, probe, |probe, receiver| probe.buffer(range, receiver))?;
            return Ok(Contents { first: Some(part), subresources: Vec::new() });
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
            let part =
                self.part(stem, (!self.raw).then_some(surface), probe, |probe, receiver| probe.image(of, receiver))?;
            parts.push(SubresourcePart { aspect, mip, layer, extent: surface.copy_extent(), part });
        }
        Ok(Contents {
            first: parts.first().map(|first| first.part.clone()),
            subresources: if parts.len() > 1 { parts } else { Vec::new() },
        })
    }

    fn part(
        &mut self,
        stem: String,
        picture: Option<Surface>,
        probe: &mut Probe,
        read: impl Fn(&mut Probe, Receiver) -> Result<Reading, vkscope_replay::Error>,
    ) -> Result<Part, Error> {
        loop {
            let (landing, store, stem) = (Landing::default(), Rc::clone(&self.store), stem.clone());
            let target = Rc::clone(&landing);
            let receiver = Box::new(move |bytes: &mut [u8]| {
                let stored = store.borrow_mut().put(&stem, bytes, picture)?;
                target.get_or_init(|| stored);
                Ok(())
            });
            match read(probe, receiver)? {
                Reading::Impossible(missing) => return Ok(Part::Missing { missing }),
                Reading::Started(read) => {
                    self.reads.insert(read, (picture, Rc::clone(&landing)));
                    return Ok(Part::Read(landing));
                }
                Reading::Unchanged(read) => match self.reads.get(&read) {
                    Some((earlier, landing)) if *earlier == picture => return Ok(Part::Read(Rc::clone(landing))),
                    _ => probe.forget_reads(),
                },
            }
        }
    }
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
