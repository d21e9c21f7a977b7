//! Which images have lost their memory to an alias.
//!
//! A write to one of two resources that overlap leaves the other undefined. Such a stale image must not be read: the
//! layout transition that a read needs is itself a write on a GPU, and lands in the resource that is live.

use rangemap::RangeSet;
use rustc_hash::FxHashSet;
use vkscope_registry::{Args, vk};

use crate::{BufferRange, Execution, Image, ImageRange, Map, Role, Slot, State, Step, Subresources, Target};

#[derive(Clone, Default)]
pub struct Aliases {
    /// The resources that overlap each resource. Of each pair, at least one is an image that the other can invalidate.
    overlaps: Map<u64, FxHashSet<u64>>,
    /// The stale subresources, numbered mip by mip.
    stale: Map<u64, RangeSet<u32>>,
    /// The buffers whose writes by shaders count. While there are none, draws need not be looked at.
    shader_buffers: FxHashSet<u64>,
    /// Where each acceleration structure is stored.
    storage: Map<u64, BufferRange>,
    /// A snapshot builds structures after it has restored images, even those whose memory an image has since taken.
    pub is_in_snapshot: bool,
}

impl Aliases {
    pub fn forget(&mut self, id: u64) {
        self.stale.remove(&id);
        self.storage.remove(&id);
        self.shader_buffers.remove(&id);
        for other in self.overlaps.remove(&id).into_iter().flatten() {
            let others = self.overlaps.entry(other).or_default();
            others.remove(&id);
            if others.is_empty() {
                self.overlaps.remove(&other);
                self.shader_buffers.remove(&other);
            }
        }
    }

    fn spoil(&mut self, image: u64) {
        self.stale.entry(image).or_default().insert(0..u32::MAX);
    }
}

impl State {
    /// Whether another resource has taken the memory of a subresource. It needs [`keep_history`](Self::keep_history).
    pub fn is_stale(&self, image: vk::ImageId, mip: u32, layer: u32) -> bool {
        let found = self.aliases().and_then(|aliases| aliases.stale.get(&image.0)).zip(self.image(image));
        found.is_some_and(|(stale, image)| stale.contains(&(mip * image.layers + layer)))
    }

    /// Whether that is true of all its subresources.
    pub fn is_wholly_stale(&self, image: vk::ImageId) -> bool {
        let found = self.aliases().and_then(|aliases| aliases.stale.get(&image.0)).zip(self.image(image));
        found.is_some_and(|(stale, image)| stale.gaps(&(0..image.mips * image.layers)).next().is_none())
    }

    pub(crate) fn has_aliased_shader_buffers(&self) -> bool {
        self.aliases().is_some_and(|aliases| !aliases.shader_buffers.is_empty())
    }

    fn aliases(&self) -> Option<&Aliases> {
        Some(&self.history.as_ref()?.aliases)
    }

    pub(crate) fn track_aliases(&mut self, args: Args) {
        match args {
            Args::BindBufferMemory(a) => _ = self.find_overlaps(a.buffer.0),
            Args::BindImageMemory(a) => _ = self.find_overlaps(a.image.0),
            Args::BindBufferMemory2(a) => a.bind_infos.iter().for_each(|info| _ = self.find_overlaps(info.buffer.0)),
            Args::BindImageMemory2(a) => a.bind_infos.iter().for_each(|info| _ = self.find_overlaps(info.image.0)),
            Args::CreateAccelerationStructureKHR(_) | Args::CreateAccelerationStructure2KHR(_) => {
                self.place_structure(args);
            }
            Args::CopyMemoryToImage(a) => {
                let Some(info) = a.copy_memory_to_image_info.get() else { return };
                info.regions.iter().for_each(|region| _ = self.claim_layers(info.dst_image, &region.image_subresource));
            }
            Args::CopyImageToImage(a) => {
                let Some(info) = a.copy_image_to_image_info.get() else { return };
                info.regions.iter().for_each(|region| _ = self.claim_layers(info.dst_image, &region.dst_subresource));
            }
            _ => {}
        }
    }

    fn place_structure(&mut self, args: Args) -> Option<()> {
        let (structure, storage) = self.created_structure(args)?;
        let level = match args {
            Args::CreateAccelerationStructureKHR(a) => a.create_info.get()?.ty,
            _ => vk::AccelerationStructureTypeKHR::GENERIC_KHR,
        };
        let (start, history) = (self.structure_start(args), self.history.as_mut()?);
        history.aliases.storage.insert(structure.0, storage);
        history.builds.add_handle(structure, start?, level);
        Some(())
    }

    fn find_overlaps(&mut self, id: u64) -> Option<()> {
        let at = self.placement(id)?;
        let (memory, twins) = (self.memory(at.memory)?, self.twins(vk::ImageId(id)));
        let image = |id| self.image(vk::ImageId(id));
        let others = memory.overlapping(at.range()).map(|(other, _)| other);
        let others = others.filter(|other| *other != id && !twins.contains(&vk::ImageId(*other)));
        let others = Vec::from_iter(others.filter(|other| can_spoil(image(id), image(*other))));
        // A buffer over a whole allocation stands for a heap, and a descriptor of it says little of what is written.
        let is_shader_buffer = |buffer: u64, image: u64| {
            let sizes = self.buffer(vk::BufferId(buffer)).map(|buffer| buffer.size).zip(self.placement(image));
            sizes.is_some_and(|(size, image)| size < memory.size || size <= image.size)
        };
        let pairs = others.iter().flat_map(|other| [(id, *other), (*other, id)]);
        let buffers = Vec::from_iter(pairs.clone().filter(|(one, other)| is_shader_buffer(*one, *other)));
        let aliases = &mut self.history.as_mut()?.aliases;
        aliases.shader_buffers.extend(buffers.into_iter().map(|(buffer, _)| buffer));
        pairs.for_each(|(one, other)| _ = aliases.overlaps.entry(one).or_default().insert(other));
        Some(())
    }

    /// Notes that the subresources are written or change their layout, so their aliases become stale.
    pub(crate) fn claim_image(&mut self, id: vk::ImageId, range: Subresources) -> Option<()> {
        let aliases = &mut self.history.as_mut()?.aliases;
        let layers = self.images.images.get(&id)?.layers;
        if let Some(stale) = aliases.stale.get_mut(&id.0).filter(|_| range.layer_count > 0) {
            range
                .mips()
                .for_each(|mip| stale.remove(mip * layers + range.first_layer..mip * layers + range.layers().end));
        }
        let others = aliases.overlaps.get(&id.0)?.iter().copied();
        let images = Vec::from_iter(others.filter(|other| self.images.images.contains_key(&vk::ImageId(*other))));
        images.into_iter().for_each(|image| aliases.spoil(image));
        Some(())
    }

    fn claim_with_twins(&mut self, range: ImageRange) {
        for image in self.twins(range.image).into_iter().chain([range.image]) {
            self.claim_image(image, range.subresources);
        }
    }

    fn claim_layers(&mut self, image: vk::ImageId, layers: &vk::ImageSubresourceLayers) -> Option<()> {
        let &vk::ImageSubresourceLayers { aspect_mask, mip_level: base_mip_level, base_array_layer, layer_count } =
            layers;
        let range =
            vk::ImageSubresourceRange { aspect_mask, base_mip_level, level_count: 1, base_array_layer, layer_count };
        self.claim_with_twins(self.image_range(image, &range)?);
        Some(())
    }

    /// In a buffer that stands for a heap, a structure may be declared to reach the end, so only its start is sure.
    fn claim_structure(&mut self, id: vk::AccelerationStructureIdKHR) -> Option<()> {
        let aliases = self.aliases().filter(|aliases| !aliases.is_in_snapshot)?;
        let storage = *aliases.storage.get(&id.0)?;
        let size = if aliases.shader_buffers.contains(&storage.buffer.0) { storage.size } else { storage.size.min(1) };
        self.claim_buffer(BufferRange { size, ..storage })
    }

    fn claim_buffer(&mut self, range: BufferRange) -> Option<()> {
        let written = self.placement(range.buffer.0)?.part(range.offset, range.size).range();
        let is_hit = |image: &u64| {
            self.placement(*image).is_some_and(|at| at.offset.max(written.start) < at.range().end.min(written.end))
        };
        let images = Vec::from_iter(self.aliases()?.overlaps.get(&range.buffer.0)?.iter().copied().filter(is_hit));
        let aliases = &mut self.history.as_mut()?.aliases;
        images.into_iter().for_each(|image| aliases.spoil(image));
        Some(())
    }
}

/// Whether a write to one resource can invalidate the other. Either may be a buffer. Buffers and linear images keep
/// their meaning beside each other, and so does a plane beside an image that was made to alias it.
fn can_spoil(one: Option<&Image>, other: Option<&Image>) -> bool {
    let is_opaque = |image: Option<&Image>| image.is_some_and(|image| image.tiling != vk::ImageTiling::LINEAR);
    let shares_a_plane = one.zip(other).is_some_and(|(one, other)| {
        (one.flags | other.flags).intersects(vk::ImageCreateFlags::DISJOINT)
            && [one, other].iter().all(|image| image.flags.intersects(vk::ImageCreateFlags::ALIAS))
    });
    (is_opaque(one) || is_opaque(other)) && !shares_a_plane
}

impl Execution {
    /// Tracks what a step is certain to write. Changes of layout are tracked where they are made.
    pub(crate) fn claim_outputs(&self, state: &mut State, step: &Step) {
        if state.aliases().is_none_or(|aliases| aliases.overlaps.is_empty()) {
            return;
        }
        let views = step.begins.iter().flat_map(|pass| pass.attached_views());
        let mut written = Vec::from_iter(views.filter_map(|view| state.attachment_range(view)).map(Target::Image));
        let runs_shader = crate::draws::bind_point(&step.call).is_some();
        if step.draw.is_some() && (!runs_shader || state.has_aliased_shader_buffers() && self.may_write_buffers(step)) {
            let outputs = self.gather(state, step, true).outputs;
            // Of an array, a shader may write any element or none.
            let arrays = FxHashSet::from_iter(outputs.iter().filter_map(|output| match output.slot {
                Slot::Descriptor { set, binding, element: 1.., .. } => Some((set, binding)),
                _ => None,
            }));
            let is_followed = |id| state.aliases().is_some_and(|aliases| aliases.shader_buffers.contains(&id));
            let sure = outputs.into_iter().filter(|output| match (output.role, &output.slot) {
                (Role::Descriptor, &Slot::Descriptor { set, binding, .. }) => {
                    let buffer = output.target.buffer_range();
                    !arrays.contains(&(set, binding)) && buffer.is_none_or(|range| is_followed(range.buffer.0))
                }
                (role, _) => [Role::Destination, Role::TransformFeedback].contains(&role),
            });
            written.extend(sure.filter(|output| output.written).map(|output| output.target));
        }
        if let Args::CmdCopyMemoryToAccelerationStructureKHR(a) = step.call.args() {
            written.extend(a.info.get().map(|info| Target::AccelerationStructure { resource: info.dst }));
        }
        for target in written {
            match (target.buffer_range(), target) {
                (Some(range), _) => _ = state.claim_buffer(range),
                (_, Target::Image(range)) => state.claim_with_twins(range),
                (_, Target::AccelerationStructure { resource }) => _ = state.claim_structure(resource),
                _ => {}
            }
        }
    }
}
