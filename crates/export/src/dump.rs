//! The buffers and images of every chosen draw, from one replay. `docs/dumps.md` describes the folder.

mod arrays;
mod catalog;
mod contents;
mod folder;
mod listing;
mod manifest;
mod meshes;
mod opened;
mod packing;
mod page;
mod plan;
mod reads;
mod rounds;
mod shaded;
mod shaders;
mod sources;
mod store;
mod textures;
mod values;

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use serde::Serialize;
use serde_json::value::RawValue;

use vkscope_capture_format::Capture;
use vkscope_replay::{Options, Probe, Report, Session};
use vkscope_state::{ResourceBindings, Role};

use crate::shaded::{self as recording, Recorders};
use arrays::{Listed, Pages};
use catalog::Catalog;
use contents::{DumpedBinding, Earlier, Visit};
use folder::Folder;
pub use folder::require_ours as check_dump_folder;
pub use listing::DumpedDraws;
use manifest::Manifest;
use meshes::MeshFiles;
pub use opened::OpenDump;
use page::{Batch, Page};
pub use plan::Estimate;
use plan::Plan;
use reads::Reads;
use rounds::Rounds;
use shaded::{ShadedFiles, Started};
use shaders::{DumpedShader, Shaders};
pub use store::Missing;
use store::{Later, Store};
use textures::PngFiles;
use values::Layouts;
pub(crate) use values::declared_blocks;
pub use values::{block_type, decode_block};
use vkscope_extraction::{AccessObserver, BoundsFinder, Choice, Draw, Error, Measured, Progress, Side};

/// Files that a dump writes only on request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Export {
    /// Storage buffers with the shader's member names; in a raw dump, uniform buffers too.
    Json,
    /// Vertices and instances, by attribute.
    Csv,
    /// Vertices and sampled textures as a model.
    Gltf,
    /// Each subresource, and each uniform and storage buffer, as a NumPy array.
    Npy,
    /// Each image whole and unchanged.
    Ktx2,
    /// The pixels that a draw changed, alone.
    Changes,
    /// Shaders as SPIR-V assembly.
    Text,
    /// What the vertex shader wrote for each vertex.
    Shaded,
    /// The same as a model.
    ShadedGltf,
}

impl Export {
    /// Each with its name on the command line.
    pub const ALL: &[(&str, Self)] = &[
        ("json", Self::Json),
        ("csv", Self::Csv),
        ("gltf", Self::Gltf),
        ("npy", Self::Npy),
        ("ktx2", Self::Ktx2),
        ("changes", Self::Changes),
        ("text", Self::Text),
        ("shaded", Self::Shaded),
        ("shaded-gltf", Self::ShadedGltf),
    ];
}

#[derive(Clone, Default)]
pub struct DumpOptions {
    pub replay: Options,
    /// Images as their own bytes, and not as image files.
    pub raw: bool,
    /// All that is bound, whole. What the draws accessed is then not measured.
    pub all_bound: bool,
    pub exports: Vec<Export>,
    /// Start even if the estimate is more than the disk has free.
    pub force: bool,
    /// Every file goes into the pack.
    pub pack: bool,
    /// The viewer's page. Without it, what only the viewer needs is left out too.
    pub page: Option<String>,
}

impl DumpOptions {
    fn shades_vertices(&self) -> bool {
        self.exports.iter().any(|export| matches!(export, Export::Shaded | Export::ShadedGltf))
    }
}

pub struct Dumped {
    pub report: Report,
    pub draws: u64,
    pub files: usize,
    pub missing: Vec<Missing>,
    pub estimate: Estimate,
}

#[derive(Serialize)]
struct DumpedDraw {
    #[serde(flatten)]
    draw: Draw<ResourceBindings<Listed, DumpedShader>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    push_constant_values: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mesh: Option<Later<MeshFiles>>,
    #[serde(flatten)]
    shaded: Option<Later<ShadedFiles>>,
}

/// Needs no driver.
pub fn estimate(
    capture: &Capture,
    choice: &Choice,
    options: &DumpOptions,
    progress: &mut Progress,
) -> Result<Estimate, Error> {
    Ok(Plan::of(capture, choice, options, None, progress)?.estimate)
}

/// `path` changes only if the whole dump succeeds. It may be absent, empty or an earlier dump.
pub fn dump(
    session: &mut Session,
    choice: &Choice,
    options: &DumpOptions,
    path: &Path,
    progress: &mut Progress,
) -> Result<Dumped, Error> {
    let _span = tracing::debug_span!("dump").entered();
    // A replacement may use what the program's shader merely has bound.
    let options = &DumpOptions {
        all_bound: options.all_bound || !options.replay.experiments.shaders.is_empty(),
        ..options.clone()
    };
    let (capture, folder) = (&session.capture().clone(), Folder::prepare(path)?);
    let plan = Plan::of(capture, choice, options, None, &mut |_, total| progress(0, total))?;
    let measurer = (plan.can_be_measured && !options.all_bound).then(|| AccessObserver::new(choice));
    let dumper = Dumper {
        choice,
        options,
        plan,
        reads: Reads::new(Store::new(&folder.work(), options)),
        page: options.page.is_some().then(Page::default),
        manifest: Rc::new(RefCell::new((Manifest::create(&folder.work())?, Batch::default()))),
        catalog: Catalog::default(),
        layouts: Layouts::default(),
        pages: Pages::default(),
        shaders: Shaders::default(),
        recorders: Recorders::default(),
        png_files: PngFiles::default(),
        measured: Measured::default(),
        found: Found::default(),
        earlier: Earlier::default(),
        bounds: BoundsFinder::default(),

        seen: 0,
        progress,
    };
    let extras = match (options.shades_vertices(), &measurer) {
        (true, _) => recording::extras(),
        (_, Some(_)) => AccessObserver::extras(),
        _ if options.all_bound => Default::default(),
        _ => BoundsFinder::extras(),
    };
    let replay = Options { loops: measurer.is_some().into(), extras, ..options.replay.clone() };
    let mut rounds = Rounds::new(measurer, dumper, capture, path)?;
    let mut report = session.play(&replay, &mut rounds)?;
    let mut dumper = rounds.finish()?;
    report.notes.append(&mut dumper.measured.notes);
    dumper.reads.advance()?;
    report.notes.retain(|note| !choice.notes().contains(note));
    report.notes.extend_from_slice(choice.notes());
    let (filter, asks_for) = (choice.filter(), |export| options.exports.contains(&export));
    if (asks_for(Export::Csv) || asks_for(Export::Gltf)) && !filter.can_allow_vertices() {
        report.notes.push("there is no csv or gltf export, since the filter leaves vertex buffers out".into());
    }
    if asks_for(Export::Text) && !filter.allows_shaders() {
        report.notes.push("there is no text export, since the filter leaves shaders out".into());
    }
    let resources = dumper.catalog.finish(&dumper.plan.host_writes);
    let (store, (manifest, batch)) = (&mut *dumper.reads.store.borrow_mut(), &mut *dumper.manifest.borrow_mut());
    let mut support = Vec::new();
    if let Some((page, html)) = dumper.page.zip(options.page.as_ref()) {
        std::mem::take(batch).finish(store)?;
        page.finish(capture, &report, &resources, store)?;
        let path = folder.work().join(crate::PAGE);
        std::fs::write(&path, html).map_err(Error::writing(&path))?;
        support.push(crate::PAGE.to_owned());
    }
    support.extend(store.finish_pack()?);
    let (files, missing) = store.finish()?;
    manifest.finish(capture, &report, options, &support, &resources)?;
    folder.publish()?;
    Ok(Dumped { report, draws: dumper.seen, files, missing, estimate: dumper.plan.estimate })
}

/// On the file system that has `path`, or that would have it. `None` if that does not tell.
pub fn free_bytes(path: &Path) -> Option<u64> {
    let path = std::path::absolute(path).ok()?;
    vkscope_system::free_bytes(path.ancestors().find(|folder| folder.exists())?)
}

/// What the current draw found.
#[derive(Default)]
struct Found {
    /// With what it accessed.
    bindings: ResourceBindings,
    lists: ResourceBindings<Listed>,
    mesh: Option<Later<MeshFiles>>,
    shading: Option<Started>,
}

struct Dumper<'d, 'p> {
    choice: &'d Choice,
    options: &'d DumpOptions,
    plan: Plan,
    reads: Reads,
    page: Option<Page>,
    manifest: Rc<RefCell<(Manifest, Batch)>>,
    catalog: Catalog,
    layouts: Layouts,
    pages: Pages,
    shaders: Shaders,
    recorders: Recorders,
    png_files: PngFiles,
    measured: Measured,
    found: Found,
    earlier: Earlier,
    bounds: BoundsFinder,

    /// How many draws and parts are done.
    seen: u64,
    progress: &'d mut Progress<'p>,
}

impl Dumper<'_, '_> {
    fn find_inputs(&mut self, draw: &vkscope_replay::Draw, probe: &mut Probe) -> Result<(), Error> {
        let mut draw = draw.clone();
        match self.measured.of_same(&draw, probe)? {
            Some(Ok(accessed)) => accessed.apply(&mut draw.bindings),
            Some(Err(cause)) => draw.bindings.notes.push(cause),
            None => {}
        }
        if draw.bindings.parts.is_none() && draw.bindings.arguments.iter().any(|of| of.role == Role::Count) {
            draw.bindings.parts = probe.parts(&draw)?.map(|parts| parts.count());
        }
        let visit = &mut Visit { draw: &draw, side: Side::Inputs, probe };
        self.reads.start_draw();
        // What needs bytes comes first, so that the same reads can give the files.
        self.earlier = self.hold_outputs(visit)?;
        let (bindings, mesh, position) = (&visit.draw.bindings, self.mesh(visit)?, &mut 0);
        let lists = ResourceBindings {
            inputs: self.list(visit, position, &bindings.inputs)?,
            vertex_buffers: self.list(visit, position, &bindings.vertex_buffers)?,
            index_buffer: self.list(visit, position, bindings.index_buffer.as_slice())?.pop(),
            arguments: self.list(visit, position, &bindings.arguments)?,
            ..ResourceBindings::default()
        };
        self.found = Found { lists, mesh, shading: self.start_shading(visit)?, bindings: draw.bindings };
        Ok(())
    }

    fn finish_draw(&mut self, bound: vkscope_replay::Draw, probe: &mut Probe) -> Result<(), Error> {
        let Found { bindings, lists, mesh, shading } = std::mem::take(&mut self.found);
        let draw = vkscope_replay::Draw { bindings, labels: bound.labels.clone(), ..bound };
        let visit = &mut Visit { draw: &draw, side: Side::Outputs, probe };
        let outputs = self.list(visit, &mut 0, &draw.bindings.outputs)?;
        let shaded = shading.map(|shading| self.finish_shading(visit, shading)).transpose()?;
        self.earlier = Earlier::default();
        self.catalog.add_draw(probe.state, &draw.bindings);
        let describe =
            |page: &mut Page| page.add_draw(probe.state, (&bound, &draw), &mut self.reads.store.borrow_mut());
        let (extras, place) = (self.page.as_mut().map(describe).transpose()?, (draw.frame, draw.index.0));
        let push_constant_values = self.layouts.push_constants(&draw.bindings)?;
        let shaders = draw.bindings.shaders.iter().map(|shader| self.shader(shader)).collect::<Result<_, _>>()?;

        let weight = 1 + lists.read().chain(&outputs).map(Listed::weight).sum::<usize>();
        let ResourceBindings { inputs, vertex_buffers, index_buffer, arguments, .. } = lists;
        // Those of an indirect draw are with its indirect buffer.
        let accessed =
            self.measured.of(draw.frame, draw.index, draw.part).filter(|_| vkscope_state::is_generated(&draw.call));
        let mut draw = Draw::new(draw, |bindings| {
            let rest = ResourceBindings { inputs: Vec::new(), outputs: Vec::new(), shaders: Vec::new(), ..bindings };
            let unread = |binding| Listed::One(Box::new(DumpedBinding { binding, contents: Default::default() }));
            let rest = rest.map(unread, DumpedShader::without_files);
            ResourceBindings { inputs, outputs, vertex_buffers, index_buffer, arguments, shaders, ..rest }
        })?;
        draw.part_arguments = accessed.and_then(|accessed| accessed.part_arguments());
        let (draw, manifest) = (DumpedDraw { draw, push_constant_values, mesh, shaded }, Rc::clone(&self.manifest));
        self.reads.then(weight, move |store| {
            let (manifest, batch) = &mut *manifest.borrow_mut();
            let line = serde_json::to_vec(&draw).map_err(|error| Error::Output(error.into()))?;
            extras.iter().try_for_each(|extras| batch.add(place, &line, extras, store))?;
            manifest.add(&line)
        });
        self.seen += 1;
        self.reads.catch_up(probe)
    }
}
