//! What draws really read and wrote.

use std::collections::BTreeMap;
use std::io;

use vkscope_extraction::{Measured, list_draws, list_usage, measure_accesses};

use super::Session;
use crate::{Draw, Draws, ExtractError, ResourceId, Usage};

impl Session {
    /// As [`Draws::list`], after one replay with instrumented shaders. Bindings then have `accessed` and `fetched`,
    /// indirect draws have the arguments of their parts, and chosen parts come in the place of their draw.
    pub fn list(
        &mut self,
        draws: &Draws,
        mut receiver: impl FnMut(Draw) -> io::Result<()>,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<(), ExtractError> {
        let (measured, mut receiver) = (self.measure(draws, &mut progress)?, |draw| receiver(Draw::new(draw)));
        let listed = list_draws(self.capture(), &draws.choice, Some(&measured), &mut receiver, &mut |_, total| {
            progress(total, total)
        });
        listed.map_err(ExtractError::of(self.capture()))
    }

    /// By a resource's id, the draws that really read and write it, and whether any shader does.
    pub fn usage(
        &mut self,
        draws: &Draws,
        mut progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<BTreeMap<ResourceId, Usage>, ExtractError> {
        let measured = self.measure(draws, &mut progress)?;
        let usage = list_usage(self.capture(), &draws.choice, Some(&measured), &mut |_, total| progress(total, total));
        usage.map_err(ExtractError::of(self.capture()))
    }

    fn measure(
        &mut self,
        draws: &Draws,
        progress: &mut impl FnMut(u64, u64) -> bool,
    ) -> Result<Measured, ExtractError> {
        let found = measure_accesses(&mut self.replay, &draws.choice, &self.options.inner(), progress);
        self.answer(found)
    }
}
