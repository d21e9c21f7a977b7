//! The server of `vkscope view` answers its own page and nobody else. `tests/page` tests the page itself.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::{MetadataExt, symlink};
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use crate::harness::*;

pub struct Server {
    process: Child,
    address: String,
    secret: String,
}

impl Server {
    pub fn start(mut command: Command) -> Self {
        let (mut process, mut line) = (command.stdout(Stdio::piped()).spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let [address, secret] = [2, 3].map(|at| line.split('/').nth(at).unwrap().to_owned());
        Self { process, address, secret }
    }

    fn send(&self, start: &str, headers: &str) -> (u16, String) {
        self.send_as_it_is(&start.replacen(" /", &format!(" /{}/", self.secret), 1), headers)
    }

    fn send_as_it_is(&self, start: &str, headers: &str) -> (u16, String) {
        let (mut stream, mut response) = (TcpStream::connect(&self.address).unwrap(), String::new());
        write!(stream, "{start} HTTP/1.0\r\n{headers}\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn only_worker(&self) -> Pid {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.id())).unwrap();
        let children = threads.filter_map(|thread| fs::read_to_string(thread.unwrap().path().join("children")).ok());
        Pid::from_raw(String::from_iter(children).trim().parse().unwrap()).unwrap()
    }

    pub fn get(&self, path: &str) -> (u16, String) {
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
    assert_eq!(server.get("/api/outline?frame=--help").0, 400);
    let port = server.address.split(':').nth(1).unwrap();
    sandbox.vkscope(&format!("view FILE --port {port}")).fail(2, "cannot listen");
}

#[test]
fn nothing_is_answered_without_the_secret_of_this_run() {
    let sandbox = Scene::captured("geometry").sandbox();
    let [server, other] = [(); 2].map(|()| Server::start(sandbox.vkscope("view FILE")));
    let (secret, half) = (&server.secret, &server.secret[..16]);
    for page in ["/", "/api/summary"] {
        let status = |start: &str| server.send_as_it_is(&format!("GET {start}{page}"), "Host: localhost").0;
        assert_eq!(status(&format!("/{secret}")), 200);
        for start in ["", "/", &format!("/{half}"), &format!("/{secret}0"), &format!("/{}", other.secret)] {
            assert_eq!(status(start), 403, "{start}{page}");
        }
    }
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
    fs::remove_file(sandbox.path("dump/pack/7.js")).unwrap();
    sandbox.dump("--draws 1");
    let (status, said) = server.get("/pack/000000.js");
    assert!(status == 409 && said.contains("has changed"), "{said}");
}

#[test]
fn a_failed_replay_is_one_failed_answer_and_nothing_is_left_behind() {
    let sandbox = Scene::captured("geometry").sandbox();
    let mut command = sandbox.without_driver("view FILE");
    command.env("TMPDIR", sandbox.path(""));
    let server = Server::start(command);
    let (status, said) = server.get("/api/times?frame=1");
    assert!(status == 500 && said.contains("driver"), "{said}");
    assert_eq!(server.get("/api/outline?frame=1").0, 200);
    let [folder] = &Vec::from_iter(sandbox.entries().into_iter().filter(|name| name != CAPTURE))[..] else { panic!() };
    assert_eq!(sandbox.path(folder).metadata().unwrap().mode() & 0o777, 0o700);
    drop(server);
    assert_eq!(sandbox.entries(), [CAPTURE]);
}

#[test]
fn a_worker_that_is_killed_costs_one_answer_and_the_next_worker_stays() {
    let scene = Scene::captured("geometry");
    let sandbox = scene.sandbox();
    let draw = sandbox.draws("").into_iter().rfind(Draw::runs_shaders).unwrap();
    let image = &draw.list("outputs")[0]["resource"];
    let question = |[x, y]: [usize; 2]| format!("/api/pixel?frame=1&image={image}&mip=0&layer=0&sample=0&x={x}&y={y}");
    // The first worker makes this file as it records its first draw, and then never returns from the submit.
    let mut command = sandbox.vkscope("view FILE");
    command.altered("hang:vkCmdDraw:1,hang:vkCmdDrawIndexed:1").env("ALTERING_LAYER_ONCE", "struck");
    let server = Server::start(command);

    let (status, said) = thread::scope(|scope| {
        let answer = scope.spawn(|| server.get(&question([40, 30])));
        wait_for("the worker's first draw", || sandbox.path("struck").metadata().ok());
        kill_process(server.only_worker(), Signal::KILL).unwrap();
        answer.join().unwrap()
    });
    assert!(status == 500 && said.contains("SIGKILL"), "{said}");

    let mut workers = Vec::new();
    for at @ [x, y] in [[40, 30], [60, 18], [30, 45]] {
        let (status, answer) = server.get(&question(at));
        assert_eq!(status, 200, "{answer}");
        let history: Value = serde_json::from_str(&answer).unwrap();
        let last = history["events"].as_array().unwrap().iter().rfind(|event| event["changed"] == true).unwrap();
        let texel = &scene.files["color.raw"][(y * 96 + x) * 4..][..4];
        assert_eq!(last["color"]["after"]["bytes"], String::from_iter(texel.iter().map(|byte| format!("{byte:02x}"))));
        workers.push(server.only_worker());
    }
    let counts = format!("counts?frame=1&draw={}", draw["index"]);
    for question in ["measured?frame=1&index=1", "times?frame=1", &counts] {
        let (status, answer) = server.get(&format!("/api/{question}"));
        assert_eq!(status, 200, "{question}: {answer}");
        workers.push(server.only_worker());
    }
    assert!(workers.iter().all(|worker| *worker == workers[0]));
    let (_, glsl) = server.get(&format!("/api/glsl?frame=1&draw={}&stage=fragment", draw["index"]));
    assert!(glsl.contains("#version 460"), "{glsl}");
}
