//! The addresses in push data that a pipeline's descriptor mappings follow.
//!
//! Which words those are depends on the pipeline, so the translated ones are pushed just for each draw.

use ash::vk::{self as raw, BufferUsageFlags as Usage, Handle as _};
use vkscope_capture_format::CallIndex;
use vkscope_registry::vk::{self, Structure};
use vkscope_registry::{Args, Arguments, Command, RawCall, args};
use vkscope_state::{Execution, State, Step, bind_point, points_of};

use super::private_copies::{PrivateCopies, number_at, range_at, set_number, untranslatable};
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
        let (points, may_change) = match step.call.args() {
            Args::CmdExecuteGeneratedCommandsEXT(a) => {
                let Some(info) = a.generated_commands_info.get() else { return Ok(()) };
                let layouts = &self.gpu.objects.command_layouts;
                (points_of(info.shader_stages), layouts.changing_mappings.contains(&info.indirect_commands_layout))
            }
            _ => (Vec::from_iter(bind_point(&step.call)), false),
        };
        let all: Option<Vec<_>> = points.into_iter().map(|point| execution.mapped_addresses(point)).collect();
        for mapped in all.ok_or_else(untranslatable)?.into_iter().flatten() {
            if may_change {
                return Err(untranslatable());
            }
            let here = match range_at(state, mapped.address, mapped.size).filter(|_| !mapped.inner.is_empty()) {
                None => self.translate_mapped(mapped.address, mapped.is_structure),
                Some(range) => {
                    let mut bytes = self.read_ranges(state, &[range])?.concat();
                    for (at, is_structure) in mapped.inner {
                        let inner = self.translate_mapped(number_at(&bytes, at as usize), is_structure);
                        set_number(&mut bytes, at as usize, inner);
                    }
                    self.keep_copy(&bytes, Usage::UNIFORM_BUFFER)?
                }
            };
            self.copies.pushed.push((mapped.push_offset, mapped.address, here));
        }
        Ok(())
    }

    fn translate_mapped(&self, address: u64, is_structure: bool) -> u64 {
        let addresses = &self.gpu.objects.addresses;
        if is_structure { addresses.translate_structure(address) } else { addresses.translate(address) }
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
            self.sets.iter().for_each(|sets| sets.bind(device, commands));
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
    let (command, bytes) =
        (Command::by_id(id).ok_or(vkscope_registry::Error::UnknownCommand(id))?, address.to_le_bytes());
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
