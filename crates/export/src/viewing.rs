//! What the viewer needs to know of draws beyond their JSON, from a dump and from a capture alike.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::{Value, json};
use vkscope_capture_format::Capture;
use vkscope_extraction::{Choice, Draw, DrawInspector, DrawShader, Error, Finding, Progress, visit_draws};
use vkscope_image::{Aspect, Surface, TexelLayout};
use vkscope_registry::vk::Format;
use vkscope_spirv::inspect::{disassemble, embedded_sources};
use vkscope_spirv::{DataType, Module};
use vkscope_state::{Indirect, PipelineState, ResourceBindings, SameStage, State};

use crate::Outline;
use crate::dump::declared_blocks;

/// The viewer loads this many draws at a time, by their numbers.
pub const DRAWS_IN_A_BATCH: u32 = 64;

/// Every draw of one frame. It needs no driver.
#[derive(Default)]
pub struct FrameListing {
    pub outline: Outline,
    pub layouts: TexelLayouts,
    pub draws: Vec<(Draw, Extras)>,
    pub programs: Vec<Program>,
    /// By the number of an indirect draw, what its buffer holds.
    pub indirect: FxHashMap<u32, Indirect>,
}

impl FrameListing {
    pub fn of(capture: &Capture, choice: &Choice, progress: &mut Progress) -> Result<Self, Error> {
        let (mut listing, mut programs) = (Self::default(), Programs::default());
        let mut add = |state: &State, draw: vkscope_replay::Draw| {
            listing.outline.add(state, &draw);
            listing.layouts.add_attributes(&draw.bindings);
            let (extras, program) = programs.add(state, &draw.bindings);
            listing.indirect.extend(Indirect::of(draw.call.args()).map(|it| (draw.index.0, it)));
            listing.programs.extend(program);
            listing.draws.push((Draw::new(draw, |bindings| bindings).map_err(io::Error::other)?, extras));
            Ok(())
        };
        visit_draws(capture, choice, &mut add, progress).map(|()| listing)
    }
}

#[derive(Serialize)]
pub struct Extras {
    pub program: usize,
    findings: Vec<Finding>,
}

/// The shaders that some draws share.
#[derive(Serialize)]
pub struct Program {
    pub shaders: Vec<DrawShader>,
    blocks: BTreeMap<String, Arc<DataType>>,
}

#[derive(Default)]
pub(crate) struct Programs {
    inspector: DrawInspector,
    numbers: FxHashMap<Vec<SameStage>, usize>,
}

impl Programs {
    /// A program is returned with its first draw.
    pub fn add(&mut self, state: &State, bindings: &ResourceBindings) -> (Extras, Option<Program>) {
        let (stages, next) = (bindings.shaders.iter().map(|shader| Arc::clone(&shader.code)), self.numbers.len());
        let program = *self.numbers.entry(stages.clone().map(SameStage).collect()).or_insert(next);
        let new = (program == next).then(|| Program {
            shaders: self.inspector.inspect(state, bindings).shaders,
            blocks: declared_blocks(&Vec::from_iter(stages)),
        });
        (Extras { program, findings: self.inspector.findings(state, bindings) }, new)
    }
}

pub fn code_of(module: &Module) -> Value {
    json!({ "sources": embedded_sources(module), "disassembly": disassemble(module) })
}

/// It serializes with keys such as `VK_FORMAT_R8_UNORM color`.
#[derive(Default)]
pub struct TexelLayouts(FxHashMap<(Format, Aspect), Option<TexelLayout>>);

impl TexelLayouts {
    pub(crate) fn add(&mut self, surface: Surface) {
        self.0.entry((surface.format, surface.aspect)).or_insert_with(|| surface.texel_layout());
    }

    pub(crate) fn add_attributes(&mut self, bindings: &ResourceBindings) {
        let Some(PipelineState::Graphics(graphics)) = &bindings.state else { return };
        for attribute in &graphics.vertex_input.attributes {
            self.add(Surface { format: attribute.format, aspect: Aspect::Color, extent: [1; 3], samples: 1 });
        }
    }
}

impl Serialize for TexelLayouts {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let key =
            |(format, aspect): &(Format, Aspect)| format!("{} {aspect}", json!(format).as_str().unwrap_or_default());
        BTreeMap::from_iter(self.0.iter().map(|(of, layout)| (key(of), layout))).serialize(out)
    }
}
