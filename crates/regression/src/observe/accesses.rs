//! What some draws really accessed, so that blame follows nothing that was merely bound.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use vkscope_capture_format::Capture;
use vkscope_extraction::{Choice, measure_accesses};
use vkscope_replay::{Options, Session};
use vkscope_state::{ArrayName, DrawId, DrawIndex};

use crate::Error;

#[derive(Serialize, Deserialize)]
pub struct Accesses {
    elements: BTreeSet<(ArrayName, u64)>,
    unmeasured: BTreeSet<ArrayName>,
}

impl Accesses {
    pub fn may_include(&self, element: (ArrayName, u64)) -> bool {
        self.unmeasured.contains(&element.0) || self.elements.contains(&element)
    }
}

/// Leaves out the draws of which nothing could be measured.
pub fn measure(
    capture: &Capture,
    draws: &BTreeSet<DrawId>,
    options: &Options,
) -> Result<Vec<(DrawId, Accesses)>, Error> {
    let (mut by_frame, mut choice) = (BTreeMap::<u32, Vec<_>>::new(), Choice::default());
    draws
        .iter()
        .for_each(|&DrawId { frame, index }| by_frame.entry(frame).or_default().push(index.into()..=index.into()));
    by_frame.into_iter().for_each(|(frame, draws)| choice.add(frame, draws));
    let (measured, _) = measure_accesses(&mut Session::for_one_question(capture), &choice, options, &mut |_, _| true)?;
    let found = draws.iter().filter_map(|&DrawId { frame, index }| {
        let accessed = measured.of(frame, DrawIndex(index), None)?;
        Some((
            DrawId { frame, index },
            Accesses { elements: accessed.elements().collect(), unmeasured: accessed.unmeasured().clone() },
        ))
    });
    Ok(found.collect())
}
