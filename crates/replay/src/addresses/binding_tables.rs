//! Shader binding tables. Where this driver has other group handles or alignments, a trace gets a table of our own.

use std::mem::offset_of;
use std::rc::Rc;

use ash::vk::BufferUsageFlags as Usage;
use vkscope_registry::vk::{
    self, StridedDeviceAddressRegionKHR as Region, Structure, TraceRaysIndirectCommand2KHR as Indirect,
};
use vkscope_registry::{Arena, Args, Call, args};
use vkscope_state::{Recorded, State};

use super::private_copies::{number_at, range_at, set_number};
use crate::recorder::Recorder;
use crate::{Error, Map};

/// A shader group handle. Vulkan fixes its size for `VK_KHR_ray_tracing_pipeline`.
pub type Handle = [u8; 32];
pub type HandleMap = Map<Handle, Handle>;

/// Drivers ignore a region's size, so some programs give too small a one. This much more is copied if it is there.
const SLACK: u64 = 16 << 10;

/// Where an indirect command has the address, the size and the stride of each region.
const FIELDS: [[usize; 3]; 4] = {
    let raygen_size = offset_of!(Indirect, raygen_shader_record_size);
    macro_rules! offsets {
        ($($field:ident),*) => { [$(offset_of!(Indirect, $field)),*] };
    }
    [
        [offset_of!(Indirect, raygen_shader_record_address), raygen_size, raygen_size],
        offsets!(miss_shader_binding_table_address, miss_shader_binding_table_size, miss_shader_binding_table_stride),
        offsets!(hit_shader_binding_table_address, hit_shader_binding_table_size, hit_shader_binding_table_stride),
        offsets!(
            callable_shader_binding_table_address,
            callable_shader_binding_table_size,
            callable_shader_binding_table_stride
        ),
    ]
};

#[derive(Default)]
pub struct GroupHandles {
    /// Kept by pipeline, since two pipelines may have the same captured handle for different groups.
    by_pipeline: Map<u64, HandleMap>,
    /// A library's handles also serve the pipelines that link it.
    latest: HandleMap,
    /// While the tables of a variant are made: its handles, by those of the program's pipeline here.
    of_variant: Option<Rc<HandleMap>>,
    pub(super) has_moved: bool,
}

impl GroupHandles {
    pub fn learn(&mut self, captured: &args::GetRayTracingShaderGroupHandlesKHR, here: &[u8]) {
        let pairs = captured.data.as_chunks().0.iter().zip(here.as_chunks().0).take(captured.group_count as usize);
        for (old, new) in pairs {
            self.has_moved |= old != new;
            self.by_pipeline.entry(captured.pipeline.0).or_default().insert(*old, *new);
            // Zeros are the handle of no group.
            self.latest.extend((*old != Handle::default()).then_some((*old, *new)));
        }
    }

    pub fn forget(&mut self, pipeline: u64) {
        self.by_pipeline.remove(&pipeline);
    }

    fn translate(&self, pipeline: Option<vk::PipelineId>, handle: &mut Handle) {
        let own = pipeline.and_then(|pipeline| self.by_pipeline.get(&pipeline.0)?.get(handle));
        *handle = *own.or(self.latest.get(handle)).unwrap_or(handle);
        *handle = *self.of_variant.as_ref().and_then(|of| of.get(handle)).unwrap_or(handle);
    }
}

/// For ray generation, misses, hits and callables.
#[derive(Clone, Copy)]
pub struct Regions([Region; 4]);

impl Regions {
    pub fn of(args: Args) -> Self {
        let null = Region { device_address: 0, stride: 0, size: 0 };
        Self(pointers(args).map_or([null; 4], |all| all.map(|region| region.get().copied().unwrap_or(null))))
    }

    /// # Safety
    /// The call was decoded for this device, and nothing else is reading it.
    pub unsafe fn give_to(self, args: Args) {
        for (pointer, region) in pointers(args).into_iter().flatten().zip(self.0) {
            // SAFETY: by the contract above.
            unsafe { pointer.raw().cast_mut().as_mut() }.into_iter().for_each(|given| *given = region);
        }
    }
}

fn pointers(args: Args<'_>) -> Option<[vk::Pointer<'_, Region>; 4]> {
    macro_rules! of {
        ($a:ident) => {
            [
                $a.raygen_shader_binding_table,
                $a.miss_shader_binding_table,
                $a.hit_shader_binding_table,
                $a.callable_shader_binding_table,
            ]
        };
    }
    match args {
        Args::CmdTraceRaysKHR(a) => Some(of!(a)),
        Args::CmdTraceRaysIndirectKHR(a) => Some(of!(a)),
        _ => None,
    }
}

impl Recorder<'_> {
    /// Gives a command that traces rays the tables that it needs.
    pub(super) fn copy_tables_of(
        &mut self,
        state: &State,
        pipeline: Option<vk::PipelineId>,
        args: Args,
    ) -> Result<(), Error> {
        let Args::CmdTraceRaysIndirect2KHR(a) = args else {
            self.copies.binding_tables = self.copy_binding_tables(state, pipeline, Regions::of(args))?;
            return Ok(());
        };
        let mut command = self.read_address(state, a.indirect_device_address, size_of::<Indirect>() as u64)?;
        self.translate_trace_command(state, pipeline, &mut command)?;
        self.redirect(a.indirect_device_address, &command, Usage::INDIRECT_BUFFER)
    }

    pub fn copy_tables_for_variant(
        &mut self,
        state: &State,
        pipeline: Option<vk::PipelineId>,
        trace: &Recorded,
        handles: &Rc<HandleMap>,
    ) -> Result<(), Error> {
        let arena = Arena::default();
        let call = Call::decode(trace.command().id, trace.arguments(), &arena)?;
        self.gpu.objects.addresses.group_handles.of_variant = Some(handles.clone());
        let copied = self.copy_tables_of(state, pipeline, call.args());
        self.gpu.objects.addresses.group_handles.of_variant = None;
        copied
    }

    /// `None` if the program's own tables will do.
    fn copy_binding_tables(
        &mut self,
        state: &State,
        pipeline: Option<vk::PipelineId>,
        Regions(mut regions): Regions,
    ) -> Result<Option<Regions>, Error> {
        let (objects, limits) = (&self.gpu.objects, vk::PhysicalDeviceRayTracingPipelinePropertiesKHR::layout());
        let [of_base, of_stride] = ["shaderGroupBaseAlignment", "shaderGroupHandleAlignment"]
            .map(|limit| objects.device.property(limits, limit).map_or(1, |(_, alignment)| alignment.max(1)));
        let is_aligned = |region: &Region| {
            objects.addresses.translate(region.device_address).is_multiple_of(of_base)
                && region.stride.is_multiple_of(of_stride)
        };
        let handles = &objects.addresses.group_handles;
        if !handles.has_moved && handles.of_variant.is_none() && regions.iter().all(is_aligned) {
            return Ok(None);
        }

        // An empty region may begin where its buffer ends.
        let is_void = |region: &&mut Region| region.size == 0 && state.buffer_at(region.device_address).is_none();
        regions.iter_mut().filter(is_void).for_each(|region| region.device_address = 0);
        let mut used = Vec::from_iter(regions.iter_mut().filter(|region| region.device_address != 0));
        let range = |region: &&mut Region| {
            let (address, slack) = (region.device_address, if region.stride == 0 { 0 } else { SLACK });
            let range = range_at(state, address, region.size.max(size_of::<Handle>() as u64).saturating_add(slack));
            range.ok_or_else(|| Error::Capture(format!("no buffer holds its shader binding table at {address:#x}")))
        };
        let ranges: Vec<_> = used.iter().map(range).collect::<Result<_, _>>()?;
        for (region, bytes) in used.iter_mut().zip(self.read_ranges(state, &ranges)?) {
            let step = if region.stride == 0 {
                bytes.len().max(1)
            } else {
                region.stride.min(bytes.len().max(1) as u64) as usize
            };
            let mut table = Vec::new();
            for record in bytes.chunks(step) {
                let start = table.len();
                table.extend_from_slice(record);
                table.resize(start + step.next_multiple_of(of_stride as usize), 0);
                if let Some(handle) = table[start..].first_chunk_mut() {
                    self.gpu.objects.addresses.group_handles.translate(pipeline, handle);
                }
            }
            if let Some(stride) = region.stride.checked_next_multiple_of(of_stride).filter(|it| *it != region.stride) {
                (region.size, region.stride) = (region.size.div_ceil(region.stride).saturating_mul(stride), stride);
            }
            region.device_address = self.keep_copy(&table, Usage::SHADER_BINDING_TABLE_KHR)?;
        }
        Ok(Some(Regions(regions)))
    }

    /// `command` begins with a `VkTraceRaysIndirectCommand2KHR`.
    pub(super) fn translate_trace_command(
        &mut self,
        state: &State,
        pipeline: Option<vk::PipelineId>,
        command: &mut [u8],
    ) -> Result<(), Error> {
        let numbers = FIELDS.map(|offsets| offsets.map(|at| number_at(command, at)));
        let regions = Regions(numbers.map(|[device_address, size, stride]| Region { device_address, stride, size }));
        let Some(Regions(copies)) = self.copy_binding_tables(state, pipeline, regions)? else {
            FIELDS.iter().for_each(|[address, ..]| self.translate_at(command, *address));
            return Ok(());
        };
        for (offsets, copy) in FIELDS.into_iter().zip(copies) {
            offsets
                .into_iter()
                .zip([copy.device_address, copy.size, copy.stride])
                .for_each(|(at, new)| set_number(command, at, new));
        }
        Ok(())
    }
}
