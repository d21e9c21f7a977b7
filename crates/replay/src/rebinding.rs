//! The commands that would bind again all that a command buffer has bound.
//!
//! A later command that sets the same thing replaces the earlier, so the list does not grow with the draws.

use vkscope_registry::table::{Shape, Type};
use vkscope_registry::{Args, Arguments, Call, Task, args, vk};
use vkscope_state::Recorded;

use crate::Map;

#[derive(Clone, Default)]
pub struct Rebinding {
    latest: Map<(u32, Vec<u64>), (u64, Recorded)>,
    count: u64,
}

impl Rebinding {
    /// A secondary command buffer goes on with its pass, and with what belongs to that. It also inherits the heaps.
    pub fn start_command_buffer(&mut self, is_in_pass: bool) {
        self.latest.retain(|_, (_, command)| is_in_pass && belongs_to_pass(command) || binds_heap(command));
    }

    pub fn note(&mut self, recorded: &Recorded, call: &Call) {
        let name = call.command.name;
        let brackets =
            ["vkCmdBegin", "vkCmdEnd", "vkCmdInsert", "vkCmdDebug"].iter().any(|verb| name.starts_with(verb));
        if call.command.task == Task::State && !brackets && !sets_empty_range(call) {
            self.count += 1;
            self.latest.insert(
                (call.command.id, place(call).unwrap_or_else(|| vec![self.count])),
                (self.count, recorded.clone()),
            );
        }
    }

    /// In the order in which they were recorded.
    pub fn commands(&self) -> Vec<Recorded> {
        let mut commands: Vec<_> = self.latest.values().collect();
        commands.sort_unstable_by_key(|(order, _)| *order);
        commands.into_iter().map(|(_, recorded)| recorded.clone()).collect()
    }
}

/// Zink sets the state of 0 attachments, which does nothing and is not valid.
fn sets_empty_range(call: &Call) -> bool {
    let fields = call.command.layout.fields;
    let first = fields.iter().position(|field| field.name.starts_with("first"));
    let count =
        first.map(|first| first + 1).filter(|&next| fields.get(next).is_some_and(|it| it.name.ends_with("Count")));
    count.and_then(|count| call.word(count)) == Some(0)
}

/// What a command sets, as opposed to the value that it sets it to. None if that is not known.
fn place(call: &Call) -> Option<Vec<u64>> {
    let written = |writes: &[vk::WriteDescriptorSet], whose: u64, set: u32| {
        let places =
            writes.iter().flat_map(|write| [write.dst_binding, write.dst_array_element, write.descriptor_count]);
        places.chain([set]).map(u64::from).chain([whose]).collect()
    };
    Some(match call.args() {
        Args::CmdBindShadersEXT(a) => a.stages.iter().map(|stage| stage.0.into()).collect(),
        Args::CmdPushConstants(a) => [a.stage_flags.0, a.offset, a.size].map(u64::from).into(),
        Args::CmdPushConstants2(a) => {
            a.push_constants_info.get().map(|of| [of.stage_flags.0, of.offset, of.size].map(u64::from))?.into()
        }
        Args::CmdPushDataEXT(a) => a.push_data_info.get().map(|of| vec![of.offset.into(), of.data.size as u64])?,
        Args::CmdBindDescriptorSets2(a) => a
            .bind_descriptor_sets_info
            .get()
            .map(|of| [of.stage_flags.0, of.first_set, of.descriptor_set_count].map(u64::from))?
            .into(),
        Args::CmdPushDescriptorSet(a) => written(&a.descriptor_writes, a.pipeline_bind_point.0 as u64, a.set),
        Args::CmdPushDescriptorSet2(a) => a
            .push_descriptor_set_info
            .get()
            .map(|of| written(&of.descriptor_writes, of.stage_flags.0.into(), of.set))?,
        Args::CmdPushDescriptorSetWithTemplate(a) => vec![a.descriptor_update_template.0],
        Args::CmdPushDescriptorSetWithTemplate2(a) => {
            vec![a.push_descriptor_set_with_template_info.get()?.descriptor_update_template.0]
        }
        Args::CmdSetDescriptorBufferOffsets2EXT(a) => a
            .set_descriptor_buffer_offsets_info
            .get()
            .map(|of| [of.stage_flags.0, of.first_set, of.set_count].map(u64::from))?
            .into(),
        Args::CmdBindResourceHeapEXT(_)
        | Args::CmdBindSamplerHeapEXT(_)
        | Args::CmdSetDepthBias2EXT(_)
        | Args::CmdSetSampleLocationsEXT(_)
        | Args::CmdSetRenderingAttachmentLocations(_)
        | Args::CmdSetRenderingInputAttachmentIndices(_) => Vec::new(),
        // Optional arrays: a later bind without them leaves the earlier strides in place.
        Args::CmdBindVertexBuffers2(a) => {
            [a.first_binding, a.binding_count, a.strides.len() as u32].map(u64::from).into()
        }
        _ => {
            let fields = call.command.layout.fields;
            if fields
                .iter()
                .any(|field| matches!((field.shape, field.ty), (Shape::Pointer, Type::Struct(of)) if of.tag.is_some()))
            {
                return None;
            }
            let is_place = |name: &str| {
                name.starts_with("first")
                    || name.ends_with("Count")
                    || ["pipelineBindPoint", "faceMask", "set"].contains(&name)
            };
            (0..fields.len())
                .filter(|position| is_place(fields[*position].name))
                .filter_map(|position| call.word(position))
                .map(u64::from)
                .collect()
        }
    })
}

/// State that the start of dynamic rendering resets.
pub(crate) fn belongs_to_pass(recorded: &Recorded) -> bool {
    recorded.command().name.starts_with("vkCmdSetRendering")
}

fn binds_heap(recorded: &Recorded) -> bool {
    [args::CmdBindResourceHeapEXT::ID, args::CmdBindSamplerHeapEXT::ID].contains(&recorded.command().id)
}
