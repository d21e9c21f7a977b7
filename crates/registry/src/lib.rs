//! The Vulkan registry as data, and the one walker over call arguments.
//!
//! Knows no command by itself: what vk.xml says is in `generated/`, and what it cannot say is in `rules.rs`. Never
//! talks to a driver, and keeps no state between calls.
//!
//! A [`RawCall`] holds a program's own arguments and encodes them. [`Call::decode`] builds them again in an [`Arena`],
//! in C layout, where they can be read through the types of [`vk`] and [`args`], serialized as JSON, or invoked.

#[macro_use]
mod macros;

mod arena;
pub mod builder;
mod call;
mod command;
mod decode;
mod encode;
pub mod extension;
mod flat;
pub mod format;
mod rules;
mod scope;
pub mod spirv;
pub mod table;
mod view;

pub use arena::Arena;
pub use call::{Call, Encoded, Error, Interceptor, RawCall};
pub use command::{Arguments, Command, Level, Task};
pub use decode::{Adapter, Item, KeepIds, Output};
pub use encode::Hex;
pub use generated_commands::{Args, entry_point};
pub use rules::Payload;
pub use scope::{Context, SameIds, SubpassTargets, TemplateEntry};
pub use table::Role;

/// Vulkan's types. In a decoded call a handle is the id that the capture gives the object; 0 is null.
#[allow(non_upper_case_globals, clippy::upper_case_acronyms)]
pub mod vk {
    use crate::table::{Length::*, Type::*, rows::*, *};
    pub use crate::view::{Address, Array, Bool, Handle, Next, Pointer, Structure, Text};

    include!("generated/enums.rs");
    include!("generated/structs.rs");
}

/// The arguments of each command, with its `result`.
pub mod args {
    pub use crate::generated_commands::*;
}

#[allow(non_upper_case_globals)]
mod generated_commands {
    use crate::table::{Length::*, Role::*, Type::*, rows::*, *};
    use crate::vk::*;
    use crate::{Arguments, Command, Interceptor, Level, RawCall, Task};

    include!("generated/commands.rs");
}
