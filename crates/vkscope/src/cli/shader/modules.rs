//! The modules of a capture.

use std::collections::HashSet;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use serde::Serialize;
use vkscope::Capture;
use vkscope::shaders::{self, Module, Query, Report, Stage};

use super::{Arguments, files, report};
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::terminal::{Table, counted, json, say, shell_word};

pub fn show(arguments: &Arguments, capture: &Capture, id: u64, out: &mut impl Write) -> Outcome {
    let mut found = Vec::new();
    shaders::for_each_module(capture, |code| {
        found.extend((code.resource.0 == id).then(|| code.bytes.to_vec()));
        Ok::<_, Failure>(())
    })?;
    // A pipeline may have brought the code of several stages.
    let has_stage = |code: &&Vec<u8>| {
        Module::parse(code).is_ok_and(|module| module.entry_points().iter().any(|it| arguments.wants(Stage::of(it))))
    };
    let code = found.iter().find(has_stage).or(found.first()).ok_or_else(|| {
        let failure = arguments.bad_input(format_args!("there is no shader module {id}"));
        failure.suggest(format_args!("vkscope shader {}", shell_word(&arguments.file)))
    })?;
    files::show_one(arguments, code, out)
}

#[derive(Serialize)]
struct Listed {
    resource: vkscope::ResourceId,
    call: vkscope::CallIndex,
    module: Option<Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn list(arguments: &Arguments, capture: &Capture, out: &mut impl Write) -> Outcome {
    if arguments.source.is_some()
        || arguments.reflect
        || arguments.entry_point.is_some()
        || !arguments.constants.is_empty()
    {
        let failure =
            arguments.bad_input("--source, --reflect, --entry-point and --constant need one module of the capture");
        return Err(failure.suggest("--draw N, or --module ID"));
    }
    let mut table = Table::new(["id", "call", "bytes", "hash", "entry points"]).align_right(&[0, 1, 2]);
    let (mut list, mut saved) =
        (arguments.json.then(|| json::List::start(out, "modules")).transpose()?, HashSet::new());
    shaders::for_each_module(capture, |code| {
        let report =
            Module::parse(code.bytes).map_err(Into::into).and_then(|it| shaders::inspect(&it, &Query::default()));
        if report.as_ref().is_ok_and(|report| !report.entry_points.iter().any(|it| arguments.wants(it.stage))) {
            return Ok(());
        }
        let hash = report.as_ref().map_or_else(|_| shaders::hash(code.bytes), |report| report.hash.clone());
        if let Some(folder) = arguments.save.as_ref().filter(|_| saved.insert(hash.clone())) {
            save(folder, &hash, code.bytes)?;
        }
        if let Some(list) = &mut list {
            let error = report.as_ref().err().map(ToString::to_string);
            return Ok(list.add(&Listed { resource: code.resource, call: code.call, module: report.ok(), error })?);
        }
        let points = report.map_or_else(
            |cause| format!("cannot be read: {cause}"),
            |report| report::listed(report.entry_points.iter().map(|it| format!("{} ({})", it.name, it.stage.name()))),
        );
        table.row([&code.resource, &code.call, &code.bytes.len(), &&hash[..16], &points]);
        Ok::<_, Failure>(())
    })?;
    match list {
        Some(list) => list.finish()?,
        None => table.print(out)?,
    }
    if let Some(folder) = &arguments.save {
        out.flush()?;
        say(format_args!("wrote {} to {}", counted(saved.len() as u64, "different module"), folder.display()));
    }
    Ok(ExitCode::SUCCESS)
}

/// The file appears whole or not at all.
fn save(folder: &Path, hash: &str, code: &[u8]) -> Result<(), Failure> {
    Output::new(&folder.join(format!("{hash}.spv")), &[])?.replace(|file| file.write_all(code))
}
