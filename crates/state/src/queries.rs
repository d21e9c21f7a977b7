//! Query pools.

use vkscope_api::Args;
use vkscope_api::vk::{self, QueryResultFlags, QueryType};

use crate::State;

#[derive(Clone, Copy)]
pub struct QueryPool {
    pub ty: QueryType,
    pub statistics: vk::QueryPipelineStatisticFlags,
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
}

impl State {
    pub fn query_pool(&self, id: vk::QueryPoolId) -> Option<&QueryPool> {
        self.query_pools.get(&id)
    }

    pub(crate) fn track_query_pools(&mut self, args: Args) {
        if let Args::CreateQueryPool(a) = args
            && let (Some(info), Some(id)) = (a.create_info.get(), a.query_pool.get())
        {
            self.query_pools.insert(*id, QueryPool { ty: info.query_type, statistics: info.pipeline_statistics });
        }
    }
}
