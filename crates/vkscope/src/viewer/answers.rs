//! The answers to the viewer's questions about a capture. What needs no driver and no C++ is answered in this process.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use serde_json::{Map, Value, json};
use tempfile::TempDir;
use vkscope_export::decode::{BlockType, Packing, layout_of};
use vkscope_export::viewing::{DRAWS_IN_A_BATCH, Extras, FrameListing, code_of};
use vkscope_extraction::{Choice, Draw, DrawCounts, DrawShader, Progress};
use vkscope_viewer::server::{self, FileVersion, Refusal};

use super::edits::{self, Compiled};
use super::question::{Pixel, Question, ShaderChoice};
use super::replays::Replays;
use super::{Error, calls};
use crate::shaders::{Language, SourceFile};
use crate::worker::ShaderWorker;
use crate::worker::session::{self, DrawPart, ImageChoice, Question as Replay, Run};
use crate::{Capture, DrawFilter, DrawId, Draws, ExtractError};

const KEPT_FRAMES: usize = 4;
const ELEMENTS_IN_A_PAGE: usize = 256;

pub struct Answers {
    pub capture: Capture,
    /// A worker opens the capture by its path, and so would see a file that has taken its place.
    version: FileVersion,
    counts: DrawCounts,
    summary: Value,
    /// The one that was listed last comes first.
    frames: Mutex<VecDeque<(u32, Arc<FrameListing>)>>,
    edits: Mutex<Vec<Arc<Compiled>>>,
    /// Replays take turns, so that none spoils the times of another.
    replays: Mutex<Replays>,
    shaders: Mutex<ShaderWorker>,
    /// Holds the converted form of a GFXReconstruct capture. It is last, so it outlasts the workers.
    folder: TempDir,
}

type Answer = Result<Vec<u8>, Refusal>;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn as_json(value: &impl Serialize) -> Answer {
    serde_json::to_vec(value).map_err(Refusal::failed)
}

fn draw_of(listing: &FrameListing, index: u32) -> Result<&(Draw, Extras), Refusal> {
    let found = index.checked_sub(1).and_then(|position| listing.draws.get(position as usize));
    found.ok_or_else(|| Refusal::absent("There is no such draw."))
}

impl Answers {
    pub fn open(path: &Path, program: PathBuf, device: Option<&str>, progress: &mut Progress) -> Result<Self, Error> {
        let folder = vkscope_system::private_folder("vkscope-view-").map_err(Error::Folder)?;
        let mut file = path.to_owned();
        if crate::is_gfxr(path) {
            file = folder.path().join("imported.vkcap");
            crate::import(path, &file, &mut *progress)?;
        }
        let (version, capture) = (FileVersion::of(&file), crate::open(&file, |_, _| true)?);
        let counts = DrawCounts::of_all(&capture, progress).map_err(ExtractError::of(&capture))?;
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
        let replays = Replays::new(session::client(program.clone(), capture.path(), folder.path(), device)).into();
        let (shaders, frames, edits) = (ShaderWorker::new(program).into(), Mutex::default(), Mutex::default());
        Ok(Self { capture, version, counts, summary, frames, edits, replays, shaders, folder })
    }

    fn frame(&self, number: u32) -> Result<Arc<FrameListing>, Refusal> {
        let mut frames = lock(&self.frames);
        if let Some((_, kept)) = frames.iter().find(|(own, _)| *own == number) {
            return Ok(Arc::clone(kept));
        }
        let count = Some(self.counts.of(number)).filter(|count| *count > 0);
        let draws = 1..=count.ok_or_else(|| Refusal::absent(format!("Frame {number} has no draws.")))?;
        let listing = FrameListing::of(&self.capture, &Choice::of_frame(number, draws, Vec::new()), &mut |_, _| true);
        let listing = Arc::new(listing.map_err(Refusal::failed)?);
        frames.push_front((number, Arc::clone(&listing)));
        frames.truncate(KEPT_FRAMES);
        Ok(listing)
    }

    fn shader(&self, ShaderChoice { frame, draw, stage, position }: ShaderChoice) -> Result<DrawShader, Refusal> {
        let (listing, stage) = (self.frame(frame)?, stage.replace('_', " "));
        let mut shaders =
            listing.programs[draw_of(&listing, draw)?.1.program].shaders.iter().skip(position.unwrap_or(0));
        let shader = shaders.find(|shader| vkscope_state::stage_word(shader.stage) == stage);
        shader.cloned().ok_or_else(|| Refusal::absent("That draw has no such shader."))
    }

    fn edit(&self, number: usize) -> Result<Arc<Compiled>, Refusal> {
        let edit = number.checked_sub(1).and_then(|position| lock(&self.edits).get(position).cloned());
        edit.ok_or_else(|| Refusal::absent("This server does not know that edit."))
    }

    fn find(&self, question: Question, edit: Option<usize>, goes_on: &dyn Fn() -> bool) -> Answer {
        // An experiment that a replay does not reach is an error, so an edit is left out of questions before it.
        let replay = |frame: u32, last: Option<u32>, question: Replay| {
            let edit = edit.map(|number| self.edit(number).map(|it| (number, it))).transpose()?;
            let edit = edit.filter(|(_, it)| it.edit.frame == frame && last.is_none_or(|last| it.first <= last));
            lock(&self.replays).ask(&question, edit.as_ref().map(|(number, it)| (*number, &**it)), goes_on)
        };
        let place = |Pixel { frame, last, image, mip, layer, .. }: &Pixel| {
            let image = ImageChoice { image: Some(image.to_string()), mip: Some(*mip), layer: Some(*layer) };
            (Run { frame: *frame, first: 1, last: *last }, image)
        };
        match question {
            Question::Summary {} => as_json(&self.summary),
            Question::Outline { frame } => self.frame(frame).and_then(|it| as_json(&(&it.outline, &it.layouts))),
            Question::Draws { frame, batch } => {
                let is_wanted = |(draw, _): &&(Draw, Extras)| draw.index.0 / DRAWS_IN_A_BATCH == batch;
                as_json(&Vec::from_iter(self.frame(frame)?.draws.iter().filter(is_wanted)))
            }
            Question::Program { frame, number } => {
                as_json(self.frame(frame)?.programs.get(number).ok_or_else(Refusal::not_found)?)
            }
            Question::Code(choice) => as_json(&code_of(self.shader(choice)?.parsed().map_err(Refusal::failed)?)),
            Question::Glsl(choice) => {
                let shader = self.shader(choice)?;
                let module = shader.parsed().map_err(Refusal::failed)?;
                let text = lock(&self.shaders).translate(module, &shader.query(), Language::Glsl);
                as_json(&SourceFile { name: None, text: text.map_err(Refusal::failed)? })
            }
            Question::Elements { frame, draw, is_output, position, page } => {
                let listing = self.frame(frame)?;
                let bindings = &draw_of(&listing, draw)?.0.bindings;
                let list = if is_output { &bindings.outputs } else { &bindings.inputs };
                let array = list.iter().filter_map(|it| it.array()).nth(position).ok_or_else(Refusal::not_found)?;
                let elements = array.elements.iter().skip(page.saturating_mul(ELEMENTS_IN_A_PAGE));
                as_json(&Vec::from_iter(elements.take(ELEMENTS_IN_A_PAGE)))
            }
            Question::Type { text, packing } => {
                let packing = Packing::ALL.iter().find(|(name, _)| *name == packing).map(|it| it.1).unwrap_or_default();
                let parsed = BlockType::parse(&text, packing);
                as_json(&layout_of(&parsed.map_err(|cause| Refusal(400, format!("This is no type, {cause}.")))?))
            }
            Question::Calls { frame, draw } => {
                let listing = self.frame(frame)?;
                as_json(&calls::before(&self.capture, &listing, &draw_of(&listing, draw)?.0).map_err(Refusal::failed)?)
            }
            Question::NewEdit(edit) => {
                let listing = self.frame(edit.frame)?;
                let (compiled, mut edits) = (edits::compile(edit, &listing, self.folder.path())?, lock(&self.edits));
                edits.push(compiled.into());
                as_json(&json!({ "number": edits.len() }))
            }
            Question::Edit { number } => as_json(&self.edit(number)?.edit),
            Question::Seek { frame } => replay(frame, Some(0), Replay::Seek(DrawId { frame, index: 1 })),
            Question::Measured(draw) => replay(draw.frame, Some(draw.index), Replay::Measured(draw)),
            Question::Shaded(draw) => replay(draw.frame, Some(draw.index), Replay::ShadedVertices(draw)),
            Question::Bytes(wanted) => replay(wanted.draw.frame, Some(wanted.draw.index), Replay::Bytes(wanted)),
            Question::Indirect(wanted) => {
                let (DrawPart { frame, index, .. }, listing) = (wanted.draw, self.frame(wanted.draw.frame)?);
                let indirect = listing.indirect.get(&index).ok_or_else(Refusal::not_found)?;
                let answer = replay(frame, Some(index), Replay::Bytes(wanted))?;
                as_json(&indirect.commands(answer.splitn(2, |byte| *byte == b'\n').nth(1).unwrap_or_default(), Some(1)))
            }
            Question::Tile { of, rectangle, step } => {
                replay(of.wanted.draw.frame, Some(of.wanted.draw.index), Replay::Tile { of, rectangle, step })
            }
            Question::Times { frame } => {
                let draws = Run { frame, first: 1, last: None };
                replay(frame, None, Replay::Costs { draws, runs: NonZeroU32::new(3) })
            }
            Question::Counts { frame, draw } => {
                replay(frame, Some(draw), Replay::ShaderCounts(Run { frame, first: draw, last: Some(draw) }))
            }
            Question::Pixel(ref pixel @ Pixel { frame, last, x, y, sample, .. }) => {
                let (draws, image) = place(pixel);
                replay(frame, last, Replay::PixelHistory { draws, image, x, y, sample })
            }
            Question::Follow(ref pixel @ Pixel { frame, last, x, y, sample, .. }) => {
                let (draws, image) = place(pixel);
                replay(frame, last, Replay::FollowPixel { draws, image, x, y, sample })
            }
            Question::Trace { frame, draw, invocation, options } => {
                replay(frame, Some(draw), Replay::Trace { draw: DrawId { frame, index: draw }, invocation, options })
            }
        }
    }
}

impl server::Answers for Answers {
    fn answer(&self, name: &str, mut arguments: Map<String, Value>, goes_on: &dyn Fn() -> bool) -> Answer {
        let unclear = |cause| Refusal(400, format!("The request is not valid: {cause}."));
        let edit = serde_json::from_value(arguments.remove("edit").unwrap_or_default()).map_err(unclear)?;
        let question = serde_json::from_value(json!({ name: arguments })).map_err(unclear)?;
        self.version.check()?;
        // The page names the capture already.
        let path = format!("{}: ", self.capture.path().display());
        let answer = self.find(question, edit, goes_on).map_err(|it| Refusal(it.0, it.1.replacen(&path, "", 1)));
        self.version.check().and(answer)
    }
}
