//! Issues the current draw as a variant: in place of the program's, or once more beside it.

use std::rc::Rc;

use ash::vk as raw;
use vkscope_registry::{Arguments, args, vk};
use vkscope_state::{PipelineState, Recorded, State, Step};

use super::{Setting, Variant};
use crate::adapter::Destination;
use crate::addresses::HandleMap;
use crate::recorder::Recorder;
use crate::{Draw, Error, Probe};

/// The current draw as the program recorded it, and the changes to make to it.
pub struct CurrentDraw {
    recorded: Recorded,
    pipeline: Option<vk::PipelineId>,
    /// With the id of each shader object.
    stages: Vec<(vk::ShaderStageFlags, u64)>,
    state: Option<PipelineState>,
    /// The experiments' changes to the draw. Every variant of an observer starts from this.
    pub base: Variant,
    pub is_skipped: bool,
    instead: Option<Variant>,
}

impl CurrentDraw {
    pub fn new(step: &Step, draw: &Draw) -> Self {
        let stages = draw.bindings.shaders.iter().map(|shader| (shader.code.stage, shader.resource.unwrap_or(0)));
        Self {
            recorded: step.recorded.clone(),
            pipeline: draw.bindings.pipeline,
            stages: stages.collect(),
            state: draw.bindings.state.clone(),
            base: Variant::default(),
            is_skipped: false,
            instead: None,
        }
    }
}

/// What to bind, and what to bind afterwards.
enum Program {
    Same,
    Pipeline(raw::PipelineBindPoint, [raw::Pipeline; 2]),
    Shaders(Vec<raw::ShaderStageFlags>, [Vec<raw::ShaderEXT>; 2]),
}

struct Prepared {
    program: Program,
    dynamic: Vec<[Setting; 2]>,
    /// Of a ray tracing pipeline that is changed.
    group_handles: Option<Rc<HandleMap>>,
}

impl Recorder<'_> {
    /// Records the current draw if it has been changed or is skipped. Returns false if the caller must still record it.
    pub fn record_current_draw(&mut self, state: &State) -> Result<bool, Error> {
        let Some(current) = &mut self.current_draw else { return Ok(false) };
        let instead = current.instead.take();
        if current.is_skipped || instead.is_none() && current.base.is_empty() {
            return Ok(current.is_skipped);
        }
        self.draw_variant(state, &instead.unwrap_or_default(), |_, _| {}).map(|()| true)
    }

    /// `around` is called just before the draw and just after it, with 0 and with 1.
    pub fn draw_variant(
        &mut self,
        state: &State,
        variant: &Variant,
        around: impl Fn(raw::CommandBuffer, usize),
    ) -> Result<(), Error> {
        let prepared = self.prepare(state, variant)?;
        let Some(recorded) =
            self.current_draw.as_ref().filter(|current| !current.is_skipped).map(|current| current.recorded.clone())
        else {
            return Ok(());
        };
        if let Some(handles) = &prepared.group_handles {
            let pipeline = self.current_draw.as_ref().and_then(|current| current.pipeline);
            self.copy_tables_for_variant(state, pipeline, &recorded, handles)?;
        }
        self.end_interruption(state)?;
        let commands = self.gpu.submissions.commands()?;
        self.outside_feedback(|recorder| recorder.switch(commands, &prepared, 0))?;
        around(commands, 0);
        self.issue(state, &recorded, Destination::default())?;
        around(commands, 1);
        self.outside_feedback(|recorder| recorder.switch(commands, &prepared, 1))?;
        if prepared.group_handles.is_some() {
            // The variant has replaced the stack size that the program may have set.
            self.must_rebind = true;
            self.interrupt()?;
        }
        Ok(())
    }

    fn switch(&self, commands: raw::CommandBuffer, prepared: &Prepared, side: usize) {
        let device = &self.gpu.objects.device;
        // SAFETY: a variant has the layout and the dynamic states of what the program bound.
        unsafe {
            match &prepared.program {
                Program::Same => {}
                Program::Pipeline(point, pipelines) => device.raw.cmd_bind_pipeline(commands, *point, pipelines[side]),
                Program::Shaders(stages, shaders) => {
                    let bind = device.shader_object.cmd_bind_shaders_ext;
                    bind(commands, stages.len() as u32, stages.as_ptr(), shaders[side].as_ptr());
                }
            }
            if let Some(CurrentDraw { state: Some(PipelineState::Graphics(state)), .. }) = &self.current_draw {
                prepared.dynamic.iter().for_each(|settings| settings[side].record(device, commands, state));
            }
        }
    }

    fn prepare(&mut self, state: &State, variant: &Variant) -> Result<Prepared, Error> {
        let Some(current) = self.current_draw.as_ref().filter(|current| !current.stages.is_empty()) else {
            return Err(Error::Device("it runs no shader, so it has no variants".into()));
        };
        if current.recorded.command().id == args::CmdExecuteGeneratedCommandsEXT::ID {
            return Err(Error::Device("generated commands choose their own shaders; choose their parts".into()));
        }
        let mut group_handles = None;
        let (mut variant, gpu, mut dynamic) = (current.base.and(variant), &mut *self.gpu, Vec::new());
        let has_fragments = current.stages.iter().any(|(stage, _)| *stage == vk::ShaderStageFlags::FRAGMENT);
        variant.shaders.retain(|_, code| code.is_some() || has_fragments);
        let (settings, mut point) = (std::mem::take(&mut variant.settings), raw::PipelineBindPoint::COMPUTE);
        match &current.state {
            Some(PipelineState::RayTracing { groups, .. }) => {
                if !variant.shaders.is_empty() || current.recorded.command().id == args::CmdTraceRaysNV::ID {
                    return Err(Error::Device("vkscope cannot change the shaders of this ray tracing pipeline".into()));
                }
                point = raw::PipelineBindPoint::RAY_TRACING_KHR;
                let changed = current.pipeline.filter(|_| !variant.is_empty());
                group_handles = changed.map(|id| gpu.variant_handles(state, id, &variant, groups.len())).transpose()?;
            }
            Some(PipelineState::Graphics(given)) => {
                point = raw::PipelineBindPoint::GRAPHICS;
                for setting in settings {
                    let (device, before) = (&gpu.objects.device, setting.like_this_in(given));
                    if setting == before {
                        continue;
                    }
                    if let Some(feature) = setting.feature().filter(|name| !device.capabilities.features.contains(name))
                    {
                        return Err(Error::Device(format!(
                            "it needs {feature}, which {} does not have",
                            device.physical.name
                        )));
                    }
                    match current.pipeline.is_none() || setting.is_dynamic_in(given) {
                        true => dynamic.push([setting, before]),
                        false => variant.settings.push(setting),
                    }
                }
            }
            _ => {}
        }
        let program = match current.pipeline {
            _ if variant.is_empty() => Program::Same,
            Some(id) => {
                Program::Pipeline(point, [gpu.variant_of(state, id.0, &variant)?.get(), gpu.objects.handles.get(id)?])
            }
            None => {
                // Shaders that were linked are bound together or not at all, so each is made again.
                let fragment = vk::ShaderStageFlags::FRAGMENT;
                let added = (!has_fragments && variant.shaders.contains_key(&fragment.0)).then_some((fragment, 0));
                let (mut stages, mut shaders) = (Vec::new(), [Vec::new(), Vec::new()]);
                for (stage, id) in current.stages.iter().copied().chain(added) {
                    let own = variant.shaders.get_key_value(&stage.0).map(|(stage, code)| (*stage, code.clone()));
                    let is_removed = matches!(own, Some((_, None)));
                    let own = Variant { shaders: own.into_iter().collect(), ..Variant::default() };
                    let model = if id == 0 { current.stages[0].1 } else { id };
                    stages.push(raw::ShaderStageFlags::from_raw(stage.0));
                    shaders[0].push(if is_removed {
                        Default::default()
                    } else {
                        gpu.variant_of(state, model, &own)?.get()
                    });
                    shaders[1].push(if id == 0 {
                        Default::default()
                    } else {
                        gpu.objects.handles.get(vk::ShaderIdEXT(id))?
                    });
                }
                Program::Shaders(stages, shaders)
            }
        };
        Ok(Prepared { program, dynamic, group_handles })
    }
}

/// These are for [`Observer::before_draw`](crate::Observer::before_draw), in a replay with
/// [`Extras::variants`](crate::Extras::variants). After an [`Error::Device`] from them the replay can go on.
impl Probe<'_, '_> {
    /// Runs this variant in place of the draw. It is compiled now.
    pub fn draw_instead(&mut self, variant: Variant) -> Result<(), Error> {
        self.recorder.prepare(self.state, &variant)?;
        self.recorder.current_draw.iter_mut().for_each(|current| current.instead = Some(variant.clone()));
        Ok(())
    }

    /// Runs this variant now, and the draw itself afterwards. The program's queries and transform feedback do not count
    /// it.
    pub fn draw_also(&mut self, variant: &Variant) -> Result<(), Error> {
        let state = self.state;
        self.recorder.uncounted(|recorder| recorder.draw_variant(state, variant, |_, _| {}))
    }

    /// Whether an experiment changes the draw's shaders or state.
    pub fn is_changed(&self) -> bool {
        self.recorder.current_draw.as_ref().is_some_and(|current| !current.base.is_empty())
    }

    pub fn has_replaced_shader(&self) -> bool {
        self.recorder.current_draw.as_ref().is_some_and(|current| !current.base.shaders.is_empty())
    }

    /// Whether an experiment leaves the draw out.
    pub fn is_skipped(&self) -> bool {
        self.recorder.current_draw.as_ref().is_some_and(|current| current.is_skipped)
    }
}
