//! `vkscope register`

use std::io::Write;
use std::process::ExitCode;

use vkscope::Registration;

use crate::failure::Outcome;
use crate::terminal::Escaped;

#[derive(clap::Args)]
pub struct Arguments {
    /// For all users, in /etc and /usr/local/lib; needed if the launcher also clears HOME
    #[arg(long)]
    system: bool,
    /// Undo the registration
    #[arg(long)]
    remove: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let registration = if arguments.system { Registration::for_system() } else { Registration::for_user()? };
    let state = match arguments.remove {
        false => registration.install().map(|()| "is registered")?,
        true if registration.remove()? => "is no longer registered",
        true => "was not registered",
    };
    writeln!(out, "the layer {state} in {}", Escaped(registration.manifest().display()))?;
    Ok(ExitCode::SUCCESS)
}
