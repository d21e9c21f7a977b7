//! The quick form of `tools/fuzz`: each target on seeded changes to sound inputs.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use vkscope_capture_format::{Capture, Record};
use vkscope_fuzz::{Mutator, TARGETS};

use crate::gfxr;
use crate::harness::*;

/// These cover the snapshot's records too.
fn captures() -> Vec<Vec<u8>> {
    let stored = read_files(&frozen()).into_iter().filter(|(name, _)| name.ends_with(".vkcap"));
    let captured = Scene::small().into_iter().map(|name| Scene::captured(&name).capture.clone());
    stored.map(|(_, bytes)| bytes).chain(captured).collect()
}

fn calls() -> BTreeSet<Vec<u8>> {
    let mut calls = BTreeSet::new();
    for capture in captures() {
        let mut records = Capture::open(Sandbox::holding(&capture).path(CAPTURE)).unwrap().records();
        while let Some((_, record)) = records.next().unwrap() {
            if let Record::Call { command, arguments, .. } = record {
                calls.insert([&(command as u16).to_le_bytes(), arguments].concat());
            }
        }
    }
    calls
}

fn shaders() -> Vec<Vec<u8>> {
    let code_of = |call: &Vec<u8>| {
        let (command, arena) = (u16::from_le_bytes([call[0], call[1]]).into(), Default::default());
        match vkscope_registry::Call::decode(command, &call[2..], &arena).unwrap().args() {
            vkscope_registry::Args::CreateShaderModule(it) => Some(it.create_info.get()?.code.get().to_vec()),
            _ => None,
        }
    };
    BTreeSet::from_iter(calls().iter().filter_map(code_of)).into_iter().collect()
}

fn gfxr_files() -> Vec<Vec<u8>> {
    let file = |scene, settings: &[_]| fs::read(gfxr::record(scene, settings).0.path(CAPTURE)).unwrap();
    let (plain, trimmed) = (("CAPTURE_COMPRESSION_TYPE", "NONE"), ("CAPTURE_FRAMES", "2"));
    vec![file("descriptors", &[plain]), file("compute", &[]), file("resize", &[plain, trimmed])]
}

fn suites_and_baselines() -> Vec<Vec<u8>> {
    let family = frozen().join("baselines/mesa-llvmpipe");
    let index: Value = serde_json::from_slice(&fs::read(family.join("index.json")).unwrap()).unwrap();
    let baselines = index["tests"].as_object().unwrap().iter().map(|(name, test)| {
        let packed = fs::read(family.join(format!("files/{}.draws.zst", test["draws"].as_str().unwrap()))).unwrap();
        let draws: Value = serde_json::from_slice(&zstd::decode_all(&packed[..]).unwrap()).unwrap();
        json!({ "index": { "version": 1, "tests": { name: test } }, "draws": draws }).to_string().into_bytes()
    });
    baselines.chain([fs::read(frozen().join("suite.toml")).unwrap()]).collect()
}

/// With `VKSCOPE_TEST_SEEDS`, it also saves the sound inputs in that folder.
fn fuzz(name: &str, seeds: Vec<Vec<u8>>, few: u64) {
    let target = TARGETS.iter().find(|target| target.name == name).unwrap();
    if let Some(folder) = std::env::var_os("VKSCOPE_TEST_SEEDS").map(|all| Path::new(&all).join(name)) {
        fs::create_dir_all(&folder).unwrap();
        seeds.iter().for_each(|seed| fs::write(folder.join(blake3::hash(seed).to_string()), seed).unwrap());
    }

    let mut verdicts = BTreeSet::new();
    for mut random in trials(few) {
        let seed = &seeds[random.usize(..seeds.len())];
        verdicts.insert((target.run)(&target.changed(seed, &mut Mutator { random, guided: None })));
    }
    assert!(verdicts.contains(&true), "no changed input got to the end");
}

#[test]
fn container() {
    fuzz("container", captures(), 300);
}

#[test]
fn arguments() {
    fuzz("arguments", calls().into_iter().collect(), 20_000);
}

#[test]
fn capture() {
    fuzz("capture", captures(), 60);
}

#[test]
fn gfxr() {
    fuzz("gfxr", gfxr_files(), 200);
}

#[test]
fn spirv() {
    fuzz("spirv", shaders(), 500);
}

#[test]
fn suite() {
    fuzz("suite", suites_and_baselines(), 100);
}
