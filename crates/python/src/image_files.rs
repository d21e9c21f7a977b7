//! The PNG and OpenEXR files of a dump that has no pack, and the PNG that a notebook shows.

use std::io::Cursor;

use exr::prelude::{FlatSamples, MetaData, ReadChannels, ReadLayers};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::surface::value_error;

type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Its name, NumPy's name for the type of its samples, and their bytes.
type Channel<B> = (String, &'static str, B);

/// The channels of a file, which must have this width and height.
#[pyfunction]
pub fn read_image_file<'p>(
    python: Python<'p>,
    file: &[u8],
    size: (usize, usize),
) -> PyResult<Vec<Channel<Bound<'p, PyBytes>>>> {
    let read = if file.starts_with(b"\x89PNG") { read_png } else { read_exr };
    let channels = python.detach(|| read(file, size)).map_err(value_error)?;
    Ok(channels.into_iter().map(|(name, element, bytes)| (name, element, PyBytes::new(python, &bytes))).collect())
}

fn check_size(found: (usize, usize), expected: (usize, usize)) -> Result<(), Failure> {
    let other = || format!("it is {}x{}, and the manifest says {}x{}", found.0, found.1, expected.0, expected.1).into();
    (found == expected).then_some(()).ok_or_else(other)
}

fn read_png(file: &[u8], size: (usize, usize)) -> Result<Vec<Channel<Vec<u8>>>, Failure> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info()?;
    check_size((reader.info().width as usize, reader.info().height as usize), size)?;
    let mut samples = Vec::new();
    while let Some(row) = reader.next_row()? {
        samples.extend_from_slice(row.data());
    }
    let (names, (element, bytes)) = match reader.output_color_type() {
        (color, png::BitDepth::Eight) => (color, ("u1", 1)),
        (color, png::BitDepth::Sixteen) => (color, (">u2", 2)),
        _ => return Err("vkscope writes no such PNG".into()),
    };
    let names = if names.samples() == 1 { "Y" } else { &"RGBA"[..names.samples()] };
    let channel = |(place, name): (usize, char)| {
        let own = samples.chunks_exact(bytes).skip(place).step_by(names.len());
        (name.into(), element, own.flatten().copied().collect())
    };
    Ok(names.chars().enumerate().map(channel).collect())
}

fn read_exr(file: &[u8], size: (usize, usize)) -> Result<Vec<Channel<Vec<u8>>>, Failure> {
    for header in MetaData::read_from_buffered(file, false)?.headers {
        check_size(header.layer_size.into(), size)?;
    }
    let reader = exr::image::read::read().no_deep_data().largest_resolution_level().all_channels();
    let image = reader.first_valid_layer().all_attributes().non_parallel().from_buffered(Cursor::new(file))?;
    let channels = image.layer_data.channel_data.list.into_iter().map(|channel| {
        let (element, bytes) = match channel.sample_data {
            FlatSamples::F16(all) => ("<f2", all.iter().flat_map(|sample| sample.to_le_bytes()).collect()),
            FlatSamples::F32(all) => ("<f4", all.iter().flat_map(|sample| sample.to_le_bytes()).collect()),
            FlatSamples::U32(all) => ("<u4", all.iter().flat_map(|sample| sample.to_le_bytes()).collect()),
        };
        (channel.name.to_string(), element, bytes)
    });
    Ok(channels.collect())
}

/// `pixels` are 8-bit RGB.
#[pyfunction]
pub fn write_png<'p>(python: Python<'p>, width: u32, height: u32, pixels: &[u8]) -> PyResult<Bound<'p, PyBytes>> {
    let write = || {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(pixels).and_then(|()| writer.finish()).map(|()| file)
    };
    Ok(PyBytes::new(python, &python.detach(write).map_err(value_error)?))
}
