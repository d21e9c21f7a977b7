//! ETC2 and EAC blocks, as the Khronos Data Format Specification defines them.
//!
//! Each is a big-endian 64-bit word for 4x4 texels, which it numbers down the columns. Results are in row order.

use std::array::from_fn;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Alpha {
    None,
    PunchThrough,
    /// An EAC block comes before the colours.
    Eac,
}

const MODIFIERS: [[i32; 2]; 8] = [[2, 8], [5, 17], [9, 29], [13, 42], [18, 60], [24, 80], [33, 106], [47, 183]];
const DISTANCES: [i32; 8] = [3, 6, 11, 16, 23, 32, 41, 64];
/// The first half of each table is these numbers negated; the second half is these less one.
#[rustfmt::skip]
const EAC_MODIFIERS: [[i32; 4]; 16] = [
    [3, 6, 9, 15], [3, 7, 10, 13], [2, 5, 8, 13], [2, 4, 6, 13], [3, 6, 8, 12], [3, 7, 9, 11], [4, 7, 8, 11],
    [3, 5, 8, 11], [2, 6, 8, 10], [2, 5, 8, 10], [2, 4, 8, 10], [2, 5, 7, 10], [3, 4, 7, 10], [1, 2, 3, 10],
    [4, 6, 8, 9], [3, 5, 7, 9],
];

type Rgb = [i32; 3];

#[derive(Clone, Copy)]
struct Word(u64);

impl Word {
    fn new(bytes: Option<&[u8; 8]>) -> Self {
        Self(bytes.map_or(0, |&bytes| u64::from_be_bytes(bytes)))
    }

    fn bits(self, high: usize, low: usize) -> i32 {
        (self.0 >> low & ((1 << (high - low + 1)) - 1)) as i32
    }

    fn bit(self, at: usize) -> i32 {
        self.bits(at, at)
    }
}

fn column_order(texel: usize) -> usize {
    texel % 4 * 4 + texel / 4
}

/// Repeats the top bits, so that the largest value becomes 255.
fn widen(value: i32, bits: u32) -> i32 {
    value << (8 - bits) | value >> (2 * bits - 8)
}

fn opaque(color: Rgb, offset: i32) -> [u8; 4] {
    let [red, green, blue] = color.map(|value| (value + offset).clamp(0, 255) as u8);
    [red, green, blue, 255]
}

pub(crate) fn rgba(block: &[u8], alpha: Alpha) -> [[u8; 4]; 16] {
    let mut texels = colors(Word::new(block.last_chunk()), alpha == Alpha::PunchThrough);
    if alpha == Alpha::Eac {
        let word = Word::new(block.first_chunk());
        for (texel, modifier) in texels.iter_mut().zip(eac_modifiers(word)) {
            texel[3] = (word.bits(63, 56) + modifier * word.bits(55, 52)).clamp(0, 255) as u8;
        }
    }
    texels
}

fn colors(word: Word, punch_through: bool) -> [[u8; 4]; 16] {
    // One bit chooses individual or differential colours, or with punch-through alpha says whether all is opaque.
    let is_individual = !punch_through && word.bit(33) == 0;
    let has_holes = punch_through && word.bit(33) == 0;
    let base = [63, 55, 47].map(|top| word.bits(top, top - 4));
    let moved: Rgb = from_fn(|at| base[at] + (word.bits(58 - 8 * at, 56 - 8 * at) << 29 >> 29));
    // The other modes hide in differences that overflow.
    let mut palettes = match moved.iter().position(|value| !(0..32).contains(value)) {
        _ if is_individual => {
            let color = |top: usize| from_fn(|at| widen(word.bits(top - 8 * at, top - 8 * at - 3), 4));
            modified_palettes(word, [color(63), color(59)], false)
        }
        None => modified_palettes(word, [base, moved].map(|color| color.map(|value| widen(value, 5))), has_holes),
        Some(0) => [t_palette(word); 2],
        Some(1) => [h_palette(word); 2],
        Some(_) => return planar(word),
    };
    if has_holes {
        palettes.iter_mut().for_each(|palette| palette[2] = [0; 4]);
    }
    from_fn(|texel| {
        let half = if word.bit(32) == 1 { texel / 8 } else { texel % 4 / 2 };
        let at = column_order(texel);
        palettes[half][(word.bit(16 + at) << 1 | word.bit(at)) as usize]
    })
}

fn modified_palettes(word: Word, colors: [Rgb; 2], has_holes: bool) -> [[[u8; 4]; 4]; 2] {
    from_fn(|half| {
        let [small, large] = MODIFIERS[word.bits(39 - 3 * half, 37 - 3 * half) as usize];
        [if has_holes { 0 } else { small }, large, -small, -large].map(|offset| opaque(colors[half], offset))
    })
}

fn t_palette(word: Word) -> [[u8; 4]; 4] {
    let first = [word.bits(60, 59) << 2 | word.bits(57, 56), word.bits(55, 52), word.bits(51, 48)];
    let second = [word.bits(47, 44), word.bits(43, 40), word.bits(39, 36)];
    let [first, second] = [first, second].map(|color| color.map(|value| widen(value, 4)));
    let distance = DISTANCES[(word.bits(35, 34) << 1 | word.bit(32)) as usize];
    [opaque(first, 0), opaque(second, distance), opaque(second, 0), opaque(second, -distance)]
}

fn h_palette(word: Word) -> [[u8; 4]; 4] {
    let first = [word.bits(62, 59), word.bits(58, 56) << 1 | word.bit(52), word.bit(51) << 3 | word.bits(49, 47)];
    let second = [word.bits(46, 43), word.bits(42, 39), word.bits(38, 35)];
    let [first, second] = [first, second].map(|color| color.map(|value| widen(value, 4)));
    let distance = DISTANCES[(word.bit(34) << 2 | word.bit(32) << 1 | i32::from(first >= second)) as usize];
    [opaque(first, distance), opaque(first, -distance), opaque(second, distance), opaque(second, -distance)]
}

fn planar(word: Word) -> [[u8; 4]; 16] {
    let color = |red, green, blue| [widen(red, 6), widen(green, 7), widen(blue, 6)];
    let origin_blue = word.bit(48) << 5 | word.bits(44, 43) << 3 | word.bits(41, 39);
    let origin = color(word.bits(62, 57), word.bit(56) << 6 | word.bits(54, 49), origin_blue);
    let right = color(word.bits(38, 34) << 1 | word.bit(32), word.bits(31, 25), word.bits(24, 19));
    let below = color(word.bits(18, 13), word.bits(12, 6), word.bits(5, 0));
    from_fn(|texel| {
        let (x, y) = (texel as i32 % 4, texel as i32 / 4);
        opaque(from_fn(|at| (x * (right[at] - origin[at]) + y * (below[at] - origin[at]) + 4 * origin[at] + 2) >> 2), 0)
    })
}

fn eac_modifiers(word: Word) -> [i32; 16] {
    let table = EAC_MODIFIERS[word.bits(51, 48) as usize];
    from_fn(|texel| {
        let low = 45 - 3 * column_order(texel);
        let magnitude = table[word.bits(low + 1, low) as usize];
        if word.bit(low + 2) == 0 { -magnitude } else { magnitude - 1 }
    })
}

/// One channel of an `EAC_R11` or `EAC_R11G11` block, widened to 16-bit UNORM or SNORM.
pub(crate) fn eleven_bits(block: [u8; 8], signed: bool) -> [u16; 16] {
    let word = Word::new(Some(&block));
    let multiplier = (word.bits(55, 52) * 8).max(1);
    eac_modifiers(word).map(|modifier| {
        if signed {
            let value = (i32::from(block[0] as i8).max(-127) * 8 + modifier * multiplier).clamp(-1023, 1023);
            (value.signum() * (value.abs() << 5 | value.abs() >> 5)) as u16
        } else {
            let value = (i32::from(block[0]) * 8 + 4 + modifier * multiplier).clamp(0, 2047);
            (value << 5 | value >> 6) as u16
        }
    })
}
