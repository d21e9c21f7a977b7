use std::collections::BTreeSet;

use vkscope_spirv::Module;
use vkscope_spirv::instrument::{Counting, FragmentEffects, Measures};

use crate::tools::glsl;

const SOURCE: &str = "
layout(location = 0) out vec4 color;
void main() {
    color = vec4(0);
    if (gl_FragCoord.x > 1)
        color.x = 1;

    color.y = 2;
}";

fn plan(options: &str) -> Counting {
    let module = Module::parse(&glsl(options, "frag", SOURCE)).unwrap();
    Counting::plan(&module, &module.entry_points()[0], Measures::default()).unwrap()
}

#[test]
fn lines_come_from_either_kind_of_debug_information() {
    for (options, lines) in [("-g", &[4, 5, 6, 8][..]), ("-gV", &[4, 5, 6, 8]), ("-g0", &[])] {
        let counting = plan(options);
        let places = BTreeSet::from_iter(counting.spans().iter().filter_map(|span| span.place.clone()));
        assert!(places.iter().all(|place| &*place.file == "shader.frag"), "{places:?}");
        // Newer compilers give the closing brace a line too.
        assert_eq!(Vec::from_iter(places.iter().map(|place| place.line).filter(|line| *line != 9)), lines, "{options}");
    }
}

#[test]
fn what_was_not_measured_is_absent() {
    let counting = plan("-g");
    let buffer = vec![0; counting.buffer_size() as usize];
    let counts = counting.read(&buffer).unwrap();
    assert!(counts.spans.iter().all(|span| span.subgroup_runs.is_none() && span.cycles.is_none()));
    assert_eq!((counts.subgroup_size, counts.empty_span_cycles), (None, None));
    assert_eq!(counting.read(&buffer[1..]), None);
}

#[test]
fn a_shader_that_discards_or_sets_the_depth_decides_the_tests() {
    for (body, decides) in
        [("", false), ("discard;", true), ("gl_FragDepth = 1;", true), ("gl_SampleMask[0] = 1;", true)]
    {
        let module = Module::parse(&glsl("-g", "frag", &format!("\nvoid main() {{ {body} }}"))).unwrap();
        assert_eq!(FragmentEffects::of(&module, &module.entry_points()[0]).unwrap().decides_tests, decides, "{body}");
    }
}
