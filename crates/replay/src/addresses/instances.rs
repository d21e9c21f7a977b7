//! Private copies of what refers to acceleration structures by their addresses: instances, and serialized structures.

use std::collections::BTreeMap;

use ash::vk::BufferUsageFlags as Usage;
use vkscope_registry::vk;
use vkscope_state::{BuildInfo, INSTANCE_BYTES, State, geometries};

use super::private_copies::{number_at, set_number, untranslatable};
use crate::Error;
use crate::recorder::Recorder;

/// A serialized structure begins with two UUIDs, its own size, its size when built, and the number of the addresses
/// that follow.
const SERIALIZED_SIZE_AT: usize = 32;
const SERIALIZED_COUNT_AT: usize = 48;
const SERIALIZED_HEADER_BYTES: usize = 56;

impl Recorder<'_> {
    /// `ranges` has the number of primitives and their offset, for each geometry of all the builds.
    pub(super) fn copy_instances(
        &mut self,
        state: &State,
        infos: &[BuildInfo],
        ranges: Vec<[u32; 2]>,
    ) -> Result<(), Error> {
        // Several builds may take their instances from one address.
        let mut arrays = BTreeMap::<(u64, bool), Vec<(usize, usize)>>::new();
        let all = infos.iter().flat_map(|info| geometries(info).map(move |geometry| (info, geometry)));
        for ((info, geometry), [count, offset]) in all.zip(ranges) {
            if geometry.geometry_type == vk::GeometryTypeKHR::INSTANCES_KHR && count > 0 {
                if info.flags.intersects(vk::BuildAccelerationStructureFlagsKHR::MOTION_NV) {
                    return Err(untranslatable());
                }
                // SAFETY: the decoder filled the member that the type selects, and a build on the device has addresses.
                let key = unsafe {
                    (
                        geometry.geometry.instances.data.device_address,
                        geometry.geometry.instances.array_of_pointers.get(),
                    )
                };
                arrays.entry(key).or_default().push((offset as usize, count as usize));
            }
        }
        let instance = INSTANCE_BYTES as usize;
        let usage = Usage::ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_KHR;
        for ((address, has_pointers), parts) in arrays {
            let stride = if has_pointers { 8 } else { instance };
            let end = parts.iter().map(|(offset, count)| offset + count * stride).max().unwrap_or(0);
            let mut bytes = self.read_address(state, address, end as u64)?;
            let mut starts =
                Vec::from_iter(parts.iter().flat_map(|&(first, count)| (first..).step_by(stride).take(count)));
            starts.sort_unstable();
            starts.dedup();
            if has_pointers {
                let pointers = starts.iter().map(|at| (number_at(&bytes, *at), INSTANCE_BYTES));
                let mut instances = self.read_addresses(state, pointers)?.concat();
                self.translate_structures(&mut instances, (0..starts.len()).map(|at| (at + 1) * instance - 8));
                let first = self.keep_copy(&instances, usage)?;
                (first..).step_by(instance).zip(starts).for_each(|(pointer, at)| set_number(&mut bytes, at, pointer));
            } else {
                self.translate_structures(&mut bytes, starts.into_iter().map(|at| at + instance - 8));
            }
            self.redirect(address, &bytes, usage)?;
        }
        Ok(())
    }

    pub(super) fn copy_serialized(&mut self, state: &State, address: u64) -> Result<(), Error> {
        let header = self.read_address(state, address, SERIALIZED_HEADER_BYTES as u64)?;
        let count = number_at(&header, SERIALIZED_COUNT_AT) as usize;
        if count == 0 {
            return Ok(());
        }
        let mut bytes = self.read_address(state, address, number_at(&header, SERIALIZED_SIZE_AT))?;
        let places = (SERIALIZED_HEADER_BYTES..bytes.len()).step_by(8).take(count);
        self.translate_structures(&mut bytes, places);
        self.redirect(address, &bytes, Usage::ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_KHR)
    }

    fn translate_structures(&self, bytes: &mut [u8], places: impl Iterator<Item = usize>) {
        places
            .for_each(|at| set_number(bytes, at, self.gpu.objects.addresses.translate_structure(number_at(bytes, at))));
    }
}
