//! Comparisons over a folder of modules that is not in the repository; `docs/shaders.md` has the command.

use std::process::Command;

use serde_json::Value;

use crate::common::tally;
use crate::compile::interface;
use crate::spirv_reflect_oracle::{ours, theirs};

#[test]
#[ignore = "needs SPIRV_CORPUS"]
fn corpus_agrees_with_spirv_reflect() {
    const REJECTED: i32 = 3;
    // Each module gets a process of its own, which spirv-reflect is free to abort.
    if let Some(path) = std::env::var_os("SPIRV_CORPUS_MODULE") {
        let code = std::fs::read(path).unwrap();
        return assert_eq!(ours(&code), theirs(&code).unwrap_or_else(|_| std::process::exit(REJECTED)));
    }
    tally("spirv-reflect", |path| {
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args(["--ignored", "corpus_agrees_with_spirv_reflect"]).env("SPIRV_CORPUS_MODULE", path);
        match child.output().unwrap().status.code() {
            Some(0) => "agrees",
            Some(REJECTED) => "rejects",
            Some(_) => "differs",
            None => "aborts",
        }
    });
}

#[test]
#[ignore = "needs SPIRV_CORPUS and spirv-cross"]
fn corpus_agrees_with_spirv_cross() {
    tally("spirv-cross", |path| {
        let interface = interface(&std::fs::read(path).unwrap());
        let output = Command::new("spirv-cross").arg(path).arg("--reflect").output().unwrap();
        let Ok(Value::Object(report)) = serde_json::from_slice(&output.stdout) else { return "rejects" };
        let list = |key: &str| report.get(key).and_then(Value::as_array).into_iter().flatten();
        let resources: Vec<_> = report.keys().flat_map(|key| list(key)).filter(|it| it["binding"].is_u64()).collect();

        // From SPIR-V 1.4 on it leaves out what the entry point does not list, which cannot be used.
        let nothing_extra = interface
            .descriptors
            .iter()
            .all(|ours| !ours.used || resources.iter().any(|theirs| is_same_descriptor(ours, theirs)));
        let nothing_missing =
            resources.iter().all(|theirs| interface.descriptors.iter().any(|ours| is_same_descriptor(ours, theirs)));
        let located = |key| list(key).filter_map(|variable| variable["location"].as_u64());
        let inputs =
            located("inputs").all(|at| interface.input_locations.iter().any(|it| u64::from(it.location) == at));
        let outputs = located("outputs").all(|at| interface.outputs.iter().any(|it| u64::from(it.location) == at));
        let push_constants = match &interface.push_constants {
            Some(block) => !block.used || list("push_constants").count() > 0,
            None => list("push_constants").count() == 0,
        };
        if nothing_extra && nothing_missing && inputs && outputs && push_constants { "agrees" } else { "differs" }
    });
}

fn is_same_descriptor(ours: &vkscope_spirv::Descriptor, theirs: &Value) -> bool {
    let lengths = theirs["array"].as_array().into_iter().flatten();
    let count: u64 = lengths.map(|length| length.as_u64().unwrap()).product();
    // For a specialized length it gives the constant's id, and for a block the name of its type.
    let is_specialized = theirs["array_size_is_literal"].as_array().is_some_and(|all| all.contains(&false.into()));
    let is_block = theirs.get("block_size").is_some();
    theirs["set"].as_u64().unwrap_or(0) == u64::from(ours.set)
        && theirs["binding"] == ours.binding
        && (is_specialized || count == u64::from(ours.count.unwrap_or(0)))
        && (is_block || ours.name.as_ref().is_none_or(|name| theirs["name"] == **name))
        && !(ours.written && theirs["readonly"] == true)
        && !(ours.read && theirs["writeonly"] == true)
}
