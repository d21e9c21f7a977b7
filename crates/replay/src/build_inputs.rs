//! Reads the inputs of acceleration structure builds, for a later trim point.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use ash::vk as raw;
use gpu_allocator::MemoryLocation;
use vkscope_capture_format::{MAX_BUFFER_CONTENTS_BYTES, Record};
use vkscope_registry::Args;
use vkscope_state::{BuildInput, Recorded, State, Step};

use crate::gpu::Gpu;
use crate::memory::OwnBuffer;
use crate::probe::has_memory;
use crate::{Error, Sink};

#[derive(Default)]
pub struct InputReads {
    /// The numbers of the build commands.
    pub wanted: BTreeSet<u64>,
    pending: Vec<(u64, BuildInput, Rc<OwnBuffer>)>,
    /// By address and size, the copies since the last command that could write. Many builds name one large buffer.
    unchanged: BTreeMap<(u64, u64), Rc<OwnBuffer>>,
    latest: Option<Recorded>,
}

impl Gpu {
    /// Call this after a step that has been applied and recorded.
    pub fn copy_build_inputs(&mut self, state: &State, step: &Step) -> Result<(), Error> {
        let (Args::CmdBuildAccelerationStructuresKHR(build), number) = (step.call.args(), state.build_count()) else {
            return Ok(());
        };
        if !self.input_reads.wanted.contains(&number) {
            return Ok(());
        }
        let earlier = self.input_reads.latest.replace(step.recorded.clone());
        if !earlier.is_some_and(|earlier| step.recorded.has_build_inputs_of(&earlier)) {
            self.input_reads.unchanged.clear();
        }
        self.submissions.barrier(&[])?;
        for input in state.build_inputs(build) {
            let (size, device) = (input.range.size, &self.objects.device);
            if size == 0 || !has_memory(self, state, input.range.buffer.0) {
                continue;
            }
            let staging = match self.input_reads.unchanged.get(&(input.address, size)) {
                Some(staging) => staging.clone(),
                None => {
                    let usage = raw::BufferUsageFlags::TRANSFER_DST;
                    let staging = Rc::new(OwnBuffer::new(device, size, usage, MemoryLocation::GpuToCpu)?);
                    let (commands, source) =
                        (self.submissions.commands()?, self.objects.handles.get(input.range.buffer)?);
                    let region = raw::BufferCopy { src_offset: input.range.offset, dst_offset: 0, size };
                    // SAFETY: a build is outside any pass, both buffers hold the range, and the source was made
                    // readable.
                    unsafe { device.raw.cmd_copy_buffer(commands, source, staging.buffer.get(), &[region]) };
                    self.input_reads.unchanged.insert((input.address, size), staging.clone());
                    staging
                }
            };
            self.input_reads.pending.push((number, input, staging));
        }
        self.submissions.barrier(&[])
    }

    /// Call this after each batch.
    pub fn deliver_build_inputs(&mut self, sink: &mut Sink) -> Result<(), Error> {
        if self.input_reads.pending.is_empty() {
            return Ok(());
        }
        self.submissions.wait_for_all()?;
        self.input_reads.unchanged.clear();
        for (build, input, staging) in std::mem::take(&mut self.input_reads.pending) {
            for start in (0..input.range.size).step_by(MAX_BUFFER_CONTENTS_BYTES) {
                let end = input.range.size.min(start + MAX_BUFFER_CONTENTS_BYTES as u64);
                let data = staging.allocation.change(start..end, |bytes| bytes.to_vec()).unwrap_or_default();
                sink(&Record::BuildInput { build, address: input.address.saturating_add(start), data: &data })?;
            }
        }
        Ok(())
    }
}
