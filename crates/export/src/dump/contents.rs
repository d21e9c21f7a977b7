//! The files of one binding, and how the manifest names them.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::Serialize;
use vkscope_image::{Aspect, Region, Surface};
use vkscope_replay::{Bounds, Draw, Probe, Source};
use vkscope_state::{Binding, Slot};

use super::reads::{Held, Spans, Version};
use super::sources::{Kept, shown_as, sources, textures};
use super::store::{Entry, Form, Key, Later, Origin};
use super::values::Decoded;
use super::{Dumper, Export};
use vkscope_extraction::{BoundsFinder, Error, Moment, Side, Undefined};

/// Of a compressed image that the viewer can show. Decoding larger ones would cost more than the dump.
const MAX_DECODED_TEXELS: u64 = 1 << 20;

#[derive(Serialize)]
pub struct DumpedBinding {
    #[serde(flatten)]
    pub binding: Binding,
    #[serde(flatten)]
    pub contents: Contents,
}

#[derive(Default, Serialize)]
pub struct Contents {
    /// Of the buffer range, or of the first subresource.
    #[serde(flatten)]
    first: Option<Part>,
    /// Where the range starts in the file, which it shares with others.
    #[serde(skip_serializing_if = "Option::is_none")]
    file_offset: Option<u64>,
    /// The bytes of the buffer that the file has, if those are not all that is bound.
    #[serde(skip_serializing_if = "Option::is_none")]
    stored: Option<Range<u64>>,
    /// Each file of a buffer, if it has several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pieces: Vec<Piece>,
    /// All of them, if there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    subresources: Vec<SubresourcePart>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ktx2: Vec<AspectFile>,
    #[serde(flatten)]
    decoded: Option<Later<Decoded>>,
    /// Of a buffer.
    #[serde(rename = "npy", skip_serializing_if = "Option::is_none")]
    array_file: Option<Later<Entry>>,
    /// Of an array: the file that lists them.
    #[serde(skip_serializing_if = "Option::is_none")]
    elements: Option<Entry>,
}

impl Contents {
    /// Stands for the memory that it takes.
    pub fn weight(&self) -> usize {
        (self.subresources.len() + self.pieces.len()).max(1)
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

#[derive(Serialize)]
struct Piece {
    stored: Range<u64>,
    #[serde(flatten)]
    part: Part,
}

#[derive(Serialize)]
struct AspectFile {
    aspect: Aspect,
    #[serde(flatten)]
    file: Later<Entry>,
}

#[derive(Clone, Default, Serialize)]
struct Part {
    #[serde(flatten)]
    file: Later<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undefined: Option<Undefined>,
    #[serde(skip_serializing_if = "Option::is_none")]
    npy: Option<Later<Entry>>,
    #[serde(flatten)]
    change: Option<Later<Change>>,
}

#[derive(Serialize)]
struct Change {
    changed: Option<Changed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    changed_pixels: Option<Entry>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Changed {
    Bytes { start: u64, end: u64 },
    Texels(Region),
}

/// What the outputs held before the draw, where that can be read and is not wholly undefined.
#[derive(Default)]
pub struct Earlier {
    outputs: FxHashMap<Source, EarlierOutput>,
    bounds: Option<Bounds>,
}

struct EarlierOutput {
    version: Version,
    /// Only if the changed pixels are to be shown, since it keeps the next read from overwriting the bytes.
    held: Option<Held>,
    is_bounded: bool,
}

impl Earlier {
    fn within(&self, source: Source) -> Option<(&Bounds, &Version)> {
        self.bounds.as_ref().zip(self.outputs.get(&source).filter(|of| of.is_bounded).map(|of| &of.version))
    }
}

/// One side of one draw.
pub struct Visit<'v, 'd, 'p, 'g> {
    pub draw: &'v Draw<'d>,
    pub side: Side,
    pub probe: &'v mut Probe<'p, 'g>,
}

impl Visit<'_, '_, '_, '_> {
    fn moment(&self) -> Moment {
        let (frame, draw) = (self.draw.frame, self.draw.index.0);
        let moment =
            if self.side == Side::Inputs { Moment::Before { frame, draw } } else { Moment::After { frame, draw } };
        moment.of_part(self.draw.part)
    }

    pub fn origin(&self, resource: Option<u64>) -> Origin {
        Origin { frame: self.draw.frame, draw: self.draw.index.0, resource }
    }

    pub fn stem(&self) -> String {
        let part = self.draw.part.map(|part| format!(".{part}")).unwrap_or_default();
        format!("frame-{:04}/draw-{:04}{part}", self.draw.frame, self.draw.index.0)
    }
}

impl Dumper<'_, '_> {
    pub(super) fn hold_outputs(&mut self, visit: &mut Visit) -> Result<Earlier, Error> {
        let (mut earlier, state) = (Earlier::default(), visit.probe.state);
        let kept = Kept::new(self.choice, self.options);
        let outputs =
            visit.draw.bindings.outputs.iter().filter(|of| kept.may_have_files(of)).flat_map(Binding::elements);
        for binding in outputs.filter(|of| kept.has_files(Side::Outputs, of)) {
            for source in sources(state, binding, self.options.all_bound) {
                if self.undefined(visit, source) != Some(Undefined::All)
                    && let Ok(held) =
                        self.reads.hold(visit.probe, source, size(source, shown_as(state, binding, source)))?
                {
                    let (version, held) =
                        (held.version(), self.options.exports.contains(&Export::Changes).then_some(held));
                    earlier.outputs.entry(source).or_insert(EarlierOutput {
                        version,
                        held,
                        is_bounded: BoundsFinder::limits(binding),
                    });
                }
            }
        }
        if !self.options.all_bound && earlier.outputs.values().any(|output| output.is_bounded) {
            let mut advanced = Ok(());
            earlier.bounds = self.bounds.find(visit.draw, visit.probe, || advanced = self.reads.advance())?;
            advanced?;
        }
        Ok(earlier)
    }

    fn undefined(&self, visit: &Visit, source: Source) -> Option<Undefined> {
        if let Source::Image(of) = source { self.plan.definedness.at(visit.moment(), of) } else { None }
    }

    /// `position` counts the bindings of the side.
    pub(super) fn binding(&mut self, visit: &mut Visit, position: usize, of: &Binding) -> Result<DumpedBinding, Error> {
        self.catalog.add_binding(visit.probe.state, of);
        let contents = match of.array() {
            Some(array) => Contents { elements: Some(self.elements(array)?), ..Contents::default() },
            None if Kept::new(self.choice, self.options).has_files(visit.side, of) => {
                self.contents(visit, position, of)?
            }
            None => Contents::default(),
        };
        self.reads.catch_up(visit.probe)?;
        Ok(DumpedBinding { binding: of.clone(), contents })
    }

    fn contents(&mut self, visit: &mut Visit, position: usize, binding: &Binding) -> Result<Contents, Error> {
        let side = if visit.side == Side::Inputs { "in" } else { "out" };
        let stem = format!("{}-{side}{position}-{}", visit.stem(), place_name(binding));
        let (all, mut causes) = (sources(visit.probe.state, binding, self.options.all_bound), BTreeSet::new());
        // First, so that one read gives both the bytes to decode and the file.
        let mut contents = Contents { decoded: self.decode(visit, binding, &stem)?, ..Contents::default() };
        contents.array_file = self.array_file(visit, binding, &stem)?;
        if self.options.exports.contains(&Export::Ktx2) {
            contents.ktx2 = self.ktx2(visit, binding, &stem, &mut causes)?;
        }
        for &source in &all {
            let surface = shown_as(visit.probe.state, binding, source);
            let part = match (source, surface) {
                (Source::Image(of), Some(surface)) if all.len() > 1 => {
                    let (aspect, mip, layer) = (of.aspect, of.mip, of.layer);
                    let stem = format!("{stem}-{aspect}-mip{mip}-layer{layer}");
                    let part = self.part(visit, source, Some(surface), &stem, &mut causes)?;
                    let extent = surface.copy_extent();
                    contents.subresources.push(SubresourcePart { aspect, mip, layer, extent, part: part.clone() });
                    part
                }
                (Source::Buffer(range), _) if all.len() > 1 => {
                    let part = self.part(visit, source, None, &format!("{stem}-from{}", range.offset), &mut causes)?;
                    contents.pieces.push(Piece { stored: range.offset..range.offset + range.size, part: part.clone() });
                    part
                }
                _ => self.part(visit, source, surface, &stem, &mut causes)?,
            };
            contents.first.get_or_insert(part);
        }
        if let (Some(Source::Buffer(stored)), Some(bound)) = (all.first(), binding.target.buffer_range()) {
            match stored.offset <= bound.offset && stored.offset + stored.size == bound.offset + bound.size {
                true => contents.file_offset = Some(bound.offset - stored.offset).filter(|offset| *offset > 0),
                false => contents.stored = Some(stored.offset..stored.offset + stored.size),
            }
        }
        for cause in causes.iter().filter(|_| binding.used) {
            self.reads.store.borrow_mut().note_missing(cause, visit.origin(binding.target.resource()));
        }
        Ok(contents)
    }

    fn part(
        &mut self,
        visit: &mut Visit,
        source: Source,
        surface: Option<Surface>,
        stem: &str,
        causes: &mut BTreeSet<String>,
    ) -> Result<Part, Error> {
        let mut missing = |missing: String| {
            causes.insert(missing.clone());
            Later::now(Entry::Missing { missing })
        };
        let mut part = Part { undefined: self.undefined(visit, source), ..Part::default() };
        let mut forms = vec![surface.filter(|_| !self.options.raw).map_or(Form::Raw, Form::ImageFile)];
        if let Some(surface) = surface.filter(|_| self.options.exports.contains(&Export::Npy)) {
            match surface.npy_size() {
                Ok(_) => forms.push(Form::Npy(surface)),
                Err(cause) => part.npy = Some(missing(cause.to_string())),
            }
        }
        let shown = surface.filter(|_| self.page.is_some());
        self.page.iter_mut().zip(shown).for_each(|(page, surface)| page.add_format(surface));
        let coded = shown.filter(|surface| {
            surface.is_coded()
                && surface.extent.iter().map(|side| u64::from(*side)).product::<u64>() <= MAX_DECODED_TEXELS
        });
        let is_needed = visit.side == Side::Outputs || coded.is_some() && !self.reads.has_current(visit.probe, source);
        let needed = is_needed.then(|| size(source, surface));
        let within = self.earlier.within(source).filter(|_| visit.side == Side::Outputs);
        let fetched = match self.reads.fetch(visit.probe, source, (&forms, stem), needed, within)? {
            Ok(fetched) => fetched,
            Err(cause) => {
                return Ok(Part { file: missing(cause), ..part });
            }
        };
        let mut files = fetched.files.into_iter();
        coded.zip(fetched.held.clone()).into_iter().for_each(|(surface, held)| self.decode_for_page(surface, held));
        let change = fetched
            .held
            .filter(|_| visit.side == Side::Outputs)
            .map(|after| self.compare(source, surface, (after, fetched.spans), stem));
        Ok(Part { file: files.next().unwrap_or_default(), npy: files.next().or(part.npy), change, ..part })
    }

    /// The viewer has no decoders for compressed formats.
    fn decode_for_page(&mut self, surface: Surface, held: Held) {
        self.reads.then(1, move |store| {
            let landed = held.landed();
            let name = format!(
                "page/decoded/{}/{}",
                serde_json::json!(surface.format).as_str().unwrap_or_default(),
                landed.hash()
            );
            match store.is_new_to_page(Key::of(&name)).then(|| surface.decoded(&landed.bytes)) {
                Some(Ok(texels)) => store.put_bytes_for_page(name, &texels),
                _ => Ok(()),
            }
        });
    }

    fn compare(
        &mut self,
        source: Source,
        surface: Option<Surface>,
        (after, spans): (Held, Spans),
        stem: &str,
    ) -> Later<Change> {
        let earlier = self.earlier.outputs.get(&source);
        if earlier.is_some_and(|earlier| earlier.version == after.version()) {
            return Later::now(Change { changed: None, changed_pixels: None });
        }
        let (spans, before) = (earlier.map(|_| spans), earlier.and_then(|earlier| earlier.held.clone()));
        let is_shown =
            |surface: &Surface| self.options.exports.contains(&Export::Changes) && surface.file_kind().is_ok();
        let image_file = surface.filter(is_shown).map(|surface| (surface, format!("{stem}-changed.png"), after));
        let (change, result) = Later::pair();
        self.reads.then(1, move |store| {
            let changed = changed(source, surface, spans.as_ref().and_then(|spans| spans.get()).map(Vec::as_slice));
            let changed_pixels = image_file.filter(|_| changed.is_some()).map(|(surface, file, after)| {
                let (before, after) = (before.map(|held| held.landed()), after.landed());
                let key = Key::of(&("changed", surface, before.as_ref().map(|before| before.hash()), after.hash()));
                store.once(key, |store| {
                    store.derive(file, move |out| {
                        let before = before.as_ref().map(|before| &before.bytes[..]);
                        surface.write_changed(before, &after.bytes, out).map_err(std::io::Error::other)
                    })
                })
            });
            result.set(Change { changed, changed_pixels: changed_pixels.transpose()? });
            Ok(())
        });
        change
    }

    fn ktx2(
        &mut self,
        visit: &mut Visit,
        binding: &Binding,
        stem: &str,
        causes: &mut BTreeSet<String>,
    ) -> Result<Vec<AspectFile>, Error> {
        let mut files = Vec::new();
        for (texture, subresources) in textures(visit.probe.state, binding) {
            let mut held = texture.check_ktx2().map(|()| Vec::new()).map_err(|cause| cause.to_string());
            for of in subresources {
                let Ok(all) = &mut held else { break };
                let size = texture.mip(of.mip).byte_size().unwrap_or(0);
                match self.reads.hold(visit.probe, Source::Image(of), size)? {
                    Ok(one) => all.push(one),
                    Err(cause) => held = Err(format!("KTX2 needs every mip and layer, and of one {cause}")),
                }
            }
            let (aspect, (file, result)) = (texture.base.aspect, Later::pair());
            let name = format!("{stem}-{aspect}.ktx2");
            match held {
                Ok(held) => self.reads.then(held.len(), move |store| {
                    let all = Vec::from_iter(held.iter().map(Held::landed));
                    let key = Key::of(&(texture, Vec::from_iter(all.iter().map(|landed| landed.hash()))));
                    let write = move |out: &mut _| {
                        let surfaces = Vec::from_iter(all.iter().map(|landed| &landed.bytes[..]));
                        texture.write_ktx2(&surfaces, out).map_err(std::io::Error::other)
                    };
                    store.once(key, |store| store.derive(name, write)).map(|entry| result.set(entry))
                }),
                Err(missing) => {
                    causes.insert(missing.clone());
                    result.set(Entry::Missing { missing });
                }
            }
            files.push(AspectFile { aspect, file });
        }
        Ok(files)
    }
}

fn size(source: Source, surface: Option<Surface>) -> u64 {
    match source {
        Source::Buffer(range) => range.size,
        Source::Image(_) => surface.and_then(|surface| surface.byte_size()).unwrap_or(0),
    }
}

/// With nothing to compare with, all of it has changed.
fn changed(source: Source, surface: Option<Surface>, spans: Option<&[Range<usize>]>) -> Option<Changed> {
    let Source::Buffer(range) = source else {
        let (surface, changed) = (surface?, spans.and_then(|spans| surface?.region_around(spans).ok()));
        return changed.unwrap_or(Some(surface.region())).map(Changed::Texels);
    };
    let span = spans.map_or(Some(0..range.size as usize), |spans| Some(spans.first()?.start..spans.last()?.end))?;
    Some(Changed::Bytes { start: range.offset + span.start as u64, end: range.offset + span.end as u64 })
}

/// Users' own names never go into a file name.
fn place_name(binding: &Binding) -> String {
    match binding.slot {
        Slot::Descriptor { set, binding, element: 0, .. } => format!("set{set}-binding{binding}"),
        Slot::Descriptor { set, binding, element, .. } => format!("set{set}-binding{binding}-element{element}"),
        Slot::Heap { heap_offset, .. } => format!("heap{heap_offset}"),
        _ => binding.role.name().to_owned(),
    }
}
