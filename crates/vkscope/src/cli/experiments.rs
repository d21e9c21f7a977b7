//! The flags that change a replay, and the report of what they changed.

mod files;

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use indicatif::HumanCount;
use vkscope::analysis::{Effect, PictureChange};
use vkscope::{
    Capture, ContentsReplacement, DrawFilter, Draws, Experiments, Override, ReplayOptions, Selection, Session,
    ShaderReplacement,
};

use self::files::contents_of;
pub use self::files::spirv_of;
use crate::choice::one_of;
use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::input;
use crate::terminal::{Progress, counted, duration};

const OVERRIDES: &[(&str, Override)] = &[
    ("wireframe", Override::Wireframe),
    ("cull-none", Override::CullNone),
    ("cull-front", Override::CullFront),
    ("cull-back", Override::CullBack),
    ("no-depth-test", Override::NoDepthTest),
    ("no-blending", Override::NoBlending),
    ("1x1-scissor", Override::TinyScissor),
];
const RUNS: NonZeroU32 = NonZeroU32::new(3).expect("it is not 0");

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Experiments")]
pub struct Arguments {
    /// Run FILE (SPIR-V, or GLSL named like x.frag) in place of a shader: a stage such as fragment, an id, a debug name
    /// or the start of a hash
    #[arg(long, value_name = "SHADER=FILE", value_parser = assignment)]
    replace_shader: Vec<(String, PathBuf)>,
    /// Leave out these draws of each frame
    #[arg(long, value_name = "RANGE")]
    skip_draws: Option<Selection>,
    /// Draw with other state
    #[arg(long = "override", value_name = "STATES", value_delimiter = ',', ignore_case = true, value_parser = one_of(OVERRIDES))]
    overrides: Vec<Override>,
    /// Sample copies of the textures with no side longer than this
    #[arg(long, value_name = "TEXELS", value_parser = clap::value_parser!(u32).range(1..))]
    shrink_textures: Option<u32>,
    /// Fill a buffer or a texture, by id or debug name, from FILE: its raw bytes, or a PNG image
    #[arg(long, value_name = "RESOURCE=FILE", value_parser = assignment)]
    replace_contents: Vec<(String, PathBuf)>,
    /// Skip draws, replace shaders and override state only in these frames
    #[arg(long, value_name = "RANGE")]
    in_frames: Option<Selection>,
    /// Replace shaders and override state only in these draws of each frame
    #[arg(long, value_name = "RANGE")]
    in_draws: Option<Selection>,
}

fn assignment(text: &str) -> Result<(String, PathBuf), String> {
    let (name, file) = text
        .split_once('=')
        .filter(|(name, file)| !name.is_empty() && !file.is_empty())
        .ok_or("write it as NAME=FILE")?;
    Ok((name.into(), file.into()))
}

impl Arguments {
    pub fn is_given(&self) -> bool {
        let ranges = [&self.skip_draws, &self.in_frames, &self.in_draws];
        self.replace_shader.len() + self.overrides.len() + self.replace_contents.len() > 0
            || self.shrink_textures.is_some()
            || ranges.iter().any(|range| range.is_some())
    }

    /// The files that the experiments read.
    pub fn files(&self) -> Vec<&Path> {
        self.replace_shader.iter().chain(&self.replace_contents).map(|(_, file)| file.as_path()).collect()
    }

    pub fn resolve(&self, capture: &Capture) -> Result<Experiments, Failure> {
        let culls = [Override::CullNone, Override::CullFront, Override::CullBack];
        if culls.iter().filter(|cull| self.overrides.contains(cull)).count() > 1 {
            return Err(Failure::new(BAD_INPUT, "--override takes only one of cull-none, cull-front and cull-back"));
        }
        let mut experiments = Experiments::default();
        (experiments.overrides, experiments.texture_size) = (self.overrides.clone(), self.shrink_textures);
        for (shader, file) in &self.replace_shader {
            experiments.shaders.push(ShaderReplacement {
                shader: shader.clone(),
                file: file.display().to_string(),
                spirv: crate::worker::spirv_of(file)?.into(),
            });
        }
        for (resource, path) in &self.replace_contents {
            let (bytes, picture_size) = contents_of(path)?;
            let file = path.display().to_string();
            experiments.contents.push(ContentsReplacement {
                resource: resource.clone(),
                file,
                bytes: bytes.into(),
                picture_size,
            });
        }
        if experiments.is_empty() && self.skip_draws.is_none() {
            let narrows = self.in_frames.is_some() || self.in_draws.is_some();
            let idle = || Failure::new(BAD_INPUT, "--in-frames and --in-draws narrow an experiment, and there is none");
            return if narrows { Err(idle()) } else { Ok(experiments) };
        }
        // This also refuses a frame or a draw that is not there.
        let numbers = |draws: &Option<Selection>| {
            let Some(selection) = draws else { return Ok(Vec::new()) };
            let choice = choose(capture, self.in_frames.clone().or(Some(Selection::ALL)), draws.clone())?;
            let last = choose(capture, self.in_frames.clone(), None)?;
            let (count, most) =
                (last.last_draw_of(last.last_frame()), choice.frames().map(|frame| choice.last_draw_of(frame)).max());
            let resolved = selection.resolve(count.into()).or_else(|_| selection.resolve(most.unwrap_or(count).into()));
            Ok::<_, Failure>(resolved.map(|numbers| numbers.ranges().to_vec()).unwrap_or_default())
        };
        (experiments.skipped, experiments.draws) = (numbers(&self.skip_draws)?, numbers(&self.in_draws)?);
        if self.in_frames.is_some() {
            let choice = choose(capture, self.in_frames.clone(), None)?;
            experiments.frames = choice.frames().map(|frame| RangeInclusive::new(frame.into(), frame.into())).collect();
        }
        Ok(experiments)
    }

    /// Measures a whole frame without the experiments and with them, if there are any: the last one that they are made
    /// in, up to `frame`.
    pub fn effect(
        &self,
        capture: &Capture,
        options: &ReplayOptions,
        frame: Option<u32>,
    ) -> Result<Option<Effect>, Failure> {
        if options.experiments.is_empty() {
            return Ok(None);
        }
        let mut frame = frame.map(u64::from).or(options.experiments.frames.last().map(|frames| *frames.end()));
        if let Some(draws) = self.skip_draws.as_ref().or(self.in_draws.as_ref()) {
            let reached = choose(capture, self.in_frames.clone().or(Some(Selection::ALL)), Some(draws.clone()))?;
            let usual = frame.unwrap_or(choose(capture, None, None)?.last_frame().into());
            frame = reached.frames().map(u64::from).filter(|it| *it <= usual).max().or(frame);
        }
        let draws = choose(capture, frame.and_then(|frame| frame.to_string().parse().ok()), None)?;
        let mut session = Session::for_one_question(capture, options.clone());
        Ok(Some(session.effect(&draws, RUNS, Progress::new("comparing").callback())?))
    }
}

/// `words` are a name, a capture and the flags.
pub fn print_resolved(words: &[OsString]) -> Outcome {
    #[derive(Parser)]
    struct Given {
        capture: PathBuf,
        #[command(flatten)]
        experiments: Arguments,
    }
    let Given { capture, experiments } = Given::parse_from(words);
    let experiments = experiments.resolve(&input::open_silently(&capture)?)?;
    io::stdout().write_all(&serde_json::to_vec(&experiments).map_err(io::Error::from)?)?;
    Ok(ExitCode::SUCCESS)
}

fn choose(capture: &Capture, frames: Option<Selection>, draws: Option<Selection>) -> Result<Draws<'_>, Failure> {
    let mut filter = DrawFilter::default();
    (filter.frames, filter.draws) = (frames, draws);
    Ok(Draws::choose(capture, &filter, Progress::new("counting draws").callback())?)
}

pub fn print(effect: Option<&Effect>, out: &mut impl Write) -> io::Result<()> {
    let Some(Effect { frame, runs, nanoseconds_before, nanoseconds_after, picture, .. }) = effect else {
        return Ok(());
    };
    writeln!(out, "what the experiment does to frame {frame}:")?;
    if let Some((before, after)) = nanoseconds_before.zip(*nanoseconds_after) {
        let (percent, is_clear) =
            (100.0 * (after.median / before.median - 1.0), after.max < before.min || before.max < after.min);
        let doubt = if is_clear { "" } else { ", within the noise" };
        writeln!(
            out,
            "  time: {} -> {} ({percent:+.1}%{doubt}; medians of {runs} runs)",
            duration(before.median),
            duration(after.median)
        )?;
    }
    match picture {
        None => writeln!(out, "  image: the frame has none"),
        Some(PictureChange { psnr: None, .. }) => writeln!(out, "  image: the same"),
        Some(PictureChange { pixels, changed_pixels, largest_step, psnr: Some(psnr), .. }) => {
            let (changed_pixels, all) = (HumanCount(*changed_pixels as u64), counted(*pixels as u64, "pixel"));
            writeln!(
                out,
                "  image: {changed_pixels} of {all} changed, by up to {largest_step} of 255 (PSNR {psnr:.1} dB)"
            )
        }
    }
}
