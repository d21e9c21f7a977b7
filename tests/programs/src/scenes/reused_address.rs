//! Two buffers that have the same device address, one after the other, in allocations that both stay.
//!
//! Each allocation imports the same host pages. The address is in `table`, whose bytes never change. Draw 1 adds the
//! words of `first` to `results`, and draw 2 those of `second`.
//!
//! Files: `results.raw`.

use crate::harness::*;

const ADD: &str = "
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 64) in;
layout(buffer_reference, buffer_reference_align = 8) readonly buffer Words { uint words[]; };
layout(binding = 0) buffer Results { uint words[]; } results;
layout(binding = 1) uniform Table { Words source; } table;
void main() { results.words[gl_GlobalInvocationID.x] += table.source.words[gl_GlobalInvocationID.x]; }";

#[repr(align(65536))]
struct Pages([u8; 65536]);

pub unsafe fn run() -> Result<()> {
    let mut features = vk::PhysicalDeviceBufferDeviceAddressFeatures::default().buffer_device_address(true);
    let gpu = Gpu::with(Needs::default().extension(ext::external_memory_host::NAME).features(&mut features))?;
    let pointer = Box::leak(Box::new(Pages([0; _]))).0.as_mut_ptr();
    let results = gpu.buffer("results", BufferUsage::STORAGE_BUFFER, &[0_u32; GROUP_SIZE as usize])?;
    let table = gpu.buffer("table", BufferUsage::UNIFORM_BUFFER, &0_u64)?;
    let kernel = Kernel::new(&gpu, ADD, &[gpu.set(&[Descriptor::storage(&results), Descriptor::uniform(&table)])?])?;

    let host = vk::ExternalMemoryHandleTypeFlags::HOST_ALLOCATION_EXT;
    for (number, name) in [(1, "first"), (2, "second")] {
        let mut import = vk::ImportMemoryHostPointerInfoEXT::default().handle_type(host).host_pointer(pointer.cast());
        let mut flags = vk::MemoryAllocateFlagsInfo::default().flags(vk::MemoryAllocateFlags::DEVICE_ADDRESS);
        let coherent = gpu.memory_types(|offered| offered.contains(vk::MemoryPropertyFlags::HOST_COHERENT));
        let info = vk::MemoryAllocateInfo::default()
            .allocation_size(size_of::<Pages>() as u64)
            .memory_type_index(coherent.trailing_zeros());
        let memory = gpu
            .own(gpu.allocate_memory(&info.push_next(&mut import).push_next(&mut flags), None)?, Device::free_memory);
        let mut external = vk::ExternalMemoryBufferCreateInfo::default().handle_types(host);
        let info = buffer_info(results.size, BufferUsage::SHADER_DEVICE_ADDRESS).push_next(&mut external);
        let source = gpu.buffer_with(name, &info, Some(Mapping { memory, offset: 0, pointer }))?;
        source.mapping.write(&ramp(1000 * number, GROUP_SIZE)[..]);
        table.mapping.write(&gpu.address(&source));
        if reaches(number) {
            gpu.execute(|cmd| kernel.dispatch_over(cmd, &results))?;
        }
        gpu.destroy_now(source.handle);
    }
    results.save()
}
