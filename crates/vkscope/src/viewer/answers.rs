//! The answers to the viewer's questions about a capture. What needs no driver and no C++ is answered in this process.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::{Value, json};
use tempfile::TempDir;
use vkscope_export::{Outline, pack};
use vkscope_extraction::{Choice, DrawCounts, Progress};
use vkscope_viewer::server::{self, Question, Refusal};

use super::Error;
use crate::shaders::{InspectedDraw, Language, SourceFile};
use crate::worker::ShaderWorker;
use crate::worker::inside::Client;
use crate::worker::session::{self, ImageChoice, Run};
use crate::{Capture, DrawFilter, Draws, ExtractError, Selection};

pub struct Answers {
    pub capture: Capture,
    counts: DrawCounts,
    summary: Value,
    /// Replays take turns, so that none spoils the times of another.
    replays: Mutex<Client>,
    shaders: Mutex<ShaderWorker>,
    /// The packs that are whole, by name, each with the notes of its replay.
    packs: Mutex<HashMap<String, Value>>,
    /// Holds the packs, and the converted form of a GFXReconstruct capture. It is last, so it outlasts the workers.
    folder: TempDir,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn run(frame: u32, draws: &RangeInclusive<u32>) -> Run {
    Run { frame, first: *draws.start(), last: Some(*draws.end()) }
}

impl Answers {
    pub fn open(path: &Path, program: PathBuf, device: Option<&str>, progress: &mut Progress) -> Result<Self, Error> {
        let folder = vkscope_system::private_folder("vkscope-view-").map_err(Error::Folder)?;
        let capture = if crate::is_gfxr(path) {
            let converted = folder.path().join("imported.vkcap");
            crate::import(path, &converted, &mut *progress)?;
            crate::open(&converted, |_, _| true)?
        } else {
            crate::open(path, |_, _| true)?
        };
        let counts = DrawCounts::up_to(&capture, u32::MAX, progress).map_err(ExtractError::of(&capture))?;
        let frame = counts.usual_frame(capture.summary().frames);
        if frame.is_none() {
            // It words the refusal.
            Draws::choose(&capture, &DrawFilter::default(), |_, _| true)?;
        }
        let summary = json!({
            "capture": path.file_name().unwrap_or_default().to_string_lossy(),
            "frames": Vec::from_iter(counts.frames_with_draws().map(|frame| [frame, counts.of(frame)])),
            "frame": frame,
            "notes": Vec::from_iter(capture.summary().gaps().chain(counts.notes().iter().map(String::as_str))),
        });
        let replays = session::client(program.clone(), capture.path(), folder.path(), device).into();
        let shaders = ShaderWorker::new(program).into();
        Ok(Self { capture, counts, summary, replays, shaders, packs: Mutex::default(), folder })
    }

    /// Those of `draws` that the frame has.
    fn existing(&self, frame: u32, draws: RangeInclusive<u32>) -> Result<RangeInclusive<u32>, Refusal> {
        let draws = *draws.start().max(&1)..=self.counts.of(frame).min(*draws.end());
        if draws.is_empty() { Err(Refusal(404, format!("Frame {frame} has no such draws."))) } else { Ok(draws) }
    }

    fn outline(&self, frame: u32) -> Result<String, Refusal> {
        let mut choice = Choice::among(&self.counts);
        choice.add(frame, vec![1..=u64::from(*self.existing(frame, 1..=u32::MAX)?.end())]);
        let outline = Outline::of(&self.capture, &choice, &mut |_, _| true).map_err(Refusal::failed)?;
        serde_json::to_string(&outline).map_err(Refusal::failed)
    }

    fn pack(&self, frame: u32, draws: RangeInclusive<u32>, goes_on: &dyn Fn() -> bool) -> Result<String, Refusal> {
        let draws = self.existing(frame, draws)?;
        let name = format!("{frame}-{}-{}", draws.start(), draws.end());
        let mut replays = lock(&self.replays);
        if !lock(&self.packs).contains_key(&name) {
            let question = session::Question::Pack { draws: run(frame, &draws), name: name.clone() };
            let answer: Value = replays.ask(&question, goes_on).map_err(Refusal::failed)?;
            lock(&self.packs).insert(name.clone(), answer["notes"].clone());
        }
        let notes = lock(&self.packs).get(&name).cloned();
        Ok(json!({ "folder": format!("packs/{name}/{}", pack::FOLDER), "notes": notes }).to_string())
    }

    fn glsl(&self, frame: u32, draw: u32, stage: &str) -> Result<String, Refusal> {
        let [frames, draws] = [frame, draw].map(|number| Some(Selection::only(number.into())));
        let filter = DrawFilter { frames, draws, ..DrawFilter::default() };
        let mut shaders = Vec::new();
        let keep = |draw: InspectedDraw| {
            shaders = draw.report.shaders;
            Ok(())
        };
        let draws = Draws::choose(&self.capture, &filter, |_, _| true).map_err(Refusal::failed)?;
        draws.inspect_shaders(keep, |_, _| true).map_err(Refusal::failed)?;
        let shader = shaders.iter().find(|shader| vkscope_state::stage_word(shader.stage) == stage.replace('_', " "));
        let shader = shader.ok_or_else(|| Refusal(404, "That draw has no such shader.".into()))?;
        let module = shader.parsed().map_err(Refusal::failed)?;
        let text = lock(&self.shaders).translate(module, &shader.query(), Language::Glsl).map_err(Refusal::failed)?;
        Ok(json!(SourceFile { name: None, text }).to_string())
    }
}

impl server::Answers for Answers {
    fn answer(&self, question: Question, goes_on: &dyn Fn() -> bool) -> Result<String, Refusal> {
        let replay = |question: session::Question| {
            lock(&self.replays).ask::<Value>(&question, goes_on).map(|it| it.to_string()).map_err(Refusal::failed)
        };
        let existing = |frame, draws| self.existing(frame, draws).map(|draws| run(frame, &draws));
        match question {
            Question::Summary => Ok(self.summary.to_string()),
            Question::Outline { frame } => self.outline(frame),
            Question::Pack { frame, first, last } => self.pack(frame, first..=last, goes_on),
            Question::Times { frame } => {
                replay(session::Question::Costs { draws: existing(frame, 1..=u32::MAX)?, runs: NonZeroU32::new(3) })
            }
            Question::Counts { frame, draw } => replay(session::Question::ShaderCounts(existing(frame, draw..=draw)?)),
            Question::Pixel { frame, image, mip, layer, x, y, sample } => {
                let image = ImageChoice { image: Some(image.to_string()), mip: Some(mip), layer: Some(layer) };
                replay(session::Question::PixelHistory { draws: existing(frame, 1..=u32::MAX)?, image, x, y, sample })
            }
            Question::Glsl { frame, draw, stage } => self.glsl(frame, draw, &stage),
        }
    }

    fn pack_folder(&self, name: &str) -> Option<PathBuf> {
        lock(&self.packs).contains_key(name).then(|| self.folder.path().join(name).join(pack::FOLDER))
    }
}
