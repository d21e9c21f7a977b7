//! The shaders with which a draw tells of its fragments.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use vkscope_registry::vk::ShaderStageFlags as Flags;
use vkscope_replay::{Code, Draw, Error, Probe, Scratch, Variant};
use vkscope_spirv::Scalar;
use vkscope_spirv::instrument::{FragmentEffects, FragmentRecording, PrimitiveSource, empty_shader, pass_on_ids};
use vkscope_state::{Role, Slot, Stage};

use crate::primitive_ids::{free_location, has_parts, primitive_source};
use crate::target::Target;

pub struct Program {
    /// Keeps their addresses unique.
    _stages: Vec<Arc<Stage>>,
    pub recording: FragmentRecording,
    pub shaders: Variant,
    pub scratch: Rc<Scratch>,
    pub components: [Option<Scalar>; 4],
    pub tells_parts: bool,
    /// Why its fragments cannot be tried one by one.
    pub unordered: Option<String>,
}

#[derive(Default)]
pub struct Programs {
    /// Also by whether the draw has parts.
    known: FxHashMap<(Vec<*const Stage>, FragmentRecording, bool), Rc<Program>>,
    scratch: Option<Rc<Scratch>>,
}

fn refuse(cause: impl ToString) -> Error {
    Error::Device(cause.to_string())
}

impl Programs {
    /// Unless it `can_shade`, an empty shader takes the place of the draw's own fragment shader.
    pub fn of(
        &mut self,
        draw: &Draw,
        target: &Target,
        can_shade: bool,
        probe: &mut Probe,
    ) -> Result<Rc<Program>, Error> {
        probe.require_stores(Flags::FRAGMENT)?;
        let scratch = match self.scratch.clone().filter(|scratch| probe.reaches_scratch(scratch)) {
            Some(scratch) => scratch,
            None => {
                self.known.clear();
                Rc::clone(self.scratch.insert(Rc::new(probe.scratch(FragmentRecording::BUFFER_SIZE)?)))
            }
        };
        let stages = Vec::from_iter(draw.bindings.shaders.iter().map(|shader| Arc::clone(&shader.code)));
        let fragment = stages.iter().find(|code| code.stage == Flags::FRAGMENT && can_shade);
        let recording = plan(draw, target, fragment.map(|stage| &**stage), probe)?;
        let key = (stages.iter().map(Arc::as_ptr).collect(), recording, has_parts(draw));
        if let Some(known) = self.known.get(&key) {
            return Ok(Rc::clone(known));
        }
        let empty = empty_shader().map_err(refuse)?;
        let (shader, specialization) = match fragment {
            Some(stage) => (stage.entry().map_err(refuse)?, stage.specialization()),
            None => ((&empty, &empty.entry_points()[0]), Vec::new()),
        };
        let (words, components) = recording.rewrite(shader, &specialization, scratch.address).map_err(refuse)?;
        let mut shaders = Variant::default().with_shader(Flags::FRAGMENT, Code::new(words, shader.1.name()));
        let tells_parts =
            has_parts(draw) && recording.ids_location.is_some() && probe.has_feature("shaderDrawParameters");
        for (stage, location) in stages
            .iter()
            .filter(|code| code.stage != Flags::FRAGMENT)
            .filter_map(|it| Some((it, recording.ids_location?)))
        {
            let (module, entry) = stage.entry().map_err(refuse)?;
            let words = pass_on_ids(module, entry, location, tells_parts).map_err(refuse)?;
            shaders = shaders.with_shader(stage.stage, Code::new(words, entry.name()));
        }
        let effects = FragmentEffects::of(shader.0, shader.1).map_err(refuse)?;
        let unordered = match recording {
            _ if effects.demands_early_tests && effects.decides_tests => {
                Some("its shader discards or sets the depth after early tests".into())
            }
            FragmentRecording { ids_location: None, .. } => Some("their instance or workgroup cannot be told".into()),
            FragmentRecording { primitive: PrimitiveSource::Unknown, .. } => {
                Some(format!("{} lacks geometryShader", probe.device_name()))
            }
            _ => {
                (has_parts(draw) && !tells_parts).then(|| format!("{} lacks shaderDrawParameters", probe.device_name()))
            }
        };
        let program = Rc::new(Program {
            _stages: stages.clone(),
            recording,
            shaders,
            scratch,
            components,
            tells_parts,
            unordered,
        });
        self.known.insert(key, Rc::clone(&program));
        Ok(program)
    }
}

fn plan(draw: &Draw, target: &Target, fragment: Option<&Stage>, probe: &Probe) -> Result<FragmentRecording, Error> {
    let ids_location = free_location(draw);
    let primitive = primitive_source(draw, ids_location, fragment, probe);
    let color = draw.bindings.outputs.iter().find(|output| output.role == Role::Color && target.is_in(output));
    let output_location = color
        .and_then(|output| if let Slot::Numbered { slot } = output.slot { probe.output_location(slot) } else { None });
    let layers = target.attachment_of(draw).map(|(range, _)| range.subresources).filter(|of| of.layer_count > 1);
    let layer = layers.map(|of| target.layer - of.first_layer);
    let (view, layer) = if probe.is_multiview() { (layer, None) } else { (None, layer) };
    if layer.is_some() && !probe.has_feature("geometryShader") {
        return Err(refuse(format!("telling layers apart needs geometryShader, which {} lacks", probe.device_name())));
    }
    Ok(FragmentRecording { ids_location, primitive, output_location, view, layer })
}
