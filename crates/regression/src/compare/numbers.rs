//! Compares the numbers of two contents one by one.

use vkscope_image::{Aspect, NumberKind, Surface, Values};
use vkscope_registry::vk::Format;

use super::{ErrorBand, Measure, Subject, Tolerance};
use crate::area::Area;
use crate::floats::Floats;

/// What a buffer's bytes are compared in, where nothing declares them as floats.
const WORD_BYTES: usize = 4;

/// The limit of a tolerance that applies to a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Limit {
    Channel,
    Float,
    Depth,
    /// Stencil values, ids and counts have no neighbours, and no number is near a NaN.
    Exact,
}

/// The largest error among the numbers of one pixel.
#[derive(Clone, Copy)]
pub struct Deviation {
    pub limit: Limit,
    pub steps: u64,
    pub distance: f64,
}

impl Deviation {
    pub const EXACT: Self = Self { limit: Limit::Exact, steps: 0, distance: 0.0 };
}

/// A channel's position in its texel, its name and its kind.
type Channel = (usize, (char, NumberKind));

pub struct Tally<'t> {
    tolerance: &'t Tolerance,
    subject: Subject<'t>,
    shown: &'t mut dyn FnMut(Deviation),
    width: usize,
    measure: Measure,
    area: Area,
    /// The sum of the squared errors of colour.
    squares: f64,
    /// At each position, the pixels that are off by at most 2 to that power, and by more than half of that.
    bands: [u64; 65],
}

impl<'t> Tally<'t> {
    pub fn new(
        tolerance: &'t Tolerance,
        subject: Subject<'t>,
        [width, height]: [u32; 2],
        shown: &'t mut dyn FnMut(Deviation),
    ) -> Self {
        let unit = if subject.place.shape().is_some() { "pixel" } else { "element" };
        let measure = Measure { unit, total: u64::from(width) * u64::from(height), ..Measure::default() };
        let area = Area::none_of(subject.place);
        Self { tolerance, subject, shown, width: width as usize, measure, area, squares: 0.0, bands: [0; 65] }
    }

    pub fn add_texels(&mut self, values: [&Values; 2]) {
        let (subject, mut channels) = (self.subject, Vec::from_iter(values[0].channels().into_iter().enumerate()));
        let has_alpha = self.tolerance.alpha.unwrap_or(!subject.is_presented);
        channels.retain(|(_, (name, _))| has_alpha || *name != 'A');
        channels.sort_by_key(|(_, (name, _))| "RGBA".find(*name));
        for texel in values[0].unequal_texels(values[1]).into_iter().filter(|&texel| !subject.is_masked(texel)) {
            if self.differs(values, texel, &channels) {
                let (x, y) = (texel % self.width, texel / self.width);
                let at = || if subject.place.shape().is_some() { format!("{x},{y}") } else { format!("index {x}") };
                self.count(texel, || [at(), spell(values[0], texel, &channels), spell(values[1], texel, &channels)]);
            }
        }
    }

    pub fn add_declared(&mut self, floats: &Floats, bytes: [&[u8]; 2]) {
        let (mut next, length) = (0, bytes[0].len().min(bytes[1].len()));
        while let Some(byte) = (next..length).find(|&byte| bytes[0][byte] != bytes[1][byte]) {
            let float = floats.around(byte).filter(|(start, size)| start + size <= length);
            let word = byte / WORD_BYTES * WORD_BYTES;
            let (start, size, format) = match float {
                Some((start, 2)) => (start, 2, Format::R16_SFLOAT),
                Some((start, 4)) => (start, 4, Format::R32_SFLOAT),
                Some((start, 8)) => (start, 8, Format::R64_SFLOAT),
                _ if word + WORD_BYTES <= length && (word..word + WORD_BYTES).all(|at| floats.around(at).is_none()) => {
                    (word, WORD_BYTES, Format::R32_UINT)
                }
                _ => (byte, 1, Format::R8_UINT),
            };
            next = start + size;
            let surface = Surface { format, aspect: Aspect::Color, extent: [1; 3], samples: 1 };
            let [Ok(old), Ok(new)] = bytes.map(|all| surface.values(&all[start..next])) else { continue };
            let channels = Vec::from_iter(old.channels().into_iter().enumerate());
            if self.differs([&old, &new], 0, &channels) {
                self.count(0, || [format!("byte {start}"), spell(&old, 0, &channels), spell(&new, 0, &channels)]);
            }
        }
    }

    /// Whether some number of the texel is beyond the tolerance.
    fn differs(&mut self, [expected, actual]: [&Values; 2], texel: usize, channels: &[Channel]) -> bool {
        let (mut largest, mut differs) = (None::<Deviation>, false);
        for &(at, channel) in channels {
            let (old, new) = (expected.number(texel, at), actual.number(texel, at));
            let steps = expected.step(texel, at).abs_diff(actual.step(texel, at)) as u64;
            if steps == 0 || old.is_nan() && new.is_nan() {
                continue;
            }
            let own = if old.is_finite() && new.is_finite() {
                self.squares += if is_color(channel) { (old - new).powi(2) } else { 0.0 };
                Deviation { limit: limit_of(channel), steps, distance: (old - new).abs() }
            } else {
                self.measure.not_finite += 1;
                Deviation::EXACT
            };
            differs |= !self.tolerance.allows(own);
            let Deviation { limit, steps, distance } = largest.unwrap_or(own);
            largest = Some(Deviation {
                limit: limit.max(own.limit),
                steps: steps.max(own.steps),
                distance: distance.max(own.distance),
            });
        }
        if let Some(largest) = largest {
            self.measure.largest_error = self.measure.largest_error.max(largest.steps);
            if let Some(below) = largest.steps.checked_sub(1) {
                self.bands[(u64::BITS - below.leading_zeros()) as usize] += 1;
            }
            (self.shown)(largest);
        }
        differs
    }

    fn count(&mut self, texel: usize, describe: impl FnOnce() -> [String; 3]) {
        self.area.add(texel);
        self.measure.differing += 1;
        self.measure.first.get_or_insert_with(describe);
    }

    /// With the sum of the squared errors of colour.
    pub fn finish(self) -> (Measure, Area, f64) {
        let band = |(power, count): (u32, u64)| {
            let max_steps = 1u64.checked_shl(power).unwrap_or(u64::MAX);
            ErrorBand { min_steps: max_steps / 2 + 1, max_steps, count }
        };
        let spread = (0..).zip(self.bands).filter(|(_, count)| *count > 0).map(band).collect();
        (Measure { spread, ..self.measure }, self.area, self.squares)
    }
}

impl Tolerance {
    fn allows(&self, Deviation { limit, steps, distance }: Deviation) -> bool {
        match limit {
            Limit::Channel => steps <= self.channel,
            Limit::Float => steps <= self.ulp || distance <= self.epsilon,
            Limit::Depth => distance <= self.depth,
            Limit::Exact => false,
        }
    }
}

fn limit_of(channel: (char, NumberKind)) -> Limit {
    match channel {
        ('D', _) => Limit::Depth,
        (_, NumberKind::Normalized) => Limit::Channel,
        (_, NumberKind::Float) => Limit::Float,
        (_, NumberKind::Integer) => Limit::Exact,
    }
}

pub fn is_color((name, kind): (char, NumberKind)) -> bool {
    matches!(name, 'R' | 'G' | 'B') && kind != NumberKind::Integer
}

fn spell(values: &Values, texel: usize, channels: &[Channel]) -> String {
    let numbers = Vec::from_iter(channels.iter().map(|&(at, channel)| match channel {
        ('D', _) | (_, NumberKind::Float) => match values.number(texel, at) {
            number if f64::from(number as f32) == number || channel.0 == 'D' => format!("{:?}", number as f32),
            number => format!("{number:?}"),
        },
        _ => values.step(texel, at).to_string(),
    }));
    if let [only] = &numbers[..] { only.clone() } else { format!("({})", numbers.join(", ")) }
}
