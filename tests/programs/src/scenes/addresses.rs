//! Buffer device addresses, in each place where they hide. Draw 1 is a dispatch that follows them all.
//!
//! | buffer | its address is |
//! |---|---|
//! | `pushed` | in the push constants, at offset 8 |
//! | `written` | in the push constants, at offset 24; the dispatch writes it |
//! | `in-uniform` | in `table`, a uniform buffer in set 1, at offset 8; it points 64 bytes into the buffer |
//! | `as-words` | in `table` as a `uvec2`, at offset 16 |
//! | `link` | in `table`, at offset 24 |
//! | `behind-link` | in `link`, at offset 8 |
//!
//! `results`, a storage buffer in set 0, gets a `uvec4` of the four inputs for each of 64 invocations. `written` gets
//! their sums.
//!
//! Files: `results.raw`, `written.raw`.

use crate::harness::*;

const GATHER: &str = "
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require
layout(local_size_x = 64) in;
layout(buffer_reference, buffer_reference_align = 8) buffer Words { uint words[]; };
layout(buffer_reference, buffer_reference_align = 8) readonly buffer Link { uint bias; Words next; };
layout(push_constant) uniform Roots { uint scale; Words pushed; uvec2 gap; Words written; } roots;
layout(set = 0, binding = 0) writeonly buffer Results { uvec4 rows[]; } results;
layout(set = 1, binding = 0) uniform Table { uint bias; Words direct; uvec2 as_words; Link link; } table;
void main() {
    uint index = gl_GlobalInvocationID.x;
    uvec4 row = uvec4(
        roots.pushed.words[index] * roots.scale,
        table.direct.words[index] + table.bias,
        Words(table.as_words).words[index],
        table.link.next.words[index] + table.link.bias);
    results.rows[index] = row;
    roots.written.words[index] = row.x + row.y + row.z + row.w;
}";

pub unsafe fn run() -> Result<()> {
    let mut features = vk::PhysicalDeviceBufferDeviceAddressFeatures::default().buffer_device_address(true);
    let gpu = Gpu::with(Needs::default().features(&mut features))?;
    let usage = BufferUsage::SHADER_DEVICE_ADDRESS | BufferUsage::STORAGE_BUFFER;
    let address = |buffer: &Buffer| gpu.address(buffer);
    let input = |name, first| gpu.buffer(name, usage, &ramp(first, 128)[..]).map(|buffer| address(&buffer));

    let link = gpu.buffer("link", usage, &[7, input("behind-link", 4000)?])?;
    let entries = [5, input("in-uniform", 2000)? + 64, input("as-words", 3000)?, address(&link)];
    let table = gpu.buffer("table", BufferUsage::UNIFORM_BUFFER, &entries)?;
    let written = gpu.buffer("written", usage, &[0_u32; GROUP_SIZE as usize])?;
    let results = gpu.buffer("results", BufferUsage::STORAGE_BUFFER, &[[0_u32; 4]; GROUP_SIZE as usize])?;
    let roots = [2, input("pushed", 1000)?, 0, address(&written)];
    let sets = [gpu.set(&[Descriptor::storage(&results)])?, gpu.set(&[Descriptor::uniform(&table)])?];
    let kernel = Kernel::new(&gpu, GATHER, &sets)?;

    gpu.execute(|cmd| {
        gpu.push(cmd, kernel.layout, 0, &roots[0]);
        gpu.push(cmd, kernel.layout, 8, &roots[1..]);
        reaches(1).then(|| kernel.dispatch_over(cmd, &written));
    })?;
    results.save()?;
    written.save()
}
