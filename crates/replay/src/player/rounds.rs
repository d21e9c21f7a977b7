//! Plays a capture several times on the same devices. Each time is a round.
//!
//! Objects that never change are made once, so nothing is compiled twice. All others are made anew in each round, which
//! brings back their contents, descriptors and queries just as the first round found them.

use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;
use vkscope_registry::Call;
use vkscope_registry::vk::ObjectType;

const UNCHANGING: [ObjectType; 9] = [
    ObjectType::DEVICE,
    ObjectType::DESCRIPTOR_SET_LAYOUT,
    ObjectType::PIPELINE,
    ObjectType::PIPELINE_LAYOUT,
    ObjectType::RENDER_PASS,
    ObjectType::SAMPLER,
    ObjectType::SAMPLER_YCBCR_CONVERSION,
    ObjectType::SHADER_EXT,
    ObjectType::SHADER_MODULE,
];

pub struct Rounds {
    lasting: FxHashSet<u64>,
    frame_began: Instant,
    /// Of the frames of this round.
    pub times: Vec<Duration>,
}

impl Rounds {
    pub fn new() -> Self {
        Self { lasting: FxHashSet::default(), frame_began: Instant::now(), times: Vec::new() }
    }

    /// Whether an earlier round has created this call's objects. Also marks them as created.
    pub fn has_made(&mut self, call: &Call) -> bool {
        let mut made =
            call.outputs().iter().filter(|output| output.id != 0 && UNCHANGING.contains(&output.kind)).peekable();
        made.peek().is_some() && made.filter(|output| self.lasting.insert(output.id)).count() == 0
    }

    pub fn outlives_its_round(&self, id: u64) -> bool {
        self.lasting.contains(&id)
    }

    pub fn begin_frame(&mut self) {
        self.frame_began = Instant::now();
    }

    /// Subtracts the replay's own work from the frame's time.
    pub fn leave_out(&mut self, since: Instant) {
        self.frame_began += since.elapsed();
    }

    pub fn end_frame(&mut self) {
        self.times.push(self.frame_began.elapsed());
        self.begin_frame();
    }
}
