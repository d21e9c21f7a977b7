//! Dispatches over 64 words that their shaders declare as integers, and then a draw.
//!
//! | draw | |
//! |---|---|
//! | 1 | stores a float or, in word 3 of `flags`, the integer -1, whose bits are a NaN's |
//! | 2 | doubles the floats of `given`, whose word 9 the host has made an infinity |
//! | 3 | has a NaN that it does not store, and stores 0 / 0 in word 40 of `made` |
//! | 4 | adds 1 to the floats of `made` |
//! | 5 | a quad over the canvas, whose red is 1 / 0 at pixel 30,20 and 2 at pixel 50,40 |
//!
//! In `not-finite-origins`, each dispatch has a NaN in thread 2 whose origin is easy to mistake. Its line ends in a comment.
//!
//! Files: `made.raw`.

use crate::harness::*;

const HEAD: &str = "#pragma debug(on)
layout(local_size_x = 64) in;
layout(binding = 0) buffer Flags { uint flags[]; };
layout(binding = 1) buffer Given { uint given[]; };
layout(binding = 2) buffer Made { uint made[]; };
float share(float part, float whole) {
    return part / whole;
}
void main() {
    uint index = gl_GlobalInvocationID.x;
";

const KERNELS: [&str; 4] = [
    "flags[index] = index == 3 ? 2 - index : floatBitsToUint(float(index));",
    "given[index] = floatBitsToUint(uintBitsToFloat(given[index]) * 2);",
    "float zero = uintBitsToFloat(flags[0]), unused = zero / zero, gap = abs(index - 40.0);
    made[index] = floatBitsToUint(index > 64 ? unused : share(gap, gap + zero) + 1);",
    "made[index] = floatBitsToUint(uintBitsToFloat(made[index]) + 1);",
];

const MISLEADING_KERNELS: [&str; 5] = [
    "vec2 pair;
    pair.x = sqrt(abs(index - 2.0) - 0.5); // origin
    pair.y = 1;
    float guarded = share(index - 2.0, index - 2.0);
    if (isnan(guarded)) guarded = 0;
    made[index] = floatBitsToUint((pair + guarded).x);",
    "vec2 first = vec2(sqrt(abs(index - 2.0) - 0.5), 1); // origin
    vec2 second = vec2(share(index - 2.0, index - 2.0), 2);
    made[index] = floatBitsToUint(vec4(first, second).wxyz.y);",
    "uint bits = index == 2 ? 0x7fc0 : 0;
    float unpacked = uintBitsToFloat(bits << 16); // origin
    made[index] = floatBitsToUint(unpacked * 2);",
    "float passed = uintBitsToFloat(index == 0 ? given[0] : flags[0]);
    made[index] = floatBitsToUint(passed / (index - 2.0)); // origin",
    "float sum = sqrt(abs(index - 2.0) - 0.5); // origin
    for (uint round = 0; round < (index == 2 ? 20000 : 0); round++) sum += 1;
    made[index] = floatBitsToUint(sum);",
];

const FRAGMENT: &str = "#pragma debug(on)
layout(location = 0) out vec4 target;
void main() {
    float red = 1 / distance(gl_FragCoord.xy, vec2(30.5, 20.5));
    target = vec4(gl_FragCoord.xy == vec2(50.5, 40.5) ? 2 : red, 0, 0, 1);
}";

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let given: [f32; 64] = std::array::from_fn(|index| if index == 9 { f32::INFINITY } else { 0.25 });
    let [flags, given, made] = [("flags", [0.0; 64]), ("given", given), ("made", [0.0; 64])]
        .map(|(name, words)| gpu.buffer(name, BufferUsage::STORAGE_BUFFER, &words));
    let buffers = [flags?, given?, made?];
    let set = gpu.set(&buffers.each_ref().map(Descriptor::storage))?;
    for (_, body) in (1..).zip(KERNELS).filter(|(number, _)| reaches(*number)) {
        let kernel = Kernel::new(&gpu, &format!("{HEAD}    {body}\n}}"), &[set])?;
        gpu.execute(|cmd| kernel.dispatch_over(cmd, &buffers[2]))?;
    }
    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let quads = Quads::shaded(&gpu, pass.handle, &[], FRAGMENT)?;
    pass.execute(|cmd| {
        quads.bind(cmd);
        reaches(5).then(|| gpu.draw_quad(cmd, quads.layout, Quad { rect: [-1.0, -1.0, 2.0, 2.0], ..Quad::nth(1) }));
    })?;
    buffers[2].save()
}

pub unsafe fn origins() -> Result<()> {
    let gpu = Gpu::new()?;
    let [flags, given, made] = [("flags", 0.0), ("given", f32::NAN), ("made", 0.0)]
        .map(|(name, word)| gpu.buffer(name, BufferUsage::STORAGE_BUFFER, &[word; 64]));
    let buffers = [flags?, given?, made?];
    let set = gpu.set(&buffers.each_ref().map(Descriptor::storage))?;
    for body in MISLEADING_KERNELS {
        let kernel = Kernel::new(&gpu, &format!("{HEAD}    {body}\n}}"), &[set])?;
        gpu.execute(|cmd| kernel.dispatch_over(cmd, &buffers[2]))?;
    }
    buffers[2].save()
}
