//! Surfaces as NumPy arrays.

use std::io::{self, Write};

use crate::layout::{Layout, Numeric};
use crate::texels::Decoder;
use crate::{Error, Number, Surface, TexelReader};

const MAGIC: &[u8] = b"\x93NUMPY";
const HEADER_ALIGNMENT: usize = 64;

/// Starts a `.npy` file. `dtype` is a Python literal, as `numpy.dtype` takes it.
pub fn write_npy_header(dtype: &str, shape: &[u64], out: &mut impl Write) -> io::Result<()> {
    let sides = Vec::from_iter(shape.iter().map(u64::to_string)).join(", ");
    let comma = if shape.len() == 1 { "," } else { "" };
    let header = format!("{{'descr': {dtype}, 'fortran_order': False, 'shape': ({sides}{comma}), }}");
    // Version 1 has two bytes for the length, and version 2 four.
    let (version, length_bytes) = if header.len() < usize::from(u16::MAX) - HEADER_ALIGNMENT { (1, 2) } else { (2, 4) };
    let start = MAGIC.len() + 2 + length_bytes;
    let padded = (start + header.len() + 1).next_multiple_of(HEADER_ALIGNMENT) - start;
    out.write_all(&[MAGIC, &[version, 0], &padded.to_le_bytes()[..length_bytes]].concat())?;
    writeln!(out, "{header}{}", " ".repeat(padded - 1 - header.len()))
}

/// Reads the channels of 8-bit formats as the integers that they are stored as, and all others as a shader does.
fn reader(layout: &Layout) -> TexelReader {
    let mut layout = layout.clone();
    if layout.channels.iter().all(|channel| channel.bits == 8) {
        for channel in &mut layout.channels {
            channel.numeric = match channel.numeric {
                Numeric::Unorm | Numeric::Srgb => Numeric::Unsigned,
                Numeric::Snorm => Numeric::Signed,
                other => other,
            };
        }
    }
    TexelReader::of(&layout)
}

/// NumPy's letter for the kind of an element, and its bytes.
fn element_type(layout: &Layout) -> (char, usize) {
    let widest = layout.channels.iter().map(|channel| channel.bits).max().unwrap_or(8);
    let integer_bytes = widest.div_ceil(8).next_power_of_two() as usize;
    match reader(layout).read(&vec![0; layout.texel_bytes]).and_then(|mut numbers| numbers.next()) {
        Some(Number::Int(_)) => ('i', integer_bytes),
        Some(Number::Uint(_)) => ('u', integer_bytes),
        Some(Number::Double(_)) => ('f', 8),
        _ => ('f', 4),
    }
}

impl Surface {
    /// The bytes of the elements that [`write_npy`](Self::write_npy) writes.
    pub fn npy_size(&self) -> Result<u64, Error> {
        let decoder = Decoder::new(self)?;
        let texel = element_type(&decoder.layout).1 * decoder.layout.channels.len();
        let sides = self.copy_extent().into_iter().chain([self.samples]);
        Ok(sides.fold(texel as u64, |size, side| size.saturating_mul(side.into())))
    }

    /// The shape is `([samples,] [depth,] height, width, channels)`. Formats of 8 bits keep their bytes, and others give
    /// the numbers that a shader would read.
    pub fn write_npy(&self, bytes: &[u8], mut out: impl Write) -> Result<(), Error> {
        let decoder = Decoder::new(self)?;
        let (kind, element_bytes) = element_type(&decoder.layout);
        let texels = decoder.decode(bytes)?;
        let reader = reader(&texels.layout);

        let [width, height, depth] = self.copy_extent();
        let outer = [self.samples, depth].into_iter().filter(|side| *side > 1);
        let shape = Vec::from_iter(outer.chain([height, width, reader.channel_count() as u32]).map(u64::from));
        write_npy_header(&format!("'<{kind}{element_bytes}'"), &shape, &mut out)?;

        let mut elements = Vec::new();
        for row in texels.bytes.chunks(width as usize * reader.texel_bytes()) {
            elements.clear();
            for number in row.chunks(reader.texel_bytes()).filter_map(|texel| reader.read(texel)).flatten() {
                let bits = match number {
                    Number::Int(value) => value as u64,
                    Number::Uint(value) => value,
                    Number::Float(value) => value.to_bits().into(),
                    Number::Double(value) => value.to_bits(),
                };
                elements.extend_from_slice(&bits.to_le_bytes()[..element_bytes]);
            }
            out.write_all(&elements)?;
        }
        Ok(out.flush()?)
    }
}
