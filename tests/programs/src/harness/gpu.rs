//! The instance, the device, and the lifetime of everything made from them.

use std::collections::BTreeSet;
use std::ffi::{CStr, CString};
use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, Mutex};

use anyhow::Context;
use ash::vk::Handle;

use super::*;

/// The device cannot run this scene.
#[derive(Debug)]
pub struct Missing(pub String);

impl fmt::Display for Missing {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the device lacks {}", self.0)
    }
}

impl std::error::Error for Missing {}

pub struct Instance {
    pub entry: ash::Entry,
    pub handle: ash::Instance,
}

impl Instance {
    pub unsafe fn new(presents: bool) -> Result<Arc<Self>> {
        Self::named(vk::ApplicationInfo::default().application_name(c"programs"), presents)
    }

    pub unsafe fn named(application: vk::ApplicationInfo, presents: bool) -> Result<Arc<Self>> {
        let entry = ash::Entry::load()?;
        let mut extensions = vec![ext::debug_utils::NAME.as_ptr()];
        if presents {
            extensions.extend([khr::surface::NAME.as_ptr(), khr::xcb_surface::NAME.as_ptr()]);
        }
        let application = application.api_version(vk::API_VERSION_1_3);
        let info =
            vk::InstanceCreateInfo::default().application_info(&application).enabled_extension_names(&extensions);
        let handle = entry.create_instance(&info, None).context("cannot create a Vulkan instance")?;
        Ok(Arc::new(Self { entry, handle }))
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        unsafe { self.handle.destroy_instance(None) }
    }
}

/// What a scene needs beyond Vulkan 1.3 with no features.
#[derive(Default)]
pub struct Needs<'a> {
    extensions: Vec<&'static CStr>,
    features: vk::PhysicalDeviceFeatures2<'a>,
    feature_names: Vec<String>,
    transfer_queue: bool,
}

impl<'a> Needs<'a> {
    pub fn extension(mut self, name: &'static CStr) -> Self {
        self.extensions.push(name);
        self
    }

    /// Also makes a queue of a transfer-only family if the device has one, or else of a family for async compute.
    pub fn transfer_queue(mut self) -> Self {
        self.transfer_queue = true;
        self
    }

    pub fn core_features(mut self, features: vk::PhysicalDeviceFeatures) -> Self {
        self.feature_names.extend(enabled_names(&features));
        self.features.features = features;
        self
    }

    pub fn features(mut self, features: &'a mut (impl vk::ExtendsPhysicalDeviceFeatures2 + fmt::Debug)) -> Self {
        self.feature_names.extend(enabled_names(features));
        self.features = self.features.push_next(features);
        self
    }
}

fn enabled_names(features: &impl fmt::Debug) -> Vec<String> {
    format!("{features:#?}").lines().filter_map(|line| line.trim().strip_suffix(": 1,")).map(String::from).collect()
}

struct Owned {
    object: (vk::ObjectType, u64),
    destroy: Box<dyn FnOnce(&Device) + Send>,
}

pub struct Gpu {
    pub instance: Arc<Instance>,
    pub physical: vk::PhysicalDevice,
    pub device: Device,
    pub debug: ext::debug_utils::Device,
    pub queue_family: u32,
    /// The same as `queue_family`, unless [`Needs::transfer_queue`] found another.
    pub transfer_family: u32,
    pub queue: Mutex<vk::Queue>,
    /// For the main thread only.
    pub pool: vk::CommandPool,
    owned: Mutex<Vec<Owned>>,
}

impl Gpu {
    pub unsafe fn new() -> Result<Self> {
        Self::with(Needs::default())
    }

    pub unsafe fn with(needs: Needs) -> Result<Self> {
        Self::on(Instance::new(needs.extensions.contains(&khr::swapchain::NAME))?, needs)
    }

    pub unsafe fn on(instance: Arc<Instance>, needs: Needs) -> Result<Self> {
        let physical = *instance.handle.enumerate_physical_devices()?.first().context("no Vulkan device")?;
        let families = instance.handle.get_physical_device_queue_family_properties(physical);
        let does_all = vk::QueueFlags::GRAPHICS | vk::QueueFlags::COMPUTE;
        let queue_family = families.iter().position(|family| family.queue_flags.contains(does_all));
        let queue_family = queue_family.ok_or(Missing("a graphics and compute queue".into()))? as u32;
        let only_transfers = |family: &vk::QueueFamilyProperties| {
            family.queue_flags & (does_all | vk::QueueFlags::TRANSFER) == vk::QueueFlags::TRANSFER
        };
        let only_computes =
            |family: &vk::QueueFamilyProperties| family.queue_flags & does_all == vk::QueueFlags::COMPUTE;
        let transfer_family = families
            .iter()
            .position(only_transfers)
            .or_else(|| families.iter().position(only_computes))
            .filter(|_| needs.transfer_queue);
        let transfer_family = transfer_family.map_or(queue_family, |family| family as u32);
        let device = create_device(&instance.handle, physical, [queue_family, transfer_family].into(), needs)?;
        let mut gpu = Self {
            debug: ext::debug_utils::Device::new(&instance.handle, &device),
            queue: Mutex::new(device.get_device_queue(queue_family, 0)),
            pool: vk::CommandPool::null(),
            owned: Mutex::default(),
            instance,
            physical,
            device,
            queue_family,
            transfer_family,
        };
        gpu.pool = gpu.command_pool()?;
        Ok(gpu)
    }

    /// The functions of a device extension, as in `gpu.load(khr::swapchain::Device::new)`.
    pub fn load<T>(&self, new: fn(&ash::Instance, &Device) -> T) -> T {
        new(&self.instance.handle, &self.device)
    }

    pub unsafe fn properties<T: vk::ExtendsPhysicalDeviceProperties2 + Default>(&self) -> T {
        let mut properties = T::default();
        let mut chain = vk::PhysicalDeviceProperties2::default().push_next(&mut properties);
        self.instance.handle.get_physical_device_properties2(self.physical, &mut chain);
        properties
    }

    /// Has `handle` destroyed before the device, and before everything that was made earlier.
    pub unsafe fn own<H: Handle + Copy + Send + 'static>(
        &self,
        handle: H,
        destroy: unsafe fn(&Device, H, Option<&vk::AllocationCallbacks>),
    ) -> H {
        self.own_with(handle, move |device| destroy(device, handle, None))
    }

    pub fn own_with<H: Handle + Copy>(&self, handle: H, destroy: impl FnOnce(&Device) + Send + 'static) -> H {
        self.owned.lock().unwrap().push(Owned { object: (H::TYPE, handle.as_raw()), destroy: Box::new(destroy) });
        handle
    }

    pub unsafe fn destroy_now<H: Handle>(&self, handle: H) {
        let object = (H::TYPE, handle.as_raw());
        let mut owned = self.owned.lock().unwrap();
        let position = owned.iter().rposition(|owned| owned.object == object).expect("an owned handle");
        let destroy = owned.remove(position).destroy;
        drop(owned);
        destroy(&self.device);
    }

    pub unsafe fn name<H: Handle + Copy>(&self, handle: H, name: &str) -> Result<H> {
        let name = CString::new(name)?;
        let info = vk::DebugUtilsObjectNameInfoEXT::default().object_handle(handle).object_name(&name);
        self.debug.set_debug_utils_object_name(&info)?;
        Ok(handle)
    }
}

unsafe fn create_device(
    instance: &ash::Instance,
    physical: vk::PhysicalDevice,
    families: BTreeSet<u32>,
    mut needs: Needs,
) -> Result<Device> {
    if instance.get_physical_device_properties(physical).api_version < vk::API_VERSION_1_3 {
        return Err(Missing("Vulkan 1.3".into()).into());
    }
    let offered = instance.enumerate_device_extension_properties(physical)?;
    let is_offered = |name: &CStr| offered.iter().any(|extension| extension.extension_name_as_c_str() == Ok(name));
    if let Some(name) = needs.extensions.iter().find(|name| !is_offered(name)) {
        return Err(Missing(name.to_string_lossy().into()).into());
    }
    let extensions: Vec<_> = needs.extensions.iter().map(|name| name.as_ptr()).collect();
    let queue = |family| vk::DeviceQueueCreateInfo::default().queue_family_index(family).queue_priorities(&[1.0]);
    let queues: Vec<_> = families.into_iter().map(queue).collect();
    let info = vk::DeviceCreateInfo::default()
        .queue_create_infos(&queues)
        .enabled_extension_names(&extensions)
        .push_next(&mut needs.features);
    match instance.create_device(physical, &info, None) {
        Err(vk::Result::ERROR_FEATURE_NOT_PRESENT) => {
            Err(Missing(format!("one of the features {}", needs.feature_names.join(", "))).into())
        }
        result => Ok(result?),
    }
}

impl Deref for Gpu {
    type Target = Device;

    fn deref(&self) -> &Device {
        &self.device
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        // A lost device is idle too.
        let _ = unsafe { self.device.device_wait_idle() };
        self.owned.get_mut().unwrap().drain(..).rev().for_each(|owned| (owned.destroy)(&self.device));
        unsafe { self.device.destroy_device(None) }
    }
}
