//! Has the driver hand out device addresses that a replay can ask for again, and logs their opaque addresses.
//!
//! Only the driver sees the feature and the flags that this takes: not the program, nor the log.

use vkscope_registry::vk::{self, Pointer, Structure};
use vkscope_registry::{Arguments, args};

use crate::chain::Copies;
use crate::dispatch::Table;
use crate::intercept::Downstream;
use crate::recorder::Recorder;

/// `None` unless the program enables `bufferDeviceAddress`, and the device has `bufferDeviceAddressCaptureReplay`.
pub fn with_feature<'a>(
    instance: &Table,
    physical_device: vk::PhysicalDeviceId,
    mut info: vk::DeviceCreateInfo<'a>,
    copies: &'a Copies,
) -> Option<Pointer<'a, vk::DeviceCreateInfo<'a>>> {
    type Core<'a> = vk::PhysicalDeviceVulkan12Features<'a>;
    type Own<'a> = vk::PhysicalDeviceBufferDeviceAddressFeatures<'a>;
    let has_addresses = info.next.find::<Core>().is_some_and(|of| of.buffer_device_address.get())
        || info.next.find::<Own>().is_some_and(|of| of.buffer_device_address.get());
    (has_addresses && instance.facts.has_properties2 && instance.facts.recorder?.is_recording()).then_some(())?;

    let mut offered = Own::empty();
    // SAFETY: the instance has the command, and the device knows the struct, since it has the feature.
    unsafe {
        let mut all = vk::PhysicalDeviceFeatures2 { next: vk::Next::to(&raw mut offered), ..Structure::empty() };
        let features = Pointer::from_raw(&raw mut all);
        instance.call(args::GetPhysicalDeviceFeatures2 { physical_device, features })?;
    }
    offered.buffer_device_address_capture_replay.get().then_some(())?;
    copies.change(&mut info.next, |of: &mut Core| of.buffer_device_address_capture_replay = vk::Bool(1))?;
    copies.change(&mut info.next, |of: &mut Own| of.buffer_device_address_capture_replay = vk::Bool(1))?;
    Some(copies.keep(info))
}

/// Calls `pass_on` with the capture-replay flags added. This goes on after the recording has ended, since a buffer with
/// the flag needs memory with the flag.
pub fn with_flags<'a>(
    device: &Table,
    downstream: &mut Downstream,
    copies: &'a Copies,
    pass_on: impl FnOnce(&mut Downstream),
) {
    let buffer = |info: Pointer<'a, _>| Some(copies.keep(buffer(*info.get()?)?));
    match downstream.call.command.id {
        _ if device.has_capture_replay.get().is_none() => pass_on(downstream),
        args::CreateBuffer::ID => {
            downstream.replacing(|a: &mut args::CreateBuffer| &mut a.create_info, buffer, pass_on);
        }
        args::GetDeviceBufferMemoryRequirements::ID => {
            let flag = |info: Pointer<'a, vk::DeviceBufferMemoryRequirements<'a>>| {
                let create_info = buffer(info.get()?.create_info)?;
                Some(copies.keep(vk::DeviceBufferMemoryRequirements { create_info, ..*info.get()? }))
            };
            downstream.replacing(|a: &mut args::GetDeviceBufferMemoryRequirements| &mut a.info, flag, pass_on);
        }
        args::AllocateMemory::ID => {
            let flag = |info: Pointer<'a, _>| Some(copies.keep(allocation(*info.get()?, copies)?));
            downstream.replacing(|a: &mut args::AllocateMemory| &mut a.allocate_info, flag, pass_on);
        }
        _ => pass_on(downstream),
    }
}

/// Logs the opaque address of what a call has created. The call must have been logged already.
pub fn query_new(recorder: &Recorder, table: &Table, downstream: &mut Downstream) -> Option<()> {
    table.has_capture_replay.get().filter(|_| downstream.has_succeeded())?;
    let device = table.device();
    if let Some(made) = downstream.arguments::<args::CreateBuffer>() {
        buffer(*made.create_info.get()?)?;
        let info = vk::BufferDeviceAddressInfo { buffer: *made.buffer.get()?, ..Structure::empty() };
        // SAFETY: the buffer is this device's, and has the flag.
        return unsafe {
            recorder
                .query(table, args::GetBufferOpaqueCaptureAddress { device, info: Pointer::from_raw(&info), result: 0 })
        };
    }
    let made = downstream.arguments::<args::AllocateMemory>()?;
    allocation(*made.allocate_info.get()?, &Copies::default())?;
    let info = vk::DeviceMemoryOpaqueCaptureAddressInfo { memory: *made.memory.get()?, ..Structure::empty() };
    // SAFETY: the memory is this device's, and has the flag.
    unsafe {
        let info = Pointer::from_raw(&info);
        recorder.query(table, args::GetDeviceMemoryOpaqueCaptureAddress { device, info, result: 0 })
    }
}

/// `None` for a buffer that has no address.
fn buffer(mut info: vk::BufferCreateInfo<'_>) -> Option<vk::BufferCreateInfo<'_>> {
    let usage = info.next.find::<vk::BufferUsageFlags2CreateInfo>().map_or(info.usage.0.into(), |wide| wide.usage.0);
    info.flags.0 |= vk::BufferCreateFlags::DEVICE_ADDRESS_CAPTURE_REPLAY.0;
    vk::BufferUsageFlags2(usage).intersects(vk::BufferUsageFlags2::SHADER_DEVICE_ADDRESS).then_some(info)
}

/// `None` for memory that takes no buffer with an address.
fn allocation<'a>(mut info: vk::MemoryAllocateInfo<'a>, copies: &'a Copies) -> Option<vk::MemoryAllocateInfo<'a>> {
    use vk::{MemoryAllocateFlags as Flags, MemoryAllocateFlagsInfo as Info};
    info.next.find::<Info>().filter(|of| of.flags.intersects(Flags::DEVICE_ADDRESS))?;
    copies.change(&mut info.next, |of: &mut Info| of.flags.0 |= Flags::DEVICE_ADDRESS_CAPTURE_REPLAY.0)?;
    Some(info)
}
