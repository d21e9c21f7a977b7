//! The commands of the registry.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::args;
use crate::generated_commands::COMMANDS;
use crate::table::{Field, Layout, Role, Type};

pub struct Command {
    /// Stays the same when vk.xml changes.
    pub id: u32,
    /// Stays the same when the command's extension is promoted.
    pub name: &'static str,
    /// Every name that a driver may know it by, the newest first.
    pub spellings: &'static [&'static str],
    pub level: Level,
    pub task: Task,
    /// The parameters, then the result.
    pub layout: Layout,
    pub(crate) invoke: unsafe fn(unsafe extern "system" fn(), *mut u8),
}

/// What a command is dispatched on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Global,
    Instance,
    Device,
    /// A `vkCmd` command: it is recorded into the command buffer that it is given.
    Recorded,
}

/// The weightiest thing that a recorded command does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Action,
    Synchronization,
    State,
    Other,
}

/// The arguments of one command.
///
/// # Safety
/// The layout of the command with this id describes `Self`.
pub unsafe trait Arguments<'a>: Copy + 'a {
    const ID: u32;
}

impl Command {
    pub fn all() -> &'static [&'static Command] {
        COMMANDS
    }

    /// One more than the highest id.
    pub fn id_limit() -> usize {
        BY_ID.len()
    }

    #[inline]
    pub fn by_id(id: u32) -> Option<&'static Command> {
        *BY_ID.get(id as usize)?
    }

    pub fn of<'a, A: Arguments<'a>>() -> &'static Command {
        Self::by_id(A::ID).expect("every command is in the list")
    }

    /// Takes any spelling.
    pub fn by_name(name: &str) -> Option<&'static Command> {
        static BY_NAME: LazyLock<FxHashMap<&str, &Command>> = LazyLock::new(|| {
            COMMANDS.iter().flat_map(|command| command.spellings.iter().map(move |name| (*name, *command))).collect()
        });
        BY_NAME.get(name).copied()
    }

    /// Whether one of its own arguments is a handle of this kind.
    pub fn names(&self, kind: crate::vk::ObjectType) -> bool {
        self.layout.fields.iter().any(|field| matches!(field.ty, crate::table::Type::Handle(own) if own == kind))
    }

    pub fn has_role(&self, role: Role) -> bool {
        self.layout.fields.iter().any(|field| field.role == role)
    }

    /// Whether a capture has the call from before it ran. Another thread may act on what these do before they return:
    /// see a signal, or be given a freed handle. And a submit that brings the driver down belongs in the capture.
    pub fn is_logged_first(&self) -> bool {
        const SIGNALLING: [u32; 6] = [
            args::QueueSubmit::ID,
            args::QueueSubmit2::ID,
            args::QueueBindSparse::ID,
            args::QueuePresentKHR::ID,
            args::SignalSemaphore::ID,
            args::SetEvent::ID,
        ];
        SIGNALLING.contains(&self.id)
            || self.has_role(Role::Destroyed)
            || ["vkReset", "vkUnmap"].iter().any(|verb| self.name.starts_with(verb))
    }

    /// The field that holds a `VkResult`.
    pub(crate) fn status(&self) -> Option<&Field> {
        self.layout.fields.last().filter(|last| last.name == "result" && matches!(last.ty, Type::Enum(_)))
    }
}

static BY_ID: LazyLock<Vec<Option<&Command>>> = LazyLock::new(|| {
    let mut by_id = vec![None; COMMANDS.iter().map(|command| command.id as usize + 1).max().unwrap_or(0)];
    for command in COMMANDS {
        by_id[command.id as usize] = Some(*command);
    }
    by_id
});
