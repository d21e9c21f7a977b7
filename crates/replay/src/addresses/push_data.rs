//! The addresses in push data that a pipeline's descriptor mappings follow.
//!
//! Which words those are depends on the pipeline, so the translated ones are pushed just for each draw.

use ash::vk::{self as raw, BufferUsageFlags as Usage, Handle as _};
use vkscope_api::vk::{self, Structure};
use vkscope_api::{Args, Arguments, Command, RawCall, args};
use vkscope_format::CallIndex;
use vkscope_state::{Execution, State, Step};

use super::private_copies::{PrivateCopies, range_at, untranslatable};
use crate::Error;
use crate::device::Device;
use crate::recorder::Recorder;

impl Recorder<'_> {
    pub(super) fn translate_push_data(
        &mut self,
        state: &State,
        execution: &Execution,
        step: &Step,
    ) -> Result<(), Error> {
        if let Args::CmdExecuteGeneratedCommandsEXT(a) = step.call.args() {
            // The sequences may push the addresses themselves.
            let stages = a.generated_commands_info.get().map(|info| info.shader_stages).unwrap_or_default();
            let mut points = vkscope_state::points_of(stages).into_iter();
            let is_plain = points.all(|point| execution.mapped_addresses(point).is_some_and(|all| all.is_empty()));
            return if is_plain { Ok(()) } else { Err(untranslatable()) };
        }
        let Some(point) = vkscope_state::bind_point(&step.call) else { return Ok(()) };
        for mapped in execution.mapped_addresses(point).ok_or_else(untranslatable)? {
            let here = match range_at(state, mapped.address, mapped.size).filter(|_| !mapped.inner.is_empty()) {
                None => self.gpu.objects.addresses.translate(mapped.address),
                Some(range) => {
                    let mut bytes = match self.splits() || execution.pass().is_none() {
                        true => self.read_ranges(state, &[range])?.concat(),
                        false => state.known_bytes(range).ok_or_else(untranslatable)?,
                    };
                    mapped.inner.iter().for_each(|at| self.translate_at(&mut bytes, *at as usize));
                    self.keep_copy(&bytes, Usage::UNIFORM_BUFFER)?
                }
            };
            self.copies.pushed.push((mapped.push_offset, mapped.address, here));
        }
        Ok(())
    }
}

impl PrivateCopies {
    /// Records the program's command, which `invoke` does, with what it gets in place of the program's memory.
    ///
    /// # Safety
    /// `args` were decoded for this device, and nothing else is reading them. `commands` is being recorded.
    pub unsafe fn around(
        &self,
        (device, commands): (&Device, raw::CommandBuffer),
        (index, args): (CallIndex, Args),
        invoke: impl FnOnce() -> Result<(), Error>,
    ) -> Result<(), Error> {
        if index != self.command {
            return invoke();
        }
        // SAFETY: by the contract above. The program has pushed data at each of these offsets.
        unsafe {
            self.binding_tables.into_iter().for_each(|tables| tables.give_to(args));
            self.pushed.iter().try_for_each(|&(offset, _, here)| push(device, commands, offset, here))?;
            invoke()?;
            self.pushed.iter().try_for_each(|&(offset, captured, _)| push(device, commands, offset, captured))
        }
    }
}

/// # Safety
/// `commands` is being recorded, and push data has room at `offset`.
unsafe fn push(device: &Device, commands: raw::CommandBuffer, offset: u32, address: u64) -> Result<(), Error> {
    let id = args::CmdPushDataEXT::ID;
    let (command, bytes) = (Command::by_id(id).ok_or(vkscope_api::Error::UnknownCommand(id))?, address.to_le_bytes());
    let function = device.function(command)?;
    // SAFETY: the arguments are this command's, and only the driver reads them.
    unsafe {
        let data = vk::HostAddressRangeConstEXT { address: vk::Array::from_raw(bytes.as_ptr()), size: bytes.len() };
        let info = vk::PushDataInfoEXT { offset, data, ..Structure::empty() };
        let command_buffer = vk::CommandBufferId(commands.as_raw());
        let mut arguments = args::CmdPushDataEXT { command_buffer, push_data_info: vk::Pointer::from_raw(&info) };
        RawCall::new(command, (&raw mut arguments).cast()).invoke(function);
    }
    Ok(())
}
