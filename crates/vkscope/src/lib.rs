//! Vulkan frame analyzer: capture, headless replay and per-draw resource dumps.
