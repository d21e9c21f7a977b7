//! Which draws read and write each resource.

use std::collections::BTreeMap;

use serde::Serialize;
use vkscope_capture_format::Capture;

use crate::resources::named_by;
use crate::{Choice, Draw, Error, Progress, ResourceId, Role, Side, list_draws, role_of};

/// Draws that follow one another, and use a resource in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Use {
    pub frame: u32,
    pub first_draw: u32,
    pub last_draw: u32,
    pub role: Role,
    /// A descriptor that a shader writes has one use that is written, and one that is not.
    pub written: bool,
}

/// By id, in the order of the draws. What is merely bound is not used.
pub fn list_usage(
    capture: &Capture,
    choice: &Choice,
    progress: &mut Progress,
) -> Result<BTreeMap<ResourceId, Vec<Use>>, Error> {
    let mut usage = BTreeMap::<ResourceId, Vec<Use>>::new();
    // For each resource and way to use it, the position of its latest run.
    let mut latest = rustc_hash::FxHashMap::default();
    let mut add = |Draw { frame, index, bindings, .. }: Draw| {
        let inputs = bindings.read().map(|binding| (Side::Inputs, binding));
        let sides = inputs.chain(bindings.outputs.iter().map(|binding| (Side::Outputs, binding)));
        let bound = sides.filter(|(side, of)| of.used && choice.filter().allows(*side, of)).flat_map(|(side, of)| {
            let is_written = move |id| side == Side::Outputs && of.written && Some(id) == of.target.resource();
            named_by(of).map(move |id| (id, role_of(of), is_written(id)))
        });
        let shaders = bindings.shaders.iter().filter_map(|shader| Some((shader.resource?, Role::Shader, false)));
        let code = shaders.chain(bindings.pipeline.map(|pipeline| (pipeline.0, Role::Pipeline, false)));
        for way @ (id, role, written) in bound.chain(code.filter(|_| choice.filter().allows_shaders())) {
            let uses = usage.entry(ResourceId(id)).or_default();
            match latest.get(&way).and_then(|position: &usize| uses.get_mut(*position)) {
                Some(run) if run.frame == frame && run.last_draw >= index.0 - 1 => run.last_draw = index.0,
                _ => {
                    latest.insert(way, uses.len());
                    uses.push(Use { frame, first_draw: index.0, last_draw: index.0, role, written });
                }
            }
        }
        Ok(())
    };
    list_draws(capture, choice, &mut add, progress).map(|()| usage)
}
