//! What `index.html` needs besides the contents. It goes into the pack, under `page/`.
//!
//! `vkscope view` shows old dumps with its own page, so these entries may gain fields but must keep those they have.

use std::collections::BTreeMap;

use serde_json::json;
use vkscope_capture_format::Capture;
use vkscope_extraction::{Error, Resource};
use vkscope_image::Surface;
use vkscope_replay::{Draw, Report};
use vkscope_state::State;

use super::store::{Key, Store};
use crate::Outline;
pub use crate::viewing::Extras;
use crate::viewing::{DRAWS_IN_A_BATCH, Programs, TexelLayouts, code_of};

#[derive(Default)]
pub struct Page {
    /// The frames so far, with how many of their draws are here.
    frames: Vec<(u32, u32)>,
    outline: Outline,
    programs: Programs,
    layouts: TexelLayouts,
}

impl Page {
    pub fn add_format(&mut self, surface: Surface) {
        self.layouts.add(surface);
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
        self.layouts.add_attributes(&draw.bindings);
        let (extras, program) = self.programs.add(state, &draw.bindings);
        if let Some(program) = program {
            store.put_for_page(format!("page/programs/{}", extras.program), &program)?;
            let shaders = program.shaders.iter().filter_map(|it| Some((it.module.as_ref()?, it.parsed().ok()?)));
            for (shader, module) in shaders {
                if store.is_new_to_page(Key::of(&shader.hash)) {
                    store.put_for_page(format!("page/code/{}", shader.hash), &code_of(module))?;
                }
            }
        }
        Ok(extras)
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
        let summary = json!({
            "capture": capture.path().file_name().unwrap_or_default().to_string_lossy(),
            "devices": report.devices,
            "notes": report.notes,
            "frames": self.frames,
            "layouts": self.layouts,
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
