//! What `index.html` needs besides the contents. It goes into the pack, under `page/`.
//!
//! Only the viewer of the same dump reads these entries, so their format may change.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::json;
use vkscope_capture_format::Capture;
use vkscope_extraction::{DrawInspector, Finding};
use vkscope_image::{Aspect, Surface, TexelLayout};
use vkscope_replay::{Draw, Report};
use vkscope_spirv::inspect::{disassemble, embedded_sources};
use vkscope_state::{PipelineState, Stage, State};

use super::store::{Key, Store};
use super::values::declared_blocks;
use crate::Outline;
use vkscope_extraction::{Error, Resource};

/// The viewer loads this many draws at a time, by their numbers.
const DRAWS_IN_A_BATCH: u32 = 64;

#[derive(Default)]
pub struct Page {
    /// The frames so far, with how many of their draws are here.
    frames: Vec<(u32, u32)>,
    outline: Outline,
    inspector: DrawInspector,
    /// The number of each list of stages. Holding them keeps their addresses unique.
    programs: FxHashMap<Vec<*const Stage>, (Vec<Arc<Stage>>, usize)>,
    /// By format and aspect.
    layouts: FxHashMap<(vkscope_registry::vk::Format, Aspect), Option<TexelLayout>>,
}

/// What the viewer knows of a draw beyond its line of the manifest.
#[derive(Serialize)]
pub struct Extras {
    program: usize,
    findings: Vec<Finding>,
}

impl Page {
    pub fn add_format(&mut self, surface: Surface) {
        self.layouts.entry((surface.format, surface.aspect)).or_insert_with(|| surface.texel_layout());
    }

    /// `listed` is the draw with what it accessed.
    pub fn add_draw(
        &mut self,
        state: &State,
        (draw, listed): (&Draw, &Draw),
        store: &mut Store,
    ) -> Result<Extras, Error> {
        match self.frames.last_mut() {
            Some((frame, count)) if *frame == draw.frame => *count += 1,
            _ => {
                self.end_frame(store)?;
                self.frames.push((draw.frame, 1));
            }
        }
        self.outline.add(state, listed);
        let bindings = &draw.bindings;
        if let Some(PipelineState::Graphics(graphics)) = &bindings.state {
            for attribute in &graphics.vertex_input.attributes {
                self.add_format(Surface {
                    format: attribute.format,
                    aspect: Aspect::Color,
                    extent: [1; 3],
                    samples: 1,
                });
            }
        }
        let stages = || bindings.shaders.iter().map(|shader| &shader.code);
        let (key, next) = (Vec::from_iter(stages().map(Arc::as_ptr)), self.programs.len());
        let program = self.programs.entry(key).or_insert_with(|| (stages().cloned().collect(), next)).1;
        if program == next {
            let shaders = self.inspector.inspect(state, bindings).shaders;
            store.put_for_page(
                format!("page/programs/{program}"),
                &json!({ "shaders": shaders, "blocks": declared_blocks(&Vec::from_iter(stages().cloned())) }),
            )?;
            for (shader, module) in shaders.iter().filter_map(|it| Some((it.module.as_ref()?, it.parsed().ok()?))) {
                if store.is_new_to_page(Key::of(&shader.hash)) {
                    let code = json!({ "sources": embedded_sources(module), "disassembly": disassemble(module) });
                    store.put_for_page(format!("page/code/{}", shader.hash), &code)?;
                }
            }
        }
        Ok(Extras { program, findings: self.inspector.findings(state, bindings) })
    }

    fn end_frame(&mut self, store: &mut Store) -> Result<(), Error> {
        let Some((frame, _)) = self.frames.last() else { return Ok(()) };
        store.put_for_page(format!("page/outlines/{frame}"), &std::mem::take(&mut self.outline))
    }

    pub fn finish(
        mut self,
        capture: &Capture,
        report: &Report,
        resources: &BTreeMap<u64, Resource>,
        store: &mut Store,
    ) -> Result<(), Error> {
        self.end_frame(store)?;
        let layouts = self.layouts.iter().map(|((format, aspect), layout)| {
            (format!("{} {aspect}", json!(format).as_str().unwrap_or_default()), layout)
        });
        let summary = json!({
            "capture": capture.path().file_name().unwrap_or_default().to_string_lossy(),
            "devices": report.devices,
            "notes": report.notes,
            "frames": self.frames,
            "layouts": BTreeMap::from_iter(layouts),
        });
        store.put_for_page("page/resources".into(), resources)?;
        store.put_for_page("page/summary".into(), &summary)
    }
}

/// The lines of the manifest, as the viewer loads them.
#[derive(Default)]
pub struct Batch {
    name: String,
    lines: Vec<u8>,
}

impl Batch {
    pub fn add(
        &mut self,
        (frame, index): (u32, u32),
        line: &[u8],
        extras: &Extras,
        store: &mut Store,
    ) -> Result<(), Error> {
        let name = format!("page/draws/{frame}/{}", index / DRAWS_IN_A_BATCH);
        if name != self.name {
            std::mem::replace(self, Self { name, lines: Vec::new() }).finish(store)?;
        }
        [b"[", line, b","].iter().for_each(|part| self.lines.extend_from_slice(part));
        serde_json::to_writer(&mut self.lines, extras).map_err(|error| Error::Output(error.into()))?;
        self.lines.extend(b"]\n");
        Ok(())
    }

    pub fn finish(self, store: &mut Store) -> Result<(), Error> {
        if self.lines.is_empty() { Ok(()) } else { store.put_bytes_for_page(self.name, &self.lines) }
    }
}
