//! How `vkscope capture` treats processes and files. The programs here write to a ring buffer as the layer would.
#![allow(clippy::unwrap_used)]

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use tempfile::TempDir;
use vkscope::{Capture, Completeness, DeviceInfo};
use vkscope_capture_format::Record;
use vkscope_capture_format::ring_buffer::{ENVIRONMENT_VARIABLE, Producer};

/// Makes the test binary play a program's steps, when a script calls `program STEP...`. Tests begin with this.
fn play_if_program() {
    let Ok(steps) = env::var("PROGRAM_STEPS") else { return };
    let producer = Producer::connect(env::var_os(ENVIRONMENT_VARIABLE).unwrap()).unwrap();
    let call = |name, arguments: &[u8]| {
        let command = vkscope_registry::Command::by_name(name).unwrap().id;
        producer.append(&Record::Call { thread: 1, command, arguments }, &[]);
    };
    for step in steps.split(' ') {
        match step {
            "ask" => (0..50).for_each(|_| call("vkGetPhysicalDeviceProperties", &[])),
            "device" => producer.append(&Record::Device(DeviceInfo::default()), &[]),
            "draw" => call("vkCmdDraw", &[]),
            "note" => producer.append(&Record::Note("hid an extension"), &[]),
            "flood" => {
                let mut noise = vec![0; 1 << 20];
                while producer.is_recording() {
                    fastrand::fill(&mut noise);
                    call("vkCmdUpdateBuffer", &noise);
                }
                eprintln!("the program ran on");
            }
            "ready" => eprintln!("ready"),
            "linger" => {
                while producer.is_recording() {
                    thread::yield_now();
                }
            }
            other => panic!("no step {other}"),
        }
    }
    std::process::exit(0);
}

/// `vkscope capture -o out.vkcap` of a shell script, itself started by a shell that first runs `before`.
fn capture(folder: &TempDir, before: &str, script: &str) -> Command {
    let function = r#"program() { PROGRAM_STEPS="$*" "$TESTS" --exact "$TEST" --nocapture >/dev/null; }"#;
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{before}\nexec \"$@\""), "sh", env!("CARGO_BIN_EXE_vkscope")]);
    command.args(["capture", "-o", "out.vkcap", "--", "sh", "-c", &format!("{function}\n{script}")]);
    command.env("TESTS", env::current_exe().unwrap()).env("TEST", thread::current().name().unwrap());
    command.current_dir(folder);
    command
}

/// The exit code and stderr.
fn run(mut command: Command) -> (i32, String) {
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn files(folder: &TempDir) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    names.into_iter().map(|name| name.into_string().unwrap()).collect()
}

fn open(folder: &TempDir, name: &str) -> Capture {
    Capture::open(folder.path().join(name)).unwrap()
}

/// Starts as a capture does, so it may be replaced.
const OLD: &[u8] = b"\x89VKCAP\r\nold";

fn folder_with_old_capture() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("out.vkcap"), OLD).unwrap();
    folder
}

#[test]
fn capture_replaces_the_file_prints_the_notes_and_exits_as_the_program_did() {
    play_if_program();
    let folder = folder_with_old_capture();
    let (code, errors) = run(capture(&folder, "", "program device note draw note; exit 7"));
    assert_eq!((code, files(&folder)), (7, vec!["out.vkcap".into()]));
    assert!(
        errors.starts_with("vkscope: note: hid an extension\nvkscope: captured 1 frame and 1 call of "),
        "{errors}"
    );
    assert_eq!(open(&folder, "out.vkcap").summary().completeness, Completeness::Closed);
}

#[test]
fn the_file_goes_to_the_process_that_drew_and_not_to_a_probe() {
    play_if_program();
    let folder = tempfile::tempdir().unwrap();
    let script = "program ask device; program ask ask; program device draw; program device ask";
    assert_eq!(run(capture(&folder, "", script)).0, 0);
    assert_eq!(open(&folder, "out.vkcap").summary().calls, 1);
    let calls: Vec<_> = files(&folder).iter().map(|name| open(&folder, name).summary().calls).collect();
    assert_eq!(calls, [50, 50, 1], "{:?}", files(&folder));
}

#[test]
fn a_process_without_a_device_gets_the_file_if_no_other_does() {
    play_if_program();
    let folder = tempfile::tempdir().unwrap();
    let (code, errors) = run(capture(&folder, "", "program ask; program ask ask"));
    assert!(code == 0 && errors.contains("it never made a device"), "{errors}");
    assert_eq!((files(&folder).len(), open(&folder, "out.vkcap").summary().calls), (1, 100));
}

#[test]
fn a_program_that_outlives_its_launcher_is_recorded() {
    play_if_program();
    let folder = tempfile::tempdir().unwrap();
    let script = "(while kill -0 $$ 2>/dev/null; do :; done; program device draw) &";
    assert_eq!(run(capture(&folder, "", script)).0, 0);
    assert_eq!(open(&folder, "out.vkcap").summary().calls, 1);
}

#[test]
fn an_old_file_stays_when_nothing_is_captured() {
    let folder = folder_with_old_capture();
    let (code, errors) = run(capture(&folder, "", "true"));
    assert!(code == 2 && errors.starts_with("error: sh ended, and no Vulkan call had reached"), "{errors}");
    assert!(errors.contains("changed its environment") && errors.contains("past the loader"), "{errors}");
    let (code, errors) = run(capture(&folder, "", "exit 5"));
    assert!(code == 5 && errors.starts_with("error: sh failed (exit status: 5), and no Vulkan call"), "{errors}");

    let mut missing = Command::new(env!("CARGO_BIN_EXE_vkscope"));
    missing.current_dir(&folder).args(["capture", "-o", "out.vkcap", "--", "./missing"]);
    let (code, errors) = run(missing);
    assert!(code == 2 && errors.starts_with("error: cannot start ./missing"), "{errors}");
    assert_eq!((files(&folder).len(), fs::read(folder.path().join("out.vkcap")).unwrap()), (1, OLD.to_vec()));
}

#[test]
fn a_32_bit_program_is_named_as_the_reason_for_an_empty_capture() {
    // An ELF header, one loaded segment, and the code of `exit(0)` for i386.
    let halves = |values: &[u16]| Vec::from_iter(values.iter().flat_map(|value| value.to_le_bytes()));
    let words = |values: &[u32]| Vec::from_iter(values.iter().flat_map(|value| value.to_le_bytes()));
    let program = [
        b"\x7fELF\x01\x01\x01\0\0\0\0\0\0\0\0\0".to_vec(),
        halves(&[2, 3]),
        words(&[1, 0x0804_8054, 52, 0, 0]),
        halves(&[52, 32, 1, 0, 0, 0]),
        words(&[1, 0, 0x0804_8000, 0x0804_8000, 93, 93, 5, 4096]),
        b"\xb8\x01\0\0\0\x31\xdb\xcd\x80".to_vec(),
    ];
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bytes"), program.concat()).unwrap();
    // A copy, since a file that another test's child has inherited open for writing cannot be run.
    let script = r#"cp bytes small && chmod +x small && exec "$0" capture -o out.vkcap -- ./small"#;
    let mut command = Command::new("sh");
    command.current_dir(&folder).args(["-c", script, env!("CARGO_BIN_EXE_vkscope")]);
    let (code, errors) = run(command);
    // A kernel may have been built without support for such programs.
    let says_why = ["./small is a 32-bit program", "Exec format error"].iter().any(|why| errors.contains(why));
    assert!(code != 0 && says_why, "{errors}");
}

#[test]
fn the_program_does_not_run_if_its_capture_could_not_be_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (code, errors) = run(capture(&folder, "mkdir out.vkcap", "touch ran"));
    assert_eq!((code, errors.as_str()), (2, "error: cannot write out.vkcap: it is a folder\n"));
    assert_eq!(files(&folder), ["out.vkcap"]);
}

#[test]
fn an_interrupt_reaches_the_program_and_the_capture_is_finished() {
    play_if_program();
    // To the whole group, as from a terminal; and to vkscope alone, which then has to cut off the shell's child.
    for (signal, sign) in [(libc::SIGINT, -1), (libc::SIGTERM, 1)] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = capture(&folder, "", "program device draw ready linger; exit 0");
        // SAFETY: `signal` is allowed between fork and exec. Tests that run in the background inherit it ignored.
        unsafe { command.pre_exec(move || Ok(_ = libc::signal(signal, libc::SIG_DFL))) };
        let mut vkscope = command.process_group(0).stderr(Stdio::piped()).spawn().unwrap();
        let mut errors = BufReader::new(vkscope.stderr.take().unwrap()).lines();
        assert_eq!(errors.next().unwrap().unwrap(), "ready");
        // SAFETY: it signals only what was started above.
        unsafe { libc::kill(sign * vkscope.id().cast_signed(), signal) };
        assert_eq!(vkscope.wait().unwrap().code(), Some(128 + signal));
        let capture = open(&folder, "out.vkcap");
        assert_eq!((capture.summary().calls, capture.summary().completeness), (1, Completeness::Closed));
    }
}

#[test]
fn a_full_disk_stops_the_recording_but_not_the_program_and_spares_the_old_file() {
    play_if_program();
    let folder = folder_with_old_capture();
    // In blocks of 512 bytes, with room for the unpacked layer.
    let (code, errors) = run(capture(&folder, "ulimit -f 200000", "program device flood"));
    assert!(code == 2 && errors.contains("the program ran on") && errors.contains("is incomplete"), "{errors}");
    assert_eq!(fs::read(folder.path().join("out.vkcap")).unwrap(), OLD);
    open(&folder, "out.partial.vkcap").verify(|_, _| {}).unwrap();
}
