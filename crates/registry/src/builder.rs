//! Builds arguments in C layout, for the readers of each encoding of them.
//!
//! The input is untrusted. Every length is checked against the bytes that remain, an allocation budget and the count
//! that a driver would use.

use std::ptr;

use crate::arena::Arena;
use crate::table::{Field, Layout, Length, Role, Shape};
use crate::view::decoded_length;

/// Structs inside structs. The deepest real call has about eight.
const MAX_DEPTH: usize = 32;

/// Decoded arguments may be this much larger than their bytes, which is more than the sparsest real struct is.
const MAX_GROWTH: usize = 128;
const FREE_BYTES: usize = 1 << 20;
/// Of an array of anything but bytes. The longest real ones, of descriptors, have a million elements.
const MAX_ELEMENTS: usize = 1 << 24;

/// The memory of one call's arguments. Each error is a sentence about the call.
#[derive(Clone)]
pub struct Builder<'a> {
    pub(crate) arena: &'a Arena,
    input_bytes: usize,
    budget: usize,
    depth: usize,
}

impl<'a> Builder<'a> {
    /// `input_bytes` is the size of the encoded arguments.
    pub fn new(arena: &'a Arena, input_bytes: usize) -> Self {
        let budget = input_bytes.saturating_mul(MAX_GROWTH).saturating_add(FREE_BYTES);
        Self { arena, input_bytes, budget, depth: 0 }
    }

    /// Zeroed room for an array, which knows its length.
    #[inline]
    pub fn allocate(&mut self, count: usize, size: usize) -> Result<*mut u8, String> {
        let bytes = count.saturating_mul(size);
        if count > MAX_ELEMENTS && size > 1 {
            return Err(format!("an array has {count} elements, and the limit is {MAX_ELEMENTS}"));
        }
        if count > self.input_bytes.max(1) || bytes > self.budget {
            return Err(format!("an array of {count} elements is longer than the call could hold"));
        }
        self.budget -= bytes;
        self.arena.try_allocate(count, bytes).ok_or_else(|| format!("no memory is left for {bytes} bytes"))
    }

    /// A copy with a zero after it.
    #[inline]
    pub fn text(&mut self, bytes: &[u8]) -> Result<*mut u8, String> {
        let room = self.allocate(bytes.len(), 1)?;
        // SAFETY: the room is new, and large enough.
        unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), room, bytes.len()) };
        Ok(room)
    }

    #[inline]
    pub fn begin_struct(&mut self) -> Result<(), String> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(format!("structs are nested more than {MAX_DEPTH} deep")) } else { Ok(()) }
    }

    /// Holds the arrays of a struct against the counts that a driver would go by.
    ///
    /// # Safety
    /// The struct is complete, and each of its pointers is null or came from this builder.
    pub unsafe fn end_struct(&mut self, owner: Owner, is_for_driver: bool) -> Result<(), String> {
        self.depth -= 1;
        for field in owner.layout.fields {
            let length = match field.shape {
                Shape::Array(length) | Shape::Strided { length, .. } | Shape::Nested { outer: length, .. } => length,
                Shape::Pointer => Length::Always(1),
                Shape::Value | Shape::Fixed { .. } => continue,
            };
            // SAFETY: by the contract above.
            let (counted, found) = unsafe {
                let array = field.read::<*const u8>(owner.base);
                (length.read(owner.layout, owner.base), (!array.is_null()).then(|| decoded_length(array)))
            };
            match (counted, found) {
                (Some(counted), Some(found)) if counted != found => {
                    return Err(format!("{} has {found} elements, but its count says {counted}", field.name));
                }
                (Some(1..), None) if field.required && is_for_driver => {
                    return Err(format!("{} is null", field.name));
                }
                _ => {}
            }
            if let Shape::Strided { stride, .. } = field.shape {
                // The elements were recorded without their gaps.
                // SAFETY: a stride is a 32-bit field of the same struct.
                unsafe { owner.place(&owner.layout.fields[usize::from(stride)]).store(field.ty.size() as u32) };
            }
        }
        Ok(())
    }
}

/// A struct being filled.
#[derive(Clone, Copy)]
pub struct Owner {
    pub layout: &'static Layout,
    pub base: *mut u8,
    pub role: Role,
}

impl Owner {
    #[inline]
    pub fn place(self, field: &'static Field) -> FieldContext {
        let role = if field.role == Role::Used { self.role } else { field.role };
        FieldContext { owner: self, field, at: self.base.wrapping_add(field.offset), role }
    }

    /// # Safety
    /// `base` points at a value of `layout`, whose field at this position is an enumeration.
    pub unsafe fn selector(self, position: u8) -> (&'static Field, i32) {
        let field = &self.layout.fields[usize::from(position)];
        // SAFETY: by the contract above.
        (field, unsafe { field.read(self.base) })
    }
}

/// Where a field, or one of its elements, goes.
#[derive(Clone, Copy)]
pub struct FieldContext {
    pub owner: Owner,
    pub field: &'static Field,
    pub at: *mut u8,
    pub role: Role,
}

impl FieldContext {
    /// # Safety
    /// There is room for a `T` at this place.
    #[inline]
    pub unsafe fn store<T>(self, value: T) {
        // SAFETY: by the contract above.
        unsafe { self.at.cast::<T>().write_unaligned(value) }
    }

    /// The struct or union at this place.
    #[inline]
    pub fn inner(self, layout: &'static Layout) -> Owner {
        Owner { layout, base: self.at, role: self.role }
    }

    /// For an array inside a struct.
    pub fn check_capacity(self, count: usize, capacity: usize) -> Result<(), String> {
        let too_long = || format!("{} has {count} elements, but room for {capacity}", self.field.name);
        if count <= capacity { Ok(()) } else { Err(too_long()) }
    }
}
