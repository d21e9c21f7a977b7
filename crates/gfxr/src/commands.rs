//! GFXReconstruct's numbers for Vulkan's commands.

use std::sync::LazyLock;

use vkscope_registry::Command;

use crate::Map;

/// Each line has a number in hexadecimal, then the commands from that number on, without their `vk`.
const NUMBERS: &str = include_str!("call_ids.txt");

pub struct Numbered {
    pub name: String,
    /// `None` if the registry's tables do not have it.
    pub command: Option<&'static Command>,
}

/// A call as GFXReconstruct wrote it.
pub struct Logged {
    pub block: u64,
    pub thread: u64,
    pub command: &'static Command,
    pub arguments: Vec<u8>,
}

pub fn numbered(number: u16) -> Option<&'static Numbered> {
    static TABLE: LazyLock<Map<u16, Numbered>> = LazyLock::new(|| {
        let lines = NUMBERS.lines().filter_map(|line| {
            let (first, names) = line.split_once(' ')?;
            Some((u16::from_str_radix(first, 16).ok()?..).zip(names.split(' ').map(|name| format!("vk{name}"))))
        });
        lines.flatten().map(|(number, name)| (number, Numbered { command: Command::by_name(&name), name })).collect()
    });
    TABLE.get(&number)
}

pub fn command(number: u16) -> Option<&'static Command> {
    numbered(number)?.command
}
