//! How often each line and instruction of a shader runs, and how long it takes.

mod listing;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Serialize;
use vkscope_extraction::{Choice, Constant, Error, Progress, ResourceId, stage_of};
use vkscope_registry::Call;
use vkscope_registry::vk::{self, ShaderStageFlags};
use vkscope_replay::WantedParts;
use vkscope_replay::{Code, Draw, Extras, Observer, Options, Probe, Report, Scratch, Session, Variant};
use vkscope_spirv::inspect;
use vkscope_spirv::instrument::{Counting, Counts, FragmentEffects, Measures, Timing};
use vkscope_state::{DrawIndex, PipelineState, ShaderBinding, Stage};

pub use self::listing::{DrawInvocations, InstructionCount, LineCount, ShaderCounts};
use vkscope_extraction::has_side_effects;
use vkscope_extraction::watch;

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ShaderProfile {
    /// In the order of their first use.
    pub shaders: Vec<ShaderCounts>,
    pub uncounted: Vec<Uncounted>,
    /// The BLAKE3 hash of the last chosen frame's image, as the counting shaders drew it.
    pub picture: Option<String>,
}

/// A shader that could not be instrumented, with the first draw that runs it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Uncounted {
    #[serde(skip)]
    pub stage: inspect::Stage,
    /// The stage's `VkShaderStageFlagBits`.
    #[serde(rename = "stage")]
    pub stage_flag: Constant,
    pub resource: Option<ResourceId>,
    pub resource_name: Option<Arc<str>>,
    pub frame: u32,
    pub draw: u32,
    pub reason: String,
}

/// With `times_each_instruction` the clock is read around every instruction, and not only around each line.
pub fn count_shaders(
    session: &mut Session,
    choice: &Choice,
    options: &Options,
    times_each_instruction: bool,
    progress: &mut Progress,
) -> Result<(ShaderProfile, Report), Error> {
    let _span = tracing::debug_span!("count shader lines").entered();
    let options = Options { extras: Extras::for_instrumented_shaders(), ..options.clone() };
    let timing = if times_each_instruction { Timing::Instructions } else { Timing::Spans };
    let mut counter = Counter {
        choice,
        timing,
        instrumented: FxHashMap::default(),
        current: Vec::new(),
        tallies: Rc::default(),
        uncounted: BTreeMap::new(),
        image_hash: Rc::default(),
    };
    let report = watch(session, &options, (choice, true), &mut counter, progress)?;
    let mut tallies = Vec::from_iter(counter.tallies.take().into_values());
    tallies.sort_by_key(|tally| (tally.draws.first().map(|draw| (draw.frame, draw.draw)), tally.shader.code.stage.0));
    let mut uncounted = Vec::from_iter(counter.uncounted.into_values());
    uncounted.sort_by_key(|shader| (shader.frame, shader.draw, shader.stage_flag.name));
    let shaders = tallies.into_iter().map(ShaderCounts::of).collect();
    Ok((ShaderProfile { shaders, uncounted, picture: counter.image_hash.take() }, report))
}

/// The hash of the code, the stage and the entry point.
type Identity = ([u8; 32], u32, Arc<str>);

/// What all draws so far have counted for one shader.
struct Tally {
    shader: ShaderBinding,
    counting: Rc<Counting>,
    counts: Counts,
    draws: Vec<DrawInvocations>,
}

struct Instrumented {
    /// Holding its stage keeps that address unique.
    shader: ShaderBinding,
    identity: Identity,
    counting: Rc<Counting>,
    scratch: Scratch,
    code: Code,
}

struct Counter<'c> {
    choice: &'c Choice,
    timing: Timing,
    /// By the stage's address, and whether early tests are forced.
    instrumented: FxHashMap<(*const Stage, bool), Rc<Instrumented>>,
    current: Vec<Rc<Instrumented>>,
    tallies: Rc<RefCell<BTreeMap<Identity, Tally>>>,
    uncounted: BTreeMap<(Option<Identity>, String), Uncounted>,
    image_hash: Rc<RefCell<Option<String>>>,
}

fn identity(stage: &Stage) -> Option<Identity> {
    Some((blake3::hash(stage.spirv()?).into(), stage.stage.0, stage.entry_point.clone()))
}

/// Instrumenting adds a side effect, which would make a device shade the fragments that it now rejects first.
pub(crate) fn needs_early_tests(draw: &Draw, stage: &Stage) -> bool {
    let Some(PipelineState::Graphics(state)) = &draw.bindings.state else { return false };
    let effects = || stage.entry().ok().and_then(|(module, entry)| FragmentEffects::of(module, entry).ok());
    stage.stage == ShaderStageFlags::FRAGMENT
        && !state.multisample.alpha_to_coverage
        && !has_side_effects(draw, |stage| stage == ShaderStageFlags::FRAGMENT)
        && effects().is_some_and(|effects| !effects.decides_tests && !effects.demands_early_tests)
}

impl Counter<'_> {
    fn instrument(
        &mut self,
        draw: &Draw,
        shader: &ShaderBinding,
        probe: &mut Probe,
    ) -> Result<Rc<Instrumented>, vkscope_replay::Error> {
        let (stage, fail) = (&shader.code, |cause: &dyn ToString| vkscope_replay::Error::Device(cause.to_string()));
        let key = (Arc::as_ptr(stage), needs_early_tests(draw, stage));
        if let Some(known) = self.instrumented.get(&key).filter(|known| probe.reaches_scratch(&known.scratch)) {
            return Ok(Rc::clone(known));
        }
        probe.require_stores(stage.stage)?;
        let (module, entry) = stage.entry().map_err(|cause| fail(&cause))?;
        let subgroup = |member| probe.property::<vk::PhysicalDeviceSubgroupProperties>(member).unwrap_or(0);
        let measures = Measures {
            subgroups: subgroup("supportedStages") & u64::from(stage.stage.0) != 0
                && subgroup("supportedOperations") & u64::from(vk::SubgroupFeatureFlags::BASIC.0) != 0,
            timing: if probe.has_feature("shaderSubgroupClock") { self.timing } else { Timing::None },
            early_tests: key.1,
        };
        let counting = Counting::plan(module, entry, measures).map_err(|cause| fail(&cause))?;
        let scratch = probe.scratch(counting.buffer_size())?;
        let words = counting.rewrite(module, entry, scratch.address).map_err(|cause| fail(&cause))?;
        let (identity, code) = (identity(stage).unwrap_or_default(), Code::new(words, entry.name()));
        let made =
            Rc::new(Instrumented { shader: shader.clone(), identity, counting: Rc::new(counting), scratch, code });
        self.instrumented.insert(key, Rc::clone(&made));
        Ok(made)
    }

    /// Passes on any error that the replay cannot go on after.
    fn give_up(
        &mut self,
        draw: &Draw,
        shader: &ShaderBinding,
        error: vkscope_replay::Error,
    ) -> Result<(), vkscope_replay::Error> {
        let vkscope_replay::Error::Device(reason) = error else { return Err(error) };
        let (stage, stage_flag) = stage_of(shader);
        let (resource, resource_name) = (shader.resource.map(ResourceId), shader.resource_name.clone());
        let first = Uncounted {
            stage,
            stage_flag,
            resource,
            resource_name,
            frame: draw.frame,
            draw: draw.index.0,
            reason: reason.clone(),
        };
        self.uncounted.entry((identity(&shader.code), reason)).or_insert(first);
        Ok(())
    }
}

impl Observer for Counter<'_> {
    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        self.choice.contains(frame, index)
    }

    fn wanted_parts(&self, frame: u32, index: DrawIndex, call: &Call) -> Option<WantedParts> {
        self.choice.parts_for_variants(frame, index, call)
    }

    fn before_draw(&mut self, draw: &Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        let mut codes = Vec::new();
        for shader in &draw.bindings.shaders {
            match self.instrument(draw, shader, probe) {
                Ok(made) => {
                    codes.push(Some(made.code.clone()));
                    self.current.push(made);
                }
                Err(error) => self.give_up(draw, shader, error).map(|()| codes.push(None))?,
            }
        }
        let variant = Variant::default().with_shaders(draw, codes);
        match if variant.is_empty() { Ok(()) } else { probe.draw_instead(variant) } {
            Err(vkscope_replay::Error::Device(reason)) => (std::mem::take(&mut self.current).iter())
                .try_for_each(|made| self.give_up(draw, &made.shader, vkscope_replay::Error::Device(reason.clone()))),
            other => other,
        }
    }

    fn after_draw(&mut self, draw: Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        for made in std::mem::take(&mut self.current) {
            let (tallies, frame, draw) = (Rc::clone(&self.tallies), draw.frame, draw.index.0);
            let (shader, identity, counting) = (made.shader.clone(), made.identity.clone(), Rc::clone(&made.counting));
            let add = move |bytes: &mut [u8]| {
                let Some(counts) = counting.read(bytes) else { return Ok(()) };
                let spans = counting.spans().iter().zip(&counts.spans);
                let run = spans.map(|(span, counts)| counts.runs.saturating_mul(span.instructions.len() as u64));
                let invocations = counts.spans.first().map_or(0, |span| span.runs);
                let draw =
                    DrawInvocations { frame, draw, invocations, instructions_run: run.fold(0, u64::saturating_add) };
                let mut tallies = tallies.borrow_mut();
                let tally = tallies.entry(identity).and_modify(|tally| tally.counts.add(&counts));
                tally.or_insert_with(|| Tally { shader, counting, counts, draws: Vec::new() }).draws.push(draw);
                Ok(())
            };
            probe.read_scratch(&made.scratch, Box::new(add))?;
            probe.clear_scratch(&made.scratch)?;
        }
        Ok(())
    }

    fn frame_image(&mut self, frame: u32, image: vk::ImageId, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        if frame != self.choice.last_frame() {
            return Ok(());
        }
        let hash = Rc::clone(&self.image_hash);
        crate::frame_image::read_frame_image(image, probe, move |read| {
            drop(hash.replace(Some(blake3::hash(&read.bytes).to_string())))
        })
    }
}
