//! Traces one invocation.
//!
//! The first round lists the invocations that match, and traces whichever the device starts first. If another is wanted, a
//! second round traces that. The last round runs the program's own shaders, to compare. A fragment that fails an early
//! test never starts, so if none matches, all this begins again with the tests off. If still nothing matches, two rounds
//! find the nearest invocation instead.

mod choosing;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use vkscope_extraction::{Choice, Error, has_side_effects, stage_of};
use vkscope_registry::Call;
use vkscope_registry::vk::{DynamicState, ShaderStageFlags};
use vkscope_replay::{Draw, Observer, Probe, Scratch, Setting, Variant, WantedParts};
use vkscope_spirv::inspect::Stage;
use vkscope_spirv::instrument::debugging::{Candidate, Key, KeySources, Matches, Recording, Selector, Tracing};
use vkscope_state::{DrawId, DrawIndex, PipelineState};

use super::invocation::stage_word;
use super::plain_run::{self, Place};
use super::resources::{Texel, locate};
use super::shaders::{
    ShaderCache, TracedShader, key_sources, may_sample_ycbcr, only_matching, passing_on_ids, tells_parts,
};
use super::trace::{inputs, outputs};
use super::{Debugger, Invocation, ShaderName, StepKind, Trace, TraceOptions, reports};
use crate::target::bad_request;

type ReplayError = vkscope_replay::Error;

const MAX_ROUNDS: u32 = 4;
/// A static scissor makes a new pipeline, which the pixels of one tile then share.
const TILE_SIDE: u32 = 64;

/// A trace, with what other questions need of it.
pub(super) struct Traced {
    pub trace: Trace,
    pub code: Arc<vkscope_state::Stage>,
    /// Each with the position of the step that reads or writes it.
    pub texels: Vec<(usize, Texel)>,
}

pub fn trace(
    debugger: &mut Debugger,
    draw: DrawId,
    wanted: &Invocation,
    options: TraceOptions,
) -> Result<Trace, Error> {
    Ok(run(debugger, draw, wanted, options, Detail::Compared)?.trace)
}

pub(super) fn choice_of(draw: DrawId, part: Option<u32>) -> Choice {
    let mut choice = Choice::of_frame(draw.frame, draw.index..=draw.index, Vec::new());
    part.inspect(|&part| choice.set_parts(draw.index, &[part..=part]));
    choice
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    ImageAccesses,
    Steps,
    /// And whether the plain run leaves the same.
    Compared,
}

pub(super) fn run(
    debugger: &mut Debugger,
    draw: DrawId,
    wanted: &Invocation,
    options: TraceOptions,
    detail: Detail,
) -> Result<Traced, Error> {
    let _span = tracing::debug_span!("trace").entered();
    let (choice, mut cache) = (choice_of(draw, wanted.part), std::mem::take(debugger.cache));
    let mut tracer = Tracer {
        choice: &choice,
        cache: &mut cache,
        wanted,
        options,
        detail,
        skips_tests: false,
        phase: Phase::Trace(None),
        current: None,
        matches: Vec::new(),
        notes: Vec::new(),
        outcome: Err(Stop::BadRequest("does not run".into())),
    };
    let watched = debugger.watch(&choice, MAX_ROUNDS - 1, &mut tracer);
    let Tracer { outcome, notes, .. } = tracer;
    *debugger.cache = cache;
    watched?;
    notes.into_iter().for_each(|note| debugger.note(note));
    match outcome {
        Ok(traced) => Ok(traced),
        Err(Stop::BadRequest(cause)) => Err(bad_request(format!("{draw} {cause}"))),
        Err(Stop::Device(cause)) => Err(ReplayError::Device(format!("in {draw}, {cause}")).into()),
        Err(Stop::NoFragments(texel @ [x, y])) => {
            let writer = reports::writers(debugger, draw, texel)?.into_iter().next();
            let writer = writer.ok_or_else(|| bad_request(format!("no thread of {draw} writes a texel {x},{y}")))?;
            let Invocation { stage, occurrence, .. } = *wanted;
            run(debugger, draw, &Invocation { stage: stage.or(writer.stage), occurrence, ..writer }, options, detail)
        }
    }
}

enum Stop {
    /// It goes on from the draw's name.
    BadRequest(String),
    Device(String),
    /// A pixel of a dispatch or a ray launch was asked for.
    NoFragments([u32; 2]),
}

enum Phase {
    /// Once it is known, with the key, and how many of the same key start before it.
    Trace(Option<(Key, u32)>),
    Plain(Vec<Place>, Vec<blake3::Hash>),
    /// With the distance, once that is known.
    Nearest(Option<u32>),
    Done,
}

/// The draw as it runs in this round.
struct Current {
    stage: Stage,
    sources: KeySources,
    scratch: Rc<Scratch>,
    /// One for each of the draw's shaders.
    shaders: Vec<Option<Rc<TracedShader>>>,
    /// The scissor that keeps the draw to the pixel, if it can be set with no new pipeline.
    scissor: Option<Setting>,
}

struct Tracer<'t> {
    choice: &'t Choice,
    cache: &'t mut ShaderCache,
    wanted: &'t Invocation,
    options: TraceOptions,
    detail: Detail,
    skips_tests: bool,
    phase: Phase,
    current: Option<Current>,
    matches: Vec<Invocation>,
    notes: Vec<String>,
    outcome: Result<Traced, Stop>,
}

impl Tracer<'_> {
    fn stop(&mut self, stop: Stop) {
        (self.phase, self.outcome) = (Phase::Done, Err(stop));
    }

    /// The position of the first shader of the wanted stage, its key's sources, and what to select.
    fn plan(&self, draw: &Draw, probe: &Probe) -> Result<(usize, KeySources, Selector), Stop> {
        let (shaders, suggested) = (&draw.bindings.shaders, self.wanted.suggested_stages());
        let find = |stage: &Stage| shaders.iter().position(|shader| stage_of(shader).0 == *stage);
        let Some(position) = suggested.iter().find_map(find) else {
            let mut own = Vec::from_iter(shaders.iter().map(|shader| stage_word(stage_of(shader).0)));
            own.dedup();
            return Err(Stop::BadRequest(match own.is_empty() {
                true => format!("is a {}, which runs no shader", draw.call.command.name),
                false => format!("has no {} shader; its stages are: {}", stage_word(suggested[0]), own.join(", ")),
            }));
        };
        let (stage, sources) =
            (stage_of(&shaders[position]).0, key_sources(draw, &shaders[position].code, true, probe));
        if let Some(texel) =
            self.wanted.pixel.filter(|_| !matches!(draw.bindings.state, Some(PipelineState::Graphics(_))))
        {
            return Err(Stop::NoFragments(texel));
        }
        let lacks = |name| Stop::BadRequest(format!("has no {name} to choose in its {} shader", stage_word(stage)));
        let mut selector = self.wanted.selector(stage, sources).map_err(lacks)?;
        selector.first_step = self.options.first_step;
        match self.phase {
            Phase::Trace(Some((wanted, occurrence))) => {
                selector = Selector {
                    wanted,
                    mask: Key::of_words(Key::default().words().map(|_: u32| u32::MAX)),
                    occurrence,
                    ..selector
                };
            }
            Phase::Nearest(distance) => selector.radius = distance.unwrap_or(0),
            _ => {}
        }
        Ok((position, sources, selector))
    }

    fn instrument(
        &mut self,
        draw: &Draw,
        (position, sources, selector): (usize, KeySources, Selector),
        probe: &mut Probe,
    ) -> Result<(), ReplayError> {
        let (all, records_steps) = (&draw.bindings.shaders, matches!(self.phase, Phase::Trace(_)));
        let flag = all[position].code.stage;
        probe.require_stores(flag)?;
        let scratch = probe.lasting_scratch(Tracing::BUFFER_SIZE)?;
        probe.write_scratch(&scratch, &selector.header())?;
        let (mut codes, mut shaders, queries_levels) = (Vec::new(), vec![None; all.len()], !may_sample_ycbcr(draw));
        for (number, code) in all.iter().map(|shader| &shader.code).enumerate() {
            codes.push(match sources.ids_location {
                _ if code.stage == flag && records_steps => {
                    let recording =
                        Recording { sources, queries_levels, only_images: self.detail == Detail::ImageAccesses };
                    let traced = self.cache.traced(code, recording, number as u32, scratch.address)?;
                    Some(shaders[number].insert(traced).code.clone())
                }
                _ if code.stage == flag => Some(only_matching(code, sources, scratch.address)?),
                // The bits of the classic stages are in the order in which they run.
                Some(location) if code.stage.0 < flag.0 => {
                    Some(passing_on_ids(code, location, tells_parts(draw, probe))?)
                }
                _ => None,
            });
        }
        let is_alone = shaders[position].as_ref().is_some_and(|traced| !traced.tracing.sees_neighbors)
            && !has_side_effects(draw, |stage| stage == ShaderStageFlags::FRAGMENT);
        let scissor = self.wanted.pixel.filter(|_| is_alone).and_then(|pixel| scissor(draw, pixel));
        let tests = [Setting::DepthTest(false), Setting::StencilTest(false), Setting::DepthBoundsTest(false)];
        let variant = tests.into_iter().filter(|_| self.skips_tests).fold(Variant::default(), Variant::with);
        let variant = variant.with_shaders(draw, codes);
        probe.draw_instead(scissor.iter().fold(variant, |variant, (scissor, _)| variant.with(scissor.clone())))?;
        let scissor = scissor.filter(|(_, is_dynamic)| *is_dynamic).map(|(scissor, _)| scissor);
        self.current = Some(Current { stage: stage_of(&all[position]).0, sources, scratch, shaders, scissor });
        Ok(())
    }

    fn finish(&mut self, traced: Candidate, buffer: &[u32], draw: &Draw, probe: &mut Probe) -> Result<(), ReplayError> {
        let number = traced.shader as usize;
        let recording = self.current.as_ref().and_then(|current| current.shaders.get(number)?.clone());
        let (Some(shader), Some(recording)) = (draw.bindings.shaders.get(number), recording) else {
            self.stop(Stop::Device("a shader has overwritten the record of its trace".into()));
            return Ok(());
        };
        let listing = self.cache.listing(&shader.code, self.options.source)?;
        self.notes.extend(listing.note.clone());
        let (invocation, mut recorded) =
            (self.describe(traced.key, draw, probe), recording.tracing.read(buffer, &listing));
        if self.options.first_step >= recorded.step_count.max(1) {
            let (first, count) = (self.options.first_step, recorded.step_count);
            self.stop(Stop::BadRequest(format!("takes {count} steps for {invocation}, so there is no step {first}")));
            return Ok(());
        }
        let module = shader.code.module().map_err(super::shaders::refuse)?;
        let texels = locate((draw, probe.state), module, invocation.pixel, &mut recorded.steps);
        let steps = recorded.steps;
        let is_discarded = invocation.pixel.is_some() && !traced.has_returned;
        let results = recorded.outputs.map(|outputs| if traced.has_returned { outputs } else { Vec::new() });
        let compares = (self.detail == Detail::Compared) && !self.skips_tests;
        if self.skips_tests {
            self.notes.push("the fragment fails an early depth or stencil test, so it is traced with those off".into());
        }
        let places = if compares { plain_run::places(draw, &invocation, &steps, &texels) } else { Vec::new() };
        let hashes = plain_run::read(&places, probe)?;
        self.phase = if hashes.is_empty() { Phase::Done } else { Phase::Plain(places, hashes) };
        if steps.iter().any(|step| step.kind == StepKind::ImageRead) && may_sample_ycbcr(draw) {
            self.notes.push("implicit levels are left out, since the draw is bound to a Y'CbCr image".into());
        }
        let trace = Trace {
            frame: draw.frame,
            draw: draw.index.0,
            shader: ShaderName::of(shader),
            invocation,
            matches: std::mem::take(&mut self.matches),
            inputs: inputs(&steps),
            outputs: outputs(&steps, results),
            is_discarded,
            matches_plain_run: None,
            step_count: recorded.step_count,
            next_step: steps.last().map(|last| last.number + 1).filter(|next| *next < recorded.step_count),
            steps,
            source: Arc::clone(&listing.source),
        };
        self.outcome = Ok(Traced { trace, code: Arc::clone(&shader.code), texels });
        Ok(())
    }

    fn read(&mut self, (scratch, stage): (&Scratch, Stage), draw: &Draw, probe: &mut Probe) -> Result<(), ReplayError> {
        let buffer = Rc::new(RefCell::new(Vec::new()));
        let kept = Rc::clone(&buffer);
        reports::read_words(scratch, probe, move |words| *kept.borrow_mut() = words)?;
        probe.wait_for_reads()?;
        let buffer = buffer.take();
        let (found, word) = (Matches::read(&buffer), stage_word(stage));
        let nearest = found.candidates.iter().map(|candidate| candidate.key).min();
        match (&self.phase, nearest) {
            (Phase::Trace(None), None) if stage == Stage::Fragment && !self.skips_tests => self.skips_tests = true,
            (Phase::Trace(None), None) => self.phase = Phase::Nearest(None),
            (Phase::Trace(None), Some(_)) => match self.choose(&found, stage, draw, probe) {
                Ok(0) => self.finish(found.candidates[0], &buffer, draw, probe)?,
                Ok(position) => {
                    let key = found.candidates[position].key;
                    let before = found.candidates[..position].iter().filter(|other| other.key == key).count();
                    self.phase = Phase::Trace(Some((key, before as u32)));
                }
                Err(stop) => self.stop(stop),
            },
            (Phase::Trace(Some((_, before))), _) => match found.candidates.get(*before as usize) {
                Some(traced) => self.finish(*traced, &buffer, draw, probe)?,
                None => self.stop(Stop::Device(format!("the {word} shader runs differently each time"))),
            },
            (Phase::Nearest(None), _) if found.distance.is_some() => self.phase = Phase::Nearest(found.distance),
            (_, Some(key)) => {
                let (wanted, nearest) = (self.wanted, self.describe(key, draw, probe));
                self.stop(Stop::BadRequest(format!("runs no {word} shader for {wanted}; the nearest is {nearest}")));
            }
            (_, None) => self.stop(Stop::BadRequest(format!("never runs its {word} shader"))),
        }
        Ok(())
    }
}

/// The draw's own scissors, cut down to about one pixel, and whether they are dynamic.
fn scissor(draw: &Draw, pixel: [u32; 2]) -> Option<(Setting, bool)> {
    let Some(PipelineState::Graphics(state)) = &draw.bindings.state else { return None };
    let is_dynamic = draw.bindings.pipeline.is_none()
        || [DynamicState::SCISSOR, DynamicState::SCISSOR_WITH_COUNT].iter().any(|it| state.dynamic.contains(it));
    let side = if is_dynamic { 1 } else { TILE_SIDE };
    let cut = |start: i32, length: u32, at: u32| {
        let (tile, end) = (i64::from(at / side * side), i64::from(start) + i64::from(length));
        let (first, end) = (tile.max(start.into()), end.min(tile + i64::from(side)));
        if first < end { (first as i32, (end - first) as u32) } else { (0, 0) }
    };
    let scissors = state.scissors.iter().map(|own| {
        let ((x, width), (y, height)) = (cut(own.x, own.width, pixel[0]), cut(own.y, own.height, pixel[1]));
        (x, y, width, height)
    });
    Some((Setting::Scissors(scissors.collect()), is_dynamic))
}

impl Observer for Tracer<'_> {
    fn needs_one_start(&self) -> bool {
        true
    }

    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        !self.is_done() && self.choice.contains(frame, index)
    }

    fn wanted_parts(&self, frame: u32, index: DrawIndex, _: &Call) -> Option<WantedParts> {
        self.choice.parts_of(frame, index)
    }

    fn is_done(&self) -> bool {
        matches!(self.phase, Phase::Done)
    }

    fn before_draw(&mut self, draw: &Draw, probe: &mut Probe) -> Result<(), ReplayError> {
        if let Phase::Plain(..) = self.phase {
            let scissor = self.current.take().and_then(|current| current.scissor);
            return scissor.map_or(Ok(()), |scissor| probe.draw_instead(Variant::default().with(scissor)));
        }
        match self.plan(draw, probe) {
            Ok(plan) => match self.instrument(draw, plan, probe) {
                Err(ReplayError::Device(cause)) => {
                    let shader = ShaderName::of(&draw.bindings.shaders[plan.0]);
                    self.stop(Stop::Device(format!("the {shader} cannot be traced: {cause}")));
                }
                other => other?,
            },
            Err(stop) => self.stop(stop),
        }
        Ok(())
    }

    fn after_draw(&mut self, draw: Draw, probe: &mut Probe) -> Result<(), ReplayError> {
        match (&self.phase, &self.current, &mut self.outcome) {
            (Phase::Plain(places, traced_hashes), _, Ok(traced)) => {
                traced.trace.matches_plain_run = Some(plain_run::read(places, probe)? == *traced_hashes);
                self.phase = Phase::Done;
            }
            (Phase::Trace(_) | Phase::Nearest(_), Some(current), _) => {
                self.read((&Rc::clone(&current.scratch), current.stage), &draw, probe)?;
            }
            _ => {}
        }
        Ok(())
    }
}
