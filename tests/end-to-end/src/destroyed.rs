//! A command buffer that leads to a destroyed object is refused, with the object named, and the driver never sees it.

use std::collections::BTreeSet;

use vkscope_capture_format::Record;

use crate::harness::*;

/// The commands that end an object which a draw needs, with the argument that names it.
const ENDINGS: [(&str, &str); 8] = [
    ("vkDestroyBuffer", "buffer"),
    ("vkDestroyFramebuffer", "framebuffer"),
    ("vkDestroyImage", "image"),
    ("vkDestroyImageView", "imageView"),
    ("vkDestroyPipeline", "pipeline"),
    ("vkDestroyRenderPass", "renderPass"),
    ("vkDestroySampler", "sampler"),
    ("vkFreeMemory", "memory"),
];

/// Destroys each object of the scene in turn, just before the submit of its first draw, and returns the commands with
/// which that was refused. That submit needs all of them.
fn refusals(name: &str) -> BTreeSet<&'static str> {
    let scene = Scene::captured(name);
    let log = scene.sandbox().without_driver("calls FILE --json").succeed().stdout;
    let calls = Vec::from_iter(log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let mut from_draw = calls.iter().skip_while(|call| call["command"] != "vkCmdDraw");
    let submit = number(&from_draw.find(|call| call["command"] == "vkQueueSubmit").unwrap()["call"]);
    let mut refused = BTreeSet::new();
    for ending in calls.iter().filter(|call| number(&call["call"]) > submit) {
        let Some(&(command, argument)) = ENDINGS.iter().find(|(command, _)| ending["command"] == *command) else {
            continue;
        };
        let (sandbox, id) = (scene.sandbox(), number(&ending["arguments"][argument]));
        let arguments = encoded(&[number(&ending["arguments"]["device"]), id, 0]);
        copy_records(&sandbox.path(CAPTURE), |index, record, writer| {
            if index.0 as usize == submit && matches!(record, Record::Call { .. }) {
                writer.append(&call(command, &arguments), &[]).unwrap();
            }
            writer.append(&record, &[]).unwrap();
        });
        for line in ["replay FILE", "dump FILE -o dump --no-page"] {
            let ran = sandbox.vkscope(line).run();
            let names_it = ran.stderr.split([' ', ',', '\n']).any(|word| word == id.to_string());
            assert!(ran.status.code() == Some(2) && names_it, "{line} of {name} after {command}({id}): {ran:#?}");
            refused.insert(command);
        }
    }
    refused
}

#[test]
fn no_destroyed_object_reaches_the_driver() {
    assert_eq!(refusals("sampling"), ENDINGS.map(|(command, _)| command).into());
}
