//! Types as trees, with the offsets and strides that place their values in memory.

use std::fmt;

use serde::Serialize;
use spirv::{Decoration, Op};

use crate::Error;
use crate::decorations::Decorations;
use crate::instruction::Id;
use crate::types::{MAX_NESTING, Type, Types};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ScalarKind {
    /// Never in a buffer: compilers store Booleans as `Uint`.
    Bool,
    Int,
    Uint,
    /// IEEE 754.
    Float,
    /// Another encoding, such as bfloat16.
    OtherFloat,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Scalar {
    pub scalar: ScalarKind,
    pub bits: u32,
}

/// Offsets and strides are in bytes, and 0 where the module gives none, as for inputs and outputs.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum DataType {
    Scalar(Scalar),
    Vector {
        #[serde(flatten)]
        component: Scalar,
        count: u32,
    },
    Matrix {
        #[serde(flatten)]
        component: Scalar,
        columns: u32,
        rows: u32,
        /// From one column to the next, or from one row to the next if it is `row_major`.
        stride: u32,
        row_major: bool,
    },
    Array {
        element: Box<DataType>,
        /// `None` if it runs to the end of the buffer.
        length: Option<u32>,
        stride: u32,
    },
    Struct {
        name: Option<String>,
        members: Vec<Member>,
    },
    /// A buffer address of 8 bytes.
    Address {
        /// The name of the type that it points at.
        to: Option<String>,
    },
    /// An image, a sampler, or another type that has no bytes.
    Opaque,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Member {
    pub name: Option<String>,
    /// From the start of its own struct.
    pub offset: u32,
    #[serde(rename = "type")]
    pub data_type: DataType,
}

impl Scalar {
    pub fn bytes(self) -> u64 {
        u64::from(self.bits.div_ceil(8))
    }
}

impl DataType {
    /// From its first byte to the end of its last value. An array without a length counts as empty.
    pub fn size(&self) -> u64 {
        let spread = |count: u32, stride: u32, each: u64| match u64::from(count).checked_sub(1) {
            Some(steps) => steps.saturating_mul(each.max(stride.into())).saturating_add(each),
            None => 0,
        };
        match *self {
            Self::Scalar(scalar) => scalar.bytes(),
            Self::Vector { component, count } => component.bytes() * u64::from(count),
            Self::Matrix { component, columns, rows, stride, row_major } => {
                let (lines, length) = if row_major { (rows, columns) } else { (columns, rows) };
                spread(lines, stride, component.bytes() * u64::from(length))
            }
            Self::Array { ref element, length, stride } => spread(length.unwrap_or(0), stride, element.size()),
            Self::Struct { ref members, .. } => members
                .iter()
                .map(|member| member.data_type.size().saturating_add(member.offset.into()))
                .max()
                .unwrap_or(0),
            Self::Address { .. } => 8,
            Self::Opaque => 0,
        }
    }

    /// Like `size`, but the last element of an array, and the last line of a matrix, take their whole stride.
    pub fn padded_size(&self) -> u64 {
        match *self {
            Self::Matrix { columns, rows, stride: stride @ 1.., row_major, .. } => {
                u64::from(if row_major { rows } else { columns }) * u64::from(stride)
            }
            Self::Array { length, stride: stride @ 1.., .. } => u64::from(length.unwrap_or(0)) * u64::from(stride),
            Self::Struct { ref members, .. } => {
                let end = |member: &Member| member.data_type.padded_size().saturating_add(member.offset.into());
                members.iter().map(end).max().unwrap_or(0)
            }
            _ => self.size(),
        }
    }

    /// The number that holds the byte at `offset`: its path, such as `lights[1].at.x`, its first byte, and its type.
    /// `None` for padding.
    #[doc(hidden)]
    pub fn value_at(&self, offset: u64) -> Option<(String, u64, Scalar)> {
        let split = |offset: u64, stride: u64, count: Option<u32>| {
            let index = offset.checked_div(stride).filter(|&index| count.is_none_or(|count| index < count.into()))?;
            Some((index, offset % stride))
        };
        match *self {
            Self::Scalar(scalar) => (offset < scalar.bytes()).then(|| (String::new(), 0, scalar)),
            Self::Address { .. } => Self::Scalar(Scalar { scalar: ScalarKind::Uint, bits: 64 }).value_at(offset),
            Self::Vector { component, count } => {
                let (index, inside) = split(offset, component.bytes(), Some(count))?;
                let path = "xyzw".chars().nth(index as usize).map_or(format!("[{index}]"), |name| format!(".{name}"));
                Some((path, offset - inside, component))
            }
            Self::Matrix { component, columns, rows, stride, row_major } => {
                let (lines, length) = if row_major { (rows, columns) } else { (columns, rows) };
                let (line, inside) = split(offset, stride.into(), Some(lines))?;
                let (place, inside) = split(inside, component.bytes(), Some(length))?;
                let (column, row) = if row_major { (place, line) } else { (line, place) };
                Some((format!("[{column}][{row}]"), offset - inside, component))
            }
            Self::Array { ref element, length, stride } => {
                let (index, inside) = split(offset, stride.into(), length)?;
                let (path, start, scalar) = element.value_at(inside)?;
                let dot = if matches!(**element, Self::Struct { .. }) { "." } else { "" };
                Some((format!("[{index}]{dot}{path}"), offset - inside + start, scalar))
            }
            Self::Struct { ref members, .. } => {
                let before = members.iter().enumerate().filter(|(_, member)| u64::from(member.offset) <= offset);
                let (index, member) = before.max_by_key(|(_, member)| member.offset)?;
                let (path, start, scalar) = member.data_type.value_at(offset - u64::from(member.offset))?;
                let name = member.name.clone().unwrap_or_else(|| format!("_m{index}"));
                let dot = if matches!(member.data_type, Self::Struct { .. }) { "." } else { "" };
                Some((format!("{name}{dot}{path}"), u64::from(member.offset) + start, scalar))
            }
            Self::Opaque => None,
        }
    }

    /// The bytes of its values alone, with no gap counted.
    #[doc(hidden)]
    pub fn packed_size(&self) -> u64 {
        match *self {
            Self::Matrix { component, columns, rows, .. } => {
                (u64::from(columns) * u64::from(rows)).saturating_mul(component.bytes())
            }
            Self::Array { ref element, length, .. } => element.packed_size().saturating_mul(length.unwrap_or(0).into()),
            Self::Struct { ref members, .. } => {
                members.iter().map(|member| member.data_type.packed_size()).fold(0, u64::saturating_add)
            }
            _ => self.size(),
        }
    }
}

/// As GLSL spells it.
impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.scalar, self.bits) {
            (ScalarKind::Bool, _) => f.write_str("bool"),
            (ScalarKind::Int, 32) => f.write_str("int"),
            (ScalarKind::Uint, 32) => f.write_str("uint"),
            (ScalarKind::Float, 32) => f.write_str("float"),
            (ScalarKind::Float, 64) => f.write_str("double"),
            (ScalarKind::Int, bits) => write!(f, "int{bits}_t"),
            (ScalarKind::Uint, bits) => write!(f, "uint{bits}_t"),
            (ScalarKind::Float, bits) => write!(f, "float{bits}_t"),
            (ScalarKind::OtherFloat, bits) => write!(f, "encoded_float{bits}_t"),
        }
    }
}

impl Scalar {
    /// What GLSL puts before `vec` and `mat`.
    fn prefix(self) -> String {
        match (self.scalar, self.bits) {
            (ScalarKind::Bool, _) => "b".into(),
            (ScalarKind::Int, 32) => "i".into(),
            (ScalarKind::Uint, 32) => "u".into(),
            (ScalarKind::Float, 32) => String::new(),
            (ScalarKind::Float, 64) => "d".into(),
            (ScalarKind::Int, bits) => format!("i{bits}"),
            (ScalarKind::Uint, bits) => format!("u{bits}"),
            (ScalarKind::Float, bits) => format!("f{bits}"),
            (ScalarKind::OtherFloat, bits) => format!("encoded_f{bits}"),
        }
    }
}

/// As GLSL spells it: `vec3`, `mat4x3`, `Light[4]`.
impl fmt::Display for DataType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut inner, mut lengths) = (self, String::new());
        while let Self::Array { element, length, .. } = inner {
            lengths += &length.map_or("[]".into(), |length| format!("[{length}]"));
            inner = element;
        }
        match inner {
            Self::Scalar(scalar) => write!(f, "{scalar}"),
            Self::Vector { component, count } => write!(f, "{}vec{count}", component.prefix()),
            Self::Matrix { component, columns, rows, .. } if columns == rows => {
                write!(f, "{}mat{rows}", component.prefix())
            }
            Self::Matrix { component, columns, rows, .. } => write!(f, "{}mat{columns}x{rows}", component.prefix()),
            Self::Struct { name, .. } => f.write_str(name.as_deref().unwrap_or("struct")),
            Self::Address { to } => write!(f, "{}*", to.as_deref().unwrap_or("void")),
            Self::Array { .. } | Self::Opaque => f.write_str("opaque"),
        }?;
        f.write_str(&lengths)
    }
}

impl Types<'_> {
    pub fn data_type(&self, id: Id) -> Result<DataType, Error> {
        self.tree(id, &Decorations::default(), 0)
    }

    /// The type of a struct's member, or of a part of one. `member` has that member's decorations.
    pub(crate) fn member_type(&self, id: Id, member: &Decorations) -> Result<DataType, Error> {
        self.tree(id, member, 0)
    }

    /// `None` unless `id` is a scalar type.
    pub fn scalar(&self, id: Id) -> Option<Scalar> {
        let definition = self.module.definition(id)?;
        let (scalar, bits) = match (definition.op?, definition.operands_from(1)) {
            (Op::TypeBool, _) => (ScalarKind::Bool, 32),
            (Op::TypeInt, &[bits, 0]) => (ScalarKind::Uint, bits),
            (Op::TypeInt, &[bits, _]) => (ScalarKind::Int, bits),
            (Op::TypeFloat, &[bits]) => (ScalarKind::Float, bits),
            (Op::TypeFloat, &[bits, _]) => (ScalarKind::OtherFloat, bits),
            _ => return None,
        };
        (1..=64).contains(&bits).then_some(Scalar { scalar, bits })
    }

    /// `member` has the decorations of the nearest struct member, which is where a matrix's layout stands.
    fn tree(&self, id: Id, member: &Decorations, nesting: u32) -> Result<DataType, Error> {
        if nesting > MAX_NESTING {
            return Err(Error::TypeTooLarge);
        }
        let decorations = &self.module.decorations;
        Ok(match self.get(id)? {
            Type::Vector { component, count } => {
                self.scalar(component).map_or(DataType::Opaque, |component| DataType::Vector { component, count })
            }
            Type::Matrix { column, count: columns } => match self.tree(column, member, nesting + 1)? {
                DataType::Vector { component, count: rows } => {
                    let stride = member.value(Decoration::MatrixStride).unwrap_or(0);
                    DataType::Matrix { component, columns, rows, stride, row_major: member.has(Decoration::RowMajor) }
                }
                _ => DataType::Opaque,
            },
            Type::Array { element, length } => DataType::Array {
                element: Box::new(self.tree(element, member, nesting + 1)?),
                length,
                stride: decorations.of(id).value(Decoration::ArrayStride).unwrap_or(0),
            },
            Type::Struct { members } => {
                let describe = |(index, &member)| {
                    let own = decorations.of_member(id, index);
                    Ok(Member {
                        name: self.copy_name(self.module.member_name(id, index))?,
                        offset: own.value(Decoration::Offset).unwrap_or(0),
                        data_type: self.tree(member, &own, nesting + 1)?,
                    })
                };
                let members = (0..).zip(members).map(describe).collect::<Result<_, Error>>()?;
                DataType::Struct { name: self.copy_name(self.module.name(id))?, members }
            }
            Type::Pointer { pointee } => {
                let to = match pointee.map(|id| Ok((id, self.get(id)?))).transpose()? {
                    Some((id, Type::Scalar { .. } | Type::Vector { .. })) => {
                        Some(self.tree(id, member, nesting + 1)?.to_string())
                    }
                    _ => self.copy_name(pointee.and_then(|id| self.module.name(id)))?,
                };
                DataType::Address { to }
            }
            _ => self.scalar(id).map_or(DataType::Opaque, DataType::Scalar),
        })
    }

    /// A name is copied for each use of its type, so the copies come out of the budget.
    pub fn copy_name(&self, name: Option<&str>) -> Result<Option<String>, Error> {
        self.spend(name.map_or(0, |name| name.len() / 32))?;
        Ok(name.map(str::to_owned))
    }
}
