//! Gathers what the Khronos validation layer says.

use std::ffi::{CStr, c_void};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use ash::vk;
use serde::Serialize;
use vkscope_capture_format::CallIndex;

pub const LAYER: &CStr = c"VK_LAYER_KHRONOS_validation";

/// One kind of validation message, as it was first reported.
#[derive(Clone, Serialize)]
pub struct Finding {
    pub id: String,
    pub message: String,
    pub call: CallIndex,
    pub count: u64,
}

#[derive(Default)]
pub struct Findings {
    call: AtomicU64,
    list: Mutex<Vec<Finding>>,
}

impl Findings {
    pub fn enter(&self, call: CallIndex) {
        self.call.store(call.0, Ordering::Relaxed);
    }

    pub fn call(&self) -> CallIndex {
        CallIndex(self.call.load(Ordering::Relaxed))
    }

    pub fn so_far(&self) -> Vec<Finding> {
        self.list.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// `self` must outlive the messenger.
    pub fn messenger(&self) -> vk::DebugUtilsMessengerCreateInfoEXT<'_> {
        vk::DebugUtilsMessengerCreateInfoEXT::default()
            .message_severity(
                vk::DebugUtilsMessageSeverityFlagsEXT::ERROR | vk::DebugUtilsMessageSeverityFlagsEXT::WARNING,
            )
            .message_type(vk::DebugUtilsMessageTypeFlagsEXT::VALIDATION)
            .pfn_user_callback(Some(receive))
            .user_data(std::ptr::from_ref(self).cast_mut().cast())
    }
}

unsafe extern "system" fn receive(
    _: vk::DebugUtilsMessageSeverityFlagsEXT,
    _: vk::DebugUtilsMessageTypeFlagsEXT,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT<'_>,
    findings: *mut c_void,
) -> vk::Bool32 {
    // SAFETY: the layer passes valid data, and the pointer that `messenger` gave it.
    let (findings, id, message) =
        unsafe { (&*findings.cast::<Findings>(), (*data).message_id_name_as_c_str(), (*data).message_as_c_str()) };
    let text = |text: Option<&CStr>| text.unwrap_or_default().to_string_lossy().into_owned();
    let (id, call) = (text(id), findings.call());
    let mut list = findings.list.lock().unwrap_or_else(PoisonError::into_inner);
    match list.iter_mut().find(|finding| finding.id == id) {
        Some(finding) => finding.count += 1,
        None => list.push(Finding { id, message: text(message), call, count: 1 }),
    }
    vk::FALSE
}
