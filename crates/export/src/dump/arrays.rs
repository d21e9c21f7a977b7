//! Long arrays of descriptors, and the buffers that addresses reach.
//!
//! To list 100,000 elements at every draw would make a manifest of gigabytes. So they are listed in pages, which are
//! files that draws share, and a page is made again only when one of its elements or their contents has changed.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use vkscope_replay::{ReadId, Source};
use vkscope_state::{Binding, HeapKind, Role, Slot};

use super::Dumper;
use super::contents::{DumpedBinding, Visit};
use super::sources::sources;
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
    Array(Array),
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
    role: Role,
    #[serde(flatten)]
    place: Option<ArrayKey>,
    name: Option<Arc<str>>,
    used: bool,
    written: bool,
    kind: &'static str,
    count: usize,
    pages: Vec<Later<Entry>>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(untagged)]
enum ArrayKey {
    Binding { set: u32, binding: u32 },
    Heap { heap: HeapKind },
}

fn place(of: &Binding) -> Option<ArrayKey> {
    match of.slot {
        Slot::Descriptor { set, binding, .. } => Some(ArrayKey::Binding { set, binding }),
        Slot::Heap { heap, .. } => Some(ArrayKey::Heap { heap }),
        _ => None,
    }
}

/// Splits a list into its arrays.
pub fn runs(bindings: &[Binding]) -> impl Iterator<Item = &[Binding]> {
    bindings.chunk_by(|one, next| {
        matches!(one.role, Role::Descriptor | Role::Address) && one.role == next.role && place(one) == place(next)
    })
}

struct Page {
    file: Later<Entry>,
    layout: Option<Key>,
    /// One source of each resource, since a write to an image outdates all of it.
    versions: Vec<(Source, Option<ReadId>)>,
}

/// Of inputs, by their elements.
#[derive(Default)]
pub struct Pages(FxHashMap<Vec<Binding>, Page>);

impl Dumper<'_, '_> {
    /// `position` counts the bindings of the side.
    pub(super) fn list(
        &mut self,
        visit: &mut Visit,
        position: &mut usize,
        all: &[Binding],
    ) -> Result<Vec<Listed>, Error> {
        let mut listed = Vec::new();
        for run in runs(all) {
            let first = std::mem::replace(position, *position + run.len());
            if run.len() <= PAGE_LENGTH {
                for (position, binding) in (first..).zip(run) {
                    listed.push(Listed::One(Box::new(self.binding(visit, position, binding)?)));
                }
                continue;
            }
            let pages = (first..).step_by(PAGE_LENGTH).zip(run.chunks(PAGE_LENGTH));
            let pages = pages.map(|(first, elements)| self.page(visit, first, elements)).collect::<Result<_, _>>()?;
            let (used, written) = (run.iter().any(|element| element.used), run.iter().any(|element| element.written));
            let (place, name) = (place(&run[0]), run[0].name.clone());
            listed.push(Listed::Array(Array {
                role: run[0].role,
                place,
                name,
                used,
                written,
                kind: "array",
                count: run.len(),
                pages,
            }));
        }
        Ok(listed)
    }

    fn page(&mut self, visit: &mut Visit, first: usize, elements: &[Binding]) -> Result<Later<Entry>, Error> {
        let layout = elements.iter().find(|element| element.target.resource().is_some());
        let layout = layout.and_then(|of| self.layouts.wanted(self.options, &visit.draw.bindings, of)).map(|it| it.key);
        let is_input = visit.side == Side::Inputs;
        if let Some(page) = self.pages.0.get(elements).filter(|page| is_input && page.layout == layout) {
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
            let chosen = elements.iter().filter(|element| self.choice.filter().allows(Side::Inputs, element));
            let firsts = FxHashSet::from_iter(chosen.filter_map(|of| sources(visit.probe.state, of).first().copied()));
            let versions = firsts.into_iter().map(|source| Ok((source, self.reads.version(visit.probe, source)?)));
            let versions = versions.collect::<Result<_, Error>>()?;
            if self.pages.0.len() >= MAX_KNOWN_PAGES {
                self.pages.0.clear();
            }
            self.pages.0.insert(elements.to_vec(), Page { file: file.clone(), layout, versions });
        }
        Ok(file)
    }
}
