//! Writes of the host and of the device to the same mapped memory.
//!
//! Each program checks its own results by arithmetic, so it fails under a layer that loses a write on its way to the
//! other side. Its files then say what a replay must compute.

use std::os::unix::process::CommandExt;
use std::process::Command;

use vkscope_capture_format::Record;

use crate::harness::*;
use crate::hashes::{assert_matches_its_hashes, capture_command, picked};

/// Has the kernel refuse `userfaultfd`, as a container's default profile does.
fn deny_userfaultfd(command: &mut Command) -> &mut Command {
    let instruction = |code: u32, k: u32, jf| libc::sock_filter { code: code as u16, jt: 0, jf, k };
    let mut filter = [
        instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        instruction(libc::BPF_JMP | libc::BPF_JEQ | libc::BPF_K, libc::SYS_userfaultfd as u32, 1),
        instruction(libc::BPF_RET | libc::BPF_K, libc::SECCOMP_RET_ERRNO | libc::EPERM as u32, 0),
        instruction(libc::BPF_RET | libc::BPF_K, libc::SECCOMP_RET_ALLOW, 0),
    ];
    // SAFETY: the closure makes only system calls, and the filter outlives them.
    unsafe {
        command.pre_exec(move || {
            let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_mut_ptr() };
            let is_set = libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0
                && libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER, &raw const program) == 0;
            if is_set { Ok(()) } else { Err(std::io::Error::last_os_error()) }
        })
    }
}

#[track_caller]
pub fn assert_replays_the_files(sandbox: &Sandbox, what: &str) {
    let files = sandbox.files("out");
    assert!(!files.is_empty());
    for (file, expected) in files.iter().filter_map(|(file, bytes)| Some((file.strip_suffix(".raw")?, bytes))) {
        sandbox.vkscope(&format!("read FILE {file} -o replayed.raw --timeout 60")).succeed();
        assert_same_bytes(&std::fs::read(sandbox.path("replayed.raw")).unwrap(), expected, &format!("{what}: {file}"));
    }
}

/// Whole and from a later submit to the end, each with and without `userfaultfd`.
fn check(program: &str) {
    for options in ["", "--submits 3-last"] {
        for is_denied in [false, true] {
            let sandbox = Sandbox::new();
            let mut command = capture_command(&sandbox, options, &format!("{program} --frames 4"));
            if is_denied { deny_userfaultfd(&mut command) } else { &mut command }.succeed();
            assert_replays_the_files(&sandbox, &format!("{program} {options}, denied: {is_denied}"));
        }
    }
}

#[test]
fn threads_write_beside_a_shader_that_stores_through_an_address() {
    check("both-sides-address");
}

#[test]
fn threads_write_the_other_bytes_of_the_words_that_a_shader_stores_to() {
    check("both-sides-bytes");
}

#[test]
fn threads_write_beside_a_shader_that_stores_through_a_bindless_array() {
    if !cannot_run("both-sides-bindless") {
        check("both-sides-bindless");
    }
}

#[test]
fn threads_write_beside_a_shader_that_stores_through_a_descriptor_buffer() {
    if !cannot_run("both-sides-descriptor-buffer") {
        check("both-sides-descriptor-buffer");
    }
}

#[test]
fn a_program_may_poll_its_memory_and_read_a_file_into_it() {
    check("polling");
}

#[test]
fn a_program_may_poll_the_availability_of_a_query() {
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "", "polling-query --frames 4").succeed();
    assert_replays_the_files(&sandbox, "polling-query");
}

#[test]
fn memory_from_a_host_pointer_is_followed_both_ways() {
    check("host-pointer");
}

#[test]
fn bytes_that_an_image_overwrote_can_be_written_again() {
    let sandbox = Sandbox::new();
    capture_command(&sandbox, "--hashes", "reclaimed").succeed();
    assert_replays_the_files(&sandbox, "reclaimed");
    assert_matches_its_hashes(&sandbox, CAPTURE, "reclaimed");
}

#[test]
fn both_sides_may_write_memory_that_has_no_cache() {
    let sandbox = Sandbox::new().on_discrete_gpu();
    capture_command(&sandbox, "", "both-sides-address").succeed();
    assert_replays_the_files(&sandbox, "on a discrete GPU");
}

#[test]
fn a_program_goes_on_undisturbed_after_its_capture_has_ended() {
    for program in ["both-sides-address", "polling", "host-pointer"] {
        let sandbox = Sandbox::new();
        capture_command(&sandbox, "--submits 2", &format!("{program} --frames 6")).succeed();
        assert_same_files(&sandbox.files("out"), &Scene::native(&format!("{program} --frames 6")));
    }
}

#[test]
fn what_the_shader_stores_is_not_in_the_capture() {
    for program in ["both-sides-address", "both-sides-after-alias"] {
        let sandbox = Sandbox::new();
        capture_command(&sandbox, "", program).succeed();
        // The first word of each 16 bytes is a sum. Those are logged only as the zeros that they start as.
        let sums = picked(&sandbox, CAPTURE, |record| {
            let Record::MemoryWrite { offset, data, .. } = record else { return None };
            let placed = (offset..).zip(data).filter(|(at, _)| at % 16 < 4);
            Some(placed.filter(|(_, byte)| **byte != 0).count())
        });
        assert!(!sums.is_empty());
        assert_eq!(sums.iter().sum::<usize>(), 0, "{program}");
    }
}
