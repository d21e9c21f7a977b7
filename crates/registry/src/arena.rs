//! The memory of decoded calls.

use std::ptr;

use bumpalo::Bump;

use crate::view::Array;

/// Holds decoded calls until it is reset.
#[derive(Default)]
pub struct Arena(Bump);

impl Arena {
    pub fn reset(&mut self) {
        self.0.reset();
    }

    /// A copy that lives as long as the decoded calls, laid out as their arrays are.
    pub fn array<T: Copy>(&self, values: &[T]) -> Array<'_, T> {
        const { assert!(align_of::<T>() <= 8) };
        let first = self.allocate(values.len(), size_of_val(values)).cast::<T>();
        // SAFETY: the room is new, aligned and large enough, and has its length before it.
        unsafe {
            ptr::copy_nonoverlapping(values.as_ptr(), first, values.len());
            Array::from_raw(first)
        }
    }

    /// As [`array`](Self::array), at an address that is a multiple of 16.
    pub fn bytes_aligned_to_16(&self, bytes: &[u8]) -> Array<'_, u8> {
        let words = self.0.alloc_slice_fill_copy(bytes.len() / 8 + 3, 0u64);
        // The length comes first, so it is the word after it that must be aligned.
        let skipped = usize::from(words.as_ptr().addr().is_multiple_of(16));
        let first = Self::counted(&mut words[skipped..], bytes.len());
        // SAFETY: the room is new and large enough, and has its length before it.
        unsafe {
            ptr::copy_nonoverlapping(bytes.as_ptr(), first, bytes.len());
            Array::from_raw(first)
        }
    }

    pub(crate) fn copy<T: Copy>(&self, values: &[T]) -> &[T] {
        self.0.alloc_slice_copy(values)
    }

    /// Zeroed room for `bytes` and a terminator, with `count` before it.
    #[inline]
    pub(crate) fn allocate(&self, count: usize, bytes: usize) -> *mut u8 {
        Self::counted(self.0.alloc_slice_fill_copy(bytes / 8 + 2, 0), count)
    }

    /// For a size that a file has chosen.
    #[inline]
    pub(crate) fn try_allocate(&self, count: usize, bytes: usize) -> Option<*mut u8> {
        Some(Self::counted(self.0.try_alloc_slice_fill_copy(bytes / 8 + 2, 0).ok()?, count))
    }

    #[inline]
    fn counted(words: &mut [u64], count: usize) -> *mut u8 {
        words[0] = count as u64;
        words.as_mut_ptr().wrapping_add(1).cast()
    }
}
