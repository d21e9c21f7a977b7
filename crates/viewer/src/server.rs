//! The HTTP server of `vkscope view`: the page, the files of packs, and the answers to the page's questions.
//!
//! It knows nothing of replays. Whoever runs it gives the [`Answers`].

mod guard;
mod question;

use std::fs::File;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use tiny_http::{Header, Request, Response, ResponseBox};

use self::guard::Secret;
pub use self::question::Question;
use crate::page::{self, Source};

/// As many as a browser opens to one server, so that files are still served while replays are waited for.
const THREADS: usize = 8;
const POLICY: &str = "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'unsafe-inline'; \
                      connect-src 'self'; img-src data:; frame-ancestors 'none'";

/// An HTTP status, and what the page shows.
pub struct Refusal(pub u16, pub String);

impl Refusal {
    fn not_found() -> Self {
        Self(404, "There is no such page.".into())
    }

    pub fn failed(cause: impl ToString) -> Self {
        Self(500, cause.to_string())
    }
}

/// What the page can learn of a capture.
pub trait Answers: Sync {
    /// As JSON. A long wait ends when `goes_on` returns false.
    fn answer(&self, question: Question, goes_on: &dyn Fn() -> bool) -> Result<String, Refusal>;

    /// The folder whose files the page finds under `packs/NAME/pack`, once it is whole.
    fn pack_folder(&self, name: &str) -> Option<PathBuf>;
}

#[derive(Clone, Copy)]
pub enum Site<'s> {
    /// The folder of a dump's pack.
    Dump(&'s Path),
    Capture(&'s dyn Answers),
}

pub struct Server {
    http: tiny_http::Server,
    address: SocketAddr,
    hosts: Vec<String>,
    secret: Secret,
}

impl Server {
    /// It answers under `hosts`, besides localhost and numeric addresses.
    pub fn listen(address: SocketAddr, hosts: &[String]) -> io::Result<Self> {
        let http = tiny_http::Server::http(address).map_err(io::Error::other)?;
        let address = http.server_addr().to_ip().unwrap_or(address);
        Ok(Self { address, http, hosts: hosts.into(), secret: Secret::new()? })
    }

    /// With the port that it got.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The page's address, with the secret that each request must have.
    pub fn url(&self) -> String {
        format!("http://{}/{}/", self.address, self.secret.0)
    }

    /// Returns soon after `goes_on` has returned false.
    pub fn serve(&self, site: Site, goes_on: &(dyn Fn() -> bool + Sync)) {
        let serve = || {
            while goes_on() {
                if let Ok(Some(request)) = self.http.recv_timeout(Duration::from_millis(100)) {
                    let response = self.respond(site, &request, goes_on);
                    // A browser that has gone away is nothing to report.
                    let _ = request.respond(response);
                }
            }
        };
        thread::scope(|scope| (0..THREADS).for_each(|_| drop(scope.spawn(serve))));
    }

    fn respond(&self, site: Site, request: &Request, goes_on: &dyn Fn() -> bool) -> ResponseBox {
        let (path, query) = request.url().split_once('?').unwrap_or((request.url(), ""));
        let found = self.secret.strip(path).and_then(|path| {
            guard::admit(request, path, &self.hosts)?;
            find(site, path, query, goes_on)
        });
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
}

/// A media type, and the body.
type Found = Result<(&'static str, ResponseBox), Refusal>;

fn find(site: Site, path: &str, query: &str, goes_on: &dyn Fn() -> bool) -> Found {
    let text = |kind, text: String| Ok((kind, Response::from_string(text).boxed()));
    match (site, &Vec::from_iter(path.split('/').skip(1))[..]) {
        (Site::Capture(_), [""]) => text("text/html", page::html(Source::Server)),
        (Site::Capture(answers), ["api", name]) => {
            text("application/json", answers.answer(Question::parse(name, query)?, goes_on)?)
        }
        (Site::Capture(answers), ["packs", name, "pack", file]) => {
            pack_file(&answers.pack_folder(name).ok_or_else(Refusal::not_found)?, file)
        }
        // A stranger's index.html could hold anything, so the page is always our own.
        (Site::Dump(_), [""]) => text("text/html", page::html(Source::Dump)),
        (Site::Dump(folder), ["pack", file]) => pack_file(folder, file),
        _ => Err(Refusal::not_found()),
    }
}

fn pack_file(folder: &Path, name: &str) -> Found {
    let is_ours = |stem: &str| stem == "index" || stem.bytes().all(|byte| byte.is_ascii_digit());
    let is_plain = |path: &PathBuf| !folder.is_symlink() && !path.is_symlink() && path.is_file();
    let path = name.strip_suffix(".js").is_some_and(is_ours).then(|| folder.join(name)).filter(is_plain);
    let file = path.and_then(|path| File::open(path).ok()).ok_or_else(Refusal::not_found)?;
    Ok(("text/javascript", Response::from_file(file).boxed()))
}
