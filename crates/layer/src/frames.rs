//! Which calls end a frame.

use vkscope_api::{Args, vk};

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
        let ended = match args {
            Args::QueueSubmit(a) => a.submits.iter().rev().find_map(|info| ended_frame(info.next)),
            Args::QueueSubmit2(a) => a.submits.iter().rev().find_map(|info| ended_frame(info.next)),
            Args::QueueBindSparse(a) => a.bind_info.iter().rev().find_map(|info| ended_frame(info.next)),
            Args::QueuePresentKHR(a) => {
                let boundary = a.present_info.get().and_then(|info| info.next.find::<vk::FrameBoundaryEXT>());
                return self.marked.take().is_none_or(|marked| boundary.is_none_or(|shown| shown.frame_id != marked));
            }
            _ => None,
        };
        self.marked = ended.or(self.marked);
        ended.is_some()
    }
}

fn ended_frame(chain: vk::Next) -> Option<u64> {
    let boundary = chain.find::<vk::FrameBoundaryEXT>()?;
    boundary.flags.intersects(vk::FrameBoundaryFlagsEXT::FRAME_END_EXT).then_some(boundary.frame_id)
}
