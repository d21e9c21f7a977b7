//! Which draws read and write each resource.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Serialize;
use vkscope_capture_format::Capture;
use vkscope_state::{Binding, BindingArray};

use crate::resources::named_by;
use crate::{Choice, Draw, Error, Filter, Measured, Progress, ResourceId, Role, Side, list_draws, role_of};

/// Draws that follow one another, and use a resource in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Use {
    pub frame: u32,
    pub first_draw: u32,
    pub last_draw: u32,
    pub role: Role,
    /// A descriptor that a shader writes has one use that is written, and one that is not.
    pub written: bool,
}

/// What some draws do with one resource.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Usage {
    /// In the order of the draws. What is merely bound is not used, and nor is what was found not to be accessed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub uses: Vec<Use>,
    /// Whether a shader read or wrote it through a descriptor or an address. `None` if none could have, or if that was
    /// not measured.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accessed: Option<bool>,
}

pub fn list_usage(
    capture: &Capture,
    choice: &Choice,
    measured: Option<&Measured>,
    progress: &mut Progress,
) -> Result<BTreeMap<ResourceId, Usage>, Error> {
    let mut lister = Lister {
        filter: choice.filter(),
        resources: Runs::default(),
        arrays: Runs::default(),
        elements: FxHashMap::default(),
        found: FxHashMap::default(),
    };
    let mut add = |draw: Draw| {
        lister.add(&draw);
        Ok(())
    };
    list_draws(capture, choice, measured, &mut add, progress).map(|()| lister.finish())
}

/// For each way to use something, the draws that use it so.
struct Runs<K>(FxHashMap<K, Vec<(u32, u32, u32)>>);

impl<K> Default for Runs<K> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<K: Eq + Hash> Runs<K> {
    fn add(&mut self, way: K, draw: &Draw) {
        let (runs, index) = (self.0.entry(way).or_default(), draw.index.0);
        match runs.last_mut() {
            Some((frame, _, last)) if *frame == draw.frame && *last >= index - 1 => *last = index,
            _ => runs.push((draw.frame, index, index)),
        }
    }
}

/// What is known of the accesses to a resource. Of several answers, the highest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Found {
    NotAccessed,
    Unknown,
    Accessed,
}

struct Lister<'f> {
    filter: &'f Filter,
    /// By id, role, and whether it is written.
    resources: Runs<(u64, Role, bool)>,
    /// The same by an array's id, its side and its `accessed`, so that its elements are looked at only once.
    arrays: Runs<(u64, Side, Option<bool>)>,
    elements: FxHashMap<u64, Arc<BindingArray>>,
    found: FxHashMap<u64, Found>,
}

impl Lister<'_> {
    fn add(&mut self, draw: &Draw) {
        let (bindings, inputs) = (&draw.bindings, draw.bindings.read().map(|binding| (Side::Inputs, binding)));
        for (side, binding) in inputs.chain(bindings.outputs.iter().map(|binding| (Side::Outputs, binding))) {
            match binding.array() {
                Some(array) => {
                    self.elements.entry(array.id).or_insert_with(|| Arc::clone(array));
                    self.arrays.add((array.id, side, binding.accessed), draw);
                }
                None => {
                    self.ways(side, binding, binding.accessed).into_iter().for_each(|way| self.resources.add(way, draw))
                }
            }
        }
        let shaders = bindings.shaders.iter().filter_map(|shader| Some((shader.resource?, Role::Shader, false)));
        let code = shaders.chain(bindings.pipeline.map(|pipeline| (pipeline.0, Role::Pipeline, false)));
        code.filter(|_| self.filter.allows_shaders()).for_each(|way| self.resources.add(way, draw));
    }

    /// The ways in which a binding uses its resource, its view and its sampler. It also notes what was found of them.
    fn ways(&mut self, side: Side, binding: &Binding, accessed: Option<bool>) -> Vec<(u64, Role, bool)> {
        if !binding.used || !self.filter.allows(side, binding) {
            return Vec::new();
        }
        let found = accessed
            .map_or(Found::Unknown, |is_accessed| if is_accessed { Found::Accessed } else { Found::NotAccessed });
        for id in named_by(binding).filter(|_| binding.array_name().is_some()) {
            self.found.entry(id).and_modify(|known| *known = found.max(*known)).or_insert(found);
        }
        let way = |id| (id, role_of(binding), side == Side::Outputs && binding.written);
        let is_use = found != Found::NotAccessed && !(side == Side::Inputs && binding.is_only_written);
        named_by(binding).filter(|_| is_use).map(way).collect()
    }

    fn finish(mut self) -> BTreeMap<ResourceId, Usage> {
        for ((id, side, accessed), runs) in std::mem::take(&mut self.arrays).0 {
            let Some(array) = self.elements.get(&id).cloned() else { continue };
            let ways = rustc_hash::FxHashSet::from_iter(
                array.elements.iter().flat_map(|element| self.ways(side, element, accessed)),
            );
            ways.into_iter().for_each(|way| self.resources.0.entry(way).or_default().extend(&runs));
        }
        let mut all = BTreeMap::<ResourceId, Usage>::new();
        for ((id, role, written), mut runs) in self.resources.0 {
            runs.sort_unstable();
            runs.dedup_by(|(frame, first, last), earlier| {
                let joins = *frame == earlier.0 && *first - 1 <= earlier.2;
                earlier.2 = if joins { earlier.2.max(*last) } else { earlier.2 };
                joins
            });
            let uses = runs.into_iter().map(|(frame, first_draw, last_draw)| Use {
                frame,
                first_draw,
                last_draw,
                role,
                written,
            });
            all.entry(ResourceId(id)).or_default().uses.extend(uses);
        }
        for (id, found) in self.found {
            all.entry(ResourceId(id)).or_default().accessed =
                (found != Found::Unknown).then_some(found == Found::Accessed);
        }
        all.values_mut()
            .for_each(|usage| usage.uses.sort_by_key(|it| (it.frame, it.first_draw, it.written, it.role.name())));
        all
    }
}
