//! All that the replay holds for one captured device.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use vkscope_api::{Call, vk};
use vkscope_state::State;
use vkscope_transfer::Readback;

use crate::acceleration::Structures;
use crate::addresses::{Addresses, Sought};
use crate::build_inputs::InputReads;
use crate::descriptor_sets::OwnSets;
use crate::device::Device;
use crate::experiments::Lab;
use crate::formats::ByteCopy;
use crate::freshness::Freshness;
use crate::gauges::Gauges;
use crate::memory::{self, Memory, OwnBuffer};
use crate::queries::QueryParts;
use crate::submissions::Submissions;
use crate::subpasses::Subpasses;
use crate::variants::Variants;
use crate::{Error, Map, ReadId, objects};

/// What a call's arguments are translated with.
pub struct Objects {
    pub handles: objects::Objects,
    pub subpasses: Subpasses,
    pub addresses: Addresses,
    pub structures: Structures,
    pub sets: OwnSets,
    /// The index here of each custom border colour that is registered, by its captured one.
    pub border_colors: Map<u32, u32>,
    /// Where the replay departed from the capture.
    pub notes: BTreeSet<String>,
    pub device: Rc<Device>,
}

impl Objects {
    /// Refuses a copy that would fill a stand-in with texels of another format.
    pub fn check_bytes(&mut self, state: &State, call: &Call) -> Result<(), Error> {
        let (formats, name) = (&self.device.formats, &self.device.physical.name);
        match formats.byte_copy(state, call) {
            Some(ByteCopy::Into(format)) => {
                return Err(Error::Device(format!("it copies bytes into {format:?}, which {name} does not have")));
            }
            Some(ByteCopy::OutOf(format)) => {
                self.notes.insert(format!(
                    "what the program copies out of {format:?} has the bytes of {:?}",
                    formats.here(format)
                ));
            }
            None => {}
        }
        Ok(())
    }
}

/// The fields are dropped in this order: users before what they use.
pub struct Gpu {
    pub submissions: Submissions,
    pub readback: Readback,
    pub query_parts: QueryParts,
    pub input_reads: InputReads,
    pub variants: Variants,
    pub scratch: Vec<Rc<OwnBuffer>>,
    pub gauges: Gauges,
    pub objects: Objects,
    pub lab: Lab,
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
            input_reads: InputReads::default(),
            variants: Variants::default(),
            scratch: Vec::new(),
            gauges: Gauges::default(),
            lab: Lab::default(),
            objects: Objects {
                handles: Default::default(),
                subpasses: Subpasses::default(),
                addresses: Addresses::default(),
                structures: Structures::default(),
                sets: OwnSets::default(),
                border_colors: Map::default(),
                notes: BTreeSet::new(),
                device,
            },
            memory: Memory::default(),
            freshness: Freshness::default(),
            last_target: None,
        })
    }

    /// Ends what stood for an object of the program.
    pub fn forget(&mut self, id: u64) {
        match self.objects.device.driver.extras.variants {
            true => self.variants.release(id).into_iter().for_each(|id| self.destroy(id)),
            false => self.destroy(id),
        }
    }

    fn destroy(&mut self, id: u64) {
        drop(self.query_parts.take(vk::QueryPoolId(id), 0..u32::MAX));
        self.objects.handles.remove(id);
        self.objects.subpasses.forget(id);
        self.objects.addresses.forget(id);
        self.objects.structures.forget(id);
        self.objects.sets.forget(id);
        self.memory.forget(id);
        self.lab.forget(id);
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
    pub fn relocate(&mut self, state: &State, buffer: vk::BufferId, bytes: &mut [u8]) {
        let is_table = state.buffer(buffer).is_some_and(|buffer| buffer.usage.intersects(memory::TABLE_USAGES));
        self.objects.addresses.relocate(bytes, if is_table { Sought::InTable } else { Sought::InUpload }, |_, _, _| {});
    }

    /// The inverse of [`Self::relocate`].
    pub fn to_captured(&self, bytes: &mut [u8]) {
        self.objects.addresses.restore(bytes);
    }

    /// What the program would find in a range of its mapping, once all that is submitted has run.
    pub fn read_memory(
        &mut self,
        state: &State,
        memory: vk::DeviceMemoryId,
        range: Range<u64>,
    ) -> Result<Vec<u8>, Error> {
        self.submissions.wait_for_all()?;
        let mut bytes = self.memory.read(&self.objects.device, state, memory, range.clone())?;
        self.to_captured(bytes.get_mut((range.start.wrapping_neg() % 4) as usize..).unwrap_or_default());
        // The tables no longer know the addresses of buffers that are gone.
        self.memory.block(&self.objects.device, state, memory)?.undo_patches(range.start, &mut bytes);
        Ok(bytes)
    }

    /// Is called before each batch.
    pub fn relocate_again(&mut self, state: &State) {
        let addresses = &mut self.objects.addresses;
        if std::mem::take(&mut addresses.has_reused) && self.memory.relocate_again(state, addresses) {
            self.freshness.forget_all();
        }
    }

    /// Destroys everything, unless the device hangs: then that would hang too. Returns notes for the user.
    pub fn close(mut self) -> BTreeSet<String> {
        let (mut notes, count) = (std::mem::take(&mut self.objects.notes), self.objects.addresses.patched);
        if count > 0 {
            notes.insert(format!(
                "{count} values in memory and push constants were taken for addresses, descriptors or group handles, and relocated"
            ));
        }
        if !self.submissions.come_to_rest() {
            std::mem::forget(self);
        }
        notes
    }
}
