//! One X server for all the scenes that present.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

/// A static is never dropped, so a shell ends the server when our end of its input closes.
const SERVER: &str =
    "Xvfb -displayfd 1 -screen 0 800x600x24 -nolisten tcp -noreset & exec >&-; read -r nothing; kill $!";

pub fn display() -> &'static str {
    static DISPLAY: LazyLock<(String, Child)> = LazyLock::new(|| {
        let mut shell = Command::new("sh");
        shell.args(["-c", SERVER]).env_remove("LD_LIBRARY_PATH");
        let mut shell = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut number = String::new();
        BufReader::new(shell.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start; tools/setup installs it");
        (format!(":{}", number.trim()), shell)
    });
    &DISPLAY.0
}
