//! Presents `--frames` frames (3) of one quad. Before each, the host fills the 4 MiB of `stream` with noise that no
//! compressor can shrink, so a capture grows by that much.
//!
//! Files: `frame-NNNN.rgba`; from the last frame `color.raw` (BGRA), `depth.raw` and `stream.raw`.

use crate::harness::*;

const DECLARATIONS: &str = "layout(binding = 0) readonly buffer Stream { uint words[]; } stream;";

pub unsafe fn run() -> Result<()> {
    let window = Window::open(CANVAS_EXTENT)?;
    let gpu = Gpu::with(Needs::default().extension(khr::swapchain::NAME))?;
    let swapchain = Swapchain::new(&gpu, &window)?;
    let (mut words, mut state) = (vec![0_u64; 1 << 19], 1_u64);
    let stream = gpu.buffer("stream", BufferUsage::STORAGE_BUFFER, &words[..])?;
    let fragment = quad_fragment(
        DECLARATIONS,
        "unpackUnorm4x8(stream.words[int(uv.x * 1000) * 1000 + int(uv.y * 999) & 0xFFFFF])",
    );
    let quads = Quads::shaded(&gpu, swapchain.render_pass, &[gpu.set(&[Descriptor::storage(&stream)])?], &fragment)?;
    let frames = options().frames;
    for frame in 1..=frames {
        words.fill_with(|| xorshift(&mut state));
        stream.mapping.write(&words[..]);
        swapchain.frame(frame, frame == frames, |cmd| quads.draw(cmd, 1..=1))?;
    }
    stream.save()
}
