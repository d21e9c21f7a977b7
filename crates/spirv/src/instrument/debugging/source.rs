//! The text that a trace is shown on, and the line of each instruction in it.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use spirv::Op;

use super::Step;
use crate::inspect::grammar::id_operands;
use crate::inspect::translation::glsl_with_lines;
use crate::inspect::{disassembled_instructions, embedded_sources, numbered_lines};
use crate::instruction::{Id, Instruction};
use crate::instrument::editor::encode;
use crate::instrument::lines::Lines;
use crate::{EntryPoint, Module};

/// What the lines of a trace refer to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SourceKind {
    /// The files that the shader was compiled from.
    Original,
    /// What SPIRV-Cross makes of it.
    Glsl,
    /// The disassembly.
    Spirv,
}

/// One file of a [`Source`].
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SourceText {
    pub name: Option<Arc<str>>,
    /// By their numbers. Empty if the module has line numbers but not the text.
    pub lines: BTreeMap<u32, String>,
}

/// The text that a trace is shown on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Source {
    pub kind: SourceKind,
    pub files: Vec<SourceText>,
}

impl Source {
    /// The text of a step's line.
    pub fn text_of(&self, step: &Step) -> Option<&str> {
        self.files.get(step.file?)?.lines.get(&step.line?).map(String::as_str)
    }
}

/// A file and a line, by the position of an instruction.
type Locations = FxHashMap<usize, (usize, u32)>;

#[derive(Debug)]
pub struct Listing {
    pub source: Arc<Source>,
    /// Why the source is not of the kind that was wanted.
    pub note: Option<String>,
    locations: Locations,
    instructions: FxHashMap<usize, Arc<str>>,
}

impl Listing {
    /// Takes the best kind that there is, from `wanted` on. SPIRV-Cross runs in this process.
    pub fn new(module: &Module, entry: &EntryPoint, wanted: Option<SourceKind>) -> Self {
        let instructions = Vec::from_iter(disassembled_instructions(module).map(|(at, text)| (at, Arc::from(text))));
        let may_be_original = wanted.is_none_or(|kind| kind == SourceKind::Original);
        let mut found = may_be_original.then(|| original(module)).flatten();
        let mut note = (found.is_none() && wanted == Some(SourceKind::Original))
            .then(|| "the module has no line numbers; glslang keeps them with -g, and DXC with -Zi".to_owned());
        if found.is_none() && wanted != Some(SourceKind::Spirv) {
            let failed = |cause| note = Some(format!("SPIRV-Cross cannot write the shader as GLSL: {cause}"));
            found = glsl(module, entry).map_err(failed).ok();
        }
        let (source, locations) = found.unwrap_or_else(|| disassembly(&instructions));
        Self { source: Arc::new(source), note, locations, instructions: instructions.into_iter().collect() }
    }

    /// With only what the position tells.
    pub fn step_at(&self, position: usize) -> Step {
        let (file, line) = self.locations.get(&position).copied().unzip();
        let instruction = self.instructions.get(&position).cloned().unwrap_or_default();
        Step { byte: 4 * position, instruction, file, line, ..Step::default() }
    }
}

fn bodies(module: &Module) -> impl Iterator<Item = Instruction<'_>> {
    module.instructions().skip_while(|instruction| instruction.op != Some(Op::Function))
}

fn original(module: &Module) -> Option<(Source, Locations)> {
    let (mut lines, mut names, mut locations) = (Lines::new(module), FxHashMap::default(), Locations::default());
    for instruction in bodies(module) {
        if instruction.op == Some(Op::Function) {
            lines.start_function();
        }
        lines.follow(instruction);
        if let Some(place) = lines.place_of(instruction) {
            let next = names.len();
            locations.insert(instruction.position, (*names.entry(place.file).or_insert(next), place.line));
        }
    }
    let mut files = vec![SourceText::default(); names.len()];
    for source in embedded_sources(module) {
        let file = source.name.and_then(|name| files.get_mut(*names.get(&*name)?));
        file.into_iter()
            .for_each(|file| file.lines.extend(numbered_lines(&source.text).map(|(at, it)| (at, it.into()))));
    }
    for (name, position) in names {
        files.get_mut(position).into_iter().for_each(|file| file.name = Some(name.clone()));
    }
    (!files.is_empty()).then_some((Source { kind: SourceKind::Original, files }, locations))
}

fn disassembly(instructions: &[(usize, Arc<str>)]) -> (Source, Locations) {
    let lines = (1..).zip(instructions).map(|(line, (_, text))| (line, text.to_string())).collect();
    let locations = (1..).zip(instructions).map(|(line, (position, _))| (*position, (0, line))).collect();
    (Source { kind: SourceKind::Spirv, files: vec![SourceText { name: None, lines }] }, locations)
}

/// Each instruction gets its own position as its line, and SPIRV-Cross then tells before which statement it came by.
fn glsl(module: &Module, entry: &EntryPoint) -> Result<(Source, Locations), String> {
    let text = glsl_with_lines(&with_positions_as_lines(module), entry)?;
    let (mut lines, mut locations, mut pending) = (BTreeMap::new(), Locations::default(), Vec::new());
    for line in text.lines().filter(|line| !line.contains("GL_GOOGLE_cpp_style_line_directive")) {
        if let Some(rest) = line.trim_start().strip_prefix("#line ") {
            pending.extend(rest.split(' ').next().and_then(|position| position.parse::<usize>().ok()));
            continue;
        }
        let number = lines.len() as u32 + 1;
        pending.drain(..).for_each(|position| _ = locations.entry(position).or_insert((0, number)));
        lines.insert(number, line.to_owned());
    }
    place_loop_headers(module, &lines, &mut locations);
    place_inlined_values(module, &lines, &mut locations);
    Ok((Source { kind: SourceKind::Glsl, files: vec![SourceText { name: None, lines }] }, locations))
}

fn with_positions_as_lines(module: &Module) -> Vec<u32> {
    use Op::*;
    let (file, mut words) = (module.id_bound() as Id, Vec::from_iter(module.words().iter().copied().take(5)));
    words.get_mut(3).into_iter().for_each(|bound| *bound = file + 1);
    let mut is_in_block = false;
    for instruction in module.instructions().filter(|it| !matches!(it.op, Some(Line | NoLine))) {
        is_in_block &= !matches!(instruction.op, Some(Label | FunctionEnd));
        if is_in_block {
            encode(&mut words, Line, &[file, instruction.position as u32, 0]);
        }
        words.extend(module.words().get(instruction.position..instruction.end()).unwrap_or_default());
        if instruction.op == Some(MemoryModel) {
            encode(&mut words, String, &[file, u32::from(b'_')]);
        }
        is_in_block |= instruction.op == Some(Label);
    }
    words
}

/// SPIRV-Cross marks nothing inside the parentheses of a loop.
fn place_loop_headers(module: &Module, lines: &BTreeMap<u32, String>, locations: &mut Locations) {
    let (mut continue_blocks, mut current) = (FxHashMap::default(), None);
    for instruction in bodies(module) {
        let own = locations.get(&instruction.position).copied();
        match (instruction.op, instruction.operands) {
            (Some(Op::Label), [label]) => current = continue_blocks.get(label).copied().or(current),
            (Some(Op::LoopMerge), &[_, block, ..]) => {
                let is_header = |text: &str| ["for (", "while ("].iter().any(|it| text.trim_start().starts_with(it));
                let after = own.or(current).map_or(0, |(_, line)| line);
                current = lines.range(after..).take(4).find(|(_, text)| is_header(text)).map(|(line, _)| (0, *line));
                continue_blocks.extend(current.map(|header| (block, header)));
            }
            _ => current = own.or(current),
        }
        locations.extend(current.filter(|_| own.is_none()).map(|location| (instruction.position, location)));
    }
}

/// A value that has no variable of its own is part of the statement that first uses it.
fn place_inlined_values(module: &Module, lines: &BTreeMap<u32, String>, locations: &mut Locations) {
    let mut first_uses = FxHashMap::default();
    for instruction in Vec::from_iter(bodies(module)).into_iter().rev() {
        let is_declared = |id: Id| {
            let text = locations.get(&instruction.position).and_then(|(_, line)| lines.get(line));
            let name = module.name(id).map_or_else(|| format!("_{id}"), String::from);
            text.is_some_and(|text| text.contains(&format!("{name} = ")))
        };
        let inlined = module.result_of(instruction).filter(|&id| !is_declared(id) && instruction.op != Some(Op::Phi));
        locations.extend(inlined.and_then(|id| first_uses.get(&id)).map(|&location| (instruction.position, location)));
        if let Some(&location) = locations.get(&instruction.position).filter(|_| instruction.op != Some(Op::Phi)) {
            first_uses.extend(id_operands(instruction).into_iter().map(|id| (id, location)));
        }
    }
}
