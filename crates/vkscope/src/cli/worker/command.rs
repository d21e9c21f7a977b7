//! A command that runs in a worker, and its parent.
//!
//! The worker parses the same arguments, and has the same terminal, so it prints as if it were alone. The parent passes
//! signals on, does what the worker [requests](super::requests), and ends as the worker did.

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus};
use std::{env, io};

use clap::{ArgMatches, FromArgMatches};
use serde::{Deserialize, Serialize};
use serde_json::json;
use vkscope::worker::confinement;
use vkscope::worker::inside::{Channel, Link, Setup, Worker, private_folder, signal_of};
use vkscope::{Capture, Experiments, ReplayOptions};

use super::outputs::Outputs;
use super::plan::Plan;
use super::requests::{self, Request};
use crate::failure::{BAD_INPUT, DEVICE_FAILED, Failure, Outcome};
use crate::{experiments, input, signals};

/// The arguments of each are those of the parent.
pub const RUN_TASK: &str = "run";
pub const EFFECT_TASK: &str = "effect";

/// Has a worker run the command that this process was given.
pub fn run(matches: &ArgMatches) -> Outcome {
    let plan = matches.subcommand().map(|(command, arguments)| Plan::of(command, arguments)).unwrap_or_default();
    signals::relay();
    let (status, _) = supervise(&plan, RUN_TASK, None)?;
    if let Some(signal) = signal_of(status) {
        signals::die_of(signal);
    }
    Ok(status.code().map_or(DEVICE_FAILED, |code| code as u8).into())
}

#[derive(Serialize, Deserialize)]
pub struct EffectQuestion {
    pub device: Option<String>,
    /// With the contents of their files, since a pipe can be read only once.
    pub experiments: Experiments,
    pub last_frame: Option<u32>,
}

/// For `diff`: what its experiments do to a frame, as text.
pub fn describe_effect(
    arguments: &experiments::Arguments,
    capture: &Capture,
    question: EffectQuestion,
) -> Result<Vec<u8>, Failure> {
    if !confinement::is_on() {
        return effect_text(arguments, capture, question);
    }
    let plan = Plan { inputs: vec![capture.path().into()], ..Plan::default() };
    let question = serde_json::to_vec(&question).map_err(|cause| Failure::new(BAD_INPUT, cause))?;
    match supervise(&plan, EFFECT_TASK, Some(&question))? {
        (status, text) if status.success() => Ok(text.into()),
        _ if signals::was_interrupted() => Err(vkscope::ExtractError::Interrupted.into()),
        (status, _) => Err(match status.code() {
            Some(code) => Failure::reported(code as u8),
            None => Failure::new(DEVICE_FAILED, format_args!("the worker ended with {status}")),
        }),
    }
}

/// The worker's side of [`describe_effect`].
pub fn measure_effect(capture: &Path, matches: &ArgMatches) -> Outcome {
    let broken = |cause: io::Error| Failure::new(BAD_INPUT, cause);
    let question = || Ok(serde_json::from_slice(&Channel::inherited()?.receive()?)?);
    let question = question().map_err(broken)?;
    let arguments = experiments::Arguments::from_arg_matches(matches.subcommand().map_or(matches, |(_, it)| it));
    let arguments = arguments.map_err(|cause| Failure::new(BAD_INPUT, cause))?;
    let text = effect_text(&arguments, &input::open_silently(capture)?, question)?;
    requests::ask::<()>(&Request::Tell(String::from_utf8_lossy(&text).into())).map_err(broken)?;
    Ok(ExitCode::SUCCESS)
}

fn effect_text(
    arguments: &experiments::Arguments,
    capture: &Capture,
    question: EffectQuestion,
) -> Result<Vec<u8>, Failure> {
    let mut options = ReplayOptions::default();
    (options.device, options.experiments) = (question.device, question.experiments);
    let mut text = Vec::new();
    experiments::print(arguments.effect(capture, &options, question.last_frame)?.as_ref(), &mut text)?;
    Ok(text)
}

/// Returns how the worker ended, and what it told. A worker that is asked a `question` is not the whole command, and
/// is killed by Ctrl-C.
fn supervise(plan: &Plan, task: &str, question: Option<&[u8]>) -> Result<(ExitStatus, String), Failure> {
    // Few commands need it, and those say so if it is missing.
    let temporary = private_folder("vkscope-worker-").ok();
    let mut setup = Setup {
        inputs: plan.inputs.clone(),
        temporary: temporary.as_ref().map(|folder| folder.path().into()),
        has_display: plan.has_window,
        task: [OsString::from(task)].into_iter().chain(env::args_os().skip(1)).collect(),
        ..Setup::default()
    };
    let mut outputs = Outputs::prepare(plan, &mut setup)?;
    let lost = |cause| Failure::new(BAD_INPUT, format_args!("cannot run a worker process: {cause}"));
    let worker = Worker::start(setup.apply(Command::new(super::program()?)), Link::Terminal);
    let mut worker = worker.map_err(|cause| lost(cause).suggest(confinement::OFF_VARIABLE.to_owned() + "=1"))?;
    let goes_on = || question.is_none() || !signals::was_interrupted();
    match question {
        Some(question) => worker.send(question),
        None => signals::forward_to(worker.id()),
    }
    let served = serve(&mut worker, plan, &mut outputs, &goes_on);
    if served.is_ok() {
        worker.wait(goes_on);
    }
    signals::stop_forwarding();
    let (status, told) = (worker.end().map_err(lost)?.status, served?);
    outputs.publish_screenshots(&plan.inputs)?;
    if status.success() {
        outputs.keep_folders();
    }
    Ok((status, told))
}

/// Answers requests until the worker ends.
fn serve(
    worker: &mut Worker,
    plan: &Plan,
    outputs: &mut Outputs,
    goes_on: &dyn Fn() -> bool,
) -> Result<String, Failure> {
    let (mut told, mut published) = (String::new(), Ok(()));
    while let Ok(message) = worker.receive(|| {
        published = outputs.publish_screenshots(&plan.inputs);
        published.is_ok() && goes_on()
    }) {
        let damaged = || Failure::new(DEVICE_FAILED, "the worker sent a damaged request");
        let done = |result: io::Result<()>| json!(result.map_err(|cause| cause.to_string()));
        let answer = match serde_json::from_slice(&message).map_err(|_| damaged())? {
            Request::Lock { file, refusal } => done(outputs.lock(file, &refusal)),
            Request::Finish { file } => done(outputs.finish(file)),
            Request::Compile { input } => {
                let path = plan.inputs.get(input).filter(|path| plan.shaders.contains(path)).ok_or_else(damaged)?;
                json!(Ok::<_, ()>(experiments::spirv_of(path)?))
            }
            Request::Tell(text) => {
                told = text;
                done(Ok(()))
            }
        };
        worker.send(answer.to_string().as_bytes());
    }
    published.map(|()| told)
}
