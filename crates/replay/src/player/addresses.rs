//! Chooses between getting the captured addresses again and translating them.

use std::rc::Rc;

use ash::vk::DriverId;
use vkscope_capture_format::Record;
use vkscope_registry::{Arena, Args, Arguments, Command, Level, args, vk};
use vkscope_state::{Cursor, Taken};

use super::Player;
use crate::Error;
use crate::addresses::CapturedAddresses;
use crate::device::Device;
use crate::driver::Physical;
use crate::gpu::Gpu;

impl Player {
    /// `None` if a device that is made on `physical` must translate.
    pub(super) fn captured_addresses(&self, physical: &Physical) -> Result<Option<Rc<CapturedAddresses>>, Error> {
        let driver = &self.driver;
        let is_same = |name: &str, version| name == physical.name && version == physical.driver_version;
        let is_captured = !driver.captured.is_empty()
            && driver.captured.iter().all(|device| is_same(&device.name, device.driver_version));
        if !driver.stops.has_addresses || !is_captured {
            return Ok(None);
        }
        if let Some(shared) = self.gpus.values().find_map(|gpu| gpu.objects.device.captured_addresses.clone()) {
            return Ok(Some(shared));
        }
        let found = match physical.driver {
            // A sparse buffer has pages of the driver's own, and the validation layer would have each resource declare
            // that its memory is imported.
            DriverId::MESA_LLVMPIPE if driver.binds_sparse || self.options.validate => None,
            DriverId::MESA_LLVMPIPE => CapturedAddresses::on_host(&self.capture)?,
            _ => CapturedAddresses::opaque(&self.capture)?,
        };
        Ok(found.map(Rc::new))
    }

    /// Makes each buffer of the captured device `id` and asks for its address, before any shader depends on the answer.
    /// A driver is free to refuse an opaque address, or to ignore it.
    pub(super) fn try_opaque_addresses(&self, id: vk::DeviceId, device: &Rc<Device>) -> Result<(), Error> {
        let _span = tracing::debug_span!("try opaque addresses").entered();
        const PLACING: [u32; 8] = [
            args::AllocateMemory::ID,
            args::FreeMemory::ID,
            args::CreateBuffer::ID,
            args::DestroyBuffer::ID,
            args::BindBufferMemory::ID,
            args::BindBufferMemory2::ID,
            args::GetBufferDeviceAddress::ID,
            args::DestroyDevice::ID,
        ];
        if device.captured_addresses.as_ref().is_none_or(|captured| captured.host.is_some()) {
            return Ok(());
        }
        let (mut gpu, mut cursor) = (Gpu::new(device.clone(), self.options.timeout)?, Cursor::default());
        gpu.memory.needs_no_contents = true;
        let (mut records, mut arena) = (self.capture.records_without_contents(), Arena::default());
        while let Some((index, record)) = records.next()? {
            let (Record::Call { command, arguments, .. } | Record::Query { command, arguments }) = record else {
                continue;
            };
            let tells_devices =
                Command::by_id(command).is_some_and(|of| matches!(of.level, Level::Global | Level::Instance));
            if !tells_devices && !PLACING.contains(&command) {
                continue;
            }
            arena.reset();
            let Taken::Call(call) = cursor.take(index, &record, &arena)? else { continue };
            if call.failed() {
                continue;
            }
            cursor.apply_call(index, &call);
            let state = &cursor.state;
            let has_address = |buffer: vk::BufferId| {
                state.buffer(buffer).is_some_and(|of| of.usage.intersects(vk::BufferUsageFlags2::SHADER_DEVICE_ADDRESS))
            };
            match call.args() {
                _ if call.dispatchable() != id.0 => {}
                Args::CreateBuffer(a) if a.buffer.get().is_some_and(|buffer| !has_address(*buffer)) => {}
                Args::BindBufferMemory(a) if has_address(a.buffer) => gpu.bind_buffer(state, a.buffer)?,
                Args::BindBufferMemory2(a) => {
                    let mut buffers = a.bind_infos.iter().map(|info| info.buffer).filter(|buffer| has_address(*buffer));
                    buffers.try_for_each(|buffer| gpu.bind_buffer(state, buffer))?;
                }
                Args::CreateBuffer(_) | Args::GetBufferDeviceAddress(_) => {
                    gpu.issue(state, &call, arguments, &arena)?
                }
                _ => {}
            }
            state.ended().iter().for_each(|(ended, _)| gpu.forget(*ended));
        }
        Ok(())
    }
}
