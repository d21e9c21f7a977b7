//! Two instances with different names and versions, as a game has whose launcher uses Vulkan too. Each has a device.
//!
//! Files: `values.raw`, from the second device.

use crate::harness::*;

pub unsafe fn run() -> Result<()> {
    let launcher = vk::ApplicationInfo::default().application_name(c"launcher").application_version(3);
    let game = vk::ApplicationInfo::default().application_name(c"game.exe").application_version(7);
    for application in [launcher, game.engine_name(c"vkd3d").engine_version(0x0080_d001)] {
        let gpu = Gpu::on(Instance::named(application, false)?, Needs::default())?;
        let values = gpu.buffer("values", BufferUsage::STORAGE_BUFFER, &ramp(1, GROUP_SIZE)[..])?;
        gpu.step(1, &values)?;
        save("values.raw", &values.read())?;
    }
    Ok(())
}
