//! The captures in `captures/`. An earlier vkscope made them, perhaps on another driver.

use std::fs;

use crate::harness::*;
use crate::scenes::assert_ends_as;

fn sample(name: &str) -> Sandbox {
    Sandbox::holding(&fs::read(repository().join(format!("captures/{name}.vkcap"))).unwrap())
}

#[test]
fn samples_end_as_their_programs_do_on_this_driver() {
    for name in ["compute", "cube"] {
        assert_ends_as(&sample(name), name, &Scene::captured(name).files);
    }
}

#[test]
fn the_dump_of_the_demo_shows_the_last_frame() {
    let sandbox = sample("cube");
    let dump = sandbox.dump("");
    let png = dump.contents(dump.shader_draws()[5].output("color"));
    assert_shows(&png, &Scene::captured("cube").files["frame-0003.rgba"], "the last draw");
}

#[test]
fn samples_hold_no_path_of_the_machine_that_made_them() {
    for name in ["compute", "cube"] {
        let capture = vkscope_capture_format::Capture::open(sample(name).path(CAPTURE)).unwrap();
        assert_eq!(capture.summary().header.command_line, ["./programs", name, "out"]);
    }
}
