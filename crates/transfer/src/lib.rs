//! Reads any Vulkan buffer or image.
