//! A device on which anything that the validation layer reports, leaks included, fails the test.

use std::cell::RefCell;
use std::ffi::c_void;
use std::sync::Mutex;

use ash::vk;
use gpu_allocator::MemoryLocation;
use gpu_allocator::vulkan::{Allocation, AllocationCreateDesc, AllocationScheme, Allocator, AllocatorCreateDesc};
use vkscope_image::Surface;
use vkscope_transfer::{ImageSource, Readback, STAGING_USAGE, staging_alignment, staging_size};

type Messages = Mutex<Vec<String>>;
type Cleanup = Box<dyn FnOnce(&ash::Device)>;

/// Fills staging beforehand, to show what a read leaves alone.
const UNTOUCHED: u8 = 0xcd;

pub struct Gpu {
    pub device: ash::Device,
    instance: ash::Instance,
    allocator: RefCell<Option<Allocator>>,
    allocations: RefCell<Vec<Allocation>>,
    cleanups: RefCell<Vec<Cleanup>>,
    readback: RefCell<Option<Readback>>,
    messenger: vk::DebugUtilsMessengerEXT,
    messages: Box<Messages>,
    entry: ash::Entry,
}

unsafe extern "system" fn collect(
    _: vk::DebugUtilsMessageSeverityFlagsEXT,
    _: vk::DebugUtilsMessageTypeFlagsEXT,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT<'_>,
    messages: *mut c_void,
) -> vk::Bool32 {
    // SAFETY: the layer passes valid data, and the pointer that `Gpu::new` gave it.
    let (text, messages) = unsafe { ((*data).message_as_c_str(), &*messages.cast::<Messages>()) };
    messages.lock().unwrap().push(text.unwrap_or_default().to_string_lossy().into_owned());
    vk::FALSE
}

impl Gpu {
    /// Vulkan 1.1 with no features.
    pub fn new() -> Self {
        Self::create(false)
    }

    pub fn with_separate_layouts() -> Self {
        Self::create(true)
    }

    fn create(separate_layouts: bool) -> Self {
        let messages = Box::<Messages>::default();
        let version = if separate_layouts { vk::API_VERSION_1_2 } else { vk::API_VERSION_1_1 };
        let application = vk::ApplicationInfo::default().api_version(version);
        let layers = [c"VK_LAYER_KHRONOS_validation".as_ptr()];
        let extensions = [ash::ext::debug_utils::NAME.as_ptr()];
        let checks = [vk::ValidationFeatureEnableEXT::SYNCHRONIZATION_VALIDATION];
        let mut checks = vk::ValidationFeaturesEXT::default().enabled_validation_features(&checks);
        let instance = vk::InstanceCreateInfo::default()
            .application_info(&application)
            .enabled_layer_names(&layers)
            .enabled_extension_names(&extensions)
            .push_next(&mut checks);
        let messenger = vk::DebugUtilsMessengerCreateInfoEXT::default()
            .message_severity(
                vk::DebugUtilsMessageSeverityFlagsEXT::WARNING | vk::DebugUtilsMessageSeverityFlagsEXT::ERROR,
            )
            .message_type(vk::DebugUtilsMessageTypeFlagsEXT::VALIDATION)
            .pfn_user_callback(Some(collect))
            .user_data((&raw const *messages).cast_mut().cast());
        let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
        let mut features = vk::PhysicalDeviceVulkan12Features::default().separate_depth_stencil_layouts(true);
        let device = vk::DeviceCreateInfo::default().queue_create_infos(&queues);
        let device = if separate_layouts { device.push_next(&mut features) } else { device };
        // SAFETY: the descriptions above are valid, and `messages` outlives the messenger.
        unsafe {
            let entry = ash::Entry::load().expect("no Vulkan loader");
            let instance = entry.create_instance(&instance, None).expect("no Vulkan driver, or no validation layer");
            let debug = ash::ext::debug_utils::Instance::new(&entry, &instance);
            let messenger = debug.create_debug_utils_messenger(&messenger, None).unwrap();
            let physical = instance.enumerate_physical_devices().unwrap()[0];
            let mut driver = vk::PhysicalDeviceDriverProperties::default();
            let mut properties = vk::PhysicalDeviceProperties2::default().push_next(&mut driver);
            instance.get_physical_device_properties2(physical, &mut properties);
            let device = instance.create_device(physical, &device, None).unwrap();
            let allocator = Allocator::new(&AllocatorCreateDesc {
                instance: instance.clone(),
                device: device.clone(),
                physical_device: physical,
                debug_settings: Default::default(),
                buffer_device_address: false,
                allocation_sizes: Default::default(),
            });
            Self {
                allocator: RefCell::new(Some(allocator.unwrap())),
                allocations: RefCell::default(),
                cleanups: RefCell::default(),
                readback: RefCell::new(Some(Readback::new(device.clone()).with_driver(driver.driver_id))),
                device,
                instance,
                messenger,
                messages,
                entry,
            }
        }
    }

    pub fn defer(&self, cleanup: impl FnOnce(&ash::Device) + 'static) {
        self.cleanups.borrow_mut().push(Box::new(cleanup));
    }

    /// Its memory, offset and mapping.
    fn allocate(&self, requirements: vk::MemoryRequirements, linear: bool) -> (vk::DeviceMemory, u64, *mut u8) {
        let location = if linear { MemoryLocation::GpuToCpu } else { MemoryLocation::GpuOnly };
        let allocation_scheme = AllocationScheme::GpuAllocatorManaged;
        let description = AllocationCreateDesc { name: "test", requirements, location, linear, allocation_scheme };
        let allocation = self.allocator.borrow_mut().as_mut().unwrap().allocate(&description).unwrap();
        let mapping = allocation.mapped_ptr().map_or(std::ptr::null_mut(), |pointer| pointer.as_ptr().cast());
        // SAFETY: the memory is only bound to, never freed or mapped.
        let placed = (unsafe { allocation.memory() }, allocation.offset(), mapping);
        self.allocations.borrow_mut().push(allocation);
        placed
    }

    /// A buffer that holds `bytes`, and its mapping.
    pub fn buffer(&self, bytes: &[u8], usage: vk::BufferUsageFlags) -> (vk::Buffer, *const [u8]) {
        let info = vk::BufferCreateInfo::default().size(bytes.len() as u64).usage(usage);
        // SAFETY: the memory is mapped, and as large as the buffer asks for.
        unsafe {
            let buffer = self.device.create_buffer(&info, None).unwrap();
            self.defer(move |device| device.destroy_buffer(buffer, None));
            let (memory, offset, mapping) = self.allocate(self.device.get_buffer_memory_requirements(buffer), true);
            self.device.bind_buffer_memory(buffer, memory, offset).unwrap();
            mapping.copy_from(bytes.as_ptr(), bytes.len());
            (buffer, std::ptr::slice_from_raw_parts(mapping, bytes.len()))
        }
    }

    /// An image whose first mip is `surface`, with what a read needs added to `usage`.
    pub fn image(&self, surface: Surface, mips: u32, layers: u32, usage: vk::ImageUsageFlags) -> vk::Image {
        let [width, height, depth] = surface.extent;
        let info = vk::ImageCreateInfo::default()
            .flags(vkscope_transfer::flags_to_read(surface.samples))
            .image_type(if depth > 1 { vk::ImageType::TYPE_3D } else { vk::ImageType::TYPE_2D })
            .format(vk::Format::from_raw(surface.format.0))
            .extent(vk::Extent3D { width, height, depth })
            .mip_levels(mips)
            .array_layers(layers)
            .samples(vk::SampleCountFlags::from_raw(surface.samples))
            .usage(usage | vkscope_transfer::usage_to_read(surface.samples));
        // SAFETY: the memory is what the image asks for.
        unsafe {
            let image = self.device.create_image(&info, None).unwrap();
            self.defer(move |device| device.destroy_image(image, None));
            let (memory, offset, _) = self.allocate(self.device.get_image_memory_requirements(image), false);
            self.device.bind_image_memory(image, memory, offset).unwrap();
            image
        }
    }

    /// Records between two full barriers, submits and waits.
    pub fn run<T>(&self, record: impl FnOnce(vk::CommandBuffer) -> T) -> T {
        let (device, all) = (&self.device, vk::PipelineStageFlags::ALL_COMMANDS);
        let barrier = [vk::MemoryBarrier::default().src_access_mask(vk::AccessFlags::MEMORY_WRITE).dst_access_mask(
            vk::AccessFlags::MEMORY_READ | vk::AccessFlags::MEMORY_WRITE | vk::AccessFlags::HOST_READ,
        )];
        let (and_host, flags) = (all | vk::PipelineStageFlags::HOST, vk::DependencyFlags::empty());
        // SAFETY: the pool is destroyed only once the queue is idle.
        unsafe {
            let pool = device.create_command_pool(&Default::default(), None).unwrap();
            let info = vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1);
            let cmds = device.allocate_command_buffers(&info).unwrap();
            device.begin_command_buffer(cmds[0], &Default::default()).unwrap();
            device.cmd_pipeline_barrier(cmds[0], all, and_host, flags, &barrier, &[], &[]);
            let result = record(cmds[0]);
            device.cmd_pipeline_barrier(cmds[0], all, and_host, flags, &barrier, &[], &[]);
            device.end_command_buffer(cmds[0]).unwrap();
            let queue = device.get_device_queue(0, 0);
            device.queue_submit(queue, &[vk::SubmitInfo::default().command_buffers(&cmds)], vk::Fence::null()).unwrap();
            device.queue_wait_idle(queue).unwrap();
            device.destroy_command_pool(pool, None);
            result
        }
    }

    /// Changes the layout of some aspects of a whole image.
    pub fn transition(&self, image: vk::Image, aspects: u32, old: vk::ImageLayout, new: vk::ImageLayout) {
        let range = vk::ImageSubresourceRange::default()
            .aspect_mask(vk::ImageAspectFlags::from_raw(aspects))
            .level_count(vk::REMAINING_MIP_LEVELS)
            .layer_count(vk::REMAINING_ARRAY_LAYERS);
        let barrier = vk::ImageMemoryBarrier::default().image(image).subresource_range(range);
        let (barrier, all) = ([barrier.old_layout(old).new_layout(new)], vk::PipelineStageFlags::ALL_COMMANDS);
        // SAFETY: the image is ours, and the validation layer checks its layout.
        self.run(|cmd| unsafe {
            self.device.cmd_pipeline_barrier(cmd, all, all, Default::default(), &[], &[], &barrier)
        });
    }

    /// Reads twice in one command buffer, so that the second read depends on the layout that the first put back.
    pub fn read(&self, source: &ImageSource) -> Vec<u8> {
        let surface = &source.surface;
        let (alignment, size) = (staging_alignment(surface) as usize, staging_size(surface).unwrap() as usize);
        let offsets = [alignment, (alignment + size).next_multiple_of(alignment)];
        let (staging, mapping) = self.buffer(&vec![UNTOUCHED; offsets[1] + size + 8], STAGING_USAGE);
        let mut readback = self.readback.borrow_mut();
        let readback = readback.as_mut().unwrap();
        // SAFETY: staging has room at both offsets, and the scratch is kept until the commands have run.
        let recorded = self.run(|cmd| offsets.map(|at| unsafe { readback.image(cmd, source, staging, at as u64) }));
        for recorded in recorded {
            assert_eq!(recorded.unwrap().disturbed_compute_state, surface.samples > 1);
        }
        // SAFETY: the queue is idle, and the mapping lives as long as `self`.
        let bytes = unsafe { &*mapping };
        assert!(bytes[..alignment].iter().chain(&bytes[offsets[1] + size..]).all(|&byte| byte == UNTOUCHED));
        let [first, mut second] = offsets.map(|at| bytes[at..][..surface.byte_size().unwrap() as usize].to_vec());
        assert!(first == second);
        surface.normalize(&mut second);
        second
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        self.readback.take();
        self.cleanups.take().into_iter().rev().for_each(|cleanup| cleanup(&self.device));
        let mut allocator = self.allocator.take().unwrap();
        self.allocations.take().into_iter().for_each(|allocation| allocator.free(allocation).unwrap());
        drop(allocator);
        // SAFETY: the queue is idle, and children go before their parents.
        unsafe {
            self.device.destroy_device(None);
            let debug = ash::ext::debug_utils::Instance::new(&self.entry, &self.instance);
            debug.destroy_debug_utils_messenger(self.messenger, None);
            self.instance.destroy_instance(None);
        }
        let messages = self.messages.lock().unwrap();
        assert!(messages.is_empty() || std::thread::panicking(), "{}", messages.join("\n"));
    }
}

pub fn source(image: vk::Image, surface: Surface, layout: vk::ImageLayout) -> ImageSource {
    ImageSource { image, surface, mip: 0, layer: 0, layout, other_aspect_layout: None, disjoint: false }
}
