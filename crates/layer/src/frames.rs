//! Which calls end a frame.

use vkscope_registry::{Args, vk};

pub struct Frames {
    /// Each submit ends a frame, and nothing else does.
    are_submits: bool,
    /// The `frameID` of the frame that a submit has ended since the last present.
    marked: Option<u64>,
}

impl Frames {
    pub fn new(are_submits: bool) -> Self {
        Self { are_submits, marked: None }
    }

    pub fn is_ended_by(&mut self, args: Args) -> bool {
        if self.are_submits {
            return matches!(args, Args::QueueSubmit(_) | Args::QueueSubmit2(_));
        }
        if let Args::QueuePresentKHR(a) = args {
            let boundary = a.present_info.get().and_then(|info| info.next.find::<vk::FrameBoundaryEXT>());
            return self.marked.take().is_none_or(|marked| boundary.is_none_or(|shown| shown.frame_id != marked));
        }
        let ended = submitted_end(args).map(|boundary| boundary.frame_id);
        self.marked = ended.or(self.marked);
        ended.is_some()
    }
}

/// The last boundary that ends a frame, among those of a submit.
pub fn submitted_end<'a>(args: Args<'a>) -> Option<&'a vk::FrameBoundaryEXT<'a>> {
    match args {
        Args::QueueSubmit(a) => a.submits.iter().rev().find_map(|info| frame_end(info.next)),
        Args::QueueSubmit2(a) => a.submits.iter().rev().find_map(|info| frame_end(info.next)),
        Args::QueueBindSparse(a) => a.bind_info.iter().rev().find_map(|info| frame_end(info.next)),
        _ => None,
    }
}

pub fn frame_end<'a>(chain: vk::Next<'a>) -> Option<&'a vk::FrameBoundaryEXT<'a>> {
    let boundary = chain.find::<vk::FrameBoundaryEXT>();
    boundary.filter(|boundary| boundary.flags.intersects(vk::FrameBoundaryFlagsEXT::FRAME_END_EXT))
}
