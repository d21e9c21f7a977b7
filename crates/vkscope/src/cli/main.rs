//! The `vkscope` command: it parses, calls the library and prints.

mod allocator;
mod calls;
mod capture;
mod choice;
mod crash;
mod debug;
mod diff;
mod doctor;
mod draws;
mod dump;
mod experiments;
mod failure;
mod find;
mod help;
mod import;
mod info;
mod input;
mod loops;
mod merge;
mod output;
mod overdraw;
mod pixel;
mod printf;
mod profile;
mod read;
mod reduce;
mod register;
mod replay;
mod reports;
mod resources;
mod shader;
mod sides;
#[cfg_attr(unix, path = "signals/unix.rs")]
#[cfg_attr(windows, path = "signals/windows.rs")]
mod signals;
mod target;
mod terminal;
mod test;
mod trigger;
mod trim;
mod unpack;
mod verify;
mod view;
mod window;
mod worker;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{ArgAction, ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use tracing::Level;
use tracing_subscriber::EnvFilter;
use tracing_subscriber::fmt::format::FmtSpan;
use tracing_subscriber::fmt::time::uptime;
use vkscope::worker::inside::{Setup, relay_logs};

use crate::failure::Outcome;

/// Records Vulkan programs, replays them, and tells what every draw read and wrote.
#[derive(Parser)]
#[command(name = "vkscope", version, after_help = EXIT_CODES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Log each phase and its time to stderr; twice for more. RUST_LOG adds filters
    #[arg(short, long, global = true, action = ArgAction::Count, display_order = 100)]
    verbose: u8,
}

const EXIT_CODES: &str = "Exit codes: 0 done, 1 a difference or a failed test, 2 bad usage or input, \
                          3 the device could not do it.\n`capture` exits as the program did.";

#[derive(Subcommand)]
enum Command {
    /// Run a program and record its Vulkan calls
    Capture(capture::Arguments),
    /// Capture the next frames of a program that runs under `capture --on-demand`
    Trigger(trigger::Arguments),
    /// Install the layer for good, for launchers that clear the environment of their program
    Register(register::Arguments),
    /// Summarize a capture
    Info(info::Arguments),
    /// List the calls of a capture, with their arguments
    Calls(calls::Arguments),
    /// List the draws of a frame, with what each was bound to
    Draws(draws::Arguments),
    /// List the buffers, images, samplers, shaders and pipelines of a capture
    Resources(resources::Arguments),
    /// Inspect a SPIR-V file, or the shaders of a draw and how they fit it
    Shader(shader::Arguments),
    /// Issue the calls of a capture again, with no display
    Replay(replay::Arguments),
    /// Replay once, and write what every draw of a frame read and wrote
    Dump(dump::Arguments),
    /// Write the ordinary files of a dump that was made with --pack
    Unpack(unpack::Arguments),
    /// Look at a capture or a dump in the browser
    View(view::Arguments),
    /// Replay, and write part of one buffer or image as it was before or after a draw
    Read(read::Arguments),
    /// Hold a suite of captures against its baselines, and name the first draw that went wrong
    Test(test::Arguments),
    /// Compare two captures, two drivers or two replays, draw by draw
    Diff(diff::Arguments),
    /// Join the reports that the shards of a suite have saved
    Merge(merge::Arguments),
    /// Shrink a capture while a crash, a validation message, a difference or a command's failure remains
    Reduce(reduce::Arguments),
    /// Measure what each draw, pass and label costs, or each line of each shader
    Profile(profile::Arguments),
    /// Tell which draws changed a pixel, and why others that covered it did not
    Pixel(pixel::Arguments),
    /// Show every value that one invocation of a shader computes, or the first that differs between two runs
    Debug(debug::Arguments),
    /// Find the first draw that makes a NaN, an infinity or a value outside a range, and its shader line
    Find(find::Arguments),
    /// Print what shaders give to debugPrintfEXT
    Printf(printf::Arguments),
    /// Make a heat map of how many fragments land on each pixel
    Overdraw(overdraw::Arguments),
    /// Convert a GFXReconstruct capture, which the other commands would otherwise do each time
    Import(import::Arguments),
    /// Trim a capture to some of its frames, which then stand alone
    Trim(trim::Arguments),
    /// Check every byte of a capture, and decode every call
    Verify(verify::Arguments),
    /// Check the loader, drivers, devices and layers, and say how to fix what is missing
    Doctor(doctor::Arguments),
    /// Print a script that completes vkscope's commands in a shell
    Completions(help::CompletionArguments),
    /// Write a manual page for each command
    Man(help::ManualArguments),
}

fn main() -> ExitCode {
    signals::survive_file_size_limit();
    let outcome = match Setup::parse(std::env::args_os().skip(1)) {
        // SAFETY: no thread has been started.
        Some(setup) => unsafe { worker::work(&setup) },
        None => start(&Arguments::command().get_matches()),
    };
    outcome.unwrap_or_else(|failure| failure.report())
}

fn start(matches: &ArgMatches) -> Outcome {
    start_logging(matches);
    worker::spare_included_files(matches)?;
    if worker::needs_confinement(matches) {
        return worker::run(matches);
    }
    crash::report_driver_crashes();
    run(matches)
}

fn start_logging(matches: &ArgMatches) {
    let by_flag = ["warn", "warn,vkscope=debug", "warn,vkscope=trace"][matches.get_count("verbose").min(2) as usize];
    log_by(std::env::var(EnvFilter::DEFAULT_ENV).map_or(by_flag.into(), |more| format!("{by_flag},{more}")));
}

fn log_by(directives: String) {
    let filter = EnvFilter::new(&directives);
    let has_phases = filter.max_level_hint().is_none_or(|level| level >= Level::DEBUG);
    if has_phases {
        relay_logs(directives);
    }
    let logger = tracing_subscriber::fmt().with_writer(io::stderr).with_env_filter(filter).with_target(false);
    match has_phases {
        true => logger.with_timer(uptime()).with_span_events(FmtSpan::CLOSE).init(),
        false => logger.without_time().init(),
    }
}

fn run(matches: &ArgMatches) -> Outcome {
    let Arguments { command, .. } = Arguments::from_arg_matches(matches).unwrap_or_else(|error| error.exit());
    let out = &mut terminal::stdout();
    let outcome = match command {
        Command::Capture(arguments) => capture::run(&arguments),
        Command::Trigger(arguments) => trigger::run(&arguments, out),
        Command::Register(arguments) => register::run(&arguments, out),
        Command::Info(arguments) => info::run(&arguments, out),
        Command::Calls(arguments) => calls::run(&arguments, out),
        Command::Draws(arguments) => draws::run(&arguments, out),
        Command::Resources(arguments) => resources::run(&arguments, out),
        Command::Shader(arguments) => shader::run(&arguments, out),
        Command::Replay(arguments) => replay::run(&arguments, out),
        Command::Dump(arguments) => dump::run(&arguments, out),
        Command::Unpack(arguments) => unpack::run(&arguments, out),
        Command::View(arguments) => view::run(&arguments, out),
        Command::Read(arguments) => read::run(&arguments, out),
        Command::Test(arguments) => test::run(&arguments, out),
        Command::Diff(arguments) => diff::run(&arguments, out),
        Command::Merge(arguments) => merge::run(&arguments, out),
        Command::Reduce(arguments) => reduce::run(&arguments, out),
        Command::Profile(arguments) => profile::run(&arguments, out),
        Command::Pixel(arguments) => pixel::run(&arguments, out),
        Command::Debug(arguments) => debug::run(&arguments, out),
        Command::Find(arguments) => find::run(&arguments, out),
        Command::Printf(arguments) => printf::run(&arguments, out),
        Command::Overdraw(arguments) => overdraw::run(&arguments, out),
        Command::Import(arguments) => import::run(&arguments, out),
        Command::Trim(arguments) => trim::run(&arguments, out),
        Command::Verify(arguments) => verify::run(&arguments, out),
        Command::Doctor(arguments) => doctor::run(&arguments, out),
        Command::Completions(arguments) => help::completions(&arguments, Arguments::command(), out),
        Command::Man(arguments) => help::manual(&arguments, Arguments::command()),
    };
    // Before any error is printed, so that it comes after the results that led up to it.
    let flushed = out.flush();
    outcome.and_then(|code| Ok(flushed.map(|()| code)?))
}
