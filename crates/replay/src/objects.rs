//! Maps each id to the driver's handle, and destroys every object that the replay creates.

use std::rc::Rc;
use std::sync::LazyLock;

use ash::vk as raw;
use vkscope_registry::table::Type;
use vkscope_registry::vk::{Handle, ObjectType};
use vkscope_registry::{Command, Role};

use crate::compiles::Compile;
use crate::device::Device;
use crate::{Error, Map, Needs};

/// Whether objects of a kind exist only in the state model.
pub fn is_virtual(kind: ObjectType, needs: Needs) -> bool {
    match kind {
        // See `subpasses`.
        ObjectType::RENDER_PASS => needs == Needs::Draws,
        ObjectType::INSTANCE
        | ObjectType::PHYSICAL_DEVICE
        | ObjectType::QUEUE
        | ObjectType::FENCE
        | ObjectType::SEMAPHORE
        | ObjectType::COMMAND_POOL
        | ObjectType::COMMAND_BUFFER
        | ObjectType::DEVICE_MEMORY
        | ObjectType::FRAMEBUFFER
        | ObjectType::DESCRIPTOR_UPDATE_TEMPLATE
        | ObjectType::SURFACE_KHR
        | ObjectType::SWAPCHAIN_KHR
        | ObjectType::DISPLAY_KHR
        | ObjectType::PIPELINE_CACHE
        | ObjectType::PIPELINE_BINARY_KHR
        | ObjectType::VALIDATION_CACHE_EXT
        | ObjectType::DEFERRED_OPERATION_KHR
        | ObjectType::PRIVATE_DATA_SLOT => true,
        _ => false,
    }
}

/// A Vulkan object that is destroyed with this value.
pub struct Owned {
    device: Rc<Device>,
    kind: ObjectType,
    handle: Made,
}

enum Made {
    Now(u64),
    /// With its position among the outputs of that call.
    By(Rc<Compile>, usize),
}

impl Owned {
    pub fn new<H: raw::Handle>(device: &Rc<Device>, handle: H) -> Self {
        Self::of_kind(device, ObjectType(H::TYPE.as_raw()), handle.as_raw())
    }

    pub fn of_kind(device: &Rc<Device>, kind: ObjectType, handle: u64) -> Self {
        Self { device: device.clone(), kind, handle: Made::Now(handle) }
    }

    pub fn compiled_by(device: &Rc<Device>, kind: ObjectType, compile: &Rc<Compile>, position: usize) -> Self {
        Self { device: device.clone(), kind, handle: Made::By(compile.clone(), position) }
    }

    pub fn kind(&self) -> ObjectType {
        self.kind
    }

    fn raw(&self) -> u64 {
        match &self.handle {
            Made::Now(handle) => *handle,
            Made::By(compile, position) => compile.handle(*position),
        }
    }

    pub fn get<H: raw::Handle>(&self) -> H {
        H::from_raw(self.raw())
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        static DESTROYERS: LazyLock<Map<ObjectType, &Command>> = LazyLock::new(|| {
            let destroyer = |command: &&'static Command| match command.layout.fields {
                [_, object, _] if object.role == Role::Destroyed => match object.ty {
                    Type::Handle(kind) => Some((kind, *command)),
                    _ => None,
                },
                _ => None,
            };
            Command::all().iter().filter_map(destroyer).collect()
        });
        // Descriptor sets have no destroyer: they end with their pool.
        if let Some(function) = DESTROYERS.get(&self.kind).and_then(|command| self.device.function(command).ok()) {
            // SAFETY: a destroyer takes the device, the object and an allocator. Its owner drops an object only when
            // the device is done with it.
            unsafe {
                let destroy: unsafe extern "system" fn(raw::Device, u64, *const u8) = std::mem::transmute(function);
                destroy(self.device.raw.handle(), self.raw(), std::ptr::null());
            }
        }
    }
}

#[derive(Default)]
pub struct Objects(Map<u64, Rc<Owned>>);

impl Objects {
    pub fn insert(&mut self, id: u64, object: Owned) {
        if id != 0 {
            self.0.insert(id, Rc::new(object));
        }
    }

    /// From now on `id` names the same object as `owner`, which lasts until both are removed.
    pub fn share(&mut self, id: u64, owner: u64) {
        let object = self.0.get(&owner).cloned();
        self.0.extend(object.map(|object| (id, object)));
    }

    pub fn remove(&mut self, id: u64) -> Option<Rc<Owned>> {
        self.0.remove(&id)
    }

    /// Whether another thread makes the object, or has made it.
    pub fn is_compiled(&self, id: u64) -> bool {
        self.0.get(&id).is_some_and(|object| matches!(object.handle, Made::By(..)))
    }

    pub fn contains(&self, id: u64) -> bool {
        self.0.contains_key(&id)
    }

    pub fn handle(&self, kind: ObjectType, id: u64) -> Result<u64, String> {
        match self.0.get(&id) {
            Some(object) if object.kind == kind => Some(object.raw())
                .filter(|handle| *handle != 0)
                .ok_or_else(|| format!("{kind:?} {id} could not be made")),
            Some(object) => Err(format!("object {id} is a {:?}, not a {kind:?}", object.kind)),
            None => Err(format!("there is no {kind:?} {id}")),
        }
    }

    pub fn get<H: raw::Handle, I: Handle>(&self, id: I) -> Result<H, Error> {
        self.handle(I::KIND, id.id()).map(H::from_raw).map_err(Error::Capture)
    }
}

impl Drop for Objects {
    /// Many programs leave their objects to the end of the process. The newest go first, since they use the older.
    fn drop(&mut self) {
        let mut left: Vec<_> = self.0.drain().collect();
        left.sort_unstable_by_key(|(id, _)| std::cmp::Reverse(*id));
    }
}
