//! Query pools, and which of their queries have a result.

use std::collections::BTreeMap;
use std::ops::Range;

use rangemap::RangeSet;
use vkscope_registry::vk::{self, QueryResultFlags, QueryType};
use vkscope_registry::{Args, args};

use crate::{ActivePass, State};

/// A snapshot keeps each result in both widths, since a driver may wrap or saturate the narrow one.
pub const RESULT_WIDTHS: [QueryResultFlags; 2] = [QueryResultFlags(0), QueryResultFlags::TYPE_64];

#[derive(Clone)]
pub struct QueryPool {
    pub ty: QueryType,
    pub statistics: vk::QueryPipelineStatisticFlags,
    pub count: u32,
    /// The last queue that used it.
    pub queue: Option<vk::QueueId>,
    pub was_reset_by_host: bool,
    available: RangeSet<u32>,
    /// The results that a snapshot gave and no reset has ended, by query and by whether they are 64 bits wide.
    restored: BTreeMap<(u32, bool), Box<[u8]>>,
}

impl QueryPool {
    /// How many numbers one query gives.
    pub fn values(&self) -> usize {
        match self.ty {
            QueryType::PIPELINE_STATISTICS => self.statistics.0.count_ones() as usize,
            QueryType::TRANSFORM_FEEDBACK_STREAM_EXT => 2,
            _ => 1,
        }
    }

    pub fn result_size(&self, flags: QueryResultFlags) -> u64 {
        let values = self.values() as u64 + u64::from(flags.intersects(QueryResultFlags::WITH_AVAILABILITY));
        values * if flags.intersects(QueryResultFlags::TYPE_64) { 8 } else { 4 }
    }

    /// Whether [`values`](Self::values) is true of its type. The others' results are shaped by their create info.
    pub fn has_plain_results(&self) -> bool {
        const SHAPED: [QueryType; 4] = [
            QueryType::PERFORMANCE_QUERY_KHR,
            QueryType::PERFORMANCE_QUERY_INTEL,
            QueryType::RESULT_STATUS_ONLY_KHR,
            QueryType::VIDEO_ENCODE_FEEDBACK_KHR,
        ];
        !SHAPED.contains(&self.ty) && self.values() > 0
    }

    /// The runs among `queries` that have a result once all submitted work is done.
    pub fn available(&self, queries: Range<u32>) -> Vec<Range<u32>> {
        let runs = self.available.overlapping(&queries);
        runs.map(|run| run.start.max(queries.start)..run.end.min(queries.end)).collect()
    }

    /// The values that a snapshot gave a query, in the width that `flags` ask for.
    pub fn restored(&self, query: u32, flags: QueryResultFlags) -> Option<&[u8]> {
        self.restored.get(&(query, flags.intersects(QueryResultFlags::TYPE_64))).map(|values| &**values)
    }

    pub fn has_restored(&self) -> bool {
        !self.restored.is_empty()
    }

    fn set_available(&mut self, first: u32, count: u32, is_available: bool) {
        let queries = first..first.saturating_add(count).min(self.count);
        if queries.is_empty() {
            return;
        }
        while let Some((&key, _)) = self.restored.range((queries.start, false)..(queries.end, false)).next() {
            self.restored.remove(&key);
        }
        if is_available { self.available.insert(queries) } else { self.available.remove(queries) }
    }
}

impl State {
    pub fn query_pool(&self, id: vk::QueryPoolId) -> Option<&QueryPool> {
        self.query_pools.get(&id)
    }

    /// A copy of query results in either form, with its destination as a buffer.
    pub fn query_copy(&self, args: Args) -> Option<args::CmdCopyQueryPoolResults> {
        match args {
            Args::CmdCopyQueryPoolResults(a) => Some(*a),
            Args::CmdCopyQueryPoolResultsToMemoryKHR(a) => {
                let range = a.dst_range.get()?;
                let (dst_buffer, dst_offset) = self.buffer_at(range.address).unwrap_or_default();
                Some(args::CmdCopyQueryPoolResults {
                    command_buffer: a.command_buffer,
                    query_pool: a.query_pool,
                    first_query: a.first_query,
                    query_count: a.query_count,
                    dst_buffer,
                    dst_offset,
                    stride: range.stride,
                    flags: a.query_result_flags,
                })
            }
            _ => None,
        }
    }

    pub fn query_pools(&self) -> impl Iterator<Item = (vk::QueryPoolId, &QueryPool)> {
        self.query_pools.iter().map(|(id, pool)| (*id, pool))
    }

    /// Keeps the values of a query that has ended, as if a snapshot had given them.
    pub fn keep_query_result(&mut self, pool: vk::QueryPoolId, query: u32, width: QueryResultFlags, values: &[u8]) {
        if let Some(pool) = self.query_pools.get_mut(&pool) {
            pool.restored.insert((query, width.intersects(QueryResultFlags::TYPE_64)), values.into());
        }
    }

    /// Takes results from a snapshot. Those that the call does not hold whole are passed over.
    pub fn restore_query_results(&mut self, call: &args::GetQueryPoolResults) {
        let Some(pool) = self.query_pools.get_mut(&call.query_pool).filter(|pool| pool.has_plain_results()) else {
            return;
        };
        let is_wide = call.flags.intersects(QueryResultFlags::TYPE_64);
        let size = pool.result_size(RESULT_WIDTHS[usize::from(is_wide)]);
        let results = call.data.chunks_exact(size as usize).take(call.query_count as usize);
        for (query, values) in (call.first_query..pool.count).zip(results).filter(|_| call.stride == size) {
            pool.available.insert(query..query + 1);
            pool.restored.insert((query, is_wide), values.into());
        }
    }

    pub(crate) fn track_query_pools(&mut self, args: Args) -> Option<()> {
        match args {
            Args::CreateQueryPool(a) => {
                let info = a.create_info.get()?;
                let pool = QueryPool {
                    ty: info.query_type,
                    statistics: info.pipeline_statistics,
                    count: info.query_count,
                    queue: None,
                    was_reset_by_host: false,
                    available: RangeSet::new(),
                    restored: BTreeMap::new(),
                };
                self.query_pools.insert(*a.query_pool.get()?, pool);
            }
            Args::ResetQueryPool(a) => {
                let pool = self.query_pools.get_mut(&a.query_pool)?;
                pool.was_reset_by_host = true;
                pool.set_available(a.first_query, a.query_count, false);
            }
            _ => {}
        }
        Some(())
    }

    pub(crate) fn follow_queries(&mut self, queue: vk::QueueId, pass: Option<&ActivePass>, args: Args) {
        let Some((id, first, count)) = changed_queries(pass, args) else { return };
        if let Some(pool) = self.query_pools.get_mut(&id) {
            pool.queue = Some(queue);
            pool.set_available(first, count, !matches!(args, Args::CmdResetQueryPool(_)));
        }
    }
}

/// The pool, the first and the number of the queries that a command resets or gives a result.
pub(crate) fn changed_queries(pass: Option<&ActivePass>, args: Args) -> Option<(vk::QueryPoolId, u32, u32)> {
    let views = || pass.map_or(1, |pass| pass.view_mask.count_ones().max(1));
    Some(match args {
        Args::CmdEndQuery(a) => (a.query_pool, a.query, views()),
        Args::CmdEndQueryIndexedEXT(a) => (a.query_pool, a.query, views()),
        Args::CmdWriteTimestamp(a) => (a.query_pool, a.query, views()),
        Args::CmdWriteTimestamp2(a) => (a.query_pool, a.query, views()),
        Args::CmdWriteAccelerationStructuresPropertiesKHR(a) => {
            (a.query_pool, a.first_query, a.acceleration_structure_count)
        }
        Args::CmdWriteMicromapsPropertiesEXT(a) => (a.query_pool, a.first_query, a.micromap_count),
        Args::CmdResetQueryPool(a) => (a.query_pool, a.first_query, a.query_count),
        _ => return None,
    })
}
