//! The layouts of the buffers and push constants that an entry point sees.

use spirv::{Decoration, StorageClass};

use crate::access::Accesses;
use crate::types::Types;
use crate::{DataType, Error, Module};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Block {
    /// The set and the binding; `None` for push constants.
    pub slot: Option<(u32, u32)>,
    /// The variable's name, or else its block's.
    pub name: Option<String>,
    pub used: bool,
    /// A struct. For an array of descriptors, that of each one.
    pub data_type: DataType,
}

/// Every uniform, storage and push-constant block of a module.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Blocks(Vec<Block>);

impl Blocks {
    /// Several variables may view one binding in different ways. This is the first that the entry point uses, if any.
    pub fn descriptor(&self, set: u32, binding: u32) -> Option<&Block> {
        self.at(Some((set, binding)))
    }

    /// Its offsets count from the first byte of all push constants, not from that of the stage's range.
    pub fn push_constants(&self) -> Option<&Block> {
        self.at(None)
    }

    fn at(&self, slot: Option<(u32, u32)>) -> Option<&Block> {
        self.0.get(self.0.partition_point(|block| block.slot < slot)).filter(|block| block.slot == slot)
    }
}

impl Module {
    /// Takes the same arguments as [`Module::interface`].
    #[doc(hidden)]
    pub fn blocks(&self, entry_point: &str, stage: u32, specialization: &[(u32, &[u8])]) -> Result<Blocks, Error> {
        let accesses = Accesses::of_entry_point(self, self.find_entry_point(entry_point, stage)?.function)?;
        let types = Types::new(self, specialization);
        let mut blocks = Vec::new();
        for variable in &self.variables {
            let decorations = self.decorations.of(variable.id);
            let slot = match (variable.class, decorations.value(Decoration::Binding)) {
                (Some(StorageClass::PushConstant), _) => None,
                (Some(StorageClass::Uniform | StorageClass::StorageBuffer), Some(binding)) => {
                    Some((decorations.value(Decoration::DescriptorSet).unwrap_or(0), binding))
                }
                _ => continue,
            };
            let Some(data_type) = variable.data_type else { continue };
            let data_type = types.data_type(types.innermost_element(data_type)?.0)?;
            blocks.push(Block {
                slot,
                name: types.name_of(variable)?,
                used: accesses.of(variable.id).used(),
                data_type,
            });
        }
        blocks.sort_by_key(|block| (block.slot, !block.used));
        Ok(Blocks(blocks))
    }
}
