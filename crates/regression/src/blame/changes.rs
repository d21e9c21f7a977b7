//! The differences between the inputs of two paired draws.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::Serialize;
use serde_json::Value;
use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk::Format;
use vkscope_spirv::{DataType, Module, Scalar, ScalarKind};
use vkscope_state::Role;

use super::evidence::Evidence;
use crate::Error;

use crate::trace::{Draw, PUSH_CONSTANTS, ResourcePart, Shader, Use};

/// Past this many, the members of one block are only counted.
const MAX_MEMBERS: usize = 6;
const LONGEST_VALUE: usize = 120;

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// `draw`, `argument`, `state`, `shader`, `uniform`, `input` or `output`.
    pub kind: &'static str,
    /// The member, field, stage or binding.
    pub name: String,
    /// Mostly `old -> new`.
    pub difference: String,
    /// On each side, the place whose contents differ.
    #[serde(skip)]
    pub(crate) places: Option<[ResourcePart; 2]>,
}

impl Change {
    pub(crate) fn new(kind: &'static str, name: impl Into<String>, difference: impl Into<String>) -> Self {
        Self { kind, name: name.into(), difference: difference.into(), places: None }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}: {}", self.kind, self.name, self.difference)
    }
}

fn change(kind: &'static str, name: impl Into<String>, old: impl fmt::Display, new: impl fmt::Display) -> Change {
    let cut = |text: String| match text.char_indices().nth(LONGEST_VALUE) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    };
    Change::new(kind, name, format!("{} -> {}", cut(old.to_string()), cut(new.to_string())))
}

pub fn changes(evidence: &mut Evidence, pair: usize) -> Result<Vec<Change>, Error> {
    if !evidence.changes.contains_key(&pair) {
        let found = find(evidence, pair)?;
        evidence.changes.insert(pair, found);
    }
    Ok(evidence.changes[&pair].clone())
}

fn find(evidence: &mut Evidence, pair: usize) -> Result<Vec<Change>, Error> {
    let [old, new] = match evidence.draws(pair) {
        [Some(old), Some(new)] => [old, new],
        [old, _] => {
            let (name, difference) = if old.is_some() {
                ("removed", "only the expected run has it")
            } else {
                ("added", "the expected run does not have it")
            };
            return Ok(vec![Change::new("draw", name, difference)]);
        }
    };
    let (mut changes, traces, mut told) = (Vec::new(), evidence.traces, None);
    let settings = |old: usize, new: usize| [&traces[0].settings[old], &traces[1].settings[new]];
    fields("argument", "", settings(old.arguments, new.arguments), &mut changes);
    shaders([0, 1].map(|side| by_stage([old, new][side], &traces[side].shaders)), &mut changes);
    fields("state", "", settings(old.state, new.state), &mut changes);
    for (kind, uses) in [("input", evidence.inputs(pair)), ("output", evidence.matched(pair, |it| &it.outputs))] {
        for uses in uses {
            match uses {
                [Some(old), Some(used)] => {
                    fields(kind, &format!("{} ", used.title()), settings(old.details, used.details), &mut changes);
                    match old.place.zip(used.place).filter(|(old, new)| !old.is_like(*new)) {
                        Some((old, new)) => changes.push(change(kind, used.title(), old.form(), new.form())),
                        // One mip or layer stands for its binding.
                        None if kind == "input" && told.is_none_or(|told| !is_same_binding(told, used)) => {
                            let found = contents(evidence, new, [old, used])?;
                            told = if found.is_empty() { told } else { Some(used) };
                            let places = old.place.zip(used.place).map(<[_; 2]>::from);
                            changes.extend(found.into_iter().map(|change| Change { places, ..change }));
                        }
                        None => {}
                    }
                }
                [Some(old), None] => changes.push(change(kind, old.title(), "used", "not used")),
                [_, new] => changes.extend(new.map(|new| change(kind, new.title(), "not used", "used"))),
            }
        }
    }
    Ok(changes)
}

fn is_same_binding(one: &Use, other: &Use) -> bool {
    let image = |used: &Use| used.place.filter(|place| place.shape().is_some()).map(ResourcePart::resource);
    image(one).is_some() && (one.descriptor, image(one)) == (other.descriptor, image(other))
}

/// A field that only one side has comes from another release of vkscope, and is no change.
fn fields(kind: &'static str, path: &str, values: [&Value; 2], changes: &mut Vec<Change>) {
    match values {
        [old, new] if old == new => {}
        [Value::Object(old), Value::Object(new)] => {
            let dot = if path.is_empty() || path.ends_with(' ') { "" } else { "." };
            // Whether a state was set by the pipeline or by a command makes no difference.
            for (key, new) in new.iter().filter(|(key, _)| *key != "dynamic") {
                old.get(key)
                    .into_iter()
                    .for_each(|old| fields(kind, &format!("{path}{dot}{key}"), [old, new], changes));
            }
        }
        [Value::Array(old), Value::Array(new)]
            if old.len() == new.len() && !old[0].is_number() && !old[0].is_string() =>
        {
            for (at, (old, new)) in old.iter().zip(new).enumerate() {
                fields(kind, &format!("{path}[{at}]"), [old, new], changes);
            }
        }
        [Value::Array(old), Value::Array(new)] if old.iter().chain(new).all(Value::is_string) => {
            let lacking = |these: &[Value], those: &[Value], word: &str| {
                let flags = these.iter().filter(|flag| !those.contains(flag)).filter_map(Value::as_str);
                Vec::from_iter(flags.map(|flag| format!("{word} {flag}")))
            };
            let difference = [lacking(old, new, "without"), lacking(new, old, "with")].concat().join(", ");
            changes.push(Change::new(kind, path, difference));
        }
        _ => {
            let [old, new] = values.map(|value| value.to_string().replace('"', ""));
            changes.push(change(kind, path, old, new));
        }
    }
}

/// A ray tracing pipeline has several of one stage.
fn by_stage<'t>(draw: &Draw, shaders: &'t [Shader]) -> BTreeMap<String, &'t Shader> {
    let (mut counts, mut found) = (BTreeMap::<u32, u32>::new(), BTreeMap::new());
    for shader in draw.shaders.iter().map(|&shader| &shaders[shader]) {
        let (count, stage) =
            (*counts.entry(shader.stage_bit).and_modify(|it| *it += 1).or_insert(1), &shader.name.stage);
        found.insert(if count == 1 { stage.clone() } else { format!("{stage} {count}") }, shader);
    }
    found
}

fn shaders([old, new]: [BTreeMap<String, &Shader>; 2], changes: &mut Vec<Change>) {
    let facts = |shader: Option<&&Shader>| {
        let mut facts = BTreeMap::new();
        if let Some(Shader { name, code, specialization, .. }) = shader {
            facts.insert(" code".to_owned(), code.map_or_else(|| "unknown".into(), |code| code.short()));
            facts.insert(" entry point".into(), name.entry_point.clone());
            facts
                .extend(specialization.iter().map(|(id, value)| (format!(" constant {id}"), format!("bytes {value}"))));
        }
        facts
    };
    for stage in BTreeSet::from_iter(old.keys().chain(new.keys())) {
        let sides = [facts(old.get(stage)), facts(new.get(stage))];
        for fact in BTreeSet::from_iter(sides.iter().flat_map(BTreeMap::keys)) {
            let [old, new] = sides.each_ref().map(|facts| facts.get(fact).map_or("none", String::as_str));
            changes.extend((old != new).then(|| change("shader", format!("{stage}{fact}"), old, new)));
        }
    }
}

fn contents(evidence: &mut Evidence, draw: &Draw, uses: [&Use; 2]) -> Result<Vec<Change>, Error> {
    let (hashes, title) = ([0, 1].map(|side| evidence.traces[side].hash_of(uses[side].before)), uses[1].title());
    if hashes[0] == hashes[1] || evidence.differing(uses, |used| used.before)?.is_some_and(|area| area.is_empty()) {
        return Ok(Vec::new());
    }
    let is_kept = hashes.iter().all(|hash| hash.is_some_and(|hash| evidence.has(hash)));
    if is_kept
        && let Some(layout) = layout(evidence, draw, uses[1])?
        && let (Some(old), Some(new)) = (evidence.bytes(hashes[0])?, evidence.bytes(hashes[1])?)
    {
        let is_address = |&input: &usize| evidence.traces[1].uses[input].slot.starts_with(Role::Address.name());
        return Ok(members(&layout, uses[1], [&old, &new], draw.inputs.iter().any(is_address)));
    }
    let measure = match (uses[1].place, hashes) {
        (Some(place), [Some(old), Some(new)]) => evidence.describe(place, [old, new])?,
        _ => None,
    };
    let measure = measure.map(|measure| format!(" in {measure}")).unwrap_or_default();
    let [old, new] = uses.map(|used| used.resource().unwrap_or_else(|| "it".into()));
    let difference = match hashes {
        [None, _] => format!("{new} has contents, where none were expected"),
        [_, None] => format!("{new} has no defined contents"),
        _ if uses[0].resource_name != uses[1].resource_name => format!("{old} -> {new}, which differs{measure}"),
        _ => format!("{new} differs{measure}"),
    };
    Ok(vec![Change::new("input", title, difference)])
}

/// The block that a shader of the actual draw reads there.
fn layout(evidence: &mut Evidence, draw: &Draw, used: &Use) -> Result<Option<DataType>, Error> {
    if used.place.is_some_and(|place| place.shape().is_some())
        || used.descriptor.is_none() && used.slot != PUSH_CONSTANTS
    {
        return Ok(None);
    }
    let (trace, mut found) = (evidence.traces[1], Vec::new());
    for shader in draw.shaders.iter().map(|&shader| &trace.shaders[shader]) {
        let Some(module) = evidence.bytes(shader.code)?.and_then(|code| Module::parse(&code).ok()) else { continue };
        let constants = Vec::from_iter(shader.specialization.iter().map(|(id, value)| (*id, &value.0[..])));
        let Ok(blocks) = module.blocks(&shader.name.entry_point, shader.stage_bit, &constants) else { continue };
        let block = used.descriptor.map_or(blocks.push_constants(), |[set, binding]| blocks.descriptor(set, binding));
        found.extend(block.filter(|block| block.used).map(|block| block.data_type.clone()));
    }
    Ok(merge(found))
}

/// Each stage may declare other members of the same block.
fn merge(blocks: Vec<DataType>) -> Option<DataType> {
    blocks.into_iter().reduce(|all, block| match (all, block) {
        (DataType::Struct { name, members: mut all }, DataType::Struct { members, .. }) => {
            let further = members.into_iter().filter(|member| all.iter().all(|known| known.offset != member.offset));
            all.extend(Vec::from_iter(further));
            DataType::Struct { name, members: all }
        }
        (all, _) => all,
    })
}

/// Padding is no member, so garbage there is no change.
fn members(layout: &DataType, used: &Use, [old, new]: [&[u8]; 2], follows_addresses: bool) -> Vec<Change> {
    let (mut changes, mut next, mut more) = (Vec::new(), 0, 0);
    let block = used.name.as_ref().map(|name| format!("{name}.")).unwrap_or_default();
    for (at, _) in old.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new) {
        let Some((path, start, scalar)) = (at >= next).then(|| layout.value_at(at as u64)).flatten() else { continue };
        let bytes = start as usize..(start + scalar.bytes()) as usize;
        next = bytes.end;
        // Each run has addresses of its own.
        if follows_addresses && (scalar.scalar, scalar.bits) == (ScalarKind::Uint, 64) {
            continue;
        }
        if changes.len() == MAX_MEMBERS {
            more += 1;
            continue;
        }
        let [old, new] = [old, new].map(|all| spell(scalar, all.get(bytes.clone()).unwrap_or_default()));
        changes.push(change("uniform", format!("{block}{path} ({}, byte {start})", used.slot), old, new));
    }
    let rest = Change::new("uniform", used.title(), format!("{more} more values differ"));
    changes.extend((more > 0).then_some(rest));
    changes
}

fn spell(scalar: Scalar, bytes: &[u8]) -> String {
    let word = bytes.iter().take(8).rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
    let half = Surface { format: Format::R16_SFLOAT, aspect: Aspect::Color, extent: [1; 3], samples: 1 };
    match (scalar.scalar, scalar.bits) {
        (ScalarKind::Float, 16) => format!("{:?}", half.values(bytes).map_or(f64::NAN, |it| it.number(0, 0)) as f32),
        (ScalarKind::Float, 32) => format!("{:?}", f32::from_bits(word as u32)),
        (ScalarKind::Float, 64) => format!("{:?}", f64::from_bits(word)),
        (ScalarKind::Int, bits @ 1..=64) => ((word << (64 - bits)) as i64 >> (64 - bits)).to_string(),
        // Layers that translate other APIs declare whole blocks as integers.
        (ScalarKind::Uint, 32) if (1e-9..1e9).contains(&f32::from_bits(word as u32).abs()) => {
            format!("{word} (as a float, {:?})", f32::from_bits(word as u32))
        }
        (ScalarKind::Uint | ScalarKind::Bool, _) => word.to_string(),
        _ => format!("{word:#x}"),
    }
}
