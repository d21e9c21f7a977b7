//! Each test is a short list of calls and the text that one view of the state must give for it. No driver is needed.
//!
//! The expected texts follow from the Vulkan specification and from the manual's numbering of draws. Shaders are
//! compiled by glslangValidator, so it must be installed.

#![allow(clippy::unwrap_used)]

mod access;
mod bindings;
mod destroyed;
mod draws;
mod images;
mod objects;
mod order;
mod script;
mod snapshots;

use vkscope_capture_format::CallIndex;
use vkscope_registry::Arena;
use vkscope_state::{BadCall, Cursor, State, Visitor};

use script::Line;

/// `calls` come after those of [`objects::COMMON`]. Indentation and empty lines of `expected` do not count.
#[track_caller]
fn check(view: fn(&[Line]) -> Vec<String>, calls: &str, expected: &str) {
    let found = view(&script::parse(&format!("{}\n{calls}", objects::COMMON)));
    let expected = Vec::from_iter(expected.lines().map(str::trim).filter(|line| !line.is_empty()));
    assert!(found == expected, "found:\n{}\n\nexpected:\n{}", found.join("\n"), expected.join("\n"));
}

/// Returns the state at the end.
fn visit(lines: &[Line], visitor: &mut dyn Visitor<BadCall>) -> State {
    let (mut cursor, mut arena) = (Cursor::default(), Arena::default());
    cursor.state.keep_history();
    for (index, line) in (1..).zip(lines) {
        cursor.visit(CallIndex(index), &line.record(), &mut arena, visitor).unwrap();
    }
    cursor.state
}
