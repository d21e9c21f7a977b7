//! Vulkan's arrays, lists and chains.

use std::ffi::c_void;
use std::{ptr, slice};

use ash::vk;

pub unsafe fn array<'a, T>(first: *const T, count: u32) -> &'a [T] {
    if first.is_null() { &[] } else { slice::from_raw_parts(first, count as usize) }
}

pub unsafe fn chained<'a, T: vk::TaggedStructure>(chain: *const c_void) -> Option<&'a mut T> {
    let mut link: *mut vk::BaseOutStructure = chain.cast_mut().cast();
    while link.as_ref()?.s_type != T::STRUCTURE_TYPE {
        link = (*link).p_next;
    }
    link.cast::<T>().as_mut()
}

/// Answers a call that enumerates, with those of the driver's items that are `kept`.
pub unsafe fn answer_with_some<T: Clone + Default>(
    ask: impl Fn(*mut u32, *mut T) -> vk::Result,
    kept: impl Fn(&T) -> bool,
    count: *mut u32,
    items: *mut T,
) -> vk::Result {
    let mut offered = 0;
    let result = ask(&mut offered, ptr::null_mut());
    let mut all = vec![T::default(); offered as usize];
    if let Err(error) = result.result().and_then(|()| ask(&mut offered, all.as_mut_ptr()).result()) {
        return error;
    }
    all.retain(kept);
    *count = if items.is_null() { all.len() as u32 } else { (all.len() as u32).min(*count) };
    if !items.is_null() {
        items.copy_from(all.as_ptr(), *count as usize);
    }
    if (*count as usize) < all.len() { vk::Result::INCOMPLETE } else { vk::Result::SUCCESS }
}
