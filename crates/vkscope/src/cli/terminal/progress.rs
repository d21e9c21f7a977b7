use std::fs::File;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(300);
const STEPS: u64 = 1000;

/// A progress bar on stderr, if that is a terminal. It is wiped when dropped.
pub struct Progress {
    label: &'static str,
    /// `None` if the bar is never to be shown.
    started: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(label: &'static str) -> Self {
        Self { label, started: io::stderr().is_terminal().then(Instant::now), bar: None }
    }

    /// A bar for work that prints results as it goes. It stays out of their way, and of a pager's.
    pub fn beside_results(label: &'static str) -> Self {
        let mut progress = Self::new(label);
        progress.started = progress.started.filter(|_| stdout_is_file());
        progress
    }

    /// For the library's long work, which stops if a caught signal asks for that.
    pub fn callback(&mut self) -> impl FnMut(u64, u64) -> bool {
        |done, total| {
            self.set(done, total);
            !crate::signals::was_interrupted()
        }
    }

    pub fn set(&mut self, done: u64, total: u64) {
        if self.bar.is_none() && self.started.is_some_and(|started| started.elapsed() >= DELAY) {
            let style = ProgressStyle::with_template("{msg} [{bar:40}] {percent:>3}%  {eta} left")
                .expect("the template is valid")
                .progress_chars("=> ");
            self.bar = Some(ProgressBar::new(STEPS).with_style(style).with_message(self.label));
        }
        if let Some(bar) = &self.bar {
            bar.set_position(done.saturating_mul(STEPS) / total.max(1));
        }
    }
}

fn stdout_is_file() -> bool {
    #[cfg(unix)]
    let stdout = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let stdout = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    stdout.and_then(|stdout| File::from(stdout).metadata()).is_ok_and(|stdout| stdout.is_file())
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}
