//! Follows the wrong pixels of a result back through the draws.
//!
//! A trail is a part of a resource that differs, and that the result depends on. A draw that writes there makes
//! trails of its own inputs that differ. The part shrinks to what differed before the draw too, so a difference that
//! is painted over, or that nobody reads, is never reached.
//!
//! Each trail has a share of the wrong pixels that it can explain. That tells a driver's noise from a real fault.

use std::ops::Range;

use super::changes::changes;
use super::evidence::Evidence;
use crate::Error;
use crate::area::Area;
use crate::trace::{Produced, ResourcePart, Use};

/// How many times the area of a difference is taken to grow at most, from a computed image to a draw that samples it.
const SPREAD: f64 = 4.0;

struct Trail {
    /// On the expected side and on the actual one.
    places: [ResourcePart; 2],
    area: Area,
    /// Its share for each fraction of its plane.
    density: f64,
    /// For each side, the bytes of a buffer whose difference later draws have settled.
    settled: [Vec<Range<u64>>; 2],
    reader: Option<usize>,
}

/// A draw that had a hand in the wrong pixels.
#[derive(Clone, Copy)]
pub struct Lead<'e> {
    pub pair: usize,
    pub output: [Option<&'e Use>; 2],
    /// Some of them did not differ before it.
    pub is_fresh: bool,
    /// Of the wrong pixels, from 0 to 1, that it may explain.
    pub share: f64,
    /// On each side, where its output is.
    pub places: [ResourcePart; 2],
    /// The share that it would have if it had made all of the plane wrong.
    pub density: f64,
    /// The pair that reads its output, and is the first on the way to run a shader.
    pub reader: Option<usize>,
}

impl Trail {
    fn new(places: [ResourcePart; 2], area: Area, share: f64, reader: Option<usize>) -> Self {
        Self { places, density: share.min(1.0) / area.fraction(), area, settled: Default::default(), reader }
    }

    fn share_of(&self, part: &Area) -> f64 {
        (self.density * part.fraction()).min(1.0)
    }

    fn is_written_by(&self, side: usize, output: Option<&Use>) -> bool {
        let (own, settled) = (self.places[side], &self.settled[side]);
        output.and_then(|output| output.place).filter(|place| place.overlaps(own)).is_some_and(|place| {
            let shared = place.range().start.max(own.range().start)..place.range().end.min(own.range().end);
            !settled.iter().any(|range| range.start <= shared.start && shared.end <= range.end)
        })
    }

    /// Only `carried` is left to explain in what these outputs cover.
    fn narrow(&mut self, outputs: [&Use; 2], carried: Area) {
        let covers = |output: ResourcePart, own: ResourcePart| {
            output.range().start <= own.range().start && own.range().end <= output.range().end
        };
        if outputs[1].place.is_some_and(|place| covers(place, self.places[1])) {
            self.area = carried;
        } else if carried.is_empty() {
            (0..2).for_each(|side| self.settled[side].extend(outputs[side].place.map(ResourcePart::range)));
        }
    }
}

/// The earliest comes first.
pub fn leads<'e>(evidence: &mut Evidence<'e>, results: [&Produced; 2], area: Area) -> Result<Vec<Lead<'e>>, Error> {
    let (mut trails, mut leads) =
        (vec![Trail::new(results.map(|result| result.place), area, 1.0, None)], Vec::<Lead>::new());
    for pair in (0..evidence.pairs.len()).rev() {
        if (0..2).any(|side| evidence.pairs[pair][side].is_some_and(|draw| draw >= results[side].draws_before)) {
            continue;
        }
        let mut found = Vec::new();
        for output in evidence.matched(pair, |draw| &draw.outputs) {
            for trail in &mut trails {
                leads.extend(follow(evidence, pair, output, trail, &mut found)?);
            }
        }
        trails.retain(|trail| !trail.area.is_empty());
        for new in found {
            match trails.iter_mut().find(|trail| trail.places == new.places) {
                Some(known) => {
                    let share = known.share_of(&known.area) + new.share_of(&new.area);
                    *known = Trail::new(new.places, known.area.or(&new.area), share, new.reader);
                }
                None => trails.push(new),
            }
        }
        if trails.is_empty() {
            break;
        }
    }
    leads.sort_by_key(|lead| lead.pair);
    Ok(leads)
}

fn follow<'e>(
    evidence: &mut Evidence<'e>,
    pair: usize,
    output: [Option<&'e Use>; 2],
    trail: &mut Trail,
    found: &mut Vec<Trail>,
) -> Result<Option<Lead<'e>>, Error> {
    let writes = [0, 1].map(|side| trail.is_written_by(side, output[side]));
    if writes == [false; 2] || trail.area.is_empty() {
        return Ok(None);
    }
    let (mut changed, reader) = (Area::none_of(trail.places[1]), trail.reader);
    let places = [0, 1].map(|side| output[side].and_then(|used| used.place).unwrap_or(trail.places[side]));
    let density = trail.density;
    let lead = |is_fresh, share| Lead { pair, output, is_fresh, share, places, density, reader };
    for side in (0..2).filter(|&side| writes[side]) {
        if let Some((used, place)) = output[side].and_then(|used| Some((used, used.place?))) {
            changed = changed.or(&evidence.changed(side, used, place)?);
        }
    }
    let ([Some(old), Some(new)], [true, true]) = (output, writes) else {
        // If both sides have this output, then it is the reader that was given another resource.
        let is_unmatched = output.iter().any(Option::is_none);
        let touched = trail.area.and(&changed);
        return Ok((is_unmatched && !touched.is_empty()).then(|| lead(true, trail.share_of(&touched))));
    };
    let (uses, runs_shaders) = ([old, new], evidence.draws(pair)[1].is_some_and(|draw| !draw.shaders.is_empty()));
    let mut within = |area: &Area, pick| {
        Ok::<_, Error>(evidence.differing(uses, pick)?.map_or_else(|| area.clone(), |it| area.and(&it)))
    };
    let wrong = within(&trail.area, |used| used.after)?;
    let mut carried = if wrong.is_empty() || new.is_cleared {
        Area::none_of(trail.places[1])
    } else {
        within(&wrong, |used| used.before)?
    };
    let fresh = wrong.without(&carried);
    let is_buffer_copy = !runs_shaders && trail.places[1].shape().is_none();
    let touched = if is_buffer_copy { wrong } else { wrong.and(&changed).or(&fresh) };
    if touched.is_empty() {
        trail.narrow(uses, carried);
        return Ok(None);
    }
    // Clears and copies do not blend, so what they were given explains all that they wrote.
    if !runs_shaders && !changes(evidence, pair)?.is_empty() {
        carried = carried.without(&touched);
    }
    trail.narrow(uses, carried);

    let reader = if runs_shaders { Some(pair) } else { reader };
    let share = trail.share_of(&touched);
    let inputs = evidence.inputs(pair).into_iter().filter_map(|[old, new]| Some([old?, new?]));
    let tests = evidence.tests(pair).into_iter().map(|uses| (uses, Some(&touched)));
    for (uses, bounds) in inputs.map(|uses| (uses, None)).chain(tests) {
        if let ([Some(from), Some(to)], Some(area)) =
            (uses.map(|it| it.place), evidence.differing(uses, |it| it.before)?)
        {
            let area = bounds.map_or_else(|| area.clone(), |bounds| area.and(bounds));
            if !area.is_empty() {
                let spread = if bounds.is_some() { 1.0 } else { SPREAD };
                let is_computed = evidence.is_computed(to);
                let part = if is_computed { (spread * area.fraction() / touched.fraction()).min(1.0) } else { 1.0 };

                found.push(Trail::new([from, to], area, share * part, reader));
            }
        }
    }
    Ok(Some(lead(evidence.is_own(pair, fresh)?, share)))
}
