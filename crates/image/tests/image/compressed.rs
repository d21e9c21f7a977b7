use vkscope_image::Surface;
use vkscope_registry::vk::Format;

use crate::files::{exr, noise, png, surface};

#[test]
fn blocks_are_cropped_at_the_edge_of_each_slice() {
    let flat = |level| [level, level, 0, 0, 0, 0, 0, 0];
    let surface = Surface { extent: [5, 1, 2], ..surface(Format::BC4_UNORM_BLOCK, 0, 0) };
    assert_eq!(png(surface, [1, 2, 3, 4].map(flat).as_flattened()).samples, [1, 1, 1, 1, 2, 3, 3, 3, 3, 4]);
}

#[test]
fn bc1_interpolates_and_has_alpha_only_if_the_format_does() {
    let red_to_blue = [0x00, 0xf8, 0x1f, 0x00, 0b11_10_01_00, 0, 0, 0];
    let expected = [255, 0, 0, 0, 0, 255, 170, 0, 85, 85, 0, 170];
    assert_eq!(png(surface(Format::BC1_RGB_UNORM_BLOCK, 4, 1), &red_to_blue).samples, expected);
    let hole = [0, 0, 0xff, 0xff, 0b11, 0, 0, 0];
    assert_eq!(png(surface(Format::BC1_RGB_UNORM_BLOCK, 1, 1), &hole).samples, [0, 0, 0]);
    let with_alpha = png(surface(Format::BC1_RGBA_SRGB_BLOCK, 1, 1), &hole);
    assert_eq!((with_alpha.samples, with_alpha.is_srgb), (vec![0, 0, 0, 0], true));
}

#[test]
fn each_bc_format_gets_its_own_decoder() {
    let green = [0xe0, 0x07, 0, 0, 0, 0, 0, 0];
    let with_alpha = [[0x35, 0, 0, 0, 0, 0, 0, 0], green].concat();
    assert_eq!(png(surface(Format::BC2_UNORM_BLOCK, 1, 1), &with_alpha).samples, [0, 255, 0, 0x55]);
    assert_eq!(png(surface(Format::BC3_UNORM_BLOCK, 1, 1), &with_alpha).samples, [0, 255, 0, 0x35]);
    let two = [[127, 0, 0, 0, 0, 0, 0, 0], [0x81, 0, 0, 0, 0, 0, 0, 0]].concat();
    assert_eq!(png(surface(Format::BC5_UNORM_BLOCK, 1, 1), &two).samples, [127, 0x81, 0]);
    assert_eq!(exr(surface(Format::BC5_SNORM_BLOCK, 1, 1), &two), [("G".into(), vec![-1.0]), ("R".into(), vec![1.0])]);
    // Mode 6, whose first endpoint has seven bits a channel and a shared low bit.
    let bc7: u128 = 1 << 6 | 10 << 7 | 20 << 21 | 30 << 35 | 127 << 49 | 1 << 63;
    assert_eq!(png(surface(Format::BC7_UNORM_BLOCK, 1, 1), &bc7.to_le_bytes()).samples, [21, 41, 61, 255]);
    // Mode 11, with the first endpoint's red at its largest.
    let bc6h: u128 = 0b00011 | 1023 << 5;
    assert_eq!(exr(surface(Format::BC6H_UFLOAT_BLOCK, 1, 1), &bc6h.to_le_bytes())[2], ("R".into(), vec![65504.0]));
}

/// The expected texels are worked out from the tables of the Khronos Data Format Specification.
#[test]
fn etc2_follows_the_specification_in_every_mode() {
    // The four texels of the top row have the indices 0 to 3.
    let block = |colors: [u8; 4]| [colors, [0x11, 0, 0x10, 0x10]].concat();
    let cases = [
        ("individual", block([0x48, 0x26, 0x1a, 0x04]), [70, 36, 19, 76, 42, 25, 131, 97, 165, 119, 85, 153]),
        ("differential", block([0x81, 0x47, 0x20, 0x06]), [134, 68, 35, 140, 74, 41, 135, 52, 28, 123, 40, 16]),
        ("T", block([0xfb, 0x00, 0x48, 0xc3]), [255, 0, 0, 74, 142, 210, 68, 136, 204, 62, 130, 198]),
        ("H", block([0x40, 0x04, 0x12, 0x32]), [142, 6, 6, 130, 0, 0, 40, 74, 108, 28, 62, 96]),
        ("planar", vec![0, 0, 0x04, 0x7f, 0, 0, 0, 0], [0, 0, 0, 64, 0, 0, 128, 0, 0, 191, 0, 0]),
    ];
    for (mode, block, expected) in cases {
        assert_eq!(png(surface(Format::ETC2_R8G8B8_UNORM_BLOCK, 4, 1), &block).samples, expected, "{mode}");
    }
    let punched = png(surface(Format::ETC2_R8G8B8A1_UNORM_BLOCK, 3, 1), &block([0xfb, 0x00, 0x48, 0xc1]));
    assert_eq!(punched.samples, [255, 0, 0, 255, 74, 142, 210, 255, 0, 0, 0, 0]);
    // Base 100, multiplier 2 and table 0. The first texel picks +14, and the others -3.
    let with_alpha = [vec![100, 0x20, 0b1110_0000, 0, 0, 0, 0, 0], block([0xfb, 0x00, 0x48, 0xc3])].concat();
    let blended = png(surface(Format::ETC2_R8G8B8A8_UNORM_BLOCK, 2, 1), &with_alpha);
    assert_eq!(blended.samples, [255, 0, 0, 128, 74, 142, 210, 94]);
}

#[test]
fn etc2_blocks_are_placed_as_the_decoder_of_whole_images_places_them() {
    type Decode = fn(&[u8], usize, usize, &mut [u32]) -> Result<(), &'static str>;
    let cases: [(Format, usize, Decode); 3] = [
        (Format::ETC2_R8G8B8_UNORM_BLOCK, 3, texture2ddecoder::decode_etc2_rgb),
        (Format::ETC2_R8G8B8A1_UNORM_BLOCK, 4, texture2ddecoder::decode_etc2_rgba1),
        (Format::ETC2_R8G8B8A8_UNORM_BLOCK, 4, texture2ddecoder::decode_etc2_rgba8),
    ];
    for (format, channels, decode) in cases {
        let surface = surface(format, 256, 256);
        let bytes = noise(surface.byte_size().unwrap() as usize);
        let mut expected = vec![0; 256 * 256];
        decode(&bytes, 256, 256, &mut expected).unwrap();
        for (at, (found, expected)) in png(surface, &bytes).samples.chunks(channels).zip(expected).enumerate() {
            let [blue, green, red, alpha] = expected.to_le_bytes().map(u16::from);
            // The specification makes a hole black; the crate leaves its colour.
            let is_hole = alpha == 0 && format == Format::ETC2_R8G8B8A1_UNORM_BLOCK;
            let expected = if is_hole { [0; 4] } else { [red, green, blue, alpha] };
            assert_eq!(found, &expected[..channels], "{format:?}, texel {at}");
        }
    }
}

#[test]
fn eac_keeps_all_eleven_bits() {
    // Base 100, multiplier 2 and table 0. The first texel picks +14, and the one below it -3.
    let block = [100, 0x20, 0b1110_0000, 0, 0, 0, 0, 0];
    let eleven: Vec<_> =
        png(surface(Format::EAC_R11_UNORM_BLOCK, 1, 2), &block).samples.iter().map(|it| it >> 5).collect();
    assert_eq!(eleven, [804 + 14 * 16, 804 - 3 * 16]);
    let negative = [[-100i8 as u8].as_slice(), &block[1..]].concat();
    let signed = exr(surface(Format::EAC_R11_SNORM_BLOCK, 1, 2), &negative).remove(0).1;
    assert_eq!(signed.iter().map(|value| (value * 1023.0).round()).collect::<Vec<_>>(), [-576.0, -848.0]);
}

#[test]
fn astc_blocks_have_their_format_s_footprint() {
    let constant = |level| [0xfc, 0xfd, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, level, level, 0, 0, 0, 0, 0xff, 0xff];
    let illegal = [0; 16];
    let png = png(surface(Format::ASTC_6X5_UNORM_BLOCK, 7, 1), &[constant(40), illegal].concat());
    assert_eq!(png.samples, [[40, 0, 0, 255].repeat(6), vec![255, 0, 255, 255]].concat());
}
