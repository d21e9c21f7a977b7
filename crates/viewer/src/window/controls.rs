//! Pausing and stepping: decides when the replay may go on to its next image.

#[derive(Default)]
pub struct Controls {
    pub is_paused: bool,
    /// Steps that were asked for faster than the replay could take them.
    steps: u32,
}

impl Controls {
    pub fn toggle(&mut self) {
        *self = Self { is_paused: !self.is_paused, steps: 0 };
    }

    pub fn step(&mut self) {
        self.steps += u32::from(self.is_paused);
        self.is_paused = true;
    }

    pub fn take_turn(&mut self) -> bool {
        let may_go = !self.is_paused || self.steps > 0;
        self.steps = self.steps.saturating_sub(1);
        may_go
    }
}
