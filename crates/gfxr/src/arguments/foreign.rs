//! Pointers of which we keep only the address, while GFXReconstruct also writes what they lead to.

use std::ptr;

use vkscope_registry::builder::FieldContext;
use vkscope_registry::vk::{self, LayerSettingTypeEXT as Setting, Structure};

use super::{Reader, Result, integer};

/// The user data and five functions.
const ALLOCATOR_BYTES: usize = 6 * 8;
/// The fixed fields of Windows' `SECURITY_DESCRIPTOR` and `ACL`.
const SECURITY_DESCRIPTOR_BYTES: usize = 4;
const ACL_BYTES: usize = 8;

impl Reader<'_> {
    pub(super) fn address(&mut self, place: FieldContext) -> Result<u64> {
        match place.field.name {
            "pAllocator" => self.pass_over(ALLOCATOR_BYTES),
            // The wide string that names a Win32 handle.
            "name" => self.pass_over(2),
            "pAttributes" => self.security_attributes(),
            "pValues" => self.setting_values(place),
            "pHostPointer" if ptr::eq(place.owner.layout, vk::ImageToMemoryCopy::layout()) && !self.is_early => {
                self.pass_over(1)
            }
            _ => self.u64(),
        }
    }

    /// Reads a pointer to elements of this size, and gives its address.
    fn pass_over(&mut self, size: usize) -> Result<u64> {
        let pointer = self.pointer()?;
        self.take(pointer.count.unwrap_or(0).saturating_mul(size))?;
        Ok(pointer.address)
    }

    fn security_attributes(&mut self) -> Result<u64> {
        let attributes = self.pointer()?;
        if attributes.count.is_some() {
            let _length = self.u32()?;
            if self.pointer()?.count.is_some() {
                self.take(SECURITY_DESCRIPTOR_BYTES)?;
                // The owner, the group, and two lists.
                for size in [1, 1, ACL_BYTES, ACL_BYTES] {
                    self.pass_over(size)?;
                }
            }
            let _inherits = self.u32()?;
        }
        Ok(attributes.address)
    }

    fn setting_values(&mut self, place: FieldContext) -> Result<u64> {
        match Setting(integer(place.owner, "type")) {
            _ if self.is_early => self.pass_over(1),
            Setting::INT64_EXT | Setting::UINT64_EXT | Setting::FLOAT64_EXT => self.pass_over(8),
            Setting::STRING_EXT => {
                let strings = self.pointer()?;
                (0..strings.count.unwrap_or(0)).try_for_each(|_| self.pass_over(1).map(drop))?;
                Ok(strings.address)
            }
            _ => self.pass_over(4),
        }
    }
}
