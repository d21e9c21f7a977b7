//! Long arrays of descriptors, and the buffers that addresses reach.
//!
//! To list 100,000 elements at every draw would make a manifest of gigabytes. Where it is known which of them the draw
//! accessed, only those have contents, and one file that draws share lists them all. Otherwise they are listed with
//! their contents in pages. Draws share those too, and a page is made again only when something in it has changed.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use vkscope_replay::{ReadId, Source};
use vkscope_state::{Binding, BindingArray, Slot, Target};

use super::Dumper;
use super::contents::{DumpedBinding, Visit};
use super::sources::{Kept, sources};
use super::store::{Entry, Key, Later};
use vkscope_extraction::{Error, Side};

pub const FOLDER: &str = "arrays";
/// An array that is no longer than this is listed in the manifest itself.
pub const PAGE_LENGTH: usize = 256;
/// Forgetting pages costs only time.
const MAX_KNOWN_PAGES: usize = 1 << 12;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Listed {
    One(Box<DumpedBinding>),
    Array(Box<Array>),
}

impl Listed {
    /// Stands for the memory that it takes.
    pub fn weight(&self) -> usize {
        match self {
            Self::One(binding) => binding.contents.weight(),
            Self::Array(array) => array.pages.len(),
        }
    }
}

#[derive(Serialize)]
pub struct Array {
    #[serde(flatten)]
    binding: Binding,
    pages: Vec<Later<Entry>>,
}

/// What tells one element from the others.
#[derive(Serialize)]
struct Element<'e> {
    #[serde(skip_serializing_if = "Option::is_none")]
    element: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heap_offset: Option<u64>,
    resource: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    resource_name: Option<&'e str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sampler: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offset: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<u64>,
}

impl<'e> Element<'e> {
    fn of(binding: &'e Binding) -> Self {
        let (element, heap_offset, sampler) = match binding.slot {
            Slot::Descriptor { element, heap_offset, sampler, .. } => {
                (Some(element), heap_offset, sampler.map(|id| id.0))
            }
            Slot::Heap { heap_offset, .. } => (None, Some(heap_offset), None),
            _ => (None, None, None),
        };
        let (resource, view) = match binding.target {
            Target::Image(range) => (Some(range.image.0), range.view.map(|id| id.0)),
            Target::AccelerationStructure { resource } => (Some(resource.0), None),
            _ => (binding.target.resource(), None),
        };
        let (offset, size) = binding.target.buffer_range().map(|range| (range.offset, range.size)).unzip();
        Self {
            element,
            heap_offset,
            resource,
            resource_name: binding.resource_name.as_deref(),
            view,
            sampler,
            offset,
            size,
        }
    }
}

struct Page {
    file: Later<Entry>,
    layout: Option<Key>,
    /// One source of each resource, since a write to an image outdates all of it.
    versions: Vec<(Source, Option<ReadId>)>,
}

#[derive(Default)]
pub struct Pages {
    /// Of inputs, by the id of their array and the position of their first element.
    known: FxHashMap<(u64, usize), Page>,
    /// The files that list all elements, by the id of their array.
    listings: FxHashMap<u64, Entry>,
}

impl Dumper<'_, '_> {
    /// `position` counts the bindings of the side.
    pub(super) fn list(
        &mut self,
        visit: &mut Visit,
        position: &mut usize,
        all: &[Binding],
    ) -> Result<Vec<Listed>, Error> {
        let mut listed = Vec::new();
        for binding in all {
            let array = binding.array().filter(|_| Kept::new(self.choice, self.options).may_have_files(binding));
            let elements = array.map_or(std::slice::from_ref(binding), |array| &array.elements);
            let first = std::mem::replace(position, *position + elements.len());
            let Some(array) = array.filter(|_| elements.len() > PAGE_LENGTH) else {
                for (position, element) in (first..).zip(elements) {
                    listed.push(Listed::One(Box::new(self.binding(visit, position, element)?)));
                }
                continue;
            };
            let pages = (0..).step_by(PAGE_LENGTH).zip(elements.chunks(PAGE_LENGTH));
            let pages = pages.map(|(start, elements)| self.page(visit, (array.id, start), first + start, elements));
            listed.push(Listed::Array(Box::new(Array {
                pages: pages.collect::<Result<_, _>>()?,
                binding: binding.clone(),
            })));
        }
        Ok(listed)
    }

    /// The file that lists an array's elements, one a line.
    pub(super) fn elements(&mut self, array: &BindingArray) -> Result<Entry, Error> {
        if let Some(known) = self.pages.listings.get(&array.id) {
            return Ok(known.clone());
        }
        let mut text = Vec::new();
        for element in &array.elements {
            text.extend(if text.is_empty() { b"[\n" } else { b",\n" });
            serde_json::to_writer(&mut text, &Element::of(element)).map_err(|error| Error::Output(error.into()))?;
        }
        text.extend(b"\n]\n");
        let file = self.reads.store.borrow_mut().put_by_hash(FOLDER, "json", text, false)?;
        Ok(self.pages.listings.entry(array.id).or_insert(file).clone())
    }

    fn page(
        &mut self,
        visit: &mut Visit,
        key: (u64, usize),
        first: usize,
        elements: &[Binding],
    ) -> Result<Later<Entry>, Error> {
        let layout = elements.iter().find(|element| element.target.resource().is_some());
        let layout = layout.and_then(|of| self.layouts.wanted(self.options, &visit.draw.bindings, of)).map(|it| it.key);
        let is_input = visit.side == Side::Inputs;
        if let Some(page) = self.pages.known.get(&key).filter(|page| is_input && page.layout == layout) {
            let mut is_current = true;
            for (source, version) in &page.versions {
                is_current = is_current && self.reads.version(visit.probe, *source)? == *version;
            }
            if is_current {
                return Ok(page.file.clone());
            }
        }

        let dumped = (first..).zip(elements).map(|(position, element)| self.binding(visit, position, element));
        let (dumped, (file, result)) = (dumped.collect::<Result<Vec<_>, _>>()?, Later::pair());
        self.reads.then(dumped.iter().map(|binding| binding.contents.weight()).sum(), move |store| {
            let text = serde_json::to_vec(&dumped).map_err(|error| Error::Output(error.into()))?;
            store.put_by_hash(FOLDER, "json", text, false).map(|entry| result.set(entry))
        });
        if is_input {
            let chosen =
                elements.iter().filter(|element| Kept::new(self.choice, self.options).has_files(Side::Inputs, element));
            let firsts =
                FxHashSet::from_iter(chosen.filter_map(|of| sources(visit.probe.state, of, true).first().copied()));
            let versions = firsts.into_iter().map(|source| Ok((source, self.reads.version(visit.probe, source)?)));
            let versions = versions.collect::<Result<_, Error>>()?;
            if self.pages.known.len() >= MAX_KNOWN_PAGES {
                self.pages.known.clear();
            }
            self.pages.known.insert(key, Page { file: file.clone(), layout, versions });
        }
        Ok(file)
    }
}
