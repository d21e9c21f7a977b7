//! X servers with no screen.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

/// A static is never dropped, so a shell ends the server when our end of its input closes.
const SERVER: &str =
    "Xvfb -displayfd 1 -screen 0 800x600x24 -nolisten tcp -noreset \"$@\" & exec >&-; read -r nothing; kill $!";

pub struct Display {
    /// For `DISPLAY`.
    pub name: String,
    shell: Child,
}

impl Display {
    /// `options` are Xvfb's.
    pub fn start(options: &[&str]) -> Self {
        let mut shell = Command::new("sh");
        shell.args(["-c", SERVER, "sh"]).args(options).env_remove("LD_LIBRARY_PATH");
        let mut shell = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut number = String::new();
        BufReader::new(shell.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start; tools/setup installs it");
        Self { name: format!(":{}", number.trim()), shell }
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // This closes its input first.
        let _ = self.shell.wait();
    }
}

/// The one that all the scenes which present share.
pub fn display() -> &'static str {
    static DISPLAY: LazyLock<Display> = LazyLock::new(|| Display::start(&[]));
    &DISPLAY.name
}
