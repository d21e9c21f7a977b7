//! Decides where each buffer and image lies: in the block of its allocation, or in memory of its own.

use std::rc::Rc;

use ash::vk as raw;
use gpu_allocator::MemoryLocation;
use vkscope_registry::vk::{self, ImageAspectFlags as Aspects};
use vkscope_state::{Image, PLANES, Placement, State};

use super::allocation::Request;
use super::mirror::{Mirror, Rows};
use super::{Allocation, Memory, types};
use crate::device::Device;
use crate::{Error, images};

/// The arguments of a bind.
type Spot = (raw::DeviceMemory, u64);

/// What is bound in one piece: a buffer, an image, or a plane of a disjoint image.
struct Part {
    resource: u64,
    needs: raw::MemoryRequirements,
    /// Where the program bound it, with the rows that mean something to the host. There are several if the planes of a
    /// disjoint image are in one piece here.
    places: Vec<(Placement, Vec<Rows>)>,
}

pub fn is_opaque(state: &State, resource: u64) -> bool {
    state.image(vk::ImageId(resource)).is_some_and(|image| image.tiling != vk::ImageTiling::LINEAR)
}

fn is_host_visible(state: &State, at: &Placement) -> bool {
    state.memory(at.memory).is_some_and(vkscope_state::Memory::is_host_visible)
}

impl Memory {
    pub(super) fn bind_buffer(
        &mut self,
        device: &Rc<Device>,
        state: &State,
        id: vk::BufferId,
        buffer: raw::Buffer,
    ) -> Result<(), Error> {
        // SAFETY: the buffer is this device's.
        let needs = unsafe { device.raw.get_buffer_memory_requirements(buffer) };
        let at = state.placement(id.0);
        let placed = at.map_or(Ok(None), |at| self.place(device, state, at, &needs))?;
        let places = Vec::from_iter(at.map(|at| (at, vec![Rows::of_buffer(at)])));
        let displace = || self.displace(device, state, Part { resource: id.0, needs, places }, None);
        let (memory, offset) = placed.map_or_else(displace, Ok)?;
        // SAFETY: the spot meets the buffer's requirements.
        Ok(unsafe { device.raw.bind_buffer_memory(buffer, memory, offset) }?)
    }

    pub(super) fn bind_image(
        &mut self,
        device: &Rc<Device>,
        state: &State,
        (id, image): (vk::ImageId, &Image),
        handle: raw::Image,
    ) -> Result<(), Error> {
        let is_mapped = !is_opaque(state, id.0) && state.placements(id.0).iter().any(|at| is_host_visible(state, at));
        if is_mapped && device.formats.here(image.format) != image.format {
            return Err(Error::Device(format!(
                "vkscope cannot replay writes to image {} through a mapping: it has another format here",
                id.0
            )));
        }
        let planes = match images::stays_disjoint(device, image.flags, image.format, image.tiling) {
            true => PLANES.iter().take(images::plane_count(image.format)).map(|plane| Some(*plane)).collect(),
            false => vec![None],
        };
        let mut binds = Vec::new();
        for plane in planes {
            let part = part_of(device, (id, image), handle, plane);
            let plane = plane.map(|plane| raw::BindImagePlaneMemoryInfo::default().plane_aspect(raw_aspects(plane)));
            binds.push((self.spot_for(device, state, image, part)?, plane));
        }
        let infos = Vec::from_iter(binds.iter_mut().map(|((memory, offset), plane)| {
            let info = raw::BindImageMemoryInfo::default().image(handle).memory(*memory).memory_offset(*offset);
            plane.iter_mut().fold(info, |info, plane| info.push_next(plane))
        }));
        // SAFETY: each spot meets the requirements of its image or plane.
        Ok(unsafe { device.raw.bind_image_memory2(&infos) }?)
    }

    fn spot_for(&mut self, device: &Rc<Device>, state: &State, image: &Image, part: Part) -> Result<Spot, Error> {
        // An image that has to be filled at its bind would overwrite its aliases.
        let is_filled = device.lacks_layout(image.layouts(0, 0)[0]);
        let ([(at, rows)], false) = (&part.places[..], is_filled) else {
            return self.displace(device, state, part, None);
        };
        let is_linear = image.tiling == vk::ImageTiling::LINEAR;
        let asks = |of: &Image| of.flags.intersects(vk::ImageCreateFlags::ALIAS);
        // Images that coincide have descriptors with the same bytes, so a program can read one by the other's name.
        let twin = self
            .allocation_at(state, *at, &part, |other| other.coincides_with(image))
            .or_else(|| self.allocation_at(state, *at, &part, |other| asks(other) && asks(image)));
        let fits = match is_linear {
            true if rows.is_empty() => device.is_captured(),
            true => rows.iter().all(|rows| rows.lie_as_captured(*at)),
            false => self.lets_opaque_image_in(device, state, *at) && has_pages_to_itself(device, *at, &part.needs),
        };
        if twin.is_none()
            && fits
            && part.needs.size <= at.size
            && at.offset.is_multiple_of(part.needs.alignment)
            && let Some(spot) = self.place(device, state, *at, &part.needs)?
        {
            return Ok(spot);
        }
        // Images that take turns on the same bytes can do so here too, unless a snapshot restores them all.
        let takes_turns = !is_linear && !device.driver.restores;
        let shared = twin.or_else(|| self.allocation_at(state, *at, &part, |_| takes_turns));
        self.displace(device, state, part, shared)
    }

    /// Whether an image with optimal tiling may be bound in the block. A capture's writes to mapped memory may hold an
    /// image's bytes as the captured driver had them, and a snapshot may restore an image over the resource that is
    /// live. The lookahead tells where neither happens.
    fn lets_opaque_image_in(&self, device: &Device, state: &State, at: Placement) -> bool {
        let Some(memory) = state.memory(at.memory) else { return false };
        let is_clear = |ahead: &crate::lookahead::Lookahead| {
            !ahead.is_written_by_host(at) && !ahead.is_contested(at, device.is_captured())
        };
        !memory.is_host_visible() && !device.driver.restores || self.lookahead.as_ref().is_some_and(is_clear)
    }

    /// Whether it is time to look ahead, so that this image need not have memory of its own.
    pub fn wants_lookahead(&mut self, device: &Device, state: &State, image: vk::ImageId) -> bool {
        /// The lookahead reads the whole capture, which is not worth it for fewer bytes.
        const MAX_DOUBLED_BYTES: u64 = 16 << 20;
        let at = state.placement(image.0).filter(|_| is_opaque(state, image.0));
        let Some((at, memory)) = at.and_then(|at| Some((at, state.memory(at.memory)?))) else { return false };
        let is_dedicated = || at.size > memory.size / 2 && memory.overlapping(0..memory.size).nth(1).is_none();
        if !self.lets_opaque_image_in(device, state, at) && !is_dedicated() {
            self.doubled_bytes = self.doubled_bytes.saturating_add(at.size);
        }
        self.doubled_bytes > MAX_DOUBLED_BYTES
    }

    /// Where to bind a resource that lay at `at`, if it can lie there.
    pub fn place(
        &mut self,
        device: &Rc<Device>,
        state: &State,
        at: Placement,
        needs: &raw::MemoryRequirements,
    ) -> Result<Option<Spot>, Error> {
        let mappable = || types::ranked(&device.memory, needs.memory_type_bits, MemoryLocation::CpuToGpu, None);
        if is_host_visible(state, &at) && mappable().is_empty() {
            return Ok(None);
        }
        let block = self.block_for(device, state, at.memory, Some(needs))?;
        block.initialize(at.range());
        Ok(block.place(at.offset, needs))
    }

    /// The own memory of another image that the program bound to the same byte, if it suits the part.
    fn allocation_at(
        &self,
        state: &State,
        at: Placement,
        part: &Part,
        is_fit: impl Fn(&Image) -> bool,
    ) -> Option<Rc<Allocation>> {
        let memory = state.memory(at.memory).filter(|_| !self.allocations.is_empty())?;
        let others = memory.overlapping(at.offset..at.offset.saturating_add(1)).map(|(other, _)| other);
        let others = others.filter(|other| is_opaque(state, *other) == is_opaque(state, part.resource));
        let others = others.filter(|other| state.image(vk::ImageId(*other)).is_some_and(&is_fit));
        let mut allocations = others.filter_map(|other| self.allocations.get(&other)).flatten();
        let starts_here = |other: &Placement| (other.memory, other.offset) == (at.memory, at.offset);
        let found = allocations
            .find(|(other, allocation)| other.as_ref().is_some_and(starts_here) && allocation.meets(0, &part.needs));
        found.map(|(_, allocation)| allocation.clone())
    }

    /// Gives a part memory outside the block: `shared`, or else new memory.
    fn displace(
        &mut self,
        device: &Rc<Device>,
        state: &State,
        part: Part,
        shared: Option<Rc<Allocation>>,
    ) -> Result<Spot, Error> {
        let Part { resource, needs, places } = part;
        let linear = !is_opaque(state, resource);
        let is_mirrored = |at: &Placement| linear && is_host_visible(state, at);
        let allocation = match shared {
            Some(allocation) => allocation,
            None => {
                let is_mapped = places.iter().any(|(at, _)| is_mirrored(at));
                let is_zeroed = places.iter().any(|(at, _)| state.memory(at.memory).is_some_and(|of| of.is_zeroed));
                let location = if is_mapped { MemoryLocation::CpuToGpu } else { MemoryLocation::GpuOnly };
                let request = Request { is_zeroed, ..Request::new(needs, location, linear) };
                let mut allocation = Allocation::allocate(device, request)?;
                allocation.clear_if_quick(0..allocation.size());
                self.fillers.extend(allocation.take_filler());
                Rc::new(allocation)
            }
        };
        let whole = if let [(at, _)] = places[..] { Some(at) } else { None };
        self.allocations.entry(resource).or_default().push((whole, allocation.clone()));
        for (at, rows) in places.into_iter().filter(|(at, _)| is_mirrored(at)) {
            let mirror = Mirror { at, rows, own: allocation.clone() };
            let block = self.block(device, state, at.memory)?;
            block.initialize(mirror.source());
            mirror.copy(block.allocation(), mirror.source());
            self.mirrors.entry(resource).or_default().push(mirror);
        }
        Ok((allocation.memory(), allocation.offset()))
    }
}

fn raw_aspects(aspects: Aspects) -> raw::ImageAspectFlags {
    raw::ImageAspectFlags::from_raw(aspects.0)
}

/// Another device may want more room between an image and its neighbours than the program left.
fn has_pages_to_itself(device: &Device, at: Placement, needs: &raw::MemoryRequirements) -> bool {
    let page = device.physical.limits.buffer_image_granularity.max(1);
    device.is_captured() || at.offset.is_multiple_of(page) && needs.size.next_multiple_of(page) <= at.size
}

fn part_of(device: &Device, (id, image): (vk::ImageId, &Image), handle: raw::Image, plane: Option<Aspects>) -> Part {
    let mut of_plane =
        plane.map(|plane| raw::ImagePlaneMemoryRequirementsInfo::default().plane_aspect(raw_aspects(plane)));
    let info = raw::ImageMemoryRequirementsInfo2::default().image(handle);
    let info = of_plane.iter_mut().fold(info, |info, plane| info.push_next(plane));
    let mut answer = raw::MemoryRequirements2::default();
    // SAFETY: the image is this device's, and a plane is named just if it is disjoint.
    unsafe { device.raw.get_image_memory_requirements2(&info, &mut answer) };

    let whole = image.placement.filter(|_| image.planes.is_empty()).map(|at| (Aspects(!0), at));
    let planes = image.planes.iter().copied().filter(|(bound, _)| plane.is_none_or(|plane| plane == *bound));
    let places = planes.chain(whole).map(|(aspects, at)| (at, Rows::of_image(device, handle, image, aspects, at)));
    Part { resource: id.0, needs: answer.memory_requirements, places: places.collect() }
}
