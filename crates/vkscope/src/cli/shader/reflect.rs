//! `vkscope shader --reflect`, and the worker that it shares with translation.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};

use vkscope::worker::{self, ReflectedBlock, ReflectedVariable, Reflection, ShaderWorker};

use super::report::listed;
use crate::terminal::{Escaped, Table};

/// Asks the one worker that serves all the modules of a command.
pub fn in_worker<A>(ask: impl FnOnce(&mut ShaderWorker) -> Result<A, worker::Error>) -> Result<A, String> {
    static WORKER: Mutex<Option<ShaderWorker>> = Mutex::new(None);
    let _span = tracing::debug_span!("reflect or translate a shader").entered();
    let program = crate::worker::own_file()?;
    let mut worker = WORKER.lock().unwrap_or_else(PoisonError::into_inner);
    ask(worker.get_or_insert_with(|| ShaderWorker::new(program))).map_err(|cause| cause.to_string())
}

pub fn print(reflection: &Reflection, out: &mut impl Write) -> io::Result<()> {
    for (position, point) in reflection.entry_points.iter().enumerate() {
        let gap = if position > 0 { "\n" } else { "" };
        writeln!(out, "{gap}entry point {} ({})", Escaped(&point.name), point.stage)?;
        let mut table = Table::untitled();
        point.inputs.iter().for_each(|input| add_variable(&mut table, "input", "", input));
        point.outputs.iter().for_each(|output| add_variable(&mut table, "output", "", output));
        table.print(out)?;
        if !point.used_bindings.is_empty() {
            let used = point.used_bindings.iter().map(|(set, binding)| format!("{set}.{binding}"));
            writeln!(out, "uses bindings {}", listed(used))?;
        }
    }
    if !reflection.descriptor_bindings.is_empty() {
        let mut table = Table::new(["set", "binding", "type", "count", "name"]).align_right(&[0, 1, 3]);
        for it in &reflection.descriptor_bindings {
            table.row([&it.set, &it.binding, &it.descriptor_type, &it.count, &it.name]);
        }
        writeln!(out)?;
        table.print(out)?;
    }
    for binding in &reflection.descriptor_bindings {
        let title = format!("binding {}.{}", binding.set, binding.binding);
        binding.block.iter().try_for_each(|block| print_block(&title, block, out))?;
    }
    reflection.push_constant_blocks.iter().try_for_each(|block| print_block("push constants", block, out))
}

fn subscripts(lengths: &[u32]) -> String {
    lengths.iter().map(|length| format!("[{length}]")).collect()
}

/// `outer` is the path of the struct that it is a member of, with a dot.
fn add_variable(table: &mut Table<4>, side: &str, outer: &str, variable: &ReflectedVariable) {
    let place = match variable.location {
        _ if variable.built_in => "built-in".into(),
        Some(location) => format!("location {location}"),
        None => String::new(),
    };
    let name = format!("{outer}{}{}", variable.name, subscripts(&variable.array));
    if variable.members.is_empty() {
        table.row([&side, &place, &variable.format, &name]);
    }
    let outer = if name.is_empty() { name } else { name + "." };
    variable.members.iter().for_each(|member| add_variable(table, side, &outer, member));
}

fn print_block(title: &str, block: &ReflectedBlock, out: &mut impl Write) -> io::Result<()> {
    fn add(table: &mut Table<4>, outer: &str, member: &ReflectedBlock) {
        let name = format!("{outer}{}{}", member.name, subscripts(&member.array));
        table.row([&member.offset, &member.size, &member.padded_size, &name]);
        member.members.iter().for_each(|inner| add(table, &format!("{name}."), inner));
    }
    writeln!(out, "\n{title}: {}, {} bytes", Escaped(&block.type_name), block.size)?;
    let mut table = Table::new(["offset", "size", "padded", "member"]).align_right(&[0, 1, 2]);
    block.members.iter().for_each(|member| add(&mut table, "", member));
    table.print(out)
}
