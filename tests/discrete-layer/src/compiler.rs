//! A compiler of pipelines that is slow, or that fails.

use std::collections::BTreeSet;
use std::ffi::c_void;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

use ash::vk::{self, Device};
use vkscope_layer_chain::Hook;

use crate::faults::{crash, hang};
use crate::settings::{COMPILER, Compiler};

static LIVING_MODULES: Mutex<BTreeSet<vk::ShaderModule>> = Mutex::new(BTreeSet::new());
static COMPILING: AtomicU32 = AtomicU32::new(0);

pub fn note_module(module: vk::ShaderModule) {
    LIVING_MODULES.lock().unwrap().insert(module);
}

/// The answer to a compile that must not reach the driver.
pub unsafe fn at_compile(mut modules: impl Iterator<Item = vk::ShaderModule>) -> Option<vk::Result> {
    match (*COMPILER)? {
        Compiler::Fail => return Some(vk::Result::ERROR_OUT_OF_HOST_MEMORY),
        Compiler::Crash => crash(),
        Compiler::Hang => hang(),
        Compiler::Slow => {}
    }
    if COMPILING.fetch_add(1, Ordering::Relaxed) > 0 {
        eprintln!("discrete layer: compiles overlap");
    }
    thread::sleep(Duration::from_millis(100));
    COMPILING.fetch_sub(1, Ordering::Relaxed);
    let living = LIVING_MODULES.lock().unwrap();
    let is_sound = |module| module == vk::ShaderModule::null() || living.contains(&module);
    require!(modules.all(is_sound), "a shader module was destroyed during a compile that reads it");
    None
}

pub fn hooks() -> Vec<Hook> {
    hooks! {
        fn vkDestroyShaderModule[next](device: Device, module: vk::ShaderModule, allocator: *const c_void) {
            LIVING_MODULES.lock().unwrap().remove(&module);
            next(device, module, allocator)
        }
    }
}
