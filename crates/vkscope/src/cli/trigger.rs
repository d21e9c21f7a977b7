//! `vkscope trigger`

use std::io::Write;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use vkscope::Trigger;

use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::terminal::{Escaped, json, shell_word};

#[derive(clap::Args)]
pub struct Arguments {
    /// What the capture was given as -o; needed only if several are running
    #[arg(value_name = "FILE")]
    output: Option<PathBuf>,
    /// How many frames to capture, or submits after --on-demand=submits
    #[arg(long, value_name = "N", default_value = "1")]
    count: NonZeroU32,
    /// Fail, and withdraw the request, if it has not been served after this long
    #[arg(long, value_name = "SECONDS", value_parser = crate::test::seconds)]
    timeout: Option<Duration>,
    /// Return once the request is armed, and leave it to `capture` to name the file
    #[arg(long)]
    no_wait: bool,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let running = Trigger::all();
    let is_meant = |trigger: &&Trigger| arguments.output.as_ref().is_none_or(|output| trigger.is_for(output));
    let message = match (&Vec::from_iter(running.iter().filter(is_meant))[..], &arguments.output) {
        ([only], _) => {
            let armed = only.arm(arguments.count, arguments.timeout)?;
            match ((!arguments.no_wait).then(|| armed.wait()).transpose()?, arguments.json) {
                (Some(path), true) => json::document(out, &serde_json::json!({ "file": path.to_string_lossy() }))?,
                (Some(path), false) => writeln!(out, "{}", Escaped(path.display()))?,
                (None, true) => json::document(out, &serde_json::json!({ "armed": true }))?,
                (None, false) => {}
            }
            return Ok(ExitCode::SUCCESS);
        }
        ([], None) => "no capture is waiting for a trigger".into(),
        ([], Some(output)) => format!("no capture into {} is waiting for a trigger", output.display()),
        (several, _) => format!("{} captures are waiting for a trigger", several.len()),
    };
    let failure = Failure::new(BAD_INPUT, message);
    Err(match running.is_empty() {
        true => failure.suggest("vkscope capture --on-demand -o FILE.vkcap -- PROGRAM"),
        false => running.iter().fold(failure, |failure, trigger| {
            failure.suggest(format_args!("vkscope trigger {}", shell_word(trigger.output())))
        }),
    })
}
