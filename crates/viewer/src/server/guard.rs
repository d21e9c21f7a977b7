//! Which requests the server answers. Other users of the machine can send some to loopback, and so can any site that
//! the user has open.

use std::io;
use std::net::IpAddr;

use constant_time_eq::constant_time_eq;
use tiny_http::{Method, Request};

use super::Refusal;

/// The first part of every path. A cookie would not do, since browsers send those to every port of a host.
pub struct Secret(pub String);

impl Secret {
    pub fn new() -> io::Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)?;
        Ok(Self(format!("{:032x}", u128::from_le_bytes(bytes))))
    }

    /// The rest of `path`, which begins with a slash.
    pub fn strip<'p>(&self, path: &'p str) -> Result<&'p str, Refusal> {
        let parts = path.strip_prefix('/').and_then(|path| path.split_at_checked(path.find('/')?));
        let parts = parts.filter(|(first, _)| constant_time_eq(first.as_bytes(), self.0.as_bytes()));
        let refusal =
            || Refusal(403, "Open the whole address that `vkscope view` printed, with its last slash.".into());
        parts.map(|(_, rest)| rest).ok_or_else(refusal)
    }
}

pub fn admit(request: &Request, path: &str, hosts: &[String]) -> Result<(), Refusal> {
    let header = |name| request.headers().iter().find(|it| it.field.equiv(name)).map(|it| it.value.as_str());
    let host = header("Host").unwrap_or_default();
    if !is_known(host, hosts) {
        return Err(Refusal(403, "This host name is unknown. Start `vkscope view` with --allow-host for it.".into()));
    }
    let is_other_origin = header("Origin").is_some_and(|it| it.split_once("://").is_none_or(|(_, name)| name != host));
    // A link from elsewhere may lead to the page, which holds nothing of the capture.
    let is_other_site = path != "/" && header("Sec-Fetch-Site").is_some_and(|it| it != "same-origin" && it != "none");
    if is_other_origin || is_other_site {
        return Err(Refusal(403, "Only vkscope's own page may ask for this.".into()));
    }
    match request.method() {
        Method::Get | Method::Head => Ok(()),
        _ => Err(Refusal(405, "Nothing here can be changed.".into())),
    }
}

/// Another site can point a name of its own at this machine, but never a numeric address. Tunnels change the port.
fn is_known(host: &str, hosts: &[String]) -> bool {
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    let mut names = hosts.iter().map(String::as_str).chain(["localhost"]);
    name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok() || names.any(|known| known.eq_ignore_ascii_case(name))
}
