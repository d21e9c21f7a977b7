//! Types as they are after specialization.

use std::cell::Cell;

use spirv::{Dim, Op};

use crate::constants::Constants;
use crate::instruction::Id;
use crate::module::Variable;
use crate::{Error, Module};

/// A few words can describe a type that is cyclic or astronomically large, so walks share a budget of steps.
const STEP_BUDGET: usize = 1 << 20;
/// Walks recurse, on a stack that may belong to the recorded program.
pub const MAX_NESTING: u32 = 64;

#[derive(Clone, Copy)]
pub enum Type<'a> {
    Scalar {
        width: u32,
    },
    Vector {
        component: Id,
        count: u32,
    },
    Matrix {
        column: Id,
        count: u32,
    },
    /// No length if it is unbounded or cannot be evaluated.
    Array {
        element: Id,
        length: Option<u32>,
    },
    Struct {
        members: &'a [Id],
    },
    Pointer {
        pointee: Option<Id>,
    },
    /// An image that is only sampled or is an input attachment, a sampler, or an acceleration structure.
    ReadOnlyHandle,
    /// Storage images, and whatever we do not know.
    Other,
}

pub struct Types<'a> {
    pub module: &'a Module,
    pub constants: Constants,
    steps_left: Cell<usize>,
}

impl<'a> Types<'a> {
    pub fn new(module: &'a Module, specialization: &[(u32, &[u8])]) -> Self {
        Self { module, constants: Constants::evaluate(module, specialization), steps_left: Cell::new(STEP_BUDGET) }
    }

    pub fn spend(&self, steps: usize) -> Result<(), Error> {
        self.steps_left.set(self.steps_left.get().checked_sub(steps).ok_or(Error::TypeTooLarge)?);
        Ok(())
    }

    pub fn get(&self, id: Id) -> Result<Type<'a>, Error> {
        self.spend(1)?;
        let definition = self.module.definition(id).ok_or(Error::Undefined { id })?;
        let Some(op) = definition.op else { return Ok(Type::Other) };
        Ok(match (op, definition.operands_from(1)) {
            (Op::TypeInt | Op::TypeFloat, &[width, ..]) => Type::Scalar { width },
            (Op::TypeVector, &[component, count]) => Type::Vector { component, count },
            (Op::TypeMatrix, &[column, count]) => Type::Matrix { column, count },
            (Op::TypeArray, &[element, length]) => {
                Type::Array { element, length: self.constants.value(length).and_then(|length| length.try_into().ok()) }
            }
            (Op::TypeRuntimeArray, &[element]) => Type::Array { element, length: None },
            (Op::TypeStruct, members) => Type::Struct { members },
            (Op::TypePointer | Op::TypeUntypedPointerKHR, rest) => Type::Pointer { pointee: rest.get(1).copied() },
            (Op::TypeImage, &[_, dim, _, _, _, sampled, ..]) if sampled == 1 || dim == Dim::DimSubpassData as u32 => {
                Type::ReadOnlyHandle
            }
            (Op::TypeSampler | Op::TypeSampledImage | Op::TypeAccelerationStructureKHR, _) => Type::ReadOnlyHandle,
            _ => Type::Other,
        })
    }

    /// The type inside any number of arrays, and how many of it they hold together.
    pub fn innermost_element(&self, mut id: Id) -> Result<(Id, Option<u32>), Error> {
        let mut count = Some(1u32);
        while let Type::Array { element, length } = self.get(id)? {
            count = count.zip(length).and_then(|(count, length)| count.checked_mul(length));
            id = element;
        }
        Ok((id, count))
    }

    /// A variable's own name, or else that of its block: GLSL blocks often have no instance name.
    pub fn name_of(&self, variable: &Variable) -> Result<Option<String>, Error> {
        let name = match (self.module.name(variable.id), variable.data_type) {
            (None, Some(data_type)) => {
                let (element, _) = self.innermost_element(data_type)?;
                let is_block = matches!(self.get(element)?, Type::Struct { .. });
                self.module.name(element).filter(|_| is_block)
            }
            (name, _) => name,
        };
        Ok(name.map(str::to_owned))
    }
}
