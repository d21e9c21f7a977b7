//! Which commands run in a worker, and which files their arguments name.

use std::path::PathBuf;

use clap::ArgMatches;
use vkscope::worker::confinement;

/// The paths among a command's arguments.
#[derive(Default)]
pub struct Plan {
    pub inputs: Vec<PathBuf>,
    /// Those inputs that replace shaders, and may need the compiler.
    pub shaders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
    pub dump: Option<PathBuf>,
    pub screenshots: Option<PathBuf>,
    pub has_window: bool,
}

/// Whether the command would load a driver into its own process. `test`, `diff`, `view` and a comparing
/// `debug` start workers themselves.
pub fn needs_confinement(matches: &ArgMatches) -> bool {
    let loads_driver = match matches.subcommand() {
        Some(("replay" | "read" | "trim" | "profile" | "pixel" | "overdraw" | "find" | "printf", _)) => true,
        Some(("debug", arguments)) => !crate::debug::is_comparison(arguments),
        Some(("dump", arguments)) => !arguments.get_flag("dry_run"),
        Some(("draws", arguments)) => arguments.get_flag("replay") || names_parts(arguments),
        Some(("resources", arguments)) => {
            !arguments.get_flag("no_replay")
                && (arguments.get_flag("usage") || arguments.get_flag("never_sampled") || names_parts(arguments))
        }
        Some(("info", arguments)) => arguments.contains_id("device"),
        Some(("shader", arguments)) => arguments.get_flag("executables"),
        _ => false,
    };
    loads_driver && confinement::is_on()
}

fn names_parts(arguments: &ArgMatches) -> bool {
    values::<vkscope::DrawSelection>(arguments, "draws").any(|draws| !draws.parts.is_empty())
}

pub fn values<T: Clone + Send + Sync + 'static>(arguments: &ArgMatches, id: &str) -> impl Iterator<Item = T> {
    arguments.try_get_many::<T>(id).ok().flatten().into_iter().flatten().cloned()
}

impl Plan {
    /// A path that is not named here is out of the worker's reach.
    pub fn of(command: &str, arguments: &ArgMatches) -> Self {
        let assigned = |id| values::<(String, PathBuf)>(arguments, id).map(|(_, file)| file);
        let shaders = Vec::from_iter(assigned("replace_shader"));
        let inputs = values(arguments, "file").chain(assigned("replace_contents")).chain(shaders.clone()).collect();
        let (path, mut plan) =
            (|id| values::<PathBuf>(arguments, id).next(), Self { inputs, shaders, ..Self::default() });
        match command {
            "dump" => plan.dump = path("output"),
            "replay" => (plan.screenshots, plan.has_window) = (path("screenshots"), arguments.get_flag("window")),
            _ => plan.files.extend(["output", "csv", "trace"].into_iter().filter_map(path)),
        }
        plan
    }
}
