//! Descriptor buffers on another driver, which has other sizes, offsets and alignments.
//!
//! The program's buffers keep the captured bytes, and are never bound. Each draw gets copies of its sets in this
//! driver's layout, in which every descriptor is this driver's answer to the `vkGetDescriptorEXT` that gave its bytes.

use std::rc::Rc;

use ash::vk::{self as raw, BufferUsageFlags as Usage};
use gpu_allocator::MemoryLocation;
use vkscope_registry::vk::{self, DescriptorType as Type};
use vkscope_registry::{Args, Arguments, Command, Task, args};
use vkscope_state::{BufferRange, Execution, State, Step, bind_point, points_of};

use super::descriptor_layouts::{BufferLayout, BufferLayouts};
use super::private_copies::{address_of, range_at};
use crate::device::Device;
use crate::memory::OwnBuffer;
use crate::objects::Objects as Handles;
use crate::recorder::Recorder;
use crate::{Error, Map};

/// Each read waits for the device, so it takes this much around the set, for the draws that follow.
const READ_BYTES: u64 = 256 << 10;
const MIN_POOL_BYTES: u64 = 4 << 20;

#[derive(Default)]
pub struct DescriptorBuffers {
    pub layouts: BufferLayouts,
    /// What each captured descriptor stands for, by type and bytes, the latest last. Objects that are alike may have
    /// had the same bytes.
    meanings: Map<Type, Map<Box<[u8]>, Vec<Meaning>>>,
    has_twins: bool,
    /// Count the times that bytes got their first meaning, and that they may have got another one.
    additions: u64,
    changes: u64,
    /// What the program's buffers hold, by buffer and offset.
    contents: Map<(vk::BufferId, u64), Vec<u8>>,
    /// Counts the times that `contents` went out of date.
    epoch: u64,
    /// With the number of its bytes that are taken. Copies are never overwritten, since draws may be reading them.
    pool: Option<(Rc<OwnBuffer>, u64)>,
    /// The sets in the pool, by pipeline layout, number and address.
    copies: Map<(vk::PipelineLayoutId, u32, u64), SetCopy>,
}

struct Meaning {
    /// The image view and the sampler, or 0.
    objects: [u64; 2],
    bytes: Box<[u8]>,
}

struct SetCopy {
    captured: Vec<u8>,
    offset: u64,
    epoch: u64,
    changes: u64,
    /// Present if some of its bytes were not a known descriptor.
    additions: Option<u64>,
}

/// What one draw binds in place of the program's descriptor buffers.
pub struct PrivateSets {
    pool: Rc<OwnBuffer>,
    offsets: Vec<(raw::PipelineBindPoint, raw::PipelineLayout, u32, u64)>,
}

impl Meaning {
    fn is_alive(&self, handles: &Handles) -> bool {
        self.objects.iter().all(|id| *id == 0 || handles.contains(*id))
    }
}

impl DescriptorBuffers {
    /// The commands that private sets replace.
    pub fn replaces(command: &Command) -> bool {
        [
            args::CmdBindDescriptorBuffersEXT::ID,
            args::CmdSetDescriptorBufferOffsetsEXT::ID,
            args::CmdSetDescriptorBufferOffsets2EXT::ID,
        ]
        .contains(&command.id)
    }

    pub fn learn(&mut self, handles: &Handles, captured: &args::GetDescriptorEXT, here: &[u8]) {
        let Some(info) = captured.descriptor_info.get() else { return };
        // SAFETY: the decoder filled the member that the type selects. Those read as one here have the same type.
        let objects = unsafe {
            match info.ty {
                Type::SAMPLER => info.data.sampler.get().map(|sampler| [0, sampler.0]),
                Type::COMBINED_IMAGE_SAMPLER => info.data.sampled_image.get().map(|of| [of.image_view.0, of.sampler.0]),
                Type::SAMPLED_IMAGE | Type::STORAGE_IMAGE | Type::INPUT_ATTACHMENT => {
                    info.data.sampled_image.get().map(|of| [of.image_view.0, 0])
                }
                _ => None,
            }
        };
        let objects = objects.unwrap_or_default();
        let meanings = self.meanings.entry(info.ty).or_default().entry(captured.descriptor.get().into()).or_default();
        self.additions += u64::from(meanings.is_empty());
        self.changes += u64::from(meanings.last().is_some_and(|latest| *latest.bytes != *here));
        meanings.retain(|other| other.objects != objects && other.is_alive(handles));
        self.has_twins |= !meanings.is_empty();
        meanings.push(Meaning { objects, bytes: here.into() });
    }

    pub fn forget(&mut self, id: u64) {
        self.layouts.forget(id);
        self.changes += u64::from(self.has_twins);
    }

    /// Forgets the cached contents, since the program's buffers may have changed.
    pub fn invalidate(&mut self) {
        self.contents.clear();
        self.epoch += 1;
    }

    /// Returns whether all bytes were known descriptors. Others may be stale, in elements that no shader reaches.
    fn translate(
        &self,
        handles: &Handles,
        (layout, places): (&BufferLayout, &[(usize, usize)]),
        captured: &[u8],
        here: &mut [u8],
    ) -> bool {
        let mut is_whole = true;
        for (binding, &(offset, stride)) in
            layout.bindings.iter().zip(places).filter(|(binding, (_, stride))| binding.stride.min(*stride) > 0)
        {
            let old = captured.get(offset..).unwrap_or_default();
            let new = here.get_mut(binding.offset..).unwrap_or_default();
            if binding.types == [Type::INLINE_UNIFORM_BLOCK] {
                new.iter_mut().zip(old).take(binding.count).for_each(|(new, old)| *new = *old);
                continue;
            }
            let tables = binding.types.iter().filter_map(|ty| self.meanings.get(ty));
            // All descriptors of a type have one size.
            let tables = Vec::from_iter(tables.filter_map(|table| Some((table.keys().next()?.len(), table))));
            let elements = old.chunks(stride).zip(new.chunks_mut(binding.stride));
            for (old, new) in elements.take(binding.count) {
                // Of the types of a mutable binding, the one that explains the most bytes counts.
                let found = tables.iter().filter_map(|(size, table)| {
                    let meaning = table.get(old.get(..*size)?)?.iter().rfind(|meaning| meaning.is_alive(handles))?;
                    Some((old[..*size].iter().any(|byte| *byte != 0), *size, &meaning.bytes))
                });
                match found.max_by_key(|(is_set, size, _)| (*is_set, *size)) {
                    Some((.., bytes)) => new.iter_mut().zip(bytes).for_each(|(new, byte)| *new = *byte),
                    None => is_whole &= old.iter().all(|byte| *byte == 0),
                }
            }
        }
        is_whole
    }
}

impl Recorder<'_> {
    pub(super) fn copy_descriptor_sets(
        &mut self,
        state: &State,
        execution: &Execution,
        step: &Step,
    ) -> Result<(), Error> {
        let device = self.gpu.objects.device.clone();
        if !device.driver.stops.has_descriptor_buffers || !device.copies_descriptor_buffers() {
            return Ok(());
        }
        // No write of the device reaches a descriptor without one of these.
        if step.call.command.task == Task::Synchronization || step.begins.is_some() || step.ends_pass {
            self.gpu.objects.descriptor_buffers.invalidate();
        }
        let points = match step.call.args() {
            Args::CmdExecuteGeneratedCommandsEXT(a) => {
                a.generated_commands_info.get().map_or_else(Vec::new, |info| points_of(info.shader_stages))
            }
            _ => Vec::from_iter(bind_point(&step.call)),
        };
        let mut sets = Vec::new();
        for (point, set) in
            points.into_iter().flat_map(|at| execution.sets_in_buffers(at).into_iter().map(move |set| (at, set)))
        {
            let layout = self.gpu.objects.descriptor_buffers.layouts.get(set.layout, set.number);
            sets.extend(layout.filter(|layout| layout.size > 0).map(|layout| (point, set, layout)));
        }
        if sets.is_empty() {
            return Ok(());
        }
        let alignment = device.descriptor_buffer_properties().descriptor_buffer_offset_alignment.max(1);
        let room = sets.iter().map(|(.., layout)| layout.size as u64 + alignment).sum();
        let pool = self.gpu.objects.descriptor_buffers.pool_with(&device, room)?;
        let mut offsets = Vec::new();
        for (point, set, layout) in sets {
            let offset = self.copy_set(state, (set.layout, set.number, set.address), &layout, alignment)?;
            let (point, layout) =
                (raw::PipelineBindPoint::from_raw(point.0), self.gpu.objects.handles.get(set.layout)?);
            offsets.push((point, layout, set.number, offset));
        }
        self.copies.sets = Some(PrivateSets { pool, offsets });
        Ok(())
    }

    /// Returns the copy's offset in the pool, which has room for it.
    fn copy_set(
        &mut self,
        state: &State,
        key @ (_, number, address): (vk::PipelineLayoutId, u32, u64),
        layout: &BufferLayout,
        alignment: u64,
    ) -> Result<u64, Error> {
        let all = &mut self.gpu.objects.descriptor_buffers;
        let means_the_same =
            |copy: &SetCopy| copy.changes == all.changes && copy.additions.is_none_or(|then| then == all.additions);
        let (mut copy, epoch) = (all.copies.remove(&key).filter(means_the_same), all.epoch);
        if copy.as_ref().is_none_or(|copy| copy.epoch != epoch) {
            let objects = &self.gpu.objects;
            let places = objects.descriptor_buffers.layouts.as_captured(&objects.device, layout)?;
            let ends = layout
                .bindings
                .iter()
                .zip(&places)
                .map(|(of, (offset, stride))| offset.saturating_add(of.count.saturating_mul(*stride)));
            let captured = self.read_set(state, number, address, ends.max().unwrap_or(0))?;
            let objects = &mut self.gpu.objects;
            let all = &mut objects.descriptor_buffers;
            if copy.as_ref().is_none_or(|copy| copy.captured != captured) {
                let mut here = vec![0; layout.size];
                let additions = (!all.translate(&objects.handles, (layout, &places), &captured, &mut here))
                    .then_some(all.additions);
                let Some((pool, taken)) = &mut all.pool else { return Ok(0) };
                let offset = taken.next_multiple_of(alignment);
                *taken = offset + here.len() as u64;
                pool.allocation.change(offset..*taken, |room| room.copy_from_slice(&here));
                copy = Some(SetCopy { captured, offset, epoch, changes: all.changes, additions });
            }
        }
        let offset = copy.as_ref().map_or(0, |copy| copy.offset);
        self.gpu.objects.descriptor_buffers.copies.extend(copy.map(|copy| (key, SetCopy { epoch, ..copy })));
        Ok(offset)
    }

    /// A set with a variable count may end before its layout does.
    fn read_set(&mut self, state: &State, number: u32, address: u64, size: usize) -> Result<Vec<u8>, Error> {
        let missing = || Error::Capture(format!("no buffer holds descriptor set {number} at {address:#x}"));
        let BufferRange { buffer, offset, size } = range_at(state, address, size as u64).ok_or_else(missing)?;
        let starts = (offset / READ_BYTES * READ_BYTES..offset + size).step_by(READ_BYTES as usize);
        let contents = &self.gpu.objects.descriptor_buffers.contents;
        let unread = starts.clone().filter(|start| !contents.contains_key(&(buffer, *start)));
        let unread = Vec::from_iter(unread.filter_map(|start| state.buffer_range(buffer, start, READ_BYTES)));
        let read = self.read_ranges(state, &unread)?;
        let contents = &mut self.gpu.objects.descriptor_buffers.contents;
        contents.extend(unread.iter().map(|range| (buffer, range.offset)).zip(read));
        let part = |start: u64| {
            let bytes = contents.get(&(buffer, start)).map_or(&[][..], Vec::as_slice);
            let end = bytes.len().min((offset + size - start) as usize);
            bytes.get(offset.saturating_sub(start) as usize..end).unwrap_or_default()
        };
        Ok(Vec::from_iter(starts.map(part)).concat())
    }
}

/// A device that is not `bufferlessPushDescriptors` keeps pushed descriptors in a bound buffer.
fn pool_usage(device: &Device) -> Usage {
    let holds_pushes = device.capabilities.features.contains("descriptorBufferPushDescriptors")
        && !device.descriptor_buffer_properties().bufferless_push_descriptors.get();
    let for_pushes = if holds_pushes { Usage::PUSH_DESCRIPTORS_DESCRIPTOR_BUFFER_EXT } else { Usage::empty() };
    Usage::RESOURCE_DESCRIPTOR_BUFFER_EXT
        | Usage::SAMPLER_DESCRIPTOR_BUFFER_EXT
        | Usage::SHADER_DEVICE_ADDRESS
        | for_pushes
}

impl DescriptorBuffers {
    /// All sets of a draw lie in one buffer, since a device may bind no more than that.
    fn pool_with(&mut self, device: &Rc<Device>, room: u64) -> Result<Rc<OwnBuffer>, Error> {
        if let Some((pool, _)) = self.pool.as_ref().filter(|(pool, taken)| taken + room <= pool.allocation.size()) {
            return Ok(pool.clone());
        }
        // A large set that does not change must leave enough for the next draw.
        let size = room.saturating_mul(3).max(MIN_POOL_BYTES);
        let pool = Rc::new(OwnBuffer::new(device, size, pool_usage(device), MemoryLocation::CpuToGpu)?);
        self.copies.clear();
        self.pool = Some((pool.clone(), 0));
        Ok(pool)
    }
}

impl PrivateSets {
    /// # Safety
    /// `commands` is being recorded, and the draw that these sets are for comes next.
    pub unsafe fn bind(&self, device: &Device, commands: raw::CommandBuffer) {
        let (usage, functions) = (pool_usage(device), &device.descriptor_buffer);
        let mut handle =
            raw::DescriptorBufferBindingPushDescriptorBufferHandleEXT::default().buffer(self.pool.buffer.get());
        let mut info =
            raw::DescriptorBufferBindingInfoEXT::default().address(address_of(device, &self.pool)).usage(usage);
        if usage.contains(Usage::PUSH_DESCRIPTORS_DESCRIPTOR_BUFFER_EXT) {
            info = info.push_next(&mut handle);
        }
        // SAFETY: by the contract above. The program has bound each set with this layout.
        unsafe {
            (functions.cmd_bind_descriptor_buffers_ext)(commands, 1, &info);
            for (point, layout, number, offset) in &self.offsets {
                (functions.cmd_set_descriptor_buffer_offsets_ext)(commands, *point, *layout, *number, 1, &0, offset);
            }
        }
    }
}
