//! Instructions as borrowed words.
//!
//! Every instruction states its own length, so one that is newer than our grammar can be stepped over.

use spirv::Op;

use crate::Error;

pub type Id = u32;

#[derive(Clone, Copy)]
pub struct Instruction<'a> {
    /// `None` if the opcode is newer than our grammar.
    pub op: Option<Op>,
    /// The index of its first word in the module.
    pub position: usize,
    /// Every word after the opcode, result type and result included.
    pub operands: &'a [u32],
}

impl<'a> Instruction<'a> {
    pub fn at(words: &'a [u32], position: usize) -> Option<Self> {
        let (&first, rest) = words.get(position..)?.split_first()?;
        let operands = rest.get(..((first >> 16) as usize).checked_sub(1)?)?;
        Some(Self { op: Op::from_u32(first & 0xffff), position, operands })
    }

    pub fn end(&self) -> usize {
        self.position + 1 + self.operands.len()
    }

    pub fn operand(&self, index: usize) -> Result<u32, Error> {
        self.operands.get(index).copied().ok_or(self.damaged())
    }

    pub fn operands_from(&self, index: usize) -> &'a [u32] {
        self.operands.get(index..).unwrap_or_default()
    }

    pub fn damaged(&self) -> Error {
        Error::Damaged { offset: self.position * 4 }
    }
}

/// The bytes of the string literal that `words` starts with.
pub fn literal_bytes(words: &[u32]) -> impl Iterator<Item = u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0)
}
