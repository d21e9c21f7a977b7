//! The blocks of a GFXReconstruct file.

use vkscope_gfxr::Source;

use crate::{Mutator, scratch};

pub fn run(input: &[u8]) -> bool {
    let file = scratch::holding(input);
    Source::open(&file, |_, _| true).and_then(|source| source.convert(&scratch::empty(), |_, _| true)).is_ok()
}

pub fn change(input: &[u8], mutator: &mut Mutator) -> Option<Vec<u8>> {
    let options = u32::from_le_bytes(*input.get(12..)?.first_chunk()?) as usize;
    let (header, mut rest) = input.split_at_checked(16 + 8 * options)?;
    // Each is its type and its body. The size before them counts only the body.
    let mut blocks = Vec::new();
    while let Some(size) = rest.split_off(..8) {
        let size = u64::from_le_bytes(*size.first_chunk()?) as usize;
        blocks.push((rest.split_off(..4)?, rest.split_off(..size)?.to_vec()));
    }
    mutator.change_one(&mut blocks, |(_, body), mutator| *body = mutator.with_other_word(body));
    let framed = blocks.iter().map(|(ty, body)| [&(body.len() as u64).to_le_bytes(), *ty, body].concat());
    Some([header, &Vec::from_iter(framed).concat()].concat())
}
