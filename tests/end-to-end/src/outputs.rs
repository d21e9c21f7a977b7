//! No command destroys a file by way of its output path.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;

use crate::harness::*;
use crate::hashes::capture_command;

/// Each writes the file that is named after it.
const CAPTURE_WRITERS: [&str; 2] = ["trim FILE --submits 1 -o", "import missing.gfxr -o"];
const OTHER_WRITERS: [&str; 6] = [
    "read FILE values -o",
    "profile FILE --runs 1 --csv",
    "profile FILE --runs 1 --trace",
    "diff FILE --html",
    "diff FILE --junit",
    "overdraw FILE -o",
];

fn protect(sandbox: &Sandbox, file: &str) {
    fs::set_permissions(sandbox.path(file), fs::Permissions::from_mode(0o444)).unwrap();
}

/// The command is refused, and changes no file.
#[track_caller]
fn assert_refused(sandbox: &Sandbox, line: &str, message: &str) {
    let (before, entries) = (sandbox.files(""), sandbox.entries());
    sandbox.vkscope(line).fail(2, message);
    assert_same_files(&sandbox.files(""), &before);
    assert_eq!(sandbox.entries(), entries);
}

#[test]
fn a_capture_does_not_replace_its_program_or_what_that_is_given() {
    let sandbox = Scene::captured("compute").sandbox();
    fs::write(sandbox.path("gl"), "#!/bin/sh\ntouch ran\n").unwrap();
    fs::set_permissions(sandbox.path("gl"), fs::Permissions::from_mode(0o755)).unwrap();
    symlink("gl", sandbox.path("link")).unwrap();
    for output in ["gl", "link", "new/../gl"] {
        assert_refused(&sandbox, &format!("capture -o {output} -- ./gl"), "it is the program");
    }
    for argument in ["./scene.vkcap", "--input=scene.vkcap"] {
        assert_refused(&sandbox, &format!("capture -o FILE -- ./gl {argument}"), "the program is given that file");
    }
}

#[test]
fn only_a_capture_or_an_empty_file_is_replaced_by_a_capture() {
    let sandbox = Scene::captured("compute").sandbox();
    fs::write(sandbox.path("notes"), "mine").unwrap();
    let message = "cannot write notes: it exists and is not a vkscope capture";
    assert_refused(&sandbox, "capture -o notes -- touch ran", message);
    CAPTURE_WRITERS.iter().for_each(|line| assert_refused(&sandbox, &format!("{line} notes"), message));
    fs::write(sandbox.path("notes"), "").unwrap();
    for _ in ["the empty file", "the capture"] {
        sandbox.vkscope("trim FILE --submits 1 -o notes").succeed();
    }
}

#[test]
fn a_capture_steps_aside_for_a_file_that_has_the_name_it_was_to_get() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("scene.submit-0001.vkcap"), "mine").unwrap();
    let ran = capture_command(&sandbox, "--submits 1,3", "textures").run();
    assert!(ran.status.code() == Some(2) && ran.stderr.contains("went to scene.submit-0001-2.vkcap"), "{ran:?}");
    assert_eq!(fs::read(sandbox.path("scene.submit-0001.vkcap")).unwrap(), b"mine");

    // Here the program itself writes to the path.
    let mut command = sandbox.vkscope("capture -o out/values.raw --");
    let ran = command.arg(&binaries().programs).args(["compute", "out"]).run();
    assert!(ran.status.code() == Some(2) && ran.stderr.contains("went to out/values-2.raw"), "{ran:?}");
    assert_eq!(sandbox.files("out")["values.raw"], Scene::captured("compute").files["values.raw"]);
    sandbox.without_driver("verify out/values-2.raw").succeed();
}

#[test]
fn no_command_replaces_a_read_only_file() {
    let sandbox = Scene::captured("geometry").sandbox();
    fs::copy(sandbox.path(CAPTURE), sandbox.path("kept")).unwrap();
    protect(&sandbox, "kept");
    assert_refused(&sandbox, "capture -o kept -- touch ran", "cannot write kept: it is read-only");
    for line in CAPTURE_WRITERS.iter().chain(&OTHER_WRITERS) {
        assert_refused(&sandbox, &format!("{line} kept"), "cannot write kept: it is read-only");
    }
    for (line, folder) in [
        ("replay FILE --screenshots", "pictures"),
        ("dump FILE --draws 1 -o", "dump"),
        ("shader FILE --save", "modules"),
        ("man", "pages"),
    ] {
        let line = format!("{line} {folder}");
        sandbox.vkscope(&line).succeed();
        protect(&sandbox, &format!("{folder}/{}", sandbox.files(folder).into_keys().next_back().unwrap()));
        assert_refused(&sandbox, &line, "is read-only");
    }
}

#[test]
fn a_baseline_is_not_replaced_by_a_report_nor_while_it_is_read_only() {
    let sandbox = Scene::captured("compute").sandbox();
    sandbox.vkscope("test . --bless").succeed();
    let index = sandbox.files("").into_keys().find(|name| name.ends_with("index.json")).unwrap();
    assert_refused(&sandbox, &format!("test . --junit {index}"), "this command reads it");
    protect(&sandbox, &index);
    let ran = sandbox.vkscope("test . --bless").run();
    assert!(ran.status.code() == Some(2) && ran.stderr.contains("index.json: it is read-only"), "{ran:?}");
}

#[test]
fn no_command_replaces_a_file_that_a_shader_includes() {
    let sandbox = Scene::captured("geometry").sandbox();
    sandbox.dump("");
    let shader = "#version 450\n#extension GL_GOOGLE_include_directive : require\n#include \"outer.h\"\n\
        layout(location = 0) out vec4 color;\nvoid main() { color = GREEN; }\n";
    fs::write(sandbox.path("green.frag"), shader).unwrap();
    fs::write(sandbox.path("outer.h"), "#include \"dump/inner.h\"\n").unwrap();
    fs::write(sandbox.path("dump/inner.h"), "#define GREEN vec4(0, 1, 0, 1)\n").unwrap();
    let replacing = |line: &str| format!("{line} --replace-shader fragment=green.frag");
    for line in ["profile FILE --csv outer.h", "profile FILE --trace dump/inner.h", "diff FILE --html ./outer.h"] {
        assert_refused(&sandbox, &replacing(line), "this command reads it");
    }
    assert_refused(&sandbox, &replacing("dump FILE -o dump"), "inner.h, which this command reads");
    fs::write(sandbox.path("costs.csv"), "old").unwrap();
    sandbox.vkscope(&replacing("profile FILE --runs 1 --csv costs.csv --in-draws 8")).succeed();
    assert_ne!(fs::read(sandbox.path("costs.csv")).unwrap(), b"old");
}

#[test]
fn no_command_replaces_an_input() {
    let sandbox = Scene::captured("geometry").sandbox();
    fs::copy(sandbox.path(CAPTURE), sandbox.path("other")).unwrap();
    OTHER_WRITERS.iter().for_each(|line| assert_refused(&sandbox, &format!("{line} other"), "it is a capture"));
    fs::write(sandbox.path("input"), "mine").unwrap();
    for line in [
        "profile FILE --replace-shader fragment=input --csv ./input",
        "diff FILE --replace-contents 1=input --html input",
        "diff FILE --driver-b input --junit input",
    ] {
        assert_refused(&sandbox, line, "this command reads it");
    }
    sandbox.dump("");
    let picture = sandbox.files("dump").into_keys().find(|name| name.ends_with(".png")).unwrap();
    let line = format!("dump FILE -o dump --replace-contents 1=dump/{picture}");
    assert_refused(&sandbox, &line, "which this command reads");
    sandbox.screenshots();
    let line = "replay FILE --screenshots screenshots --replace-contents 1=screenshots/frame-0001.png";
    assert_refused(&sandbox, line, "this command reads it");
}

#[test]
fn two_outputs_of_one_command_cannot_share_a_path() {
    let sandbox = Scene::captured("compute").sandbox();
    assert_refused(&sandbox, "profile FILE --csv x --trace x", "both --csv and --trace name it");
    assert_refused(&sandbox, "diff FILE --html new/x --junit ./new/../new/x", "both --html and --junit name it");
}

#[test]
fn a_second_capture_to_one_path_is_refused_until_the_first_has_ended_or_been_killed() {
    let sandbox = Scene::captured("compute").sandbox();
    let mut first = sandbox.vkscope("capture -o new.vkcap -- sh -c");
    first.arg("echo started; read -r nothing").env("TMPDIR", sandbox.path(""));
    let mut first = first.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(first.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    for line in ["capture -o ./new.vkcap -- touch ran", "trim FILE --submits 1 -o new.vkcap"] {
        sandbox.vkscope(line).fail(2, "another capture is being written there");
    }
    sandbox.vkscope("trim FILE --submits 1 -o other.vkcap").succeed();
    first.kill().and_then(|()| first.wait()).unwrap();
    sandbox.vkscope("trim FILE --submits 1 -o new.vkcap").succeed();
    assert!(sandbox.entries().iter().all(|name| !name.starts_with('.') && name != "ran"));
}

#[test]
fn every_command_makes_a_missing_folder_and_a_failed_one_leaves_none() {
    let sandbox = Scene::captured("geometry").sandbox();
    let read = format!("read FILE {} -o", sandbox.draws("").last().unwrap()["bindings"]["outputs"][0]["resource"]);
    for (number, line) in [&read, CAPTURE_WRITERS[0]].iter().chain(&OTHER_WRITERS[1..]).enumerate() {
        sandbox.vkscope(&format!("{line} {number}/deep/file")).succeed();
        assert!(sandbox.path(&format!("{number}/deep/file")).is_file(), "{line}");
    }
    sandbox.vkscope("capture -o new/deep/file --").arg(&binaries().programs).args(["compute", "out"]).succeed();
    assert_eq!(Vec::from_iter(sandbox.files("new").into_keys()), ["deep/file"]);
    assert_refused(&sandbox, "capture -o absent/deep/file -- true", "nothing was captured");
}
