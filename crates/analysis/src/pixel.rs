//! The history of one pixel.
//!
//! The first replay only asks which draws cover the pixel, which costs one query each and splits no pass. The second
//! reads the pixel before and after those draws, finds the tests that reject their fragments, and goes through
//! those one by one.

mod fragments;
mod rejection;
mod texels;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use serde::Serialize;
use vkscope_capture_format::CallIndex;
use vkscope_extraction::{Choice, Definedness, Error, Moment, Progress, Undefined};
use vkscope_image::Aspect;
use vkscope_registry::Call;
use vkscope_replay::{Draw, Extras, Observer, Options, Probe, Report, Session, WantedParts};
use vkscope_state::{Binding, DrawIndex};

pub use self::fragments::Fragment;
use self::fragments::FragmentFinder;
pub use self::rejection::Rejection;
use self::rejection::{PixelSample, TestVariants, without_tests};
use self::texels::Pixel;
pub use self::texels::Texel;
use crate::target::Target;
use vkscope_extraction::watch;

/// The draws that covered or changed one sample of a pixel, in the order in which they ran.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct History {
    pub target: Target,
    pub x: u32,
    pub y: u32,
    pub sample: u32,
    pub events: Vec<Event>,
}

/// A draw that covered the pixel, or changed it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Event {
    pub frame: u32,
    pub draw: u32,
    /// If that part ran alone: because it was chosen, or is a sequence of generated commands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<u32>,
    pub call: CallIndex,
    pub command: &'static str,
    pub labels: Vec<Arc<str>>,
    /// How many of its primitives cover the pixel. `None` for a draw that does not rasterize, or cannot be asked.
    pub fragments: Option<u64>,
    /// The test that the last of them failed, if none passed.
    pub rejected: Option<Rejection>,
    pub changed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub color: Option<Change>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<Change>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stencil: Option<Change>,
    /// Those of its fragments that were shaded, in the order in which they reached the pixel.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fragment_history: Vec<Fragment>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// It is listed even if it changed nothing.
    #[serde(skip)]
    touches: bool,
}

/// A side is `None` where its contents are undefined.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Change {
    pub before: Option<Texel>,
    pub after: Option<Texel>,
}

impl Event {
    fn change(&mut self, aspect: Aspect) -> &mut Change {
        match aspect {
            Aspect::Depth => &mut self.depth,
            Aspect::Stencil => &mut self.stencil,
            _ => &mut self.color,
        }
        .get_or_insert_default()
    }
}

pub fn history(
    session: &mut Session,
    choice: &Choice,
    options: &Options,
    (target, [x, y, sample]): (Target, [u32; 3]),
    progress: &mut Progress,
) -> Result<(History, Report), Error> {
    let _span = tracing::debug_span!("pixel history").entered();
    target.require_sample([x, y, sample])?;
    let extras = Extras { saved_texels: true, ..Extras::for_instrumented_shaders() };
    let mut options = Options { loops: 1, extras, ..options.clone() };
    options.extras.features.extend(["occlusionQueryPrecise", "depthClamp", "geometryShader", "shaderDrawParameters"]);
    let definedness =
        Definedness::of(session.capture(), choice.first_frame(), choice.last_frame(), &mut |_, all| progress(0, all))?;
    let pixel_sample = PixelSample { x, y, sample };
    let mut observer = HistoryObserver {
        choice,
        target: &target,
        pixel_sample,
        finder: FragmentFinder::default(),
        definedness,
        round: 0,
        is_open: false,
        covering: Rc::default(),
        events: Rc::default(),
        notes: BTreeSet::new(),
    };
    let mut report = watch(session, &options, (choice, false), &mut observer, progress)?;
    report.notes.extend(observer.notes);

    let mut events = observer.events.take();
    for event in &mut events {
        let own = if Aspect::of(target.vk_format()) == [Aspect::Color] {
            [&event.color, &None]
        } else {
            [&event.depth, &event.stencil]
        };
        let bytes = |texel: &Option<Texel>| texel.as_ref().map(|texel| texel.bytes.clone());
        event.changed = own.into_iter().flatten().any(|change| bytes(&change.before) != bytes(&change.after));
        fragments::conclude(event);
    }
    events.retain(|event| event.touches || event.changed);
    Ok((History { target, x, y, sample, events }, report))
}

/// A frame, a draw and a part.
type Key = (u32, DrawIndex, Option<u32>);

/// A draw's fragments on the pixel, or why those are not known.
type Covering = Result<u64, Option<String>>;

struct HistoryObserver<'h> {
    choice: &'h Choice,
    target: &'h Target,
    pixel_sample: PixelSample,
    finder: FragmentFinder,
    definedness: Definedness,
    round: u32,
    /// The last event is the current draw's.
    is_open: bool,
    /// The draws for the second round.
    covering: Rc<RefCell<BTreeMap<Key, Covering>>>,
    events: Rc<RefCell<Vec<Event>>>,
    notes: BTreeSet<String>,
}

impl HistoryObserver<'_> {
    fn ask_coverage(&mut self, draw: &Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        let (key, covering) = ((draw.frame, draw.index, draw.part), Rc::clone(&self.covering));
        let Some((attachment, state)) = self.target.attachment_of(draw) else {
            if draw
                .bindings
                .outputs
                .iter()
                .flat_map(Binding::elements)
                .any(|output| output.written && self.target.is_in(output))
            {
                covering.borrow_mut().insert(key, Err(None));
            }
            return Ok(());
        };
        if attachment.subresources.layer_count > 1 {
            self.notes
                .insert("where a draw has several layers or views, its fragments are those of all of them".into());
        }
        if !self.pixel_sample.is_in(probe.render_area()) {
            return Ok(());
        }
        let note = move |count| drop((count > 0).then(|| covering.borrow_mut().insert(key, Ok(count))));
        let asked = without_tests(draw, state, self.pixel_sample, probe).and_then(|it| probe.count_samples(&it, note));
        match asked {
            Err(vkscope_replay::Error::Device(cause)) => {
                self.covering.borrow_mut().insert(key, Err(Some(cause)));
                Ok(())
            }
            other => other,
        }
    }

    fn ask_tests(&mut self, draw: &Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        let Some((_, state)) = self.target.attachment_of(draw) else { return Ok(()) };
        let (variants, position) = (TestVariants::new(draw, state, self.pixel_sample, probe)?, self.position());
        self.events.borrow_mut()[position].notes.extend(variants.gap.clone());
        for (test, variant) in variants.steps.iter().cloned() {
            let events = Rc::clone(&self.events);
            let judge = move |passed| {
                let rejected = &mut events.borrow_mut()[position].rejected;
                *rejected = rejected.or((passed == 0).then_some(test));
            };
            match variant {
                Some(variant) => probe.count_samples(&variant, judge)?,
                None => probe.afterwards(move || judge(0)),
            }
        }
        let (fragments, notes) =
            self.finder.find(draw, Pixel { target: self.target, at: self.pixel_sample }, &variants, probe)?;
        let event = &mut self.events.borrow_mut()[position];
        event.fragment_history = fragments;
        event.notes.extend(notes);
        Ok(())
    }

    fn position(&self) -> usize {
        self.events.borrow().len() - 1
    }

    fn read(&mut self, draw: &Draw, moment: Moment, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        let (position, pixel) = (self.position(), Pixel { target: self.target, at: self.pixel_sample });
        for of in pixel.subresources(draw) {
            self.events.borrow_mut()[position].change(of.aspect);
            if self.definedness.at(moment.of_part(draw.part), of) == Some(Undefined::All)
                || probe.state.image(of.image).is_none()
            {
                continue;
            }
            let events = Rc::clone(&self.events);
            let keep = move |texel| {
                let mut events = events.borrow_mut();
                let Change { before, after } = events[position].change(of.aspect);
                *if matches!(moment, Moment::Before { .. }) { before } else { after } = Some(texel);
            };
            if let Err(cause) = pixel.read(of, probe, keep)? {
                let event = &mut self.events.borrow_mut()[position];
                event.notes.push(format!("the {} of image {} cannot be read: {cause}", of.aspect, of.image.0));
                event.notes.dedup();
                event.touches = true;
            }
        }
        Ok(())
    }
}

impl Observer for HistoryObserver<'_> {
    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        if self.round == 0 {
            self.choice.contains(frame, index)
        } else {
            self.covering.borrow().range((frame, index, None)..=(frame, index, Some(u32::MAX))).next().is_some()
        }
    }

    fn wanted_parts(&self, frame: u32, index: DrawIndex, call: &Call) -> Option<WantedParts> {
        self.choice.parts_for_variants(frame, index, call)
    }

    fn begins_round(&mut self, round: u32) {
        self.round = round;
    }

    fn before_draw(&mut self, draw: &Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        if self.round == 0 {
            return self.ask_coverage(draw, probe);
        }
        let Some(coverage) = self.covering.borrow().get(&(draw.frame, draw.index, draw.part)).cloned() else {
            return Ok(());
        };
        let (fragments, gap) = (coverage.clone().ok(), coverage.err().flatten());
        if let Some(cause) = &gap {
            self.notes.insert(format!("some draws are listed only if they changed the pixel: {cause}"));
        }
        self.events.borrow_mut().push(Event {
            frame: draw.frame,
            draw: draw.index.0,
            part: draw.part,
            fragment_history: Vec::new(),
            call: draw.call_index,
            command: draw.call.command.name,
            labels: draw.labels.clone(),
            fragments,
            rejected: None,
            changed: false,
            color: None,
            depth: None,
            stencil: None,
            notes: Vec::from_iter(gap),
            touches: fragments.is_some(),
        });
        self.is_open = true;
        self.read(draw, Moment::Before { frame: draw.frame, draw: draw.index.0 }, probe)?;
        if fragments.is_some() { self.ask_tests(draw, probe) } else { Ok(()) }
    }

    fn after_draw(&mut self, draw: Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        if !std::mem::take(&mut self.is_open) {
            return Ok(());
        }
        // A pass that clears the pixel to what it was still wrote it.
        if draw.call.command.name.starts_with("vkCmdBegin") && self.pixel_sample.is_in(probe.render_area()) {
            let position = self.position();
            self.events.borrow_mut()[position].touches = true;
        }
        self.read(&draw, Moment::After { frame: draw.frame, draw: draw.index.0 }, probe)
    }
}
