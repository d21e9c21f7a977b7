//! A test double for what the layer knows of a program's objects.

use std::cell::RefCell;

use vkscope_registry::{Command, Context, Encoded, RawCall, Role, SubpassTargets, TemplateEntry, vk};

pub const HOST_COPY_BYTES: usize = 3;

/// Each handle is its own id.
#[derive(Default)]
pub struct Program {
    pub template: Vec<TemplateEntry>,
    pub unknown_structures: RefCell<Vec<i32>>,
}

impl Program {
    /// # Safety
    /// `arguments` are those of `command`.
    pub unsafe fn encode(&self, command: &'static Command, arguments: *mut u8) -> Vec<u8> {
        // SAFETY: by the contract above.
        self.encode_raw(&unsafe { RawCall::new(command, arguments) })
    }

    pub fn encode_raw(&self, call: &RawCall) -> Vec<u8> {
        let mut encoded = Encoded::default();
        call.encode(self, true, &mut encoded).unwrap_or_else(|error| panic!("{error}"));
        encoded.bytes
    }
}

impl Context for Program {
    fn id(&self, _: vk::ObjectType, handle: u64, _: Role) -> u64 {
        handle
    }

    fn unknown_structure(&self, tag: vk::StructureType) {
        self.unknown_structures.borrow_mut().push(tag.0);
    }

    fn is_secondary(&self, _: vk::CommandBufferId) -> bool {
        true
    }

    fn subpass_targets(&self, _: vk::RenderPassId, _: u32) -> Option<SubpassTargets> {
        Some(SubpassTargets { color: true, depth_stencil: true })
    }

    fn template_entries(&self, _: vk::DescriptorUpdateTemplateId) -> Option<Vec<TemplateEntry>> {
        Some(self.template.clone())
    }

    fn host_copy_size(&self, _: vk::ImageId, _: vk::HostImageCopyFlags, _: &vk::MemoryToImageCopy) -> Option<usize> {
        Some(HOST_COPY_BYTES)
    }
}
