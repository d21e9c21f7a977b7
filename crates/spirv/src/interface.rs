//! What one entry point takes from, and gives to, the pipeline around it.

use spirv::StorageClass;

use crate::access::Accesses;
use crate::descriptors::descriptors;
use crate::heaps::heap_use;
use crate::locations::locations;
use crate::types::Types;
use crate::{DescriptorKind, EntryPoint, Error, HeapUse, Module};

/// The resources and locations of one entry point, under one specialization.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Interface {
    /// Every descriptor variable of the module, by set and binding. Several may share one binding.
    pub descriptors: Vec<Descriptor>,
    pub heaps: HeapUse,
    pub push_constants: Option<PushConstants>,
    /// One for each location, in order. Built-ins have none.
    pub input_locations: Vec<Input>,
    /// One for each location, in order. Built-ins have none.
    pub outputs: Vec<Output>,
    /// Whether it reads through a `PhysicalStorageBuffer` pointer.
    pub reads_addresses: bool,
    /// Whether it writes through a `PhysicalStorageBuffer` pointer.
    pub writes_addresses: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Descriptor {
    pub set: u32,
    pub binding: u32,
    pub kind: DescriptorKind,
    /// The variable's name, or else its block's.
    pub name: Option<String>,
    /// How many array elements it has: 1 if it is no array, `None` if it is unbounded.
    pub count: Option<u32>,
    /// Whether the entry point, or a function that it calls, refers to it. Asking for its size is a use, but no read.
    pub used: bool,
    /// False only if the entry point cannot read its contents.
    pub read: bool,
    /// False only if the entry point cannot write its contents.
    pub written: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PushConstants {
    /// The variable's name, or else its block's.
    pub name: Option<String>,
    pub used: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Input {
    pub location: u32,
    /// The name of the variable that occupies it, or else of that variable's block.
    pub name: Option<String>,
    pub used: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Output {
    pub location: u32,
    /// The name of the variable that occupies it, or else of that variable's block.
    pub name: Option<String>,
}

impl Module {
    /// Describes an entry point. `stage` is its `VkShaderStageFlagBits`, and `specialization` pairs constant ids with
    /// their bytes.
    #[doc(hidden)]
    pub fn interface(
        &self,
        entry_point: &str,
        stage: u32,
        specialization: &[(u32, &[u8])],
    ) -> Result<Interface, Error> {
        let entry_point = self.find_entry_point(entry_point, stage)?;
        let types = Types::new(self, specialization);
        let accesses = Accesses::of_entry_point(self, entry_point.function)?;
        let outputs = locations(&types, &accesses, entry_point, StorageClass::Output)?;
        Ok(Interface {
            descriptors: descriptors(&types, &accesses)?,
            heaps: heap_use(self, &accesses),
            push_constants: push_constants(&types, &accesses)?,
            input_locations: locations(&types, &accesses, entry_point, StorageClass::Input)?,
            outputs: outputs.into_iter().map(|Input { location, name, .. }| Output { location, name }).collect(),
            reads_addresses: accesses.through_addresses().read(),
            writes_addresses: accesses.through_addresses().written(),
        })
    }

    pub fn find_entry_point(&self, name: &str, stage: u32) -> Result<&EntryPoint, Error> {
        let with_stage =
            |stage| self.entry_points().iter().find(|entry| entry.name() == name && entry.stage() == stage);
        // A stage that is newer than our grammar can only be matched by name.
        with_stage(Some(stage))
            .or_else(|| with_stage(None))
            .ok_or_else(|| Error::NoEntryPoint { name: name.into(), stage })
    }
}

/// A module may declare a block for each of its entry points, but an entry point uses one at most.
fn push_constants(types: &Types, accesses: &Accesses) -> Result<Option<PushConstants>, Error> {
    let blocks = types.module.variables.iter().filter(|variable| variable.class == Some(StorageClass::PushConstant));
    let Some(block) = blocks.min_by_key(|block| !accesses.of(block.id).used()) else { return Ok(None) };
    Ok(Some(PushConstants { name: types.name_of(block)?, used: accesses.of(block.id).used() }))
}
