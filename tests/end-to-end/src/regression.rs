//! `vkscope test` and `vkscope diff`. Each fault is put into a known draw, by editing a capture or through the
//! altering layer, so the right answer follows from the scene's source.

mod blame;
mod budgets;
mod diff;
mod reduce;
mod reports;
mod runner;
mod suites;
mod tolerances;
mod workloads;

use std::fs;
use std::process::Command;

use vkscope_capture_format::CallIndex;

use crate::harness::*;

const SUITE: &str = "suite.toml";

/// The colours of the cubes that are the third, fourth and sixth draws with shaders in each frame of `cube`.
const BLUE: [f32; 4] = [0.3, 0.62, 1.0, 1.0];
const GREEN: [f32; 4] = [0.35, 0.9, 0.55, 1.0];
const PURPLE: [f32; 4] = [0.8, 0.55, 1.0, 1.0];
const RED: [f32; 4] = [0.9, 0.1, 0.1, 1.0];

fn sample(name: &str) -> Vec<u8> {
    fs::read(repository().join(format!("captures/{name}.vkcap"))).unwrap()
}

/// A suite of one test, `scene`, which has `keys`.
fn suite(capture: &[u8], keys: &str) -> Sandbox {
    let sandbox = Sandbox::holding(capture);
    set_keys(&sandbox, keys);
    sandbox
}

fn set_keys(sandbox: &Sandbox, keys: &str) {
    fs::write(sandbox.path(SUITE), format!("[defaults]\nretries = 0\n[[test]]\ncapture = '{CAPTURE}'\n{keys}"))
        .unwrap();
}

fn blessed(name: &str, keys: &str) -> Sandbox {
    let sandbox = suite(&sample(name), keys);
    sandbox.vkscope("test . --bless").succeed();
    sandbox
}

trait Tests {
    /// The JSON of the tests. The exit code must agree with it.
    fn tests(&mut self) -> Vec<Value>;

    fn only_test(&mut self) -> Value {
        let [test] = self.tests().try_into().unwrap();
        test
    }
}

impl Tests for Command {
    #[track_caller]
    fn tests(&mut self) -> Vec<Value> {
        let ran = self.arg("--json").run();
        assert!(matches!(ran.status.code(), Some(0 | 1)), "{ran:#?}");
        let tests = ran.json()["tests"].as_array().unwrap().clone();
        assert_eq!(ran.status.success(), tests.iter().all(|test| test["is_failure"] == false), "{ran:#?}");
        tests
    }
}

/// A command that puts side B above the altering layer.
fn under(fault: &str) -> String {
    format!("env{}", String::from_iter(altering(fault).iter().map(|(name, value)| format!(" '{name}={value}'"))))
}

fn floats(numbers: &[f32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

/// Replaces `old` all through the call or memory write that has `earlier` others with it before it.
#[track_caller]
fn replace(sandbox: &Sandbox, old: &[u8], new: &[u8], earlier: usize) {
    let mut seen = 0;
    edit_records(&sandbox.path(CAPTURE), |_, bytes| {
        let places = Vec::from_iter((0..bytes.len()).filter(|&at| bytes[at..].starts_with(old)));
        places.iter().filter(|_| seen == earlier).for_each(|&at| bytes[at..][..new.len()].copy_from_slice(new));
        seen += usize::from(!places.is_empty());
        true
    });
    assert!(seen > earlier, "the capture has {old:?} only {seen} times");
}

/// The frame, index and call of the `number`th draw with shaders in a frame.
fn shader_draw(sandbox: &Sandbox, frame: u32, number: usize) -> [Value; 3] {
    place(
        &sandbox.draws(&format!("--frames {frame}")).into_iter().filter(Draw::runs_shaders).nth(number - 1).unwrap().0,
    )
}

fn place(draw: &Value) -> [Value; 3] {
    ["frame", "index", "call"].map(|key| draw[key].clone())
}

/// As `KIND NAME: DIFFERENCE`.
fn changes(of: &Value) -> Vec<String> {
    let spell = |it: &Value| ["kind", "name", "difference"].map(|key| it[key].as_str().unwrap().to_owned());
    let changes = of["changes"].as_array().unwrap().iter().map(spell);
    changes.map(|[kind, name, difference]| format!("{kind} {name}: {difference}")).collect()
}

#[track_caller]
fn assert_blames(test: &Value, draw: &[Value; 3], cause: &str) {
    let blame = &test["blame"];
    assert!(
        test["status"] == "failed" && place(&blame["draw"]) == *draw && blame["cause"] == cause,
        "{draw:?} {test:#}"
    );
}

#[track_caller]
fn assert_mentions(value: &Value, text: &str) {
    assert!(value.to_string().contains(text), "no \"{text}\" in {value:#}");
}
