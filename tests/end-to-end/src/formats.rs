//! Every format that the device can sample or render to comes through a dump, as the driver's own shaders read it.

use std::io::Cursor;

use exr::prelude::{FlatSamples, ReadChannels, ReadLayers};

use crate::harness::*;

/// One aspect of one image of the `formats` scene.
struct Case<'c> {
    format: &'c str,
    aspect: String,
    binding: &'c Value,
}

fn cases(dump: &Dump, is_multisampled: bool) -> Vec<Case<'_>> {
    let mut cases = Vec::new();
    for output in dump.draws.iter().flat_map(|draw| draw.list("outputs")) {
        let name = output["resource_name"].as_str().unwrap();
        if output["kind"] != "image" || name == "plain" || name.ends_with(".samples") != is_multisampled {
            continue;
        }
        let format = name.trim_end_matches(".samples");
        let own =
            output["aspects"][0].as_str().unwrap().trim_start_matches("VK_IMAGE_ASPECT_").trim_end_matches("_BIT");
        match output["subresources"].as_array() {
            Some(all) => cases.extend(all.iter().map(|binding| Case {
                format,
                aspect: binding["aspect"].as_str().unwrap().to_owned(),
                binding,
            })),
            None => cases.push(Case { format, aspect: own.replace('_', "").to_lowercase(), binding: output }),
        }
    }
    cases
}

impl Case<'_> {
    fn is(&self, kind: &str) -> bool {
        self.format.contains(kind) && self.aspect != "depth"
    }

    /// With the bits that Vulkan leaves undefined as zero.
    fn masked(&self, bytes: &[u8]) -> Vec<u8> {
        let defined: &[u8] = match () {
            _ if self.aspect == "depth" && self.format.contains("D24") => &[0xff, 0xff, 0xff, 0],
            _ if self.is("10X6") => &[0xc0, 0xff],
            _ if self.is("12X4") => &[0xf0, 0xff],
            _ => &[0xff],
        };
        bytes.iter().zip(defined.iter().cycle()).map(|(byte, mask)| byte & mask).collect()
    }

    /// Each texel's four numbers, from the driver's shader, or from the bytes where no plain shader can read them.
    fn expected(&self, files: &Files, channels: usize) -> Vec<[f64; 4]> {
        let Some(fetched) = files.get(&format!("{}.{}.fetched", self.format, self.aspect)) else {
            return self.computed(&files["noise.raw"], channels);
        };
        let value = |word: u32| match () {
            _ if self.is("UINT") => f64::from(word),
            _ if self.is("SINT") => f64::from(word as i32),
            _ => f64::from(f32::from_bits(word)),
        };
        let texels = words(fetched).as_chunks::<4>().0.iter().map(|texel| texel.map(value)).collect::<Vec<_>>();
        if self.format.starts_with("A8_") { texels.iter().map(|texel| [texel[3]; 4]).collect() } else { texels }
    }

    fn computed(&self, noise: &[u8], channels: usize) -> Vec<[f64; 4]> {
        let components = self.format.split('_').next().unwrap();
        let bits: usize = components[1..].split(|it: char| !it.is_ascii_digit()).next().unwrap().parse().unwrap();
        let values = Vec::from_iter(noise.chunks(bits.div_ceil(8)).map(|word| {
            let code = word.iter().rev().fold(0, |code, &byte| code << 8 | u64::from(byte)) >> (8 * word.len() - bits);
            match () {
                _ if self.is("UINT") => code as f64,
                _ if self.is("SINT") => code as i64 as f64,
                _ => code as f64 / (u64::MAX >> (64 - bits)) as f64,
            }
        }));
        if self.aspect != "color" || !self.is("422") {
            return values.chunks_exact(channels).map(|texel| [0, 1, 2, 3].map(|at| texel[at % channels])).collect();
        }
        let order = Vec::from_iter(components.chars().filter(|letter| "RGB".contains(*letter)));
        let pair = |block: &[f64], which| {
            let nth = |letter, n| block[(0..4).filter(|at| order[*at] == letter).nth(n).unwrap()];
            [nth('R', 0), nth('G', which), nth('B', 0), 1.0]
        };
        values.chunks(4).flat_map(|block| [pair(block, 0), pair(block, 1)]).collect()
    }

    /// Devices interpolate blocks and undo sRGB in fewer bits, and a PNG rounds to its own.
    fn tolerance(&self, png_step: f64) -> f64 {
        match () {
            _ if self.is("INT") => 0.0,
            _ if self.is("BLOCK") && !self.is("BC6H") => 0.02,
            _ if self.is("SRGB") => 0.002,
            _ => 1e-6 + png_step / 2.0,
        }
    }

    /// The first that differs.
    fn compare(&self, found: &[Vec<f64>], expected: &[[f64; 4]], png_step: f64) -> Option<String> {
        assert!(found.len() >= 7 * 3 && found.len() <= expected.len(), "{}", self.format);
        let is_close = |(found, expected): (&f64, &f64)| {
            found == expected
                || found.is_nan() && expected.is_nan()
                || (found - expected).abs() <= self.tolerance(png_step)
        };
        let at = found.iter().zip(expected).position(|(found, expected)| !found.iter().zip(expected).all(is_close))?;
        Some(format!("{} {}: texel {at} is {:?}, not {:?}", self.format, self.aspect, found[at], expected[at]))
    }

    /// By the table in `docs/pictures.md`. Also gives the step between two codes of a PNG.
    fn picture(&self, dump: &Dump, channels: usize) -> (Vec<Vec<f64>>, f64) {
        let file = Cursor::new(dump.contents(self.binding));
        if self.binding["file"].as_str().unwrap().ends_with(".exr") {
            return (self.exr(file), 0.0);
        }
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        assert_eq!(reader.info().srgb.is_some(), self.is("SRGB"), "{}", self.format);
        let (size, most) = (frame.bit_depth as usize / 8, f64::from((1 << frame.bit_depth as u32) - 1));
        let value = |(channel, sample): (usize, &[u8])| {
            let code = sample.iter().fold(0.0, |code, &byte| code * 256.0 + f64::from(byte));
            if self.is("UINT") || self.is("USCALED") { code } else { self.linear(channel, code / most) }
        };
        let pixels = bytes.chunks(size * frame.color_type.samples());
        (pixels.map(|pixel| pixel.chunks(size).enumerate().map(value).take(channels).collect()).collect(), 1.0 / most)
    }

    fn linear(&self, channel: usize, level: f64) -> f64 {
        match level {
            _ if !self.is("SRGB") || channel == 3 => level,
            ..=0.04045 => level / 12.92,
            _ => ((level + 0.055) / 1.055).powf(2.4),
        }
    }

    fn exr(&self, file: Cursor<Vec<u8>>) -> Vec<Vec<f64>> {
        let reader = exr::prelude::read().no_deep_data().largest_resolution_level().all_channels().first_valid_layer();
        let layer = reader.all_attributes().pedantic().from_buffered(file).unwrap().layer_data;
        let named = |name: &str| layer.channel_data.list.iter().find(|it| it.name == *name).map(|it| &it.sample_data);
        let value = |name, at: usize| {
            Some(match (named(name)?, named(&format!("high.{name}"))) {
                (FlatSamples::U32(low), Some(FlatSamples::U32(high))) => {
                    let code = u64::from(high[at]) << 32 | u64::from(low[at]);
                    if self.is("SINT") { code as i64 as f64 } else { code as f64 }
                }
                (FlatSamples::U32(words), _) if self.is("SINT") => f64::from(words[at] as i32),
                (FlatSamples::U32(words), _) => f64::from(words[at]),
                (floats, _) => floats.value_by_flat_index(at).to_f32().into(),
            })
        };
        (0..layer.size.area())
            .map(|at| ["Y", "R", "G", "B", "A"].iter().filter_map(|name| value(name, at)).collect())
            .collect()
    }
}

/// Each texel's channels, as a shader reads them.
fn npy(file: &[u8], case: &Case) -> Vec<Vec<f64>> {
    let start = 10 + usize::from(u16::from_le_bytes([file[8], file[9]]));
    let header = str::from_utf8(&file[10..start]).unwrap();
    let kind = &header.split_once("'<").unwrap().1[..2];
    let channels = header.split_once(')').unwrap().0.rsplit_once(' ').unwrap().1.parse::<usize>().unwrap();
    let size = kind[1..].parse::<usize>().unwrap();
    let value = |element: &[u8]| {
        let bits = element.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        match kind {
            "f4" => f32::from_bits(bits as u32).into(),
            _ if kind.starts_with('u') => bits as f64,
            _ => ((bits << (64 - 8 * size)) as i64 >> (64 - 8 * size)) as f64,
        }
    };
    let read = |(channel, code): (usize, f64)| match kind {
        _ if case.is("INT") || case.is("SCALED") || case.aspect == "stencil" => code,
        "u1" => case.linear(channel, code / 255.0),
        "i1" => (code / 127.0).max(-1.0),
        _ => code,
    };
    file[start..]
        .chunks(size * channels)
        .map(|texel| texel.chunks(size).map(value).enumerate().map(read).collect())
        .collect()
}

#[test]
fn each_image_and_array_has_the_numbers_that_a_shader_reads() {
    let (files, sandbox) = (Scene::native("formats --stop-after 1"), Scene::captured("formats").sandbox());
    let dump = sandbox.dump("--export npy,ktx2");
    let (cases, mut wrong) = (cases(&dump, false), Vec::new());
    for case in &cases {
        let array = npy(&dump.contents(&case.binding["npy"]), case);
        let channels = array[0].len();
        let (expected, (picture, png_step)) = (case.expected(&files, channels), case.picture(&dump, channels));
        wrong.extend(case.compare(&array, &expected, 0.0).map(|what| format!("the array of {what}")));
        wrong.extend(case.compare(&picture, &expected, png_step).map(|what| format!("the image file of {what}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));

    let mut tested = Vec::from_iter(cases.iter().map(|case| case.format));
    tested.dedup();
    assert_eq!(tested, Vec::from_iter(str::from_utf8(&files["formats.txt"]).unwrap().lines()));
    assert!(tested.len() > 80);
}

#[test]
fn raw_bytes_are_those_that_were_uploaded() {
    let scene = Scene::captured("formats");
    let sandbox = scene.sandbox();
    let dump = sandbox.dump("--raw");
    for case in cases(&dump, false) {
        let is_float_depth = case.aspect == "depth" && case.format.starts_with("D32");
        let (found, source) = (dump.contents(case.binding), if is_float_depth { "fractions.raw" } else { "noise.raw" });
        assert_same_bytes(&found, &case.masked(&scene.files[source][..found.len()]), case.format);
    }
}

#[test]
fn each_sample_of_a_cleared_target_is_the_texel_of_a_plain_one() {
    let scene = Scene::captured("formats");
    let sandbox = scene.sandbox();
    let dump = sandbox.dump("--raw");
    let cases = cases(&dump, true);
    assert_eq!(cases.len(), scene.files.keys().filter(|name| name.ends_with(".cleared")).count());
    assert!(cases.len() > 30);
    let is_wrong = |case: &&Case| {
        let (found, texel) =
            (dump.contents(case.binding), &scene.files[&format!("{}.{}.cleared", case.format, case.aspect)]);
        let size = found.len() / (2 * 2 * 4);
        found.chunks(size).any(|sample| sample != case.masked(&texel[..size]))
    };
    assert_eq!(Vec::from_iter(cases.iter().filter(is_wrong).map(|case| (case.format, &case.aspect))), []);
}
