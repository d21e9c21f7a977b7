//! The C program that asks for captures, and what its submits must leave behind.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::{Run, Sandbox, repository};

pub fn regions_program() -> &'static Path {
    static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
        // It is renamed into place, since another run of the tests may be executing the last one.
        let (folder, mut cc) = (Path::new(env!("CARGO_TARGET_TMPDIR")), Command::new("cc"));
        let built = tempfile::NamedTempFile::new_in(folder).unwrap().into_temp_path();
        cc.args(["-Wall", "-o"]).arg(&built).arg(repository().join("tests/programs/c/regions.c"));
        cc.args(["-lvulkan", "-ldl", "-lpthread"]).env_remove("LD_LIBRARY_PATH").succeed();
        built.persist(folder.join("regions")).unwrap();
        folder.join("regions")
    });
    &PROGRAM
}

/// The numbers of the steps that a capture of the program holds. Its replay must end with the program's own bytes.
#[track_caller]
pub fn steps_in(sandbox: &Sandbox, file: &str) -> Vec<u64> {
    let log = sandbox.without_driver(&format!("calls {file} --json")).succeed().stdout;
    let calls = Vec::from_iter(log.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()));
    let fills =
        calls.iter().map(|call| &call["arguments"]).filter(|of| of["dstBuffer"].is_u64() && of["data"].is_u64());
    let steps = Vec::from_iter(fills.clone().map(|fill| fill["data"].as_u64().unwrap()));
    if let Some((last, fill)) = steps.last().zip(fills.clone().next_back()) {
        let values = &fill["dstBuffer"];
        sandbox.vkscope(&format!("read {file} {values} -o replayed.raw")).succeed();
        let own = fs::read(sandbox.path(&format!("step-{last}.raw"))).unwrap();
        assert_eq!(fs::read(sandbox.path("replayed.raw")).unwrap(), own, "{file}");
    }
    steps
}
