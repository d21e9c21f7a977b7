//! When a capture on demand begins: at `vkscope trigger`, and at the key in the program's window.

use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::harness::*;
use crate::hashes::capture_command;
use crate::mid_run::assert_shows_frames;

/// The C program under `--on-demand`, which submits only when it is told to.
struct Stepper {
    vkscope: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Stepper {
    fn start(sandbox: &Sandbox, unit: &str) -> Self {
        let mut command = sandbox.vkscope(&format!("capture -o FILE --on-demand={unit} --"));
        let mut vkscope = command.arg(regions_program()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut stepper = Self { output: BufReader::new(vkscope.stdout.take().unwrap()).lines(), vkscope };
        // This does not touch Vulkan.
        stepper.tell("renderdoc");
        stepper
    }

    fn tell(&mut self, word: &str) {
        writeln!(self.vkscope.stdin.as_ref().unwrap(), "{word}").unwrap();
        assert!(self.output.next().unwrap().unwrap().starts_with(word));
    }

    /// Returns the files.
    fn finish(mut self, sandbox: &Sandbox) -> Vec<String> {
        assert!(self.vkscope.wait().unwrap().success());
        sandbox.entries().into_iter().filter(|name| name.ends_with(".vkcap")).collect()
    }
}

#[test]
fn an_armed_trigger_takes_the_very_next_submit() {
    let sandbox = Sandbox::new();
    let mut program = Stepper::start(&sandbox, "submits");
    // The first comes before the program has an instance.
    assert_eq!(sandbox.vkscope("trigger FILE --no-wait").succeed().stdout, "");
    (1..=2).for_each(|_| program.tell("step"));
    assert_eq!(sandbox.vkscope("trigger FILE --no-wait --count 2 --json").succeed().json()["armed"], true);
    (3..=5).for_each(|_| program.tell("step"));
    let files = program.finish(&sandbox);
    assert_eq!(files, ["scene.submit-0001.vkcap", "scene.submit-0003.vkcap"]);
    assert_eq!(Vec::from_iter(files.iter().map(|file| steps_in(&sandbox, file))), [vec![1], vec![3, 4]]);
}

#[test]
fn a_trigger_that_times_out_is_withdrawn() {
    let sandbox = Sandbox::new();
    let mut program = Stepper::start(&sandbox, "submits");
    program.tell("step");
    sandbox.vkscope("trigger FILE --timeout 0.2 --count 3").fail(2, "the time-out passed");
    // This is armed only once the first has left the queue.
    sandbox.vkscope("trigger FILE --no-wait --timeout 60").succeed();
    sandbox.vkscope("trigger FILE --no-wait --timeout 0.2").fail(2, "busy with an earlier request");
    (2..=5).for_each(|_| program.tell("step"));
    assert_eq!(program.finish(&sandbox), ["scene.submit-0002.vkcap"]);
    assert_eq!(steps_in(&sandbox, "scene.submit-0002.vkcap"), [2]);
}

#[test]
fn a_submit_right_after_a_time_out_is_not_captured() {
    let sandbox = Sandbox::new();
    let mut program = Stepper::start(&sandbox, "submits");
    sandbox.vkscope("trigger FILE --no-wait").succeed();
    program.tell("step");
    for _ in 0..5 {
        sandbox.vkscope("trigger FILE --timeout 0.1").fail(2, "the time-out passed");
        program.tell("step");
    }
    assert_eq!(program.finish(&sandbox), ["scene.submit-0001.vkcap"]);
}

#[test]
fn a_trigger_that_waits_in_vain_for_a_frame_says_so() {
    for (unit, waits_for_frame) in [("app", true), ("frames", true), ("submits", false)] {
        let sandbox = Sandbox::new();
        let mut program = Stepper::start(&sandbox, unit);
        program.tell("step");
        // On a busy machine, the time can also pass before the request is armed.
        let ran = wait_for("an armed request", || {
            let ran = sandbox.vkscope("trigger FILE --timeout 0.2").run();
            ran.stderr.contains("before a capture was saved").then_some(ran)
        });
        assert_eq!(ran.stderr.contains("waits for a present or a frame boundary"), waits_for_frame, "{ran:?}");
        assert_eq!((ran.status.code(), program.vkscope.wait().unwrap().code()), (Some(2), Some(2)));
    }
}

/// Presses keys with `xdotool` until a file is there, and returns the files once the program has been ended.
fn press_until_captured(sandbox: &Sandbox, mut capture: Command, press: impl Fn(bool)) -> Vec<String> {
    let files = || Vec::from_iter(sandbox.entries().into_iter().filter(|name| name.starts_with("scene.frame-")));
    let frames = || sandbox.path("out").read_dir().map_or(0, Iterator::count);
    let mut vkscope = capture.stdin(Stdio::null()).spawn().unwrap();
    wait_for("the first frames", || (frames() > 3).then_some(()));
    press(false);
    let pressed_at = frames();
    wait_for("more frames", || (frames() > pressed_at + 20).then_some(()));
    let unasked = files();
    for _ in (0..100).take_while(|_| files().is_empty()) {
        press(true);
        sleep(Duration::from_millis(500));
    }
    kill_process(Pid::from_child(&vkscope), Signal::TERM).unwrap();
    vkscope.wait().unwrap();
    assert_eq!(unasked, [""; 0]);
    files()
}

fn xdotool(display: &str, line: &str) -> Command {
    let mut command = Command::new("xdotool");
    command.args(line.split(' ')).env("DISPLAY", display).env_remove("LD_LIBRARY_PATH");
    command
}

/// With no window manager, keys go to the window under the pointer. That of the cube covers (10, 10).
#[test]
fn f12_captures_a_frame_but_only_in_the_programs_window() {
    let (sandbox, display) = (Sandbox::new(), Display::start(&[]));
    let mut capture = capture_command(&sandbox, "--on-demand", "cube --frames 2000");
    capture.env("DISPLAY", &display.name);
    let files = press_until_captured(&sandbox, capture, |is_meant| {
        let line =
            if is_meant { "mousemove 10 10 key F12" } else { "mousemove 10 10 key F11 mousemove 790 590 key F12" };
        xdotool(&display.name, line).succeed();
    });
    assert_shows_frames(&sandbox, &files[0], 1);
}

#[test]
fn another_key_can_be_chosen_and_is_heard_on_the_display_of_a_wrapper() {
    let sandbox = Sandbox::new();
    // One entry, for any host and display, which only the program is told of.
    let cookie = [&b"\xff\xff\0\0\0\0\0\x12MIT-MAGIC-COOKIE-1\0\x10"[..], &[7; 16]].concat();
    let authority = sandbox.path("authority");
    fs::write(&authority, cookie).unwrap();
    let display = Display::start(&["-auth", authority.to_str().unwrap()]);
    let mut capture = sandbox.vkscope("capture -o FILE --on-demand --key pause -- env XAUTHORITY=authority");
    capture
        .arg(format!("DISPLAY={}", display.name))
        .arg(&binaries().programs)
        .args(["cube", "out", "--frames", "2000"]);
    let files = press_until_captured(&sandbox, capture, |is_meant| {
        let run = |line: &str| xdotool(&display.name, line).env("XAUTHORITY", &authority).succeed().stdout;
        // The keys then follow the focus, and not the pointer.
        let windows = run("search --onlyvisible --maxdepth 1 --name .*");
        let window = windows.lines().map(|id| id.parse::<u32>().unwrap()).max().unwrap();
        run(&format!("windowfocus --sync {window} mousemove 790 590 key {}", if is_meant { "Pause" } else { "F12" }));
    });
    assert_shows_frames(&sandbox, &files[0], 1);
    let ran = sandbox.vkscope("capture -o FILE --on-demand --key Escape -- true").run();
    assert!(ran.status.code() == Some(2) && ran.stderr.contains("give F1 to F24"), "{ran:?}");
}
