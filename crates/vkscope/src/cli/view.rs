//! `vkscope view`

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;

use vkscope::Summary;
use vkscope::viewer::{Error, Viewer};

use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::terminal::{Escaped, Progress, note, say};
use crate::{input, signals, worker};

#[derive(clap::Args)]
pub struct Arguments {
    /// A capture, or the folder of a dump
    file: PathBuf,
    /// The port to listen on [default: any free one]
    #[arg(long)]
    port: Option<u16>,
    /// The address to listen on. The traffic is not encrypted
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    bind: IpAddr,
    /// Also answer under this host name, besides localhost and numeric addresses
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    /// The device to replay on: its index in `vkscope doctor`, or part of its name
    #[arg(long)]
    device: Option<String>,
}

pub fn run(Arguments { file, port, bind, allow_host, device }: &Arguments, out: &mut impl Write) -> Outcome {
    signals::catch_once();
    let viewer = Viewer::open(file, worker::program()?, device.as_deref(), Progress::new("opening").callback())?;
    if let Some(capture) = viewer.capture() {
        input::loss(capture).inspect(|loss| say(format_args!("warning: {loss}")));
        capture.summary().gaps().filter(|gap| *gap != Summary::CUT_SHORT).for_each(note);
    }
    let server = viewer.listen(SocketAddr::new(*bind, port.unwrap_or(0)), allow_host)?;
    if !bind.is_loopback() {
        say(format_args!("warning: whoever can watch the traffic to {bind} can read {}", file.display()));
    }
    writeln!(out, "showing {} at {} until Ctrl-C", Escaped(file.display()), server.url())?;
    out.flush()?;
    server.serve(|| !signals::was_interrupted());
    Ok(ExitCode::SUCCESS)
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let failure = Self::new(BAD_INPUT, &error);
        match error {
            Error::Open(error) => error.into(),
            Error::Extract(error) => error.into(),
            Error::NoPage(_) => failure.suggest("dump again without --no-page, or view the capture"),
            Error::Listen { .. } => failure.suggest("leave out --port"),
            _ => failure,
        }
    }
}
