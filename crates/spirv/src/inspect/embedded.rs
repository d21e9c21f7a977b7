//! The source text that a compiler left in a module.

use rustc_hash::FxHashMap;
use serde::Serialize;
use spirv::Op;

use crate::Module;
use crate::inspect::grammar::literal;
use crate::instruction::{Id, literal_bytes};

/// The same number in both debug instruction sets.
const DEBUG_SOURCE: u32 = 35;
const DEBUG_SOURCE_CONTINUED: u32 = 102;
/// One name may be copied for many files.
const MAX_NAME_WORDS: usize = 1024;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct SourceFile {
    pub name: Option<String>,
    pub text: String,
}

/// From `OpSource` and from debug information. Empty unless the compiler was asked to keep it.
pub fn embedded_sources(module: &Module) -> Vec<SourceFile> {
    let (mut strings, mut debug_sets) = (FxHashMap::<Id, &[u32]>::default(), FxHashMap::default());
    // As bytes, since a piece may end inside a character.
    let mut files: Vec<(Option<String>, Vec<u8>)> = Vec::new();
    for instruction in module.instructions() {
        let name = |strings: &FxHashMap<_, &[u32]>, id| {
            strings.get(&id).map(|words| literal(words.get(..MAX_NAME_WORDS).unwrap_or(words)))
        };
        let (started, text) = match (instruction.op, instruction.operands) {
            (Some(Op::String), &[id, ref words @ ..]) => {
                strings.insert(id, words);
                continue;
            }
            (Some(Op::ExtInstImport), &[id, ref words @ ..]) => {
                debug_sets.insert(id, literal(words).contains(".DebugInfo."));
                continue;
            }
            (Some(Op::Source), &[_, _, file, ref text @ ..]) if !text.is_empty() => {
                (Some(name(&strings, file)), Some(text))
            }
            (Some(Op::SourceContinued), text) => (None, Some(text)),
            // A text is taken out once it is used, so the result is no larger than the module.
            (Some(Op::ExtInst), &[_, _, set, number, ref ids @ ..]) if debug_sets.get(&set) == Some(&true) => {
                match (number, ids) {
                    (DEBUG_SOURCE, &[file, text]) if strings.contains_key(&text) => {
                        (Some(name(&strings, file)), strings.remove(&text))
                    }
                    (DEBUG_SOURCE_CONTINUED, &[text]) => (None, strings.remove(&text)),
                    _ => continue,
                }
            }
            _ => continue,
        };
        files.extend(started.map(|name| (name, Vec::new())));
        if let Some((_, bytes)) = files.last_mut() {
            bytes.extend(literal_bytes(text.unwrap_or_default()));
        }
    }
    files.retain(|(_, bytes)| !bytes.is_empty());
    files.dedup();
    files
        .into_iter()
        .map(|(name, bytes)| SourceFile { name, text: String::from_utf8_lossy(&bytes).into_owned() })
        .collect()
}

/// Follows `#line N`, with which compilers also skip the preamble that they add.
pub fn numbered_lines(source: &str) -> impl Iterator<Item = (u32, &str)> {
    let mut next = 1u32;
    source.lines().filter_map(move |text| {
        let stated =
            text.trim_start().strip_prefix("#line ").and_then(|rest| rest.split_whitespace().next()?.parse().ok());
        let line = next;
        next = stated.unwrap_or(line.saturating_add(1));
        stated.is_none().then_some((line, text))
    })
}
