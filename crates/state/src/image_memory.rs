//! What images are bound to: a range of memory, a range for each plane, or an image of a swapchain.

use vkscope_registry::Args;
use vkscope_registry::vk::{self, ImageAspectFlags as Aspects};

use crate::{Image, State};

pub const PLANES: [Aspects; 3] = [Aspects::PLANE_0, Aspects::PLANE_1, Aspects::PLANE_2];

impl Image {
    /// Whether both are made alike and lie on the same bytes, so that a driver reads those bytes alike in both.
    pub fn coincides_with(&self, other: &Self) -> bool {
        let shape = |of: &Self| (of.flags, of.format, of.tiling, of.extent, of.mips, of.layers, of.samples);
        shape(self) == shape(other) && self.placement == other.placement
    }
}

impl State {
    /// The other images that share its texels and layouts: those that coincide with it and have
    /// `VK_IMAGE_CREATE_ALIAS_BIT`, or that stand for the same image of a swapchain.
    pub fn twins(&self, id: vk::ImageId) -> Vec<vk::ImageId> {
        let find = || {
            let image = self.image(id)?;
            if let Some(swapchain) = image.swapchain {
                let all = self.swapchain(swapchain)?.images_at(image.swapchain_index);
                return Some(all.filter(|other| *other != id).collect());
            }
            let at = image.placement.filter(|_| image.flags.intersects(vk::ImageCreateFlags::ALIAS))?;
            let others = self.memory(at.memory)?.overlapping(at.range()).map(|(other, _)| vk::ImageId(other));
            let coincides = |other: vk::ImageId| self.image(other).is_some_and(|other| other.coincides_with(image));
            Some(others.filter(|other| *other != id && coincides(*other)).collect())
        };
        find().unwrap_or_default()
    }

    /// Whether they are two living images that start on the same byte.
    pub(crate) fn are_aliases(&self, one: Option<vk::ImageId>, other: Option<vk::ImageId>) -> bool {
        let start = |id: Option<vk::ImageId>| self.image(id?)?.placement.map(|at| (at.memory, at.offset));
        one != other && start(one).is_some() && start(one) == start(other)
    }

    /// An alias takes over its memory with a transition, so among aliases the highest number is the one in use.
    pub(crate) fn last_transition(&self, id: Option<vk::ImageId>) -> Option<u64> {
        Some(self.image(id?)?.last_transition)
    }

    pub(crate) fn track_image_memory(&mut self, args: Args) {
        match args {
            Args::GetImageMemoryRequirements(a) => _ = self.learn_size(a.image, None, a.memory_requirements.get()),
            Args::GetImageMemoryRequirements2(a) => {
                let Some(info) = a.info.get() else { return };
                let plane = info.next.find::<vk::ImagePlaneMemoryRequirementsInfo>().map(|of| of.plane_aspect);
                self.learn_size(info.image, plane, a.memory_requirements.get().map(|all| &all.memory_requirements));
            }
            Args::BindImageMemory(a) => _ = self.bind_image(a.image, None, a.memory, a.memory_offset),
            Args::BindImageMemory2(a) => {
                for info in a.bind_infos.get() {
                    let plane = info.next.find::<vk::BindImagePlaneMemoryInfo>().map(|of| of.plane_aspect);
                    match info.next.find::<vk::BindImageMemorySwapchainInfoKHR>() {
                        Some(to) => self.bind_to_swapchain(info.image, to.swapchain, to.image_index),
                        None => self.bind_image(info.image, plane, info.memory, info.memory_offset),
                    };
                }
            }
            _ => {}
        }
    }

    fn learn_size(
        &mut self,
        id: vk::ImageId,
        plane: Option<Aspects>,
        requirements: Option<&vk::MemoryRequirements>,
    ) -> Option<()> {
        self.images.images.get_mut(&id)?.memory_sizes[plane_number(plane)] = requirements?.size;
        Some(())
    }

    fn bind_image(
        &mut self,
        id: vk::ImageId,
        plane: Option<Aspects>,
        memory: vk::DeviceMemoryId,
        offset: u64,
    ) -> Option<()> {
        let image = self.images.images.get_mut(&id)?;
        let plane = plane.filter(|plane| PLANES.contains(plane));
        let is_new = |plane| image.planes.iter().all(|(known, _)| *known != plane);
        plane.map_or(image.placement.is_none(), is_new).then_some(())?;
        let at = self.memories.bind(id.0, memory, offset, image.memory_sizes[plane_number(plane)])?;
        image.placement.get_or_insert(at);
        image.planes.extend(plane.map(|plane| (plane, at)));
        Some(())
    }

    fn bind_to_swapchain(&mut self, id: vk::ImageId, swapchain: vk::SwapchainIdKHR, index: u32) -> Option<()> {
        let image = self.images.images.get_mut(&id).filter(|image| image.swapchain.is_none())?;
        self.swapchains.get_mut(&swapchain)?.bound.push((index, id));
        (image.swapchain, image.swapchain_index) = (Some(swapchain), index);
        self.take_layouts_of_twin(id)
    }

    /// Copies the layouts for an image that has just been bound to a swapchain image, which may have been used through
    /// another handle.
    pub(crate) fn take_layouts_of_twin(&mut self, id: vk::ImageId) -> Option<()> {
        let (twin, image) = (self.image(*self.twins(id).first()?)?, self.image(id)?);
        let layouts = ((twin.mips, twin.layers) == (image.mips, image.layers)).then(|| twin.layouts.clone())?;
        self.images.images.get_mut(&id)?.layouts = layouts;
        Some(())
    }

    pub(crate) fn unbind_image(&mut self, id: vk::ImageId) -> Option<()> {
        let swapchain = self.image(id)?.swapchain;
        self.placements(id.0).into_iter().for_each(|at| self.memories.unbind(id.0, Some(at)));
        self.swapchains.get_mut(&swapchain?)?.bound.retain(|(_, bound)| *bound != id);
        Some(())
    }
}

fn plane_number(plane: Option<Aspects>) -> usize {
    PLANES.iter().position(|known| Some(*known) == plane).unwrap_or(0)
}
