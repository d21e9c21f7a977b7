//! Shaders with debug information, whose loops and branches run a known number of times.
//!
//! | draw | |
//! |---|---|
//! | 1 | 128 compute invocations. Invocation `i` loops `i % 4` times, and calls a function if `i` is under 10. |
//! | 2 | A quad over the left 48x64 pixels. Vertex `v` loops `v` times. A fragment loops `x % 3` times, and is discarded in the top 8 rows. |
//! | 3 | A quad of the same size behind that one, with a shader that never discards. |
//!
//! Files: `values.raw`, `color.raw`, `depth.raw`.

use crate::harness::*;

const COMPUTE: &str = "#pragma debug(on)
layout(local_size_x = 64) in;
layout(binding = 0) buffer Values { uint words[]; } values;
uint doubled(uint word) {
    return word * 2; // called
}
void main() {
    uint index = gl_GlobalInvocationID.x; // always
    for (uint round = 0; round < index % 4; round++) // condition
        values.words[index] += round + 1; // body
    if (index < 10)
        values.words[index] = doubled(values.words[index]); // taken
    else
        values.words[index] += 100; // otherwise
}";

const VERTEX_LOOP: &str = "
    for (int round = 0; round < gl_VertexIndex; round++) // condition
        tint.r *= 0.9; // body
    if (gl_VertexIndex == 4)
        tint.g = 0.5; // taken";

const FRAGMENT: &str = "#pragma debug(on)
layout(location = 0) in vec4 tint;
layout(location = 0) out vec4 target;
void main() {
    vec4 color = tint; // always
    for (int round = 0; round < int(gl_FragCoord.x) % 3; round++) // condition
        color.b *= 0.5; // body
    if (gl_FragCoord.y < 8)
        discard; // taken
    target = color; // otherwise
}";

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let values = gpu.buffer("values", BufferUsage::STORAGE_BUFFER, &ramp(1, 128)[..])?;
    let kernel = Kernel::new(&gpu, COMPUTE, &[gpu.set(&[Descriptor::storage(&values)])?])?;
    if reaches(1) {
        gpu.execute(|cmd| kernel.dispatch_over(cmd, &values))?;
    }

    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let vertex = quad_vertex("#pragma debug(on)", VERTEX_LOOP);
    let looping = Quads::custom(&gpu, &[], |layout| Graphics::new(layout, pass.handle, &vertex, FRAGMENT).build(&gpu))?;
    let plain = Quads::plain(&gpu, pass.handle)?;
    pass.execute(|cmd| {
        for (number, quads, depth) in [(2, &looping, 0.25), (3, &plain, 0.5)].into_iter().filter(|draw| reaches(draw.0))
        {
            quads.bind(cmd);
            gpu.draw_quad(cmd, quads.layout, Quad { rect: [-1.0, -1.0, 1.0, 2.0], depth, ..Quad::nth(number) });
        }
    })?;
    values.save()?;
    canvas.save()
}
