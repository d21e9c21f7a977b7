//! The decorations of ids and struct members.

use rustc_hash::FxHashMap;
use spirv::{Decoration, Op};

use crate::Error;
use crate::instruction::{Id, Instruction};

/// The decorations that are kept. The first `WITH_VALUE` of them have a number.
#[rustfmt::skip]
const KEPT: &[Decoration] = {
    use Decoration::*;
    &[
        DescriptorSet, Binding, Location, Component, Index, SpecId, BuiltIn, Offset, ArrayStride, MatrixStride,
        InputAttachmentIndex, XfbBuffer, XfbStride, Stream,
        Block, BufferBlock, RowMajor, NonWritable, NonReadable, Coherent, Volatile, Restrict, Patch, PerTaskNV,
        PerVertexKHR, PerViewNV, PerPrimitiveEXT, Flat, NoPerspective, ExplicitInterpAMD, Centroid, Sample, Invariant,
        RelaxedPrecision, NonUniform, NoContraction,
    ]
};
const WITH_VALUE: usize = 14;

/// The decorations of one target. A fixed size keeps applying a decoration group cheap, however large the group.
#[derive(Debug, Clone, Copy, Default)]
pub struct Decorations {
    /// A bit for each of `KEPT`.
    present: u64,
    values: [u32; WITH_VALUE],
}

fn slot(decoration: u32) -> Option<usize> {
    KEPT.iter().position(|&kept| kept as u32 == decoration)
}

impl Decorations {
    pub fn has(&self, decoration: Decoration) -> bool {
        slot(decoration as u32).is_some_and(|slot| self.present & (1 << slot) != 0)
    }

    pub fn value(&self, decoration: Decoration) -> Option<u32> {
        let slot = slot(decoration as u32).filter(|slot| self.present & (1 << slot) != 0)?;
        self.values.get(slot).copied()
    }

    /// These, and those of `outer` that they do not override.
    pub fn or(mut self, outer: Self) -> Self {
        for (slot, (own, inherited)) in self.values.iter_mut().zip(outer.values).enumerate() {
            if self.present & (1 << slot) == 0 {
                *own = inherited;
            }
        }
        self.present |= outer.present;
        self
    }

    fn add(&mut self, decoration: u32, value: Option<u32>) {
        let Some(slot) = slot(decoration) else { return };
        match (self.values.get_mut(slot), value) {
            (Some(kept), Some(value)) => *kept = value,
            (Some(_), None) => return,
            (None, _) => {}
        }
        self.present |= 1 << slot;
    }
}

#[derive(Debug, Default)]
pub struct DecorationTable {
    ids: FxHashMap<Id, Decorations>,
    members: FxHashMap<(Id, u32), Decorations>,
}

impl DecorationTable {
    pub fn of(&self, id: Id) -> Decorations {
        self.ids.get(&id).copied().unwrap_or_default()
    }

    pub fn of_member(&self, structure: Id, member: u32) -> Decorations {
        self.members.get(&(structure, member)).copied().unwrap_or_default()
    }

    pub(crate) fn record(&mut self, instruction: Instruction) -> Result<(), Error> {
        match (instruction.op, instruction.operands) {
            (Some(Op::Decorate), &[id, decoration, ref values @ ..]) => {
                self.ids.entry(id).or_default().add(decoration, values.first().copied());
            }
            (Some(Op::MemberDecorate), &[id, member, decoration, ref values @ ..]) => {
                self.members.entry((id, member)).or_default().add(decoration, values.first().copied());
            }
            (Some(Op::GroupDecorate), &[group, ref ids @ ..]) => {
                let group = self.of(group);
                for &id in ids {
                    self.ids.insert(id, self.of(id).or(group));
                }
            }
            (Some(Op::GroupMemberDecorate), &[group, ref pairs @ ..]) => {
                let group = self.of(group);
                for &[id, member] in pairs.as_chunks().0 {
                    self.members.insert((id, member), self.of_member(id, member).or(group));
                }
            }
            _ => return Err(instruction.damaged()),
        }
        Ok(())
    }
}
