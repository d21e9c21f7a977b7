//! Compute only. The device and the host take turns at writing one page of mapped memory.
//!
//! | draw | |
//! |---|---|
//! | 1 | `vkCmdDispatch`: reads `seeds`; writes `values` (256 words), the 16x16 storage image `picture`, and `arguments` |
//! | 2 | `vkCmdDispatchIndirect` from offset 16 of `arguments`: the step over the first 192 words of `values` |
//! | | the host waits, and rewrites words 100-131 of `values` |
//! | 3 | `vkCmdDispatch` in a second submit: the step over all of `values` |
//!
//! The shaders name their bindings as the resources are named.
//!
//! Files: `seeds.raw`, `values.raw`, `arguments.raw`, `picture.raw`, and `values.rewritten.raw` as draw 3 finds it.

use crate::harness::*;

const FILL: &str = "
layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Seeds { uint words[]; } seeds;
layout(binding = 1) writeonly buffer Values { uint words[]; } values;
layout(binding = 2, rgba8) writeonly uniform image2D picture;
layout(binding = 3) writeonly buffer Arguments { uvec4 unused; uvec3 groups; } arguments;
void main() {
    uint index = gl_GlobalInvocationID.x;
    values.words[index] = seeds.words[index] * seeds.words[index];
    imageStore(picture, ivec2(index % 16, index / 16), vec4(index % 16 * 16, index, 255 - index, 255) / 255);
    if (index == 0) arguments.groups = uvec3(3, 1, 1);
}";

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let seeds = gpu.buffer("seeds", BufferUsage::STORAGE_BUFFER, &ramp(7, 256)[..])?;
    let values = gpu.buffer("values", BufferUsage::STORAGE_BUFFER, &[0_u32; 256])?;
    let arguments = gpu.buffer("arguments", BufferUsage::STORAGE_BUFFER | BufferUsage::INDIRECT_BUFFER, &[0_u32; 8])?;
    let picture =
        gpu.image("picture", &image_info(COLOR_FORMAT, square(16), ImageUsage::STORAGE | ImageUsage::TRANSFER_SRC))?;
    let set = gpu.set(&[
        Descriptor::storage(&seeds),
        Descriptor::storage(&values),
        Descriptor::image(vk::DescriptorType::STORAGE_IMAGE, &picture, Layout::GENERAL),
        Descriptor::storage(&arguments),
    ])?;
    let (fill, step) = (Kernel::new(&gpu, FILL, &[set])?, Kernel::step(&gpu, &values)?);

    gpu.execute(|cmd| {
        gpu.transition(cmd, &picture, Layout::UNDEFINED, Layout::GENERAL);
        if reaches(1) {
            fill.dispatch_over(cmd, &values);
        }
        gpu.barrier(cmd);
        if reaches(2) {
            step.bind(cmd);
            gpu.cmd_dispatch_indirect(cmd, arguments.handle, 16);
        }
    })?;
    if reaches(3) {
        values.mapping.at(400).write(&ramp(1_000_000, 32)[..]);
        save("values.rewritten.raw", &values.read())?;
        gpu.execute(|cmd| step.dispatch_over(cmd, &values))?;
    }
    if reaches(1) {
        gpu.save_image(&picture, Layout::GENERAL)?;
    }
    [seeds, values, arguments].iter().try_for_each(|buffer| buffer.save())
}
