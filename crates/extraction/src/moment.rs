//! The points of a replay at which contents can be read.

use vkscope_state::DrawId;

/// A point of a replay. Frames and draws count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moment {
    /// The start of a capture that began in the middle of a run, before its first call.
    Start,
    Before {
        frame: u32,
        draw: u32,
    },
    After {
        frame: u32,
        draw: u32,
    },
}

/// The [`Moment`] just before a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Before(pub DrawId);

/// The [`Moment`] just after a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct After(pub DrawId);

impl From<Before> for Moment {
    fn from(Before(id): Before) -> Self {
        Self::Before { frame: id.frame, draw: id.index }
    }
}

impl From<After> for Moment {
    fn from(After(id): After) -> Self {
        Self::After { frame: id.frame, draw: id.index }
    }
}

/// Sorts in the order of the replay.
pub type Time = (u32, u32, bool);

impl Moment {
    /// For telling what is defined at a part of a draw. Before a later part, the earlier ones have written.
    #[doc(hidden)]
    #[must_use]
    pub fn of_part(self, part: Option<u32>) -> Self {
        match (self, part) {
            (Self::Before { frame, draw }, Some(1..)) => Self::After { frame, draw },
            _ => self,
        }
    }

    pub(crate) fn time(self) -> Time {
        match self {
            Self::Start => (0, 0, false),
            Self::Before { frame, draw } => (frame, draw, false),
            Self::After { frame, draw } => (frame, draw, true),
        }
    }
}
