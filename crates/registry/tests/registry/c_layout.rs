//! Our structs against Khronos's C headers, as the C compiler lays them out.

use std::collections::HashSet;
use std::io::Write;
use std::process::{Command, Stdio};

use vkscope_registry::table::Layout;

const INCLUDE: &str = "#include <stddef.h>\n#include <vulkan/vulkan_core.h>\n";

/// Returns what the compiler printed. `CPATH` chooses other headers than the system's.
fn compile(flag: &str, source: &str) -> String {
    let mut compiler = Command::new("cc");
    compiler.args([flag, "-x", "c", "-"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut compiler = compiler.spawn().expect("a C compiler");
    compiler.stdin.take().expect("a pipe").write_all(source.as_bytes()).expect("the compiler reads");
    let output = compiler.wait_with_output().expect("the compiler ends");
    assert!(output.status.success(), "the C compiler disagrees, or lacks the Vulkan headers (libvulkan-dev)");
    String::from_utf8_lossy(&output.stdout).into()
}

#[test]
fn sizes_and_offsets_are_those_of_the_c_headers() {
    let header = compile("-E", INCLUDE);
    let (mut source, mut checked) = (INCLUDE.to_owned(), 0);
    for definition in header.split("typedef struct ").filter_map(|text| text.split_once('}')) {
        let Some((name, members)) = definition.0.split_once(" {") else { continue };
        let Some(layout) = Layout::all().iter().find(|layout| layout.name == name) else { continue };
        let has_bit_fields = members.contains(':');
        // Bit fields have no offset, and a few members have been renamed or added since older headers.
        let members = members.split(';').filter(|member| !member.contains(':'));
        let members: HashSet<_> = members.filter_map(|member| member.split('[').next()?.rsplit(' ').next()).collect();
        let is_whole = has_bit_fields || layout.fields.last().is_some_and(|last| members.contains(last.name));
        let (relation, size) = (if is_whole { "==" } else { "<=" }, layout.size);
        source += &format!("_Static_assert(sizeof({name}) {relation} {size}, \"{name}\");\n");
        for field in layout.fields.iter().filter(|field| members.contains(field.name)) {
            let (member, offset) = (field.name, field.offset);
            source += &format!("_Static_assert(offsetof({name}, {member}) == {offset}, \"{name}.{member}\");\n");
        }
        checked += 1;
    }
    assert!(checked > 500, "only {checked} structs were found in the headers");
    compile("-fsyntax-only", &source);
}
