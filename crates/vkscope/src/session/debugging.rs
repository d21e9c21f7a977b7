//! Questions about what shaders compute.

use std::io;

use vkscope_analysis::debugging::{self, Debugger};

use super::Session;
use crate::analysis::ImageFilter;
use crate::debugging::{BadValue, Findings, FollowedPixel, Invocation, Message, Trace, TraceOptions};
use crate::{DrawId, Draws, ExtractError};

impl Session {
    /// Every step of one invocation of a draw's shaders. If none matches, the error names the nearest.
    ///
    /// The first trace of a shader compiles it. Without line numbers in the module, SPIRV-Cross runs in this process.
    pub fn trace(
        &mut self,
        draw: DrawId,
        invocation: &Invocation,
        options: TraceOptions,
        progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<Trace, ExtractError> {
        let draw = self.draw(draw)?.id();
        self.debug(progress, |debugger| debugging::trace(debugger, draw, invocation, options))
    }

    /// The first of the draws that makes such a value, with the invocation and the line.
    pub fn find(
        &mut self,
        draws: &Draws,
        value: BadValue,
        progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<Findings, ExtractError> {
        self.debug(progress, |debugger| debugging::find(debugger, &draws.choice, value))
    }

    /// Follows a pixel, as the last of the draws left it, back to the scene. Only that draw's frame is looked into.
    ///
    /// Without an image in the filter it starts at the presented one, or else at the last colour target.
    pub fn follow_pixel(
        &mut self,
        draws: &Draws,
        image: &ImageFilter,
        [x, y]: [u32; 2],
        sample: u32,
        progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<FollowedPixel, ExtractError> {
        self.debug(progress, |debugger| debugging::follow(debugger, &draws.choice, image, [x, y, sample]))
    }

    /// Gives the receiver what the draws' shaders print with `debugPrintfEXT`.
    pub fn prints(
        &mut self,
        draws: &Draws,
        mut receiver: impl FnMut(Message) -> io::Result<()>,
        progress: impl FnMut(u64, u64) -> bool,
    ) -> Result<(), ExtractError> {
        self.debug(progress, |debugger| debugging::prints(debugger, &draws.choice, &mut receiver))
    }

    fn debug<T>(
        &mut self,
        mut progress: impl FnMut(u64, u64) -> bool,
        ask: impl FnOnce(&mut Debugger) -> Result<T, vkscope_extraction::Error>,
    ) -> Result<T, ExtractError> {
        let found =
            Debugger::new(&mut self.replay, &mut self.shaders, &self.options.inner(), &mut progress).answer(ask);
        self.answer(found)
    }
}
