//! Damaged bytes give an error or a call that can be read, and never a panic.

use vkscope_registry::{Arena, Call, Command};

use crate::random_call;

fn read(command: u32, bytes: &[u8]) -> bool {
    Call::decode(command, bytes, &Arena::default()).map(|call| serde_json::to_string(&call).expect("JSON")).is_ok()
}

#[test]
fn changed_bytes_never_panic() {
    // 251 to 253 start the longer encodings of a number, so they make huge lengths.
    const TELLING: [u8; 8] = [0, 1, 2, 127, 251, 252, 253, 255];
    let mut random = fastrand::Rng::with_seed(9);
    for original in random_call::all(9) {
        let sound = original.encode();
        for _ in 0..16 {
            let mut bytes = sound.clone();
            for _ in 0..random.usize(1..=3) {
                let at = random.usize(..bytes.len());
                match random.u8(..3) {
                    0 => bytes[at] = random.u8(..),
                    1 => bytes[at] = TELLING[random.usize(..TELLING.len())],
                    _ => bytes.insert(at, random.u8(..)),
                }
            }
            read(original.command.id, &bytes);
        }
        read(random.u32(..=Command::id_limit() as u32), &sound);
    }
}

#[test]
fn a_call_that_is_cut_short_or_runs_on_is_refused() {
    let mut random = fastrand::Rng::with_seed(10);
    for original in random_call::all(10) {
        let (bytes, command) = (original.encode(), original.command);
        assert!(!read(command.id, &bytes[..random.usize(..bytes.len())]), "{}", command.name);
        assert!(!read(command.id, &[&bytes[..], &[0]].concat()), "{}", command.name);
    }
}
