//! All that the replay holds for one captured device.

use std::rc::Rc;
use std::time::Duration;

use vkscope_api::vk;
use vkscope_state::State;
use vkscope_transfer::Readback;

use crate::addresses::Addresses;
use crate::device::Device;
use crate::freshness::Freshness;
use crate::memory::Memory;
use crate::queries::QueryParts;
use crate::submissions::Submissions;
use crate::subpasses::Subpasses;
use crate::{Error, ReadId, objects};

/// What a call's arguments are translated with.
pub struct Objects {
    pub handles: objects::Objects,
    pub subpasses: Subpasses,
    pub addresses: Addresses,
    pub device: Rc<Device>,
}

/// The fields are dropped in this order: users before what they use.
pub struct Gpu {
    pub submissions: Submissions,
    pub readback: Readback,
    pub query_parts: QueryParts,
    pub objects: Objects,
    pub memory: Memory,
    pub freshness: Freshness,
    /// What stands for the picture of a frame that is not presented.
    pub last_target: Option<vk::ImageId>,
}

impl Gpu {
    pub fn new(device: Device, timeout: Duration) -> Result<Self, Error> {
        let device = Rc::new(device);
        Ok(Self {
            submissions: Submissions::new(&device, timeout)?,
            readback: Readback::new(device.raw.clone()).with_driver(device.physical.driver),
            query_parts: QueryParts::default(),
            objects: Objects {
                handles: Default::default(),
                subpasses: Subpasses::default(),
                addresses: Addresses::default(),
                device,
            },
            memory: Memory::default(),
            freshness: Freshness::default(),
            last_target: None,
        })
    }

    /// Ends what stood for an object of the program.
    pub fn forget(&mut self, id: u64) {
        drop(self.query_parts.take(vk::QueryPoolId(id), 0..u32::MAX));
        self.objects.handles.remove(id);
        self.objects.subpasses.forget(id);
        self.objects.addresses.forget(id);
        self.memory.forget(id);
    }

    /// Applies bytes that the program wrote to mapped memory.
    pub fn write_memory(
        &mut self,
        state: &State,
        memory: vk::DeviceMemoryId,
        offset: u64,
        data: &[u8],
        now: ReadId,
    ) -> Result<(), Error> {
        self.submissions.wait_for_reads()?;
        let changed =
            self.memory.write(&self.objects.device, state, &mut self.objects.addresses, memory, offset, data)?;
        self.freshness.write_memory(memory.0, changed, now);
        Ok(())
    }

    /// Turns the captured driver's addresses, descriptors and group handles in a buffer's bytes into this one's. The
    /// bytes start on a 32-bit boundary.
    pub fn relocate(&mut self, bytes: &mut [u8]) {
        self.objects.addresses.relocate(bytes, |_, _| {});
    }

    /// Destroys everything, unless the device hangs: then that would hang too. Returns notes for the user.
    pub fn close(mut self) -> Vec<String> {
        let count = self.objects.addresses.patched;
        let note =
            format!("{count} values in memory and push constants were taken for buffer addresses, and relocated");
        if !self.submissions.come_to_rest() {
            std::mem::forget(self);
        }
        Vec::from_iter((count > 0).then_some(note))
    }
}
