//! `vkscope shader`.

mod draw;
mod files;
mod modules;
mod reflect;
mod report;
mod source;

use std::fmt::Display;
use std::io::Write;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use vkscope::Selection;
use vkscope::shaders::Stage;

use self::source::Form;
use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::input;
use crate::replay::DeviceArguments;

#[derive(clap::Args)]
#[command(
    mut_arg("device", |it| it.requires("executables")),
    mut_arg("validate", |it| it.requires("executables"))
)]
pub struct Arguments {
    /// A SPIR-V file, or a capture. Without --draw or --module, a capture's modules are listed
    file: PathBuf,
    /// More SPIR-V files
    #[arg(value_name = "MORE", conflicts_with_all = ["draws", "module", "save"])]
    more_files: Vec<PathBuf>,
    /// Inspect the shaders of these draws: 7, 10-20, 1,5-9, last or all. A part, as in 3.7, has those of its draw
    #[arg(long = "draw", alias = "draws", value_name = "RANGE")]
    draws: Option<vkscope::DrawSelection>,
    /// Of which frames [default: the last frame that has draws]
    #[arg(long, alias = "frame", value_name = "RANGE", requires = "draws")]
    frames: Option<Selection>,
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
    /// Print what spirv-reflect makes of the module, as an engine that uses it would see
    #[arg(long, conflicts_with_all = ["draws", "source", "constants", "save"])]
    reflect: bool,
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
    if !arguments.more_files.is_empty() {
        return files::show_many(arguments, out);
    }
    if let Some(code) = files::read(&arguments.file).map_err(|cause| arguments.bad_input(cause))? {
        if arguments.draws.is_some() || arguments.module.is_some() || arguments.save.is_some() {
            return Err(arguments.bad_input("--draw, --module and --save need a capture, and this is SPIR-V"));
        }
        return files::show_one(arguments, &code, out);
    }
    let capture = input::open(&arguments.file)?;
    match (&arguments.draws, arguments.module) {
        (Some(_), _) => draw::run(arguments, &capture, out),
        (_, Some(id)) => modules::show(arguments, &capture, id, out),
        _ => modules::list(arguments, &capture, out),
    }
}
