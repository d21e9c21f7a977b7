//! Queries that are active when a pass is split or a command buffer is submitted early, and those whose results come
//! from a snapshot.
//!
//! A query cannot be begun twice, so each later part is counted by one of our own. Where the program copies the result
//! to a buffer, the parts are added.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use ash::vk as raw;
use vkscope_registry::args::CmdCopyQueryPoolResults;
use vkscope_registry::vk::{self, QueryResultFlags};
use vkscope_state::{QueryPool, RESULT_WIDTHS, State};

use crate::Error;
use crate::device::Device;
use crate::gpu::Gpu;
use crate::objects::Owned;

pub struct ActiveQuery {
    pub pool: vk::QueryPoolId,
    pub query: u32,
    pub flags: vk::QueryControlFlags,
    /// The transform feedback stream, if it was begun with one.
    pub stream: Option<u32>,
    /// How many views the pass that it was begun in has; none if it was begun outside.
    pub views: Option<u32>,
    /// Where it is counting now.
    pub counter: (raw::QueryPool, u32),
}

impl ActiveQuery {
    pub fn begin(&self, device: &Device, commands: raw::CommandBuffer) {
        let (flags, (pool, query)) = (raw::QueryControlFlags::from_raw(self.flags.0), self.counter);
        // SAFETY: the counter has been reset, and the program began such a query in this scope.
        unsafe {
            match self.stream {
                Some(stream) => {
                    (device.transform_feedback.cmd_begin_query_indexed_ext)(commands, pool, query, flags, stream)
                }
                None => device.raw.cmd_begin_query(commands, pool, query, flags),
            }
        }
    }

    pub fn end(&self, device: &Device, commands: raw::CommandBuffer) {
        let (pool, query) = self.counter;
        // SAFETY: the counter is active in this scope.
        unsafe {
            match self.stream {
                Some(stream) => (device.transform_feedback.cmd_end_query_indexed_ext)(commands, pool, query, stream),
                None => device.raw.cmd_end_query(commands, pool, query),
            }
        }
    }
}

/// The later parts of each query, each a pool with as many queries as there are views.
#[derive(Default)]
pub struct QueryParts(BTreeMap<(vk::QueryPoolId, u32), Vec<(Owned, u32)>>);

impl QueryParts {
    /// Points the query at a fresh counter. This must be recorded outside any pass.
    pub fn add(
        &mut self,
        device: &Rc<Device>,
        state: &State,
        commands: raw::CommandBuffer,
        query: &mut ActiveQuery,
    ) -> Result<(), Error> {
        let (like, count) = (describe(state, query.pool)?, query.views.unwrap_or(1));
        let info = raw::QueryPoolCreateInfo::default()
            .query_type(raw::QueryType::from_raw(like.ty.0))
            .pipeline_statistics(raw::QueryPipelineStatisticFlags::from_raw(like.statistics.0))
            .query_count(count);
        // SAFETY: the program made a pool like this one.
        let pool = Owned::new(device, unsafe { device.raw.create_query_pool(&info, None) }?);
        // SAFETY: the pool is new.
        unsafe { device.raw.cmd_reset_query_pool(commands, pool.get(), 0, count) };
        query.counter = (pool.get(), 0);
        self.0.entry((query.pool, query.query)).or_default().push((pool, count));
        Ok(())
    }

    /// Returns the parts of queries that are reset or destroyed, which the device may still be using.
    pub fn take(&mut self, pool: vk::QueryPoolId, queries: Range<u32>) -> Vec<Vec<(Owned, u32)>> {
        self.among(pool, queries).into_iter().filter_map(|query| self.0.remove(&(pool, query))).collect()
    }

    pub fn split_among(&self, copy: &CmdCopyQueryPoolResults) -> Vec<u32> {
        self.among(copy.query_pool, copy.first_query..copy.first_query.saturating_add(copy.query_count))
    }

    fn among(&self, pool: vk::QueryPoolId, queries: Range<u32>) -> Vec<u32> {
        self.0.range((pool, queries.start)..(pool, queries.end)).map(|((_, query), _)| *query).collect()
    }
}

fn describe(state: &State, pool: vk::QueryPoolId) -> Result<&QueryPool, Error> {
    state.query_pool(pool).ok_or_else(|| Error::Capture(format!("there is no query pool {}", pool.0)))
}

/// Room for `count` values of 64 bits, which the driver has filled as `flags` ask.
fn read_result(
    device: &Device,
    pool: raw::QueryPool,
    query: u32,
    count: usize,
    flags: QueryResultFlags,
) -> Result<Vec<u64>, Error> {
    let mut values = vec![0u64; count];
    let (size, flags) = (size_of_val(&values[..]), raw::QueryResultFlags::from_raw(flags.0));
    let (read, data) = (device.raw.fp_v1_0().get_query_pool_results, values.as_mut_ptr().cast());
    // SAFETY: there is room for one query's values.
    unsafe { read(device.raw.handle(), pool, query, 1, size, data, size as u64, flags) }.result()?;
    Ok(values)
}

impl Gpu {
    /// Does the work of a copy from a pool of which some results are a snapshot's.
    pub fn copy_restored_results(
        &mut self,
        state: &State,
        pool: &QueryPool,
        copy: &CmdCopyQueryPoolResults,
    ) -> Result<(), Error> {
        let (flags, size) = (copy.flags, pool.result_size(copy.flags));
        let end = u64::from(copy.query_count.saturating_sub(1)).saturating_mul(copy.stride).saturating_add(size);
        let fits = state.buffer(copy.dst_buffer).is_some_and(|of| copy.dst_offset.saturating_add(end) <= of.size);
        if !fits || copy.first_query.saturating_add(copy.query_count) > pool.count {
            return Err(Error::Capture(
                "its queries are outside their pool, or their results outside the buffer".into(),
            ));
        }
        let (source, buffer) = (self.objects.handles.get(copy.query_pool)?, self.objects.handles.get(copy.dst_buffer)?);
        // The program's barriers name the stage of copies, which is not that of updates.
        self.submissions.barrier(&[])?;
        let (commands, device) = (self.submissions.commands()?, &self.objects.device.raw);
        for skipped in 0..copy.query_count {
            let (query, offset) = (copy.first_query + skipped, copy.dst_offset + u64::from(skipped) * copy.stride);
            let Some(values) = pool.restored(query, flags) else {
                let flags = raw::QueryResultFlags::from_raw(flags.0);
                // SAFETY: this is a part of the program's own copy.
                unsafe {
                    device.cmd_copy_query_pool_results(commands, source, query, 1, buffer, offset, copy.stride, flags)
                };
                continue;
            };
            let mut bytes = [values, &1u64.to_le_bytes()].concat();
            // The availability follows the values, if it was asked for.
            bytes.truncate(size as usize);
            // SAFETY: the program's own copy writes these very bytes.
            unsafe { device.cmd_update_buffer(commands, buffer, offset, &bytes) };
        }
        self.submissions.barrier(&[])
    }

    /// The values of a query that has ended, in the width that `flags` ask for. The device must be idle.
    pub fn query_result(
        &self,
        state: &State,
        id: vk::QueryPoolId,
        query: u32,
        flags: QueryResultFlags,
    ) -> Result<Vec<u8>, Error> {
        let pool = describe(state, id)?;
        if let Some(values) = pool.restored(query, flags) {
            return Ok(values.to_vec());
        }
        let values = read_result(&self.objects.device, self.objects.handles.get(id)?, query, pool.values(), flags)?;
        Ok(values.iter().flat_map(|value| value.to_ne_bytes()).take(pool.result_size(flags) as usize).collect())
    }

    /// The sum of the parts of a query, which must all have run, in the width that `flags` ask for.
    fn query_sum(
        &self,
        state: &State,
        id: vk::QueryPoolId,
        query: u32,
        flags: QueryResultFlags,
    ) -> Result<Vec<u8>, Error> {
        let mut sums = vec![0u64; describe(state, id)?.values()];
        let parts = self.query_parts.0.get(&(id, query)).into_iter().flatten();
        let parts = parts.flat_map(|(pool, count)| (0..*count).map(|view| (pool.get(), view)));
        for (pool, query) in parts.chain([(self.objects.handles.get(id)?, query)]) {
            let wide = QueryResultFlags::TYPE_64 | QueryResultFlags::WAIT;
            let values = read_result(&self.objects.device, pool, query, sums.len(), wide)?;
            sums.iter_mut().zip(values).for_each(|(sum, value)| *sum = sum.wrapping_add(value));
        }
        let width = if flags.intersects(QueryResultFlags::TYPE_64) { 8 } else { 4 };
        Ok(sums.iter().flat_map(|sum| sum.to_le_bytes().into_iter().take(width)).collect())
    }

    /// Moves the result of each query that has ended into the state, where a checkpoint keeps it. The device must be
    /// idle.
    pub fn keep_query_results(&mut self, state: &mut State) -> Result<(), Error> {
        let ended = state.query_pools().flat_map(|(id, pool)| {
            let unkept = pool.available(0..pool.count).into_iter().flatten();
            unkept.filter(|query| pool.restored(*query, RESULT_WIDTHS[0]).is_none()).map(move |query| (id, query))
        });
        for (id, query) in Vec::from_iter(ended) {
            let is_split = self.query_parts.0.contains_key(&(id, query));
            let read = if is_split { Self::query_sum } else { Self::query_result };
            for width in RESULT_WIDTHS {
                let values = read(self, state, id, query, width)?;
                state.keep_query_result(id, query, width, &values);
            }
            self.query_parts.0.remove(&(id, query));
        }
        Ok(())
    }

    /// Resets the driver's queries to match a state in which every result is kept. The device must be idle.
    pub fn reset_queries(&mut self, state: &State) -> Result<(), Error> {
        self.query_parts = QueryParts::default();
        for (id, pool) in state.query_pools() {
            let (commands, handle) = (self.submissions.commands()?, self.objects.handles.get(id)?);
            // SAFETY: no pass and no query is active, and the pool has that many.
            unsafe { self.objects.device.raw.cmd_reset_query_pool(commands, handle, 0, pool.count) };
        }
        Ok(())
    }

    /// Overwrites what the copy wrote for a split query with the sum of its parts, which must all have run.
    pub fn write_query_sum(&mut self, state: &State, copy: &CmdCopyQueryPoolResults, query: u32) -> Result<(), Error> {
        let (device, bytes) = (self.objects.device.clone(), self.query_sum(state, copy.query_pool, query, copy.flags)?);
        let offset = copy.dst_offset.wrapping_add(u64::from(query - copy.first_query).wrapping_mul(copy.stride));
        let (commands, buffer) = (self.submissions.commands()?, self.objects.handles.get(copy.dst_buffer)?);
        // SAFETY: the program's own copy writes these very bytes.
        unsafe { device.raw.cmd_update_buffer(commands, buffer, offset, &bytes) };
        Ok(())
    }
}
