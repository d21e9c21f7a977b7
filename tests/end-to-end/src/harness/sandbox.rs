//! A folder of a test's own, and the commands that run in it.

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};

use serde_json::Value;
use tempfile::TempDir;

use super::{Draw, Dump, Files, Layers, binaries, read_files, repository};

/// The capture that a sandbox's commands work on.
pub const CAPTURE: &str = "scene.vkcap";

pub struct Sandbox {
    folder: TempDir,
    is_discrete: bool,
    is_on_radv: bool,
    variables: Vec<(String, String)>,
}

impl Sandbox {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), is_discrete: false, is_on_radv: false, variables: Vec::new() }
    }

    /// All its commands run above the discrete layer.
    pub fn on_discrete_gpu(self) -> Self {
        Self { is_discrete: true, ..self }
    }

    /// Whether its commands run on AMD's driver, which executes nothing here.
    pub fn on_radv(self, is_on_radv: bool) -> Self {
        Self { is_on_radv, ..self }
    }

    /// All its commands have this in their environment.
    pub fn with(mut self, variable: &str, value: &str) -> Self {
        self.variables.push((variable.to_owned(), value.to_owned()));
        self
    }

    pub fn holding(capture: &[u8]) -> Self {
        let sandbox = Self::new();
        fs::write(sandbox.path(CAPTURE), capture).unwrap();
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn files(&self, folder: &str) -> Files {
        read_files(&self.path(folder))
    }

    /// What is at the top, hidden or not.
    pub fn entries(&self) -> Vec<String> {
        let entries =
            fs::read_dir(&self.folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut entries = Vec::from_iter(entries);
        entries.sort();
        entries
    }

    /// It has no display.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let with_radv = repository().join("tools/with-radv");
        let mut command = Command::new(if self.is_on_radv { with_radv.as_os_str() } else { program.as_ref() });
        command.args(self.is_on_radv.then_some(program));
        command.current_dir(&self.folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        // Mesa complains on stderr if this is unset.
        command.env("XDG_RUNTIME_DIR", self.folder.path());
        command.envs(self.variables.clone());
        if self.is_discrete {
            command.on_discrete_gpu();
        }
        command
    }

    /// `line` is split at spaces, and `FILE` in it stands for [`CAPTURE`].
    pub fn vkscope(&self, line: &str) -> Command {
        let mut command = self.command(&binaries().vkscope);
        command.args(line.split_whitespace().map(|word| if word == "FILE" { CAPTURE } else { word }));
        command
    }

    /// [`Self::vkscope`] under `limits`, which are options of `ulimit`.
    ///
    /// Cap memory with `-d`. `-v` also counts the address space that each thread only reserves.
    pub fn limited(&self, limits: &str, line: &str) -> Command {
        let (vkscope, mut shell) = (self.vkscope(line), self.command("bash"));
        shell.args(["-c", &format!("ulimit {limits}; exec \"$@\""), "bash"]);
        shell.arg(vkscope.get_program()).args(vkscope.get_args());
        shell
    }

    pub fn without_driver(&self, line: &str) -> Command {
        let mut command = self.vkscope(line);
        command.envs(["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|name| (name, self.path("no-driver.json"))));
        command
    }

    pub fn draws(&self, options: &str) -> Vec<Draw> {
        Draw::all_of(&self.without_driver(&format!("draws FILE --json {options}")).succeed().json())
    }

    /// Those that run shaders, with what they accessed.
    pub fn measured_draws(&self, options: &str) -> Vec<Draw> {
        let listed = self.vkscope(&format!("draws FILE --replay --json --validate {options}")).succeed().json();
        Draw::all_of(&listed).into_iter().filter(|draw| !draw.list("shaders").is_empty()).collect()
    }

    /// Into the folder `dump`.
    pub fn dump(&self, options: &str) -> Dump {
        self.vkscope(&format!("dump FILE -o dump {options}")).succeed();
        Dump::open(self.path("dump"))
    }

    pub fn screenshots(&self) -> Files {
        self.vkscope("replay FILE --screenshots screenshots").succeed();
        self.files("screenshots")
    }
}

#[derive(Debug)]
pub struct Ran {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

pub trait Run {
    fn run(&mut self) -> Ran;
    fn succeed(&mut self) -> Ran;
    /// It must print one error, with nothing but advice after it. Returns all of that.
    fn fail(&mut self, code: i32, message: &str) -> String;
}

impl Run for Command {
    fn run(&mut self) -> Ran {
        let output = self.output().unwrap_or_else(|error| panic!("{self:?}: {error}"));
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status, stdout, stderr }
    }

    #[track_caller]
    fn succeed(&mut self) -> Ran {
        let ran = self.run();
        assert!(ran.status.success(), "{:?}: {}\n{}", Vec::from_iter(self.get_args()), ran.status, ran.stderr);
        ran
    }

    #[track_caller]
    fn fail(&mut self, code: i32, message: &str) -> String {
        let ran = self.run();
        let mut lines = ran.stderr.lines();
        let is_clear = lines.next().is_some_and(|line| line.starts_with("error: ") && line.contains(message))
            && lines.all(|line| line.starts_with("  try: "));
        assert!(
            ran.status.code() == Some(code) && is_clear && ran.stdout.is_empty(),
            "{:?} should exit {code} with \"{message}\": {ran:#?}",
            Vec::from_iter(self.get_args())
        );
        ran.stderr
    }
}
