//! One module for each scene. Its comment lists the draws, numbered as `--stop-after` counts them, and the files.

mod addresses;
mod aliased_images;
mod all_dynamic_state;
mod bindless;
mod carry_over;
mod compute;
mod cube;
pub mod descriptor_buffer;
mod descriptor_heap;
mod descriptor_indexing;
mod descriptors;
mod dynamic_rendering;
mod formats;
mod frame_boundaries;
mod garbage;
mod geometry;
mod host_image_copy;
mod imageless;
mod loops;
mod many;
mod markup;
mod memory;
mod mesh;
mod multisample;
mod multiview;
mod non_coherent;
pub mod pipeline_libraries;
mod queries;
mod queue_families;
pub mod ray_query;
pub mod ray_tracing;
mod rejections;
mod resize;
mod resubmit;
mod reused_address;
mod secondaries;
mod shader_objects;
mod shapes;
mod shared_buffer;
mod signal_handler;
mod sparse;
mod specialized;
mod stencil;
mod streaming;
mod subpasses;
mod sudden_exit;
mod textures;
mod threads;
mod trails;
mod two_devices;
mod unknown_struct;
mod unread;

mod views;

pub type Scene = unsafe fn() -> anyhow::Result<()>;

pub const SCENES: &[(&str, Scene)] = &[
    ("addresses", addresses::run),
    ("aliased-images", aliased_images::run),
    ("all-dynamic-state", all_dynamic_state::run),
    ("bindless", bindless::run),
    ("carry-over", carry_over::run),
    ("compute", compute::run),
    ("cube", cube::run),
    ("descriptor-buffer", descriptor_buffer::run),
    ("descriptor-heap", descriptor_heap::run),
    ("descriptor-indexing", descriptor_indexing::run),
    ("descriptors", descriptors::run),
    ("dynamic-rendering", dynamic_rendering::run),
    ("formats", formats::run),
    ("frame-boundaries", frame_boundaries::run),
    ("garbage", garbage::run),
    ("garbage-libraries", pipeline_libraries::with_garbage),
    ("geometry", geometry::run),
    ("host-image-copy", host_image_copy::run),
    ("imageless", imageless::run),
    ("killed", sudden_exit::killed),
    ("loops", loops::run),
    ("many", many::run),
    ("markup", markup::run),
    ("memory", memory::run),
    ("mesh", mesh::run),
    ("multisample", multisample::run),
    ("multiview", multiview::run),
    ("no-cleanup", sudden_exit::no_cleanup),
    ("non-coherent", non_coherent::run),
    ("pipeline-libraries", pipeline_libraries::run),
    ("queries", queries::run),
    ("queue-families", queue_families::run),
    ("ray-query", ray_query::run),
    ("ray-tracing", ray_tracing::run),
    ("rejections", rejections::run),
    ("resize", resize::run),
    ("resubmit", resubmit::run),
    ("reused-address", reused_address::run),
    ("secondaries", secondaries::run),
    ("shader-objects", shader_objects::run),
    ("shapes", shapes::run),
    ("shared-buffer", shared_buffer::run),
    ("signal-handler", signal_handler::run),
    ("sparse", sparse::run),
    ("specialized", specialized::run),
    ("stencil", stencil::run),
    ("streaming", streaming::run),
    ("subpasses", subpasses::run),
    ("textures", textures::run),
    ("threads", threads::run),
    ("trails", trails::run),
    ("two-devices", two_devices::run),
    ("unknown-struct", unknown_struct::run),
    ("unread", unread::run),
    ("views", views::run),
];
