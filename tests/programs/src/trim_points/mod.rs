//! Programs whose later submits depend on what no buffer or image holds. `programs list` leaves them out.
//!
//! Each checks its own results against arithmetic, and leaves them in mapped memory, where `--hashes` sees them.

mod aliased_attachments;
mod aliased_structures;
mod large_image;
mod old_queries;
mod open_labels;
mod stale_aliases;
mod structure_history;
mod structure_pool;
mod structures;

pub const TRIM_POINTS: &[(&str, crate::scenes::Scene)] = &[
    ("aliased-attachments", aliased_attachments::run),
    ("aliased-structures", aliased_structures::run),
    ("instance-pointers", structure_history::with_pointers),
    ("large-image", large_image::run),
    ("old-queries", old_queries::run),
    ("open-labels", open_labels::run),
    ("stale-aliases", stale_aliases::run),
    ("structure-history", structure_history::run),
    ("structure-pool", structure_pool::run),
];
