//! What a SPIR-V module declares and does.
