//! Copies a capture with only the kept commands. If it is to be trimmed, all before the trim point becomes frame 1.

use std::ops::Range;
use std::path::Path;

use vkscope_capture_format::{Capture, Record};
use vkscope_extraction::Error;
use vkscope_registry::vk::{self, SubpassContents};
use vkscope_registry::{Arena, Args, Call, Command, Level, args};
use vkscope_state::own_calls::one;
use vkscope_state::{Batch, Cursor, Execution, Recorded, State, Step, Visitor};

use super::Subset;
use super::commands::Kept;
use super::writer::{BatchWriter, encoded};

/// The starts of the names of calls that our own submits replace.
const REPLACED: [&str; 10] = [
    "vkBeginCommandBuffer",
    "vkEndCommandBuffer",
    "vkResetCommand",
    "vkQueueSubmit",
    "vkWaitFor",
    "vkWaitSemaphores",
    "vkResetFences",
    "vkGetFenceStatus",
    "vkGetSemaphoreCounterValue",
    "vkGetQueryPoolResults",
];
/// A program may destroy these between recording and submitting, but our commands are recorded at the submit.
const TOO_EARLY: [&str; 4] =
    ["vkDestroyPipelineLayout", "vkDestroyDescriptorSetLayout", "vkDestroyDescriptorUpdate", "vkDestroyRenderPass"];

struct Rewriter<'r> {
    subset: &'r Subset,
    kept: &'r Kept,
    out: BatchWriter,
    position: usize,
    draws_seen: usize,
    /// The kept commands of the current batch that lie before the trim point.
    carried: Vec<Recorded>,
    has_frame_work: bool,
    failure: Option<Error>,
}

pub fn write(capture: &Capture, subset: &Subset, kept: &Kept, path: &Path) -> Result<(), Error> {
    let out = BatchWriter::create(capture, kept.highest_id, path)?;
    let mut rewriter = Rewriter {
        subset,
        kept,
        out,
        position: 0,
        draws_seen: 0,
        carried: Vec::new(),
        has_frame_work: false,
        failure: None,
    };
    let (mut records, mut arena) = (capture.records(), Arena::default());
    let mut cursor = Cursor::new(capture.summary().snapshot.is_some());
    while let Some((index, record)) = records.next()? {
        if cursor.is_in_snapshot() || rewriter.copies(&record) {
            rewriter.out.file.append(&record, &[])?;
            rewriter.has_frame_work &= record != Record::FrameEnd;
        }
        cursor.visit(index, &record, &mut arena, &mut rewriter)?;
        rewriter.failure.take().map_or_else(|| rewriter.submit(), Err)?;
        let is_done = match subset.keeps_presents_and_queries {
            true => record == Record::FrameEnd && subset.draws.last().is_none_or(|&last| rewriter.draws_seen > last),
            false => !cursor.is_in_snapshot() && kept.commands.last().is_none_or(|&last| rewriter.position > last),
        };
        if is_done {
            break;
        }
    }
    if rewriter.has_frame_work {
        rewriter.out.file.append(&Record::FrameEnd, &[])?;
    }
    Ok(rewriter.out.file.finish().map(drop)?)
}

impl Rewriter<'_> {
    fn is_past_trim_point(&self) -> bool {
        !self.subset.is_trimmed || self.position > self.kept.trim_point
    }

    fn copies(&self, record: &Record<'_>) -> bool {
        match *record {
            Record::Call { command, .. } => Command::by_id(command).is_some_and(|command| match command.name {
                "vkQueuePresentKHR" => self.subset.keeps_presents_and_queries && self.has_frame_work,
                name => {
                    command.level != Level::Recorded
                        && !REPLACED.iter().chain(&TOO_EARLY).any(|it| name.starts_with(it))
                }
            }),
            Record::FrameEnd => self.has_frame_work,
            Record::Outcome { .. } | Record::SourceBlock { .. } => false,
            Record::FrameHash { .. } | Record::MemoryHash { .. } => false,
            _ => true,
        }
    }

    fn submit(&mut self) -> Result<(), Error> {
        self.has_frame_work |= self.out.submit()? && self.is_past_trim_point();
        Ok(())
    }

    fn write_command(&mut self, step: &Step) -> Result<(), Error> {
        let (position, trim_point) = (self.position, self.kept.trim_point);
        if self.subset.is_trimmed && position == trim_point {
            self.out.submit()?;
            self.out.file.append(&Record::FrameEnd, &[])?;
            for command in std::mem::take(&mut self.carried) {
                self.out.command(command.command().id, command.arguments())?;
            }
        }
        let is_kept = self.kept.commands.contains(&position);
        self.carried.extend((is_kept && position < trim_point).then(|| step.recorded.clone()));
        if !is_kept && position >= trim_point {
            return Ok(());
        }
        let parts = self.subset.parts.get(&self.draws_seen).filter(|_| step.draw.is_some());
        let changed =
            parts.and_then(|parts| narrowed(&step.call, parts)).or_else(|| inlined(&step.call)).transpose()?;
        self.out.command(step.call.command.id, changed.as_deref().unwrap_or(step.recorded.arguments()))
    }
}

impl Visitor<Error> for Rewriter<'_> {
    fn batch(&mut self, state: &State, batch: &Batch) {
        self.failure = self.failure.take().or_else(|| self.submit().err());
        self.carried.clear();
        self.out.begin_batch(state, batch);
    }

    fn command(&mut self, _: &State, _: &Execution, step: &Step) {
        self.failure = self.failure.take().or_else(|| self.write_command(step).err());
        self.position += 1;
        self.draws_seen += usize::from(step.draw.is_some());
    }
}

/// The commands of secondary command buffers now stand in the pass itself.
fn inlined(call: &Call) -> Option<Result<Vec<u8>, Error>> {
    let contents = SubpassContents::INLINE;
    Some(match call.args() {
        Args::CmdBeginRenderPass(a) => encoded(args::CmdBeginRenderPass { contents, ..*a }),
        Args::CmdNextSubpass(a) => encoded(args::CmdNextSubpass { contents, ..*a }),
        Args::CmdBeginRenderPass2(a) => {
            let info = vk::SubpassBeginInfo { contents, ..*a.subpass_begin_info.get()? };
            encoded(args::CmdBeginRenderPass2 { subpass_begin_info: one(&info), ..*a })
        }
        Args::CmdNextSubpass2(a) => {
            let info = vk::SubpassBeginInfo { contents, ..*a.subpass_begin_info.get()? };
            encoded(args::CmdNextSubpass2 { subpass_begin_info: one(&info), ..*a })
        }
        Args::CmdBeginRendering(a) => {
            let mut info = *a.rendering_info.get()?;
            info.flags.0 &= !vk::RenderingFlags::CONTENTS_SECONDARY_COMMAND_BUFFERS.0;
            encoded(args::CmdBeginRendering { rendering_info: one(&info), ..*a })
        }
        _ => return None,
    })
}

/// 1 for a command that [`narrowed`] does not take.
pub fn part_count(call: &Call) -> u32 {
    match call.args() {
        Args::CmdDrawMultiEXT(a) => a.draw_count,
        Args::CmdDrawMultiIndexedEXT(a) => a.draw_count,
        Args::CmdDrawIndirect(a) => a.draw_count,
        Args::CmdDrawIndexedIndirect(a) => a.draw_count,
        Args::CmdDrawMeshTasksIndirectEXT(a) => a.draw_count,
        _ => 1,
    }
}

fn narrowed(call: &Call, parts: &Range<u32>) -> Option<Result<Vec<u8>, Error>> {
    let (arena, draw_count, own) = (Arena::default(), parts.len() as u32, parts.start as usize..parts.end as usize);
    // These commands have the same field names.
    macro_rules! indirect {
        ($command:ident, $a:ident) => {{
            let offset = $a.offset.saturating_add(u64::from(parts.start) * u64::from($a.stride));
            encoded(args::$command { offset, draw_count, ..*$a })
        }};
    }
    Some(match call.args() {
        Args::CmdDrawMultiEXT(a) => {
            let (vertex_info, stride) =
                (arena.array(a.vertex_info.get().get(own)?), size_of::<vk::MultiDrawInfoEXT>() as u32);
            encoded(args::CmdDrawMultiEXT { draw_count, vertex_info, stride, ..*a })
        }
        Args::CmdDrawMultiIndexedEXT(a) => {
            let (index_info, stride) =
                (arena.array(a.index_info.get().get(own)?), size_of::<vk::MultiDrawIndexedInfoEXT>() as u32);
            encoded(args::CmdDrawMultiIndexedEXT { draw_count, index_info, stride, ..*a })
        }
        Args::CmdDrawIndirect(a) => indirect!(CmdDrawIndirect, a),
        Args::CmdDrawIndexedIndirect(a) => indirect!(CmdDrawIndexedIndirect, a),
        Args::CmdDrawMeshTasksIndirectEXT(a) => indirect!(CmdDrawMeshTasksIndirectEXT, a),
        _ => return None,
    })
}
