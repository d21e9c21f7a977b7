//! `vkscope shader`.

mod draw;
mod report;
mod source;

use std::collections::HashSet;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use serde::Serialize;
use vkscope::Capture;
use vkscope::shaders::{self, Module, Query, Report, SourceFile, Stage};

use self::source::Form;
use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::replay::DeviceArguments;
use crate::terminal::{Table, counted, json, say, shell_word};
use crate::{choice, input};

const MAX_FILE_BYTES: u64 = 256 << 20;

#[derive(clap::Args)]
#[command(
    mut_arg("draws", |it| it.long("draw").alias("draws").help("Inspect the shaders of these draws: 7, 10-20, last or all")),
    mut_arg("frames", |it| it.alias("frame").requires("draws")),
    mut_arg("device", |it| it.requires("executables")),
    mut_arg("validate", |it| it.requires("executables"))
)]
pub struct Arguments {
    /// A SPIR-V file, or a capture. Without --draw or --module, a capture's modules are listed
    file: PathBuf,
    #[command(flatten)]
    choice: choice::Arguments,
    /// Inspect the shader module or shader object of a capture that has this id
    #[arg(long, value_name = "ID", conflicts_with = "draws")]
    module: Option<u64>,
    /// Only this stage
    #[arg(long, value_parser = PossibleValuesParser::new(Stage::names()))]
    stage: Option<String>,
    /// Only the entry point of this name
    #[arg(long, value_name = "NAME", conflicts_with = "draws")]
    entry_point: Option<String>,
    /// Set a specialization constant, by its name or id. A draw brings its own
    #[arg(long = "constant", value_name = "NAME=VALUE", value_parser = name_and_value, conflicts_with = "draws")]
    constants: Vec<(String, String)>,
    /// Print the code in this form, in place of the report
    #[arg(long, value_name = "FORM")]
    source: Option<Form>,
    /// Print only where the shaders do not fit the draw
    #[arg(long, requires = "draws", conflicts_with_all = ["source", "executables", "stage"])]
    findings: bool,
    /// Replay, and add the driver's statistics and machine code
    #[arg(long, requires = "draws", conflicts_with = "source")]
    executables: bool,
    #[command(flatten)]
    device: DeviceArguments,
    /// Write the modules of a capture that are listed to DIR/HASH.spv
    #[arg(long, value_name = "DIR", conflicts_with_all = ["draws", "module"])]
    save: Option<PathBuf>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

fn name_and_value(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(name, value)| (name.into(), value.into())).ok_or("it has no =")
}

impl Arguments {
    fn wants(&self, stage: Stage) -> bool {
        self.stage.as_ref().is_none_or(|wanted| wanted == stage.name())
    }

    fn bad_input(&self, cause: impl Display) -> Failure {
        Failure::new(BAD_INPUT, format_args!("{}: {cause}", self.file.display()))
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    if let Some(code) = read_if_spirv(arguments)? {
        if arguments.choice.names_draws() || arguments.module.is_some() || arguments.save.is_some() {
            return Err(arguments.bad_input("--draw, --module and --save need a capture, and this is SPIR-V"));
        }
        return show_module(arguments, &code, out);
    }
    let capture = input::open(&arguments.file)?;
    if arguments.choice.names_draws() {
        return draw::run(arguments, &capture, out);
    }
    let Some(id) = arguments.module else { return list_modules(arguments, &capture, out) };
    let mut found = Vec::new();
    shaders::for_each_module(&capture, |code| {
        found.extend((code.resource == id).then(|| code.bytes.to_vec()));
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
    show_module(arguments, code, out)
}

/// `None` if it should be opened as a capture.
fn read_if_spirv(arguments: &Arguments) -> Result<Option<Vec<u8>>, Failure> {
    const MAGIC: u32 = 0x0723_0203;
    let unreadable = |cause| Failure::new(BAD_INPUT, format_args!("cannot read {}: {cause}", arguments.file.display()));
    let (file, mut code) = (File::open(&arguments.file).map_err(unreadable)?, Vec::new());
    (&file).take(4).read_to_end(&mut code).map_err(unreadable)?;
    if code != MAGIC.to_le_bytes() && code != MAGIC.to_be_bytes() {
        // Let the parser say what is wrong with it.
        return Ok(arguments.file.extension().is_some_and(|extension| extension == "spv").then_some(code));
    }
    let too_large = || {
        arguments
            .bad_input(format_args!("it is larger than {} MiB, the most that a module may be", MAX_FILE_BYTES >> 20))
    };
    if file.metadata().map_err(unreadable)?.len() > MAX_FILE_BYTES {
        return Err(too_large());
    }
    file.take(MAX_FILE_BYTES).read_to_end(&mut code).map_err(unreadable)?;
    if code.len() as u64 > MAX_FILE_BYTES { Err(too_large()) } else { Ok(Some(code)) }
}

fn show_module(arguments: &Arguments, code: &[u8], out: &mut impl Write) -> Outcome {
    #[derive(Serialize)]
    struct Sources {
        source: Vec<SourceFile>,
    }
    let module = Module::parse(code).map_err(|cause| arguments.bad_input(cause))?;
    let constants = arguments.constants.iter().map(|(name, value)| shaders::parse_constant(&module, name, value));
    let constants = constants.collect::<Result<Vec<_>, _>>().map_err(|cause| arguments.bad_input(cause))?;
    let stage = arguments.stage.as_ref().map(|name| {
        let point = module.entry_points().iter().find(|point| arguments.wants(Stage::of(point)));
        point
            .and_then(|point| point.stage())
            .ok_or_else(|| arguments.bad_input(format_args!("the SPIR-V module has no {name} shader")))
    });
    let query = Query {
        entry_point: arguments.entry_point.as_deref(),
        stage: stage.transpose()?,
        specialization: constants.iter().map(|(id, bytes)| (*id, bytes.as_slice())).collect(),
    };
    if let Some(form) = arguments.source {
        let source = form.files(&module, &query).map_err(|cause| arguments.bad_input(cause))?;
        if arguments.json { json::document(out, &Sources { source }) } else { source::print(&source, out) }?;
    } else {
        let report = shaders::inspect(&module, &query).map_err(|cause| arguments.bad_input(cause))?;
        if arguments.json { json::document(out, &report) } else { report::print(&report, out) }?;
    }
    Ok(ExitCode::SUCCESS)
}

#[derive(Serialize)]
struct Listed {
    resource: u64,
    call: vkscope::CallIndex,
    module: Option<Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

fn list_modules(arguments: &Arguments, capture: &Capture, out: &mut impl Write) -> Outcome {
    if arguments.source.is_some() || arguments.entry_point.is_some() || !arguments.constants.is_empty() {
        let failure = arguments.bad_input("--source, --entry-point and --constant need one module of the capture");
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
    let path = folder.join(format!("{hash}.spv"));
    let write = || {
        fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(code)?;
        file.persist(&path).map(drop).map_err(|refused| refused.error)
    };
    write().map_err(|cause| Failure::new(BAD_INPUT, format_args!("cannot write {}: {cause}", path.display())))
}
