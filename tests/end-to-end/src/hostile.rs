//! Replays of captures that were made to do harm.

use std::fs;
use std::process::Stdio;

use vkscope_capture_format::Record;

use crate::compatibility::copy_of_frozen;
use crate::harness::*;

const UNKNOWN: usize = 9999;

/// The error must name the forged call, which goes before the first call of `place`.
#[track_caller]
fn assert_refused(forgery: &Forgery, place: &str, command: &str, arguments: &[usize], cause: &str) {
    let (sandbox, index) = forgery.before(place, &[call(command, &encoded(arguments))]);
    for line in ["replay FILE", "dump FILE -o dump"] {
        let said = sandbox.vkscope(line).fail(2, &format!("call {index} ({command}): "));
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn an_unknown_or_mistyped_handle_is_named() {
    let forgery = Forgery::of("secondaries");
    let (device, buffer) = (forgery.id("vkCreateBuffer", "/device"), forgery.id("vkCreateBuffer", "/pBuffer"));
    let (queue, commands) = (forgery.id("vkQueueSubmit", "/queue"), forgery.id("vkCmdDraw", "/commandBuffer"));
    let primary = forgery.id("vkCmdExecuteCommands", "/commandBuffer");
    let mistyped = &format!("object {buffer} is a VK_OBJECT_TYPE_BUFFER, not a");
    let cases: [(&str, &str, &[usize], &str); 9] = [
        ("vkCmdDraw", "vkCmdBindPipeline", &[commands, 0, UNKNOWN], "there is no VK_OBJECT_TYPE_PIPELINE 9999"),
        ("vkCmdDraw", "vkCmdBindPipeline", &[commands, 0, buffer], mistyped),
        ("vkCmdDraw", "vkCmdDraw", &[UNKNOWN, 3, 1, 0, 0], "there is no command buffer 9999"),
        ("vkCmdExecuteCommands", "vkCmdExecuteCommands", &[primary, 1, 1, 1, UNKNOWN], "no command buffer 9999"),
        ("vkQueueSubmit", "vkDestroyImage", &[device, buffer, 0], mistyped),
        ("vkQueueSubmit", "vkResetEvent", &[device, UNKNOWN, 0], "there is no VK_OBJECT_TYPE_EVENT 9999"),
        ("vkQueueSubmit", "vkBindBufferMemory", &[device, buffer, UNKNOWN, 0, 0], "there is no memory 9999"),
        ("vkQueueSubmit", "vkQueueSubmit", &[queue, 0, 0, buffer, 0], mistyped),
        ("vkQueueSubmit", "vkQueueSubmit", &[queue, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, UNKNOWN, 0, 0, 0, 0], "BUFFER 9999"),
    ];
    for (place, command, arguments, cause) in cases {
        assert_refused(&forgery, place, command, arguments, cause);
    }
}

#[test]
fn a_count_must_agree_with_its_array() {
    let forgery = Forgery::of("secondaries");
    let (commands, buffer) = (forgery.id("vkCmdDraw", "/commandBuffer"), forgery.id("vkCreateBuffer", "/pBuffer"));
    let refuse =
        |arguments: &[_], cause| assert_refused(&forgery, "vkCmdDraw", "vkCmdBindVertexBuffers", arguments, cause);
    refuse(&[commands, 0, 200, 1, 1, buffer, 1, 1, 0], "pBuffers has 1 elements, but its count says 200");
    refuse(&[commands, 0, 1, 1, 1, buffer, 0], "pOffsets is null");
}

#[test]
fn a_write_must_lie_in_a_mapping() {
    let forgery = Forgery::of("compute");
    let mapped = forgery.id("vkMapMemory", "/memory") as u64;
    for (memory, offset, cause) in [
        (mapped, 1 << 20, "is outside any mapping"),
        (mapped, u64::MAX - 1, "is outside any mapping"),
        (UNKNOWN as u64, 0, "there is no memory 9999"),
    ] {
        let (sandbox, _) = forgery.before("vkQueueSubmit", &[Record::MemoryWrite { memory, offset, data: &[7; 4] }]);
        sandbox.vkscope("replay FILE").fail(2, cause);
    }
}

#[test]
fn a_crash_in_the_driver_is_exit_3_with_the_call() {
    let forgery = Forgery::of("compute");
    let commands = forgery.id("vkCmdDispatch", "/commandBuffer");
    let (sandbox, index) = forgery.before("vkCmdDispatch", &[call("vkCmdBindPipeline", &encoded(&[commands, 2, 0]))]);
    let said = sandbox.vkscope("replay FILE").fail(3, "the driver crashed (SIGSEGV)");
    let submit = calls_of(&sandbox, "vkQueueSubmit").into_iter().find(|submit| *submit > index).unwrap();
    assert!([index, submit].iter().any(|call| said.starts_with(&format!("error: call {call} ("))), "{said}");
}

#[test]
fn a_layer_that_a_capture_names_is_not_loaded() {
    let name = b"VK_LAYER_VKSCOPE_counting";
    let arguments = [&encoded(&[1, 0, 0, 0, 1, 1, 1, 1, name.len()]), &name[..], &encoded(&[0, 0, 0, 1, UNKNOWN, 0])];
    let (sandbox, _) =
        Forgery::of("compute").before("vkCreateInstance", &[call("vkCreateInstance", &arguments.concat())]);
    assert!(sandbox.vkscope("calls FILE").succeed().stdout.contains("VK_LAYER_VKSCOPE_counting"));
    sandbox.vkscope("replay FILE").counted_into("counts.json").env_remove("VK_INSTANCE_LAYERS").succeed();
    assert_eq!(sandbox.entries(), [CAPTURE]);
    sandbox.vkscope("replay FILE").counted_into("counts.json").succeed();
    assert_eq!(sandbox.entries(), ["counts.json", CAPTURE]);
}

/// A driver maps a descriptor that it imports, and closes it.
#[test]
fn a_descriptor_that_a_capture_names_is_left_alone() {
    const IMPORT_MEMORY_FD_INFO: usize = 1_000_074_000;
    const STDOUT: usize = 1;
    let forgery = Forgery::of("compute");
    let (device, fence) = (forgery.id("vkCreateFence", "/device"), forgery.id("vkCreateFence", "/pFence"));
    let memory = encoded(&[device, 1, 1, 2 * IMPORT_MEMORY_FD_INFO, 1, 2 * STDOUT, 4096, 0, 0, 1, UNKNOWN, 0]);
    let fence = encoded(&[device, 1, 0, fence, 0, 1, 2 * STDOUT, 0]);
    let write = Record::MemoryWrite { memory: UNKNOWN as u64, offset: 0, data: b"harm" };
    let records = [call("vkAllocateMemory", &memory), write, call("vkImportFenceFdKHR", &fence)];
    let (sandbox, _) = forgery.before("vkQueueSubmit", &records);
    let out = fs::File::options().create_new(true).read(true).write(true).open(sandbox.path("out")).unwrap();
    sandbox.vkscope("replay FILE --json").stdout(out).succeed();
    let printed: Value = serde_json::from_slice(&fs::read(sandbox.path("out")).unwrap()).unwrap();
    assert_eq!(printed["frames"], 1);
}

#[test]
fn changed_arguments_end_in_an_answer_or_an_error() {
    let (names, mut failures) = (Scene::small(), Vec::new());
    for (trial, random) in trials(8).enumerate() {
        let (name, sandbox) = mutated(&names, random, 2);
        let job = ["replay FILE", "dump FILE -o dump --raw", "trim FILE -o cut.vkcap --submits last"][trial % 3];
        let line = &format!("{job} --timeout 5");
        let ran = sandbox.limited("-d 4000000 -f 1000000", line).stdout(Stdio::null()).run();
        let error = ran.stderr.lines().find(|line| line.starts_with("error: "));
        // This may be the driver, in a call of our own, or may be us.
        if ran.stderr.contains("the replay crashed") {
            println!("look at {}: {line}: {}", kept(&sandbox, name, trial), ran.stderr);
        }
        if !matches!((ran.status.code(), error), (Some(0), _) | (Some(2 | 3), Some(_))) {
            failures.push(format!("{}: {line}: {ran:?}", kept(&sandbox, name, trial)));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_dump_or_a_baseline_whose_file_has_no_end_is_refused() {
    let files =
        ["packed/manifest.json", "packed/pack/index.js", "packed/pack/000000.js", "baselines/mesa-llvmpipe/index.json"];
    for file in files {
        let sandbox = copy_of_frozen();
        fs::remove_file(sandbox.path(file)).unwrap();
        std::os::unix::fs::symlink("/dev/zero", sandbox.path(file)).unwrap();
        let line = if file.starts_with("packed") { "unpack packed" } else { "test ." };
        sandbox.limited("-d 1000000", line).fail(2, "it is not a regular file");
    }
}
