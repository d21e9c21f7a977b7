//! Two dispatches that reach a few bytes of large buffers, and pass over others that their shader could reach.
//!
//! Each buffer has 1 MiB, whose words count up from 0. Dispatch N has 64 invocations.
//!
//! | buffer | dispatch N |
//! |---|---|
//! | `source` | reads the 64 words from 1,000 N |
//! | `target` | writes the 64 words from 100,000 N |
//! | `turned` | reads column 1 of element N of an array of row-major `mat4` |
//! | `counter` | adds to word 7 atomically, in dispatch 2 alone |
//! | `measured` | asks for its length alone |
//! | `far` | reads words 16 N and 200,000, by its address |
//! | `ignored` | has an address that nothing follows |
//!
//! Files: `NAME.raw` for each.

use crate::harness::*;

const SHADER: &str = "
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 64) in;
layout(buffer_reference, buffer_reference_align = 4) readonly buffer Words { uint words[]; };
layout(push_constant) uniform Step { uint number; Words far; };
layout(binding = 0) readonly buffer Source { uint words[]; } source;
layout(binding = 1) buffer Target { uint words[]; } target;
layout(binding = 2, row_major) readonly buffer Turned { mat4 all[]; } turned;
layout(binding = 3) buffer Counter { uint words[]; } counter;
layout(binding = 4) readonly buffer Measured { uint words[]; } measured;
void main() {
    uint own = gl_GlobalInvocationID.x;
    uint sum = source.words[1000 * number + own] + far.words[16 * number] + far.words[200000];
    uvec4 column = floatBitsToUint(turned.all[number][1]);
    target.words[100000 * number + own] = sum + column.x + column.w + measured.words.length();
    if (number == 2) atomicAdd(counter.words[7], 1);
}";

pub unsafe fn run() -> Result<()> {
    let mut features = vk::PhysicalDeviceBufferDeviceAddressFeatures::default().buffer_device_address(true);
    let gpu = Gpu::with(Needs::default().features(&mut features))?;
    let (usage, words) = (BufferUsage::SHADER_DEVICE_ADDRESS | BufferUsage::STORAGE_BUFFER, ramp(0, 1 << 18));
    let names = ["source", "target", "turned", "counter", "measured", "far", "ignored"];
    let buffers = names.iter().map(|name| gpu.buffer(name, usage, &words[..])).collect::<Result<Vec<_>>>()?;
    let set = gpu.set(&Vec::from_iter(buffers[..5].iter().map(Descriptor::storage)))?;
    let (kernel, [far, _]) = (Kernel::new(&gpu, SHADER, &[set])?, [5, 6].map(|at| gpu.address(&buffers[at])));
    gpu.execute(|cmd| {
        kernel.bind(cmd);
        for number in (1..=2).filter(|number| reaches(*number)) {
            gpu.push(cmd, kernel.layout, 0, &[u64::from(number), far]);
            gpu.cmd_dispatch(cmd, 1, 1, 1);
            gpu.barrier(cmd);
        }
    })?;
    buffers.iter().try_for_each(|buffer| buffer.save())
}
