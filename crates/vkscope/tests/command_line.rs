//! The commands that read a capture, on files that are written here.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;
use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;
use vkscope_capture_format::{DeviceInfo, Header, Record, Writer};

fn call(thread: u32, name: &str, arguments: &'static [u8]) -> Record<'static> {
    Record::Call { thread, command: vkscope_registry::Command::by_name(name).unwrap().id, arguments }
}

fn draw() -> Record<'static> {
    call(1, "vkCmdDraw", &[5, 3, 1, 0, 0])
}

/// A folder in which `a.vkcap` has these records, each in a chunk of its own.
fn folder_with(records: &[Record<'_>]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let command_line = vec!["./run me".into(), "fast".into()];
    let header = Header { command_line, process_name: "game".into(), vkscope_version: "0.0.1".into(), time: 86_400 };
    let mut writer = Writer::create(folder.path().join("a.vkcap"), header).unwrap();
    for record in records {
        writer.append(record, &[]).unwrap();
        writer.flush().unwrap();
    }
    writer.finish().unwrap();
    folder
}

/// What a command says of the note in [`two_frames`].
const NOTE: &str = "note: hid \\u{1b}[31mthis\n";

fn two_frames() -> TempDir {
    folder_with(&[
        Record::Device(DeviceInfo { name: "llvmpipe".into(), api_version: 0x0040_30e6, ..DeviceInfo::default() }),
        Record::Note("hid \x1b[31mthis"),
        draw(),
        Record::FrameEnd,
        call(1, "vkQueueWaitIdle", &[4, 0]),
        call(2, "vkCmdSetLineWidth", &[5, 0xcd, 0xcc, 0xcc, 0x3d]),
        Record::Outcome { thread: 1, result: -4 },
        Record::FrameEnd,
        draw(),
    ])
}

fn command(folder: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vkscope"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

/// The exit code, stdout and stderr.
fn run(folder: &TempDir, arguments: &str) -> (i32, String, String) {
    let output = command(folder, arguments).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn info_shows_the_summary_with_control_characters_escaped() {
    let (code, out, errors) = run(&two_frames(), "info a.vkcap");
    assert_eq!((code, errors.as_str()), (0, ""));
    for line in [
        "command   './run me' fast",
        "recorded  1970-01-02T00:00:00Z by vkscope 0.0.1",
        "device    llvmpipe, Vulkan 1.3.230",
        "frames    2",
        r"note      hid \u{1b}[31mthis",
        "    2  vkCmdDraw",
    ] {
        assert!(out.lines().any(|found| found == line), "no {line:?} in\n{out}");
    }
}

#[test]
fn info_as_json_is_one_versioned_document() {
    let info: Value = serde_json::from_str(&run(&two_frames(), "info a.vkcap --json").1).unwrap();
    assert_eq!([&info["version"], &info["frames"], &info["calls"]], [1, 2, 4]);
    assert_eq!(info["call_counts"], json!({ "vkCmdDraw": 2, "vkCmdSetLineWidth": 1, "vkQueueWaitIdle": 1 }));
}

#[test]
fn calls_are_listed_by_frame_with_their_true_results() {
    let expected = "\
frame 1
  1  t1  vkCmdDraw(commandBuffer: 5, vertexCount: 3, instanceCount: 1, firstVertex: 0, firstInstance: 0)
frame 2
  2  t1  vkQueueWaitIdle(queue: 4) = VK_ERROR_DEVICE_LOST
  3  t2  vkCmdSetLineWidth(commandBuffer: 5, lineWidth: 0.1)
after the last frame
  4  t1  vkCmdDraw(commandBuffer: 5, vertexCount: 3, instanceCount: 1, firstVertex: 0, firstInstance: 0)
";
    assert_eq!(run(&two_frames(), "calls a.vkcap"), (0, expected.into(), NOTE.into()));
}

#[test]
fn calls_of_chosen_frames_come_as_one_json_object_a_line() {
    let (_, out, _) = run(&two_frames(), "calls a.vkcap --frames LAST --json");
    let calls: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let first = json!({
        "version": 1, "call": 2, "frame": 2, "thread": 1,
        "command": "vkQueueWaitIdle", "arguments": { "queue": 4 }, "result": "VK_ERROR_DEVICE_LOST",
    });
    assert_eq!((calls.len(), &calls[0]), (2, &first));
}

#[test]
fn a_frame_that_does_not_exist_is_bad_input() {
    let expected = "error: a.vkcap has 2 frames, so there is no frame 3\n  try: vkscope info a.vkcap\n";
    assert_eq!(run(&two_frames(), "calls a.vkcap --frames 1-3"), (2, String::new(), format!("{NOTE}{expected}")));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let (folder, (reader, writer)) = (two_frames(), std::io::pipe().unwrap());
    drop(reader);
    let output = command(&folder, "calls a.vkcap").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), NOTE.into()));
}

#[test]
fn verify_passes_a_sound_file_and_names_a_call_that_does_not_decode() {
    assert_eq!(
        run(&two_frames(), "verify a.vkcap"),
        (0, "a.vkcap is sound: 2 frames, 4 calls\n".into(), String::new())
    );
    let (code, _, errors) = run(&folder_with(&[draw(), call(1, "vkCmdDraw", &[5])]), "verify a.vkcap");
    assert_eq!(code, 2);
    assert!(errors.contains("call 2: vkCmdDraw"), "{errors}");
}

#[test]
fn a_cut_file_is_usable_but_does_not_verify() {
    let folder = two_frames();
    let whole = fs::read(folder.path().join("a.vkcap")).unwrap();
    fs::write(folder.path().join("a.vkcap"), &whole[..whole.len() - 30]).unwrap();
    let (code, out, errors) = run(&folder, "calls a.vkcap --json");
    assert_eq!((code, out.lines().count()), (0, 4));
    assert!(errors.starts_with("warning: a.vkcap is cut short"), "{errors}");
    assert_eq!(run(&folder, "verify a.vkcap").0, 2);
}

#[test]
fn a_result_that_is_cut_off_or_damaged_does_not_pass_for_success() {
    let submit = || call(1, "vkQueueSubmit", &[4, 0, 0, 0, 0]);
    let wait = call(2, "vkQueueWaitIdle", &[4, 0]);
    let folder = folder_with(&[submit(), wait, submit(), Record::Outcome { thread: 1, result: -4 }]);
    let path = folder.path().join("a.vkcap");
    let whole = fs::read(&path).unwrap();
    let last_result = |file: Vec<u8>| {
        fs::write(&path, file).unwrap();
        let (_, out, _) = run(&folder, "calls a.vkcap --json");
        let results = Vec::from_iter(out.lines().map(|line| line.parse::<Value>().unwrap()["result"].to_string()));
        let last = results.get(2)?.clone();
        assert_eq!(results[..2], [r#""VK_SUCCESS""#; 2]);
        Some(last)
    };
    let cut = |at: usize| whole[..at].to_vec();
    let damaged = |at: usize| [&whole[..at], &[whole[at] ^ 1], &whole[at + 1..]].concat();
    for harm in [&cut as &dyn Fn(usize) -> Vec<u8>, &damaged] {
        let seen = BTreeSet::from_iter((0..whole.len()).step_by(5).filter_map(|at| last_result(harm(at))));
        assert_eq!(Vec::from_iter(seen), [r#""VK_ERROR_DEVICE_LOST""#, "null"]);
    }
}

#[test]
fn every_command_refuses_what_is_not_a_capture() {
    let folder = two_frames();
    fs::write(folder.path().join("empty"), "").unwrap();
    for name in ["info", "calls", "verify"] {
        let (code, out, errors) = run(&folder, &format!("{name} empty"));
        assert_eq!((code, out.as_str()), (2, ""));
        assert!(errors.starts_with("error: empty is not a vkscope capture: it is empty\n  try: "), "{errors}");
    }
}

#[test]
fn doctor_exits_3_without_a_driver_and_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let missing = folder.path().join("none.json");
    let mut doctor = command(&folder, "doctor");
    let output = doctor.env("VK_DRIVER_FILES", &missing).env("VK_ICD_FILENAMES", &missing).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(3));
    assert!(errors.contains("none.json does not exist\n  try: unset VK_DRIVER_FILES"), "{errors}");
}

#[test]
fn doctor_records_a_program_even_where_the_user_has_turned_layers_off() {
    let folder = tempfile::tempdir().unwrap();
    let settings =
        [("VK_LAYER_PATH", "/none"), ("VK_IMPLICIT_LAYER_PATH", "/none"), ("VK_LOADER_LAYERS_DISABLE", "~all~")];
    for settings in [&[], &settings[..]] {
        let output = command(&folder, "doctor --json").envs(settings.iter().copied()).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        let layer = report["checks"].as_array().unwrap().iter().find(|check| check["name"] == "capture layer");
        assert!(output.status.success() && layer.unwrap()["ok"] == true, "{report:#}");
    }
}

/// A GFXReconstruct file with one block, which starts with this id.
fn gfxr(block_type: u32, id: u32) -> Vec<u8> {
    let words = [0, 1, 0, 12, 0, block_type, id, 1, 0].map(u32::to_le_bytes);
    [b"GFXR", words.as_flattened()].concat()
}

#[test]
fn captures_that_cannot_be_imported_are_told_apart_with_advice() {
    let folder = tempfile::tempdir().unwrap();
    for (contents, what, advice) in [
        (gfxr(6, 0x3_1000), "is a GFXReconstruct capture of Direct3D", "vkd3d"),
        (gfxr(4, 0x7_1000), "is a GFXReconstruct capture of OpenXR", "gfxrecon-replay"),
        (gfxr(3, 0x1_0900), "block 0 at byte 16 is metadata of kind 2304", "head -c 16 other.bin"),
        (b"RDOC\0\0\0\0\0\0\0\0".to_vec(), "it is a RenderDoc capture", "renderdoccmd replay --loops 1 other.bin"),
    ] {
        fs::write(folder.path().join("other.bin"), contents).unwrap();
        for line in ["info other.bin", "import other.bin -o new.vkcap"] {
            let (code, out, errors) = run(&folder, line);
            assert_eq!((code, out.as_str()), (2, ""));
            assert!(
                errors.starts_with("error: other.bin") && errors.contains(what) && errors.contains(advice),
                "{errors}"
            );
        }
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn an_import_that_fails_overwrites_nothing() {
    let folder = two_frames();
    let before = fs::read(folder.path().join("a.vkcap")).unwrap();
    fs::write(folder.path().join("b.gfxr"), gfxr(4, 0x1_1013)).unwrap();
    for (line, message) in [
        (
            "import b.gfxr -o a.vkcap",
            "b.gfxr is damaged: block 0 at byte 16: vkQueueWaitIdle: its arguments end too early",
        ),
        ("import b.gfxr -o ./b.gfxr", "cannot write ./b.gfxr: it is the file to import"),
        ("import b.gfxr -o a.vkcap/c.vkcap", "cannot write a.vkcap/c.vkcap: "),
        ("import a.vkcap -o c.vkcap", "a.vkcap is not a GFXReconstruct capture: it is already a vkscope capture"),
    ] {
        let (code, _, errors) = run(&folder, line);
        assert!(code == 2 && errors.contains(message), "{line}: {errors}");
    }
    assert_eq!(fs::read(folder.path().join("a.vkcap")).unwrap(), before);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}
