//! What the scenes share. A scene imports all of it.

mod acceleration;
mod buffer;
mod canvas;
mod commands;
mod descriptors;
mod gpu;
mod heaps;
mod image;
mod kernel;
mod options;
mod pipeline;
mod quads;
mod render_pass;
mod renderdoc;
mod shader;
mod swapchain;
mod window;

pub use anyhow::{Result, ensure};
pub use ash::vk::{
    self, AttachmentLoadOp as Load, BufferUsageFlags as BufferUsage, ImageLayout as Layout,
    ImageUsageFlags as ImageUsage, ShaderStageFlags as Stage,
};
pub use ash::{Device, ext, khr};

pub use acceleration::*;
pub use buffer::*;
pub use canvas::*;
pub use descriptors::*;
pub use gpu::*;
pub use heaps::*;
pub use image::*;
pub use kernel::*;
pub use options::*;
pub use pipeline::*;
pub use quads::*;
pub use render_pass::*;
pub use renderdoc::*;
pub use shader::*;
pub use swapchain::*;
pub use window::*;
