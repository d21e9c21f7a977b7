//! Swapchains, as the plain images that they hand out.

use vkscope_registry::{Args, vk};

use crate::{Image, State};

#[derive(Clone)]
pub struct Swapchain {
    /// What each of its images is like.
    pub image: Image,
    pub view_formats: Vec<vk::Format>,
    pub images: Vec<vk::ImageId>,
    /// The program's own images that are bound to its memory, each with its index.
    pub(crate) bound: Vec<(u32, vk::ImageId)>,
}

impl Swapchain {
    /// All that stand for one of its images. The program's own come first, since it made them to draw to.
    pub fn images_at(&self, index: u32) -> impl Iterator<Item = vk::ImageId> {
        let bound = self.bound.iter().filter(move |(at, _)| *at == index).map(|(_, image)| *image);
        bound.chain(self.images.get(index as usize).copied())
    }
}

impl State {
    pub fn swapchain(&self, id: vk::SwapchainIdKHR) -> Option<&Swapchain> {
        self.swapchains.get(&id)
    }

    /// The images that a present shows.
    pub fn presented<'a>(&'a self, info: &vk::PresentInfoKHR<'a>) -> impl Iterator<Item = vk::ImageId> {
        let shown = info.swapchains.get().iter().zip(info.image_indices.get());
        shown.filter_map(|(swapchain, index)| self.swapchain(*swapchain)?.images_at(*index).next())
    }

    pub(crate) fn track_swapchains(&mut self, args: Args) {
        match args {
            Args::CreateSwapchainKHR(a) => {
                if let (Some(info), Some(id)) = (a.create_info.get(), a.swapchain.get()) {
                    self.create_swapchain(*id, info);
                }
            }
            Args::CreateSharedSwapchainsKHR(a) => {
                a.swapchains.iter().zip(a.create_infos.get()).for_each(|(id, info)| self.create_swapchain(*id, info));
            }
            Args::GetSwapchainImagesKHR(a) => {
                let Some(swapchain) = self.swapchains.get_mut(&a.swapchain) else { return };
                let known = swapchain.images.len();
                for (swapchain_index, id) in (0..).zip(a.swapchain_images.iter()).skip(known) {
                    swapchain.images.push(*id);
                    self.images.images.insert(*id, Image { swapchain_index, ..swapchain.image.clone() });
                }
                a.swapchain_images.iter().skip(known).for_each(|id| _ = self.take_layouts_of_twin(*id));
            }
            _ => {}
        }
    }

    fn create_swapchain(&mut self, id: vk::SwapchainIdKHR, info: &vk::SwapchainCreateInfoKHR) {
        let is_mutable = info.flags.intersects(vk::SwapchainCreateFlagsKHR::MUTABLE_FORMAT_KHR);
        let mut image = Image::new(&vk::ImageCreateInfo {
            s_type: vk::StructureType::IMAGE_CREATE_INFO,
            next: vk::Next::NULL,
            flags: if is_mutable {
                vk::ImageCreateFlags::MUTABLE_FORMAT | vk::ImageCreateFlags::EXTENDED_USAGE
            } else {
                Default::default()
            },
            image_type: vk::ImageType::TYPE_2D,
            format: info.image_format,
            extent: vk::Extent3D { width: info.image_extent.width, height: info.image_extent.height, depth: 1 },
            mip_levels: 1,
            array_layers: info.image_array_layers,
            samples: vk::SampleCountFlags::TYPE_1,
            tiling: vk::ImageTiling::OPTIMAL,
            usage: info.image_usage,
            sharing_mode: vk::SharingMode::EXCLUSIVE,
            queue_family_index_count: 0,
            queue_family_indices: vk::Array::NULL,
            initial_layout: vk::ImageLayout::UNDEFINED,
        });
        image.swapchain = Some(id);
        let view_formats =
            info.next.find::<vk::ImageFormatListCreateInfo>().map_or_else(Vec::new, |list| list.view_formats.to_vec());
        self.swapchains.insert(id, Swapchain { image, view_formats, images: Vec::new(), bound: Vec::new() });
    }
}
