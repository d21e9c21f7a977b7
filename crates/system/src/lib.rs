//! Files and processes, where operating systems differ.
//!
//! Knows nothing of Vulkan or of captures. `unix.rs` and `windows.rs` have the same items.

#![deny(unsafe_code)]

mod lock;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod private_folder;
mod regular;
mod replacement;
pub mod worker;

pub use platform::{
    ScratchFile, end_with_parent, free_bytes, lock_folder, path_from_bytes, read_exact_at, signal_of, write_all_at,
};
pub use private_folder::{private_folder, private_folder_in};
pub use regular::{open_regular, read_regular};
pub use replacement::{Publisher, Replacement, UNFINISHED, check_writable};
