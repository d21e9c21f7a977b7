//! The command line uses only what the library promises, so any program can do what it does.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let of_entry = |path: PathBuf| match path.extension() {
        _ if path.is_dir() => sources(&path),
        Some(extension) if extension == "rs" => vec![(path.clone(), fs::read_to_string(path).unwrap())],
        _ => Vec::new(),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| of_entry(entry.unwrap().path())).collect()
}

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The places in `folder` that have one of the texts.
fn uses(folder: &str, texts: &[String]) -> Vec<String> {
    let (files, mut found) = (sources(&in_crate(folder)), Vec::new());
    assert!(!files.is_empty());
    for (path, source) in files {
        for (number, line) in (1..).zip(source.lines()) {
            let used = texts.iter().filter(|text| line.contains(*text));
            found.extend(used.map(|text| format!("{}:{number}: {text}", path.display())));
        }
    }
    found
}

fn first_word(text: &str) -> &str {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap()
}

/// How a caller spells the hidden functions and constants of a file: `.method(`, or `Type::name`.
fn hidden_items(source: &str) -> Vec<String> {
    let lines = Vec::from_iter(source.lines().map(str::trim));
    let (mut owner, mut is_owner_hidden, mut found) = ("", false, Vec::new());
    for (position, line) in lines.iter().enumerate() {
        let is_hidden = position > 0 && lines[position - 1] == "#[doc(hidden)]";
        if line.starts_with("impl") {
            (owner, is_owner_hidden) = (first_word(line.split(' ').nth(1).unwrap_or_default()), is_hidden);
        } else if let Some(item) = line.strip_prefix("pub fn ").or(line.strip_prefix("pub const "))
            && (is_hidden || is_owner_hidden)
        {
            let signature = lines[position..lines.len().min(position + 2)].concat();
            let is_method = signature.split(['{', ';']).next().unwrap().contains("self");
            let name = first_word(item);
            found.push(if is_method { format!(".{name}(") } else { format!("{owner}::{name}") });
        }
    }
    found
}

#[test]
fn the_command_line_names_no_inner_crate() {
    let manifest = fs::read_to_string(in_crate("Cargo.toml")).unwrap();
    let dependencies = manifest.lines().filter(|line| line.starts_with("vkscope-"));
    let crates = Vec::from_iter(dependencies.map(|line| first_word(&line.replace('-', "_")).to_owned()));
    assert!(crates.contains(&"vkscope_replay".into()));
    assert_eq!(uses("src/cli", &crates), [""; 0]);
}

#[test]
fn the_command_line_uses_no_hidden_item() {
    assert_eq!(uses("src", &["doc(hidden)".into()]), [""; 0]);
    // The types that the library takes from inner crates have hidden items, which only those crates may use.
    let crates = fs::read_dir(in_crate("..")).unwrap().flat_map(|entry| sources(&entry.unwrap().path().join("src")));
    let mut hidden = Vec::from_iter(crates.flat_map(|(_, source)| hidden_items(&source)));
    // The text of a call does not tell a hidden method from a promised one of the same name.
    let promised = fs::read_to_string(in_crate("../../tests/compatibility/rust-api.txt")).unwrap();
    hidden.retain(|item| !promised.contains(&item.replace('.', "pub fn ")));
    assert!(hidden.contains(&".records(".into()) && hidden.contains(&"Constant::new".into()), "{hidden:?}");
    assert_eq!(uses("src/cli", &hidden), [""; 0]);
}
