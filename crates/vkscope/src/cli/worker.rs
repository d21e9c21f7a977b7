//! `vkscope worker`: the process confines itself, and then does the task that its parent named.
//!
//! The command is hidden, and its arguments may change in any release.

mod command;
mod includes;
mod outputs;
mod plan;
mod requests;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{io, iter};

use clap::{ArgMatches, CommandFactory};
use vkscope::worker::confinement::{self, Enforced};
use vkscope::worker::inside::{self, Client, Refusal, SESSION_TASK, SHADERS_TASK, Setup, TEST_TASK};
use vkscope::{Diagnosis, ExtractError, FoundDevice};

pub use self::command::{EffectQuestion, describe_effect, run};
pub use self::includes::spare_included_files;
pub use self::plan::needs_confinement;
pub use self::requests::{screenshots_folder, spirv_of};
use crate::failure::{BAD_INPUT, DEVICE_FAILED, Failure, Outcome};
use crate::{crash, experiments, input, signals, terminal, test};

/// Tells what is enforced, and which devices work all the same.
const DEVICES_TASK: &str = "devices";
/// Takes a capture and the flags of experiments, and prints those as a session's worker takes them.
const EXPERIMENTS_TASK: &str = "experiments";

/// The file to start workers from.
pub fn program() -> Result<PathBuf, Failure> {
    own_file().map_err(|cause| Failure::new(BAD_INPUT, cause))
}

/// As [`program`], for a caller that words its own failure.
pub fn own_file() -> Result<PathBuf, String> {
    std::env::current_exe().map_err(|cause| format!("cannot find vkscope's own file: {cause}"))
}

/// # Safety
///
/// The process must have no other thread.
pub unsafe fn work(setup: &Setup) -> Outcome {
    inside::end_with_parent();
    let (task, arguments) = setup.task.split_first().ok_or_else(no_such_task)?;
    if task == EXPERIMENTS_TASK {
        // It may have to start a compiler, and it loads no driver.
        return experiments::print_resolved(&setup.task);
    }
    let has_driver = task != SHADERS_TASK && setup.input_folders.is_empty();
    // SAFETY: the caller's contract is the same.
    unsafe { confinement::confine(setup, has_driver) }
        .map_err(|cause| Failure::new(BAD_INPUT, cause).suggest(confinement::SUGGESTION))?;
    if has_driver {
        if task != DEVICES_TASK {
            note_missing_confinement();
        }
        crash::report_driver_crashes();
    }
    let outcome = dispatch(setup, task.to_str().unwrap_or_default(), arguments);
    outcome.map_err(with_confinement_suggestion)
}

fn with_confinement_suggestion(failure: Failure) -> Failure {
    match confinement::suggestion() {
        Some(suggestion) if failure.code() == DEVICE_FAILED => failure.suggest(suggestion),
        _ => failure,
    }
}

fn refusal(error: ExtractError) -> Refusal {
    with_confinement_suggestion(error.into()).into()
}

fn note_missing_confinement() {
    let Enforced { files, system_calls } = confinement::enforced();
    let parts = [("Landlock", files), ("seccomp", system_calls)];
    let missing = Vec::from_iter(parts.into_iter().filter(|(_, is_enforced)| !is_enforced).map(|(name, _)| name));
    if confinement::is_on() && !missing.is_empty() {
        let missing = missing.join(" or ");
        terminal::note(&format!("this kernel offers no {missing}, so the replay is not fully confined"));
    }
}

fn dispatch(setup: &Setup, task: &str, arguments: &[OsString]) -> Outcome {
    let served = |result: io::Result<()>| result.map(|()| ExitCode::SUCCESS).map_err(|it| Failure::new(BAD_INPUT, it));
    if let (TEST_TASK | SESSION_TASK | SHADERS_TASK, Ok(directives)) = (task, std::env::var(inside::LOG_VARIABLE)) {
        crate::log_by(directives);
    }
    match (task, arguments) {
        (command::RUN_TASK, words) => {
            signals::leave_repeats_to_parent();
            requests::connect(setup);
            crate::run(&parse(words))
        }
        (command::EFFECT_TASK, words) => {
            requests::connect(setup);
            command::measure_effect(setup.inputs.first().ok_or_else(no_such_task)?, &parse(words))
        }
        (TEST_TASK, [folder, capture]) => test::work(folder.as_ref(), capture.as_ref()),
        (SESSION_TASK, [folder, ..]) if !setup.input_folders.is_empty() => {
            served(inside::serve_dump(folder.as_ref(), refusal)?)
        }
        (SESSION_TASK, [capture, device @ ..]) => {
            let device = device.first().map(|device| device.to_string_lossy().into_owned());
            served(inside::serve_capture(&input::open_silently(capture.as_ref())?, device, refusal))
        }
        (SHADERS_TASK, []) => served(inside::serve_shaders()),
        (DEVICES_TASK, []) => {
            served(inside::serve(|()| Ok((confinement::enforced(), usable_devices(&Diagnosis::run())))))
        }
        _ => Err(no_such_task()),
    }
}

fn no_such_task() -> Failure {
    Failure::new(BAD_INPUT, "a worker has no such task").suggest("the same release of vkscope on both sides")
}

/// The arguments that the parent was given, and has accepted.
fn parse(words: &[OsString]) -> ArgMatches {
    let matches = crate::Arguments::command().get_matches_from(iter::once(&"vkscope".into()).chain(words));
    crate::start_logging(&matches);
    matches
}

/// Their names, in the loader's order.
pub fn usable_devices(diagnosis: &Diagnosis) -> Vec<String> {
    let devices = diagnosis.loader.iter().flat_map(|loader| &loader.devices).flatten();
    devices.filter(|device| device.problem.is_none()).map(|FoundDevice { info, .. }| info.name.clone()).collect()
}

/// Starts a worker, and returns what is enforced in it and its [`usable_devices`].
pub fn examine() -> Result<(Enforced, Vec<String>), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let setup = Setup { temporary: Some(folder.path().into()), task: vec![DEVICES_TASK.into()], ..Setup::default() };
    Ok(Client::new(own_file()?, setup).ask(&(), || true)?)
}
