//! Finds the test that rejects a draw's fragments, by turning its tests back on one after another.

use serde::Serialize;
use vkscope_registry::vk::{self, ShaderStageFlags};
use vkscope_replay::{Draw, Error, Probe, Setting, Variant};
use vkscope_spirv::instrument::FragmentEffects;
use vkscope_state::pipeline_state::GraphicsState;

use vkscope_extraction::has_side_effects;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rejection {
    Culling,
    /// By the near or the far plane.
    Clipping,
    Scissor,
    SampleMask,
    /// By the shader, or by alpha to coverage.
    Discard,
    DepthBounds,
    Stencil,
    Depth,
}

#[derive(Clone, Copy)]
pub struct PixelSample {
    pub x: u32,
    pub y: u32,
    pub sample: u32,
}

impl PixelSample {
    pub fn is_in(self, area: Option<(i32, i32, u32, u32)>) -> bool {
        let spans = |start: i32, length: u32, at: u32| (0..length.into()).contains(&(i64::from(at) - i64::from(start)));
        area.is_some_and(|(x, y, width, height)| spans(x, width, self.x) && spans(y, height, self.y))
    }
}

/// Variants of a draw that turn its tests on one by one. Only `at_sample` writes anything.
pub struct TestVariants {
    /// The draw at this one sample, with its own tests and its own writes.
    pub at_sample: Variant,
    /// With only the tests that come before the fragment shader. `None` if one of them is known to fail.
    pub shaded: Option<Variant>,
    /// Whether the fragment shader can run once more.
    pub can_shade: bool,
    /// Each has one more test on. A test that is known to fail has no variant.
    pub steps: Vec<(Rejection, Option<Variant>)>,
    /// What the steps cannot tell.
    pub gap: Option<String>,
}

/// The draw at one sample, with every test off.
pub fn without_tests(draw: &Draw, state: &GraphicsState, at: PixelSample, probe: &Probe) -> Result<Variant, Error> {
    Ok(AtSample::new(draw, state, at, probe)?.with_tests(&[]))
}

/// A draw that is limited to one sample.
struct AtSample<'s> {
    state: &'s GraphicsState,
    variant: Variant,
    /// It clips by depth, and the device can turn that off.
    clips: bool,
}

impl<'s> AtSample<'s> {
    fn new(draw: &Draw, state: &'s GraphicsState, at: PixelSample, probe: &Probe) -> Result<Self, Error> {
        if has_side_effects(draw, |stage| stage != ShaderStageFlags::FRAGMENT) {
            return Err(Error::Device("a stage before the rasterizer writes to memory, so it cannot run twice".into()));
        }
        let raster = &state.rasterization;
        let clips = raster.depth_clip.unwrap_or(!raster.depth_clamp) && probe.has_feature("depthClamp");
        let scissors = vec![(at.x as i32, at.y as i32, 1, 1); state.scissors.len()];
        let mut variant = Variant::default().with(Setting::Scissors(scissors));
        if state.multisample.samples > 1 {
            variant = variant.with(Setting::SampleMask(1 << at.sample.min(63)));
        }
        Ok(Self { state, variant, clips })
    }

    /// It writes nothing.
    fn with_tests(&self, on: &[Rejection]) -> Variant {
        let Self { state, clips, .. } = *self;
        let masks_all = state.multisample.samples <= 1 && !passes_mask(state, 0);
        let to_turn_off = [
            (Rejection::Culling, true, Setting::CullMode(vk::CullModeFlags(0))),
            (Rejection::Clipping, clips, Setting::DepthClamp(true)),
            (Rejection::Clipping, clips, Setting::DepthClip(false)),
            (Rejection::SampleMask, masks_all, Setting::SampleMask(1)),
            (Rejection::Discard, true, Setting::AlphaToCoverage(false)),
            (Rejection::DepthBounds, true, Setting::DepthBoundsTest(false)),
            (Rejection::Stencil, true, Setting::StencilTest(false)),
            (Rejection::Depth, true, Setting::DepthTest(false)),
        ];
        let settings = to_turn_off.into_iter().filter(|(test, is_needed, _)| *is_needed && !on.contains(test));
        let variant = settings.fold(self.variant.clone().without_writes(state), |variant, (.., off)| variant.with(off));
        if on.contains(&Rejection::Discard) { variant } else { variant.without_fragment_shader() }
    }
}

impl TestVariants {
    pub fn new(draw: &Draw, state: &GraphicsState, pixel_sample: PixelSample, probe: &Probe) -> Result<Self, Error> {
        let at_sample = AtSample::new(draw, state, pixel_sample, probe)?;
        let (raster, multisample) = (&state.rasterization, &state.multisample);
        let effects = fragment_effects(draw);
        let shader_decides = effects.is_some_and(|it| it.decides_tests) || multisample.alpha_to_coverage;
        let can_shade = !has_side_effects(draw, |stage| stage == ShaderStageFlags::FRAGMENT);
        let in_scissor = state.scissors.iter().any(|of| pixel_sample.is_in(Some((of.x, of.y, of.width, of.height))));
        let mut tests = vec![
            (Rejection::Culling, raster.cull_mode.0 != 0),
            (Rejection::Clipping, at_sample.clips),
            (Rejection::Scissor, !in_scissor),
            (Rejection::SampleMask, !passes_mask(state, pixel_sample.sample)),
            (Rejection::Discard, shader_decides && can_shade),
            (Rejection::DepthBounds, state.depth.bounds_test),
            (Rejection::Stencil, state.stencil.test),
            (Rejection::Depth, state.depth.test),
        ];
        if effects.is_some_and(|it| it.demands_early_tests) {
            tests.sort_by_key(|(test, _)| *test == Rejection::Discard);
        }
        let tests = Vec::from_iter(tests.into_iter().filter_map(|(test, applies)| applies.then_some(test)));
        let step = |(position, &test)| {
            let is_certain = matches!(test, Rejection::Scissor | Rejection::SampleMask);
            (test, (!is_certain).then(|| at_sample.with_tests(&tests[..=position])))
        };
        let gap = "its fragment shader writes to memory, so it is tested as if it neither discarded nor set the depth";
        Ok(Self {
            at_sample: at_sample.variant.clone(),
            shaded: (in_scissor && passes_mask(state, pixel_sample.sample))
                .then(|| at_sample.with_tests(&[Rejection::Culling, Rejection::Clipping])),
            can_shade,
            steps: tests.iter().enumerate().map(step).collect(),
            gap: (shader_decides && !can_shade).then(|| gap.into()),
        })
    }
}

fn passes_mask(state: &GraphicsState, sample: u32) -> bool {
    state.multisample.sample_mask.get(sample as usize / 32).is_none_or(|word| word >> (sample % 32) & 1 == 1)
}

fn fragment_effects(draw: &Draw) -> Option<FragmentEffects> {
    let shader = draw.bindings.shaders.iter().find(|shader| shader.code.stage == ShaderStageFlags::FRAGMENT)?;
    let (module, entry) = shader.code.entry().ok()?;
    FragmentEffects::of(module, entry).ok()
}
