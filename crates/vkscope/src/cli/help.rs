//! `vkscope completions` and `vkscope man`

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Command;
use clap_complete::Shell;

use crate::failure::Outcome;
use crate::output::{Output, unwritable};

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
    // The generator writes over whatever is there, so it gets a folder of its own.
    let generate = || {
        let scratch = tempfile::tempdir()?;
        clap_mangen::generate_to(command, &scratch)?;
        let pages = fs::read_dir(&scratch)?.map(|page| page.and_then(|it| Ok((it.file_name(), fs::read(it.path())?))));
        pages.collect::<io::Result<Vec<_>>>()
    };
    let pages = generate().map_err(unwritable(folder))?;
    let outputs = pages.iter().map(|(name, _)| Output::new(&folder.join(name), &[])).collect::<Result<Vec<_>, _>>()?;
    outputs.iter().zip(&pages).try_for_each(|(output, (_, page))| output.replace(|file| file.write_all(page)))?;
    Ok(ExitCode::SUCCESS)
}
