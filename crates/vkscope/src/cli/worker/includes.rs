//! Keeps a command's outputs off the files that its replacement shaders include.
//!
//! No argument names those files, and a confined worker cannot open them, so this runs before the command starts.

use std::fs;
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use vkscope::shaders::{Module, embedded_sources};
use vkscope::worker::inside::frame_of_screenshot;

use super::plan::{Plan, values};
use crate::experiments;
use crate::failure::Failure;
use crate::output::{Output, is_inside, spare_in_folder};

pub fn spare_included_files(matches: &ArgMatches) -> Result<(), Failure> {
    let Some((command, arguments)) = matches.subcommand() else { return Ok(()) };
    let plan = Plan::of(command, arguments);
    let reports = ["html", "junit"].into_iter().flat_map(|id| values::<PathBuf>(arguments, id));
    let mut replaced = Vec::from_iter(plan.files.into_iter().chain(reports).filter(|path| path.is_file()));
    if replaced.is_empty() && plan.dump.is_none() && plan.screenshots.is_none() {
        return Ok(());
    }
    let included = Vec::from_iter(plan.shaders.iter().filter_map(|shader| included_by(shader)).flatten());
    let included = Vec::from_iter(included.iter().map(PathBuf::as_path));
    if included.is_empty() {
        return Ok(());
    }
    if let Some(folder) = &plan.screenshots {
        let screenshots = included.iter().filter(|file| is_inside(file, folder) && frame_of_screenshot(file).is_some());
        replaced.extend(screenshots.map(PathBuf::from));
    }
    replaced.iter().try_for_each(|path| Output::new(path, &included).map(drop))?;
    plan.dump.map_or(Ok(()), |folder| spare_in_folder(&folder, &included))
}

/// `None` if the shader includes nothing, or does not compile, which the command itself reports.
fn included_by(shader: &Path) -> Option<Vec<PathBuf>> {
    // A pipe can be read only once, and the sources that SPIR-V names are not read at all.
    let is_glsl_file = shader.is_file() && !shader.extension()?.eq_ignore_ascii_case("spv");
    if !is_glsl_file || !String::from_utf8_lossy(&fs::read(shader).ok()?).contains("include") {
        return None;
    }
    let sources = embedded_sources(&Module::parse(&experiments::spirv_of(shader).ok()?).ok()?);
    // The compiler is given the folder of includes as an absolute path, and a copy of the shader by a relative one.
    Some(sources.into_iter().filter_map(|it| it.name).map(PathBuf::from).filter(|path| path.is_absolute()).collect())
}
