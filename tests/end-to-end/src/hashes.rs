//! The hashes that `capture --hashes` records are those of what the program itself saw.

use vkscope_capture_format::{Capture, Record};

use crate::harness::*;

/// `vkscope capture -o FILE OPTIONS` of a scene, which writes into `out`.
pub fn capture_command(sandbox: &Sandbox, options: &str, line: &str) -> std::process::Command {
    let (mut command, mut words) = (sandbox.vkscope(&format!("capture -o FILE {options} --")), line.split_whitespace());
    command.arg(&binaries().programs).args([words.next().unwrap(), "out"]).args(words).env("DISPLAY", display());
    command
}

/// What `pick` makes of each record of a capture.
pub fn picked<T>(sandbox: &Sandbox, file: &str, mut pick: impl FnMut(Record) -> Option<T>) -> Vec<T> {
    let capture = Capture::open(sandbox.path(file)).unwrap();
    let (mut records, mut picked) = (capture.records(), Vec::new());
    while let Some((_, record)) = records.next().unwrap() {
        picked.extend(pick(record));
    }
    picked
}

/// Replays a capture, which must have hashes and match them all.
#[track_caller]
pub fn assert_matches_its_hashes(sandbox: &Sandbox, file: &str, what: &str) {
    assert!(Capture::open(sandbox.path(file)).unwrap().summary().hashes > 0, "{what} has no hashes");
    let ran = sandbox.vkscope(&format!("replay {file} --check-hashes")).run();
    assert!(ran.status.success(), "{what}: {ran:?}");
}

fn memory_hashes(sandbox: &Sandbox) -> Vec<[u8; 32]> {
    picked(sandbox, CAPTURE, |record| if let Record::MemoryHash { blake3, .. } = record { Some(blake3) } else { None })
}

fn hash(bytes: &[u8]) -> [u8; 32] {
    blake3::hash(bytes).into()
}

#[test]
fn a_frames_hash_is_that_of_the_texels_which_the_program_presented() {
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "--hashes", "resize").succeed();
    let files = sandbox.files("out");
    assert_same_files(&files, &Scene::captured("resize").files);
    let presented = files.iter().filter(|(name, _)| name.ends_with(".rgba")).map(|(_, rgba)| {
        hash(&Vec::from_iter(rgba.chunks(4).flat_map(|texel| [texel[2], texel[1], texel[0], texel[3]])))
    });
    let pick = |record: Record| if let Record::FrameHash { blake3, .. } = record { Some(blake3) } else { None };
    assert_eq!(picked(&sandbox, CAPTURE, pick), Vec::from_iter(presented));
    assert_matches_its_hashes(&sandbox, CAPTURE, "resize");
}

#[test]
fn the_images_of_a_frame_boundary_are_hashed_with_their_frame() {
    let pick = |record: Record| match record {
        Record::FrameHash { blake3, .. } => Some(Some(blake3)),
        Record::FrameEnd => Some(None),
        _ => None,
    };
    for (options, frames) in [("--hashes", 1..=3), ("--hashes --frames 2", 2..=2)] {
        let sandbox = Sandbox::new();
        capture_command(&sandbox, options, "frame-boundaries").succeed();
        let files = sandbox.files("out");
        let of = |name, frame| Some(hash(&files[&format!("{name}.{frame}.raw")]));
        let expected = frames.flat_map(|frame| [of("color", frame), of("depth", frame), None]);
        assert_eq!(picked(&sandbox, CAPTURE, pick), Vec::from_iter(expected), "{options}");
        assert_matches_its_hashes(&sandbox, CAPTURE, options);
    }
}

#[test]
fn the_images_of_a_presents_frame_boundary_are_hashed_beside_the_presented_one() {
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "--hashes", "presented-boundary").succeed();
    let pick = |record: Record| if let Record::FrameHash { blake3, .. } = record { Some(blake3) } else { None };
    assert_eq!(
        picked(&sandbox, CAPTURE, pick),
        ["depth.raw", "color.raw"].map(|name| hash(&sandbox.files("out")[name]))
    );
    assert_matches_its_hashes(&sandbox, CAPTURE, "a present with a boundary");
}

#[test]
fn a_memory_hash_is_that_of_the_bytes_which_the_program_read_back() {
    for (sandbox, scene) in [(Sandbox::new(), "compute"), (Sandbox::new().on_discrete_gpu(), "non-coherent")] {
        capture_command(&sandbox, "--hashes", scene).succeed();
        assert_eq!(
            memory_hashes(&sandbox).iter().filter(|of| **of == hash(&sandbox.files("out")["values.raw"])).count(),
            1
        );
        assert_matches_its_hashes(&sandbox, CAPTURE, scene);
    }
}

#[test]
fn nothing_is_hashed_unless_the_user_asks() {
    assert_eq!(Capture::open(Scene::captured("cube").sandbox().path(CAPTURE)).unwrap().summary().hashes, 0);
}

/// These have timestamps, scratch memory, addresses, aliases and racing threads.
#[test]
fn bytes_that_no_replay_repeats_raise_no_alarm() {
    let scenes = ["addresses", "aliased-images", "memory", "queries", "ray-query", "sparse", "stencil", "threads"];
    for scene in scenes.into_iter().filter(|scene| !cannot_run(scene)) {
        let sandbox = Sandbox::new();
        capture_command(&sandbox, "--hashes", scene).succeed();
        assert_matches_its_hashes(&sandbox, CAPTURE, scene);
    }
}
