//! Labels that stay open from one submit to the next. Each of the three submits runs the step over `values`.
//!
//! | submit | labels of its dispatch |
//! |---|---|
//! | 1 | `level` on the queue, then `pass` and `closed` |
//! | 2 | `level`, `pass` |
//! | 3 | `pass` |
//!
//! `pass` never ends, since Mesa corrupts its memory if a label ends in another command buffer than it began in.
//!
//! Files: `values.raw`.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let values = gpu.buffer("values", BufferUsage::STORAGE_BUFFER, &ramp(0, GROUP_SIZE)[..])?;
    let (kernel, queue) = (Kernel::step(&gpu, &values)?, *gpu.queue.lock().unwrap());
    let label = |name| vk::DebugUtilsLabelEXT::default().label_name(name);
    gpu.debug.queue_begin_debug_utils_label(queue, &label(c"level"));
    gpu.execute(|cmd| {
        gpu.debug.cmd_begin_debug_utils_label(cmd, &label(c"pass"));
        gpu.labelled(cmd, c"closed", || kernel.dispatch_over(cmd, &values));
    })?;
    gpu.execute(|cmd| kernel.dispatch_over(cmd, &values))?;
    gpu.debug.queue_end_debug_utils_label(queue);
    gpu.execute(|cmd| kernel.dispatch_over(cmd, &values))?;
    values.save()
}
