//! A Vulkan layer that makes the driver go wrong in one draw.
//!
//! It shares no code with vkscope. `../README.md` says how to enable it and what it can do.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::fs::File;
use std::sync::{LazyLock, Mutex};
use std::{env, ptr, thread};

use ash::vk::{self, Buffer, CommandBuffer};
use vkscope_layer_chain::{self as chain, Hook, Layer, export};

struct Altering;

/// Hooks whose argument in brackets tells how much there is to draw.
macro_rules! draws {
    ($($command:ident($($before:ident: $early:ty,)* [$count:ident] $(, $after:ident: $late:ty)*);)*) => {
        vec![$({
            unsafe extern "system" fn hook(commands: CommandBuffer, $($before: $early,)* $count: u32 $(, $after: $late)*) {
                let next: unsafe extern "system" fn(CommandBuffer, $($early,)* u32 $(, $late)*) =
                    chain::next(commands, stringify!($command));
                next(commands, $($before,)* altered(stringify!($command), $count, $count) $(, $after)*)
            }
            (stringify!($command), hook as *const ())
        }),*]
    };
}

impl Layer for Altering {
    fn instance_hooks() -> Vec<Hook> {
        vec![("vkCreateDevice", chain::create_device::<Self> as _)]
    }

    fn device_hooks() -> Vec<Hook> {
        let mut hooks = draws! {
            vkCmdDraw([vertices], instances: u32, first: u32, first_instance: u32);
            vkCmdDrawIndexed([indices], instances: u32, first: u32, offset: i32, first_instance: u32);
            vkCmdDrawIndirect(buffer: Buffer, offset: u64, [parts], stride: u32);
            vkCmdDrawIndexedIndirect(buffer: Buffer, offset: u64, [parts], stride: u32);
            vkCmdDrawMulti([parts], infos: *const c_void, instances: u32, first_instance: u32, stride: u32);
            vkCmdDispatch([columns], rows: u32, slices: u32);
        };
        hooks.push(("vkCmdDrawMultiIndexed", draw_multi_indexed as _));
        hooks.push(("vkQueueSubmit", submit as _));
        hooks
    }
}

export!(Altering, altering_get_instance_proc_addr, altering_get_device_proc_addr);

/// Each as `FAULT:COMMAND:N`.
static FAULTS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let is_spared = env::var_os("ALTERING_LAYER_ONCE").is_some_and(|file| File::create_new(file).is_err());
    let faults = env::var("ALTERING_LAYER_FAULT").unwrap_or_default();
    faults.split(',').filter(|_| !is_spared).map(String::from).collect()
});
static CALLS: Mutex<BTreeMap<&str, u64>> = Mutex::new(BTreeMap::new());
static AT_SUBMIT: Mutex<Option<&str>> = Mutex::new(None);

/// `size` tells a draw from others, wherever it stands.
fn altered(command: &'static str, count: u32, size: u32) -> u32 {
    let number = *CALLS.lock().unwrap().entry(command).and_modify(|calls| *calls += 1).or_insert(1);
    let ends = [format!(":{command}:{number}"), format!(":{command}:={size}")];
    match FAULTS.iter().find_map(|fault| ends.iter().find_map(|end| fault.strip_suffix(end))) {
        Some("skip") => 0,
        Some("halve") => count / 2,
        Some(fault) => {
            *AT_SUBMIT.lock().unwrap() = Some(fault);
            count
        }
        None => count,
    }
}

unsafe extern "system" fn draw_multi_indexed(
    commands: CommandBuffer,
    parts: u32,
    infos: *const vk::MultiDrawIndexedInfoEXT,
    instances: u32,
    first_instance: u32,
    stride: u32,
    offset: *const i32,
) {
    const NAME: &str = "vkCmdDrawMultiIndexed";
    let parts = altered(NAME, parts, if parts > 0 { (*infos).index_count } else { 0 });
    chain::next::<vk::PFN_vkCmdDrawMultiIndexedEXT>(commands, NAME)(
        commands,
        parts,
        infos,
        instances,
        first_instance,
        stride,
        offset,
    )
}

unsafe extern "system" fn submit(
    queue: vk::Queue,
    count: u32,
    submits: *const vk::SubmitInfo,
    fence: vk::Fence,
) -> vk::Result {
    let fault = *AT_SUBMIT.lock().unwrap();
    match fault {
        None => chain::next::<vk::PFN_vkQueueSubmit>(queue, "vkQueueSubmit")(queue, count, submits, fence),
        Some("lose") => vk::Result::ERROR_DEVICE_LOST,
        Some("hang") => loop {
            thread::park();
        },
        Some("crash") => {
            // A true fault, since a handler may return from a signal that was only raised.
            ptr::without_provenance_mut::<u8>(16).write_volatile(0);
            unreachable!("the first page is not writable")
        }
        Some(other) => panic!("there is no fault {other:?}"),
    }
}
