//! Writes texels as a scan-line OpenEXR file with ZIP compression.
//!
//! The `exr` crate deflates at a fixed level, which takes three times as long as the fastest one, and a dump may write a
//! depth image for every draw. So this small corner of the format is written here, and the tests read it with `exr`.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;

use crate::layout::{Channel, Layout, Numeric};
use crate::texels::Texels;

const MAGIC_AND_VERSION: [u8; 8] = [0x76, 0x2f, 0x31, 0x01, 2, 0, 0, 0];
const ZIP_COMPRESSION: u8 = 3;
const ZIP_BLOCK_ROWS: usize = 16;

#[derive(Clone, Copy)]
enum Sample {
    /// 32 bits of an integer that a float could not hold.
    Uint {
        shift: u32,
    },
    Half,
    Float,
}

struct FileChannel {
    name: String,
    source: Channel,
    sample: Sample,
}

impl FileChannel {
    fn append_row(&self, row: &[u8], texel_bytes: usize, out: &mut Vec<u8>) {
        let (source, texels) = (&self.source, row.chunks_exact(texel_bytes));
        match self.sample {
            Sample::Uint { shift } => {
                out.extend(texels.flat_map(|it| ((source.raw(it) >> shift) as u32).to_le_bytes()))
            }
            Sample::Half => out.extend(texels.flat_map(|texel| source.half(texel).to_le_bytes())),
            // Copied as bits, so that NaNs keep theirs.
            Sample::Float if source.numeric == Numeric::Float && source.bits == 32 => {
                out.extend(texels.flat_map(|texel| (source.raw(texel) as u32).to_le_bytes()));
            }
            Sample::Float => out.extend(texels.flat_map(|texel| (source.value(texel) as f32).to_le_bytes())),
        }
    }
}

/// In alphabetical order, as the format demands.
fn file_channels(layout: &Layout) -> Vec<FileChannel> {
    let mut channels = Vec::new();
    for &source in &layout.channels {
        // Viewers show `Y` as grey.
        let name = if layout.channels.len() == 1 { 'Y' } else { source.name };
        let sample = match (source.numeric, source.bits) {
            (Numeric::Unsigned | Numeric::Signed, 32..) => Sample::Uint { shift: 0 },
            (Numeric::Float | Numeric::UnsignedFloat, ..=16) => Sample::Half,
            _ => Sample::Float,
        };
        channels.push(FileChannel { name: name.into(), source, sample });
        if let (Sample::Uint { .. }, 64) = (sample, source.bits) {
            channels.push(FileChannel { name: format!("high.{name}"), source, sample: Sample::Uint { shift: 32 } });
        }
    }
    channels.sort_by(|a, b| a.name.cmp(&b.name));
    channels
}

pub(crate) fn write(texels: &Texels, out: &mut dyn Write) -> io::Result<()> {
    let channels = file_channels(&texels.layout);
    let row_bytes = texels.width as usize * texels.layout.texel_bytes;
    let mut head = header(texels, &channels);
    let blocks = texels.bytes.chunks(row_bytes * ZIP_BLOCK_ROWS);
    let blocks_start = head.len() + 8 * blocks.len();
    let (mut body, mut samples) = (Vec::new(), Vec::new());
    let mut zip = ZlibEncoder::new(Vec::new(), Compression::fast());
    for (first_row, rows) in (0u32..).step_by(ZIP_BLOCK_ROWS).zip(blocks) {
        samples.clear();
        for row in rows.chunks(row_bytes) {
            channels.iter().for_each(|channel| channel.append_row(row, texels.layout.texel_bytes, &mut samples));
        }
        zip.write_all(&predicted(&samples))?;
        let compressed = zip.reset(Vec::new())?;
        // A reader takes a block that is not smaller than its samples for the samples themselves.
        let data = if compressed.len() < samples.len() { &compressed } else { &samples };
        head.extend(((blocks_start + body.len()) as u64).to_le_bytes());
        body.extend(first_row.to_le_bytes());
        body.extend(i32::try_from(data.len()).map_err(io::Error::other)?.to_le_bytes());
        body.extend_from_slice(data);
    }
    out.write_all(&head)?;
    out.write_all(&body)
}

/// What ZIP compression deflates: the even bytes and then the odd ones, each as its difference from the one before.
fn predicted(samples: &[u8]) -> Vec<u8> {
    let pairs = samples.as_chunks::<2>().0;
    let mut bytes: Vec<u8> = pairs.iter().map(|pair| pair[0]).chain(pairs.iter().map(|pair| pair[1])).collect();
    let mut previous = 128;
    for byte in &mut bytes {
        (*byte, previous) = (byte.wrapping_sub(previous).wrapping_add(128), *byte);
    }
    bytes
}

fn header(texels: &Texels, channels: &[FileChannel]) -> Vec<u8> {
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let mut channel_list = Vec::new();
    for channel in channels {
        let pixel_type = match channel.sample {
            Sample::Uint { .. } => 0,
            Sample::Half => 1,
            Sample::Float => 2,
        };
        // After the type: not perceptually linear, and sampled at every column and row.
        channel_list.extend([channel.name.as_bytes(), &[0], &words(&[pixel_type, 0, 1, 1])].concat());
    }
    channel_list.push(0);
    let window = words(&[0, 0, texels.width - 1, texels.height - 1]);
    let one = 1f32.to_le_bytes();
    let attributes: [(&str, &str, &[u8]); 8] = [
        ("channels", "chlist", &channel_list),
        ("compression", "compression", &[ZIP_COMPRESSION]),
        ("dataWindow", "box2i", &window),
        ("displayWindow", "box2i", &window),
        ("lineOrder", "lineOrder", &[0]),
        ("pixelAspectRatio", "float", &one),
        ("screenWindowCenter", "v2f", &[0; 8]),
        ("screenWindowWidth", "float", &one),
    ];
    let mut header = MAGIC_AND_VERSION.to_vec();
    for (name, kind, value) in attributes {
        header.extend([name.as_bytes(), &[0], kind.as_bytes(), &[0], &words(&[value.len() as u32]), value].concat());
    }
    header.push(0);
    header
}
