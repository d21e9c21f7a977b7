//! Captures that begin while the program runs.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStderr, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use vkscope_capture_format::{Capture, Record};

use crate::harness::*;
use crate::hashes::{assert_matches_its_hashes, capture_command, picked};

/// Holds a file against the frames that the program saved, and returns the number of its first one.
#[track_caller]
pub fn assert_shows_frames(sandbox: &Sandbox, file: &str, count: u32) -> u32 {
    let first =
        Capture::open(sandbox.path(file)).unwrap().summary().snapshot.map_or(1, |snapshot| snapshot.first_frame);
    sandbox.vkscope(&format!("replay {file} --screenshots {file}.pictures")).succeed();
    let pictures = sandbox.files(&format!("{file}.pictures"));
    assert_eq!(pictures.len(), count as usize);
    for (frame, picture) in (first..).zip(pictures.values()) {
        let name = format!("out/frame-{frame:04}.rgba");
        assert_shows(picture, &fs::read(sandbox.path(&name)).unwrap(), &name);
    }
    first
}

fn size(sandbox: &Sandbox, file: &str) -> u64 {
    sandbox.path(file).metadata().unwrap().len()
}

#[test]
fn the_chosen_frames_stand_alone_and_the_program_is_undisturbed() {
    for sandbox in [Sandbox::new(), Sandbox::new().on_discrete_gpu()] {
        let ran = capture_command(&sandbox, "--frames 2-3 --hashes", "cube").succeed();
        assert!(ran.stderr.contains("captured 2 frames, from frame 2, and"), "{ran:?}");
        assert_eq!(sandbox.entries(), ["out", CAPTURE]);
        assert_same_files(&sandbox.files("out"), &Scene::captured("cube").files);
        assert_eq!(assert_shows_frames(&sandbox, CAPTURE, 2), 2);
        assert_matches_its_hashes(&sandbox, CAPTURE, "cube");
    }
}

#[test]
fn each_run_gets_a_file_and_a_later_one_is_no_larger() {
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "--frames 1,3,40", "cube --frames 41").succeed();
    let files = [1, 3, 40].map(|frame| (frame, format!("scene.frame-{frame:04}.vkcap")));
    assert_eq!(sandbox.entries()[1..], files.clone().map(|(_, file)| file));
    for (frame, file) in &files {
        assert_eq!(assert_shows_frames(&sandbox, file, 1), *frame);
    }
    let calls = |file| Capture::open(sandbox.path(file)).unwrap().summary().calls;
    assert_eq!(calls(&files[2].1), calls(&files[1].1));
    // Its images differ, and so compress differently.
    assert!(size(&sandbox, &files[2].1) < size(&sandbox, &files[1].1) * 5 / 4);
}

#[test]
fn a_swapchain_image_has_the_texels_that_it_last_presented() {
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "--frames 11", "trails").succeed();
    assert_eq!(assert_shows_frames(&sandbox, CAPTURE, 1), 11);
}

#[test]
fn a_run_may_begin_after_a_new_swapchain_and_go_on_to_the_end() {
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "--frames 2,4-last", "resize").succeed();
    assert_eq!(assert_shows_frames(&sandbox, "scene.frame-0002.vkcap", 1), 2);
    assert_eq!(assert_shows_frames(&sandbox, "scene.frame-0004.vkcap", 1), 4);
}

/// The scenes read their results back through mapped memory, so the hashes hold a replay against the real run.
fn assert_can_be_trimmed_at_each_submit(scene: &str, new_sandbox: impl Fn() -> Sandbox) {
    let whole = new_sandbox();
    capture_command(&whole, "--submits all", scene).succeed();
    let submits = Capture::open(whole.path(CAPTURE)).unwrap().summary().frames;
    assert!(submits > 1);
    for first in 2..=submits {
        let sandbox = new_sandbox();
        capture_command(&sandbox, &format!("--submits {first}-last --hashes"), scene).succeed();
        assert_same_files(&sandbox.files("out"), &whole.files("out"));
        assert_matches_its_hashes(&sandbox, CAPTURE, &format!("{scene} from submit {first}"));
    }
}

macro_rules! trimmed_at_each_submit {
    ($($scene:ident),*) => {
        $(#[test]
        fn $scene() {
            let name = stringify!($scene).replace('_', "-");
            if !super::cannot_run(&name) {
                super::assert_can_be_trimmed_at_each_submit(&name, super::Sandbox::new);
            }
        })*
    };
}

mod can_be_trimmed_at_each_submit {
    trimmed_at_each_submit!(compute, imageless, memory, multisample, sparse, stencil, textures, two_devices);
}

#[test]
fn memory_that_is_not_coherent_can_be_trimmed_at_each_submit() {
    assert_can_be_trimmed_at_each_submit("non-coherent", || Sandbox::new().on_discrete_gpu());
}

#[test]
fn a_file_holds_only_the_resources_that_its_frames_touch() {
    let sandbox = Sandbox::new();
    // The second submit is the step over `values`. The first one also had `seeds`, `arguments` and `picture`.
    capture_command(&sandbox, "--submits 2", "compute").succeed();
    let sizes = picked(&sandbox, CAPTURE, |record| match record {
        Record::BufferContents { data, .. } | Record::ImageContents { data, .. } => Some(data.len()),
        _ => None,
    });
    assert_eq!(sizes, [1024]);
    let (dump, files) = (sandbox.dump("--raw"), sandbox.files("out"));
    assert_same_bytes(&dump.contents(dump.shader_draws()[0].output("values")), &files["values.raw"], "values");
}

#[test]
fn the_layers_own_calls_are_valid_and_the_added_usage_is_not_recorded() {
    let usages = |sandbox: &Sandbox| {
        let log = sandbox.without_driver("calls FILE --json").succeed().stdout;
        let calls = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let infos = calls.map(|call| call["arguments"]["pCreateInfo"].clone());
        Vec::from_iter(
            infos.flat_map(|info| [info["usage"].clone(), info["imageUsage"].clone()]).filter(|of| !of.is_null()),
        )
    };
    for (scene, options) in [("cube", "--frames"), ("imageless", "--submits"), ("multisample", "--submits")] {
        let sandbox = Sandbox::new();
        let mut command = capture_command(&sandbox, &format!("{options} 2-last --hashes"), scene);
        let ran = command.env("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation").succeed();
        assert!(!(ran.stdout.clone() + &ran.stderr).contains("Validation"), "{scene}: {ran:?}");
        let (trimmed, whole) = (usages(&sandbox), usages(&Scene::captured(scene).sandbox()));
        assert!(
            !trimmed.is_empty() && trimmed.iter().all(|usage| whole.contains(usage)),
            "{trimmed:?} against {whole:?}"
        );
    }
}

#[test]
fn no_capture_begins_while_a_submit_waits_for_a_later_one() {
    // Here the first submit waits for the second, on another queue.
    let sandbox = Sandbox::new().on_discrete_gpu();
    let ran = capture_command(&sandbox, "--submits 2-last --hashes", "queue-families").succeed();
    assert!(ran.stderr.contains("no capture could begin at frame 2, because a submit was waiting"), "{ran:?}");
    assert_eq!(Capture::open(sandbox.path(CAPTURE)).unwrap().summary().snapshot.unwrap().first_frame, 3);
    assert_matches_its_hashes(&sandbox, CAPTURE, "queue-families");
}

#[test]
fn frames_that_the_program_never_reaches_are_an_error_and_spare_the_old_file() {
    let old = &Scene::captured("compute").capture;
    let sandbox = Sandbox::holding(old);
    capture_command(&sandbox, "--frames 4", "cube").fail(2, "ended after 3 frames, before it had finished frame 4");
    let advice = capture_command(&sandbox, "--frames 2", "compute").fail(2, "ended after 1 frame");
    assert!(advice.contains("--submits"), "{advice}");
    capture_command(&sandbox, "--frames last", "cube").fail(2, "which frame is the last");
    assert_eq!((sandbox.entries().len(), fs::read(sandbox.path(CAPTURE)).unwrap()), (2, old.clone()));
}

/// A capture on demand of a cube that turns until this is dropped.
struct Waiting {
    vkscope: Child,
    messages: Lines<BufReader<ChildStderr>>,
}

impl Waiting {
    fn start(sandbox: &Sandbox, input: Stdio) -> Self {
        let mut command = capture_command(sandbox, "--on-demand", "cube --frames 2000");
        let mut vkscope = command.stdin(input).stderr(Stdio::piped()).spawn().unwrap();
        let mut waiting = Self { messages: BufReader::new(vkscope.stderr.take().unwrap()).lines(), vkscope };
        waiting.message_with("vkscope trigger scene.vkcap");
        waiting
    }

    fn message_with(&mut self, part: &str) -> String {
        self.messages.by_ref().map(Result::unwrap).find(|line| line.contains(part)).unwrap()
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        kill_process(Pid::from_child(&self.vkscope), Signal::TERM).unwrap();
        self.vkscope.wait().unwrap();
    }
}

#[test]
fn each_trigger_saves_the_next_frames_while_the_program_runs() {
    let sandbox = Sandbox::new();
    let waiting = Waiting::start(&sandbox, Stdio::null());
    let files = ["trigger FILE", "trigger FILE --count 2"].map(|line| sandbox.vkscope(line).succeed().stdout);
    drop(waiting);
    let [one, two] = files.map(|path| path.trim_end().rsplit('/').next().unwrap().to_owned());
    let (first, second) = (assert_shows_frames(&sandbox, &one, 1), assert_shows_frames(&sandbox, &two, 2));
    assert!(first < second && one == format!("scene.frame-{first:04}.vkcap"), "{one} and {two}");
    sandbox.vkscope("trigger FILE").fail(2, "no capture into scene.vkcap is waiting");
}

#[test]
fn enter_in_the_terminal_is_a_trigger() {
    let keyboard = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    pty::unlockpt(&keyboard).unwrap();
    let terminal = pty::ioctl_tiocgptpeer(&keyboard, OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC);
    let (sandbox, mut keyboard) = (Sandbox::new(), File::from(keyboard));
    let mut waiting = Waiting::start(&sandbox, terminal.unwrap().into());
    keyboard.write_all(b"\n").unwrap();
    let message = waiting.message_with("captured 1 frame");
    drop(waiting);
    assert_shows_frames(&sandbox, message.split(' ').find(|word| word.ends_with(".vkcap")).unwrap(), 1);
}

#[test]
fn a_buffer_keeps_its_contents_when_its_address_is_first_asked_for_after_the_trim_point() {
    if !cannot_run("descriptor-buffer") {
        let sandbox = Sandbox::new();
        capture_command(&sandbox, "--submits 2-last --hashes", "descriptor-buffer").succeed();
        assert_matches_its_hashes(&sandbox, CAPTURE, "descriptor-buffer");
    }
}
