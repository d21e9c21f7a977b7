use vkscope_spirv::inspect::{Language, Module, Query, disassemble, embedded_sources, translate};

use crate::check::*;

pub const SAMPLE: &str = "
layout(constant_id = 0) const int TAPS = 2; layout(constant_id = 1) const bool DIM = false;
layout(binding = 0) uniform sampler2D picture[TAPS * 2];
layout(binding = 1) buffer Counter { uint count; int64_t wide; } counter;
layout(push_constant) uniform Pushed { vec2 shift; } pushed;
layout(location = 0) in Surface { mat2 turn; vec2 uv[2]; } surface;
layout(location = 0) out vec4 color;
vec4 look(sampler2D at) { return textureOffset(at, surface.turn * surface.uv[1] + pushed.shift, ivec2(-1, 2)); }
void main() {
    color = sqrt(look(picture[atomicAdd(counter.count, 1)]).wzyx) * -1e-7;
    switch (int(color.x)) { case -3: color.y = 1.0 / 0.0; break; case 5: counter.wide = -5000000000l; }
    if (DIM) color *= 0.3;
}";

/// Ids are numbered afresh, in the order in which they appear.
pub fn reassembles(code: &[u8]) -> bool {
    let theirs = String::from_utf8(tool("spirv-dis", &["--raw-id"], "shader.spv", code)).unwrap();
    assemble(&disassemble(&Module::parse(code).unwrap())) == assemble(&theirs)
}

#[test]
fn the_disassembly_assembles_to_the_same_module() {
    let code = glsl("frag", SAMPLE);
    assert!(reassembles(&code));
    let text = disassemble(&Module::parse(&code).unwrap());
    assert!(text.contains("%color = OpVariable %ptr_Output_vec4 Output") && text.contains(" Sqrt "), "{text}");
}

#[test]
fn an_unknown_instruction_spoils_only_its_line() {
    let mut code = words(&assembly("OpEntryPoint Vertex %main \"main\"", "", ""));
    code.splice(5..5, [0x0002_fff0, 77]);
    let text = disassemble(&Module::parse(&bytes(&code)).unwrap());
    assert!(text.contains("; at byte 20, undecoded (unknown): 77\n") && text.contains("OpFunctionEnd"), "{text}");
}

#[test]
fn embedded_source_comes_back_whole() {
    // Longer than one instruction can hold.
    let long = format!("#version 450\n// {}\nvoid main() {{}}\n", "again ".repeat(50_000));
    let short = "#version 450\nvoid main() { /* \"quoted\" */ }\n";
    for (flag, source) in [("-g", long.as_str()), ("-gVS", short)] {
        let code = tool("glslangValidator", &["-V", flag], "long.comp", source.as_bytes());
        let files = embedded_sources(&Module::parse(&code).unwrap());
        assert_eq!(files.len(), 1, "{flag}");
        assert!(files[0].name.as_deref() == Some("long.comp") && files[0].text.ends_with(source), "{flag}");
    }
    assert_eq!(embedded_sources(&Module::parse(&glsl("frag", SAMPLE)).unwrap()), []);
}

#[test]
fn glsl_compiles_again_with_the_specialization_as_its_defaults() {
    let module = Module::parse(&glsl("frag", SAMPLE)).unwrap();
    let query = Query { specialization: vec![(0, &[3, 0, 0, 0]), (1, &[1, 0, 0, 0])], ..Query::default() };
    let text = translate(&module, &query, Language::Glsl).unwrap();
    let again = entry(&tool("glslangValidator", &["--target-env", "vulkan1.2"], "again.frag", text.as_bytes()));
    expect(&again, "resources/picture/count 6\n specialization_constants/DIM/default true");
}

#[test]
fn hlsl_and_msl_are_written_or_refused_with_a_reason() {
    let in_language = |code: &[u8], language| translate(&Module::parse(code).unwrap(), &Query::default(), language);
    let code = glsl(
        "frag",
        "layout(binding = 2) uniform sampler2D t; layout(location = 0) out vec4 c; void main() { c = texture(t, vec2(0)); }",
    );
    assert!(in_language(&code, Language::Hlsl).unwrap().contains("Texture2D<float4> t : register(t2, space0);"));
    assert!(in_language(&code, Language::Msl).unwrap().contains("texture2d<float> t [[texture(0)]]"));

    let doubles = glsl("comp", "layout(binding = 0) buffer B { double d; }; void main() { d *= 2; }");
    let refusal = in_language(&doubles, Language::Msl).unwrap_err().to_string();
    assert!(refusal.starts_with("SPIRV-Cross cannot write it as MSL: ") && refusal.contains("double"), "{refusal}");
}
