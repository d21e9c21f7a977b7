use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk::Format;

use crate::files::surface;

#[test]
fn aspects_have_names_and_masks() {
    let describe = |format| {
        let aspects = Aspect::of(format);
        (serde_json::to_string(&aspects).unwrap(), aspects.iter().map(|aspect| aspect.mask()).collect::<Vec<_>>())
    };
    assert_eq!(describe(Format::R8_UNORM), (r#"["color"]"#.into(), vec![1]));
    assert_eq!(describe(Format::D24_UNORM_S8_UINT), (r#"["depth","stencil"]"#.into(), vec![2, 4]));
    assert_eq!(describe(Format::G8_B8R8_2PLANE_420_UNORM), (r#"["plane0","plane1"]"#.into(), vec![0x10, 0x20]));
}

#[test]
fn sizes_are_those_of_a_copy() {
    for (format, aspect, expected) in [
        (Format::R8G8B8_UNORM, Aspect::Color, Some(10 * 6 * 3)),
        (Format::BC1_RGB_UNORM_BLOCK, Aspect::Color, Some(3 * 2 * 8)),
        (Format::ASTC_12X12_SRGB_BLOCK, Aspect::Color, Some(16)),
        (Format::D16_UNORM_S8_UINT, Aspect::Depth, Some(10 * 6 * 2)),
        (Format::D24_UNORM_S8_UINT, Aspect::Depth, Some(10 * 6 * 4)),
        (Format::D32_SFLOAT_S8_UINT, Aspect::Stencil, Some(10 * 6)),
        (Format::G8_B8R8_2PLANE_420_UNORM, Aspect::Plane(1), Some(5 * 3 * 2)),
        (Format::G8B8G8R8_422_UNORM, Aspect::Color, Some(5 * 6 * 4)),
        (Format::G8_B8R8_2PLANE_420_UNORM, Aspect::Color, None),
        (Format::D32_SFLOAT, Aspect::Stencil, None),
        (Format::UNDEFINED, Aspect::Color, None),
    ] {
        let flat = Surface { format, aspect, extent: [10, 6, 1], samples: 1 };
        assert_eq!(flat.byte_size(), expected, "{flat:?}");
        assert_eq!(Surface { extent: [10, 6, 3], samples: 4, ..flat }.byte_size(), expected.map(|size| size * 12));
    }
    assert_eq!(surface(Format::R32_UINT, u32::MAX, u32::MAX).byte_size(), None);
}

#[test]
fn only_undefined_bits_are_zeroed() {
    for (format, expected) in [
        (Format::D24_UNORM_S8_UINT, [0xff, 0xff, 0xff, 0]),
        (Format::R10X6G10X6_UNORM_2PACK16, [0xc0, 0xff, 0xc0, 0xff]),
        (Format::G12X4_B12X4R12X4_2PLANE_420_UNORM_3PACK16, [0xf0, 0xff, 0xf0, 0xff]),
        (Format::E5B9G9R9_UFLOAT_PACK32, [0xff; 4]),
        (Format::R5G6B5_UNORM_PACK16, [0xff; 4]),
        (Format::EAC_R11_UNORM_BLOCK, [0xff; 4]),
    ] {
        let mut bytes = [0xff; 400];
        surface(format, 100, 1).normalize(&mut bytes);
        assert_eq!(bytes[..], expected.repeat(100), "{format:?}");
    }
}
