//! Replays the program's memory binds, with the waits and the notes that they need.

use vkscope_registry::vk;
use vkscope_state::{Image, State};

use super::placing::is_opaque;
use crate::gpu::Gpu;
use crate::{Error, images};

impl Gpu {
    pub fn bind_buffer(&mut self, state: &State, id: vk::BufferId) -> Result<(), Error> {
        self.before_bind(state, id.0)?;
        self.memory.bind_buffer(&self.objects.device, state, id, self.objects.handles.get(id)?)?;
        self.after_bind(state, id.0)
    }

    pub fn bind_image(&mut self, state: &State, id: vk::ImageId) -> Result<(), Error> {
        let image = state.image(id).ok_or_else(|| Error::Capture(format!("there is no image {}", id.0)))?;
        // The program binds each plane of a disjoint image, and the replay all at once.
        let awaits_planes = (1..images::plane_count(image.format)).contains(&image.planes.len());
        if awaits_planes || !self.memory.bound_images.insert(id.0) {
            return Ok(());
        }
        self.note_fallbacks(image);
        if let Some(swapchain) = image.swapchain {
            // All that stand for one image of a swapchain are a single image here.
            if let Some(twin) = state.twins(id).into_iter().find(|twin| self.memory.has_own(twin.0)) {
                self.objects.handles.share(id.0, twin.0);
                self.memory.share_allocations(id.0, twin.0);
                return Ok(());
            }
            let missing = || Error::Capture(format!("there is no swapchain {}", swapchain.0));
            let swapchain = state.swapchain(swapchain).ok_or_else(missing)?;
            self.objects.handles.insert(id.0, images::swapchain_image(&self.objects.device, swapchain)?);
        }
        let handle = self.objects.handles.get(id)?;
        self.before_bind(state, id.0)?;
        self.memory.bind_image(&self.objects.device, state, (id, image), handle)?;
        self.after_bind(state, id.0)?;
        if self.objects.device.lacks_layout(image.layouts(0, 0)[0]) {
            self.fill_new_image(handle, image)?;
        }
        Ok(())
    }

    fn before_bind(&mut self, state: &State, resource: u64) -> Result<(), Error> {
        if self.memory.mirrors.is_empty() {
            return Ok(());
        }
        for other in plain_overlaps(state, resource) {
            if self.memory.mirrors.contains_key(&other) && !self.memory.shared.contains(&other) {
                self.submissions.wait_for_all()?;
                self.memory.share(other);
            }
        }
        Ok(())
    }

    fn after_bind(&mut self, state: &State, resource: u64) -> Result<(), Error> {
        if plain_overlaps(state, resource).into_iter().any(|other| self.memory.lie_apart(resource, other)) {
            self.memory.share(resource);
            self.objects.notes.insert(
                "some buffers or linear images that overlap cannot do so on this device, which lays them out in another way: in mapped memory they see each other's writes only from the next submit on, and elsewhere not at all".into(),
            );
        }
        self.fill_new_memory()
    }

    fn note_fallbacks(&mut self, image: &Image) {
        let (formats, name) = (&self.objects.device.formats, &self.objects.device.physical.name);
        let (format, here) = (image.format, formats.here(image.format));
        if here != format {
            self.objects.notes.insert(format!("{name} has no {format:?}, so {here:?} stands in for it"));
        }
        let (samples, here) = (image.samples, formats.samples(image.samples));
        if here != samples {
            self.objects.notes.insert(format!("{name} cannot draw with {samples} samples, so such images have {here}: edges differ, and those images cannot be dumped"));
        }
    }
}

/// The buffers and linear images that overlap this one. Only those can read each other's bytes.
fn plain_overlaps(state: &State, resource: u64) -> Vec<u64> {
    let places = state.placements(resource).into_iter().filter(|_| !is_opaque(state, resource));
    let others = places.filter_map(|at| Some(state.memory(at.memory)?.overlapping(at.range()))).flatten();
    others.map(|(other, _)| other).filter(|other| *other != resource && !is_opaque(state, *other)).collect()
}
