//! A shader's code as text.

use std::io::{self, Write};

use vkscope::shaders::{self, Language, Module, Query, SourceFile};

use crate::terminal::Escaped;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Form {
    /// The disassembly
    Spirv,
    /// What the compiler left in the module
    Embedded,
    Glsl,
    Hlsl,
    Msl,
}

impl Form {
    pub fn files(self, module: &Module, query: &Query) -> Result<Vec<SourceFile>, String> {
        let language = match self {
            Self::Spirv => return Ok(vec![SourceFile { name: None, text: shaders::disassemble(module) }]),
            Self::Embedded => {
                let files = Some(shaders::embedded_sources(module)).filter(|files| !files.is_empty());
                return files
                    .ok_or_else(|| "the module has no source in it; glslang keeps that with -g, DXC with -Zi".into());
            }
            Self::Glsl => Language::Glsl,
            Self::Hlsl => Language::Hlsl,
            Self::Msl => Language::Msl,
        };
        let points = query.entry_points(module).map_err(|cause| cause.to_string())?;
        if points.len() > 1 {
            return Err(format!(
                "the module has {} entry points; choose one with --entry-point or --stage",
                points.len()
            ));
        }
        let text = super::reflect::in_worker(|worker| worker.translate(module, query, language))?;
        Ok(vec![SourceFile { name: None, text }])
    }
}

pub fn print(files: &[SourceFile], out: &mut impl Write) -> io::Result<()> {
    for file in files {
        if files.len() > 1 {
            writeln!(out, "// {}", Escaped(file.name.as_deref().unwrap_or("a file with no name")))?;
        }
        print_text(&file.text, "", out)?;
    }
    Ok(())
}

/// Keeps lines and tabs, and lets nothing else steer the terminal.
pub fn print_text(text: &str, indent: &str, out: &mut impl Write) -> io::Result<()> {
    for line in text.lines() {
        let cells = Vec::from_iter(line.split('\t').map(|cell| Escaped(cell).to_string()));
        writeln!(out, "{indent}{}", cells.join("\t"))?;
    }
    Ok(())
}
