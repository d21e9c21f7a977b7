//! A logical device, with one queue and a function for each command of the registry.

use std::cell::RefCell;
use std::ffi::{CStr, CString};
use std::mem::ManuallyDrop;
use std::rc::Rc;

use ash::vk as raw;
use gpu_allocator::vulkan::{Allocator, AllocatorCreateDesc};
use vkscope_api::table::Layout;
use vkscope_api::vk::{self, ObjectType};
use vkscope_api::{Adapter, Arena, Args, Call, Command, Level, Role};

use crate::driver::{Driver, Physical};
use crate::features::Capabilities;
use crate::{Error, Needs};

pub struct Device {
    pub raw: ash::Device,
    pub transform_feedback: ash::ext::transform_feedback::DeviceFn,
    pub conditional_rendering: ash::ext::conditional_rendering::DeviceFn,
    pub physical: Physical,
    pub capabilities: Capabilities,
    pub queue: raw::Queue,
    pub queue_family: u32,
    pub needs: Needs,
    pub allocator: ManuallyDrop<RefCell<Allocator>>,
    functions: Vec<raw::PFN_vkVoidFunction>,
    pub driver: Rc<Driver>,
}

impl Device {
    /// `arguments` are those of the program's `vkCreateDevice`.
    pub fn create(
        driver: Rc<Driver>,
        physical: Physical,
        call: &Call,
        arguments: &[u8],
        needs: Needs,
    ) -> Result<Self, Error> {
        let wanted: Vec<_> =
            info(call)?.enabled_extension_names.iter().filter_map(|name| Some(name.get()?.into_owned())).collect();
        let for_replay: &[&str] = if needs == Needs::Draws { &["VK_KHR_create_renderpass2"] } else { &[] };
        let mut capabilities = Capabilities::choose(&driver, &physical, &wanted, for_replay)?;
        let arena = Arena::default();
        let call = Call::decode_with(
            call.command.id,
            arguments,
            &arena,
            &mut Restriction { driver: &driver, physical: &physical, capabilities: &mut capabilities },
        )?;
        let recorded = info(&call)?;

        let queue_family = queue_family(&driver, &physical)?;
        let queues = [raw::DeviceQueueCreateInfo::default().queue_family_index(queue_family).queue_priorities(&[1.0])];
        let names: Vec<_> = capabilities.extensions.iter().filter_map(|name| CString::new(*name).ok()).collect();
        let names: Vec<_> = names.iter().map(|name| name.as_ptr()).collect();
        let mut info = raw::DeviceCreateInfo::default().queue_create_infos(&queues).enabled_extension_names(&names);
        (info.p_next, info.p_enabled_features) = (recorded.next.raw(), recorded.enabled_features.raw().cast());

        // SAFETY: the chain and the features were decoded for the driver, and hold only what it offers.
        unsafe {
            let handle = driver.instance.create_device(physical.handle, &info, None)?.handle();
            let functions = load_functions(&driver, handle, &capabilities);
            // ash asks for one spelling of a command, and gets whichever this device has.
            let function = |name: &CStr| {
                let command = name.to_str().ok().and_then(Command::by_name);
                command
                    .and_then(|command| functions[command.id as usize])
                    .map_or(std::ptr::null(), |function| function as *const _)
            };
            let device = ash::Device::load_with(function, handle);
            let allocator = Allocator::new(&AllocatorCreateDesc {
                instance: driver.instance.clone(),
                device: device.clone(),
                physical_device: physical.handle,
                debug_settings: Default::default(),
                buffer_device_address: capabilities.features.contains("bufferDeviceAddress")
                    && !capabilities.extensions.contains("VK_EXT_buffer_device_address"),
                allocation_sizes: gpu_allocator::AllocationSizes::new(64 << 20, 64 << 20),
            });
            Ok(Self {
                allocator: ManuallyDrop::new(RefCell::new(allocator.inspect_err(|_| device.destroy_device(None))?)),
                queue: device.get_device_queue(queue_family, 0),
                transform_feedback: ash::ext::transform_feedback::DeviceFn::load(function),
                conditional_rendering: ash::ext::conditional_rendering::DeviceFn::load(function),
                raw: device,
                physical,
                capabilities,
                queue_family,
                needs,
                functions,
                driver,
            })
        }
    }

    pub fn has(&self, command: &Command) -> bool {
        self.functions[command.id as usize].is_some()
    }

    pub fn function(&self, command: &Command) -> Result<unsafe extern "system" fn(), Error> {
        self.functions[command.id as usize].ok_or_else(|| {
            let providers = &command.layout.providers;
            let core = providers.core_since.map(|minor| format!("Vulkan 1.{minor}"));
            let choices: Vec<_> =
                core.into_iter().chain(providers.extensions.iter().map(|name| (*name).to_owned())).collect();
            Error::Device(format!("it needs {}, which {} does not have", choices.join(" or "), self.physical.name))
        })
    }

    /// Calls the driver, and turns its errors into ours.
    ///
    /// # Safety
    /// The call was decoded for this device.
    pub unsafe fn invoke(&self, call: &Call) -> Result<(), Error> {
        // SAFETY: by the contract above.
        unsafe { call.raw().invoke(self.function(call.command)?) };
        match call.status() {
            Some(status) if status.0 < 0 => Err(raw::Result::from_raw(status.0).into()),
            _ => Ok(()),
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: all that was made on the device holds it alive, so nothing is left.
        unsafe {
            ManuallyDrop::drop(&mut self.allocator);
            self.raw.destroy_device(None);
        }
    }
}

fn info<'a>(call: &Call<'a>) -> Result<&'a vk::DeviceCreateInfo<'a>, Error> {
    let info = if let Args::CreateDevice(a) = call.args() { a.create_info.get() } else { None };
    info.ok_or_else(|| Error::Capture("pCreateInfo is null".into()))
}

fn queue_family(driver: &Driver, physical: &Physical) -> Result<u32, Error> {
    // SAFETY: the handle is this instance's.
    let families = unsafe { driver.instance.get_physical_device_queue_family_properties(physical.handle) };
    let with =
        |flags| (0..).zip(&families).find(|(_, family)| family.queue_flags.contains(flags)).map(|(index, _)| index);
    with(raw::QueueFlags::GRAPHICS | raw::QueueFlags::COMPUTE)
        .or_else(|| with(raw::QueueFlags::COMPUTE))
        .ok_or_else(|| Error::Device(format!("{} has no queue that can run shaders", physical.name)))
}

/// An extension's spelling comes first: the core one may need a feature that the program had no reason to enable.
unsafe fn load_functions(
    driver: &Driver,
    device: raw::Device,
    capabilities: &Capabilities,
) -> Vec<raw::PFN_vkVoidFunction> {
    let mut functions = vec![None; Command::id_limit()];
    let on_device = Command::all().iter().filter(|command| matches!(command.level, Level::Device | Level::Recorded));
    for command in on_device.filter(|command| capabilities.provides(&command.layout.providers)) {
        let mut names = command.spellings.iter().rev().filter_map(|name| CString::new(*name).ok());
        // SAFETY: the device is this instance's.
        functions[command.id as usize] =
            names.find_map(|name| unsafe { driver.instance.get_device_proc_addr(device, name.as_ptr()) });
    }
    functions
}

/// Cuts a `VkDeviceCreateInfo` down to what the device offers.
struct Restriction<'a> {
    driver: &'a Driver,
    physical: &'a Physical,
    capabilities: &'a mut Capabilities,
}

impl Adapter for Restriction<'_> {
    fn handle(&mut self, _: ObjectType, _: u64, _: Role) -> Result<u64, String> {
        Ok(0)
    }

    fn is_for_driver(&self) -> bool {
        true
    }

    fn keeps(&mut self, layout: &'static Layout) -> bool {
        layout.name.starts_with("VkPhysicalDevice") && self.capabilities.provides(&layout.providers)
    }

    fn structure(&mut self, item: vkscope_api::Item<'_>) -> Result<(), String> {
        // SAFETY: the item is a decoded struct of its layout.
        unsafe { self.capabilities.restrict(self.driver, self.physical, item.layout, item.as_ptr()) };
        Ok(())
    }
}
