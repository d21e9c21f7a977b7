//! Programs that run long or large, or only under the layer. `programs list` leaves them out.

mod crowd;
mod huge;
mod marathon;
mod presented_boundary;

pub const LOADS: &[(&str, crate::scenes::Scene)] = &[
    ("crowd", crowd::run),
    ("huge", huge::run),
    ("marathon", marathon::run),
    ("presented-boundary", presented_boundary::run),
];
