//! The `vkscope` command on real programs, through the real loader, layer and driver.
//!
//! Expected values come from a program's own readback or from arithmetic, never from an earlier run of vkscope.

#![cfg(test)]

mod bad_input;
mod bindings;
mod cost;
mod dump_folder;
mod each_draw;
mod harness;
mod recording;
mod resources;
mod samples;
mod scenes;
