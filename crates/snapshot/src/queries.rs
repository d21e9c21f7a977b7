//! Which queries have a result.
//!
//! Vulkan has no way to give a query its result back. So a stage resets each pool, and runs those queries that the
//! frames copy around nothing: then the copy does not wait for ever.

use std::ops::Range;

use rangemap::RangeSet;
use vkscope_api::{Args, args, vk};
use vkscope_format::Writer;
use vkscope_state::{Execution, State};

use crate::kept::write_call;
use crate::prologue::Prologue;
use crate::{Error, Map};

#[derive(Default)]
pub struct Queries(Map<vk::QueryPoolId, Pool>);

struct Pool {
    device: vk::DeviceId,
    count: u32,
    /// The last queue that used it.
    queue: Option<vk::QueueId>,
    was_reset_by_host: bool,
    available: RangeSet<u32>,
}

/// The queries that a command resets.
pub fn reset_by(args: Args) -> Option<(vk::QueryPoolId, Range<u32>)> {
    match args {
        Args::ResetQueryPool(&args::ResetQueryPool { query_pool, first_query, query_count, .. })
        | Args::CmdResetQueryPool(&args::CmdResetQueryPool { query_pool, first_query, query_count, .. }) => {
            Some((query_pool, span(first_query, query_count)?))
        }
        _ => None,
    }
}

pub fn span(first: u32, count: u32) -> Option<Range<u32>> {
    Some(first..first.saturating_add(count)).filter(|span| !span.is_empty())
}

impl Queries {
    pub fn follow_host(&mut self, args: Args) -> Option<()> {
        if let Args::CreateQueryPool(a) = args {
            let (device, count) = (a.device, a.create_info.get()?.query_count);
            let pool = Pool { device, count, queue: None, was_reset_by_host: false, available: RangeSet::new() };
            self.0.insert(*a.query_pool.get()?, pool);
        }
        let (id, queries) = reset_by(args)?;
        let pool = self.0.get_mut(&id)?;
        pool.was_reset_by_host = true;
        pool.available.remove(queries);
        Some(())
    }

    pub fn follow(&mut self, queue: vk::QueueId, execution: &Execution, args: Args) {
        let views = || execution.pass().map_or(1, |pass| pass.view_mask.count_ones().max(1));
        let (id, first, count) = match args {
            Args::CmdEndQuery(a) => (a.query_pool, a.query, views()),
            Args::CmdEndQueryIndexedEXT(a) => (a.query_pool, a.query, views()),
            Args::CmdWriteTimestamp(a) => (a.query_pool, a.query, views()),
            Args::CmdWriteTimestamp2(a) => (a.query_pool, a.query, views()),
            Args::CmdWriteAccelerationStructuresPropertiesKHR(a) => {
                (a.query_pool, a.first_query, a.acceleration_structure_count)
            }
            Args::CmdResetQueryPool(a) => (a.query_pool, a.first_query, a.query_count),
            _ => return,
        };
        let Some(pool) = self.0.get_mut(&id) else { return };
        pool.queue = Some(queue);
        match (span(first, count.min(pool.count.saturating_sub(first))), args) {
            (Some(queries), Args::CmdResetQueryPool(_)) => pool.available.remove(queries),
            (Some(queries), _) => pool.available.insert(queries),
            (None, _) => {}
        }
    }

    pub fn forget(&mut self, id: u64) {
        self.0.remove(&vk::QueryPoolId(id));
    }

    pub fn queue(&self, pool: vk::QueryPoolId) -> Option<vk::QueueId> {
        self.0.get(&pool)?.queue
    }

    /// Those among `queries` that have a result.
    pub fn available(&self, pool: vk::QueryPoolId, queries: &Range<u32>) -> Vec<Range<u32>> {
        let overlapping = self.0.get(&pool).into_iter().flat_map(|pool| pool.available.overlapping(queries));
        overlapping.map(|run| run.start.max(queries.start)..run.end.min(queries.end)).collect()
    }

    /// Resets the pool, and gives a result to the queries that are `copied`.
    pub fn restore(
        &self,
        state: &State,
        query_pool: vk::QueryPoolId,
        copied: Option<&RangeSet<u32>>,
        prologue: &mut Prologue,
        out: &mut Writer,
    ) -> Result<(), Error> {
        let Some(pool) = self.0.get(&query_pool) else { return Ok(()) };
        let (device, first_query, query_count) = (pool.device, 0, pool.count);
        let Some(queue) = pool.queue else {
            let reset = args::ResetQueryPool { device, query_pool, first_query, query_count };
            return if pool.was_reset_by_host { write_call(reset, out) } else { Ok(()) };
        };
        let command_buffer = prologue.on(queue, out)?;
        write_call(args::CmdResetQueryPool { command_buffer, query_pool, first_query, query_count }, out)?;
        for query in copied.into_iter().flat_map(|copied| copied.iter()).cloned().flatten() {
            match state.query_pool(query_pool).map(|pool| pool.ty) {
                Some(vk::QueryType::TIMESTAMP) => {
                    let pipeline_stage = vk::PipelineStageFlags::TOP_OF_PIPE;
                    write_call(args::CmdWriteTimestamp { command_buffer, pipeline_stage, query_pool, query }, out)?;
                }
                Some(ty) if can_run_empty(ty) => {
                    let flags = Default::default();
                    write_call(args::CmdBeginQuery { command_buffer, query_pool, query, flags }, out)?;
                    write_call(args::CmdEndQuery { command_buffer, query_pool, query }, out)?;
                }
                ty => return Err(Error::Query { pool: query_pool.0, ty: ty.unwrap_or_default() }),
            }
        }
        Ok(())
    }
}

fn can_run_empty(ty: vk::QueryType) -> bool {
    use vk::QueryType as Type;
    [
        Type::OCCLUSION,
        Type::PIPELINE_STATISTICS,
        Type::TRANSFORM_FEEDBACK_STREAM_EXT,
        Type::PRIMITIVES_GENERATED_EXT,
        Type::MESH_PRIMITIVES_GENERATED_EXT,
    ]
    .contains(&ty)
}
