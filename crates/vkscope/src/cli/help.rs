//! `vkscope completions` and `vkscope man`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Command;
use clap_complete::Shell;

use crate::failure::{BAD_INPUT, Failure, Outcome};

#[derive(clap::Args)]
pub struct CompletionArguments {
    shell: Shell,
}

#[derive(clap::Args)]
pub struct ManualArguments {
    /// The folder for the pages, such as ~/.local/share/man/man1
    folder: PathBuf,
}

pub fn completions(arguments: &CompletionArguments, mut command: Command, out: &mut impl Write) -> Outcome {
    // The generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut command, "vkscope", &mut script);
    out.write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

pub fn manual(ManualArguments { folder }: &ManualArguments, command: Command) -> Outcome {
    let unwritable =
        |cause: io::Error| Failure::new(BAD_INPUT, format_args!("cannot write {}: {cause}", folder.display()));
    std::fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(command, folder)).map_err(unwritable)?;
    Ok(ExitCode::SUCCESS)
}
