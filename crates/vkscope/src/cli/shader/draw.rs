//! The shaders of draws.

use std::io::{self, Write};
use std::process::ExitCode;

use serde::Serialize;
use serde_json::json;
use vkscope::shaders::{DrawShader, DriverView, InspectedDraw, SourceFile};
use vkscope::{Capture, DrawFilter, Draws};

use super::{Arguments, report, source};
use crate::failure::{BAD_INPUT, Outcome};
use crate::replay::conclude;
use crate::terminal::{Escaped, Progress, Table, counted, json, say, shell_word, stage_word};

#[derive(Serialize)]
struct Shown<'s> {
    #[serde(flatten)]
    draw: &'s InspectedDraw,
    #[serde(skip_serializing_if = "Option::is_none")]
    driver: Option<&'s DriverView>,
}

pub fn run(arguments: &Arguments, capture: &Capture, out: &mut impl Write) -> Outcome {
    let (path, mut filter) = (&arguments.file, DrawFilter::default());
    (filter.frames, filter.draws) = (arguments.frames.clone(), arguments.draws.clone().map(|chosen| chosen.draws));
    let draws = Draws::choose(capture, &filter, Progress::new("counting draws").callback())?;
    let replay = || draws.driver_views(&arguments.device.options(), Progress::new("replaying").callback());
    let replayed = arguments.executables.then(replay).transpose()?;
    let mut printer = Printer { arguments, shown: 0, failures: Vec::new(), findings: 0, command: "" };
    // The list starts with its first draw, so that an error leaves no half of a document.
    let (mut direct, mut list) = (Some(&mut *out), None);
    let show = |mut draw: InspectedDraw| {
        printer.command = draw.command;
        draw.report.shaders.retain(|shader| shader.entry_point().is_none_or(|entry| arguments.wants(entry.stage)));
        if draw.report.shaders.is_empty() {
            return Ok(());
        }
        let driver = replayed.as_ref().and_then(|(views, _)| views.get(&draw.report.pipeline));
        printer.shown += 1;
        if let Some(out) = direct.take_if(|_| arguments.json) {
            list = Some(json::List::start(out, "draws")?);
        }
        match (&mut direct, &mut list) {
            (Some(out), _) => printer.text(&draw, driver, out),
            (_, list) => list.as_mut().map_or(Ok(()), |list| list.add(&printer.object(&draw, driver))),
        }
    };
    draws.inspect_shaders(show, |_, _| true)?;
    list.map_or(Ok(()), json::List::finish)?;
    if printer.shown == 0 {
        let stage = arguments.stage.as_ref().map_or(String::new(), |stage| format!("{stage} "));
        let what = match draws.count() {
            1 => format!("that draw is a {}, and runs no {stage}shader", printer.command),
            _ => format!("none of those draws runs a {stage}shader"),
        };
        return Err(arguments.bad_input(what).suggest(format_args!("vkscope draws {}", shell_word(path))));
    }
    if arguments.findings && !arguments.json {
        writeln!(out, "{} in {}", counted(printer.findings, "finding"), counted(printer.shown, "draw"))?;
    }
    out.flush()?;
    printer.failures.iter().for_each(|failure| say(format_args!("error: {}: {failure}", path.display())));
    let code = replayed.map_or(ExitCode::SUCCESS, |(_, report)| conclude(&report));
    Ok(if printer.failures.is_empty() { code } else { BAD_INPUT.into() })
}

struct Printer<'a> {
    arguments: &'a Arguments,
    shown: u64,
    findings: u64,
    /// Of the latest draw.
    command: &'static str,
    /// What could not be shown. The rest is shown all the same.
    failures: Vec<String>,
}

impl Printer<'_> {
    fn object(&mut self, draw: &InspectedDraw, driver: Option<&DriverView>) -> serde_json::Value {
        let InspectedDraw { frame, index, call, command, report, .. } = draw;
        let mut head = json!({ "frame": frame, "index": index, "call": call, "command": command });
        self.note_unread(draw);
        if self.arguments.findings {
            (head["findings"], head["notes"]) = (json!(report.findings), json!(report.notes));
        } else if self.arguments.source.is_some() {
            let with_source =
                |shader: &DrawShader| json!({ "stage": shader.stage, "source": self.source(draw, shader) });
            head["shaders"] = report.shaders.iter().map(with_source).collect();
        } else {
            return json!(Shown { draw, driver });
        }
        head
    }

    fn note_unread(&mut self, draw: &InspectedDraw) {
        for shader in draw.report.shaders.iter().filter(|_| self.arguments.source.is_none()) {
            self.failures.extend(shader.error.as_ref().map(|cause| failure(draw, shader, cause)));
        }
    }

    fn source(&mut self, draw: &InspectedDraw, shader: &DrawShader) -> Option<Vec<SourceFile>> {
        let form = self.arguments.source?;
        let files = shader.parsed().map_err(String::from).and_then(|module| form.files(module, &shader.query()));
        files.map_err(|cause| self.failures.push(failure(draw, shader, &cause))).ok()
    }

    fn text(&mut self, draw: &InspectedDraw, driver: Option<&DriverView>, out: &mut impl Write) -> io::Result<()> {
        let (InspectedDraw { frame, index, call, command, report, .. }, form) = (draw, self.arguments.source);
        self.note_unread(draw);
        self.findings += report.findings.len() as u64;
        if self.arguments.findings {
            report.notes.iter().for_each(|note| say(format_args!("note: frame {frame}, draw {index}: {note}")));
            return print_findings(draw, &format!("frame {frame}, draw {index}: "), out);
        }
        if let Some(form) = form {
            for shader in &report.shaders {
                let Some(files) = self.source(draw, shader) else { continue };
                let comment = if matches!(form, source::Form::Spirv) { ";" } else { "//" };
                writeln!(out, "{comment} frame {frame}, draw {index}: {} shader", stage_word(shader.stage))?;
                source::print(&files, out)?;
            }
            return Ok(());
        }
        let pipeline = report.pipeline.map_or(String::new(), |id| format!(", pipeline {id}"));
        let gap = if self.shown > 1 { "\n" } else { "" };
        writeln!(out, "{gap}frame {frame}, draw {index}: {command} (call {call}){pipeline}")?;
        for shader in &report.shaders {
            let id = shader.resource.map_or(String::new(), |id| format!(", module {id}"));
            let name = shader.resource_name.as_ref().map_or(String::new(), |name| format!(" \"{name}\""));
            writeln!(out, "\n== {} shader{id}{}", stage_word(shader.stage), Escaped(name))?;
            match &shader.module {
                Some(module) => report::print(module, out)?,
                None => writeln!(out, "cannot be read")?,
            }
        }
        driver.map_or(Ok(()), |driver| print_driver_view(driver, out))?;
        writeln!(out, "\n== {}", counted(report.findings.len() as u64, "finding"))?;
        print_findings(draw, "", out)?;
        report.notes.iter().try_for_each(|note| writeln!(out, "note: {}", Escaped(note)))
    }
}

fn failure(draw: &InspectedDraw, shader: &DrawShader, cause: &str) -> String {
    format!("frame {}, draw {}, {} shader: {cause}", draw.frame, draw.index, stage_word(shader.stage))
}

fn print_findings(draw: &InspectedDraw, prefix: &str, out: &mut impl Write) -> io::Result<()> {
    draw.report
        .findings
        .iter()
        .try_for_each(|it| writeln!(out, "{prefix}{}: {}", it.stage.name(), Escaped(&it.message)))
}

fn print_driver_view(view: &DriverView, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n== executables on {}", Escaped(&view.device))?;
    if let Some(cause) = &view.unavailable {
        writeln!(out, "none: {cause}")?;
    }
    for executable in &view.executables {
        writeln!(out, "\n{}, SIMD width {}", Escaped(&executable.name), executable.subgroup_size)?;
        let mut table = Table::untitled().align_right(&[2]);
        for statistic in &executable.statistics {
            table.row([&"", &statistic.name, &json!(statistic.value), &statistic.description]);
        }
        table.print(out)?;
        for form in &executable.representations {
            if form.is_text {
                writeln!(out, "  {}:", Escaped(&form.name))?;
                source::print_text(&form.text, "    ", out)?;
            } else {
                writeln!(
                    out,
                    "  {}: {}, which --json has",
                    Escaped(&form.name),
                    counted(form.text.len() as u64 / 2, "byte")
                )?;
            }
        }
    }
    Ok(())
}
