//! The server of `vkscope view` answers its own page and nobody else. `tests/page` tests the page itself.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::symlink;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::harness::*;

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(mut command: Command) -> Self {
        let (mut process, mut line) = (command.stdout(Stdio::piped()).spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { process, address: line.split('/').nth(2).unwrap().to_owned() }
    }

    fn send(&self, start: &str, headers: &str) -> (u16, String) {
        let (mut stream, mut response) = (TcpStream::connect(&self.address).unwrap(), String::new());
        write!(stream, "{start} HTTP/1.0\r\n{headers}\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn get(&self, path: &str) -> (u16, String) {
        self.send(&format!("GET {path}"), &format!("Host: {}", self.address))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        kill_process(Pid::from_child(&self.process), Signal::INT).unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn it_listens_on_loopback_and_checks_host_and_origin() {
    let sandbox = Scene::captured("geometry").sandbox();
    let server = Server::start(sandbox.vkscope("view FILE --allow-host runner.test"));
    assert!(server.address.starts_with("127.0.0.1:"));
    for (headers, status) in [
        ("Host: localhost:9", 200),
        ("Host: [::1]:9", 200),
        ("Host: Runner.test", 200),
        ("Host: localhost:9\r\nOrigin: http://localhost:9\r\nSec-Fetch-Site: same-origin", 200),
        ("Host: other.test", 403),
        ("Host: localhost.other.test:9", 403),
        ("Accept: */*", 403),
        ("Host: localhost:9\r\nOrigin: http://localhost:8", 403),
        ("Host: localhost:9\r\nOrigin: null", 403),
        ("Host: localhost:9\r\nSec-Fetch-Site: cross-site", 403),
    ] {
        assert_eq!(server.send("GET /api/summary", headers).0, status, "{headers}");
    }
    assert_eq!(server.send("POST /api/summary", "Host: localhost").0, 405);
    assert_eq!(server.get("/api/pack?frame=1&first=--help&last=2").0, 400);
    let port = server.address.split(':').nth(1).unwrap();
    sandbox.vkscope(&format!("view FILE --port {port}")).fail(2, "cannot listen");
}

#[test]
fn it_serves_nothing_outside_the_dump() {
    let sandbox = Scene::captured("geometry").sandbox();
    sandbox.dump("");
    fs::write(sandbox.path("7.js"), "private").unwrap();
    symlink("../../7.js", sandbox.path("dump/pack/7.js")).unwrap();
    let server = Server::start(sandbox.without_driver("view dump"));
    assert_eq!(server.get("/pack/index.js"), (200, fs::read_to_string(sandbox.path("dump/pack/index.js")).unwrap()));
    for path in ["/pack/7.js", "/pack/../../7.js", "/pack/..%2f..%2f7.js", "/../7.js", "/packs/../pack/7.js"] {
        assert_eq!(server.get(path).0, 404, "{path}");
    }
}

#[test]
fn a_failed_replay_is_one_failed_answer_and_nothing_is_left_behind() {
    let sandbox = Scene::captured("geometry").sandbox();
    let mut command = sandbox.without_driver("view FILE");
    command.env("TMPDIR", sandbox.path(""));
    let server = Server::start(command);
    let (status, said) = server.get("/api/pack?frame=1&first=1&last=255");
    assert!(status == 500 && said.contains("driver"), "{said}");
    assert_eq!(server.get("/api/outline?frame=1").0, 200);
    assert_eq!(sandbox.entries().len(), 2);
    drop(server);
    assert_eq!(sandbox.entries(), [CAPTURE]);
}
