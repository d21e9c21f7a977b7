//! The `vkscope` command on real programs, through the real loader, layer and driver.
//!
//! Expected values come from a program's own readback or from arithmetic, never from an earlier run of vkscope.

#![cfg(test)]

mod accessed;
mod addresses;
mod bad_input;
mod bindings;
mod checking_hashes;
mod choosing;
mod compatibility;
mod confinement;
mod corners;
mod cost;
mod destroyed;
mod draw_state;
mod dump_folder;
mod each_draw;
mod experiments;
mod exports;
mod fallbacks;
mod faults;
mod formats;
mod fuzzing;
mod gfxr;
mod harness;
mod hashes;
mod heaps;
mod help;
mod hostile;
mod instrumented;
mod launchers;
mod layouts;
mod library;
mod limits;
mod load;
mod logging;
mod looping;
mod mappings;
mod mid_run;
mod mutations;
mod notes;
mod outputs;
mod packs;
mod parts;
mod pixel;
mod portable;
mod profile;
mod radv;
mod reading;
mod recording;
mod regions;
mod regression;
mod resources;
mod samples;
mod scenes;
mod session;
mod shader;
mod shader_worker;
mod snapshots;
mod tools;
mod triggers;
mod trimming;
mod typed;
mod viewing;
mod window;
