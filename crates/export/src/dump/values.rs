//! Blocks and indirect arguments as JSON.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use crate::decode::{BlockType, Value, Values};
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use vkscope_replay::Source;
use vkscope_spirv::{DataType, Member};
use vkscope_state::{Binding, Indirect, ResourceBindings, Role, Slot, Stage, Target};

use super::contents::Visit;
use super::reads::Held;
use super::store::{Entry, Key, Later, Store};
use super::{DumpOptions, Dumper, Export};
use vkscope_extraction::Error;
use vkscope_extraction::is_uniform;

/// More indirect commands than this go into a file.
const MAX_INLINE_COMMANDS: usize = 256;

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Decoded {
    /// In the manifest itself.
    Values(Box<RawValue>),
    Json(Entry),
}

/// A block as the shaders of a draw declare it together.
#[derive(Clone)]
pub struct Layout {
    data_type: Arc<DataType>,
    pub key: Key,
}

/// A set and a binding, or none for push constants.
type BlockBinding = Option<(u32, u32)>;

/// Holding the stages keeps their addresses unique.
type Known = (Vec<Arc<Stage>>, HashMap<BlockBinding, Option<Layout>>);

#[derive(Default)]
pub struct Layouts(HashMap<Vec<*const Stage>, Known>);

impl Layouts {
    fn of(&mut self, bindings: &ResourceBindings, place: BlockBinding) -> Option<Layout> {
        let stages = || bindings.shaders.iter().map(|shader| &shader.code);
        let entry = self.0.entry(stages().map(Arc::as_ptr).collect());
        let (stages, known) = entry.or_insert_with(|| (stages().cloned().collect(), HashMap::new()));
        known.entry(place).or_insert_with(|| Layout::merged(stages, place)).clone()
    }

    /// The layout of a descriptor whose values are to be written.
    pub fn wanted(&mut self, options: &DumpOptions, bindings: &ResourceBindings, of: &Binding) -> Option<Layout> {
        let Slot::Descriptor { set, binding, .. } = of.slot else { return None };
        let is_wanted = match of.target {
            Target::Buffer(_) => options.exports.contains(&Export::Json) || is_uniform(of) && !options.raw,
            Target::InlineBlock { .. } => true,
            _ => false,
        };
        is_wanted.then(|| self.of(bindings, Some((set, binding))))?
    }

    /// The layout of a buffer that is to be written as a NumPy array.
    pub fn for_array_file(
        &mut self,
        options: &DumpOptions,
        bindings: &ResourceBindings,
        of: &Binding,
    ) -> Option<Layout> {
        let (Slot::Descriptor { set, binding, .. }, Target::Buffer(_)) = (&of.slot, &of.target) else { return None };
        options.exports.contains(&Export::Npy).then(|| self.of(bindings, Some((*set, *binding))))?
    }

    pub fn push_constants(&mut self, bindings: &ResourceBindings) -> Result<Option<Box<RawValue>>, Error> {
        let Some(pushed) = &bindings.push_constants else { return Ok(None) };
        let values = |layout: Layout| inline(&Values::new(&layout.data_type, &pushed.data, pushed.offset.into()));
        self.of(bindings, None).map(values).transpose()
    }
}

/// Every block of a draw's shaders, by `SET/BINDING` or `push`.
pub fn declared_blocks(stages: &[Arc<Stage>]) -> BTreeMap<String, Arc<DataType>> {
    let declared = stages.iter().filter_map(|stage| stage.interface().ok()).flat_map(|it| &it.descriptors);
    let places = declared.map(|it| Some((it.set, it.binding))).chain([None]);
    let name = |place: BlockBinding| place.map_or("push".into(), |(set, binding)| format!("{set}/{binding}"));
    places.filter_map(|place| Some((name(place), Layout::merged(stages, place)?.data_type))).collect()
}

/// Decodes a block of a draw's shaders: that of a set and a binding, or else the push constants. `bytes` begin at byte
/// `start` of the block. `None` if no shader declares it.
pub fn decode_block(bindings: &ResourceBindings, place: BlockBinding, bytes: &[u8], start: u64) -> Option<Value> {
    let layout = Layouts::default().of(bindings, place)?;
    Some(Values::new(&layout.data_type, bytes, start).to_value())
}

/// The type of such a block.
pub fn block_type(bindings: &ResourceBindings, place: BlockBinding) -> Option<BlockType> {
    Layouts::default().of(bindings, place).map(|layout| BlockType(layout.data_type))
}

impl Layout {
    /// Each stage may declare only the members that it needs.
    fn merged(stages: &[Arc<Stage>], place: BlockBinding) -> Option<Self> {
        let blocks = stages.iter().filter_map(|stage| stage.blocks().ok()).filter_map(|blocks| match place {
            Some((set, binding)) => blocks.descriptor(set, binding),
            None => blocks.push_constants(),
        });
        let mut blocks = Vec::from_iter(blocks);
        // A module that holds several entry points declares the others' blocks too.
        if blocks.iter().any(|block| block.used) {
            blocks.retain(|block| block.used);
        }
        let mut members = Vec::<Member>::new();
        for block in &blocks {
            let DataType::Struct { members: own, .. } = &block.data_type else { continue };
            let known = members.len();
            for member in own {
                if !members[..known].contains(member) {
                    members.push(member.clone());
                }
            }
        }
        members.sort_by_key(|member| member.offset);
        let key = Key::of(&format!("{members:?}"));
        (!members.is_empty()).then(|| Self { data_type: Arc::new(DataType::Struct { name: None, members }), key })
    }

    /// How many of a binding's bytes hold its values.
    pub fn reach(&self, bound: u64) -> u64 {
        let is_endless = |member: &Member| matches!(member.data_type, DataType::Array { length: None, .. });
        match &*self.data_type {
            DataType::Struct { members, .. } if members.iter().any(is_endless) => bound,
            sized => sized.size().min(bound),
        }
    }

    fn store(self, store: &mut Store, held: &Held, file: String) -> Result<Entry, Error> {
        let landed = held.landed();
        let reach = self.reach(landed.bytes.len() as u64) as usize;
        let hash = if reach == landed.bytes.len() { landed.hash() } else { blake3::hash(&landed.bytes[..reach]) };
        store.once(Key::of(&(self.key, hash)), |store| {
            store.derive(file, move |out| {
                crate::decode::write_json(&Values::new(&self.data_type, &landed.bytes[..reach], 0), out)
            })
        })
    }
}

fn inline(value: &impl Serialize) -> Result<Box<RawValue>, Error> {
    to_raw_value(value).map_err(|error| Error::Output(error.into()))
}

/// The word in a count buffer.
pub fn word(held: &Held) -> Option<u32> {
    held.landed().bytes.first_chunk().copied().map(u32::from_le_bytes)
}

impl Dumper<'_, '_> {
    /// `None` also if it cannot be read, which the binding's own entry then explains.
    fn hold_buffer(&mut self, visit: &mut Visit, binding: &Binding) -> Result<Option<Held>, Error> {
        let Some(range) = binding.target.buffer_range() else { return Ok(None) };
        Ok(self.reads.hold(visit.probe, Source::Buffer(range), range.size)?.ok())
    }

    pub(super) fn hold_argument(&mut self, visit: &mut Visit, role: Role) -> Result<Option<Held>, Error> {
        let binding = visit.draw.bindings.arguments.iter().find(|binding| binding.role == role);
        binding.map_or(Ok(None), |binding| self.hold_buffer(visit, binding))
    }

    pub(super) fn array_file(
        &mut self,
        visit: &mut Visit,
        binding: &Binding,
        stem: &str,
    ) -> Result<Option<Later<Entry>>, Error> {
        let Some(layout) = self.layouts.for_array_file(self.options, &visit.draw.bindings, binding) else {
            return Ok(None);
        };
        let Some(held) = self.hold_buffer(visit, binding)? else { return Ok(None) };
        let (file, (entry, result)) = (format!("{stem}.npy"), Later::pair());
        self.reads.then(1, move |store| {
            let (landed, block) = (held.landed(), BlockType(layout.data_type));
            let has_values = block.values(&landed.bytes).is_some();
            result.set(match has_values {
                true => store.once(Key::of(&("npy", layout.key, landed.hash())), |store| {
                    store.derive(file, move |out| block.write_npy(&landed.bytes, out))
                })?,
                false => Entry::Missing { missing: "its range holds none of the block's values".into() },
            });
            Ok(())
        });
        Ok(Some(entry))
    }

    pub(super) fn decode(
        &mut self,
        visit: &mut Visit,
        binding: &Binding,
        stem: &str,
    ) -> Result<Option<Later<Decoded>>, Error> {
        let layout = self.layouts.wanted(self.options, &visit.draw.bindings, binding);
        if let (Some(layout), Target::InlineBlock { data }) = (&layout, &binding.target) {
            return Ok(Some(Later::now(Decoded::Values(inline(&Values::new(&layout.data_type, data, 0))?))));
        }
        let indirect = Indirect::of(visit.draw.call.args()).filter(|_| binding.role == Role::Indirect);
        if layout.is_none() && indirect.is_none() && !matches!(binding.role, Role::Count | Role::Condition) {
            return Ok(None);
        }
        let Some(held) = self.hold_buffer(visit, binding)? else { return Ok(None) };
        let count = if indirect.is_some() { self.hold_argument(visit, Role::Count)? } else { None };
        let (file, (decoded, result)) = (format!("{stem}.json"), Later::pair());
        self.reads.then(1, move |store| {
            result.set(match (layout, indirect) {
                (Some(layout), _) => Decoded::Json(layout.store(store, &held, file)?),
                (_, Some(indirect)) => commands(store, indirect, &held, count.as_ref().and_then(word), file)?,
                _ => Decoded::Values(inline(&word(&held))?),
            });
            Ok(())
        });
        Ok(Some(decoded))
    }
}

fn commands(store: &mut Store, of: Indirect, held: &Held, count: Option<u32>, file: String) -> Result<Decoded, Error> {
    let landed = held.landed();
    let commands = of.commands(&landed.bytes, count);
    let text = inline(&commands)?;
    if commands.len() <= MAX_INLINE_COMMANDS {
        return Ok(Decoded::Values(text));
    }
    let key = Key::of(&text.get());
    store.once(key, |store| store.derive(file, move |out| writeln!(out, "{text}"))).map(Decoded::Json)
}
