//! How many fragments land on each pixel.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::rc::Rc;

use vkscope_extraction::{Choice, Error, Progress, has_side_effects, visit_draws, watch};
use vkscope_image::{Aspect, Surface};
use vkscope_registry::Call;
use vkscope_registry::vk::{self, ShaderStageFlags};
use vkscope_replay::WantedParts;
use vkscope_replay::{Code, Draw, Extras, Observer, Options, Probe, Report, Scratch, Session, Setting, Variant};
use vkscope_state::DrawIndex;

use crate::target::{Target, bad_request};

/// For no fragment, one, and so on. The last is for that many or more.
const HEAT: [[u8; 3]; 9] = [
    [0, 0, 0],
    [40, 20, 100],
    [95, 25, 125],
    [150, 40, 120],
    [200, 60, 100],
    [240, 105, 70],
    [252, 160, 60],
    [250, 215, 90],
    [255, 255, 255],
];

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Overdraw {
    pub target: Target,
    /// Row by row.
    pub counts: Vec<u32>,
}

impl Overdraw {
    pub fn write_heat_map(&self, out: impl Write) -> io::Result<()> {
        let [width, height, _] = self.target.extent;
        let pixels = Vec::from_iter(self.counts.iter().flat_map(|&count| HEAT[(count as usize).min(HEAT.len() - 1)]));
        let surface =
            Surface { format: vk::Format::R8G8B8_SRGB, aspect: Aspect::Color, extent: [width, height, 1], samples: 1 };
        surface.write_screenshot(&pixels, out).map_err(io::Error::other)
    }
}

/// Which of the fragments that survive culling, clipping and the scissor are counted. No draw's own shader runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fragments {
    All,
    /// Those of the primitives drawn as lines, whichever way they face.
    Edges,
    PassingDepth,
    PassingStencil,
}

pub fn overdraw(
    session: &mut Session,
    choice: &Choice,
    options: &Options,
    (target, fragments): (Target, Fragments),
    progress: &mut Progress,
) -> Result<(Overdraw, Report), Error> {
    let _span = tracing::debug_span!("overdraw").entered();
    let mut last = None;
    let mut note = |_: &_, draw: Draw| {
        last = target.attachment_of(&draw).map(|_| (draw.frame, draw.index)).or(last);
        Ok(())
    };
    visit_draws(session.capture(), choice, &mut note, &mut |_, total| progress(0, total))?;
    let last = last.ok_or_else(|| {
        let advice = "if it is resolved or copied from another, give that one";
        bad_request(format!("no chosen draw rasterizes into image {}; {advice}", target.image.0))
    })?;
    let mut options = Options { extras: Extras::for_instrumented_shaders(), ..options.clone() };
    options.extras.features.extend((fragments == Fragments::Edges).then_some("fillModeNonSolid"));
    let (counts, notes) = (Rc::default(), BTreeSet::new());
    let mut counter = Counter { choice, target: &target, fragments, last, tally: None, counts, notes };
    let mut report = watch(session, &options, (choice, false), &mut counter, progress)?;
    report.notes.extend(counter.notes);
    let counts = counter.counts.take();
    Ok((Overdraw { target, counts }, report))
}

struct Counter<'c> {
    choice: &'c Choice,
    target: &'c Target,
    fragments: Fragments,
    last: (u32, DrawIndex),
    tally: Option<(Scratch, Code)>,
    counts: Rc<RefCell<Vec<u32>>>,
    notes: BTreeSet<String>,
}

impl Observer for Counter<'_> {
    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        self.choice.contains(frame, index)
    }

    fn wanted_parts(&self, frame: u32, index: DrawIndex, call: &Call) -> Option<WantedParts> {
        self.choice.parts_for_variants(frame, index, call)
    }

    fn before_draw(&mut self, draw: &Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        let Some((attachment, state)) = self.target.attachment_of(draw) else { return Ok(()) };
        let (_, code) = match &mut self.tally {
            Some(tally) => tally,
            empty => empty.insert(new_tally(self.target, probe)?),
        };
        if attachment.subresources.layer_count > 1 {
            self.notes
                .insert("where a draw has several layers or views, the fragments of all of them are counted".into());
        }
        if has_side_effects(draw, |stage| stage != ShaderStageFlags::FRAGMENT) {
            let (index, frame) = (draw.index, draw.frame);
            self.notes.insert(format!(
                "draw {index} of frame {frame} is not counted: a stage before its rasterizer writes to memory"
            ));
            return Ok(());
        }
        let [depth, stencil] = [Setting::DepthTest(false), Setting::StencilTest(false)];
        let settings = match self.fragments {
            Fragments::All => vec![depth, stencil],
            Fragments::Edges => {
                vec![
                    depth,
                    stencil,
                    Setting::PolygonMode(vk::PolygonMode::LINE),
                    Setting::CullMode(vk::CullModeFlags(0)),
                ]
            }
            Fragments::PassingDepth => vec![stencil],
            Fragments::PassingStencil => vec![depth],
        };
        let settings = settings.into_iter().chain([Setting::DepthBoundsTest(false), Setting::AlphaToCoverage(false)]);
        let variant = settings.fold(Variant::default().without_writes(state), Variant::with);
        probe.draw_also(&variant.with_shader(ShaderStageFlags::FRAGMENT, code.clone()))
    }

    fn after_draw(&mut self, draw: Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        // After each part of the last draw, since nothing tells which of them is the last.
        let Some((scratch, _)) = self.tally.as_ref().filter(|_| (draw.frame, draw.index) == self.last) else {
            return Ok(());
        };
        let counts = Rc::clone(&self.counts);
        let keep = move |bytes: &mut [u8]| {
            counts.replace(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect());
            Ok(())
        };
        probe.read_scratch(scratch, Box::new(keep))
    }
}

fn new_tally(target: &Target, probe: &mut Probe) -> Result<(Scratch, Code), vkscope_replay::Error> {
    probe.require_stores(ShaderStageFlags::FRAGMENT)?;
    let [width, height, _] = target.extent;
    let scratch = probe.scratch(4 * u64::from(width) * u64::from(height))?;
    let words = vkscope_spirv::instrument::tallying_shader(scratch.address, [width, height])
        .map_err(|error| vkscope_replay::Error::Device(error.to_string()))?;
    Ok((scratch, Code::new(words, "main")))
}
