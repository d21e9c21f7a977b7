//! KTX2 files, read back with the `ktx2` crate's parser.

use vkscope_image::{Aspect, Error, Surface, Texture};
use vkscope_registry::vk::Format;

use crate::files::{noise, surface};

fn plain(base: Surface) -> Texture {
    Texture { base, dimensions: 2, mips: 1, layers: 1, is_cube: false }
}

/// Writes noise of these sizes, one for each mip of a layer, and checks that it comes back.
fn header(texture: Texture, sizes: &[usize]) -> ktx2::Header {
    let levels = Vec::from_iter(sizes.iter().map(|size| noise(size * texture.layers as usize)));
    let surfaces = Vec::from_iter(levels.iter().zip(sizes).flat_map(|(level, size)| level.chunks(*size)));
    let mut file = Vec::new();
    texture.write_ktx2(&surfaces, &mut file).unwrap();
    let reader = ktx2::Reader::new(&file).unwrap();
    assert_eq!(Vec::from_iter(reader.levels().map(|level| level.data)), levels);
    for level in reader.levels() {
        let offset = level.data.as_ptr().addr() - file.as_ptr().addr();
        assert_eq!((offset % 4, offset % texture.base.block_bytes().unwrap() as usize), (0, 0));
    }
    assert!(reader.writer().unwrap().starts_with("vkscope "));
    reader.header()
}

#[test]
fn a_cube_array_keeps_its_blocks_mips_and_faces() {
    let texture = Texture { mips: 3, layers: 12, is_cube: true, ..plain(surface(Format::BC1_RGB_SRGB_BLOCK, 10, 10)) };
    let header = header(texture, &[72, 32, 8]);
    assert_eq!((header.format, header.layer_count, header.face_count), (Some(ktx2::Format::BC1_RGB_SRGB_BLOCK), 2, 6));
}

#[test]
fn mips_of_three_byte_texels_are_aligned() {
    let texture = Texture { mips: 3, dimensions: 1, ..plain(surface(Format::R8G8B8_UNORM, 5, 1)) };
    let header = header(texture, &[15, 6, 3]);
    assert_eq!([header.pixel_width, header.pixel_height, header.pixel_depth, header.layer_count], [5, 0, 0, 0]);
}

#[test]
fn an_aspect_has_its_own_format_and_samples_are_layers() {
    let base = Surface { aspect: Aspect::Stencil, samples: 4, ..surface(Format::D24_UNORM_S8_UINT, 3, 2) };
    let header = header(plain(base), &[24]);
    assert_eq!((header.format, header.layer_count), (Some(ktx2::Format::S8_UINT), 4));
}

#[test]
fn bytes_of_the_wrong_size_are_refused() {
    let written = plain(surface(Format::R8_UNORM, 2, 2)).write_ktx2(&[&[0; 3]], Vec::new());
    assert!(matches!(written, Err(Error::WrongSize { expected: 4, found: 3 })));
}
