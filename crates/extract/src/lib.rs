//! Per-draw bindings, contents and dumps.
