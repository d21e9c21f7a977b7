//! Programs that run long or large, or only under the layer. `programs list` leaves them out.

mod bound_swapchain;
mod crowd;
mod huge;
mod idle_pipelines;
mod large_targets;
mod many_pipelines;
mod marathon;
mod presented_boundary;
mod sprinkles;

pub const LOADS: &[(&str, crate::scenes::Scene)] = &[
    ("bound-swapchain", bound_swapchain::run),
    ("crowd", crowd::run),
    ("huge", huge::run),
    ("idle-pipelines", idle_pipelines::run),
    ("large-targets", large_targets::run),
    ("many-pipelines", many_pipelines::run),
    ("marathon", marathon::run),
    ("presented-boundary", presented_boundary::run),
    ("sprinkles", sprinkles::plain),
    ("sprinkles-samples", sprinkles::with_samples),
    ("sprinkles-views", sprinkles::with_views),
];
