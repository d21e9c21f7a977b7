//! `VK_EXT_descriptor_heap`, which is newer than ash. The structs are written out from the specification.

use std::ffi::{CStr, c_void};
use std::{fs, ptr};

use anyhow::Context;

use super::*;

pub const HEAP_USAGE: BufferUsage = BufferUsage::from_raw(1 << 28 | BufferUsage::SHADER_DEVICE_ADDRESS.as_raw());
const PIPELINE_USES_HEAPS: vk::PipelineCreateFlags2KHR = vk::PipelineCreateFlags2KHR::from_raw(1 << 36);
/// Each descriptor gets a slot of this many bytes, which is more than it needs.
pub const SLOT: u32 = 256;
/// The slots of a heap. The driver's reserved range follows them.
const SLOTS: u32 = 16;

/// A struct of the extension: its `sType`, its `pNext`, and its other members.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Tagged<T>(i32, *const c_void, T);

fn tagged<T>(number: i32, members: T) -> Tagged<T> {
    Tagged(1_000_135_000 + number, ptr::null(), members)
}

unsafe impl vk::ExtendsPhysicalDeviceFeatures2 for Tagged<[u32; 2]> {}

/// The members of `VkDescriptorSetAndBindingMappingEXT`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct HeapMapping {
    set: u32,
    first_binding: u32,
    binding_count: u32,
    resource_mask: u32,
    source: u32,
    padding: u32,
    source_data: [u32; 14],
}

/// Maps one binding of set 0. `words` are those of the source's struct, in which a pointer takes an aligned pair.
pub fn heap_mapping(binding: u32, source: u32, words: &[u32]) -> Tagged<HeapMapping> {
    let mut source_data = [0; 14];
    source_data[..words.len()].copy_from_slice(words);
    let (set, binding_count, resource_mask) = (0, 1, 0x7fff_ffff);
    tagged(
        5,
        HeapMapping { set, first_binding: binding, binding_count, resource_mask, source, padding: 0, source_data },
    )
}

/// A pointer or an address, as two words.
pub fn halves(address: u64) -> [u32; 2] {
    [address as u32, (address >> 32) as u32]
}

/// What a resource's descriptor is written for.
#[derive(Clone, Copy)]
pub enum Described<'d> {
    Sampled(&'d Image),
    Buffer(vk::DescriptorType, &'d Buffer, u64, u64),
}

pub struct Heaps<'g> {
    gpu: &'g Gpu,
    /// The bytes that the driver wants to itself in each heap.
    reserved: u64,
}

impl<'g> Heaps<'g> {
    pub fn feature() -> Tagged<[u32; 2]> {
        tagged(9, [1, 0])
    }

    pub unsafe fn gpu() -> Result<Gpu> {
        let mut heaps = Self::feature();
        let mut addresses = vk::PhysicalDeviceBufferDeviceAddressFeatures::default().buffer_device_address(true);
        let mut flags = vk::PhysicalDeviceMaintenance5FeaturesKHR::default().maintenance5(true);
        // `VkPhysicalDeviceShaderUntypedPointersFeaturesKHR`.
        let mut pointers = Tagged(1_000_387_000, ptr::null(), [1_u32, 0]);
        let mut colors = vk::PhysicalDeviceCustomBorderColorFeaturesEXT::default().custom_border_colors(true);
        let needs = Needs::default().extension(c"VK_EXT_descriptor_heap").extension(c"VK_KHR_shader_untyped_pointers");
        let needs = needs.extension(khr::maintenance5::NAME).extension(ext::custom_border_color::NAME);
        Gpu::with(
            needs
                .features(&mut heaps)
                .features(&mut addresses)
                .features(&mut flags)
                .features(&mut pointers)
                .features(&mut colors),
        )
    }

    pub unsafe fn new(gpu: &'g Gpu) -> Self {
        let mut limits = tagged(8, [0_u64; 17]);
        let mut all = vk::PhysicalDeviceProperties2 { p_next: (&raw mut limits).cast(), ..Default::default() };
        gpu.instance.handle.get_physical_device_properties2(gpu.physical, &mut all);
        Self { gpu, reserved: limits.2[4..7].iter().copied().fold(0, u64::max) }
    }

    unsafe fn function<F>(&self, name: &CStr) -> F {
        std::mem::transmute_copy(
            &self.gpu.instance.handle.get_device_proc_addr(self.gpu.handle(), name.as_ptr()).unwrap(),
        )
    }

    pub unsafe fn heap(&self, name: &str, usage: BufferUsage) -> Result<Buffer> {
        self.gpu.buffer(name, HEAP_USAGE | usage, &vec![0_u8; (u64::from(SLOTS * SLOT) + self.reserved) as usize][..])
    }

    unsafe fn write<T>(&self, name: &CStr, buffer: &Buffer, first_slot: u32, infos: &[T]) -> Result<()> {
        let room = |slot| [buffer.mapping.at(u64::from(slot * SLOT)).pointer as usize, SLOT as usize];
        let rooms = Vec::from_iter((first_slot..).take(infos.len()).map(room));
        let write: unsafe extern "system" fn(vk::Device, u32, *const T, *const [usize; 2]) -> vk::Result =
            self.function(name);
        Ok(write(self.gpu.handle(), infos.len() as u32, infos.as_ptr(), rooms.as_ptr()).result()?)
    }

    pub unsafe fn write_samplers(
        &self,
        buffer: &Buffer,
        first_slot: u32,
        infos: &[vk::SamplerCreateInfo],
    ) -> Result<()> {
        self.write(c"vkWriteSamplerDescriptorsEXT", buffer, first_slot, infos)
    }

    /// Writes them all with one call.
    pub unsafe fn write_resources(&self, buffer: &Buffer, first_slot: u32, resources: &[Described]) -> Result<()> {
        let views = Vec::from_iter(resources.iter().map(|resource| {
            let view = vk::ImageViewCreateInfo::default().view_type(vk::ImageViewType::TYPE_2D).format(COLOR_FORMAT);
            if let Described::Sampled(image) = resource {
                view.image(image.handle).subresource_range(image.whole())
            } else {
                view
            }
        }));
        let layout = Layout::SHADER_READ_ONLY_OPTIMAL.as_raw() as u64;
        let images = Vec::from_iter(views.iter().map(|view| tagged(1, [ptr::from_ref(view) as u64, layout])));
        let ranges = Vec::from_iter(resources.iter().map(|resource| match *resource {
            Described::Buffer(_, buffer, offset, size) => [self.gpu.address(buffer) + offset, size],
            Described::Sampled(_) => [0; 2],
        }));
        let infos = resources.iter().zip(images.iter().zip(&ranges)).map(|(resource, (image, range))| match resource {
            Described::Sampled(_) => {
                tagged(2, [vk::DescriptorType::SAMPLED_IMAGE.as_raw() as u64, ptr::from_ref(image) as u64])
            }
            Described::Buffer(ty, ..) => tagged(2, [ty.as_raw() as u64, ptr::from_ref(range) as u64]),
        });
        self.write(c"vkWriteResourceDescriptorsEXT", buffer, first_slot, &Vec::from_iter(infos))
    }

    /// Returns the struct that names the colour in a sampler's chain.
    pub unsafe fn register(&self, color: &vk::SamplerCustomBorderColorCreateInfoEXT) -> Result<Tagged<u32>> {
        let register: unsafe extern "system" fn(vk::Device, *const c_void, u32, *mut u32) -> vk::Result =
            self.function(c"vkRegisterCustomBorderColorEXT");
        let mut index = 0;
        register(self.gpu.handle(), ptr::from_ref(color).cast(), 0, &mut index).result()?;
        Ok(tagged(11, index))
    }

    fn bind_info(&self, heap: &Buffer) -> Tagged<[u64; 4]> {
        tagged(3, [unsafe { self.gpu.address(heap) }, heap.size, (SLOTS * SLOT).into(), self.reserved])
    }

    unsafe fn record<T>(&self, name: &CStr, cmd: vk::CommandBuffer, info: &T) {
        self.function::<unsafe extern "system" fn(vk::CommandBuffer, *const T)>(name)(cmd, info);
    }

    pub unsafe fn bind(&self, cmd: vk::CommandBuffer, resources: &Buffer, samplers: &Buffer) {
        self.record(c"vkCmdBindResourceHeapEXT", cmd, &self.bind_info(resources));
        self.record(c"vkCmdBindSamplerHeapEXT", cmd, &self.bind_info(samplers));
    }

    /// Records a secondary command buffer that inherits both heaps, outside any pass.
    pub unsafe fn secondary(
        &self,
        heaps: [&Buffer; 2],
        body: impl FnOnce(vk::CommandBuffer),
    ) -> Result<vk::CommandBuffer> {
        let [resources, samplers] = heaps.map(|heap| self.bind_info(heap));
        let inherited = tagged(10, [&raw const samplers, &raw const resources]);
        let inheritance =
            vk::CommandBufferInheritanceInfo { p_next: (&raw const inherited).cast(), ..Default::default() };
        let begin = vk::CommandBufferBeginInfo::default().inheritance_info(&inheritance);
        self.gpu.record_with(self.gpu.pool, vk::CommandBufferLevel::SECONDARY, &begin, body)
    }

    pub unsafe fn push<T: ?Sized>(&self, cmd: vk::CommandBuffer, offset: u32, data: &T) {
        let bytes = bytes_of(data);
        self.record(c"vkCmdPushDataEXT", cmd, &tagged(4, [offset.into(), bytes.as_ptr() as u64, bytes.len() as u64]));
    }

    /// Draws quads. The mappings are those of the fragment shader.
    pub unsafe fn quads(
        &self,
        pass: vk::RenderPass,
        fragment: &str,
        mappings: &[Tagged<HeapMapping>],
    ) -> Result<vk::Pipeline> {
        let mappings = tagged(6, [mappings.len(), mappings.as_ptr() as usize]);
        let flags = vk::PipelineCreateFlags2CreateInfoKHR::default().flags(PIPELINE_USES_HEAPS);
        let mut stages = Vec::new();
        Graphics::quads(vk::PipelineLayout::null(), pass, fragment).build_with(self.gpu, |info| {
            stages = vec![
                info.p_stages.cast::<vk::PipelineShaderStageCreateInfo>().read(),
                info.p_stages.add(1).cast::<vk::PipelineShaderStageCreateInfo>().read(),
            ];
            stages[1].p_next = (&raw const mappings).cast();
            (info.p_stages, info.p_next) = (stages.as_ptr().cast(), (&raw const flags).cast());
        })
    }

    /// `assembly` is for `spirv-as`.
    pub unsafe fn kernel(&self, assembly: &str) -> Result<vk::Pipeline> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("in"), assembly)?;
        let mut assembler = std::process::Command::new("spirv-as");
        assembler.args(["--target-env", "vulkan1.2", "in", "-o", "out"]).current_dir(&folder);
        ensure!(assembler.status().context("cannot run spirv-as; tools/setup installs it")?.success());
        let code = ash::util::read_spv(&mut fs::File::open(folder.path().join("out"))?)?;
        let module = self.gpu.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(&code), None)?;
        let stage = vk::PipelineShaderStageCreateInfo::default().stage(Stage::COMPUTE).module(module).name(c"main");
        self.compute(stage, &[])
    }

    /// Destroys the stage's module.
    pub unsafe fn compute(
        &self,
        mut stage: vk::PipelineShaderStageCreateInfo,
        mappings: &[Tagged<HeapMapping>],
    ) -> Result<vk::Pipeline> {
        let (module, mappings) = (stage.module, tagged(6, [mappings.len(), mappings.as_ptr() as usize]));
        stage.p_next = (&raw const mappings).cast();
        let mut flags = vk::PipelineCreateFlags2CreateInfoKHR::default().flags(PIPELINE_USES_HEAPS);
        let info = vk::ComputePipelineCreateInfo::default().stage(stage).push_next(&mut flags);
        let made = self.gpu.create_compute_pipelines(Default::default(), &[info], None).map_err(|(_, error)| error)?;
        self.gpu.destroy_shader_module(module, None);
        Ok(self.gpu.own(made[0], Device::destroy_pipeline))
    }
}
