//! A logical device, with its queues and a function for each command of the registry.

use std::cell::{OnceCell, RefCell};
use std::ffi::{CStr, CString};
use std::mem::ManuallyDrop;
use std::rc::Rc;

use ash::vk as raw;
use gpu_allocator::vulkan::{Allocator, AllocatorCreateDesc};
use vkscope_registry::table::{Field, Layout};
use vkscope_registry::vk::{self, ObjectType};
use vkscope_registry::{Adapter, Arena, Args, Call, Command, Level, Role};

use crate::addresses::{CapturedAddresses, DescriptorSizes, captured, host_addresses};
use crate::driver::{Driver, Physical};
use crate::features::{Capabilities, name_providers};
use crate::formats::Substitutes;
use crate::queues::Queues;
use crate::{Error, Needs, blame, executables};

pub struct Device {
    pub raw: ash::Device,
    pub transform_feedback: ash::ext::transform_feedback::DeviceFn,
    pub conditional_rendering: ash::ext::conditional_rendering::DeviceFn,
    pub acceleration: ash::khr::acceleration_structure::DeviceFn,
    pub ray_tracing: ash::khr::ray_tracing_pipeline::DeviceFn,
    pub push_descriptor: ash::khr::push_descriptor::DeviceFn,
    pub descriptor_buffer: ash::ext::descriptor_buffer::DeviceFn,
    pub descriptor_sizes: OnceCell<DescriptorSizes>,
    /// Has the commands for all dynamic state too, whichever extension they came from.
    pub shader_object: ash::ext::shader_object::DeviceFn,
    pub physical: Physical,
    pub capabilities: Capabilities,
    pub formats: Substitutes,
    /// Whether sparse buffers stay sparse.
    pub binds_sparse: bool,
    pub queues: Queues,
    /// 0 if the queue has no timestamps.
    pub timestamp_bits: u32,
    pub needs: Needs,
    pub memory: raw::PhysicalDeviceMemoryProperties,
    pub allocator: ManuallyDrop<RefCell<Allocator>>,
    functions: Vec<raw::PFN_vkVoidFunction>,
    pub driver: Rc<Driver>,
    /// Present if its buffers get their captured addresses again.
    pub captured_addresses: Option<Rc<CapturedAddresses>>,
}

/// What a replay wants of a device, besides what the program did.
#[derive(Clone)]
pub struct Setup {
    pub needs: Needs,
    pub captured_addresses: Option<Rc<CapturedAddresses>>,
    /// Present if the program's queues are to stay separate: what each family of the captured device can do.
    pub captured_families: Option<Vec<vk::QueueFlags>>,
}

impl Default for Setup {
    fn default() -> Self {
        Self { needs: Needs::Nothing, captured_addresses: None, captured_families: None }
    }
}

impl Device {
    /// `arguments` are those of the program's `vkCreateDevice`.
    pub fn create(
        driver: Rc<Driver>,
        physical: Physical,
        call: &Call,
        arguments: &[u8],
        Setup { needs, captured_addresses, captured_families }: Setup,
    ) -> Result<Self, Error> {
        let mut wanted: Vec<_> =
            info(call)?.enabled_extension_names.iter().filter_map(|name| Some(name.get()?.into_owned())).collect();
        wanted.extend((needs == Needs::Draws).then(|| "VK_KHR_create_renderpass2".to_owned()));
        wanted.extend(driver.wants_executables.then(|| executables::EXTENSION.to_owned()));
        let mut extras = driver.extras.clone();
        let imports_addresses = captured_addresses.as_ref().is_some_and(|captured| captured.host.is_some());
        extras.extensions.extend(imports_addresses.then_some(host_addresses::EXTENSION));
        extras.features.extend((captured_addresses.is_some() && !imports_addresses).then_some(captured::FEATURE));
        let mut queues = Queues::choose(&driver, &physical, info(call)?, captured_families.as_deref())?;
        if queues.len() > 1 {
            extras.extensions.push("VK_KHR_timeline_semaphore");
            extras.features.push("timelineSemaphore");
        }
        extras.add_extensions(&mut wanted);
        let mut capabilities = Capabilities::choose(&driver, &physical, &wanted)?;
        let (arena, mut promoted) =
            (Arena::default(), capabilities.adopt_promoted(&driver, &physical, info(call)?.next));
        let call = Call::decode_with(
            call.command.id,
            arguments,
            &arena,
            &mut Restriction { driver: &driver, physical: &physical, capabilities: &mut capabilities },
        )?;
        let recorded = info(&call)?;

        let family = queues.main_family;
        let lacks_sparse =
            capabilities.missing.iter().any(|name| name.starts_with("sparse") && !name.ends_with("Samples"));
        let binds_sparse =
            driver.binds_sparse && !lacks_sparse && family.queue_flags.contains(raw::QueueFlags::SPARSE_BINDING);
        let queue_infos = queues.create_infos();
        let names: Vec<_> = capabilities.extensions.iter().filter_map(|name| CString::new(*name).ok()).collect();
        let names: Vec<_> = names.iter().map(|name| name.as_ptr()).collect();
        let mut info =
            raw::DeviceCreateInfo::default().queue_create_infos(&queue_infos).enabled_extension_names(&names);
        (info.p_next, info.p_enabled_features) =
            (promoted.chain_before(recorded.next.raw()), recorded.enabled_features.raw().cast());

        // SAFETY: the chain and the features were decoded for the driver, and hold only what it offers.
        unsafe {
            let mut feature = executables::Feature::default();
            if driver.wants_executables && capabilities.extensions.contains(executables::EXTENSION) {
                info.p_next = executables::with_feature(info.p_next, &mut feature);
            }
            let mut core = raw::PhysicalDeviceFeatures::default();
            let own = capabilities.features.clone();
            let _added = extras.add_features((&driver, &physical), &mut capabilities, &mut info, &mut core);
            capabilities.added = &capabilities.features - &own;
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
                buffer_device_address: capabilities.has_addresses(),
                allocation_sizes: gpu_allocator::AllocationSizes::new(4 << 20, 4 << 20)
                    .with_max_device_memblock_size(32 << 20)
                    .with_max_host_memblock_size(32 << 20),
            });
            queues.fetch(&device, capabilities.features.contains("timelineSemaphore"));
            let can_repeat =
                capabilities.has(if imports_addresses { host_addresses::EXTENSION } else { captured::FEATURE });
            Ok(Self {
                allocator: ManuallyDrop::new(RefCell::new(allocator.inspect_err(|_| device.destroy_device(None))?)),
                memory: driver.instance.get_physical_device_memory_properties(physical.handle),
                transform_feedback: ash::ext::transform_feedback::DeviceFn::load(function),
                conditional_rendering: ash::ext::conditional_rendering::DeviceFn::load(function),
                acceleration: ash::khr::acceleration_structure::DeviceFn::load(function),
                ray_tracing: ash::khr::ray_tracing_pipeline::DeviceFn::load(function),
                push_descriptor: ash::khr::push_descriptor::DeviceFn::load(function),
                descriptor_buffer: ash::ext::descriptor_buffer::DeviceFn::load(function),
                descriptor_sizes: OnceCell::new(),
                shader_object: ash::ext::shader_object::DeviceFn::load(function),
                formats: Substitutes::find(&driver, &physical),
                binds_sparse,
                timestamp_bits: family.timestamp_valid_bits,
                raw: device,
                physical,
                capabilities,
                queues,
                needs,
                functions,
                captured_addresses: captured_addresses.filter(|_| can_repeat),
                driver,
            })
        }
    }

    /// A number or a set of flags among the properties of the physical device, if it has their struct.
    pub fn property(&self, layout: &'static Layout, member: &str) -> Option<(&'static Field, u64)> {
        let tag = layout.tag.filter(|_| self.capabilities.provides(&layout.providers))?;
        let field = layout.fields.iter().find(|field| field.name == member)?;
        let mut room = vec![0u64; layout.size.div_ceil(8)];
        let base = room.as_mut_ptr().cast::<u8>();
        let mut all = raw::PhysicalDeviceProperties2 { p_next: base.cast(), ..Default::default() };
        // SAFETY: `room` is a zeroed struct of this layout, which the driver fills, and the field is one of its own.
        unsafe {
            base.cast::<vk::StructureType>().write(tag);
            self.driver.instance.get_physical_device_properties2(self.physical.handle, &mut all);
            let at = base.add(field.offset);
            Some((field, if field.ty.size() == 8 { at.cast::<u64>().read() } else { at.cast::<u32>().read().into() }))
        }
    }

    /// Whether it is the captured device, with the captured driver.
    pub fn is_captured(&self) -> bool {
        self.driver.has_captured(&self.physical)
    }

    pub fn format_properties(&self, format: vk::Format) -> raw::FormatProperties {
        // SAFETY: the handle is this instance's.
        unsafe {
            self.driver
                .instance
                .get_physical_device_format_properties(self.physical.handle, raw::Format::from_raw(format.0))
        }
    }

    pub fn has(&self, command: &Command) -> bool {
        self.functions[command.id as usize].is_some()
    }

    pub fn function(&self, command: &Command) -> Result<unsafe extern "system" fn(), Error> {
        self.functions[command.id as usize].ok_or_else(|| {
            Error::Device(format!(
                "it needs {}, which {} does not have",
                name_providers(&command.layout.providers),
                self.physical.name
            ))
        })
    }

    /// Calls the driver, and turns its errors into ours.
    ///
    /// # Safety
    /// The call was decoded for this device.
    pub unsafe fn invoke(&self, call: &Call) -> Result<(), Error> {
        let function = self.function(call.command)?;
        // SAFETY: by the contract above.
        blame::during(self.driver.findings.call(), &call.command.name, || unsafe { call.raw().invoke(function) });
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

/// Prefers a command's extension name: the core one may need a feature that the program had no reason to enable.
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

/// Restricts a `VkDeviceCreateInfo` to what the device offers.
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

    fn structure(&mut self, item: vkscope_registry::Item<'_>) -> Result<(), String> {
        // SAFETY: the item is a decoded struct of its layout.
        unsafe { self.capabilities.restrict(self.driver, self.physical, item.layout, item.as_ptr()) };
        Ok(())
    }
}
