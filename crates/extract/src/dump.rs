//! The buffers and images of every chosen draw, from one replay. `docs/dumps.md` describes the folder.

mod contents;
mod folder;
mod manifest;
mod store;

use std::collections::{BTreeMap, VecDeque};
use std::path::Path;

use vkscope_format::Capture;
use vkscope_replay::{Needs, Observer, Options, Probe, Report};
use vkscope_state::{Binding, DrawIndex, Slot, State, Target};

use crate::{Choice, Draw, Error, Progress, Resource};
pub use contents::Missing;
use contents::{Contents, DumpedBinding, DumpedShader, Reader};
use folder::Folder;
use manifest::Manifest;

/// Draws with many bindings and little to read would never fill staging memory, and so never see their reads land.
const MOST_WAITING_PARTS: usize = 1 << 15;

pub struct DumpOptions {
    pub replay: Options,
    /// Images as their own bytes, and not as pictures.
    pub raw: bool,
}

pub struct Dumped {
    pub report: Report,
    pub draws: u64,
    pub files: usize,
    pub missing: Vec<Missing>,
}

type DumpedDraw = Draw<vkscope_state::ResourceBindings<DumpedBinding, DumpedShader>>;

/// `path` changes only if the whole dump succeeds. It may be absent, empty or an earlier dump.
pub fn dump(
    capture: &Capture,
    choice: &Choice,
    options: &DumpOptions,
    path: &Path,
    progress: &mut Progress,
) -> Result<Dumped, Error> {
    let folder = Folder::prepare(path)?;
    let mut dumper = Dumper {
        choice,
        reader: Reader::new(&folder.work(), options.raw),
        manifest: Manifest::create(&folder.work())?,
        resources: BTreeMap::new(),
        before: Vec::new(),
        waiting: VecDeque::new(),
        waiting_parts: 0,
        seen: 0,
        total: choice.count(),
        is_interrupted: false,
        progress,
    };
    let mut report = vkscope_replay::replay(capture, &options.replay, &mut dumper)?;
    if dumper.is_interrupted {
        return Err(Error::Interrupted);
    }
    dumper.write_finished_draws()?;
    report.notes.retain(|note| !choice.notes().contains(note));
    report.notes.extend_from_slice(choice.notes());
    let Dumper { reader, manifest, resources, seen, .. } = dumper;
    let (files, missing) = reader.finish()?;
    manifest.finish(capture, &report, options.raw, &resources)?;
    folder.publish()?;
    Ok(Dumped { report, draws: seen, files, missing })
}

struct Dumper<'d, 'p> {
    choice: &'d Choice,
    reader: Reader,
    manifest: Manifest,
    resources: BTreeMap<u64, Resource>,
    /// What the current draw found, in the order of `ResourceBindings::read`.
    before: Vec<Contents>,
    /// Draws whose reads have not all landed.
    waiting: VecDeque<DumpedDraw>,
    waiting_parts: usize,
    seen: u64,
    total: u64,
    is_interrupted: bool,
    progress: &'d mut Progress<'p>,
}

fn contents_of(draw: &DumpedDraw) -> impl Iterator<Item = &Contents> {
    draw.bindings.read().chain(&draw.bindings.outputs).map(|binding| &binding.contents)
}

/// Stands for the memory that it takes.
fn weight(draw: &DumpedDraw) -> usize {
    1 + contents_of(draw).map(|contents| contents.parts().count().max(1)).sum::<usize>()
}

impl Dumper<'_, '_> {
    fn write_finished_draws(&mut self) -> Result<(), Error> {
        while self.waiting.front().is_some_and(|draw| contents_of(draw).all(Contents::has_landed))
            && let Some(draw) = self.waiting.pop_front()
        {
            self.waiting_parts -= weight(&draw);
            self.manifest.add(&draw)?;
        }
        Ok(())
    }

    /// Frames before the first chosen draw take time too.
    fn report_progress(&mut self, state: &State) -> bool {
        let frames = u64::from(self.choice.last_frame());
        self.is_interrupted |=
            !(self.progress)(self.seen + frames.min(u64::from(state.frame()) - 1), self.total + frames);
        !self.is_interrupted
    }

    fn describe(&mut self, state: &State, id: u64) {
        if !self.resources.contains_key(&id) {
            self.resources.extend(Resource::of(state, id).map(|resource| (id, resource)));
        }
    }

    fn describe_binding(&mut self, state: &State, binding: &Binding) {
        let view = match binding.target {
            Target::Image(range) => range.view.map(|view| view.0),
            Target::TexelBuffer { view, .. } => Some(view.0),
            _ => None,
        };
        let sampler =
            if let Slot::Descriptor { sampler, .. } = binding.slot { sampler.map(|sampler| sampler.0) } else { None };
        [binding.target.resource(), view, sampler].into_iter().flatten().for_each(|id| self.describe(state, id));
    }
}

impl Observer for Dumper<'_, '_> {
    fn needs(&self) -> Needs {
        Needs::Draws
    }

    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        self.choice.contains(frame, index)
    }

    fn before_draw(&mut self, draw: &vkscope_replay::Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        self.before = self.reader.read_all(draw, "in", draw.bindings.read(), probe)?;
        Ok(())
    }

    fn after_draw(&mut self, draw: vkscope_replay::Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        let after = self.reader.read_all(&draw, "out", draw.bindings.outputs.iter(), probe)?;
        let bindings = &draw.bindings;
        bindings.read().chain(&bindings.outputs).for_each(|binding| self.describe_binding(probe.state, binding));
        let code = bindings
            .shaders
            .iter()
            .filter_map(|shader| shader.resource)
            .chain(bindings.pipeline.map(|pipeline| pipeline.0));
        code.for_each(|id| self.describe(probe.state, id));
        let shaders: Vec<_> =
            bindings.shaders.iter().map(|shader| self.reader.shader(shader)).collect::<Result<_, _>>()?;

        let (mut contents, mut shaders) =
            (std::mem::take(&mut self.before).into_iter().chain(after), shaders.into_iter());
        let draw = Draw::new(draw, |bindings| {
            bindings.map(
                |binding| DumpedBinding { binding, contents: contents.next().unwrap_or_default() },
                |shader| DumpedShader { shader, stored: shaders.next().flatten() },
            )
        })?;
        self.waiting_parts += weight(&draw);
        self.waiting.push_back(draw);
        self.seen += 1;
        self.write_finished_draws()?;
        if self.waiting_parts > MOST_WAITING_PARTS {
            probe.wait_for_reads()?;
            self.write_finished_draws()?;
        }
        if self.report_progress(probe.state) { Ok(()) } else { Err(Error::Interrupted.into()) }
    }

    fn goes_on(&mut self, state: &State, _: u64, _: u64) -> bool {
        self.report_progress(state) && self.seen < self.total
    }
}
