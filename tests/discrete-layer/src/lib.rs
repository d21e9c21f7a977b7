//! A Vulkan layer that makes lavapipe look like a discrete GPU, and ends a program that breaks such a GPU's rules.
//!
//! It shares no code with vkscope. `../README.md` says how to enable it and what it changes.

/// A list of hooks. In each, the name in brackets is the next layer's function.
macro_rules! hooks {
    ($(fn $command:ident [$next:ident] ($first:ident: $handle:ty $(, $name:ident: $type:ty)*) $(-> $result:ty)?
        $body:block)*) => {
        vec![$({
            unsafe extern "system" fn hook($first: $handle $(, $name: $type)*) $(-> $result)? {
                let $next: unsafe extern "system" fn($handle $(, $type)*) $(-> $result)? =
                    vkscope_layer_chain::next($first, stringify!($command));
                $body
            }
            (stringify!($command), hook as *const ())
        }),*]
    };
}

/// Ends the program unless it has kept a rule.
macro_rules! require {
    ($kept:expr, $($message:tt)*) => {
        if !$kept {
            eprintln!("discrete layer: {}", format_args!($($message)*));
            std::process::abort();
        }
    };
}

mod arrays;
mod compiler;
mod device;
mod executables;
mod families;
mod faults;
mod formats;
mod memory;
mod queues;
mod requirements;
mod schedule;
mod settings;

use vkscope_layer_chain::{Hook, Layer, export};

struct Discrete;

impl Layer for Discrete {
    fn instance_hooks() -> Vec<Hook> {
        [device::hooks(), families::instance_hooks(), formats::hooks(), memory::instance_hooks()].concat()
    }

    fn device_hooks() -> Vec<Hook> {
        [
            compiler::hooks(),
            executables::hooks(),
            families::device_hooks(),
            faults::hooks(),
            memory::device_hooks(),
            queues::hooks(),
            requirements::hooks(),
        ]
        .concat()
    }
}

export!(discrete_get_instance_proc_addr, ash::vk::Instance => vkscope_layer_chain::get_instance_proc_addr::<Discrete>);
export!(discrete_get_device_proc_addr, ash::vk::Device => executables::get_device_proc_addr);
