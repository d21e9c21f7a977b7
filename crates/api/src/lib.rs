//! The Vulkan registry as data, and the one walker over call arguments.
