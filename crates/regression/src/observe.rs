//! The worker's side: one replay, which leaves its trace in a folder.

mod accesses;
mod arguments;
mod counts;
mod draws;
mod feeding;
mod job;
mod plan;
mod questions;
mod reads;

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io;
use std::ops::RangeInclusive;
use std::time::Duration;

use vkscope_capture_format::Capture;
use vkscope_extraction::BoundsFinder;
use vkscope_image::Aspect;
use vkscope_registry::vk::{self, BufferUsageFlags2};
use vkscope_registry::{Arguments, args};
use vkscope_replay::{Draw, Needs, Observer, Options, Probe, Source, Subresource};
use vkscope_state::{DrawId, DrawIndex, State};

pub(crate) use self::accesses::Accesses;
use self::draws::Tracer;
use self::feeding::{Feeding, feeding_frames};
pub use self::job::Job;
pub(crate) use self::job::{
    ANSWER, CAPTURE, DRIVER, JOB, Known, Mode, PACK, PROGRESS, Progress, Substitute, TRACE, Traced, read_json,
    write_json,
};
pub(crate) use self::questions::Question;
use self::reads::{Purpose, Reads, image_place, places};
use crate::Error;
use crate::driver::Loaded;
use crate::hash::Hash;
use crate::trace::{Plan, Point, PointKind, Produced, ResourcePart, Trace};

/// Grows when a plan holds more, so that those of earlier baselines are made again.
const PLAN_REVISION: u32 = 2;
/// In every format an ordinary value: a dark grey, about 0.19 as a float, and 1.56 as a half.
const FILL_BYTE: u8 = 0x3e;
const OTHER_FILL_BYTE: u8 = 0;

impl Job {
    /// `frames` are those of the capture that [`frames`](Self::frames) names, in ascending order.
    pub fn run(&self, capture: &Capture, frames: &[RangeInclusive<u64>]) -> Result<(), Error> {
        let loaded = Loaded::new()?;
        let (device, driver) = loaded.choose(self.device.as_deref())?;
        write_json(&self.folder.join(DRIVER), &driver)?;
        // The parent keeps the time.
        let timeout = Duration::from_secs(u32::MAX.into());
        let mut options = Options {
            device: Some(device.to_string()),
            timeout,
            experiments: self.experiments.clone(),
            extras: if let Mode::Trace { is_for_blame: false, .. } = self.mode {
                BoundsFinder::extras()
            } else {
                Default::default()
            },
            ..Options::default()
        };
        if let Some(question) = &self.question {
            question.answer(capture, frames, options, &self.folder)?;
            return write_json(&self.folder.join(TRACE), &Trace::default());
        }

        let identity = File::open(capture.path()).and_then(Hash::of_reader).map_err(Error::reading(capture.path()))?;
        let mut trace = Trace { capture: identity, ..Trace::default() };
        let known = self.known.get(&driver.family);
        let presents = capture.summary().call_counts.contains_key(&args::QueuePresentKHR::ID);
        if (self.buffers || !presents) && self.mode != Mode::Stepwise {
            // Another release may list a draw's bindings in another order.
            let release = env!("CARGO_PKG_VERSION");
            let key = Hash::of(format!("{identity} {frames:?} {} {release} {PLAN_REVISION}", self.buffers).as_bytes());
            let frames = frames.iter().cloned().flatten().map(|frame| frame as u32);
            trace.plan = Some(match known.and_then(|known| known.plan.as_ref()).filter(|plan| plan.key == key) {
                Some(plan) => plan.clone(),
                None => Plan { key, points: plan::points(capture, frames, self.buffers)? },
            });
        }
        let fills = self.fills || known.is_some_and(|known| known.fills);
        let is_needed = self.mode != Mode::Stepwise && (fills || !matches!(self.traced, Traced::All));
        let mut feeding = if is_needed { feeding_frames(capture, frames)? } else { Feeding::default() };
        let mut clears = HashSet::new();
        trace.frames = match &self.traced {
            Traced::All => None,
            _ if !is_needed => None,
            Traced::Feeding => feeding.frames,
            Traced::These(traced) => {
                let last = frames.last().map_or(0, |last| *last.end() as u32);
                trace.untraced_frames = feeding.frames.unwrap_or_else(|| (1..=last).collect());
                trace.untraced_frames.retain(|frame| traced.binary_search(frame).is_err());
                clears = feeding.clears;
                Some(traced.clone())
            }
        };
        feeding.partial_writes.retain(|_| fills);
        trace.is_filled = !feeding.partial_writes.is_empty();
        options.extras.overwrites = trace.is_filled || !self.substitutes.is_empty();
        let (tracer, keeps_pixels) = match self.mode {
            Mode::Trace { keeps_pixels, is_for_blame } => (Some(Tracer::new(is_for_blame, clears)), keeps_pixels),
            _ => (None, false),
        };
        let (pack, known) = (self.folder.join(PACK), known.iter().flat_map(|known| &known.results).copied().collect());
        let mut watcher = Watcher {
            job: self,
            frames,
            presents,
            traced: trace.frames.as_deref(),
            filled: &feeding.partial_writes,
            points: trace.plan.as_ref().map_or(&[], |plan| &plan.points),
            reads: Reads::new(&pack, known, tracer.is_some(), keeps_pixels).map_err(Error::writing(&pack))?,
            tracer,
            results: Vec::new(),
            fruitful: Vec::new(),
            readbacks: HashMap::new(),
            notes: Vec::new(),
        };
        let report = vkscope_replay::replay(capture, &options, &mut watcher)?;

        let Watcher { mut reads, tracer, results, fruitful, notes, .. } = watcher;
        trace.plan = trace.plan.map(|plan| Plan { points: fruitful, ..plan });
        reads.finish(&mut trace);
        tracer.into_iter().for_each(|tracer| tracer.finish(&mut trace));
        trace.results =
            results.into_iter().map(|it| Produced { hash: trace.contents[it.content].hash, ..it }).collect();
        trace.notes = [report.notes, notes].concat();
        write_json(&self.folder.join(TRACE), &trace)
    }
}

struct Watcher<'w> {
    job: &'w Job,
    frames: &'w [RangeInclusive<u64>],
    presents: bool,
    traced: Option<&'w [u32]>,
    points: &'w [Point],
    filled: &'w [(DrawId, Subresource)],
    reads: Reads,
    tracer: Option<Tracer>,
    results: Vec<Produced>,
    /// The points that gave a result.
    fruitful: Vec<Point>,
    /// How many each frame has had.
    readbacks: HashMap<u32, u32>,
    notes: Vec<String>,
}

type Observed = Result<(), vkscope_replay::Error>;

impl<'w> Watcher<'w> {
    fn is_past_the_end(&self, frame: u32) -> bool {
        self.frames.last().is_none_or(|last| u64::from(frame) > *last.end())
    }

    fn traces(&self, frame: u32) -> bool {
        self.traced.is_none_or(|frames| frames.binary_search(&frame).is_ok())
    }

    fn points_at(&self, frame: u32, draw: DrawIndex) -> &'w [Point] {
        let start = self.points.partition_point(|point| (point.frame, point.draw) < (frame, draw.0));
        let rest = &self.points[start..];
        &rest[..rest.partition_point(|point| (point.frame, point.draw) == (frame, draw.0))]
    }

    fn filled_before(&self, draw: DrawId) -> impl Iterator<Item = Subresource> + use<'w> {
        let rest = &self.filled[self.filled.partition_point(|(other, _)| *other < draw)..];
        rest.iter().take_while(move |(other, _)| *other == draw).map(|(_, image)| *image)
    }

    fn substitute(&self, draw: &Draw, is_after: bool, probe: &mut Probe) -> Observed {
        for substitute in self.job.substitutes.iter().filter(|it| (it.draw, it.is_after) == (draw.id(), is_after)) {
            let bytes = fs::read(self.job.folder.join(substitute.file_name()))?;
            let copy = |room: &mut [u8]| room.iter_mut().zip(bytes).for_each(|(old, new)| *old = new);
            let written = probe.overwrite(substitute.place.source(), copy)?;
            written.map_err(|cause| {
                vkscope_replay::Error::Device(format!("{} cannot be written: {cause}", substitute.place.describe(None)))
            })?;
        }
        Ok(())
    }

    /// `point` is `None` for a frame's image.
    fn produce(&mut self, name: String, place: ResourcePart, point: Option<&Point>, probe: &mut Probe) -> Observed {
        let is_presented = point.is_none() && is_presented(probe.state, vk::ImageId(place.resource()));
        let resource_name = probe.state.object(place.resource()).and_then(|it| Some(it.name.as_deref()?.to_owned()));
        let draws_before = self.tracer.as_ref().map_or(0, |tracer| tracer.draws.len());
        match self.reads.read(probe, place, Purpose::Result, None)? {
            Ok(content) => {
                let (hash, floats) = (Hash::default(), point.and_then(|point| point.floats.clone()));
                self.results.push(Produced {
                    name,
                    resource_name,
                    place,
                    hash,
                    is_presented,
                    draws_before,
                    content,
                    floats,
                });
            }
            Err(cause) => {
                self.notes
                    .push(format!("{name}, {}, is not judged: {cause}", place.describe(resource_name.as_deref())));
            }
        }
        Ok(())
    }

    fn produce_at(&mut self, point: &Point, draw: &Draw, probe: &mut Probe) -> Observed {
        let list = if point.kind == PointKind::Source { &draw.bindings.arguments } else { &draw.bindings.outputs };
        let Some(binding) = list.get(point.binding) else { return Ok(()) };
        // A buffer that is good for nothing but copies is there for the host to read.
        let copies = BufferUsageFlags2::TRANSFER_SRC.0 | BufferUsageFlags2::TRANSFER_DST.0;
        let buffer = binding.target.buffer_range().and_then(|range| probe.state.buffer(range.buffer));
        if point.kind == PointKind::Destination && buffer.is_none_or(|buffer| buffer.usage.0 & !copies != 0) {
            return Ok(());
        }
        self.fruitful.push(point.clone());
        let name = match point.kind {
            PointKind::Written(number) => format!("frame {} output {number}", draw.frame),
            _ => {
                let count = self.readbacks.entry(draw.frame).and_modify(|count| *count += 1).or_insert(1);
                format!("frame {} readback {count}", draw.frame)
            }
        };
        let mut parts = places(probe.state, &binding.target).into_iter();
        parts.try_for_each(|(part, place)| self.produce(format!("{name}{part}"), place, Some(point), probe))
    }

    fn step(&mut self, draw: &Draw, is_finished: bool, probe: &mut Probe) -> Observed {
        probe.wait_for_reads()?;
        let progress = Progress { draw: draws::name(draw, probe.state), is_finished };
        Ok(write_json(&self.job.folder.join(PROGRESS), &progress).map_err(io::Error::other)?)
    }
}

fn is_presented(state: &State, image: vk::ImageId) -> bool {
    state.image(image).is_some_and(|image| image.swapchain.is_some())
}

impl Observer for Watcher<'_> {
    fn needs(&self) -> Needs {
        let skips_draws = self.points.is_empty() && self.filled.is_empty() && self.job.substitutes.is_empty();
        match self.job.mode {
            Mode::Plain if skips_draws && self.presents => Needs::Presents,
            Mode::Plain if skips_draws => Needs::Targets,
            _ => Needs::Draws,
        }
    }

    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        let id = DrawId { frame, index: index.0 };
        self.job.mode != Mode::Plain && self.traces(frame)
            || !self.points_at(frame, index).is_empty()
            || self.filled_before(id).next().is_some()
            || self.job.substitutes.iter().any(|substitute| substitute.draw == id)
    }

    fn before_draw(&mut self, draw: &Draw, probe: &mut Probe) -> Observed {
        let byte = if self.job.fills_otherwise { OTHER_FILL_BYTE } else { FILL_BYTE };
        for image in self.filled_before(draw.id()) {
            // What cannot be filled stays as the driver leaves it, and is compared like that.
            _ = probe.overwrite(Source::Image(image), |room| room.fill(byte))?;
        }
        self.substitute(draw, false, probe)?;
        let is_traced = self.traces(draw.frame);
        match self.tracer.as_mut().filter(|_| is_traced) {
            Some(tracer) => tracer.before(draw, probe, &mut self.reads),
            None if self.job.mode == Mode::Stepwise => self.step(draw, false, probe),
            None => Ok(()),
        }
    }

    fn after_draw(&mut self, draw: Draw, probe: &mut Probe) -> Observed {
        self.substitute(&draw, true, probe)?;
        let is_traced = self.traces(draw.frame);
        match self.tracer.as_mut().filter(|_| is_traced) {
            Some(tracer) => tracer.after(&draw, probe, &mut self.reads)?,
            None if self.job.mode == Mode::Stepwise => self.step(&draw, true, probe)?,
            None => {}
        }
        self.points_at(draw.frame, draw.index).iter().try_for_each(|point| self.produce_at(point, &draw, probe))
    }

    fn frame_image(&mut self, frame: u32, image: vk::ImageId, probe: &mut Probe) -> Observed {
        // In a program that presents, other colour targets come only when draws are watched.
        let is_presented = is_presented(probe.state, image);
        let is_judged = self.frames.iter().any(|frames| frames.contains(&frame.into()));
        if !is_judged || self.presents && !is_presented || self.job.mode == Mode::Stepwise {
            return Ok(());
        }
        let name = format!("frame {frame}");
        let of_frame =
            self.results.iter().rev().take_while(|result| result.name.split(' ').take(2).eq(name.split(' ')));
        if let Some(from_end) = of_frame.into_iter().position(|result| result.name == name) {
            self.results.remove(self.results.len() - 1 - from_end);
        }
        let place = image_place(probe.state, Subresource { image, aspect: Aspect::Color, mip: 0, layer: 0 });
        place.map_or(Ok(()), |place| self.produce(name, place, None, probe))
    }

    fn goes_on(&mut self, state: &State, _: u64, _: u64) -> bool {
        !self.is_past_the_end(state.frame())
    }
}
