//! `vkscope profile`

mod listing;

use std::fmt::Display;
use std::io::{self, Write};
use std::num::NonZeroU32;
use std::path::PathBuf;

use indicatif::HumanCount;
use serde_json::json;
use vkscope::Session;
use vkscope::analysis::{Cost, Costs, Time, Timing};

use crate::failure::Outcome;
use crate::output::Output;
use crate::replay::{DeviceArguments, conclude, on_devices};
use crate::terminal::{Progress, Table, counted, draw_number, duration, json};
use crate::{choice, experiments, input};

/// Of the JSON without `--shaders`.
const COSTS_VERSION: u32 = 2;

#[derive(clap::Args)]
pub struct Arguments {
    /// The capture
    file: PathBuf,
    #[command(flatten)]
    choice: choice::Arguments,
    /// How often to measure, after one run that warms up [default: 5 to 25, as fit in five seconds]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    runs: Option<u32>,
    /// How many of the costliest draws, passes and labels to show; 0 for all
    #[arg(long, value_name = "N", default_value_t = 20)]
    top: usize,
    /// Also write every draw's figures to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write a trace that https://ui.perfetto.dev opens
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Count how often each line of each shader runs, and its cycles
    #[arg(long, conflicts_with_all = ["runs", "top", "csv", "trace"])]
    shaders: bool,
    /// Show and time each instruction, and not each line
    #[arg(long, requires = "shaders")]
    instructions: bool,
    #[command(flatten)]
    device: DeviceArguments,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    experiments: experiments::Arguments,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let capture = input::open(&arguments.file)?;
    let outputs = [("--csv", arguments.csv.as_deref()), ("--trace", arguments.trace.as_deref())];
    let [csv, trace] = Output::pair(outputs, &arguments.experiments.files())?;
    let (draws, mut options) = (arguments.choice.choose(&capture)?, arguments.device.options());
    options.experiments = arguments.experiments.resolve(&capture)?;
    let effect = arguments.experiments.effect(&capture, &options, Some(draws.last_frame()))?;
    let mut session = Session::for_one_question(&capture, options);
    let mut fields = if arguments.shaders {
        let timing = if arguments.instructions { Timing::Instructions } else { Timing::Lines };
        let profile = session.shader_counts(&draws, timing, Progress::new("profiling").callback())?;
        if !arguments.json {
            listing::print(&profile, arguments.instructions, out)?;
        }
        json!(profile)
    } else {
        let runs = arguments.runs.and_then(NonZeroU32::new);
        let costs = session.costs(&draws, runs, Progress::new("profiling").callback())?;
        csv.iter().try_for_each(|output| output.replace(|file| costs.write_csv(file)))?;
        trace.iter().try_for_each(|output| output.replace(|file| costs.write_trace(file)))?;
        if !arguments.json {
            let (draws, runs) = (counted(costs.draws.len() as u64, "draw"), counted(costs.runs.into(), "run"));
            let total =
                costs.total.nanoseconds.map(|time| format!(" took {}", duration(time.median))).unwrap_or_default();
            writeln!(out, "{draws}{total}{}; times are medians of {runs}", on_devices(session.report()))?;
            print_costs(&costs, if arguments.top == 0 { usize::MAX } else { arguments.top }, out)?;
        }
        json!(costs)
    };
    let report = session.report();
    if arguments.json {
        (fields["devices"], fields["notes"]) = (json!(report.devices), json!(report.notes));
        (fields["validation"], fields["experiment"]) = (json!(report.validation), json!(effect));
        json::versioned_document(out, if arguments.shaders { 1 } else { COSTS_VERSION }, &fields)?;
    } else {
        experiments::print(effect.as_ref(), out)?;
    }
    out.flush()?;
    Ok(conclude(report))
}

fn print_costs(costs: &Costs, top: usize, out: &mut impl Write) -> io::Result<()> {
    let has_frames = costs.draws.first().map(|draw| draw.frame) != costs.draws.last().map(|draw| draw.frame);
    let frame = |frame: u32| if has_frames { format!("frame {frame} ") } else { String::new() };
    let draws = costs.draws.iter().map(|it| {
        (
            &it.cost,
            format!("{}{} {}  {}", frame(it.frame), draw_number(it.index, it.part), it.command, it.labels.join("/")),
        )
    });
    print_table("draw", draws.collect(), costs, top, out)?;
    let passes = costs.passes.iter().map(|it| {
        (
            &it.cost,
            format!("{}: {}draws {}-{}, {}", it.pass, frame(it.frame), it.first_draw, it.last_draw, it.kind.name()),
        )
    });
    print_table("pass", passes.collect(), costs, top, out)?;
    let labels = costs
        .labels
        .iter()
        .map(|it| (&it.cost, format!("{} ({})", it.labels.join("/"), counted(it.draws as u64, "draw"))));
    print_table("label", labels.collect(), costs, top, out)
}

fn print_table(
    title: &str,
    mut rows: Vec<(&Cost, String)>,
    all: &Costs,
    top: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    rows.sort_by(|(one, _), (other, _)| other.median().total_cmp(&one.median()));
    let titles = ["time", "share", "min", "max", "vertices", "fragments", "samples", "compute", title];
    let mut table = Table::new(titles).align_right(&[0, 1, 2, 3, 4, 5, 6, 7]);
    for (cost, name) in rows.iter().take(top) {
        let time = |of: fn(&Time) -> f64| or_dash(cost.nanoseconds.as_ref().map(of).map(duration));
        let share =
            or_dash((all.total.median() > 0.0).then(|| format!("{:.1}%", 100.0 * cost.median() / all.total.median())));
        let count = |name| or_dash(cost.statistics.get(name).copied().map(HumanCount));
        table.row([
            &time(|time| time.median),
            &share,
            &time(|time| time.min),
            &time(|time| time.max),
            &count("vertex_invocations"),
            &count("fragment_invocations"),
            &or_dash(cost.samples_passed.map(HumanCount)),
            &count("compute_invocations"),
            name,
        ]);
    }
    writeln!(out)?;
    table.print(out)?;
    if rows.len() > top { writeln!(out, "and {} more; --top 0 shows all", rows.len() - top) } else { Ok(()) }
}

fn or_dash(value: Option<impl Display>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}
