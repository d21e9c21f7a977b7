//! A device that fails at a chosen submit.

use std::ffi::c_void;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{ptr, thread};

use ash::vk::{self, Device};
use vkscope_layer_chain::Hook;

use crate::settings::{FAULT, Fault};

const LOST: vk::Result = vk::Result::ERROR_DEVICE_LOST;

static SUBMITS: AtomicU64 = AtomicU64::new(0);

fn struck() -> Option<Fault> {
    FAULT.filter(|(_, submit)| SUBMITS.load(Ordering::Relaxed) >= *submit).map(|(fault, _)| fault)
}

/// The answer to a submit that must not reach the driver.
pub unsafe fn at_submit(has_commands: bool) -> Option<vk::Result> {
    SUBMITS.fetch_add(has_commands.into(), Ordering::Relaxed);
    Some(match struck()? {
        Fault::Lose => LOST,
        Fault::LoseLater | Fault::Stall => vk::Result::SUCCESS,
        Fault::Hang => hang(),
        Fault::Crash => crash(),
    })
}

/// The answer to a wait that has no time limit.
pub fn at_idle() -> Option<vk::Result> {
    struck().map(|_| loss().unwrap_or_else(|| hang()))
}

fn loss() -> Option<vk::Result> {
    matches!(struck()?, Fault::Lose | Fault::LoseLater).then_some(LOST)
}

/// A true fault, since a handler may return from a signal that was only raised.
pub unsafe fn crash() -> ! {
    ptr::without_provenance_mut::<u8>(16).write_volatile(0);
    unreachable!("the first page is not writable")
}

pub fn hang() -> ! {
    loop {
        thread::park();
    }
}

pub fn hooks() -> Vec<Hook> {
    hooks! {
        fn vkWaitForFences[next](device: Device, count: u32, fences: *const c_void, all: u32, time: u64) -> vk::Result {
            loss().unwrap_or_else(|| next(device, count, fences, all, time))
        }
        fn vkGetFenceStatus[next](device: Device, fence: vk::Fence) -> vk::Result {
            loss().unwrap_or_else(|| next(device, fence))
        }
        fn vkWaitSemaphores[next](device: Device, info: *const c_void, timeout: u64) -> vk::Result {
            loss().unwrap_or_else(|| next(device, info, timeout))
        }
        fn vkGetSemaphoreCounterValue[next](device: Device, semaphore: vk::Semaphore, value: *mut u64) -> vk::Result {
            loss().unwrap_or_else(|| next(device, semaphore, value))
        }
        fn vkGetEventStatus[next](device: Device, event: vk::Event) -> vk::Result {
            loss().unwrap_or_else(|| next(device, event))
        }
        fn vkGetQueryPoolResults[next](
            device: Device, pool: vk::QueryPool, first: u32, count: u32, size: usize, data: *mut c_void, stride: u64,
            flags: u32
        ) -> vk::Result {
            loss().unwrap_or_else(|| next(device, pool, first, count, size, data, stride, flags))
        }
    }
}
