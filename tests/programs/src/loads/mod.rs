//! Programs that run long or large. `programs list` leaves them out.

mod crowd;
mod huge;
mod marathon;

pub const LOADS: &[(&str, crate::scenes::Scene)] =
    &[("crowd", crowd::run), ("huge", huge::run), ("marathon", marathon::run)];
