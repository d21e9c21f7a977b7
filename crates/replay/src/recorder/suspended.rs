//! A recorder that has stopped in the middle of a batch, and what it takes to go on from there.

use vkscope_state::{Batch, Recorded};

use super::{Feedback, Recorder};
use crate::Error;
use crate::gpu::Gpu;
use crate::pass::SplitPass;
use crate::queries::ActiveQuery;
use crate::rebinding::Rebinding;

pub struct Suspended {
    rebinding: Rebinding,
    pass: Option<SplitPass>,
    condition: Option<(Recorded, bool)>,
    queries: Vec<ActiveQuery>,
    feedback: Feedback,
}

impl Suspended {
    /// For one that came from [`Recorder::copy`].
    pub fn copy(&self) -> Self {
        Self::without_counters(&self.rebinding, &self.pass, &self.condition, self.feedback.buffers)
    }

    fn without_counters(
        rebinding: &Rebinding,
        pass: &Option<SplitPass>,
        condition: &Option<(Recorded, bool)>,
        buffers: u32,
    ) -> Self {
        let (rebinding, pass, condition) = (rebinding.clone(), pass.clone(), condition.clone());
        Self { rebinding, pass, condition, queries: Vec::new(), feedback: Feedback { buffers, ..Feedback::default() } }
    }
}

impl<'g> Recorder<'g> {
    /// Returns when the device has run all that was recorded.
    pub fn wait_until_idle(&mut self) -> Result<(), Error> {
        self.flush()?;
        self.gpu.submissions.wait_for_all()
    }

    pub fn suspend(mut self) -> Result<Suspended, Error> {
        self.wait_until_idle()?;
        let Self { rebinding, pass, condition, queries, feedback, .. } = self;
        Ok(Suspended { rebinding, pass, condition, queries, feedback })
    }

    pub fn resume(gpu: &'g mut Gpu, batch: &Batch, suspended: Suspended) -> Self {
        let Suspended { rebinding, pass, condition, queries, feedback } = suspended;
        let fresh = Self::new(gpu, Some(batch));
        Self { rebinding, pass, condition, queries, feedback, is_interrupted: true, must_rebind: true, ..fresh }
    }

    /// False while a query or transform feedback is counting, since nothing can set a counter back.
    pub fn can_be_copied(&self) -> bool {
        self.queries.is_empty() && !self.feedback.is_active
    }

    /// What [`Self::suspend`] would give, if it [can be copied](Self::can_be_copied).
    pub fn copy(&self) -> Suspended {
        Suspended::without_counters(&self.rebinding, &self.pass, &self.condition, self.feedback.buffers)
    }
}
