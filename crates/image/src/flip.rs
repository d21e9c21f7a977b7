//! FLIP: how different two images look to somebody who flips between them (Andersson and others, 2020).
//!
//! This is the measure for low dynamic range. NVIDIA's own code would link a C++ runtime, which keeps drivers that need
//! a newer one from loading.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

/// A 4K screen that is 0.7 m wide, seen from 0.7 m.
const PIXELS_PER_DEGREE: f32 = 67.020_64;
const WHITE: Color = [0.950_428_55, 1.0, 1.088_900_4];
const RGB_TO_XYZ: [Color; 3] = [
    [0.412_386_56, 0.357_591_5, 0.180_450_5],
    [0.212_636_82, 0.715_183, 0.072_180_2],
    [0.019_330_62, 0.119_197_16, 0.950_372_6],
];
const XYZ_TO_RGB: [Color; 3] = [
    [3.241_003_3, -1.537_398_9, -0.498_615_86],
    [-0.969_224_33, 1.875_930_1, 0.041_554_224],
    [0.055_639_423, -0.204_011_2, 1.057_148_9],
];
/// The eye's sensitivity to luminance, red-green and blue-yellow, each as the heights and widths of Gaussians.
const SENSITIVITY: [&[(f32, f32)]; 3] = [&[(1.0, 0.0047)], &[(1.0, 0.0053)], &[(34.1, 0.04), (13.5, 0.025)]];

type Color = [f32; 3];

/// The mean error of two images of 8-bit sRGB pixels, from 0 (equal) to 1. Both have `width` pixels in a row.
pub fn mean_flip(width: u32, one: &[u8], other: &[u8]) -> f64 {
    let [one, other] = [one, other].map(|pixels| Seen::new(width.max(1) as usize, pixels));
    let largest = color_distance(perceived([0.0, 1.0, 0.0]), perceived([0.0, 0.0, 1.0]));
    let errors = one.iter().zip(&other).map(|(one, other)| {
        // The first 40% of the distances take 95% of the scale.
        let share = color_distance(one.color, other.color) / largest;
        let color = if share < 0.4 { share / 0.4 * 0.95 } else { 0.95 + (share - 0.4) / 0.6 * 0.05 };
        let feature = (FRAC_1_SQRT_2 * (one.edge - other.edge).abs().max((one.point - other.point).abs())).sqrt();
        f64::from(color.powf(1.0 - feature))
    });
    errors.sum::<f64>() / one.len().max(1) as f64
}

/// What the eye makes of one pixel.
struct Seen {
    color: Color,
    edge: f32,
    point: f32,
}

impl Seen {
    fn new(width: usize, pixels: &[u8]) -> Vec<Self> {
        let linear: [f32; 256] = std::array::from_fn(|level| match level as f32 / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        let mut planes = [Vec::new(), Vec::new(), Vec::new()];
        for pixel in pixels.as_chunks::<3>().0 {
            let [x, y, z] = relative_xyz(pixel.map(|level| linear[usize::from(level)]));
            planes.iter_mut().zip([y, x - y, y - z]).for_each(|(plane, value)| plane.push(value));
        }
        let [y, red, blue] = [0, 1, 2].map(|plane| blur(width, &planes[plane], SENSITIVITY[plane]));

        let deviation = 0.5 * 0.082 * PIXELS_PER_DEGREE;
        let bell = |factor: &dyn Fn(f32) -> f32| {
            balanced(kernel(3.0 * deviation, |x| factor(x) * (-x * x / (2.0 * deviation * deviation)).exp()))
        };
        let smooth = bell(&|_| 1.0);
        let [edges, points] = [bell(&|x| -x), bell(&|x| x * x / (deviation * deviation) - 1.0)].map(|detector| {
            [convolve(width, &planes[0], &detector, &smooth), convolve(width, &planes[0], &smooth, &detector)]
        });
        let seen = |at: usize| {
            let xyz = [(y[at] + red[at]) * WHITE[0], y[at], (y[at] - blue[at]) * WHITE[2]];
            Self {
                color: perceived(transform(XYZ_TO_RGB, xyz).map(|level| level.clamp(0.0, 1.0))),
                edge: edges[0][at].hypot(edges[1][at]),
                point: points[0][at].hypot(points[1][at]),
            }
        };
        (0..y.len()).map(seen).collect()
    }
}

fn transform(matrix: [Color; 3], color: Color) -> Color {
    matrix.map(|row| row[0] * color[0] + row[1] * color[1] + row[2] * color[2])
}

fn relative_xyz(linear: Color) -> Color {
    let xyz = transform(RGB_TO_XYZ, linear);
    [0, 1, 2].map(|axis| xyz[axis] / WHITE[axis])
}

/// CIELAB, with the colours of dark pixels drawn together.
fn perceived(linear: Color) -> Color {
    const KNEE: f32 = 6.0 / 29.0;
    let compress = |t: f32| if t > KNEE.powi(3) { t.cbrt() } else { t / (3.0 * KNEE * KNEE) + 4.0 / 29.0 };
    let [x, y, z] = relative_xyz(linear).map(compress);
    let lightness = 116.0 * y - 16.0;
    [lightness, 5.0 * lightness * (x - y), 2.0 * lightness * (y - z)]
}

fn color_distance(one: Color, other: Color) -> f32 {
    ((one[0] - other[0]).abs() + (one[1] - other[1]).hypot(one[2] - other[2])).powf(0.7)
}

fn kernel(reach: f32, weight: impl Fn(f32) -> f32) -> Vec<f32> {
    let radius = reach.ceil() as i32;
    (-radius..=radius).map(|x| weight(x as f32)).collect()
}

/// Its positive weights add up to 1, and its negative ones to -1.
fn balanced(kernel: Vec<f32>) -> Vec<f32> {
    let [positive, negative] = [1.0, -1.0].map(|sign: f32| kernel.iter().map(|w| (sign * w).max(0.0)).sum::<f32>());
    kernel.into_iter().map(|weight| weight / if weight < 0.0 { negative } else { positive }).collect()
}

fn blur(width: usize, plane: &[f32], gaussians: &[(f32, f32)]) -> Vec<f32> {
    let (mut sum, mut total) = (vec![0.0; plane.len()], 0.0);
    for &(height, spread) in gaussians {
        let reach = 3.0 * (0.04 / (2.0 * PI * PI)).sqrt() * PIXELS_PER_DEGREE;
        let weights = kernel(reach, |x| (-(PI * x / PIXELS_PER_DEGREE).powi(2) / spread).exp());
        let scale = height * (PI / spread).sqrt();
        total += scale * weights.iter().sum::<f32>().powi(2);
        sum.iter_mut().zip(convolve(width, plane, &weights, &weights)).for_each(|(sum, value)| *sum += scale * value);
    }
    sum.into_iter().map(|value| value / total).collect()
}

/// The pixels at the border go on beyond it.
fn convolve(width: usize, plane: &[f32], across: &[f32], down: &[f32]) -> Vec<f32> {
    let (height, radius) = (plane.len() / width, across.len() / 2);
    let add = |sums: &mut [f32], values: &[f32], weight: f32| {
        sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += weight * value);
    };
    let (mut result, mut padded) = (vec![0.0; plane.len()], vec![0.0; width + 2 * radius]);
    for (y, row) in result.chunks_exact_mut(width).enumerate() {
        padded.fill(0.0);
        for (tap, &weight) in down.iter().enumerate() {
            let from = (y + tap).saturating_sub(down.len() / 2).min(height - 1);
            add(&mut padded[radius..][..width], &plane[from * width..], weight);
        }
        let (first, last) = (padded[radius], padded[radius + width - 1]);
        padded[..radius].fill(first);
        padded[radius + width..].fill(last);
        across.iter().enumerate().for_each(|(tap, &weight)| add(row, &padded[tap..], weight));
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    fn image(edit: impl Fn(u32, u32, [u32; 3]) -> [u32; 3]) -> Vec<u8> {
        let pixels = (0..40).flat_map(|y| (0..48).map(move |x| (x, y)));
        pixels.flat_map(|(x, y)| edit(x, y, [x * 5, y * 6, x * y % 256])).map(|level| level as u8).collect()
    }

    /// The numbers are those of NVIDIA's flip-evaluator 1.7.
    #[test]
    fn the_mean_error_is_that_of_the_reference_implementation() {
        let is_inside = |x, y| (12..30).contains(&x) && (10..20).contains(&y);
        let cases = [
            (image(|_, _, pixel| pixel), 0.0),
            (image(|x, y, pixel| if is_inside(x, y) { [255, 0, 40] } else { pixel }), 0.130_314),
            (image(|_, _, [red, green, blue]| [red, green + 3, blue]), 0.090_899),
            (image(|x, y, pixel| if (x + y) % 7 == 0 { [0; 3] } else { pixel }), 0.224_440),
        ];
        for (changed, expected) in cases {
            let found = mean_flip(48, &image(|_, _, pixel| pixel), &changed);
            assert!((found - expected).abs() < 1e-4, "{found}, not {expected}");
        }
    }
}
