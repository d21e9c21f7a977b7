//! Issues recorded Vulkan calls again.
