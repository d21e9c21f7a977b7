use vkscope_spirv::inspect::{Error, Language, Module, Query, disassemble, embedded_sources, inspect, translate};

use crate::check::*;
use crate::source::SAMPLE;

fn inspected(code: &[u8]) -> Result<(), Error> {
    inspect(&Module::parse(code)?, &Query { specialization: vec![(0, &[1])], ..Query::default() }).map(drop)
}

#[test]
fn byte_order_does_not_matter() {
    let code = glsl("frag", SAMPLE);
    let swapped = bytes(&Vec::from_iter(words(&code).iter().map(|word| word.swap_bytes())));
    assert_eq!(report(&swapped, &[]), report(&code, &[]));
    let [one, other] =
        [code, swapped].map(|code| translate(&Module::parse(&code).unwrap(), &Query::default(), Language::Glsl));
    assert_eq!(one.unwrap(), other.unwrap());
}

#[test]
fn no_truncation_or_damaged_word_panics() {
    let code = glsl("frag", SAMPLE);
    assert!((0..code.len() / 2).step_by(2).all(|length| inspected(&code[..length]).is_err()));
    let (mut code, mut refused) = (words(&code), 0);
    for index in 0..code.len() {
        let word = code[index];
        for (turn, damage) in [0, u32::MAX, word ^ 1, word ^ 1 << 16].into_iter().enumerate() {
            code[index] = damage;
            refused += usize::from(inspected(&bytes(&code)).is_err());
            if let (Ok(module), true) = (Module::parse(&bytes(&code)), turn == index % 4) {
                assert!(!disassemble(&module).is_empty() && embedded_sources(&module).len() < 2);
            }
        }
        code[index] = word;
    }
    assert!(refused > 0);
}

#[test]
fn a_struct_that_holds_itself_is_refused() {
    let code = assembly(
        "OpCapability Shader\n OpMemoryModel Logical GLSL450\n OpEntryPoint Fragment %main \"main\" %input\n OpDecorate %input Location 0",
        "%itself = OpTypeStruct %itself\n %pointer = OpTypePointer Input %itself\n %input = OpVariable %pointer Input",
        "%value = OpLoad %itself %input",
    );
    assert_eq!(inspected(&code), Err(Error::Module(vkscope_spirv::Error::TypeTooLarge)));
}

#[test]
fn recursion_is_refused_and_a_wide_call_tree_is_not() {
    let head = "OpEntryPoint GLCompute %main \"main\"";
    assert_eq!(inspected(&assembly(head, "", "%again = OpFunctionCall %void %main")), Err(Error::TooComplex));

    // Written out, it would have 2 to the 60th calls.
    let function = |level: u32| {
        let call = |name| format!("%{name}{level} = OpFunctionCall %void %f{}\n", level + 1);
        let calls = if level < 60 { call("a") + &call("b") } else { "OpKill\n %rest = OpLabel\n".into() };
        format!("%f{level} = OpFunction %void None %action\n %in{level} = OpLabel\n {calls} OpReturn\n OpFunctionEnd\n")
    };
    let code = assembly(
        "OpEntryPoint Fragment %main \"main\"",
        &String::from_iter((0..=60).map(function)),
        "%first = OpFunctionCall %void %f0",
    );
    expect(&entry(&code), "fragment/discards true");
}
