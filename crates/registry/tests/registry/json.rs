//! Calls made through ash's types, which share nothing with our tables, and the JSON that they must give.

use std::cell::RefCell;
use std::{mem, ptr};

use ash::vk::{self, Handle};
use serde_json::{Value, json};
use vkscope_registry::{Arena, Call, Command, Interceptor, RawCall, TemplateEntry, entry_point};

use crate::program::Program;

thread_local! {
    static PROGRAM: RefCell<Program> = RefCell::default();
    static LAST_CALL: RefCell<Value> = RefCell::default();
}

struct ToJson;

impl Interceptor for ToJson {
    unsafe fn intercept(call: RawCall) {
        let (bytes, arena) = (PROGRAM.with_borrow(|program| program.encode_raw(&call)), Arena::default());
        LAST_CALL.set(
            Call::decode(call.command.id, &bytes, &arena)
                .map_or_else(|error| json!(error.to_string()), |call| json!(call)),
        );
    }
}

/// Calls the entry point of `$name` as ash's type `$function`.
macro_rules! call {
    ($name:literal as $function:ident($($argument:expr),*)) => {{
        let entry = entry_point::<ToJson>(Command::by_name($name).unwrap());
        // SAFETY: the type is that of the command, and each test passes what the command reads.
        let _ = unsafe { mem::transmute::<unsafe extern "system" fn(), vk::$function>(entry)($($argument),*) };
        LAST_CALL.take()
    }};
}

fn handle<H: Handle>(id: u64) -> H {
    H::from_raw(id)
}

#[test]
fn floats_are_passed_by_value() {
    assert_eq!(
        call!("vkCmdSetDepthBias" as PFN_vkCmdSetDepthBias(handle(1), 0.5, -2.0, 1.25)),
        json!({ "commandBuffer": 1, "depthBiasConstantFactor": 0.5, "depthBiasClamp": -2.0, "depthBiasSlopeFactor": 1.25 })
    );
}

#[test]
fn enumerants_and_flags_have_their_names_and_an_ignored_pointer_is_null() {
    let info = vk::BufferCreateInfo {
        size: 256,
        usage: vk::BufferUsageFlags::TRANSFER_SRC | vk::BufferUsageFlags::VERTEX_BUFFER,
        queue_family_index_count: 9,
        p_queue_family_indices: ptr::dangling(),
        ..Default::default()
    };
    assert_eq!(
        call!("vkCreateBuffer" as PFN_vkCreateBuffer(handle(1), &info, ptr::null(), &mut handle(2))),
        json!({
            "device": 1,
            "pCreateInfo": {
                "flags": [],
                "size": 256,
                "usage": ["VK_BUFFER_USAGE_TRANSFER_SRC_BIT", "VK_BUFFER_USAGE_VERTEX_BUFFER_BIT"],
                "sharingMode": "VK_SHARING_MODE_EXCLUSIVE",
                "queueFamilyIndexCount": 9,
                "pQueueFamilyIndices": null,
            },
            "pAllocator": 0,
            "pBuffer": 2,
            "result": "VK_SUCCESS",
        })
    );
}

#[test]
fn an_unknown_struct_is_reported_and_the_rest_of_its_chain_is_kept() {
    let timeline = vk::SemaphoreTypeCreateInfo::default().semaphore_type(vk::SemaphoreType::TIMELINE).initial_value(5);
    let unknown = vk::BaseInStructure {
        s_type: vk::StructureType::from_raw(1_999_999_000),
        p_next: ptr::from_ref(&timeline).cast(),
        ..Default::default()
    };
    let info = vk::SemaphoreCreateInfo { p_next: ptr::from_ref(&unknown).cast(), ..Default::default() };
    assert_eq!(
        call!("vkCreateSemaphore" as PFN_vkCreateSemaphore(handle(1), &info, ptr::null(), &mut handle(2)))["pCreateInfo"]
            ["pNext"],
        json!([{
            "sType": "VK_STRUCTURE_TYPE_SEMAPHORE_TYPE_CREATE_INFO",
            "semaphoreType": "VK_SEMAPHORE_TYPE_TIMELINE",
            "initialValue": 5,
        }])
    );
    assert_eq!(PROGRAM.take().unknown_structures.take(), [1_999_999_000]);
}

#[test]
fn a_chain_with_a_cycle_is_cut_off() {
    let mut link = vk::SemaphoreTypeCreateInfo::default();
    link.p_next = (&raw const link).cast();
    let info = vk::SemaphoreCreateInfo { p_next: link.p_next, ..Default::default() };
    let call = call!("vkCreateSemaphore" as PFN_vkCreateSemaphore(handle(1), &info, ptr::null(), &mut handle(2)));
    assert_eq!(call["pCreateInfo"]["pNext"].as_array().map(Vec::len), Some(1024));
}

#[test]
fn a_strided_array_loses_its_gaps() {
    let words = [1u32, 2, 99, 3, 4];
    assert_eq!(
        call!("vkCmdDrawMultiEXT" as PFN_vkCmdDrawMultiEXT(handle(1), 2, words.as_ptr().cast(), 1, 0, 12)),
        json!({
            "commandBuffer": 1,
            "drawCount": 2,
            "pVertexInfo": [{ "firstVertex": 1, "vertexCount": 2 }, { "firstVertex": 3, "vertexCount": 4 }],
            "instanceCount": 1,
            "firstInstance": 0,
            "stride": 8,
        })
    );
}

#[test]
fn template_data_becomes_descriptor_writes() {
    let entry = TemplateEntry {
        dst_binding: 4,
        dst_array_element: 0,
        descriptor_count: 2,
        descriptor_type: vkscope_registry::vk::DescriptorType::UNIFORM_BUFFER,
        offset: 8,
        stride: 32,
    };
    PROGRAM.set(Program { template: vec![entry], ..Default::default() });
    let data = [99u64, 7, 0, 16, 99, 8, 64, 32];
    let call = call!("vkUpdateDescriptorSetWithTemplateKHR" as PFN_vkUpdateDescriptorSetWithTemplate(handle(1), handle(2), handle(3), data.as_ptr().cast()));
    assert_eq!(
        call["pData"],
        json!([{
            "dstSet": 2,
            "dstBinding": 4,
            "dstArrayElement": 0,
            "descriptorCount": 2,
            "descriptorType": "VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER",
            "pImageInfo": null,
            "pBufferInfo": [{ "buffer": 7, "offset": 0, "range": 16 }, { "buffer": 8, "offset": 64, "range": 32 }],
            "pTexelBufferView": null,
        }])
    );
}

#[test]
fn bytes_are_hexadecimal() {
    let (stages, bytes) = (vk::ShaderStageFlags::COMPUTE, [1u8, 2, 0xfe, 0xff]);
    let call = call!("vkCmdPushConstants" as PFN_vkCmdPushConstants(handle(1), handle(2), stages, 0, 4, bytes.as_ptr().cast()));
    assert_eq!(call["pValues"], "0102feff");
}
