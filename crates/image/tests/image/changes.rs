//! Regions of an image: those that changed, and those that are asked for.

use vkscope_image::{Error, Region, Surface};
use vkscope_registry::vk::Format;

use crate::files::{read_png, surface};

fn changes_at(surface: Surface, places: &[usize]) -> Option<Region> {
    surface.region_around(&Vec::from_iter(places.iter().map(|at| *at..at + 1))).unwrap()
}

#[test]
fn equal_contents_have_no_changes() {
    assert_eq!(changes_at(surface(Format::R8G8B8A8_UNORM, 70, 40), &[]), None);
}

#[test]
fn the_box_is_tight() {
    let at = |x: usize, y: usize, byte: usize| (y * 70 + x) * 4 + byte;
    let changes = changes_at(surface(Format::R8G8B8A8_UNORM, 70, 40), &[at(5, 3, 3), at(69, 3, 0), at(32, 39, 1)]);
    assert_eq!(changes, Some(Region { offset: [5, 3, 0], extent: [65, 37, 1] }));
}

#[test]
fn samples_share_one_box_and_slices_extend_it() {
    let flat = surface(Format::R8_UINT, 4, 4);
    let places = [16 + 5, 3 * 16 + 10];
    let of_samples = changes_at(Surface { samples: 4, ..flat }, &places);
    assert_eq!(of_samples, Some(Region { offset: [1, 1, 0], extent: [2, 2, 1] }));
    let of_slices = changes_at(Surface { extent: [4; 3], ..flat }, &places);
    assert_eq!(of_slices, Some(Region { offset: [1; 3], extent: [2, 2, 3] }));
}

#[test]
fn a_changed_block_ends_at_the_edge_of_the_image() {
    let changes = changes_at(surface(Format::BC1_RGB_UNORM_BLOCK, 10, 6), &[5 * 8]);
    assert_eq!(changes, Some(Region { offset: [8, 4, 0], extent: [2, 2, 1] }));
}

#[test]
fn the_image_of_changes_is_transparent_elsewhere() {
    let (before, after, mut file) = ([1, 2, 3, 4, 5, 6, 7, 8], [1, 2, 3, 4, 5, 6, 7, 0], Vec::new());
    surface(Format::B8G8R8A8_UNORM, 2, 1).write_changed(Some(&before), &after, &mut file).unwrap();
    assert_eq!(read_png(&file).samples, [0, 0, 0, 0, 7, 6, 5, 255]);
}

#[test]
fn a_box_of_one_sample_is_cut_out() {
    let (whole, bytes) = (Surface { samples: 2, ..surface(Format::R8_UINT, 4, 3) }, Vec::from_iter(0..24));
    let region = Region { offset: [1, 1, 0], extent: [2, 2, 1] };
    let (part, cropped) = whole.crop(&bytes, region, Some(1)).unwrap();
    assert_eq!((part, cropped), (surface(Format::R8_UINT, 2, 2), vec![17, 18, 21, 22]));
    assert_eq!(whole.crop(&bytes, region, None).unwrap().1, [5, 6, 9, 10, 17, 18, 21, 22]);
    assert!(matches!(whole.crop(&bytes, region, Some(2)), Err(Error::NoSuchSample { .. })));
}

#[test]
fn a_box_must_be_inside_and_of_whole_blocks() {
    let part = |x, width| {
        surface(Format::BC7_UNORM_BLOCK, 10, 4).part(Region { offset: [x, 0, 0], extent: [width, 4, 1] }, None)
    };
    assert_eq!(part(4, 6).unwrap().byte_size(), Some(32));
    assert!([part(2, 2), part(0, 5)].iter().all(|it| matches!(it, Err(Error::SplitsBlocks { .. }))));
    assert!([part(8, 4), part(0, 0), part(4, u32::MAX)].iter().all(|it| matches!(it, Err(Error::Outside { .. }))));
}
