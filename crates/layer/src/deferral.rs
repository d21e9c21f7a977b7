//! Keeps pipeline creation from being deferred. Deferred pipelines get their handles after the call has returned, too
//! late for its record. A driver is free not to defer, so we answer as one that does not.

use std::mem;

use vkscope_registry::args::CreateRayTracingPipelinesKHR;
use vkscope_registry::vk::{self, Handle};

use crate::intercept::Downstream;

/// Returns whether the program had asked for the call to be deferred.
pub fn prevent(downstream: &mut Downstream) -> bool {
    let arguments = downstream.arguments::<CreateRayTracingPipelinesKHR>();
    arguments.is_some_and(|arguments| !mem::take(&mut arguments.deferred_operation).is_null())
}

pub fn report_prevented(downstream: &mut Downstream) {
    if let Some(arguments) = downstream.arguments::<CreateRayTracingPipelinesKHR>()
        && arguments.result == vk::Result::SUCCESS
    {
        arguments.result = vk::Result::OPERATION_NOT_DEFERRED_KHR;
    }
}
