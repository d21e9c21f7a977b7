//! Small, deterministic Vulkan programs that write their own readback.
//!
//! They share no code with vkscope, so they are an oracle for what it captures, replays and dumps. `README.md` has the
//! conventions, and each scene's module lists its draws and files.

mod corners;
mod harness;
mod layouts;
mod loads;
mod mappings;
mod scenes;
mod trim_points;

use std::process::ExitCode;

use anyhow::{Context, Result};

use harness::{Missing, Options};
use scenes::{SCENES, Scene};

const USAGE: &str =
    "usage: programs list|cases | programs SCENE OUT_DIR [--stop-after|frames|draws|seconds|mebibytes N]...";
/// The programs that each try one thing, and that the tests of all scenes leave out.
const CASES: &[&[(&str, Scene)]] = &[corners::CORNERS, trim_points::TRIM_POINTS, layouts::LAYOUTS, mappings::MAPPINGS];
const BAD_USAGE: u8 = 2;
/// The code by which test harnesses know a skipped test.
const DEVICE_LACKS_SOMETHING: u8 = 77;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if arguments == ["list"] || arguments == ["cases"] {
        let groups = if arguments == ["list"] { &[SCENES] } else { CASES };
        groups.concat().iter().for_each(|(name, _)| println!("{name}"));
        return ExitCode::SUCCESS;
    }
    let (scene, options) = match parse(&arguments) {
        Ok(parsed) => parsed,
        Err(error) => {
            eprintln!("error: {error:#}\n{USAGE}");
            return ExitCode::from(BAD_USAGE);
        }
    };
    let Err(error) = options.run(|| unsafe { scene() }) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    if error.is::<Missing>() { ExitCode::from(DEVICE_LACKS_SOMETHING) } else { ExitCode::FAILURE }
}

fn parse(arguments: &[String]) -> Result<(Scene, Options)> {
    let (name, rest) = arguments.split_first().context("no scene given")?;
    let (_, scene) = SCENES
        .iter()
        .chain(loads::LOADS)
        .chain(CASES.iter().copied().flatten())
        .find(|(known, _)| known == name)
        .with_context(|| format!("no scene named {name}"))?;
    Ok((*scene, Options::parse(rest)?))
}
