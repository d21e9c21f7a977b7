//! The decorations of ids and struct members.

use rustc_hash::FxHashMap;
use spirv::{Decoration, Op};

use crate::Error;
use crate::instruction::{Id, Instruction};

/// The decorations of one target. A fixed size keeps applying a decoration group cheap, however large the group.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Decorations {
    pub set: Option<u32>,
    pub binding: Option<u32>,
    pub location: Option<u32>,
    pub spec_id: Option<u32>,
    pub buffer_block: bool,
    pub non_writable: bool,
    pub patch: bool,
    pub per_vertex: bool,
    pub per_view: bool,
}

impl Decorations {
    fn add(&mut self, decoration: u32, value: Option<u32>) {
        match Decoration::from_u32(decoration) {
            Some(Decoration::DescriptorSet) => self.set = value,
            Some(Decoration::Binding) => self.binding = value,
            Some(Decoration::Location) => self.location = value,
            Some(Decoration::SpecId) => self.spec_id = value,
            Some(Decoration::BufferBlock) => self.buffer_block = true,
            Some(Decoration::NonWritable) => self.non_writable = true,
            Some(Decoration::Patch | Decoration::PerTaskNV) => self.patch = true,
            Some(Decoration::PerVertexKHR) => self.per_vertex = true,
            Some(Decoration::PerViewNV) => self.per_view = true,
            _ => {}
        }
    }

    fn add_group(&mut self, group: Self) {
        *self = Self {
            set: self.set.or(group.set),
            binding: self.binding.or(group.binding),
            location: self.location.or(group.location),
            spec_id: self.spec_id.or(group.spec_id),
            buffer_block: self.buffer_block || group.buffer_block,
            non_writable: self.non_writable || group.non_writable,
            patch: self.patch || group.patch,
            per_vertex: self.per_vertex || group.per_vertex,
            per_view: self.per_view || group.per_view,
        };
    }
}

#[derive(Debug, Default)]
pub(crate) struct DecorationTable {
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

    pub fn record(&mut self, instruction: Instruction) -> Result<(), Error> {
        match (instruction.op, instruction.operands) {
            (Some(Op::Decorate), &[id, decoration, ref values @ ..]) => {
                self.ids.entry(id).or_default().add(decoration, values.first().copied());
            }
            (Some(Op::MemberDecorate), &[id, member, decoration, ref values @ ..]) => {
                self.members.entry((id, member)).or_default().add(decoration, values.first().copied());
            }
            (Some(Op::GroupDecorate), &[group, ref ids @ ..]) => {
                let group = self.of(group);
                ids.iter().for_each(|&id| self.ids.entry(id).or_default().add_group(group));
            }
            (Some(Op::GroupMemberDecorate), &[group, ref pairs @ ..]) => {
                let group = self.of(group);
                for &[id, member] in pairs.as_chunks().0 {
                    self.members.entry((id, member)).or_default().add_group(group);
                }
            }
            _ => return Err(instruction.damaged()),
        }
        Ok(())
    }
}
