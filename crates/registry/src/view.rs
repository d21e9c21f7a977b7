//! Pointers that are safe to follow, because only the decoder makes them.
//!
//! The decoder puts each array's length in the word before its first element, so reading one never depends on a count
//! that the file or a caller could have changed.

use std::borrow::Cow;
use std::ffi::CStr;
use std::marker::PhantomData;
use std::ops::Deref;
use std::ptr;

use crate::table::Layout;
use crate::vk::{ObjectType, StructureType};

/// A Vulkan struct whose pointers live for `'a`.
///
/// # Safety
/// `layout` describes `Self`.
pub unsafe trait Structure<'a>: Copy + 'a {
    fn layout() -> &'static Layout;

    /// All zeros but for its `sType`.
    fn empty() -> Self {
        // SAFETY: zeros are valid in every field of a Vulkan struct, and one with a tag starts with it.
        unsafe {
            let mut value: Self = std::mem::zeroed();
            if let Some(tag) = Self::layout().tag {
                ptr::from_mut(&mut value).cast::<StructureType>().write(tag);
            }
            value
        }
    }
}

pub trait Handle: Copy {
    const KIND: ObjectType;

    fn id(self) -> u64;

    fn is_null(self) -> bool {
        self.id() == 0
    }

    fn non_null(self) -> Option<Self> {
        (!self.is_null()).then_some(self)
    }
}

#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bool(pub u32);

impl Bool {
    pub fn get(self) -> bool {
        self.0 != 0
    }
}

/// A pointer into the captured process: a callback, a window, an allocator.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Address(pub usize);

/// A null array is empty.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Array<'a, T>(*const T, PhantomData<&'a T>);

impl<'a, T> Array<'a, T> {
    pub const NULL: Self = Self(ptr::null(), PhantomData);

    /// For the arguments of a [`RawCall`](crate::RawCall).
    ///
    /// # Safety
    /// The array has no length before it, so it is only reached through [`Array::raw`].
    pub unsafe fn from_raw(first: *const T) -> Self {
        Self(first, PhantomData)
    }

    pub fn get(self) -> &'a [T] {
        if self.0.is_null() {
            return &[];
        }
        // SAFETY: the decoder made this array, with its length before it.
        unsafe { std::slice::from_raw_parts(self.0, decoded_length(self.0.cast())) }
    }

    /// # Safety
    /// The array is a decoded one, and no other reference to its elements is in use.
    pub unsafe fn get_mut(self) -> &'a mut [T] {
        if self.0.is_null() {
            return &mut [];
        }
        // SAFETY: the elements are in an arena; the rest is by the contract above.
        unsafe { std::slice::from_raw_parts_mut(self.0.cast_mut(), decoded_length(self.0.cast())) }
    }

    /// The only way into an array of a [`RawCall`](crate::RawCall).
    pub fn raw(self) -> *const T {
        self.0
    }
}

impl<T: Copy> Deref for Array<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.get()
    }
}

/// # Safety
/// `array` is one that the decoder made.
pub(crate) unsafe fn decoded_length(array: *const u8) -> usize {
    // SAFETY: by the contract above.
    unsafe { array.cast::<u64>().sub(1).read() as usize }
}

#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Pointer<'a, T>(*const T, PhantomData<&'a T>);

impl<'a, T> Pointer<'a, T> {
    pub const NULL: Self = Self(ptr::null(), PhantomData);

    /// For the arguments of a [`RawCall`](crate::RawCall).
    ///
    /// # Safety
    /// `target` is null, or valid for as long as the result is used.
    pub unsafe fn from_raw(target: *const T) -> Self {
        Self(target, PhantomData)
    }

    pub fn get(self) -> Option<&'a T> {
        // SAFETY: the decoder made the pointer, into an arena that lives for `'a`.
        unsafe { self.0.as_ref() }
    }

    pub fn raw(self) -> *const T {
        self.0
    }
}

#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Text<'a>(*const std::ffi::c_char, PhantomData<&'a CStr>);

impl<'a> Text<'a> {
    pub fn c_str(self) -> Option<&'a CStr> {
        // SAFETY: the decoder ends each string with a zero.
        (!self.0.is_null()).then(|| unsafe { CStr::from_ptr(self.0) })
    }

    pub fn get(self) -> Option<Cow<'a, str>> {
        self.c_str().map(CStr::to_string_lossy)
    }
}

/// The start of every struct that can be chained.
#[repr(C)]
pub(crate) struct Link {
    pub tag: StructureType,
    pub next: *const Link,
}

/// A `pNext` chain.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Next<'a>(*const Link, PhantomData<&'a Link>);

impl<'a> Next<'a> {
    pub const NULL: Self = Self(ptr::null(), PhantomData);

    /// No real chain is this long, so one that is has a cycle.
    pub const MOST: usize = 1024;

    pub(crate) fn from_raw(first: *const Link) -> Self {
        Self(first, PhantomData)
    }

    /// A chain that starts with `first`.
    ///
    /// # Safety
    /// `first` has an `sType`, and is valid for as long as the result is used.
    pub unsafe fn to<T: Structure<'a>>(first: *const T) -> Self {
        Self::from_raw(first.cast())
    }

    pub(crate) fn links(self) -> impl Iterator<Item = &'a Link> {
        // SAFETY: each link is null or the start of a struct that lives for `'a`.
        let follow = |link: *const Link| unsafe { link.as_ref() };
        std::iter::successors(follow(self.0), move |link| follow(link.next)).take(Self::MOST)
    }

    pub fn find<T: Structure<'a>>(self) -> Option<&'a T> {
        let link = self.links().find(|link| Some(link.tag) == T::layout().tag)?;
        // SAFETY: the tag tells the type.
        Some(unsafe { &*ptr::from_ref(link).cast() })
    }

    /// Changes the struct of this type, if the chain has one.
    ///
    /// # Safety
    /// The chain is a decoded one, and no reference into it is in use.
    pub unsafe fn change<T: Structure<'a>>(self, change: impl FnOnce(&mut T)) {
        let mut link = self.0.cast_mut();
        // SAFETY: the links are in an arena, and the tag tells the type.
        unsafe {
            while !link.is_null() && Some((*link).tag) != T::layout().tag {
                link = (*link).next.cast_mut();
            }
            link.cast::<T>().as_mut().map(change);
        }
    }

    /// Each struct of the chain that the registry knows, and where it is.
    pub fn structures(self) -> impl Iterator<Item = (&'static Layout, *const u8)> {
        self.links().filter_map(|link| Some((Layout::tagged(link.tag)?, ptr::from_ref(link).cast())))
    }

    pub fn raw(self) -> *const std::ffi::c_void {
        self.0.cast()
    }
}
