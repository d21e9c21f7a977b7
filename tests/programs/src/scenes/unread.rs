//! One dispatch, whose shader can read `spare` and does not.
//!
//! | draw | |
//! |---|---|
//! | 1 | `vkCmdUpdateBuffer`: writes the bytes `unread 1` to `spare` |
//! | 2 | `vkCmdDispatch`: writes the float N × (1 + `doubles`) to word N of `results` |
//!
//! The uniform block `settings` has the bytes `MARK`, and then the integer `doubles`, which is 0.
//!
//! Files: `results.raw`.

use crate::harness::*;

const SCALE: &str = "
layout(local_size_x = 64) in;
layout(binding = 0) uniform Settings { uint mark; uint doubles; } settings;
layout(binding = 1) readonly buffer Spare { float number; } spare;
layout(binding = 2) writeonly buffer Results { float numbers[]; } results;
void main() {
    uint index = gl_GlobalInvocationID.x;
    results.numbers[index] = index * (1 + settings.doubles);
    if (settings.mark == 0) results.numbers[index] = spare.number;
}";

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let settings = gpu.buffer("settings", BufferUsage::UNIFORM_BUFFER, &[u32::from_le_bytes(*b"MARK"), 0])?;
    let spare = gpu.buffer("spare", BufferUsage::STORAGE_BUFFER | BufferUsage::TRANSFER_DST, &[0_u32; 2])?;
    let results = gpu.buffer("results", BufferUsage::STORAGE_BUFFER, &[0_u32; 64])?;
    let set = gpu.set(&[Descriptor::uniform(&settings), Descriptor::storage(&spare), Descriptor::storage(&results)])?;
    let kernel = Kernel::new(&gpu, SCALE, &[set])?;
    gpu.execute(|cmd| {
        if reaches(1) {
            gpu.cmd_update_buffer(cmd, spare.handle, 0, b"unread 1");
        }
        gpu.barrier(cmd);
        if reaches(2) {
            kernel.dispatch_over(cmd, &results);
        }
    })?;
    results.save()
}
