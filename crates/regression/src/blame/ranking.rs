//! Tells the draws that went wrong from those that pass a difference on, and ranks them.

use super::changes::{Change, changes};
use super::evidence::Evidence;
use super::walk::Lead;
use crate::Error;

/// A draw that explains less than this part of what another one does counts as noise.
pub const NEGLIGIBLE: f64 = 0.1;
/// Two drivers agree at least this well on how many bytes a draw changes.
const COVERAGE_NOISE: f64 = 0.1;
/// And they may always differ by this many, as on the edge of a small triangle.
const COVERAGE_SLACK_BYTES: u64 = 32;

/// Why a draw counts as having gone wrong by itself.
#[derive(Clone, Copy, PartialEq)]
pub enum Grounds {
    /// It was given something else, or gave something else from the same.
    Comparison,
    /// It changed another number of bytes than expected.
    Coverage([u64; 2]),
    /// A replay showed it.
    Replay,
    /// None was found to have gone wrong by itself, and it is the earliest.
    Earliest,
}

#[derive(Clone)]
pub struct Suspect<'e> {
    pub lead: Lead<'e>,
    pub grounds: Grounds,
    /// Of the wrong pixels.
    pub share: f64,
    /// Those that no earlier lead explains.
    pub changes: Vec<Change>,
    /// The later pairs that have the same change.
    pub followers: Vec<usize>,
}

impl<'e> Suspect<'e> {
    /// `leads` are all, in order.
    pub fn new(evidence: &mut Evidence, leads: &[Lead], lead: Lead<'e>, grounds: Grounds) -> Result<Self, Error> {
        let mut changes = changes(evidence, lead.pair)?;
        let earlier = &leads[..leads.partition_point(|other| other.pair < lead.pair)];
        changes.retain(|change| {
            let wrote = |lead: &Lead| {
                change.places.is_some_and(|read| (0..2).all(|side| lead.places[side].overlaps(read[side])))
            };
            !earlier.iter().any(wrote)
        });
        Ok(Self { lead, grounds, share: lead.share, changes, followers: Vec::new() })
    }

    /// Adding or removing one draw has nothing to do with another.
    fn shares_a_change_with(&self, other: &Self) -> bool {
        let is_same = |one: &Change, other: &Change| {
            (one.kind, &one.name, &one.difference) == (other.kind, &other.name, &other.difference)
        };
        self.changes.iter().any(|own| own.kind != "draw" && other.changes.iter().any(|its| is_same(own, its)))
    }
}

/// At most one for each pair, in order. Their shares are estimates from the areas that differ.
pub fn estimate<'e>(evidence: &mut Evidence, leads: &[Lead<'e>]) -> Result<Vec<Suspect<'e>>, Error> {
    let goes_by_coverage = evidence.has_noise && !evidence.has_expected_pixels();
    let mut suspects = Vec::new();
    for outputs in leads.chunk_by(|one, next| one.pair == next.pair) {
        let mut best = None::<Suspect>;
        for &lead in outputs {
            let mut suspect = Suspect::new(evidence, leads, lead, Grounds::Comparison)?;
            let is_own = !suspect.changes.is_empty()
                || lead.is_fresh
                    && (evidence.has_experiment(lead.pair)
                        || !goes_by_coverage && changes(evidence, lead.pair)?.is_empty());
            match coverage(evidence, &lead).filter(|_| goes_by_coverage) {
                _ if is_own => {}
                Some(bytes) => {
                    let part = bytes[0].abs_diff(bytes[1]) as f64 / lead.places[1].byte_size().max(1) as f64;
                    (suspect.grounds, suspect.share) = (Grounds::Coverage(bytes), lead.share.min(lead.density * part));
                }
                None => continue,
            }
            best = best.filter(|best| best.share >= suspect.share).or(Some(suspect));
        }
        suspects.extend(best);
    }
    // A draw that is missing or wrong changes what later ones cover, so only the first that matters counts.
    let least = NEGLIGIBLE * suspects.iter().map(|suspect| suspect.share).fold(0.0, f64::max);
    let first = suspects.iter().find(|suspect| suspect.share >= least).map(|suspect| suspect.lead.pair);
    suspects.retain(|suspect| suspect.grounds == Grounds::Comparison || Some(suspect.lead.pair) == first);
    Ok(suspects)
}

/// The bytes that each side changed, if they are further apart than two drivers' are.
fn coverage(evidence: &Evidence, lead: &Lead) -> Option<[u64; 2]> {
    let [old, new] = [0, 1].map(|side| evidence.traces[side].changed_bytes(lead.output[side]?));
    let (old, new) = old.zip(new)?;
    (old.abs_diff(new) > COVERAGE_SLACK_BYTES.max((COVERAGE_NOISE * old.max(new) as f64) as u64)).then_some([old, new])
}

/// Draws with the same change become one suspect, which is named after the first. `suspects` are in order.
pub fn rank(suspects: Vec<Suspect<'_>>) -> Vec<Suspect<'_>> {
    let mut groups = Vec::<Suspect>::new();
    for suspect in suspects {
        match groups.iter_mut().find(|group| group.shares_a_change_with(&suspect)) {
            Some(group) => {
                group.share = (group.share + suspect.share).min(1.0);
                group.followers.push(suspect.lead.pair);
                if suspect.grounds != Grounds::Replay && suspect.share > 0.0 {
                    group.grounds = Grounds::Comparison;
                }
            }
            None => groups.push(suspect),
        }
    }
    groups.sort_by(|one, other| other.share.total_cmp(&one.share));
    // Estimates may count a pixel twice.
    let sum = groups.iter().map(|group| group.share).sum::<f64>();
    let is_diluted = groups.first().is_some_and(|first| matches!(first.grounds, Grounds::Coverage(_)));
    groups.iter_mut().filter(|_| sum > 1.0 || is_diluted && sum > 0.0).for_each(|group| group.share /= sum);
    groups
}
