//! The HTTP server of `vkscope view`: the page, the files of a pack, and the answers to the page's questions.
//!
//! It knows nothing of replays. Whoever runs it gives the [`Answers`].

mod connections;
mod file_version;
mod guard;

use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::{fs, io};

use hyper::Request;
use hyper::body::Bytes;
use serde_json::{Map, Value};

use self::connections::Connections;
pub use self::file_version::FileVersion;
use self::guard::Guard;
use crate::page::{self, Source};

/// An HTTP status, and what the page shows.
pub struct Refusal(pub u16, pub String);

impl Refusal {
    pub fn not_found() -> Self {
        Self::absent("There is no such page.")
    }

    pub fn absent(what: impl Into<String>) -> Self {
        Self(404, what.into())
    }

    pub fn failed(cause: impl ToString) -> Self {
        Self(500, cause.to_string())
    }
}

/// What the page can learn of a capture.
pub trait Answers: Sync {
    /// For `api/NAME?KEY=VALUE&...`. The answer is a line of JSON, which bytes may follow. A long wait ends when
    /// `goes_on` returns false.
    fn answer(&self, name: &str, arguments: Map<String, Value>, goes_on: &dyn Fn() -> bool)
    -> Result<Vec<u8>, Refusal>;
}

#[derive(Clone, Copy)]
pub enum Site<'s> {
    /// The folder of a dump's pack, and the pack's index.
    Dump(&'s Path, &'s FileVersion),
    Capture(&'s dyn Answers),
}

pub struct Server {
    connections: Connections,
    address: SocketAddr,
    guard: Guard,
}

impl Server {
    /// It answers under `hosts`, besides localhost and numeric addresses.
    pub fn listen(address: SocketAddr, hosts: &[String]) -> io::Result<Self> {
        let listener = TcpListener::bind(address)?;
        Ok(Self {
            address: listener.local_addr()?,
            connections: Connections::new(listener)?,
            guard: Guard::new(hosts)?,
        })
    }

    /// With the port that it got.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The page's address, with the secret that each request must have.
    pub fn url(&self) -> String {
        format!("http://{}/{}/", self.address, self.guard.secret)
    }

    /// Returns soon after `goes_on` has returned false.
    pub fn serve(&self, site: Site, goes_on: &(dyn Fn() -> bool + Sync)) {
        self.connections.serve(&self.guard, &|path, request| find(site, path, request, goes_on), goes_on);
    }
}

/// A media type, and the body.
type Found = Result<(&'static str, Vec<u8>), Refusal>;

fn find(site: Site, path: &str, request: &Request<Bytes>, goes_on: &dyn Fn() -> bool) -> Found {
    let page = |source| Ok(("text/html; charset=utf-8", page::html(source).into()));
    match (site, &Vec::from_iter(path.split('/').skip(1))[..]) {
        (Site::Capture(_), [""]) => page(Source::Server),
        (Site::Capture(answers), ["api", name]) => {
            Ok(("application/octet-stream", answers.answer(name, arguments(request)?, goes_on)?))
        }
        // A stranger's index.html could hold anything, so the page is always our own.
        (Site::Dump(_, version), [""]) => version.check().and_then(|()| page(Source::Dump)),
        (Site::Dump(folder, version), ["pack", file]) => {
            let file = pack_file(folder, file);
            version.check().and(file)
        }
        _ => Err(Refusal::not_found()),
    }
}

/// From a body of JSON, or else from the query, where a value that is not JSON is a string.
fn arguments(request: &Request<Bytes>) -> Result<Map<String, Value>, Refusal> {
    if !request.body().is_empty() {
        return serde_json::from_slice(request.body()).map_err(|cause| Refusal(400, cause.to_string()));
    }
    let pairs = form_urlencoded::parse(request.uri().query().unwrap_or_default().as_bytes());
    Ok(pairs.map(|(key, text)| (key.into(), serde_json::from_str(&text).unwrap_or_else(|_| text.into()))).collect())
}

fn pack_file(folder: &Path, name: &str) -> Found {
    let is_ours = |stem: &str| stem == "index" || stem.bytes().all(|byte| byte.is_ascii_digit());
    let is_plain = |path: &PathBuf| !folder.is_symlink() && !path.is_symlink() && path.is_file();
    let path = name.strip_suffix(".js").is_some_and(is_ours).then(|| folder.join(name)).filter(is_plain);
    let bytes = path.and_then(|path| fs::read(path).ok()).ok_or_else(Refusal::not_found)?;
    Ok(("text/javascript; charset=utf-8", bytes))
}
