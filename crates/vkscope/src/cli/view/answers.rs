//! What the page asks of a capture. Each replay is a process of its own, so a driver's crash fails one answer only.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

use serde_json::{Value, json};
use tempfile::TempDir;
use vkscope::shaders::Stage;
use vkscope::{Capture, Draws};
use vkscope_export::Outline;
use vkscope_extraction::{Choice, DrawCounts};

use crate::failure::{BAD_INPUT, Failure};
use crate::input;
use crate::terminal::Progress;

/// An HTTP status, and what the page shows.
pub struct Refusal(pub u16, pub String);

impl Refusal {
    pub fn not_found() -> Self {
        Self(404, "There is no such page.".into())
    }

    fn failed(cause: impl ToString) -> Self {
        Self(500, cause.to_string())
    }
}

pub struct Answers {
    capture: Capture,
    device: Option<String>,
    counts: DrawCounts,
    summary: Value,
    /// Holds the packs, and the converted form of a GFXReconstruct capture.
    folder: TempDir,
    /// The packs that are whole, by name, each with the notes of its replay.
    packs: Mutex<HashMap<String, Value>>,
    /// Replays take turns, so that none spoils the times of another.
    turn: Mutex<()>,
}

impl Answers {
    pub fn open(path: &Path, device: Option<String>) -> Result<Self, Failure> {
        let folder = tempfile::Builder::new().prefix("vkscope-view-").tempdir();
        let folder = folder.map_err(|cause| Failure::new(BAD_INPUT, format_args!("cannot make a folder: {cause}")))?;
        let capture = if vkscope::is_gfxr(path) {
            let converted = folder.path().join("imported.vkcap");
            vkscope::import(path, &converted, Progress::new("importing").callback())?;
            input::open(&converted)?
        } else {
            input::open(path)?
        };
        let counts = DrawCounts::up_to(&capture, u32::MAX, &mut Progress::new("counting draws").callback());
        let counts = counts.map_err(Failure::reading(path))?;
        let frame = counts.usual_frame(capture.summary().frames);
        if frame.is_none() {
            // It words the refusal.
            Draws::choose(&capture, &Default::default(), |_, _| true)?;
        }
        let summary = json!({
            "capture": path.file_name().unwrap_or_default().to_string_lossy(),
            "frames": Vec::from_iter(counts.frames_with_draws().map(|frame| [frame, counts.of(frame)])),
            "frame": frame,
            "notes": Vec::from_iter(capture.summary().gaps().chain(counts.notes().iter().map(String::as_str))),
        });
        Ok(Self { capture, device, counts, summary, folder, packs: Mutex::default(), turn: Mutex::default() })
    }

    pub fn answer(&self, question: &str, query: &str) -> Result<String, Refusal> {
        let text = |key: &str| query.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
        let lacking = |key: &str| Refusal(400, format!("The request lacks a valid {key}."));
        // Only numbers and known words ever reach a command line.
        let number = |key: &str| text(key).and_then(|it| it.parse::<u64>().ok()).ok_or_else(|| lacking(key));
        let frame = || number("frame").and_then(|frame| u32::try_from(frame).map_err(|_| lacking("frame")));
        let flags = |keys: &[&str]| -> Result<String, Refusal> {
            keys.iter().map(|key| Ok(format!(" --{key} {}", number(key)?))).collect()
        };
        match question {
            "summary" => Ok(self.summary.to_string()),
            "outline" => self.outline(frame()?),
            "pack" => self.pack(frame()?, number("first")?, number("last")?),
            "times" => self.replay("profile", &format!("--frames {} --runs 3", frame()?)),
            "counts" => self.replay("profile", &format!("--shaders --frames {} --draws {}", frame()?, number("draw")?)),
            "pixel" => {
                let (x, y, part) = (number("x")?, number("y")?, flags(&["image", "mip", "layer", "sample"])?);
                self.replay("pixel", &format!("{x} {y} --frames {}{part}", frame()?))
            }
            "glsl" => {
                let stage = text("stage").filter(|it| Stage::names().any(|name| name == *it));
                self.glsl(frame()?, number("draw")?, stage.ok_or_else(|| lacking("stage"))?)
            }
            _ => Err(Refusal::not_found()),
        }
    }

    pub fn pack_folder(&self, name: &str) -> Result<PathBuf, Refusal> {
        self.has_pack(name).then(|| self.folder.path().join(name)).ok_or_else(Refusal::not_found)
    }

    fn has_pack(&self, name: &str) -> bool {
        self.packs.lock().unwrap_or_else(PoisonError::into_inner).contains_key(name)
    }

    fn outline(&self, frame: u32) -> Result<String, Refusal> {
        let (mut choice, count) = (Choice::among(&self.counts), self.counts.of(frame));
        if count == 0 {
            return Err(Refusal(404, format!("Frame {frame} has no draws.")));
        }
        choice.add(frame, vec![1..=count.into()]);
        let outline = Outline::of(&self.capture, &choice, &mut |_, _| true).map_err(Refusal::failed)?;
        serde_json::to_string(&outline).map_err(Refusal::failed)
    }

    fn pack(&self, frame: u32, first: u64, last: u64) -> Result<String, Refusal> {
        let last = last.min(self.counts.of(frame).into());
        let name = format!("{frame}-{first}-{last}");
        let _turn = self.turn.lock();
        if !self.has_pack(&name) {
            let flags = format!("--pack --raw --frames {frame} --draws {first}-{last}");
            let printed = self.run("dump", &flags, Some(&self.folder.path().join(&name)), self.device.as_deref())?;
            let mut printed: Value = serde_json::from_str(&printed).map_err(Refusal::failed)?;
            self.packs.lock().unwrap_or_else(PoisonError::into_inner).insert(name.clone(), printed["notes"].take());
        }
        let notes = self.packs.lock().unwrap_or_else(PoisonError::into_inner).get(&name).cloned();
        Ok(json!({ "folder": format!("packs/{name}/{}", vkscope_export::pack::FOLDER), "notes": notes }).to_string())
    }

    fn glsl(&self, frame: u32, draw: u64, stage: &str) -> Result<String, Refusal> {
        let flags = format!("--frames {frame} --draw {draw} --stage {stage} --source glsl");
        let printed: Value = serde_json::from_str(&self.run("shader", &flags, None, None)?).map_err(Refusal::failed)?;
        Ok(printed["draws"][0]["shaders"][0]["source"][0].to_string())
    }

    fn replay(&self, command: &str, flags: &str) -> Result<String, Refusal> {
        let _turn = self.turn.lock();
        self.run(command, flags, None, self.device.as_deref())
    }

    /// What another vkscope prints with `--json`.
    fn run(&self, command: &str, flags: &str, output: Option<&Path>, device: Option<&str>) -> Result<String, Refusal> {
        let mut child = Command::new(std::env::current_exe().map_err(Refusal::failed)?);
        child.arg(command).arg(std::path::absolute(self.capture.path()).map_err(Refusal::failed)?);
        child.args(flags.split(' ')).arg("--json").args(device.map(|device| format!("--device={device}")));
        child.args(output.iter().flat_map(|output| [Path::new("--output"), output]));
        let ran = child.stdin(Stdio::null()).output().map_err(Refusal::failed)?;
        match String::from_utf8_lossy(&ran.stderr).trim() {
            _ if ran.status.success() => String::from_utf8(ran.stdout).map_err(Refusal::failed),
            "" => Err(Refusal::failed(format_args!("`vkscope {command}` ended with {}", ran.status))),
            said => Err(Refusal::failed(said)),
        }
    }
}
