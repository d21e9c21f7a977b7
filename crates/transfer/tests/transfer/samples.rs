use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk::Format;

use crate::gpu::Gpu;
use crate::painting::paint;

/// Paints four samples a texel with `fragment`, and expects the `n`th in the surface to have the bytes `expected(n)`.
#[track_caller]
fn check<const N: usize>(format: Format, aspect: Aspect, size: [u32; 2], fragment: &str, expected: fn(u32) -> [u8; N]) {
    let gpu = Gpu::new();
    let surface = Surface { format, aspect, extent: [size[0], size[1], 1], samples: 4 };
    let bytes = gpu.read(&paint(&gpu, surface, fragment));
    assert_eq!(bytes.len(), (size[0] * size[1] * 4) as usize * N);
    for (n, found) in (0..).zip(bytes.as_chunks::<N>().0) {
        assert_eq!(*found, expected(n), "{format:?}, sample {n}");
    }
}

#[track_caller]
fn check_color<const N: usize>(format: Format, kind: &str, value: &str, expected: fn(u32) -> [u8; N]) {
    let fragment = format!("layout(location = 0) out {kind} color; void main() {{ color = {kind}({value}); }}");
    check(format, Aspect::Color, [5, 3], &fragment, expected);
}

fn words<const N: usize>(words: &[u32]) -> [u8; N] {
    words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>().try_into().unwrap()
}

#[test]
fn normalized_color_keeps_its_own_packing() {
    check_color(Format::R8_UNORM, "vec4", "N / 255.0", |n| [n as u8]);
    check_color(Format::B8G8R8A8_UNORM, "vec4", "N / 255.0, 1, 0, 0.2", |n| [0, 255, n as u8, 51]);
    check_color(Format::R5G6B5_UNORM_PACK16, "vec4", "1, N / 63.0, 0, 0", |n| {
        (31 << 11 | (n as u16) << 5).to_le_bytes()
    });
    check_color(Format::A2B10G10R10_UNORM_PACK32, "vec4", "N / 1023.0, 0, 0, 1", |n| (3 << 30 | n).to_le_bytes());
}

#[test]
fn srgb_stays_encoded() {
    check_color(Format::R8G8B8A8_SRGB, "vec4", "0.2158605, 1, 0, N / 255.0", |n| [128, 255, 0, n as u8]);
}

#[test]
fn floats_and_integers_keep_their_bits() {
    check_color(Format::R16G16B16A16_SFLOAT, "vec4", "1024 + N, 1, -2, 0", |n| words::<8>(&[0x3c00_6400 + n, 0xc000]));
    check_color(Format::R32G32B32A32_UINT, "uvec4", "N, ~N, 7, 1 << 31", |n| words::<16>(&[n, !n, 7, 1 << 31]));
    check_color(Format::R8G8_SINT, "ivec4", "-int(N), -128, 0, 0", |n| [(n as u8).wrapping_neg(), 0x80]);
}

#[test]
fn depth_keeps_its_codes() {
    let every_code = "void main() { gl_FragDepth = N / 65535.0; }";
    check(Format::D16_UNORM, Aspect::Depth, [128, 128], every_code, |n| (n as u16).to_le_bytes());
    let float = "void main() { gl_FragDepth = N / 64.0; }";
    check(Format::D32_SFLOAT_S8_UINT, Aspect::Depth, [5, 3], float, |n| (n as f32 / 64.0).to_le_bytes());
}

/// Drivers round differently on the way in, so the reference is a plain copy of the same values without multisampling.
#[test]
fn depth_of_24_bits_equals_a_copy_of_it() {
    let gpu = Gpu::new();
    let fragment = "void main() { gl_FragDepth = N == 1 ? 1.0 : (N * 2654435761u >> 8) / 16777216.0; }";
    for format in [Format::D24_UNORM_S8_UINT, Format::X8_D24_UNORM_PACK32] {
        let [samples, copy] = [(64, 4), (256, 1)].map(|(height, samples)| {
            gpu.read(&paint(
                &gpu,
                Surface { format, aspect: Aspect::Depth, extent: [256, height, 1], samples },
                fragment,
            ))
        });
        for (found, expected) in samples.chunks(4).zip(copy.chunks(4)) {
            assert_eq!(found, expected, "{format:?}");
        }
    }
}

#[test]
fn stencil_is_one_byte_a_sample() {
    for format in [Format::D24_UNORM_S8_UINT, Format::D32_SFLOAT_S8_UINT, Format::S8_UINT] {
        check(format, Aspect::Stencil, [5, 3], "void main() {}", |n| [200 + (n / 15) as u8]);
    }
}

#[test]
fn a_large_image_takes_several_dispatches() {
    let fragment = "layout(location = 0) out uvec4 color; void main() { color = uvec4(N, 1, 2, 3); }";
    check(Format::R32G32B32A32_UINT, Aspect::Color, [600, 450], fragment, |n| words::<16>(&[n, 1, 2, 3]));
}
