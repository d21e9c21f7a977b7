//! `vkscope view`

mod answers;
mod guard;

use std::fs::File;
use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use tiny_http::{Header, Request, Response, ResponseBox, Server};
use vkscope_viewer::page::Source;

use self::answers::{Answers, Refusal};
use crate::failure::{BAD_INPUT, Failure, Outcome};
use crate::signals;
use crate::terminal::{Escaped, say};

/// As many as a browser opens to one server, so that files are still served while replays are waited for.
const THREADS: usize = 8;
const POLICY: &str = "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'unsafe-inline'; \
                      connect-src 'self'; img-src data:; frame-ancestors 'none'";

#[derive(clap::Args)]
pub struct Arguments {
    /// A capture, or the folder of a dump
    file: PathBuf,
    /// The port to listen on [default: any free one]
    #[arg(long)]
    port: Option<u16>,
    /// The address to listen on. Whoever can reach it can read the capture
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    bind: IpAddr,
    /// Also answer under this host name, besides localhost and numeric addresses
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    /// The device to replay on: its index in `vkscope doctor`, or part of its name
    #[arg(long)]
    device: Option<String>,
}

enum Site {
    Dump(PathBuf),
    Capture(Box<Answers>),
}

pub fn run(Arguments { file, port, bind, allow_host, device }: &Arguments, out: &mut impl Write) -> Outcome {
    signals::catch_once();
    let site =
        if file.is_dir() { dump_site(file)? } else { Site::Capture(Answers::open(file, device.clone())?.into()) };
    let address = SocketAddr::new(*bind, port.unwrap_or(0));
    let server = Server::http(address).map_err(|cause| {
        Failure::new(BAD_INPUT, format_args!("cannot listen on {address}: {cause}")).suggest("leave out --port")
    })?;
    if !bind.is_loopback() {
        say(format_args!("warning: whoever can reach {bind} can read {}", file.display()));
    }
    writeln!(out, "showing {} at http://{}/ until Ctrl-C", Escaped(file.display()), server.server_addr())?;
    out.flush()?;
    let serve = || {
        while !signals::was_interrupted() {
            if let Ok(Some(request)) = server.recv_timeout(Duration::from_millis(100)) {
                let response = respond(&site, &request, allow_host);
                // A browser that has gone away is nothing to report.
                let _ = request.respond(response);
            }
        }
    };
    thread::scope(|scope| (0..THREADS).for_each(|_| drop(scope.spawn(serve))));
    Ok(ExitCode::SUCCESS)
}

fn dump_site(folder: &Path) -> Result<Site, Failure> {
    vkscope::Dump::open(folder).map_err(|error| Failure::new(BAD_INPUT, error))?;
    if !folder.join(vkscope_export::PAGE).is_file() {
        return Err(Failure::new(BAD_INPUT, format_args!("the dump in {} has no page", folder.display()))
            .suggest("dump again without --no-page, or view the capture"));
    }
    Ok(Site::Dump(folder.into()))
}

fn respond(site: &Site, request: &Request, hosts: &[String]) -> ResponseBox {
    let (path, query) = request.url().split_once('?').unwrap_or((request.url(), ""));
    let found = guard::admit(request, path, hosts).and_then(|()| find(site, path, query));
    let (kind, response) = found.unwrap_or_else(|Refusal(status, message)| {
        ("text/plain", Response::from_string(message).with_status_code(status).boxed())
    });
    let headers = [
        ("Content-Type", &format!("{kind}; charset=utf-8")[..]),
        ("Content-Security-Policy", POLICY),
        // The files of a pack are scripts, which any other site could otherwise run.
        ("Cross-Origin-Resource-Policy", "same-origin"),
        ("X-Content-Type-Options", "nosniff"),
        ("Cache-Control", "no-store"),
    ];
    headers
        .iter()
        .filter_map(|(name, value)| Header::from_bytes(*name, *value).ok())
        .fold(response, Response::with_header)
}

fn find(site: &Site, path: &str, query: &str) -> Result<(&'static str, ResponseBox), Refusal> {
    let text = |kind, text: String| Ok((kind, Response::from_string(text).boxed()));
    match (site, &Vec::from_iter(path.split('/').skip(1))[..]) {
        (Site::Capture(_), [""]) => text("text/html", vkscope_viewer::page::html(Source::Server)),
        (Site::Capture(answers), ["api", question]) => text("application/json", answers.answer(question, query)?),
        (Site::Capture(answers), ["packs", name, "pack", file]) => pack_file(&answers.pack_folder(name)?, file),
        // A stranger's index.html could hold anything, so the page is always our own.
        (Site::Dump(_), [""]) => text("text/html", vkscope_viewer::page::html(Source::Dump)),
        (Site::Dump(folder), ["pack", file]) => pack_file(folder, file),
        _ => Err(Refusal::not_found()),
    }
}

fn pack_file(dump: &Path, name: &str) -> Result<(&'static str, ResponseBox), Refusal> {
    let is_ours = |stem: &str| stem == "index" || stem.bytes().all(|byte| byte.is_ascii_digit());
    let folder = dump.join(vkscope_export::pack::FOLDER);
    let is_plain = |path: &PathBuf| !folder.is_symlink() && !path.is_symlink() && path.is_file();
    let path = name.strip_suffix(".js").is_some_and(is_ours).then(|| folder.join(name)).filter(is_plain);
    let file = path.and_then(|path| File::open(path).ok()).ok_or_else(Refusal::not_found)?;
    Ok(("text/javascript", Response::from_file(file).boxed()))
}
