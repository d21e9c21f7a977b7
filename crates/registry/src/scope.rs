//! What the walker knows at one struct of a call: the structs around it, and the program's objects.

use crate::table::{Layout, Length, Role};
use crate::vk::{self, ObjectType, Structure};

pub type TemplateEntry = vk::DescriptorUpdateTemplateEntry;

/// What the walker must be told about the objects of the program whose call it encodes.
pub trait Context {
    /// The id of a handle that is not null, or 0 if it names no object.
    fn id(&self, kind: ObjectType, handle: u64, role: Role) -> u64;
    /// A struct that the registry does not have was left out of its chain.
    fn unknown_structure(&self, tag: vk::StructureType);
    fn is_secondary(&self, command_buffer: vk::CommandBufferId) -> bool;
    fn subpass_targets(&self, pass: vk::RenderPassId, subpass: u32) -> Option<SubpassTargets>;
    fn template_entries(&self, template: vk::DescriptorUpdateTemplateId) -> Option<Vec<TemplateEntry>>;
    /// The bytes of host memory that a host image copy reads.
    fn host_copy_size(
        &self,
        image: vk::ImageId,
        flags: vk::HostImageCopyFlags,
        region: &vk::MemoryToImageCopy,
    ) -> Option<usize>;
}

/// For arguments whose handles are ids already, and that need nothing else to be known.
pub struct SameIds;

impl Context for SameIds {
    fn id(&self, _: ObjectType, id: u64, _: Role) -> u64 {
        id
    }

    fn unknown_structure(&self, _: vk::StructureType) {}

    fn is_secondary(&self, _: vk::CommandBufferId) -> bool {
        false
    }

    fn subpass_targets(&self, _: vk::RenderPassId, _: u32) -> Option<SubpassTargets> {
        None
    }

    fn template_entries(&self, _: vk::DescriptorUpdateTemplateId) -> Option<Vec<TemplateEntry>> {
        None
    }

    fn host_copy_size(&self, _: vk::ImageId, _: vk::HostImageCopyFlags, _: &vk::MemoryToImageCopy) -> Option<usize> {
        None
    }
}

#[derive(Clone, Copy, Default)]
pub struct SubpassTargets {
    pub color: bool,
    pub depth_stencil: bool,
}

/// A struct being walked, inside those that lead to it.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'s> {
    pub layout: &'s Layout,
    pub base: *const u8,
    pub parent: Option<&'s Scope<'s>>,
    pub context: Option<&'s dyn Context>,
    pub role: Role,
    pub has_outputs: bool,
    pub is_decoded: bool,
    /// The chain is written flat by its head, so its links leave their own `pNext` out.
    pub is_link: bool,
}

impl<'s> Scope<'s> {
    /// # Safety
    /// `base` is a value of `layout`: a valid one of a program if there is a context, else a decoded one.
    pub unsafe fn root(
        layout: &'s Layout,
        base: *const u8,
        context: Option<&'s dyn Context>,
        has_outputs: bool,
    ) -> Self {
        let is_decoded = context.is_none();
        Self { layout, base, parent: None, context, role: Role::Used, has_outputs, is_decoded, is_link: false }
    }

    /// # Safety
    /// `base` is a decoded value of `layout`.
    pub unsafe fn imported(layout: &'s Layout, base: *const u8, context: &'s dyn Context, has_outputs: bool) -> Self {
        // SAFETY: by the contract above; the decoder has checked the counts that rules go by.
        Self { is_decoded: true, ..unsafe { Self::root(layout, base, Some(context), has_outputs) } }
    }

    pub fn enter(&'s self, layout: &'s Layout, base: *const u8, role: Role) -> Self {
        Self { layout, base, parent: Some(self), role, is_link: false, ..*self }
    }

    /// The nearest struct of this type, this one included.
    pub fn enclosing<T: Structure<'s>>(&self) -> Option<&'s T> {
        self.find(T::layout())
    }

    /// `T` must be the type that `layout` describes.
    pub fn find<T>(&self, layout: &Layout) -> Option<&'s T> {
        let scope =
            std::iter::successors(Some(self), |scope| scope.parent).find(|scope| std::ptr::eq(scope.layout, layout))?;
        // SAFETY: a scope's base is a value of its layout.
        Some(unsafe { &*scope.base.cast() })
    }

    pub fn sibling<T>(&self, position: u8) -> T {
        // SAFETY: the tables name only fields of this layout, and callers ask for the field's type.
        unsafe { self.layout.fields[usize::from(position)].read(self.base) }
    }

    pub fn length(&self, length: Length) -> Option<usize> {
        // SAFETY: a scope's base is a value of its layout.
        unsafe { length.read(self.layout, self.base) }
    }
}
