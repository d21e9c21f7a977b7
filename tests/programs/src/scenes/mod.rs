//! One module for each scene. Its comment lists the draws, numbered as `--stop-after` counts them, and the files.

mod addresses;
mod compute;
mod cube;
mod descriptor_indexing;
mod descriptors;
mod dynamic_rendering;
mod garbage;
mod geometry;
mod host_image_copy;
mod imageless;
mod many;
mod memory;
mod mesh;
mod multisample;
mod multiview;
mod pipeline_libraries;
mod queries;
mod resize;
mod resubmit;
mod secondaries;
mod shader_objects;
mod signal_handler;
mod subpasses;
mod sudden_exit;
mod textures;
mod threads;
mod two_devices;
mod unknown_struct;

pub type Scene = unsafe fn() -> anyhow::Result<()>;

pub const SCENES: &[(&str, Scene)] = &[
    ("addresses", addresses::run),
    ("compute", compute::run),
    ("cube", cube::run),
    ("descriptor-indexing", descriptor_indexing::run),
    ("descriptors", descriptors::run),
    ("dynamic-rendering", dynamic_rendering::run),
    ("garbage", garbage::run),
    ("garbage-libraries", pipeline_libraries::with_garbage),
    ("geometry", geometry::run),
    ("host-image-copy", host_image_copy::run),
    ("imageless", imageless::run),
    ("killed", sudden_exit::killed),
    ("many", many::run),
    ("memory", memory::run),
    ("mesh", mesh::run),
    ("multisample", multisample::run),
    ("multiview", multiview::run),
    ("no-cleanup", sudden_exit::no_cleanup),
    ("pipeline-libraries", pipeline_libraries::run),
    ("queries", queries::run),
    ("resize", resize::run),
    ("resubmit", resubmit::run),
    ("secondaries", secondaries::run),
    ("shader-objects", shader_objects::run),
    ("signal-handler", signal_handler::run),
    ("subpasses", subpasses::run),
    ("textures", textures::run),
    ("threads", threads::run),
    ("two-devices", two_devices::run),
    ("unknown-struct", unknown_struct::run),
];
