//! The four commands that push descriptors, as the one that every device with the extension has, or as ordinary sets.

use std::rc::Rc;

use ash::vk::{self as raw, Handle as _};
use vkscope_registry::{Args, Call, Command, vk};
use vkscope_state::{State, points_of};

use crate::descriptor_sets::PushedSet;
use crate::device::Device;
use crate::gpu::Gpu;
use crate::{Error, Map};

/// By bind point and set.
pub type Pushed = Map<(vk::PipelineBindPoint, u32), Rc<PushedSet>>;

pub struct Push<'a> {
    points: Vec<vk::PipelineBindPoint>,
    layout: vk::PipelineLayoutId,
    set: u32,
    writes: vk::Array<'a, vk::WriteDescriptorSet<'a>>,
}

pub fn is_push(command: &Command) -> bool {
    command.name.starts_with("vkCmdPushDescriptorSet")
}

pub fn are_native(device: &Device) -> bool {
    device.capabilities.extensions.contains("VK_KHR_push_descriptor")
        || device.capabilities.features.contains("pushDescriptor")
}

impl<'a> Push<'a> {
    /// Template data was recorded as writes, and a template's handle is its id.
    pub fn of(state: &State, call: &Call<'a>) -> Option<Self> {
        let of_template = |template| Some(vec![state.template_bind_point(template)?]);
        let (points, layout, set, writes) = match call.args() {
            Args::CmdPushDescriptorSet(a) => (vec![a.pipeline_bind_point], a.layout, a.set, a.descriptor_writes),
            Args::CmdPushDescriptorSet2(a) => a
                .push_descriptor_set_info
                .get()
                .map(|of| (points_of(of.stage_flags), of.layout, of.set, of.descriptor_writes))?,
            Args::CmdPushDescriptorSetWithTemplate(a) => {
                (of_template(a.descriptor_update_template)?, a.layout, a.set, a.data)
            }
            Args::CmdPushDescriptorSetWithTemplate2(a) => {
                let of = a.push_descriptor_set_with_template_info.get()?;
                (of_template(of.descriptor_update_template)?, of.layout, of.set, of.data)
            }
            _ => return None,
        };
        Some(Self { points, layout, set, writes })
    }

    /// `self` was decoded for this device. `recorded` gives the same push with ids.
    pub fn record<'r>(
        self,
        gpu: &mut Gpu,
        state: &State,
        pushed: &mut Pushed,
        recorded: impl Fn() -> Option<Push<'r>>,
    ) -> Result<(), Error> {
        let (commands, layout, device) =
            (gpu.submissions.commands()?, raw::PipelineLayout::from_raw(self.layout.0), &gpu.objects.device);
        for &point in &self.points {
            let raw_point = raw::PipelineBindPoint::from_raw(point.0);
            if are_native(device) {
                let (push, writes) = (device.push_descriptor.cmd_push_descriptor_set_khr, self.writes);
                // SAFETY: the writes were decoded for this device.
                unsafe { push(commands, raw_point, layout, self.set, writes.len() as u32, writes.raw().cast()) };
                continue;
            }
            let set_layout = recorded().and_then(|push| state.set_layout_in(push.layout, push.set));
            let set_layout = set_layout.ok_or_else(|| Error::Capture(format!("its layout has no set {}", self.set)))?;
            let earlier = pushed.get(&(point, self.set)).map(Rc::as_ref);
            // SAFETY: the writes are in the arena, and nothing else is reading them.
            let set = Rc::new(PushedSet::new(&gpu.objects, set_layout, earlier, unsafe { self.writes.get_mut() })?);
            // SAFETY: the set's layout is defined like the one in the pipeline layout.
            unsafe { device.raw.cmd_bind_descriptor_sets(commands, raw_point, layout, self.set, &[set.handle], &[]) };
            gpu.submissions.keep(set.clone());
            pushed.insert((point, self.set), set);
        }
        Ok(())
    }
}
