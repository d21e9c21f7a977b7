//! Addresses in forms that no search would find, and data that only looks like one.
//!
//! | buffer | the shader reaches it |
//! |---|---|
//! | `swapped` | from two words, the high one first |
//! | `shifted` | from its address divided by 4 |
//! | `behind` | by a large index, from an address that lies before it |
//! | `matrix` | as a column of a row-major matrix |
//! | `counter` | with an atomic, through an address that the shader has stored in `seen` and read again |
//!
//! `seen` also gets the words of `lookalike`, which are the address of `swapped` and are never followed.
//!
//! Files: `seen.raw`, `counter.raw`, `lookalike.raw`.

use crate::harness::*;

/// In words.
const FAR: u64 = 1 << 24;

const GATHER: &str = "
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require
layout(buffer_reference, buffer_reference_align = 4) buffer Words { uint all[]; };
layout(buffer_reference, buffer_reference_align = 16, row_major) buffer Matrix { mat4 matrix; };
layout(push_constant) uniform Roots { uvec2 swapped, shifted; Words behind; Matrix matrix; Words counter; uint far; };
layout(set = 0, binding = 0) coherent buffer Seen { uint words[4]; uvec2 copied; Words stored; } seen;
layout(set = 1, binding = 0) uniform Lookalike { uvec2 words; } lookalike;
void main() {
    seen.words[0] = Words(swapped.yx).all[1];
    seen.words[1] = Words(uvec2(shifted.x << 2, shifted.y << 2 | shifted.x >> 30)).all[2];
    seen.words[2] = behind.all[far + 3];
    seen.words[3] = uint(dot(matrix.matrix[1], vec4(1)));
    seen.copied = lookalike.words;
    seen.stored = counter;
    atomicAdd(seen.stored.all[0], 5);
}";

pub unsafe fn run() -> Result<()> {
    let mut features = vk::PhysicalDeviceBufferDeviceAddressFeatures::default().buffer_device_address(true);
    let gpu = Gpu::with(Needs::default().features(&mut features))?;
    let usage = BufferUsage::SHADER_DEVICE_ADDRESS | BufferUsage::STORAGE_BUFFER;
    let input = |name, first| gpu.buffer(name, usage, &ramp(first, 4)[..]).map(|buffer| gpu.address(&buffer));
    let (swapped, shifted, behind) = (input("swapped", 100)?, input("shifted", 200)?, input("behind", 300)?);
    let matrix = gpu.buffer("matrix", usage, &std::array::from_fn::<_, 16, _>(|at| at as f32))?;
    let counter = gpu.buffer("counter", usage, &0_u32)?;
    let lookalike = gpu.buffer("lookalike", BufferUsage::UNIFORM_BUFFER, &swapped)?;
    let seen = gpu.buffer("seen", BufferUsage::STORAGE_BUFFER, &[0_u64; 4])?;
    let sets = [gpu.set(&[Descriptor::storage(&seen)])?, gpu.set(&[Descriptor::uniform(&lookalike)])?];
    let kernel = Kernel::new(&gpu, GATHER, &sets)?;

    let roots =
        [swapped.rotate_left(32), shifted / 4, behind - 4 * FAR, gpu.address(&matrix), gpu.address(&counter), FAR];
    for _ in 0..options().frames {
        gpu.execute(|cmd| {
            kernel.bind(cmd);
            gpu.push(cmd, kernel.layout, 0, &roots);
            gpu.cmd_dispatch(cmd, 1, 1, 1);
        })?;
    }
    let expected = [bytes_of(&[101_u32, 202, 303, 1 + 5 + 9 + 13]), bytes_of(&[swapped, roots[4]])].concat();
    ensure!(seen.read() == expected && counter.read() == bytes_of(&(5 * options().frames)), "the shader went astray");
    [seen, counter, lookalike].iter().try_for_each(|buffer| buffer.save())
}
