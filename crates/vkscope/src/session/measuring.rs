//! Questions that the device answers by running draws again, with queries around them or with other shaders.

use std::num::NonZeroU32;

use vkscope_analysis::Fragments;

use super::Session;
use crate::analysis::{Costs, Effect, History, Overdraw, ShadedVertex, ShaderProfile, Target, Timing};
use crate::{DrawId, Draws, ExtractError};

impl Session {
    /// Which of the draws changed a sample of a pixel, and why others that covered it did not.
    ///
    /// [`Draws::target`] finds the image. `pixel` is x and y, from 0 at the top left. Samples count from 0.
    pub fn pixel_history(
        &mut self,
        draws: &Draws,
        target: &Target,
        pixel: [u32; 2],
        sample: u32,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<History, ExtractError> {
        let (options, pixel) = (self.options.inner(), (target.clone(), [pixel[0], pixel[1], sample]));
        let found = vkscope_analysis::history(&mut self.replay, &draws.choice, &options, pixel, &mut progress);
        self.answer(found)
    }

    /// Counts every fragment that survives culling, clipping and the scissor, whether or not a later test rejects it.
    pub fn overdraw(
        &mut self,
        draws: &Draws,
        target: &Target,
        progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<Overdraw, ExtractError> {
        self.count_fragments(draws, target, Fragments::All, progress)
    }

    pub(crate) fn count_fragments(
        &mut self,
        draws: &Draws,
        target: &Target,
        fragments: Fragments,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<Overdraw, ExtractError> {
        let (options, target) = (self.options.inner(), (target.clone(), fragments));
        let found = vkscope_analysis::overdraw(&mut self.replay, &draws.choice, &options, target, &mut progress);
        self.answer(found)
    }

    /// What a draw's vertex shader wrote, ordered by part, view, instance and vertex. Each vertex comes once.
    pub fn shaded_vertices(&mut self, draw: DrawId) -> Result<Vec<ShadedVertex>, ExtractError> {
        self.shaded(draw, None)
    }

    /// The same for one part, which counts from 0.
    pub fn shaded_vertices_of_part(&mut self, draw: DrawId, part: u32) -> Result<Vec<ShadedVertex>, ExtractError> {
        self.shaded(draw, Some(part))
    }

    fn shaded(&mut self, draw: DrawId, part: Option<u32>) -> Result<Vec<ShadedVertex>, ExtractError> {
        let (draw, options) = ((self.draw(draw)?.id(), part), self.options.inner());
        let found = vkscope_analysis::shaded_vertices(&mut self.replay, draw, &options, &mut |_, _| true);
        self.answer(found)
    }

    /// The time and the pipeline statistics of each draw, pass and label, after one run that warms up.
    ///
    /// Without `runs` it makes 5 to 25, as many as fit in five seconds.
    pub fn costs(
        &mut self,
        draws: &Draws,
        runs: Option<NonZeroU32>,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<Costs, ExtractError> {
        let (options, runs) = (self.options.inner(), runs.map(NonZeroU32::get));
        let found = vkscope_analysis::costs(&mut self.replay, &draws.choice, &options, runs, &mut progress);
        self.answer(found)
    }

    /// How often each line and instruction of the draws' shaders runs, and its cycles.
    pub fn shader_counts(
        &mut self,
        draws: &Draws,
        timing: Timing,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<ShaderProfile, ExtractError> {
        let (options, times_each) = (self.options.inner(), timing == Timing::Instructions);
        let found =
            vkscope_analysis::count_shaders(&mut self.replay, &draws.choice, &options, times_each, &mut progress);
        self.answer(found)
    }

    /// What the session's [experiments](Self::set_experiments) do to the time of the draws, and to the image of the last
    /// one's frame. It measures without validation, and leaves the [`report`](Self::report) as it was.
    pub fn effect(
        &mut self,
        draws: &Draws,
        runs: NonZeroU32,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<Effect, ExtractError> {
        let options = self.options.inner();
        let found = vkscope_analysis::effect(&mut self.replay, &draws.choice, &options, runs.get(), &mut progress);
        found.map_err(ExtractError::of(self.capture()))
    }
}
