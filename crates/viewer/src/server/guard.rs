//! Which requests the server answers. Other users of the machine can send some to loopback, and so can any site that
//! the user has open.

use std::io;
use std::net::IpAddr;

use constant_time_eq::constant_time_eq;
use hyper::{Method, Request};

use super::Refusal;

#[derive(Clone)]
pub struct Guard {
    /// The first part of every path. A cookie would not do, since browsers send those to every port of a host.
    pub secret: String,
    hosts: Vec<String>,
}

impl Guard {
    pub fn new(hosts: &[String]) -> io::Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)?;
        Ok(Self { secret: format!("{:032x}", u128::from_le_bytes(bytes)), hosts: hosts.into() })
    }

    /// Returns the path after the secret, which begins with a slash.
    pub fn admit<'r, B>(&self, request: &'r Request<B>) -> Result<&'r str, Refusal> {
        let forbidden = |message: &str| Err(Refusal(403, message.into()));
        let parts = request.uri().path().strip_prefix('/').and_then(|path| path.split_at_checked(path.find('/')?));
        let Some((_, path)) = parts.filter(|(first, _)| constant_time_eq(first.as_bytes(), self.secret.as_bytes()))
        else {
            return forbidden("Open the whole address that `vkscope view` printed, with its last slash.");
        };
        let header = |name| request.headers().get(name).map(|it| it.to_str().unwrap_or_default());
        let host = header("Host").unwrap_or_default();
        if !is_known(host, &self.hosts) {
            return forbidden("This host name is unknown. Start `vkscope view` with --allow-host for it.");
        }
        let is_other_origin =
            header("Origin").is_some_and(|it| it.split_once("://").is_none_or(|(_, name)| name != host));
        // A link from elsewhere may lead to the page, which holds nothing of the capture.
        let is_other_site =
            path != "/" && header("Sec-Fetch-Site").is_some_and(|it| it != "same-origin" && it != "none");
        if is_other_origin || is_other_site {
            return forbidden("Only vkscope's own page may ask for this.");
        }
        match *request.method() {
            Method::GET | Method::HEAD => Ok(path),
            Method::POST if path == "/api/new_edit" => Ok(path),
            _ => Err(Refusal(405, "This cannot be changed.".into())),
        }
    }
}

/// Another site can point a name of its own at this machine, but never a numeric address. Tunnels change the port.
fn is_known(host: &str, hosts: &[String]) -> bool {
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    let mut names = hosts.iter().map(String::as_str).chain(["localhost"]);
    name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok() || names.any(|known| known.eq_ignore_ascii_case(name))
}
