use crate::tools::{glsl, rewritten};
use crate::validity::{BRANCHY, REACHING};

#[test]
fn a_damaged_module_gets_an_answer_or_an_error() {
    let vertex = "\nlayout(location = 0) out mat2 turn[2];\nvoid main() { turn[1] = mat2(1); gl_Position = vec4(1); }";
    let (mut accepted, mut refused) = (0, 0);
    for code in
        [glsl("-g", "frag", BRANCHY), glsl("-g", "vert", vertex), glsl("--target-env vulkan1.2", "frag", REACHING)]
    {
        for (start, byte) in
            (16..code.len()).step_by(if code.len() > 4096 { 14 } else { 2 }).zip([0, 1, 0xff].into_iter().cycle())
        {
            let mut damaged = code.clone();
            damaged[start] = byte;
            *if rewritten(&damaged).is_ok() { &mut accepted } else { &mut refused } += 1;
        }
    }
    assert!(accepted > 0 && refused > 0);
}
