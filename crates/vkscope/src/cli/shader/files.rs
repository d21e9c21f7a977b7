//! SPIR-V files, and single modules.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use serde::Serialize;
use vkscope::shaders::{self, Module, Query, Report, SourceFile, Stage};

use super::{Arguments, reflect, report, source};
use crate::failure::{BAD_INPUT, Outcome};
use crate::terminal::{Escaped, json, say};

const MAGIC: u32 = 0x0723_0203;
const MAX_BYTES: u64 = 256 << 20;

/// `None` if it neither starts like SPIR-V nor is named like it.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>, String> {
    let unreadable = |cause| format!("cannot read it: {cause}");
    let (file, mut code) = (File::open(path).map_err(unreadable)?, Vec::new());
    (&file).take(4).read_to_end(&mut code).map_err(unreadable)?;
    if code != MAGIC.to_le_bytes() && code != MAGIC.to_be_bytes() {
        return Ok(path.extension().is_some_and(|extension| extension == "spv").then_some(code));
    }
    // A pipe has no length, so what was read is checked too.
    if file.metadata().map_err(unreadable)?.len() > MAX_BYTES
        || file.take(MAX_BYTES).read_to_end(&mut code).map_err(unreadable)? as u64 == MAX_BYTES
    {
        return Err(format!("it is larger than {} MiB, the most that a module may be", MAX_BYTES >> 20));
    }
    Ok(Some(code))
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Report(Box<Report>),
    Source { source: Vec<SourceFile> },
    Reflection(vkscope::worker::Reflection),
    Failed { error: String },
}

impl Answer {
    fn new(arguments: &Arguments, code: &[u8]) -> Result<Self, Box<dyn std::error::Error>> {
        let module = Module::parse(code)?;
        let constants = arguments.constants.iter().map(|(name, value)| shaders::parse_constant(&module, name, value));
        let constants = constants.collect::<Result<Vec<_>, _>>()?;
        let stage = arguments.stage.as_ref().map(|name| {
            let point = module.entry_points().iter().find(|point| arguments.wants(Stage::of(point)));
            point.and_then(|point| point.stage()).ok_or_else(|| format!("the SPIR-V module has no {name} shader"))
        });
        let query = Query {
            entry_point: arguments.entry_point.as_deref(),
            stage: stage.transpose()?,
            specialization: constants.iter().map(|(id, bytes)| (*id, bytes.as_slice())).collect(),
        };
        Ok(match arguments.source {
            Some(form) => Self::Source { source: form.files(&module, &query)? },
            None if arguments.reflect => Self::Reflection(reflect::in_worker(|it| it.reflect(&module, &query))?),
            None => Self::Report(shaders::inspect(&module, &query)?.into()),
        })
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Report(report) => report::print(report, out),
            Self::Source { source } => source::print(source, out),
            Self::Reflection(reflection) => reflect::print(reflection, out),
            Self::Failed { error } => writeln!(out, "{}", Escaped(error)),
        }
    }
}

pub fn show_one(arguments: &Arguments, code: &[u8], out: &mut impl Write) -> Outcome {
    let answer = Answer::new(arguments, code).map_err(|cause| arguments.bad_input(cause))?;
    if arguments.json { json::document(out, &answer) } else { answer.print(out) }?;
    Ok(ExitCode::SUCCESS)
}

/// One that fails does not stop the others.
pub fn show_many(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    #[derive(Serialize)]
    struct Named {
        file: String,
        #[serde(flatten)]
        answer: Answer,
    }
    let mut failures = Vec::new();
    let answers = [&arguments.file].into_iter().chain(&arguments.more_files).map(|path| {
        let answer = read(path).and_then(|code| {
            Answer::new(arguments, &code.ok_or("this is not SPIR-V, and a capture must come alone")?)
                .map_err(|cause| cause.to_string())
        });
        failures.extend(answer.as_ref().err().map(|cause| format!("error: {}: {cause}", path.display())));
        Named { file: path.display().to_string(), answer: answer.unwrap_or_else(|error| Answer::Failed { error }) }
    });
    if arguments.json {
        let mut list = json::List::start(out, "files")?;
        answers.into_iter().try_for_each(|named| list.add(&named))?;
        list.finish()?;
    } else {
        for (position, named) in answers.enumerate() {
            writeln!(out, "{}== {}", if position > 0 { "\n" } else { "" }, Escaped(named.file))?;
            named.answer.print(out)?;
        }
    }
    out.flush()?;
    failures.iter().for_each(say);
    Ok(if failures.is_empty() { ExitCode::SUCCESS } else { BAD_INPUT.into() })
}
