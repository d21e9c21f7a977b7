//! Two aligned traces, and whatever bytes were kept with them.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use vkscope_replay::Experiments;
use vkscope_state::{DrawId, Role};

use super::Change;
use crate::Error;
use crate::align::{Pair, align};
use crate::area::Area;
use crate::compare::{Comparison, Subject, Tolerance};
use crate::floats::Floats;
use crate::hash::Hash;
use crate::observe::Accesses;
use crate::pack::PackReader;
use crate::trace::{Draw, DrawName, ResourcePart, Trace, Use};

/// The areas that are remembered. A walk asks for each a few times in a row, and then never again.
const MAX_AREAS: usize = 64;

/// The expected side is 0, and the actual one 1.
pub struct Evidence<'e> {
    pub traces: [&'e Trace; 2],
    pub pairs: Vec<Pair>,
    /// Holds for contents whose bytes are there on both sides.
    pub tolerance: Tolerance,
    /// The test puts up with some differences, and its sides ran on different drivers. So most draws differ a little.
    pub has_noise: bool,
    pub experiments: [Experiments; 2],
    /// Of the actual side. If all that a draw accessed there is the same, the expected one accessed nothing else.
    pub accesses: HashMap<DrawId, Accesses>,
    /// The resources of the actual side in which a device may have rounded.
    computed: HashSet<u64>,
    /// As the shaders of the actual side declare them.
    floats: HashMap<ResourcePart, &'e Floats>,
    pub(super) changes: HashMap<usize, Vec<Change>>,
    measures: HashMap<(ResourcePart, [Hash; 2]), String>,
    packs: Vec<PackReader>,
    given: HashMap<Hash, Arc<Vec<u8>>>,
    areas: HashMap<(ResourcePart, [Hash; 2], bool), Area>,
}

/// What a place held at some time; no content if that is undefined.
#[derive(Clone, Copy)]
struct Version {
    side: usize,
    place: ResourcePart,
    content: Option<usize>,
}

impl<'e> Evidence<'e> {
    pub fn new(traces: [&'e Trace; 2], packs: Vec<PackReader>, tolerance: &Tolerance) -> Self {
        let of_uses = traces[1].uses.iter().filter_map(|used| used.place.zip(used.floats.as_ref()));
        let of_results = traces[1].results.iter().filter_map(|result| Some((result.place, result.floats.as_ref()?)));
        Self {
            traces,
            pairs: align(traces),
            tolerance: tolerance.for_each_texel(),
            has_noise: false,
            experiments: Default::default(),
            accesses: HashMap::new(),
            computed: computed_resources(traces[1]),
            floats: of_uses.chain(of_results).collect(),
            changes: HashMap::new(),
            measures: HashMap::new(),
            packs,
            given: HashMap::new(),
            areas: HashMap::new(),
        }
    }

    pub fn compare_exactly(&mut self) {
        self.tolerance = Tolerance::default();
        self.changes.clear();
        self.measures.clear();
    }

    /// Whether the baseline has what its draws left.
    pub fn has_expected_pixels(&self) -> bool {
        !self.traces[0].kept.is_empty()
    }

    /// With the tolerance of the place, and by its declared type if it has one.
    pub fn compare(&self, place: ResourcePart, bytes: [&[u8]; 2]) -> Comparison {
        let (mut tolerance, floats) = (self.tolerance_of(place), self.floats.get(&place).copied());
        tolerance.buffer_type = tolerance.buffer_type.filter(|_| floats.is_none());
        tolerance.compare(Subject { floats, ..Subject::whole(place) }, bytes)
    }

    /// How far two contents are apart, as text. `None` unless both were kept.
    pub fn describe(&mut self, place: ResourcePart, hashes: [Hash; 2]) -> Result<Option<String>, Error> {
        if !self.measures.contains_key(&(place, hashes))
            && hashes.iter().all(|hash| self.has(*hash))
            && let (Some(old), Some(new)) = (self.bytes(Some(hashes[0]))?, self.bytes(Some(hashes[1]))?)
        {
            self.measures.insert((place, hashes), self.compare(place, [&old, &new]).measure.to_string());
        }
        Ok(self.measures.get(&(place, hashes)).cloned())
    }

    /// Adds a content that is in no pack.
    pub fn give(&mut self, bytes: Arc<Vec<u8>>) {
        self.given.insert(Hash::of(&bytes), bytes);
    }

    pub fn is_one_capture(&self) -> bool {
        self.traces[0].capture == self.traces[1].capture
    }

    pub fn draws(&self, pair: usize) -> [Option<&'e Draw>; 2] {
        [0, 1].map(|side| Some(&self.traces[side].draws[self.pairs[pair][side]?]))
    }

    /// The actual draw, or else the expected one.
    pub fn name(&self, pair: usize) -> DrawName {
        let side = usize::from(self.pairs[pair][1].is_some());
        self.draws(pair)[side].unwrap_or(&Draw::default()).name(&self.traces[side].shaders)
    }

    /// The uses of both sides, by slot.
    pub fn matched(&self, pair: usize, list: fn(&Draw) -> &Vec<usize>) -> Vec<[Option<&'e Use>; 2]> {
        let (mut matched, mut positions) = (Vec::<[Option<&Use>; 2]>::new(), HashMap::new());
        for (side, draw) in self.draws(pair).into_iter().enumerate() {
            for used in draw.into_iter().flat_map(list).map(|&used| &self.traces[side].uses[used]) {
                let position = *positions.entry(&used.slot).or_insert(matched.len());
                matched.resize(matched.len().max(position + 1), [None; 2]);
                matched[position][side] = Some(used);
            }
        }
        matched
    }

    /// As [`matched`](Self::matched), without those that are known not to have been accessed.
    pub fn inputs(&self, pair: usize) -> Vec<[Option<&'e Use>; 2]> {
        let mut inputs = self.matched(pair, |draw| &draw.inputs);
        if let Some(accesses) = self.draws(pair)[1].and_then(|draw| self.accesses.get(&draw.id())) {
            inputs.retain(|[_, new]| new.and_then(|new| new.element).is_none_or(|it| accesses.may_include(it)));
        }
        inputs
    }

    /// Those of the actual side that can reach, through a descriptor or an address, something that differs.
    pub fn draws_with_differing_descriptors(&self) -> BTreeSet<DrawId> {
        let differs = |uses: &[Option<&Use>; 2]| {
            let [Some(old), Some(new)] = uses else { return false };
            new.element.is_some() && self.traces[0].hash_of(old.before) != self.traces[1].hash_of(new.before)
        };
        let pairs = (0..self.pairs.len()).filter(|&pair| self.matched(pair, |draw| &draw.inputs).iter().any(differs));
        pairs.filter_map(|pair| self.draws(pair)[1]).map(Draw::id).collect()
    }

    pub fn has_experiment(&self, pair: usize) -> bool {
        let mut sides = self.draws(pair).into_iter().zip(&self.experiments);
        sides.any(|(draw, experiments)| draw.is_some_and(|draw| experiments.apply_to(draw.frame, draw.index)))
    }

    /// False for what the program itself gave, which no tolerance applies to.
    pub fn is_computed(&self, place: ResourcePart) -> bool {
        self.computed.contains(&place.resource())
    }

    fn tolerance_of(&self, place: ResourcePart) -> Tolerance {
        if self.is_computed(place) { self.tolerance.clone() } else { Tolerance::default() }
    }

    /// The depth and stencil attachments of a draw with shaders. They decide which pixels it may write.
    pub fn tests(&self, pair: usize) -> Vec<[&'e Use; 2]> {
        let runs_shaders = self.draws(pair)[1].is_some_and(|draw| !draw.shaders.is_empty());
        let is_test = |used: &Use| [Role::Depth, Role::Stencil].iter().any(|role| used.slot.starts_with(role.name()));
        let outputs = self.matched(pair, |draw| &draw.outputs).into_iter().filter_map(|[old, new]| Some([old?, new?]));
        outputs.filter(|[_, new]| runs_shaders && is_test(new)).collect()
    }

    /// Whether some of `area` had the same depth and stencil on both sides when the draw began.
    pub fn is_own(&mut self, pair: usize, mut area: Area) -> Result<bool, Error> {
        for test in self.tests(pair) {
            if let Some(differing) = self.differing(test, |used| used.before)? {
                area = area.without(&differing);
            }
        }
        Ok(!area.is_empty())
    }

    pub fn has(&self, hash: Hash) -> bool {
        self.given.contains_key(&hash)
            || self.traces.iter().any(|trace| trace.bytes.contains_key(&hash))
            || self.packs.iter().any(|pack| pack.has(hash))
    }

    pub fn bytes(&mut self, hash: Option<Hash>) -> Result<Option<Arc<Vec<u8>>>, Error> {
        let Some(hash) = hash else { return Ok(None) };
        let inline = self.traces.iter().find_map(|trace| trace.bytes.get(&hash));
        match inline.map(|bytes| Arc::new(bytes.0.clone())).or_else(|| self.given.get(&hash).cloned()) {
            Some(bytes) => Ok(Some(bytes)),
            None => self.packs.iter_mut().find(|pack| pack.has(hash)).map(|pack| pack.get(hash)).transpose(),
        }
    }

    /// Where the two sides differ beyond the tolerance, before the draw or after it.
    pub fn differing(&mut self, uses: [&Use; 2], pick: fn(&Use) -> Option<usize>) -> Result<Option<Area>, Error> {
        let [Some(old), Some(new)] = uses.map(|used| used.place) else { return Ok(None) };
        let version = |side, place| Version { side, place, content: pick(uses[side]) };
        self.between([version(0, old), version(1, new)], self.tolerance_of(new).is_exact()).map(Some)
    }

    /// What a draw changed in one of its outputs.
    pub fn changed(&mut self, side: usize, output: &Use, place: ResourcePart) -> Result<Area, Error> {
        self.between([output.before, output.after].map(|content| Version { side, place, content }), true)
    }

    /// To the pixel if both contents were kept, and else to the cell.
    fn between(&mut self, versions: [Version; 2], is_exact: bool) -> Result<Area, Error> {
        let (place, traces) = (versions[1].place, self.traces);
        let contents = versions.map(|it| Some(&traces[it.side].contents[it.content?]));
        let [old, new] = match contents {
            [None, None] => return Ok(Area::none_of(place)),
            [Some(old), Some(new)] if place.is_like(versions[0].place) => [old, new],
            _ => return Ok(Area::all_of(place)),
        };
        if old.hash == new.hash {
            return Ok(Area::none_of(place));
        }
        let key = (place, [old.hash, new.hash], is_exact);
        if let Some(area) = self.areas.get(&key) {
            return Ok(area.clone());
        }
        let is_worth_reading = self.has(old.hash) && self.has(new.hash) && (place.shape().is_some() || !is_exact);
        let area = if is_worth_reading
            && let (Some(old), Some(new)) = (self.bytes(Some(old.hash))?, self.bytes(Some(new.hash))?)
        {
            match is_exact {
                true => Tolerance::default().compare(Subject::whole(place), [&old, &new]).area,
                false => self.compare(place, [&old, &new]).area,
            }
        } else {
            let cells = old.cells.as_ref().zip(new.cells.as_ref());
            cells.map_or_else(|| Area::all_of(place), |(old, new)| Area::of_cells(place, old, new))
        };
        if self.areas.len() >= MAX_AREAS {
            self.areas.clear();
        }
        self.areas.insert(key, area.clone());
        Ok(area)
    }
}

/// All that draws write, unless it is a plain copy of what the program gave.
fn computed_resources(trace: &Trace) -> HashSet<u64> {
    const EXACT: [&str; 4] = ["vkCmdCopyBuffer", "vkCmdCopyImage", "vkCmdUpdateBuffer", "vkCmdFillBuffer"];
    let resources =
        |uses: &[usize]| Vec::from_iter(uses.iter().filter_map(|&it| Some(trace.uses[it].place?.resource())));
    let mut computed = HashSet::new();
    for draw in &trace.draws {
        let is_exact = EXACT.iter().any(|start| draw.command.starts_with(start));
        if !is_exact || resources(&draw.inputs).iter().any(|source| computed.contains(source)) {
            computed.extend(resources(&draw.outputs));
        }
    }
    computed
}
