//! Measures how much of a failure each draw explains, by replays in which expected contents are put in place.
//!
//! A *cut* lies between two draws. With all that the draws before it wrote replaced by what they should have written,
//! some of the result's pixels are still wrong. The difference between two cuts is what the draws between them explain,
//! given inputs that are as expected. A search narrows the spans that explain much down to single draws.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::evidence::Evidence;
use super::ranking::{Grounds, NEGLIGIBLE, Suspect};
use super::walk::Lead;
use crate::Error;
use crate::compare::Subject;
use crate::hash::Hash;
use crate::judge::Clue;
use crate::observe::Substitute;
use crate::trace::{Draw, Produced, ResourcePart};

const MAX_REPLAYS: usize = 12;
/// Of the contents that one replay is given.
const MAX_SUBSTITUTED_BYTES: u64 = 2 << 30;
const NOT_KEPT: &str = "the baseline lacks some of the contents that it would take";

/// Replays the actual side with these contents, and gives the result of this name, or why there is none.
pub type Rerun<'r> = dyn FnMut(Vec<Substitute>, &str) -> Result<Result<Arc<Vec<u8>>, String>, Error> + 'r;

pub struct Confirmation<'c, 'e, 'r> {
    pub evidence: &'c mut Evidence<'e>,
    pub leads: &'c [Lead<'e>],
    pub results: [&'c Produced; 2],
    pub clue: &'c Clue,
    pub rerun: &'c mut Rerun<'r>,
}

impl<'e> Confirmation<'_, 'e, '_> {
    /// Returns the suspects in order, with measured shares. The inner error tells why there are none.
    pub fn measure(&mut self, estimates: &[Suspect<'e>]) -> Result<Result<Vec<Suspect<'e>>, String>, Error> {
        let _span = tracing::debug_span!("confirm suspects").entered();
        let draws = Vec::from_iter(self.leads.chunk_by(|one, next| one.pair == next.pair));
        let estimate = |position: usize| estimates.iter().find(|it| it.lead.pair == draws[position][0].pair);
        let likeliest = |start, end| {
            let shares = (start..end).rev().filter_map(|position| Some((position, estimate(position)?.share)));
            shares.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(position, _)| position)
        };
        // By how many of the draws lie before the cut.
        let mut wrong = BTreeMap::from([(0, 1.0), (draws.len(), 0.0)]);
        let spans = |wrong: &BTreeMap<usize, f64>| {
            Vec::from_iter(
                wrong
                    .iter()
                    .zip(wrong.iter().skip(1))
                    .map(|((&start, before), (&end, after))| (start, end, before - after)),
            )
        };
        for replay in 0..=MAX_REPLAYS {
            let open = spans(&wrong).into_iter().filter(|(start, end, share)| end - start > 1 && *share >= NEGLIGIBLE);
            let cut = match open.rev().max_by(|one, other| one.2.total_cmp(&other.2)) {
                _ if replay == 0 => draws.len(),
                // A wrong estimate must not use up the replays.
                Some((start, end, _)) => {
                    match likeliest(start, end).filter(|_| replay <= MAX_REPLAYS / 3 || replay % 3 == 0) {
                        Some(position) => position.max(start + 1),
                        None => start.midpoint(end),
                    }
                }
                None => break,
            };
            match self.still_wrong(draws[cut - 1][0].pair)? {
                Ok(share) => wrong.insert(cut, share),
                Err(cause) => return Ok(Err(cause)),
            };
        }
        let mut suspects = Vec::new();
        for (start, end, share) in spans(&wrong) {
            if end - start == 1 && share > 0.0 {
                let largest = draws[start].iter().rev().max_by(|one, other| one.share.total_cmp(&other.share));
                let lead = estimate(start).map(|it| &it.lead).or(largest).copied().unwrap_or(draws[start][0]);
                suspects.push(Suspect { share, ..Suspect::new(self.evidence, self.leads, lead, Grounds::Replay)? });
                continue;
            }
            // The estimates divide what the span explains. Those that explain nothing may still be first with a change.
            let inside = Vec::from_iter((start..end).filter_map(estimate));
            let sum = inside.iter().map(|suspect| suspect.share).sum::<f64>().max(f64::MIN_POSITIVE);
            suspects
                .extend(inside.into_iter().map(|it| Suspect { share: share.max(0.0) * it.share / sum, ..it.clone() }));
        }
        Ok(match suspects.iter().any(|suspect| suspect.share > 0.0) {
            true => Ok(suspects),
            false => Err("the expected outputs of the draws do not make the result right".into()),
        })
    }

    /// The share of the wrong pixels that remains with the cut after this pair.
    fn still_wrong(&mut self, pair: usize) -> Result<Result<f64, String>, Error> {
        let (mut substitutes, mut result, actual) = (Vec::new(), None, self.results[1]);
        let mut images = Vec::new();
        for lead in self.leads.iter().take_while(|lead| lead.pair <= pair) {
            if lead.places[1].shape().is_some() {
                images.extend((!images.contains(&lead.places)).then_some(lead.places));
                continue;
            }
            // Draws use overlapping ranges of a buffer, so each range is replaced as soon as it is written.
            let expected = lead.output[0].and_then(|output| self.evidence.traces[0].hash_of(output.after));
            let (Some(hash), Some(draw)) = (expected, self.evidence.draws(lead.pair)[1]) else {
                return Ok(Err(NOT_KEPT.into()));
            };
            substitutes.push((
                lead.places,
                Substitute { draw: draw.id(), is_after: true, place: lead.places[1], hash, bytes: Arc::default() },
            ));
        }
        for places in images {
            let [Some((Some(hash), _)), Some((Some(found), draw))] =
                [0, 1].map(|side| self.next_use(side, places[side], pair))
            else {
                continue;
            };
            match draw {
                None => result = Some(hash),
                Some(draw) if hash != found => {
                    substitutes.push((
                        places,
                        Substitute { draw: draw.id(), is_after: false, place: places[1], hash, bytes: Arc::default() },
                    ));
                }
                Some(_) => {}
            }
        }
        if substitutes.iter().map(|(_, it)| it.place.byte_size()).sum::<u64>() > MAX_SUBSTITUTED_BYTES {
            return Ok(Err(format!(
                "it would take more than {} GiB of expected contents",
                MAX_SUBSTITUTED_BYTES >> 30
            )));
        }
        for (places, substitute) in substitutes.iter_mut().filter(|_| result.is_none()) {
            match self.evidence.bytes(Some(substitute.hash))?.filter(|_| places[0].is_like(places[1])) {
                Some(bytes) => substitute.bytes = bytes,
                None => return Ok(Err(NOT_KEPT.into())),
            }
        }
        let bytes = match result {
            Some(hash) => self.evidence.bytes(Some(hash))?.ok_or_else(|| NOT_KEPT.into()),
            None if substitutes.is_empty() => return Ok(Ok(1.0)),
            None => (self.rerun)(substitutes.into_iter().map(|(_, substitute)| substitute).collect(), &actual.name)?,
        };
        let Clue { area, expected, masks, tolerance, .. } = self.clue;
        let subject =
            Subject { place: actual.place, is_presented: actual.is_presented, masks, floats: actual.floats.as_ref() };
        Ok(bytes
            .map(|bytes| tolerance.compare(subject, [expected, &bytes]).area.and(area).fraction() / area.fraction()))
    }

    /// What a side next finds in an image after the pair, and the draw that does. Without a draw, it is the result.
    fn next_use(&self, side: usize, place: ResourcePart, pair: usize) -> Option<(Option<Hash>, Option<&'e Draw>)> {
        let (trace, result) = (self.evidence.traces[side], self.results[side]);
        let later = self.evidence.pairs[pair + 1..].iter().filter_map(|pair| pair[side]);
        let of_draw =
            later.take_while(|&draw| draw < result.draws_before).map(|draw| &trace.draws[draw]).find_map(|draw| {
                let mut uses = draw.inputs.iter().chain(&draw.outputs).map(|&used| &trace.uses[used]);
                Some((trace.hash_of(uses.find(|used| used.place == Some(place))?.before), Some(draw)))
            });
        of_draw.or((result.place == place).then_some((Some(result.hash), None)))
    }
}
