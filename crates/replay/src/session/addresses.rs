//! Chooses between getting the captured addresses again and translating them.

use std::rc::Rc;

use ash::vk::DriverId;

use super::Session;
use crate::Error;
use crate::addresses::host_addresses::HostAddresses;
use crate::driver::Physical;

impl Session<'_> {
    /// `None` if a device that is made on `physical` must translate.
    pub(super) fn host_addresses(&self, physical: &Physical) -> Result<Option<Rc<HostAddresses>>, Error> {
        let (driver, stops) = (&self.driver, self.driver.stops);
        let is_same = |name: &str, version| name == physical.name && version == physical.driver_version;
        let is_captured_lavapipe = physical.driver == DriverId::MESA_LLVMPIPE
            && !driver.captured.is_empty()
            && driver.captured.iter().all(|device| is_same(&device.name, device.driver_version));
        // In these, not every address is that of a buffer in its captured place.
        let may_move = stops.between_commands || driver.binds_sparse || self.has_experiments;
        // The validation layer would have each resource declare that its memory is imported.
        if !stops.has_addresses || !is_captured_lavapipe || may_move || self.options.validate {
            return Ok(None);
        }
        match self.gpus.values().find_map(|gpu| gpu.objects.device.host_addresses.clone()) {
            Some(shared) => Ok(Some(shared)),
            None => Ok(HostAddresses::reserve(self.capture)?.map(Rc::new)),
        }
    }
}
