//! `vkscope overdraw`

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;
use vkscope::Session;

use crate::failure::Outcome;
use crate::input;
use crate::output::Output;
use crate::replay::conclude;
use crate::target::{Shared, describe};
use crate::terminal::{Escaped, Progress, json};

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    /// The PNG file to write: black for no fragment, through purple and orange, to white for 8 or more
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    shared: Shared,
}

pub fn run(Arguments { file, output, shared }: &Arguments, out: &mut impl Write) -> Outcome {
    let (capture, heat_map) = (input::open(file)?, Output::new(output, &[file])?);
    let (draws, target) = shared.resolve(&capture)?;
    let mut session = Session::for_one_question(&capture, shared.device.options());
    let overdraw = session.overdraw(&draws, &target, Progress::new("replaying").callback())?;
    let report = session.report();
    heat_map.replace(|file| overdraw.write_heat_map(file))?;
    let counts = || overdraw.counts.iter().copied().map(u64::from);
    let (fragments, most, covered) =
        (counts().sum::<u64>(), counts().max().unwrap_or(0), counts().filter(|count| *count > 0).count());
    if shared.json {
        let fields = json!({
            "target": overdraw.target,
            "fragments": fragments,
            "covered_pixels": covered,
            "most": most,
            "devices": report.devices,
            "notes": report.notes,
            "validation": report.validation,
        });
        json::document(out, &fields)?;
    } else {
        let (mean, target) = (fragments as f64 / covered.max(1) as f64, describe(&overdraw.target));
        writeln!(
            out,
            "{target}: {mean:.2} fragments on each covered pixel, and {most} at most; see {}",
            Escaped(output.display())
        )?;
    }
    out.flush()?;
    Ok(conclude(report))
}
