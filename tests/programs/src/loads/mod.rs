//! Programs that run long or large, or only under the layer. `programs list` leaves them out.

mod bound_swapchain;
mod crowd;
mod huge;
mod large_targets;
mod marathon;
mod presented_boundary;

pub const LOADS: &[(&str, crate::scenes::Scene)] = &[
    ("bound-swapchain", bound_swapchain::run),
    ("crowd", crowd::run),
    ("huge", huge::run),
    ("large-targets", large_targets::run),
    ("marathon", marathon::run),
    ("presented-boundary", presented_boundary::run),
];
