//! Images, their views, and the layout that each subresource is in.

use std::ops::Range;

use serde::Serialize;
use vkscope_registry::Args;
use vkscope_registry::vk::{self, ImageAspectFlags as Aspects, ImageLayout};

use crate::layouts::{LayoutRuns, Layouts};
use crate::{ImageRange, Map, Placement, State};

/// Above what any device allows, so that a damaged capture cannot make us track more.
pub(crate) const MAX_MIPS: u32 = 32;
pub(crate) const MAX_LAYERS: u32 = 1 << 14;

#[derive(Clone)]
pub struct Image {
    pub ty: vk::ImageType,
    pub format: vk::Format,
    pub extent: [u32; 3],
    pub mips: u32,
    pub layers: u32,
    pub samples: u32,
    pub usage: vk::ImageUsageFlags,
    pub flags: vk::ImageCreateFlags,
    pub tiling: vk::ImageTiling,
    pub swapchain: Option<vk::SwapchainIdKHR>,
    /// Which of the swapchain's images it is, or is bound to.
    pub swapchain_index: u32,
    /// Of a disjoint image, that of the plane that was bound first.
    pub placement: Option<Placement>,
    /// The planes of a disjoint image that have been bound.
    pub planes: Vec<(Aspects, Placement)>,
    /// Where the captured device put the subresources of a linear image.
    pub linear_layouts: Vec<LinearLayout>,
    /// The memory size of each plane of a disjoint image. Any other image has only the first.
    pub(crate) memory_sizes: [u64; 3],
    pub(crate) layouts: LayoutRuns,
    /// When a layout last changed, counted over all images.
    pub(crate) last_transition: u64,
}

#[derive(Clone, Copy)]
pub struct LinearLayout {
    pub subresource: vk::ImageSubresource,
    pub layout: vk::SubresourceLayout,
}

/// A subresource range with no `VK_REMAINING_*` in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Subresources {
    pub aspects: Aspects,
    pub first_mip: u32,
    pub mip_count: u32,
    pub first_layer: u32,
    pub layer_count: u32,
}

impl Subresources {
    pub fn mips(&self) -> Range<u32> {
        self.first_mip..self.first_mip + self.mip_count
    }

    pub fn layers(&self) -> Range<u32> {
        self.first_layer..self.first_layer + self.layer_count
    }
}

impl From<Subresources> for vk::ImageSubresourceRange {
    fn from(range: Subresources) -> Self {
        Self {
            aspect_mask: range.aspects,
            base_mip_level: range.first_mip,
            level_count: range.mip_count,
            base_array_layer: range.first_layer,
            layer_count: range.layer_count,
        }
    }
}

#[derive(Clone, Copy)]
pub struct ImageView {
    pub image: vk::ImageId,
    pub ty: vk::ImageViewType,
    pub components: [vk::ComponentSwizzle; 4],
    pub format: vk::Format,
    /// A view of some slices of a 3D image has the one layer that holds them all.
    pub subresources: Subresources,
}

/// A change of layout.
#[derive(Clone, Copy)]
pub struct Transition {
    pub image: vk::ImageId,
    pub subresources: Subresources,
    pub from: Layouts,
    pub to: Layouts,
}

impl Image {
    pub(crate) fn new(info: &vk::ImageCreateInfo) -> Self {
        Self {
            ty: info.image_type,
            format: info.format,
            extent: [info.extent.width, info.extent.height, info.extent.depth],
            mips: info.mip_levels.min(MAX_MIPS),
            layers: info.array_layers.min(MAX_LAYERS),
            samples: info.samples.0,
            usage: info.usage,
            flags: info.flags,
            tiling: info.tiling,
            swapchain: None,
            swapchain_index: 0,
            placement: None,
            planes: Vec::new(),
            linear_layouts: Vec::new(),
            memory_sizes: [1; 3],
            last_transition: 0,
            layouts: LayoutRuns::all(info.initial_layout),
        }
    }

    pub fn mip_extent(&self, mip: u32) -> [u32; 3] {
        self.extent.map(|side| side.checked_shr(mip).unwrap_or(0).max(1))
    }

    pub fn layouts(&self, mip: u32, layer: u32) -> Layouts {
        self.layouts.at(mip.saturating_mul(self.layers).saturating_add(layer))
    }

    pub fn resolve(&self, range: &vk::ImageSubresourceRange) -> Subresources {
        let first_mip = range.base_mip_level.min(self.mips);
        let first_layer = if self.ty == vk::ImageType::TYPE_3D { 0 } else { range.base_array_layer.min(self.layers) };
        let (mip_count, layer_count) =
            (range.level_count.min(self.mips - first_mip), range.layer_count.min(self.layers - first_layer));
        Subresources { aspects: range.aspect_mask, first_mip, mip_count, first_layer, layer_count }
    }

    fn set_layouts(&mut self, range: Subresources, to: Layouts) {
        let changes = [range.aspects.0 & !Aspects::STENCIL.0 != 0, range.aspects.intersects(Aspects::STENCIL)];
        let set =
            |layouts: &mut Layouts| (0..2).filter(|side| changes[*side]).for_each(|side| layouts[side] = to[side]);
        let (count, start) = (self.mips * self.layers, |mip: u32| mip * self.layers + range.first_layer);
        if range.layer_count == self.layers {
            return self.layouts.change(start(range.first_mip)..start(range.mips().end), count, set);
        }
        range.mips().for_each(|mip| self.layouts.change(start(mip)..start(mip) + range.layer_count, count, set));
    }
}

#[derive(Clone, Default)]
pub struct Images {
    pub images: Map<vk::ImageId, Image>,
    views: Map<vk::ImageViewId, ImageView>,
    transitions: u64,
}

impl State {
    pub fn image(&self, id: vk::ImageId) -> Option<&Image> {
        self.images.images.get(&id)
    }

    pub fn image_view(&self, id: vk::ImageViewId) -> Option<&ImageView> {
        self.images.views.get(&id)
    }

    pub fn image_range(&self, image: vk::ImageId, range: &vk::ImageSubresourceRange) -> Option<ImageRange> {
        let found = self.image(image)?;
        let subresources = found.resolve(range);
        let extent = found.mip_extent(subresources.first_mip);
        Some(ImageRange { image, view: None, format: found.format, extent, samples: found.samples, subresources })
    }

    pub fn view_range(&self, id: vk::ImageViewId) -> Option<ImageRange> {
        let ImageView { image, format, subresources, .. } = *self.image_view(id)?;
        let found = self.image(image)?;
        let extent = found.mip_extent(subresources.first_mip);
        Some(ImageRange { image, view: Some(id), format, extent, samples: found.samples, subresources })
    }

    /// As an attachment, a view of a depth and stencil image has both aspects, whatever it was made with.
    pub fn attachment_range(&self, id: vk::ImageViewId) -> Option<ImageRange> {
        let mut range = self.view_range(id)?;
        if range.format.aspects() != Aspects::COLOR {
            range.subresources.aspects = range.format.aspects();
        }
        Some(range)
    }

    /// The bytes of host memory that a host image copy reads.
    pub fn host_copy_size(
        &self,
        image: vk::ImageId,
        flags: vk::HostImageCopyFlags,
        region: &vk::MemoryToImageCopy,
    ) -> Option<usize> {
        if flags.intersects(vk::HostImageCopyFlags::MEMCPY) {
            return None;
        }
        let pitches = [region.memory_row_length, region.memory_image_height];
        usize::try_from(self.copy_size(image, &region.image_subresource, pitches, region.image_extent)?).ok()
    }

    /// The bytes from the first texel of a copy to its last, in memory with this row length and image height.
    pub fn copy_size(
        &self,
        image: vk::ImageId,
        layers: &vk::ImageSubresourceLayers,
        pitches: [u32; 2],
        extent: vk::Extent3D,
    ) -> Option<u64> {
        let image = self.image(image)?;
        let info = image.format.info()?;
        let bits = |name| {
            info.components.iter().find(|component| component.name == name).map(|component| u32::from(component.bits))
        };
        let plane = |position: usize| Some(info.planes.get(position)?.compatible.info()?.block_bytes);
        let block_bytes = match layers.aspect_mask {
            Aspects::DEPTH => bits('D')?.next_power_of_two() / 8,
            Aspects::STENCIL => 1,
            Aspects::PLANE_0 => plane(0)?,
            Aspects::PLANE_1 => plane(1)?,
            Aspects::PLANE_2 => plane(2)?,
            _ => info.block_bytes,
        };
        let blocks = |texels: u32, axis: usize| u128::from(texels.div_ceil(info.block_extent[axis]));
        let (row, rows) = (blocks(pitches[0].max(extent.width), 0), blocks(pitches[1].max(extent.height), 1));
        let slices = blocks(extent.depth, 2)
            * u128::from(layers.layer_count.min(image.layers.saturating_sub(layers.base_array_layer)));
        let last_row = slices.checked_sub(1)? * rows + blocks(extent.height, 1).checked_sub(1)?;
        u64::try_from((last_row * row + blocks(extent.width, 0)) * u128::from(block_bytes)).ok()
    }

    pub(crate) fn has_layout(&self, range: &ImageRange) -> bool {
        let Subresources { first_mip, first_layer, aspects, .. } = range.subresources;
        let side = usize::from(aspects == Aspects::STENCIL);
        self.image(range.image)
            .is_some_and(|image| image.layouts(first_mip, first_layer)[side] != ImageLayout::UNDEFINED)
    }

    pub(crate) fn transition(&mut self, id: vk::ImageId, subresources: Subresources, to: Layouts) {
        for id in self.twins(id).into_iter().chain([id]) {
            if let Some(image) = self.images.images.get_mut(&id) {
                self.images.transitions += 1;
                image.last_transition = self.images.transitions;
                image.set_layouts(subresources, to);
            }
            self.claim_image(id, subresources);
        }
    }

    pub(crate) fn track_images(&mut self, args: Args) {
        match args {
            Args::CreateImage(a) => {
                let (Some(info), Some(id)) = (a.create_info.get(), a.image.get()) else { return };
                self.images.images.insert(*id, Image::new(info));
            }
            Args::CreateImageView(a) => {
                let (Some(info), Some(id)) = (a.create_info.get(), a.view.get()) else { return };
                let Some(subresources) = self.image(info.image).map(|image| image.resolve(&info.subresource_range))
                else {
                    return;
                };
                self.images.views.insert(
                    *id,
                    ImageView {
                        image: info.image,
                        ty: info.view_type,
                        components: [info.components.r, info.components.g, info.components.b, info.components.a],
                        format: info.format,
                        subresources,
                    },
                );
            }
            Args::GetImageSubresourceLayout(a) => self.learn_layout(a.image, a.subresource.get(), a.layout.get()),
            Args::GetImageSubresourceLayout2(a) => {
                let subresource = a.subresource.get().map(|all| &all.image_subresource);
                self.learn_layout(a.image, subresource, a.layout.get().map(|all| &all.subresource_layout));
            }
            Args::TransitionImageLayout(a) => {
                for info in a.transitions.get() {
                    if let Some(range) = self.image_range(info.image, &info.subresource_range) {
                        self.transition(info.image, range.subresources, [info.new_layout; 2]);
                    }
                }
            }
            other => self.track_image_memory(other),
        }
    }

    fn learn_layout(
        &mut self,
        id: vk::ImageId,
        subresource: Option<&vk::ImageSubresource>,
        layout: Option<&vk::SubresourceLayout>,
    ) {
        let (Some(image), Some(&subresource), Some(&layout)) = (self.images.images.get_mut(&id), subresource, layout)
        else {
            return;
        };
        let key = |of: &vk::ImageSubresource| (of.aspect_mask, of.mip_level, of.array_layer);
        let is_new = image.linear_layouts.iter().all(|known| key(&known.subresource) != key(&subresource));
        if is_new && image.tiling == vk::ImageTiling::LINEAR {
            image.linear_layouts.push(LinearLayout { subresource, layout });
        }
    }

    pub(crate) fn forget_image(&mut self, id: u64) {
        self.images.views.remove(&vk::ImageViewId(id));
        self.unbind_image(vk::ImageId(id));
        self.images.images.remove(&vk::ImageId(id));
    }
}
