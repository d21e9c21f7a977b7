//! Queries of our own around a draw: its time, its pipeline statistics and its samples.

use std::rc::Rc;

use ash::vk::{self as raw, QueryPipelineStatisticFlags as Statistics, QueryType};

use crate::device::Device;
use crate::objects::Owned;
use crate::recorder::Recorder;
use crate::{Draw, Error, Map, Probe, Variant};

/// A new pool has to be reset outside any pass, so pools are large.
const QUERIES_IN_A_POOL: u32 = 1024;

/// In the order of their bits.
pub const STATISTICS: [&str; 11] = [
    "input_vertices",
    "input_primitives",
    "vertex_invocations",
    "geometry_invocations",
    "geometry_primitives",
    "clipping_invocations",
    "clipping_primitives",
    "fragment_invocations",
    "tessellation_patches",
    "tessellation_invocations",
    "compute_invocations",
];

/// What the device could not measure is missing.
#[derive(Clone, Default)]
pub struct Measurement {
    pub nanoseconds: Option<f64>,
    pub samples_passed: Option<u64>,
    /// As in [`STATISTICS`].
    pub statistics: [Option<u64>; STATISTICS.len()],
}

/// A range of consecutive queries.
struct Slots {
    pool: Rc<Owned>,
    first: u32,
    count: u32,
    statistics: Statistics,
}

/// A measurement that has begun.
pub struct ProfileQuery {
    clock: Option<Slots>,
    samples: Option<Slots>,
    statistics: Option<Slots>,
    /// Why something is not measured.
    pub gaps: Vec<String>,
}

#[derive(Default)]
pub struct ProfileQueries {
    /// The latest pool of each kind, and how many of its queries are taken.
    pools: Map<(QueryType, Statistics), (Rc<Owned>, u32)>,
    /// How many passes and subpasses have begun.
    pub passes: u64,
}

impl Slots {
    /// The device must be done with them.
    fn results(&self, device: &Device) -> Result<Vec<u64>, Error> {
        let each = self.statistics.as_raw().count_ones().max(1) as usize;
        let mut values = vec![0u64; each * self.count as usize];
        let (get, flags) = (device.raw.fp_v1_0().get_query_pool_results, raw::QueryResultFlags::TYPE_64);
        let (size, room, flags) =
            (size_of_val(&values[..]), values.as_mut_ptr().cast(), flags | raw::QueryResultFlags::WAIT);
        // SAFETY: there is room for these queries' values.
        unsafe {
            get(device.raw.handle(), self.pool.get(), self.first, self.count, size, room, 8 * each as u64, flags)
        }
        .result()?;
        Ok(values)
    }
}

impl Recorder<'_> {
    fn slots(&mut self, kind: QueryType, statistics: Statistics, count: u32) -> Result<Slots, Error> {
        let latest = self.gpu.profile_queries.pools.remove(&(kind, statistics));
        let (pool, first) = match latest.filter(|(_, taken)| taken + count <= QUERIES_IN_A_POOL) {
            Some(latest) => latest,
            None => {
                self.interrupt()?;
                let (commands, device) = (self.gpu.submissions.commands()?, &self.gpu.objects.device);
                let info = raw::QueryPoolCreateInfo::default().query_type(kind).pipeline_statistics(statistics);
                // SAFETY: the caller has seen that the device has such queries, and no pass is active.
                unsafe {
                    let pool =
                        Owned::new(device, device.raw.create_query_pool(&info.query_count(QUERIES_IN_A_POOL), None)?);
                    device.raw.cmd_reset_query_pool(commands, pool.get(), 0, QUERIES_IN_A_POOL);
                    (Rc::new(pool), 0)
                }
            }
        };
        self.gpu.submissions.keep(pool.clone());
        self.gpu.profile_queries.pools.insert((kind, statistics), (pool.clone(), first + count));
        Ok(Slots { pool, first, count, statistics })
    }
}

impl Probe<'_, '_> {
    /// The pass or subpass that is active: a number that no other has, and the call that began it.
    pub fn pass(&self) -> Option<(u64, vkscope_capture_format::CallIndex)> {
        Some((self.recorder.gpu.profile_queries.passes, self.recorder.pass.as_ref()?.began.index()))
    }

    /// The left, top, width and height of the active pass's render area.
    pub fn render_area(&self) -> Option<(i32, i32, u32, u32)> {
        let area = self.recorder.pass.as_ref()?.pass.area;
        Some((area.offset.x, area.offset.y, area.extent.width, area.extent.height))
    }

    /// The location of the shader's output that goes to a colour attachment, if any does.
    pub fn output_location(&self, attachment: u32) -> Option<u32> {
        let (arena, remapping) = (vkscope_registry::Arena::default(), self.recorder.attachment_locations());
        let call =
            remapping.and_then(|of| vkscope_registry::Call::decode(of.command().id, of.arguments(), &arena).ok());
        let Some(vkscope_registry::Args::CmdSetRenderingAttachmentLocations(a)) = call.map(|call| call.args()) else {
            return Some(attachment);
        };
        let location = a.location_info.get()?.color_attachment_locations.iter().copied().nth(attachment as usize);
        Some(location.unwrap_or(attachment)).filter(|location| *location != raw::ATTACHMENT_UNUSED)
    }

    /// How many views the active pass has.
    pub fn views(&self) -> u32 {
        self.recorder.pass.as_ref().map_or(1, |split| split.pass.view_mask.count_ones().max(1))
    }

    pub fn is_multiview(&self) -> bool {
        self.recorder.pass.as_ref().is_some_and(|split| split.pass.view_mask != 0)
    }

    /// Queues `work` to run in order with the receivers of measurements.
    pub fn afterwards(&mut self, work: impl FnOnce() + 'static) {
        self.recorder.gpu.submissions.afterwards(Box::new(|_| {
            work();
            Ok(())
        }));
    }

    /// Like [`draw_also`](Self::draw_also), and the receiver later gets how many samples passed. Without
    /// `occlusionQueryPrecise` that is 0 or 1.
    pub fn count_samples(&mut self, variant: &Variant, receiver: impl FnOnce(u64) + 'static) -> Result<(), Error> {
        if self.is_skipped() {
            receiver(0);
            return Ok(());
        }
        let (state, device) = (self.state, self.recorder.gpu.objects.device.clone());
        let is_precise = self.has_feature("occlusionQueryPrecise");
        let flags = if is_precise { raw::QueryControlFlags::PRECISE } else { Default::default() };
        let slots = self.recorder.slots(QueryType::OCCLUSION, Statistics::empty(), self.views())?;
        // SAFETY: the queries have been reset, and none of the program's is active.
        let around = |commands, side| unsafe {
            match side {
                0 => device.raw.cmd_begin_query(commands, slots.pool.get(), slots.first, flags),
                _ => device.raw.cmd_end_query(commands, slots.pool.get(), slots.first),
            }
        };
        self.recorder.uncounted(|recorder| recorder.draw_variant(state, variant, around))?;
        self.recorder.gpu.submissions.afterwards(Box::new(move |device| {
            // With several views, lavapipe 22 puts the sum in the first query and never finishes the others.
            let counts = slots.results(device).or_else(|_| Slots { count: 1, ..slots }.results(device))?;
            receiver(counts.iter().sum::<u64>().min(if is_precise { u64::MAX } else { 1 }));
            Ok(())
        }));
        Ok(())
    }

    /// Call this last in `before_draw`, and [`end_query`](Self::end_query) first in `after_draw`.
    ///
    /// The draw gets a pass of its own between two barriers. So the time is this draw's alone, even on a device that
    /// rasterizes only when a pass ends.
    pub fn begin_query(&mut self, draw: &Draw) -> Result<ProfileQuery, Error> {
        self.recorder.interrupt()?;
        let (device, name, mut gaps) = (self.recorder.gpu.objects.device.clone(), draw.call.command.name, Vec::new());
        let statistics = match name {
            // No other statistic may be counted around mesh shaders.
            _ if name.starts_with("vkCmdDrawMesh") => Statistics::FRAGMENT_SHADER_INVOCATIONS,
            _ if name.starts_with("vkCmdDraw") => {
                Statistics::from_raw(Statistics::COMPUTE_SHADER_INVOCATIONS.as_raw() - 1)
            }
            _ if name.starts_with("vkCmdDispatch") => Statistics::COMPUTE_SHADER_INVOCATIONS,
            _ => Statistics::empty(),
        };
        let mut counter = |probe: &mut Self, kind: QueryType, what: &str, feature: &str, statistics| {
            let pools = probe.recorder.active_query_pools().filter_map(|pool| probe.state.query_pool(pool));
            if Vec::from_iter(pools).iter().any(|pool| pool.ty.0 == kind.as_raw()) {
                gaps.push(format!("{what} are missing where the program's own query of that kind is active"));
            } else if !probe.has_feature(feature) {
                gaps.push(format!("{what} are missing, since {} lacks {feature}", device.physical.name));
            } else {
                return probe.recorder.slots(kind, statistics, 1).map(Some);
            }
            Ok(None)
        };
        let samples = match name.starts_with("vkCmdDraw") {
            true => {
                counter(self, QueryType::OCCLUSION, "samples passed", "occlusionQueryPrecise", Statistics::empty())?
            }
            false => None,
        };
        let statistics = match statistics.is_empty() {
            false => {
                counter(self, QueryType::PIPELINE_STATISTICS, "statistics", "pipelineStatisticsQuery", statistics)?
            }
            true => None,
        };
        let has_clock = device.timestamp_bits > 0;
        gaps.extend(
            (!has_clock).then(|| format!("times are missing, since {} has no timestamps", device.physical.name)),
        );
        let clock = has_clock.then(|| self.recorder.slots(QueryType::TIMESTAMP, Statistics::empty(), 2)).transpose()?;
        let commands = self.recorder.gpu.submissions.commands()?;
        // SAFETY: the queries have been reset, and no pass is active.
        unsafe {
            for (slots, flags) in [(&samples, raw::QueryControlFlags::PRECISE), (&statistics, Default::default())] {
                slots
                    .iter()
                    .for_each(|slots| device.raw.cmd_begin_query(commands, slots.pool.get(), slots.first, flags));
            }
        }
        self.stamp(clock.as_ref(), 0)?;
        Ok(ProfileQuery { clock, samples, statistics, gaps })
    }

    /// The receiver gets the measurement some time before the replay, or its round, ends.
    pub fn end_query(
        &mut self,
        profile_query: ProfileQuery,
        receiver: impl FnOnce(Measurement) + 'static,
    ) -> Result<(), Error> {
        self.recorder.interrupt()?;
        self.stamp(profile_query.clock.as_ref(), 1)?;
        let gpu = &mut *self.recorder.gpu;
        let commands = gpu.submissions.commands()?;
        for slots in profile_query.samples.iter().chain(&profile_query.statistics) {
            // SAFETY: it was begun outside a pass, in this command buffer: a draw that runs shaders never submits it
            // early.
            unsafe { gpu.objects.device.raw.cmd_end_query(commands, slots.pool.get(), slots.first) };
        }
        gpu.submissions.afterwards(Box::new(move |device| {
            let results = |slots: &Option<Slots>| slots.as_ref().map(|slots| slots.results(device)).transpose();
            let mask = u64::MAX >> (64 - device.timestamp_bits.clamp(1, 64));
            let ticks = results(&profile_query.clock)?.map(|stamps| stamps[1].wrapping_sub(stamps[0]) & mask);
            let mut counts = results(&profile_query.statistics)?.into_iter().flatten();
            let counted = profile_query.statistics.as_ref().map_or(0, |slots| slots.statistics.as_raw());
            receiver(Measurement {
                nanoseconds: ticks.map(|ticks| ticks as f64 * f64::from(device.physical.limits.timestamp_period)),
                samples_passed: results(&profile_query.samples)?.map(|samples| samples[0]),
                statistics: std::array::from_fn(|bit| if counted >> bit & 1 == 1 { counts.next() } else { None }),
            });
            Ok(())
        }));
        Ok(())
    }

    fn stamp(&mut self, clock: Option<&Slots>, side: u32) -> Result<(), Error> {
        let (gpu, stage) = (&mut *self.recorder.gpu, raw::PipelineStageFlags::BOTTOM_OF_PIPE);
        if let Some(Slots { pool, first, .. }) = clock {
            // SAFETY: the query has been reset, and no pass is active.
            unsafe {
                gpu.objects.device.raw.cmd_write_timestamp(gpu.submissions.commands()?, stage, pool.get(), first + side)
            };
        }
        Ok(())
    }
}
