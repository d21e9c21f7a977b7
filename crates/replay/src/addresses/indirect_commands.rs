//! Private copies of indirect and device-generated commands that hold addresses.

use ash::vk::BufferUsageFlags as Usage;
use rustc_hash::FxHashSet;
use vkscope_registry::table::{Layout, Type};
use vkscope_registry::vk::{self, IndirectCommandsTokenTypeEXT as Token};
use vkscope_registry::{Args, Call};
use vkscope_state::State;

use super::private_copies::{number_at, untranslatable};
use crate::memory::OwnBuffer;
use crate::recorder::Recorder;
use crate::{Error, Map};

/// The layouts of generated commands that hold addresses.
#[derive(Default)]
pub struct CommandLayouts {
    /// The stride, and each token with its offset.
    by_id: Map<u64, (usize, Vec<(Token, usize)>)>,
    /// Those whose sequences push data or choose a pipeline.
    pub(super) changing_mappings: FxHashSet<vk::IndirectCommandsLayoutIdEXT>,
    /// By the address of the preprocessed commands. Their execution must name the same copy.
    pub(super) preprocessed: Map<u64, (Map<u64, u64>, Vec<OwnBuffer>)>,
}

impl CommandLayouts {
    pub fn note(&mut self, call: &Call) -> Result<(), Error> {
        use vk::IndirectCommandsTokenTypeNV as Older;
        match call.args() {
            Args::CreateIndirectCommandsLayoutEXT(a) => {
                let (Some(info), Some(id)) = (a.create_info.get(), a.indirect_commands_layout.get()) else {
                    return Ok(());
                };
                let changes =
                    info.tokens.iter().any(|of| [Token::PUSH_DATA_EXT, Token::EXECUTION_SET_EXT].contains(&of.ty));
                self.changing_mappings.extend(changes.then_some(*id));
                let tokens =
                    info.tokens.iter().filter(|of| of.ty == Token::TRACE_RAYS2_EXT || begins_with_address(of.ty));
                let tokens = Vec::from_iter(tokens.map(|token| (token.ty, token.offset as usize)));
                self.by_id.extend((!tokens.is_empty()).then_some((id.0, (info.indirect_stride as usize, tokens))));
            }
            Args::CreateIndirectCommandsLayoutNV(a) => {
                let mut tokens = a.create_info.get().into_iter().flat_map(|info| info.tokens.get());
                if tokens.any(|of| {
                    [Older::INDEX_BUFFER_NV, Older::VERTEX_BUFFER_NV, Older::PIPELINE_NV].contains(&of.token_type)
                }) {
                    return Err(untranslatable());
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn begins_with_address(token: Token) -> bool {
    let counted = [Token::DRAW_COUNT_EXT, Token::DRAW_INDEXED_COUNT_EXT, Token::DRAW_MESH_TASKS_COUNT_EXT];
    counted.contains(&token)
        || [Token::DRAW_MESH_TASKS_COUNT_NV_EXT, Token::INDEX_BUFFER_EXT, Token::VERTEX_BUFFER_EXT].contains(&token)
}

impl Recorder<'_> {
    pub(super) fn copy_commands(
        &mut self,
        state: &State,
        address: u64,
        size: u64,
        stride: u64,
        of: &Layout,
    ) -> Result<(), Error> {
        let mut bytes = self.read_address(state, address, size)?;
        for start in (0..bytes.len()).step_by(stride.max(1) as usize) {
            for field in of.fields.iter().filter(|field| matches!(field.ty, Type::DeviceAddress)) {
                self.translate_at(&mut bytes, start + field.offset);
            }
        }
        self.redirect(address, &bytes, Usage::INDIRECT_BUFFER)
    }

    pub(super) fn copy_sequences(
        &mut self,
        state: &State,
        pipeline: Option<vk::PipelineId>,
        info: &vk::GeneratedCommandsInfoEXT,
    ) -> Result<(), Error> {
        let layouts = &self.gpu.objects.command_layouts.by_id;
        let Some((stride, tokens)) = layouts.get(&info.indirect_commands_layout.0).cloned() else { return Ok(()) };
        let mut bytes = self.read_address(state, info.indirect_address, info.indirect_address_size)?;
        let count = match info.sequence_count_address {
            0 => info.max_sequence_count,
            address => info.max_sequence_count.min(number_at(&self.read_address(state, address, 4)?, 0) as u32),
        };
        for start in (0..bytes.len()).step_by(stride.max(1)).take(count as usize) {
            for &(token, offset) in &tokens {
                if begins_with_address(token) {
                    self.translate_at(&mut bytes, start + offset);
                } else {
                    self.translate_trace_command(state, pipeline, bytes.get_mut(start + offset..).unwrap_or_default())?;
                }
            }
        }
        self.redirect(info.indirect_address, &bytes, Usage::INDIRECT_BUFFER)
    }
}
