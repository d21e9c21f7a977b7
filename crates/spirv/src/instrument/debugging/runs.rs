//! Groups steps into runs, each of which the shader records at once.
//!
//! A run is some instructions of one block that always run together. A driver takes long to compile many stores, so a
//! value that is a constant, or only a copy of others in its run, is not stored again.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use spirv::{Op, StorageClass};

use super::ShaderValue;
use super::sites::Site;
use super::values::{Shape, Shapes};
use crate::ScalarKind;
use crate::instruction::{Id, Instruction};
use crate::types::MAX_NESTING;

#[derive(Debug, Clone, Copy)]
enum Word {
    /// Its position among those that the run stores.
    Stored(u32),
    Constant(u32),
}

#[derive(Debug, Default)]
pub struct Run {
    pub sites: Vec<Site>,
    /// The values that the shader stores, in order.
    pub stored: Vec<(Id, Arc<Shape>)>,
    pub stored_words: u32,
    values: FxHashMap<Id, (Arc<Shape>, Vec<Word>)>,
    /// The value that each local variable is known to hold.
    held: FxHashMap<Id, Id>,
}

impl Run {
    /// `stored` are the words of one record.
    pub fn value(&self, id: Id, stored: &[u32]) -> Option<ShaderValue> {
        let (shape, words) = self.values.get(&id)?;
        Some(shape.decode(&mut words.iter().map(|word| match *word {
            Word::Stored(position) => stored.get(position as usize).copied().unwrap_or(0),
            Word::Constant(word) => word,
        })))
    }

    pub fn add(&mut self, site: Site, shapes: &mut Shapes) {
        for id in site.needs() {
            if let Some(shape) = shapes.of_value(id).filter(|_| !self.values.contains_key(&id)) {
                match self.copied(id, shapes, 0).filter(|words| words.len() == shape.words as usize) {
                    Some(words) => drop(self.values.insert(id, (shape, words))),
                    None => self.store(id, shape),
                }
            }
        }
        self.sites.push(site);
    }

    pub fn store(&mut self, id: Id, shape: Arc<Shape>) {
        let words = (self.stored_words..).take(shape.words as usize).map(Word::Stored).collect();
        self.stored_words += shape.words;
        self.stored.push((id, Arc::clone(&shape)));
        self.values.insert(id, (shape, words));
    }

    /// Call this for every instruction, after its step has been added.
    pub fn follow_memory(&mut self, instruction: Instruction, shapes: &Shapes) {
        let module = shapes.types.module;
        let is_variable = |id| module.definition(id).is_some_and(|it| it.op == Some(Op::Variable));
        let is_local = |id| module.storage_class_of(id) == Some(StorageClass::Function);
        match (instruction.op, instruction.operands) {
            (Some(Op::Store), &[pointer, value, ..]) | (Some(Op::Load), &[_, value, pointer])
                if is_variable(pointer) && is_local(pointer) =>
            {
                self.held.insert(pointer, value);
            }
            (Some(Op::Load | Op::AccessChain | Op::InBoundsAccessChain), _) => {}
            (_, operands) if operands.iter().any(|&id| is_local(id)) => self.held.clear(),
            _ => {}
        }
    }

    /// The words of a value, if they are known without storing it.
    fn copied(&self, id: Id, shapes: &mut Shapes, nesting: u32) -> Option<Vec<Word>> {
        if let Some((_, words)) = self.values.get(&id) {
            return Some(words.clone());
        }
        let (definition, shape) = (shapes.types.module.definition(id)?, shapes.of_value(id)?);
        let (size, op) = (shape.words as usize, definition.op.filter(|_| nesting <= MAX_NESTING)?);
        // Only a constant is looked into, so the work stays in proportion to the value.
        let known = |id, shapes: &mut Shapes| {
            let is_fixed = |op: Op| op.is_constant() || op == Op::Undef;
            let is_known = self.values.contains_key(&id) || is_fixed(shapes.types.module.definition(id)?.op?);
            is_known.then(|| self.copied(id, shapes, nesting + 1))?
        };
        match (op, definition.operands_from(2)) {
            (Op::ConstantNull | Op::Undef, _) => Some(vec![Word::Constant(0); size]),
            (Op::CompositeConstruct | Op::ConstantComposite | Op::SpecConstantComposite, parts)
                if parts.len() <= size =>
            {
                Some(parts.iter().map(|&part| known(part, shapes)).collect::<Option<Vec<_>>>()?.concat())
            }
            (Op::Constant | Op::ConstantTrue | Op::ConstantFalse, _) => {
                let bits = shapes.types.constants.value(id)?;
                let is_plain = shape.is_unwidened() || shape.scalars().iter().all(|it| it.scalar == ScalarKind::Uint);
                is_plain
                    .then(|| [bits, bits >> 32].into_iter().take(size).map(|it| Word::Constant(it as u32)).collect())
            }
            (Op::CopyObject | Op::CopyLogical, &[from]) => known(from, shapes),
            (Op::Bitcast, &[from]) if shape.is_unwidened() && shapes.of_value(from)?.is_unwidened() => {
                known(from, shapes)
            }
            (Op::Load, &[pointer]) => known(*self.held.get(&pointer)?, shapes),
            (Op::CompositeExtract, &[from, ref indices @ ..]) => {
                let start = shapes.of_value(from)?.offset_of(indices)? as usize;
                Some(known(from, shapes)?.get(start..start + size)?.to_vec())
            }
            (Op::CompositeInsert, &[part, into, ref indices @ ..]) => {
                let (start, part, mut words) = (shape.offset_of(indices)?, known(part, shapes)?, known(into, shapes)?);
                words.get_mut(start as usize..)?.get_mut(..part.len())?.copy_from_slice(&part);
                Some(words)
            }
            (Op::VectorShuffle, &[first, second, ref components @ ..]) => {
                let all = [known(first, shapes)?, known(second, shapes)?].concat();
                let each = size.checked_div(components.len()).filter(|&each| each > 0)?;
                let chosen = components.iter().map(|&component| all.chunks(each).nth(component as usize));
                Some(chosen.collect::<Option<Vec<_>>>()?.concat())
            }
            _ => None,
        }
    }
}
