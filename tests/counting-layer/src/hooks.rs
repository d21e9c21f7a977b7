//! The commands that are counted.

use std::ffi::c_void;

use ash::vk::{self, Buffer, CommandBuffer as Cmd, Device, Image, QueryPool, Queue};
use vkscope_layer_chain::{self as chain, Hook, passing_hooks};

use crate::tally;

type Pointer = *const c_void;

/// Extension and core spellings count as one command.
pub fn all() -> Vec<Hook> {
    let without_result = passing_hooks! { count -> ():
        vkCmdDraw(Cmd, u32, u32, u32, u32);
        vkCmdDrawIndexed(Cmd, u32, u32, u32, i32, u32);
        vkCmdDrawIndirect(Cmd, Buffer, u64, u32, u32);
        vkCmdDrawIndexedIndirect(Cmd, Buffer, u64, u32, u32);
        vkCmdDrawIndirectCount(Cmd, Buffer, u64, Buffer, u64, u32, u32);
        vkCmdDrawIndexedIndirectCount(Cmd, Buffer, u64, Buffer, u64, u32, u32);
        vkCmdDrawIndirectByteCountEXT(Cmd, u32, u32, Buffer, u64, u32, u32);
        vkCmdDrawMultiEXT(Cmd, u32, Pointer, u32, u32, u32);
        vkCmdDrawMultiIndexedEXT(Cmd, u32, Pointer, u32, u32, u32, Pointer);
        vkCmdDrawMeshTasksEXT(Cmd, u32, u32, u32);
        vkCmdDrawMeshTasksIndirectEXT(Cmd, Buffer, u64, u32, u32);
        vkCmdDrawMeshTasksIndirectCountEXT(Cmd, Buffer, u64, Buffer, u64, u32, u32);
        vkCmdDispatch(Cmd, u32, u32, u32);
        vkCmdDispatchBase(Cmd, u32, u32, u32, u32, u32, u32);
        vkCmdDispatchIndirect(Cmd, Buffer, u64);
        vkCmdTraceRaysKHR(Cmd, Pointer, Pointer, Pointer, Pointer, u32, u32, u32);

        vkCmdCopyBuffer(Cmd, Buffer, Buffer, u32, Pointer);
        vkCmdCopyImage(Cmd, Image, i32, Image, i32, u32, Pointer);
        vkCmdCopyBufferToImage(Cmd, Buffer, Image, i32, u32, Pointer);
        vkCmdCopyImageToBuffer(Cmd, Image, i32, Buffer, u32, Pointer);
        vkCmdBlitImage(Cmd, Image, i32, Image, i32, u32, Pointer, i32);
        vkCmdResolveImage(Cmd, Image, i32, Image, i32, u32, Pointer);
        vkCmdCopyBuffer2(Cmd, Pointer);
        vkCmdCopyImage2(Cmd, Pointer);
        vkCmdCopyBufferToImage2(Cmd, Pointer);
        vkCmdCopyImageToBuffer2(Cmd, Pointer);
        vkCmdBlitImage2(Cmd, Pointer);
        vkCmdResolveImage2(Cmd, Pointer);
        vkCmdFillBuffer(Cmd, Buffer, u64, u64, u32);
        vkCmdUpdateBuffer(Cmd, Buffer, u64, u64, Pointer);
        vkCmdClearColorImage(Cmd, Image, i32, Pointer, u32, Pointer);
        vkCmdClearDepthStencilImage(Cmd, Image, i32, Pointer, u32, Pointer);
        vkCmdClearAttachments(Cmd, u32, Pointer, u32, Pointer);
        vkCmdCopyQueryPoolResults(Cmd, QueryPool, u32, u32, Buffer, u64, u64, u32);

        vkCmdPipelineBarrier(Cmd, u32, u32, u32, u32, Pointer, u32, Pointer, u32, Pointer);
        vkCmdPipelineBarrier2(Cmd, Pointer);
        vkCmdBeginRenderPass(Cmd, Pointer, i32);
        vkCmdBeginRenderPass2(Cmd, Pointer, Pointer);
        vkCmdNextSubpass(Cmd, i32);
        vkCmdNextSubpass2(Cmd, Pointer, Pointer);
        vkCmdBeginRendering(Cmd, Pointer);
        vkCmdBeginQuery(Cmd, QueryPool, u32, u32);
        vkCmdExecuteCommands(Cmd, u32, Pointer);
        vkCmdWriteAccelerationStructuresPropertiesKHR(Cmd, u32, Pointer, i32, QueryPool, u32);

        vkCmdBindPipeline(Cmd, i32, vk::Pipeline);
        vkCmdBindDescriptorSets(Cmd, i32, vk::PipelineLayout, u32, u32, Pointer, u32, Pointer);
        vkCmdPushConstants(Cmd, vk::PipelineLayout, u32, u32, u32, Pointer);
    };
    let with_result = passing_hooks! { count -> vk::Result:
        vkBeginCommandBuffer(Cmd, Pointer);
        vkQueueSubmit(Queue, u32, Pointer, vk::Fence);
        vkQueueSubmit2(Queue, u32, Pointer, vk::Fence);
        vkQueuePresentKHR(Queue, Pointer);
        vkQueueWaitIdle(Queue);
        vkDeviceWaitIdle(Device);

        vkCreateBuffer(Device, Pointer, Pointer, Pointer);
        vkCreateImage(Device, Pointer, Pointer, Pointer);
        vkCreateRenderPass(Device, Pointer, Pointer, Pointer);
        vkCreateRenderPass2(Device, Pointer, Pointer, Pointer);
        vkCreateFramebuffer(Device, Pointer, Pointer, Pointer);
        vkCreateGraphicsPipelines(Device, vk::PipelineCache, u32, Pointer, Pointer, Pointer);
        vkCreateComputePipelines(Device, vk::PipelineCache, u32, Pointer, Pointer, Pointer);
    };
    let tracking: [Hook; 3] = [
        ("vkAllocateMemory", allocate_memory as _),
        ("vkFreeMemory", free_memory as _),
        ("vkDestroyDevice", destroy_device as _),
    ];
    [&without_result[..], &with_result, &tracking].concat()
}

fn count<H>(dispatchable: H, command: &'static str) -> H {
    tally::count(command);
    dispatchable
}

unsafe fn counted<F>(dispatchable: impl vk::Handle, command: &'static str) -> F {
    chain::next(count(dispatchable, command), command)
}

unsafe extern "system" fn allocate_memory(
    device: Device,
    info: *const vk::MemoryAllocateInfo,
    allocator: *const vk::AllocationCallbacks,
    memory: *mut vk::DeviceMemory,
) -> vk::Result {
    let result = counted::<vk::PFN_vkAllocateMemory>(device, "vkAllocateMemory")(device, info, allocator, memory);
    if result == vk::Result::SUCCESS {
        tally::allocated(device, *memory, (*info).allocation_size);
    }
    result
}

unsafe extern "system" fn free_memory(
    device: Device,
    memory: vk::DeviceMemory,
    allocator: *const vk::AllocationCallbacks,
) {
    tally::freed(device, memory);
    counted::<vk::PFN_vkFreeMemory>(device, "vkFreeMemory")(device, memory, allocator);
}

unsafe extern "system" fn destroy_device(device: Device, allocator: *const vk::AllocationCallbacks) {
    counted::<vk::PFN_vkDestroyDevice>(device, "vkDestroyDevice")(device, allocator);
    tally::write();
}
