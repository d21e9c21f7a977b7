//! A second queue family, which can only transfer.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::Mutex;

use ash::vk::{self, Buffer, CommandBuffer as Cmd, CommandPool, Device, Image, PhysicalDevice};
use vkscope_layer_chain::{Hook, passing_hooks};

use crate::arrays::array;

pub const GENERAL: u32 = 0;
pub const TRANSFER: u32 = 1;

static POOLS: Mutex<BTreeMap<CommandPool, u32>> = Mutex::new(BTreeMap::new());
static COMMAND_BUFFERS: Mutex<BTreeMap<Cmd, u32>> = Mutex::new(BTreeMap::new());

type Pointer = *const c_void;

pub fn family_of(cmd: Cmd) -> u32 {
    COMMAND_BUFFERS.lock().unwrap()[&cmd]
}

pub fn instance_hooks() -> Vec<Hook> {
    hooks! {
        fn vkGetPhysicalDeviceQueueFamilyProperties[next](
            physical: PhysicalDevice, count: *mut u32, families: *mut vk::QueueFamilyProperties
        ) {
            list(count, families, |family| next(physical, &mut 1, family), |family| family);
        }
        fn vkGetPhysicalDeviceQueueFamilyProperties2[next](
            physical: PhysicalDevice, count: *mut u32, families: *mut vk::QueueFamilyProperties2
        ) {
            list(count, families, |one| next(physical, &mut 1, one), |one| &mut one.queue_family_properties);
        }
        fn vkGetPhysicalDeviceSurfaceSupportKHR[next](
            physical: PhysicalDevice, family: u32, surface: vk::SurfaceKHR, answer: *mut vk::Bool32
        ) -> vk::Result {
            *answer = vk::FALSE;
            if family == GENERAL { next(physical, family, surface, answer) } else { vk::Result::SUCCESS }
        }
    }
}

unsafe fn list<T>(
    count: *mut u32,
    families: *mut T,
    describe_real: impl Fn(*mut T),
    properties: fn(&mut T) -> &mut vk::QueueFamilyProperties,
) {
    *count = if families.is_null() { 2 } else { (*count).min(2) };
    for index in (0..*count).filter(|_| !families.is_null()) {
        let family = families.add(index as usize);
        describe_real(family);
        let family = properties(&mut *family);
        family.queue_count = 1;
        if index == TRANSFER {
            family.queue_flags = vk::QueueFlags::TRANSFER;
        }
    }
}

pub fn device_hooks() -> Vec<Hook> {
    let tracking = hooks! {
        fn vkCreateCommandPool[next](
            device: Device, info: &vk::CommandPoolCreateInfo, allocator: Pointer, pool: *mut CommandPool
        ) -> vk::Result {
            let family = info.queue_family_index;
            require!(family <= TRANSFER, "vkCreateCommandPool: there is no queue family {family}");
            let result = next(device, &info.queue_family_index(GENERAL), allocator, pool);
            if result == vk::Result::SUCCESS {
                POOLS.lock().unwrap().insert(*pool, family);
            }
            result
        }
        fn vkAllocateCommandBuffers[next](
            device: Device, info: &vk::CommandBufferAllocateInfo, all: *mut Cmd
        ) -> vk::Result {
            let (result, family) = (next(device, info, all), POOLS.lock().unwrap()[&info.command_pool]);
            let made = array(all, info.command_buffer_count).iter();
            COMMAND_BUFFERS.lock().unwrap().extend(made.map(|cmd| (*cmd, family)));
            result
        }
    };
    // No draw or dispatch gets by without one of the first five.
    let beyond_transfers = passing_hooks! { require_general -> ():
        vkCmdBindPipeline(Cmd, i32, vk::Pipeline);
        vkCmdBindShadersEXT(Cmd, u32, Pointer, Pointer);
        vkCmdBeginRenderPass(Cmd, Pointer, i32);
        vkCmdBeginRenderPass2(Cmd, Pointer, Pointer);
        vkCmdBeginRendering(Cmd, Pointer);
        vkCmdBlitImage(Cmd, Image, i32, Image, i32, u32, Pointer, i32);
        vkCmdBlitImage2(Cmd, Pointer);
        vkCmdResolveImage(Cmd, Image, i32, Image, i32, u32, Pointer);
        vkCmdResolveImage2(Cmd, Pointer);
        vkCmdClearColorImage(Cmd, Image, i32, Pointer, u32, Pointer);
        vkCmdClearDepthStencilImage(Cmd, Image, i32, Pointer, u32, Pointer);
        vkCmdResetQueryPool(Cmd, vk::QueryPool, u32, u32);
        vkCmdCopyQueryPoolResults(Cmd, vk::QueryPool, u32, u32, Buffer, u64, u64, u32);
    };
    [&tracking[..], &beyond_transfers].concat()
}

fn require_general(cmd: Cmd, command: &str) -> Cmd {
    require!(family_of(cmd) == GENERAL, "{command}: the command buffer's queue family can only transfer");
    cmd
}
