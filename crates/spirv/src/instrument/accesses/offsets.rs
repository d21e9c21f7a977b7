//! Where an access chain leads, in bytes. What is not constant is computed by code that is added before the chain.

use spirv::{Decoration, Op};

use crate::decorations::Decorations;
use crate::instruction::Id;
use crate::instrument::editor::Editor;
use crate::types::{Type, Types};

/// A 32-bit number, which wraps.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Number {
    Constant(u32),
    /// An unsigned word.
    Computed(Id),
}

/// Adds arithmetic before one instruction.
pub struct Arithmetic<'a, 'm> {
    pub editor: &'a mut Editor<'m>,
    pub types: &'a Types<'m>,
    pub at: usize,
}

impl Arithmetic<'_, '_> {
    /// Takes an integer of any width.
    pub fn number(&mut self, value: Id) -> Number {
        if let Some(constant) = self.types.constants.value(value) {
            return Number::Constant(constant as u32);
        }
        match self.types.module.type_of(value).map(|it| it.operands_from(1)) {
            Some([32, 0]) => Number::Computed(value),
            Some([32, _]) => Number::Computed(self.word(Op::Bitcast, &[value])),
            _ => Number::Computed(self.word(Op::UConvert, &[value])),
        }
    }

    pub fn id(&mut self, number: Number) -> Id {
        match number {
            Number::Constant(value) => self.editor.constant(value),
            Number::Computed(id) => id,
        }
    }

    pub fn word(&mut self, op: Op, operands: &[Id]) -> Id {
        let word = self.editor.word();
        self.editor.insert(self.at, op, word, operands)
    }

    pub fn add(&mut self, one: Number, other: Number) -> Number {
        match (one, other) {
            (Number::Constant(one), Number::Constant(other)) => Number::Constant(one.wrapping_add(other)),
            (Number::Constant(0), sum) | (sum, Number::Constant(0)) => sum,
            _ => self.combine(Op::IAdd, one, other),
        }
    }

    pub fn multiply(&mut self, one: Number, other: Number) -> Number {
        match (one, other) {
            (Number::Constant(one), Number::Constant(other)) => Number::Constant(one.wrapping_mul(other)),
            (product, Number::Constant(1)) => product,
            _ => self.combine(Op::IMul, one, other),
        }
    }

    pub fn shift_right(&mut self, number: Number, shift: u32) -> Number {
        match number {
            Number::Constant(value) => Number::Constant(value.checked_shr(shift).unwrap_or(0)),
            _ if shift == 0 => number,
            _ => self.combine(Op::ShiftRightLogical, number, Number::Constant(shift)),
        }
    }

    fn combine(&mut self, op: Op, one: Number, other: Number) -> Number {
        let operands = [one, other].map(|number| self.id(number));
        Number::Computed(self.word(op, &operands))
    }

    /// A stride or an offset, which for a heap may be the id of a constant.
    fn layout(&mut self, of: Id, member: Option<u32>) -> Option<Number> {
        let (module, types) = (self.types.module, &self.types.module.decorations);
        let literal = match member {
            Some(member) => types.of_member(of, member).value(Decoration::Offset),
            None => types.of(of).value(Decoration::ArrayStride),
        };
        if let Some(literal) = literal {
            return Some(Number::Constant(literal));
        }
        let id = module.declarations().find_map(|it| match (it.op?, it.operands, member) {
            (Op::DecorateId, &[target, kind, id], None) => {
                (target == of && kind == Decoration::ArrayStrideIdEXT as u32).then_some(id)
            }
            (Op::MemberDecorateIdEXT, &[target, number, kind, id], Some(member)) => {
                (target == of && number == member && kind == Decoration::OffsetIdEXT as u32).then_some(id)
            }
            _ => None,
        });
        Some(self.number(id?))
    }
}

/// What a pointer into a buffer or a heap points at.
#[derive(Clone, Copy)]
pub struct Pointee {
    pub offset: Number,
    data_type: Id,
    /// Those of the nearest struct member, which is where a matrix's layout stands.
    member: Decorations,
    /// From one component to the next, if it is a column of a row-major matrix.
    component_stride: Option<u32>,
}

impl Pointee {
    pub fn new(offset: Number, data_type: Id) -> Self {
        Self { offset, data_type, member: Decorations::default(), component_stride: None }
    }

    /// `None` if the module does not tell the layout.
    pub fn part(self, indices: &[Id], math: &mut Arithmetic) -> Option<Self> {
        indices.iter().try_fold(self, |whole, index| whole.step(*index, math))
    }

    fn step(self, index: Id, math: &mut Arithmetic) -> Option<Self> {
        let (types, mut part) = (math.types, Self { component_stride: None, ..self });
        let scalar_bytes = |id| types.scalar(id).map(|scalar| scalar.bytes() as u32);
        let stride = match types.get(self.data_type).ok()? {
            Type::Struct { members } => {
                let number = u32::try_from(types.constants.value(index)?).ok()?;
                let offset = math.layout(self.data_type, Some(number))?;
                let member = types.module.decorations.of_member(self.data_type, number);
                return Some(Self {
                    offset: math.add(self.offset, offset),
                    data_type: *members.get(number as usize)?,
                    member,
                    ..part
                });
            }
            Type::Array { element, .. } => {
                part.data_type = element;
                math.layout(self.data_type, None)?
            }
            Type::Matrix { column, .. } => {
                let (Type::Vector { component, .. }, stride) =
                    (types.get(column).ok()?, self.member.value(Decoration::MatrixStride)?)
                else {
                    return None;
                };
                (part.data_type, part.component_stride) =
                    (column, self.member.has(Decoration::RowMajor).then_some(stride));
                Number::Constant(if part.component_stride.is_some() { scalar_bytes(component)? } else { stride })
            }
            Type::Vector { component, .. } => {
                part.data_type = component;
                Number::Constant(self.component_stride.or(scalar_bytes(component))?)
            }
            _ => return None,
        };
        let index = math.number(index);
        let distance = math.multiply(index, stride);
        Some(Self { offset: math.add(self.offset, distance), ..part })
    }

    /// From its first byte to its last. `None` if that is not known.
    pub fn size(&self, types: &Types) -> Option<u32> {
        let size = match (types.member_type(self.data_type, &self.member).ok()?, self.component_stride) {
            (crate::DataType::Vector { component, count }, Some(stride)) => {
                u64::from(count.saturating_sub(1)) * u64::from(stride) + component.bytes()
            }
            (other, _) => other.size(),
        };
        u32::try_from(size).ok().filter(|size| *size > 0)
    }
}
