//! What the three test programs share. Each uses only some of it.

#![allow(dead_code)]

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Runs a tool on `input`, saved as `file`. Returns the file `out` that it wrote, if any, or what it said as it failed.
pub fn run(name: &str, arguments: &[&str], file: &str, input: &[u8]) -> Result<Vec<u8>, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(file), input).unwrap();
    let output = Command::new(name).args(arguments).arg(file).current_dir(&folder).output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {name}: {error}"));
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into());
    }
    Ok(std::fs::read(folder.path().join("out")).unwrap_or_default())
}

/// The output of a tool that takes `-o` and must succeed.
pub fn tool(name: &str, arguments: &[&str], file: &str, input: &[u8]) -> Vec<u8> {
    run(name, &[arguments, &["-o", "out"]].concat(), file, input)
        .unwrap_or_else(|said| panic!("{said}{}", String::from_utf8_lossy(input)))
}

pub fn assemble(text: &str) -> Vec<u8> {
    tool("spirv-as", &["--target-env", "vulkan1.2"], "shader.spvasm", text.as_bytes())
}

pub fn words(code: &[u8]) -> Vec<u32> {
    code.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}

pub fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn modules_under(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { modules_under(&path) } else { vec![path] });
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "spv")).collect()
}

/// Prints how often each verdict is given, and fails if any is "differs".
pub fn tally(oracle: &str, judge: impl Fn(&Path) -> &'static str) {
    let folder = std::env::var_os("SPIRV_CORPUS").expect("set SPIRV_CORPUS to a folder of .spv files");
    let mut verdicts = BTreeMap::<_, Vec<_>>::new();
    for path in modules_under(folder.as_ref()) {
        verdicts.entry(judge(&path)).or_default().push(path);
    }
    verdicts.iter().for_each(|(verdict, paths)| println!("{oracle} {verdict}: {}", paths.len()));
    assert_eq!(verdicts.get("differs"), None);
}
