//! The textures that go into a draw's glTF models.

use std::cell::RefCell;
use std::io::Cursor;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use vkscope_extraction::Error;
use vkscope_image::{Aspect, FileKind, Surface};
use vkscope_registry::vk::DescriptorType;
use vkscope_replay::Source;
use vkscope_state::{Binding, ResourceBindings, Slot, State};

use super::Dumper;
use super::contents::Visit;
use super::reads::Held;
use super::sources::{shown_as, sources};
use super::store::Key;
use crate::decode::Texture;

/// Of one model.
const MAX_TEXTURES: usize = 16;
/// Forgetting files costs only time.
const MAX_KNOWN_BYTES: usize = 256 << 20;

/// Many draws sample one texture, so it is encoded once. With the bytes that they take together.
#[derive(Clone, Default)]
pub struct PngFiles(Rc<RefCell<(FxHashMap<Key, PngFile>, usize)>>);

type PngFile = Arc<[u8]>;

#[derive(Clone, Default)]
pub struct SampledTextures {
    images: Vec<(String, Surface, Held)>,
    /// Each part may then have chosen its own.
    pub are_from_an_array: bool,
    known: PngFiles,
}

/// The first mip and layer of each flat colour image that the draw sampled, or may have.
pub fn sampled<'b>(state: &State, bindings: &'b ResourceBindings) -> Vec<(&'b Binding, Source, Surface)> {
    let mut found = Vec::<(&Binding, Source, Surface)>::new();
    for binding in bindings.inputs.iter().filter(|binding| binding.used && binding.accessed != Some(false)) {
        let (Slot::Descriptor { descriptor_type, .. } | Slot::Heap { descriptor_type, .. }) = binding.slot else {
            continue;
        };
        let is_sampled =
            [DescriptorType::SAMPLED_IMAGE, DescriptorType::COMBINED_IMAGE_SAMPLER].contains(&descriptor_type);
        if is_sampled
            && found.len() < MAX_TEXTURES
            && let Some(&source) = sources(state, binding, true).first()
            && let Some(surface) = shown_as(state, binding, source)
            && (surface.aspect, surface.extent[2], surface.samples) == (Aspect::Color, 1, 1)
            && surface.file_kind().is_ok()
            && found.iter().all(|(_, other, _)| *other != source)
        {
            found.push((binding, source, surface));
        }
    }
    found
}

impl Dumper<'_, '_> {
    pub(super) fn sampled_textures(&mut self, visit: &mut Visit) -> Result<SampledTextures, Error> {
        let mut textures = SampledTextures { known: self.png_files.clone(), ..SampledTextures::default() };
        for (binding, source, surface) in sampled(visit.probe.state, &visit.draw.bindings) {
            // The binding's own entry tells why one cannot be read.
            let Ok(held) = self.reads.hold(visit.probe, source, surface.byte_size().unwrap_or(0))? else { continue };
            let image = format!("image {}", binding.target.resource().unwrap_or(0));
            let names = [binding.name.as_deref(), binding.resource_name.as_deref().or(Some(&image))];
            textures.images.push((Vec::from_iter(names.into_iter().flatten()).join(": "), surface, held));
            textures.are_from_an_array |= binding.position() > 0;
        }
        Ok(textures)
    }
}

impl SampledTextures {
    pub fn key(&self) -> Key {
        Key::of(&Vec::from_iter(self.images.iter().map(|(name, surface, held)| (name, surface, held.landed().hash()))))
    }

    /// glTF has no floats in images, so those become what a screen would show.
    pub fn files(&self) -> Vec<Texture> {
        let (known, bytes) = &mut *self.known.0.borrow_mut();
        if *bytes > MAX_KNOWN_BYTES {
            (*known, *bytes) = (FxHashMap::default(), 0);
        }
        let file = |(name, surface, held): &(String, Surface, Held)| {
            let (landed, mut png) = (held.landed(), Cursor::new(Vec::new()));
            let key = Key::of(&(surface, landed.hash()));
            if !known.contains_key(&key) {
                match surface.file_kind().ok()? {
                    FileKind::Png => surface.write_image_file(&landed.bytes, &mut png).ok()?,
                    _ => surface.write_screenshot(&landed.bytes, &mut png).ok()?,
                }
                *bytes += png.get_ref().len();
            }
            Some(Texture {
                name: name.clone(),
                png: known.entry(key).or_insert_with(|| png.into_inner().into()).clone(),
            })
        };
        self.images.iter().filter_map(file).collect()
    }
}
