//! Creates a device for each of the program's, and destroys it.

use std::rc::Rc;

use vkscope_registry::{Args, Call, vk};

use super::Player;
use crate::addresses::DescriptorSizes;
use crate::device::{Device, Setup};
use crate::gpu::Gpu;
use crate::{Error, Map, Needs, Observer, Report};

/// What the capture tells of each physical device, by its id.
#[derive(Default)]
pub struct CapturedDevices(Map<u64, CapturedDevice>);

#[derive(Clone, Default)]
struct CapturedDevice {
    name: String,
    families: Vec<vk::QueueFlags>,
    descriptor_sizes: Option<DescriptorSizes>,
}

impl CapturedDevices {
    /// `None` for a call that tells nothing of these.
    pub fn learn(&mut self, args: Args) -> Option<()> {
        match args {
            Args::GetPhysicalDeviceProperties(a) => {
                let name = std::ffi::CStr::from_bytes_until_nul(&a.properties.get()?.device_name).ok()?;
                self.0.entry(a.physical_device.0).or_default().name = name.to_string_lossy().into_owned();
            }
            Args::GetPhysicalDeviceQueueFamilyProperties(a) => {
                self.learn_families(
                    a.physical_device,
                    a.queue_family_properties.iter().map(|of| of.queue_flags).collect(),
                );
            }
            Args::GetPhysicalDeviceQueueFamilyProperties2(a) => {
                let flags = a.queue_family_properties.iter().map(|of| of.queue_family_properties.queue_flags);
                self.learn_families(a.physical_device, flags.collect());
            }
            _ => {
                let (id, sizes) = DescriptorSizes::told_by(args)?;
                self.0.entry(id).or_default().descriptor_sizes = Some(sizes);
            }
        }
        Some(())
    }

    /// A program may ask for fewer than there are.
    fn learn_families(&mut self, id: vk::PhysicalDeviceId, families: Vec<vk::QueueFlags>) {
        let known = &mut self.0.entry(id.0).or_default().families;
        if families.len() > known.len() {
            *known = families;
        }
    }

    pub fn tell(&self, gpu: &mut Gpu) {
        let captured = self.0.get(&gpu.captured_physical_device);
        gpu.objects.descriptor_buffers.layouts.captured_sizes = captured.and_then(|of| of.descriptor_sizes);
    }
}

impl Player {
    pub(super) fn create_device(
        &mut self,
        id: vk::DeviceId,
        call: &Call,
        arguments: &[u8],
        observer: &dyn Observer,
    ) -> Result<(), Error> {
        let _span = tracing::debug_span!("create a device").entered();
        let captured = self.captured.0.get(&call.dispatchable()).cloned().unwrap_or_default();
        let first = (&self.driver, &self.options, self.capture.summary());
        let driver = self.instances.owning(&self.cursor.state, call.dispatchable(), first)?;
        let physical = driver.choose(self.options.device.as_deref(), &captured.name)?;
        let reads_sets = driver.stops.has_descriptor_buffers && !driver.has_captured(&physical);
        let setup = Setup {
            needs: if reads_sets { Needs::Draws } else { self.needs(observer) },
            captured_addresses: self.captured_addresses(&physical)?,
            // A read between two draws may need the main queue.
            captured_families: (self.options.several_queues && observer.needs() < Needs::Draws)
                .then_some(captured.families),
        };
        let create = |setup| Device::create(driver.clone(), physical.clone(), call, arguments, setup).map(Rc::new);
        let mut device = create(setup.clone())?;
        if let Err(cause) = self.try_opaque_addresses(id, &device) {
            tracing::debug!("addresses will be translated: {cause}");
            drop(device);
            device = create(Setup { captured_addresses: None, ..setup })?;
        }
        if !device.capabilities.missing.is_empty() {
            let missing = Vec::from_iter(device.capabilities.missing.iter().map(String::as_str)).join(", ");
            tracing::debug!("{} lacks some of what the program enabled: {missing}", device.physical.name);
        }
        if !self.report.devices.contains(&device.physical.name) {
            self.report.devices.push(device.physical.name.clone());
        }
        self.close(id);
        let mut gpu = Gpu::new(device, self.options.timeout)?;
        self.descriptor_prescan.tell(id, &mut gpu);
        gpu.input_reads.wanted = observer.wanted_builds();
        gpu.captured_physical_device = call.dispatchable();
        self.captured.tell(&mut gpu);
        self.gpus.insert(id, gpu);
        Ok(())
    }

    pub(super) fn close(&mut self, id: vk::DeviceId) {
        let Some(gpu) = self.gpus.remove(&id) else { return };
        gpu.add_to(&mut self.report);
        self.notes.extend(gpu.close());
        self.restorers.remove(&id);
    }
}

impl Gpu {
    /// Tells how the replay went on this device.
    pub(super) fn add_to(&self, report: &mut Report) {
        report.has_translated_addresses |= self.objects.shader_tables.has_translated;
        report.has_captured_addresses |= self.objects.device.captured_addresses.is_some();
        report.queues = report.queues.max(self.submissions.queues_used());
    }
}
