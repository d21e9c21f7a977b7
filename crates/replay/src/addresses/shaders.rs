//! Rewrites shaders to translate the addresses that they follow, and keeps their translation tables.

use std::ops::Range;
use std::rc::Rc;

use ash::vk::BufferUsageFlags as Usage;
use gpu_allocator::MemoryLocation;
use vkscope_registry::{Arena, vk};
use vkscope_spirv::Module;
use vkscope_spirv::instrument::{may_follow_addresses, translate_addresses};

use super::private_copies::{address_of, upload};
use crate::Error;
use crate::device::Device;
use crate::gpu::{Gpu, Objects};
use crate::memory::OwnBuffer;

const DIRECTORY_BYTES: u64 = 32;

#[derive(Default)]
pub struct ShaderTables {
    /// Made for the first shader that needs it.
    directory: Option<OwnBuffer>,
    /// With the version of the addresses that they hold.
    tables: Option<(u64, OwnBuffer)>,
    pub has_translated: bool,
}

impl ShaderTables {
    /// `None` if the code can run as it is. `own` are the buffers that instrumented code writes to.
    pub fn translate(
        &mut self,
        device: &Rc<Device>,
        code: &[u8],
        own: &[Range<u64>],
    ) -> Result<Option<Vec<u32>>, Error> {
        let [buffers, structures] = device.driver.stops.max_table_entries;
        // An acceleration structure may need storage of its own even where buffers stay in place.
        let max_entries = [if device.captured_addresses.is_some() { 0 } else { buffers }, structures];
        let has_nothing_to_find = !device.driver.stops.has_addresses || max_entries.iter().all(|count| *count <= 1);
        if has_nothing_to_find || !may_follow_addresses(code) {
            return Ok(None);
        }
        let module = Module::parse(code).map_err(vkscope_spirv::instrument::Error::from)?;
        let has_int64 = device.capabilities.features.contains("shaderInt64");
        let translated = translate_addresses(&module, own, has_int64, max_entries, || self.directory(device))?;
        self.has_translated |= translated.is_some();
        Ok(translated)
    }

    fn directory(&mut self, device: &Rc<Device>) -> Result<u64, Error> {
        let usage = Usage::SHADER_DEVICE_ADDRESS | Usage::STORAGE_BUFFER | Usage::TRANSFER_DST;
        let directory = match self.directory.take() {
            Some(directory) => directory,
            None => OwnBuffer::new(device, DIRECTORY_BYTES, usage, MemoryLocation::GpuOnly)?,
        };
        Ok(address_of(device, self.directory.insert(directory)))
    }
}

impl From<vkscope_spirv::instrument::Error> for Error {
    fn from(cause: vkscope_spirv::instrument::Error) -> Self {
        Self::Capture(format!("the addresses that a shader follows cannot be translated: {cause}"))
    }
}

impl Objects {
    /// For the SPIR-V of a call that is being decoded into `arena`.
    pub fn translate_code<'a>(
        &mut self,
        code: &mut vk::Array<'a, u8>,
        size: &mut usize,
        arena: &'a Arena,
    ) -> Result<(), Error> {
        if let Some(words) = self.shader_tables.translate(&self.device, code, &[])? {
            let bytes = Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
            (*code, *size) = (arena.array(&bytes), bytes.len());
        }
        Ok(())
    }
}

impl Gpu {
    /// Call this outside any pass. Work that is already recorded keeps the tables that it had.
    pub fn update_shader_tables(&mut self) -> Result<(), Error> {
        // A variant is made in the middle of a batch, and may be the first shader to follow an address.
        if self.objects.device.driver.extras.variants && !self.objects.addresses.is_empty() {
            self.objects.shader_tables.directory(&self.objects.device)?;
        }
        let Objects { shader_tables: ShaderTables { directory, tables, .. }, addresses, device, .. } =
            &mut self.objects;
        let is_current = tables.as_ref().is_some_and(|(version, _)| *version == addresses.version);
        let Some(directory) = directory.as_ref().filter(|_| !is_current) else { return Ok(()) };
        let [buffers, structures] = addresses.tables();
        let entries = Vec::from_iter(buffers.iter().chain(&structures).flatten().flat_map(|of| of.to_le_bytes()));
        let (copy, first) = upload(device, &entries, Usage::STORAGE_BUFFER)?;
        let second = first + size_of_val(&buffers[..]) as u64;
        let records = [first, buffers.len() as u64, second, structures.len() as u64].map(u64::to_le_bytes);
        self.submissions.keep(tables.replace((addresses.version, copy)));
        self.submissions.barrier(&[])?;
        let commands = self.submissions.commands()?;
        // SAFETY: no pass is active, and the directory has this size.
        unsafe { device.raw.cmd_update_buffer(commands, directory.buffer.get(), 0, records.as_flattened()) };
        self.submissions.barrier(&[])
    }

    /// The addresses of the buffers that instrumented shaders write to.
    pub fn scratch_addresses(&self) -> Vec<Range<u64>> {
        let starts = self.scratch.iter().map(|buffer| address_of(&self.objects.device, buffer));
        starts.zip(&self.scratch).map(|(start, buffer)| start..start + buffer.allocation.size()).collect()
    }
}
