//! The Vulkan layer that records a program.
//!
//! Every call is answered exactly once, whatever becomes of the recording: by the driver, or by `memory` if it is about
//! a mapping. No lock of ours is held while the driver blocks, and `vkCmd` calls take no lock that all threads share.
//! The program's signal handlers, panic hook and standard output are left alone.
//!
//! `loader` hands out the entry points, `intercept` is the one path that they all take, and `model` does what must
//! happen in the order of the log. `memory` finds the program's writes, and `trim_point` begins and ends a mid-run capture.

mod boundaries;
mod build_inputs;
mod capture_replay;
mod chain;
mod context;
mod deferral;
mod descriptor_writes;
mod device;
mod dispatch;
mod extensions;
mod external;
mod frames;
mod hidden;
mod host_copies;
mod ids;
mod images;
mod intercept;
mod loader;
mod lock;
mod memory;
mod model;
mod presents;
mod readable;
mod reader;
mod recorder;
mod renderdoc;
mod staging;
mod surfaces;
mod trim_point;
