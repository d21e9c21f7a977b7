//! The server behind `vkscope view`.
//!
//! No driver is loaded into the caller: one [worker](crate::worker) does the replays, and keeps its device between them.
//!
//! ```no_run
//! use vkscope::viewer::Viewer;
//!
//! let viewer = Viewer::open("game.vkcap".as_ref(), "vkscope".into(), None, |_, _| true)?;
//! let server = viewer.listen("127.0.0.1:8000".parse()?, &[])?;
//! server.serve(|| true);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answers;
mod calls;
mod edits;
mod question;
mod replays;

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use vkscope_viewer::server::{self, FileVersion, Site};

use self::answers::Answers;
use crate::{Capture, Dump, ExtractError, ImportError};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(transparent)]
    Open(#[from] ImportError),
    #[error(transparent)]
    Extract(#[from] ExtractError),
    #[error(transparent)]
    Dump(io::Error),
    #[error("the dump in {} has no page", .0.display())]
    NoPage(PathBuf),
    #[error("cannot make a folder: {0}")]
    Folder(io::Error),
    #[error("cannot listen on {address}: {cause}")]
    Listen { address: SocketAddr, cause: io::Error },
}

/// A capture or a dump, ready to be shown.
pub struct Viewer(Source);

enum Source {
    /// The folder of its pack, and the pack's index.
    Dump(PathBuf, FileVersion),
    Capture(Box<Answers>),
}

/// A [`Viewer`] that has its port.
pub struct Server<'v> {
    server: server::Server,
    site: Site<'v>,
}

impl Viewer {
    /// `path` is a capture or the folder of a dump. `program` is the `vkscope` command, which does the replays.
    ///
    /// `progress` is told the work done and the work in all, and returns whether to go on.
    pub fn open(
        path: &Path,
        program: PathBuf,
        device: Option<&str>,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<Self, Error> {
        if !path.is_dir() {
            return Ok(Self(Source::Capture(Answers::open(path, program, device, &mut progress)?.into())));
        }
        Dump::open(path).map_err(Error::Dump)?;
        if !path.join(vkscope_export::PAGE).is_file() {
            return Err(Error::NoPage(path.into()));
        }
        let folder = path.join(vkscope_export::pack::FOLDER);
        let version = FileVersion::of(&folder.join("index.js"));
        Ok(Self(Source::Dump(folder, version)))
    }

    /// `None` for a dump.
    pub fn capture(&self) -> Option<&Capture> {
        match &self.0 {
            Source::Dump(..) => None,
            Source::Capture(answers) => Some(&answers.capture),
        }
    }

    /// Port 0 stands for any free one. The server answers under `hosts`, besides localhost and numeric addresses.
    pub fn listen(&self, address: SocketAddr, hosts: &[String]) -> Result<Server<'_>, Error> {
        let server = server::Server::listen(address, hosts).map_err(|cause| Error::Listen { address, cause })?;
        let site = match &self.0 {
            Source::Dump(folder, version) => Site::Dump(folder, version),
            Source::Capture(answers) => Site::Capture(answers.as_ref()),
        };
        Ok(Server { server, site })
    }
}

impl Server<'_> {
    pub fn address(&self) -> SocketAddr {
        self.server.address()
    }

    /// The page's address. It holds a secret, without which no request is answered.
    pub fn url(&self) -> String {
        self.server.url()
    }

    /// Answers requests until `goes_on` returns false.
    pub fn serve(&self, goes_on: impl Fn() -> bool + Sync) {
        self.server.serve(self.site, &goes_on);
    }
}
