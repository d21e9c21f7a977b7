//! The host's threads and a shader write the same cache lines at the same time, for `--frames` frames of one submit.
//!
//! `cells` is an array of cells of four elements: a sum, two terms, and one that stays zero. Frame N's dispatch sets
//! `sum = sum * 3 + terms[N % 2]`, while three threads write the other term for the next frame. Two of them start just
//! before the submit, and the third is the one that has made it. They pause often, so that their writes are spread over
//! the time that the batch takes. The variants differ in how the shader reaches the cells.
//!
//! Files: `cells.raw`.

use std::time::Duration;
use std::{slice, thread};

use crate::harness::*;

const CELLS: usize = 1 << 14;
const WRITERS: usize = 3;
const BINDLESS_COUNT: u32 = 100;
const COMPUTE: vk::PipelineBindPoint = vk::PipelineBindPoint::COMPUTE;

const MAIN: &str = "
layout(local_size_x = 64) in;
void main() {
    uint cell = gl_GlobalInvocationID.x * 4;
    CELLS[cell] = ELEMENT(uint(CELLS[cell]) * 3 + uint(CELLS[cell + 1 + pushed.term]));
}";

const BY_ADDRESS: &str = "
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, buffer_reference_align = 4) buffer Cells { ELEMENT all[]; };
layout(push_constant) uniform Pushed { Cells cells; uint term; } pushed;
#define CELLS pushed.cells.all";

const BY_DESCRIPTOR: &str = "
layout(push_constant) uniform Pushed { uvec2 address; uint term; } pushed;
layout(binding = 0) buffer Cells { uint all[]; } cells[COUNT];
#define ELEMENT uint
#define CELLS cells[COUNT - 1].all";

pub unsafe fn by_address() -> Result<()> {
    by_address_after(|_, _| Ok(()))
}

/// An image with optimal tiling lies on the cells for a while.
pub unsafe fn after_alias() -> Result<()> {
    by_address_after(|gpu, cells| {
        let image = gpu.unbound_image(&image_info(vk::Format::R8G8B8A8_UNORM, square(64), ImageUsage::TRANSFER_DST))?;
        gpu.bind_image_memory(image, cells.mapping.memory, cells.mapping.offset)?;
        gpu.destroy_now(image);
        Ok(())
    })
}

unsafe fn by_address_after(prepare: impl Fn(&Gpu, &Buffer) -> Result<()>) -> Result<()> {
    let mut features = vk::PhysicalDeviceVulkan12Features::default().buffer_device_address(true);
    let gpu = Gpu::with(Needs::default().features(&mut features))?;
    let kernel = Kernel::new(&gpu, &format!("#define ELEMENT uint{BY_ADDRESS}{MAIN}"), &[])?;
    let cells = Cells::new(&gpu, 4, BufferUsage::SHADER_DEVICE_ADDRESS)?;
    prepare(&gpu, &cells.buffer)?;
    cells.run(&gpu, gpu.address(&cells.buffer), kernel.layout, |cmd| kernel.bind(cmd))
}

pub unsafe fn in_bytes() -> Result<()> {
    let mut features =
        vk::PhysicalDeviceVulkan12Features::default().buffer_device_address(true).storage_buffer8_bit_access(true);
    let gpu = Gpu::with(Needs::default().features(&mut features))?;
    let bytes = "#extension GL_EXT_shader_8bit_storage : require\n#define ELEMENT uint8_t";
    let kernel = Kernel::new(&gpu, &format!("{bytes}{BY_ADDRESS}{MAIN}"), &[])?;
    let cells = Cells::new(&gpu, 1, BufferUsage::SHADER_DEVICE_ADDRESS)?;
    cells.run(&gpu, gpu.address(&cells.buffer), kernel.layout, |cmd| kernel.bind(cmd))
}

pub unsafe fn bindless() -> Result<()> {
    let gpu = Gpu::with(Needs::default().extension(ext::descriptor_indexing::NAME))?;
    let cells = Cells::new(&gpu, 4, BufferUsage::empty())?;
    let other = gpu.buffer("other", BufferUsage::STORAGE_BUFFER, &[0_u32; 4])?;
    let kind = vk::DescriptorType::STORAGE_BUFFER;
    let set = gpu.empty_set(&[binding(0, kind, BINDLESS_COUNT)])?;
    let mut buffers = vec![other.range(0, vk::WHOLE_SIZE); BINDLESS_COUNT as usize - 1];
    buffers.push(cells.buffer.range(0, vk::WHOLE_SIZE));
    let write = vk::WriteDescriptorSet::default().dst_set(set.handle).descriptor_type(kind).buffer_info(&buffers);
    gpu.update_descriptor_sets(&[write], &[]);
    let kernel = Kernel::new(&gpu, &format!("#define COUNT {BINDLESS_COUNT}{BY_DESCRIPTOR}{MAIN}"), &[set])?;
    cells.run(&gpu, 0, kernel.layout, |cmd| kernel.bind(cmd))
}

pub unsafe fn by_descriptor_buffer() -> Result<()> {
    let mut features = vk::PhysicalDeviceDescriptorBufferFeaturesEXT::default().descriptor_buffer(true);
    let mut addresses = vk::PhysicalDeviceBufferDeviceAddressFeatures::default().buffer_device_address(true);
    let gpu = Gpu::with(
        Needs::default().extension(ext::descriptor_buffer::NAME).features(&mut features).features(&mut addresses),
    )?;
    let functions = gpu.load(ext::descriptor_buffer::Device::new);
    let limits: vk::PhysicalDeviceDescriptorBufferPropertiesEXT = gpu.properties();
    let cells = Cells::new(&gpu, 4, BufferUsage::SHADER_DEVICE_ADDRESS)?;

    // The address in the descriptor is also that of this buffer, which holds little of its range.
    let info = buffer_info(16, BufferUsage::STORAGE_BUFFER | BufferUsage::SHADER_DEVICE_ADDRESS);
    gpu.address(&gpu.buffer_with("first-cell", &info, Some(cells.buffer.mapping))?);

    let kind = vk::DescriptorType::STORAGE_BUFFER;
    let (bindings, flags) = ([binding(0, kind, 1)], vk::DescriptorSetLayoutCreateFlags::DESCRIPTOR_BUFFER_EXT);
    let set_layout = gpu.set_layout(&vk::DescriptorSetLayoutCreateInfo::default().flags(flags).bindings(&bindings))?;
    let usage = BufferUsage::RESOURCE_DESCRIPTOR_BUFFER_EXT | BufferUsage::SHADER_DEVICE_ADDRESS;
    let set_size = functions.get_descriptor_set_layout_size(set_layout) as usize;
    let descriptors = gpu.buffer("descriptors", usage, &vec![0_u8; set_size][..])?;
    let whole = vk::DescriptorAddressInfoEXT::default().address(gpu.address(&cells.buffer)).range(cells.buffer.size);
    let place = descriptors.mapping.at(functions.get_descriptor_set_layout_binding_offset(set_layout, 0)).pointer;
    functions.get_descriptor(
        &vk::DescriptorGetInfoEXT::default().ty(kind).data(vk::DescriptorDataEXT { p_storage_buffer: &whole }),
        slice::from_raw_parts_mut(place, limits.storage_buffer_descriptor_size),
    );

    let layout = gpu.pipeline_layout(&[set_layout])?;
    let stage = gpu.shader_stage(Stage::COMPUTE, &format!("#define COUNT 1{BY_DESCRIPTOR}{MAIN}"))?;
    let flags = vk::PipelineCreateFlags::DESCRIPTOR_BUFFER_EXT;
    let info = vk::ComputePipelineCreateInfo::default().flags(flags).stage(stage).layout(layout);
    let pipelines = gpu.create_compute_pipelines(Default::default(), &[info], None).map_err(|(_, error)| error)?;
    gpu.destroy_shader_module(stage.module, None);
    let pipeline = gpu.own(pipelines[0], Device::destroy_pipeline);
    let buffer = vk::DescriptorBufferBindingInfoEXT::default().address(gpu.address(&descriptors)).usage(usage);
    cells.run(&gpu, 0, layout, |cmd| {
        gpu.cmd_bind_pipeline(cmd, COMPUTE, pipeline);
        functions.cmd_bind_descriptor_buffers(cmd, &[buffer]);
        functions.cmd_set_descriptor_buffer_offsets(cmd, COMPUTE, layout, 0, &[0], &[0]);
    })
}

struct Cells {
    buffer: Buffer,
    element_size: usize,
}

impl Cells {
    unsafe fn new(gpu: &Gpu, element_size: usize, usage: BufferUsage) -> Result<Self> {
        let zeros = vec![0_u8; CELLS * 4 * element_size];
        Ok(Self { buffer: gpu.buffer("cells", usage | BufferUsage::STORAGE_BUFFER, &zeros[..])?, element_size })
    }

    unsafe fn run(
        &self,
        gpu: &Gpu,
        address: u64,
        layout: vk::PipelineLayout,
        bind: impl Fn(vk::CommandBuffer),
    ) -> Result<()> {
        let fence = gpu.fence()?;
        let mut sums = vec![0_u32; CELLS];
        (0..WRITERS).for_each(|writer| self.write_terms(writer, 0));
        for frame in 0..options().frames {
            let cmd = [gpu.record(|cmd| {
                bind(cmd);
                gpu.push(cmd, layout, 0, &[address, u64::from(frame % 2)]);
                gpu.cmd_dispatch(cmd, CELLS as u32 / GROUP_SIZE, 1, 1);
                gpu.barrier(cmd);
            })?];
            thread::scope(|scope| {
                (1..WRITERS).for_each(|writer| drop(scope.spawn(move || self.write_terms(writer, frame + 1))));
                let submit = vk::SubmitInfo::default().command_buffers(&cmd);
                gpu.queue_submit(*gpu.queue.lock().unwrap(), &[submit], fence)?;
                self.write_terms(0, frame + 1);
                gpu.wait_for_fences(&[fence], true, u64::MAX)
            })?;
            gpu.reset_fences(&[fence])?;
            gpu.free_command_buffers(gpu.pool, &cmd);

            let bytes = self.buffer.read();
            for (cell, sum) in sums.iter_mut().enumerate() {
                *sum = sum.wrapping_mul(3).wrapping_add(term(cell, frame));
                let found = &bytes[cell * 4 * self.element_size..][..self.element_size];
                ensure!(
                    *found == sum.to_le_bytes()[..self.element_size],
                    "frame {frame} left {found:?} in cell {cell}"
                );
            }
        }
        self.buffer.save()
    }

    /// Each writer has every third cell. Nothing is written after the last submit, since no replay would have it.
    unsafe fn write_terms(&self, writer: usize, frame: u32) {
        for cell in (writer..CELLS).step_by(WRITERS).filter(|_| frame < options().frames) {
            if cell % 64 == 0 {
                thread::sleep(Duration::from_micros(100));
            }
            let offset = (cell * 4 + 1 + frame as usize % 2) * self.element_size;
            self.buffer.mapping.at(offset as u64).write(&term(cell, frame).to_le_bytes()[..self.element_size]);
        }
    }
}

fn term(cell: usize, frame: u32) -> u32 {
    (cell as u32).wrapping_mul(0x0101_0307).wrapping_add(frame * 0x0005_0301 + 1)
}
