//! Whether two contents are alike enough, and where they are not.

mod numbers;

use std::fmt;

use serde::Serialize;
use vkscope_image::{Aspect, Surface, mean_flip};
use vkscope_registry::vk::Format;

pub(crate) use self::numbers::{Deviation, Limit};
use self::numbers::{Tally, is_color};
use crate::area::Area;
use crate::floats::Floats;
use crate::trace::ResourcePart;

/// The default is an exact comparison. `docs/regression.md` has the meaning of each field.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tolerance {
    pub(crate) channel: u64,
    pub(crate) ulp: u64,
    pub(crate) epsilon: f64,
    pub(crate) depth: f64,
    pub(crate) pixels: Option<Allowance>,
    pub(crate) psnr: Option<f64>,
    pub(crate) flip: Option<f64>,
    /// Without it, alpha counts unless the image is presented.
    pub(crate) alpha: Option<bool>,
    pub(crate) buffer_type: Option<Format>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Allowance {
    Count(u64),
    Percent(f64),
}

impl Allowance {
    pub fn of(self, whole: u64) -> u64 {
        match self {
            Self::Count(count) => count,
            Self::Percent(percent) => (percent * whole as f64 / 100.0) as u64,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rectangle {
    pub x: u64,
    pub y: u64,
    pub width: u64,
    pub height: u64,
}

/// How far two contents are apart.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Measure {
    /// `pixel`, or `element` in a buffer.
    pub unit: &'static str,
    /// How many differ by more than the tolerance.
    pub differing: u64,
    pub total: u64,
    /// In steps of the format; for floats, in ULP.
    pub largest_error: u64,
    /// How many numbers are NaN or infinite on one side only.
    pub not_finite: u64,
    /// In decibels, for colour.
    pub psnr: Option<f64>,
    pub flip: Option<f64>,
    /// The first that differs: where it is, what was expected there, and what was found.
    pub first: Option<[String; 3]>,
    /// How the errors are spread, also those within the tolerance. Empty bands are left out.
    pub spread: Vec<ErrorBand>,
}

/// The pixels or elements whose largest error is in a range of steps.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ErrorBand {
    pub min_steps: u64,
    pub max_steps: u64,
    pub count: u64,
}

impl fmt::Display for ErrorBand {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} by {}", self.count, self.min_steps)?;
        if self.max_steps > self.min_steps { write!(out, "-{}", self.max_steps) } else { Ok(()) }
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} of {} {}s", self.differing, self.total, self.unit)?;
        // A NaN or an infinity is no number of steps away.
        if self.largest_error > 0 || self.not_finite == 0 {
            write!(out, ", by up to {} step{}", self.largest_error, if self.largest_error == 1 { "" } else { "s" })?;
        }
        if self.not_finite > 0 {
            write!(out, ", with {} NaN or infinite", self.not_finite)?;
        }
        self.psnr.map_or(Ok(()), |psnr| write!(out, ", PSNR {psnr:.1} dB"))?;
        self.flip.map_or(Ok(()), |flip| write!(out, ", FLIP {flip:.4}"))?;
        self.first.as_ref().map_or(Ok(()), |[at, old, new]| write!(out, "; the first, at {at}: {old} -> {new}"))
    }
}

pub(crate) struct Comparison {
    pub passes: bool,
    pub measure: Measure,
    pub area: Area,
}

/// What is compared, besides the bytes.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'s> {
    pub place: ResourcePart,
    pub is_presented: bool,
    pub masks: &'s [Rectangle],
    /// Of a buffer. A tolerance's `buffer-type` overrides it.
    pub floats: Option<&'s Floats>,
}

impl Subject<'_> {
    pub fn whole(place: ResourcePart) -> Self {
        Self { place, is_presented: false, masks: &[], floats: None }
    }

    fn is_masked(&self, texel: usize) -> bool {
        let Some(shape) = self.place.shape().filter(|_| !self.masks.is_empty()) else { return false };
        let [width, height, _] = shape.surface().copy_extent().map(u64::from);
        let (x, y) = (texel as u64 % width, texel as u64 / width % height);
        self.masks.iter().any(|mask| x >= mask.x && x - mask.x < mask.width && y >= mask.y && y - mask.y < mask.height)
    }
}

impl Tolerance {
    /// Only the limits on single numbers.
    pub(crate) fn for_each_texel(&self) -> Self {
        Self { pixels: None, psnr: None, flip: None, alpha: None, ..self.clone() }
    }

    pub(crate) fn is_exact(&self) -> bool {
        (self.channel, self.ulp, self.epsilon, self.depth) == (0, 0, 0.0, 0.0)
    }

    /// Both contents are of `subject`, the expected one first.
    pub(crate) fn compare(&self, subject: Subject, bytes: [&[u8]; 2]) -> Comparison {
        self.compare_each(subject, bytes, &mut drop)
    }

    /// Also shows each pixel that is not equal.
    pub(crate) fn compare_each(
        &self,
        subject: Subject,
        bytes: [&[u8]; 2],
        shown: &mut dyn FnMut(Deviation),
    ) -> Comparison {
        let surface = subject.place.shape().map_or_else(|| self.buffer_surface(bytes[0].len()), |it| it.surface());
        let (Ok(expected), Ok(actual)) = (surface.values(bytes[0]), surface.values(bytes[1])) else {
            let comparison = compare_bytes(subject.place, bytes);
            (0..comparison.measure.differing).for_each(|_| shown(Deviation::EXACT));
            return comparison;
        };
        let mut tally = Tally::new(self, subject, expected.size(), shown);
        match subject.floats.filter(|_| self.buffer_type.is_none()) {
            Some(floats) => tally.add_declared(floats, bytes),
            None => tally.add_texels([&expected, &actual]),
        }
        let (mut measure, area, squares) = tally.finish();
        let colors = expected.channels().iter().filter(|channel| is_color(**channel)).count();
        let is_image = subject.place.shape().is_some() && colors > 0;
        if is_image && squares > 0.0 {
            measure.psnr = Some(-10.0 * (squares / (measure.total * colors as u64) as f64).log10());
        }
        if is_image && self.flip.is_some() {
            measure.flip = flip(subject, surface, bytes);
        }
        let few_differ = match self.pixels {
            Some(allowance) => measure.differing <= allowance.of(measure.total),
            // These two measures cannot see a number that is none.
            None if is_image && (self.psnr.is_some() || self.flip.is_some()) => measure.not_finite == 0,
            None => measure.differing == 0,
        };
        let passes = few_differ
            && self.psnr.zip(measure.psnr).is_none_or(|(least, psnr)| psnr >= least)
            && self.flip.zip(measure.flip).is_none_or(|(most, flip)| flip <= most);
        Comparison { passes, measure, area }
    }

    fn buffer_surface(&self, bytes: usize) -> Surface {
        let size = |format: &Format| format.info().map_or(1, |info| info.block_bytes as usize);
        let wanted = Some(self.buffer_type.unwrap_or(Format::R32_UINT));
        let format = wanted.filter(|format| bytes.is_multiple_of(size(format))).unwrap_or(Format::R8_UINT);
        Surface { format, aspect: Aspect::Color, extent: [(bytes / size(&format)) as u32, 1, 1], samples: 1 }
    }
}

fn flip(subject: Subject, surface: Surface, bytes: [&[u8]; 2]) -> Option<f64> {
    let (([width, _], expected), (_, mut actual)) =
        (surface.screen_pixels(bytes[0]).ok()?, surface.screen_pixels(bytes[1]).ok()?);
    for texel in (0..actual.len() / 3).filter(|&texel| subject.is_masked(texel)) {
        actual[3 * texel..][..3].copy_from_slice(&expected[3 * texel..][..3]);
    }
    Some(mean_flip(width, &expected, &actual))
}

/// For a format whose numbers are not known.
fn compare_bytes(place: ResourcePart, [expected, actual]: [&[u8]; 2]) -> Comparison {
    let (passes, errors) = (expected == actual, expected.iter().zip(actual).map(|(old, new)| old.abs_diff(*new)));
    let measure = Measure {
        unit: "byte",
        differing: errors.clone().filter(|&error| error > 0).count() as u64,
        total: expected.len() as u64,
        largest_error: errors.max().unwrap_or(0).into(),
        ..Measure::default()
    };
    Comparison { passes, measure, area: if passes { Area::none_of(place) } else { Area::all_of(place) } }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::Shape;

    fn image(format: Format, width: u32) -> Subject<'static> {
        let shape = Shape { format: format.0, aspect: format.aspects().0, extent: [width, 1, 1], samples: 1 };
        Subject::whole(ResourcePart::Image { image: 1, mip: 0, layer: 0, shape })
    }

    fn passes(tolerance: &str, subject: Subject, expected: &[u8], actual: &[u8]) -> bool {
        tolerance.parse::<Tolerance>().unwrap().compare(subject, [expected, actual]).passes
    }

    #[test]
    fn each_limit_holds_up_to_its_number_and_no_further() {
        let (expected, mut actual) = ([100; 16], [100; 16]);
        (actual[0], actual[5]) = (103, 99);
        // The mean squared error is (9 + 1) / 12, so the PSNR is 10 log10(255² / 0.8333) = 48.92 dB.
        let limits = [
            ("channel = 3", "channel = 2"),
            ("pixels = 2", "pixels = 1"),
            ("pixels = '50%'", "pixels = '49%'"),
            ("channel = 1, pixels = 1", "channel = 1, pixels = 0"),
            ("psnr = 48.9", "psnr = 49"),
            ("psnr = 48.9, pixels = 2", "psnr = 48.9, pixels = 1"),
            ("flip = 0.1", "flip = 0.001"),
            ("channel = 3", "ulp = 9, epsilon = 9, depth = 1"),
        ];
        for (wide, narrow) in limits {
            let verdict = |limit| passes(limit, image(Format::R8G8B8A8_UNORM, 4), &expected, &actual);
            assert!(verdict(wide) && !verdict(narrow), "{wide}; {narrow}");
        }
    }

    #[test]
    fn floats_are_compared_as_numbers() {
        let buffer = Subject::whole(ResourcePart::Buffer { buffer: 1, offset: 0, size: 4 });
        let verdict = |limit: &str, old: f32, new: f32| {
            passes(&format!("buffer-type = 'f32', {limit}"), buffer, &old.to_le_bytes(), &new.to_le_bytes())
        };
        let tiny = f32::from_bits(1);
        assert!(verdict("ulp = 2", -tiny, tiny) && !verdict("ulp = 1", -tiny, tiny));
        assert!(verdict("epsilon = 0.25", 1.0, 1.25) && !verdict("epsilon = 0.24", 1.0, 1.25));
        assert!(verdict("", 0.0, -0.0) && verdict("", f32::NAN, -f32::NAN));
        assert!(!verdict("ulp = 9999999999", f32::MAX, f32::INFINITY) && !verdict("epsilon = 1e30", 0.0, f32::NAN));
        assert!(!passes("epsilon = 1", buffer, &[1, 0, 0, 0], &[2, 0, 0, 0]), "untyped words are integers");
        assert!(!passes("psnr = 1", image(Format::R32_SFLOAT, 1), &[0; 4], &f32::NAN.to_le_bytes()));
    }

    #[test]
    fn errors_are_counted_in_bands_whatever_the_tolerance() {
        let tolerance: Tolerance = "channel = 3".parse().unwrap();
        let measure = tolerance.compare(image(Format::R8_UNORM, 7), [&[0; 7], &[0, 1, 1, 3, 4, 200, 130]]).measure;
        assert_eq!(
            Vec::from_iter(measure.spread.iter().map(ErrorBand::to_string)),
            ["2 by 1", "2 by 3-4", "2 by 129-256"]
        );
    }

    #[test]
    fn a_nan_is_not_told_in_steps() {
        let bytes = [&[0; 4][..], &f32::NAN.to_le_bytes()];
        let told = Tolerance::default().compare(image(Format::R32_SFLOAT, 1), bytes).measure.to_string();
        assert!(told.starts_with("1 of 1 pixels, with 1 NaN or infinite"), "{told}");
    }

    #[test]
    fn alpha_counts_unless_the_image_is_presented() {
        let offscreen = image(Format::B8G8R8A8_UNORM, 1);
        let presented = Subject { is_presented: true, ..offscreen };
        let verdict = |limit, subject| passes(limit, subject, &[1, 2, 3, 4], &[1, 2, 3, 5]);
        assert!(verdict("", presented) && !verdict("alpha = true", presented));
        assert!(!verdict("", offscreen) && verdict("alpha = false", offscreen));
    }

    #[test]
    fn depth_has_its_own_limit_and_stencil_has_none() {
        let verdict = |limit| passes(limit, image(Format::D16_UNORM, 1), &[0, 0], &[0, 1]);
        assert!(verdict("depth = 0.004") && !verdict("depth = 0.003, channel = 999, psnr = 1"));
        assert!(!passes("channel = 9, depth = 1", image(Format::S8_UINT, 1), &[1], &[2]));
    }

    #[test]
    fn a_mask_hides_its_pixels_only() {
        let masked = Subject { masks: &[Rectangle { x: 1, y: 0, width: 2, height: 1 }], ..image(Format::R8_UNORM, 4) };
        assert!(passes("flip = 0", masked, &[0; 4], &[0, 9, 9, 0]) && !passes("", masked, &[0; 4], &[0, 0, 0, 9]));
    }
}
