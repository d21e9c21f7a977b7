//! The Vulkan layer that records a program.
