//! Entry points that differ only in their names and types.

/// Exports the two functions that a layer's manifest names.
#[macro_export]
macro_rules! export {
    ($layer:ty, $for_instances:ident, $for_devices:ident) => {
        $crate::export!($for_instances, ash::vk::Instance => $crate::get_instance_proc_addr::<$layer>);
        $crate::export!($for_devices, ash::vk::Device => $crate::get_device_proc_addr::<$layer>);
    };
    ($name:ident, $handle:ty => $get:expr) => {
        #[unsafe(no_mangle)]
        unsafe extern "system" fn $name(handle: $handle, name: *const std::ffi::c_char) -> ash::vk::PFN_vkVoidFunction {
            $get(handle, name)
        }
    };
}

/// Hooks that show their first argument and their command to `$before`, and pass the call on with what it returns
/// as the first argument.
#[macro_export]
macro_rules! passing_hooks {
    ($before:ident -> $result:ty: $($command:ident $parameters:tt;)*) => {
        [$((stringify!($command), $crate::passing_hooks!(@ $before $command [] $parameters -> $result))),*]
    };
    // Each step names one parameter; hygiene keeps the names apart.
    (@ $before:ident $command:ident [$($named:tt)*] ($type:ty $(, $rest:ty)*) -> $result:ty) => {
        $crate::passing_hooks!(@ $before $command [$($named)* argument: $type,] ($($rest),*) -> $result)
    };
    (@ $before:ident $command:ident [$first:ident: $handle:ty, $($name:ident: $type:ty,)*] () -> $result:ty) => {{
        unsafe extern "system" fn hook($first: $handle, $($name: $type),*) -> $result {
            type Next = unsafe extern "system" fn($handle, $($type),*) -> $result;
            let first = $before($first, stringify!($command));
            $crate::next::<Next>(first, stringify!($command))(first, $($name),*)
        }
        hook as *const ()
    }};
}
