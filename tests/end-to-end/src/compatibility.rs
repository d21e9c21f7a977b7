//! What the first release stored still opens, and what it printed and accepted is still there.

use std::collections::BTreeSet;
use std::fs;

use crate::harness::*;

pub fn copy_of_frozen() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.command("cp").arg("-r").arg(frozen().join(".")).arg(".").succeed();
    let (programs, out) = (binaries().programs.to_str().unwrap(), sandbox.path("out"));
    sandbox.with("PROGRAMS", programs).with("OUT", out.to_str().unwrap())
}

#[test]
fn captures_replay_to_what_their_programs_read_back() {
    let sandbox = copy_of_frozen();
    let readback = sandbox.files("readback");
    for (name, frame) in [("descriptors", 1), ("carry-over", 1), ("trails", 2)] {
        sandbox.vkscope(&format!("verify {name}.vkcap")).succeed();
        sandbox.vkscope(&format!("replay {name}.vkcap --screenshots {name}")).succeed();
        assert_shows(&sandbox.files(name)[&format!("frame-000{frame}.png")], &readback[&format!("{name}.rgba")], name);
    }
    sandbox.vkscope("replay carry-over.vkcap --check-hashes").succeed();
    sandbox.vkscope("replay trails.vkcap --check-hashes").succeed();
    sandbox.vkscope("read compute.vkcap values -o values.raw").succeed();
    assert_same_bytes(&fs::read(sandbox.path("values.raw")).unwrap(), &readback["compute-values.raw"], "values");
}

#[test]
fn a_capture_of_version_2_replays_to_what_its_program_read_back() {
    let (sandbox, folder) = (Sandbox::new(), frozen().with_file_name("version-2"));
    fs::copy(folder.join("both-sides.vkcap"), sandbox.path(CAPTURE)).unwrap();
    sandbox.vkscope("read FILE cells -o cells.raw").succeed();
    let expected = fs::read(folder.join("both-sides-cells.raw")).unwrap();
    assert_same_bytes(&fs::read(sandbox.path("cells.raw")).unwrap(), &expected, "cells");
}

#[test]
fn dumps_open_unpack_and_can_be_replaced() {
    let sandbox = copy_of_frozen();
    sandbox.vkscope("unpack packed").succeed();
    let [plain, unpacked] = ["dump", "packed"].map(|folder| Dump::open(sandbox.path(folder)));
    let colour = |dump: &Dump, draw: usize| dump.contents(&dump.draws[draw].list("outputs")[0]);
    assert_same_bytes(&colour(&unpacked, 1), &colour(&plain, 0), "the colour after draw 4");
    for folder in ["dump", "packed"] {
        let anew = sandbox.vkscope(&format!("dump descriptors.vkcap --raw --draws 4 -o {folder}")).succeed();
        assert_same_bytes(&colour(&Dump::open(sandbox.path(folder)), 0), &colour(&plain, 0), &anew.stdout);
    }
}

#[test]
fn a_dump_of_version_2_unpacks_to_what_its_program_read_back() {
    let (sandbox, folder) = (Sandbox::new(), frozen().with_file_name("version-2"));
    sandbox.command("cp").arg("-r").arg(folder.join("part")).arg(".").succeed();
    sandbox.vkscope("unpack part").succeed();
    let dump = Dump::open(sandbox.path("part"));
    assert_eq!([&dump.manifest["version"], &dump.draws[0]["part"]], [2, 1]);
    assert_same_bytes(
        &dump.contents(dump.draws[0].output("color")),
        &fs::read(folder.join("part-color.raw")).unwrap(),
        "color",
    );
}

#[test]
fn the_suite_passes_on_its_baselines_and_they_still_name_a_draw() {
    let sandbox = copy_of_frozen();
    assert_eq!(sandbox.vkscope("test . --json").succeed().json()["summary"], "4 passed");
    let failed = sandbox.vkscope("test . --json --filter descriptors").altered("skip:vkCmdDraw:2").run().json();
    let blame = &failed["tests"][0]["blame"];
    assert_eq!((&blame["draw"]["index"], &blame["cause"]), (&json!(4), &json!("driver")), "{failed:#}");
    assert!(blame["measure"]["differing"].as_u64() > Some(0), "the draw's pixels were not read: {blame:#}");
}

/// Each line of the file must be among `found`. `VKSCOPE_TEST_PROMISE` adds the others to it.
fn assert_kept(file: &str, found: &BTreeSet<String>) {
    let path = repository().join("tests/compatibility").join(file);
    let promised = BTreeSet::from_iter(fs::read_to_string(&path).unwrap().lines().map(String::from));
    if std::env::var_os("VKSCOPE_TEST_PROMISE").is_some() {
        return fs::write(path, String::from_iter(promised.union(found).map(|line| format!("{line}\n")))).unwrap();
    }
    assert!(!promised.is_empty());
    assert_eq!(Vec::from_iter(promised.difference(found)), [""; 0], "gone from {file}; see the README beside it");
}

#[test]
fn no_command_or_flag_is_gone() {
    let sandbox = Sandbox::new();
    let help = |command: &str| sandbox.vkscope(&format!("{command} -h")).succeed().stdout;
    let top = help("");
    let commands =
        top.lines().skip_while(|line| *line != "Commands:").skip(1).map_while(|it| it.split_whitespace().next());
    let mut found = BTreeSet::new();
    for command in commands.filter(|command| *command != "help") {
        let text = help(command);
        for line in text.lines().map(str::trim).filter(|line| line.starts_with('-')) {
            let flags =
                line.split([' ', ',', '[']).filter(|word| !word.is_empty()).take_while(|it| it.starts_with('-'));
            found.extend(flags.map(|flag| format!("{command} {}", flag.trim_end_matches('.'))));
        }
    }
    assert_kept("flags.txt", &found);
}

fn add_fields(path: &str, value: &Value, found: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(fields) => {
            return fields.iter().for_each(|(key, value)| add_fields(&format!("{path}.{key}"), value, found));
        }
        Value::Array(items) => return items.iter().for_each(|item| add_fields(&format!("{path}[]"), item, found)),
        Value::Null => "",
        Value::Bool(_) => ": boolean",
        Value::Number(_) => ": number",
        Value::String(_) => ": string",
    };
    found.extend([path.to_owned(), format!("{path}{kind}")]);
}

#[test]
fn no_json_field_is_gone_or_has_another_type() {
    const LINES: [&str; 31] = [
        "info trails.vkcap --device",
        "info titled.capture-0001.vkcap",
        "verify trails.vkcap",
        "calls compute.vkcap",
        "draws descriptors.vkcap",
        "draws compute.vkcap",
        "draws carry-over.vkcap --frames all",
        "draws trails.vkcap",
        "draws compute.vkcap --replay",
        "resources descriptors.vkcap --usage",
        "shader descriptors.vkcap",
        "shader descriptors.vkcap --draw 4",
        "shader compute.vkcap --draw 2",
        "replay trails.vkcap --check-hashes --validate --loop 2",
        "dump descriptors.vkcap -o anew --dry-run",
        "dump descriptors.vkcap -o anew",
        "unpack packed",
        "read descriptors.vkcap color -o color.bin",
        "read compute.vkcap values --as uint",
        "trim trails.vkcap --frames 2 -o cut.vkcap",
        "test . --filter imported",
        "diff descriptors.vkcap --skip-draws 4",
        "diff descriptors.vkcap descriptors.vkcap",
        "profile descriptors.vkcap",
        "profile descriptors.vkcap --shaders",
        "pixel descriptors.vkcap 48 32",
        "pixel descriptors.vkcap 48 32 --follow",
        "debug descriptors.vkcap --draw 5 --vertex 0",
        "find descriptors.vkcap --outside 0,0.1",
        "overdraw descriptors.vkcap -o heat.png",
        "doctor",
    ];
    let (sandbox, mut found) = (copy_of_frozen(), BTreeSet::new());
    let mut titled = sandbox.vkscope("capture -o titled.vkcap --on-demand=app --");
    titled.arg(regions_program()).args(["start", "title=a", "step", "end"]).succeed();
    for line in LINES {
        let ran = sandbox.vkscope(line).arg("--json").run();
        assert!(matches!(ran.status.code(), Some(0 | 1)), "{line}: {ran:?}");
        for document in serde_json::Deserializer::from_str(&ran.stdout).into_iter() {
            add_fields(line.split(' ').next().unwrap(), &document.unwrap(), &mut found);
        }
    }
    let with_addresses = Scene::captured("addresses").sandbox().vkscope("replay FILE --json").succeed().json();
    add_fields("replay.addresses", &with_addresses["addresses"], &mut found);
    add_fields("manifest", &Dump::open(sandbox.path("anew")).manifest, &mut found);
    // Arguments have the specification's names, and these lists depend on what is installed.
    found.retain(|line| ![".arguments.", "call_counts.", "doctor.layers[]"].iter().any(|part| line.contains(part)));
    if std::env::var_os("VKSCOPE_TEST_PROMISE").is_some() {
        let typed = BTreeSet::from_iter(found.iter().filter_map(|line| Some(line.split_once(':')?.0.to_owned())));
        found.retain(|line| !typed.contains(line));
    }
    assert_kept("json-fields.txt", &found);
}
