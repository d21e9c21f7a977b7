//! The vkscope capture file.
