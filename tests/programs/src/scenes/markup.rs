//! Three quads whose label, buffer name and shader source would run if a page took them for HTML.
//!
//! In the fragment shader, `paint.color` is (0.25, 0.5, 0.75, 1).
//!
//! Files: `color.raw`, `depth.raw`.

use crate::harness::*;

const DECLARATIONS: &str = "#pragma debug(on)
// </script><script>hacked = 1</script>
layout(binding = 0) uniform Paint { vec4 color; } paint;";

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let canvas = Canvas::new(&gpu)?;
    let pass = canvas.pass(Load::CLEAR)?;
    let paint = gpu.buffer("<img src=x onerror=hacked=1>", BufferUsage::UNIFORM_BUFFER, &[0.25f32, 0.5, 0.75, 1.0])?;
    let fragment = quad_fragment(DECLARATIONS, "paint.color");
    let quads = Quads::shaded(&gpu, pass.handle, &[gpu.set(&[Descriptor::uniform(&paint)])?], &fragment)?;
    pass.execute(|cmd| gpu.labelled(cmd, c"<script>hacked = 1</script>", || quads.draw(cmd, 1..=3)))?;
    canvas.save()
}
