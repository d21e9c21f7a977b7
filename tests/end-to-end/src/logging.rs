//! What `-v` and `RUST_LOG` print.

use crate::harness::*;

const PHASES: [&str; 4] = ["plan the dump", "create a device", "play the calls{round=1}", "write the manifest"];

#[test]
fn verbose_tells_the_time_of_each_phase_and_the_filter_variable_chooses_among_them() {
    let sandbox = Scene::captured("compute").sandbox();
    let phases = |options: &str, filter: &str| {
        let said = sandbox.vkscope(&format!("dump FILE -o dump {options}")).env("RUST_LOG", filter).succeed().stderr;
        let is_timed = |phase: &&str| said.lines().any(|line| line.contains(&format!("{phase}: close time.busy=")));
        Vec::from_iter(PHASES.into_iter().filter(is_timed))
    };
    assert_eq!(phases("", ""), [""; 0]);
    assert_eq!(phases("-v", ""), PHASES);
    assert_eq!(phases("", "vkscope_replay=debug"), PHASES[1..3]);
}

#[test]
fn verbose_reaches_the_workers_of_a_diff() {
    let sandbox = Scene::captured("compute").sandbox();
    let is_timed = |line| sandbox.vkscope(line).succeed().stderr.contains("create a device: close time.busy=");
    assert_eq!(["diff FILE", "diff FILE -v"].map(is_timed), [false, true]);
}
