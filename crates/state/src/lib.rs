//! What exists and what is bound after any Vulkan call.
