//! Changes to the program's arguments, made in copies: the originals may be read-only, or shared between threads.

use std::alloc;
use std::ptr;

use bumpalo::Bump;
use vkscope_registry::table::Layout;
use vkscope_registry::vk::{self, Next, Pointer, Structure};

/// `VkLayerInstanceCreateInfo` and `VkLayerDeviceCreateInfo`, which the registry does not have.
#[repr(C)]
pub struct LoaderInfo<L> {
    pub tag: vk::StructureType,
    pub next: *mut Self,
    pub function: u32,
    pub link: *const L,
}

/// The start of every struct that can be chained.
#[repr(C)]
struct Link {
    tag: vk::StructureType,
    next: *const Link,
}

#[derive(Default)]
pub struct Copies(Bump);

impl Copies {
    pub fn keep<'a, T: Copy>(&'a self, value: T) -> Pointer<'a, T> {
        // SAFETY: the value lives as long as `self`.
        unsafe { Pointer::from_raw(self.0.alloc(value)) }
    }

    pub fn keep_all<'a, T: Copy>(&'a self, values: &[T]) -> vk::Array<'a, T> {
        // SAFETY: as above; only the driver reads the array.
        unsafe { vk::Array::from_raw(self.0.alloc_slice_copy(values).as_ptr()) }
    }

    /// Replaces `chain` with a copy in which the struct of this type, if there is one, is changed. Fails if a struct of
    /// unknown size comes before that one.
    pub fn change<'a, T: Structure<'a>>(&'a self, chain: &mut Next<'a>, change: impl FnOnce(&mut T)) -> Option<()> {
        let Some(original) = chain.find::<T>() else { return Some(()) };
        let changed = self.0.alloc(*original);
        change(changed);
        let mut first = chain.raw().cast::<Link>();
        let mut place = &raw mut first;
        // SAFETY: each link up to `original` is a struct of the size that its tag tells. Only copies are written.
        unsafe {
            while *place != ptr::from_ref(original).cast() {
                let size = match (**place).tag {
                    vk::StructureType::LOADER_DEVICE_CREATE_INFO => size_of::<LoaderInfo<()>>(),
                    tag => Layout::tagged(tag)?.size,
                };
                let copy = self.0.alloc_layout(alloc::Layout::from_size_align(size, align_of::<u64>()).ok()?).as_ptr();
                ptr::copy_nonoverlapping((*place).cast(), copy, size);
                *place = copy.cast();
                place = &raw mut (*copy.cast::<Link>()).next;
            }
            *place = ptr::from_mut(changed).cast();
            *chain = Next::to(first.cast::<T>());
        }
        Some(())
    }
}

/// Changes the struct of this type in a chain that the driver has just filled in.
///
/// # Safety
/// The program passed the chain to be written.
pub unsafe fn amend<'a, T: Structure<'a>>(chain: Next<'a>, change: impl FnOnce(&mut T)) {
    if let Some((_, at)) = chain.structures().find(|(layout, _)| ptr::eq(*layout, T::layout())) {
        // SAFETY: the layout tells the type.
        change(unsafe { &mut *at.cast_mut().cast() });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_chain_keeps_its_other_structs_and_the_original_is_untouched() {
        let last = vk::ExternalMemoryImageCreateInfo::empty();
        let (stencil, first);
        // SAFETY: all three live to the end of the test.
        let original = unsafe {
            stencil = vk::ImageStencilUsageCreateInfo { next: Next::to(&last), ..Structure::empty() };
            first = vk::ImageFormatListCreateInfo { next: Next::to(&stencil), ..Structure::empty() };
            Next::to(&first)
        };
        let (copies, mut chain) = (Copies::default(), original);
        let widen = |info: &mut vk::ImageStencilUsageCreateInfo| info.stencil_usage.0 = 1;
        copies.change(&mut chain, widen).unwrap();

        let usage = |chain: Next| chain.find::<vk::ImageStencilUsageCreateInfo>().unwrap().stencil_usage.0;
        let names = |chain: Next| Vec::from_iter(chain.structures().map(|(layout, _)| layout.name));
        assert_eq!((usage(original), usage(chain)), (0, 1));
        assert_eq!(names(chain), names(original));
    }
}
