//! ETC2 and EAC blocks of 4x4 texels. Results are in row order.
//!
//! `texture2ddecoder` decodes ETC2. The 11-bit EAC formats are decoded here, by the Khronos Data Format Specification,
//! because version 0.1.2 of that crate keeps only 8 of the bits and reads the texels' indices in the wrong byte order.

use std::array::from_fn;

use texture2ddecoder::{decode_etc2_rgb_block, decode_etc2_rgba1_block, decode_etc2_rgba8_block};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Alpha {
    None,
    PunchThrough,
    /// An EAC block comes before the colours.
    Eac,
}

/// The first half of each table is these numbers negated; the second half is these less one.
#[rustfmt::skip]
const EAC_MODIFIERS: [[i32; 4]; 16] = [
    [3, 6, 9, 15], [3, 7, 10, 13], [2, 5, 8, 13], [2, 4, 6, 13], [3, 6, 8, 12], [3, 7, 9, 11], [4, 7, 8, 11],
    [3, 5, 8, 11], [2, 6, 8, 10], [2, 5, 8, 10], [2, 4, 8, 10], [2, 5, 7, 10], [3, 4, 7, 10], [1, 2, 3, 10],
    [4, 6, 8, 9], [3, 5, 7, 9],
];

pub(crate) fn rgba(block: &[u8], alpha: Alpha) -> [[u8; 4]; 16] {
    let mut texels = [0; 16];
    match alpha {
        Alpha::None => decode_etc2_rgb_block(block, &mut texels),
        Alpha::PunchThrough => decode_etc2_rgba1_block(block, &mut texels),
        Alpha::Eac => decode_etc2_rgba8_block(block, &mut texels),
    }
    texels.map(|texel| match texel.to_le_bytes() {
        // The specification makes a punched-through texel black, but the crate leaves its colour.
        [.., 0] if alpha == Alpha::PunchThrough => [0; 4],
        [blue, green, red, alpha] => [red, green, blue, alpha],
    })
}

/// One channel of an `EAC_R11` or `EAC_R11G11` block, widened to 16-bit UNORM or SNORM.
pub(crate) fn eleven_bits(block: [u8; 8], signed: bool) -> [u16; 16] {
    let multiplier = (i32::from(block[1] >> 4) * 8).max(1);
    let table = EAC_MODIFIERS[usize::from(block[1] & 0xf)];
    from_fn(|texel| {
        // Each texel has an index of three bits. They run down the columns.
        let index = (u64::from_be_bytes(block) >> (45 - 3 * (texel % 4 * 4 + texel / 4))) as usize & 7;
        let modifier = if index < 4 { -table[index] } else { table[index - 4] - 1 };
        if signed {
            let value = (i32::from(block[0] as i8).max(-127) * 8 + modifier * multiplier).clamp(-1023, 1023);
            (value.signum() * (value.abs() << 5 | value.abs() >> 5)) as u16
        } else {
            let value = (i32::from(block[0]) * 8 + 4 + modifier * multiplier).clamp(0, 2047);
            (value << 5 | value >> 6) as u16
        }
    })
}
