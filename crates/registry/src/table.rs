//! The description of Vulkan's structs and commands that the walker follows.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Serializer;

use crate::vk::{ObjectType, STRUCTURES, StructureType};

/// The fields of a struct or a union, or the parameters of a command.
pub struct Layout {
    pub name: &'static str,
    pub size: usize,
    pub tag: Option<StructureType>,
    pub providers: Providers,
    pub fields: &'static [Field],
}

impl Layout {
    pub fn all() -> &'static [&'static Layout] {
        STRUCTURES
    }

    pub fn tagged(tag: StructureType) -> Option<&'static Layout> {
        static BY_TAG: LazyLock<FxHashMap<StructureType, &Layout>> =
            LazyLock::new(|| STRUCTURES.iter().filter_map(|layout| Some((layout.tag?, *layout))).collect());
        BY_TAG.get(&tag).copied()
    }
}

/// What brings a struct or a command: a core version, or any one of the extensions.
#[derive(Clone, Copy)]
pub struct Providers {
    /// The minor version of Vulkan 1.
    pub core_since: Option<u32>,
    pub extensions: &'static [&'static str],
}

pub struct Union {
    pub layout: Layout,
    /// For each member, the selector's values that choose it.
    pub selections: &'static [&'static [i32]],
}

impl Union {
    pub fn member(&self, selector: i32) -> Option<&Field> {
        self.layout.fields.get(self.selections.iter().position(|values| values.contains(&selector))?)
    }
}

#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    pub offset: usize,
    pub ty: Type,
    pub shape: Shape,
    pub role: Role,
    /// A pointer or handle that a valid program never leaves null.
    pub required: bool,
}

/// What a command does with a parameter, and so with the handles in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Used,
    Destroyed,
    /// An output whose handles are new objects.
    Created,
    /// An output whose handles may have been seen before, such as queues.
    Retrieved,
}

impl Role {
    pub fn is_output(self) -> bool {
        matches!(self, Self::Created | Self::Retrieved)
    }
}

/// The type of one value. A number in it is the position of another field of the same layout.
#[derive(Clone, Copy)]
pub enum Type {
    Char,
    U8,
    U16,
    U32,
    U64,
    I32,
    I64,
    F32,
    F64,
    Size,
    Bool32,
    DeviceAddress,
    /// A pointer that means something only in the program's own process.
    Opaque,
    CString,
    Enum(fn() -> &'static Names),
    Flags(fn() -> &'static Names),
    Flags64(fn() -> &'static Names),
    Handle(ObjectType),
    /// A handle whose type is in another field.
    AnyHandle(u8),
    Struct(&'static Layout),
    /// A union whose member another field selects.
    Selected(&'static Union, u8),
    /// A union of plain data with no selector.
    Overlaid(&'static Union),
    /// `sType`.
    Tag,
    /// `pNext`.
    Chain,
}

impl Type {
    pub fn size(self) -> usize {
        match self {
            Self::Char | Self::U8 => 1,
            Self::U16 => 2,
            Self::U32 | Self::I32 | Self::F32 | Self::Bool32 | Self::Enum(_) | Self::Flags(_) | Self::Tag => 4,
            Self::U64 | Self::I64 | Self::F64 | Self::DeviceAddress | Self::Flags64(_) => 8,
            Self::Handle(_) | Self::AnyHandle(_) => 8,
            Self::Size | Self::Opaque | Self::CString | Self::Chain => size_of::<usize>(),
            Self::Struct(layout) => layout.size,
            Self::Selected(union, _) | Self::Overlaid(union) => union.layout.size,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Shape {
    Value,
    /// An array inside the struct, of which `used` elements mean something.
    Fixed {
        capacity: u16,
        used: Length,
    },
    Pointer,
    Array(Length),
    Strided {
        length: Length,
        stride: u8,
    },
    /// An array of pointers to arrays.
    Nested {
        outer: Length,
        inner: Length,
    },
}

#[derive(Clone, Copy)]
pub enum Length {
    Always(u16),
    /// A field holds it, or points at it.
    InField(u8),
    /// A field points at a struct, whose member holds it.
    InMember(u8, u8),
    /// One 32-bit word for each 32 of what a field counts.
    WordsForBits(u8),
    /// vk.xml cannot say; `rules.rs` does.
    Ruled,
}

impl Length {
    /// # Safety
    /// `base` points at a value of `layout` whose pointers are null or valid.
    pub(crate) unsafe fn read(self, layout: &Layout, base: *const u8) -> Option<usize> {
        // SAFETY: the tables name only integer fields of `layout`, or pointers to such.
        unsafe {
            Some(match self {
                Self::Always(count) => count.into(),
                Self::InField(field) => layout.fields[usize::from(field)].read_count(base),
                Self::WordsForBits(field) => layout.fields[usize::from(field)].read_count(base).div_ceil(32),
                Self::InMember(field, member) => {
                    let field = &layout.fields[usize::from(field)];
                    let target = field.read::<*const u8>(base);
                    match field.ty {
                        Type::Struct(inner) if !target.is_null() => {
                            inner.fields[usize::from(member)].read_count(target)
                        }
                        _ => 0,
                    }
                }
                Self::Ruled => return None,
            })
        }
    }
}

impl Field {
    /// # Safety
    /// `base` points at the struct that has this field, which is a `T`.
    pub unsafe fn read<T>(&self, base: *const u8) -> T {
        // SAFETY: by the contract above.
        unsafe { base.add(self.offset).cast::<T>().read_unaligned() }
    }

    unsafe fn read_count(&self, base: *const u8) -> usize {
        // SAFETY: `Length::read` passes the struct of an integer field, or of a pointer to one.
        unsafe {
            let at = if matches!(self.shape, Shape::Pointer) { self.read(base) } else { base.add(self.offset) };
            match self.ty.size() {
                _ if at.is_null() => 0,
                8 => usize::try_from(at.cast::<u64>().read_unaligned()).unwrap_or(usize::MAX),
                _ => at.cast::<u32>().read_unaligned() as usize,
            }
        }
    }

    pub(crate) const fn at(self, offset: usize) -> Self {
        Self { offset, ..self }
    }

    pub(crate) const fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub(crate) const fn required(self) -> Self {
        Self { required: true, ..self }
    }
}

/// The names of an enumeration's values or of a set of flags.
pub struct Names(pub &'static [(u64, &'static str)]);

impl Names {
    pub fn of(&self, value: i32) -> Option<&'static str> {
        self.0.iter().find(|(known, _)| *known == i64::from(value) as u64).map(|(_, name)| *name)
    }

    pub fn value(&self, name: &str) -> Option<i32> {
        self.0.iter().find(|(_, known)| *known == name).map(|(value, _)| *value as i32)
    }

    /// The name of each bit that is set. If vk.xml does not name one, then the name of the whole value, as for
    /// `VK_SHADER_STAGE_ALL`, or else that bit in hexadecimal.
    pub fn bits(&self, value: u64) -> Vec<Cow<'static, str>> {
        let name = |bit| self.0.iter().find(|(known, _)| *known == bit).map(|(_, name)| Cow::from(*name));
        let set = (0..64).map(|position| 1 << position).filter(|bit| value & bit != 0);
        match name(value) {
            Some(whole) if set.clone().any(|bit| name(bit).is_none()) => vec![whole],
            _ => set.map(|bit| name(bit).unwrap_or_else(|| format!("{bit:#x}").into())).collect(),
        }
    }

    pub(crate) fn write_value(&self, value: i32, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.of(value) {
            Some(name) => out.write_str(name),
            None => write!(out, "{value}"),
        }
    }

    pub(crate) fn serialize_value<S: Serializer>(&self, value: i32, out: S) -> Result<S::Ok, S::Error> {
        match self.of(value) {
            Some(name) => out.serialize_str(name),
            None => out.serialize_i32(value),
        }
    }
}

/// Short constructors for the generated tables.
pub(crate) mod rows {
    use super::{Field, Length, Providers, Role, Shape, Type};

    const fn field(name: &'static str, ty: Type, shape: Shape) -> Field {
        Field { name, offset: 0, ty, shape, role: Role::Used, required: false }
    }

    pub const fn value(name: &'static str, ty: Type) -> Field {
        field(name, ty, Shape::Value)
    }

    pub const fn fixed(name: &'static str, ty: Type, capacity: u16, used: Length) -> Field {
        field(name, ty, Shape::Fixed { capacity, used })
    }

    pub const fn pointer(name: &'static str, ty: Type) -> Field {
        field(name, ty, Shape::Pointer)
    }

    pub const fn array(name: &'static str, ty: Type, length: Length) -> Field {
        field(name, ty, Shape::Array(length))
    }

    pub const fn strided(name: &'static str, ty: Type, length: Length, stride: u8) -> Field {
        field(name, ty, Shape::Strided { length, stride })
    }

    pub const fn nested(name: &'static str, ty: Type, outer: Length, inner: Length) -> Field {
        field(name, ty, Shape::Nested { outer, inner })
    }

    pub const fn by(core_since: Option<u32>, extensions: &'static [&'static str]) -> Providers {
        Providers { core_since, extensions }
    }
}
