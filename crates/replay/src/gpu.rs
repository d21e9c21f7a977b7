//! All that the replay holds for one captured device.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use vkscope_image::{Aspect, Surface};
use vkscope_registry::{Call, vk};
use vkscope_state::State;
use vkscope_transfer::Readback;

use crate::acceleration::Structures;
use crate::addresses::{Addresses, CommandLayouts, DescriptorBuffers, ShaderTables, Sought};
use crate::build_inputs::InputReads;
use crate::compiles::Compiles;
use crate::descriptor_sets::OwnSets;
use crate::destroyed::Destroyed;
use crate::device::Device;
use crate::dirty_tracker::DirtyTracker;
use crate::experiments::ExperimentState;
use crate::formats::ByteCopy;
use crate::memory::{Memory, OwnBuffer};
use crate::profile_queries::ProfileQueries;
use crate::queries::QueryParts;
use crate::single_sampled::SingleSampled;
use crate::submissions::Submissions;
use crate::subpasses::Subpasses;
use crate::variants::Variants;
use crate::{Error, Map, ReadId, objects};

/// What a call's arguments are translated with.
pub struct Objects {
    pub handles: objects::Objects,
    pub subpasses: Subpasses,
    pub addresses: Addresses,
    pub shader_tables: ShaderTables,
    pub command_layouts: CommandLayouts,
    pub descriptor_buffers: DescriptorBuffers,
    pub structures: Structures,
    pub sets: OwnSets,
    pub destroyed: Destroyed,
    pub single_sampled: SingleSampled,
    /// The index here of each custom border colour that is registered, by its captured one.
    pub border_colors: Map<u32, u32>,
    /// Where the replay departed from the capture.
    pub notes: BTreeSet<String>,
    pub device: Rc<Device>,
}

impl Objects {
    /// Call this for each surface that is read or restored. Samples are reached only through shaders, which see floats,
    /// so they may be rounded.
    pub fn note_rounding(&mut self, surface: &Surface) {
        let bits = surface.format.info().and_then(|info| info.components.first()).map(|depth| depth.bits);
        if surface.samples > 1 && surface.aspect == Aspect::Depth && bits == Some(24) {
            self.notes.insert("multisampled 24-bit depth passed through a float, and may be off by one code".into());
        }
    }

    /// Refuses a copy that would fill an image in a fallback format with texels of another format.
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
    pub compiles: Compiles,
    pub submissions: Submissions,
    pub readback: Readback,
    pub query_parts: QueryParts,
    pub input_reads: InputReads,
    pub variants: Variants,
    pub scratch: Vec<Rc<OwnBuffer>>,
    pub lasting_scratch: Option<Rc<crate::Scratch>>,
    pub profile_queries: ProfileQueries,
    pub objects: Objects,
    pub experiment_state: ExperimentState,
    pub memory: Memory,
    pub dirty_tracker: DirtyTracker,
    /// The last colour target, which serves as the image of a frame that is not presented.
    pub last_target: Option<vk::ImageId>,
    pub captured_physical_device: u64,
}

impl Gpu {
    pub fn new(device: Rc<Device>, timeout: Duration) -> Result<Self, Error> {
        Ok(Self {
            compiles: Compiles::default(),
            submissions: Submissions::new(&device, timeout)?,
            readback: Readback::new(device.raw.clone()).with_driver(device.physical.driver),
            query_parts: QueryParts::default(),
            input_reads: InputReads::default(),
            variants: Variants::default(),
            scratch: Vec::new(),
            lasting_scratch: None,
            profile_queries: ProfileQueries::default(),
            experiment_state: ExperimentState::default(),
            objects: Objects {
                handles: Default::default(),
                subpasses: Subpasses::default(),
                addresses: Addresses::default(),
                shader_tables: ShaderTables::default(),
                command_layouts: CommandLayouts::default(),
                descriptor_buffers: DescriptorBuffers::default(),
                structures: Structures::default(),
                sets: OwnSets::default(),
                destroyed: Destroyed::default(),
                single_sampled: SingleSampled::default(),
                border_colors: Map::default(),
                notes: BTreeSet::new(),
                device,
            },
            memory: Memory::default(),
            dirty_tracker: DirtyTracker::default(),
            last_target: None,
            captured_physical_device: 0,
        })
    }

    /// Destroys the replay's counterpart of one of the program's objects.
    pub fn forget(&mut self, id: u64) {
        self.objects.destroyed.note_destruction();
        match self.objects.device.driver.extras.variants {
            true => self.variants.release(id).into_iter().for_each(|id| self.destroy(id)),
            false => self.destroy(id),
        }
    }

    fn destroy(&mut self, id: u64) {
        drop(self.query_parts.take(vk::QueryPoolId(id), 0..u32::MAX));
        self.objects.handles.remove(id).into_iter().for_each(|object| self.compiles.outlive(object));
        self.objects.subpasses.forget(id).into_iter().for_each(|passes| self.compiles.keep(passes));
        self.objects.single_sampled.forget(id);
        self.objects.addresses.forget(id);
        self.objects.descriptor_buffers.forget(id);
        self.objects.structures.forget(id);
        self.objects.sets.forget(id);
        self.memory.forget(id);
        self.experiment_state.forget(id);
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
        let changed = self.memory.write(
            &self.objects.device,
            state,
            &self.objects.addresses.descriptors,
            memory,
            offset,
            data,
        )?;
        self.dirty_tracker.write_memory(memory.0, changed, now);
        Ok(())
    }

    /// Turns the captured driver's descriptors in a buffer's bytes into this one's. The bytes start on a 32-bit
    /// boundary.
    pub fn relocate(&self, state: &State, buffer: vk::BufferId, bytes: &mut [u8]) {
        self.objects.addresses.descriptors.relocate(bytes, Sought::in_buffer(state, buffer), |_, _, _| {});
    }

    /// The inverse of [`Self::relocate`].
    pub fn to_captured(&self, state: &State, buffer: vk::BufferId, bytes: &mut [u8]) {
        self.objects.addresses.descriptors.restore(bytes, Sought::in_buffer(state, buffer));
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
        let aligned = bytes.get_mut((range.start.wrapping_neg() % 4) as usize..).unwrap_or_default();
        self.objects.addresses.descriptors.restore(aligned, Sought::InUpload);
        self.memory.block(&self.objects.device, state, memory)?.undo_patches(range.start, &mut bytes);
        Ok(bytes)
    }

    /// Call this before each batch.
    pub fn relocate_again(&mut self, state: &State) {
        let descriptors = &mut self.objects.addresses.descriptors;
        if std::mem::take(&mut descriptors.has_reused) && self.memory.relocate_again(state, descriptors) {
            self.dirty_tracker.forget_all();
        }
    }

    /// Destroys everything, unless the device hangs: then that would hang too. Returns notes for the user.
    pub fn close(mut self) -> BTreeSet<String> {
        let notes = std::mem::take(&mut self.objects.notes);
        if !self.submissions.wait_until_idle() {
            std::mem::forget(self);
        }
        notes
    }
}
