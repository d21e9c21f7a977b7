//! What the encoder is told about the program's objects.

use vkscope_registry::{Context, Role, SubpassTargets, TemplateEntry, vk};

use crate::ids::{Remembered, Scope};
use crate::recorder::Recorder;

/// Some lookups take the model's lock, so nothing may be encoded while that is held.
pub struct Objects<'r> {
    pub recorder: &'r Recorder,
    pub scope: Scope,
    pub remembered: &'r Remembered,
}

impl Context for Objects<'_> {
    fn id(&self, kind: vk::ObjectType, handle: u64, role: Role) -> u64 {
        let (ids, key) = (&self.recorder.ids, self.scope.key(kind, handle));
        if role == Role::Used { ids.used(key, self.remembered) } else { ids.id(key, role) }
    }

    fn unknown_structure(&self, tag: vk::StructureType) {
        self.recorder.note(format!("a pNext struct with the unknown sType {} was left out of the capture", tag.0));
    }

    fn is_secondary(&self, command_buffer: vk::CommandBufferId) -> bool {
        self.recorder.model().cursor.state.is_secondary(command_buffer)
    }

    fn subpass_targets(&self, pass: vk::RenderPassId, subpass: u32) -> Option<SubpassTargets> {
        self.recorder.model().cursor.state.subpass_targets(pass, subpass)
    }

    fn template_entries(&self, template: vk::DescriptorUpdateTemplateId) -> Option<Vec<TemplateEntry>> {
        self.recorder.templates.get(&template.0).as_deref().cloned()
    }

    fn host_copy_size(
        &self,
        image: vk::ImageId,
        flags: vk::HostImageCopyFlags,
        region: &vk::MemoryToImageCopy,
    ) -> Option<usize> {
        self.recorder.model().cursor.state.host_copy_size(image, flags, region)
    }
}
