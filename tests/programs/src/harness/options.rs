//! The command line of a run, and the files that it leaves.

use std::fs;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use anyhow::{Context, Result, bail};

static OPTIONS: OnceLock<Options> = OnceLock::new();
static DRAW_COUNT: AtomicU32 = AtomicU32::new(0);

pub struct Options {
    out_dir: PathBuf,
    pub stop_after: Option<u32>,
    pub frames: u32,
    pub draws: u32,
    pub seconds: u32,
    pub mebibytes: u32,
    pub start_after: Option<u32>,
    pub end_before: Option<u32>,
    pub trigger_after: Option<u32>,
}

impl Options {
    pub fn parse(arguments: &[String]) -> Result<Self> {
        let (out_dir, flags) = arguments.split_first().context("no output folder given")?;
        let mut options = Self {
            out_dir: out_dir.into(),
            stop_after: None,
            frames: 3,
            draws: 100,
            seconds: 1,
            mebibytes: 1,
            start_after: None,
            end_before: None,
            trigger_after: None,
        };
        for pair in flags.chunks(2) {
            let flag = pair[0].as_str();
            let number = || pair.get(1).and_then(|text| text.parse().ok()).context(format!("{flag} needs a number"));
            match flag {
                "--stop-after" => options.stop_after = Some(number()?),
                "--frames" => options.frames = number()?,
                "--draws" => options.draws = number()?,
                "--seconds" => options.seconds = number()?,
                "--mebibytes" => options.mebibytes = number()?,
                "--start-after" => options.start_after = Some(number()?),
                "--end-before" => options.end_before = Some(number()?),
                "--trigger-after" => options.trigger_after = Some(number()?),
                _ => bail!("no option named {flag}"),
            }
        }
        Ok(options)
    }

    /// Runs `scene` with these as the options of the process.
    pub fn run(self, scene: impl FnOnce() -> Result<()>) -> Result<()> {
        fs::create_dir_all(&self.out_dir).with_context(|| format!("cannot create {}", self.out_dir.display()))?;
        OPTIONS.get_or_init(|| self);
        scene()?;
        save("draw-count.txt", DRAW_COUNT.load(Relaxed).to_string().as_bytes())
    }
}

pub fn options() -> &'static Options {
    OPTIONS.get().expect("scenes start through Options::run")
}

/// Whether `--stop-after` lets this draw or dispatch of the frame happen. They count from 1.
pub fn reaches(draw: u32) -> bool {
    DRAW_COUNT.fetch_max(draw, Relaxed);
    options().stop_after.is_none_or(|last| draw <= last)
}

/// Command buffers for two runs of the same draws: one buffer twice, unless `--stop-after` cuts a run short.
///
/// `record` is told how many draws to make.
pub fn same_twice<T: Copy>(runs: [RangeInclusive<u32>; 2], record: impl Fn(u32) -> Result<T>) -> Result<[T; 2]> {
    let [first, second] = runs.map(|draws| draws.filter(|&draw| reaches(draw)).count() as u32);
    let commands = record(first)?;
    Ok([commands, if second == first { commands } else { record(second)? }])
}

pub fn save(file: &str, bytes: &[u8]) -> Result<()> {
    let path = options().out_dir.join(file);
    fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
