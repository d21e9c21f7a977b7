//! Runs draws with shaders that report one kind of event.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::io;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use vkscope_extraction::{Choice, Error, stage_of};
use vkscope_registry::Call;
use vkscope_replay::{Code, Draw, Observer, Probe, Scratch, Variant, WantedParts};
use vkscope_spirv::instrument::debugging::{Key, KeySources, Reported, Reporting, Subject};
use vkscope_state::{DrawId, DrawIndex, ShaderBinding, Stage};

use super::shaders::{key_sources, refuse};
use super::tracer::choice_of;
use super::{Debugger, Invocation, ShaderName};
use crate::shaders::needs_early_tests;

type ReplayError = vkscope_replay::Error;

/// What one shader reported in one draw.
pub struct ShaderReport {
    pub draw: DrawId,
    pub part: Option<u32>,
    pub command: &'static str,
    pub labels: Vec<Arc<str>>,
    pub shader: ShaderBinding,
    pub sites: Vec<Reported>,
    sources: KeySources,
}

impl ShaderReport {
    pub fn invocation(&self, key: Key) -> Invocation {
        let own = Invocation::of(key, stage_of(&self.shader).0, self.sources, false);
        Invocation { part: self.part.or(own.part), ..own }
    }
}

pub fn read_words(
    scratch: &Scratch,
    probe: &mut Probe,
    receiver: impl FnOnce(Vec<u32>) + 'static,
) -> Result<(), ReplayError> {
    let receive = move |bytes: &mut [u8]| {
        receiver(bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect());
        Ok(())
    };
    probe.read_scratch(scratch, Box::new(receive))
}

/// Returns how many shaders could have such events. A shader that cannot be instrumented gets a note.
pub fn collect(
    debugger: &mut Debugger,
    choice: &Choice,
    subject: Subject,
    receiver: &mut dyn FnMut(ShaderReport) -> io::Result<()>,
) -> Result<usize, Error> {
    let mut collector = Collector {
        choice,
        subject,
        receiver,
        instrumented: FxHashMap::default(),
        current: Vec::new(),
        arrived: Rc::default(),
        received: Ok(()),
        failed: BTreeSet::new(),
        notes: Vec::new(),
    };
    debugger.watch(choice, 0, &mut collector)?;
    collector.pass_on();
    collector.notes.into_iter().for_each(|note| debugger.note(note));
    collector.received.map_err(Error::Output)?;
    Ok(collector.instrumented.values().filter(|(_, made)| made.is_some()).count())
}

/// The invocations that write this texel of any image, in order.
pub fn writers(debugger: &mut Debugger, draw: DrawId, texel: [u32; 2]) -> Result<Vec<Invocation>, Error> {
    let mut found = Vec::new();
    collect(debugger, &choice_of(draw, None), Subject::ImageWrites(texel), &mut |report| {
        let keys = BTreeSet::from_iter(report.sites.iter().flat_map(|site| &site.events).map(|(key, ..)| *key));
        found.extend(keys.into_iter().map(|key| report.invocation(key)));
        Ok(())
    })?;
    Ok(found)
}

struct Instrumented {
    reporting: Rc<Reporting>,
    sources: KeySources,
    scratch: Scratch,
    code: Code,
}

/// The stage's address, the sources of its key, and whether early tests are forced.
type Variation = (*const Stage, (KeySources, bool));

struct Collector<'c> {
    choice: &'c Choice,
    subject: Subject,
    receiver: &'c mut dyn FnMut(ShaderReport) -> io::Result<()>,
    /// Holding the stage keeps its address unique.
    instrumented: FxHashMap<Variation, (Arc<Stage>, Option<Rc<Instrumented>>)>,
    current: Vec<(ShaderBinding, Rc<Instrumented>)>,
    arrived: Rc<RefCell<VecDeque<ShaderReport>>>,
    received: io::Result<()>,
    failed: BTreeSet<(String, String)>,
    notes: Vec<String>,
}

impl Collector<'_> {
    fn instrument(
        &mut self,
        draw: &Draw,
        stage: &Arc<Stage>,
        probe: &mut Probe,
    ) -> Result<Option<Rc<Instrumented>>, ReplayError> {
        let options = (key_sources(draw, stage, false, probe), needs_early_tests(draw, stage));
        let known = self.instrumented.get(&(Arc::as_ptr(stage), options)).map(|(_, made)| made);
        if let Some(made) = known.filter(|made| made.iter().all(|made| probe.reaches_scratch(&made.scratch))) {
            return Ok(made.clone());
        }
        let (module, entry) = stage.entry().map_err(refuse)?;
        let (shader, mut made) = ((module, entry, &stage.specialization()[..]), None);
        if matches!(self.subject, Subject::BadValues(_)) && Reporting::has_large_writes(shader).map_err(refuse)? {
            self.notes.push(format!("{} writes more than 128 words at once, and those are not tested", draw.id()));
        }
        if let Some(reporting) = Reporting::plan(shader, self.subject).map_err(refuse)? {
            probe.require_stores(stage.stage)?;
            let scratch = probe.scratch(reporting.buffer_size())?;
            let code = Code::new(reporting.rewrite(shader, options, scratch.address).map_err(refuse)?, entry.name());
            made = Some(Rc::new(Instrumented { reporting: Rc::new(reporting), sources: options.0, scratch, code }));
        }
        self.instrumented.insert((Arc::as_ptr(stage), options), (Arc::clone(stage), made.clone()));
        Ok(made)
    }

    fn give_up(&mut self, draw: &Draw, shader: &ShaderBinding, cause: &str) {
        let shader = ShaderName::of(shader);
        if self.failed.insert((shader.blake3.clone(), cause.into())) {
            self.notes.push(format!("the {shader}, which {} runs first, is not looked into: {cause}", draw.id()));
        }
    }

    fn pass_on(&mut self) {
        while let Some(report) = self.arrived.borrow_mut().pop_front().filter(|_| self.received.is_ok()) {
            self.received = (self.receiver)(report);
        }
    }
}

impl Observer for Collector<'_> {
    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        self.received.is_ok() && self.choice.contains(frame, index)
    }

    fn wanted_parts(&self, frame: u32, index: DrawIndex, call: &Call) -> Option<WantedParts> {
        self.choice.parts_for_variants(frame, index, call)
    }

    fn before_draw(&mut self, draw: &Draw, probe: &mut Probe) -> Result<(), ReplayError> {
        let mut codes = Vec::new();
        for shader in &draw.bindings.shaders {
            let made = match self.instrument(draw, &shader.code, probe) {
                Err(ReplayError::Device(cause)) => {
                    self.give_up(draw, shader, &cause);
                    None
                }
                other => other?,
            };
            codes.push(made.as_ref().map(|made| made.code.clone()));
            self.current.extend(made.map(|made| (shader.clone(), made)));
        }
        let variant = Variant::default().with_shaders(draw, codes);
        match if variant.is_empty() { Ok(()) } else { probe.draw_instead(variant) } {
            Err(ReplayError::Device(cause)) => {
                std::mem::take(&mut self.current).iter().for_each(|(shader, _)| self.give_up(draw, shader, &cause));
                Ok(())
            }
            other => other,
        }
    }

    fn after_draw(&mut self, draw: Draw, probe: &mut Probe) -> Result<(), ReplayError> {
        for (shader, made) in std::mem::take(&mut self.current) {
            let (arrived, reporting) = (Rc::clone(&self.arrived), Rc::clone(&made.reporting));
            let (id, part, command, labels) = (draw.id(), draw.part, draw.call.command.name, draw.labels.clone());
            let sources = made.sources;
            read_words(&made.scratch, probe, move |words| {
                let sites = reporting.read(&words);
                let report = ShaderReport { draw: id, part, command, labels, shader, sites, sources };
                arrived.borrow_mut().extend(Some(report).filter(|report| !report.sites.is_empty()));
            })?;
            probe.clear_scratch(&made.scratch)?;
        }
        self.pass_on();
        Ok(())
    }
}
