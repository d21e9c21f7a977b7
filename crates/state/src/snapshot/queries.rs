//! The results that queries have at a trim point.
//!
//! Vulkan has no way to give a query its result back. So a snapshot resets each pool, and holds the results as the
//! answer to a `vkGetQueryPoolResults`. A replay writes those wherever the frames copy them.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::{RESULT_WIDTHS, State};
use rangemap::RangeSet;
use vkscope_capture_format::{Record, Writer};
use vkscope_registry::{Arena, Args, Arguments, args, vk};

use crate::snapshot::kept::{encode, write_call};
use crate::snapshot::prologue::Prologue;
use crate::snapshot::{Error, Map};

#[derive(Default)]
pub struct Queries {
    /// The queries that have a result at the trim point, and that the frames copy.
    pub copied: BTreeMap<vk::QueryPoolId, RangeSet<u32>>,
    /// The queries among them that the frames copy before they record a reset. They may be submitted in another order.
    copied_first: Map<vk::QueryPoolId, RangeSet<u32>>,
    reset: Map<vk::QueryPoolId, RangeSet<u32>>,
    /// By pool, query and whether the values are 64 bits wide.
    results: Map<(vk::QueryPoolId, u32, bool), Box<[u8]>>,
}

fn span(first: u32, count: u32) -> Option<Range<u32>> {
    Some(first..first.saturating_add(count)).filter(|span| !span.is_empty())
}

fn is_wide(flags: vk::QueryResultFlags) -> bool {
    flags.intersects(vk::QueryResultFlags::TYPE_64)
}

impl Queries {
    /// Takes a call of the frames. `state` is the state at the trim point.
    pub fn follow(&mut self, state: &State, args: Args) -> Option<()> {
        match args {
            Args::ResetQueryPool(&args::ResetQueryPool { query_pool, first_query, query_count, .. })
            | Args::CmdResetQueryPool(&args::CmdResetQueryPool { query_pool, first_query, query_count, .. }) => {
                self.reset.entry(query_pool).or_default().insert(span(first_query, query_count)?);
            }
            other => {
                let a = state.query_copy(other)?;
                for old in state.query_pool(a.query_pool)?.available(span(a.first_query, a.query_count)?) {
                    let reset = self.reset.entry(a.query_pool).or_default();
                    self.copied_first.entry(a.query_pool).or_default().extend(reset.gaps(&old));
                    self.copied.entry(a.query_pool).or_default().insert(old);
                }
            }
        }
        Some(())
    }

    /// Takes the tightly packed results of the queries from `first` on.
    pub fn add_results(
        &mut self,
        state: &State,
        id: vk::QueryPoolId,
        first: u32,
        flags: vk::QueryResultFlags,
        data: &[u8],
    ) {
        let pool = state.query_pool(id).filter(|pool| pool.has_plain_results());
        let Some((pool, copied)) = pool.zip(self.copied.get(&id)) else { return };
        let results = (first..pool.count).zip(data.chunks_exact(pool.result_size(flags) as usize));
        for (query, values) in results.filter(|(query, _)| copied.contains(query)) {
            self.results.insert((id, query, is_wide(flags)), values.into());
        }
    }

    pub fn reset(
        state: &State,
        query_pool: vk::QueryPoolId,
        prologue: &mut Prologue,
        out: &mut Writer,
    ) -> Result<(), Error> {
        let Some(pool) = state.query_pool(query_pool) else { return Ok(()) };
        let (device, first_query, query_count) = (state.device_of(query_pool.0).unwrap_or_default(), 0, pool.count);
        match pool.queue {
            Some(queue) => {
                let command_buffer = prologue.on(queue, out)?;
                write_call(args::CmdResetQueryPool { command_buffer, query_pool, first_query, query_count }, out)
            }
            None if pool.was_reset_by_host => {
                write_call(args::ResetQueryPool { device, query_pool, first_query, query_count }, out)
            }
            None => Ok(()),
        }
    }

    /// Call this after the resets have run.
    pub fn write_results(&self, state: &State, out: &mut Writer) -> Result<(), Error> {
        for (&query_pool, copied) in &self.copied {
            let Some(pool) = state.query_pool(query_pool) else { continue };
            for (queries, flags) in copied.iter().flat_map(|run| RESULT_WIDTHS.map(|flags| (run, flags))) {
                let results = queries.clone().map(|query| self.results.get(&(query_pool, query, is_wide(flags))));
                let Some(results) = results.map(|values| Some(&**values?)).collect::<Option<Vec<_>>>() else {
                    if self.copied_first.get(&query_pool).is_some_and(|first| first.overlaps(queries)) {
                        return Err(Error::Query { pool: query_pool.0, ty: pool.ty });
                    }
                    continue;
                };
                let (arena, data) = (Arena::default(), results.concat());
                let answer = args::GetQueryPoolResults {
                    device: state.device_of(query_pool.0).unwrap_or_default(),
                    query_pool,
                    first_query: queries.start,
                    query_count: queries.end - queries.start,
                    data_size: data.len(),
                    data: arena.array(&data),
                    stride: pool.result_size(flags),
                    flags,
                    result: vk::Result::SUCCESS,
                };
                out.append(
                    &Record::Query { command: args::GetQueryPoolResults::ID, arguments: &encode(answer)? },
                    &[],
                )?;
            }
        }
        Ok(())
    }
}
