//! Changes that a user makes to a replay, to see what they do to its time and its image.
//!
//! They are applied before an observer sees a draw, so every observer works with them and needs no code for them.

mod contents;
mod interface;
mod scaling;
mod textures;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use vkscope_registry::vk;
use vkscope_state::pipeline_state::GraphicsState;
use vkscope_state::{PipelineState, ShaderBinding, Stage, State, Target, stage_word};

pub(crate) use self::scaling::OwnImage;
use crate::recorder::Recorder;
use crate::{Code, Draw, Error, Extras, Map, Setting};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Experiments {
    /// The frames in which draws are skipped and changed. Empty for all.
    pub frames: Vec<RangeInclusive<u64>>,
    /// The draws of those frames that get other shaders and state. Empty for all.
    pub draws: Vec<RangeInclusive<u64>>,
    /// Draws, dispatches and ray launches to leave out.
    pub skipped: Vec<RangeInclusive<u64>>,
    pub shaders: Vec<ShaderReplacement>,
    pub overrides: Vec<Override>,
    /// Textures are sampled from copies with no side longer than this, in every draw.
    pub texture_size: Option<u32>,
    /// Replacements of contents, which apply to every draw.
    pub contents: Vec<ContentsReplacement>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShaderReplacement {
    /// A stage such as `fragment`, the id or debug name of a module or shader object, or the start of a hash.
    pub shader: String,
    /// What messages call the replacement.
    pub file: String,
    pub spirv: Arc<[u8]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Override {
    Wireframe,
    CullNone,
    CullFront,
    CullBack,
    NoDepthTest,
    NoBlending,
    /// Only the first pixel of each scissor is drawn.
    TinyScissor,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ContentsReplacement {
    /// The id or the debug name of a buffer or an image.
    pub resource: String,
    /// What messages call the replacement.
    pub file: String,
    pub bytes: Arc<[u8]>,
    /// With a width and a height, the bytes are 8-bit RGBA pixels to be scaled and converted. Otherwise they are raw.
    pub picture_size: Option<[u32; 2]>,
}

/// The shader stages of a draw, and the replacement for each.
type Program = (Vec<Arc<Stage>>, Vec<Option<Replaced>>);

/// What the experiments have made on one device.
#[derive(Default)]
pub struct ExperimentState {
    /// By the addresses of a draw's stages, which are kept so that no others get them.
    programs: Map<Vec<*const Stage>, Program>,
    /// The resources that hold their replaced contents, and whether the host can change them unseen.
    replaced: Map<u64, bool>,
    small_copies: Map<u64, textures::SmallCopy>,
}

#[derive(Clone)]
struct Replaced {
    stage: Arc<Stage>,
    code: Code,
    file: String,
}

/// Forgetting programs costs only time.
const MAX_PROGRAMS: usize = 4096;

impl Experiments {
    pub fn is_empty(&self) -> bool {
        self.subjects().is_empty() && self.texture_size.is_none()
    }

    /// Whether they may change what this draw does, other than through the draws before it.
    #[doc(hidden)]
    pub fn apply_to(&self, frame: u32, draw: u32) -> bool {
        let is_changed = !(self.shaders.is_empty() && self.overrides.is_empty()) && chooses(&self.draws, draw);
        self.texture_size.is_some()
            || !self.contents.is_empty()
            || chooses(&self.frames, frame) && (is_changed || among(&self.skipped, draw))
    }

    pub(crate) fn widen(&self, mut extras: Extras) -> Extras {
        extras.variants |= !self.is_empty();
        extras.features.extend(self.overrides.contains(&Override::Wireframe).then_some("fillModeNonSolid"));
        extras
    }

    /// What each experiment must find in the capture.
    fn subjects(&self) -> BTreeSet<String> {
        let shaders = self.shaders.iter().map(ShaderReplacement::subject);
        let others = [(!self.skipped.is_empty(), TO_SKIP), (!self.overrides.is_empty(), TO_OVERRIDE)];
        let others = others.into_iter().filter(|(is_wanted, _)| *is_wanted).map(|(_, subject)| subject.to_owned());
        shaders.chain(self.contents.iter().map(ContentsReplacement::subject)).chain(others).collect()
    }

    /// Fails if an experiment matched nothing, which must not look like one that made no difference.
    pub(crate) fn check_found(&self, found: &FxHashSet<String>) -> Result<(), Error> {
        match self.subjects().into_iter().find(|subject| !found.contains(subject)) {
            Some(subject) => Err(Error::Capture(format!("an experiment changed nothing: the replay met no {subject}"))),
            None => Ok(()),
        }
    }
}

fn among(ranges: &[RangeInclusive<u64>], number: u32) -> bool {
    ranges.iter().any(|range| range.contains(&number.into()))
}

/// No ranges stand for all numbers.
fn chooses(ranges: &[RangeInclusive<u64>], number: u32) -> bool {
    ranges.is_empty() || among(ranges, number)
}

const TO_SKIP: &str = "draw, dispatch or ray launch among the draws to skip";
const TO_OVERRIDE: &str = "draw with graphics state to override";

impl ShaderReplacement {
    fn subject(&self) -> String {
        format!("chosen draw with a shader \"{}\"", self.shader)
    }

    fn is_for(&self, shader: &ShaderBinding) -> bool {
        /// The shortest prefix of a hash. Fewer digits could be an id.
        const SHORTEST_HASH: usize = 8;
        let wanted = self.shader.as_str();
        let has_hash = |code: &Arc<[u8]>| blake3::hash(code).to_string().starts_with(wanted);
        stage_word(shader.stage).eq_ignore_ascii_case(&wanted.replace(['-', '_'], " "))
            || shader.resource_name.as_deref() == Some(wanted)
            || shader.resource.is_some_and(|id| wanted.parse() == Ok(id))
            || wanted.len() >= SHORTEST_HASH && shader.code.spirv().is_some_and(has_hash)
    }
}

impl ContentsReplacement {
    fn subject(&self) -> String {
        format!("draw that reads a buffer or an image \"{}\"", self.resource)
    }
}

impl Override {
    fn setting(self, state: &GraphicsState) -> Setting {
        match self {
            Self::Wireframe => Setting::PolygonMode(vk::PolygonMode::LINE),
            Self::CullNone => Setting::CullMode(vk::CullModeFlags(0)),
            Self::CullFront => Setting::CullMode(vk::CullModeFlags::FRONT),
            Self::CullBack => Setting::CullMode(vk::CullModeFlags::BACK),
            Self::NoDepthTest => Setting::DepthTest(false),
            Self::NoBlending => Setting::Blends(vec![false; state.blend.attachments.len()]),
            Self::TinyScissor => Setting::Scissors(
                state.scissors.iter().map(|of| (of.x, of.y, of.width.min(1), of.height.min(1))).collect(),
            ),
        }
    }
}

impl ExperimentState {
    pub fn forget(&mut self, id: u64) {
        self.replaced.remove(&id);
        self.small_copies.remove(&id);
    }

    /// The host may have written to mapped memory.
    pub fn begin_batch(&mut self) {
        self.replaced.retain(|_, is_mappable| !*is_mappable);
    }

    pub fn note_write(&mut self, target: &Target) {
        if let Target::Array(array) = target {
            array.elements.iter().for_each(|element| self.note_write(&element.target));
        }
        if let Some(id) = target.resource() {
            self.replaced.remove(&id);
            self.small_copies.entry(id).and_modify(|copy| copy.filled_in = None);
        }
    }

    pub fn note_unknown_writes(&mut self) {
        self.replaced.clear();
        self.small_copies.values_mut().for_each(|copy| copy.filled_in = None);
    }
}

impl Recorder<'_> {
    /// Applies the experiments to the current draw, and makes `draw` describe what will really run.
    pub fn experiment(&mut self, state: &State, draw: &mut Draw) -> Result<(), Error> {
        let driver = self.gpu.objects.device.driver.clone();
        let (experiments, found) =
            (&driver.experiments, |subject: String| _ = driver.found.borrow_mut().insert(subject));
        self.replace_contents(state, draw, &experiments.contents)?.into_iter().for_each(found);
        self.fill_twins(state, draw)?;

        let Some(current) = self.current_draw.as_mut().filter(|_| chooses(&experiments.frames, draw.frame)) else {
            return Ok(());
        };
        if among(&experiments.skipped, draw.index.0) {
            if draw.bindings.shaders.is_empty() {
                self.gpu
                    .objects
                    .notes
                    .insert("clears, copies and other draws that run no shader are never skipped".into());
            } else {
                current.is_skipped = true;
                draw.bindings.notes.push("an experiment skips it".into());
                found(TO_SKIP.into());
            }
        }
        if !chooses(&experiments.draws, draw.index.0) {
            return Ok(());
        }
        if self.is_in_sequence || vkscope_state::is_generated(&draw.call) {
            let changes = !experiments.overrides.is_empty() || !experiments.shaders.is_empty();
            self.gpu
                .objects
                .notes
                .extend(changes.then(|| "generated commands keep their own shaders and state".into()));
            return Ok(());
        }
        let mut base = std::mem::take(&mut current.base);
        if let Some(PipelineState::Graphics(given)) = &mut draw.bindings.state {
            for setting in Vec::from_iter(experiments.overrides.iter().map(|change| change.setting(given))) {
                setting.describe(given);
                base = base.with(setting);
                found(TO_OVERRIDE.into());
            }
        }
        let replacements = self.replacements(state, draw)?;
        for (shader, Replaced { stage, code, file }) in
            draw.bindings.shaders.iter_mut().zip(replacements).filter_map(|(shader, new)| Some((shader, new?)))
        {
            draw.bindings.notes.push(format!(
                "its {} shader is {file}, but its bindings are listed as the program's shader uses them",
                stage_word(shader.stage)
            ));
            draw.bindings.unnamed_writes = vkscope_state::UnnamedWrites::ALL;
            base = base.with_shader(stage.stage, code);
            (shader.entry_point, shader.code) = (stage.entry_point.clone(), stage);
        }
        self.current_draw.iter_mut().for_each(|current| current.base = base.clone());
        Ok(())
    }

    /// For each of the draw's shaders, what replaces it.
    fn replacements(&mut self, state: &State, draw: &Draw) -> Result<Vec<Option<Replaced>>, Error> {
        let (device, shaders) = (&self.gpu.objects.device, &draw.bindings.shaders);
        let (wanted, programs) = (&device.driver.experiments.shaders, &mut self.gpu.experiment_state.programs);
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        let key = Vec::from_iter(shaders.iter().map(|shader| Arc::as_ptr(&shader.code)));
        if let Some((_, known)) = programs.get(&key) {
            return Ok(known.clone());
        }
        let mut replaced = Vec::new();
        for shader in shaders {
            let Some(replacement) = wanted.iter().rfind(|replacement| replacement.is_for(shader)) else {
                replaced.push(None);
                continue;
            };
            let matching = wanted.iter().filter(|other| other.is_for(shader));
            device.driver.found.borrow_mut().extend(matching.map(ShaderReplacement::subject));
            let (stage, code) = interface::swapchain_image(shader, &replacement.spirv).map_err(misfit(
                draw,
                shader,
                &replacement.file,
            ))?;
            replaced.push(Some(Replaced { stage, code, file: replacement.file.clone() }));
        }
        let stages = Vec::from_iter(
            shaders.iter().zip(&replaced).map(|(old, new)| &**new.as_ref().map_or(&old.code, |new| &new.stage)),
        );
        for (position, new) in replaced.iter().enumerate().filter_map(|(position, new)| Some((position, new.as_ref()?)))
        {
            interface::check(device, state, &draw.bindings, &stages, position).map_err(misfit(
                draw,
                &shaders[position],
                &new.file,
            ))?;
        }
        if programs.len() >= MAX_PROGRAMS {
            programs.clear();
        }
        programs.insert(key, (shaders.iter().map(|shader| shader.code.clone()).collect(), replaced.clone()));
        Ok(replaced)
    }
}

fn misfit(draw: &Draw, shader: &ShaderBinding, file: &str) -> impl Fn(String) -> Error {
    let what = format!(
        "{file} cannot replace the {} shader of draw {} in frame {}",
        stage_word(shader.stage),
        draw.index,
        draw.frame
    );
    move |cause| Error::Capture(format!("{what}: {cause}"))
}
