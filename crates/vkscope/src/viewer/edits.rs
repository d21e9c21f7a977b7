//! Turns an edit in the page into experiments.

use std::path::Path;

use vkscope_export::viewing::FrameListing;
use vkscope_viewer::server::Refusal;

use super::question::Edit;
use crate::worker::inside::{GLSL_STAGES, compile_glsl};
use crate::{Experiments, ShaderReplacement};

/// In the order of [`GLSL_STAGES`].
const STAGES: [&str; 8] =
    ["vertex", "tessellation_control", "tessellation_evaluation", "geometry", "fragment", "compute", "task", "mesh"];

pub struct Compiled {
    pub edit: Edit,
    /// The first draw that it changes.
    pub first: u32,
    pub experiments: Experiments,
}

/// The compiler looks for includes in `folder`.
pub fn compile(edit: Edit, listing: &FrameListing, folder: &Path) -> Result<Compiled, Refusal> {
    let all = || listing.draws.iter().map(|(draw, extras)| (draw.index.0, (draw.bindings.pipeline, extras.program)));
    let own = all().find(|(index, _)| *index == edit.draw).ok_or_else(|| Refusal::absent("There is no such draw."))?;
    let changed = Vec::from_iter(all().filter(|it| *it == own || edit.is_shared && it.1 == own.1).map(|it| it.0));
    let only = |&number: &u32| u64::from(number)..=u64::from(number);
    let mut experiments = Experiments::default();
    (experiments.frames, experiments.draws) = (vec![only(&edit.frame)], changed.iter().map(only).collect());
    experiments.overrides.clone_from(&edit.overrides);
    if edit.is_skipped {
        experiments.skipped.clone_from(&experiments.draws);
    }
    for (stage, text) in &edit.shaders {
        let (_, ending) = (STAGES.iter().zip(GLSL_STAGES).find(|(name, _)| *name == stage))
            .ok_or_else(|| Refusal(400, format!("A {stage} shader cannot be edited.")))?;
        let file = format!("edited.{ending}");
        let spirv = compile_glsl(&folder.join(&file), text.as_bytes(), ending)
            .map_err(|cause| Refusal::failed(format!("Cannot run glslangValidator: {cause}. Install glslang-tools.")))?
            .map_err(|complaint| Refusal(400, format!("It does not compile: {complaint}")))?;
        experiments.shaders.push(ShaderReplacement { shader: stage.clone(), file, spirv: spirv.into() });
    }
    Ok(Compiled { first: changed.first().copied().unwrap_or(edit.draw), edit, experiments })
}
