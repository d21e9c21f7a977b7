//! `replay --window`, as the X server sees it.

use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use crate::harness::*;

/// A replay in a window that has the keyboard, on a display of its own.
struct Viewer {
    replay: Child,
    display: Display,
    sandbox: Sandbox,
}

impl Viewer {
    fn start(line: &str, options: &str) -> Self {
        let sandbox = Scene::captured(line).sandbox();
        let display = Display::start(&["-nocursor", "-fbdir", sandbox.path("").to_str().unwrap()]);
        let mut command = sandbox.vkscope(&format!("replay FILE --window {options}"));
        let replay = command.env("DISPLAY", &display.name).stdout(Stdio::null()).spawn().unwrap();
        Self { replay, display, sandbox }
    }

    fn xdotool(&self, arguments: &[&str]) -> Command {
        let mut command = self.sandbox.command("xdotool");
        command.args(arguments).env("DISPLAY", &self.display.name).env_remove("LD_LIBRARY_PATH");
        command
    }

    /// In BGR order.
    fn pixels_of(&self, window: &str) -> Vec<u8> {
        let geometry = self.xdotool(&["getwindowgeometry", "--shell", window]).succeed().stdout;
        let value = |key| geometry.lines().find_map(|line| line.strip_prefix(key)).unwrap().parse::<usize>().unwrap();
        let [x, y, width, height] = ["X=", "Y=", "WIDTH=", "HEIGHT="].map(value);
        // An XWD file, which ends with its rows.
        let screen = fs::read(self.sandbox.path("Xvfb_screen0")).unwrap();
        let [rows, row_bytes] = [5, 12].map(|field| u32::from_be_bytes(screen.as_chunks().0[field]) as usize);
        let rows = screen[screen.len() - rows * row_bytes..].chunks(row_bytes).skip(y).take(height);
        rows.flat_map(|row| row.chunks(4).skip(x).take(width)).flat_map(|pixel| &pixel[..3]).copied().collect()
    }

    /// Returns the window's id.
    #[track_caller]
    fn wait_for_title(&mut self, ending: &str) -> String {
        let pattern = format!("^scene.vkcap: {}$", ending.replace('(', "[(]").replace(')', "[)]"));
        for _ in 0..1500 {
            let found = self.xdotool(&["search", "--onlyvisible", "--name", &pattern]).run();
            if found.status.success() {
                return found.stdout.trim().to_owned();
            }
            assert_eq!(self.replay.try_wait().unwrap(), None, "the replay ended before {ending}");
            thread::sleep(Duration::from_millis(20));
        }
        panic!("the title never came to {ending}");
    }

    /// Waits for the title and the pixels. A window that has just grown is drawn a moment after its title is set.
    #[track_caller]
    fn assert_shows(&mut self, title: &str, rgba: &[u8]) {
        let window = self.wait_for_title(title);
        let expected = Vec::from_iter(rgba.chunks(4).flat_map(|texel| [texel[2], texel[1], texel[0]]));
        let mut shown = Vec::new();
        for _ in 0..100 {
            shown = self.pixels_of(&window);
            if shown == expected {
                break;
            }
            thread::sleep(Duration::from_millis(20));
        }
        assert_same_bytes(&shown, &expected, title);
        self.xdotool(&["windowfocus", "--sync", &window]).succeed();
    }

    fn press(&self, key: &str) {
        self.xdotool(&["key", key]).succeed();
    }

    #[track_caller]
    fn assert_quits_on(mut self, key: &str) {
        self.press(key);
        for _ in 0..1500 {
            if let Some(status) = self.replay.try_wait().unwrap() {
                return assert!(status.success(), "{status}");
            }
            thread::sleep(Duration::from_millis(20));
        }
        panic!("{key} did not end the replay");
    }
}

impl Drop for Viewer {
    fn drop(&mut self) {
        let _ = self.replay.kill().and_then(|()| self.replay.wait());
    }
}

fn frame(line: &str, number: u32) -> &'static [u8] {
    &Scene::captured(line).files[&format!("frame-{number:04}.rgba")]
}

#[test]
fn the_window_plays_to_the_programs_last_frame_and_keeps_it() {
    let mut viewer = Viewer::start("cube", "");
    viewer.assert_shows("frame 3 (end)", frame("cube", 3));
    viewer.assert_quits_on("Escape");
}

#[test]
fn the_right_arrow_steps_and_space_goes_on_as_the_window_follows_the_frames_size() {
    let mut viewer = Viewer::start("resize", "--paused");
    for number in 1..=3 {
        viewer.assert_shows(&format!("frame {number} (paused)"), frame("resize", number));
        viewer.press(if number < 3 { "Right" } else { "space" });
    }
    viewer.assert_shows("frame 4 (end)", frame("resize", 4));
    viewer.assert_quits_on("q");
}

#[test]
fn space_pauses_and_q_ends_a_replay_that_is_not_over() {
    let mut viewer = Viewer::start("cube", "--paused --loop 100000 --frames all");
    viewer.assert_shows("frame 1 (paused)", frame("cube", 1));
    viewer.press("space");
    viewer.wait_for_title("frame [1-3]");
    viewer.press("space");
    viewer.wait_for_title("frame [1-3] (paused)");
    viewer.assert_quits_on("q");
}

#[test]
fn a_program_that_never_presents_shows_its_last_colour_target() {
    let mut viewer = Viewer::start("geometry", "");
    viewer.assert_shows("frame 1 (end)", &Scene::captured("geometry").files["color.raw"]);
    viewer.assert_quits_on("q");
}

#[test]
fn without_a_display_the_advice_is_to_take_screenshots() {
    let sandbox = Scene::captured("geometry").sandbox();
    let said = sandbox.vkscope("replay FILE --window").fail(2, "there is no display");
    assert!(said.contains("try: vkscope replay scene.vkcap --screenshots"), "{said}");
    let mut replay = sandbox.vkscope("replay FILE --window");
    replay.env("WAYLAND_DISPLAY", "absent").fail(2, "cannot open a window on WAYLAND_DISPLAY=absent");
}
