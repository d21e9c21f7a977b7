//! Buffers and images that need more room and stricter places than lavapipe's.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::Mutex;

use ash::vk::{self, Buffer, Device, DeviceMemory, Handle, Image, MemoryRequirements, MemoryRequirements2};
use vkscope_layer_chain::{self as chain, Hook};

use crate::arrays::{array, chained};
use crate::formats::require_shown;
use crate::memory::{self, ALL_TYPES, DEVICE_LOCAL};
use crate::settings::BUFFER_ALIGNMENT;

/// Also the size of a sparse block.
const IMAGE_ALIGNMENT: u64 = 64 << 10;

static TILINGS: Mutex<BTreeMap<Image, vk::ImageTiling>> = Mutex::new(BTreeMap::new());

pub fn hooks() -> Vec<Hook> {
    hooks! {
        fn vkCreateImage[next](
            device: Device, info: &vk::ImageCreateInfo, allocator: *const c_void, image: *mut Image
        ) -> vk::Result {
            require_shown(info.format, "vkCreateImage");
            let result = next(device, info, allocator, image);
            if result == vk::Result::SUCCESS {
                TILINGS.lock().unwrap().insert(*image, info.tiling);
            }
            result
        }
        fn vkCreateImageView[next](
            device: Device, info: &vk::ImageViewCreateInfo, allocator: *const c_void, view: *mut vk::ImageView
        ) -> vk::Result {
            require_shown(info.format, "vkCreateImageView");
            next(device, info, allocator, view)
        }

        fn vkGetBufferMemoryRequirements[next](device: Device, buffer: Buffer, answer: *mut MemoryRequirements) {
            next(device, buffer, answer);
            *answer = for_buffer(*answer);
        }
        fn vkGetBufferMemoryRequirements2[next](device: Device, info: *const c_void, answer: *mut MemoryRequirements2) {
            next(device, info, answer);
            (*answer).memory_requirements = for_buffer((*answer).memory_requirements);
        }
        fn vkGetDeviceBufferMemoryRequirements[next](
            device: Device, info: *const c_void, answer: *mut MemoryRequirements2
        ) {
            next(device, info, answer);
            (*answer).memory_requirements = for_buffer((*answer).memory_requirements);
        }
        fn vkGetImageMemoryRequirements[next](device: Device, image: Image, answer: *mut MemoryRequirements) {
            next(device, image, answer);
            *answer = for_image(*answer, tiling(image));
        }
        fn vkGetImageMemoryRequirements2[next](
            device: Device, info: &vk::ImageMemoryRequirementsInfo2, answer: *mut MemoryRequirements2
        ) {
            next(device, info, answer);
            (*answer).memory_requirements = for_image((*answer).memory_requirements, tiling(info.image));
        }
        fn vkGetDeviceImageMemoryRequirements[next](
            device: Device, info: &vk::DeviceImageMemoryRequirements, answer: *mut MemoryRequirements2
        ) {
            next(device, info, answer);
            (*answer).memory_requirements = for_image((*answer).memory_requirements, (*info.p_create_info).tiling);
        }

        fn vkBindBufferMemory[next](device: Device, buffer: Buffer, memory: DeviceMemory, offset: u64) -> vk::Result {
            check_buffer(device, buffer, memory, offset);
            next(device, buffer, memory, offset)
        }
        fn vkBindBufferMemory2[next](device: Device, count: u32, all: *const vk::BindBufferMemoryInfo) -> vk::Result {
            for bind in array(all, count) {
                check_buffer(device, bind.buffer, bind.memory, bind.memory_offset);
            }
            next(device, count, all)
        }
        fn vkBindImageMemory[next](device: Device, image: Image, memory: DeviceMemory, offset: u64) -> vk::Result {
            check_image(device, image, memory, offset);
            next(device, image, memory, offset)
        }
        fn vkBindImageMemory2[next](device: Device, count: u32, all: *const vk::BindImageMemoryInfo) -> vk::Result {
            for bind in array(all, count) {
                if !bind.memory.is_null() && chained::<vk::BindImagePlaneMemoryInfo>(bind.p_next).is_none() {
                    check_image(device, bind.image, bind.memory, bind.memory_offset);
                }
            }
            next(device, count, all)
        }
    }
}

fn tiling(image: Image) -> vk::ImageTiling {
    TILINGS.lock().unwrap().get(&image).copied().unwrap_or(vk::ImageTiling::OPTIMAL)
}

fn for_buffer(real: MemoryRequirements) -> MemoryRequirements {
    enlarge(real, *BUFFER_ALIGNMENT, ALL_TYPES)
}

fn for_image(real: MemoryRequirements, tiling: vk::ImageTiling) -> MemoryRequirements {
    enlarge(real, IMAGE_ALIGNMENT, if tiling == vk::ImageTiling::LINEAR { ALL_TYPES } else { 1 << DEVICE_LOCAL })
}

fn enlarge(real: MemoryRequirements, alignment: u64, memory_type_bits: u32) -> MemoryRequirements {
    let is_sparse = real.alignment >= IMAGE_ALIGNMENT;
    let alignment = alignment.max(real.alignment);
    let size = if is_sparse { real.size } else { real.size.next_multiple_of(alignment) + alignment };
    MemoryRequirements { size, alignment, memory_type_bits }
}

unsafe fn check_buffer(device: Device, buffer: Buffer, memory: DeviceMemory, offset: u64) {
    let mut real = MemoryRequirements::default();
    let get: vk::PFN_vkGetBufferMemoryRequirements = chain::next(device, "vkGetBufferMemoryRequirements");
    get(device, buffer, &mut real);
    check("vkBindBufferMemory", for_buffer(real), memory, offset);
}

unsafe fn check_image(device: Device, image: Image, memory: DeviceMemory, offset: u64) {
    let mut real = MemoryRequirements::default();
    let get: vk::PFN_vkGetImageMemoryRequirements = chain::next(device, "vkGetImageMemoryRequirements");
    get(device, image, &mut real);
    check("vkBindImageMemory", for_image(real, tiling(image)), memory, offset);
}

fn check(command: &str, needs: MemoryRequirements, memory: DeviceMemory, offset: u64) {
    let (memory_type, room) = memory::type_and_size(memory);
    let MemoryRequirements { size, alignment, memory_type_bits } = needs;
    require!(memory_type_bits & 1 << memory_type != 0, "{command}: it cannot be in memory type {memory_type}");
    require!(offset.is_multiple_of(alignment), "{command}: offset {offset} is not a multiple of {alignment}");
    require!(offset + size <= room, "{command}: {size} bytes at offset {offset} do not fit in {room}");
}
