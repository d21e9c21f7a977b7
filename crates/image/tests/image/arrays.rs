//! `.npy` files, and the numbers in them.

use vkscope_image::{Number, Surface, TexelReader};
use vkscope_registry::vk::Format;

use crate::files::surface;

/// The header without its padding, and the elements.
fn npy(surface: Surface, bytes: &[u8]) -> (String, Vec<u8>) {
    let mut file = Vec::new();
    surface.write_npy(bytes, &mut file).unwrap();
    assert_eq!(file[..8], *b"\x93NUMPY\x01\x00");
    let start = 10 + usize::from(u16::from_le_bytes([file[8], file[9]]));
    assert_eq!((start % 64, file[start - 1]), (0, b'\n'));
    assert_eq!((file.len() - start) as u64, surface.npy_size().unwrap());
    (String::from_utf8(file[10..start].to_vec()).unwrap().trim_end().to_owned(), file[start..].to_vec())
}

#[test]
fn eight_bits_stay_as_they_are_and_wider_channels_are_floats_in_rgba_order() {
    let (header, elements) = npy(surface(Format::B8G8R8A8_SRGB, 1, 1), &[0, 51, 255, 102]);
    assert_eq!(
        (&*header, elements),
        ("{'descr': '<u1', 'fortran_order': False, 'shape': (1, 1, 4), }", vec![255, 51, 0, 102])
    );
    let (header, elements) = npy(surface(Format::R16G16_UNORM, 1, 1), &[51, 51, 255, 255]);
    assert_eq!(header, "{'descr': '<f4', 'fortran_order': False, 'shape': (1, 1, 2), }");
    assert_eq!(elements, [0.2, 1.0].map(f32::to_le_bytes).concat());
}

#[test]
fn integers_keep_their_width_and_samples_come_first() {
    let bytes = Vec::from_iter((0..24).flat_map(|value: i16| (-value).to_le_bytes()));
    let (header, elements) = npy(Surface { samples: 4, ..surface(Format::R16_SINT, 3, 2) }, &bytes);
    assert_eq!(header, "{'descr': '<i2', 'fortran_order': False, 'shape': (4, 2, 3, 1), }");
    assert_eq!(elements, bytes);
}

#[test]
fn srgb_is_made_linear_but_its_alpha_is_not() {
    let reader = TexelReader::new(Format::R8G8B8A8_SRGB).unwrap();
    let values = Vec::from_iter(reader.read(&[0, 188, 255, 51]).unwrap().map(Number::to_f32));
    assert!(values.iter().zip([0.0, 0.502_886, 1.0, 0.2]).all(|(found, known)| (found - known).abs() < 1e-6));
    assert!(reader.read(&[0; 3]).is_none());
}

#[test]
fn sixty_four_bit_integers_are_exact() {
    let (reader, bytes) = (TexelReader::new(Format::R64_SINT).unwrap(), (i64::MIN + 1).to_le_bytes());
    assert_eq!(Vec::from_iter(reader.read(&bytes).unwrap()), [Number::Int(i64::MIN + 1)]);
}
