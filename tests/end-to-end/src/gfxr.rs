//! The test programs, as GFXReconstruct records them. Its files are named `.vkcap` here, since content is what counts.

use std::fs;

use crate::harness::*;
use crate::scenes::assert_ends_as;

/// Runs a scene under GFXReconstruct with these of its settings, and gives what the program wrote.
pub fn record(name: &str, settings: &[(&str, &str)]) -> (Sandbox, Files) {
    record_in(Sandbox::new(), name, settings)
}

pub fn record_in(sandbox: Sandbox, name: &str, settings: &[(&str, &str)]) -> (Sandbox, Files) {
    let mut command = sandbox.command(&binaries().programs);
    command.args([name, "out"]).env("VK_INSTANCE_LAYERS", "VK_LAYER_LUNARG_gfxreconstruct");
    for (setting, value) in [("CAPTURE_FILE", "made.gfxr"), ("LOG_LEVEL", "error")].iter().chain(settings) {
        command.env(format!("GFXRECON_{setting}"), value);
    }
    if ["cube", "resize"].contains(&name) {
        command.env("DISPLAY", display());
    }
    command.succeed();
    // It adds the frames and the time to the name.
    let made = sandbox.entries().into_iter().find(|entry| entry.ends_with(".gfxr"));
    fs::rename(sandbox.path(&made.expect("tools/setup installs gfxreconstruct")), sandbox.path(CAPTURE)).unwrap();
    let files = sandbox.files("out");
    (sandbox, files)
}

fn calls(sandbox: &Sandbox, line: &str) -> Vec<Value> {
    let listed = sandbox.without_driver(&format!("calls {line} --json")).succeed().stdout;
    listed.lines().map(|call| serde_json::from_str(call).unwrap()).collect()
}

/// The block index and the command of each call are those that GFXReconstruct's own tool lists.
fn assert_same_calls(sandbox: &Sandbox) {
    let unpromoted = |name: &str| name.trim_end_matches("KHR").trim_end_matches("EXT").to_owned();
    sandbox.command("gfxrecon-convert").args(["--output", "calls.jsonl", CAPTURE]).succeed();
    // Not all of its lines are valid JSON.
    let listed = String::from_utf8_lossy(&fs::read(sandbox.path("calls.jsonl")).unwrap()).into_owned();
    let expected = listed.lines().filter_map(|line| {
        let (index, rest) = line.strip_prefix(r#"{"index":"#)?.split_once(r#","vkFunc":{"name":""#)?;
        Some((json!(index.parse::<u64>().ok()?), unpromoted(rest.split('"').next()?)))
    });
    let mut found = calls(sandbox, "FILE");
    found.sort_by_key(|call| call["block"].as_u64());
    let found = found.iter().map(|call| (call["block"].clone(), unpromoted(call["command"].as_str().unwrap())));
    assert_eq!(Vec::from_iter(found), Vec::from_iter(expected));
}

macro_rules! scenes {
    ($($scene:ident),*) => {
        mod ends_as_the_program_did {
            $(#[test]
            fn $scene() {
                super::assert_replays(&stringify!($scene).replace('_', "-"));
            })*
        }
    };
}

// GFXReconstruct 0.9.18 cannot record the others, or they add nothing to these.
scenes! {
    addresses, aliased_images, all_dynamic_state, compute, descriptor_indexing, descriptors, dynamic_rendering, geometry,
    imageless, memory, mesh, multisample, pipeline_libraries, queries, ray_query, ray_tracing, resize, secondaries,
    stencil, textures, two_devices
}

fn assert_replays(name: &str) {
    if !cannot_run(name) {
        let (sandbox, files) = record(name, &[]);
        assert_ends_as(&sandbox, name, &files);
    }
}

#[test]
fn every_compression_is_read() {
    for compression in ["NONE", "LZ4", "ZLIB", "ZSTD"] {
        let (sandbox, files) = record("cube", &[("CAPTURE_COMPRESSION_TYPE", compression)]);
        assert_same_calls(&sandbox);
        assert_shows(&sandbox.screenshots()["frame-0003.png"], &files["frame-0003.rgba"], compression);
    }
}

#[test]
fn a_trimmed_capture_shows_its_frames() {
    let (sandbox, files) = record("cube", &[("CAPTURE_FRAMES", "2-3")]);
    assert_same_calls(&sandbox);
    let screenshots = sandbox.screenshots();
    assert_eq!(screenshots.len(), 2);
    for (picture, name) in screenshots.values().zip(["frame-0002.rgba", "frame-0003.rgba"]) {
        assert_shows(picture, &files[name], name);
    }
    assert_eq!(sandbox.vkscope("dump FILE -o dump --validate --json").succeed().json()["validation"], json!([]));
}

#[test]
fn writes_that_gfxreconstruct_misses_are_noted() {
    let (sandbox, _) = record("threads", &[]);
    assert_same_calls(&sandbox);
    assert!(sandbox.without_driver("info FILE").succeed().stdout.contains("a submit waits for a signal from the host"));
    assert_eq!(sandbox.vkscope("replay FILE --validate --json").succeed().json()["validation"], json!([]));
}

#[test]
fn fills_of_whole_mappings_replay_like_fills_of_pages() {
    let (sandbox, files) = record("compute", &[("MEMORY_TRACKING_MODE", "unassisted")]);
    assert_ends_as(&sandbox, "compute", &files);
}

#[test]
fn an_import_has_the_same_calls_and_every_command_names_the_users_file() {
    let (sandbox, _) = record("cube", &[]);
    let imported = sandbox.without_driver("import FILE -o imported.vkcap --json").succeed().json();
    assert_eq!((&imported["frames"], &imported["complete"]), (&json!(3), &json!(true)));
    assert_eq!(sandbox.entries(), ["imported.vkcap", "out", CAPTURE]);

    let all = calls(&sandbox, "FILE");
    assert_eq!(calls(&sandbox, "imported.vkcap"), all);
    assert_eq!(calls(&sandbox, "FILE --frames 2"), Vec::from_iter(all.into_iter().filter(|call| call["frame"] == 2)));
    let info = sandbox.without_driver("info FILE --json").succeed().json();
    assert_eq!(
        (&info["file"], &info["bytes"]),
        (&json!(CAPTURE), &json!(sandbox.path(CAPTURE).metadata().unwrap().len()))
    );
    assert_eq!(sandbox.without_driver("verify FILE --json").succeed().json()["file"], CAPTURE);
    sandbox.without_driver("draws FILE --frames 9").fail(2, &format!("{CAPTURE} has 3 frames"));
}

#[test]
fn a_file_that_is_cut_short_replays_with_a_warning() {
    let (sandbox, files) = record("cube", &[]);
    let whole = fs::read(sandbox.path(CAPTURE)).unwrap();
    let calls_left = calls(&sandbox, "FILE").len() - 1;
    fs::write(sandbox.path(CAPTURE), &whole[..whole.len() - 1]).unwrap();
    let loss = format!("{CAPTURE} is cut short; its whole blocks hold {calls_left} calls");
    for line in ["replay FILE --screenshots pictures", "import FILE -o imported.vkcap"] {
        assert!(sandbox.vkscope(line).succeed().stderr.contains(&format!("warning: {loss}")));
    }
    assert_shows(&sandbox.files("pictures")["frame-0003.png"], &files["frame-0003.rgba"], "the last frame");
    sandbox.without_driver("verify FILE").fail(2, &loss);
}
