//! What every object has, whatever its type: an owner, a debug name and a lifetime.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use vkscope_capture_format::CallIndex;
use vkscope_registry::vk::{self, Handle, ObjectType};
use vkscope_registry::{Args, Call, Level};

use crate::{Map, State};

#[derive(Clone)]
pub struct Object {
    pub kind: ObjectType,
    pub created_by: CallIndex,
    pub name: Option<Arc<str>>,
    /// The pool, swapchain, device or instance that it ends with.
    pub owner: Option<u64>,
}

#[derive(Clone, Default)]
pub struct Objects {
    /// Ids are unique across types.
    living: Map<u64, Object>,
    owned: Map<u64, FxHashSet<u64>>,
    /// Destroyed, but a command buffer recorded before that may still be submitted and name them.
    retired: VecDeque<(CallIndex, u64)>,
    ended: Vec<(u64, Object)>,
}

impl Objects {
    pub fn count(&self) -> usize {
        self.living.len()
    }

    pub fn ended(&self) -> &[(u64, Object)] {
        &self.ended
    }
}

impl State {
    pub fn object(&self, id: u64) -> Option<&Object> {
        self.objects.living.get(&id)
    }

    pub fn objects(&self) -> impl Iterator<Item = (u64, &Object)> {
        self.objects.living.iter().map(|(id, object)| (*id, object))
    }

    pub fn name_of(&self, handle: impl Handle) -> Option<Arc<str>> {
        self.object(handle.id())?.name.clone()
    }

    /// The objects that the latest call destroyed, each before its owner. That includes what went with its pool or
    /// device, and a pipeline layout or template that was destroyed earlier and that no command buffer can name any
    /// more.
    pub fn ended(&self) -> &[(u64, Object)] {
        self.objects.ended()
    }

    /// The device that an object was made on, or that it is.
    pub fn device_of(&self, id: u64) -> Option<vk::DeviceId> {
        let mut lineage = std::iter::successors(Some(id), |id| self.object(*id)?.owner).take(4);
        lineage.find(|id| self.object(*id).is_some_and(|object| object.kind == ObjectType::DEVICE)).map(vk::DeviceId)
    }

    pub(crate) fn track_objects(&mut self, at: CallIndex, call: &Call) {
        self.objects.ended.clear();
        let owner = match call.args() {
            Args::AllocateDescriptorSets(a) => a.allocate_info.get().map(|info| info.descriptor_pool.0),
            Args::AllocateCommandBuffers(a) => a.allocate_info.get().map(|info| info.command_pool.0),
            Args::GetSwapchainImagesKHR(a) => Some(a.swapchain.0),
            _ if call.command.level == Level::Global => None,
            _ => Some(call.dispatchable()),
        };
        for output in call.outputs() {
            if output.id != 0 && !self.objects.living.contains_key(&output.id) {
                self.objects.living.insert(output.id, Object { kind: output.kind, created_by: at, name: None, owner });
                if let Some(owner) = owner {
                    self.objects.owned.entry(owner).or_default().insert(output.id);
                }
            }
        }
        for &(kind, id) in call.destroyed() {
            match kind {
                ObjectType::PIPELINE_LAYOUT | ObjectType::DESCRIPTOR_UPDATE_TEMPLATE => {
                    self.objects.retired.push_back((at, id))
                }
                _ => self.end(vec![id]),
            }
        }
        match call.args() {
            Args::ResetDescriptorPool(a) => self.end(self.owned_by(a.descriptor_pool.0)),
            Args::SetDebugUtilsObjectNameEXT(a) => {
                self.name(a.name_info.get().map(|info| (info.object_handle, info.object_name)))
            }
            Args::DebugMarkerSetObjectNameEXT(a) => {
                self.name(a.name_info.get().map(|info| (info.object, info.object_name)))
            }
            _ => {}
        }
    }

    pub(crate) fn owned_by(&self, owner: u64) -> Vec<u64> {
        let mut owned: Vec<_> = self.objects.owned.get(&owner).into_iter().flatten().copied().collect();
        owned.sort_unstable();
        owned
    }

    pub(crate) fn release_retired(&mut self) {
        if self.objects.retired.is_empty() {
            return;
        }
        let oldest = self.oldest_recording();
        while let Some(&(at, id)) = self.objects.retired.front()
            && oldest.is_none_or(|oldest| at < oldest)
        {
            self.objects.retired.pop_front();
            self.end(vec![id]);
        }
    }

    fn name(&mut self, naming: Option<(u64, vk::Text)>) {
        if let Some((id, name)) = naming
            && let Some(object) = self.objects.living.get_mut(&id)
        {
            object.name = name.get().filter(|name| !name.is_empty()).map(Arc::from);
        }
    }

    fn end(&mut self, mut ids: Vec<u64>) {
        let first = self.objects.ended.len();
        let mut position = 0;
        while let Some(&id) = ids.get(position) {
            position += 1;
            let Some(object) = self.objects.living.remove(&id) else { continue };
            ids.extend(self.owned_by(id));
            self.objects.owned.remove(&id);
            if let Some(siblings) = object.owner.and_then(|owner| self.objects.owned.get_mut(&owner)) {
                siblings.remove(&id);
            }
            self.forget(object.kind, id);
            self.objects.ended.push((id, object));
        }
        self.objects.ended[first..].reverse();
    }

    fn forget(&mut self, kind: ObjectType, id: u64) {
        self.history.iter_mut().for_each(|history| history.forget(id));
        self.heaps.forget(id);
        match kind {
            ObjectType::DEVICE | ObjectType::PHYSICAL_DEVICE | ObjectType::DEVICE_MEMORY => self.memories.forget(id),
            ObjectType::BUFFER | ObjectType::BUFFER_VIEW => self.forget_buffer(id),
            ObjectType::IMAGE | ObjectType::IMAGE_VIEW => self.forget_image(id),
            ObjectType::SWAPCHAIN_KHR => drop(self.swapchains.remove(&vk::SwapchainIdKHR(id))),
            ObjectType::RENDER_PASS | ObjectType::FRAMEBUFFER => self.render_passes.forget(id),
            ObjectType::SHADER_MODULE | ObjectType::SHADER_EXT => self.shaders.forget(id),
            ObjectType::PIPELINE | ObjectType::PIPELINE_LAYOUT => self.pipelines.forget(id),
            ObjectType::QUERY_POOL => drop(self.query_pools.remove(&vk::QueryPoolId(id))),
            ObjectType::ACCELERATION_STRUCTURE_KHR => self.structures.forget(id),
            ObjectType::SAMPLER => drop(self.samplers.remove(&vk::SamplerId(id))),
            ObjectType::COMMAND_BUFFER => self.command_buffers.forget(id),
            ObjectType::QUEUE | ObjectType::FENCE | ObjectType::SEMAPHORE => self.queues.forget(id),
            ObjectType::INDIRECT_COMMANDS_LAYOUT_EXT | ObjectType::INDIRECT_EXECUTION_SET_EXT => {
                self.generated_commands.forget(id)
            }
            _ => self.descriptors.forget(id),
        }
    }
}
