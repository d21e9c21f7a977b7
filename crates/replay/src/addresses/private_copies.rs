//! Translated copies of the memory in which the driver itself finds addresses: instances, indirect commands and
//! serialized acceleration structures.
//!
//! The device may have written that memory a moment before. So the replay submits what it has recorded, waits, reads
//! the bytes, and gives the command a copy in which the addresses at the places that Vulkan fixes are translated.

use std::rc::Rc;

use ash::vk::{self as raw, BufferUsageFlags as Usage};
use gpu_allocator::MemoryLocation;
use vkscope_capture_format::CallIndex;
use vkscope_registry::Args;
use vkscope_registry::vk::{self, Structure};
use vkscope_state::{BufferRange, Execution, State, Step, geometries};

use super::binding_tables::Regions;
use super::descriptor_buffers::PrivateSets;
use crate::device::Device;
use crate::gpu::Objects;
use crate::memory::OwnBuffer;
use crate::probe::has_memory;
use crate::recorder::Recorder;
use crate::{Error, Map};

/// At least what any driver asks of instances, serialized structures and binding tables.
const ALIGNMENT: u64 = 256;
/// What one command gets in place of the program's memory.
#[derive(Default)]
pub struct PrivateCopies {
    pub(super) command: CallIndex,
    redirects: Map<u64, u64>,
    pub(super) binding_tables: Option<Regions>,
    /// An offset in push data, the captured address there, and the one to use.
    pub(super) pushed: Vec<(u32, u64, u64)>,
    pub(super) sets: Option<PrivateSets>,
    buffers: Vec<OwnBuffer>,
}

pub(super) fn untranslatable() -> Error {
    Error::Device("vkscope cannot translate the device addresses that it reads from memory".into())
}

impl Objects {
    /// Runs `decode` with the command's private copies in place of the program's memory.
    pub fn with_copies<T>(
        &mut self,
        copies: &PrivateCopies,
        command: CallIndex,
        decode: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if copies.command == command {
            self.addresses.redirects.clone_from(&copies.redirects);
        }
        let decoded = decode(self);
        self.addresses.redirects.clear();
        decoded
    }
}

impl Recorder<'_> {
    /// Call this before a step is recorded for the first time.
    pub fn make_private_copies(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), Error> {
        self.copies.command = step.recorded.index();
        self.copy_descriptor_sets(state, execution, step)?;
        let Objects { device, addresses, .. } = &self.gpu.objects;
        let needs_handles = addresses.group_handles.has_moved
            && !matches!(step.call.args(), Args::CmdBuildAccelerationStructuresKHR(_));
        if device.captured_addresses.is_some() && !addresses.has_moved && !needs_handles {
            return Ok(());
        }
        let pipeline = execution.pipeline_at(vk::PipelineBindPoint::RAY_TRACING_KHR);
        let (to_memory, to_image) =
            (vk::CopyMemoryIndirectCommandKHR::layout(), vk::CopyMemoryToImageIndirectCommandKHR::layout());
        match step.call.args() {
            Args::CmdBuildAccelerationStructuresKHR(a) => {
                let ranges = a.build_range_infos.iter().flat_map(|row| row.get());
                let ranges = ranges.map(|range| [range.primitive_count, range.primitive_offset]);
                self.copy_instances(state, &a.infos, ranges.collect())?;
            }
            Args::CmdBuildAccelerationStructuresIndirectKHR(a) => {
                let rows = a.infos.iter().zip(a.indirect_device_addresses.iter().zip(a.indirect_strides.get()));
                let places = rows.flat_map(|(info, (&first, &stride))| {
                    (0..)
                        .zip(geometries(info))
                        .map(move |(at, _): (u64, _)| (first.wrapping_add(at * u64::from(stride)), 8))
                });
                let ranges = self.read_addresses(state, places)?.into_iter().map(|bytes| number_at(&bytes, 0));
                self.copy_instances(state, &a.infos, ranges.map(|both| [both as u32, (both >> 32) as u32]).collect())?;
            }
            Args::CmdCopyMemoryToAccelerationStructureKHR(a) => {
                // SAFETY: a command on the device takes a device address.
                let address = a.info.get().map_or(0, |info| unsafe { info.src.device_address });
                self.copy_serialized(state, address)?;
            }
            Args::CmdTraceRaysKHR(_) | Args::CmdTraceRaysIndirectKHR(_) | Args::CmdTraceRaysIndirect2KHR(_) => {
                self.copy_tables_of(state, pipeline, step.call.args())?;
            }
            Args::CmdCopyMemoryIndirectKHR(a) => {
                let Some(info) = a.copy_memory_indirect_info.get() else { return Ok(()) };
                let range = info.copy_address_range;
                self.copy_commands(state, range.address, range.size, range.stride, to_memory)?;
            }
            Args::CmdCopyMemoryToImageIndirectKHR(a) => {
                let Some(info) = a.copy_memory_to_image_indirect_info.get() else { return Ok(()) };
                let range = info.copy_address_range;
                self.copy_commands(state, range.address, range.size, range.stride, to_image)?;
            }
            Args::CmdCopyMemoryIndirectNV(a) => {
                let stride = u64::from(a.stride);
                self.copy_commands(state, a.copy_buffer_address, stride * u64::from(a.copy_count), stride, to_memory)?;
            }
            Args::CmdCopyMemoryToImageIndirectNV(a) => {
                let stride = u64::from(a.stride);
                self.copy_commands(state, a.copy_buffer_address, stride * u64::from(a.copy_count), stride, to_image)?;
            }
            Args::CmdPreprocessGeneratedCommandsEXT(a) => {
                let Some(info) = a.generated_commands_info.get() else { return Ok(()) };
                self.copy_sequences(state, pipeline, info)?;
                let copy = (self.copies.redirects.clone(), std::mem::take(&mut self.copies.buffers));
                let earlier = self.gpu.objects.command_layouts.preprocessed.insert(info.preprocess_address, copy);
                self.gpu.submissions.keep(earlier);
            }
            Args::CmdExecuteGeneratedCommandsEXT(a) => {
                let Some(info) = a.generated_commands_info.get() else { return Ok(()) };
                match self.gpu.objects.command_layouts.preprocessed.get(&info.preprocess_address) {
                    Some((redirects, _)) if a.is_preprocessed.get() => self.copies.redirects.clone_from(redirects),
                    _ => self.copy_sequences(state, pipeline, info)?,
                }
            }
            Args::CmdDecompressMemoryIndirectCountEXT(_)
            | Args::CmdDecompressMemoryIndirectCountNV(_)
            | Args::CmdBuildClusterAccelerationStructureIndirectNV(_)
            | Args::CmdBuildPartitionedAccelerationStructuresNV(_) => return Err(untranslatable()),
            _ => {}
        }
        self.translate_push_data(state, execution, step)
    }

    /// Call this after a step has been recorded for the last time.
    pub fn release_private_copies(&mut self) {
        let PrivateCopies { buffers, sets, .. } = std::mem::take(&mut self.copies);
        if !buffers.is_empty() || sets.is_some() {
            self.gpu.submissions.keep((buffers, sets));
        }
    }

    pub(super) fn translate_at(&self, bytes: &mut [u8], at: usize) {
        set_number(bytes, at, self.gpu.objects.addresses.translate(number_at(bytes, at)));
    }

    pub(super) fn redirect(&mut self, captured: u64, bytes: &[u8], usage: Usage) -> Result<(), Error> {
        let private = self.keep_copy(bytes, usage)?;
        self.copies.redirects.insert(captured, private);
        Ok(())
    }

    /// Returns the address of a copy that lasts as long as the command.
    pub(super) fn keep_copy(&mut self, bytes: &[u8], usage: Usage) -> Result<u64, Error> {
        let (copy, address) = upload(&self.gpu.objects.device, bytes, usage)?;
        self.copies.buffers.push(copy);
        Ok(address)
    }

    pub(super) fn read_address(&mut self, state: &State, address: u64, size: u64) -> Result<Vec<u8>, Error> {
        Ok(self.read_addresses(state, [(address, size)].into_iter())?.concat())
    }

    pub(super) fn read_addresses(
        &mut self,
        state: &State,
        places: impl Iterator<Item = (u64, u64)>,
    ) -> Result<Vec<Vec<u8>>, Error> {
        let range = |(address, size)| {
            let range = range_at(state, address, size).filter(|range| range.size == size);
            range.ok_or_else(|| {
                Error::Capture(format!("no buffer holds the {size} bytes that it reads at {address:#x}"))
            })
        };
        let ranges: Result<Vec<_>, _> = places.filter(|(_, size)| *size > 0).map(range).collect();
        self.read_ranges(state, &ranges?)
    }

    /// What the ranges hold once all that is recorded has run. The recorder is left interrupted.
    pub(crate) fn read_ranges(&mut self, state: &State, ranges: &[BufferRange]) -> Result<Vec<Vec<u8>>, Error> {
        let (device, total) = (self.gpu.objects.device.clone(), ranges.iter().map(|range| range.size).sum::<u64>());
        if total == 0 {
            return Ok(vec![Vec::new(); ranges.len()]);
        }
        if let Some(range) = ranges.iter().find(|range| !has_memory(self.gpu, state, range.buffer.0)) {
            return Err(Error::Capture(format!("it reads buffer {}, which has no memory", range.buffer.0)));
        }
        let staging = Rc::new(OwnBuffer::new(&device, total, Usage::TRANSFER_DST, MemoryLocation::GpuToCpu)?);
        self.gpu.submissions.keep(staging.clone());
        self.interrupt()?;
        let (commands, mut parts) = (self.gpu.submissions.commands()?, Vec::<std::ops::Range<u64>>::new());
        for range in ranges {
            let (start, source) =
                (parts.last().map_or(0, |part| part.end), self.gpu.objects.handles.get(range.buffer)?);
            let region = raw::BufferCopy { src_offset: range.offset, dst_offset: start, size: range.size };
            if range.size > 0 {
                // SAFETY: no pass is active, both buffers hold the range, and the source was made readable.
                unsafe { device.raw.cmd_copy_buffer(commands, source, staging.buffer.get(), &[region]) };
            }
            parts.push(start..start + range.size);
        }
        self.flush()?;
        self.gpu.submissions.wait_for_all()?;
        Ok(parts
            .into_iter()
            .map(|part| staging.allocation.change(part, |bytes| bytes.to_vec()).unwrap_or_default())
            .collect())
    }
}

/// The range at an address, shortened to what one buffer holds.
pub(super) fn range_at(state: &State, address: u64, size: u64) -> Option<BufferRange> {
    state.buffer_holding(address, size).and_then(|(buffer, offset)| state.buffer_range(buffer, offset, size))
}

/// Bytes past the end count as zeros.
pub(super) fn number_at(bytes: &[u8], at: usize) -> u64 {
    bytes.iter().skip(at).take(8).rev().fold(0, |number, byte| number << 8 | u64::from(*byte))
}

pub(super) fn set_number(bytes: &mut [u8], at: usize, number: u64) {
    bytes.iter_mut().skip(at).zip(number.to_le_bytes()).for_each(|(byte, new)| *byte = new);
}

/// Returns the buffer, and the address of the bytes in it.
pub(super) fn upload(device: &Rc<Device>, bytes: &[u8], usage: Usage) -> Result<(OwnBuffer, u64), Error> {
    let (size, usage) = (bytes.len() as u64, usage | Usage::SHADER_DEVICE_ADDRESS);
    let buffer = OwnBuffer::new(device, size + ALIGNMENT, usage, MemoryLocation::CpuToGpu)?;
    let start = address_of(device, &buffer);
    let lead = start.wrapping_neg() % ALIGNMENT;
    buffer.allocation.change(lead..lead + size, |room| room.copy_from_slice(bytes));
    Ok((buffer, start + lead))
}

pub(super) fn address_of(device: &Device, buffer: &OwnBuffer) -> u64 {
    // SAFETY: the buffer is bound, and was made with that usage.
    unsafe {
        device.raw.get_buffer_device_address(&raw::BufferDeviceAddressInfo::default().buffer(buffer.buffer.get()))
    }
}
