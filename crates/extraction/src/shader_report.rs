//! The shaders of a draw, under the draw's specialization.

mod findings;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Serialize;
use vkscope_state::{ResourceBindings, ShaderBinding, Slot, State};

use self::findings::findings;
pub use self::findings::{Finding, FindingKind, Site};
use crate::ResourceId;
use vkscope_spirv::inspect::{EntryReport, Module, Query, Report, ResourceKind, inspect};

#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct DrawReport {
    pub pipeline: Option<ResourceId>,
    /// Empty for a draw that runs none, such as a copy.
    pub shaders: Vec<DrawShader>,
    pub findings: Vec<Finding>,
    /// What is not known of the draw, and so could not be checked.
    pub notes: Vec<String>,
}

#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct DrawShader {
    /// As `VkShaderStageFlagBits` names it.
    pub stage: &'static str,
    /// The shader module or shader object; none if the code came with the pipeline.
    pub resource: Option<ResourceId>,
    pub resource_name: Option<Arc<str>>,
    /// It has the one entry point that the draw runs.
    pub module: Option<Report>,
    /// Why there is no `module`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(skip)]
    code: Arc<vkscope_state::Stage>,
}

impl DrawShader {
    fn new(shader: &ShaderBinding) -> Self {
        let mut new = Self {
            stage: shader.stage,
            resource: None,
            resource_name: None,
            module: None,
            error: None,
            code: shader.code.clone(),
        };
        match new.parsed().map_err(String::from).and_then(|it| inspect(it, &new.query()).map_err(|e| e.to_string())) {
            Ok(report) => new.module = Some(report),
            Err(cause) => new.error = Some(cause),
        }
        new
    }

    pub fn entry_point(&self) -> Option<&EntryReport> {
        self.module.as_ref()?.entry_points.first()
    }

    /// As the program gave it to the driver.
    pub fn spirv(&self) -> Option<&[u8]> {
        self.code.spirv().map(|bytes| &**bytes)
    }

    /// The parsed code, or why there is none.
    pub fn parsed(&self) -> Result<&Module, &str> {
        self.code.module()
    }

    /// The entry point and the specialization that the draw runs.
    pub fn query(&self) -> Query<'_> {
        let code = &self.code;
        Query { entry_point: Some(&code.entry_point), stage: Some(code.stage.0), specialization: code.specialization() }
    }
}

fn add_what_the_draw_knows(
    entry: &mut EntryReport,
    shader: &ShaderBinding,
    state: &State,
    bindings: &ResourceBindings,
) {
    entry.behaviour.subgroup_size = shader.code.required_subgroup_size.or(entry.behaviour.subgroup_size);
    for input in bindings.inputs.iter().flat_map(vkscope_state::Binding::elements) {
        if let Slot::Descriptor { set, binding, sampler: Some(sampler), .. } = input.slot
            && state.sampler(sampler).is_some_and(|sampler| sampler.ycbcr_conversion.is_some())
        {
            let here = entry.resources.iter_mut().filter(|it| (it.set, it.binding) == (Some(set), Some(binding)));
            here.filter(|it| it.kind.is_texture()).for_each(|it| it.kind = ResourceKind::YcbcrTexture);
        }
    }
}

/// Remembers the shaders that it has seen, since many draws share one.
#[derive(Default)]
pub struct DrawInspector {
    /// By the address of the stage, which each entry keeps alive.
    seen: FxHashMap<usize, DrawShader>,
}

impl DrawInspector {
    const MAX_REMEMBERED: usize = 1024;

    /// Those of [`inspect`](Self::inspect), without a copy of each report.
    pub fn findings(&mut self, state: &State, bindings: &ResourceBindings) -> Vec<Finding> {
        self.remember(bindings);
        let entry = |shader: &ShaderBinding| self.seen.get(&Arc::as_ptr(&shader.code).addr())?.entry_point();
        findings(&Vec::from_iter(bindings.shaders.iter().map(entry)), state, bindings)
    }

    fn remember(&mut self, bindings: &ResourceBindings) {
        if self.seen.len() > Self::MAX_REMEMBERED {
            self.seen.clear();
        }
        for shader in &bindings.shaders {
            self.seen.entry(Arc::as_ptr(&shader.code).addr()).or_insert_with(|| DrawShader::new(shader));
        }
    }

    /// `state` is as the draw finds it. A shader that cannot be read says so, and does not stop the others.
    pub fn inspect(&mut self, state: &State, bindings: &ResourceBindings) -> DrawReport {
        let findings = self.findings(state, bindings);
        let at_this_draw = |shader: &ShaderBinding| {
            let seen = self.seen.entry(Arc::as_ptr(&shader.code).addr()).or_insert_with(|| DrawShader::new(shader));
            let mut own = DrawShader {
                resource: shader.resource.map(ResourceId),
                resource_name: shader.resource_name.clone(),
                ..seen.clone()
            };
            for entry in own.module.iter_mut().flat_map(|module| &mut module.entry_points) {
                add_what_the_draw_knows(entry, shader, state, bindings);
            }
            own
        };
        let shaders = Vec::from_iter(bindings.shaders.iter().map(at_this_draw));
        DrawReport {
            pipeline: bindings.pipeline.map(|id| ResourceId(id.0)),
            shaders,
            findings,
            notes: bindings.notes.clone(),
        }
    }
}
