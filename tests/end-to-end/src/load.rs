//! Many threads, many frames and many bytes. `VKSCOPE_TEST_FULL_LOAD` gives them their full size.

use std::fs::{self, File};
use std::io::{BufReader, Read};

use crate::harness::*;

fn sized(quick: usize, full: usize) -> usize {
    if std::env::var_os("VKSCOPE_TEST_FULL_LOAD").is_some() { full } else { quick }
}

/// Unlike a scene's, this capture stays on disk.
fn captured(options: &str, line: &str) -> (Sandbox, Files) {
    let sandbox = Sandbox::new();
    let mut command = sandbox.vkscope(&format!("capture -o FILE {options} --"));
    let ran = command.arg(&binaries().programs).args(line.split(' ')).env("DISPLAY", display()).succeed();
    print!("{}", ran.stderr);
    let files = sandbox.files("out");
    (sandbox, files)
}

fn numbers(text: &[u8]) -> Vec<usize> {
    str::from_utf8(text).unwrap().split(' ').map(|number| number.parse().unwrap()).collect()
}

#[test]
fn every_round_of_sixteen_threads_replays_to_what_the_program_read() {
    let (sandbox, files) = captured("--hashes", &format!("crowd out --seconds {}", sized(2, 600)));
    let rounds = numbers(&files["rounds.txt"])[0];
    let replayed = sandbox.vkscope("replay FILE --check-hashes --json").succeed().json();
    println!("{rounds} rounds: {replayed}");
    assert_eq!(number(&replayed["draws"]), rounds);
    assert_eq!(number(&replayed["hashes"]["memory_ranges"]), rounds);
}

#[test]
fn ten_times_the_frames_take_no_more_memory() {
    let frames = sized(2_000, 100_000);
    let [short, long] = [frames / 10, frames].map(|frames| {
        let (sandbox, files) = captured("", &format!("marathon out --frames {frames}"));
        let replayed = sandbox.vkscope("replay FILE --json").counted_into("counts.json").succeed().json();
        assert_eq!(number(&replayed["frames"]), frames);
        let dump = sandbox.dump("--raw --kind color");
        let colour = dump.contents(&dump.shader_draws()[0].list("outputs")[0]);
        assert_same_bytes(&colour, &files["color.raw"], "the last frame");
        let counts: Value = serde_json::from_slice(&fs::read(sandbox.path("counts.json")).unwrap()).unwrap();
        [numbers(&files["peaks.txt"]), vec![number(&counts["peak_resident_bytes"]) >> 10]].concat()
    });
    println!("KiB of the program, the capture and the replay: {short:?}, then {long:?}");
    // A short run has not yet touched all of the ring, of 16 MiB, and of a chunk, of 4.
    let slack = sized(8 << 10, 20 << 10);
    assert!(short.iter().zip(&long).all(|(short, long)| *long < short + slack), "{short:?} {long:?}");
}

/// Lavapipe makes no buffer of 4,096 MiB.
#[test]
fn a_buffer_that_ends_beyond_4_gib_of_its_memory_comes_back_whole() {
    let mebibytes = sized(65, 4095);
    let (sandbox, files) = captured("", &format!("huge out --mebibytes {mebibytes}"));
    assert!(sandbox.path(CAPTURE).metadata().unwrap().len() > (mebibytes as u64) << 20);
    sandbox.vkscope("verify FILE").succeed();
    let dump = sandbox.dump("--raw --outputs");
    assert_same_bytes(&dump.contents(&dump.draws[0].list("outputs")[0]), &files["tail.raw"], "the tail");

    sandbox.vkscope("read FILE huge -o huge.bin").succeed();
    let (mut read, mut state) = (BufReader::new(File::open(sandbox.path("huge.bin")).unwrap()), 1_u64);
    let mut piece = vec![0; 1 << 20];
    for mebibyte in 0..mebibytes {
        read.read_exact(&mut piece).unwrap();
        for word in piece.as_chunks().0 {
            state ^= state << 13;
            state ^= state >> 7;
            state ^= state << 17;
            assert!(u64::from_le_bytes(*word) == state, "MiB {mebibyte}");
        }
    }
    assert_eq!(read.read(&mut piece).unwrap(), 0);
}
