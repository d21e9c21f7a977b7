//! `vkscope debug`

mod comparison;
mod listing;

use std::io::Write;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, FromArgMatches};
use vkscope::debugging::{Invocation, SourceKind, TraceOptions};
use vkscope::shaders::Stage;
use vkscope::{Capture, DrawFilter, DrawId, Draws, ReplayOptions, Session, SessionOptions};

use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::replay::conclude;
use crate::sides::SideArguments;
use crate::terminal::{Progress, draw_number, json};
use crate::{choice, input};

const SOURCES: &[(&str, SourceKind)] =
    &[("original", SourceKind::Original), ("glsl", SourceKind::Glsl), ("spirv", SourceKind::Spirv)];

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    /// A second capture. With it, or with a flag for one side, the first value that differs is named
    other: Option<PathBuf>,
    /// The frame of the draw [default: the last frame that has draws]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    frame: Option<u32>,
    /// Counted from 1; 3.7 is part 7 of draw 3, counted from 0
    #[arg(long, value_name = "N", value_parser = draw_and_part)]
    draw: (u32, Option<u32>),
    #[command(flatten)]
    invocation: InvocationArguments,
    /// Leave out the steps before this one, to see the rest of a trace that was cut
    #[arg(long, value_name = "N", default_value_t = 0)]
    from_step: u32,
    /// What to show the values on [default: the original if the module has line numbers, else GLSL]
    #[arg(long, value_name = "KIND", value_parser = choice::one_of(SOURCES))]
    source: Option<SourceKind>,
    /// Show every instruction, and not only assignments, fetches, branches and calls
    #[arg(long)]
    all_values: bool,
    /// Print one JSON document, which has every instruction
    #[arg(long)]
    json: bool,
    /// Replay under the Khronos validation layer, and exit 1 if it finds anything
    #[arg(long)]
    validate: bool,
    /// How long one submit may take before it counts as a hang
    #[arg(long, value_name = "SECONDS", default_value_t = ReplayOptions::default().timeout.as_secs())]
    timeout: u64,
    #[command(flatten)]
    sides: SideArguments,
    /// The number of the draw in the second capture, if it has another there
    #[arg(long, value_name = "N", requires = "other", value_parser = draw_and_part)]
    draw_b: Option<(u32, Option<u32>)>,
    /// In a comparison, floats within this count as equal. It is relative for those above 1
    #[arg(long, value_name = "NUMBER", default_value_t = 0.0)]
    epsilon: f64,
}

#[derive(clap::Args)]
#[group(required = true, multiple = true)]
struct InvocationArguments {
    /// The fragment at this pixel, or the thread that writes this texel
    #[arg(long, value_name = "X,Y", conflicts_with_all = ["vertex", "thread"], value_parser = numbers::<u32, 2>)]
    pixel: Option<[u32; 2]>,
    /// The vertex with this gl_VertexIndex
    #[arg(long, value_name = "I", conflicts_with = "thread")]
    vertex: Option<u32>,
    /// The compute, mesh or task thread with this global id, or the ray with this launch id
    #[arg(long, value_name = "X,Y,Z", value_parser = thread)]
    thread: Option<[u32; 3]>,
    /// Which shader [default: the one that the other flags suggest]
    #[arg(long, value_parser = PossibleValuesParser::new(Stage::names()).try_map(|name| Stage::named(&name).ok_or("no stage")))]
    stage: Option<Stage>,
    /// gl_InstanceIndex
    #[arg(long, value_name = "N")]
    instance: Option<u32>,
    /// gl_PrimitiveID: the triangle of a fragment or a hit, a geometry shader's input, or a patch
    #[arg(long, value_name = "N")]
    primitive: Option<u32>,
    /// gl_InvocationID of a geometry or tessellation control shader
    #[arg(long, value_name = "N")]
    invocation: Option<u32>,
    /// The tessellation evaluation nearest to this coordinate
    #[arg(long, value_name = "U,V", value_parser = numbers::<f32, 2>)]
    tess_coord: Option<[f32; 2]>,
    /// A sample that the fragment covers [default: 0]
    #[arg(long, value_name = "N")]
    sample: Option<u32>,
    /// The layer or view
    #[arg(long, value_name = "N")]
    layer: Option<u32>,
    /// Which of several invocations that match, from 0 [default: the fragment on top, else the first]
    #[arg(long, value_name = "N")]
    occurrence: Option<u32>,
}

pub fn numbers<T: FromStr<Err: ToString>, const N: usize>(text: &str) -> Result<[T; N], String> {
    let numbers = text.split(',').map(|number| number.trim().parse().map_err(|cause: T::Err| cause.to_string()));
    numbers
        .collect::<Result<Vec<_>, _>>()?
        .try_into()
        .map_err(|_| format!("it takes {N} numbers with commas between them"))
}

/// Axes that are left out are 0.
fn thread(text: &str) -> Result<[u32; 3], String> {
    numbers(&format!("{text}{}", ",0".repeat(2_usize.saturating_sub(text.matches(',').count()))))
}

fn draw_and_part(text: &str) -> Result<(u32, Option<u32>), std::num::ParseIntError> {
    let (draw, part) = text.split_once('.').map_or((text, None), |(draw, part)| (draw, Some(part)));
    Ok((draw.parse()?, part.map(str::parse).transpose()?))
}

impl Arguments {
    fn invocation(&self, part: Option<u32>) -> Invocation {
        let (given, mut it) = (&self.invocation, Invocation::default());
        (it.stage, it.pixel, it.vertex, it.thread) = (given.stage, given.pixel, given.vertex, given.thread);
        (it.instance, it.primitive, it.invocation) = (given.instance, given.primitive, given.invocation);
        (it.tess_coord, it.sample, it.layer) = (given.tess_coord, given.sample, given.layer);
        (it.occurrence, it.part) = (given.occurrence, part);
        it
    }

    fn is_comparison(&self) -> bool {
        self.other.is_some() || self.sides.are_apart()
    }
}

pub fn is_comparison(matches: &ArgMatches) -> bool {
    Arguments::from_arg_matches(matches).is_ok_and(|arguments| arguments.is_comparison())
}

/// The flags of this command that choose an invocation. A `frame` of 0 is left out.
pub fn flags_of(frame: u32, draw: u32, invocation: &Invocation) -> Vec<String> {
    let is_implied = |stage: &Stage| {
        matches!(stage, Stage::Fragment | Stage::Vertex | Stage::Compute)
            && (invocation.pixel, invocation.vertex, invocation.thread) != (None, None, None)
    };
    let mut flags = Vec::from_iter((frame > 0).then(|| ("frame", frame.to_string())));
    flags.push(("draw", draw_number(draw, invocation.part)));
    flags.extend(invocation.stage.filter(|stage| !is_implied(stage)).map(|stage| ("stage", stage.name().into())));
    flags.extend(invocation.fields().into_iter().filter(|(name, _)| *name != "part"));
    flags.into_iter().flat_map(|(name, value)| [format!("--{name}"), value]).collect()
}

/// With checkpoints, since these questions go to a draw several times.
pub fn open_session(capture: &Capture, replay: ReplayOptions) -> Session {
    let mut options = SessionOptions::default();
    options.replay = replay;
    Session::new(capture, options)
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    if arguments.is_comparison() {
        return comparison::run(arguments, out);
    }
    let (capture, (index, part)) = (input::open(&arguments.file)?, arguments.draw);
    let mut filter = DrawFilter::default();
    filter.frames = arguments
        .frame
        .map(|frame| frame.to_string().parse())
        .transpose()
        .map_err(|cause| Failure::new(BAD_INPUT, cause))?;
    let frame = Draws::choose(&capture, &filter, Progress::new("counting draws").callback())?.last_frame();
    let (mut replay, mut options) = (ReplayOptions::default(), TraceOptions::default());
    (replay.device, replay.validate) = (arguments.sides.shared_device(), arguments.validate);
    replay.timeout = Duration::from_secs(arguments.timeout);
    (options.first_step, options.source) = (arguments.from_step, arguments.source);
    let (mut session, invocation) = (open_session(&capture, replay), arguments.invocation(part));
    let trace = session.trace(DrawId { frame, index }, &invocation, options, Progress::new("replaying").callback())?;
    if arguments.json {
        json::answer(out, &trace, session.report())?;
    } else {
        listing::print(&trace, arguments.all_values, out)?;
    }
    out.flush()?;
    Ok(conclude(session.report()))
}
