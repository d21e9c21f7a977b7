use std::io::Cursor;

use vkscope_image::{Aspect, Error, FileKind, Surface};
use vkscope_registry::format::FormatInfo;
use vkscope_registry::vk::Format;

use crate::files::{exr, noise, png, read_png, surface};

#[test]
fn unsigned_channels_of_up_to_16_bits_become_png() {
    let cases: [(Format, &[u8], u8, &[u16]); 13] = [
        (Format::R8_UNORM, &[7], 8, &[7]),
        (Format::R8G8_UINT, &[1, 2], 8, &[1, 2, 0]),
        (Format::B8G8R8A8_SRGB, &[1, 2, 3, 4], 8, &[3, 2, 1, 4]),
        (Format::A8B8G8R8_UNORM_PACK32, &0x0403_0201u32.to_le_bytes(), 8, &[1, 2, 3, 4]),
        (Format::R4G4_UNORM_PACK8, &[0x1f], 8, &[17, 255, 0]),
        (Format::R5G6B5_UNORM_PACK16, &(31u16 << 11 | 21 << 5 | 1).to_le_bytes(), 8, &[255, 85, 8]),
        (Format::A1R5G5B5_UNORM_PACK16, &(1u16 << 15 | 31 << 5).to_le_bytes(), 8, &[0, 255, 0, 255]),
        (
            Format::A2B10G10R10_UNORM_PACK32,
            &(1u32 << 30 | 341 << 10 | 1023).to_le_bytes(),
            16,
            &[65535, 21845, 0, 21845],
        ),
        (Format::A2R10G10B10_UINT_PACK32, &(2u32 << 30 | 900 << 20 | 5).to_le_bytes(), 16, &[900, 0, 5, 2]),
        (Format::R10X6_UNORM_PACK16, &(341u16 << 6 | 63).to_le_bytes(), 16, &[21845]),
        (Format::D16_UNORM, &[0x34, 0x12], 16, &[0x1234]),
        (Format::S8_UINT, &[3], 8, &[3]),
        (Format::A8_UNORM, &[9], 8, &[9]),
    ];
    for (format, bytes, bits, expected) in cases {
        let png = png(surface(format, 1, 1), bytes);
        assert_eq!((png.bits, &png.samples[..]), (bits, expected), "{format:?}");
        assert_eq!(png.is_srgb, format == Format::B8G8R8A8_SRGB);
    }
}

#[track_caller]
fn check_exr(format: Format, bytes: &[u8], expected: &[(&str, f64)]) {
    let expected: Vec<_> = expected.iter().map(|&(name, value)| (name.to_owned(), vec![value])).collect();
    assert_eq!(exr(surface(format, 1, 1), bytes), expected);
}

#[test]
fn everything_else_becomes_exr() {
    check_exr(Format::R8G8_SNORM, &[0x80, 127], &[("G", 1.0), ("R", -1.0)]);
    check_exr(Format::R16_SINT, &(-300i16).to_le_bytes(), &[("Y", -300.0)]);
    check_exr(Format::R32_UINT, &4_000_000_001u32.to_le_bytes(), &[("Y", 4_000_000_001.0)]);
    check_exr(Format::R32_SINT, &(-2i32).to_le_bytes(), &[("Y", 4_294_967_294.0)]);
    check_exr(Format::R64_UINT, &(5u64 << 32 | 7).to_le_bytes(), &[("Y", 7.0), ("high.Y", 5.0)]);
    check_exr(Format::R16G16_SFLOAT, &[0x00, 0x3c, 0x00, 0xc1], &[("G", -2.5), ("R", 1.0)]);
    check_exr(Format::D32_SFLOAT, &0.375f32.to_le_bytes(), &[("Y", 0.375)]);
    check_exr(Format::D24_UNORM_S8_UINT, &[0x55, 0x55, 0x55, 0xab], &[("Y", (1.0f32 / 3.0).into())]);
    let small_floats: u32 = (14 << 5) << 22 | (16 << 6 | 32) << 11 | 15 << 6;
    check_exr(Format::B10G11R11_UFLOAT_PACK32, &small_floats.to_le_bytes(), &[("B", 0.5), ("G", 3.0), ("R", 1.0)]);
    let shared: u32 = 17 << 27 | 64 << 18 | 384 << 9 | 128;
    check_exr(Format::E5B9G9R9_UFLOAT_PACK32, &shared.to_le_bytes(), &[("B", 0.5), ("G", 3.0), ("R", 1.0)]);
}

#[test]
fn a_tall_exr_keeps_every_row_and_channel_apart() {
    let bytes: Vec<u8> = (0..50 * 37 * 2).flat_map(|index| (index as f32).to_le_bytes()).collect();
    let channel = |first| (0..50 * 37).map(|texel| f64::from(2 * texel + first)).collect();
    assert_eq!(
        exr(surface(Format::R32G32_SFLOAT, 50, 37), &bytes),
        [("G".into(), channel(1)), ("R".into(), channel(0))]
    );
}

#[test]
fn slices_and_samples_are_stacked() {
    for (depth, samples) in [(3, 1), (1, 3)] {
        let png =
            png(Surface { extent: [2, 1, depth], samples, ..surface(Format::R8_UNORM, 0, 0) }, &[1, 2, 3, 4, 5, 6]);
        assert_eq!((png.size, png.samples), ((2, 3), vec![1, 2, 3, 4, 5, 6]));
    }
}

#[test]
fn subsampled_formats_show_what_they_store() {
    let chroma = png(Surface { aspect: Aspect::Plane(1), ..surface(Format::G8_B8R8_2PLANE_420_UNORM, 2, 2) }, &[1, 2]);
    assert_eq!((chroma.size, chroma.samples), ((1, 1), vec![1, 2, 0]));
    assert_eq!(png(surface(Format::G8B8G8R8_422_UNORM, 2, 1), &[1, 2, 3, 4]).samples, [4, 1, 2, 4, 3, 2]);
}

#[test]
fn a_screenshot_has_no_alpha_and_encodes_linear_light() {
    let cases: [(Format, &[u8], [u16; 3]); 4] = [
        (Format::B8G8R8A8_UNORM, &[1, 2, 3, 0], [3, 2, 1]),
        (Format::R8G8B8A8_SRGB, &[1, 2, 3, 0], [1, 2, 3]),
        (Format::A2B10G10R10_UNORM_PACK32, &(341u32 << 10 | 1023).to_le_bytes(), [255, 85, 0]),
        // 0.5, 2 and -1.
        (Format::R16G16B16A16_SFLOAT, &[0, 0x38, 0, 0x40, 0, 0xbc, 0, 0], [188, 255, 0]),
    ];
    for (format, bytes, expected) in cases {
        let mut file = Vec::new();
        surface(format, 1, 1).write_screenshot(bytes, &mut file).unwrap();
        assert_eq!(read_png(&file).samples, expected, "{format:?}");
    }
}

/// Undefined contents are arbitrary bytes, so no block may upset a decoder.
#[test]
fn every_format_shows_any_bytes_or_is_a_documented_exception() {
    for format in FormatInfo::all().iter().map(|info| info.format) {
        for aspect in Aspect::of(format) {
            let side = if format.info().unwrap().compression.is_some() { 301 } else { 6 };
            let surface = Surface { aspect, ..surface(format, side, side) };
            let bytes = noise(surface.byte_size().unwrap() as usize);
            let name = format!("{format:?}");
            let is_exception = ["PVRTC", "FPENCODING"].iter().any(|part| name.contains(part))
                || name.contains("ASTC") && (name.contains("SFLOAT") || format.info().unwrap().block_extent[2] > 1);
            match surface.file_kind() {
                Ok(FileKind::Png) => drop(png(surface, &bytes)),
                Ok(FileKind::Exr) => drop(exr(surface, &bytes)),
                Err(error) => assert!(error.to_string().contains(&name)),
            }
            assert_eq!(surface.write_screenshot(&bytes, std::io::sink()).is_err(), is_exception, "{name}");
        }
    }
}

#[test]
fn bad_input_is_an_error() {
    let write = |surface: Surface, bytes: &[u8]| surface.write_image_file(bytes, Cursor::new([0; 8])).unwrap_err();
    let good = surface(Format::R8_UNORM, 2, 1);
    assert!(matches!(write(good, &[0]), Error::WrongSize { expected: 2, found: 1 }));
    assert!(matches!(write(Surface { samples: 0, ..good }, &[]), Error::BadExtent { .. }));
    assert!(matches!(write(Surface { aspect: Aspect::Depth, ..good }, &[]), Error::NoSuchAspect { .. }));
    assert!(matches!(write(Surface { format: Format(-5), ..good }, &[]), Error::Unsupported { .. }));
    assert!(matches!(write(good, &[0, 0]), Error::Write(_)));
}
