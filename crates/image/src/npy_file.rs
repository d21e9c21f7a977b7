//! Surfaces as NumPy arrays.

use std::io::Write;

use crate::texels::Decoder;
use crate::{Error, Number, Surface, TexelReader};

const MAGIC_AND_VERSION: &[u8] = b"\x93NUMPY\x01\x00";
const HEADER_ALIGNMENT: usize = 64;

/// NumPy's letter for the kind of an element, and its bytes.
fn element_type(decoder: &Decoder) -> (char, usize) {
    let (layout, reader) = (&decoder.layout, TexelReader::of(&decoder.layout));
    let widest = layout.channels.iter().map(|channel| channel.bits).max().unwrap_or(8);
    let integer_bytes = widest.div_ceil(8).next_power_of_two() as usize;
    match reader.read(&vec![0; layout.texel_bytes]).and_then(|mut numbers| numbers.next()) {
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
        let texel = element_type(&decoder).1 * decoder.layout.channels.len();
        let sides = self.copy_extent().into_iter().chain([self.samples]);
        Ok(sides.fold(texel as u64, |size, side| size.saturating_mul(side.into())))
    }

    /// Writes the numbers that a shader would read, in the shape `([samples,] [depth,] height, width, channels)`.
    pub fn write_npy(&self, bytes: &[u8], mut out: impl Write) -> Result<(), Error> {
        let decoder = Decoder::new(self)?;
        let (kind, element_bytes) = element_type(&decoder);
        let texels = decoder.decode(bytes)?;
        let reader = TexelReader::of(&texels.layout);

        let [width, height, depth] = self.copy_extent();
        let outer =
            String::from_iter([self.samples, depth].iter().filter(|side| **side > 1).map(|it| format!("{it}, ")));
        let shape = format!("({outer}{height}, {width}, {})", reader.channel_count());
        let header = format!("{{'descr': '<{kind}{element_bytes}', 'fortran_order': False, 'shape': {shape}, }}");
        let start = MAGIC_AND_VERSION.len() + size_of::<u16>();
        let padded = (start + header.len() + 1).next_multiple_of(HEADER_ALIGNMENT) - start;
        out.write_all(MAGIC_AND_VERSION)?;
        out.write_all(&(padded as u16).to_le_bytes())?;
        writeln!(out, "{header:0$}", padded - 1)?;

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
